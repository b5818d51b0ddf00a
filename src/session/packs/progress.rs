//! How far the user has come in a pack.

use crate::engine::kings_cross::challenge::Stars;
use crate::play::{Crown, Item, Pack};
use crate::store::Progress;

/// Whether an item has been won, solved, finished or passed. A game never is.
pub fn is_done(item: &Item, progress: &Progress) -> bool {
    match item {
        Item::Battle(battle) => progress.crowns_in(battle.id()).contains(&Crown::Win),
        Item::Puzzle(puzzle) => progress.puzzles.contains(puzzle.id()),
        Item::Lesson(lesson) => progress.lessons.contains(lesson.id.key()),
        Item::Challenge(challenge) => progress.stars_in(challenge.id.key()) > Stars::NONE,
        Item::Game(_) | Item::Broken(_) => false,
    }
}

/// How many of a pack's items are done, and how many can be.
pub fn tally(pack: &Pack, progress: &Progress) -> (usize, usize) {
    let done = pack.items.iter().filter(|item| is_done(item, progress)).count();
    (done, pack.items.iter().filter_map(Item::id).count())
}

/// The index of the first item that is still to be done.
pub fn first_undone(pack: &Pack, progress: &Progress) -> Option<usize> {
    pack.items.iter().position(|item| item.id().is_some() && !is_done(item, progress))
}
