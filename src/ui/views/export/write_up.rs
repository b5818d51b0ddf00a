//! What goes into a game that is written up: which moves, which diagrams, and whether its review.

use std::ops::RangeInclusive;

use crate::catalogue::sentences;
use crate::engine::review::ReviewedTurn;
use crate::formats::posted::{Excerpt, excerpt_as_posted};
use crate::play::SavedGame;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagrams {
    StartOnly,
    /// After each turn that has a mark or a drawing.
    AtMarks,
    EveryTurn,
}

#[derive(Clone)]
pub struct WriteUp {
    game: SavedGame,
    /// The number of the game's last move.
    last_move: usize,
    pub moves: RangeInclusive<usize>,
    pub diagrams: Diagrams,
    pub includes_review: bool,
}

impl WriteUp {
    /// The whole game, with its review and a diagram at each mark.
    pub fn of(game: SavedGame) -> WriteUp {
        let last_move = Excerpt::whole(&game).played().last().and_then(|&(_, number)| number).unwrap_or(1);
        WriteUp { game, last_move, moves: 1..=last_move, diagrams: Diagrams::AtMarks, includes_review: true }
    }

    pub const fn game(&self) -> &SavedGame {
        &self.game
    }

    pub const fn last_move(&self) -> usize {
        self.last_move
    }

    pub fn excerpt(&self) -> Excerpt {
        Excerpt::of(&self.game, &self.moves)
    }

    /// The game, in which each mistake has its review's mark if that is wanted. The user's own marks come first.
    pub fn marked_game(&self) -> SavedGame {
        words::review::marked(&self.game, self.review())
    }

    /// The review, if it is wanted.
    pub fn review(&self) -> &[ReviewedTurn] {
        if self.includes_review { self.game.reviewed() } else { &[] }
    }

    /// As text that opens again, with the review's sentences as comments.
    pub fn text(&self) -> String {
        let mut game = self.marked_game();
        let line: Vec<_> = self.game.record.main_line().collect();
        for (places, turn) in line.windows(2).zip(self.review()) {
            if let Some(why) = words::review::explanation(turn, self.game.record.position(places[0])) {
                let comment = sentences([game.record.comment(places[1]), &why]);
                game.record.set_comment(places[1], comment);
            }
        }
        excerpt_as_posted(&game, &self.excerpt())
    }
}
