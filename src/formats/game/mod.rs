//! A saved game as its file has it.
//!
//! Its tree of turns is stored flat, as numbered lines. Line 0 is the played line, and each variation names the
//! earlier line that it leaves.

mod occasion;
mod reading;
mod review;
mod standing;
mod tree;
mod writing;

pub(super) use reading::WrittenGame;
pub(super) use tree::{Comment, Variation, read_lines};
pub(super) use writing::write_lines;

/// The version that is written.
///
/// Version 2 added variations from the played line's end, land and aims, the heading, notes, a review, the occasion,
/// matches, agreed draws and losses on time. Version 3 adds a clock and a score in any game, draws on time,
/// abandoned games and the battles and challenges of users' packs, and it holds no credentials.
pub(super) const NEWEST: u32 = 3;
