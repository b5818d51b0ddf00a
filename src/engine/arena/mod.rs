//! Games that the computer plays against itself, and estimates from their results.

mod interval;
mod series;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub use interval::Estimate;
pub(in crate::engine) use series::GameSeries;

use super::{Dice, Rng, Situation, Stop, Value};
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Mover, Position, Side, Turn, Verdict};

/// A game of King's Valley is broken off after so many turns. Careful players can wander almost for ever
/// without repeating a position three times. The other games end by themselves.
const LONGEST_KINGS_VALLEY: usize = 300;

/// A game that is to be played with no person in it.
#[derive(Clone, Copy, Debug)]
pub struct AutoGame {
    pub start: Position,
    /// How many turns are made at random first. They depend only on the seed, as do the dice.
    pub opening: u32,
    pub seed: u64,
}

/// An [`AutoGame`] after it was played.
pub struct GameLog {
    pub record: Record,
    /// For each turn, the value that its player gave it, if it gave one.
    pub values: Vec<Option<Value>>,
    /// The result. A game of King's Valley that was broken off for its length is a draw.
    pub verdict: Verdict,
}

/// What a player is told when it has to choose a turn.
pub struct TurnRequest<'a> {
    pub side: Side,
    /// The game so far.
    pub record: &'a Record,
    pub situation: &'a Situation,
    pub seed: u64,
}

impl AutoGame {
    /// Plays the game, with `choose` making both players' turns, which must be legal.
    /// `None` if it was stopped, or if `choose` gave no turn.
    pub fn play(
        &self,
        stop: &Stop,
        mut choose: impl FnMut(TurnRequest) -> Option<(Turn, Option<Value>)>,
    ) -> Option<GameLog> {
        let mut record = Record::new(self.start);
        let mut node = NodeId::ROOT;
        let mut values = Vec::new();
        let mut situation = Situation::from(self.start);
        let mut rng = Rng::seed_from_u64(self.seed);
        let dice = Dice { seed: self.seed };
        let mut roll_numbers = 0..;
        let longest = match self.start.game() {
            GameId::KingsValley => LONGEST_KINGS_VALLEY,
            GameId::KingsCross | GameId::Valleys => usize::MAX,
        };
        while record.outcome(node).is_none() && values.len() < longest {
            let (turn, value) = match situation.position.mover() {
                Mover::Dice => (Turn::Roll(dice.roll(roll_numbers.next()?)), None),
                Mover::Player(_) if values.len() < self.opening as usize => {
                    (opening_turn(&situation.position, &mut rng)?, None)
                }
                Mover::Player(side) => {
                    choose(TurnRequest { side, record: &record, situation: &situation, seed: rng.random() })?
                }
            };
            if stop.is_raised() {
                return None;
            }
            node = record.play(node, &turn).expect("every player picks among the legal turns");
            values.push(value);
            situation.advance(*record.position(node));
        }
        let verdict = record.outcome(node).map_or(Verdict::Draw, |outcome| outcome.verdict());
        Some(GameLog { record, values, verdict })
    }
}

/// A random turn. If possible, it is one that neither ends the game nor lets the opponent end it.
fn opening_turn(position: &Position, rng: &mut Rng) -> Option<Turn> {
    let turns = position.turns();
    let calm = turns.sample(rng, turns.len()).find(|turn| is_calm(position, turn));
    calm.or(turns.first()).copied()
}

fn is_calm(position: &Position, turn: &Turn) -> bool {
    let Ok(next) = position.play(turn) else { return false };
    let ends_the_game = |reply: &Turn| next.play(reply).is_ok_and(|last| last.outcome().is_some());
    next.outcome().is_none() && !next.turns().iter().any(ends_the_game)
}
