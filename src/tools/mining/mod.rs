//! Finding and rating puzzles, and the commands `kav make-puzzles` and `kav rate-puzzles`.
//!
//! Each game has its own miner. King's Valley's reads the solved table, and the other two try random positions.

mod command;
mod cross_solutions;
mod kings_cross;
mod kings_valley;
mod main_line;
mod quota;
mod rating;
mod row;
mod skirmish;
mod valleys;

pub use command::{Arguments, rate_file};
pub use rating::rate;
pub use row::PuzzleRow;
