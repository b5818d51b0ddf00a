//! A game's end as it is heard, and as the board marks it. Nothing covers the board.

use crate::play::{GameResult, SavedGame, decisive_squares};
use crate::rules::{Outcome, SquareSet};
use crate::ui::board::{Mark, Tone};
use crate::ui::kit::sound::Sound;

pub struct Fanfare {
    outcome: Outcome,
    result: GameResult,
    /// The pieces that decided the game.
    decisive: SquareSet,
    has_sounded: bool,
}

impl Fanfare {
    /// `None` if the game has not ended.
    pub fn of(game: &SavedGame) -> Option<Fanfare> {
        Some(Fanfare {
            outcome: game.outcome()?,
            result: GameResult::of(game)?,
            decisive: decisive_squares(game),
            has_sounded: false,
        })
    }

    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub const fn silenced(self) -> Fanfare {
        Fanfare { has_sounded: true, ..self }
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let tone = if self.result == GameResult::Lost { Tone::Bad } else { Tone::Good };
        self.decisive.iter().map(move |square| Mark::Decisive(square, tone))
    }

    /// Gives the sound to make, the first time.
    pub fn take_sound(&mut self) -> Option<Sound> {
        let had_sounded = std::mem::replace(&mut self.has_sounded, true);
        (!had_sounded).then_some(match self.result {
            GameResult::Won => Sound::Victory,
            GameResult::Lost => Sound::Defeat,
            GameResult::Drawn => Sound::Draw,
        })
    }
}
