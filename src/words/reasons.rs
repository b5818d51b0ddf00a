//! Why a turn is good or bad, in one sentence.

use super::{Viewpoint, advice};
use crate::engine::review::{Idea, Reason, Relevance, WinningWay};
use crate::rules::Cause;
use crate::rules::valleys::{AimKind, Land};

/// The reason as it is told to whoever has this viewpoint.
pub fn sentence(reason: &Reason, viewpoint: &Viewpoint) -> String {
    let harm = if reason.relevance == Relevance::Allowed { harm(reason, viewpoint) } else { None };
    harm.unwrap_or_else(|| purpose(reason, viewpoint))
}

/// The key by which a message says how a game is won. The valley has messages of its own.
const fn way_key(way: WinningWay) -> &'static str {
    match way {
        WinningWay::BoxingIn => "boxed",
        WinningWay::Aim(AimKind::Leader) => "leader",
        WinningWay::Aim(AimKind::Hold) => "flag",
        WinningWay::Aim(AimKind::Escape) => "gate",
        WinningWay::Aim(AimKind::Outlast) => "deadline",
        WinningWay::WholeArmy | WinningWay::Valley { .. } => "army",
    }
}

/// An idea that either side could have, as told to the player who allows it.
fn harm(reason: &Reason, viewpoint: &Viewpoint) -> Option<String> {
    let (you, opponent) = viewpoint.subject(!reason.side);
    match reason.idea {
        Idea::Wins { moves: Some(1), way: Some(WinningWay::Valley { backstop }) } => {
            return Some(tr!(reason_allows_valley_now, you = you, opponent = opponent, square = backstop));
        }
        Idea::Wins { moves: Some(moves), way: None | Some(WinningWay::Valley { .. }) } => {
            return Some(tr!(reason_allows_win_in, you = you, opponent = opponent, moves = moves));
        }
        Idea::Wins { moves: Some(moves), way: Some(way) } => {
            return Some(tr!(reason_allows_win_by, you = you, opponent = opponent, moves = moves, way = way_key(way)));
        }
        Idea::Wins { moves: None, .. } => return Some(tr!(reason_allows_win, you = you, opponent = opponent)),
        Idea::WinInSight => return Some(tr!(reason_allows_win_in_sight, you = you, opponent = opponent)),
        _ => {}
    }
    let (you, opponent) = viewpoint.subject(reason.side);
    Some(match reason.idea {
        Idea::FreePiece { kind, cause: Cause::Arrow } => {
            tr!(reason_can_be_shot, you = you, opponent = opponent, piece = kind)
        }
        Idea::FreePiece { kind, cause: Cause::Flank } => {
            tr!(reason_can_be_flanked, you = you, opponent = opponent, piece = kind)
        }
        Idea::FreePiece { kind, cause: Cause::Line } => {
            tr!(reason_can_be_lined, you = you, opponent = opponent, piece = kind)
        }
        Idea::FreePiece { kind, .. } => tr!(reason_can_be_slain, you = you, opponent = opponent, piece = kind),
        Idea::GuardDrawnAway(kind) => tr!(reason_guard_drawn_away, you = you, opponent = opponent, piece = kind),
        Idea::Fork => tr!(reason_forked, you = you, opponent = opponent),
        Idea::Cornered(kind) => tr!(reason_cornered, you = you, opponent = opponent, piece = kind),
        Idea::Hunted(kind) => tr!(reason_hunted, you = you, opponent = opponent, piece = kind),
        Idea::ArcherFor(kind) => tr!(reason_loses_archer_for, you = you, opponent = opponent, piece = kind),
        Idea::Fight { slain, lost: 0 } => tr!(reason_loses_for_none, you = you, opponent = opponent, lost = slain),
        Idea::Fight { slain, lost } => {
            tr!(reason_loses_for_fewer, you = you, opponent = opponent, lost = slain, slain = lost)
        }
        Idea::Slays(kind) => tr!(reason_needless_loss, you = you, opponent = opponent, piece = kind),
        Idea::MoreArchers => tr!(reason_loses_archers, you = you, opponent = opponent),
        Idea::RaisesDead => tr!(reason_loses_to_raising, you = you, opponent = opponent),
        _ => return None,
    })
}

