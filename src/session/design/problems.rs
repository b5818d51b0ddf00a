//! Finds what is wrong with a design.

use super::Problem;
use super::aim_problems::aim_problems;
use super::paint::reach;
use crate::engine::walking::around;
use crate::play::Battlefield;
use crate::rules::{BySide, Cell, Diagram, Event, Position, Side, SquareSet};

/// The errors, then the warnings.
pub fn problems(battlefield: &Battlefield) -> Vec<Problem> {
    let diagram = &battlefield.diagram;
    let start = |side| battlefield.start(side, BySide::default());
    let flaws = start(Side::White).err().into_iter().flat_map(|unplayable| unplayable.0);
    let mut problems: Vec<Problem> = flaws.map(Problem::Flaw).collect();
    if problems.is_empty() {
        problems = aim_problems(battlefield);
        problems.sort_by_key(|problem| !problem.is_error());
    }

    let pieces: SquareSet = diagram.pieces().map(|(square, _)| square).collect();
    let mut warnings = Vec::new();
    if Side::ALL.into_iter().all(|side| !diagram.army(side).is_empty()) {
        let reached = BySide::from_fn(|side| reach(diagram, side));
        let apart = diagram.pieces().filter(|&(square, piece)| !reached[!piece.side].contains(square));
        let apart: SquareSet = apart.map(|(square, _)| square).collect();
        warnings.push(if apart == pieces {
            Problem::NeverMeet(wall(diagram, reached))
        } else {
            Problem::CutOff(apart)
        });
    }
    if !pieces.is_empty() {
        warnings.push(Problem::Unreached(unreached(diagram)));
    }
    let starts = Side::ALL.into_iter().filter_map(|side| start(side).ok());
    warnings.push(Problem::SlainAtOnce(starts.flat_map(|start| in_danger(&start).iter()).collect()));

    problems.extend(warnings.into_iter().filter(|warning| !warning.squares().is_empty()));
    problems
}

/// The crags that two separate lands would reach first, if both grew a square at a time.
fn wall(diagram: &Diagram, mut lands: BySide<SquareSet>) -> SquareSet {
    let grown = |land: SquareSet| {
        let rim = land.iter().flat_map(around);
        rim.filter(|&square| diagram.contains(square)).chain(land.iter()).collect()
    };
    let crags = diagram.find(Cell::Blocked);
    for _ in 0..diagram.width().max(diagram.height()) {
        lands = lands.map(grown);
        let wall: SquareSet = crags.iter().filter(|&crag| lands.iter().all(|land| land.contains(crag))).collect();
        if !wall.is_empty() {
            return wall;
        }
    }
    SquareSet::EMPTY
}

pub(super) fn unreached(diagram: &Diagram) -> SquareSet {
    let reached: SquareSet = Side::ALL.into_iter().flat_map(|side| reach(diagram, side).iter()).collect();
    diagram.find(Cell::Empty).iter().filter(|&square| !reached.contains(square)).collect()
}

fn in_danger(start: &Position) -> SquareSet {
    let events = start.turns().into_iter().flat_map(|turn| start.events(&turn).unwrap_or_default());
    events.filter_map(|event| if let Event::Slain { square, .. } = event { Some(square) } else { None }).collect()
}
