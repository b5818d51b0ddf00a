//! A pack: an ordered list of games, puzzles, battles, lessons and challenges.
//!
//! The campaign, the courses, the challenges and the puzzles that come with the app are packs, as are those that
//! users make. Items are shared, so a copy of a pack costs little.

use std::sync::Arc;

use super::battle::Battle;
use super::challenge::Challenge;
use super::game::SavedGame;
use super::heading::Headline;
use super::house::House;
use super::item_id::{ItemId, PackId};
use super::lesson::Lesson;
use super::puzzle::Puzzle;
use crate::catalogue::content_part;
use crate::record::NodeId;
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub id: PackId,
    pub name: String,
    pub author: String,
    pub description: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// A game or a position, which is a chapter of a study.
    Game(Arc<SavedGame>),
    Puzzle(Arc<Puzzle>),
    Battle(Arc<Battle>),
    Lesson(Arc<Lesson>),
    Challenge(Arc<Challenge>),
    Broken(Arc<BrokenItem>),
}

/// An item that could not be read. It keeps its place and its text, so that nothing is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenItem {
    /// Its name, if that much could be read.
    pub name: String,
    /// What is wrong and where, in whole sentences.
    pub problem: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemKind {
    Battle,
    Challenge,
    Lesson,
    Puzzle,
    Game,
    Broken,
}

impl ItemKind {
    /// As `kav` prints it. Messages choose their sentences by it too.
    pub const fn id(self) -> &'static str {
        match self {
            ItemKind::Game => "game",
            ItemKind::Puzzle => "puzzle",
            ItemKind::Battle => "battle",
            ItemKind::Lesson => "lesson",
            ItemKind::Challenge => "challenge",
            ItemKind::Broken => "broken",
        }
    }
}

impl Pack {
    /// The most items that a pack may have.
    pub const MOST_ITEMS: usize = 10_000;

    pub fn new(id: PackId) -> Pack {
        Pack { id, name: String::new(), author: String::new(), description: String::new(), items: Vec::new() }
    }

    pub const fn is_shipped(&self) -> bool {
        matches!(self.id, PackId::Shipped(_))
    }

    /// The name to show. It may be empty.
    pub fn shown_name(&self) -> &str {
        self.shipped_text("name").unwrap_or(&self.name)
    }

    pub fn shown_description(&self) -> &str {
        self.shipped_text("description").unwrap_or(&self.description)
    }

    fn shipped_text(&self, part: &str) -> Option<&'static str> {
        let PackId::Shipped(id) = self.id else { return None };
        content_part("pack", id, part)
    }

    /// The same pack under another id, with progress of its own. A shipped pack's text is written into the copy.
    #[must_use]
    pub fn copied_as(&self, id: PackId) -> Pack {
        let copy = |item: &Item| match item.id() {
            Some(old) => item.with_id(ItemId::new(&id, old.own())),
            None => item.clone(),
        };
        Pack {
            name: self.shown_name().to_owned(),
            author: self.author.clone(),
            description: self.shown_description().to_owned(),
            items: self.items.iter().map(copy).collect(),
            id,
        }
    }

    pub fn index_of(&self, id: &ItemId) -> Option<usize> {
        self.items.iter().position(|item| item.id() == Some(id))
    }

    pub fn battles(&self) -> impl Iterator<Item = &Arc<Battle>> {
        self.items.iter().filter_map(|item| if let Item::Battle(battle) = item { Some(battle) } else { None })
    }

    pub fn challenges(&self) -> impl Iterator<Item = &Arc<Challenge>> {
        self.items.iter().filter_map(|item| if let Item::Challenge(challenge) = item { Some(challenge) } else { None })
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.items.iter().filter_map(|item| if let Item::Lesson(lesson) = item { Some(lesson) } else { None })
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Arc<Puzzle>> {
        self.items.iter().filter_map(|item| if let Item::Puzzle(puzzle) = item { Some(puzzle) } else { None })
    }

    /// The Houses that fight in its battles.
    pub fn houses(&self) -> impl Iterator<Item = &House> {
        self.battles().filter_map(|battle| battle.battlefield().houses.as_ref()).flat_map(|houses| houses.iter())
    }
}

