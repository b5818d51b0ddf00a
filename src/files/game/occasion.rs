use jiff::civil::Date;
use serde::{Deserialize, Serialize};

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
