//! Seeded attempts at a challenge by the computer, to measure it.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use super::{Standing, best_turn, standing};
use crate::engine::arena::{Contestant, Player};
use crate::engine::kings_cross::deadline::Deadline;
use crate::engine::search::mix;
use crate::engine::{Dice, Engine, Level, Situation, Stop};
use crate::record::{NodeId, Record};
use crate::rules::{Game, Mover, Position, Turn};

/// Who makes both players' turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// [`best_turn`], which alone knows the limit on rounds.
    Best,
    Other(Player),
}

impl Entrant {
    /// Such a one always answers alike, and plays as the estimates of luck suppose.
    pub fn plans_in_full(self) -> bool {
        matches!(self, Entrant::Best | Entrant::Other(Player::Level(Level::TOP)))
    }
}

impl FromStr for Entrant {
    type Err = <Player as FromStr>::Err;

    fn from_str(text: &str) -> Result<Entrant, Self::Err> {
        if text == "best" { Ok(Entrant::Best) } else { text.parse().map(Entrant::Other) }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Best => f.write_str("best"),
            Entrant::Other(player) => player.fmt(f),
        }
    }
}

/// One entrant at one challenge.
pub struct Trial {
    start: Position,
    rounds: u32,
    entrant: Entrant,
    engine: Engine,
    /// The turns of an entrant that always answers alike, since attempts share their first rounds.
    known: HashMap<(Position, u32), Turn>,
}

impl Trial {
    pub fn new(start: Position, rounds: u32, entrant: Entrant) -> Trial {
        Trial { start, rounds, entrant, engine: Engine::default(), known: HashMap::new() }
    }

    /// The attempt with this seed, whose dice are the same for every entrant. `None` if this one
    /// cannot play the game.
    pub fn attempt(&mut self, seed: u64) -> Option<Record> {
        let (mut record, mut node, mut rolls) = (Record::new(self.start), NodeId::ROOT, 0..);
        while let rounds_left @ 1.. = standing(&record, node, self.rounds).rounds_left(self.rounds) {
            let position = *record.position(node);
            let turn = match position.mover() {
                Mover::Dice => Turn::Roll(Dice { seed }.roll(rolls.next()?)),
                Mover::Player(_) => self.choose(position, rounds_left, mix(seed, record.ply(node) as u64))?,
            };
            node = record.play(node, &turn).ok()?;
        }
        Some(record)
    }

    pub fn is_passed(&self, attempt: &Record) -> bool {
        standing(attempt, attempt.end(), self.rounds) == Standing::Passed
    }

    /// 1 for a pass or 0, less the luck of each of the King's turns. Luck averages nothing, so the
    /// mean of this is the chance of passing; and under good play it varies far less than the result.
    pub fn without_luck(&self, attempt: &Record) -> f32 {
        let (mut luck, mut before_the_rolls) = (0.0, None);
        for node in attempt.main_line() {
            let Some(position) = attempt.position(node).as_kings_cross() else { continue };
            let rounds_left = standing(attempt, node, self.rounds).rounds_left(self.rounds);
            if rounds_left > 0 && position.mover() == Mover::Dice {
                before_the_rolls.get_or_insert((position, rounds_left));
            } else if let Some((before, rounds_left)) = before_the_rolls.take() {
                luck += Deadline::after(rounds_left).luck(before, position);
            }
        }
        f32::from(self.is_passed(attempt)) - luck
    }

    fn choose(&mut self, position: Position, rounds_left: u32, seed: u64) -> Option<Turn> {
        if let Some(&turn) = self.known.get(&(position, rounds_left)) {
            return Some(turn);
        }
        let stop = &Stop::default();
        let turn = match self.entrant {
            Entrant::Best => best_turn(&position, rounds_left, stop)?,
            Entrant::Other(player) => {
                Contestant::from(player).choose(&mut self.engine, &Situation::from(position), seed, stop)?.0
            }
        };
        if self.entrant.plans_in_full() {
            self.known.insert((position, rounds_left), turn);
        }
        Some(turn)
    }
}
