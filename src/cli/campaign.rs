//! `kav campaign`, which lists the campaign's battles or has them measured.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::{columns, pack};
use crate::formats::shipped;
use crate::play::{Battle, Item};
use crate::tools::calibration::campaign::CampaignCheck;
use crate::tools::console::CommandResult;
use crate::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// Battles' ids, or the files of packs [default: the whole campaign]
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
        let mut battles = Vec::new();
        for name in &self.battles {
            battles.extend(find(name)?);
        }
        if self.battles.is_empty() {
            battles.extend(shipped::campaign().battles().cloned());
        }
        if self.check {
            return self.options.run(&battles, out);
        }
        for battle in battles {
            let (name, start, level) = (words::name(battle.name()), battle.start(), battle.level());
            let side = battle.side().to_string().to_ascii_lowercase();
            let (id, feat) = (words::name(battle.item_id().own()), battle.feat().map_or("-".to_owned(), columns::feat));
            writeln!(out, "{name}\t{start}\t{side}\t{level}\t{id}\t{feat}")?;
        }
        Ok(())
    }
}

/// The campaign's battle with this id, or else the battles in the file of this name.
fn find(name: &str) -> Result<Vec<Arc<Battle>>, Box<dyn Error>> {
    if let Some(battle) = shipped::battle(name) {
        return Ok(vec![Arc::clone(battle)]);
    }
    let items = pack::sound_items(Path::new(name))?.into_iter();
    let battles: Vec<_> = items.filter_map(|item| if let Item::Battle(it) = item { Some(it) } else { None }).collect();
    if battles.is_empty() { Err(format!("there is no battle in {name}").into()) } else { Ok(battles) }
}
