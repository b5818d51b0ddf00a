//! What a board shows, with no rules.

use egui::{Color32, Painter, Pos2};

use crate::files::House;
use crate::rules::{BySide, Cause, Diagram, Kind, Piece, Side, Square, SquareSet};
use crate::ui::kit::art::{self, Picture};

/// A game's place: its ground and its pieces.
#[derive(Clone, Copy)]
pub struct Look {
    /// The colour of `a1`, and of its neighbours.
    pub squares: [Color32; 2],
    pub rim: Color32,
    pub lettering: Color32,
    /// Tints the squares of the last turn.
    pub recent: Color32,
    pub landscape: Landscape,
    pub king: &'static str,
    pub trim: BySide<Color32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landscape {
    /// A gold centre, and pillars.
    Temple,
    /// Edges that wrap.
    Torus,
    /// Grass, and crags outside the field.
    Meadow,
}

impl Look {
    /// The same place with the armies in their Houses' colours.
    #[must_use]
    pub fn under(self, houses: Option<&BySide<House>>) -> Look {
        let trim = houses.map_or(self.trim, |houses| BySide::from_fn(|side| legible(&houses[side], side)));
        Look { trim, ..self }
    }

    pub(super) fn wraps(&self) -> bool {
        self.landscape == Landscape::Torus
    }

    pub fn paint_piece(&self, painter: &Painter, piece: Piece, centre: Pos2, size: f32, opacity: f32) {
        let id = if piece.kind == Kind::King { self.king } else { art::figure(piece.kind) };
        let picture = Picture::Piece { id, side: piece.side, trim: self.trim[piece.side] };
        art::paint(painter, picture, centre, size, Color32::WHITE.gamma_multiply(opacity));
    }
}

/// The House's field colour, unless it would vanish against the side's body.
fn legible(house: &House, side: Side) -> Color32 {
    let [field, charge] = house.colours.map(art::colour);
    match side {
        Side::White if field.intensity() > 0.8 => charge,
        Side::Black if field.intensity() < 0.2 => charge,
        Side::White => field,
        Side::Black => field.lerp_to_gamma(Color32::WHITE, 0.18),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Neutral,
    Bad,
    /// The engine's lesser lines.
    Faint,
}

/// Each has a shape of its own, so that none leans on colour.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// The way that a piece has come: a trail between two tinted squares.
    Trail(Vec<Square>),
    /// A frame.
    Picked(Square),
    /// A dot, or corners round a piece that would be taken.
    Destination(Square),
    /// A dashed line to a destination.
    Path(Vec<Square>),
    /// A link badge.
    Partner(Square),
    /// Crosshairs, and a badge for the cause.
    Victim(Square, Cause),
    /// An arrow badge: it can be shot next turn.
    Endangered(Square),
    /// A cross where a piece died.
    Fallen(Square),
    /// An outline round the archers' range: solid for White, dashed for Black.
    Reach(Side, SquareSet),
    /// A see-through piece.
    Ghost(Square, Piece),
    Arrow(Vec<Square>, Tone),
    /// A few characters at the foot of a square.
    Label(Square, String, Tone),
    /// A frame and a warning badge.
    Fault(Square, Tone),
    /// A disc whose area shows an amount from 0 to 1.
    Heat(Square, f32, Color32),
    /// Hatching over a square that is about to go.
    Struck(Square),
}

impl Mark {
    /// What a screen reader adds to the name of `square`.
    pub(super) fn spoken(&self, square: Square) -> Option<String> {
        match self {
            Mark::Picked(at) if *at == square => Some("picked".to_owned()),
            Mark::Destination(at) if *at == square => Some("destination".to_owned()),
            Mark::Partner(at) if *at == square => Some("can pair".to_owned()),
            Mark::Victim(at, cause) if *at == square => Some(format!("can be slain by {cause}")),
            Mark::Endangered(at) if *at == square => Some("can be shot next turn".to_owned()),
            Mark::Label(at, text, _) if *at == square => Some(text.clone()),
            Mark::Fault(at, _) if *at == square => Some("has a problem".to_owned()),
            _ => None,
        }
    }
}

pub struct Scene {
    pub diagram: Diagram,
    pub look: Look,
    pub marks: Vec<Mark>,
    /// The pieces that follow the pointer when one of them is dragged.
    pub held: SquareSet,
}

impl Scene {
    pub fn new(diagram: Diagram, look: Look) -> Scene {
        Scene { diagram, look, marks: Vec::new(), held: SquareSet::EMPTY }
    }

    pub(super) fn valley(&self) -> Option<Square> {
        let centre = Square::new(self.diagram.width() / 2, self.diagram.height() / 2);
        (self.look.landscape == Landscape::Temple).then_some(centre)
    }
}
