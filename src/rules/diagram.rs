//! A board and what stands on it, and how a position writes that.

use std::fmt;
use std::str::FromStr;

use super::aim::{Aim, Aims};
use super::land::Land;
use super::{BySide, Cell, Piece, PositionError, Side, Square, SquareSet};

/// A rectangular board and what stands on it, with no rules. A battlefield's diagram also holds its
/// land and each side's aims, though it is shown, and [parsed](Diagram::parse), without them.
///
/// ```
/// use kings_and_valleys::rules::{Cell, Diagram, Kind, Piece, Side, Square};
///
/// let mut diagram = Diagram::new(3, 2);
/// diagram.set(Square::new(0, 0), Cell::Piece(Piece::new(Side::White, Kind::Archer)));
/// diagram.set(Square::new(2, 1), Cell::Blocked);
/// assert_eq!(diagram.to_string(), "2#/A2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    width: u8,
    height: u8,
    cells: Vec<Cell>,
    lands: Vec<Option<Land>>,
    aims: BySide<Aims>,
}

impl Diagram {
    /// An empty board. Each side is kept within 1 and [`Square::LIMIT`].
    pub fn new(width: u8, height: u8) -> Diagram {
        Diagram::from_fn(width, height, |_| Cell::Empty)
    }

    /// A board with no land or aims, whose squares hold what `cell` says. Each side is kept within
    /// 1 and [`Square::LIMIT`].
    pub fn from_fn(width: u8, height: u8, cell: impl FnMut(Square) -> Cell) -> Diagram {
        let (width, height) = (width.clamp(1, Square::LIMIT), height.clamp(1, Square::LIMIT));
        Diagram::of_cells((width, height), squares_of(width, height).map(cell).collect())
    }

    fn of_cells((width, height): BoardSize, cells: Vec<Cell>) -> Diagram {
        Diagram { width, height, lands: vec![None; cells.len()], cells, aims: BySide::default() }
    }

    /// The number of files.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of ranks.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether a square lies within the rectangle, blocked or not.
    pub const fn contains(&self, square: Square) -> bool {
        square.file() < self.width && square.rank() < self.height
    }

    /// Every square, rank by rank from `a1`.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        squares_of(self.width, self.height)
    }

    /// What a square holds. Beyond the edge everything is [`Cell::Blocked`].
    pub fn get(&self, square: Square) -> Cell {
        self.index(square).map_or(Cell::Blocked, |index| self.cells[index])
    }

    /// Changes a square; one beyond the edge is ignored.
    pub fn set(&mut self, square: Square, cell: Cell) {
        if let Some(index) = self.index(square) {
            self.cells[index] = cell;
        }
    }

    /// Every piece with its square, rank by rank from `a1`.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.squares().zip(&self.cells).filter_map(|(square, cell)| Some((square, cell.piece()?)))
    }

    /// The squares that hold exactly `cell`.
    pub fn find(&self, cell: Cell) -> SquareSet {
        self.squares().filter(|&square| self.get(square) == cell).collect()
    }

    /// The squares of all of one side's pieces.
    pub fn army(&self, side: Side) -> SquareSet {
        self.pieces().filter(|(_, piece)| piece.side == side).map(|(square, _)| square).collect()
    }

    /// The land on a square. Beyond the edge there is none.
    pub fn land(&self, square: Square) -> Option<Land> {
        self.lands[self.index(square)?]
    }

    /// Changes a square's land, and not what it holds; one beyond the edge is ignored.
    pub fn set_land(&mut self, square: Square, land: Option<Land>) {
        if let Some(index) = self.index(square) {
            self.lands[index] = land;
        }
    }

    /// The squares that have this land.
    pub fn find_land(&self, land: Land) -> SquareSet {
        self.squares().filter(|&square| self.land(square) == Some(land)).collect()
    }

    /// Whether any square has land.
    pub fn has_land(&self) -> bool {
        self.lands.iter().any(Option::is_some)
    }

    /// A side's ways to win, besides destroying the enemy army.
    pub fn aims(&self, side: Side) -> Aims {
        self.aims[side]
    }

    /// Replaces a side's aims.
    pub fn set_aims(&mut self, side: Side, aims: Aims) {
        self.aims[side] = aims;
    }

    /// Whether either side has an aim.
    pub fn has_aims(&self) -> bool {
        self.aims.iter().any(|aims| !aims.is_empty())
    }

    /// A diagram of any size that takes each square, with its land and its part in any aim, from the
    /// square of this one that `source` names: for resizing, shifting and mirroring. A square with no
    /// source is empty. An aim that loses all of its squares is dropped.
    #[must_use]
    pub fn rearranged(&self, width: u8, height: u8, source: impl Fn(Square) -> Option<Square>) -> Diagram {
        let source = |square| source(square).filter(|&old| self.contains(old));
        let mut new = Diagram::from_fn(width, height, |square| source(square).map_or(Cell::Empty, |old| self.get(old)));
        new.lands = new.squares().map(|square| self.land(source(square)?)).collect();
        let moved = |old: SquareSet| {
            let squares: SquareSet =
                new.squares().filter(|&new| source(new).is_some_and(|it| old.contains(it))).collect();
            (!squares.is_empty()).then_some(squares)
        };
        let carried = |aim| match aim {
            Aim::Hold(squares) => moved(squares).map(Aim::Hold),
            Aim::Escape(squares) => moved(squares).map(Aim::Escape),
            Aim::Leader | Aim::Outlast(_) => Some(aim),
        };
        new.aims = self.aims.map(|aims| aims.iter().filter_map(carried).collect());
        new
    }

    fn index(&self, square: Square) -> Option<usize> {
        self.contains(square).then(|| usize::from(square.rank()) * usize::from(self.width) + usize::from(square.file()))
    }

    /// Reads a position's board. `pieces` are those of the game, since letters differ by game.
    pub fn parse(text: &str, pieces: &[Piece]) -> Result<Diagram, PositionError> {
        let cell = |letter, rank| match pieces.iter().find(|piece| piece.letter() == letter) {
            Some(&piece) => Ok(Cell::Piece(piece)),
            None if letter == '#' => Ok(Cell::Blocked),
            None => {
                let known = pieces.iter().map(|piece| piece.letter().to_string()).collect::<Vec<_>>().join(" ");
                Err(PositionError::Letter { rank, letter, known })
            }
        };
        read_board(text, Cell::Empty, cell).map(|(size, cells)| Diagram::of_cells(size, cells))
    }
}

