//! Clicks through the window, with no display.

mod analysis;
mod battle;
mod clicks;
mod design;
mod driver;
mod entry;
mod files;
mod keeping;
mod learn;
mod loss;
mod monkey;
mod play;
mod repair;
mod scenarios;
mod shell;