impl Item {
    pub const fn kind(&self) -> ItemKind {
        match self {
            Item::Game(_) => ItemKind::Game,
            Item::Puzzle(_) => ItemKind::Puzzle,
            Item::Battle(_) => ItemKind::Battle,
            Item::Lesson(_) => ItemKind::Lesson,
            Item::Challenge(_) => ItemKind::Challenge,
            Item::Broken(_) => ItemKind::Broken,
        }
    }

    /// `None` for an item that earns no progress.
    pub fn id(&self) -> Option<&ItemId> {
        match self {
            Item::Puzzle(puzzle) => Some(&puzzle.id),
            Item::Battle(battle) => Some(&battle.id),
            Item::Lesson(lesson) => Some(&lesson.id),
            Item::Challenge(challenge) => Some(&challenge.id),
            Item::Game(_) | Item::Broken(_) => None,
        }
    }

    /// The same item under another id, with the same text.
    #[must_use]
    pub fn with_id(&self, id: ItemId) -> Item {
        match self {
            Item::Puzzle(puzzle) => Item::Puzzle(Arc::new(puzzle.with_id(id))),
            Item::Battle(battle) => Item::Battle(Arc::new(battle.with_id(id))),
            Item::Lesson(lesson) => Item::Lesson(Arc::new(lesson.with_id(id))),
            Item::Challenge(challenge) => Item::Challenge(Arc::new(challenge.with_id(id))),
            Item::Game(_) | Item::Broken(_) => self.clone(),
        }
    }

    /// The name that its maker gave it. It may be empty.
    pub fn name(&self) -> &str {
        match self {
            Item::Game(game) => &game.heading[Headline::Title],
            Item::Puzzle(puzzle) => &puzzle.name,
            Item::Battle(battle) => battle.name(),
            Item::Lesson(lesson) => lesson.title(),
            Item::Challenge(challenge) => challenge.name(),
            Item::Broken(broken) => &broken.name,
        }
    }

    /// What the reader is told before it. It may be empty.
    pub fn text(&self) -> &str {
        match self {
            Item::Game(game) => game.record.comment(NodeId::ROOT),
            Item::Puzzle(puzzle) => &puzzle.text,
            Item::Battle(battle) => battle.before(),
            Item::Lesson(lesson) => lesson.text(),
            Item::Challenge(challenge) => challenge.about(),
            Item::Broken(_) => "",
        }
    }

    pub fn start(&self) -> Option<Position> {
        match self {
            Item::Game(game) => Some(*game.record.start()),
            Item::Puzzle(puzzle) => Some(puzzle.position()),
            Item::Battle(battle) => Some(battle.start()),
            Item::Lesson(lesson) => Some(lesson.position),
            Item::Challenge(challenge) => Some(challenge.start),
            Item::Broken(_) => None,
        }
    }

    /// The item as a game that nobody is playing. Only a game has turns, so no answer is given away.
    pub fn as_study(&self) -> Option<SavedGame> {
        let mut study = match self {
            Item::Game(game) => return Some(SavedGame::clone(game)),
            Item::Battle(battle) => SavedGame { seats: None, ..SavedGame::on_field_of(battle, 0) },
            _ => SavedGame::new(self.start()?),
        };
        self.name().clone_into(&mut Arc::make_mut(&mut study.heading)[Headline::Title]);
        study.record.set_comment(NodeId::ROOT, self.text());
        Some(study)
    }
}

/// One item of a pack, with the pack round it.
#[derive(Clone, Debug)]
pub struct PackPlace {
    pub pack: Arc<Pack>,
    /// Counted from 0. The pack has an item there.
    pub index: usize,
}

impl PackPlace {
    pub fn item(&self) -> &Item {
        &self.pack.items[self.index]
    }

    /// The nearest item before this one that can be opened.
    pub fn previous(&self) -> Option<PackPlace> {
        self.first_sound((0..self.index).rev())
    }

    pub fn next(&self) -> Option<PackPlace> {
        self.first_sound(self.index + 1..self.pack.items.len())
    }

    fn first_sound(&self, mut indices: impl Iterator<Item = usize>) -> Option<PackPlace> {
        let index = indices.find(|&index| self.pack.items[index].kind() != ItemKind::Broken)?;
        Some(PackPlace { pack: Arc::clone(&self.pack), index })
    }
}
