//! What an army could do on its next turn, if its enemy stood still.

use super::{Bits, Goals, Move, Position};
use crate::rules::{Cause, Danger, Event, Game, Legs, Side, Square, SquareSet};

impl<B: Bits> Position<B> {
    /// The same board with `side` to move. No aim or draw ends the game there, so that it has turns to look at.
    fn as_if_to_move(&self, side: Side) -> Self {
        let position = if self.to_move == side { *self } else { self.skipped() };
        Position { goals: Goals::none(), quiet_turns: 0, ..position }
    }

    /// Every way in which the enemy could slay a piece of `side` on its next turn.
    pub(in crate::rules) fn dangers(&self, side: Side) -> Vec<Danger> {
        let enemy = self.as_if_to_move(!side);
        let mut dangers = enemy.shots();
        enemy.for_each_move(|chosen| {
            for danger in enemy.sword_blows(chosen) {
                if !dangers.contains(&danger) {
                    dangers.push(danger);
                }
            }
        });
        dangers
    }

    /// The shots of the side to move that would slay. The one that a miracle stops is not among them.
    fn shots(&self) -> Vec<Danger> {
        let standing = self.aftermath(Legs::None);
        let mut shots = Vec::new();
        for archer in self.field.squares(self.archers(self.to_move)) {
            for victim in self.targets_of(archer).iter() {
                if !self.is_miracle(self.field.bit(victim), &standing) {
                    shots.push(Danger { victim, cause: Cause::Arrow, by: SquareSet::from_iter([archer]) });
                }
            }
        }
        shots
    }

    /// What a turn slays by any means but an arrow.
    fn sword_blows(&self, chosen: Move) -> Vec<Danger> {
        let after = self.aftermath(chosen.legs);
        let surrounded = self.chosen_victims(chosen, &after) & self.surrounded(&after);
        if (after.fallen | surrounded).is_empty() {
            return Vec::new();
        }
        let start_of = |end: Square| chosen.legs.iter().find(|leg| leg.to == end).map_or(end, |leg| leg.from);
        let mut blows = Vec::new();
        for event in self.narrate(chosen) {
            if let Event::Slain { square, cause, by, .. } = event {
                blows.push(Danger { victim: square, cause, by: by.iter().map(start_of).collect() });
            }
        }
        blows
    }

    /// Where the piece of `side` on `square` could step on its next turn, alone or in a pair.
    pub(in crate::rules) fn steps_from(&self, square: Square, side: Side) -> SquareSet {
        let mut steps = SquareSet::EMPTY;
        self.as_if_to_move(side).for_each_move(|chosen| {
            if let Some(leg) = chosen.legs.iter().find(|leg| leg.from == square) {
                steps.insert(leg.to);
            }
        });
        steps
    }
}
