//! `kav campaign`, which lists the campaign's battles or has them measured.

use std::io::Write;
use std::path::Path;

use super::columns;
use crate::formats::{FileError, shipped};
use crate::play::Battle;
use crate::store;
use crate::tools::calibration::campaign::CampaignCheck;
use crate::tools::console::CommandResult;
use crate::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// Battles' ids, or files like those in assets/campaign [default: the whole campaign]
    #[arg(value_name = "BATTLE")]
    battles: Vec<String>,
    /// Play seeded games with levels and baselines in the player's seat, and print how many each wins
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    options: CampaignCheck,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let named: Vec<Battle> = self.battles.iter().map(|name| find(name)).collect::<Result<_, _>>()?;
        let battles = if named.is_empty() { shipped::battles() } else { &named };
        if self.check {
            return self.options.run(battles, out);
        }
        for battle in battles {
            let (name, start, level) = (words::name(battle.name()), battle.start(), battle.level());
            let side = battle.side().to_string().to_ascii_lowercase();
            let (id, feat) = (words::name(battle.id()), columns::feat(battle.feat()));
            writeln!(out, "{name}\t{start}\t{side}\t{level}\t{id}\t{feat}")?;
        }
        Ok(())
    }
}

fn find(name: &str) -> Result<Battle, FileError> {
    shipped::battle(name).cloned().map_or_else(|| store::open_battle(Path::new(name)), Ok)
}
