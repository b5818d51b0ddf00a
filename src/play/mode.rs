//! The kinds of game that there are.

use std::sync::Arc;

use jiff::civil::Date;

use super::battle::Battle;
use super::challenge::Challenge;
use super::conquest::ConquestBattle;

/// What a game is played for. To learn what a game allows, ask its [`Terms`](super::Terms) instead.
#[derive(Clone, Debug, Default)]
pub enum Mode {
    /// A game for fun, against the computer or between two people at one computer.
    #[default]
    Casual,
    /// A game against the computer that moves the player's rating.
    Rated,
    /// A battle of the campaign, or of another pack.
    Battle(Arc<Battle>),
    /// A challenge of King's Cross. It has a day if it is played with that day's dice.
    Challenge(Arc<Challenge>, Option<Date>),
    /// A battle of a conquest.
    Conquest(ConquestBattle),
    /// A game with a friend at another computer.
    Friendly,
    /// A play-test of something that is being designed. It earns nothing, and is left out of the collection.
    Trial,
}

/// A battle or a challenge is known by its id, since a saved game does not keep its story.
impl PartialEq for Mode {
    fn eq(&self, other: &Mode) -> bool {
        match (self, other) {
            (Mode::Battle(ours), Mode::Battle(theirs)) => ours.id == theirs.id,
            (Mode::Challenge(ours, day), Mode::Challenge(theirs, their_day)) => {
                ours.id == theirs.id && day == their_day
            }
            (Mode::Conquest(ours), Mode::Conquest(theirs)) => ours == theirs,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}
