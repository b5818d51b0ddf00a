//! The differences between a design and a version of it.

use std::collections::BTreeMap;

use super::Scenario;
use crate::rules::valleys::{Aim, AimKind, Land};
use crate::rules::{Cell, Diagram, Kind, Piece, Side, Square, SquareSet};

/// One difference between a design and a version of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuggestedChange {
    Added {
        piece: Piece,
        squares: SquareSet,
    },
    Removed {
        piece: Piece,
        squares: SquareSet,
    },
    Moved {
        piece: Piece,
        from: Square,
        to: Square,
    },
    /// `piece` became one of another kind.
    Replaced {
        piece: Piece,
        square: Square,
        by: Kind,
    },
    /// Plain ground in place of this land, or of crags.
    Cleared {
        was: Option<Land>,
        squares: SquareSet,
    },
    Laid {
        land: Land,
        squares: SquareSet,
    },
    /// A new aim, or one with other squares or another deadline.
    Aim {
        side: Side,
        was: Option<Aim>,
        now: Aim,
    },
    Starter(Side),
}

impl SuggestedChange {
    /// The squares to mark.
    pub fn squares(&self) -> SquareSet {
        match *self {
            SuggestedChange::Added { squares, .. }
            | SuggestedChange::Removed { squares, .. }
            | SuggestedChange::Cleared { squares, .. }
            | SuggestedChange::Laid { squares, .. } => squares,
            SuggestedChange::Moved { from, to, .. } => SquareSet::from_iter([from, to]),
            SuggestedChange::Replaced { square, .. } => SquareSet::from_iter([square]),
            SuggestedChange::Aim { was, now, .. } => {
                let [old, new] = [was, Some(now)].map(|aim| aim.and_then(Aim::squares).unwrap_or_default());
                old.iter().chain(new.iter()).filter(|&square| old.contains(square) != new.contains(square)).collect()
            }
            SuggestedChange::Starter(_) => SquareSet::EMPTY,
        }
    }

    /// How much it alters the design's looks, where a piece counts 2 and a square of land 1.
    pub(super) fn size(&self) -> usize {
        match self {
            SuggestedChange::Added { squares, .. } | SuggestedChange::Removed { squares, .. } => 2 * squares.len(),
            SuggestedChange::Cleared { squares, .. } | SuggestedChange::Laid { squares, .. } => squares.len(),
            SuggestedChange::Aim { .. } => self.squares().len().clamp(2, 4),
            SuggestedChange::Moved { .. } | SuggestedChange::Replaced { .. } | SuggestedChange::Starter(_) => 2,
        }
    }

    pub(super) fn idea(&self) -> ChangeCategory {
        match *self {
            SuggestedChange::Added { piece, .. } => ChangeCategory::More(piece.side),
            SuggestedChange::Removed { piece, .. } => ChangeCategory::Fewer(piece.side),
            SuggestedChange::Moved { .. } | SuggestedChange::Replaced { .. } | SuggestedChange::Starter(_) => {
                ChangeCategory::Touch
            }
            SuggestedChange::Cleared { .. } => ChangeCategory::Opening,
            SuggestedChange::Laid { land, .. } => ChangeCategory::Land(land),
            SuggestedChange::Aim { now, .. } => ChangeCategory::Aim(now.kind()),
        }
    }
}

/// A change without its details. Suggestions that are made of the same ideas are not worth showing twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ChangeCategory {
    More(Side),
    Fewer(Side),
    Touch,
    Opening,
    Land(Land),
    Aim(AimKind),
}

/// No edit lays crags, takes an aim away or leaves the starter open, so no change says so.
pub(super) fn between(design: &Scenario, version: &Scenario) -> Vec<SuggestedChange> {
    let (old, new) = (&design.diagram, &version.diagram);
    let mut changes = of_pieces(old, new);
    changes.extend(of_ground(old, new));
    for side in Side::ALL {
        let aims = new.aims(side).iter().map(|now| (old.aims(side).get(now.kind()), now));
        changes.extend(aims.filter(|&(was, now)| was != Some(now)).map(|(was, now)| SuggestedChange::Aim {
            side,
            was,
            now,
        }));
    }
    changes.extend(version.first.filter(|_| version.first != design.first).map(SuggestedChange::Starter));
    changes
}

fn of_pieces(old: &Diagram, new: &Diagram) -> Vec<SuggestedChange> {
    let only_in = |ours: &Diagram, theirs: &Diagram| -> Vec<(Square, Piece)> {
        ours.pieces().filter(|&(square, piece)| theirs.get(square) != Cell::Piece(piece)).collect()
    };
    let (mut come, mut removed, mut changes) = (only_in(new, old), Vec::new(), Vec::new());
    for (from, piece) in only_in(old, new) {
        let is_heir = |&(to, other): &(Square, Piece)| other == piece || (to == from && other.side == piece.side);
        let heir = (0..come.len()).filter(|&it| is_heir(&come[it])).min_by_key(|&it| come[it].0.distance(from));
        match heir.map(|index| come.remove(index)) {
            Some((to, _)) if to != from => changes.push(SuggestedChange::Moved { piece, from, to }),
            Some((square, other)) => changes.push(SuggestedChange::Replaced { piece, square, by: other.kind }),
            None => removed.push((from, piece)),
        }
    }
    let added = grouped(come).map(|(piece, squares)| SuggestedChange::Added { piece, squares });
    added
        .chain(grouped(removed).map(|(piece, squares)| SuggestedChange::Removed { piece, squares }))
        .chain(changes)
        .collect()
}

fn of_ground(old: &Diagram, new: &Diagram) -> impl Iterator<Item = SuggestedChange> {
    let ground = |diagram: &Diagram, square| (diagram.get(square) == Cell::Blocked, diagram.land(square));
    let changed = || old.squares().filter(|&square| ground(old, square) != ground(new, square));
    let cleared = grouped(changed().filter(|&at| new.land(at).is_none()).map(|at| (at, old.land(at))).collect());
    let laid = grouped(changed().filter_map(|at| Some((at, new.land(at)?))).collect());
    (cleared.map(|(was, squares)| SuggestedChange::Cleared { was, squares }))
        .chain(laid.map(|(land, squares)| SuggestedChange::Laid { land, squares }))
}

fn grouped<T: Ord>(things: Vec<(Square, T)>) -> impl Iterator<Item = (T, SquareSet)> {
    let mut groups: BTreeMap<T, SquareSet> = BTreeMap::new();
    for (square, thing) in things {
        groups.entry(thing).or_default().insert(square);
    }
    groups.into_iter()
}
