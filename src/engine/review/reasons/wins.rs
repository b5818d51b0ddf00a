//! The idea of a line that is proven to win or to lose.

use super::idea::{FoundIdea, Idea, WinningWay};
use super::playout::Playout;
use crate::engine::Value;
use crate::rules::valleys::AimKind;
use crate::rules::{Cell, Kind, Outcome, Piece, Side, Square, SquareSet};

/// How the line's winner wins. `None` unless its `value` proves that somebody does.
pub(super) fn win(line: &Playout, value: Value) -> Option<FoundIdea> {
    let winner = value.winner(line.side).filter(|_| value.proven().is_some())?;
    let moves = match value {
        Value::Loss(1) => return Some(FoundIdea::new(Idea::LosesAtOnce, 1, [])),
        Value::Win(turns) => Some(turns.div_ceil(2)),
        // The loser's turn is the first of those that the value counts.
        Value::Loss(turns) => Some(turns / 2),
        _ => None,
    };
    let Some((way, pieces)) = ending(line, winner) else {
        let turns = if winner == line.side { 1 } else { 2 };
        return Some(FoundIdea::new(Idea::Wins { moves, way: None }, turns, []));
    };
    let mut idea = Idea::Wins { moves, way: Some(way) };
    if let WinningWay::Valley { backstop } = way
        && value == Value::Loss(2)
        && line.positions[0].threat().is_none()
    {
        let is_given = line.turns[0].legs().iter().any(|leg| leg.to == backstop);
        idea = if is_given { Idea::GivesBackstop(backstop) } else { Idea::OpensRoad { backstop } };
    }
    Some(FoundIdea { idea, turns: line.turns.len(), pieces })
}

/// How the line ends, and the pieces that end it. `None` if it stops short.
fn ending(line: &Playout, winner: Side) -> Option<(WinningWay, SquareSet)> {
    let last = line.turns.len() - 1;
    let outcome = line.positions[last + 1].outcome().filter(|outcome| outcome.verdict().winner() == Some(winner))?;
    let start = line.positions[0].diagram();
    let find = |side, kind| start.find(Cell::Piece(Piece::new(side, kind)));
    let last_blow = || line.deaths_in(last).iter().flat_map(|death| death.pieces()).collect();
    Some(match outcome {
        Outcome::KingInValley { .. } => {
            let slide = *line.turns[last].legs().first()?;
            let backstop: Square = slide.to.step(slide.from.direction_to(slide.to)?)?;
            (WinningWay::Valley { backstop }, find(winner, Kind::King))
        }
        Outcome::KingBoxedIn { .. } => (WinningWay::BoxingIn, find(!winner, Kind::King)),
        Outcome::ArmyDestroyed { .. } => (WinningWay::WholeArmy, last_blow()),
        Outcome::LeaderSlain { .. } => (WinningWay::Aim(AimKind::Leader), last_blow()),
        Outcome::Held { .. } => {
            let end = line.positions[last + 1].diagram();
            let flags = end.aims(winner).squares(AimKind::Hold);
            let holders = end.army(winner).iter().filter(|&square| flags.contains(square)).collect();
            (WinningWay::Aim(AimKind::Hold), line.origins(last + 1, holders).collect())
        }
        Outcome::Escaped { .. } => (WinningWay::Aim(AimKind::Escape), find(winner, Kind::Leader)),
        Outcome::Outlasted { .. } => (WinningWay::Aim(AimKind::Outlast), SquareSet::EMPTY),
        _ => return None,
    })
}

/// The idea of a line whose first turn stops the enemy from winning at once.
pub(super) fn parry(line: &Playout) -> Option<FoundIdea> {
    line.positions[0].threat()?;
    let after = &line.positions[1];
    let is_parried = after.outcome().is_none() && after.defeat_of(line.side).is_none();
    is_parried.then(|| FoundIdea::new(Idea::Parries, 1, line.turns[0].legs().iter().map(|leg| leg.from)))
}
