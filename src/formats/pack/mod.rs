//! A pack as its file has it.
//!
//! Each item is parsed by itself, on all cores. One that cannot be read becomes a [`BrokenItem`] in its place.

mod battle;
mod challenge;
mod lesson;
mod puzzle;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::error::{FileError, FileOperation};
use super::game::WrittenGame;
use super::known::KnownContent;
use super::text::writer::{Writer, quoted};
use super::text::{Source, SourcePart, is_space, item_ranges};
use crate::play::{BrokenItem, Item, ItemId, Pack, PackId};
use battle::WrittenBattle;
use challenge::WrittenChallenge;
use lesson::WrittenLesson;
use puzzle::WrittenPuzzle;

pub(super) const NEWEST: u32 = 1;

/// The names that an item may have.
const KINDS: [&str; 6] = ["Game", "Puzzle", "Battle", "Lesson", "Challenge", "Broken"];
/// The most characters of an id that is made from a name.
const LONGEST_ID: usize = 200;

/// A pack's own fields. Its items have been taken out of the text.
#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct WrittenPack {
    #[serde(rename = "version")]
    _version: u32,
    id: Option<String>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    description: String,
    #[serde(rename = "items")]
    _items: Vec<IgnoredAny>,
}

/// An item that could not be read when its pack was first opened.
#[derive(Deserialize)]
#[serde(rename = "Broken", deny_unknown_fields)]
struct WrittenBroken {
    #[serde(default)]
    name: String,
    problem: String,
    text: String,
}

/// What the reading of an item needs besides its text.
#[derive(Clone, Copy)]
struct ItemReader<'a> {
    pack: &'a PackId,
    known: KnownContent,
}

impl ItemReader<'_> {
    /// An item's id: the one that is written, or else its name, or else its start.
    fn id(self, written: Option<String>, name: &str, start: impl ToString) -> ItemId {
        let named = Some(id_from(name)).filter(|id| !id.is_empty());
        ItemId::new(self.pack, &written.or(named).unwrap_or_else(|| start.to_string()))
    }

    fn read(self, source: &Source) -> Result<Item, FileError> {
        let checked = match kind_of(source) {
            Some("Game") => {
                source.check_version(super::game::NEWEST)?;
                let game = source.parse::<WrittenGame>()?.check(self.known);
                game.map(|game| Item::Game(Arc::new(game.unlinked())))
            }
            Some("Puzzle") => source.parse::<WrittenPuzzle>()?.check(self).map(Arc::new).map(Item::Puzzle),
            Some("Battle") => source.parse::<WrittenBattle>()?.check(self).map(Arc::new).map(Item::Battle),
            Some("Lesson") => source.parse::<WrittenLesson>()?.check(self).map(Arc::new).map(Item::Lesson),
            Some("Challenge") => source.parse::<WrittenChallenge>()?.check(self).map(Arc::new).map(Item::Challenge),
            Some("Broken") => {
                let WrittenBroken { name, problem, text } = source.parse()?;
                Ok(Item::Broken(Arc::new(BrokenItem { name, problem, text })))
            }
            _ => return Err(source.refuse_all(tr!(pack_unknown_kind))),
        };
        checked.map_err(|objection| source.refuse(objection))
    }

    fn read_all(self, parts: &[SourcePart]) -> Vec<Item> {
        let read = |part: &SourcePart| {
            let source = part.source();
            let name = || source.string_in("name").or_else(|| source.string_in("title")).unwrap_or_default();
            self.read(source).unwrap_or_else(|error| broken(name(), part, error))
        };
        let mut items: Vec<Item> = parts.par_iter().map(read).collect();
        number_repeated_ids(&mut items);
        items
    }
}

/// What stands in a pack for a part of a text that was refused.
pub(super) fn broken(name: String, part: &SourcePart, error: FileError) -> Item {
    let problem = part.placed(error).placed_cause();
    Item::Broken(Arc::new(BrokenItem { name, problem, text: part.source().text().trim().to_owned() }))
}

fn id_from(name: &str) -> String {
    name.trim_matches(is_space).chars().flat_map(char::to_lowercase).take(LONGEST_ID).collect()
}

/// Gives each item progress of its own, even where two have one name.
fn number_repeated_ids(items: &mut [Item]) {
    let mut taken = HashSet::new();
    let mut last_numbers: HashMap<ItemId, usize> = HashMap::new();
    for item in items {
        let Some(wanted) = item.id().cloned() else { continue };
        let mut id = wanted.clone();
        while !taken.insert(id.clone()) {
            let number = last_numbers.entry(wanted.clone()).or_insert(1);
            *number += 1;
            id = ItemId::new(wanted.pack(), &format!("{} {number}", wanted.own()));
        }
        if id != wanted {
            *item = item.with_id(id);
        }
    }
}

