//! The designer keeps landmarks on their squares.

use kings_and_valleys::play::Landmark;
use kings_and_valleys::rules::valleys::{AimKind, Land};
use kings_and_valleys::rules::{Kind, Piece, Side};
use kings_and_valleys::session::design::{Clipping, Design, Edge, Paint, Resize, Symmetry, Tool, Transform};

use super::editing::{design, stroke};

const WALL: Paint = Paint::Landmark(Landmark::Wall);
const MILL: Paint = Paint::Landmark(Landmark::Mill);
const ARCHER: Paint = Paint::Piece(Piece::new(Side::White, Kind::Archer));

fn landmarks(design: &Design) -> String {
    let all = design.battlefield().landmarks.iter().map(|(square, landmark)| format!("{} {square}", landmark.id()));
    all.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_wall_brings_its_crags_and_goes_with_them() {
    for paint in [Paint::Ground, Paint::Outside, Paint::Land(Land::Lake), Paint::Erase, ARCHER] {
        let mut design = design("3/3/3", Tool::Brush, Symmetry::Mirror);
        assert_eq!(stroke(&mut design, WALL, "a1 b1"), "##1/3/##1");
        stroke(&mut design, paint, "a1");
        assert_eq!(landmarks(&design), "wall b1, wall b3", "{paint:?}");
        design.undo();
        assert_eq!(landmarks(&design), "wall a1, wall a3, wall b1, wall b3");
        design.undo();
        assert_eq!((landmarks(&design).as_str(), design.diagram().to_string().as_str()), ("", "3/3/3"));
    }
}

#[test]
fn a_mill_stays_under_other_paints_and_is_erased_last() {
    let mut design = design("3", Tool::Brush, Symmetry::Off);
    for paint in
        [MILL, Paint::Land(Land::Hill), Paint::Aim(Side::White, AimKind::Hold), ARCHER, Paint::Erase, Paint::Erase]
    {
        stroke(&mut design, paint, "b1");
        assert_eq!(landmarks(&design), "mill b1", "{paint:?}");
    }
    stroke(&mut design, Paint::Erase, "b1");
    assert_eq!(landmarks(&design), "");
}

#[test]
fn resizing_shifts_landmarks_and_drops_those_that_are_cut() {
    let mut design = design("3/3", Tool::Brush, Symmetry::Off);
    stroke(&mut design, WALL, "a1");
    stroke(&mut design, MILL, "c2");
    design.resize(Resize { edge: Edge::Left, by: 1 });
    assert_eq!(landmarks(&design), "wall b1, mill d2");
    design.resize(Resize { edge: Edge::Top, by: -1 });
    assert_eq!(landmarks(&design), "wall b1");
    design.undo();
    assert_eq!(landmarks(&design), "wall b1, mill d2");
}

#[test]
fn a_region_is_flipped_copied_and_deleted_with_its_landmarks() {
    let mut design = design("4/4/4", Tool::Brush, Symmetry::Off);
    stroke(&mut design, WALL, "a1");
    stroke(&mut design, MILL, "b1");
    design.set_tool(Tool::Select);
    stroke(&mut design, Paint::Ground, "a1 d1");
    design.transform(Transform::FlipLeftToRight);
    assert_eq!(landmarks(&design), "mill c1, wall d1");
    let copy = design.copy().unwrap();
    assert_eq!(Clipping::from_text(&copy.to_text()), Some(copy));
    design.delete();
    assert_eq!(landmarks(&design), "");
}

#[test]
fn moving_a_landmark_that_has_no_image_makes_none() {
    let mut design = design("3/3/3", Tool::Brush, Symmetry::Off);
    stroke(&mut design, MILL, "a1");
    design.symmetry = Symmetry::Mirror;
    design.set_tool(Tool::Select);
    stroke(&mut design, Paint::Ground, "a1");
    stroke(&mut design, Paint::Ground, "a1 c1");
    assert_eq!(landmarks(&design), "mill c1");
}
