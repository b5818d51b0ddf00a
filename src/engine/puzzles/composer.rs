//! Helps the maker of a puzzle: it proposes an answer, and finds what is wrong with one.
//!
//! Both rest on a search, and not on a proof, since a puzzle may be made from any position.

use crate::engine::{Engine, Limits, Line, Situation, Stop, Value};
use crate::record::{NodeId, Record};
use crate::rules::{Position, Turn};

/// The most turns that a proposal asks of the solver.
const MOST_MOVES: usize = 7;
/// A turn is as good as a better one if it is behind by less than this many pieces, or their like.
const PIECES_APART: f32 = 0.6;
/// In King's Cross it must be this close in its chance, and in the rounds that it takes.
const CHANCE_APART: f32 = 0.01;
const ROUNDS_APART: f32 = 0.3;

/// Something that is wrong with a puzzle's answer. Each `place` is one of the answer's, where the solver is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerFault {
    /// The solver loses whatever they play.
    Hopeless,
    /// The answer's turn is clearly worse than this one.
    Fails { place: NodeId, better: Turn },
    /// These turns are as good as the answer's, and would be called wrong.
    Others { place: NodeId, turns: Vec<Turn> },
}

/// An engine, with what it may spend on each position.
pub struct Composer<'a> {
    pub engine: Engine,
    pub limits: Limits,
    pub stop: &'a Stop,
}

impl Composer<'_> {
    /// The best turn, with the play after it for as long as that leads to a win, or slays by the only way.
    ///
    /// `None` if no player is to move, or if it was stopped.
    pub fn propose(&mut self, start: Position) -> Option<Record> {
        start.mover().side()?;
        let best = self.lines(&Record::new(start), NodeId::ROOT).first()?.turn;
        self.play_on(start, best)
    }

    /// Adds to an answer the other good turns that `faults` name. Each is played on as far as the answer's own turn.
    ///
    /// `None` if it was stopped.
    pub fn accept_others(&mut self, mut answer: Record, faults: &[AnswerFault]) -> Option<Record> {
        for fault in faults {
            let AnswerFault::Others { place, turns } = fault else { continue };
            let length = answer.ply(answer.end()) - answer.ply(*place);
            for &turn in turns {
                let start = *answer.position(*place);
                let line = if length > 1 { self.play_on(start, turn)? } else { Record::of_line(start, [turn]) };
                let mut turns = line.main_line().filter_map(|node| line.turn(node)).take(length);
                turns.try_fold(*place, |node, turn| answer.play(node, &turn)).ok()?;
            }
        }
        Some(answer)
    }

    fn play_on(&mut self, start: Position, first: Turn) -> Option<Record> {
        let mut answer = Record::new(start);
        let mut next = first;
        for moves in 1..=MOST_MOVES {
            answer.play(answer.end(), &next).ok()?;
            let Some(replied) = self.with_reply(&answer) else { break };
            let end = replied.end();
            if replied.outcome(end).is_some() {
                answer = replied;
                break;
            }
            let lines = self.lines(&replied, end);
            let Some(best) = lines.first().filter(|_| moves < MOST_MOVES) else { break };
            let wins_in_time =
                matches!(best.value, Value::Win(turns) if usize::from(turns) <= 2 * (MOST_MOVES - moves));
            let is_only_way = lines.get(1).is_none_or(|second| !is_as_good(second.value, best.value));
            let must_slay = is_only_way && replied.position(end).has_slaying_in(&best.turn);
            if !wins_in_time && !must_slay {
                break;
            }
            next = best.turn;
            answer = replied;
        }
        (!self.stop.is_raised()).then_some(answer)
    }

    /// The line with the opponent's best reply, if one is due. `None` if the game is over or the dice are to roll.
    fn with_reply(&mut self, answer: &Record) -> Option<Record> {
        let end = answer.end();
        let position = answer.position(end);
        position.mover().side().filter(|_| answer.outcome(end).is_none())?;
        let mut replied = answer.clone();
        if !position.game().is_cooperative() {
            replied.play(end, &self.lines(answer, end).first()?.turn).ok()?;
        }
        Some(replied)
    }

    /// What is wrong with each of the solver's turns on the answer's main line.
    pub fn check(&mut self, answer: &Record) -> Vec<AnswerFault> {
        let solver = answer.start().mover().side();
        let is_cooperative = answer.start().game().is_cooperative();
        let mut faults = Vec::new();
        for place in answer.main_line() {
            let mover = answer.position(place).mover().side();
            let accepted: Vec<Turn> = answer.children(place).iter().filter_map(|&child| answer.turn(child)).collect();
            if mover.is_none() || (mover != solver && !is_cooperative) || accepted.is_empty() {
                continue;
            }
            let lines = self.lines(answer, place);
            let Some(best) = lines.first() else { continue };
            if place == NodeId::ROOT && matches!(best.value, Value::Loss(_)) {
                return vec![AnswerFault::Hopeless];
            }
            let good: Vec<Turn> =
                lines.iter().filter(|it| is_as_good(it.value, best.value)).map(|it| it.turn).collect();
            if !good.contains(&accepted[0]) {
                faults.push(AnswerFault::Fails { place, better: best.turn });
                break;
            }
            // A turn that wins at once is always accepted.
            let is_refused = |turn: &Turn| !accepted.contains(turn) && !answer.position(place).is_won_by(turn);
            let turns: Vec<Turn> = good.into_iter().filter(is_refused).collect();
            if !turns.is_empty() {
                faults.push(AnswerFault::Others { place, turns });
            }
        }
        faults
    }

    fn lines(&mut self, record: &Record, place: NodeId) -> Vec<Line> {
        self.engine.analyse(&Situation::at(record, place), &self.limits, self.stop, &mut |_| {}).lines
    }
}

fn is_as_good(value: Value, best: Value) -> bool {
    match (value, best) {
        (Value::Win(turns), Value::Win(fewest)) => turns <= fewest,
        (_, Value::Win(_)) => false,
        (Value::Chance { win, rounds }, Value::Chance { win: most, rounds: fewest }) => {
            most - win < CHANCE_APART && rounds - fewest < ROUNDS_APART
        }
        _ => value == best || best.lead() - value.lead() < PIECES_APART,
    }
}
