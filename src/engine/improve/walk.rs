//! The search itself: which version to try next.

use std::collections::{BTreeSet, HashMap};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::change::{self, ChangeCategory};
use super::deadline_fit::{DeadlineResult, fair_deadline};
use super::edits::{EditKind, EditableDesign};
use super::imbalance::{FailureAnalysis, Imbalance};
use super::symmetry::Flip;
use super::tester::{DesignTester, Strictness, TestResult};
use super::{Locks, Scenario, SuggestedChange, SuggestedDesign};
use crate::engine::Rng;
use crate::rules::Side;

/// The [sizes](SuggestedChange::size) of a walk's changes add up to no more than this: at first, and after
/// it has begun again a few times. Beyond that a version would not look like the design.
const REACH: std::ops::RangeInclusive<usize> = 12..=16;
/// A walk begins again after so many steps in a row that led nowhere.
const PATIENCE: u32 = 8;
/// The edits that are drawn before a walk concludes that it has none to make.
const DRAWS: u32 = 300;
/// A walk that has played so many games more than another must be nearer by a whole point to go first.
const GAMES_A_POINT: f64 = 1200.0;
/// And it must be nearer by this much for each point of its changes' size.
const COST_OF_SIZE: f64 = 0.012;
/// A step that adds to the changes must gain this much.
const LEAST_GAIN: f64 = 0.03;
/// A walk's games are counted by their length, as so many turns each, since a drawn-out one costs as much as several.
const TURNS_A_GAME: usize = 80;
/// What a step costs if it plays no game, so that a walk among known versions ends too.
const IDLE_STEP: u32 = 4;
/// A design with a deadline has only that changed, until its walk has spent so much.
const HEAD_START: u32 = 500;
/// A walk is given up once it has spent so much.
const MOST_SPENT: u32 = 4000;

/// A version that failed, and why.
#[derive(Clone)]
struct FailedVersion {
    version: Scenario,
    failure: FailureAnalysis,
    /// The sum of the sizes of its changes.
    size: usize,
}

/// A line of search that starts with one kind of edit.
struct LocalSearch {
    opening: EditKind,
    /// How much later than the others it gets its turn, on the scale of a miss.
    handicap: f64,
    /// `None` at the design.
    at: Option<FailedVersion>,
    spent: u32,
    stumbles: u32,
    restarts: usize,
}

impl LocalSearch {
    fn begin_again(&mut self) {
        (self.at, self.stumbles, self.restarts) = (None, 0, self.restarts + 1);
    }
}

pub(super) struct DesignSearch {
    design: FailedVersion,
    locks: Locks,
    /// Whether the design starts calmly. If it does, every version must too.
    is_calm: bool,
    rng: Rng,
    walks: Vec<LocalSearch>,
    /// A version that passed has no failure.
    known: HashMap<Scenario, Option<FailureAnalysis>>,
    shown: Vec<BTreeSet<ChangeCategory>>,
    nearest: Option<(f64, SuggestedDesign)>,
}

impl DesignSearch {
    pub fn new(design: &Scenario, failure: FailureAnalysis, locks: Locks, seed: u64) -> DesignSearch {
        let walk = |(place, &opening): (usize, &EditKind)| LocalSearch {
            opening,
            handicap: 0.03 * place as f64,
            at: None,
            spent: 0,
            stumbles: 0,
            restarts: 0,
        };
        DesignSearch {
            walks: openings(design, &failure).iter().enumerate().map(walk).collect(),
            known: HashMap::from([(design.clone(), Some(failure.clone()))]),
            is_calm: design.starts_calmly(),
            design: FailedVersion { version: design.clone(), failure, size: 0 },
            locks,
            rng: Rng::seed_from_u64(seed),
            shown: Vec::new(),
            nearest: None,
        }
    }

    /// Notes a version that failed before the search began.
    pub fn learn(&mut self, version: Scenario, failure: FailureAnalysis) {
        self.known.entry(version).or_insert(Some(failure));
    }

    /// The failed version that came nearest to passing, if any came nearer than the design.
    pub fn nearest(&self) -> Option<&SuggestedDesign> {
        self.nearest.as_ref().map(|(_, suggestion)| suggestion)
    }

    /// Whether a walk is still trying deadlines alone. That is the smallest change, and mostly enough.
    fn has_head_start(&self, walk: &LocalSearch) -> bool {
        let is_plain_siege =
            self.design.version.deadline().is_some() && matches!(self.design.failure.imbalance, Imbalance::Favours(_));
        is_plain_siege && walk.opening == EditKind::Deadline && walk.restarts == 0 && walk.spent < HEAD_START
    }

