//! `kav match`.

use std::io::Write;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::time::Duration;

use super::Jobs;
use crate::cli::Finish;
use crate::cli::positions::read_position;
use crate::engine::arena::{Contestant, Estimate, Match, Player, Score};
use crate::engine::{Limits, Stop};
use crate::rules::{GameId, Position};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the games start: a position, a file, or kings-valley, kings-cross or valleys for the usual start
    start: String,
    /// A level from 1 to 8, or a baseline: random, taker (wins or slays if it can, else random),
    /// plain1 to plain6 (Valleys) or greedy (King's Cross)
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
    #[command(flatten)]
    jobs: Jobs,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        let start = GameId::from_id(&self.start)
            .map_or_else(|| read_position(&self.start), |game| Ok(Position::start(game)))?;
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
            games: self.games,
            first: Contestant { player: first, limits: limits(self.nodes, self.threads) },
            second: Contestant { player: second, limits: limits(self.second_nodes.or(self.nodes), NonZeroUsize::MIN) },
        };
        let scores = self.jobs.play(self.games.get(), |on_game| contest.play(&Stop::default(), on_game))?;
        let scores = scores.ok_or("a player found no turn to make")?;
        let joint = if game.is_cooperative() { "with" } else { "against" };
        writeln!(out, "{game}: {first} {joint} {second}\ngames\t{}", scores.len())?;
        report(game, &scores, out)
    }
}

fn report(game: GameId, scores: &[Score], out: &mut dyn Write) -> Finish {
    let [won, drawn, lost] = [1.0, 0.5, 0.0].map(|points| scores.iter().filter(|score| score.points == points).count());
    let (share_name, length_name, length): (_, _, fn(&Score) -> u32) = if game.is_cooperative() {
        writeln!(out, "results\t{won} won, {lost} lost")?;
        ("won", "rounds", |score| score.rounds)
    } else {
        writeln!(out, "results\t{won} won, {drawn} drawn, {lost} lost")?;
        ("score", "turns", |score| score.turns)
    };
    if let Some(share) = Estimate::of_share(scores.iter().map(|score| score.points).sum(), scores.len()) {
        let [value, low, high] = [share.value, share.low, share.high].map(|share| 100.0 * share);
        writeln!(out, "{share_name}\t{value:.1}%\t(95%: {low:.1} to {high:.1})")?;
    }
    let lengths: Vec<f64> = scores.iter().map(|score| length(score).into()).collect();
    if let Some(Estimate { value, low, high }) = Estimate::of_mean(&lengths) {
        writeln!(out, "{length_name}\t{value:.2}\t(95%: {:.2} to {high:.2})", low.max(0.0))?;
    }
    Ok(())
}
