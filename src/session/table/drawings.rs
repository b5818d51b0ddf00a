//! The rings and arrows that are drawn during play, and a partner's suggested turn.
//!
//! They last until the next turn, and are not kept. Only partners in King's Cross see each other's.

use super::{Table, TableStatus};
use crate::link::LinkState;
use crate::link::message::Sign;
use crate::record::notes::{Drawing, Notes};
use crate::rules::{Position, Turn};
use crate::session::game::TurnSource;

const MOST_DRAWINGS: usize = 32;

#[derive(Default)]
pub(super) struct Drawings {
    notes: Notes,
    suggestion: Option<Turn>,
}

impl Drawings {
    /// Adds a sign, unless it makes no sense in the position.
    pub fn add(&mut self, sign: &Sign, position: &Position) {
        match sign {
            Sign::Turn(turn) => self.suggestion = position.parse_turn(turn).ok(),
            Sign::Drawing(text) => {
                if let Ok(drawing) = text.parse::<Drawing>()
                    && drawing.ends().into_iter().all(|end| position.diagram().contains(end))
                {
                    self.notes.toggle(drawing);
                    self.notes.drawings.truncate(MOST_DRAWINGS);
                }
            }
        }
    }
}

impl Table {
    /// Whether the board shows the position that drawings belong to.
    pub fn takes_drawings(&self) -> bool {
        self.game.viewed() == self.game.played() && self.proposed().is_none()
    }

    pub fn drawings(&self) -> &[Drawing] {
        if self.takes_drawings() { &self.drawings.notes.drawings } else { &[] }
    }

    /// Draws on the board, or rubs out the same drawing.
    pub fn draw(&mut self, drawing: Drawing) {
        if self.takes_drawings() {
            self.show_sign(Sign::Drawing(drawing.to_string()));
        }
    }

    /// Whether a partner at another computer sees what is drawn here.
    fn is_with_partner(&self) -> bool {
        self.game.id().is_cooperative() && self.link_state() == Some(&LinkState::Linked)
    }

    /// Whether the person here is waiting for their partner, and can suggest a turn.
    pub fn takes_suggestions(&self) -> bool {
        self.is_with_partner() && self.status() == TableStatus::Waiting && !self.has_pending_move()
    }

    /// The turn that the partner who is waiting would make.
    pub fn suggestion(&self) -> Option<Turn> {
        self.drawings.suggestion.filter(|_| self.takes_drawings())
    }

    pub(super) fn suggest(&mut self, turn: Turn) {
        if self.takes_suggestions() {
            self.show_sign(Sign::Turn(turn.to_string()));
        }
    }

    fn show_sign(&mut self, sign: Sign) {
        self.drawings.add(&sign, self.game.position());
        if self.is_with_partner()
            && let Some(remote) = &mut self.remote
        {
            remote.show(self.game.saved(), sign);
            self.keep(self.saved().clone(), TurnSource::App);
        }
    }
}
