//! `kav pack`, which lists the items of a pack or the games of a text.

use std::error::Error;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::sync::Arc;

use crate::formats::{Document, one_line};
use crate::play::{Item, Pack, PackId};
use crate::store;
use crate::tools::console::{CHOSEN_ITEM, CommandResult, chosen_items, say};
use crate::words;

/// Prints a line for each item that can be read. It names the others on standard error, and then fails.
pub fn list(path: &Path, out: &mut dyn Write) -> CommandResult {
    let pack = open(path)?;
    let first = CHOSEN_ITEM.get().map_or(1, |number| number.get());
    let mut out = BufWriter::new(out);
    let mut broken = 0;
    for (item, number) in chosen_items(&pack, path)?.iter().zip(first..) {
        if let Some(start) = item.start() {
            writeln!(out, "{number}\t{}\t{}\t{start}", item.kind().id(), words::packs::item_name(item))?;
        } else if let Item::Broken(item) = item {
            let name = if item.name.is_empty() { String::new() } else { format!(" (\"{}\")", one_line(&item.name)) };
            say(format_args!("kav: cannot read item {number}{name} of {}. {}", path.display(), item.problem));
            broken += 1;
        }
    }
    out.flush()?;
    if broken > 0 {
        return Err(format!("{broken} of the {} items could not be read", pack.items.len()).into());
    }
    Ok(())
}

/// The items of a file that `--item` picks, or else all of them. It fails if one cannot be read.
pub fn sound_items(path: &Path) -> Result<Vec<Item>, Box<dyn Error>> {
    let pack = open(path)?;
    let items = chosen_items(&pack, path)?;
    for item in items {
        if let Item::Broken(broken) = item {
            return Err(format!("cannot read an item of {}. {}", path.display(), broken.problem).into());
        }
    }
    Ok(items.to_vec())
}

/// A single game counts as a pack of one.
fn open(path: &Path) -> Result<Arc<Pack>, Box<dyn Error>> {
    match store::open(path)? {
        Document::Pack(pack) => Ok(pack),
        Document::Game(game) => {
            let items = vec![Item::Game(Arc::new(game))];
            Ok(Arc::new(Pack { items, ..Pack::new(PackId::NONE) }))
        }
        other => Err(format!("{} is {}, not a pack", path.display(), other.kind()).into()),
    }
}
