//! Making a battlefield fair, and inventing one.

use super::balance::{moves, percent};
use super::counted;
use crate::engine::balance::Report;
use crate::engine::improve::{BattleKind, Conclusion, FieldSize, ImproveProgress, ImproveStage, SuggestedChange};
use crate::rules::valleys::{Aim, Land};
use crate::rules::{Kind, Side, SquareSet};

pub fn change(change: &SuggestedChange) -> String {
    match *change {
        SuggestedChange::Added { piece, squares } => {
            format!("{} gains {} on {squares}.", piece.side, some(piece.kind, squares.len()))
        }
        SuggestedChange::Removed { piece, squares } => {
            format!("{} loses the {} on {squares}.", piece.side, kinds(piece.kind, squares.len()))
        }
        SuggestedChange::Moved { piece, from, to } => {
            format!("{}'s {} moves from {from} to {to}.", piece.side, piece.kind)
        }
        SuggestedChange::Replaced { piece, square, by } => {
            format!("{}'s {} on {square} becomes {}.", piece.side, piece.kind, some(by, 1))
        }
        SuggestedChange::Cleared { was: None, squares } => format!("A way is cut through the crags on {squares}."),
        SuggestedChange::Cleared { was: Some(Land::River), squares } => format!("The river has a ford on {squares}."),
        SuggestedChange::Cleared { was: Some(land), squares } => {
            format!("The {land} gives way to open ground on {squares}.")
        }
        SuggestedChange::Laid { land: Land::Forest, squares } => format!("A wood grows on {squares}."),
        SuggestedChange::Laid { land, squares } => format!("There is a {land} on {squares}."),
        SuggestedChange::Aim { side, was, now } => aim(side, was, now),
        SuggestedChange::Starter(side) => format!("{side} starts."),
    }
}

/// In one paragraph.
pub fn changes(changes: &[SuggestedChange]) -> String {
    changes.iter().map(change).collect::<Vec<_>>().join(" ")
}

fn kinds(kind: Kind, count: usize) -> String {
    match kind {
        _ if count == 1 => kind.to_string(),
        Kind::Swordsman => "swordsmen".to_owned(),
        _ => format!("{kind}s"),
    }
}

/// "an archer", "swordsmen".
fn some(kind: Kind, count: usize) -> String {
    match kind {
        _ if count > 1 => kinds(kind, count),
        Kind::Archer => format!("an {kind}"),
        _ => format!("a {kind}"),
    }
}

fn aim(side: Side, was: Option<Aim>, now: Aim) -> String {
    let any = |squares: SquareSet| squares.to_string().replace(" and ", " or ");
    let instead = was.and_then(Aim::squares).map(|old| format!(", in place of {}", any(old))).unwrap_or_default();
    match (was, now) {
        (_, Aim::Leader) => format!("{side} wins by slaying the leader."),
        (_, Aim::Hold(squares)) => format!("{side} wins by holding {}{instead}.", any(squares)),
        (_, Aim::Escape(squares)) => format!("{side} wins if its leader reaches {}{instead}.", any(squares)),
        (Some(Aim::Outlast(old)), Aim::Outlast(new)) => {
            format!("{side} must hold out for {}, not {old}.", counted(new, "turn"))
        }
        (_, Aim::Outlast(turns)) => format!("{side} wins by holding out for {}.", counted(turns, "turn")),
    }
}

/// "White 52% · 3% drawn · about 24 moves".
pub fn scores(report: &Report) -> String {
    let (white, draws) = (percent(report.white.score().value), percent(report.white.draw_rate().value));
    format!("White {white} · {draws} drawn · about {}", moves(report.median_length().unwrap_or(0)))
}

pub fn progress(ImproveProgress { stage, tried, games, .. }: &ImproveProgress) -> String {
    let games = counted(games, "game");
    match stage {
        ImproveStage::Surveying => format!("Playing the design as it is: {games} so far."),
        ImproveStage::Screening => format!("Trying version {tried}: {games} so far."),
        ImproveStage::Confirming => format!("Giving version {tried} the full test: {games} so far."),
    }
}

/// How making a design fair ended.
pub fn conclusion(conclusion: &Conclusion) -> String {
    match conclusion {
        Conclusion::Found(count) => format!("Found {} to make it fair and lively.", counted(count, "way")),
        Conclusion::AlreadyFair(_) => "It is fair and lively as it is.".to_owned(),
        Conclusion::Nothing { .. } => {
            "No small change that was tried made it fair and lively. Search again, lock less, or change more by hand."
                .to_owned()
        }
        Conclusion::Unplayable => "No game can start on this battlefield.".to_owned(),
    }
}

/// How inventing ended.
pub fn invented(conclusion: &Conclusion) -> String {
    match conclusion {
        Conclusion::Found(count) => format!("{} passed the test.", counted(count, "battlefield")),
        Conclusion::AlreadyFair(_) | Conclusion::Nothing { .. } | Conclusion::Unplayable => {
            "No battlefield passed the test in time. Try again, or choose a smaller one.".to_owned()
        }
    }
}

pub const fn size(size: FieldSize) -> &'static str {
    match size {
        FieldSize::Small => "Small",
        FieldSize::Medium => "Medium",
        FieldSize::Large => "Large",
    }
}

pub const fn kind(kind: BattleKind) -> &'static str {
    match kind {
        BattleKind::Pitched => "Pitched battle",
        BattleKind::Hilltop => "Hilltop",
        BattleKind::Crossing => "River crossing",
        BattleKind::Escape => "Escape",
        BattleKind::Siege => "Siege",
    }
}

pub const fn about(kind: BattleKind) -> &'static str {
    match kind {
        BattleKind::Pitched => "Like armies meet in open country, each after the other's leader and camp.",
        BattleKind::Hilltop => "Like armies fight for the hill between them.",
        BattleKind::Crossing => "The larger army must force a river before time runs out.",
        BattleKind::Escape => "A leader must get through the woods and past the enemy.",
        BattleKind::Siege => "A few hold high ground against many, until help comes.",
    }
}
