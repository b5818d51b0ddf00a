//! What has been played from the viewed position, in the collection's games.

use std::sync::Arc;

use egui::{Align, Rect, RichText, Ui, vec2};

use super::parts::AnalysisParts;
use crate::rules::Position;
use crate::store::collection::{Collection, Precedent};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, palette, rgb, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, paint_line};
use crate::ui::shell::Route;
use crate::ui::views::line_view::{ROW, Wish, notation, wish_for};
use crate::words;

#[derive(Default)]
pub struct Explorer(Option<(Arc<Collection>, Position, Vec<Precedent>)>);

impl Explorer {
    pub fn show(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, position: &Position) -> Option<Wish> {
        let Some(collection) = parts.collection.update() else {
            widgets::caption(ui, words::collection::reading(parts.collection.progress()));
            return None;
        };
        self.0.take_if(|(known, at, _)| !Arc::ptr_eq(known, &collection) || at != position);
        let (.., precedents) =
            self.0.get_or_insert_with(|| (Arc::clone(&collection), *position, collection.precedents(position)));
        let mut wish = None;
        widgets::scrolling(ui, "explorer", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let heading = if precedents.is_empty() { tr!(analysis_games_none) } else { tr!(analysis_games_played) };
            widgets::caption(ui, heading);
            ui.add_space(space::XS);
            wish = precedents.iter().filter_map(|precedent| show_precedent(ui, position, precedent)).last();
            ui.add_space(space::XS);
            if ActionButton::new(tr!(analysis_games_find))
                .icon(Icon::SEARCH)
                .quiet()
                .width(ui.available_width())
                .clicked(ui)
            {
                parts.requests.push(Route::Collection(Some(Box::new(*position))));
            }
        });
        wish
    }
}

/// The bar runs from White's wins to Black's, each part with its count. A part that fills it has words, if they fit.
fn show_precedent(ui: &mut Ui, position: &Position, &Precedent { turn, games }: &Precedent) -> Option<Wish> {
    let (all, tally) = (games.iter().sum::<usize>(), words::collection::tally(position.game(), games));
    let row = widgets::tile(
        ui,
        vec2(ui.available_width(), ROW),
        &tr!(analysis_games_turn, turn = notation(turn), count = all, results = tally),
        None,
    );
    let (text, bar) = row.rect.shrink2(vec2(space::XS, 3.0)).split_left_right_at_fraction(0.56);
    let (palette, (dark, light)) = (palette(ui), (rgb(0x3b3a42), rgb(0xfaf5e8)));
    paint_line(ui, text.with_max_x(text.right() - 30.0), Align::Min, bold(notation(turn), 13.0), palette.text);
    paint_line(
        ui,
        text.with_max_x(text.right() - space::S),
        Align::Max,
        RichText::new(all.to_string()).size(12.0),
        palette.quiet_text,
    );
    let inks = [(light, dark), (rgb(0x9a948a), dark), (dark, light), (palette.control, palette.quiet_text)];
    let words_fit = ui.painter().layout_no_wrap(tally.clone(), theme::regular(11.0), dark).size().x <= bar.width();
    let mut left = bar.left();
    for (count, (fill, ink)) in games.into_iter().zip(inks).filter(|&(count, _)| count > 0) {
        let part = Rect::from_x_y_ranges(left..=left + bar.width() * count as f32 / all as f32, bar.y_range());
        ui.painter().rect_filled(part, 0, fill);
        if part.width() > 22.0 {
            let label = if count == all && words_fit { tally.clone() } else { count.to_string() };
            paint_line(ui, part, Align::Center, RichText::new(label).size(11.0), ink);
        }
        left = part.right();
    }
    ui.painter().rect_stroke(bar, 0, (1.0, palette.quiet_text), egui::StrokeKind::Inside);
    wish_for(&row.on_hover_text(tally), turn)
}
