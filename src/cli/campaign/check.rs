//! `kav campaign --check`: how hard each battle is.

use std::io::Write;
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};

use super::series::Series;
use crate::cli::{Finish, say};
use crate::engine::arena::{Contestant, Player};
use crate::engine::{Level, Limits};
use crate::files::campaign::Battle;
use crate::files::{self, Document};
use crate::words;

const HEADINGS: &str = "battle\topponent\trandom\tcamper\tlevel 8\tturns\tfeat\tneeded\tlevels from 1";

#[derive(clap::Args)]
pub struct Options {
    /// How many games each player has at each battle
    #[arg(long, default_value = "100", requires = "check")]
    games: NonZeroU32,
    #[arg(long, default_value_t = 1, requires = "check")]
    seed: u64,
    /// The nodes for a turn of level 8 in the player's seat; all other levels have their own budgets
    #[arg(long, value_name = "N", default_value = "20000", requires = "check")]
    nodes: NonZeroU64,
    /// Take the player's boon away
    #[arg(long, requires = "check", conflicts_with = "record")]
    no_boon: bool,
    /// Save level 8's shortest game that meets each battle's feat in this folder
    #[arg(long, value_name = "FOLDER", requires = "check")]
    record: Option<PathBuf>,
    /// How many games to play at once; it changes no result [default: one a core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024), requires = "check")]
    jobs: Option<u16>,
}

impl Options {
    pub fn run(&self, battles: &[Battle], out: &mut dyn Write) -> Finish {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from)).build()?;
        writeln!(out, "{HEADINGS}")?;
        for battle in battles {
            let battle = &if self.no_boon { battle.without_boon() } else { battle.clone() };
            let best = pool.install(|| self.series(battle, Player::Level(Level::TOP)));
            writeln!(out, "{}", pool.install(|| self.row(battle, &best)))?;
            out.flush()?;
            if let Some(folder) = &self.record {
                record(battle, &best, folder)?;
            }
        }
        Ok(())
    }

    fn series(&self, battle: &Battle, player: Player) -> Series {
        let limits = if player == Player::Level(Level::TOP) { Limits::nodes(self.nodes.get()) } else { Limits::NONE };
        Series::play(battle, Contestant { player, limits }, self.games.get(), self.seed)
    }

    fn row(&self, battle: &Battle, best: &Series) -> String {
        let wins = |player| self.series(battle, player).wins().to_string();
        // Where the top level fails, the others would take long to show that they do too.
        let ladder = if best.wins_half() { self.ladder(battle, best) } else { Vec::new() };
        let columns = [
            words::name(battle.id()),
            battle.level().to_string(),
            wins(Player::Random),
            wins(Player::Camper),
            best.wins().to_string(),
            best.median_turns().to_string(),
            best.crowned().count().to_string(),
            ladder.last().map_or("-".to_owned(), |(level, _)| level.to_string()),
            ladder.iter().map(|(_, wins)| wins.to_string()).collect::<Vec<_>>().join(" "),
        ];
        columns.join("\t")
    }

    /// Each level's wins, as far as the first that wins half of its games.
    fn ladder(&self, battle: &Battle, best: &Series) -> Vec<(Level, usize)> {
        let mut ladder = Vec::new();
        for level in Level::ALL.into_iter().filter(|&level| level < Level::TOP) {
            let series = self.series(battle, Player::Level(level));
            ladder.push((level, series.wins()));
            if series.wins_half() {
                return ladder;
            }
        }
        ladder.push((Level::TOP, best.wins()));
        ladder
    }
}

fn record(battle: &Battle, best: &Series, folder: &Path) -> Finish {
    let Some(shortest) = best.crowned().min_by_key(|game| game.record.ply(game.played)) else {
        say(format_args!("kav: no game of {} met its feat, so none is recorded", battle.id()));
        return Ok(());
    };
    // An id from a file must not lead out of the folder.
    let name = battle.id().replace(|letter: char| !letter.is_alphanumeric(), "-") + ".ron";
    Ok(files::save(&folder.join(name), &Document::Game(shortest.clone()))?)
}
