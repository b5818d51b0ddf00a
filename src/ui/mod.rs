//! The window. Only this module knows egui.

pub mod analysis;
mod app;
pub mod art;
mod bench;
pub mod board;
pub mod chooser;
mod command;
mod design;
mod dialogs;
mod editor;
mod export;
pub mod game_board;
mod home;
mod launch;
mod learn;
mod menu;
mod notices;
pub mod play;
mod screen;
pub mod setup;
mod shell;
pub mod theme;
mod turn_list;
pub mod views;
pub mod widgets;
mod words;

pub use app::App;
pub use command::Command;
pub use launch::main;
pub use screen::Screen;
pub use shell::Shell;
