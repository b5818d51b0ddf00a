//! Why a turn is good.

use super::turns::{listed, plural};
use super::{advice, counted};
use crate::engine::review::{FinishingLine, Merit, PlacedPiece, Trade};
use crate::rules::{Kind, Outcome, Side, Turn};

/// A longer line is not spelt out in a sentence.
const LONGEST_LINE: usize = 7;

pub fn merit(merit: &Merit, side: Side) -> String {
    match merit {
        Merit::Wins(Some(end)) => format!("It wins: {}.", finish(end, 1)),
        Merit::Wins(None) => "It leads to a forced win.".to_owned(),
        Merit::HoldsOut => format!("{} can force a win whatever you play, but has yet to find it.", !side),
        Merit::Parries => format!("It stops {} from winning next turn.", !side),
        Merit::Gains(trade) => format!("It wins {}; {}.", prize(trade), balance(trade, !side, 1)),
        Merit::Saves(saved) => format!("It saves {}, which {} could otherwise slay.", piece(saved), !side),
        Merit::TakesAim(targets) => format!("It brings {} into your archers' sights.", pieces(targets)),
        Merit::Prepares(Some(answer)) => format!("It plays for position, and expects {answer} in answer."),
        Merit::Prepares(None) => "It plays for position.".to_owned(),
        Merit::Cooperates(purpose) => advice::purpose(purpose),
    }
}

pub fn line(turns: &[Turn]) -> String {
    let spelt = |turns: &[Turn]| turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ");
    match turns.split_at_checked(LONGEST_LINE - 2) {
        Some((opening, [_, _, .., last])) => format!("{} … {last}", spelt(opening)),
        _ => spelt(turns),
    }
}

/// "after a b c, ", without the first `known` turns; nothing if those are all.
fn after(turns: &[Turn], known: usize) -> String {
    turns
        .get(known..)
        .filter(|rest| !rest.is_empty())
        .map_or_else(String::new, |rest| format!("after {}, ", line(rest)))
}

fn finish(FinishingLine { turns, outcome }: &FinishingLine, known: usize) -> String {
    let deed = match *outcome {
        Outcome::KingInValley { winner } => format!("{winner}'s King is in the valley"),
        Outcome::Held { winner } => format!("{winner} has held its ground"),
        Outcome::Escaped { winner } => format!("{winner}'s leader has escaped"),
        Outcome::Outlasted { winner } => format!("{winner} has held out"),
        in_the_present => in_the_present.to_string(),
    };
    after(turns, known) + &deed
}

fn piece(PlacedPiece { kind, square }: &PlacedPiece) -> String {
    format!("the {kind} on {square}")
}

fn pieces(all: &[PlacedPiece]) -> String {
    match all {
        [first, _, ..] if all.iter().all(|it| it.kind == first.kind) => {
            format!("the {} on {}", plural(first.kind), listed(all.iter().map(|it| it.square.to_string())))
        }
        _ => listed(all.iter().map(piece)),
    }
}

fn prize(trade: &Trade) -> String {
    trade.losses(!trade.side).next().map_or_else(|| "a piece".to_owned(), |death| piece(&death.victim))
}

/// How the side that comes off worse is left.
fn balance(trade: &Trade, loser: Side, known: usize) -> String {
    let [lost, slain] = [loser, !loser].map(|side| trade.losses(side).count());
    let state = match lost.saturating_sub(slain) {
        1 if trade.was_level => "is a piece down".to_owned(),
        down @ 2.. if trade.was_level => format!("is {} down", counted(down, "piece")),
        _ if slain == 0 => format!("has lost {} for nothing", losses(trade, loser)),
        _ => format!("has lost {} for {}", losses(trade, loser), losses(trade, !loser)),
    };
    format!("{}{loser} {state}", after(&trade.turns, known))
}

/// "an archer and 2 swordsmen".
fn losses(trade: &Trade, side: Side) -> String {
    let of_kind = |kind| match (trade.losses(side).filter(|death| death.victim.kind == kind).count(), kind) {
        (0, _) => None,
        (1, Kind::Leader) => Some("the leader".to_owned()),
        (1, Kind::Archer) => Some("an archer".to_owned()),
        (1, _) => Some(format!("a {kind}")),
        (count, _) => Some(format!("{count} {}", plural(kind))),
    };
    listed([Kind::Leader, Kind::Archer, Kind::Swordsman].into_iter().filter_map(of_kind))
}