    /// A version with the deadline that all the games on its like point to.
    ///
    /// `None` if the games of the version itself say more, since its attacker won over half of them and no other
    /// deadline has been tried.
    fn with_fitted_deadline(&self, version: &Scenario, longest: Option<usize>) -> Option<Scenario> {
        let (defender, own_turns) = version.deadline()?;
        let mut results = Vec::new();
        for (other, failure) in &self.known {
            if let Some(FailureAnalysis { evidence, .. }) = failure
                && let Some((_, turns)) = other.deadline()
                && other.with_deadline(defender, own_turns) == *version
            {
                results.push(DeadlineResult { turns, wins: evidence.wins[!defender].len(), games: evidence.games() });
            }
        }
        if matches!(results[..], [only] if 2 * only.wins > only.games) {
            return None;
        }
        // The order of a sum must not depend on the map's.
        results.sort_by_key(|result| result.turns);
        let turns = fair_deadline(&results).filter(|&turns| longest.is_none_or(|most| turns as usize <= most))?;
        Some(version.with_deadline(defender, turns)).filter(|fitted| !self.known.contains_key(fitted))
    }

    /// `None` if the tester is stopped or has done its work, has played `most_games` in all, or there is nothing left to try.
    pub fn next_suggestion(&mut self, tester: &mut DesignTester, most_games: u32) -> Option<SuggestedDesign> {
        while tester.is_open() && tester.games() < most_games {
            let distance = |walk: &LocalSearch| {
                if self.has_head_start(walk) {
                    return f64::NEG_INFINITY;
                }
                let FailedVersion { failure, size, .. } = walk.at.as_ref().unwrap_or(&self.design);
                failure.miss + COST_OF_SIZE * *size as f64 + walk.handicap + f64::from(walk.spent) / GAMES_A_POINT
            };
            let (index, _) = self.walks.iter().map(distance).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
            let mut walk = self.walks.remove(index);
            let before = tester.turns();
            match self.propose(&walk, tester.longest()) {
                Some(version) => {
                    if let Some(suggestion) = self.step(&mut walk, version, tester) {
                        return Some(suggestion);
                    }
                }
                None if walk.at.is_some() => walk.begin_again(),
                None => continue,
            }
            walk.spent += (((tester.turns() - before) / TURNS_A_GAME) as u32).max(IDLE_STEP);
            if walk.spent < MOST_SPENT {
                self.walks.insert(index, walk);
            }
        }
        None
    }

    fn propose(&mut self, walk: &LocalSearch, longest: Option<usize>) -> Option<Scenario> {
        let FailedVersion { version, failure, .. } = walk.at.as_ref().unwrap_or(&self.design);
        let design = &self.design.version;
        let keeps_to_opening = walk.at.is_none() || self.has_head_start(walk);
        let edits = if keeps_to_opening { vec![(walk.opening, 1)] } else { sequels(walk, version, failure) };
        let is_lopsided = matches!(failure.imbalance, Imbalance::Favours(_));
        let mut fitted = self.with_fitted_deadline(version, longest).filter(|_| is_lopsided);
        let (plan, reach) =
            (EditableDesign::new(version, failure, longest), (REACH.start() + 2 * walk.restarts).min(*REACH.end()));
        (0..DRAWS).find_map(|_| {
            let (edit, _) = edits.choose_weighted(&mut self.rng, |&(_, weight)| weight).ok()?;
            let next = match fitted.take_if(|_| *edit == EditKind::Deadline) {
                Some(fitted) => fitted,
                None => plan.apply(*edit, &mut self.rng)?,
            };
            let changes = change::between(design, &next);
            // A walk may pass through known versions as it sets out, but does not circle among them.
            let is_stale = self
                .known
                .get(&next)
                .is_some_and(|known| known.as_ref().is_none_or(|it| !it.is_gross() && walk.at.is_some()));
            let is_fit = next != *version
                && !is_stale
                && (1..=reach).contains(&changes.iter().map(SuggestedChange::size).sum())
                && !is_roundabout(&changes)
                && !self.shown.contains(&ideas(&changes))
                && self.locks.allow(design, &next)
                && if self.is_calm { next.starts_calmly() } else { next.starts().is_some() };
            is_fit.then_some(next)
        })
    }

