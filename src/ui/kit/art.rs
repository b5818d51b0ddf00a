//! Vector art, drawn for the exact size at which it is shown.

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureId, Vec2, pos2};
use resvg::{tiny_skia, usvg};

use super::textures;
use super::theme::rgb;
use crate::engine::Level;
use crate::play::{Colour, Sigil};
use crate::rules::Side;

const PIECES: &str = include_str!("../../../assets/art/pieces.svg");
const ARMIES: &str = include_str!("../../../assets/art/armies.svg");
const ICONS: &str = include_str!("../../../assets/art/icons.svg");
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
    DANGER "danger" MOON "moon"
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
    /// A picture of `pieces.svg`.
    Piece(&'static str, Livery),
    /// A picture of `armies.svg`, with a pale rim.
    Figure(Figure, Livery),
    /// A picture of `pieces.svg` in its own colours.
    Scenery(&'static str),
    /// White, so that it can be tinted. It tiles.
    Hatching,
    Logo,
    Face(Level),
    /// The land of the campaign.
    Map,
}

/// What a side wears. Its body is always pale or always dark, whatever its trim, so that two
/// armies can be told apart under one House and without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Livery {
    pub side: Side,
    pub trim: Color32,
    pub sigil: Option<Sigil>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Swordsman,
    Archer(Facing),
    Leader,
    Banner,
    /// Its arrow points so many quarter turns clockwise from the right.
    Gate(u8),
}

/// Where on the screen an archer aims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Facing {
    pub pitch: Pitch,
    pub is_leftward: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pitch {
    Up,
    Level,
    Down,
}

/// The colour that the sheets give to whatever takes a side's trim.
const TRIM: &str = "#c8962e";

fn used(id: &str) -> String {
    format!("<use href=\"#{id}\"/>")
}

fn showing(sheet: &str, markup: &str) -> String {
    sheet.replace("</svg>", &format!("{markup}</svg>"))
}

impl Livery {
    fn dress(self, svg: String) -> String {
        let darks = [("#f7f0df", rgb(0x3b3a42)), ("#6f6558", rgb(0xc9c4ba)), ("#2b2622", rgb(0x111014))];
        let swaps = darks.into_iter().filter(|_| self.side == Side::Black).chain([(TRIM, self.trim)]);
        swaps.fold(svg, |svg, (old, new)| svg.replace(old, &Colour([new.r(), new.g(), new.b()]).to_string()))
    }
}

impl Figure {
    fn markup(self, sigil: Option<Sigil>) -> String {
        let charge = |x: u8, y: u8, size: u8| {
            let place = format!("<svg x=\"{x}\" y=\"{y}\" width=\"{size}\" height=\"{size}\" ");
            sigil.map(|sigil| showing(ICONS, &used(Icon::from(sigil).0)).replace("<svg ", &place).replace("#fff", TRIM))
        };
        let (form, charge) = match self {
            Figure::Swordsman => (used("swordsman"), charge(30, 32, 40).or_else(|| Some(used("chevron")))),
            Figure::Leader => (used(&format!("leader-{}", Icon::from(sigil.unwrap_or(Sigil::Crown)).0)), None),
            Figure::Banner => (used("banner"), charge(41, 21, 29)),
            Figure::Gate(turns) => {
                let way = format!("<g transform=\"rotate({} 50 60)\">{}</g>", u32::from(turns) * 90, used("way-out"));
                (used("gate") + &way, None)
            }
            Figure::Archer(Facing { pitch, is_leftward }) => {
                let archer = used(match pitch {
                    Pitch::Up => "archer-up",
                    Pitch::Level => "archer-level",
                    Pitch::Down => "archer-down",
                });
                let mirrored = format!("<g transform=\"matrix(-1 0 0 1 100 0)\">{archer}</g>");
                (if is_leftward { mirrored } else { archer }, None)
            }
        };
        let (shadow, charge) = (used("shadow"), charge.unwrap_or_default());
        format!("{shadow}<g class=\"rimmed\">{form}</g><g class=\"inked\">{form}</g>{charge}")
    }
}

impl Picture {
    fn svg(self) -> String {
        match self {
            Picture::Icon(id) => showing(ICONS, &used(id)),
            Picture::Piece(id, livery) => livery.dress(showing(PIECES, &used(id))),
            Picture::Figure(figure, livery) => livery.dress(showing(ARMIES, &figure.markup(livery.sigil))),
            Picture::Scenery(id) => showing(PIECES, &used(id)),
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
        usvg::Tree::from_str(&self.svg(), &Default::default(), &Default::default()).expect("the bundled art is valid")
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
