//! `kav conquest --check`, which measures how often each player wins a conquest, and what each bargain is worth.
//!
//! The players choose their battles and bargains by lot, and leave their army in its usual formation.

use std::cmp::Ordering;
use std::io::Write;
use std::num::NonZeroU32;

use rayon::prelude::*;

use crate::engine::search::mix;
use crate::engine::{Engine, Level, Limits, Stop};
use crate::formats::shipped;
use crate::play::conquest::{
    Bargain, BattleReport, Conquest, ConquestHouse, ConquestId, ConquestStage, MapNumber, Rank, STEPS,
};
use crate::rules::GameId;
use crate::tools::baselines::{Bot, Contestant};
use crate::tools::console::CommandResult;
use crate::tools::median::median;
use crate::tools::parallel::thread_pool;

const HEADINGS: &str = "house\trank\tplayer\truns\twon\tmedian moves\twins in 100 battles, by step";
const BARGAIN_HEADINGS: &str = "bargain\tbetter\tsame\tworse";
/// The nodes for a turn of the top level, whose own budget would make the check far too slow.
const TOP_LEVEL_NODES: u64 = 20_000;

#[derive(clap::Args)]
pub struct ConquestCheck {
    /// Who plays: levels from 1 to 8, and baselines
    #[arg(long, value_delimiter = ',', default_value = "random,camper,marcher,fighter,5,7", requires = "check")]
    players: Vec<Bot>,
    /// How many conquests make a figure
    #[arg(long, default_value = "100", requires = "check")]
    runs: NonZeroU32,
    #[arg(long, default_value_t = 1, requires = "check")]
    seed: u64,
    /// Play on from one choice of each conquest with both bargains, and print how often each came further
    #[arg(long, requires = "check")]
    bargains: bool,
    /// How many conquests to play at once; it changes no result [default: one a core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024), requires = "check")]
    jobs: Option<u16>,
}

/// One figure's House, rank and player.
#[derive(Clone, Copy)]
struct CheckedCase {
    house: ConquestHouse,
    rank: Rank,
    player: Bot,
}

impl ConquestCheck {
    pub fn run(&self, houses: &[ConquestHouse], ranks: &[Rank], out: &mut dyn Write) -> CommandResult {
        if let Some(bot) = self.players.iter().find(|bot| bot.only_game().is_some_and(|game| game != GameId::Valleys)) {
            return Err(format!("{bot} does not play Valleys").into());
        }
        let mut cases = Vec::new();
        for &rank in ranks {
            for &player in &self.players {
                cases.extend(houses.iter().map(|&house| CheckedCase { house, rank, player }));
            }
        }
        let pool = thread_pool(self.jobs)?;
        if self.bargains {
            let compare = |&case| self.each_run(case, |run, engine| case.compare_bargains(run, engine));
            let compared: Vec<_> = pool.install(|| cases.iter().flat_map(compare).flatten().collect());
            return print_bargains(&compared, out);
        }
        writeln!(out, "{HEADINGS}")?;
        for case in cases {
            let runs = pool.install(|| self.each_run(case, |run, engine| case.play_until(run, STEPS, engine)));
            writeln!(out, "{}", case.row(&runs))?;
            out.flush()?;
        }
        Ok(())
    }

    /// Each House has maps of its own, which are the same for every rank and player.
    fn each_run<T: Send>(&self, case: CheckedCase, play: impl Fn(Conquest, &mut Engine) -> T + Sync) -> Vec<T> {
        let begin = |engine: &mut Engine, number: u32| {
            let seed = mix(mix(mix(0, self.seed), case.house as u64), number.into());
            play(Conquest::new(ConquestId(seed), MapNumber::from_seed(seed), case.house, case.rank), engine)
        };
        (0..self.runs.get()).into_par_iter().map_init(Engine::default, begin).collect()
    }
}

