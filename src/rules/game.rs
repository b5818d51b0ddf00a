use std::fmt;

use super::{Event, Kind, Outcome, Piece, Refusal, Setup, Side, Turn};

/// Which game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GameId {
    /// See [`kings_valley`](super::kings_valley).
    KingsValley,
    /// See [`kings_cross`](super::kings_cross).
    KingsCross,
    /// See [`valleys`](super::valleys).
    Valleys,
}

impl GameId {
    /// Every game.
    pub const ALL: [GameId; 3] = [GameId::KingsValley, GameId::KingsCross, GameId::Valleys];

    /// The first word of the game's positions.
    pub const fn id(self) -> &'static str {
        match self {
            GameId::KingsValley => "kings-valley",
            GameId::KingsCross => "kings-cross",
            GameId::Valleys => "valleys",
        }
    }

    /// The game with this [id](GameId::id), in any case.
    pub fn from_id(id: &str) -> Option<GameId> {
        Self::ALL.into_iter().find(|game| game.id().eq_ignore_ascii_case(id))
    }

    /// Its name for people.
    pub const fn name(self) -> &'static str {
        match self {
            GameId::KingsValley => "King's Valley",
            GameId::KingsCross => "King's Cross",
            GameId::Valleys => "Valleys",
        }
    }

    /// Whether the two players win or lose together.
    pub const fn is_cooperative(self) -> bool {
        matches!(self, GameId::KingsCross)
    }

    /// The pieces that the game's board may hold.
    pub const fn pieces(self) -> &'static [Piece] {
        use Kind::*;
        const fn white(kind: Kind) -> Piece {
            Piece::new(Side::White, kind)
        }
        const fn black(kind: Kind) -> Piece {
            Piece::new(Side::Black, kind)
        }
        match self {
            GameId::KingsValley => const { &[white(King), white(Soldier), black(King), black(Soldier)] },
            GameId::KingsCross => const { &[white(King), black(Rook), black(Knight), black(Pawn)] },
            GameId::Valleys => {
                const { &[white(Swordsman), white(Archer), white(Leader), black(Swordsman), black(Archer), black(Leader)] }
            }
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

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
