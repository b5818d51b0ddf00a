//! What is certain without the table: the book's values, and what the prover can show in time.

use std::time::Instant;

use crate::engine::solver::prover::{Interrupted, SlideProver, slides};
use crate::engine::solver::{Exact, book};
use crate::engine::{Analysis, Limits, Line, Stop, Value};
use crate::rules::Game;
use crate::rules::kings_valley::{Board, Position, Slide};

/// The prover's nodes are so much cheaper than the search's that this many count as one.
const NODES_AS_ONE: u64 = 2;

/// The exact values of some of a position's turns.
pub struct Proofs {
    position: Position,
    prover: SlideProver,
    limits: Limits,
    started: Instant,
    /// The book's strategy may run into a draw by repetition.
    trusts_book: bool,
    lines: Vec<Line>,
    /// Best play is known not to end the game within so many turns.
    lasts: u8,
}

impl Proofs {
    /// `drawn` are the positions that have come up twice. `limits` are for proofs and search together.
    pub fn new(position: &Position, drawn: Vec<Position>, limits: Limits, stop: &Stop) -> Proofs {
        let trusts_book = drawn.iter().all(|position| book::look_up(position).is_none());
        let (prover, started) = (SlideProver::avoiding(drawn, stop), Instant::now());
        Proofs { position: *position, prover, limits, started, trusts_book, lines: Vec::new(), lasts: 0 }
    }

    /// How far proofs reach in a fraction of a second.
    fn horizon(&self) -> u8 {
        let reach = match self.position.board() {
            Board::Classic => 11,
            Board::Labyrinth | Board::MoonLabyrinth => 7,
        };
        self.limits.depth.map_or(reach, |depth| depth.min(reach.into()) as u8)
    }

    /// Lets the prover use so many tenths of the limits.
    fn allow(&mut self, tenths: u32) {
        let share = |nodes: u64| nodes.saturating_mul(NODES_AS_ONE) / 10 * u64::from(tenths);
        let (nodes, time) = (self.limits.nodes.map(share), self.limits.time.map(|time| time / 10 * tenths));
        self.prover.allow(&Limits { nodes, time, ..self.limits });
    }

    fn nodes(&self) -> u64 {
        self.prover.nodes() / NODES_AS_ONE
    }

