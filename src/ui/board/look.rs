//! A game's place: its ground and its pieces.

use egui::{Color32, Painter, Pos2};

use crate::play::{House, Sigil};
use crate::rules::{BySide, Diagram, Kind, Piece, Side, Square};
use crate::ui::kit::art::{self, Facing, Figure, Livery, Picture, Pitch};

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
    pub sigils: BySide<Option<Sigil>>,
    /// What to say while a square is pointed at.
    pub explain: fn(&Diagram, Square) -> Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landscape {
    /// A gold centre, and pillars.
    Temple,
    /// Edges that wrap.
    Torus,
    /// Grass and land, and crags outside the field.
    Meadow,
}

impl Look {
    /// The same place with the armies in their Houses' colours.
    #[must_use]
    pub fn under(self, houses: Option<&BySide<House>>) -> Look {
        let Some(houses) = houses else { return self };
        let trim = BySide::from_fn(|side| legible(&houses[side], side));
        Look { trim, sigils: BySide::from_fn(|side| Some(houses[side].sigil)), ..self }
    }

    pub(super) fn wraps(&self) -> bool {
        self.landscape == Landscape::Torus
    }

    pub(super) fn livery(&self, side: Side) -> Livery {
        Livery { side, trim: self.trim[side], sigil: self.sigils[side] }
    }

    /// Off the board, the two armies' archers face each other.
    pub fn paint_piece(&self, painter: &Painter, piece: Piece, centre: Pos2, size: f32, opacity: f32) {
        let picture = self.picture(piece, || Facing { pitch: Pitch::Level, is_leftward: piece.side == Side::Black });
        art::paint(painter, picture, centre, size, Color32::WHITE.gamma_multiply(opacity));
    }

    pub fn paint_pillar(&self, painter: &Painter, centre: Pos2, size: f32, opacity: f32) {
        art::paint(painter, Picture::Scenery("pillar"), centre, size, Color32::WHITE.gamma_multiply(opacity));
    }

    pub(super) fn picture(&self, piece: Piece, facing: impl FnOnce() -> Facing) -> Picture {
        let livery = self.livery(piece.side);
        match piece.kind {
            Kind::King => Picture::Piece(self.king, livery),
            Kind::Soldier => Picture::Piece("obelisk", livery),
            Kind::Pawn => Picture::Piece("pawn", livery),
            Kind::Rook => Picture::Piece("rook", livery),
            Kind::Knight => Picture::Piece("knight", livery),
            Kind::Archer => Picture::Figure(Figure::Archer(facing()), livery),
            Kind::Swordsman => Picture::Figure(Figure::Swordsman, livery),
            Kind::Leader => Picture::Figure(Figure::Leader, livery),
        }
    }
}

/// The House's field colour, shaded or lightened until it stands out on the side's body.
fn legible(house: &House, side: Side) -> Color32 {
    let field = art::colour(house.colours[0]);
    let light = field.intensity();
    match side {
        Side::White => field.lerp_to_gamma(Color32::BLACK, (1.0 - 0.52 / light.max(0.52)).max(0.0)),
        Side::Black => {
            // Brightening keeps the hue, where adding white would wash it out.
            let brightest = field.r().max(field.g()).max(field.b()).max(1);
            let gain = (0.56 / light.max(0.01)).clamp(1.0, 235.0_f32.max(brightest.into()) / f32::from(brightest));
            let [red, green, blue] = [field.r(), field.g(), field.b()].map(|part| (f32::from(part) * gain) as u8);
            let bright = Color32::from_rgb(red, green, blue);
            bright.lerp_to_gamma(Color32::WHITE, (1.0 - 0.46 / (1.0 - bright.intensity()).max(0.46)).max(0.0))
        }
    }
}
