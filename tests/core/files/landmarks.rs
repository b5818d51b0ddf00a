//! A battlefield's landmarks in files.

use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::{Battlefield, Landmark, SavedGame};

use super::{changed, document};

const VILLAGE: &str = include_str!("../../examples/village.ron");

fn village() -> Battlefield {
    let Document::Battlefield(field) = document(VILLAGE) else { panic!("not a battlefield") };
    field
}

#[test]
fn every_kind_is_kept_alone_and_inside_a_game() {
    let field = village();
    assert!(Landmark::ALL.into_iter().all(|landmark| !field.landmarks.find(landmark).is_empty()));
    assert_eq!(field.landmarks.find(Landmark::Mill).to_string(), "g4");
    let inside = SavedGame { battlefield: Some(field.clone()), ..SavedGame::new(field.own_start().unwrap()) };
    for written in [Document::Battlefield(field), Document::Game(inside)] {
        assert_eq!(document(&written.to_text()), written);
    }
}

#[test]
fn a_landmark_that_cannot_stand_is_refused_at_its_line() {
    let line = VILLAGE.lines().position(|line| line.contains("Mill(")).unwrap() + 1;
    for (entry, reason) in [
        ("Mill([\"h4\"])", "No landmark can stand on h4"),
        ("Wall([\"c2\"])", "only on crags, and c2 has none"),
        ("Wall([\"g3\"])", "only on crags, and g3 has none"),
        ("Mill([\"a6\"])", "a6 already has a landmark"),
    ] {
        let error = formats::read(changed(VILLAGE, "Mill([\"g4\"])", entry).as_bytes()).unwrap_err();
        assert!(error.cause().contains(reason), "{error}");
        assert_eq!(error.place().unwrap().line, line);
    }
}
