//! The part of the table that ships with the app. For both 5×5 set-ups it has the value of every
//! first turn, and the winner's whole strategy after each that ends the game soon enough.
//!
//! It is a sorted list of records, searched where it lies. Each is a position's number in five
//! big-endian bytes, the turns to the end (0 for a draw), and the best slide's piece and direction.
//! A win in one turn needs no record.

use super::Exact;
use super::army::{Army, ArmyIndexer, BoardSymmetry};
use super::prover::slides;
use crate::rules::kings_valley::{Board, Position, Slide, Stage, Variant};
use crate::rules::{Game, Square};

const KEY: usize = 5;
/// A position's number. It is the same for all positions that differ only by symmetry or colour.
pub type BookKey = [u8; KEY];
/// One record of the book.
pub type BookEntry = [u8; KEY + 2];

static BOOK: &[u8] = include_bytes!("../../../assets/kings-valley/book.bin");

/// The set-ups that the book covers.
pub const VARIANTS: [Variant; 2] = [Variant::Standard, Variant::RetrieveTheKing];

/// A best slide and the position's value, if the book has the position.
pub fn look_up(position: &Position) -> Option<(Slide, Exact)> {
    if position.board() != Board::Classic || position.outcome().is_some() {
        return None;
    } else if position.stage() == Stage::First {
        let valued = |slide| Some((slide, look_up(&position.play(slide))?.1.one_turn_earlier()));
        return slides(position).into_iter().filter_map(valued).max_by_key(|&(_, value)| value);
    }
    let (key, symmetry) = key_and_symmetry(position);
    let entries: &[BookEntry] = BOOK.as_chunks().0;
    let [.., turns, code] = entries[entries.binary_search_by(|entry| entry[..KEY].cmp(&key)).ok()?];
    let slide = slides(position).into_iter().find(|&slide| slide_code(slide, symmetry) == code)?;
    Some((slide, if turns == 0 { Exact::Draw } else { Exact::ending_in(turns) }))
}

/// The key under which the book would list a position.
pub fn key(position: &Position) -> BookKey {
    key_and_symmetry(position).0
}

/// The record for a position, with its best slide and its value.
pub fn entry(position: &Position, slide: Slide, value: Exact) -> BookEntry {
    let ([a, b, c, d, e], symmetry) = key_and_symmetry(position);
    [a, b, c, d, e, value.turns().unwrap_or(0), slide_code(slide, symmetry)]
}

/// A position's key, and the symmetry that turns the position into the form that the key numbers.
fn key_and_symmetry(position: &Position) -> (BookKey, BoardSymmetry) {
    let armies = [position.to_move(), !position.to_move()].map(|side| Army::of(position, side));
    let turned = |symmetry| armies.map(|army| army.turned(symmetry));
    let symmetry = BoardSymmetry::all().min_by_key(|&symmetry| turned(symmetry)).unwrap_or(BoardSymmetry(0));
    let indexer = ArmyIndexer::avoiding(0, Board::Classic.soldiers());
    let [mover, waiter] = turned(symmetry).map(|army| indexer.number(army) as u64);
    let [_, _, _, key @ ..] = (mover * indexer.count() as u64 + waiter).to_be_bytes();
    (key, symmetry)
}

fn slide_code(Slide { from, to }: Slide, symmetry: BoardSymmetry) -> u8 {
    let [from, to] = [from, to].map(|bit| Square::from_bit(symmetry.square(bit)));
    (from.rank() * Board::Classic.size() + from.file()) << 3 | from.direction_to(to).map_or(0, |way| way as u8)
}
