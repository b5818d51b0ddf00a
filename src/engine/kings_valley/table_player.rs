//! Play and analysis from the solved table. Each function gives `None` where the table has no answer.

use std::cmp::{Ordering, Reverse};

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::repetition::RepetitionCheck;
use crate::engine::solver::prover::slides;
use crate::engine::solver::{Exact, SolvedTable};
use crate::engine::{Analysis, Line, Rng, Stop, Value};
use crate::rules::Game;
use crate::rules::kings_valley::{Position, Slide};

/// How many turns are given of a line that has no end, or that is only to be played. Each costs about ten look-ups.
const SHORT_LINE: usize = 5;

/// The lead, in pieces, that is given for a win which a repetition may spoil. It is an estimate, and no proof.
const DOUBTFUL_LEAD: f32 = 1.0;

#[derive(Clone, Copy)]
struct ValuedSlide {
    slide: Slide,
    value: Exact,
    /// Whether no repetition can change the value.
    is_certain: bool,
}

impl ValuedSlide {
    /// The greater is the better. A doubtful win or loss lies between a certain one and a draw.
    fn merit(&self) -> (i8, Exact) {
        let sign = self.value.cmp(&Exact::Draw) as i8;
        (if self.is_certain { 2 * sign } else { sign }, self.value)
    }

    fn shown_value(&self) -> Value {
        match self.value.cmp(&Exact::Draw) {
            Ordering::Greater if !self.is_certain => Value::About(DOUBTFUL_LEAD),
            Ordering::Less if !self.is_certain => Value::About(-DOUBTFUL_LEAD),
            _ => self.value.into(),
        }
    }

    /// How many turns its line has in an analysis.
    fn whole_length(&self) -> usize {
        self.value.turns().filter(|_| self.is_certain).map_or(SHORT_LINE, usize::from)
    }
}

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
        let best = *valued.first()?;
        valued.retain(|other| other.merit() == best.merit());
        valued.shuffle(&mut Rng::seed_from_u64(seed));
        if best.value <= Exact::Draw && valued.len() > 1 {
            valued.sort_by_cached_key(|it| Reverse(self.ways_to_go_wrong(&self.position.play(it.slide))));
        }
        Some(analysis(self.line(valued[0], SHORT_LINE)))
    }

    pub fn analyse(&self, report: &mut dyn FnMut(&Analysis)) -> Option<Analysis> {
        let valued = self.valued()?;
        report(&analysis(valued.iter().filter_map(|&valued| self.line(valued, 1))));
        let full = analysis(valued.into_iter().filter_map(|valued| self.line(valued, valued.whole_length())));
        report(&full);
        Some(full)
    }

    /// The whole lines of a best slide and of `slide`, which are the same if none is better.
    pub fn compare(&self, slide: Slide) -> Option<[Line; 2]> {
        let valued = self.valued()?;
        let played = *valued.iter().find(|valued| valued.slide == slide)?;
        let best = if valued[0].merit() > played.merit() { valued[0] } else { played };
        Some([self.line(best, best.whole_length())?, self.line(played, played.whole_length())?])
    }

    /// Every slide, the best first.
    ///
    /// The table knows nothing of repetition. A draw that this turn or its answer can claim overrules it, and one that
    /// may come later makes its value doubtful.
    fn valued(&self) -> Option<Vec<ValuedSlide>> {
        let mut check = RepetitionCheck::new(self.table, self.drawn);
        let mut valued = Vec::new();
        for (slide, value) in self.table.slides(&self.position)? {
            let next = self.position.play(slide);
            let can_answer_draw = || slides(&next).into_iter().any(|reply| self.drawn.contains(&next.play(reply)));
            if self.drawn.contains(&next) || (value > Exact::Draw && can_answer_draw()) {
                valued.push(ValuedSlide { slide, value: Exact::Draw, is_certain: true });
            } else {
                valued.push(ValuedSlide { slide, value, is_certain: check.holds(&next) });
            }
        }
        valued.sort_by_key(|slide| Reverse(slide.merit()));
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

    fn line(&self, first: ValuedSlide, length: usize) -> Option<Line> {
        let mut moves = vec![first.slide];
        let mut position = self.position.play(first.slide);
        let mut worth = first.value;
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
        Line::of_moves(&self.position, &moves, first.shown_value())
    }
}

pub fn analysis(lines: impl IntoIterator<Item = Line>) -> Analysis {
    Analysis { lines: lines.into_iter().collect(), ..Analysis::default() }
}
