//! What is said to people, made from typed values.

mod battlefields;
mod games;
mod text;
mod turns;
mod values;

pub use battlefields::{boon_name, boons, dimensions, name_or_untitled};
pub use games::{result, seat_name, standing, title};
pub use text::{capitalised, counted, sentence};
pub use turns::narration;
pub use values::{assessment, brief};
