//! `kav match`, which plays seeded games between two computer players.

use std::error::Error;
use std::io::Write;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use clap::builder::ArgPredicate;
use rayon::prelude::*;

use super::engines::{EngineConfig, EnginePair};
use super::sprt::{Sprt, SprtDecision};
use super::starts::Battles;
use super::statistics::{GameStatistics, Prediction, is_settled, predictions};
use super::{EngineMatch, Habits, report};
use crate::engine::{Engine, Limits};
use crate::rules::{GameId, Position};
use crate::tools::baselines::{Bot, Contestant};
use crate::tools::console::{CommandResult, read_position};
use crate::tools::parallel::Parallelism;
use crate::tools::training::read_network;

/// A match that may stop early is tested after each batch of so many games.
const BATCH: u32 = 20;

/// What may end a match before all its games are played.
#[derive(Clone, Copy)]
enum StoppingRule {
    Settled,
    Sprt(Sprt),
}

impl StoppingRule {
    fn is_met(self, games: &[GameStatistics]) -> bool {
        match self {
            StoppingRule::Settled => is_settled(games),
            StoppingRule::Sprt(test) => test.decision(games) != SprtDecision::Undecided,
        }
    }
}

/// What is kept of a match's games, in their order.
#[derive(Default)]
struct MatchData {
    summaries: Vec<GameStatistics>,
    predictions: Vec<Prediction>,
    /// The first player's, if they were asked for.
    habits: Vec<Habits>,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the games start: a position, a file, or kings-valley, kings-cross or valleys for the usual start;
    /// or scenarios, vast-scenarios or custom-scenarios, for a made-up battle of Valleys for each pair of games;
    /// or rated-fields, for the battlefields of rated games in turn
    start: String,
    /// A level from 1 to 8, or a baseline: random, taker (wins or slays if it can, else random),
    /// camper, marcher, fighter or plain1 to plain6 (Valleys), or greedy (King's Cross)
    first: Bot,
    /// Its opponent, or in King's Cross its partner [default: the same as the first]
    second: Option<Bot>,
    /// In a two-sided game, each opening is played twice with the seats swapped
    #[arg(long, default_value = "100", default_value_if("sprt", ArgPredicate::IsPresent, "20000"))]
    games: NonZeroU32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many turns are made at random first [default: 4 in Valleys, 2 in King's Valley, 0 in King's Cross]
    #[arg(long, value_name = "TURNS")]
    opening: Option<u32>,
    /// The most nodes for a level's turn [default: the level's own budget]
    #[arg(long, value_name = "N")]
    nodes: Option<NonZeroU64>,
    /// The same for the second player alone
    #[arg(long, value_name = "N")]
    second_nodes: Option<NonZeroU64>,
    /// The most time for a level's turn
    #[arg(long, value_name = "MS")]
    time_ms: Option<NonZeroU64>,
    /// The threads that the first player searches on, if it is level 8
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Seat another program that speaks UGI, such as "old/kav ugi", as the first player, set to its level
    #[arg(long, value_name = "COMMAND")]
    first_engine: Option<String>,
    /// The same for the second player
    #[arg(long, value_name = "COMMAND")]
    second_engine: Option<String>,
    /// A network from `kav fit` for the first player [default: the shipped one]
    #[arg(long, value_name = "FILE", conflicts_with = "first_engine")]
    network: Option<PathBuf>,
    /// Stop as soon as the games show which player is the stronger
    #[arg(long)]
    until_settled: bool,
    /// Stop as soon as the games show whether the first player gains so many Elo or none, with 5% of errors
    /// each way; --games is then 20000 unless given
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..=400))]
    #[arg(conflicts_with = "until_settled")]
    sprt: Option<u16>,
    /// Also analyse some of the positions with so many nodes, and set the estimates beside the results
    #[arg(long, value_name = "N")]
    calibration: Option<NonZeroU64>,
    /// Also count the first player's habits: how often it goes back, advances, scatters its army and trades
    #[arg(long)]
    habits: bool,
    #[command(flatten)]
    parallelism: Parallelism,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let contest = self.engine_match()?;
        let network = self.network.as_deref().map(read_network).transpose()?;
        let configs = [
            EngineConfig::new(contest.first, self.first_engine.as_deref(), network)?,
            EngineConfig::new(contest.second, self.second_engine.as_deref(), None)?,
        ];
        let MatchData { summaries, predictions, habits } =
            self.parallelism.play(self.games.get(), |on_game| self.play_all(&contest, &configs, on_game))??;

        let game = contest.start.game();
        let preposition = if game.is_cooperative() { "with" } else { "against" };
        writeln!(out, "{game}: {} {preposition} {}", contest.first.bot, contest.second.bot)?;
        writeln!(out, "games\t{}", summaries.len())?;
        report::results(game, &summaries, out)?;
        match self.stopping_rule() {
            Some(StoppingRule::Settled) => {
                writeln!(out, "settled\t{}", if is_settled(&summaries) { "yes" } else { "no" })?;
            }
            Some(StoppingRule::Sprt(test)) => report::sprt(test, &summaries, out)?,
            None => {}
        }
        if self.habits {
            habits.into_iter().sum::<Habits>().print(out)?;
        }
        Ok(report::calibration(&predictions, out)?)
    }

    fn stopping_rule(&self) -> Option<StoppingRule> {
        match self.sprt {
            Some(elo) => Some(StoppingRule::Sprt(Sprt { elo })),
            None => self.until_settled.then_some(StoppingRule::Settled),
        }
    }

    /// The match that the arguments describe, or the reason why it cannot be played.
    fn engine_match(&self) -> Result<EngineMatch, Box<dyn Error>> {
        let start = self.start_position()?;
        if let Some(outcome) = start.outcome() {
            return Err(format!("the game is over before it starts: {outcome}").into());
        }
        let game = start.game();
        if self.sprt.is_some() && game.is_cooperative() {
            return Err(format!("--sprt needs two opponents, and in {game} the players are partners").into());
        }
        let second = self.second.unwrap_or(self.first);
        for bot in [self.first, second] {
            if let Some(own) = bot.only_game()
                && own != game
            {
                return Err(format!("{bot} plays only {own}, and this is {game}").into());
            }
        }
        let usual_opening = match game {
            GameId::KingsValley => 2,
            GameId::KingsCross => 0,
            GameId::Valleys => 4,
        };
        Ok(EngineMatch {
            start,
            opening: self.opening.unwrap_or(usual_opening),
            seed: self.seed,
            first: Contestant { bot: self.first, limits: self.limits(self.nodes, self.threads), orders: None },
            second: Contestant {
                bot: second,
                limits: self.limits(self.second_nodes.or(self.nodes), NonZeroUsize::MIN),
                orders: None,
            },
        })
    }

    fn start_position(&self) -> Result<Position, Box<dyn Error>> {
        if Battles::named(&self.start).is_some() {
            return Ok(Position::start(GameId::Valleys));
        }
        match GameId::from_id(&self.start) {
            Some(game) => Ok(Position::start(game)),
            None => read_position(&self.start),
        }
    }

    fn limits(&self, nodes: Option<NonZeroU64>, threads: NonZeroUsize) -> Limits {
        let time = self.time_ms.map(|time| Duration::from_millis(time.get()));
        Limits { nodes: nodes.map(u64::from), time, threads, ..Limits::NONE }
    }

    /// Plays the match. The results are in the games' order, however many threads there are.
    fn play_all(
        &self,
        contest: &EngineMatch,
        configs: &[EngineConfig; 2],
        on_game: &(dyn Fn() + Sync),
    ) -> Result<MatchData, String> {
        // Engines are slow to start, so each pair is kept for another game.
        let idle_engines = Mutex::new(Vec::new());
        let play = |number: u32| -> Result<_, String> {
            let idle = idle_engines.lock().expect("no thread panics with the lock").pop();
            let mut engines = match idle {
                Some(engines) => engines,
                None => EnginePair::start(configs)?,
            };
            let result = self.play_one(contest, number, &mut engines)?;
            idle_engines.lock().expect("no thread panics with the lock").push(engines);
            on_game();
            Ok(result)
        };
        let games = self.games.get();
        let stopping_rule = self.stopping_rule();
        let batch = if stopping_rule.is_some() { BATCH } else { games };
        let mut all = MatchData::default();
        for first in (0..games).step_by(batch as usize) {
            let numbers = first..games.min(first.saturating_add(batch));
            let results: Result<Vec<_>, String> = numbers.into_par_iter().map(play).collect();
            for game in results? {
                all.summaries.extend(game.summaries);
                all.predictions.extend(game.predictions);
                all.habits.extend(game.habits);
            }
            if stopping_rule.is_some_and(|rule| rule.is_met(&all.summaries)) {
                break;
            }
        }
        Ok(all)
    }

    fn play_one(&self, contest: &EngineMatch, number: u32, engines: &mut EnginePair) -> Result<MatchData, String> {
        let (mut pairing, seat) = contest.pairing(number);
        if let Some(battles) = Battles::named(&self.start) {
            pairing.game.start = battles.start(number / 2, pairing.game.seed);
        }
        let log = engines.play(&pairing, seat)?;
        let predictions = match self.calibration {
            Some(nodes) => predictions(&log, &mut Engine::default(), &Limits::nodes(nodes.get())),
            None => Vec::new(),
        };
        let habits = Vec::from_iter(self.habits.then(|| Habits::of(&log.record, seat)));
        Ok(MatchData { summaries: vec![GameStatistics::of(&log, seat)], predictions, habits })
    }
}
