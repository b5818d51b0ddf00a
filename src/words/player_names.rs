//! The names of players, as labels and as the `$opponent` of a sentence.

use fluent_bundle::FluentValue;

use super::text::name;
use crate::catalogue::Argument;
use crate::engine::Level;
use crate::play::{Headline, SavedGame, Seat};
use crate::rules::{GameId, Side};

/// What a player is called by someone else. A message turns it into words with `opponent` or `opponent_start`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerName {
    /// The name that the player gave.
    Given(String),
    Computer(Level),
    /// A friend at another computer who gave no name.
    Friend,
    Side(Side),
    /// Player one or player two of a team.
    Partner(Side),
}

impl PlayerName {
    pub fn of(game: &SavedGame, side: Side) -> PlayerName {
        let given = name(game.heading[Headline::Name(side)].trim());
        if !given.is_empty() {
            return PlayerName::Given(given);
        }
        match game.seat(side) {
            Seat::Computer(level) => PlayerName::Computer(level),
            Seat::Remote => PlayerName::Friend,
            Seat::Person => PlayerName::of_seat(game.id(), side),
        }
    }

    /// What a player with no name is called.
    pub fn of_seat(game: GameId, side: Side) -> PlayerName {
        if game.is_cooperative() { PlayerName::Partner(side) } else { PlayerName::Side(side) }
    }

    /// The name as it stands alone, such as "The Hare".
    pub fn label(&self) -> String {
        tr!(opponent_start, opponent = self)
    }
}

impl Argument for PlayerName {
    fn to_value(&self) -> FluentValue<'static> {
        match self {
            PlayerName::Given(name) => name.to_value(),
            PlayerName::Computer(level) => level.to_value(),
            PlayerName::Friend => "unnamed-friend".to_value(),
            PlayerName::Side(Side::White) => "unnamed-white".to_value(),
            PlayerName::Side(Side::Black) => "unnamed-black".to_value(),
            PlayerName::Partner(Side::White) => "unnamed-one".to_value(),
            PlayerName::Partner(Side::Black) => "unnamed-two".to_value(),
        }
    }
}

impl Argument for Level {
    fn to_value(&self) -> FluentValue<'static> {
        let animals = ["mouse", "hare", "hedgehog", "badger", "fox", "owl", "bear", "dragon"];
        format!("computer-{}", animals[self.index()]).to_value()
    }
}

/// The animal that a level is named after, such as "Hare".
pub fn level_name(level: Level) -> &'static str {
    let names = [
        tr!(level_mouse),
        tr!(level_hare),
        tr!(level_hedgehog),
        tr!(level_badger),
        tr!(level_fox),
        tr!(level_owl),
        tr!(level_bear),
        tr!(level_dragon),
    ];
    names[level.index()]
}
