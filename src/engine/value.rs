//! What a turn is worth, the line of play behind that, and the analysis of a position.

use std::cmp::Ordering;
use std::fmt;

use crate::rules::{Game, Mover, Side, Turn, Verdict};

/// No count of pieces is so large. An estimate beyond it is a win that was seen but not proven.
const NEAR_PROOF: f32 = 65.0;

/// No estimate takes the expected result further from a half than this.
const WIDEST_SWING: f32 = 0.48;

/// What a turn is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// Proven. It counts both sides' turns to the end, this one included.
    Win(u16),
    Loss(u16),
    /// Proven.
    Draw,
    /// An estimate, in pieces or their like.
    About(f32),
    /// King's Cross: the players' chance of winning, and the rounds that the trap is expected to
    /// take, counting the present one.
    Chance {
        win: f32,
        rounds: f32,
    },
}

impl Value {
    /// A proven win of unknown length. A search gives larger estimates to the wins that it sees but cannot prove.
    pub const WINNING: Value = Value::About(NEAR_PROOF + 5.0);

    /// A finished game's value for White, or for the players.
    pub const fn of_verdict(verdict: Verdict) -> Value {
        match verdict {
            Verdict::Win(Side::White) | Verdict::BothWin => Value::Win(0),
            Verdict::Win(Side::Black) | Verdict::BothLose => Value::Loss(0),
            Verdict::Draw => Value::Draw,
        }
    }

    /// Who wins for certain, or all but, after a turn of `mover`'s that has this value.
    pub fn winner(self, mover: Side) -> Option<Side> {
        match self {
            Value::Win(_) | Value::About(NEAR_PROOF..) => Some(mover),
            Value::Loss(_) => Some(!mover),
            Value::About(pieces) => (pieces <= -NEAR_PROOF).then_some(!mover),
            Value::Draw | Value::Chance { .. } => None,
        }
    }

    /// How a proven result compares with a draw. `None` for any estimate.
    pub fn proven(self) -> Option<Ordering> {
        match self {
            Value::Win(_) => Some(Ordering::Greater),
            Value::Loss(_) => Some(Ordering::Less),
            Value::Draw => Some(Ordering::Equal),
            Value::About(_) if self == Value::WINNING => Some(Ordering::Greater),
            Value::About(_) if self.for_other_player() == Value::WINNING => Some(Ordering::Less),
            Value::About(_) | Value::Chance { .. } => None,
        }
    }

    /// An estimate's lead, unless it is as good as a proof.
    pub fn pieces(self) -> Option<f32> {
        match self {
            Value::About(pieces) => (pieces.abs() < NEAR_PROOF).then_some(pieces),
            Value::Win(_) | Value::Loss(_) | Value::Draw | Value::Chance { .. } => None,
        }
    }

    /// The value of a turn of `mover`'s as White sees it.
    #[must_use]
    pub fn for_white(self, mover: Side) -> Value {
        if mover == Side::White { self } else { self.for_other_player() }
    }

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn expectation(self) -> f32 {
        match self {
            Value::Win(_) => 1.0,
            Value::Loss(_) => 0.0,
            Value::Draw => 0.5,
            Value::About(pieces) => 0.5 + WIDEST_SWING * (pieces / 2.0).tanh(),
            Value::Chance { win, .. } => win,
        }
    }

    /// The lead in pieces whose [`Value::expectation`] is this, or as near to it as a lead comes.
    pub fn lead_for(expectation: f32) -> f32 {
        2.0 * ((expectation - 0.5) / WIDEST_SWING).clamp(-0.99, 0.99).atanh()
    }

    /// The lead in pieces, of which each beyond the second counts for less. A win counts as four.
    pub fn lead(self) -> f32 {
        const PLAIN: f32 = 2.0;
        match self {
            Value::Win(_) => 2.0 * PLAIN,
            Value::Loss(_) => -2.0 * PLAIN,
            Value::Draw | Value::Chance { .. } => 0.0,
            Value::About(pieces) => {
                let plain = pieces.clamp(-PLAIN, PLAIN);
                plain + PLAIN * ((pieces - plain) / PLAIN).tanh()
            }
        }
    }

