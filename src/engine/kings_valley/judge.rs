use crate::engine::search::{Candidate, Code, Judge, Keys, PIECE, Score, mix};
use crate::rules::kings_valley::{Board, Position, Slide, Stage};
use crate::rules::{Game, Side, ones};

pub struct KingsValleyJudge;

fn valley(position: &Position) -> u8 {
    position.board().valley().bit()
}

fn code(from: u8, to: u8) -> Code {
    Code(u32::from(from) << 6 | u32::from(to))
}

/// Where a side's King could slide, were it that side's turn.
#[inline]
fn king_slides(position: &Position, side: Side) -> u64 {
    Board::destinations(position.king_bit(side), position.empty_bits())
}

#[inline]
fn can_enter_valley(position: &Position, side: Side) -> bool {
    position.stage() == Stage::Later && king_slides(position, side) >> valley(position) & 1 == 1
}

/// How near a side's King is to the valley, and how far from being boxed in.
#[inline]
fn prospects(position: &Position, side: Side) -> Score {
    let (king, slides) = (position.king_bit(side), king_slides(position, side));
    let empty = position.empty_bits() | 1 << king;
    // A King on one of these has an open road to the valley, and needs only something beyond it.
    let lookouts = Board::destinations(valley(position), empty);
    let entrances = ones(slides & lookouts)
        .filter(|&from| Board::destinations(from, empty) >> valley(position) & 1 == 1)
        .count() as Score;
    let freedom = [-PIECE * 2, -PIECE, -PIECE / 3, -PIECE / 8, 0, 8, 16, 20, 24][slides.count_ones() as usize];
    let is_on_lookout = Score::from(lookouts >> king & 1 == 1);
    freedom + is_on_lookout * PIECE / 2 + (slides & lookouts).count_ones() as Score * PIECE / 6 + entrances * PIECE / 3
}

impl Judge for KingsValleyJudge {
    type Game = Position;

    const MARGIN: Option<Score> = None;
    const BREADTH: Option<usize> = None;

    #[inline]
    fn keys(&self, position: &Position) -> Keys {
        let [white, black] = Side::ALL;
        let fields =
            [position.king_bit(white), position.king_bit(black), position.to_move() as u8, position.stage() as u8];
        let words = [u32::from_le_bytes(fields).into(), position.soldier_bits(white), position.soldier_bits(black)];
        let key = words.into_iter().fold(0, mix);
        Keys { identity: key, state: key }
    }

    #[inline]
    fn estimate(&self, position: &Position) -> Score {
        prospects(position, position.to_move()) - prospects(position, !position.to_move())
    }

    #[inline]
    fn forcing_moves(&self, position: &Position, mut visit: impl FnMut(Candidate)) {
        let us = position.to_move();
        if can_enter_valley(position, us) {
            visit(Candidate { code: code(position.king_bit(us), valley(position)), gain: 64 * PIECE, promise: 0 });
        }
    }

    #[inline]
    fn other_moves(&self, position: &Position, mut visit: impl FnMut(Candidate)) {
        position.for_each_move(|Slide { from, to }| {
            if to != valley(position) {
                visit(Candidate { code: code(from, to), gain: 0, promise: 0 });
            }
        });
    }

    #[inline]
    fn decode(&self, _: &Position, Code(code): Code) -> Slide {
        Slide { from: (code >> 6) as u8, to: code as u8 & 63 }
    }

    fn slots(&self) -> usize {
        64 * 64
    }

    #[inline]
    fn slot(&self, code: Code) -> usize {
        code.0 as usize
    }

    #[inline]
    fn is_in_peril(&self, position: &Position) -> bool {
        can_enter_valley(position, !position.to_move())
    }
}
