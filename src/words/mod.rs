//! What is said to people, made from typed values.

pub mod advice;
pub mod agenda;
pub mod balance;
pub mod battle;
mod battlefields;
pub mod campaign;
pub mod challenge;
pub mod coach;
pub mod collection;
pub mod conquest;
pub mod customs;
pub mod dangers;
pub mod design;
pub mod exercise;
pub mod friend;
mod games;
pub mod hint;
pub mod history;
pub mod houses;
pub mod improve;
pub mod leaders;
pub mod lessons;
mod names;
mod notices;
pub mod opponents;
pub mod packs;
pub mod play;
mod player_names;
pub mod position;
pub mod print;
pub mod puzzle;
pub mod reasons;
pub mod results;
pub mod review;
pub mod saving;
pub mod solving;
mod streak;
pub mod tactics;
mod text;
mod turns;
mod values;
mod viewpoint;

pub use battlefields::{
    boon_meaning, boon_name, boons, dimensions, house_of, name_or_untitled, scenario, usual_length,
};
pub use games::{category, players, result, standing, title, to_move, verdict};
pub use houses::{custom_meaning, custom_name};
pub use names::{length, place, seat_name};
pub use notices::{file_name, notice};
pub use player_names::{PlayerName, level_name};
pub use text::{LONGEST_NAME, LONGEST_TEXT, as_text, excerpt, name, opening, paragraphs};
pub use turns::{ending, gist, meals, narration, roll, telling};
pub use values::{assessment, assessment_key, brief, percent, value_key};
pub use viewpoint::Viewpoint;
