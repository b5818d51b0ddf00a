//! The battlefields that come with the app.

use std::sync::LazyLock;

use super::Battlefield;
use crate::files::library::built_in;
use crate::rules::Diagram;

/// Each file, with its median length in turns as `docs/figures.md` has it.
const FILES: &[(&str, usize)] = &[
    (include_str!("../../../assets/battlefields/bainbridge-valley.ron"), 113),
    (include_str!("../../../assets/battlefields/eagle-pass.ron"), 114),
    (include_str!("../../../assets/battlefields/gallows-cross.ron"), 73),
    (include_str!("../../../assets/battlefields/heron-island.ron"), 69),
    (include_str!("../../../assets/battlefields/raven-ring.ron"), 117),
    (include_str!("../../../assets/battlefields/broken-stair.ron"), 104),
    (include_str!("../../../assets/battlefields/long-meadow.ron"), 128),
    (include_str!("../../../assets/battlefields/bowmens-lane.ron"), 76),
    (include_str!("../../../assets/battlefields/tourney-green.ron"), 44),
    (include_str!("../../../assets/battlefields/warwicks-ford.ron"), 49),
    (include_str!("../../../assets/battlefields/blackthorn-wood.ron"), 29),
    (include_str!("../../../assets/battlefields/the-last-tor.ron"), 44),
    (include_str!("../../../assets/battlefields/twin-meres.ron"), 49),
    (include_str!("../../../assets/battlefields/stonegate-sally.ron"), 40),
    (include_str!("../../../assets/battlefields/crowns-crossing.ron"), 51),
    (include_str!("../../../assets/battlefields/shieldwall-down.ron"), 38),
    (include_str!("../../../assets/battlefields/alder-road.ron"), 60),
];

/// Its place in [`FILES`].
const FOR_NEWCOMERS: usize = 8;

static SHIPPED: LazyLock<Vec<Battlefield>> = LazyLock::new(|| FILES.iter().map(|&(text, _)| built_in(text)).collect());

impl Battlefield {
    /// Bainbridge Valley, then the others that come with the app.
    pub fn shipped() -> Vec<Battlefield> {
        SHIPPED.clone()
    }

    /// The shipped battlefield that a board is the start of.
    pub fn shipped_as(diagram: &Diagram) -> Option<&'static Battlefield> {
        SHIPPED.iter().find(|field| field.diagram == *diagram)
    }

    /// A shipped one that is short, and has little to learn.
    pub fn for_newcomers() -> Battlefield {
        SHIPPED[FOR_NEWCOMERS].clone()
    }

    /// The median length of the computer's games against itself, if it plays as a shipped one does.
    pub fn usual_turns(&self) -> Option<usize> {
        let plays_alike = |other: &Battlefield| {
            (&other.diagram, other.first, other.own_boons()) == (&self.diagram, self.first, self.own_boons())
        };
        SHIPPED.iter().position(plays_alike).map(|index| FILES[index].1)
    }
}
