//! What a review makes of turns and of games.

use super::counted;
use crate::engine::review::{Judgement, Score};

/// Scripts read these in the output of `kav review`.
pub const fn judgement(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Fine => "Fine",
        Judgement::Inaccuracy => "Inaccuracy",
        Judgement::Mistake => "Mistake",
        Judgement::Blunder => "Blunder",
        Judgement::ThrewWinAway => "Threw the win away",
        Judgement::ThrewDrawAway => "Threw the draw away",
        Judgement::Lucky => "Lucky roll",
        Judgement::Unlucky => "Unlucky roll",
    }
}

/// "4 rounds, 7 pawns kept".
pub fn score(score: Score) -> String {
    format!("{}, {} kept", counted(score.rounds, "round"), counted(score.pawns, "pawn"))
}
