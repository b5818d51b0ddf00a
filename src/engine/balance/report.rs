//! The counts that are gathered from a trial's games.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::course::GameTrace;
use super::game::TrialGame;
use super::{EndingKind, HeatMap, ResultTally, Trial, TrialExtent};
use crate::record::Record;
use crate::rules::{BySide, Cause, Side};

/// The number of games in each of some equal spans of length, shortest first.
pub type Histogram = Vec<(RangeInclusive<usize>, usize)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SampleKind {
    Win(Side),
    Draw,
    Shortest,
    Longest,
}

/// One of the games, to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub record: Arc<Record>,
    pub turns: usize,
}

/// What a trial's games have shown so far. All but `stronger` is about the games between equal players.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub trial: Trial,
    pub white: ResultTally,
    pub first_player: ResultTally,
    pub stronger: ResultTally,
    /// After each turn, where each side's pieces stood.
    pub standing: BySide<HeatMap>,
    /// Where each side's pieces died.
    pub dying: BySide<HeatMap>,
    pub causes: BTreeMap<Cause, u64>,
    pub samples: BTreeMap<SampleKind, Sample>,
    /// The lengths in turns, sorted, of the games that ended in each way.
    pub(super) endings: BTreeMap<EndingKind, Vec<usize>>,
    /// The turn of the first death, sorted, in the games that had one.
    pub(super) first_deaths: Vec<usize>,
    pub(super) lead_changes: u32,
    /// The games in which each side crossed the [`Border`](super::Border).
    pub(super) crossings: BySide<u32>,
    /// The draws in which a side was down to its last pieces.
    pub(super) chases: u32,
    pub(super) different: u32,
}

impl Report {
    /// The report before any game.
    pub fn new(trial: Trial) -> Report {
        Report {
            trial,
            white: ResultTally::default(),
            first_player: ResultTally::default(),
            stronger: ResultTally::default(),
            standing: BySide::default(),
            dying: BySide::default(),
            causes: BTreeMap::new(),
            samples: BTreeMap::new(),
            endings: BTreeMap::new(),
            first_deaths: Vec::new(),
            lead_changes: 0,
            crossings: BySide::default(),
            chases: 0,
            different: 0,
        }
    }

    /// How many of [`Trial::all_games`] have been played.
    pub fn played(&self) -> u32 {
        self.white.games() + self.stronger.games()
    }

    /// Whether the trial came to its own end, and was not stopped.
    pub fn is_complete(&self) -> bool {
        self.played() == self.trial.all_games() || self.is_settled_early()
    }

    pub fn is_settled_early(&self) -> bool {
        self.trial.extent == TrialExtent::UntilSettled
            && self.white.games() < self.trial.games
            && self.is_beyond_doubt()
    }

    /// A tiny battlefield may allow few different games, however many are played.
    pub fn different_games(&self) -> u32 {
        self.different
    }

    pub fn median_length(&self) -> Option<usize> {
        let lengths = self.lengths(|_| true);
        lengths.get(lengths.len() / 2).copied()
    }

    /// The lengths in turns, sorted, of the games whose ending is wanted.
    pub fn lengths(&self, is_wanted: impl Fn(EndingKind) -> bool) -> Vec<usize> {
        let wanted = self.endings.iter().filter(|&(&ending, _)| is_wanted(ending));
        let mut lengths: Vec<usize> = wanted.flat_map(|(_, lengths)| lengths).copied().collect();
        lengths.sort_unstable();
        lengths
    }

    pub fn ended_by(&self, ending: EndingKind) -> u32 {
        self.endings.get(&ending).map_or(0, |lengths| lengths.len() as u32)
    }

    /// The games that were drawn by repetition. The other draws had no death for too long.
    pub fn repetitions(&self) -> u32 {
        self.ended_by(EndingKind::Repetition)
    }

