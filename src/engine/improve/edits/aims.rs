//! The edits that give a side an aim, or move one.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::deadline::FIRST_GUESS;
use super::{EditableDesign, Imbalance, Scenario, beside};
use crate::engine::Rng;
use crate::rules::valleys::{Aim, AimKind, Land};
use crate::rules::{Cell, Diagram, Direction, Kind, Piece, Side, Square, SquareSet};

/// No aim's square is nearer to the army that wants it.
const NEAREST: u32 = 2;

impl EditableDesign<'_> {
    /// With an aim of a kind that the side lacks. If no side needs help, the enemy mostly gets its like.
    pub(super) fn with_new_aim(&self, side: Side, rng: &mut Rng) -> Option<Diagram> {
        let kinds = [(AimKind::Hold, 6), (AimKind::Leader, 3), (AimKind::Escape, 1)];
        let (kind, _) = *kinds.choose_weighted(rng, |&(_, odds)| odds).ok()?;
        // In the middle, before the enemy's camp, or within it.
        let depth = *[0.5, 0.75, 1.0, 1.0].choose(rng)?;
        let mut diagram = self.diagram.clone();
        let is_for_both = self.weaker().is_none() && rng.random_bool(0.8);
        for side in [side, !side].into_iter().take(1 + usize::from(is_for_both)) {
            let aims = Some(diagram.aims(side)).filter(|aims| aims.get(kind).is_none())?;
            diagram.set_aims(side, aims.with(self.new_aim(side, kind, depth, rng)?));
        }
        Some(diagram)
    }

    /// With the larger army set to take some ground in time. Unless the design says who starts, it does,
    /// since in a race the first turn is seldom even.
    pub(super) fn with_assault(&self, rng: &mut Rng) -> Option<Scenario> {
        let [white, black] = Side::ALL.map(|side| self.diagram.army(side).len());
        let attacker = if black > white { Side::Black } else { Side::White };
        let aims = Some(self.diagram.aims(attacker)).filter(|_| self.version.deadline().is_none())?;
        let depth = *[0.5, 0.6, 0.75].choose(rng)?;
        let prize = aims.get(AimKind::Hold).or_else(|| self.new_aim(attacker, AimKind::Hold, depth, rng))?;
        let mut diagram = self.diagram.clone();
        diagram.set_aims(attacker, aims.with(prize));
        diagram.set_aims(!attacker, diagram.aims(!attacker).with(Aim::Outlast(self.in_time(FIRST_GUESS))));
        Some(Scenario { diagram, first: self.version.first.or(Some(attacker)), ..*self.version })
    }

    fn new_aim(&self, side: Side, kind: AimKind, depth: f64, rng: &mut Rng) -> Option<Aim> {
        let has_leader = |side| !self.diagram.find(Cell::Piece(Piece::new(side, Kind::Leader))).is_empty();
        match kind {
            AimKind::Leader => has_leader(!side).then_some(Aim::Leader),
            AimKind::Hold => {
                let square = self.pick(rng, |square| {
                    let nearness = 1.0 / (0.05 + (self.depth(side, square)? - depth).abs()).powi(3);
                    let is_hill = self.diagram.land(square) == Some(Land::Hill);
                    self.may_aim_at(side, square)
                        .then(|| nearness * self.centrality(square) * if is_hill { 4.0 } else { 1.0 })
                })?;
                Some(Aim::Hold(self.on_both_wings(SquareSet::from_iter([square]))))
            }
            AimKind::Escape => {
                let furthest = *self.steps[side].values().max().filter(|_| has_leader(side))?;
                let is_exit = |square| self.steps(side, square) == Some(furthest) && self.may_aim_at(side, square);
                let square = self.pick(rng, |square| is_exit(square).then_some(1.0))?;
                Some(Aim::Escape(self.on_both_wings(SquareSet::from_iter([square]))))
            }
            AimKind::Outlast => None,
        }
    }

    /// With one of a side's aims wider or nearer, or one of the enemy's narrower or further off.
    pub(super) fn with_shifted_aim(&self, helped: Side, rng: &mut Rng) -> Option<Diagram> {
        let may_be_harder =
            matches!(self.failure.imbalance, Imbalance::Favours(_) | Imbalance::FirstTurn | Imbalance::Short);
        let side = if may_be_harder && rng.random() { !helped } else { helped };
        let aims = self.diagram.aims(side);
        let is_eased = side == helped;
        let (aim, old) = aims.iter().filter_map(|aim| Some((aim, aim.squares()?))).choose(rng)?;
        let new: SquareSet = match (rng.random(), is_eased) {
            (true, true) => {
                let more = old.iter().flat_map(beside).filter(|&next| self.may_aim_at(side, next)).choose(rng)?;
                old.iter().chain(self.on_both_wings(SquareSet::from_iter([more])).iter()).collect()
            }
            (true, false) => {
                let fewer = self.on_both_wings(SquareSet::from_iter(old.iter().choose(rng)));
                old.iter().filter(|&square| !fewer.contains(square)).collect()
            }
            (false, _) => {
                let way = *Direction::STRAIGHT.choose(rng)?;
                let moved = old.iter().map(|square| square.step(way).filter(|&next| self.may_aim_at(side, next)));
                let new = moved.collect::<Option<SquareSet>>()?;
                let [before, after] =
                    [old, new].map(|it| it.iter().filter_map(|square| self.steps(side, square)).min());
                (after != before && (after < before) == is_eased).then_some(new)?
            }
        };
        let mut diagram = self.diagram.clone();
        diagram.set_aims(side, aims.with(if aim.kind() == AimKind::Hold { Aim::Hold(new) } else { Aim::Escape(new) }));
        Some(diagram)
    }

    fn may_aim_at(&self, side: Side, square: Square) -> bool {
        self.is_dry(square) && self.steps(side, square).is_some_and(|steps| steps >= NEAREST)
    }
}
