//! The part of the table that ships with the app. For both 5×5 set-ups it has the value of every
//! first turn, and the winner's whole strategy after each that ends the game soon enough.
//!
//! It is a sorted list of records, searched where it lies. Each is a position's number in five
//! big-endian bytes, the turns to the end (0 for a draw), and the best slide's piece and direction.
//! A win in one turn needs no record.

use std::collections::BTreeMap;

use super::army::{Army, Numbering, Symmetry};
use super::prover::slides;
use super::{Exact, SolvedTable};
use crate::rules::kings_valley::{Board, Position, Slide, Stage, Variant};
use crate::rules::{Game, Square};

/// The longest ending after a first turn that is followed to its end.
const LONGEST_STRATEGY: u8 = 19;

const KEY: usize = 5;
type Key = [u8; KEY];
type Entry = [u8; KEY + 2];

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
    let (key, symmetry) = key(position);
    let entries: &[Entry] = BOOK.as_chunks().0;
    let [.., turns, code] = entries[entries.binary_search_by(|entry| entry[..KEY].cmp(&key)).ok()?];
    let slide = slides(position).into_iter().find(|&slide| slide_code(slide, symmetry) == code)?;
    Some((slide, if turns == 0 { Exact::Draw } else { Exact::ending_in(turns) }))
}

/// The same for all positions that differ only by symmetry or colour, with the symmetry that leads to it.
pub(super) fn key(position: &Position) -> (Key, Symmetry) {
    let armies = [position.to_move(), !position.to_move()].map(|side| Army::of(position, side));
    let turned = |symmetry| armies.map(|army| army.turned(symmetry));
    let symmetry = Symmetry::all().min_by_key(|&symmetry| turned(symmetry)).unwrap_or(Symmetry(0));
    let numbering = Numbering::avoiding(0, Board::Classic.soldiers());
    let [mover, waiter] = turned(symmetry).map(|army| numbering.number(army) as u64);
    let [_, _, _, key @ ..] = (mover * numbering.count() as u64 + waiter).to_be_bytes();
    (key, symmetry)
}

fn slide_code(Slide { from, to }: Slide, symmetry: Symmetry) -> u8 {
    let [from, to] = [from, to].map(|bit| Square::from_bit(symmetry.square(bit)));
    (from.rank() * Board::Classic.size() + from.file()) << 3 | from.direction_to(to).map_or(0, |way| way as u8)
}

/// The book's bytes. `None` if the table fails. `report` hears the number of records so far.
pub fn make(table: &SolvedTable, report: &dyn Fn(usize)) -> Option<Vec<u8>> {
    let mut maker = Maker { table, records: BTreeMap::new(), report };
    for start in VARIANTS.map(Variant::start) {
        for position in slides(&start).into_iter().map(|slide| start.play(slide)) {
            let &(reply, value) = table.slides(&position)?.first()?;
            match value {
                Exact::Win(turns @ ..=LONGEST_STRATEGY) => maker.add_win(&position, turns)?,
                Exact::Loss(..=LONGEST_STRATEGY) => maker.add_replies(&position)?,
                _ => {}
            }
            maker.record(&position, reply, value);
        }
    }
    Some(maker.records.into_iter().flat_map(|(key, rest)| key.into_iter().chain(rest)).collect())
}

struct Maker<'a> {
    table: &'a SolvedTable,
    records: BTreeMap<Key, [u8; 2]>,
    report: &'a dyn Fn(usize),
}

impl Maker<'_> {
    fn record(&mut self, position: &Position, slide: Slide, value: Exact) {
        let (key, symmetry) = key(position);
        self.records.entry(key).or_insert([value.turns().unwrap_or(0), slide_code(slide, symmetry)]);
        (self.report)(self.records.len());
    }

    /// The won positions that the loser can lead to and that still need a record, with their turns.
    fn unanswered(&self, lost: &Position) -> Option<Vec<(Position, u8)>> {
        let replies = slides(lost).into_iter().map(|slide| lost.play(slide));
        let new = replies.filter(|won| !self.records.contains_key(&key(won).0));
        let mut valued: Vec<_> = new.map(|won| Some((won, self.table.value(&won)?.turns()?))).collect::<Option<_>>()?;
        valued.retain(|&(_, turns)| turns > 1);
        Some(valued)
    }

    fn add_replies(&mut self, lost: &Position) -> Option<()> {
        self.unanswered(lost)?.into_iter().try_for_each(|(won, turns)| self.add_win(&won, turns))
    }

    fn add_win(&mut self, won: &Position, turns: u8) -> Option<()> {
        if self.records.contains_key(&key(won).0) {
            return Some(());
        }
        // Of the fastest wins, take the one that looks like needing the fewest new records.
        let mut fastest = Vec::new();
        for (slide, _) in self.table.slides(won)?.into_iter().filter(|&(_, value)| value == Exact::Win(turns)) {
            let unanswered = self.unanswered(&won.play(slide))?;
            fastest.push((unanswered.iter().map(|&(_, turns)| 1 << turns).sum::<u64>(), slide));
        }
        let (_, slide) = fastest.into_iter().min_by_key(|&(cost, _)| cost)?;
        self.record(won, slide, Exact::Win(turns));
        self.add_replies(&won.play(slide))
    }
}
