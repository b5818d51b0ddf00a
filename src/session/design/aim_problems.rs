//! Aims that are met before the battle, that can never be met, or that nobody can stop.
//!
//! Each is claimed only when walking distances alone show it, so a design with no such problem may still be lopsided.

use super::Problem;
use crate::engine::walking::{around, steps_from};
use crate::play::Battlefield;
use crate::rules::valleys::{self, Aim, AimKind, Custom};
use crate::rules::{Cell, Diagram, Kind, Piece, Position, Side, Square, SquareSet};

fn within_steps(diagram: &Diagram, starts: SquareSet, most: u32) -> SquareSet {
    let near = steps_from(diagram, starts).into_iter().filter(|&(_, steps)| steps <= most);
    near.map(|(square, _)| square).collect()
}

fn pieces(diagram: &Diagram, side: Side, kind: Kind) -> SquareSet {
    diagram.find(Cell::Piece(Piece::new(side, kind)))
}

pub(super) fn aim_problems(battlefield: &Battlefield) -> Vec<Problem> {
    let diagram = &battlefield.diagram;
    let start = battlefield.own_start().ok().filter(|_| diagram.has_aims());
    let Some(start) = start.as_ref().and_then(Position::as_valleys) else { return Vec::new() };
    let judge = |side| {
        let aims = AimJudge { diagram, start, side, first: battlefield.first };
        diagram.aims(side).iter().filter_map(move |aim| aims.problem(aim))
    };
    Side::ALL.into_iter().flat_map(judge).collect()
}

#[derive(Clone, Copy)]
struct AimJudge<'a> {
    diagram: &'a Diagram,
    start: &'a valleys::Position,
    side: Side,
    /// Where the battlefield does not say who starts, a problem must be one either way.
    first: Option<Side>,
}

impl AimJudge<'_> {
    fn problem(self, aim: Aim) -> Option<Problem> {
        let (diagram, side) = (self.diagram, self.side);
        let runners =
            if aim.kind() == AimKind::Escape { pieces(diagram, side, Kind::Leader) } else { diagram.army(side) };
        let targets = aim.squares().unwrap_or_else(|| pieces(diagram, !side, Kind::Leader));
        let problem = match aim {
            Aim::Leader if targets.is_empty() => Problem::MetAtStart,
            Aim::Outlast(0) => Problem::MetAtStart,
            Aim::Hold(_) | Aim::Escape(_) if targets.iter().any(|square| runners.contains(square)) => {
                Problem::MetAtStart
            }
            Aim::Outlast(_) if self.is_safe_to_the_deadline() => Problem::Unstoppable,
            Aim::Outlast(_) => return None,
            _ if !self.can_meet(aim, runners, targets) => Problem::NeverMet,
            Aim::Hold(_) | Aim::Escape(_) if self.has_free_run(aim, runners, targets) => Problem::Unstoppable,
            _ => return None,
        };
        Some(problem(side, aim))
    }

    /// The most turns that the side can have before the enemy's deadline, if there is one.
    fn turns_to_use(self) -> u32 {
        let may_start = self.first != Some(!self.side);
        self.diagram.aims(!self.side).turns_left().map_or(u32::MAX, |turns| (turns + u32::from(may_start)) / 2)
    }

    /// The squares that some of `movers` can reach in so many turns.
    fn within(self, movers: SquareSet, turns: u32) -> SquareSet {
        let mut reached = within_steps(self.diagram, movers, turns);
        if self.start.follows(self.side, Custom::March) {
            let swordsmen = pieces(self.diagram, self.side, Kind::Swordsman);
            let marchers = movers.iter().filter(|&square| swordsmen.contains(square)).collect();
            for square in within_steps(self.diagram, marchers, turns.saturating_mul(2)).iter() {
                reached.insert(square);
            }
        }
        reached
    }

    /// The squares on which the side could slay within so many turns. Two can slay from beside a
    /// piece, a step sooner than one can step onto it, and an archer must first stand for a turn.
    fn dangerous(self, turns: u32) -> SquareSet {
        let Some(before_shooting) = turns.checked_sub(1) else { return SquareSet::EMPTY };
        let army = self.diagram.army(self.side);
        let posts = self.within(pieces(self.diagram, self.side, Kind::Archer), before_shooting);
        // With a custom, one piece alone may slay from beside too.
        let slays_from_beside = army.len() > 1 || self.start.custom(self.side).is_some();
        let struck = self.within(army, turns.saturating_add(u32::from(slays_from_beside)));
        struck.iter().chain(self.start.range_from(self.side, posts).iter()).collect()
    }

    fn can_meet(self, aim: Aim, runners: SquareSet, targets: SquareSet) -> bool {
        // A leader might walk into danger.
        let (ours, theirs) = match aim.kind() {
            AimKind::Leader => (self.dangerous(self.turns_to_use()), self.within(targets, u32::MAX)),
            _ => (self.within(runners, self.turns_to_use()), targets),
        };
        ours.iter().any(|square| theirs.contains(square))
    }

    /// Whether the side can simply stand still: the enemy has no aim within reach, and a piece of ours is out of it.
    fn is_safe_to_the_deadline(self) -> bool {
        let enemy = AimJudge { side: !self.side, ..self };
        let army = self.diagram.army(enemy.side);
        let dangerous = enemy.dangerous(enemy.turns_to_use());
        let is_exposed = |square| dangerous.contains(square);
        let can_win_by = |aim: Aim| match aim.squares() {
            Some(squares) => enemy.can_meet(aim, army, squares),
            None => pieces(self.diagram, self.side, Kind::Leader).iter().all(is_exposed),
        };
        !self.diagram.aims(enemy.side).iter().any(can_win_by) && !self.diagram.army(self.side).iter().all(is_exposed)
    }

    /// Whether some piece can run straight there, always out of the reach of every enemy.
    fn has_free_run(self, aim: Aim, runners: SquareSet, targets: SquareSet) -> bool {
        let enemy = AimJudge { side: !self.side, ..self };
        let safe = |squares: SquareSet, turns| {
            let dangerous = enemy.dangerous(turns);
            squares.iter().filter(|&square| !dangerous.contains(square)).collect::<SquareSet>()
        };
        let head_start = u32::from(self.first != Some(self.side));
        let (mut front, mut seen) = (safe(runners, head_start), runners);
        // These are the enemy's turns before each step. A deadline may come just before a hold counts.
        for before in (head_start..).take(self.turns_to_use().saturating_sub(1) as usize) {
            let taken = enemy.within(self.diagram.army(enemy.side), before);
            let is_open = |&square: &Square| {
                self.diagram.get(square) == Cell::Empty && !taken.contains(square) && seen.insert(square)
            };
            let reached: SquareSet = front.iter().flat_map(around).filter(is_open).collect();
            front = safe(reached, before + 1);
            let winners = if aim.kind() == AimKind::Escape { reached } else { front };
            if winners.iter().any(|square| targets.contains(square)) {
                return true;
            }
            if front.is_empty() {
                break;
            }
        }
        false
    }
}
