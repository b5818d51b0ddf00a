//! A game's mode as its file has it: the field `occasion`.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::formats::shipped;
use crate::play::Mode;
use crate::rules::Position;

/// What a game against the computer or the dice counts toward. Battles and challenges are named by their ids.
#[derive(Serialize, Deserialize)]
pub enum Occasion {
    Rated,
    Battle(String),
    Challenge(String),
    /// A challenge with a day's own dice.
    DailyChallenge(String, Date),
    /// A play-test, which counts toward nothing.
    Trial,
}

impl Occasion {
    /// `None` for a mode that shows in the game's seats.
    pub fn of(mode: Mode) -> Option<Occasion> {
        match mode {
            Mode::Casual | Mode::Friendly => None,
            Mode::Trial => Some(Occasion::Trial),
            Mode::Rated => Some(Occasion::Rated),
            Mode::Battle(battle) => Some(Occasion::Battle(battle.id().to_owned())),
            Mode::Challenge(challenge, None) => Some(Occasion::Challenge(challenge.id.clone())),
            Mode::Challenge(challenge, Some(day)) => Some(Occasion::DailyChallenge(challenge.id.clone(), day)),
        }
    }

    /// The mode of a game from `start`. A battle or a challenge that the app has no longer, or has changed, is casual.
    pub fn mode(&self, start: &Position) -> Mode {
        let challenge = |id: &str, day| {
            let known = shipped::challenges().iter().find(|known| known.id == id && known.start == *start);
            known.map_or(Mode::Casual, |known| Mode::Challenge(known, day))
        };
        match self {
            Occasion::Trial => Mode::Trial,
            Occasion::Rated => Mode::Rated,
            Occasion::Battle(id) => {
                shipped::battle(id).filter(|battle| battle.start() == *start).map_or(Mode::Casual, Mode::Battle)
            }
            Occasion::Challenge(id) => challenge(id, None),
            Occasion::DailyChallenge(id, day) => challenge(id, Some(*day)),
        }
    }
}
