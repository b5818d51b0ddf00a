//! Vector art, drawn for the exact size at which it is shown.

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureId, Vec2, pos2};
use resvg::{tiny_skia, usvg};

use super::sheets::{self, ARMIES, ICONS, showing, used};
pub use super::sheets::{Facing, Figure, Livery, Pitch, WallJoins};
use super::textures;
use crate::engine::Level;
use crate::play::{Colour, Landmark, Sigil};
use crate::rules::valleys::Custom;
use crate::store::PieceSet;

const FACES: &str = include_str!("../../../assets/art/faces.svg");
const MAP: &str = include_str!("../../../assets/art/campaign.svg");
pub const LOGO: &str = include_str!("../../../assets/art/kings-and-valleys.svg");

/// A picture of `icons.svg`, by its id there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(&'static str);

macro_rules! icons {
    ($($name:ident $id:literal)*) => {
        impl Icon {
            $(pub const $name: Icon = Icon($id);)*
        }
    };
}

icons! {
    BACK "back" FIRST "first" PREVIOUS "previous" NEXT "next" LAST "last" UNDO "undo" REDO "redo" HINT "hint"
    FLAG "flag" FLIP "flip" TURN "turn" ANALYSE "analyse" EDIT "edit" OPEN "open" FILE "file" MAP "map"
    PUZZLE "puzzle" BOOK "book" PERSON "person" COMPUTER "computer" CLOSE "close" CHECK "check" WARNING "warning"
    TRASH "trash" PROMOTE "promote" PLUS "plus" COPY "copy" ERASE "erase" MOVE "move" LINK "link" FLANK "flank"
    LINE "line" ARROW "arrow" NORTH "north" HOURGLASS "hourglass" TARGET "target" SWAP "swap" LOCK "lock"
    SEARCH "search" DOWN "down" LIST "list" CROWN "crown" STAR "star" FRIENDS "friends" GRAPH "graph" HALF "half"
    DANGER "danger" MOON "moon" INFO "info"
}

impl From<Custom> for Icon {
    fn from(custom: Custom) -> Icon {
        Icon(custom.id())
    }
}

impl From<Sigil> for Icon {
    fn from(sigil: Sigil) -> Icon {
        Icon(sheets::sigil_id(sigil))
    }
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        paint(painter, Picture::Icon(self.0), centre, size, colour);
    }
}

pub fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Icon(&'static str),
    /// A piece of King's Valley or King's Cross, by its id.
    Piece(&'static str, Livery),
    /// A piece or an aim of Valleys, with a pale rim.
    Figure(Figure, Livery),
    /// A part of the board that belongs to neither side, by its id.
    Scenery(&'static str, PieceSet),
    Landmark(Landmark, PieceSet),
    /// One square's length of a wall.
    Wall(WallJoins, PieceSet),
    /// The patterned border that the bold set gives to an aim's square, by its id.
    Border(&'static str, Livery),
    /// White, so that it can be tinted. It tiles.
    Hatching,
    Logo,
    Face(Level),
    /// The land of the campaign.
    Map,
}

impl Picture {
    fn svg(self) -> String {
        match self {
            Picture::Icon(id) => showing(ICONS, &used(id)),
            Picture::Piece(id, livery) => sheets::piece(id, livery),
            Picture::Figure(figure, livery) => sheets::figure(figure, livery),
            Picture::Scenery(id, set) => sheets::scenery(id, set),
            Picture::Landmark(landmark, set) => sheets::landmark(landmark, set),
            Picture::Wall(joins, set) => sheets::wall(joins, set),
            Picture::Border(id, livery) => sheets::border(id, livery),
            Picture::Hatching => showing(ARMIES, &used("hatching")),
            Picture::Logo => LOGO.to_owned(),
            Picture::Face(level) => showing(FACES, &used(&format!("level-{level}"))),
            Picture::Map => MAP.to_owned(),
        }
    }

    pub const fn is_tintable(self) -> bool {
        matches!(self, Picture::Icon(_) | Picture::Hatching)
    }

    pub fn tree(self) -> usvg::Tree {
        usvg::Tree::from_str(&self.svg(), &usvg::Options::default()).expect("the bundled art is valid")
    }

    /// The picture on a square of `pixels` a side.
    pub fn draw(self, pixels: u32) -> ColorImage {
        let tree = self.tree();
        let mut pixmap = tiny_skia::Pixmap::new(pixels, pixels).expect("a size from 1 to the largest");
        let scale = pixels as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        ColorImage::from_rgba_premultiplied([pixels as usize; 2], pixmap.data())
    }
}

/// The pictures that a context has been asked for, where it draws for a file and they are to stay vectors.
#[derive(Clone, Default)]
pub struct Catalogue(Vec<Picture>);

impl Catalogue {
    pub fn begin(ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Catalogue::default()));
    }

    fn number(ctx: &Context, picture: Picture) -> Option<TextureId> {
        let Catalogue(mut pictures) = ctx.data(|data| data.get_temp(Id::NULL))?;
        let number = pictures.iter().position(|&known| known == picture).unwrap_or(pictures.len());
        if number == pictures.len() {
            pictures.push(picture);
            ctx.data_mut(|data| data.insert_temp(Id::NULL, Catalogue(pictures)));
        }
        Some(TextureId::User(number as u64))
    }

    pub fn picture(ctx: &Context, texture: TextureId) -> Option<Picture> {
        let TextureId::User(number) = texture else { return None };
        ctx.data(|data| data.get_temp::<Catalogue>(Id::NULL))?.0.get(number as usize).copied()
    }
}

const LARGEST: f32 = 1024.0;

pub fn paint(painter: &Painter, picture: Picture, centre: Pos2, size: f32, tint: Color32) {
    paint_turned(painter, picture, centre, size, tint, 0.0);
}

/// `angle` is clockwise, in radians.
pub fn paint_turned(painter: &Painter, picture: Picture, centre: Pos2, size: f32, tint: Color32, angle: f32) {
    let (ctx, scale) = (painter.ctx(), painter.pixels_per_point());
    let pixels = (size * scale).round().max(1.0);
    let rect =
        Rect::from_min_size((centre - Vec2::splat(size / 2.0)).round_to_pixels(scale), Vec2::splat(pixels / scale));
    if !painter.clip_rect().intersects(rect) {
        return;
    }
    let side = pixels.min(LARGEST) as u32;
    let texture = Catalogue::number(ctx, picture)
        .unwrap_or_else(|| textures::cached(ctx, (picture, side), || picture.draw(side)));
    let mut mesh = egui::Mesh::with_texture(texture);
    mesh.add_rect_with_uv(rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
    mesh.rotate(egui::emath::Rot2::from_angle(angle), rect.center());
    painter.add(mesh);
}
