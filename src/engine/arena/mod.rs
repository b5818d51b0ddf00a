//! Games between computers, and what their results prove.

mod evidence;
mod interval;
mod player;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub use evidence::{Forecast, is_settled};
pub use interval::Estimate;
pub use player::{Contestant, Player};

use super::search::mix;
use super::{Dice, Engine, Rng, Situation, Stop, Value};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, GameId, Mover, Position, Side, Turn, Verdict};

/// Careful players of King's Valley can wander almost for ever without repeating a position three
/// times. The other games end by themselves.
const LONGEST_KINGS_VALLEY: usize = 300;

/// One game, waiting to be played. On node limits, the same bout always goes the same way.
#[derive(Clone, Copy, Debug)]
pub struct Bout {
    pub start: Position,
    /// So many turns are made at random first. They depend only on the seed, as do the dice.
    pub opening: u32,
    pub seed: u64,
    pub seats: BySide<Contestant>,
}

pub struct Played {
    pub record: Record,
    /// For each turn, what its player thought it worth, if it thought at all.
    pub values: Vec<Option<Value>>,
    /// A game of King's Valley that was broken off for its length is a draw.
    pub verdict: Verdict,
}

impl Played {
    /// 1, ½ or 0.
    pub fn points(&self, seat: Side) -> f64 {
        match self.verdict {
            Verdict::Win(winner) => f64::from(u8::from(winner == seat)),
            Verdict::Draw => 0.5,
            Verdict::BothWin => 1.0,
            Verdict::BothLose => 0.0,
        }
    }

    pub fn score(&self, seat: Side) -> Score {
        let record = &self.record;
        let quiet_turns =
            || record.main_line().skip(1).filter_map(|node| Some(record.position(node).as_valleys()?.quiet_turns()));
        Score {
            points: self.points(seat),
            seat,
            turns: self.values.len() as u32,
            rounds: super::review::rounds_played(record, record.end()),
            first_death: quiet_turns().take_while(|&turns| turns > 0).count() as u32 + 1,
            longest_lull: quiet_turns().max().unwrap_or(0).into(),
        }
    }
}

/// What a player is given to choose a turn by.
pub struct Ask<'a> {
    pub side: Side,
    /// The game so far.
    pub record: &'a Record,
    pub situation: &'a Situation,
    pub seed: u64,
}

impl Bout {
    /// `None` if it was stopped.
    pub fn play(&self, engine: &mut Engine, stop: &Stop) -> Option<Played> {
        self.play_by(stop, |Ask { side, situation, seed, .. }| self.seats[side].choose(engine, situation, seed, stop))
    }

    /// The same, with `choose` making the players' turns, which must be legal. `None` also if it gives none.
    pub fn play_by(&self, stop: &Stop, mut choose: impl FnMut(Ask) -> Option<(Turn, Option<Value>)>) -> Option<Played> {
        let (mut record, mut node, mut values) = (Record::new(self.start), NodeId::ROOT, Vec::new());
        let mut situation = Situation::from(self.start);
        let (mut rng, dice, mut rolls) = (Rng::seed_from_u64(self.seed), Dice { seed: self.seed }, 0..);
        let longest = match self.start.game() {
            GameId::KingsValley => LONGEST_KINGS_VALLEY,
            GameId::KingsCross | GameId::Valleys => usize::MAX,
        };
        while record.outcome(node).is_none() && values.len() < longest {
            let (turn, value) = match situation.position.mover() {
                Mover::Dice => (Turn::Roll(dice.roll(rolls.next()?)), None),
                Mover::Player(_) if values.len() < self.opening as usize => {
                    (opening_turn(&situation.position, &mut rng)?, None)
                }
                Mover::Player(side) => {
                    choose(Ask { side, record: &record, situation: &situation, seed: rng.random() })?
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
        Some(Played { record, values, verdict })
    }
}

/// A random turn; if it can be helped, one that neither ends the game nor lets the opponent end it.
fn opening_turn(position: &Position, rng: &mut Rng) -> Option<Turn> {
    let ends = |position: &Position, turn: &Turn| position.play(turn).is_ok_and(|next| next.outcome().is_some());
    let is_calm = |turn: &&Turn| {
        !ends(position, turn) && position.play(turn).is_ok_and(|next| !next.turns().iter().any(|t| ends(&next, t)))
    };
    let turns = position.turns();
    turns.sample(rng, turns.len()).find(is_calm).or(turns.first()).copied()
}

/// A seeded series of games. In a two-sided game each opening is played twice, with the seats
/// swapped; in King's Cross `first` is always player one.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub start: Position,
    pub opening: u32,
    pub seed: u64,
    pub first: Contestant,
    pub second: Contestant,
}

/// How one game of a match went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// For the first contestant: 1, ½ or 0.
    pub points: f64,
    pub seat: Side,
    pub turns: u32,
    /// King's Cross only.
    pub rounds: u32,
    /// Valleys only: the number of the first turn in which a piece died; one more than the game had if none did.
    pub first_death: u32,
    /// Valleys only: the most turns in a row with no death.
    pub longest_lull: u32,
}

impl Match {
    /// The game with this number, and the first contestant's seat in it.
    pub fn bout(&self, number: u32) -> (Bout, Side) {
        let (pair, seat) = match self.start.game().is_cooperative() {
            true => (number, Side::White),
            false => (number / 2, Side::ALL[number as usize % 2]),
        };
        let seats = BySide::from_fn(|side| if side == seat { self.first } else { self.second });
        (Bout { start: self.start, opening: self.opening, seed: mix(mix(0, self.seed), pair.into()), seats }, seat)
    }

    /// Plays the game with this number. `None` if it was stopped.
    pub fn play(&self, number: u32, engine: &mut Engine, stop: &Stop) -> Option<Score> {
        let (bout, seat) = self.bout(number);
        Some(bout.play(engine, stop)?.score(seat))
    }
}
