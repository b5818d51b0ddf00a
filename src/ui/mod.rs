//! The window. Only this module knows egui. Each floor uses only those listed after it:
//! `app`, `screens`, `views`, `shell`, `board`, `kit`.

mod app;
mod board;
mod kit;
mod screens;
mod shell;
mod views;

pub use app::{App, main};
pub use board::{Mark, Orientation, Scene, SvgRenderer, Tone};
pub use kit::{art, sound};
pub use shell::chooser::ErrorLog;
pub use shell::{Command, FileAction, Menu, MenuItem, MenuScreen, Screen, Shell};
pub use views::{custom_picture, scene_of};
