//! The tools of Conquest: one makes its pool of fields, and one measures how hard it is.

pub mod check;
pub mod fields;
mod recipes;
