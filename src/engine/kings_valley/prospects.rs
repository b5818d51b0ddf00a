//! A guess at who stands better, on any board. [`PIECE`] is about one unit of the log-odds of winning.

use crate::engine::search::{PIECE, Score};
use crate::engine::solver::prover::{Approach, approach};
use crate::rules::kings_valley::{Board, Position};
use crate::rules::{Side, ones};

const TO_MOVE: Score = PIECE / 4;
/// By the number of the King's slides.
const FREEDOM: [Score; 9] = [-240, -240, -110, -45, -10, 0, 0, 0, 0];
/// For standing next to the valley, and for standing one square further out, off the edge.
/// A piece can stop there only against another, so the place is hard to win.
const KING_RINGS: [Score; 2] = [420, 40];
const SOLDIER_RINGS: [Score; 2] = [130, 64];
/// The King has an open road to the valley, and a soldier or a pillar can move to stop it there.
const BACKSTOP_AT_HAND: Score = 170;
/// It has the road but no such help, and does better to be one slide away.
const NO_BACKSTOP_AT_HAND: Score = -110;
/// For each slide of the King to an open road, and once more if any of them threatens to win.
const ROAD_IN_REACH: Score = 40;
const THREAT_IN_REACH: Score = 100;
/// By the number of moon tokens in hand.
const TOKENS: [Score; 4] = [0, 140, 250, 340];

#[inline]
pub fn estimate(position: &Position) -> Score {
    TO_MOVE + prospects(position, position.to_move()) - prospects(position, !position.to_move())
}

#[inline]
fn prospects(position: &Position, side: Side) -> Score {
    let (board, empty) = (position.board(), position.empty_bits());
    let (king, soldiers) = (position.king_bit(side), position.soldier_bits(side));
    let slides = Board::destinations(king, empty);
    let mut score = FREEDOM[slides.count_ones() as usize] + TOKENS[usize::from(position.tokens(side))];
    for (index, ring) in rings(board).into_iter().enumerate() {
        score += KING_RINGS[index] * (ring >> king & 1) as Score;
        score += SOLDIER_RINGS[index] * (ring & soldiers).count_ones() as Score;
    }

    let Approach { path, backstop } = approach(board, king);
    if path & !empty == 0 {
        let pillar_is_at_hand = position.tokens(side) > 0 && position.bits_beside_pillars() & backstop & empty != 0;
        let at_hand =
            pillar_is_at_hand || ones(soldiers).any(|soldier| Board::destinations(soldier, empty) & backstop != 0);
        score += if at_hand { BACKSTOP_AT_HAND } else { NO_BACKSTOP_AT_HAND };
    }

    let (vacated, mut threatens) = (empty | 1 << king, false);
    for road in ones(slides).map(|to| approach(board, to)).filter(|road| road.path & !vacated == 0) {
        score += ROAD_IN_REACH;
        threatens |= road.backstop & vacated == 0;
    }
    score + THREAT_IN_REACH * Score::from(threatens)
}

#[inline]
fn rings(board: Board) -> [u64; 2] {
    let inner = Board::neighbours(board.valley().bit());
    match board {
        Board::Classic => [inner, 0],
        Board::Labyrinth | Board::MoonLabyrinth => [inner, 0x00_3e_22_22_22_3e_00],
    }
}
