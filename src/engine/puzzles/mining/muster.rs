//! The start of a small battle in which a theme is likely to come up.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use crate::engine::Rng;
use crate::engine::puzzles::Theme;
use crate::rules::valleys::{Aims, Boon, Boons, Fields};
use crate::rules::{self, BySide, Cell, Diagram, Kind, Piece, Position, Setup, Side, Square};

/// The two armies' sizes in an ending.
const ENDINGS: [[usize; 2]; 5] = [[2, 1], [2, 1], [3, 1], [2, 2], [3, 2]];

/// One of `fields` with its armies thinned, since a crowd is hard to read and slow to prove. It keeps its aims only
/// where they are the theme. `None` if the field that is drawn does not suit.
pub fn muster(theme: Theme, fields: &[Diagram], rng: &mut Rng) -> Option<Position> {
    let mut diagram = fields.iter().filter(|field| theme != Theme::Aim || field.has_aims()).choose(rng)?.clone();
    let mut sizes = match theme {
        Theme::Ending => *ENDINGS.choose(rng)?,
        Theme::Line => [rng.random_range(6..=8); 2],
        _ => [rng.random_range(4..=7); 2],
    };
    sizes.shuffle(rng);
    for (side, size) in Side::ALL.into_iter().zip(sizes) {
        if theme != Theme::Aim {
            diagram.set_aims(side, Aims::from_iter(None));
        }
        thin(&mut diagram, side, size, theme, rng);
    }
    let boons = BySide::from_fn(|_| Boon::ALL.choose(rng).filter(|_| theme == Theme::Boon).into_iter().copied());
    let fields = Fields::opening(*Side::ALL.choose(rng)?, boons.map(Boons::from_iter));
    Setup { diagram, fields: rules::Fields::Valleys(fields) }.validate().ok()
}

fn thin(diagram: &mut Diagram, side: Side, size: usize, theme: Theme, rng: &mut Rng) {
    let mut army: Vec<(Square, Piece)> = diagram.pieces().filter(|(_, piece)| piece.side == side).collect();
    army.shuffle(rng);
    if matches!(theme, Theme::Boon | Theme::Aim) {
        army.sort_by_key(|(_, piece)| piece.kind != Kind::Leader);
    }
    if theme == Theme::Boon {
        lead_from_the_front(diagram, &army[..size.min(army.len())]);
    }
    for (place, (square, piece)) in army.into_iter().enumerate() {
        if place >= size {
            diagram.set(square, Cell::Empty);
        } else if matches!(theme, Theme::Flank | Theme::Line) && piece.kind == Kind::Archer && rng.random_bool(0.7) {
            diagram.set(square, Cell::Piece(Piece::new(side, Kind::Swordsman)));
        }
    }
}

/// Swaps the first of `army` with the one nearest to the enemy. A boon does nothing for a leader in the rear.
fn lead_from_the_front(diagram: &mut Diagram, army: &[(Square, Piece)]) {
    let Some(&(rear, leader)) = army.first() else { return };
    let enemies = || diagram.pieces().filter(|(_, piece)| piece.side != leader.side);
    let remoteness = |square: Square| enemies().map(|(enemy, _)| u32::from(square.distance(enemy))).sum::<u32>();
    if let Some(&(front, foremost)) = army.iter().min_by_key(|&&(square, _)| remoteness(square)) {
        diagram.set(rear, Cell::Piece(foremost));
        diagram.set(front, Cell::Piece(leader));
    }
}
