//! Reads and writes a battlefield's board and its land as rows of letters. The top row comes first.

use crate::formats::text::{Objection, is_space};
use crate::rules::valleys::Land;
use crate::rules::{Cell, Diagram, GameId, Square};

const BARE: char = '.';
const OUTSIDE: char = '#';
/// The most rows, and the most squares in a row.
const LIMIT: usize = Square::LIMIT as usize;

/// The rows of the field `rows`.
pub fn of_board(diagram: &Diagram) -> Vec<String> {
    written(diagram, |square| letter(diagram.get(square)))
}

/// The rows of the field `land`.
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
    match character {
        BARE => Some(Cell::Empty),
        OUTSIDE => Some(Cell::Blocked),
        _ => {
            let piece = GameId::Valleys.pieces().iter().find(|piece| piece.letter() == character)?;
            Some(Cell::Piece(*piece))
        }
    }
}

/// The land that a letter stands for. It is `Some(None)` for a square with no land, and `None` for a wrong letter.
fn land_of(character: char) -> Option<Option<Land>> {
    match character {
        // The land is often typed over a copy of the board, so `#` is allowed too.
        BARE | OUTSIDE => Some(None),
        _ => Land::from_letter(character).map(Some),
    }
}

/// Reads the field `rows` as a board with no land.
pub fn read_board(rows: &[String]) -> Result<Diagram, Objection> {
    if rows.len() > LIMIT {
        return Err(Objection::to("rows", tr!(format_too_many_rows, count = rows.len(), limit = LIMIT)));
    }
    let mut cells: Vec<Vec<Cell>> = Vec::new();
    for (index, text) in rows.iter().enumerate() {
        let number = index + 1;
        let object = |cause| Objection::to_item("rows", index, cause);
        let row = read_row(text, cell_of)
            .map_err(|stray| object(tr!(format_row_letter, row = number, text = stray.to_string())))?;
        if row.is_empty() {
            return Err(object(tr!(format_empty_row, row = number)));
        }
        if row.len() > LIMIT {
            return Err(object(tr!(format_long_row, row = number, count = row.len(), limit = LIMIT)));
        }
        cells.push(row);
    }
    let width = common_width(&cells)?;
    let height = cells.len();
    let cell = |square: Square| {
        let row = &cells[height - 1 - usize::from(square.rank())];
        row[usize::from(square.file())]
    };
    Ok(Diagram::from_fn(width as u8, height as u8, cell))
}

/// The width that all the rows have.
///
/// If they differ, the commonest width is taken to be right. So the odd row is blamed, even if it is the first.
fn common_width(rows: &[Vec<Cell>]) -> Result<usize, Objection> {
    let rows_as_wide = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
    // Of equally common widths this takes the last that it sees, which is the one nearest the top.
    let Some(width) = rows.iter().map(Vec::len).rev().max_by_key(rows_as_wide) else {
        return Err(Objection::to("rows", tr!(format_no_rows)));
    };
    if let Some(odd) = rows.iter().position(|row| row.len() != width) {
        let first_right = rows.iter().take_while(|row| row.len() != width).count() + 1;
        let cause = tr!(format_odd_row, row = odd + 1, count = rows[odd].len(), other = first_right, expected = width);
        return Err(Objection::to_item("rows", odd, cause));
    }
    Ok(width)
}

/// Reads the field `land` onto a board. If it has no rows, the board gets no land.
pub fn read_land(rows: &[String], diagram: &mut Diagram) -> Result<(), Objection> {
    let width = usize::from(diagram.width());
    let height = usize::from(diagram.height());
    if !rows.is_empty() && rows.len() != height {
        return Err(Objection::to("land", tr!(format_land_height, count = rows.len(), expected = height)));
    }
    for (index, row) in rows.iter().enumerate() {
        let number = index + 1;
        let object = |cause| Objection::to_item("land", index, cause);
        let lands = read_row(row, land_of)
            .map_err(|stray| object(tr!(format_land_letter, row = number, text = stray.to_string())))?;
        if lands.len() != width {
            return Err(object(tr!(format_land_width, row = number, count = lands.len(), expected = width)));
        }
        let rank = (height - 1 - index) as u8;
        for (file, land) in lands.into_iter().enumerate() {
            diagram.set_land(Square::new(file as u8, rank), land);
        }
    }
    Ok(())
}

/// Reads the squares of a row. The error is the first character that stands for no square.
fn read_row<T>(row: &str, square_of: impl Fn(char) -> Option<T>) -> Result<Vec<T>, char> {
    let mut squares = Vec::new();
    // Word processors join three dots into one character.
    for character in row.replace('…', "...").chars() {
        if !is_space(character) {
            squares.push(square_of(character).ok_or(character)?);
        }
    }
    Ok(squares)
}