    /// What is left of the limits after the proofs, and after `searched` nodes of search.
    pub fn limits_left(&self, searched: u64) -> Limits {
        Limits {
            nodes: self.limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes() + searched).max(1)),
            time: self.limits.time.map(|time| time.saturating_sub(self.started.elapsed())),
            ..self.limits
        }
    }

    /// A turn that is certainly best, as the only line.
    pub fn best(&mut self) -> Option<Analysis> {
        self.allow(5);
        let line = self.best_line(self.horizon());
        Some(Analysis { depth: line.as_ref()?.continuation.len() as u32 + 1, nodes: self.nodes(), lines: vec![line?] })
    }

    /// Best play, if the book has it, or if `nodes` are enough to show that it ends within `horizon` turns.
    pub fn best_within(&mut self, horizon: u8, nodes: u64) -> Option<Line> {
        self.prover.allow(&Limits::nodes(nodes.saturating_mul(NODES_AS_ONE)));
        self.best_line(horizon)
    }

    fn best_line(&mut self, horizon: u8) -> Option<Line> {
        if let Some(line) = self.book_line() {
            return Some(line);
        }
        while self.lasts < horizon {
            let turns = self.lasts + 1;
            if self.prover.ends_within(&self.position, turns).ok()? {
                self.prover.allow(&Limits::NONE);
                let moves = self.prover.line(&self.position, turns).ok()?;
                return Line::of_moves(&self.position, &moves, Exact::ending_in(turns).into());
            }
            self.lasts = turns;
        }
        None
    }

    /// Best play has been shown not to end the game within so many turns.
    pub const fn lasts(&self) -> u8 {
        self.lasts
    }

    /// A slide that lasts as long as the position has been shown to: `liked`, if that is one.
    pub fn lasting_slide(&mut self, liked: Slide) -> Option<Slide> {
        self.prover.allow(&Limits::NONE);
        // A loss takes an even number of turns.
        let turns = self.lasts - self.lasts % 2;
        if turns == 0 || !self.prover.ends_within(&self.position.play(liked), turns - 1).ok()? {
            return Some(liked);
        }
        self.prover.slide_for(&self.position, turns).ok()?
    }

    fn book_line(&self) -> Option<Line> {
        let (slide, value) = book::look_up(&self.position).filter(|_| self.trusts_book)?;
        self.by_the_book(vec![slide], value)
    }

    /// The line that begins with `moves`, as far toward its end as the book goes.
    fn by_the_book(&self, mut moves: Vec<Slide>, value: Exact) -> Option<Line> {
        let mut position = moves.iter().fold(self.position, |position, &slide| position.play(slide));
        for left in (1..=value.turns().unwrap_or(0).saturating_sub(moves.len() as u8)).rev() {
            // Only the winner's positions are listed, and not its wins in one.
            let takes_as_long = |&slide: &Slide| match (left, position.play(slide)) {
                (1, next) => next.outcome().is_some(),
                (2, next) => next.outcome().is_none(),
                (_, next) => book::look_up(&next).is_some_and(|(_, value)| value.turns() == Some(left - 1)),
            };
            let listed = book::look_up(&position).map(|(slide, _)| slide);
            let Some(slide) = listed.or_else(|| slides(&position).into_iter().find(takes_as_long)) else { break };
            moves.push(slide);
            position = position.play(slide);
        }
        Line::of_moves(&self.position, &moves, value.into())
    }

    /// Takes what the book says of each turn.
    pub fn consult_book(&mut self) {
        for slide in slides(&self.position).into_iter().filter(|_| self.trusts_book) {
            if let Some((reply, value)) = book::look_up(&self.position.play(slide)) {
                self.lines.extend(self.by_the_book(vec![slide, reply], value.one_turn_earlier()));
            }
        }
        let best = self.book_line().filter(|best| self.lines.iter().all(|line| line.turn != best.turn));
        self.lines.extend(best);
    }

    /// Proves the turns that end the game soon, shortest first, as far as the limits allow.
    pub fn prove_turns(&mut self) {
        self.allow(9);
        // An interruption leaves the proofs that were finished.
        let _ = (1..=self.horizon())
            .try_for_each(|turns| self.unproven().into_iter().try_for_each(|slide| self.prove_turn(slide, turns)));
    }

    fn prove_turn(&mut self, slide: Slide, turns: u8) -> Result<(), Interrupted> {
        let next = self.position.play(slide);
        if self.prover.ends_within(&next, turns - 1)? {
            let moves = [vec![slide], self.prover.line(&next, turns - 1).unwrap_or_default()].concat();
            self.lines.extend(Line::of_moves(&self.position, &moves, Exact::ending_in(turns).into()));
        }
        Ok(())
    }

    fn unproven(&self) -> Vec<Slide> {
        let is_open = |&slide: &Slide| self.lines.iter().all(|line| line.turn != self.position.turn_of(slide));
        slides(&self.position).into_iter().filter(is_open).collect()
    }

    pub fn are_complete(&self) -> bool {
        self.unproven().is_empty()
    }

    /// A search's answer, with the proofs in place of its opinions and their work added to its own.
    pub fn correct(&self, searched: &Analysis) -> Analysis {
        let corrected = |line: &Line| self.lines.iter().find(|proof| proof.turn == line.turn).unwrap_or(line).clone();
        let mut lines: Vec<Line> = searched.lines.iter().map(corrected).collect();
        // No turn is better than the book's, so where that loses or draws, no estimate may promise more.
        let best = self.book_line();
        for line in &mut lines {
            match (best.as_ref().map(|best| best.value), line.value) {
                (Some(Value::Loss(_)), Value::About(_)) => line.value = Value::WINNING.for_other_player(),
                (Some(Value::Draw), Value::About(pieces)) => line.value = Value::About(pieces.min(0.0)),
                _ => {}
            }
        }
        let is_other = |line: &Line| best.as_ref().is_none_or(|best| best.turn != line.turn);
        lines.sort_by(|a, b| is_other(a).cmp(&is_other(b)).then(b.value.merit().total_cmp(&a.value.merit())));
        Analysis { lines, depth: searched.depth, nodes: searched.nodes + self.nodes() }
    }
}