    /// Each way of ending with its share of the games, the commonest first.
    pub fn ending_shares(&self) -> Vec<(EndingKind, f64)> {
        shares(self.endings.iter().map(|(&ending, lengths)| (ending, lengths.len() as u64)).collect())
    }

    /// The turn in which the first piece dies; `None` if in half the games none did.
    pub fn median_first_death(&self) -> Option<usize> {
        self.first_deaths.get(self.white.games() as usize / 2).copied()
    }

    /// How many times in a game, on average, the side that had slain fewer came to have slain more.
    pub fn lead_changes(&self) -> f64 {
        f64::from(self.lead_changes) / f64::from(self.white.games().max(1))
    }

    /// At most ten spans of a round width.
    pub fn histogram(&self) -> Histogram {
        let lengths = self.lengths(|_| true);
        let (Some(&shortest), Some(&longest)) = (lengths.first(), lengths.last()) else { return Vec::new() };
        let widths = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];
        let width = widths.into_iter().find(|width| longest / width - shortest / width < 10).unwrap_or(1000);
        let spans = (shortest / width..=longest / width).map(|index| index * width..=(index + 1) * width - 1);
        spans.map(|span| (span.clone(), lengths.iter().filter(|length| span.contains(length)).count())).collect()
    }

    /// Each way of dying with its share of the deaths, the commonest first.
    pub fn cause_shares(&self) -> Vec<(Cause, f64)> {
        shares(self.causes.iter().map(|(&cause, &count)| (cause, count)).collect())
    }

    /// `seen` holds the fingerprints of the earlier games.
    pub(super) fn add(&mut self, TrialGame { first, stronger, record, .. }: TrialGame, seen: &mut HashSet<u64>) {
        let (ending, turns) = (EndingKind::of(&record), record.ply(record.end()));
        let count = |tally: &mut ResultTally, side: Side| match ending.winner() {
            Some(winner) if winner == side => tally.wins += 1,
            Some(_) => tally.losses += 1,
            None => tally.draws += 1,
        };
        if let Some(side) = stronger {
            return count(&mut self.stronger, side);
        }
        count(&mut self.white, Side::White);
        count(&mut self.first_player, first);
        insert_sorted(self.endings.entry(ending).or_default(), turns);

        let course = GameTrace::of(&record);
        for &(side, square) in &course.stands {
            self.standing[side].add(square, 1);
        }
        for death in &course.deaths {
            self.dying[death.side].add(death.square, 1);
            *self.causes.entry(death.cause).or_default() += 1;
        }
        if let Some(death) = course.deaths.first() {
            insert_sorted(&mut self.first_deaths, death.turn);
        }
        for side in Side::ALL {
            self.crossings[side] += u32::from(course.crossed[side]);
        }
        self.lead_changes += course.lead_changes();
        self.chases += u32::from(ending.winner().is_none() && course.ends_in_a_chase);
        self.different += u32::from(seen.insert(course.fingerprint));

        let sample = Sample { record: Arc::new(record), turns };
        let result = ending.winner().map_or(SampleKind::Draw, SampleKind::Win);
        for kind in [result, SampleKind::Shortest, SampleKind::Longest] {
            let beats = |kept: &Sample| match kind {
                SampleKind::Shortest => turns < kept.turns,
                SampleKind::Longest => turns > kept.turns,
                SampleKind::Win(_) | SampleKind::Draw => false,
            };
            if self.samples.get(&kind).is_none_or(beats) {
                self.samples.insert(kind, sample.clone());
            }
        }
    }
}

fn insert_sorted(sorted: &mut Vec<usize>, value: usize) {
    sorted.insert(sorted.partition_point(|&earlier| earlier <= value), value);
}

/// The commonest first.
fn shares<T>(mut counts: Vec<(T, u64)>) -> Vec<(T, f64)> {
    let all: f64 = counts.iter().map(|&(_, count)| count as f64).sum();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter().map(|(thing, count)| (thing, count as f64 / all)).collect()
}
