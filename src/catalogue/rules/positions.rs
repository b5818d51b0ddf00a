//! Why a set-up, or some text, is not a position.

use super::quoting::typed;
use crate::catalogue::lists::{all_of, one_of, sentences};
use crate::rules::valleys::AimKind;
use crate::rules::{Fault, Kind, PositionError, PositionPart, Side};

pub fn fault(fault: &Fault) -> String {
    let squares = all_of(fault.squares().iter());
    match *fault {
        Fault::Size { width, height, .. } => {
            tr!(invalid_size, width = width, height = height, sizes = one_of(fault.allowed_sizes()))
        }
        Fault::ForeignPiece { game, kind, square } => {
            tr!(invalid_foreign_piece, game = game, piece = kind, square = square)
        }
        Fault::UnwantedPillars(_) => tr!(invalid_unwanted_pillars, squares = squares),
        Fault::MisplacedPillars(_) => tr!(invalid_misplaced_pillars, squares = squares),
        Fault::Count { side, kind, found, .. } => {
            miscount(side, kind, found.len(), fault.allowed_count().unwrap_or_default())
        }
        Fault::SoldierInValley(square) => tr!(invalid_soldier_in_valley, square = square),
        Fault::KingInValleyToMove { side, square } => tr!(invalid_king_in_valley, side = side, square = square),
        Fault::NotAStart => tr!(invalid_not_a_start).to_owned(),
        Fault::PillarCount(found) => tr!(invalid_pillar_count, count = found.len()),
        Fault::PillarInValley(square) => tr!(invalid_pillar_in_valley, square = square),
        Fault::TooManyTokens { side, tokens } => tr!(invalid_too_many_tokens, side = side, count = tokens),
        Fault::ImpossiblePillarStep(leg) => tr!(invalid_pillar_step, from = leg.from, to = leg.to),
        Fault::RollNotEarned { roll, pawns } => tr!(invalid_roll, roll = roll, pawns = pawns),
        Fault::NoPieces => tr!(invalid_no_pieces).to_owned(),
        Fault::ArmyTooLarge { side, found } => tr!(invalid_army_too_large, side = side, count = found.len()),
        Fault::Counter(count) => tr!(invalid_counter, count = count),
        Fault::LastMoveShape(_) => tr!(invalid_last_move_shape, squares = squares),
        Fault::LastMarchShape(_) => tr!(invalid_last_march_shape, squares = squares),
        Fault::LastMoveEnd { side, square } => tr!(invalid_last_move_end, side = side, square = square),
        Fault::ForeignScenario(game) => tr!(invalid_foreign_scenario, game = game),
        Fault::LakeOnGround(_) => tr!(invalid_lake, squares = squares),
        Fault::LandOutsideField { .. } => tr!(invalid_land_outside, squares = squares),
        // Only the aims to escape and to hold name squares.
        Fault::AimWithoutSquares { side, aim: AimKind::Escape } => tr!(invalid_no_gate, side = side),
        Fault::AimWithoutSquares { side, .. } => tr!(invalid_no_flag, side = side),
        Fault::AimOffBoard { side, aim: AimKind::Escape, squares } => {
            tr!(invalid_gate_off_board, side = side, squares = all_of(squares.iter()))
        }
        Fault::AimOffBoard { side, squares, .. } => {
            tr!(invalid_flag_off_board, side = side, squares = all_of(squares.iter()))
        }
        Fault::AimOutsideField { side, aim: AimKind::Escape, .. } => {
            tr!(invalid_gate_outside, side = side, squares = squares)
        }
        Fault::AimOutsideField { side, .. } => tr!(invalid_flag_outside, side = side, squares = squares),
        Fault::OutlastTooLong { side, turns } => tr!(invalid_deadline, side = side, turns = turns),
        Fault::BothOutlast => tr!(invalid_two_deadlines).to_owned(),
    }
}

/// `owner` is `None` where the pieces are shared.
fn miscount(owner: Option<Side>, piece: Kind, count: usize, limit: usize) -> String {
    match owner {
        Some(side) if count > limit => {
            tr!(invalid_side_has_too_many, side = side, piece = piece, count = count, limit = limit)
        }
        Some(side) => tr!(invalid_side_has_too_few, side = side, piece = piece, count = count, limit = limit),
        None if count > limit => tr!(invalid_board_has_too_many, piece = piece, count = count, limit = limit),
        None => tr!(invalid_board_has_too_few, piece = piece, count = count, limit = limit),
    }
}

pub fn position_error(error: &PositionError) -> String {
    let advice = error.part().map(how_to_write).unwrap_or_default();
    match error {
        PositionError::Empty => tr!(written_position_empty).to_owned(),
        PositionError::UnknownGame(text) => tr!(written_position_unknown_game, text = typed(text)),
        PositionError::Missing(_) => sentences([tr!(written_position_too_short), &advice]),
        PositionError::Surplus(text) => tr!(written_position_surplus, text = typed(text)),
        PositionError::Field { found, .. } => sentences([tr!(written_position_bad_part, text = typed(found)), advice]),
        PositionError::TooManyRanks(count) => tr!(written_position_too_many_rows, count = count),
        PositionError::TooWide { rank } => tr!(written_position_too_wide, row = rank),
        PositionError::EmptyRank { rank } => tr!(written_position_empty_row, row = rank),
        PositionError::Ragged { rank, width, expected } => {
            tr!(written_position_ragged, row = rank, count = width, expected = expected)
        }
        PositionError::Letter { rank, letter, known } => {
            tr!(written_position_letter, row = rank, text = typed(&letter.to_string()), letters = known)
        }
        PositionError::Invalid(faults) => sentences(faults.iter().map(fault)),
        PositionError::Repeated(text) => tr!(written_position_repeated, text = text),
        PositionError::InLand(inner) => sentences([tr!(written_position_in_land), &position_error(inner)]),
        PositionError::LandLetter { rank, letter } => {
            tr!(written_position_land_letter, row = rank, text = typed(&letter.to_string()))
        }
        PositionError::LandSize { found, expected } => {
            tr!(written_position_land_size, land = size(*found), board = size(*expected))
        }
    }
}

fn how_to_write(part: PositionPart) -> String {
    match part {
        PositionPart::Board => tr!(written_position_needs_board).to_owned(),
        PositionPart::SideToMove => tr!(written_position_needs_side).to_owned(),
        PositionPart::FirstTurn => tr!(written_position_needs_first).to_owned(),
        PositionPart::MoonTokens => tr!(written_position_needs_tokens).to_owned(),
        PositionPart::PillarStep => tr!(written_position_needs_pillar_step).to_owned(),
        PositionPart::Phase => tr!(written_position_needs_phase).to_owned(),
        PositionPart::Boons(side) => tr!(written_position_needs_boons, side = side),
        PositionPart::LastMove => tr!(written_position_needs_last_move).to_owned(),
        PositionPart::Counter => tr!(written_position_needs_counter).to_owned(),
        PositionPart::Aims(side) => tr!(written_position_needs_aims, side = side),
        PositionPart::Customs => tr!(written_position_needs_customs).to_owned(),
    }
}

fn size((width, height): (u8, u8)) -> String {
    format!("{width}×{height}")
}
