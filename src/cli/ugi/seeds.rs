//! The seed of each game. A runner sets options once a process, so with one seed and fixed work every
//! game from an opening would be the same game.

use crate::engine::Dice;
use crate::rules::Roll;

/// Large and odd, so that runs with neighbouring seeds share no games.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Default)]
pub struct Seeds {
    seed: u64,
    /// Whether a game has begun with this seed.
    is_taken: bool,
    rolls: usize,
}

impl Seeds {
    pub fn starting_at(seed: u64) -> Seeds {
        Seeds { seed, ..Seeds::default() }
    }

    pub fn begin_game(&mut self) {
        if self.is_taken {
            *self = Seeds::starting_at(self.seed.wrapping_add(STRIDE));
        }
        self.is_taken = true;
    }

    pub fn current(&mut self) -> u64 {
        self.is_taken = true;
        self.seed
    }

    pub fn roll(&mut self) -> Roll {
        let roll = Dice { seed: self.current() }.roll(self.rolls);
        self.rolls += 1;
        roll
    }
}
