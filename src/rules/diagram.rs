use std::fmt;
use std::str::FromStr;

use super::{PositionError, Side, Square, SquareSet};

/// The kinds of piece in all three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    King,
    Soldier,
    Pawn,
    Rook,
    Knight,
    Archer,
    Swordsman,
    Leader,
}

impl Kind {
    pub const fn letter(self) -> char {
        match self {
            Kind::King => 'K',
            Kind::Soldier | Kind::Swordsman => 'S',
            Kind::Pawn => 'P',
            Kind::Rook => 'R',
            Kind::Knight => 'N',
            Kind::Archer => 'A',
            Kind::Leader => 'L',
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Kind::King => "King",
            Kind::Soldier => "soldier",
            Kind::Pawn => "pawn",
            Kind::Rook => "rook",
            Kind::Knight => "knight",
            Kind::Archer => "archer",
            Kind::Swordsman => "swordsman",
            Kind::Leader => "leader",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    pub side: Side,
    pub kind: Kind,
}

impl Piece {
    pub const fn new(side: Side, kind: Kind) -> Piece {
        Piece { side, kind }
    }

    /// Upper case for White.
    pub const fn letter(self) -> char {
        match self.side {
            Side::White => self.kind.letter(),
            Side::Black => self.kind.letter().to_ascii_lowercase(),
        }
    }
}

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Empty,
    /// No piece may enter: a pillar, or ground outside the battlefield.
    Blocked,
    Piece(Piece),
}

impl Cell {
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Cell::Piece(piece) => Some(piece),
            _ => None,
        }
    }
}

/// A rectangular board and what stands on it, with no rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    width: u8,
    height: u8,
    cells: Vec<Cell>,
}

impl Diagram {
    /// An empty board. Each side is kept within 1 and [`Square::LIMIT`].
    pub fn new(width: u8, height: u8) -> Diagram {
        Diagram::from_fn(width, height, |_| Cell::Empty)
    }

    pub fn from_fn(width: u8, height: u8, cell: impl FnMut(Square) -> Cell) -> Diagram {
        let (width, height) = (width.clamp(1, Square::LIMIT), height.clamp(1, Square::LIMIT));
        let mut diagram = Diagram { width, height, cells: Vec::new() };
        diagram.cells = diagram.squares().map(cell).collect();
        diagram
    }

    pub const fn width(&self) -> u8 {
        self.width
    }

    pub const fn height(&self) -> u8 {
        self.height
    }

    pub const fn contains(&self, square: Square) -> bool {
        square.file() < self.width && square.rank() < self.height
    }

    /// Every square, rank by rank from `a1`.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |rank| (0..width).map(move |file| Square::new(file, rank)))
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

    fn index(&self, square: Square) -> Option<usize> {
        self.contains(square).then(|| usize::from(square.rank()) * usize::from(self.width) + usize::from(square.file()))
    }

    /// Reads a position's board. `pieces` are those of the game, since letters differ by game.
    pub fn parse(text: &str, pieces: &[Piece]) -> Result<Diagram, PositionError> {
        let height = text.split('/').count();
        if height > usize::from(Square::LIMIT) {
            return Err(PositionError::TooManyRanks(height));
        }
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        for (row, rank) in text.split('/').zip((1..=height).rev()) {
            let cells = parse_rank(row, rank, pieces)?;
            if let Some(top) = rows.first().filter(|top| top.len() != cells.len()) {
                return Err(PositionError::Ragged { rank, width: cells.len(), expected: top.len() });
            }
            rows.push(cells);
        }
        let width = rows[0].len() as u8;
        Ok(Diagram { width, height: height as u8, cells: rows.into_iter().rev().flatten().collect() })
    }
}

fn parse_rank(mut row: &str, rank: usize, pieces: &[Piece]) -> Result<Vec<Cell>, PositionError> {
    let limit = usize::from(Square::LIMIT);
    let mut cells = Vec::new();
    while let Some(letter) = row.chars().next() {
        let mut taken = letter.len_utf8();
        match letter {
            '#' => cells.push(Cell::Blocked),
            '1'..='9' => {
                taken = row.bytes().take_while(u8::is_ascii_digit).count();
                let run = usize::from_str(&row[..taken]).unwrap_or(usize::MAX).min(limit + 1);
                cells.extend(std::iter::repeat_n(Cell::Empty, run));
            }
            _ => match pieces.iter().find(|piece| piece.letter() == letter) {
                Some(&piece) => cells.push(Cell::Piece(piece)),
                None => {
                    let known = pieces.iter().map(|piece| piece.letter().to_string()).collect::<Vec<_>>().join(" ");
                    return Err(PositionError::Letter { rank, letter, known });
                }
            },
        }
        if cells.len() > limit {
            return Err(PositionError::TooWide { rank });
        }
        row = &row[taken..];
    }
    if cells.is_empty() { Err(PositionError::EmptyRank { rank }) } else { Ok(cells) }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.cells.chunks(usize::from(self.width)).rev().enumerate() {
            if index > 0 {
                f.write_str("/")?;
            }
            for run in row.chunk_by(|a, b| *a == Cell::Empty && *b == Cell::Empty) {
                match run[0] {
                    Cell::Empty => write!(f, "{}", run.len())?,
                    Cell::Blocked => f.write_str("#")?,
                    Cell::Piece(piece) => write!(f, "{}", piece.letter())?,
                }
            }
        }
        Ok(())
    }
}
