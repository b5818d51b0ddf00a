//! Looking back on a game, and warning before a turn.
//!
//! Each turn is first set beside the best by itself: King's Valley as a race, by proof alone; Valleys in chances of
//! winning; King's Cross in rounds. [`settle`] then gives each position of the game one value.
//! A [`Reason`] is not stored. It is read off a turn's lines whenever it is wanted.

mod agreement;
mod anchor;
mod battle;
mod budget;
mod coach;
mod cooperation;
mod game;
mod graph;
mod judgement;
mod race;
mod reasons;
mod score;
mod settling;
mod summary;
mod turn;

pub use agreement::{align, learn};
pub use budget::ReviewBudget;
pub use coach::{Trouble, Victims, Warning, coach, doubt};
pub use game::Reviewer;
pub use graph::{FARTHEST_TRAP, graph, value_at};
pub use judgement::{ReviewedTurn, TurnJudgement};
pub use reasons::{Idea, Reason, Relevance, WinningWay};
pub use score::{CrossScore, par, par_game};
pub use settling::settle;
pub use summary::{Faults, Totals, accuracy, key_moments};
pub use turn::judge;
