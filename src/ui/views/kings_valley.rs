//! How the window shows King's Valley.

use super::forms::{self, Forms};
use super::{Emblem, Introduction, View};
use crate::rules::kings_valley::Stage;
use crate::rules::{BySide, Kind, Position, Side, Square};
use crate::session::entry::Entry;
use crate::ui::board::{Landscape, Look, Mark, Tone};
use crate::ui::kit::theme::rgb;

pub struct KingsValley;

impl View for KingsValley {
    fn look(&self) -> Look {
        Look {
            set: None,
            landscape: Landscape::Temple,
            king: "pharaoh",
            trim: BySide::new(rgb(0xf2cb62), rgb(0x3f6aa3)),
            sigils: BySide::default(),
            explain: |_, _, _| None,
        }
    }

    fn emblem(&self) -> Emblem {
        Emblem::Piece(Kind::King)
    }

    fn prompt(&self, entry: &Entry) -> &'static str {
        let position = entry.position();
        let is_first = position.as_kings_valley().is_some_and(|position| position.stage() == Stage::First);
        let is_pillar = |square| position.has_loose_pillar_on(square);
        let can_step_pillar = entry.movable().iter().any(is_pillar);
        match *entry.held() {
            [] if is_first && can_step_pillar => tr!(prompt_first_slide_or_pillar),
            [] if is_first => tr!(prompt_first_slide),
            [] if can_step_pillar => tr!(prompt_pick_slider_or_pillar),
            [] => tr!(prompt_pick_slider),
            [held] if is_pillar(held) => tr!(prompt_step_pillar),
            _ => tr!(prompt_slide),
        }
    }

    fn introduce(&self, position: &Position, you: Side) -> Introduction {
        let Some(race) = position.as_kings_valley() else { return Introduction::default() };
        let size = position.diagram().height();
        Introduction {
            marks: vec![
                Mark::Label(race.king(you), tr!(intro_your_king).to_owned(), Tone::Good),
                Mark::Label(Square::new(size / 2, size / 2), tr!(intro_win_here).to_owned(), Tone::Good),
            ],
            remark: None,
        }
    }

    fn forms(&self) -> &'static dyn Forms {
        &forms::KingsValleyForms
    }
}
