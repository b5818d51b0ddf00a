//! Seeded games of one battle, with one contestant in the player's seat.

use rayon::prelude::*;

use crate::engine::search::mix;
use crate::engine::{Engine, Stop};
use crate::play::{Battle, SavedGame};
use crate::rules::{Outcome, Verdict};
use crate::tools::baselines::Contestant;
use crate::tools::median::median;

/// How one game went for the player.
struct BattleTry {
    turns: usize,
    is_won: bool,
    /// Whether the player made a turn that uses the battle's idea.
    uses_idea: bool,
    /// Whether the game ended because an army was gone, and not by an aim.
    is_army_destroyed: bool,
    /// The game, which is kept only if it met the battle's feat.
    with_feat: Option<SavedGame>,
}

impl BattleTry {
    fn play(battle: &Battle, player: Contestant, seed: u64, engine: &mut Engine) -> Option<BattleTry> {
        let side = battle.side();
        let stop = Stop::default();
        let log = battle.test().play(seed, engine, &stop, |engine, situation, seed| {
            player.choose(engine, situation, seed, &stop).map(|(turn, _)| turn)
        })?;
        let record = log.record;
        let end = record.end();
        let turns = record.ply(end);
        let is_feat_met = battle.feat().is_some_and(|feat| feat.is_met(&record, end, side));
        let uses_idea = battle.teaches().is_some_and(|tactic| tactic.was_used(&record, end, side));
        let is_army_destroyed = matches!(record.outcome(end), Some(Outcome::ArmyDestroyed { .. }));
        let with_feat =
            is_feat_met.then(|| SavedGame { record, played: end, viewed: end, ..SavedGame::on_field_of(battle, seed) });
        Some(BattleTry { turns, is_won: log.verdict == Verdict::Win(side), uses_idea, is_army_destroyed, with_feat })
    }
}

/// The games that one contestant played at one battle.
pub struct BattleSeries(Vec<BattleTry>);

impl BattleSeries {
    /// Plays the games on the current rayon pool.
    pub fn play(battle: &Battle, player: Contestant, games: u32, seed: u64) -> BattleSeries {
        let play = |engine: &mut Engine, number: u32| {
            let game_seed = mix(mix(0, seed), number.into());
            BattleTry::play(battle, player, game_seed, engine)
        };
        BattleSeries((0..games).into_par_iter().map_init(Engine::default, play).flatten().collect())
    }

    pub fn wins(&self) -> usize {
        self.0.iter().filter(|game| game.is_won).count()
    }

    pub fn wins_with_idea(&self) -> usize {
        self.0.iter().filter(|game| game.is_won && game.uses_idea).count()
    }

    pub fn wins_by_aim(&self) -> usize {
        self.0.iter().filter(|game| game.is_won && !game.is_army_destroyed).count()
    }

    pub fn wins_half(&self) -> bool {
        2 * self.wins() >= self.0.len()
    }

    /// The median length of all the games, counting both sides' turns.
    pub fn median_turns(&self) -> usize {
        median(self.0.iter().map(|game| game.turns))
    }

    /// The games that met the battle's feat.
    pub fn with_feat(&self) -> impl Iterator<Item = &SavedGame> {
        self.0.iter().filter_map(|game| game.with_feat.as_ref())
    }
}