impl CheckedCase {
    /// Plays until the conquest is over, or has so many wins.
    fn play_until(self, mut conquest: Conquest, wins: usize, engine: &mut Engine) -> Conquest {
        let realm = shipped::realm();
        while conquest.wins() < wins && !conquest.is_over() {
            let bargains = conquest.offered_bargains(realm);
            match by_lot(&conquest, &bargains) {
                Some(&bargain) => conquest.make(bargain, realm),
                None if self.fight(&mut conquest, engine).is_some() => {}
                None => conquest.give_up(),
            }
        }
        conquest
    }

    fn fight(self, conquest: &mut Conquest, engine: &mut Engine) -> Option<()> {
        let realm = shipped::realm();
        let choices = conquest.choices(realm);
        let (choice, encounter) = by_lot(conquest, &choices)?;
        let limits = if self.player == Bot::Level(Level::TOP) { Limits::nodes(TOP_LEVEL_NODES) } else { Limits::NONE };
        let player = Contestant { bot: self.player, limits, orders: None };
        let stop = Stop::default();
        let test = conquest.battle(encounter, realm)?.test();
        let log = test.play(conquest.battle_seed(), engine, &stop, |engine, situation, seed| {
            player.choose(engine, situation, seed, &stop).map(|(turn, _)| turn)
        })?;
        let battle = conquest.next_battle(*choice);
        conquest.conclude(battle, BattleReport::of(battle, &log.record, log.record.end(), false), realm);
        Some(())
    }

    /// The two bargains of one choice, and how the first did beside the second. `None` if play ended before it.
    fn compare_bargains(self, conquest: Conquest, engine: &mut Engine) -> Option<([Bargain; 2], Ordering)> {
        let wins = 1 + (conquest.id.0 % (STEPS as u64 - 1)) as usize;
        let fork = self.play_until(conquest, wins, engine);
        let bargains: [Bargain; 2] = fork.offered_bargains(shipped::realm()).try_into().ok()?;
        let [first, second] = bargains.map(|bargain| {
            let mut conquest = fork.clone();
            conquest.make(bargain, shipped::realm());
            let end = self.play_until(conquest, STEPS, engine);
            (end.wins(), std::cmp::Reverse(end.defeats()))
        });
        Some((bargains, first.cmp(&second)))
    }

    fn row(self, runs: &[Conquest]) -> String {
        let won = runs.iter().filter(|run| run.stage() == ConquestStage::Won).count();
        let battles: Vec<(usize, &BattleReport)> = runs.iter().flat_map(Conquest::path).collect();
        let moves = median(battles.iter().map(|(_, battle)| battle.moves));
        let wins_at = |step: usize| {
            let there = || battles.iter().filter(|&&(at, _)| at == step);
            let wins = there().filter(|(_, battle)| battle.is_won).count();
            (100 * wins).checked_div(there().count()).map_or("-".to_owned(), |share| share.to_string())
        };
        let by_step: Vec<String> = (0..STEPS).map(wins_at).collect();
        let CheckedCase { house, rank, player } = self;
        format!("{}\t{rank}\t{player}\t{}\t{won}\t{moves}\t{}", house.stored_name(), runs.len(), by_step.join(" "))
    }
}

/// One of the things on offer. `None` if there is none.
fn by_lot<'a, T>(conquest: &Conquest, offered: &'a [T]) -> Option<&'a T> {
    let lot = mix(conquest.id.0, (conquest.battles().len() + conquest.bargains().len()) as u64);
    offered.get(lot.checked_rem(offered.len() as u64)? as usize)
}

fn print_bargains(compared: &[([Bargain; 2], Ordering)], out: &mut dyn Write) -> CommandResult {
    writeln!(out, "{BARGAIN_HEADINGS}")?;
    for &bargain in Bargain::ALL {
        let mut results = Vec::new();
        for &([first, second], result) in compared {
            if first == bargain {
                results.push(result);
            } else if second == bargain {
                results.push(result.reverse());
            }
        }
        let [better, same, worse] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
            .map(|wanted| results.iter().filter(|&&result| result == wanted).count());
        writeln!(out, "{}\t{better}\t{same}\t{worse}", bargain.id())?;
    }
    Ok(())
}
