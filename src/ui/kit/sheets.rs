//! Puts together the SVG of a piece, from the sheets of its set and in the colours of its side.
//!
//! The painted set is `pieces.svg` and `armies.svg`. The wooden set has the same shapes, restyled by `carving.svg`,
//! and its board is `wooden.svg`. The bold set is all in `bold.svg`. All three take their landmarks from `landmarks.svg`.

use egui::Color32;

use crate::play::{Colour, Landmark, Sigil};
use crate::rules::Side;
use crate::store::PieceSet;

const PIECES: &str = include_str!("../../../assets/art/pieces.svg");
pub const ARMIES: &str = include_str!("../../../assets/art/armies.svg");
const CARVING: &str = include_str!("../../../assets/art/carving.svg");
const WOODEN: &str = include_str!("../../../assets/art/wooden.svg");
const BOLD: &str = include_str!("../../../assets/art/bold.svg");
const LANDMARKS: &str = include_str!("../../../assets/art/landmarks.svg");
const WOODEN_LANDMARKS: &str = include_str!("../../../assets/art/landmarks-wooden.svg");
const BOLD_LANDMARKS: &str = include_str!("../../../assets/art/landmarks-bold.svg");
pub const ICONS: &str = include_str!("../../../assets/art/icons.svg");

/// The colour that the sheets give to whatever takes a side's trim.
const TRIM: &str = "#c8962e";

/// Each set's colours for White as the sheets have them, with those that Black has in their place.
const PAINTED_DARKS: &[(&str, &str)] = &[("#f7f0df", "#3b3a42"), ("#6f6558", "#c9c4ba"), ("#2b2622", "#111014")];
const WOODEN_DARKS: &[(&str, &str)] = &[
    ("#fdf0d0", "#7a4c31"),
    ("#f3dba9", "#55311f"),
    ("#dcb87c", "#371e13"),
    ("#e6bf7e", "#96613a"),
    ("#c99a55", "#6b4026"),
    ("#8a6132", "#d9b283"),
    ("#3d230e", "#1c0e07"),
];
const BOLD_DARKS: &[(&str, &str)] = &[("#fefefe", "#000000"), ("#010101", "#ffffff")];

/// What a side wears. Its body is always pale or always dark, whatever its trim, so that two
/// armies can be told apart under one House and without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Livery {
    pub set: PieceSet,
    pub side: Side,
    pub trim: Color32,
    /// It gives the army its shapes, as well as the sign that they bear.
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

/// The sides of its square, on the screen, at which a wall goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WallJoins {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
}

/// The id of a sigil's icon, the end of the ids of its pieces, and the key by which a message names it.
pub const fn sigil_id(sigil: Sigil) -> &'static str {
    match sigil {
        Sigil::Sword => "sword",
        Sigil::Star => "star",
        Sigil::Tower => "tower",
        Sigil::Scythe => "scythe",
        Sigil::Crown => "crown",
        Sigil::Oak => "oak",
        Sigil::Sun => "sun",
        Sigil::Wave => "wave",
    }
}

pub fn used(id: &str) -> String {
    format!("<use href=\"#{id}\"/>")
}

pub fn showing(sheet: &str, markup: &str) -> String {
    sheet.replace("</svg>", &format!("{markup}</svg>"))
}

fn transformed(transform: &str, markup: &str) -> String {
    format!("<g transform=\"{transform}\">{markup}</g>")
}

fn rimmed(form: &str) -> String {
    format!("<g class=\"rimmed\">{form}</g><g class=\"inked\">{form}</g>")
}

pub fn scenery(id: &str, set: PieceSet) -> String {
    let sheet = match set {
        PieceSet::Painted => PIECES,
        PieceSet::Wooden => WOODEN,
        PieceSet::Bold => BOLD,
    };
    showing(sheet, &used(id))
}

/// A landmark that stands alone.
pub fn landmark(landmark: Landmark, set: PieceSet) -> String {
    match landmark {
        Landmark::Wall => wall(WallJoins::default(), set),
        _ => built(&(used("shadow") + &rimmed(&used(landmark.id()))), set),
    }
}

pub fn wall(joins: WallJoins, set: PieceSet) -> String {
    let mut form = used("wall-middle");
    if joins.left {
        form += &used("wall-west");
    }
    if joins.right {
        form += &used("wall-east");
    }
    form += &used(if joins.up { "wall-north" } else { "wall-back" });
    form += &used(if joins.down { "wall-south" } else { "wall-front" });
    built(&format!("<g class=\"inked\">{form}</g>"), set)
}

