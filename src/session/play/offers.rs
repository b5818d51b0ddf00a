//! The computer's offer to surrender, and its answer to an offer of a draw.

use super::{Play, Status};
use crate::engine::Value;
use crate::record::Stoppage;
use crate::rules::Position;

/// The computer gives up hope after so many turns in a row at which it expects less than `HOPELESS`.
const PATIENCE: u8 = 3;
const HOPELESS: f32 = 0.03;
/// Short of a proof it must also be so many times outnumbered, since a weak level despairs too soon.
const ODDS: usize = 3;
/// In King's Valley a perfect player knows of its loss from the first turn, and the win is still to be found.
const PLAIN_LOSS: u16 = 8;
/// It takes a draw when it expects less than `BEHIND`, or after `LONG_GAME` turns no more than `EVEN`.
const BEHIND: f32 = 0.4;
const EVEN: f32 = 0.55;
const LONG_GAME: usize = 40;

/// What the computer has thought of its chances.
#[derive(Default)]
pub(super) struct Outlook {
    expectation: Option<f32>,
    hopeless_turns: u8,
    is_surrender_declined: bool,
}

impl Outlook {
    /// The value of a position in which the computer is to move.
    pub fn note(&mut self, position: &Position, value: Value) {
        let (game, diagram) = (position.game(), position.diagram());
        let is_outnumbered =
            position.mover().side().is_some_and(|own| diagram.army(!own).len() >= ODDS * diagram.army(own).len());
        let is_hopeless = match value {
            Value::Loss(turns) => game.has_slayings() || turns <= PLAIN_LOSS,
            _ => game.has_slayings() && is_outnumbered && value.expectation() < HOPELESS,
        };
        self.hopeless_turns = if is_hopeless { self.hopeless_turns.saturating_add(1) } else { 0 };
        self.expectation = Some(value.expectation());
    }
}

impl Play {
    /// A battle of the campaign is fought to its end, since its feat may depend on that.
    pub fn is_surrender_offered(&self) -> bool {
        let is_hopeless = self.outlook.hopeless_turns >= PATIENCE && !self.outlook.is_surrender_declined;
        is_hopeless && matches!(self.status(), Status::Person(_)) && self.game.saved().battle().is_none()
    }

    pub fn accept_surrender(&mut self) {
        if let Some(you) = self.game.saved().lone_person().filter(|_| self.is_surrender_offered()) {
            self.rest();
            self.game.stop(Stoppage::Surrender(!you));
        }
    }

    /// It is not offered again.
    pub fn decline_surrender(&mut self) {
        self.outlook.is_surrender_declined = true;
    }

    pub fn has_agreed_draws(&self) -> bool {
        !self.game.id().is_cooperative() && self.game.saved().battle().is_none()
    }

    pub fn can_offer_draw(&self) -> bool {
        matches!(self.status(), Status::Person(_)) && self.has_agreed_draws() && !self.is_draw_declined()
    }

    /// Two people at one board have agreed before they press it.
    pub fn offer_draw(&mut self) {
        let is_long = self.game.record().ply(self.game.played()) >= LONG_GAME;
        let is_welcome = |expectation| expectation < BEHIND || (is_long && expectation <= EVEN);
        if !self.can_offer_draw() {
            return;
        }
        if self.game.saved().computer().is_none() || self.outlook.expectation.is_some_and(is_welcome) {
            self.rest();
            self.game.stop(Stoppage::Draw);
        } else {
            self.moment.is_draw_declined = true;
        }
    }

    pub fn is_draw_declined(&self) -> bool {
        self.moment.is_draw_declined
    }
}
