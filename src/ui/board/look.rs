//! How a game's board looks: its ground and its pieces.

use egui::{Color32, Context, Painter, Pos2, Rgba};

use super::surface::{BoardColours, Landscape};
use crate::play::{House, Landmark, Sigil};
use crate::rules::{BySide, Diagram, Kind, Piece, Side, Square};
use crate::store::PieceSet;
use crate::ui::kit::art::{self, Facing, Figure, Livery, Picture, Pitch};
use crate::ui::kit::theme;

/// The least ratio of contrast between a bold piece's trim and its body.
const BOLD_CONTRAST: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Look {
    /// `None` is whichever set is in use when it is painted, so a look that is kept follows the settings.
    pub set: Option<PieceSet>,
    pub landscape: Landscape,
    pub king: &'static str,
    pub trim: BySide<Color32>,
    pub sigils: BySide<Option<Sigil>>,
    /// What to say while a square is pointed at.
    pub explain: fn(&Diagram, Square, Option<Landmark>) -> Option<String>,
}

impl Look {
    /// The same look with the armies in their Houses' colours.
    #[must_use]
    pub fn under(self, houses: Option<&BySide<House>>) -> Look {
        let Some(houses) = houses else { return self };
        let trim = BySide::from_fn(|side| legible(&houses[side], side));
        Look { trim, sigils: BySide::from_fn(|side| Some(houses[side].sigil)), ..self }
    }

    pub(super) fn wraps(&self) -> bool {
        self.landscape == Landscape::Torus
    }

    pub fn set(&self, ctx: &Context) -> PieceSet {
        self.set.unwrap_or_else(|| theme::set_in_use(ctx))
    }

    pub fn colours(&self, ctx: &Context) -> BoardColours {
        BoardColours::of(self.set(ctx), self.landscape)
    }

    /// The ink of a see-through line or dot. In the bold set it is solid.
    pub(super) fn ink(&self, ctx: &Context, colour: Color32, opacity: f32) -> Color32 {
        if self.set(ctx) == PieceSet::Bold { colour } else { colour.gamma_multiply(opacity) }
    }

    pub(super) fn livery(&self, ctx: &Context, side: Side) -> Livery {
        let set = self.set(ctx);
        let trim = if set == PieceSet::Bold { emboldened(self.trim[side], side) } else { self.trim[side] };
        Livery { set, side, trim, sigil: self.sigils[side] }
    }

    pub fn paint_pillar(&self, painter: &Painter, centre: Pos2, size: f32, opacity: f32) {
        let picture = Picture::Scenery("pillar", self.set(painter.ctx()));
        art::paint(painter, picture, centre, size, Color32::WHITE.gamma_multiply(opacity));
    }

    /// Off the board, the two armies' archers face each other.
    pub fn paint_piece(&self, painter: &Painter, piece: Piece, centre: Pos2, size: f32, opacity: f32) {
        let facing = Facing { pitch: Pitch::Level, is_leftward: piece.side == Side::Black };
        let picture = self.picture(painter.ctx(), piece, || facing);
        art::paint(painter, picture, centre, size, Color32::WHITE.gamma_multiply(opacity));
    }

    pub(super) fn picture(&self, ctx: &Context, piece: Piece, facing: impl FnOnce() -> Facing) -> Picture {
        let livery = self.livery(ctx, piece.side);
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

/// A trim, darkened on a white body or lightened on a black one until weak eyes can see it.
fn emboldened(mut trim: Color32, side: Side) -> Color32 {
    let (body, opposite) = match side {
        Side::White => (Color32::WHITE, Color32::BLACK),
        Side::Black => (Color32::BLACK, Color32::WHITE),
    };
    while contrast(trim, body) < BOLD_CONTRAST {
        trim = trim.lerp_to_gamma(opposite, 0.08);
    }
    trim
}

/// The ratio that the Web Content Accessibility Guidelines define, from 1 to 21.
fn contrast(one: Color32, other: Color32) -> f32 {
    let lightness = |colour: Color32| {
        let linear = Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    let ratio = lightness(one) / lightness(other);
    ratio.max(ratio.recip())
}
