//! Alpha-beta below the root.

mod skirmish;

use arrayvec::ArrayVec;

use super::counter::{Budget, NodeCounter, OutOfBudget};
use super::estimates::EvaluationCache;
use super::order::{MoveHistory, MoveQueue, RankedMove};
use super::path::Path;
use super::score::{self, INFINITE, LARGEST_ESTIMATE, is_decisive, loss_in, win_in};
use super::style::BlindSpot;
use super::transpositions::{Bound, TableEntry};
use super::{Judge, MoveCode, MoveOf, Score, TranspositionTable, moves_of};
use crate::engine::Value;
use crate::rules::Game;
use skirmish::LONGEST_SKIRMISH;

pub(super) const MOST_PLIES: u32 = 100;
/// Margins and breadth prune only this near the horizon.
const PRUNING_DEPTH: i32 = 5;

/// The scores between which the exact value matters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Window = Window { alpha: -INFINITE, beta: INFINITE };

    /// Asks only whether the value is above `score`.
    pub const fn above(score: Score) -> Window {
        Window { alpha: score, beta: score + 1 }
    }

    const fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    const fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// One thread's search.
pub(super) struct SearchThread<'a, J: Judge> {
    pub judge: &'a J,
    pub table: &'a TranspositionTable,
    pub counter: NodeCounter<'a>,
    pub path: Path,
    pub blind_spot: BlindSpot,
    pub contempt: Score,
    history: MoveHistory,
    estimates: EvaluationCache,
    memory: J::Memory,
    queues: Vec<MoveQueue>,
}

/// A position whose moves are being tried.
struct SearchNode<'p, G> {
    position: &'p G,
    ply: u32,
    depth: i32,
    window: Window,
    /// `None` in peril, where nothing is pruned.
    estimate: Option<Score>,
    score: Score,
    best: Option<MoveCode>,
    tried: usize,
    failures: ArrayVec<usize, 24>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MoveStage {
    Remembered,
    Forcing,
    Killers,
    Others,
}

impl<'a, J: Judge> SearchThread<'a, J> {
    pub fn new(judge: &'a J, table: &'a TranspositionTable, budget: &'a Budget<'a>, path: Path) -> Self {
        let plies = MOST_PLIES as usize + 1;
        SearchThread {
            judge,
            table,
            counter: NodeCounter::new(budget),
            path,
            blind_spot: BlindSpot::default(),
            contempt: 0,
            history: MoveHistory::new(judge, plies),
            estimates: EvaluationCache::default(),
            memory: J::Memory::default(),
            queues: std::iter::repeat_with(MoveQueue::default).take(plies).collect(),
        }
    }

    /// The worth, to the root's side, of the turn that leads to `child`.
    pub fn value_of_turn(&mut self, child: &J::Game, depth: u32, window: Window) -> Result<Score, OutOfBudget> {
        Ok(-self.search(child, 1, depth as i32 - 1, window.for_opponent())?)
    }

    /// The same, exactly, and the sooner the nearer it is to `guess`.
    pub fn value_near(&mut self, child: &J::Game, depth: u32, guess: Score) -> Result<Score, OutOfBudget> {
        let mut slack = super::PIECE / 6;
        let mut window = match depth <= 2 || is_decisive(guess) {
            true => Window::FULL,
            false => Window { alpha: guess - slack, beta: guess + slack },
        };
        loop {
            let score = self.value_of_turn(child, depth, window)?;
            slack *= 3;
            if score <= window.alpha {
                window.alpha = (score - slack).max(-INFINITE);
            } else if score >= window.beta {
                window.beta = (score + slack).min(INFINITE);
            } else {
                return Ok(score);
            }
        }
    }

    /// The value of a turn that ends the game.
    pub fn immediate_value(&mut self, child: &J::Game) -> Option<Value> {
        self.path.enter(1, self.judge.keys(child).identity);
        match score::of_ending(child, 1, 0) {
            Some(0) => Some(Value::Draw),
            Some(score) => Some(if score < 0 { Value::Win(1) } else { Value::Loss(1) }),
            None => self.path.is_third_occurrence(1, self.judge.quiet_turns(child)).then_some(Value::Draw),
        }
    }

    /// The worth of a turn at a glance, which costs no nodes.
    pub fn glance_at_turn(&mut self, child: &J::Game) -> Score {
        match self.immediate_value(child) {
            Some(Value::Win(_)) => win_in(1),
            Some(Value::Loss(_)) => loss_in(1),
            Some(_) => self.draw(0),
            None => -self.estimate(child),
        }
    }

    /// Whether the turn that was last valued brings back a position of the game.
    pub fn has_gone_back(&self, child: &J::Game) -> bool {
        self.path.has_occurred(1, self.judge.quiet_turns(child))
    }

    /// The play that the table expects after the turn that leads to `child`.
    pub fn expected_play(&mut self, child: &J::Game, longest: u32) -> Vec<MoveOf<J>> {
        let (mut position, mut moves) = (*child, Vec::new());
        for ply in 1..longest {
            let keys = self.judge.keys(&position);
            self.path.enter(ply, keys.identity);
            let Some(code) = self.table.get(keys.state).and_then(|entry| entry.best) else { break };
            let chosen = self.judge.decode(&position, code);
            if self.path.is_going_in_circles(ply, None) || !moves_of(&position).contains(&chosen) {
                break;
            }
            moves.push(chosen);
            position = position.play(chosen);
        }
        moves
    }

