//! New battlefields: sketched by lot, then tested and repaired as any design is.

mod armies;
mod country;

use rand::{RngExt, SeedableRng};

use super::tester::{DesignTester, Strictness, TestResult};
use super::walk::DesignSearch;
use super::{Conclusion, Effort, ImproveEvent, Locks, Scenario, SuggestedDesign};
use crate::engine::search::mix;
use crate::engine::{Rng, Stop};
use crate::rules::BySide;

/// A sketch that is not mended within so many games makes way for another.
const GAMES_A_SKETCH: u32 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FieldSize {
    #[default]
    Small,
    Medium,
    Large,
}

impl FieldSize {
    pub const ALL: [FieldSize; 3] = [FieldSize::Small, FieldSize::Medium, FieldSize::Large];

    /// The width and height. Both are odd, so that there is a middle square.
    pub const fn dimensions(self) -> (u8, u8) {
        match self {
            FieldSize::Small => (7, 7),
            FieldSize::Medium => (9, 9),
            FieldSize::Large => (11, 11),
        }
    }

    /// The most turns that a typical game should take.
    const fn longest(self) -> usize {
        match self {
            FieldSize::Small => 80,
            FieldSize::Medium => 110,
            FieldSize::Large => 150,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BattleKind {
    /// Like armies, each after the other's leader and camp.
    #[default]
    Pitched,
    /// Like armies, and a hill between them for either to hold.
    Hilltop,
    /// The larger army must force a river before a deadline.
    Crossing,
    /// A leader must get through to the far edge.
    Escape,
    /// A few hold high ground against many.
    Siege,
}

impl BattleKind {
    pub const ALL: [BattleKind; 5] =
        [BattleKind::Pitched, BattleKind::Hilltop, BattleKind::Crossing, BattleKind::Escape, BattleKind::Siege];
}

/// An untested battlefield. All its ground can be reached, and nothing can be slain at once.
pub fn sketch(size: FieldSize, kind: BattleKind, seed: u64) -> Scenario {
    let rng = &mut Rng::seed_from_u64(seed);
    // Most attempts are sound, so this ends after very few.
    loop {
        let (mut diagram, first) = armies::deployed(size, kind, rng);
        country::lay(&mut diagram, kind, rng);
        let scenario = Scenario { diagram, boons: BySide::default(), customs: BySide::default(), first };
        if country::is_passable(&scenario.diagram) && scenario.starts_calmly() {
            return scenario;
        }
    }
}

/// Tells `listener` of new battlefields that have passed the same test as a [suggestion](super::improve).
///
/// They have no names yet, since a name is in the user's language.
pub fn invent(
    size: FieldSize,
    kind: BattleKind,
    effort: &Effort,
    stop: &Stop,
    listener: &mut dyn FnMut(ImproveEvent),
) -> Conclusion {
    let effort = Effort { longest: effort.longest.or(Some(size.longest())), ..*effort };
    let (mut tester, mut rng) = (DesignTester::new(&effort, stop, listener), Rng::seed_from_u64(mix(0, effort.seed)));
    let locks = Locks::default();
    while tester.is_open() && tester.found() < effort.wanted {
        let sketch = sketch(size, kind, rng.random());
        let most_games = tester.games() + GAMES_A_SKETCH;
        let tested = match tester.examine(&sketch, Strictness::Suggestion) {
            Some(TestResult::Passed(report)) => Some((sketch.diagram, sketch.first, report)),
            Some(TestResult::Failed(failure, _)) => (DesignSearch::new(&sketch, failure, locks, rng.random()))
                .next_suggestion(&mut tester, most_games)
                .map(|mended| (mended.diagram, mended.first, mended.report)),
            None => None,
        };
        if let Some((diagram, first, report)) = tested {
            tester.announce(SuggestedDesign { name: None, diagram, first, changes: Vec::new(), report });
        }
    }
    match tester.found() {
        0 => Conclusion::Nothing { nearest: None },
        found => Conclusion::Found(found),
    }
}
