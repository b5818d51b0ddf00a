//! What is said to people, made from typed values.

mod battlefields;
pub mod design;
mod games;
mod notices;
pub mod puzzle;
mod text;
mod turns;
mod values;

pub use battlefields::{boon_name, boons, dimensions, name_or_untitled};
pub use games::{result, seat_name, standing, title};
pub use notices::{file_name, notice};
pub use text::{capitalised, counted, excerpt, name, sentence};
pub use turns::narration;
pub use values::{assessment, brief};
