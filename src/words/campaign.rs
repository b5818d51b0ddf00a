//! What the campaign asks of the player, and how its crowns stand.

use crate::play::{Battle, Crown, Feat, FeatProgress};

/// What earns a crown.
pub fn crown(battle: &Battle, crown: Crown) -> String {
    match crown {
        Crown::Win => tr!(crown_win).to_owned(),
        Crown::Unaided => tr!(crown_unaided).to_owned(),
        Crown::Feat => battle.feat().map(feat).unwrap_or_default(),
    }
}

pub fn feat(feat: Feat) -> String {
    match feat {
        Feat::WinWithin(moves) => tr!(crown_win_within, moves = moves),
        Feat::LoseAtMost(count) => tr!(crown_lose_at_most, count = count),
        Feat::LeaderSurvives => tr!(crown_leader_survives).to_owned(),
        Feat::Surround(count) => tr!(crown_surround, count = count),
        Feat::Shoot(count) => tr!(crown_shoot, count = count),
        Feat::Reap(count) => tr!(crown_reap, count = count),
        Feat::LeaderSlays(count) => tr!(crown_leader_slays, count = count),
    }
}

/// A crown during a battle: what earns it, and how far the player has come.
pub fn crown_in_play(goal: &str, progress: FeatProgress) -> String {
    match progress {
        FeatProgress::Failed => tr!(crown_lost, goal = goal),
        _ => with_progress(tr!(crown_open, goal = goal), progress),
    }
}

/// Something that can still be earned, followed by how far the player has come.
pub(super) fn with_progress(open: String, progress: FeatProgress) -> String {
    let so_far = match progress {
        FeatProgress::Failed | FeatProgress::Unbroken => return open,
        FeatProgress::MovesLeft(moves) => tr!(crown_moves_left, moves = moves),
        FeatProgress::PiecesLost(count) => tr!(crown_pieces_lost, count = count),
        FeatProgress::EnemiesSlain(count) => tr!(crown_enemies_slain, count = count),
        FeatProgress::Done => tr!(crown_only_win_needed).to_owned(),
    };
    format!("{open} · {so_far}")
}
