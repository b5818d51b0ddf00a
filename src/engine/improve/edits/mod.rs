//! The small edits that a designer would try, each aimed at a version's imbalance.

mod aims;
mod army;
mod deadline;
mod ground;

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Scenario;
use super::imbalance::{FailureAnalysis, Imbalance};
use super::symmetry::Flip;
use crate::engine::Rng;
use crate::engine::walking::{around, steps_from};
use crate::rules::{BySide, Diagram, Direction, Side, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditKind {
    Reinforce,
    Thin,
    /// A piece takes a step.
    Shift,
    /// A swordsman for an archer, or the reverse.
    Retrain,
    Widen,
    Wood,
    Hill,
    NewAim,
    ShiftAim,
    Deadline,
    /// A square for one side to hold, and a deadline for the other. No such game can be drawn.
    Assault,
    Starter,
}

/// A version, surveyed for editing.
pub(super) struct EditableDesign<'a> {
    version: &'a Scenario,
    diagram: &'a Diagram,
    failure: &'a FailureAnalysis,
    longest: Option<usize>,
    /// The steps from each army to each square that it can reach.
    steps: BySide<BTreeMap<Square, u32>>,
}

impl<'a> EditableDesign<'a> {
    pub fn new(version: &'a Scenario, failure: &'a FailureAnalysis, longest: Option<usize>) -> EditableDesign<'a> {
        let diagram = &version.diagram;
        EditableDesign {
            version,
            diagram,
            failure,
            longest,
            steps: BySide::from_fn(|side| steps_from(diagram, diagram.army(side))),
        }
    }

    /// The version after one such edit, drawn by lot; `None` if this draw came to nothing.
    pub fn apply(&self, edit: EditKind, rng: &mut Rng) -> Option<Scenario> {
        // Unless a side needs help, what is done for one is done for both.
        let is_one_sided = self.weaker().is_some() || matches!(edit, EditKind::Deadline | EditKind::Assault);
        let twin = Flip::between_armies(self.diagram).filter(|_| !is_one_sided);
        let side = self.weaker().unwrap_or(if twin.is_some() || rng.random() { Side::White } else { Side::Black });
        let mut diagram = match edit {
            EditKind::Reinforce => self.reinforced(side, rng),
            EditKind::Thin => self.thinned(!side, rng),
            EditKind::Shift => self.shifted(side, rng),
            EditKind::Retrain => self.retrained(side, rng),
            EditKind::Widen => self.widened(rng),
            EditKind::Wood => self.wooded(side, rng),
            EditKind::Hill => self.raised(side, rng),
            EditKind::NewAim => self.with_new_aim(side, rng),
            EditKind::ShiftAim => self.with_shifted_aim(side, rng),
            EditKind::Deadline => self.with_deadline(rng),
            EditKind::Assault => return self.with_assault(rng),
            EditKind::Starter => return Some(Scenario { first: Some(side), ..self.version.clone() }),
        }?;
        if let Some(flip) = twin {
            let content = |diagram: &Diagram, square| (diagram.get(square), diagram.land(square));
            let changed: SquareSet =
                diagram.squares().filter(|&at| content(&diagram, at) != content(self.diagram, at)).collect();
            flip.repeat(&mut diagram, changed.iter());
            let edited = if diagram.aims(side) == self.diagram.aims(side) { !side } else { side };
            diagram.set_aims(!edited, flip.of_aims(&diagram, diagram.aims(edited)));
        }
        Some(Scenario { diagram, ..self.version.clone() })
    }

    fn weaker(&self) -> Option<Side> {
        match self.failure.imbalance {
            Imbalance::Favours(side) => Some(!side),
            Imbalance::FirstTurn | Imbalance::Draws | Imbalance::Long | Imbalance::Short => None,
        }
    }

    fn steps(&self, side: Side, square: Square) -> Option<u32> {
        self.steps[side].get(&square).copied()
    }

    /// How far a square lies on the way from a side's army, at 0, to the enemy's, at 1.
    fn depth(&self, side: Side, square: Square) -> Option<f64> {
        let (ours, theirs) = (self.steps(side, square)?, self.steps(!side, square)?);
        Some(f64::from(ours) / f64::from(ours + theirs))
    }

    /// 1 on the middle file, and far less toward the wings.
    fn centrality(&self, square: Square) -> f64 {
        1.0 / (1.0 + f64::from((2 * square.file() + 1).abs_diff(self.diagram.width()) / 2)).powi(3)
    }

    /// A square drawn by lot, with the odds that `odds` gives it.
    fn pick(&self, rng: &mut Rng, odds: impl Fn(Square) -> Option<f64>) -> Option<Square> {
        let squares: Vec<(Square, f64)> = self.diagram.squares().filter_map(|at| Some((at, odds(at)?))).collect();
        squares.choose_weighted(rng, |&(_, odds)| odds).ok().map(|&(square, _)| square)
    }

    /// With their images from left to right, if the ground is alike on both wings.
    fn on_both_wings(&self, squares: SquareSet) -> SquareSet {
        let flip = Flip::LeftToRight;
        if flip.keeps_ground(self.diagram) { flip.doubled(self.diagram, squares) } else { squares }
    }
}

pub(super) fn beside(square: Square) -> impl Iterator<Item = Square> {
    Direction::STRAIGHT.into_iter().filter_map(move |way| square.step(way))
}

/// A rounded patch of up to `size` squares that grows from `heart` over those that are free.
pub(super) fn clump(heart: Square, size: usize, rng: &mut Rng, is_free: impl Fn(Square) -> bool) -> SquareSet {
    let mut clump = SquareSet::from_iter([heart]);
    while clump.len() < size {
        let rim: Vec<Square> = clump.iter().flat_map(beside).filter(|&at| is_free(at) && !clump.contains(at)).collect();
        let snugness = |&at: &Square| around(at).filter(|&next| clump.contains(next)).count().pow(2);
        let Ok(&next) = rim.choose_weighted(rng, snugness) else { break };
        clump.insert(next);
    }
    clump
}
