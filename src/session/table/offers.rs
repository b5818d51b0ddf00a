//! The ways in which players end or change a game by choice: offers and their answers, surrender, and calling it off.

use super::{Table, TableStatus};
use crate::play::{
    Action, Aid, Cost, Crown, Earnings, GameResult, Mode, Offer, Permission, PlayerAction, Seat, referee,
};
use crate::rules::Side;
use crate::session::game::TurnSource;
use crate::session::rating;
use crate::store::Progress;

/// What an action would cost the player, which they are told first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// The game ends with this result, and the rating falls by so many points.
    Rating(GameResult, u32),
    Help(Cost),
    /// The battle counts against its conquest.
    Defeat,
    /// The game is lost, and Undo cannot take that back.
    Game,
    /// The game ends at once, since both of its players are at this computer.
    SharedDraw,
}

impl Table {
    /// The person at this computer who would take an action, if one may. The one who is to move comes first.
    pub fn who_may(&self, action: &Action) -> Option<Side> {
        let first = referee::to_move(self.saved()).unwrap_or(Side::White);
        let may = |&side: &Side| self.saved().seat(side) == Seat::Person && self.check(side, action.clone()).is_ok();
        [first, !first].into_iter().find(may)
    }

    /// Whether to leave now would be to leave a game that has begun in earnest, and is not over.
    pub fn is_left_unfinished(&self) -> bool {
        self.saved().is_unfinished() && referee::has_begun(self.saved()) && self.who_may(&Action::Abort).is_none()
    }

    pub fn can_offer_draw(&self) -> bool {
        let is_asked_again = self.computer.has_declined_draw;
        // The computer answers by what it thought at its last turn, so it must not be in the middle of the next.
        let is_thinking = matches!(self.status_of_game(), TableStatus::Thinking(_));
        self.who_may(&Action::Offer(Offer::Draw)).is_some() && !is_asked_again && !is_thinking
    }

    /// Takes an action for whoever at this computer may. An offer to a player at this table is answered at once.
    pub fn choose(&mut self, action: Action) {
        let Some(side) = self.who_may(&action) else { return };
        let mut actions = vec![PlayerAction(side, action.clone())];
        if let Action::Offer(offer) = action {
            match self.saved().seat(!side) {
                Seat::Remote => {}
                Seat::Computer(_) if !self.computer_takes_draw() => {
                    self.computer.has_declined_draw = true;
                    return;
                }
                // Two people at one computer have been asked together.
                Seat::Computer(_) | Seat::Person => actions.push(PlayerAction(!side, Action::Accept(offer))),
            }
        }
        self.view(self.game.played());
        if self.act(&actions, TurnSource::User).is_ok() && action == Action::Abort {
            self.game.discard();
        }
    }

    fn computer_takes_draw(&self) -> bool {
        self.computer.takes_draw(self.game.record().ply(self.game.played()))
    }

    /// Whether the computer has declined a draw at this turn.
    pub const fn is_draw_declined(&self) -> bool {
        self.computer.has_declined_draw
    }

    /// Whether the computer sees no hope, and is offering its surrender.
    pub fn is_surrender_offered(&self) -> bool {
        let is_own_turn = matches!(self.status(), TableStatus::Own(_));
        self.computer.wants_to_surrender() && self.terms().computer_gives_up && is_own_turn
    }

    pub fn accept_surrender(&mut self) {
        if let Some(you) = self.saved().lone_person().filter(|_| self.is_surrender_offered()) {
            // The game is going on, so the referee allows it.
            let _ = self.act(&[PlayerAction(!you, Action::Surrender)], TurnSource::User);
        }
    }

    /// The computer does not offer its surrender again.
    pub const fn decline_surrender(&mut self) {
        self.computer.is_surrender_declined = true;
    }

    /// What the player would give up by an action, given what they have achieved so far.
    pub fn price(&self, action: &Action, progress: &Progress) -> Option<Price> {
        match action {
            Action::Use(aid) => self.price_of_aid(*aid, progress),
            Action::Surrender if matches!(Earnings::if_lost(self.saved()), Some(Earnings::Conquest(..))) => {
                Some(Price::Defeat)
            }
            Action::Surrender => {
                self.price_in_points(GameResult::Lost, progress).or(self.is_surrender_final().then_some(Price::Game))
            }
            Action::Offer(Offer::Draw) if self.saved().lone_person().is_none() => Some(Price::SharedDraw),
            Action::Offer(Offer::Draw) if self.computer_takes_draw() => {
                self.price_in_points(GameResult::Drawn, progress)
            }
            _ => None,
        }
    }

    fn is_surrender_final(&self) -> bool {
        !self.terms().undo.is_own_choice() && !self.allows_retracting()
    }

    fn price_of_aid(&self, aid: Aid, progress: &Progress) -> Option<Price> {
        let Permission::Costs(cost) = self.terms().for_aid(aid) else { return None };
        let is_won_already = match &self.saved().mode {
            Mode::Battle(battle) => progress.crowns_in(battle.id()).contains(&Crown::Unaided),
            Mode::Casual | Mode::Rated | Mode::Challenge(..) | Mode::Conquest(_) | Mode::Friendly | Mode::Trial => {
                false
            }
        };
        (!is_won_already).then_some(Price::Help(cost))
    }

    fn price_in_points(&self, result: GameResult, progress: &Progress) -> Option<Price> {
        let Some(Earnings::Rated(level, _)) = Earnings::if_lost(self.saved()) else { return None };
        let points = rating::points_lost(progress, self.game.id(), level, result);
        (points > 0).then_some(Price::Rating(result, points))
    }
}
