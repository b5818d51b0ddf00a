//! The reasons why a turn is illegal.

use super::{GameId, NotationError, Outcome, Square, SquareSet};

/// Why a turn is illegal. Each reads as a short sentence for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields mean")]
pub enum Refusal {
    #[error("The game is over: {0}")]
    GameOver(Outcome),
    #[error("That is not a turn of {0}, whose turns look like {example}", example = example(*.0))]
    WrongForm(GameId),
    #[error("{0} is not on the board")]
    OffBoard(Square),
    #[error("There is no piece on {0}")]
    NoPiece(Square),
    #[error("The piece on {0} is your opponent's")]
    NotYours(Square),
    #[error("{0} is occupied")]
    Occupied(Square),
    #[error("A piece must leave its square")]
    Standstill,

    #[error("A piece slides along a rank, a file or a diagonal")]
    NotStraight,
    #[error("The way is blocked on {0}")]
    WayBlocked(Square),
    #[error("A slide cannot stop short: this one goes on to {0}")]
    StopsShort(Square),
    #[error("Only a King may stop in the valley")]
    SoldierInValley,
    #[error("White's first turn must move a soldier")]
    KingOnFirstTurn,
    #[error("You have no moon token left, so you cannot step a pillar")]
    NoMoonTokens,
    #[error("A pillar steps one square north, south, east or west")]
    NotAPillarsStep,
    #[error("A pillar may not step into the valley")]
    PillarInValley,
    #[error("A pillar steps only onto an empty square, and {0} is taken")]
    PillarBlocked(Square),
    #[error("A pillar that your opponent has just stepped may not step straight back")]
    PillarStepsBack,

    #[error("It is the King's turn to roll")]
    KingToRoll,
    #[error("It is a player's turn, not a roll")]
    PlayerToMove,
    #[error("Only the dice move the King")]
    KingIsNotYours,
    #[error("Move a rook or a knight first; a pawn may follow")]
    DefenderFirst,
    #[error("Only a pawn may move after the defender")]
    PawnSecond,
    #[error("A rook slides north, south, east or west")]
    RookNotStraight,
    #[error("The rook is blocked both ways round")]
    RookBlocked,
    #[error("A knight jumps two squares one way and one to the side")]
    NotAKnightsJump,
    #[error("A pawn steps one square north, south, east or west")]
    NotAPawnsStep,
    #[error("The King is trapped, so no pawn move follows")]
    PawnAfterTrap,

    #[error("A piece moves one square")]
    NotOneStep,
    #[error("{0} is outside the battlefield")]
    OutsideField(Square),
    #[error("An archer cannot slay by occupation")]
    ArcherCannotOccupy,
    #[error("A pair must stand on adjacent squares")]
    PairApart,
    #[error("A pair must be of the same kind")]
    PairUnlike,
    #[error("A pair must step in the same direction")]
    PairNotParallel,
    #[error("There is no enemy on {0} to slay")]
    NoEnemy(Square),
    #[error("The piece on {0} is not flanked, lined or under an arrow")]
    NotExposed(Square),
    #[error("The leader on {0} is unmatched: it is never flanked or lined")]
    Unmatched(Square),
    #[error("An archer that moves cannot shoot in the same turn")]
    ArcherMoved,
    #[error("The piece on {0} has only just come into range, so it has one more turn")]
    JustArrived(Square),
    #[error("After slaying by occupation, only enemies caught by that move can be slain")]
    AlreadySlew,
    #[error("One slaying a turn, unless the move itself catches several")]
    OneSlaying,
    #[error("Caught enemies are slain all together: {0}")]
    CaughtTogether(SquareSet),
    #[error("You may pass only when you have no legal turn")]
    CannotPass,

    #[error("The enemy on {0} holds a hill: only a piece on another hill can step onto it")]
    Uphill(Square),
    #[error("The piece on {0} is in a river, so it slays nothing")]
    InRiver(Square),
    #[error("The archer on {0} is in a forest, so it shoots nothing")]
    ArcherInForest(Square),
    #[error("The forest on {0} shelters that piece from arrows")]
    ShelteredByForest(Square),
    #[error("The piece on {0} has only just left a forest, so it has one more turn")]
    JustLeftForest(Square),
    #[error("{0} is a lake, which no piece may enter")]
    IntoLake(Square),

    #[error("Swordsmen that fight against the odds never move in pairs")]
    PairAgainstOdds,
    #[error("Only a swordsman marches: this piece moves one square")]
    OnlySwordsmenMarch,
    #[error("A swordsman marches alone: a pair moves one square")]
    MarchInPair,
    #[error("A swordsman moves one square, or marches two along a rank or file")]
    NotAMarch,
    #[error("A march passes through an empty square, and {0} is not one")]
    MarchBlocked(Square),
    #[error("The piece on {0} is not flanked: no swordsman or leader next to it is next to a second enemy")]
    NotOutnumbered(Square),
    #[error("The piece on {0} is not directly ahead of a pair of swordsmen that has just stepped along a rank or file")]
    NotInLockstep(Square),
    #[error("The piece on {0} is no straggler: it has a friend beside it on its rank or file")]
    NoStraggler(Square),
    #[error("One swordsman flanks the piece on {0} only from beside it on its rank or file")]
    NotStraightBeside(Square),
}

fn example(game: GameId) -> &'static str {
    match game {
        GameId::KingsValley => "b1-e4",
        GameId::KingsCross => "a8-a5 or a8-a5,b7-b6",
        GameId::Valleys => "c2-c3, b2-b3,c2-c3 or c4-c5xd6",
    }
}

/// Why some text is not a legal turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TurnError {
    /// It is not a turn of any game.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// It is a turn, but not a legal one here.
    #[error(transparent)]
    Illegal(#[from] Refusal),
}
