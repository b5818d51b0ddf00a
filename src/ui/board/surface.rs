//! The colours of each game's board, in each set.

use egui::Color32;

use crate::store::PieceSet;
use crate::ui::kit::theme::rgb;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landscape {
    /// A gold centre, and pillars.
    Temple,
    /// Edges that wrap.
    Torus,
    /// Grass and land, and crags outside the field.
    Meadow,
}

#[derive(Clone, Copy)]
pub struct BoardColours {
    /// The colour of `a1`, and of its neighbours.
    pub squares: [Color32; 2],
    pub rim: Color32,
    pub lettering: Color32,
    /// Tints the squares of the last turn.
    pub recent: Color32,
}

impl BoardColours {
    pub(super) fn of(set: PieceSet, landscape: Landscape) -> BoardColours {
        let (squares, rim, lettering) = match (set, landscape) {
            (PieceSet::Painted, Landscape::Temple) => ([0xd9bd8b, 0xe9d5aa], 0x7d5a35, 0xf3e3c0),
            (PieceSet::Painted, Landscape::Torus) => ([0x8e9dab, 0xe9e5d6], 0x39434e, 0xc9d1d8),
            (PieceSet::Painted, Landscape::Meadow) => ([0x9ab771, 0xa9c381], 0x3d4640, 0xd3dccb),
            // The two woods are closer here, so that the land stands out from both.
            (PieceSet::Wooden, Landscape::Meadow) => ([0xc4965c, 0xd5ac74], 0x55331f, 0xf0d9ae),
            (PieceSet::Wooden, _) => ([0xb98450, 0xdab37b], 0x55331f, 0xf0d9ae),
            (PieceSet::Bold, _) => ([0xc6d2de, 0xe9edf0], 0x39434e, 0xffffff),
        };
        let recent = match landscape {
            // Not yellow, which here means the valley.
            Landscape::Temple => 0x7fb069,
            Landscape::Torus => 0xffd83d,
            Landscape::Meadow => 0xffe04d,
        };
        BoardColours { squares: squares.map(rgb), rim: rgb(rim), lettering: rgb(lettering), recent: rgb(recent) }
    }
}
