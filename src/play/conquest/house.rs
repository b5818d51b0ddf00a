//! The Houses that fight for the Throne.

use serde::{Deserialize, Serialize};

use super::troops::Troops;

/// One of the Houses that come with the app. The variants' names are stored in progress and in saved games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConquestHouse {
    Tinden,
    Malaya,
    Toffin,
    Reaper,
    Merrow,
    Dawnay,
}

impl ConquestHouse {
    pub const ALL: [ConquestHouse; 6] = {
        use ConquestHouse::*;
        [Tinden, Malaya, Toffin, Reaper, Merrow, Dawnay]
    };

    /// The `name` in the House's file.
    pub const fn stored_name(self) -> &'static str {
        match self {
            ConquestHouse::Tinden => "Tinden",
            ConquestHouse::Malaya => "Malaya",
            ConquestHouse::Toffin => "Toffin",
            ConquestHouse::Reaper => "Reaper",
            ConquestHouse::Merrow => "Merrow",
            ConquestHouse::Dawnay => "Dawnay",
        }
    }

    /// The army that it sets out with. The armies are tuned so that each House wins about as often.
    pub const fn first_troops(self) -> Troops {
        match self {
            ConquestHouse::Tinden => Troops::new(5, 2),
            ConquestHouse::Malaya => Troops::new(5, 3),
            ConquestHouse::Toffin => Troops::new(4, 3),
            ConquestHouse::Reaper => Troops::new(5, 2),
            ConquestHouse::Merrow => Troops::new(4, 3),
            ConquestHouse::Dawnay => Troops::new(5, 3),
        }
    }
}
