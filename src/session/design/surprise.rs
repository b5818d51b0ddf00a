use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::paint::{Paint, apply};
use super::problems::{problems, unreached};
use super::{Symmetry, deployed};
use crate::engine::Rng;
use crate::files::Battlefield;
use crate::rules::{Cell, Diagram, Direction, Square, SquareSet};

const OWNERS: [&str; 12] =
    ["Raven", "Thistle", "Ember", "Heron", "Bramble", "Winter", "Fox", "Alder", "Flint", "Adder", "Harrow", "Lantern"];
const PLACES: [&str; 10] = ["Moor", "Gap", "Hollow", "Heath", "Reach", "Fell", "Dale", "Scar", "Down", "Combe"];

/// A symmetric, connected battlefield with the traditional armies. The same seed gives the same one.
pub fn surprise(seed: u64) -> Battlefield {
    let mut rng = Rng::seed_from_u64(seed);
    let name = [&OWNERS[..], &PLACES].map(|words| *words.choose(&mut rng).unwrap_or(&"")).join(" ");
    // Most attempts are sound, so this ends after very few.
    loop {
        let battlefield = attempt(&mut rng).map(|diagram| Battlefield::new(&name, diagram));
        if let Some(battlefield) = battlefield.filter(|battlefield| problems(battlefield).is_empty()) {
            return battlefield;
        }
    }
}

fn attempt(rng: &mut Rng) -> Option<Diagram> {
    let (width, height) = (rng.random_range(7..=11_u8), rng.random_range(9..=12_u8));
    let symmetry = if rng.random_bool(0.7) { Symmetry::HalfTurn } else { Symmetry::Mirror };
    let mut diagram = Diagram::new(width, height);

    let mut crags = SquareSet::EMPTY;
    let (left, right) = (rng.random_range(0..=3_u8), rng.random_range(0..=3_u8));
    crags.extend(
        diagram.squares().filter(|at| at.file() + at.rank() < left || width - 1 - at.file() + at.rank() < right),
    );
    for _ in 0..rng.random_range(2..=3_u8) {
        let mut at = Square::new(rng.random_range(0..width), rng.random_range(3..=height / 2));
        for _ in 0..rng.random_range(2..=6_u8) {
            crags.insert(at);
            at = at.step(*Direction::STRAIGHT.choose(rng)?).filter(|&next| diagram.contains(next)).unwrap_or(at);
        }
    }
    apply(&mut diagram, crags, Paint::Outside, symmetry);

    let mut diagram = deployed(&diagram, symmetry).ok()?;
    let pockets = unreached(&diagram);
    apply(&mut diagram, pockets, Paint::Outside, Symmetry::Off);
    // A single-file gap is too easily held, and the game is drawn.
    let ground_on = |rank| (0..width).filter(|&file| diagram.get(Square::new(file, rank)) != Cell::Blocked).count();
    (0..height).all(|rank| ground_on(rank) >= 4).then_some(diagram)
}
