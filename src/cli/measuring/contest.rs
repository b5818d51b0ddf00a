//! `kav match`.

use std::io::Write;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use rand::SeedableRng;
use rayon::prelude::*;

use super::seats::{Entrant, Seats};
use super::{Jobs, read_network, report};
use crate::cli::Finish;
use crate::cli::positions::read_position;
use crate::engine::arena::{Contestant, Forecast, Match, Player, Score, is_settled};
use crate::engine::valleys::Scale;
use crate::engine::valleys::training::scenario;
use crate::engine::{Engine, Limits, Rng};
use crate::rules::{GameId, Position};

/// A match that may stop early is looked at after every so many games.
const ROUND: u32 = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the games start: a position, a file, or kings-valley, kings-cross or valleys for the usual start;
    /// or scenarios or vast-scenarios, for a new battle of Valleys, with land and aims, for each pair of games
    start: String,
    /// A level from 1 to 8, or a baseline: random, taker (wins or slays if it can, else random),
    /// camper or plain1 to plain6 (Valleys), or greedy (King's Cross)
    first: Player,
    /// Its opponent, or in King's Cross its partner [default: the same as the first]
    second: Option<Player>,
    /// In a two-sided game, each opening is played twice with the seats swapped
    #[arg(long, default_value = "100")]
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
    /// Also analyse some of the positions with so many nodes, and set the estimates beside the results
    #[arg(long, value_name = "N")]
    calibration: Option<NonZeroU64>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        let named = self.scenarios().map(|_| GameId::Valleys).or_else(|| GameId::from_id(&self.start));
        let start = named.map_or_else(|| read_position(&self.start), |game| Ok(Position::start(game)))?;
        let (first, second, game) = (self.first, self.second.unwrap_or(self.first), start.game());
        if let Some(outcome) = start.outcome() {
            return Err(format!("the game is over before it starts: {outcome}").into());
        }
        for player in [first, second] {
            if let Some(own) = player.speciality().filter(|&own| own != game) {
                return Err(format!("{player} plays only {own}, and this is {game}").into());
            }
        }
        let limits = |nodes: Option<NonZeroU64>, threads| Limits {
            nodes: nodes.map(u64::from),
            time: self.time_ms.map(|time| Duration::from_millis(time.get())),
            threads,
            ..Limits::NONE
        };
        let usual_opening = match game {
            GameId::KingsValley => 2,
            GameId::KingsCross => 0,
            GameId::Valleys => 4,
        };
        let contest = Match {
            start,
            opening: self.opening.unwrap_or(usual_opening),
            seed: self.seed,
            first: Contestant { player: first, limits: limits(self.nodes, self.threads) },
            second: Contestant { player: second, limits: limits(self.second_nodes.or(self.nodes), NonZeroUsize::MIN) },
        };
        let network = self.network.as_deref().map(read_network).transpose()?;
        let entrants = [
            Entrant::new(contest.first, self.first_engine.as_deref(), network)?,
            Entrant::new(contest.second, self.second_engine.as_deref(), None)?,
        ];
        let (scores, forecasts) =
            self.jobs.play(self.games.get(), |on_game| self.play(&contest, &entrants, on_game))??;
        let joint = if game.is_cooperative() { "with" } else { "against" };
        writeln!(out, "{game}: {first} {joint} {second}\ngames\t{}", scores.len())?;
        report::results(game, &scores, out)?;
        if self.until_settled {
            writeln!(out, "settled\t{}", if is_settled(&scores) { "yes" } else { "no" })?;
        }
        Ok(report::calibration(&forecasts, out)?)
    }

    /// The scale of the battles, if one is to be made up for each pair of games.
    fn scenarios(&self) -> Option<Scale> {
        match self.start.as_str() {
            "scenarios" => Some(Scale::Ordinary),
            "vast-scenarios" => Some(Scale::Vast),
            _ => None,
        }
    }

    /// The results are in the games' order, however many threads there are.
    fn play(
        &self,
        contest: &Match,
        entrants: &[Entrant; 2],
        on_game: &(dyn Fn() + Sync),
    ) -> Result<(Vec<Score>, Vec<Forecast>), String> {
        let idle = Mutex::new(Vec::new());
        let play = |number| {
            let waiting = idle.lock().ok().and_then(|mut idle| idle.pop());
            let mut seats = waiting.map_or_else(|| Seats::new(entrants), Ok)?;
            let (mut bout, seat) = contest.bout(number);
            if let Some(scale) = self.scenarios() {
                bout.start = scenario(scale, &mut Rng::seed_from_u64(bout.seed)).into();
            }
            let played = seats.play(&bout, seat)?;
            let analysed =
                self.calibration.map(|nodes| played.forecasts(&mut Engine::default(), &Limits::nodes(nodes.get())));
            if let Ok(mut idle) = idle.lock() {
                idle.push(seats);
            }
            on_game();
            Ok((played.score(seat), analysed.unwrap_or_default()))
        };
        let (mut scores, mut forecasts, games) = (Vec::new(), Vec::new(), self.games.get());
        let round = if self.until_settled { ROUND } else { games };
        for first in (0..games).step_by(round as usize) {
            let numbers = first..games.min(first.saturating_add(round));
            for (score, analysed) in numbers.into_par_iter().map(play).collect::<Result<Vec<_>, String>>()? {
                scores.push(score);
                forecasts.extend(analysed);
            }
            if is_settled(&scores) {
                break;
            }
        }
        Ok((scores, forecasts))
    }
}
