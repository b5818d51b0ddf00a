//! What a turn of Valleys does when it wins no piece. Each idea is a fact about the board before and after it.

use std::cmp::Ordering;

use super::idea::{FoundIdea, Idea};
use super::playout::Playout;
use super::wins::parry;
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{Diagram, Kind, Leg, Side, Square, SquareSet};

/// A piece guards a flag or a gate from so many steps away.
const GUARDING_DISTANCE: u8 = 2;

/// What the line's first turn does to pieces in danger and to aims, the weightiest first.
pub(super) fn pressing_ideas(line: &Playout) -> Vec<FoundIdea> {
    let side = line.side;
    let mut ideas = Vec::from_iter(parry(line));
    let still_in_danger = line.in_danger(1, side);
    for square in line.in_danger(0, side).iter().filter(|&square| !still_in_danger.contains(line.place_of(1, square))) {
        ideas.extend(line.kind_on(0, square).map(|kind| FoundIdea::new(Idea::Saves(kind), 1, [square])));
    }
    for death in line.deaths_in(0) {
        ideas.push(FoundIdea::new(Idea::Slays(death.kind), 1, [death.victim]));
    }
    let attacked = line.endangered_by(0, !side);
    if let Some(kind) = attacked.iter().next().and_then(|square| line.kind_on(1, square)) {
        let idea = if attacked.len() > 1 { Idea::AttacksTwo } else { Idea::Attacks(kind) };
        ideas.push(FoundIdea { idea, turns: 1, pieces: line.attack_on(1, attacked) });
    }
    let before = line.positions[0].diagram();
    for (leg, kind) in steps(line) {
        ideas.extend(toward_aim(&before, side, leg, kind).map(|idea| FoundIdea::new(idea, 1, [leg.from])));
    }
    ideas
}

/// What the line's first turn does to the pieces that it moves, the most telling first. There is always something.
pub(super) fn quiet_ideas(line: &Playout) -> Vec<FoundIdea> {
    let (before, after) = (line.positions[0].diagram(), line.positions[1].diagram());
    let mut ideas = Vec::new();
    for (leg, kind) in steps(line) {
        if let Some(land) = cover(&before, leg.to).filter(|&land| before.land(leg.from) != Some(land)) {
            ideas.push(FoundIdea::new(Idea::TakesCover { kind, land }, 1, [leg.from]));
        }
        if is_alone(&before, line.side, leg.from) && !is_alone(&after, line.side, leg.to) {
            ideas.push(FoundIdea::new(Idea::Joins(kind), 1, [leg.from]));
        }
    }
    let enemies = before.army(!line.side);
    for (leg, kind) in steps(line) {
        let idea = match distance(leg.to, enemies).cmp(&distance(leg.from, enemies)) {
            Ordering::Less => Idea::Advances(kind),
            Ordering::Equal => Idea::KeepsDistance(kind),
            Ordering::Greater => Idea::Retreats(kind),
        };
        ideas.push(FoundIdea::new(idea, 1, [leg.from]));
    }
    if ideas.is_empty() {
        ideas.push(FoundIdea::new(Idea::StandsStill, 1, []));
    }
    ideas
}

/// What is amiss with the line's first turn, though it loses no piece.
pub(super) fn drawbacks(line: &Playout) -> Vec<FoundIdea> {
    let (before, after) = (line.positions[0].diagram(), line.positions[1].diagram());
    let mut ideas = Vec::from_iter(chase(line));
    for (leg, kind) in steps(line) {
        if let Some(land) = cover(&before, leg.from).filter(|_| cover(&before, leg.to).is_none()) {
            ideas.push(FoundIdea::new(Idea::LeavesCover { kind, land }, 1, [leg.from]));
        }
        if !is_alone(&before, line.side, leg.from) && is_alone(&after, line.side, leg.to) {
            ideas.push(FoundIdea::new(Idea::LeftAlone(kind), 1, [leg.from]));
        }
    }
    ideas
}

/// The answer attacks a piece, which then moves and slays nothing.
fn chase(line: &Playout) -> Option<FoundIdea> {
    let flight = line.turns.get(2).filter(|_| line.deaths_in(2).is_empty())?;
    let attacked = line.endangered_by(1, line.side);
    let square = flight.legs().iter().map(|leg| leg.from).find(|&from| attacked.contains(from))?;
    let pieces = line.attack_on(2, SquareSet::from_iter([square]));
    Some(FoundIdea { idea: Idea::Chased(line.kind_on(2, square)?), turns: 3, pieces })
}

/// The first turn's steps, each with the kind of piece that makes it.
fn steps(line: &Playout) -> Vec<(Leg, Kind)> {
    line.turns[0].legs().iter().filter_map(|&leg| Some((leg, line.kind_on(0, leg.from)?))).collect()
}

fn toward_aim(diagram: &Diagram, side: Side, leg: Leg, kind: Kind) -> Option<Idea> {
    for aim in [AimKind::Hold, AimKind::Escape] {
        let own = diagram.aims(side).squares(aim);
        let runners = match aim {
            AimKind::Hold => diagram.army(side),
            _ if kind == Kind::Leader => SquareSet::from_iter([leg.from]),
            _ => SquareSet::EMPTY,
        };
        if runners
            .iter()
            .map(|runner| distance(runner, own))
            .min()
            .is_some_and(|nearest| distance(leg.to, own) < nearest)
        {
            return Some(Idea::NearsAim(aim));
        }
        let theirs = diagram.aims(!side).squares(aim);
        if distance(leg.to, theirs) < distance(leg.from, theirs).min(GUARDING_DISTANCE + 1) {
            return Some(Idea::GuardsAim(aim));
        }
    }
    None
}

/// The steps to the nearest of some squares, as the crow flies.
fn distance(from: Square, squares: SquareSet) -> u8 {
    squares.iter().map(|square| from.distance(square)).min().unwrap_or(u8::MAX)
}

fn cover(diagram: &Diagram, square: Square) -> Option<Land> {
    diagram.land(square).filter(|land| matches!(land, Land::Forest | Land::Hill))
}

fn is_alone(diagram: &Diagram, side: Side, square: Square) -> bool {
    diagram.army(side).iter().all(|friend| friend.distance(square) != 1)
}
