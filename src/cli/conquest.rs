//! `kav conquest`, which lists the battles of a map or has Conquest measured.

use std::io::Write;

use crate::formats::shipped;
use crate::play::conquest::{ConquestHouse, MapNumber, Rank};
use crate::session::surroundings;
use crate::tools::conquest::check::ConquestCheck;
use crate::tools::console::CommandResult;

#[derive(clap::Args)]
pub struct Arguments {
    /// The number of the map to list [default: today's]
    #[arg(conflicts_with = "check")]
    map: Option<MapNumber>,
    /// The player's Houses [default: Tinden for a map, and all six for --check]
    #[arg(long, value_delimiter = ',', value_parser = read_house)]
    houses: Vec<ConquestHouse>,
    /// Play seeded conquests with levels and baselines in the player's seat, and print how many each wins
    #[arg(long)]
    check: bool,
    #[arg(long, value_delimiter = ',', value_parser = read_rank, default_value = "1,10", requires = "check")]
    ranks: Vec<Rank>,
    #[command(flatten)]
    options: ConquestCheck,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        if self.check {
            let houses = if self.houses.is_empty() { &ConquestHouse::ALL } else { self.houses.as_slice() };
            return self.options.run(houses, &self.ranks, out);
        }
        let house = match self.houses[..] {
            [] => ConquestHouse::Tinden,
            [house] => house,
            _ => return Err("a map is listed for one House".into()),
        };
        let number = self.map.unwrap_or_else(|| MapNumber::of_day(surroundings::today()));
        for (step, offered) in (1..).zip(shipped::realm().map(number, house)) {
            for encounter in offered {
                let (id, name) = (encounter.field.id(), encounter.field.name());
                let (enemy, reward) = (encounter.enemy.stored_name(), encounter.reward);
                writeln!(out, "{step}\t{id}\t{name}\t{enemy}\t{}\t{}", reward.swordsmen, reward.archers)?;
            }
        }
        Ok(())
    }
}

fn read_house(name: &str) -> Result<ConquestHouse, String> {
    let named = ConquestHouse::ALL.into_iter().find(|house| house.stored_name().eq_ignore_ascii_case(name.trim()));
    named.ok_or_else(|| format!("write one of {}", ConquestHouse::ALL.map(ConquestHouse::stored_name).join(", ")))
}

fn read_rank(number: &str) -> Result<Rank, String> {
    number.trim().parse().ok().and_then(Rank::new).ok_or_else(|| format!("a rank is 1 to {}", Rank::LAST))
}