    /// Tries a version, and moves the walk there if that is a gain.
    fn step(
        &mut self,
        walk: &mut LocalSearch,
        version: Scenario,
        tester: &mut DesignTester,
    ) -> Option<SuggestedDesign> {
        let changes = change::between(&self.design.version, &version);
        let size = changes.iter().map(SuggestedChange::size).sum();
        let failure = match self.known.get(&version) {
            Some(known) => known.clone()?,
            None => {
                let Scenario { diagram, first, .. } = version.clone();
                let suggestion = |report| SuggestedDesign { name: None, diagram, first, changes, report };
                match tester.examine(&version, Strictness::Suggestion)? {
                    TestResult::Passed(report) => {
                        let suggestion = suggestion(report);
                        self.shown.push(ideas(&suggestion.changes));
                        self.known.insert(version, None);
                        return Some(suggestion);
                    }
                    TestResult::Failed(failure, report) => {
                        if failure.miss < self.nearest.as_ref().map_or(self.design.failure.miss, |(miss, _)| *miss) {
                            self.nearest = Some((failure.miss, suggestion(report)));
                        }
                        self.known.insert(version.clone(), Some(failure.clone()));
                        failure
                    }
                }
            }
        };
        let FailedVersion { failure: from, size: size_before, .. } = walk.at.as_ref().unwrap_or(&self.design);
        let gains = failure.miss + if size > *size_before { LEAST_GAIN } else { 0.0 } < from.miss;
        // Where one side wins nearly every game, a step the right way may show no gain yet. And a first
        // step that trades one imbalance for another, as a deadline does draws, has done its part.
        let is_on_the_way = match (from.imbalance, failure.imbalance) {
            (Imbalance::Favours(was), Imbalance::Favours(now)) => was == now && from.miss > 0.4,
            (_, Imbalance::Short) => false,
            (was, now) => (was != now && walk.at.is_none()) || (was == now && from.miss > 0.4),
        };
        walk.stumbles = if gains { 0 } else { walk.stumbles + 1 };
        if gains || is_on_the_way {
            walk.at = Some(FailedVersion { version, failure, size });
        }
        if walk.stumbles >= PATIENCE {
            walk.begin_again();
        }
        None
    }
}

/// The first steps of the walks, the likeliest first.
fn openings(design: &Scenario, failure: &FailureAnalysis) -> &'static [EditKind] {
    use EditKind::*;
    match failure.imbalance {
        Imbalance::Favours(_) if design.deadline().is_some() => &[Deadline, Reinforce, Thin, Widen, NewAim, Wood, Hill],
        Imbalance::Favours(_) => &[Reinforce, Thin, Deadline, NewAim, Widen, Wood, Hill],
        Imbalance::Draws | Imbalance::Long if Flip::between_sides(design).is_some() => {
            &[NewAim, Widen, Assault, NewAim, Assault]
        }
        Imbalance::Draws | Imbalance::Long => &[Assault, NewAim, Deadline, Widen, Assault],
        Imbalance::Short => &[ShiftAim, Shift, Deadline, Wood],
        Imbalance::FirstTurn => &[Shift, ShiftAim, Starter, Wood, Hill, NewAim],
    }
}

/// The edits that may follow a walk's first, with their odds.
fn sequels(walk: &LocalSearch, version: &Scenario, failure: &FailureAnalysis) -> Vec<(EditKind, u32)> {
    use EditKind::*;
    // A deadline is the one dial that turns finely.
    let dial = u32::from(version.deadline().is_some());
    let is_held_off = version.deadline().is_some_and(|(defender, _)| failure.imbalance == Imbalance::Favours(defender));
    let storm = u32::from(is_held_off);
    let mut edits = match failure.imbalance {
        Imbalance::Favours(_) if failure.is_gross() && walk.stumbles < PATIENCE / 2 => {
            vec![
                (Reinforce, 3),
                (Thin, 3),
                (NewAim, 1),
                (ShiftAim, 1 + 2 * dial),
                (Widen, 3 * storm),
                (Deadline, 8 * dial),
            ]
        }
        Imbalance::Favours(_) => vec![
            (Retrain, 4),
            (Shift, 2),
            (Hill, 1),
            (Wood, 1),
            (ShiftAim, 2),
            (Starter, 1),
            (Reinforce, 2),
            (Thin, 2),
            (Widen, storm),
            (Deadline, 600 * dial),
        ],
        Imbalance::Draws => vec![(NewAim, 8), (ShiftAim, 3), (Widen, 3), (Assault, 6)],
        Imbalance::Long => vec![(NewAim, 4), (ShiftAim, 4), (Widen, 1), (Deadline, 2 + 8 * dial)],
        Imbalance::Short => vec![(ShiftAim, 4), (Shift, 2), (Deadline, 4 * dial)],
        Imbalance::FirstTurn => vec![(Shift, 3), (ShiftAim, 3), (Starter, 3), (Wood, 1), (Hill, 1)],
    };
    // So that the walks stay apart. One wider gap is mostly all that there is room for.
    for (_, odds) in edits.iter_mut().filter(|(edit, _)| *edit == walk.opening && *edit != Widen) {
        *odds *= 4;
    }
    edits
}

fn ideas(changes: &[SuggestedChange]) -> BTreeSet<ChangeCategory> {
    changes.iter().map(SuggestedChange::idea).filter(|&idea| idea != ChangeCategory::Touch).collect()
}

/// Whether the changes to the armies help both sides, and so cancel out.
fn is_roundabout(changes: &[SuggestedChange]) -> bool {
    let ideas = ideas(changes);
    let helps =
        |side: Side| ideas.contains(&ChangeCategory::More(side)) || ideas.contains(&ChangeCategory::Fewer(!side));
    Side::ALL.into_iter().all(helps)
}
