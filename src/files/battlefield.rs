use serde::Deserialize;

use super::text::writer::{Writer, quoted};
use super::text::{Objection, check_version, is_space};
use crate::rules::valleys::{self, Boons};
use crate::rules::{BySide, Cell, Diagram, Fault, Fields, GameId, Position, Setup, Side, Square};

pub(super) const NEWEST: u32 = 1;

const SHIPPED: &[&str] = &[
    include_str!("../../assets/battlefields/bainbridge-valley.ron"),
    include_str!("../../assets/battlefields/eagle-pass.ron"),
    include_str!("../../assets/battlefields/gallows-cross.ron"),
    include_str!("../../assets/battlefields/heron-island.ron"),
    include_str!("../../assets/battlefields/raven-ring.ron"),
    include_str!("../../assets/battlefields/broken-stair.ron"),
    include_str!("../../assets/battlefields/long-meadow.ron"),
    include_str!("../../assets/battlefields/bowmens-lane.ron"),
];

/// A shape of ground and two armies for Valleys. It may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Battlefield {
    pub name: String,
    pub author: String,
    pub description: String,
    pub diagram: Diagram,
}

/// One reason why no game can start on a battlefield.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("{0} has no pieces")]
    NoArmy(Side),
    #[error(transparent)]
    Fault(Fault),
}

/// Every reason why no game can start on a battlefield.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Flaw::to_string).collect::<Vec<_>>().join("; "))]
pub struct Unplayable(pub Vec<Flaw>);

impl Battlefield {
    /// Bainbridge Valley, then the others that come with the app.
    pub fn shipped() -> Vec<Battlefield> {
        SHIPPED.iter().copied().map(super::library::built_in).collect()
    }

    pub fn new(name: impl Into<String>, diagram: Diagram) -> Battlefield {
        Battlefield { name: name.into(), author: String::new(), description: String::new(), diagram }
    }

    /// The position before the first turn.
    pub fn start(&self, to_move: Side, boons: BySide<Boons>) -> Result<Position, Unplayable> {
        let fields = Fields::Valleys(valleys::Fields::opening(to_move, boons));
        let absent = Side::ALL.into_iter().filter(|&side| self.diagram.army(side).is_empty());
        let mut flaws: Vec<Flaw> = absent.map(Flaw::NoArmy).collect();
        match (Setup { diagram: self.diagram.clone(), fields }).validate() {
            Ok(position) if flaws.is_empty() => return Ok(position),
            Ok(_) => {}
            Err(faults) => flaws.extend(faults.into_iter().filter(|fault| *fault != Fault::NoPieces).map(Flaw::Fault)),
        }
        Err(Unplayable(flaws))
    }

    /// The position before the first turn, for each side that may make it.
    pub fn starts(&self, boons: BySide<Boons>) -> Result<BySide<Position>, Unplayable> {
        Ok(BySide::new(self.start(Side::White, boons)?, self.start(Side::Black, boons)?))
    }

    /// The rows as a file has them, the top one first.
    pub fn rows(&self) -> Vec<String> {
        let row = |rank| (0..self.diagram.width()).map(move |file| letter(self.diagram.get(Square::new(file, rank))));
        (0..self.diagram.height()).rev().map(|rank| row(rank).collect()).collect()
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.field("name", quoted(&self.name));
        for (field, text) in [("author", &self.author), ("description", &self.description)] {
            if !text.is_empty() {
                writer.field(field, quoted(text));
            }
        }
        writer.list("rows", self.rows().iter().map(quoted));
    }
}

fn letter(cell: Cell) -> char {
    match cell {
        Cell::Empty => '.',
        Cell::Blocked => '#',
        Cell::Piece(piece) => piece.letter(),
    }
}

#[derive(Deserialize)]
#[serde(rename = "Battlefield", deny_unknown_fields)]
pub(super) struct WrittenBattlefield {
    /// Inside a saved game it may be left out.
    version: Option<u32>,
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    description: String,
    rows: Vec<String>,
}

impl WrittenBattlefield {
    pub fn check(self) -> Result<Battlefield, Objection> {
        check_version(self.version, NEWEST)?;
        Ok(Battlefield {
            diagram: read_rows(&self.rows)?,
            name: self.name.trim_matches(is_space).to_owned(),
            author: self.author.trim_matches(is_space).to_owned(),
            description: self.description,
        })
    }
}

fn read_rows(rows: &[String]) -> Result<Diagram, Objection> {
    const LIMIT: usize = Square::LIMIT as usize;
    let limit = format!("a battlefield is at most {LIMIT}×{LIMIT}");
    if rows.len() > LIMIT {
        return Err(Objection::to("rows", format_args!("there are {} rows, but {limit}", rows.len())));
    }
    let object =
        |index: usize, what: String| Objection::to_item("rows", index, format_args!("row {} {what}", index + 1));
    let mut cells: Vec<Vec<Cell>> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let row = read_row(row).map_err(|stray| {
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

/// A row's squares, or the first character that is none.
fn read_row(row: &str) -> Result<Vec<Cell>, char> {
    let pieces = GameId::Valleys.pieces().iter().map(|&piece| Cell::Piece(piece));
    let known = [Cell::Empty, Cell::Blocked].into_iter().chain(pieces);
    // Word processors join three dots into one character.
    (row.replace('…', "...").chars())
        .filter(|&character| !is_space(character))
        .map(|character| known.clone().find(|&cell| letter(cell) == character).ok_or(character))
        .collect()
}
