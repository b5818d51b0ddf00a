//! Random small battles of Valleys, each set up so that some theme is likely to come up in it.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use crate::engine::Rng;
use crate::engine::puzzles::PuzzleTheme;
use crate::rules::valleys::{Aims, Boon, Boons, Fields};
use crate::rules::{self, BySide, Cell, Diagram, Kind, Piece, Position, Setup, Side, Square};

/// The two armies' sizes in an ending.
const ENDINGS: [[usize; 2]; 5] = [[2, 1], [2, 1], [3, 1], [2, 2], [3, 2]];

/// The squares for each piece in a melee, which is a patch of ground where both armies are crowded together.
/// Melees are used for the themes that games seldom bring about. The other themes give `None`.
pub const fn room_in_a_melee(theme: PuzzleTheme) -> Option<usize> {
    match theme {
        PuzzleTheme::Line => Some(2),
        PuzzleTheme::Flank | PuzzleTheme::Boon => Some(3),
        PuzzleTheme::Arrow => Some(4),
        _ => None,
    }
}

/// A position for a puzzle of so many `moves`, on one of `fields`. Its armies are thinned, since a crowd is hard
/// to read and slow to prove. It keeps the field's aims only where they are the theme.
pub fn skirmish(theme: PuzzleTheme, moves: u8, fields: &[Diagram], rng: &mut Rng) -> Option<Position> {
    let suitable = fields.iter().filter(|field| theme != PuzzleTheme::Aim || field.has_aims());
    let mut diagram = suitable.choose(rng)?.clone();
    let mut sizes = match theme {
        PuzzleTheme::Ending => *ENDINGS.choose(rng)?,
        PuzzleTheme::Aim => [rng.random_range(4..=7); 2],
        _ if moves == 1 => [rng.random_range(4..=5), rng.random_range(4..=5)],
        PuzzleTheme::Line => [rng.random_range(3..=4), rng.random_range(3..=4)],
        _ => [rng.random_range(2..=4), rng.random_range(2..=4)],
    };
    sizes.shuffle(rng);
    for (side, size) in Side::ALL.into_iter().zip(sizes) {
        if theme != PuzzleTheme::Aim {
            diagram.set_aims(side, Aims::from_iter(None));
        }
        thin(&mut diagram, side, size, theme, rng);
    }
    if let Some(room) = room_in_a_melee(theme) {
        crowd_together(&mut diagram, room, rng)?;
    }
    // A boon is drawn for every theme. Drawing none would change the puzzles that each seed finds.
    let boons = BySide::from_fn(|_| match Boon::ALL.choose(rng) {
        Some(&boon) if theme == PuzzleTheme::Boon => Boons::NONE.with(boon),
        _ => Boons::NONE,
    });
    let fields = Fields::opening(*Side::ALL.choose(rng)?, boons);
    Setup { diagram, fields: rules::Fields::Valleys(fields) }.validate().ok()
}

/// Cuts an army down to `size` pieces. It keeps the leader, or turns archers into swordsmen, where the theme needs that.
fn thin(diagram: &mut Diagram, side: Side, size: usize, theme: PuzzleTheme, rng: &mut Rng) {
    let mut army: Vec<(Square, Piece)> = diagram.pieces().filter(|(_, piece)| piece.side == side).collect();
    army.shuffle(rng);
    if matches!(theme, PuzzleTheme::Boon | PuzzleTheme::Aim) {
        army.sort_by_key(|(_, piece)| piece.kind != Kind::Leader);
    }
    for (place, (square, piece)) in army.into_iter().enumerate() {
        if place >= size {
            diagram.set(square, Cell::Empty);
        } else if matches!(theme, PuzzleTheme::Flank | PuzzleTheme::Line)
            && piece.kind == Kind::Archer
            && rng.random_bool(0.7)
        {
            diagram.set(square, Cell::Piece(Piece::new(side, Kind::Swordsman)));
        }
    }
}

/// Moves all the pieces into one patch of ground, with White's mostly on its own side of it.
fn crowd_together(diagram: &mut Diagram, room: usize, rng: &mut Rng) -> Option<()> {
    let mut pieces: Vec<(Square, Piece)> = diagram.pieces().collect();
    for &(square, _) in &pieces {
        diagram.set(square, Cell::Empty);
    }
    pieces.shuffle(rng);
    pieces.sort_by_key(|(_, piece)| piece.side != Side::White);

    let mut patch: Vec<Square> = diagram.squares().filter(|&square| diagram.get(square) == Cell::Empty).collect();
    patch.shuffle(rng);
    let centre = *patch.first()?;
    patch.sort_by_key(|square| square.distance(centre));
    patch.truncate(room * pieces.len());

    patch.shuffle(rng);
    patch.truncate(pieces.len());
    patch.sort_by_cached_key(|square| square.rank() + rng.random_range(0..4));
    for (square, (_, piece)) in patch.into_iter().zip(pieces) {
        diagram.set(square, Cell::Piece(piece));
    }
    Some(())
}
