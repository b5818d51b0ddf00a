//! The strip above a game that is a chapter of a pack: its name, its comments, and the ways to its neighbours.

use egui::{Align, Frame, Label, Margin, ScrollArea, Ui};

use super::parts::AnalysisParts;
use crate::play::PackPlace;
use crate::session::OpenGame;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Route;
use crate::ui::views::card_text;
use crate::words;

/// The comment has a fixed room, so that the board stays still from turn to turn.
const COMMENT_HEIGHT: f32 = 40.0;

pub fn show(ui: &mut Ui, parts: &mut AnalysisParts, place: &PackPlace, game: &OpenGame) {
    let frame = Frame::new().inner_margin(Margin::symmetric(space::L as i8, space::XS as i8));
    egui::Panel::top("chapter").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        widgets::trailing(ui, |ui| {
            let ways = [
                (ActionButton::new(tr!(pack_next)).named(tr!(pack_next_spoken)).icon(Icon::NEXT), place.next()),
                (ActionButton::icon_only(Icon::PREVIOUS, tr!(pack_previous)), place.previous()),
            ];
            for (button, neighbour) in ways {
                if ui.add_enabled(neighbour.is_some(), button).clicked()
                    && let Some(route) = neighbour.and_then(|neighbour| Route::item(neighbour, parts.documents))
                {
                    parts.requests.replace(route);
                }
            }
            let number = tr!(pack_item_of, number = place.index + 1, count = place.pack.items.len());
            let heading = format!("{number} · {}", words::packs::item_name(place.item()));
            let heading = bold(heading, 15.0).color(palette(ui).text);
            let heading = card_text::two_lines(ui, heading, ui.available_width(), Align::Min);
            widgets::leading(ui, Label::new(heading));
        });
        let comment = ScrollArea::vertical().id_salt("comment").auto_shrink(false).max_height(COMMENT_HEIGHT);
        comment.min_scrolled_height(COMMENT_HEIGHT).show(ui, |ui| {
            ui.label(words::paragraphs(game.record().comment(game.viewed())));
        });
    });
}
