//! Where to take up a course.

use std::sync::Arc;

use crate::formats::lessons::course_pack;
use crate::play::PackPlace;
use crate::rules::GameId;
use crate::session::packs::first_undone;
use crate::store::Progress;

/// The first of a game's lessons that has not been finished. Once all are finished, it is the first of all.
pub fn first_unfinished_lesson(game: GameId, progress: &Progress) -> PackPlace {
    let pack = course_pack(game);
    PackPlace { pack: Arc::clone(pack), index: first_undone(pack, progress).unwrap_or(0) }
}
