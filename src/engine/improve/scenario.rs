//! The battle that is being improved, and the parts of it that must stay as they are.

use crate::rules::valleys::{self, Aim, Boons, Custom};
use crate::rules::{BySide, Diagram, Event, Fields, Position, Setup, Side, Square, SquareSet};

/// All of a battlefield that bears on its play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scenario {
    /// With its land and aims.
    pub diagram: Diagram,
    pub boons: BySide<Boons>,
    pub customs: BySide<Option<Custom>>,
    /// With `None`, either side may start.
    pub first: Option<Side>,
}

impl Scenario {
    /// The position before the first turn, for each side that may make it; `None` if no game can start.
    pub(super) fn starts(&self) -> Option<BySide<Position>> {
        let start = |side| {
            let mut fields = valleys::Fields::opening(side, self.boons);
            fields.customs = self.customs;
            let fields = Fields::Valleys(fields);
            let start = Setup { diagram: self.diagram.clone(), fields }.validate().ok();
            start.filter(|_| !self.diagram.army(side).is_empty())
        };
        Some(BySide::new(start(Side::White)?, start(Side::Black)?))
    }

    /// Whether a game can start, and its first turn can neither slay nor has to stop an aim.
    pub(super) fn starts_calmly(&self) -> bool {
        let is_calm = |start: &Position| {
            let mut events = start.turns().into_iter().flat_map(|turn| start.events(&turn).unwrap_or_default());
            start.outcome().is_none() && start.threat().is_none() && !events.any(|it| matches!(it, Event::Slain { .. }))
        };
        self.starts().is_some_and(|starts| starts.iter().all(is_calm))
    }

    /// The same battle with another deadline for the defender.
    pub(super) fn with_deadline(&self, defender: Side, turns: u32) -> Scenario {
        let mut diagram = self.diagram.clone();
        diagram.set_aims(defender, diagram.aims(defender).with(Aim::Outlast(turns)));
        Scenario { diagram, ..self.clone() }
    }

    /// The side that wins by lasting, and the turns that it must last.
    pub(super) fn deadline(&self) -> Option<(Side, u32)> {
        Side::ALL.into_iter().find_map(|side| Some((side, self.diagram.aims(side).turns_left()?)))
    }
}

/// What a search must leave as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locks {
    /// With their pieces, their land and their part in any aim.
    pub squares: SquareSet,
    pub armies: BySide<bool>,
    /// With the deadline and the side that starts.
    pub aims: bool,
}

impl Locks {
    pub(super) fn allow(&self, design: &Scenario, version: &Scenario) -> bool {
        let diagrams = [&design.diagram, &version.diagram];
        let keeps_square = |square: Square| {
            let [old, new] = diagrams.map(|diagram| {
                let named = |side| {
                    diagram.aims(side).iter().filter(move |aim| aim.squares().is_some_and(|it| it.contains(square)))
                };
                let aims = Side::ALL.map(|side| named(side).map(|aim| aim.kind()).collect::<Vec<_>>());
                (diagram.get(square), diagram.land(square), aims)
            });
            old == new
        };
        let keeps_army = |side: Side| {
            let [old, new] = diagrams.map(|diagram| diagram.pieces().filter(move |(_, piece)| piece.side == side));
            old.eq(new)
        };
        let keeps_aims = design.first == version.first
            && Side::ALL.into_iter().all(|side| design.diagram.aims(side) == version.diagram.aims(side));
        self.squares.iter().all(keeps_square)
            && Side::ALL.into_iter().all(|side| !self.armies[side] || keeps_army(side))
            && (!self.aims || keeps_aims)
    }
}
