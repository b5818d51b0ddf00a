//! How a game ended for a player, and which pieces decided it.

use serde::{Deserialize, Serialize};

use super::game::SavedGame;
use crate::rules::valleys::AimKind;
use crate::rules::{Event, Kind, Outcome, Side, SquareSet, Verdict};

/// The result of a game or a puzzle, from one player's side. The variants' names are stored in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum GameResult {
    Lost,
    Drawn,
    Won,
}

impl GameResult {
    /// The result for the player of one side.
    pub fn for_side(verdict: Verdict, side: Side) -> GameResult {
        match verdict {
            Verdict::Win(winner) if winner == side => GameResult::Won,
            Verdict::BothWin => GameResult::Won,
            Verdict::Win(_) | Verdict::BothLose => GameResult::Lost,
            Verdict::Draw => GameResult::Drawn,
        }
    }

    /// The result for the person at this computer. Where there are two or none, it is the result for the winner.
    pub fn of(game: &SavedGame) -> Option<GameResult> {
        let verdict = game.outcome()?.verdict();
        let side = game.lone_person().or(verdict.winner()).unwrap_or(Side::White);
        Some(GameResult::for_side(verdict, side))
    }
}

/// The squares of the pieces that decided a game. There are none in a draw, or in a game that was given up.
pub fn decisive_squares(game: &SavedGame) -> SquareSet {
    let diagram = game.position().diagram();
    let of_kind = |kind: Kind| diagram.pieces().filter(move |(_, piece)| piece.kind == kind);
    let squares_of = |kind| of_kind(kind).map(|(square, _)| square);
    let own = |side: Side, kind| squares_of(kind).filter(|&square| diagram.army(side).contains(square)).collect();
    let Some(outcome) = game.outcome() else { return SquareSet::EMPTY };
    match outcome {
        Outcome::KingInValley { winner } => own(winner, Kind::King),
        Outcome::KingBoxedIn { winner } => own(!winner, Kind::King),
        Outcome::KingTrapped => squares_of(Kind::Rook).chain(squares_of(Kind::Knight)).collect(),
        Outcome::PawnsEaten => squares_of(Kind::King).collect(),
        Outcome::ArmyDestroyed { .. } | Outcome::LeaderSlain { .. } => last_slayers(game).unwrap_or(SquareSet::EMPTY),
        Outcome::Held { winner } => {
            let to_hold = diagram.aims(winner).squares(AimKind::Hold);
            diagram.army(winner).iter().filter(|&square| to_hold.contains(square)).collect()
        }
        Outcome::Escaped { winner } => own(winner, Kind::Leader),
        Outcome::Outlasted { winner } => diagram.army(winner),
        Outcome::Surrender { .. }
        | Outcome::Abandoned { .. }
        | Outcome::GaveUp
        | Outcome::OutOfTime { .. }
        | Outcome::DrawnOnTime { .. }
        | Outcome::TimeRanOut
        | Outcome::Repetition
        | Outcome::NoDeaths
        | Outcome::Agreed => SquareSet::EMPTY,
    }
}

/// The pieces that slew in the game's last turn.
fn last_slayers(game: &SavedGame) -> Option<SquareSet> {
    let before = game.record.position(game.record.parent(game.played)?);
    let mut slayers = Vec::new();
    for event in before.events(&game.record.turn(game.played)?).ok()? {
        if let Event::Slain { by, .. } = event {
            slayers.extend(by.iter());
        }
    }
    Some(slayers.into_iter().collect())
}
