//! A game's time control.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Each player's time for the whole game, and what each turn adds to it, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub seconds: u32,
    pub increment: u32,
}

impl Clock {
    /// The computer plans as if so many of its turns were still to come.
    const TURNS_AHEAD: u32 = 30;

    pub const fn minutes(minutes: u32, increment: u32) -> Clock {
        Clock { seconds: minutes * 60, increment }
    }

    /// What a player has left after turns that took so long.
    pub fn left_after(self, turns: impl IntoIterator<Item = Duration>) -> Duration {
        let mut left = Duration::from_secs(self.seconds.into());
        for taken in turns {
            left = left.saturating_sub(taken) + self.added_per_turn();
        }
        left
    }

    /// How long the computer may think about one turn, when it has so much left.
    pub fn thinking_time(self, left: Duration) -> Duration {
        let share = left / Clock::TURNS_AHEAD + self.added_per_turn() / 2;
        // The increment comes only after the turn, so it cannot be spent in advance.
        share.min(left / 4)
    }

    fn added_per_turn(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}
