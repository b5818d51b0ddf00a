use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::files::campaign::Battle;
use crate::files::challenges::Challenge;

/// What a game against the computer, or the dice, counts toward.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    Rated,
    /// A battle of the campaign, by its id.
    Battle(String),
    /// A challenge of King's Cross, by its id.
    Challenge(String),
    /// The same, with a day's own dice.
    DailyChallenge(String, Date),
}

impl Occasion {
    pub fn battle(&self) -> Option<&'static Battle> {
        if let Occasion::Battle(id) = self { Battle::with_id(id) } else { None }
    }

    pub fn challenge(&self) -> Option<&'static Challenge> {
        let (Occasion::Challenge(id) | Occasion::DailyChallenge(id, _)) = self else { return None };
        Challenge::all().iter().find(|challenge| challenge.id == *id)
    }

    pub const fn day(&self) -> Option<Date> {
        if let Occasion::DailyChallenge(_, day) = *self { Some(day) } else { None }
    }
}
