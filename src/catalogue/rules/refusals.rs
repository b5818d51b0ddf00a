//! Why a turn is not allowed, or cannot be read.

use super::outcomes::outcome;
use super::quoting::typed;
use crate::catalogue::lists::{all_of, one_of, sentences};
use crate::rules::{GameId, NotationError, Refusal, TurnError};

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver(ending) => sentences([tr!(refusal_game_over), &outcome(ending)]),
        Refusal::WrongForm(game) => tr!(refusal_wrong_form, game = game, examples = one_of(example_turns(game))),
        Refusal::OffBoard(square) => tr!(refusal_off_board, square = square),
        Refusal::NoPiece(square) => tr!(refusal_no_piece, square = square),
        Refusal::NotYours(square) => tr!(refusal_not_yours, square = square),
        Refusal::Occupied(square) => tr!(refusal_occupied, square = square),
        Refusal::Standstill => tr!(refusal_standstill).to_owned(),

        Refusal::NotStraight => tr!(refusal_not_straight).to_owned(),
        Refusal::WayBlocked(square) => tr!(refusal_way_blocked, square = square),
        Refusal::StopsShort(square) => tr!(refusal_stops_short, square = square),
        Refusal::SoldierInValley => tr!(refusal_soldier_in_valley).to_owned(),
        Refusal::KingOnFirstTurn => tr!(refusal_king_on_first_turn).to_owned(),
        Refusal::NoMoonTokens => tr!(refusal_no_moon_tokens).to_owned(),
        Refusal::NotAPillarsStep => tr!(refusal_not_a_pillars_step).to_owned(),
        Refusal::PillarInValley => tr!(refusal_pillar_in_valley).to_owned(),
        Refusal::PillarBlocked(square) => tr!(refusal_pillar_blocked, square = square),
        Refusal::PillarStepsBack => tr!(refusal_pillar_steps_back).to_owned(),

        Refusal::KingToRoll => tr!(refusal_king_to_roll).to_owned(),
        Refusal::PlayerToMove => tr!(refusal_player_to_move).to_owned(),
        Refusal::KingIsNotYours => tr!(refusal_king_is_not_yours).to_owned(),
        Refusal::DefenderFirst => tr!(refusal_defender_first).to_owned(),
        Refusal::PawnSecond => tr!(refusal_pawn_second).to_owned(),
        Refusal::RookNotStraight => tr!(refusal_rook_not_straight).to_owned(),
        Refusal::RookBlocked => tr!(refusal_rook_blocked).to_owned(),
        Refusal::NotAKnightsJump => tr!(refusal_not_a_knights_jump).to_owned(),
        Refusal::NotAPawnsStep => tr!(refusal_not_a_pawns_step).to_owned(),
        Refusal::PawnAfterTrap => tr!(refusal_pawn_after_trap).to_owned(),

        Refusal::NotOneStep => tr!(refusal_not_one_step).to_owned(),
        Refusal::OutsideField(square) => tr!(refusal_outside_field, square = square),
        Refusal::ArcherCannotOccupy => tr!(refusal_archer_cannot_occupy).to_owned(),
        Refusal::PairApart => tr!(refusal_pair_apart).to_owned(),
        Refusal::PairUnlike => tr!(refusal_pair_unlike).to_owned(),
        Refusal::PairNotParallel => tr!(refusal_pair_not_parallel).to_owned(),
        Refusal::NoEnemy(square) => tr!(refusal_no_enemy, square = square),
        Refusal::NotExposed(square) => tr!(refusal_not_exposed, square = square),
        Refusal::Unmatched(square) => tr!(refusal_unmatched, square = square),
        Refusal::ArcherMoved => tr!(refusal_archer_moved).to_owned(),
        Refusal::JustArrived(square) => tr!(refusal_just_arrived, square = square),
        Refusal::AlreadySlew => tr!(refusal_already_slew).to_owned(),
        Refusal::OneSlaying => tr!(refusal_one_slaying).to_owned(),
        Refusal::CaughtTogether(squares) => tr!(refusal_caught_together, squares = all_of(squares.iter())),
        Refusal::CannotPass => tr!(refusal_cannot_pass).to_owned(),

        Refusal::Uphill(square) => tr!(refusal_uphill, square = square),
        Refusal::InRiver(square) => tr!(refusal_in_river, square = square),
        Refusal::ArcherInForest(square) => tr!(refusal_archer_in_forest, square = square),
        Refusal::ShelteredByForest(square) => tr!(refusal_sheltered_by_forest, square = square),
        Refusal::JustLeftForest(square) => tr!(refusal_just_left_forest, square = square),
        Refusal::IntoLake(square) => tr!(refusal_into_lake, square = square),

        Refusal::PairAgainstOdds => tr!(refusal_pair_against_odds).to_owned(),
        Refusal::OnlySwordsmenMarch => tr!(refusal_only_swordsmen_march).to_owned(),
        Refusal::MarchInPair => tr!(refusal_march_in_pair).to_owned(),
        Refusal::NotAMarch => tr!(refusal_not_a_march).to_owned(),
        Refusal::MarchBlocked(square) => tr!(refusal_march_blocked, square = square),
        Refusal::NotOutnumbered(square) => tr!(refusal_not_outnumbered, square = square),
        Refusal::NotInLockstep(square) => tr!(refusal_not_in_lockstep, square = square),
        Refusal::NoStraggler(square) => tr!(refusal_no_straggler, square = square),
        Refusal::NotStraightBeside(square) => tr!(refusal_not_straight_beside, square = square),
    }
}

fn example_turns(game: GameId) -> &'static [&'static str] {
    match game {
        GameId::KingsValley => &["b1-e4"],
        GameId::KingsCross => &["a8-a5", "a8-a5,b7-b6"],
        GameId::Valleys => &["c2-c3", "b2-b3,c2-c3", "c4-c5xd6"],
    }
}

pub fn notation_error(error: &NotationError) -> String {
    match error {
        NotationError::Empty => tr!(notation_empty).to_owned(),
        NotationError::Square(text) => tr!(notation_square, text = typed(text)),
        NotationError::Leg(text) => tr!(notation_move, text = typed(text)),
        NotationError::Roll(text) => tr!(notation_roll, text = typed(text)),
        NotationError::TooManyLegs => tr!(notation_too_many_moves).to_owned(),
        NotationError::SlainTwice(square) => tr!(notation_slain_twice, square = square),
    }
}

pub fn turn_error(error: &TurnError) -> String {
    match error {
        TurnError::Notation(error) => notation_error(error),
        TurnError::Illegal(refused) => refusal(*refused),
    }
}
