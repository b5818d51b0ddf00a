//! Making a battlefield fair, and inventing one.

use super::balance::{typical_moves, whole_percent};
use crate::catalogue::{all_of, sentences};
use crate::engine::balance::Report;
use crate::engine::improve::{
    BattleKind, Conclusion, FieldSize, ImproveProgress, ImproveStage, SuggestedChange, SuggestedDesign,
};
use crate::play::attacker_moves;
use crate::rules::Side;
use crate::rules::valleys::{Aim, Land};

/// All that a suggestion changes, in one paragraph.
pub fn suggestion(suggestion: &SuggestedDesign) -> String {
    let first = suggestion.first.unwrap_or(Side::White);
    sentences(suggestion.changes.iter().map(|change| advice(change, first)))
}

/// One change to a battlefield on which `first` starts.
pub fn advice(change: &SuggestedChange, first: Side) -> String {
    let count = change.squares().len();
    let squares = all_of(change.squares().iter());
    match *change {
        SuggestedChange::Added { piece, .. } => {
            tr!(improve_add, side = piece.side, piece = piece.kind, count = count, squares = squares)
        }
        SuggestedChange::Removed { piece, .. } => {
            tr!(improve_remove, side = piece.side, piece = piece.kind, count = count, squares = squares)
        }
        SuggestedChange::Moved { piece, from, to } => {
            tr!(improve_move, side = piece.side, piece = piece.kind, from = from, to = to)
        }
        SuggestedChange::Replaced { piece, square, by } => {
            tr!(improve_replace, side = piece.side, piece = piece.kind, square = square, other = by)
        }
        SuggestedChange::Cleared { was, .. } => {
            tr!(improve_clear, land = was.map_or("crags", land_key), squares = squares)
        }
        SuggestedChange::Laid { land, .. } => tr!(improve_lay, land = land_key(land), squares = squares),
        SuggestedChange::Aim { side, was, now } => aim(side, was, now, first),
        SuggestedChange::Starter(side) => tr!(improve_starter, side = side),
    }
}

/// The key on which a message chooses its sentence.
const fn land_key(land: Land) -> &'static str {
    match land {
        Land::Forest => "forest",
        Land::Hill => "hill",
        Land::River => "river",
        Land::Lake => "lake",
    }
}

fn aim(side: Side, was: Option<Aim>, now: Aim, first: Side) -> String {
    let marked = now.squares().unwrap_or_default();
    let count = marked.len();
    let squares = all_of(marked.iter());
    match (was, now) {
        (_, Aim::Leader) => tr!(improve_aim_leader, side = side),
        (None, Aim::Hold(_)) => tr!(improve_new_flags, side = side, count = count, squares = squares),
        (Some(_), Aim::Hold(_)) => tr!(improve_other_flags, side = side, count = count, squares = squares),
        (None, Aim::Escape(_)) => tr!(improve_new_gates, side = side, count = count, squares = squares),
        (Some(_), Aim::Escape(_)) => tr!(improve_other_gates, side = side, count = count, squares = squares),
        (_, Aim::Outlast(turns)) => {
            let attacker = !side;
            let moves = attacker_moves(turns, attacker, first);
            match was {
                Some(Aim::Outlast(old)) if old < turns => tr!(improve_later_deadline, side = attacker, moves = moves),
                Some(_) => tr!(improve_earlier_deadline, side = attacker, moves = moves),
                None => tr!(improve_new_deadline, side = attacker, moves = moves),
            }
        }
    }
}

/// "White won 52% · Black won 45% · about 24 moves".
pub fn scores(report: &Report) -> String {
    let share = |wins: u32| whole_percent(f64::from(wins) / f64::from(report.white.games().max(1)));
    let labels = [
        tr!(improve_share_won, side = Side::White, share = share(report.white.wins)),
        tr!(improve_share_won, side = Side::Black, share = share(report.white.losses)),
        tr!(library_usual_length, moves = typical_moves(report)),
    ];
    labels.join(" · ")
}

pub fn progress(ImproveProgress { stage, tried, games, .. }: &ImproveProgress) -> String {
    let stage = match stage {
        ImproveStage::Surveying => tr!(improve_surveying).to_owned(),
        ImproveStage::Screening => tr!(improve_screening, number = tried),
        ImproveStage::Confirming => tr!(improve_confirming, number = tried),
    };
    sentences([stage, tr!(improve_games_so_far, games = games)])
}

/// How making a design fair ended.
pub fn conclusion(conclusion: &Conclusion) -> String {
    match conclusion {
        Conclusion::Found(count) => tr!(improve_found, count = count),
        Conclusion::AlreadyFair(_) => tr!(improve_already_fair).to_owned(),
        Conclusion::Nothing { .. } => tr!(improve_nothing).to_owned(),
        Conclusion::Unplayable => tr!(improve_unplayable).to_owned(),
    }
}

/// How inventing ended.
pub fn invented(conclusion: &Conclusion) -> String {
    match conclusion {
        Conclusion::Found(count) => tr!(surprise_found, count = count),
        Conclusion::AlreadyFair(_) | Conclusion::Nothing { .. } | Conclusion::Unplayable => {
            tr!(surprise_nothing).to_owned()
        }
    }
}

pub fn size(size: FieldSize) -> &'static str {
    match size {
        FieldSize::Small => tr!(surprise_small),
        FieldSize::Medium => tr!(surprise_medium),
        FieldSize::Large => tr!(surprise_large),
    }
}

pub fn kind(kind: BattleKind) -> &'static str {
    match kind {
        BattleKind::Pitched => tr!(surprise_pitched),
        BattleKind::Hilltop => tr!(surprise_hilltop),
        BattleKind::Crossing => tr!(surprise_crossing),
        BattleKind::Escape => tr!(surprise_escape),
        BattleKind::Siege => tr!(surprise_siege),
    }
}

pub fn about(kind: BattleKind) -> &'static str {
    match kind {
        BattleKind::Pitched => tr!(surprise_pitched_about),
        BattleKind::Hilltop => tr!(surprise_hilltop_about),
        BattleKind::Crossing => tr!(surprise_crossing_about),
        BattleKind::Escape => tr!(surprise_escape_about),
        BattleKind::Siege => tr!(surprise_siege_about),
    }
}
