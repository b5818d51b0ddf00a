//! The three sets: choosing one, sharing in it, and the contrast of the bold one.

use std::io::Cursor;

use kings_and_valleys::formats::shipped;
use kings_and_valleys::play::SavedGame;
use kings_and_valleys::rules::valleys::{Custom, Land};
use kings_and_valleys::rules::{BySide, Cause, Cell, Kind, Piece, Position, Side, Square, SquareSet};
use kings_and_valleys::store::PieceSet;
use kings_and_valleys::ui::{Command, Mark, Orientation, Scene, SvgRenderer, Tone, scene_of};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::driver::Driver;

const GAME: &str = "kings-valley sskss/5/5/5/SSKSS w first\na1-a4";
/// One of the bold board's squares.
const BOLD_SQUARE: [u8; 3] = [0xc6, 0xd2, 0xde];

impl Driver {
    fn choose_set(&mut self, name: &str) {
        self.run(Command::Settings);
        self.click(&format!("Board and pieces: {name}"));
        self.key(egui::Key::Escape);
    }

    /// How many of the last frame's rectangles have the colour of a bold square.
    fn bold_squares(&self) -> usize {
        let mut corners = 0;
        for clipped in &self.harness.output().shapes {
            if let egui::Shape::Mesh(mesh) = &clipped.shape {
                corners += mesh.vertices.iter().filter(|corner| corner.color.to_array()[..3] == BOLD_SQUARE).count();
            }
        }
        corners / 4
    }
}

#[test]
fn a_set_applies_at_once_and_is_remembered() {
    let mut app = Driver::new();
    app.settle();
    assert_eq!(app.bold_squares(), 0);
    app.choose_set("Large and clear");
    let on_home = app.bold_squares();
    assert!(on_home > 25, "Home's cards follow the choice");

    let mut app = app.restart();
    app.settle();
    assert_eq!(app.bold_squares(), on_home);
    app.analyse(GAME);
    assert_eq!(app.bold_squares(), 12);
    app.choose_set("Wooden");
    assert_eq!(app.bold_squares(), 0);
}

#[test]
fn every_export_follows_the_set() {
    let mut app = Driver::new();
    app.analyse(GAME);
    let painted = String::from_utf8(app.share(&["Picture type: SVG"], "painted.svg")).unwrap();
    assert!(!painted.contains("#c6d2de"));
    app.choose_set("Wooden");
    let wooden = String::from_utf8(app.share(&["Picture type: SVG"], "wooden.svg")).unwrap();
    assert!(wooden.contains("#b98450") && wooden.contains("linearGradient"));

    app.choose_set("Large and clear");
    for (choice, name) in [("Picture type: SVG", "bold.svg"), ("Share as: Web page", "bold.html")] {
        assert!(String::from_utf8(app.share(&[choice], name)).unwrap().contains("#c6d2de"), "{name}");
    }
    let is_bold = |pixels: &[u8]| {
        let is_square = |pixel: &&[u8]| pixel.iter().zip(BOLD_SQUARE).all(|(part, wanted)| part.abs_diff(wanted) < 8);
        pixels.chunks(4).filter(is_square).count() > pixels.len() / 4 / 10
    };
    let png = Pixmap::decode_png(&app.share_drawing("Picture type: PNG", "bold.png", "200")).unwrap();
    assert!(is_bold(png.data()));
    let gif = app.share_drawing("Share as: Animation", "bold.gif", "200");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    assert!(is_bold(&options.read_info(Cursor::new(gif)).unwrap().read_next_frame().unwrap().unwrap().buffer));
}

/// The square that is looked at, which is one of the darker ones, and its neighbour.
const MIDDLE: Square = Square::new(1, 1);
const BELOW: Square = Square::new(1, 0);
const LANDS: [Option<Land>; 4] = [None, Some(Land::Forest), Some(Land::Hill), Some(Land::River)];

fn battlefield(aims: &str) -> Scene {
    let position: Position = format!("valleys 2a/3/S1L w - - - 0 {aims}").trim().parse().unwrap();
    scene_of(&SavedGame::new(position))
}

fn on_land(land: Option<Land>) -> Scene {
    let mut scene = battlefield("");
    scene.diagram.set_land(MIDDLE, land);
    scene
}

/// The luminance of each pixel of the middle square, in the bold set.
fn middle(renderer: &mut SvgRenderer, scene: &Scene) -> Vec<f32> {
    let board = renderer.render(scene, Orientation::UPRIGHT, &|_, frame| frame);
    let corner = board.frame.center() - egui::Vec2::splat(32.0);
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"64\" height=\"64\" viewBox=\"{} {} 64 64\"><defs>{}</defs>{}</svg>",
        corner.x,
        corner.y,
        renderer.definitions(),
        board.elements.concat()
    );
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).unwrap();
    let mut pixmap = Pixmap::new(64, 64).unwrap();
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    let linear = egui::ecolor::linear_f32_from_gamma_u8;
    let luminance = |pixel: &[u8]| 0.2126 * linear(pixel[0]) + 0.7152 * linear(pixel[1]) + 0.0722 * linear(pixel[2]);
    pixmap.data().chunks(4).map(luminance).collect()
}

