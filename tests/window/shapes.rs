//! The pieces' shapes, drawn as small as a board shows them.

use egui::Color32;
use kings_and_valleys::play::Sigil;
use kings_and_valleys::rules::Side;
use kings_and_valleys::store::PieceSet;
use kings_and_valleys::ui::art::{Facing, Figure, Livery, Picture, Pitch};

const SIZE: u32 = 32;
const FIGURES: [Figure; 3] = [Figure::Swordsman, archer(Pitch::Level), Figure::Leader];
/// The fewest pixels, of 1,024, in which two outlines must differ.
const APART: usize = 50;

const fn archer(pitch: Pitch) -> Figure {
    Figure::Archer(Facing { pitch, is_leftward: false })
}

/// Every army has the same trim, so that colour tells nothing.
fn livery(set: PieceSet, side: Side, sigil: Sigil) -> Livery {
    Livery { set, side, trim: Color32::GRAY, sigil: Some(sigil) }
}

/// Whether each pixel is covered. A shadow is too faint to count.
fn outline(picture: Picture) -> Vec<bool> {
    picture.draw(SIZE).pixels().iter().map(|pixel| pixel.a() > 200).collect()
}

fn difference(one: &[bool], other: &[bool]) -> usize {
    one.iter().zip(other).filter(|(one, other)| one != other).count()
}

/// The pairs of pictures whose outlines are too much alike.
fn alike(pictures: &[Picture]) -> Vec<String> {
    let outlines: Vec<Vec<bool>> = pictures.iter().map(|&picture| outline(picture)).collect();
    let mut pairs = Vec::new();
    for one in 0..pictures.len() {
        for other in 0..one {
            let apart = difference(&outlines[one], &outlines[other]);
            if apart < APART {
                pairs.push(format!("{:?} and {:?} differ in {apart} pixels", pictures[one], pictures[other]));
            }
        }
    }
    pairs
}

/// The mean grey of what is covered, from 0 to 1.
fn grey(picture: Picture) -> f32 {
    let image = picture.draw(SIZE);
    let greys: Vec<f32> =
        image.pixels().iter().filter(|pixel| pixel.a() > 200).map(|pixel| pixel.intensity()).collect();
    greys.iter().sum::<f32>() / greys.len() as f32
}

#[test]
fn every_piece_of_every_house_has_an_outline_of_its_own() {
    let mut pairs = Vec::new();
    for set in PieceSet::ALL {
        let of_each_house = |figure| Sigil::ALL.map(|sigil| Picture::Figure(figure, livery(set, Side::White, sigil)));
        pairs.extend(alike(&FIGURES.map(of_each_house).concat()));
        pairs.extend(alike(&of_each_house(archer(Pitch::Up))));
        pairs.extend(alike(&of_each_house(archer(Pitch::Down))));
    }
    assert!(pairs.is_empty(), "{}", pairs.join("\n"));
}

#[test]
fn the_sides_are_told_apart_in_grey() {
    for set in PieceSet::ALL {
        for sigil in Sigil::ALL {
            for figure in FIGURES {
                let [white, black] = Side::ALL.map(|side| grey(Picture::Figure(figure, livery(set, side, sigil))));
                assert!(white > black + 0.15, "{set:?} {sigil:?} {figure:?}: {white} and {black}");
            }
        }
    }
}

#[test]
fn each_set_draws_the_other_games_pieces_and_a_pillar() {
    for set in PieceSet::ALL {
        let mut pictures = vec![Picture::Scenery("pillar", set)];
        for id in ["pharaoh", "obelisk", "king", "rook", "knight", "pawn"] {
            let [white, black] = Side::ALL.map(|side| Picture::Piece(id, livery(set, side, Sigil::Oak)));
            assert!(grey(white) > grey(black) + 0.15, "{set:?} {id}");
            pictures.push(white);
        }
        // The bold set's fill at least half of the square.
        let least = if set == PieceSet::Bold { 512 } else { 100 };
        for picture in pictures {
            let covered = outline(picture).iter().filter(|&&is_covered| is_covered).count();
            assert!(covered >= least, "{picture:?} covers {covered} pixels");
        }
    }
}
