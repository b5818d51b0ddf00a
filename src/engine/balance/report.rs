use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Tally;
use super::Trial;
use super::game::Finished;
use crate::record::Record;
use crate::rules::{Cause, Event, Outcome, Side, Square, Verdict};

/// How often something happened on each square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heat(BTreeMap<Square, u64>);

impl Heat {
    pub fn count(&self, square: Square) -> u64 {
        self.0.get(&square).copied().unwrap_or(0)
    }

    /// From 0 to 1, which is the hottest square's.
    pub fn shares(&self) -> impl Iterator<Item = (Square, f32)> + '_ {
        let most = self.0.values().copied().max().unwrap_or(1);
        self.0.iter().map(move |(&square, &count)| (square, count as f32 / most as f32))
    }

    fn add(&mut self, square: Square) {
        *self.0.entry(square).or_default() += 1;
    }
}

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
    number: u32,
}

/// What a trial's games have shown so far. The order in which they finish makes no difference to it.
/// All but `stronger` is about the games between equal players.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub trial: Trial,
    pub white: Tally,
    pub first_player: Tally,
    pub stronger: Tally,
    /// The other draws had no death for too long.
    pub repetitions: u32,
    /// After each turn, where the pieces stood.
    pub standing: Heat,
    pub dying: Heat,
    pub causes: BTreeMap<Cause, u64>,
    pub samples: BTreeMap<SampleKind, Sample>,
    /// In turns, sorted.
    lengths: Vec<usize>,
    fingerprints: HashSet<u64>,
}

impl Report {
    /// The report before any game.
    pub fn new(trial: Trial) -> Report {
        Report {
            trial,
            white: Tally::default(),
            first_player: Tally::default(),
            stronger: Tally::default(),
            repetitions: 0,
            standing: Heat::default(),
            dying: Heat::default(),
            causes: BTreeMap::new(),
            samples: BTreeMap::new(),
            lengths: Vec::new(),
            fingerprints: HashSet::new(),
        }
    }

    /// Of [`Trial::all_games`].
    pub fn played(&self) -> u32 {
        self.white.games() + self.stronger.games()
    }

    pub fn is_complete(&self) -> bool {
        self.played() == self.trial.all_games()
    }

    /// A tiny battlefield may allow few different games, however many are played.
    pub fn different_games(&self) -> u32 {
        self.fingerprints.len() as u32
    }

    pub fn median_length(&self) -> Option<usize> {
        self.lengths.get(self.lengths.len() / 2).copied()
    }

    /// At most ten spans of a round width.
    pub fn histogram(&self) -> Histogram {
        let (Some(&shortest), Some(&longest)) = (self.lengths.first(), self.lengths.last()) else { return Vec::new() };
        let widths = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];
        let width = widths.into_iter().find(|width| longest / width - shortest / width < 10).unwrap_or(1000);
        let spans = (shortest / width..=longest / width).map(|index| index * width..=(index + 1) * width - 1);
        spans.map(|span| (span.clone(), self.lengths.iter().filter(|length| span.contains(length)).count())).collect()
    }

    /// Each way of dying with its share of the deaths, the commonest first.
    pub fn cause_shares(&self) -> Vec<(Cause, f64)> {
        let deaths: u64 = self.causes.values().sum();
        let mut shares: Vec<_> =
            self.causes.iter().map(|(&cause, &count)| (cause, count as f64 / deaths as f64)).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }

    pub(super) fn add(&mut self, Finished { number, first, stronger, record }: Finished) {
        let (outcome, turns) = (record.outcome(record.end()), record.ply(record.end()));
        let winner = match outcome.map(Outcome::verdict) {
            Some(Verdict::Win(side)) => Some(side),
            Some(Verdict::Draw | Verdict::BothWin | Verdict::BothLose) | None => None,
        };
        let count = |tally: &mut Tally, side: Side| match winner {
            Some(winner) if winner == side => tally.wins += 1,
            Some(_) => tally.losses += 1,
            None => tally.draws += 1,
        };
        if let Some(side) = stronger {
            return count(&mut self.stronger, side);
        }
        count(&mut self.white, Side::White);
        count(&mut self.first_player, first);
        self.repetitions += u32::from(outcome == Some(Outcome::Repetition));
        self.lengths.insert(self.lengths.partition_point(|&length| length < turns), turns);
        self.follow(&record);

        let sample = Sample { record: Arc::new(record), turns, number };
        for kind in [winner.map_or(SampleKind::Draw, SampleKind::Win), SampleKind::Shortest, SampleKind::Longest] {
            let rank = |sample: &Sample| match kind {
                SampleKind::Shortest => (sample.turns, sample.number),
                SampleKind::Longest => (usize::MAX - sample.turns, sample.number),
                SampleKind::Win(_) | SampleKind::Draw => (0, sample.number),
            };
            if self.samples.get(&kind).is_none_or(|kept| rank(&sample) < rank(kept)) {
                self.samples.insert(kind, sample.clone());
            }
        }
    }

    fn follow(&mut self, record: &Record) {
        let mut fingerprint = DefaultHasher::new();
        for (before, after) in record.main_line().zip(record.main_line().skip(1)) {
            record.position(after).diagram().pieces().for_each(|(square, _)| self.standing.add(square));
            let turn = record.turn(after);
            turn.hash(&mut fingerprint);
            for event in turn.and_then(|turn| record.position(before).events(&turn).ok()).unwrap_or_default() {
                if let Event::Slain { square, cause, .. } = event {
                    self.dying.add(square);
                    *self.causes.entry(cause).or_default() += 1;
                }
            }
        }
        self.fingerprints.insert(fingerprint.finish());
    }
}
