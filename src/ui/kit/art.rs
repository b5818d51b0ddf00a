//! Vector art, drawn for the exact size at which it is shown.

use std::collections::HashMap;
use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2};
use resvg::{tiny_skia, usvg};

use super::theme::rgb;
use crate::files::{Colour, Sigil};
use crate::rules::{Kind, Side};

const PIECES: &str = include_str!("../../../assets/art/pieces.svg");
const ICONS: &str = include_str!("../../../assets/art/icons.svg");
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
    LINE "line" ARROW "arrow" NORTH "north"
}

impl From<Sigil> for Icon {
    fn from(sigil: Sigil) -> Icon {
        Icon(match sigil {
            Sigil::Sword => "sword",
            Sigil::Star => "star",
            Sigil::Tower => "tower",
            Sigil::Scythe => "scythe",
            Sigil::Crown => "crown",
            Sigil::Oak => "oak",
            Sigil::Sun => "sun",
            Sigil::Wave => "wave",
        })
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
    /// A side's body is always pale or always dark, whatever its trim, so that two armies can be
    /// told apart under one House and without colour.
    Piece {
        id: &'static str,
        side: Side,
        trim: Color32,
    },
    /// A picture of `pieces.svg` in its own colours.
    Scenery(&'static str),
    Logo,
}

/// The id in `pieces.svg` of a kind of piece, unless its game has its own.
pub const fn figure(kind: Kind) -> &'static str {
    match kind {
        Kind::King => "king",
        Kind::Soldier => "obelisk",
        Kind::Pawn => "pawn",
        Kind::Rook => "rook",
        Kind::Knight => "knight",
        Kind::Archer => "archer",
        Kind::Swordsman => "swordsman",
        Kind::Leader => "leader",
    }
}

impl Picture {
    fn svg(self) -> String {
        let pick = |sheet: &str, id| sheet.replace("</svg>", &format!("<use href=\"#{id}\"/></svg>"));
        let hex = |colour: Color32| format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b());
        match self {
            Picture::Icon(id) => pick(ICONS, id),
            Picture::Scenery(id) => pick(PIECES, id),
            Picture::Logo => LOGO.to_owned(),
            Picture::Piece { id, side: Side::White, trim } => pick(PIECES, id).replace("#c8962e", &hex(trim)),
            Picture::Piece { id, side: Side::Black, trim } => {
                let swaps = [
                    ("#f7f0df", rgb(0x3b3a42)),
                    ("#6f6558", rgb(0xc9c4ba)),
                    ("#2b2622", rgb(0x111014)),
                    ("#c8962e", trim),
                ];
                let svg = swaps.into_iter().fold(pick(PIECES, id), |svg, (old, new)| svg.replace(old, &hex(new)));
                // The two armies' bows face each other.
                svg.replace("href=\"#archer\"", "href=\"#archer\" transform=\"matrix(-1 0 0 1 100 0)\"")
            }
        }
    }

    /// The picture on a square of `pixels` a side.
    pub fn draw(self, pixels: u32) -> ColorImage {
        let tree = usvg::Tree::from_str(&self.svg(), &Default::default(), &Default::default())
            .expect("the bundled art is valid");
        let mut pixmap = tiny_skia::Pixmap::new(pixels, pixels).expect("a size from 1 to the largest");
        let scale = pixels as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        ColorImage::from_rgba_premultiplied([pixels as usize; 2], pixmap.data())
    }
}

/// A texture, and the frame in which it was last shown.
type Drawn = (TextureHandle, u64);

/// By picture and size.
#[derive(Clone, Default)]
struct Cache(Arc<Mutex<HashMap<(Picture, u32), Drawn>>>);

/// Resizing the window makes a texture for every size on the way; past this many, the idle go.
const CACHE_SIZE: usize = 240;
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
    let (key, frame) = ((picture, pixels.min(LARGEST) as u32), ctx.cumulative_frame_nr());
    let Cache(cache) = ctx.data_mut(|data| data.get_temp_mut_or_default::<Cache>(Id::NULL).clone());
    let mut cache = cache.lock();
    if cache.len() > CACHE_SIZE {
        cache.retain(|_, (_, shown)| *shown + 1 >= frame);
    }
    let load = || (ctx.load_texture("art", picture.draw(key.1), TextureOptions::LINEAR), frame);
    let (texture, shown) = cache.entry(key).or_insert_with(load);
    *shown = frame;
    let mut mesh = egui::Mesh::with_texture(texture.id());
    mesh.add_rect_with_uv(rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
    mesh.rotate(egui::emath::Rot2::from_angle(angle), rect.center());
    painter.add(mesh);
}
