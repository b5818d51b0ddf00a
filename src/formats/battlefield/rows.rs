//! A battlefield's board and its land as rows of letters, the top one first.

use crate::formats::text::{Objection, is_space};
use crate::rules::valleys::Land;
use crate::rules::{Cell, Diagram, GameId, Square};

const BARE: char = '.';
const OUTSIDE: char = '#';

pub fn of_board(diagram: &Diagram) -> Vec<String> {
    written(diagram, |square| letter(diagram.get(square)))
}

pub fn of_land(diagram: &Diagram) -> Vec<String> {
    written(diagram, |square| diagram.land(square).map_or(BARE, Land::letter))
}

fn written(diagram: &Diagram, letter: impl Fn(Square) -> char) -> Vec<String> {
    let row = |rank| (0..diagram.width()).map(|file| letter(Square::new(file, rank))).collect();
    (0..diagram.height()).rev().map(row).collect()
}

fn letter(cell: Cell) -> char {
    match cell {
        Cell::Empty => BARE,
        Cell::Blocked => OUTSIDE,
        Cell::Piece(piece) => piece.letter(),
    }
}

fn cell_of(character: char) -> Option<Cell> {
    let pieces = GameId::Valleys.pieces().iter().map(|&piece| Cell::Piece(piece));
    [Cell::Empty, Cell::Blocked].into_iter().chain(pieces).find(|&cell| letter(cell) == character)
}

pub fn read_board(rows: &[String]) -> Result<Diagram, Objection> {
    const LIMIT: usize = Square::LIMIT as usize;
    let limit = format!("a battlefield is at most {LIMIT}×{LIMIT}");
    if rows.len() > LIMIT {
        return Err(Objection::to("rows", format_args!("there are {} rows, but {limit}", rows.len())));
    }
    let object =
        |index: usize, what: String| Objection::to_item("rows", index, format_args!("row {} {what}", index + 1));
    let mut cells: Vec<Vec<Cell>> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let row = read_row(row, cell_of).map_err(|stray| {
            object(
                index,
                format!("holds {stray:?}: write . for ground, # for outside, S, A, L for White and s, a, l for Black"),
            )
        })?;
        match row.len() {
            0 => return Err(object(index, "is empty".to_owned())),
            1..=LIMIT => cells.push(row),
            width => return Err(object(index, format!("has {width} squares, but {limit}"))),
        }
    }
    // The odd one out is to blame, even if it is the first.
    let alike = |width: &usize| cells.iter().filter(|row| row.len() == *width).count();
    let usual = cells.iter().map(Vec::len).rev().max_by_key(alike);
    let width = usual.ok_or_else(|| Objection::to("rows", "a battlefield needs at least one row"))?;
    if let Some(ragged) = cells.iter().position(|row| row.len() != width) {
        let model = cells.iter().take_while(|row| row.len() != width).count() + 1;
        return Err(object(ragged, format!("has {} squares, but row {model} has {width}", cells[ragged].len())));
    }
    let cell = |square: Square| cells[cells.len() - 1 - usize::from(square.rank())][usize::from(square.file())];
    Ok(Diagram::from_fn(width as u8, cells.len() as u8, cell))
}

/// No rows at all are no land.
pub fn read_land(rows: &[String], diagram: &mut Diagram) -> Result<(), Objection> {
    let (width, height) = (usize::from(diagram.width()), usize::from(diagram.height()));
    if !rows.is_empty() && rows.len() != height {
        return Err(Objection::to("land", format_args!("the land has {} rows, but `rows` has {height}", rows.len())));
    }
    // The land is often typed over a copy of the board.
    let land_of =
        |letter| if matches!(letter, BARE | OUTSIDE) { Some(None) } else { Land::from_letter(letter).map(Some) };
    for (index, row) in rows.iter().enumerate() {
        let object =
            |what: String| Objection::to_item("land", index, format_args!("row {} of the land {what}", index + 1));
        let lands = read_row(row, land_of).map_err(|stray| {
            object(format!("holds {stray:?}: write . for none, f for forest, h for hill, r for river and l for lake"))
        })?;
        if lands.len() != width {
            return Err(object(format!("has {} squares, but the battlefield is {width} wide", lands.len())));
        }
        for (file, land) in (0..).zip(lands) {
            diagram.set_land(Square::new(file, (height - 1 - index) as u8), land);
        }
    }
    Ok(())
}

/// A row's squares, or the first character that is none.
fn read_row<T>(row: &str, square_of: impl Fn(char) -> Option<T>) -> Result<Vec<T>, char> {
    // Word processors join three dots into one character.
    (row.replace('…', "...").chars())
        .filter(|&character| !is_space(character))
        .map(|character| square_of(character).ok_or(character))
        .collect()
}
