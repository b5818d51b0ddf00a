//! Print and play: a board with its counters and a sheet of rules, or puzzles, as a PDF.
//!
//! Each page is painted as a board is, written as SVG, and handed to `krilla`.

mod board_tiles;
mod counters;
mod paper;
mod puzzles;
mod rules_sheet;

use std::ops::RangeInclusive;
use std::sync::Arc;

use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::picture::Camera;
use super::{ExportError, Watch};
use crate::play::{Puzzle, SavedGame};
use crate::record::Record;
use crate::store::PieceSet;
use crate::ui::board::{Scene, SvgRenderer};
use crate::ui::views::scene_of;
pub use paper::Paper;
use paper::Sheaf;

const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    /// A board, its counters and its sheet.
    Set,
    Puzzles,
}

/// What can be printed, and the user's choices.
#[derive(Clone)]
pub struct PrintOrder {
    /// The game whose start is printed as a set.
    game: SavedGame,
    /// The title of the puzzles, and all that there are.
    puzzles: (String, Vec<Arc<Puzzle>>),
    pub printed: Printed,
    pub paper: Paper,
    /// A square's side, in millimetres.
    pub square: u32,
    /// The numbers of the puzzles to print, from 1.
    pub wanted: RangeInclusive<usize>,
}

impl PrintOrder {
    pub const SQUARES: RangeInclusive<u32> = 15..=60;
    const USUAL_SQUARE: u32 = 30;

    pub fn new(game: SavedGame) -> PrintOrder {
        PrintOrder::with_puzzles(game, String::new(), Vec::new())
    }

    pub fn with_puzzles(game: SavedGame, title: String, puzzles: Vec<Arc<Puzzle>>) -> PrintOrder {
        let wanted = 1..=puzzles.len();
        let square = PrintOrder::USUAL_SQUARE;
        PrintOrder { game, puzzles: (title, puzzles), printed: Printed::Set, paper: Paper::A4, square, wanted }
    }

    pub fn puzzle_count(&self) -> usize {
        self.puzzles.1.len()
    }

    /// The first position that will be printed.
    pub fn first_board(&self) -> Scene {
        let puzzle = self.puzzles.1.get(self.wanted.start() - 1).filter(|_| self.printed == Printed::Puzzles);
        match puzzle {
            Some(puzzle) => scene_of(&SavedGame::new(puzzle.position())),
            None => scene_of(&self.game.study_of(Record::new(*self.game.record.start()))),
        }
    }

    /// The board's width and height in millimetres, and the number of pages that it takes.
    pub fn board_size(&self) -> ([u32; 2], usize) {
        let diagram = self.game.record.start().diagram();
        let size = [diagram.width(), diagram.height()].map(|squares| u32::from(squares) * self.square);
        (size, board_tiles::tiles(&diagram, self.paper, self.square).len())
    }

    pub(super) fn make(&self, set: PieceSet, watch: &Watch) -> Result<Vec<u8>, ExportError> {
        let mut sheaf = Sheaf::new(SvgRenderer::new(set), self.paper);
        let in_half = |half: f32| move |share: f32| (watch.on_progress)((half + share) / 2.0);
        match self.printed {
            Printed::Set => {
                rules_sheet::add(&mut sheaf, &self.game);
                rules_sheet::add_rules(&mut sheaf, self.game.record.start());
                board_tiles::add(&mut sheaf, &self.game, self.square);
                counters::add(&mut sheaf, &self.game, self.square);
            }
            Printed::Puzzles => {
                let (title, all) = &self.puzzles;
                let numbered: Vec<(usize, &Puzzle)> =
                    (1..).zip(all.iter().map(Arc::as_ref)).filter(|(number, _)| self.wanted.contains(number)).collect();
                puzzles::add(&mut sheaf, title, &numbered, &Watch { stop: watch.stop, on_progress: &in_half(0.0) })?;
            }
        }
        self.as_pdf(&sheaf.into_pages(), &Watch { stop: watch.stop, on_progress: &in_half(1.0) })
    }

    fn as_pdf(&self, pages: &[String], watch: &Watch) -> Result<Vec<u8>, ExportError> {
        let points = self.paper.millimetres() * POINTS_IN_A_MILLIMETRE;
        let size = krilla::geom::Size::from_wh(points.x, points.y).expect("paper has a size");
        let camera = Camera::new();
        let mut document = krilla::Document::new();
        watch.each(&pages.iter().collect::<Vec<_>>(), |svg| {
            let tree = camera.read(svg)?;
            let mut page = document.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(&tree, size, SvgSettings::default());
            surface.finish();
            page.finish();
            Ok(())
        })?;
        document.finish().map_err(|error| ExportError::drawing(format!("{error:?}")))
    }
}
