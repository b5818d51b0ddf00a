//! What partners in King's Cross show each other. It lasts until the next turn, and is not kept.

use super::{Match, Status};
use crate::link::Standing;
use crate::link::message::Sign;
use crate::record::notes::{Drawing, Notes};
use crate::rules::{Position, Turn};

const MOST_DRAWINGS: usize = 32;

#[derive(Default)]
pub(super) struct Signs {
    notes: Notes,
    suggestion: Option<Turn>,
}

impl Signs {
    /// One that makes no sense in the position is dropped.
    pub fn read(&mut self, sign: Sign, position: &Position) {
        match sign {
            Sign::Turn(turn) => self.suggestion = position.parse_turn(&turn).ok(),
            Sign::Drawing(text) => {
                let fits = |drawing: &Drawing| drawing.ends().into_iter().all(|end| position.diagram().contains(end));
                if let Some(drawing) = text.parse().ok().filter(fits) {
                    self.notes.toggle(drawing);
                    self.notes.drawings.truncate(MOST_DRAWINGS);
                }
            }
        }
    }
}

impl Match {
    pub fn takes_signs(&self) -> bool {
        let is_together = matches!(self.standing(), Some(Standing::Together(_)));
        let is_at_play = matches!(self.status(), Status::Own(_) | Status::Waiting) && self.pending().is_none();
        is_together && is_at_play && self.game.id().is_cooperative()
    }

    pub fn drawings(&self) -> &[Drawing] {
        if self.takes_signs() { &self.signs.notes.drawings } else { &[] }
    }

    /// The turn that the partner who is waiting would make.
    pub fn suggestion(&self) -> Option<Turn> {
        self.signs.suggestion.filter(|_| self.takes_signs())
    }

    pub fn draw(&mut self, drawing: Drawing) {
        self.show(Sign::Drawing(drawing.to_string()));
    }

    pub(super) fn suggest(&mut self, turn: Turn) {
        self.show(Sign::Turn(turn.to_string()));
    }

    fn show(&mut self, sign: Sign) {
        if self.takes_signs() {
            self.signs.read(sign.clone(), self.game.position());
            self.change(|end, game| end.sign(game, sign));
        }
    }
}
