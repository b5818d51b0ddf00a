//! The kinds of game that there are.

use jiff::civil::Date;

use super::battle::Battle;
use super::challenge::Challenge;

/// What a game is played for. To learn what a game allows, ask its [`Terms`](super::Terms) instead.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    /// A game for fun, against the computer or between two people at one computer.
    #[default]
    Casual,
    /// A game against the computer that moves the player's rating.
    Rated,
    /// A battle of the campaign.
    Battle(&'static Battle),
    /// A challenge of King's Cross. It has a day if it is played with that day's dice.
    Challenge(&'static Challenge, Option<Date>),
    /// A game with a friend at another computer.
    Friendly,
    /// A play-test of something that is being designed. It earns nothing, and is left out of the collection.
    Trial,
}
