//! `kav campaign --check`, which measures how hard each battle is.

use std::io::Write;
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::battle_series::BattleSeries;
use crate::engine::{Level, Limits};
use crate::formats::Document;
use crate::play::Battle;
use crate::store;
use crate::tools::baselines::{Bot, Contestant};
use crate::tools::console::{CommandResult, say};
use crate::tools::parallel::thread_pool;
use crate::words;

const HEADINGS: &str =
    "battle\topponent\trandom\tcamper\tlevel 8\tturns\tfeat\tneeded\tlevels from 1\tmarcher\tfighter\tidea\tby aim";

#[derive(clap::Args)]
pub struct CampaignCheck {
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
    /// Take the player's custom away
    #[arg(long, requires = "check", conflicts_with = "record")]
    no_custom: bool,
    /// Save level 8's shortest game that meets each battle's feat in this folder
    #[arg(long, value_name = "FOLDER", requires = "check")]
    record: Option<PathBuf>,
    /// How many games to play at once; it changes no result [default: one a core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024), requires = "check")]
    jobs: Option<u16>,
}

impl CampaignCheck {
    /// Prints the headings, and a line for each battle.
    pub fn run(&self, battles: &[Arc<Battle>], out: &mut dyn Write) -> CommandResult {
        let pool = thread_pool(self.jobs)?;
        writeln!(out, "{HEADINGS}")?;
        for battle in battles {
            let battle = if self.no_boon { battle.without_boon() } else { Battle::clone(battle) };
            let battle = if self.no_custom { battle.without_custom() } else { battle };
            let top_level = pool.install(|| self.series(&battle, Bot::Level(Level::TOP)));
            let row = pool.install(|| self.row(&battle, &top_level));
            writeln!(out, "{row}")?;
            out.flush()?;
            if let Some(folder) = &self.record {
                save_shortest(&battle, &top_level, folder)?;
            }
        }
        Ok(())
    }

    fn series(&self, battle: &Battle, bot: Bot) -> BattleSeries {
        let limits = if bot == Bot::Level(Level::TOP) { Limits::nodes(self.nodes.get()) } else { Limits::NONE };
        BattleSeries::play(battle, Contestant { bot, limits, orders: None }, self.games.get(), self.seed)
    }

    fn row(&self, battle: &Battle, top_level: &BattleSeries) -> String {
        // Where the top level fails, the others would take long to show that they fail too.
        let ladder = if top_level.wins_half() { self.ladder(battle, top_level) } else { Vec::new() };
        let level_needed = ladder.last().map_or("-".to_owned(), |(level, _)| level.to_string());
        let wins_by_level: Vec<String> = ladder.iter().map(|(_, wins)| wins.to_string()).collect();
        let columns = [
            words::name(battle.item_id().own()),
            battle.level().to_string(),
            self.series(battle, Bot::Random).wins().to_string(),
            self.series(battle, Bot::Camper).wins().to_string(),
            top_level.wins().to_string(),
            top_level.median_turns().to_string(),
            top_level.with_feat().count().to_string(),
            level_needed,
            wins_by_level.join(" "),
            self.series(battle, Bot::Marcher).wins().to_string(),
            self.series(battle, Bot::Fighter).wins().to_string(),
            battle.teaches().map_or("-".to_owned(), |_| share(top_level.wins_with_idea(), top_level.wins())),
            share(top_level.wins_by_aim(), top_level.wins()),
        ];
        columns.join("\t")
    }

    /// Each level's wins, from level 1 to the first level that wins half of its games.
    fn ladder(&self, battle: &Battle, top_level: &BattleSeries) -> Vec<(Level, usize)> {
        let mut ladder = Vec::new();
        for level in Level::ALL.into_iter().filter(|&level| level < Level::TOP) {
            let series = self.series(battle, Bot::Level(level));
            ladder.push((level, series.wins()));
            if series.wins_half() {
                return ladder;
            }
        }
        ladder.push((Level::TOP, top_level.wins()));
        ladder
    }
}

/// A whole percentage, rounded down. It is `-` if there are no wins.
fn share(part: usize, wins: usize) -> String {
    (100 * part).checked_div(wins).map_or("-".to_owned(), |percentage| format!("{percentage}%"))
}

/// Saves the shortest game that met the battle's feat.
fn save_shortest(battle: &Battle, series: &BattleSeries, folder: &Path) -> CommandResult {
    let Some(shortest) = series.with_feat().min_by_key(|game| game.record.ply(game.played)) else {
        say(format_args!("kav: no game of {} met its feat, so none is recorded", battle.item_id().own()));
        return Ok(());
    };
    // An id from a file must not lead out of the folder.
    let name = battle.item_id().own().replace(|letter: char| !letter.is_alphanumeric(), "-") + ".ron";
    Ok(store::save(&folder.join(name), &Document::Game(shortest.clone()))?)
}
