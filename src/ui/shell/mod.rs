//! What the app holds for its screens. Each screen is lent the parts that it names, and asks for the rest.

pub mod chooser;
mod command;
mod freshness;
mod keys;
mod menu_screen;
mod menus;
mod parts;
mod requests;
mod route;
mod screen;
mod state;

pub use chooser::FileRequest;
pub use command::Command;
pub use freshness::Freshness;
pub use menu_screen::MenuScreen;
pub use menus::{Menu, MenuItem};
pub(super) use parts::{part_type, parts};
pub(super) use requests::Request;
pub use requests::{FileAction, Requests};
pub use route::{Activity, PackErrand, PackSource, Route};
pub use screen::Screen;
pub use state::Shell;

pub const NAME: &str = "Kings & Valleys";
