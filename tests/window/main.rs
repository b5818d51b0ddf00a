//! Clicks through the window, with no display.

mod analysis;
mod battle;
mod clicks;
mod design;
mod driver;
mod entry;
mod files;
mod learn;
mod monkey;
mod play;
mod shell;
