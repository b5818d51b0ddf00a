//! Landmarks: drawn and named wherever their battlefield is shown, and painted in the designer.

use egui::Event;
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::{Landmark, Landmarks, SavedGame, Seat};
use kings_and_valleys::rules::BySide;
use kings_and_valleys::store::PieceSet;
use kings_and_valleys::ui::{Command, Orientation, Scene, SvgRenderer, scene_of};

use crate::driver::Driver;

const VILLAGE: &str = include_str!("../examples/village.ron");

fn game() -> SavedGame {
    let Ok(Document::Battlefield(field)) = formats::read(VILLAGE.as_bytes()) else { panic!("not a battlefield") };
    let start = field.own_start().unwrap();
    SavedGame {
        battlefield: Some(field),
        seats: Some(BySide::new(Seat::Person, Seat::Person)),
        ..SavedGame::new(start)
    }
}

#[test]
fn the_table_and_analysis_name_each_landmark_and_a_picture_shows_them() {
    let mut app = Driver::new();
    app.send(Event::Paste(Document::Game(game()).to_text()));
    app.expect("An unfinished game");
    app.click("Resume");
    app.expect("a6, wall");
    for name in ["g4, crags, mill", "e5, empty, hill, beacon", "b1, white archer, tent"] {
        assert!(app.sees(name), "{name}");
    }
    for (square, note) in [
        ("a6", "A wall stands here. Pieces cannot enter this square"),
        ("e5", "A beacon stands here. This is a hill."),
        ("f1", "A tent stands here. It changes no rule"),
    ] {
        app.send(Event::PointerMoved(app.centre(square)));
        app.expect(note);
    }
    app.squares("d2 d3");
    app.run(Command::Analyse);
    app.expect("d3, white swordsman, bridge");
    let picture = String::from_utf8(app.share(&["Picture type: SVG"], "village.svg")).unwrap();
    assert!(picture.contains("#ee7d28"), "the beacon's flame is missing");
}

#[test]
fn every_set_draws_every_landmark() {
    let whole = scene_of(&game());
    for set in [PieceSet::Painted, PieceSet::Wooden, PieceSet::Bold] {
        let mut renderer = SvgRenderer::new(set);
        let mut drawn = |landmarks: Landmarks| {
            let scene = Scene { landmarks, ..whole.clone() };
            renderer.render(&scene, Orientation::UPRIGHT, &|_, frame| frame).elements
        };
        let bare = drawn(Landmarks::default());
        for landmark in Landmark::ALL {
            // The painted landscape bridges a gap in a river unasked, so the bridge is tried on dry ground.
            let square = if landmark == Landmark::Wall { "a6" } else { "d4" };
            assert!(drawn(Landmarks::from_iter([(square.parse().unwrap(), landmark)])) != bare, "{set:?} {landmark:?}");
        }
    }
}

#[test]
fn the_designer_paints_a_wall_and_a_mill_and_undoes_them() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.menu("File", "New battlefield");
    app.click("Wall");
    app.drag("a4", "c4");
    app.click("Mill");
    app.squares("e4");
    assert!(["a4, wall", "b4, wall", "c7, wall", "e4, empty, mill"].iter().all(|name| app.sees(name)));
    app.run(Command::Undo);
    assert!(!app.sees("e4, empty, mill") && app.sees("b4, wall"));
}
