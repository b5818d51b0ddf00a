//! What a review makes of turns and of games.

use super::{brief, counted, reasons, seat_name};
use crate::engine::Value;
use crate::engine::review::{CrossScore, Faults, ReviewedTurn, Totals, TurnJudgement};
use crate::record::notes::Glyph;
use crate::rules::{GameId, Position, Side};

/// Scripts read these in the output of `kav review`.
pub const fn judgement(judgement: TurnJudgement) -> &'static str {
    match judgement {
        TurnJudgement::Fine => "Fine",
        TurnJudgement::Inaccuracy => "Inaccuracy",
        TurnJudgement::Mistake => "Mistake",
        TurnJudgement::Blunder => "Blunder",
        TurnJudgement::ThrewWinAway => "Threw the win away",
        TurnJudgement::ThrewDrawAway => "Threw the draw away",
        TurnJudgement::Lucky => "Lucky roll",
        TurnJudgement::Unlucky => "Unlucky roll",
    }
}

pub const fn symbol(judgement: TurnJudgement) -> &'static str {
    match judgement {
        TurnJudgement::Fine => "",
        TurnJudgement::Inaccuracy => "?!",
        TurnJudgement::Mistake => "?",
        TurnJudgement::Blunder | TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway => "??",
        TurnJudgement::Lucky => "+",
        TurnJudgement::Unlucky => "−",
    }
}

pub fn glyph(glyph: Option<Glyph>) -> String {
    let Some(glyph) = glyph else { return "No mark".to_owned() };
    let meaning = match glyph {
        Glyph::Brilliant => "Brilliant",
        Glyph::Good => "Good",
        Glyph::Interesting => "Interesting",
        Glyph::Dubious => "Dubious",
        Glyph::Poor => "Poor",
        Glyph::Terrible => "Terrible",
    };
    format!("{meaning} {}", glyph.symbol())
}

/// The judgement, and what the turn cost: "Mistake: c4-c5 cost about 0.9, from ≈+0.2 to ≈−0.7."
pub fn verdict(turn: &ReviewedTurn) -> String {
    let (name, played) = (judgement(turn.judgement), turn.played.turn);
    let [before, after] =
        [&turn.best, &turn.played].map(|line| line.value.for_white(turn.mover.side().unwrap_or(Side::White)));
    match (turn.judgement, before.pieces().zip(after.pieces())) {
        (TurnJudgement::Fine, _) => format!("Nothing to fault in {played}."),
        _ if matches!(after, Value::Chance { .. }) => {
            format!(
                "{name}: {played} {} about {:.1} rounds.",
                if turn.cost < 0.0 { "saved" } else { "cost" },
                turn.cost.abs()
            )
        }
        (_, Some((from, to))) => {
            format!("{name}: {played} cost about {:.1}, from {} to {}.", (from - to).abs(), brief(before), brief(after))
        }
        (_, None) => format!("{name}: {played} turned “{}” into “{}”.", brief(before), brief(after)),
    }
}

/// Why a fault was one, and what was better. `position` is the one before it.
pub fn explanation(turn: &ReviewedTurn, position: &Position) -> Option<String> {
    Some(format!("{} Better was {}.", reasons::fault(&turn.reason(position)?, turn), turn.best.turn))
}

pub fn totals(totals: &Totals, game: GameId) -> String {
    if game.is_cooperative() {
        let [one, two] = Side::ALL.map(|side| totals.faults[side].cost);
        let (luck, rounds) = (if totals.luck >= 0.0 { "saved" } else { "cost" }, totals.luck.abs());
        return format!(
            "Luck: the dice {luck} {rounds:.1} rounds. Skill: player one lost {one:.1}, player two {two:.1}."
        );
    }
    let tally = |side| {
        let Faults { blunders, mistakes, inaccuracies, .. } = totals.faults[side];
        let kinds = [(blunders, "blunder"), (mistakes, "mistake"), (inaccuracies, "inaccuracy")];
        let found: Vec<String> =
            kinds.into_iter().filter(|&(count, _)| count > 0).map(|(count, kind)| counted(count, kind)).collect();
        format!(
            "{}: {}.",
            seat_name(game, side),
            if found.is_empty() { "no faults".to_owned() } else { found.join(", ") }
        )
    };
    Side::ALL.map(tally).join(" ")
}

/// "4 rounds, 7 pawns kept".
pub fn score(score: CrossScore) -> String {
    format!("{}, {} kept", counted(score.rounds, "round"), counted(score.pawns, "pawn"))
}
