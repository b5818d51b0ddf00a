//! The seed of each game that is played over UGI.
//!
//! With one seed and fixed work, every game from an opening would be the same game. A runner sets options only
//! once for each process, and may start many processes, so each new game must get a new seed without its help.

use crate::engine::Dice;
use crate::rules::Roll;

/// The step from one game's seed to the next. It is large and odd, so that runs with neighbouring seeds share no games.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The present game's seed, and where the next game's comes from.
#[derive(Default)]
pub struct Seeds {
    /// This is 0 until a game is begun or a seed is set, so that a plain script always gets the same answers.
    seed: u64,
    next: NextSeed,
    /// How often the dice have been rolled in this game.
    rolls: usize,
}

/// The seed that the next `uginewgame` takes.
#[derive(Clone, Copy, Default)]
enum NextSeed {
    /// A random one, because `Seed` is not set.
    #[default]
    Random,
    /// The one that was set, which no game has used yet.
    Same,
    /// The one that follows the present seed.
    Following,
}

impl Seeds {
    /// The seeds after the option `Seed` is set to a number, or with `None` to `random`.
    pub fn starting_at(seed: Option<u64>) -> Seeds {
        match seed {
            Some(seed) => Seeds { seed, next: NextSeed::Same, rolls: 0 },
            None => Seeds::default(),
        }
    }

    pub fn begin_game(&mut self) {
        self.seed = match self.next {
            NextSeed::Random => rand::random(),
            NextSeed::Same => self.current(),
            NextSeed::Following => self.seed.wrapping_add(STRIDE),
        };
        self.rolls = 0;
    }

    /// The present game's seed, which now counts as used.
    pub fn current(&mut self) -> u64 {
        if let NextSeed::Same = self.next {
            self.next = NextSeed::Following;
        }
        self.seed
    }

    pub fn roll(&mut self) -> Roll {
        let roll = Dice { seed: self.current() }.roll(self.rolls);
        self.rolls += 1;
        roll
    }
}