/// The usual spelling of the kind of item that a text opens with.
fn kind_of(source: &Source) -> Option<&'static str> {
    let name = source.name()?;
    KINDS.into_iter().find(|kind| kind.eq_ignore_ascii_case(name))
}

/// Whether a text is one item, or a list of items, with no pack round it.
pub(super) fn holds_bare_items(source: &Source) -> bool {
    let Some(start) = source.list_start(None) else { return kind_of(source).is_some() };
    let (first, _) = item_ranges(source.text(), start, &KINDS, 0);
    source.parts(&first).first().is_some_and(|part| kind_of(part.source()).is_some())
}

/// Reads a text of which [`holds_bare_items`] is true, as a pack with no name.
pub(super) fn read_bare_items(source: &Source, known: KnownContent) -> Result<Pack, FileError> {
    let mut pack = Pack::new(PackId::NONE);
    let reader = ItemReader { pack: &pack.id, known };
    pack.items = match source.list_start(None) {
        Some(start) => {
            let (rest, parts) = take_items_out(source, start)?;
            rest.parse::<Vec<IgnoredAny>>()?;
            reader.read_all(&parts)
        }
        None => vec![reader.read(source)?],
    };
    Ok(pack)
}

/// Reads a pack. A shipped one is told its id.
pub(super) fn read(source: &Source, shipped: Option<&'static str>, known: KnownContent) -> Result<Pack, FileError> {
    source.check_version(NEWEST)?;
    let (rest, parts) = match source.list_start(Some("items")) {
        Some(start) => take_items_out(source, start)?,
        None => (source.clone(), Vec::new()),
    };
    let WrittenPack { id, name, author, description, .. } = rest.parse()?;
    let id = shipped.map_or_else(|| PackId::Made(id.unwrap_or_else(|| id_from(&name))), PackId::Shipped);
    Ok(Pack {
        items: ItemReader { pack: &id, known }.read_all(&parts),
        id,
        name: name.trim_matches(is_space).to_owned(),
        author: author.trim_matches(is_space).to_owned(),
        description,
    })
}

/// The text without the items of the list that begins at `start`, and those items.
fn take_items_out(source: &Source, start: usize) -> Result<(Source, Vec<SourcePart>), FileError> {
    let (ranges, end) = item_ranges(source.text(), start, &KINDS, Pack::MOST_ITEMS);
    check_count(ranges.len())?;
    Ok((source.without(start..end), source.parts(&ranges)))
}

/// Refuses a pack with too many items.
pub(super) fn check_count(items: usize) -> Result<(), FileError> {
    if items > Pack::MOST_ITEMS {
        return Err(FileError::new(FileOperation::Read, tr!(pack_too_many_items, most = Pack::MOST_ITEMS)));
    }
    Ok(())
}

impl Pack {
    /// Writes every field but `version`. A shipped pack is written as a copy that has its text in it.
    pub(super) fn write(&self, writer: &mut Writer) {
        let id = match &self.id {
            PackId::Made(id) => id,
            PackId::Shipped(id) => return self.copied_as(PackId::Made(format!("copy of {id}"))).write(writer),
        };
        writer.field("id", quoted(id));
        writer.field("name", quoted(&self.name));
        writer.texts([("author", &self.author), ("description", &self.description)]);
        writer.block("items: [", |writer| {
            for item in &self.items {
                write_item(item, writer);
            }
        });
    }
}

fn write_item(item: &Item, writer: &mut Writer) {
    match item {
        Item::Game(game) => writer.block("Game(", |writer| game.write(writer)),
        Item::Puzzle(it) => writer.block("Puzzle(", |writer| puzzle::write(it, writer)),
        Item::Battle(it) => writer.block("Battle(", |writer| battle::write(it, writer)),
        Item::Lesson(it) => writer.block("Lesson(", |writer| lesson::write(it, writer)),
        Item::Challenge(it) => writer.block("Challenge(", |writer| challenge::write(it, writer)),
        Item::Broken(it) => writer.block("Broken(", |writer| {
            writer.texts([("name", &it.name)]);
            writer.field("problem", quoted(&it.problem));
            writer.field("text", quoted(&it.text));
        }),
    }
}
