//! What a turn of King's Valley does when it is not proven to win.

use super::idea::{FoundIdea, Idea};
use super::playout::Playout;
use super::wins::parry;
use crate::engine::solver::prover::{approach, enters_valley};
use crate::rules::kings_valley::{Board, Position};
use crate::rules::{Side, Square};

/// The idea of the line's first turn. `None` if it has none, and lets the enemy win at once.
pub(super) fn idea(line: &Playout) -> Option<FoundIdea> {
    let (before, after) = (line.positions[0].as_kings_valley()?, line.positions[1].as_kings_valley()?);
    let (us, slide) = (line.side, *line.turns[0].legs().first()?);
    let (king, their_king) = (before.king(us), before.king(!us));
    let is_beside_valley = |square: Square| square.distance(before.board().valley()) == 1;
    let comes_beside_valley = is_beside_valley(slide.to) && !is_beside_valley(slide.from);
    let found = |idea, piece| Some(FoundIdea::new(idea, 1, [piece]));
    if line.positions[1].defeat_of(us).is_some() {
        None
    } else if let Some(parry) = parry(line) {
        Some(parry)
    } else if enters_valley(after, us) {
        let backstop = approach(after.board(), after.king_bit(us)).backstop;
        found(Idea::Threatens { backstop: Square::from_bit(backstop.trailing_zeros() as u8) }, king)
    } else if slide.from == king && comes_beside_valley {
        found(Idea::KingBesideValley, king)
    } else if has_road(before, !us) && !has_road(after, !us) {
        found(Idea::BlocksRoad, their_king)
    } else if !has_road(before, us) && has_road(after, us) {
        found(Idea::LinesUp, king)
    } else if comes_beside_valley {
        found(Idea::ReadiesBackstop(slide.to), slide.from)
    } else if freedom(after, !us) < freedom(before, !us) {
        found(Idea::HemsIn, their_king)
    } else if freedom(after, us) > freedom(before, us) {
        found(Idea::FreesKing, king)
    } else {
        found(Idea::StaysSafe, slide.from)
    }
}

/// Whether a side's King has a clear line to the valley.
fn has_road(position: &Position, side: Side) -> bool {
    approach(position.board(), position.king_bit(side)).path & !position.empty_bits() == 0
}

/// The number of a King's slides.
fn freedom(position: &Position, side: Side) -> u32 {
    Board::destinations(position.king_bit(side), position.empty_bits()).count_ones()
}
