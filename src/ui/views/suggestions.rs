//! A search for fair battlefields: how it is going, and what it has found.

use egui::{Label, Rect, Response, RichText, TextStyle, TextWrapMode, Ui, Vec2, WidgetText, vec2};

use crate::engine::improve::{Conclusion, SuggestedDesign};
use crate::session::design::SuggestionSearch;
use crate::ui::board::{self, Look, Mark, Orientation, Scene};
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::words;

/// Shows a search's progress with a way to stop it or, once it is over, how it ended.
pub fn show_state(ui: &mut Ui, search: &mut SuggestionSearch, conclude: fn(&Conclusion) -> String) {
    if !search.is_running() {
        let text = search.conclusion.as_ref().map_or_else(|| tr!(improve_stopped).to_owned(), conclude);
        return widgets::announce(&ui.label(text));
    }
    widgets::trailing(ui, |ui| {
        if ActionButton::new(tr!(improve_stop)).named(tr!(improve_stop_name)).clicked(ui) {
            search.stop();
        }
        let stage = search.progress.as_ref().map_or_else(|| tr!(improve_starting).to_owned(), words::improve::progress);
        widgets::leading(ui, Label::new(RichText::new(stage).size(12.5)).wrap());
    });
    widgets::progress(ui, search.progress.as_ref().map_or(0.0, |progress| progress.share), tr!(improve_progress_name));
}

/// A suggestion's board, with a frame round each square that it changes.
pub fn scene(suggestion: &SuggestedDesign, look: Look) -> Scene {
    let mut scene = Scene::new(suggestion.diagram.clone(), look);
    scene.marks.extend(suggestion.squares().iter().map(|square| Mark::Selected([square].into_iter().collect())));
    scene
}

/// A picture over its name or its changes, and its measured scores.
///
/// `name` makes what a screen reader says from the card's text.
pub fn show_card(
    ui: &mut Ui,
    suggestion: &SuggestedDesign,
    look: Look,
    size: Vec2,
    name: fn(String) -> String,
    chosen: Option<bool>,
) -> Response {
    let title = suggestion.name.clone().unwrap_or_else(|| words::improve::suggestion(suggestion));
    let scores = words::improve::scores(&suggestion.report);
    let width = size.x - 2.0 * space::S;
    let lay_out =
        |text: RichText| WidgetText::from(text).into_galley(ui, Some(TextWrapMode::Wrap), width, TextStyle::Body);
    let lines = [
        (lay_out(bold(&title, 13.5)), palette(ui).text),
        (lay_out(RichText::new(&scores).size(12.0)), palette(ui).quiet_text),
    ];
    let height = size.y + lines.iter().map(|(line, _)| line.size().y).sum::<f32>() + 3.0 * space::S;
    let card = widgets::tile(ui, vec2(size.x, height), &name([title, scores].join(" · ")), chosen);
    let picture = Rect::from_min_size(card.rect.min + Vec2::splat(space::S), vec2(width, size.y));
    ui.painter().rect_stroke(card.rect, RADIUS, (1.0, palette(ui).border), egui::StrokeKind::Inside);
    board::thumbnail(ui, picture, &scene(suggestion, look), Orientation::UPRIGHT);
    let mut corner = picture.left_bottom() + vec2(0.0, space::S);
    for (line, colour) in lines {
        let below = corner + vec2(0.0, line.size().y);
        ui.painter().galley(std::mem::replace(&mut corner, below), line, colour);
    }
    card
}
