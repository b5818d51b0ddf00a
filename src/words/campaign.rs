//! What the campaign asks of the player.

use super::counted;
use crate::play::Feat;

/// "Lose no piece".
pub fn feat(feat: Feat) -> String {
    match feat {
        Feat::WinWithin(moves) => format!("Win within {}", counted(moves, "move")),
        Feat::LoseAtMost(0) => "Lose no piece".to_owned(),
        Feat::LoseAtMost(pieces) => format!("Lose at most {}", counted(pieces, "piece")),
        Feat::LeaderSurvives => "Keep your leader alive".to_owned(),
        Feat::Surround(count) => format!("Slay {} by flank or line", enemies(count)),
        Feat::Shoot(count) => format!("Shoot {}", enemies(count)),
        Feat::Reap(count) => format!("Reap {}", enemies(count)),
        Feat::LeaderSlays(count) => format!("Slay {} with your leader", enemies(count)),
    }
}

fn enemies(count: usize) -> String {
    if count == 1 { "an enemy".to_owned() } else { format!("{count} enemies") }
}
