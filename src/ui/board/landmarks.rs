//! Paints what is built on a battlefield. A landmark makes room for whatever matters to the rules.

use egui::{Color32, Painter, Vec2, vec2};

use super::{Geometry, Scene};
use crate::play::Landmark;
use crate::rules::valleys::Land;
use crate::rules::{Cell, Square};
use crate::store::PieceSet;
use crate::ui::kit::art::{self, Picture, WallJoins};

pub(super) fn paint(painter: &Painter, scene: &Scene, geometry: &Geometry) {
    let set = scene.look.set(painter.ctx());
    for (square, landmark) in scene.landmarks.iter() {
        let centre = geometry.centre(square);
        let joins = wall_joins(scene, geometry, square);
        if landmark == Landmark::Wall || joins != WallJoins::default() {
            art::paint(painter, Picture::Wall(joins, set), centre, geometry.cell, Color32::WHITE);
        }
        // The painted landscape lays a bridge's deck itself, where the square has no land of its own.
        let is_deck = landmark == Landmark::Bridge && set == PieceSet::Painted && is_open_ground(scene, square);
        if landmark != Landmark::Wall && !is_deck {
            let (offset, size) = place(scene, square);
            let picture = Picture::Landmark(landmark, set);
            art::paint(painter, picture, centre + offset * geometry.cell, size * geometry.cell, Color32::WHITE);
        }
    }
}

fn is_open_ground(scene: &Scene, square: Square) -> bool {
    scene.diagram.get(square) != Cell::Blocked && scene.diagram.land(square).is_none()
}

/// How far a landmark stands from the centre of its square, and its size. Both are shares of the square.
fn place(scene: &Scene, square: Square) -> (Vec2, f32) {
    let cell = scene.diagram.get(square);
    if cell.piece().is_some() || scene.is_aim(square) {
        return (vec2(0.27, 0.22), 0.48);
    }
    match scene.diagram.land(square) {
        Some(Land::Hill) => (vec2(0.0, -0.14), 0.6),
        Some(_) => (Vec2::ZERO, 0.6),
        None if cell == Cell::Blocked => (Vec2::ZERO, 0.96),
        None => (Vec2::ZERO, 0.72),
    }
}

/// Walls join side to side, and to a tower on crags. They never join at a corner, since a piece can step between those.
fn wall_joins(scene: &Scene, geometry: &Geometry, square: Square) -> WallJoins {
    let is_wall = |square| scene.landmarks.get(square) == Some(Landmark::Wall);
    let is_tower = |square| {
        scene.landmarks.get(square) == Some(Landmark::Tower) && Landmark::Wall.can_stand(&scene.diagram, square)
    };
    let joins =
        |other| (is_wall(square) && (is_wall(other) || is_tower(other))) || (is_tower(square) && is_wall(other));
    let beside = |way: Vec2| geometry.square_at(geometry.centre(square) + way * geometry.cell);
    let goes_on = |way: Vec2| match beside(way) {
        Some(neighbour) => joins(neighbour),
        // A wall that runs up to the edge of the board goes on beyond it.
        None => is_wall(square) && beside(-way).is_some_and(joins),
    };
    WallJoins {
        left: goes_on(Vec2::LEFT),
        right: goes_on(Vec2::RIGHT),
        up: goes_on(Vec2::UP),
        down: goes_on(Vec2::DOWN),
    }
}
