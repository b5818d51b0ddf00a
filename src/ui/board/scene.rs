//! What a board shows, with no rules.

use egui::{Color32, Context, Painter, Pos2, Vec2};

use super::{Geometry, Landscape, Look};
use crate::play::Landmarks;
use crate::rules::valleys::{AimKind, Custom, Land};
use crate::rules::{Cause, Cell, Diagram, Direction, Piece, Side, Square, SquareSet};
use crate::store::PieceSet;
use crate::ui::kit::art::{self, Facing, Picture, Pitch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Neutral,
    Bad,
    /// The engine's lesser lines.
    Faint,
    /// The user's own drawings.
    Drawn,
}

/// Something that is drawn on the board. Each mark has a shape of its own, so that none depends on colour alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// The way that a piece has come: a trail between two tinted squares.
    Trail(Vec<Square>),
    /// The way that the King of King's Cross has walked: a dotted arrow, with the roll's number in its turn.
    Walk(Vec<Square>, u8),
    /// A frame.
    Picked(Square),
    /// A dot, or corners round a piece that would be taken.
    Destination(Square),
    /// Turns a destination's dot into a cross, or a pair's round arrow into a diamond: it is not safe.
    Peril(Square),
    /// Turns a destination's dot into an hourglass: an archer can shoot there, but not next turn.
    AimedAt(Square),
    /// An hourglass badge: the picked archer can shoot this enemy, but not in this turn.
    Awaited(Square),
    /// A small ring: the enemy that is pointed at can go here.
    EnemyStep(Square),
    /// A dashed line to a destination.
    Path(Vec<Square>),
    /// A link between the picked piece and one that can move with it.
    Partner {
        picked: Square,
        partner: Square,
    },
    /// An arrow, on the squares that send a pair that way.
    Heading(SquareSet, Direction),
    /// Crosshairs, and a badge for the cause.
    Victim(Square, Cause),
    /// Crosshairs, and a star: it can be shot at, but will not die.
    Spared(Square),
    /// An exclamation mark: it could be slain or eaten next turn.
    Endangered(Square),
    /// From one who slays to its victim: an arrow's flight, or a thrust.
    Blow {
        from: Square,
        to: Square,
        cause: Cause,
    },
    /// A faint blow, which has not been struck.
    Feint {
        from: Square,
        to: Square,
        cause: Cause,
    },
    /// The ghost of a piece, lying where it died.
    Fallen(Square, Piece),
    /// Rays behind a piece, and a word above it.
    Glory(Square, String),
    /// A dashed frame and a six-sided badge: only a custom allows the move, the shot or the slaying that is marked here.
    Granted(Square, Custom),
    /// The same badge, where a swordsman would rise.
    Rising(Square),
    /// A large hexagon behind each of the pieces through which a custom has acted.
    Acted(SquareSet, Custom),
    /// That custom's name, at the foot of a square.
    CustomName(Square, &'static str),
    /// Light behind a piece that decided the game: rays if it was good news, and embers if bad.
    Decisive(Square, Tone),
    /// A bright ring round a piece or a square that a sentence speaks of.
    Lit(Square),
    /// Stripes where enemy archers can shoot.
    Range(SquareSet),
    /// A red wash with an outline, where the King's next roll can take it.
    KingsReach(SquareSet),
    /// A ring and a pointer: this is the piece to move.
    Beckon(Square),
    /// A see-through piece.
    Ghost(Square, Piece),
    /// A see-through pillar.
    GhostPillar(Square),
    Arrow(Vec<Square>, Tone),
    /// A dashed line that ends in a cross: a move that should not have been made.
    Misstep(Vec<Square>),
    /// A ring that the user has drawn.
    Ring(Square),
    /// A few characters at the foot of a square.
    Label(Square, String, Tone),
    /// Nothing to see: words that a screen reader adds to a square, where a label leans on its place.
    Aside(Square, &'static str),
    /// A frame and a warning badge.
    Fault(Square, Tone),
    /// A dashed line round some squares.
    Selected(SquareSet),
    /// A padlock badge.
    Locked(Square),
    /// A tint, under any piece, whose depth shows an amount from 0 to 1.
    Heat(Square, f32, Color32),
    /// A diamond, under any piece, whose area shows a chance.
    Landing(Square, f32),
    /// Hatching over a square that is about to go.
    Struck(Square),
}

#[derive(Clone)]
pub struct Scene {
    pub diagram: Diagram,
    pub look: Look,
    pub landmarks: Landmarks,
    pub marks: Vec<Mark>,
    /// The pieces that follow the pointer when one of them is dragged.
    pub held: SquareSet,
    /// What the marks mean. It is written on the rim, unless the square pointed at has more to say.
    pub legend: Option<String>,
    /// The danger on the square pointed at. It is written on the rim before anything else.
    pub warning: Option<String>,
    /// Whether a drag with the right button shows the arrow that it would draw.
    pub takes_drawings: bool,
}

impl Scene {
    pub fn new(diagram: Diagram, look: Look) -> Scene {
        Scene {
            diagram,
            look,
            landmarks: Landmarks::default(),
            marks: Vec::new(),
            held: SquareSet::EMPTY,
            legend: None,
            warning: None,
            takes_drawings: false,
        }
    }

    /// The same scene with those of a battlefield's landmarks that can stand on its board.
    #[must_use]
    pub fn with_landmarks(self, landmarks: Option<&Landmarks>) -> Scene {
        let Some(landmarks) = landmarks else { return self };
        Scene { landmarks: landmarks.standing_on(&self.diagram), ..self }
    }

    pub(super) fn has_peril_on(&self, square: Square) -> bool {
        self.marks.contains(&Mark::Peril(square))
    }

    /// The custom that is marked as allowing something on a square.
    pub(super) fn custom_on(&self, square: Square) -> Option<Custom> {
        self.marks.iter().find_map(|mark| match *mark {
            Mark::Granted(at, custom) if at == square => Some(custom),
            _ => None,
        })
    }

    pub(super) fn has_victim_on(&self, square: Square) -> bool {
        self.marks.iter().any(|mark| matches!(*mark, Mark::Victim(at, _) if at == square))
    }

    pub(super) fn valley(&self) -> Option<Square> {
        let centre = Square::new(self.diagram.width() / 2, self.diagram.height() / 2);
        (self.look.landscape == Landscape::Temple).then_some(centre)
    }

    /// On a meadow a blocked square is part of the landscape, and no pillar.
    pub(super) fn pillars(&self) -> SquareSet {
        if self.look.landscape == Landscape::Meadow { SquareSet::EMPTY } else { self.diagram.find(Cell::Blocked) }
    }

    pub(super) fn paint_piece(&self, painter: &Painter, geometry: &Geometry, piece: Piece, centre: Pos2, opacity: f32) {
        let tint = Color32::WHITE.gamma_multiply(opacity);
        let picture = self.picture(painter.ctx(), geometry, piece, centre);
        let square = geometry.square_at(centre);
        let land = square.and_then(|square| self.diagram.land(square));
        let is_on_aim = square.is_some_and(|square| self.is_aim(square));
        // A piece stands smaller where it would hide what it stands on, and higher on a hill.
        let (size, lift) = match self.look.set(painter.ctx()) {
            PieceSet::Painted | PieceSet::Wooden if land == Some(Land::Hill) => (0.74, 0.14),
            PieceSet::Bold if land.is_some() || is_on_aim => (0.8, 0.0),
            _ => (1.0, 0.0),
        };
        art::paint(painter, picture, centre + Vec2::UP * lift * geometry.cell, size * geometry.cell, tint);
    }

    /// Whether a flag or a gate stands on the square.
    pub(super) fn is_aim(&self, square: Square) -> bool {
        Side::ALL.into_iter().any(|side| {
            let aims = self.diagram.aims(side);
            aims.squares(AimKind::Hold).contains(square) || aims.squares(AimKind::Escape).contains(square)
        })
    }

    pub(super) fn picture(&self, ctx: &Context, geometry: &Geometry, piece: Piece, centre: Pos2) -> Picture {
        self.look.picture(ctx, piece, || self.facing(geometry, piece.side, centre))
    }

    /// An archer faces whoever it has shot or would shoot, or else the nearest enemy.
    fn facing(&self, geometry: &Geometry, side: Side, centre: Pos2) -> Facing {
        let shot = self.marks.iter().rev().find_map(|mark| match *mark {
            Mark::Blow { from, to, .. } | Mark::Feint { from, to, .. } if geometry.centre(from) == centre => Some(to),
            _ => None,
        });
        let way_to = |square| (geometry.centre(square) - centre) / geometry.cell;
        let enemies = self.diagram.pieces().filter(|(_, piece)| piece.side != side).map(|(square, _)| way_to(square));
        let nearest = || enemies.min_by(|one, other| one.length_sq().total_cmp(&other.length_sq()));
        let way = shot.map(way_to).or_else(nearest).unwrap_or(Vec2::ZERO);
        let pitch = match way.y {
            rise if rise.abs() <= way.x.abs() + 0.01 => Pitch::Level,
            ..0.0 => Pitch::Up,
            _ => Pitch::Down,
        };
        // With the enemy straight ahead, it leans toward the middle.
        let is_leftward = if way.x.abs() < 0.5 { centre.x > geometry.grid.center().x + 1.0 } else { way.x < 0.0 };
        Facing { pitch, is_leftward }
    }
}
