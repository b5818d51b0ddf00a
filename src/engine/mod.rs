//! Everything that thinks: search, evaluation, levels, the solver, review and self-play.
//! It takes and gives bytes, and leaves storing them to `store`.

pub mod arena;
pub mod balance;
pub mod chance;
mod commander;
mod dice;
pub mod difficulty;
pub mod endings;
pub mod improve;
pub mod kings_cross;
pub mod kings_valley;
mod level;
mod limits;
pub mod marcher;
pub mod openings;
pub mod puzzles;
pub mod review;
pub mod search;
mod situation;
pub mod solver;
mod trail;
pub mod valleys;
mod value;
pub mod walking;

use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use crate::rules::{Game, Position};

pub use commander::{Commander, Orders, Temperament};
pub use dice::Dice;
pub use level::Level;
pub use limits::{Limits, Stop, all_cores};
pub use situation::Situation;
pub(crate) use trail::Trail;
pub use value::{Analysis, Line, Value};

/// The one random generator: its stream is the same on every platform, so a seed repeats a game.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The seed for the computer's turn after `ply` turns of a game. It is drawn from the game's seed, which the
/// engine must not see because it also rolls the dice.
pub fn turn_seed(game_seed: u64, ply: usize) -> u64 {
    Rng::seed_from_u64((!game_seed).wrapping_add(ply as u64)).random()
}

/// A player and analyst of all the games. Making one is cheap; it keeps its memory between calls,
/// but what it answers depends only on what it is asked.
#[derive(Default)]
pub struct Engine {
    table: Option<Arc<solver::SolvedTable>>,
    /// For Valleys, in place of the shipped one.
    network: Option<Arc<valleys::Network>>,
    memory: search::TranspositionTable,
}

impl Engine {
    /// An engine that judges Valleys by another network than the shipped one.
    pub fn with_network(network: Arc<valleys::Network>) -> Engine {
        Engine { network: Some(network), ..Engine::default() }
    }

    /// Another engine that knows the same, for another thread.
    #[must_use]
    pub fn twin(&self) -> Engine {
        Engine { table: self.table.clone(), network: self.network.clone(), ..Engine::default() }
    }

    /// Gives the engine the solved King's Valley table, or takes it away.
    pub fn set_table(&mut self, table: Option<Arc<solver::SolvedTable>>) {
        self.table = table;
    }

    /// The turn that a level plays, under any orders that it has; `None` if the game is over or the dice are to roll.
    ///
    /// A level does its own fixed work, cut short by `limits`; the top level works until `limits`
    /// are reached, if there are any. Once `stop` is raised it answers at once with its best so far.
    pub fn choose(
        &mut self,
        situation: &Situation,
        commander: impl Into<Commander>,
        limits: &Limits,
        seed: u64,
        stop: &Stop,
    ) -> Option<Line> {
        self.deliberate(situation, commander, limits, seed, stop).lines.into_iter().next()
    }

    /// What [`Engine::choose`] answers, as the only line, with the depth and nodes behind it.
    pub fn deliberate(
        &mut self,
        situation: &Situation,
        commander: impl Into<Commander>,
        limits: &Limits,
        seed: u64,
        stop: &Stop,
    ) -> Analysis {
        if situation.is_over() {
            return Analysis::default();
        }
        let request = SearchRequest::new(situation, *limits, stop, &mut self.memory);
        let commander = commander.into();
        let level = commander.level;
        let trail = || Trail::of(situation, level);
        match &situation.position {
            Position::KingsValley(position) => {
                kings_valley::choose(position, self.table.as_deref(), level, &trail(), seed, request)
            }
            Position::KingsCross(position) => Analysis {
                lines: Vec::from_iter(kings_cross::choose(position, level, limits, seed, stop)),
                ..Analysis::default()
            },
            Position::Valleys(position) => {
                valleys::choose(position, network_for(&self.network), commander, &trail(), seed, request)
            }
        }
    }

    /// The value of each turn, best first, deepening until `limits` are reached, `stop` is raised
    /// or nothing is left to learn. `report` hears of each better answer on the way.
    pub fn analyse(
        &mut self,
        situation: &Situation,
        limits: &Limits,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if situation.is_over() {
            return Analysis::default();
        }
        let request = SearchRequest::new(situation, *limits, stop, &mut self.memory);
        match &situation.position {
            Position::KingsValley(position) => kings_valley::analyse(position, self.table.as_deref(), request, report),
            Position::KingsCross(position) => kings_cross::analyse(position, limits, stop, report),
            Position::Valleys(position) => valleys::analyse(position, network_for(&self.network), request, report),
        }
    }
}

/// Every legal move, in the generator's order.
pub(crate) fn moves_of<G: Game>(position: &G) -> Vec<G::Move> {
    let mut moves = Vec::new();
    position.for_each_move(|chosen| moves.push(chosen));
    moves
}

fn network_for(own: &Option<Arc<valleys::Network>>) -> &valleys::Network {
    own.as_ref().unwrap_or_else(|| valleys::Network::shipped())
}

/// What the engine hands to a two-sided game's player, besides the position.
struct SearchRequest<'a> {
    earlier: &'a [Position],
    limits: Limits,
    stop: &'a Stop,
    memory: &'a mut search::TranspositionTable,
}

impl<'a> SearchRequest<'a> {
    fn new(
        situation: &'a Situation,
        limits: Limits,
        stop: &'a Stop,
        memory: &'a mut search::TranspositionTable,
    ) -> Self {
        SearchRequest { earlier: situation.recent(), limits, stop, memory }
    }
}
