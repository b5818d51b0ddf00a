//! Corrects a review's estimates in a battle against a deadline.
//!
//! A search counts the attacker's extra pieces, and cannot see whether the time will be enough to use them.
//! Quick games from the start measure how far out it is. That error is taken off every estimate, less and less as the
//! deadline comes within the search's sight.

use std::num::NonZeroUsize;

use super::budget::ReviewBudget;
use super::judgement::{ReviewedTurn, hundredths};
use super::turn::judge;
use crate::engine::chance::{Chance, ChanceBudget};
use crate::engine::{Engine, Situation, Stop, Value};
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Position, Side};

/// The quick games may take as much work as the first look at so many turns, and no more than they take in analysis.
const TURNS_OF_WORK: u64 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct DeadlineAnchor {
    /// What is added to White's lead for each turn that is left, in pieces.
    shift_a_turn: f32,
}

impl DeadlineAnchor {
    /// The anchor for a game. It changes nothing unless the game has a deadline.
    pub fn of(
        engine: &Engine,
        record: &Record,
        budget: ReviewBudget,
        threads: NonZeroUsize,
        stop: &Stop,
    ) -> DeadlineAnchor {
        let shift_a_turn = measure(&mut engine.twin(), record, budget, threads, stop).unwrap_or(0.0);
        DeadlineAnchor { shift_a_turn }
    }

    /// Corrects the two values of a turn that was played in `position`, and judges it by them.
    pub fn correct(self, turn: &mut ReviewedTurn, position: &Position) {
        let Some(turns_left) = turns_left(position) else { return };
        let for_white = self.shift_a_turn * turns_left;
        let shift = if turn.side() == Side::White { for_white } else { -for_white };
        for line in [&mut turn.best, &mut turn.played] {
            if let Some(pieces) = line.value.pieces() {
                line.value = Value::About(hundredths(pieces + shift));
            }
        }
        turn.grade(GameId::Valleys);
    }
}

fn measure(
    engine: &mut Engine,
    record: &Record,
    budget: ReviewBudget,
    threads: NonZeroUsize,
    stop: &Stop,
) -> Option<f32> {
    let turns_left = turns_left(record.start())?;
    let start = Situation::from(*record.start());
    let first = judge(engine, &start, &record.turn(*record.children(NodeId::ROOT).first()?)?, budget, stop)?;
    let searched = first.best.value.for_white(first.side()).pieces()?;
    let work = (TURNS_OF_WORK * budget.first_look).min(ChanceBudget::USUAL.work);
    let chance @ Chance::Played(_) = engine.chance(&start, ChanceBudget::new(work), threads, stop, &mut |_| {})? else {
        return None;
    };
    Some((Value::lead_for(chance.score()) - searched) / turns_left)
}

fn turns_left(position: &Position) -> Option<f32> {
    position.as_valleys()?.turns_left().filter(|&turns| turns > 0).map(|turns| turns as f32)
}