/// What a turn does, or a better one would.
fn purpose(reason: &Reason, viewpoint: &Viewpoint) -> String {
    let is_missed = reason.relevance == Relevance::Missed;
    let (you, opponent) = viewpoint.subject(reason.side);
    let (is_other_you, other) = viewpoint.subject(!reason.side);
    match reason.idea {
        Idea::Wins { moves, way } => win(moves, way, is_missed),
        Idea::WinInSight => tr!(idea_win_in_sight, is_missed = is_missed),
        Idea::LosesAtOnce => tr!(reason_loses_at_once).to_owned(),
        Idea::HoldsOut => tr!(idea_holds_out).to_owned(),
        Idea::Parries => tr!(idea_parries, is_missed = is_missed),

        Idea::GivesBackstop(square) => {
            tr!(reason_gives_backstop, you = is_other_you, opponent = other, square = square)
        }
        Idea::OpensRoad { backstop } => tr!(reason_opens_road, you = is_other_you, opponent = other, square = backstop),
        Idea::Threatens { backstop } => tr!(idea_threatens, square = backstop),
        Idea::KingBesideValley => tr!(idea_king_beside_valley).to_owned(),
        Idea::LinesUp => tr!(idea_lines_up).to_owned(),
        Idea::BlocksRoad => tr!(idea_blocks_road).to_owned(),
        Idea::ReadiesBackstop(square) => tr!(idea_readies_backstop, square = square),
        Idea::HemsIn => tr!(idea_hems_in).to_owned(),
        Idea::FreesKing => tr!(idea_frees_king).to_owned(),
        Idea::StaysSafe => tr!(idea_stays_safe).to_owned(),

        Idea::FreePiece { kind, cause: Cause::Arrow } => tr!(idea_shoots_free, is_missed = is_missed, piece = kind),
        Idea::FreePiece { kind, cause: Cause::Flank } => tr!(idea_flanks_free, is_missed = is_missed, piece = kind),
        Idea::FreePiece { kind, cause: Cause::Line } => tr!(idea_lines_free, is_missed = is_missed, piece = kind),
        Idea::FreePiece { kind, .. } => tr!(idea_slays_free, is_missed = is_missed, piece = kind),
        Idea::GuardLeaves(kind) => tr!(reason_guard_leaves, you = you, opponent = opponent, piece = kind),
        Idea::GuardDrawnAway(kind) => tr!(idea_draws_guard_away, is_missed = is_missed, piece = kind),
        Idea::Fork => tr!(idea_forks, is_missed = is_missed),
        Idea::Cornered(kind) => tr!(idea_corners, is_missed = is_missed, piece = kind),
        Idea::Hunted(kind) => tr!(idea_hunts, is_missed = is_missed, piece = kind),
        Idea::ArcherFor(kind) => tr!(idea_wins_archer_for, is_missed = is_missed, piece = kind),
        Idea::Fight { slain, lost: 0 } => tr!(idea_wins_for_none, is_missed = is_missed, slain = slain),
        Idea::Fight { slain, lost } => tr!(idea_wins_for_fewer, is_missed = is_missed, slain = slain, lost = lost),
        Idea::MoreArchers => tr!(idea_wins_archers, is_missed = is_missed),
        Idea::RaisesDead => tr!(idea_raises_dead, is_missed = is_missed),

        Idea::Saves(kind) => tr!(idea_saves, is_missed = is_missed, piece = kind),
        Idea::Slays(kind) => tr!(idea_slays, is_missed = is_missed, piece = kind),
        Idea::AttacksTwo => tr!(idea_attacks_two, is_missed = is_missed),
        Idea::Attacks(kind) => tr!(idea_attacks, is_missed = is_missed, piece = kind),
        Idea::Chased(kind) => tr!(reason_chased, you = you, opponent = opponent, piece = kind),
        Idea::NearsAim(AimKind::Escape) => tr!(idea_nears_gate, is_missed = is_missed),
        Idea::NearsAim(_) => tr!(idea_nears_flag, is_missed = is_missed),
        Idea::GuardsAim(AimKind::Escape) => tr!(idea_guards_gate, is_missed = is_missed),
        Idea::GuardsAim(_) => tr!(idea_guards_flag, is_missed = is_missed),
        Idea::TakesCover { kind, land: Land::Hill } => tr!(idea_takes_hill, is_missed = is_missed, piece = kind),
        Idea::TakesCover { kind, .. } => tr!(idea_takes_forest, is_missed = is_missed, piece = kind),
        Idea::LeavesCover { kind, land: Land::Hill } => {
            tr!(reason_leaves_hill, you = you, opponent = opponent, piece = kind)
        }
        Idea::LeavesCover { kind, .. } => tr!(reason_leaves_forest, you = you, opponent = opponent, piece = kind),
        Idea::Joins(kind) => tr!(idea_joins, is_missed = is_missed, piece = kind),
        Idea::LeftAlone(kind) => tr!(reason_left_alone, you = you, opponent = opponent, piece = kind),
        Idea::Advances(kind) => tr!(idea_advances, is_missed = is_missed, piece = kind),
        Idea::Retreats(kind) => tr!(idea_retreats, is_missed = is_missed, piece = kind),
        Idea::KeepsDistance(kind) => tr!(idea_keeps_distance, is_missed = is_missed, piece = kind),
        Idea::StandsStill => tr!(idea_stands_still, is_missed = is_missed),

        Idea::Traps => tr!(idea_traps, is_missed = is_missed),
        Idea::RisksPawn => tr!(reason_risks_pawn).to_owned(),
        Idea::TightensTrap => tr!(idea_tightens_trap, is_missed = is_missed),
        Idea::ConfinesKing => tr!(idea_confines_king, is_missed = is_missed),
        Idea::SpeedsTrap => tr!(idea_speeds_trap, is_missed = is_missed),
        Idea::Cooperates(purpose) => advice::purpose(&purpose),
    }
}

fn win(moves: Option<u16>, way: Option<WinningWay>, is_missed: bool) -> String {
    match (moves, way) {
        (Some(1), Some(WinningWay::Valley { backstop })) => {
            tr!(idea_valley_now, is_missed = is_missed, square = backstop)
        }
        // The backstop of a longer win is not on the board yet, so to name its square would only puzzle.
        (Some(moves), None | Some(WinningWay::Valley { .. })) => {
            tr!(idea_wins_in, is_missed = is_missed, moves = moves)
        }
        // A flag is held, and a deadline comes, only after the enemy's answer.
        (Some(1), Some(way)) if !matches!(way, WinningWay::Aim(AimKind::Hold | AimKind::Outlast)) => {
            tr!(idea_wins_now, is_missed = is_missed, way = way_key(way))
        }
        (Some(moves), Some(way)) => tr!(idea_wins_by, is_missed = is_missed, moves = moves, way = way_key(way)),
        (None, _) => tr!(idea_wins, is_missed = is_missed),
    }
}
