//! Clicks through the window, with no display.

mod analysis;
mod battle;
mod clicks;
mod closing;
mod collection;
mod customs_in_play;
mod dangers;
mod design;
mod driver;
mod entry;
mod export;
mod files;
mod friend;
mod home;
mod home_folder;
mod houses;
#[cfg(feature = "online")]
mod invitation;
mod keeping;
mod learn;
mod ledger;
mod loss;
mod menus;
mod monkey;
mod moon;
mod notices;
mod occasion;
mod openings;
mod panel;
mod play;
mod play_testing;
mod puzzles;
mod released_home;
mod repair;
mod returning;
mod review;
mod scenarios;
#[cfg(feature = "online")]
mod secrets;
mod sets;
mod shapes;
mod shell;
mod speaker;
mod speech;
mod study;
mod table;
