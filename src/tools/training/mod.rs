//! The training of the Valleys network by self-play, and `kav fit`, which runs it.
//!
//! Training goes a generation at a time. The network plays itself on new scenarios, and is then fitted to
//! the games of the last few generations.

mod command;
mod examples;
mod features;
mod game;
mod generation;
mod learner;
mod networks;
mod order_loss;
mod scenario;

pub use command::Arguments;
pub use game::{BadTrainingGame, TrainingGame};
pub use generation::{Fit, Generation};
pub use learner::Accuracy;
pub use networks::{mean_network, read_network, untrained};
pub use scenario::{scenario, with_customs};