    #[inline]
    fn draw(&self, ply: u32) -> Score {
        if ply.is_multiple_of(2) { -self.contempt } else { self.contempt }
    }

    #[inline]
    fn estimate(&mut self, position: &J::Game) -> Score {
        self.estimate_by_key(position, self.judge.keys(position).state)
    }

    #[inline]
    fn estimate_by_key(&mut self, position: &J::Game, state: u64) -> Score {
        let (judge, memory) = (self.judge, &mut self.memory);
        let key = state ^ u64::from(judge.quiet_turns(position).unwrap_or(0));
        self.estimates.get_or(key, || judge.estimate(position, memory).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE))
    }

    /// The score of a position that needs no search.
    #[inline]
    fn foregone(&mut self, position: &J::Game, ply: u32) -> Option<Score> {
        score::of_ending(position, ply, self.draw(ply))
            .or_else(|| self.judge.known(position).map(|known| score::delayed(known, ply as i32)))
            .or_else(|| (ply >= MOST_PLIES).then(|| self.estimate(position)))
    }

    #[inline]
    fn overlooks(&self, ply: u32, code: MoveCode) -> bool {
        self.blind_spot.hides(|| u64::from(self.judge.idea(code)) << 1 | u64::from(ply % 2))
    }

    fn search(&mut self, position: &J::Game, ply: u32, depth: i32, window: Window) -> Result<Score, OutOfBudget> {
        self.counter.tick()?;
        let keys = self.judge.keys(position);
        self.path.enter(ply, keys.identity);
        if self.path.is_going_in_circles(ply, self.judge.quiet_turns(position)) {
            return Ok(self.draw(ply));
        } else if let Some(score) = self.foregone(position, ply) {
            return Ok(score);
        } else if depth <= 0 {
            return self.skirmish(position, keys.state, ply, LONGEST_SKIRMISH, window);
        }
        // Nothing here can better a win that is already in hand nearer the root.
        let window = Window { alpha: window.alpha.max(loss_in(ply)), beta: window.beta.min(win_in(ply + 1)) };
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }
        let entry = self.table.get(keys.state);
        if let Some(score) = entry.and_then(|entry| settled_by(entry, ply, depth, window)) {
            return Ok(score);
        }
        let estimate = (!self.judge.is_in_peril(position)).then(|| self.estimate_by_key(position, keys.state));
        if let Some(estimate) = estimate
            && let Some(score) = self.too_good_to_search(position, ply, depth, window, estimate)?
        {
            return Ok(score);
        }
        let remembered = entry.and_then(|entry| entry.best);
        // With no move to try first, a deep search is dear; a shallower one will supply it.
        let depth = depth - i32::from(remembered.is_none() && depth >= 4);
        let failures = ArrayVec::new();
        let mut node =
            SearchNode { position, ply, depth, window, estimate, score: -INFINITE, best: None, tried: 0, failures };
        self.try_moves(&mut node, remembered)?;
        if node.score == -INFINITE {
            // Every move was overlooked.
            return Ok(self.estimate(position));
        }
        let bound = match node.best {
            None => Bound::AtMost,
            Some(_) if node.score >= window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let score = score::delayed(node.score, -(ply as i32));
        self.table.put(keys.state, TableEntry { best: node.best.or(remembered), score, depth: depth as u8, bound });
        Ok(node.score)
    }

    /// A score to return at once, if the side to move is so far ahead that the opponent would not
    /// have let it come to this.
    #[inline]
    fn too_good_to_search(
        &mut self,
        position: &J::Game,
        ply: u32,
        depth: i32,
        window: Window,
        estimate: Score,
    ) -> Result<Option<Score>, OutOfBudget> {
        if window.is_open() || estimate < window.beta || is_decisive(window.beta) {
            return Ok(None);
        } else if depth <= PRUNING_DEPTH && J::MARGIN.is_some_and(|margin| estimate - margin * depth >= window.beta) {
            return Ok(Some(estimate));
        }
        let Some(skipped) = self.judge.skipped(position).filter(|_| depth >= 2) else { return Ok(None) };
        let score = -self.search(&skipped, ply + 1, depth - 3 - depth / 4, window.for_opponent())?;
        Ok((score >= window.beta).then_some(if is_decisive(score) { window.beta } else { score }))
    }

    /// Tries the moves in stages, so that an early refutation saves generating the rest.
    fn try_moves(&mut self, node: &mut SearchNode<J::Game>, remembered: Option<MoveCode>) -> Result<(), OutOfBudget> {
        // The moves that were tried ahead of their own stage.
        let mut early = ArrayVec::<MoveCode, 3>::from_iter(remembered);
        if let Some(code) = remembered {
            self.try_move(node, code, MoveStage::Remembered)?;
        }
        // The other moves seldom gain more than the best forcing one, which often spares generating them.
        let mut largest_gain = 0;
        for stage in [MoveStage::Forcing, MoveStage::Killers, MoveStage::Others] {
            if node.score >= node.window.beta || (stage != MoveStage::Forcing && Self::is_hopeless(node, largest_gain))
            {
                break;
            }
            self.fill_queue(node.position, node.ply, stage);
            while node.score < node.window.beta
                && let Some(RankedMove { code, gain, .. }) = self.queues[node.ply as usize].take_best()
            {
                largest_gain = largest_gain.max(gain);
                if stage != MoveStage::Forcing && Self::is_hopeless(node, gain) {
                    break;
                } else if !early.contains(&code) && !self.overlooks(node.ply, code) {
                    early.extend((stage == MoveStage::Killers).then_some(code));
                    self.try_move(node, code, stage)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn fill_queue(&mut self, position: &J::Game, ply: u32, stage: MoveStage) {
        let (judge, learnt, queue) = (self.judge, self.history.ranks(ply), &mut self.queues[ply as usize]);
        queue.clear();
        match stage {
            MoveStage::Remembered => {}
            MoveStage::Forcing => judge.forcing_moves(position, |next| queue.push(next, 0)),
            MoveStage::Killers => {
                for (slot, age) in self.history.killers(ply).zip(0..) {
                    judge.move_in_slot(position, slot).into_iter().for_each(|next| queue.push(next, -age));
                }
            }
            MoveStage::Others => {
                judge.other_moves(position, &mut self.memory, |next| queue.push(next, learnt(judge.slot(next.code))))
            }
        }
    }

    /// Whether to give up on the moves that gain no more than this.
    #[inline]
    fn is_hopeless(node: &mut SearchNode<J::Game>, gain: Score) -> bool {
        let Some(estimate) = node.estimate else { return false };
        // The first move is tried only if it might matter, but a loss is never accepted unexamined.
        if node.depth > PRUNING_DEPTH || (node.tried > 0 && node.score < -LARGEST_ESTIMATE) {
            return false;
        }
        let hope = J::MARGIN.map(|margin| estimate + gain + margin * node.depth);
        if let Some(hope) = hope.filter(|&hope| hope <= node.window.alpha && !is_decisive(node.window.alpha)) {
            node.score = node.score.max(hope);
            return true;
        }
        let widening = (node.depth * (node.depth + 1) / 2) as usize * if node.window.is_open() { 2 } else { 1 };
        J::BREADTH.is_some_and(|breadth| node.tried >= breadth * widening)
    }

    #[inline]
    fn try_move(
        &mut self,
        node: &mut SearchNode<J::Game>,
        code: MoveCode,
        stage: MoveStage,
    ) -> Result<(), OutOfBudget> {
        let child = node.position.play(self.judge.decode(node.position, code));
        let (ply, window) = (node.ply + 1, node.window);
        // Parrying takes no depth, unless the line is long already.
        let depth = node.depth - i32::from(node.estimate.is_some() || node.ply as i32 > 4 * node.depth + 8);
        let mut score = window.alpha + 1;
        if node.tried > 0 {
            let scout = Window::above(window.alpha).for_opponent();
            let is_late = stage == MoveStage::Others && node.estimate.is_some() && !self.judge.is_in_peril(&child);
            let reduction = if is_late { reduction(node.depth, node.tried) - i32::from(window.is_open()) } else { 0 };
            if reduction > 0 && depth > 1 {
                score = -self.search(&child, ply, (depth - reduction).max(1), scout)?;
            }
            if score > window.alpha {
                score = -self.search(&child, ply, depth, scout)?;
            }
        }
        if node.tried == 0 || (window.alpha < score && score < window.beta) {
            score = -self.search(&child, ply, depth, window.for_opponent())?;
        }
        node.tried += 1;
        node.score = node.score.max(score);
        if score > window.alpha {
            (node.window.alpha, node.best) = (score, Some(code));
        }
        if stage != MoveStage::Forcing {
            let slot = self.judge.slot(code);
            if score >= window.beta {
                self.history.learn(node.ply, node.depth, slot, &node.failures);
            } else {
                // The first few failures are all that is worth learning from.
                let _ = node.failures.try_push(slot);
            }
        }
        Ok(())
    }
}

/// The entry's score, if it makes searching needless.
#[inline]
fn settled_by(entry: TableEntry, ply: u32, depth: i32, window: Window) -> Option<Score> {
    let score = score::delayed(entry.score, ply as i32);
    let suffices = match entry.bound {
        Bound::AtLeast => score >= window.beta,
        Bound::AtMost => score <= window.alpha,
        Bound::Exact => true,
    };
    (suffices && i32::from(entry.depth) >= depth && !window.is_open()).then_some(score)
}

/// How much less deeply a move is searched at first, when `tried` others ranked above it.
/// In whole numbers, since floating-point logarithms differ between machines.
#[inline]
pub(super) fn reduction(depth: i32, tried: usize) -> i32 {
    let log = |number: u32| (number * number).max(1).ilog2() as i32;
    (log(depth as u32) * log(tried.min(255) as u32) + 8) / 16
}