    /// A number to sort by: faster wins, then estimates and draws, then slower losses.
    pub fn merit(self) -> f32 {
        match self {
            Value::Win(turns) => 100_000.0 - f32::from(turns),
            Value::Loss(turns) => f32::from(turns) - 100_000.0,
            Value::Draw => 0.0,
            Value::About(pieces) => pieces,
            Value::Chance { win, .. } => win,
        }
    }

    /// A position's value as that of the turn that led to it, for the side that made the turn.
    #[must_use]
    pub fn a_turn_earlier(self) -> Value {
        match self.for_other_player() {
            Value::Win(turns) => Value::Win(turns.saturating_add(1)),
            Value::Loss(turns) => Value::Loss(turns.saturating_add(1)),
            other => other,
        }
    }

    /// A turn's value as that of the position that it leads to, for the side that is to move there.
    #[must_use]
    pub fn a_turn_later(self) -> Value {
        match self.for_other_player() {
            Value::Win(turns) => Value::Win(turns.saturating_sub(1)),
            Value::Loss(turns) => Value::Loss(turns.saturating_sub(1)),
            other => other,
        }
    }

    /// The same value as the other player sees it.
    #[must_use]
    pub fn for_other_player(self) -> Value {
        match self {
            Value::Win(turns) => Value::Loss(turns),
            Value::Loss(turns) => Value::Win(turns),
            Value::About(pieces) => Value::About(-pieces),
            shared @ (Value::Draw | Value::Chance { .. }) => shared,
        }
    }
}

/// As `kav analyse` prints it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Win(turns) => write!(f, "win {turns}"),
            Value::Loss(turns) => write!(f, "loss {turns}"),
            Value::Draw => f.write_str("draw"),
            Value::About(pieces) => write!(f, "about {pieces:+.2}"),
            Value::Chance { win, .. } => write!(f, "about {win:.4}"),
        }
    }
}

/// A turn, its value, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub turn: Turn,
    pub value: Value,
    pub continuation: Vec<Turn>,
}

impl Line {
    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        std::iter::once(self.turn).chain(self.continuation.iter().copied())
    }

    /// This line with `turn` before it, valued for the player of that turn.
    #[must_use]
    pub fn after(&self, turn: Turn) -> Line {
        Line { turn, value: self.value.a_turn_earlier(), continuation: self.turns().collect() }
    }

    /// The line that plays `moves` from a position; `None` if there are none.
    pub fn of_moves<G: Game>(position: &G, moves: &[G::Move], value: Value) -> Option<Line> {
        let mut turns = moves.iter().scan(*position, |position, &chosen| {
            let turn = position.turn_of(chosen);
            *position = position.play(chosen);
            Some(turn)
        });
        Some(Line { turn: turns.next()?, value, continuation: turns.collect() })
    }
}

/// What the engine makes of a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// Best first. Every legal turn has one, except that King's Cross keeps only the best turn for
    /// each move of a defender; where the King is to roll, each roll has one.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
}

impl Analysis {
    /// The position's value for White, or for the players: that of the best turn, or the mean of the rolls.
    pub fn value(&self, mover: Mover) -> Option<Value> {
        let best = self.lines.first()?;
        if let Mover::Player(side) = mover {
            return Some(best.value.for_white(side));
        }
        let (mut all_wins, mut all_rounds) = (0.0, 0.0);
        for line in &self.lines {
            if let Value::Chance { win, rounds } = line.value {
                all_wins += win;
                all_rounds += rounds;
            }
        }
        let rolls = self.lines.len() as f32;
        Some(Value::Chance { win: all_wins / rolls, rounds: all_rounds / rolls })
    }
}
