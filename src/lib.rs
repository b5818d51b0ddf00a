//! The rules of King's Valley, King's Cross and Valleys, and the app that plays them.
//!
//! Read a position, list its turns and play one:
//!
//! ```
//! use kings_and_valleys::rules::Position;
//!
//! let start: Position = "kings-valley sskss/5/5/5/SSKSS w first".parse()?;
//! assert_eq!(start.turns().len(), 10);
//! let next = start.play(&"e1-b4".parse()?)?;
//! assert_eq!(next.to_string(), "kings-valley sskss/1S3/5/5/SSKS1 b -");
//!
//! let refusal = start.parse_turn("a1-a2").unwrap_err();
//! assert_eq!(refusal.to_string(), "A slide cannot stop short: this one goes on to a4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Keep a game's history, with variations:
//!
//! ```
//! use kings_and_valleys::record::{NodeId, Record};
//! use kings_and_valleys::rules::{GameId, Position};
//!
//! let mut record = Record::new(Position::start(GameId::Valleys));
//! let main = record.play(NodeId::ROOT, &"c2-c3".parse()?)?;
//! let variation = record.play(NodeId::ROOT, &"b2-b3,c2-c3".parse()?)?;
//! assert_eq!(record.children(NodeId::ROOT), [main, variation]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A battlefield may have land, and give a side aims:
//!
//! ```
//! use kings_and_valleys::rules::{Outcome, Position, Side};
//!
//! let ford: Position = "valleys 2s/3/L2 w - - - 0 land=3/r1r/3 white=escape:b2".parse()?;
//! let end = ford.play(&"a1-b2".parse()?)?;
//! assert_eq!(end.outcome(), Some(Outcome::Escaped { winner: Side::White }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library offers [`rules`] and [`record`], and keeps them working from release to release.
//! Whatever these pages do not show is public only for the binaries and the tests: it is not
//! offered, and may change at any time.

#[doc(hidden)]
#[macro_use]
pub mod catalogue;

pub mod record;
#[warn(missing_docs)]
pub mod rules;

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod tools;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;
