//! Reviews the games that two sides play against each other.

use std::collections::HashMap;

use super::{Judgement, ReviewedTurn};
use crate::engine::endings::Ending;
use crate::engine::{Engine, Level, Limits, Line, Situation, Stop, Value};
use crate::record::{NodeId, Record};
use crate::rules::{Side, Verdict};

/// The nodes for each position.
const FIRST_LOOK: u64 = 30_000;
/// The nodes for each of the two turns before a fault is called, since a shallow search often
/// dislikes a good turn.
const SECOND_LOOK: u64 = 90_000;
/// In expected result. Giving a piece away from a level position costs about 0.22.
const LEAST_FAULTS: [f32; 3] = [0.06, 0.12, 0.2];

pub(super) struct Reviewer<'a> {
    engine: &'a mut Engine,
    /// A copy that also holds the rival turns, so that repetition counts for them too.
    record: Record,
    stop: &'a Stop,
    /// The search that values one turn also finds the rival of the next.
    searched: HashMap<(NodeId, u64), Option<Line>>,
}

impl<'a> Reviewer<'a> {
    pub fn new(engine: &'a mut Engine, record: &Record, stop: &'a Stop) -> Reviewer<'a> {
        Reviewer { engine, record: record.clone(), stop, searched: HashMap::new() }
    }

    pub fn judge(&mut self, before: NodeId, node: NodeId) -> Option<ReviewedTurn> {
        let mover = self.record.position(before).mover();
        let side = mover.side()?;
        // A surrender says nothing about the turn before it.
        self.record.set_surrendered(node, None);
        let advice = self.search(before, FIRST_LOOK)?.turn;
        let rival = self.record.play(before, &advice).ok()?;
        self.record.set_surrendered(rival, None);
        let (mut played, mut best) = (self.line(node, side, FIRST_LOOK)?, self.line(rival, side, FIRST_LOOK)?);
        if judgement(played.value, best.value).is_fault() {
            (played, best) = (self.line(node, side, SECOND_LOOK)?, self.line(rival, side, SECOND_LOOK)?);
        }
        if played.value.merit() >= best.value.merit() {
            best = played.clone();
        }
        let expectation = played.value.expectation();
        Some(ReviewedTurn {
            node,
            mover,
            height: if side == Side::White { expectation } else { 1.0 - expectation },
            judgement: judgement(played.value, best.value),
            cost: best.value.expectation() - expectation,
            played,
            best,
        })
    }

    /// What the turn that led to `node` is worth to the side that made it.
    fn line(&mut self, node: NodeId, side: Side, nodes: u64) -> Option<Line> {
        let turn = self.record.turn(node)?;
        if let Some(outcome) = self.record.outcome(node) {
            let value = match outcome.verdict() {
                Verdict::Win(winner) if winner == side => Value::Win(1),
                Verdict::Win(_) => Value::Loss(1),
                Verdict::Draw | Verdict::BothWin | Verdict::BothLose => Value::Draw,
            };
            return Some(Line { turn, value, continuation: Vec::new() });
        }
        let answer = self.search(node, nodes)?;
        let value = answer.value.a_turn_earlier();
        Some(Line { turn, value, continuation: [answer.turn].into_iter().chain(answer.continuation).collect() })
    }

    fn search(&mut self, node: NodeId, nodes: u64) -> Option<Line> {
        let search = || {
            let situation = Situation::at(&self.record, node);
            exact(&situation, self.stop)
                .or_else(|| self.engine.choose(&situation, Level::TOP, &Limits::nodes(nodes), 0, self.stop))
        };
        self.searched.entry((node, nodes)).or_insert_with(search).clone()
    }
}

fn exact(situation: &Situation, stop: &Stop) -> Option<Line> {
    let position = situation.position.as_valleys()?;
    Ending::of(position, &|| stop.is_raised())?.best(position, &situation.earlier)
}

fn judgement(played: Value, best: Value) -> Judgement {
    match (best, played) {
        (Value::Win(_), Value::Draw | Value::Loss(_)) => Judgement::ThrewWinAway,
        (Value::Draw, Value::Loss(_)) => Judgement::ThrewDrawAway,
        _ => Judgement::of_loss(best.expectation() - played.expectation(), LEAST_FAULTS),
    }
}
