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
    let limit = format!("a battlefield is at most {LIMIT}×{LIMIT}");
    if rows.len() > LIMIT {
        return Err(Objection::to("rows", format_args!("there are {} rows, but {limit}", rows.len())));
    }
    let mut cells: Vec<Vec<Cell>> = Vec::new();
    for (index, text) in rows.iter().enumerate() {
        let row = read_row(text, cell_of).map_err(|stray| {
            let advice = "write . for ground, # for outside, S, A, L for White and s, a, l for Black";
            object_to_row(index, format!("holds {stray:?}: {advice}"))
        })?;
        if row.is_empty() {
            return Err(object_to_row(index, "is empty".to_owned()));
        }
        if row.len() > LIMIT {
            return Err(object_to_row(index, format!("has {} squares, but {limit}", row.len())));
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

fn object_to_row(index: usize, what: String) -> Objection {
    Objection::to_item("rows", index, format_args!("row {} {what}", index + 1))
}

/// The width that all the rows have.
///
/// If they differ, the commonest width is taken to be right. So the odd row is blamed, even if it is the first.
fn common_width(rows: &[Vec<Cell>]) -> Result<usize, Objection> {
    let rows_as_wide = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
    // Of equally common widths this takes the last that it sees, which is the one nearest the top.
    let Some(width) = rows.iter().map(Vec::len).rev().max_by_key(rows_as_wide) else {
        return Err(Objection::to("rows", "a battlefield needs at least one row"));
    };
    if let Some(odd) = rows.iter().position(|row| row.len() != width) {
        let first_right = rows.iter().take_while(|row| row.len() != width).count() + 1;
        let what = format!("has {} squares, but row {first_right} has {width}", rows[odd].len());
        return Err(object_to_row(odd, what));
    }
    Ok(width)
}

/// Reads the field `land` onto a board. If it has no rows, the board gets no land.
pub fn read_land(rows: &[String], diagram: &mut Diagram) -> Result<(), Objection> {
    let width = usize::from(diagram.width());
    let height = usize::from(diagram.height());
    if !rows.is_empty() && rows.len() != height {
        return Err(Objection::to("land", format_args!("the land has {} rows, but `rows` has {height}", rows.len())));
    }
    for (index, row) in rows.iter().enumerate() {
        let object =
            |what: String| Objection::to_item("land", index, format_args!("row {} of the land {what}", index + 1));
        let lands = read_row(row, land_of).map_err(|stray| {
            object(format!("holds {stray:?}: write . for none, f for forest, h for hill, r for river and l for lake"))
        })?;
        if lands.len() != width {
            return Err(object(format!("has {} squares, but the battlefield is {width} wide", lands.len())));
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
