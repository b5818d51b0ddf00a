//! The texts of a pack that its maker can type.

use std::sync::Arc;

use crate::play::{Headline, Item, Pack};
use crate::record::NodeId;

/// One text. The first number is an item's index, and the second a task's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PackText {
    Name,
    Author,
    Description,
    ItemName(usize),
    /// What the reader is told before the item.
    Before(usize),
    /// What the reader is told after a battle or a lesson.
    After(usize),
    Ask(usize, usize),
    Hint(usize, usize),
}

impl PackText {
    pub fn of(self, pack: &Pack) -> &str {
        match (self, self.item().map(|index| &pack.items[index])) {
            (PackText::Name, _) => &pack.name,
            (PackText::Author, _) => &pack.author,
            (PackText::Description, _) => &pack.description,
            // A battle with no name of its own shows its battlefield's, which must not come back while one types.
            (PackText::ItemName(_), Some(Item::Battle(battle))) => &battle.story.name,
            (PackText::ItemName(_), Some(item)) => item.name(),
            (PackText::Before(_), Some(item)) => item.text(),
            (PackText::After(_), Some(Item::Battle(battle))) => battle.after(),
            (PackText::After(_), Some(Item::Lesson(lesson))) => lesson.success(),
            (PackText::Ask(_, task), Some(Item::Lesson(lesson))) => lesson.ask(task),
            (PackText::Hint(_, task), Some(Item::Lesson(lesson))) => lesson.hint(task),
            _ => "",
        }
    }

    /// Replaces the text. An item that has no such text stays as it is.
    pub(super) fn set(self, pack: &mut Pack, text: String) {
        let field = match (self, self.item().map(|index| &mut pack.items[index])) {
            (PackText::Name, _) => &mut pack.name,
            (PackText::Author, _) => &mut pack.author,
            (PackText::Description, _) => &mut pack.description,
            (PackText::ItemName(_), Some(item)) => match item {
                Item::Game(game) => &mut Arc::make_mut(&mut Arc::make_mut(game).heading)[Headline::Title],
                Item::Puzzle(puzzle) => &mut Arc::make_mut(puzzle).name,
                Item::Battle(battle) => &mut Arc::make_mut(battle).story.name,
                Item::Lesson(lesson) => &mut Arc::make_mut(lesson).own_title,
                Item::Challenge(challenge) => &mut Arc::make_mut(challenge).own_name,
                Item::Broken(broken) => &mut Arc::make_mut(broken).name,
            },
            (PackText::Before(_), Some(item)) => match item {
                Item::Game(game) => return Arc::make_mut(game).record.set_comment(NodeId::ROOT, text),
                Item::Puzzle(puzzle) => &mut Arc::make_mut(puzzle).text,
                Item::Battle(battle) => &mut Arc::make_mut(battle).story.before,
                Item::Lesson(lesson) => &mut Arc::make_mut(lesson).own_text,
                Item::Challenge(challenge) => &mut Arc::make_mut(challenge).own_about,
                Item::Broken(_) => return,
            },
            (PackText::After(_), Some(Item::Battle(battle))) => &mut Arc::make_mut(battle).story.after,
            (PackText::After(_), Some(Item::Lesson(lesson))) => &mut Arc::make_mut(lesson).own_success,
            (PackText::Ask(_, task), Some(Item::Lesson(lesson))) => &mut Arc::make_mut(lesson).tasks[task].ask,
            (PackText::Hint(_, task), Some(Item::Lesson(lesson))) => &mut Arc::make_mut(lesson).tasks[task].hint,
            _ => return,
        };
        *field = text;
    }

    const fn item(self) -> Option<usize> {
        match self {
            PackText::Name | PackText::Author | PackText::Description => None,
            PackText::ItemName(index)
            | PackText::Before(index)
            | PackText::After(index)
            | PackText::Ask(index, _)
            | PackText::Hint(index, _) => Some(index),
        }
    }
}
