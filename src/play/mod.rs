//! What it means to play a game: who sits at it, what its mode allows, how it ends and what it earns.
//!
//! A game's [`Mode`] gives its [`Terms`], and the [`referee`] judges every [`Action`] by them.
//! This layer is pure: it has no disk, no network, no clock and no randomness of its own.

mod action;
mod battle;
mod battlefield;
mod challenge;
mod clock;
pub mod conquest;
mod cross_start;
mod deadline;
mod earnings;
mod exchange;
mod feat;
mod game;
mod heading;
mod house;
mod item_id;
mod landmark;
mod lesson;
mod mode;
mod pack;
mod premove;
mod puzzle;
pub mod referee;
mod result;
mod series;
mod tactic;
mod terms;

pub use action::{Action, Aid, Millis, Offer, OpenOffer, PlayerAction};
pub use battle::Battle;
pub(crate) use battle::Story;
pub use battlefield::{Battlefield, Flaw, Unplayable};
pub use challenge::Challenge;
pub use clock::Clock;
pub use cross_start::CrossStart;
pub use deadline::{attacker_moves, deadline_turns};
pub use earnings::{Crown, Earnings};
pub use exchange::{Exchange, LinkKind};
pub use feat::{Feat, FeatProgress};
pub use game::{MatchScore, SavedGame, Seat};
pub use heading::{Heading, Headline};
pub use house::{Colour, ColourError, Gifts, House, HouseRules, Sigil};
pub use item_id::{ItemId, PackId};
pub use landmark::{Landmark, Landmarks};
pub use lesson::{Goal, Lesson, LessonTask};
pub use mode::Mode;
pub use pack::{BrokenItem, Item, ItemKind, Pack, PackPlace};
pub use premove::premove_position;
pub use puzzle::{Grade, Puzzle};
pub use result::{GameResult, decisive_squares};
pub use series::{match_score, rematch};
pub use tactic::Tactic;
pub use terms::{Cost, Leaving, Permission, Terms};