fn built(markup: &str, set: PieceSet) -> String {
    let style = match set {
        PieceSet::Painted => "",
        PieceSet::Wooden => WOODEN_LANDMARKS,
        PieceSet::Bold => BOLD_LANDMARKS,
    };
    showing(LANDMARKS, &format!("{style}{markup}"))
}

pub fn border(id: &str, livery: Livery) -> String {
    livery.dress(showing(BOLD, &used(id)))
}

pub fn piece(id: &str, livery: Livery) -> String {
    let form = used(id);
    livery.dress(match livery.set {
        PieceSet::Painted => showing(PIECES, &form),
        // These belong to no House, so nothing is stained.
        PieceSet::Wooden => showing(PIECES, &format!("{CARVING}{form}")).replace(TRIM, "url(#heartwood)"),
        PieceSet::Bold => showing(BOLD, &rimmed(&form)),
    })
}

pub fn figure(figure: Figure, livery: Livery) -> String {
    let whole = rimmed(&figure.form(livery)) + &figure.charge(livery);
    livery.dress(match (livery.set, figure) {
        (PieceSet::Painted, _) => showing(ARMIES, &(used("shadow") + &whole)),
        (PieceSet::Wooden, Figure::Banner | Figure::Gate(_)) => showing(ARMIES, &format!("{CARVING}{whole}")),
        (PieceSet::Wooden, _) => {
            let standing = transformed("translate(5 0) scale(.9)", &whole);
            showing(ARMIES, &format!("{CARVING}{}{standing}", used("stand")))
        }
        (PieceSet::Bold, _) => showing(BOLD, &whole),
    })
}

impl Livery {
    fn dress(self, mut svg: String) -> String {
        let darks = match self.set {
            PieceSet::Painted => PAINTED_DARKS,
            PieceSet::Wooden => WOODEN_DARKS,
            PieceSet::Bold => BOLD_DARKS,
        };
        if self.side == Side::Black {
            for (pale, dark) in darks {
                svg = svg.replace(pale, dark);
            }
        }
        svg.replace(TRIM, &Colour([self.trim.r(), self.trim.g(), self.trim.b()]).to_string())
    }
}

impl Figure {
    fn form(self, livery: Livery) -> String {
        let part = |name: &str, plain: Sigil| used(&format!("{name}-{}", sigil_id(livery.sigil.unwrap_or(plain))));
        match self {
            Figure::Swordsman => part("swordsman", Sigil::Oak),
            Figure::Leader => part("leader", Sigil::Crown),
            Figure::Banner => used("banner"),
            Figure::Gate(turns) => {
                used("gate") + &transformed(&format!("rotate({} 50 60)", u32::from(turns) * 90), &used("way-out"))
            }
            Figure::Archer(Facing { pitch, is_leftward }) => {
                let archer = match livery.set {
                    // A bold archer is a bow alone, and keeps level so that it always has the same shape.
                    PieceSet::Bold => part("bow", Sigil::Oak),
                    PieceSet::Painted | PieceSet::Wooden => {
                        pitch.pose(&part("bowman", Sigil::Oak), &part("bow", Sigil::Oak))
                    }
                };
                if is_leftward { transformed("matrix(-1 0 0 1 100 0)", &archer) } else { archer }
            }
        }
    }

    /// The sigil that it bears, if it bears one.
    fn charge(self, livery: Livery) -> String {
        let is_bold = livery.set == PieceSet::Bold;
        let Some(sigil) = livery.sigil else {
            return if self == Figure::Swordsman && !is_bold { used("chevron") } else { String::new() };
        };
        let (x, y, size) = match self {
            Figure::Swordsman if !is_bold => (30, 32, 40),
            Figure::Leader if is_bold => (34, 39, 32),
            Figure::Banner => (41, 21, 29),
            _ => return String::new(),
        };
        let place = format!("<svg x=\"{x}\" y=\"{y}\" width=\"{size}\" height=\"{size}\" ");
        showing(ICONS, &used(sigil_id(sigil))).replace("<svg ", &place).replace("#fff", TRIM)
    }
}

impl Pitch {
    /// An archer who aims to the right at this pitch.
    fn pose(self, bowman: &str, bow: &str) -> String {
        match self {
            Pitch::Level => format!("{bowman}{bow}"),
            Pitch::Up => {
                transformed("translate(5 -1) rotate(-60 48 54)", bow) + &transformed("translate(3 9) scale(.9)", bowman)
            }
            Pitch::Down => {
                transformed("translate(2 -2) scale(.92)", bowman)
                    + &transformed("translate(2 -2) rotate(58 48 54)", bow)
            }
        }
    }
}
