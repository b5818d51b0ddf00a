//! Seeded attempts by the computer at a King's Cross challenge.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use crate::engine::kings_cross::challenge::{ChallengeStanding, best_turn, standing};
use crate::engine::kings_cross::deadline::RoundLimit;
use crate::engine::search::mix;
use crate::engine::{Dice, Engine, Level, Situation, Stop};
use crate::record::{NodeId, Record};
use crate::rules::{Game, Mover, Position, Turn};
use crate::tools::baselines::{Bot, Contestant, UnknownBot};

/// The computer player who makes both players' turns in an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenger {
    /// The player of [`best_turn`], which is the only one that knows the limit on rounds.
    Best,
    Other(Bot),
}

impl Challenger {
    /// Whether it plans in full. Such a player always answers alike, and plays as the estimates of luck suppose.
    pub fn plans_in_full(self) -> bool {
        matches!(self, Challenger::Best | Challenger::Other(Bot::Level(Level::TOP)))
    }
}

impl FromStr for Challenger {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Challenger, UnknownBot> {
        if text == "best" { Ok(Challenger::Best) } else { text.parse().map(Challenger::Other) }
    }
}

impl fmt::Display for Challenger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Challenger::Best => f.write_str("best"),
            Challenger::Other(bot) => bot.fmt(f),
        }
    }
}

/// One challenger at one challenge, ready to make any number of attempts.
pub struct ChallengeRunner {
    start: Position,
    rounds: u32,
    challenger: Challenger,
    engine: Engine,
    /// The turns of a challenger that always answers alike, by position and rounds left. Attempts share
    /// their first rounds, so this saves much work.
    known_turns: HashMap<(Position, u32), Turn>,
}

impl ChallengeRunner {
    pub fn new(start: Position, rounds: u32, challenger: Challenger) -> ChallengeRunner {
        ChallengeRunner { start, rounds, challenger, engine: Engine::default(), known_turns: HashMap::new() }
    }

    /// Makes the attempt with this seed, whose dice are the same for every challenger.
    /// `None` if this challenger cannot play King's Cross.
    pub fn attempt(&mut self, seed: u64) -> Option<Record> {
        let mut record = Record::new(self.start);
        let mut node = NodeId::ROOT;
        let mut roll_numbers = 0..;
        loop {
            let rounds_left = self.rounds_left(&record, node);
            if rounds_left == 0 {
                return Some(record);
            }
            let position = *record.position(node);
            let turn = match position.mover() {
                Mover::Dice => Turn::Roll(Dice { seed }.roll(roll_numbers.next()?)),
                Mover::Player(_) => self.choose(position, rounds_left, mix(seed, record.ply(node) as u64))?,
            };
            node = record.play(node, &turn).ok()?;
        }
    }

    pub fn is_passed(&self, attempt: &Record) -> bool {
        standing(attempt, attempt.end(), self.rounds) == ChallengeStanding::Passed
    }

    /// An attempt's result, which is 1 for a pass and otherwise 0, less the luck of each of the King's turns.
    ///
    /// Luck averages zero, so the mean of this is the chance of passing. Under good play it varies far less
    /// than the result does.
    pub fn without_luck(&self, attempt: &Record) -> f32 {
        let mut luck = 0.0;
        let mut before_the_rolls = None;
        for node in attempt.main_line() {
            let Some(position) = attempt.position(node).as_kings_cross() else { continue };
            let rounds_left = self.rounds_left(attempt, node);
            if rounds_left > 0 && position.mover() == Mover::Dice {
                before_the_rolls.get_or_insert((position, rounds_left));
            } else if let Some((before, rounds_left)) = before_the_rolls.take() {
                luck += RoundLimit::after(rounds_left).luck(before, position);
            }
        }
        f32::from(self.is_passed(attempt)) - luck
    }

    fn rounds_left(&self, attempt: &Record, node: NodeId) -> u32 {
        standing(attempt, node, self.rounds).rounds_left(self.rounds)
    }

    fn choose(&mut self, position: Position, rounds_left: u32, seed: u64) -> Option<Turn> {
        if let Some(&turn) = self.known_turns.get(&(position, rounds_left)) {
            return Some(turn);
        }
        let stop = &Stop::default();
        let turn = match self.challenger {
            Challenger::Best => best_turn(&position, rounds_left, stop)?,
            Challenger::Other(bot) => {
                let (turn, _) =
                    Contestant::from(bot).choose(&mut self.engine, &Situation::from(position), seed, stop)?;
                turn
            }
        };
        if self.challenger.plans_in_full() {
            self.known_turns.insert((position, rounds_left), turn);
        }
        Some(turn)
    }
}
