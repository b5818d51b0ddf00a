//! The ideas that a reason can name.

use crate::engine::kings_cross::TurnPurpose;
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{Cause, Kind, Position, Side, Square, SquareSet, Turn};

/// A win that takes more moves than this is too long to be worth a warning or a drill.
const PLAIN_MOVES: u16 = 5;

/// An idea, how it bears on a turn, and how to show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub idea: Idea,
    pub relevance: Relevance,
    /// The player of the turn.
    pub side: Side,
    /// The position before the turn.
    pub start: Box<Position>,
    /// The turns that show it, from there.
    pub turns: Vec<Turn>,
    /// The pieces that it is about, where they stand before the turn.
    pub pieces: SquareSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relevance {
    /// The turn lets the enemy use the idea, or does this harm itself.
    Allowed,
    /// A better turn has the idea.
    Missed,
    /// The turn has the idea.
    Used,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinningWay {
    /// The King is stopped in the valley by whatever stands on `backstop`.
    Valley {
        backstop: Square,
    },
    BoxingIn,
    WholeArmy,
    Aim(AimKind),
}

/// A kind is that of the piece that is slain, attacked, saved or moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idea {
    /// A proven win. Its length and its way may be unknown.
    Wins {
        moves: Option<u16>,
        way: Option<WinningWay>,
    },
    /// A win that the search sees, and has not proven.
    WinInSight,
    LosesAtOnce,
    /// Every turn loses, and this one no sooner than another.
    HoldsOut,
    /// The enemy was about to win, and now is not.
    Parries,

    /// The turn puts a piece or a pillar where it stops the enemy's King in the valley.
    GivesBackstop(Square),
    /// The turn takes a piece or a pillar out of the way of the enemy's King.
    OpensRoad {
        backstop: Square,
    },
    /// The King could stop in the valley next turn.
    Threatens {
        backstop: Square,
    },
    KingBesideValley,
    /// The King gets a clear line to the valley.
    LinesUp,
    /// The enemy's King loses its clear line to the valley.
    BlocksRoad,
    /// A soldier comes to stand beside the valley.
    ReadiesBackstop(Square),
    /// The enemy's King has fewer moves.
    HemsIn,
    /// The King has more moves.
    FreesKing,
    /// The enemy cannot win next turn.
    StaysSafe,

    /// A piece is slain at once, with nothing in return.
    FreePiece {
        kind: Kind,
        cause: Cause,
    },
    /// The same, because the turn moved its guard.
    GuardLeaves(Kind),
    /// A guard has to move, and the piece that it guarded is slain.
    GuardDrawnAway(Kind),
    /// Two pieces come into danger at once, and one of them is slain.
    Fork,
    /// A piece is attacked, has no safe square, and is slain.
    Cornered(Kind),
    /// A piece is slain some turns later, with nothing in return.
    Hunted(Kind),
    /// An archer is slain, and a piece of this kind in return.
    ArcherFor(Kind),
    /// The winner of a fight slays more pieces than it loses.
    Fight {
        slain: usize,
        lost: usize,
    },
    /// The winner of a fight slays more archers than it loses.
    MoreArchers,
    /// The winner of a fight raises the dead.
    RaisesDead,

    /// A piece that was in danger is not.
    Saves(Kind),
    /// A piece is slain, and nothing is said of what follows. If a turn allows it, the piece is the mover's own.
    Slays(Kind),
    /// Two pieces come into danger at once.
    AttacksTwo,
    /// A piece comes into danger.
    Attacks(Kind),
    /// A piece comes into danger, and moves away.
    Chased(Kind),
    /// No piece was as near to the side's own flag or gate.
    NearsAim(AimKind),
    /// A piece comes near to the enemy's flag or gate.
    GuardsAim(AimKind),
    TakesCover {
        kind: Kind,
        land: Land,
    },
    LeavesCover {
        kind: Kind,
        land: Land,
    },
    /// A piece that had no friend beside it has one.
    Joins(Kind),
    /// A piece that had a friend beside it has none.
    LeftAlone(Kind),
    /// A piece comes nearer to the nearest enemy.
    Advances(Kind),
    Retreats(Kind),
    /// A piece moves, and keeps its distance from the nearest enemy.
    KeepsDistance(Kind),
    /// No piece moves.
    StandsStill,

    /// The King is trapped in this round.
    Traps,
    /// A pawn is likelier to be eaten than any after the better turn.
    RisksPawn,
    /// More of the King's rolls would let the trap close next round.
    TightensTrap,
    /// The King could end its next turn on fewer squares.
    ConfinesKing,
    /// The trap is expected in fewer rounds.
    SpeedsTrap,
    /// What a hint of King's Cross is for.
    Cooperates(TurnPurpose),
}

impl Idea {
    /// Whether it wins or loses something within a few moves, so that a person could have seen it.
    pub const fn is_forcing(self) -> bool {
        matches!(
            self,
            Idea::Wins { moves: Some(..=PLAIN_MOVES), .. }
                | Idea::LosesAtOnce
                | Idea::Parries
                | Idea::GivesBackstop(_)
                | Idea::OpensRoad { .. }
                | Idea::FreePiece { .. }
                | Idea::GuardLeaves(_)
                | Idea::GuardDrawnAway(_)
                | Idea::Fork
                | Idea::Cornered(_)
                | Idea::Hunted(_)
                | Idea::ArcherFor(_)
                | Idea::Fight { .. }
                | Idea::MoreArchers
                | Idea::RaisesDead
                | Idea::Traps
                | Idea::RisksPawn
        )
    }

    /// The square that it names, if it names one.
    pub const fn backstop(self) -> Option<Square> {
        match self {
            Idea::Wins { moves: Some(1), way: Some(WinningWay::Valley { backstop }) }
            | Idea::GivesBackstop(backstop)
            | Idea::OpensRoad { backstop }
            | Idea::Threatens { backstop }
            | Idea::ReadiesBackstop(backstop) => Some(backstop),
            _ => None,
        }
    }
}

impl Reason {
    /// The squares to light up once these turns have been played from the start. A piece that is slain goes out.
    pub fn lit_after(&self, played: &[Turn]) -> SquareSet {
        let (mut position, mut pieces) = (*self.start, self.pieces);
        for turn in played {
            let Ok(next) = position.play(turn) else { break };
            let (before, after) = (position.diagram(), next.diagram());
            let follow = |from: Square| {
                let to = turn.legs().iter().find(|leg| leg.from == from).map_or(from, |leg| leg.to);
                (before.get(from) == after.get(to)).then_some(to)
            };
            pieces = pieces.iter().filter_map(follow).collect();
            position = next;
        }
        pieces.iter().chain(self.idea.backstop()).collect()
    }
}

/// An idea that a line has: how many of the line's turns show it, and the pieces that it is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct FoundIdea {
    pub idea: Idea,
    pub turns: usize,
    /// Where they stand at the line's start.
    pub pieces: SquareSet,
}

impl FoundIdea {
    pub fn new(idea: Idea, turns: usize, pieces: impl IntoIterator<Item = Square>) -> FoundIdea {
        FoundIdea { idea, turns, pieces: pieces.into_iter().collect() }
    }
}
