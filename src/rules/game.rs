//! The trait that each game implements, through which a search plays it.

use std::fmt;

use super::{Event, Outcome, Refusal, Setup, Side, Turn};

/// Who or what makes the next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mover {
    /// The player in this seat.
    Player(Side),
    /// The dice, which move the King of King's Cross.
    Dice,
}

impl Mover {
    /// The player's seat; `None` for the dice.
    pub const fn side(self) -> Option<Side> {
        match self {
            Mover::Player(side) => Some(side),
            Mover::Dice => None,
        }
    }
}

/// What a game is. It is implemented by the game's checked position.
pub trait Game: Copy + Eq + fmt::Debug + Send + Sync + 'static {
    /// A legal turn in compact form. It has a meaning only in the position that gave it.
    type Move: Copy + Eq + fmt::Debug + Send + Sync;

    /// Who or what makes the next turn.
    fn mover(&self) -> Mover;

    /// How the game has ended, leaving aside repetition and surrender, which need its history.
    fn outcome(&self) -> Option<Outcome>;

    /// Visits each legal move once. A finished game has none.
    fn for_each_move(&self, visit: impl FnMut(Self::Move));

    /// The number of legal moves.
    fn count_moves(&self) -> u64 {
        let mut count = 0;
        self.for_each_move(|_| count += 1);
        count
    }

    /// The position after a move that this position gave.
    #[must_use]
    fn play(&self, chosen: Self::Move) -> Self;

    /// A move as it is written.
    fn turn_of(&self, chosen: Self::Move) -> Turn;

    /// The move that a written turn means, or why it is illegal.
    fn check(&self, turn: &Turn) -> Result<Self::Move, Refusal>;

    /// What happens in a move that this position gave, in order.
    fn events(&self, chosen: Self::Move) -> Vec<Event>;

    /// The position without the fields that repetition ignores; `None` if the game has no
    /// such rule.
    fn repetition_identity(&self) -> Option<Self>;

    /// An editable copy.
    fn setup(&self) -> Setup;
}

/// The number of sequences of `depth` turns from a position.
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves(),
        _ => {
            let mut count = 0;
            position.for_each_move(|chosen| count += perft(&position.play(chosen), depth - 1));
            count
        }
    }
}
