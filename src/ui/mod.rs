//! The window. Only this module knows egui. Each floor uses only those listed after it:
//! `app`, `screens`, `views`, `shell`, `board`, `kit`.

mod app;
mod board;
mod kit;
mod screens;
mod shell;
mod views;

pub use app::{App, main};
pub use kit::sound;
pub use shell::chooser::ErrorLog;
pub use shell::{Command, FileAction, Menu, MenuItem, MenuScreen, Screen, Shell};
