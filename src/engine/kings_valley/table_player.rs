//! Play and analysis from the solved table. Each function gives `None` where the table has no answer.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::engine::solver::prover::slides;
use crate::engine::solver::{Exact, SolvedTable};
use crate::engine::{Analysis, Line, Rng, Stop};
use crate::rules::Game;
use crate::rules::kings_valley::{Position, Slide};

/// How many turns are given of a line that has no end, or that is only to be played. Each costs about ten look-ups.
const SHORT_LINE: usize = 5;

pub struct TablePlayer<'a> {
    pub table: &'a SolvedTable,
    pub position: Position,
    /// The positions that have come up twice.
    pub drawn: &'a [Position],
    pub stop: &'a Stop,
}

impl TablePlayer<'_> {
    /// The fastest win; or else, of the draws or the slowest losses, the one that is easiest to answer wrongly.
    pub fn choose(&self, seed: u64) -> Option<Analysis> {
        let mut valued = self.valued()?;
        let best = valued.first()?.1;
        valued.retain(|&(_, value)| value == best);
        valued.shuffle(&mut Rng::seed_from_u64(seed));
        if best <= Exact::Draw && valued.len() > 1 {
            valued.sort_by_cached_key(|&(slide, _)| Reverse(self.ways_to_go_wrong(&self.position.play(slide))));
        }
        Some(analysis(self.line(valued[0], SHORT_LINE)))
    }

    pub fn analyse(&self, report: &mut dyn FnMut(&Analysis)) -> Option<Analysis> {
        let valued = self.valued()?;
        report(&analysis(valued.iter().filter_map(|&valued| self.line(valued, 1))));
        let full = analysis(valued.into_iter().filter_map(|valued| self.line(valued, whole_length(valued.1))));
        report(&full);
        Some(full)
    }

    /// The whole lines of a best slide and of `slide`, which are the same if none is better.
    pub fn compare(&self, slide: Slide) -> Option<[Line; 2]> {
        let valued = self.valued()?;
        let played = *valued.iter().find(|(own, _)| *own == slide)?;
        let best = if valued[0].1 > played.1 { valued[0] } else { played };
        Some([self.line(best, whole_length(best.1))?, self.line(played, whole_length(played.1))?])
    }

    /// The table knows nothing of repetition, so a draw that this turn or its answer can claim overrules it.
    fn valued(&self) -> Option<Vec<(Slide, Exact)>> {
        let mut valued = self.table.slides(&self.position)?;
        for (slide, value) in &mut valued {
            let next = self.position.play(*slide);
            if self.drawn.contains(&next) {
                *value = Exact::Draw;
            } else if slides(&next).into_iter().any(|reply| self.drawn.contains(&next.play(reply))) {
                *value = Exact::Draw.min(*value);
            }
        }
        valued.sort_by_key(|&(_, value)| Reverse(value));
        Some(valued)
    }

    /// How many of the mover's slides lose, and then how many throw away a win.
    fn ways_to_go_wrong(&self, position: &Position) -> (usize, usize) {
        if self.stop.is_raised() || self.drawn.contains(position) {
            return (0, 0);
        }
        let replies = self.table.slides(position).unwrap_or_default();
        let count = |test: fn(&Exact) -> bool| replies.iter().map(|&(_, value)| value).filter(test).count();
        (count(|value| *value < Exact::Draw), count(|value| *value <= Exact::Draw))
    }

    fn line(&self, (first, value): (Slide, Exact), length: usize) -> Option<Line> {
        let (mut moves, mut position, mut worth) = (vec![first], self.position.play(first), value);
        while moves.len() < length && !self.stop.is_raised() && !self.drawn.contains(&position) {
            let keeps_worth = |slide| {
                let next = position.play(slide);
                let value = if self.drawn.contains(&next) { Exact::Draw } else { self.table.value(&next)? };
                let value = value.one_turn_earlier();
                (value.one_turn_earlier() == worth).then_some((slide, next, value))
            };
            let Some((slide, next, value)) = slides(&position).into_iter().find_map(keeps_worth) else { break };
            moves.push(slide);
            (position, worth) = (next, value);
        }
        Line::of_moves(&self.position, &moves, value.into())
    }
}

fn whole_length(value: Exact) -> usize {
    value.turns().map_or(SHORT_LINE, usize::from)
}

pub fn analysis(lines: impl IntoIterator<Item = Line>) -> Analysis {
    Analysis { lines: lines.into_iter().collect(), ..Analysis::default() }
}
