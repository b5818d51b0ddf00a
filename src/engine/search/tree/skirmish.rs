//! The search past the horizon.

use super::{MoveStage, SearchThread, Window};
use crate::engine::search::counter::OutOfBudget;
use crate::engine::search::score::{INFINITE, is_decisive};
use crate::engine::search::{Judge, Score};
use crate::rules::Game;

/// How many forcing turns are followed past the horizon.
pub const LONGEST_SKIRMISH: u32 = 8;

impl<J: Judge> SearchThread<'_, J> {
    /// Follows forcing moves until the position is calm enough to estimate. `key` is its state's.
    pub(super) fn skirmish(
        &mut self,
        position: &J::Game,
        key: u64,
        ply: u32,
        turns_left: u32,
        mut window: Window,
    ) -> Result<Score, OutOfBudget> {
        let must_parry = turns_left > 0 && self.judge.is_in_peril(position);
        let estimate = if must_parry { -INFINITE } else { self.estimate_by_key(position, key) };
        let mut best = estimate;
        let stages: &[MoveStage] =
            if must_parry { &[MoveStage::Forcing, MoveStage::Others] } else { &[MoveStage::Forcing] };
        for &stage in stages {
            if best >= window.beta || turns_left == 0 {
                break;
            }
            self.fill_queue(position, ply, stage);
            let mut tries =
                0..if must_parry || J::BREADTH.is_none() { usize::MAX } else { skirmish_breadth(turns_left) };
            while best < window.beta
                && tries.next().is_some()
                && let Some(next) = self.queues[ply as usize].take_best()
            {
                window.alpha = window.alpha.max(best);
                let hope = J::MARGIN.filter(|_| !must_parry).map(|margin| estimate + next.gain + margin);
                if let Some(hope) = hope.filter(|&hope| hope <= window.alpha && !is_decisive(window.alpha)) {
                    return Ok(best.max(hope));
                } else if self.overlooks(ply, next.code) {
                    continue;
                }
                self.counter.tick()?;
                let child = position.play(self.judge.decode(position, next.code));
                best = best.max(-match self.foregone(&child, ply + 1) {
                    Some(score) => score,
                    None => self.skirmish(
                        &child,
                        self.judge.keys(&child).state,
                        ply + 1,
                        turns_left - 1,
                        window.for_opponent(),
                    )?,
                });
            }
        }
        Ok(if best == -INFINITE { self.estimate(position) } else { best })
    }
}

/// How many forcing moves are tried past the horizon. In a crowd each side may have dozens, in every order.
#[inline]
fn skirmish_breadth(turns_left: u32) -> usize {
    if turns_left == LONGEST_SKIRMISH { 2 } else { 1 }
}