/// The percentage of a square in which two pictures of it contrast by at least `ratio`, as WCAG reckons it.
fn contrasting(one: &[f32], other: &[f32], ratio: f32) -> f32 {
    let pixels =
        one.iter().zip(other).filter(|(one, other)| (one.max(**other) + 0.05) / (one.min(**other) + 0.05) >= ratio);
    pixels.count() as f32 * 100.0 / one.len() as f32
}

#[test]
fn bold_pieces_contrast_with_the_ground_and_with_the_enemy() {
    let mut renderer = SvgRenderer::new(PieceSet::Bold);
    let houses = shipped::houses();
    for (house, land) in houses.iter().flat_map(|house| LANDS.map(|land| (house, land))) {
        let mut scene = on_land(land);
        scene.look = scene.look.under(Some(&BySide::new(house.clone(), house.clone())));
        let ground = middle(&mut renderer, &scene);
        for kind in [Kind::Swordsman, Kind::Archer, Kind::Leader] {
            let [white, black] = Side::ALL.map(|side| {
                scene.diagram.set(MIDDLE, Cell::Piece(Piece::new(side, kind)));
                middle(&mut renderer, &scene)
            });
            let shares = [(&white, &ground), (&black, &ground), (&white, &black)].map(|(a, b)| contrasting(a, b, 7.0));
            assert!(shares.iter().all(|&share| share >= 8.0), "{} {kind:?} on {land:?}: {shares:?}", house.name);
        }
    }
}

#[test]
fn bold_land_and_aims_are_told_apart_without_colour_even_under_a_piece() {
    let mut scenes = LANDS.map(on_land).to_vec();
    scenes.extend(["white=hold:b2", "black=hold:b2", "white=escape:b2"].map(battlefield));
    let mut renderer = SvgRenderer::new(PieceSet::Bold);
    for cell in [Cell::Empty, Cell::Piece(Piece::new(Side::White, Kind::Swordsman))] {
        let mut squares = Vec::new();
        for scene in &mut scenes {
            scene.diagram.set(MIDDLE, cell);
            squares.push(middle(&mut renderer, scene));
        }
        if cell == Cell::Empty {
            for land in [None, Some(Land::Lake)] {
                let mut blocked = on_land(land);
                blocked.diagram.set(MIDDLE, Cell::Blocked);
                squares.push(middle(&mut renderer, &blocked));
            }
        }
        for one in 0..squares.len() {
            for other in 0..one {
                let share = contrasting(&squares[one], &squares[other], 3.0);
                assert!(share >= 10.0, "grounds {one} and {other} under {cell:?}: {share}");
            }
        }
    }
}

#[test]
fn marks_show_on_every_bold_ground() {
    let middle_alone: SquareSet = [MIDDLE].into_iter().collect();
    let on_empty_square = [
        vec![Mark::Destination(MIDDLE)],
        vec![Mark::Destination(MIDDLE), Mark::Peril(MIDDLE)],
        vec![Mark::Destination(MIDDLE), Mark::AimedAt(MIDDLE)],
        vec![Mark::EnemyStep(MIDDLE)],
        vec![Mark::Trail(vec![MIDDLE, BELOW])],
        vec![Mark::Arrow(vec![BELOW, MIDDLE], Tone::Good)],
        vec![Mark::Arrow(vec![BELOW, MIDDLE], Tone::Faint)],
        vec![Mark::Range(middle_alone)],
        vec![Mark::KingsReach(middle_alone)],
        vec![Mark::Granted(MIDDLE, Custom::March)],
        vec![Mark::Ring(MIDDLE)],
    ];
    let on_piece = [
        Mark::Picked(MIDDLE),
        Mark::Destination(MIDDLE),
        Mark::Victim(MIDDLE, Cause::Arrow),
        Mark::Endangered(MIDDLE),
        Mark::Beckon(MIDDLE),
    ];
    let mut cases = on_empty_square.map(|marks| (Cell::Empty, marks)).to_vec();
    for side in Side::ALL {
        cases.extend(on_piece.clone().map(|mark| (Cell::Piece(Piece::new(side, Kind::Swordsman)), vec![mark])));
    }
    let mut renderer = SvgRenderer::new(PieceSet::Bold);
    let mut faint = Vec::new();
    for land in LANDS {
        for (cell, marks) in &cases {
            let mut scene = on_land(land);
            scene.diagram.set(MIDDLE, *cell);
            let bare = middle(&mut renderer, &scene);
            scene.marks.clone_from(marks);
            let share = contrasting(&bare, &middle(&mut renderer, &scene), 3.0);
            if share < 3.0 {
                faint.push(format!("{marks:?} with {cell:?} on {land:?}: {share}"));
            }
        }
    }
    assert!(faint.is_empty(), "{}", faint.join("\n"));
}