/// A width and a height.
type BoardSize = (u8, u8);

fn squares_of(width: u8, height: u8) -> impl Iterator<Item = Square> {
    (0..height).flat_map(move |rank| (0..width).map(move |file| Square::new(file, rank)))
}

/// Reads ranks of letters and runs, and gives the squares rank by rank from `a1`. `read` is given
/// each letter with its rank.
pub(super) fn read_board<T: Copy>(
    text: &str,
    blank: T,
    read: impl Fn(char, usize) -> Result<T, PositionError>,
) -> Result<(BoardSize, Vec<T>), PositionError> {
    let height = text.split('/').count();
    if height > usize::from(Square::LIMIT) {
        return Err(PositionError::TooManyRanks(height));
    }
    let mut rows: Vec<Vec<T>> = Vec::new();
    for (row, rank) in text.split('/').zip((1..=height).rev()) {
        let cells = read_rank(row, rank, blank, &read)?;
        if let Some(top) = rows.first().filter(|top| top.len() != cells.len()) {
            return Err(PositionError::Ragged { rank, width: cells.len(), expected: top.len() });
        }
        rows.push(cells);
    }
    Ok(((rows[0].len() as u8, height as u8), rows.into_iter().rev().flatten().collect()))
}

fn read_rank<T: Copy>(
    mut row: &str,
    rank: usize,
    blank: T,
    read: impl Fn(char, usize) -> Result<T, PositionError>,
) -> Result<Vec<T>, PositionError> {
    let limit = usize::from(Square::LIMIT);
    let mut cells = Vec::new();
    while let Some(letter) = row.chars().next() {
        let mut taken = letter.len_utf8();
        if matches!(letter, '1'..='9') {
            taken = row.bytes().take_while(u8::is_ascii_digit).count();
            let run = usize::from_str(&row[..taken]).unwrap_or(usize::MAX).min(limit + 1);
            cells.extend(std::iter::repeat_n(blank, run));
        } else {
            cells.push(read(letter, rank)?);
        }
        if cells.len() > limit {
            return Err(PositionError::TooWide { rank });
        }
        row = &row[taken..];
    }
    if cells.is_empty() { Err(PositionError::EmptyRank { rank }) } else { Ok(cells) }
}

/// Writes a board of the diagram's size, with a number for each run of squares that have no letter.
pub(super) fn write_board(
    f: &mut fmt::Formatter<'_>,
    diagram: &Diagram,
    letter: impl Fn(Square) -> Option<char>,
) -> fmt::Result {
    let letters: Vec<Option<char>> = diagram.squares().map(letter).collect();
    for (index, row) in letters.chunks(usize::from(diagram.width)).rev().enumerate() {
        if index > 0 {
            f.write_str("/")?;
        }
        for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
            match run[0] {
                None => write!(f, "{}", run.len())?,
                Some(letter) => write!(f, "{letter}")?,
            }
        }
    }
    Ok(())
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, self, |square| match self.get(square) {
            Cell::Empty => None,
            Cell::Blocked => Some('#'),
            Cell::Piece(piece) => Some(piece.letter()),
        })
    }
}
