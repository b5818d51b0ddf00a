//! A rectangle of a battlefield, and what has been lifted out of one.

use super::Symmetry;
use super::plot::Plot;
use super::reflection::Reflection;
use super::tile::Tile;
use crate::formats::{self, Document};
use crate::play::Battlefield;
use crate::rules::{Diagram, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its lowest file and rank.
    corner: Square,
    width: u8,
    height: u8,
}

impl Region {
    pub fn between(a: Square, b: Square) -> Region {
        let corner = Square::new(a.file().min(b.file()), a.rank().min(b.rank()));
        Region { corner, width: a.file().abs_diff(b.file()) + 1, height: a.rank().abs_diff(b.rank()) + 1 }
    }

    pub fn squares(self) -> SquareSet {
        let files = self.corner.file()..self.corner.file() + self.width;
        files.flat_map(|file| (0..self.height).map(move |rank| Square::new(file, self.corner.rank() + rank))).collect()
    }

    /// How far a square is from its corner, in files and ranks.
    pub(super) fn offset_of(self, square: Square) -> (i8, i8) {
        (square.file() as i8 - self.corner.file() as i8, square.rank() as i8 - self.corner.rank() as i8)
    }

    pub(super) fn middle(self) -> Square {
        Square::new(self.corner.file() + (self.width - 1) / 2, self.corner.rank() + (self.height - 1) / 2)
    }

    /// A symmetry, unless repeating a change here would run over the region itself, or over ground unlike it.
    pub(super) fn keeping(self, diagram: &Diagram, symmetry: Symmetry) -> Symmetry {
        let squares = self.squares();
        let is_apart = symmetry.spread(diagram, squares).len() == squares.len() * (1 + symmetry.reflections().len());
        if is_apart && symmetry.holds_on(diagram, squares) { symmetry } else { Symmetry::Off }
    }

    /// The same for a change that takes landmarks along, so those must be alike too.
    pub(super) fn keeping_with_landmarks(self, plot: &Plot, symmetry: Symmetry) -> Symmetry {
        for reflection in symmetry.reflections() {
            for square in self.squares().iter() {
                if plot.landmarks.get(square) != plot.landmarks.get(reflection.square(&plot.diagram, square)) {
                    return Symmetry::Off;
                }
            }
        }
        self.keeping(&plot.diagram, symmetry)
    }

    pub(super) fn clear(self, plot: &mut Plot, symmetry: Symmetry) {
        for square in symmetry.spread(&plot.diagram, self.squares()).iter() {
            Tile::BARE.put(&mut plot.diagram, square);
            plot.landmarks.set(square, None);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    FlipLeftToRight,
    FlipTopToBottom,
    /// A quarter turn, clockwise.
    Turn,
}

/// The content of a region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clipping(Plot);

/// Tells a clipping on the clipboard from a whole battlefield, which opens by itself when pasted.
const HEADING: &str = "// A part of a battlefield\n";
const LONGEST_TEXT: usize = 16 << 10;

impl Clipping {
    pub(super) fn of(plot: &Plot, region: Region) -> Clipping {
        let mut part = Plot::without_landmarks(Diagram::new(region.width, region.height));
        for from in region.squares().iter() {
            let (file, rank) = region.offset_of(from);
            let to = Square::new(file as u8, rank as u8);
            Tile::at(&plot.diagram, from).put(&mut part.diagram, to);
            part.landmarks.set(to, plot.landmarks.get(from));
        }
        Clipping(part)
    }

    pub fn to_text(&self) -> String {
        let Plot { diagram, landmarks } = self.0.clone();
        HEADING.to_owned()
            + &Document::Battlefield(Battlefield { landmarks, ..Battlefield::new("", diagram) }).to_text()
    }

    pub fn from_text(text: &str) -> Option<Clipping> {
        let is_ours = text.len() < LONGEST_TEXT && text.trim_start().starts_with(HEADING.trim_end());
        match is_ours.then(|| formats::read(text.as_bytes()))? {
            Ok(Document::Battlefield(part)) => {
                Some(Clipping(Plot { diagram: part.diagram, landmarks: part.landmarks }))
            }
            _ => None,
        }
    }

    #[must_use]
    pub(super) fn transformed(&self, transform: Transform) -> Clipping {
        let (width, height) = (self.0.diagram.width(), self.0.diagram.height());
        Clipping(match transform {
            Transform::FlipLeftToRight => {
                self.0.rearranged(width, height, |to| Square::try_new(width - 1 - to.file(), to.rank()))
            }
            Transform::FlipTopToBottom => {
                self.0.rearranged(width, height, |to| Square::try_new(to.file(), height - 1 - to.rank()))
            }
            Transform::Turn => self.0.rearranged(height, width, |to| Square::try_new(width - 1 - to.rank(), to.file())),
        })
    }

    pub(super) fn fits(&self, diagram: &Diagram) -> bool {
        self.0.diagram.width() <= diagram.width() && self.0.diagram.height() <= diagram.height()
    }

    pub(super) fn middle(&self) -> (i8, i8) {
        ((self.0.diagram.width() as i8 - 1) / 2, (self.0.diagram.height() as i8 - 1) / 2)
    }

    /// Lays it down with the part at `grip` on `square`, or as near as keeps it on the board, and says where.
    /// Its bare ground is see-through, so that a ridge can be moved up to an army without erasing it.
    pub(super) fn put(&self, plot: &mut Plot, square: Square, grip: (i8, i8), symmetry: Symmetry) -> Region {
        let Plot { diagram, landmarks } = plot;
        let (width, height) =
            (self.0.diagram.width().min(diagram.width()), self.0.diagram.height().min(diagram.height()));
        let start = |at: u8, grip: i8, room: u8| (at as i8 - grip).clamp(0, room as i8) as u8;
        let corner = Square::new(
            start(square.file(), grip.0, diagram.width() - width),
            start(square.rank(), grip.1, diagram.height() - height),
        );
        let region = Region { corner, width, height };
        for &reflection in symmetry.reflections().iter().chain([&Reflection::NONE]) {
            for to in region.squares().iter() {
                let (file, rank) = region.offset_of(to);
                let from = Square::new(file as u8, rank as u8);
                let (tile, landmark) = (Tile::at(&self.0.diagram, from), self.0.landmarks.get(from));
                if tile != Tile::BARE || landmark.is_some() {
                    let image = reflection.square(diagram, to);
                    tile.reflected(reflection).put(diagram, image);
                    landmarks.set(image, landmark);
                }
            }
        }
        region
    }
}
