//! Draws work for sharing: as a picture, an animation, a web page or sheets to print.

mod animation;
mod layers;
mod page;
mod picture;
mod print;
mod write_up;

use std::fmt;
use std::sync::Arc;

use crate::engine::Stop;
use crate::play::{Pack, SavedGame};
use crate::record::NodeId;
use crate::rules::Side;
use crate::store::PieceSet;
use crate::ui::board::{Orientation, Scene, SvgRenderer};
use crate::ui::views::{self, turn_marks};
use crate::words;

use picture::Captions;
pub use print::{Paper, PrintOrder, Printed};
pub use write_up::{Diagrams, WriteUp};

/// A file with more boards than this would be too large to be of use.
const MOST_BOARDS: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Gif,
    Page,
    Pdf,
}

impl Format {
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Png => "png",
            Format::Svg => "svg",
            Format::Gif => "gif",
            Format::Page => "html",
            Format::Pdf => "pdf",
        }
    }

    /// The sizes that can be asked for, as the longer side in pixels.
    pub const fn sizes(self) -> Option<std::ops::RangeInclusive<u32>> {
        match self {
            Format::Png | Format::Svg => Some(100..=8_000),
            Format::Gif => Some(100..=1_200),
            Format::Page | Format::Pdf => None,
        }
    }
}

/// All that an export needs, to be taken to a worker.
#[derive(Clone)]
pub struct Order {
    pub format: Format,
    pub size: u32,
    pub set: PieceSet,
    pub caption: String,
    /// For a diagram: the board, and who is to move or how the game has ended.
    pub scene: Scene,
    pub state: String,
    /// How each side wins, under a battlefield.
    pub aims: Vec<String>,
    pub orientation: Orientation,
    pub write_up: Option<WriteUp>,
    /// The pack whose items are the chapters of a web page.
    pub pack: Option<Arc<Pack>>,
    pub print: Option<PrintOrder>,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// The game has so many positions.
    TooLong(usize),
    /// With the cause, as the drawing library gave it.
    Drawing(String),
    Cancelled,
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ExportError::TooLong(count) => f.write_str(&tr!(share_too_long, count = count, most = MOST_BOARDS)),
            ExportError::Drawing(cause) => f.write_str(&tr!(share_drawing_failed, cause = cause)),
            ExportError::Cancelled => f.write_str(tr!(share_cancelled)),
        }
    }
}

impl ExportError {
    fn drawing(cause: impl ToString) -> ExportError {
        ExportError::Drawing(cause.to_string())
    }
}

/// Whoever waits for an export.
pub struct Watch<'a> {
    pub stop: &'a Stop,
    pub on_progress: &'a dyn Fn(f32),
}

impl Watch<'_> {
    /// Goes through the places that are to be drawn, for as long as they are wanted.
    fn each<T: Copy>(
        &self,
        nodes: &[T],
        mut draw: impl FnMut(T) -> Result<(), ExportError>,
    ) -> Result<(), ExportError> {
        if nodes.len() > MOST_BOARDS {
            return Err(ExportError::TooLong(nodes.len()));
        }
        nodes.iter().enumerate().try_for_each(|(index, &node)| {
            (self.on_progress)(index as f32 / nodes.len() as f32);
            if self.stop.is_raised() { Err(ExportError::Cancelled) } else { draw(node) }
        })
    }
}

impl Order {
    pub fn make(&self, watch: &Watch) -> Result<Vec<u8>, ExportError> {
        let diagram = || {
            let words = Captions { state: &self.state, caption: &self.caption, aims: &self.aims };
            picture::captioned(&mut SvgRenderer::new(self.set), &self.scene, self.orientation, words, self.size)
        };
        match (self.format, &self.write_up) {
            (Format::Pdf, _) if let Some(print) = &self.print => print.make(self.set, watch),
            (Format::Page, _) if let Some(pack) = &self.pack => {
                page::of_pack(self, pack, watch).map(String::into_bytes)
            }
            (Format::Gif, Some(write_up)) => animation::make(self, write_up, watch),
            (Format::Page, Some(write_up)) => page::of_game(self, write_up, watch).map(String::into_bytes),
            (Format::Svg, _) => Ok(diagram().into_bytes()),
            (Format::Png | Format::Pdf, _) | (_, None) => {
                picture::Camera::new().shoot(&diagram())?.encode_png().map_err(ExportError::drawing)
            }
        }
    }
}

/// A place with its last turn marked, and the user's drawings.
pub fn scene_at(game: &SavedGame, node: NodeId) -> Scene {
    let position = game.record.position(node);
    let mut scene = Scene::new(position.diagram(), views::look_of(game)).with_landmarks(game.landmarks());
    scene.marks = turn_marks::recent(&game.record, node);
    scene.marks.extend(turn_marks::drawings(&game.record, node));
    scene
}

/// Who is to move at a place, or how the game has ended there.
pub fn state_at(game: &SavedGame, node: NodeId) -> String {
    if let Some(outcome) = game.record.outcome(node) {
        return words::verdict(outcome);
    }
    let position = game.record.position(node);
    let state = words::to_move(position);
    match position.moon_tokens() {
        Some(tokens) => {
            tr!(moon_exported_state, state = state, white = tokens[Side::White], black = tokens[Side::Black])
        }
        None => state,
    }
}
