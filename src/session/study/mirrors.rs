//! Turns that are the same turn in a mirror.

use crate::engine::Line;
use crate::rules::{Leg, Legs, Position, Square, Turn};

#[derive(Clone, Copy)]
struct Mirror {
    /// The last file and rank.
    corner: Square,
    flips_files: bool,
    flips_ranks: bool,
    swaps_axes: bool,
}

impl Mirror {
    /// The mirrors that leave a position as it is.
    fn all_of(position: &Position) -> Vec<Mirror> {
        let setup = position.setup();
        let (diagram, last_move) = (&setup.diagram, setup.fields.last_move());
        let corner = Square::new(diagram.width() - 1, diagram.height() - 1);
        let count = if diagram.width() == diagram.height() { 8 } else { 4 };
        let numbered = |bits: u8| Mirror {
            corner,
            flips_files: bits & 1 > 0,
            flips_ranks: bits & 2 > 0,
            swaps_axes: bits & 4 > 0,
        };
        let holds = |mirror: &Mirror| {
            diagram.rearranged(diagram.width(), diagram.height(), |square| Some(mirror.square(square))) == *diagram
                && mirror.legs(last_move).sorted() == last_move.sorted()
        };
        (1..count).map(numbered).filter(holds).collect()
    }

    fn square(self, square: Square) -> Square {
        let file = if self.flips_files { self.corner.file() - square.file() } else { square.file() };
        let rank = if self.flips_ranks { self.corner.rank() - square.rank() } else { square.rank() };
        if self.swaps_axes { Square::new(rank, file) } else { Square::new(file, rank) }
    }

    fn legs(self, legs: Legs) -> Legs {
        let leg = |Leg { from, to }| Leg::new(self.square(from), self.square(to));
        match legs {
            Legs::None => Legs::None,
            Legs::One(only) => Legs::One(leg(only)),
            Legs::Two(both) => Legs::Two(both.map(leg)),
        }
    }

    fn turn(self, turn: Turn) -> Turn {
        match turn {
            Turn::Act { legs, slain } => {
                Turn::Act { legs: self.legs(legs), slain: slain.iter().map(|it| self.square(it)).collect() }
            }
            Turn::Roll(_) | Turn::Pass => turn,
        }
    }
}

/// The lines whose turns mirror no earlier one's.
pub(super) fn distinct<'a>(position: &'a Position, lines: &'a [Line]) -> impl Iterator<Item = &'a Line> {
    let (mirrors, mut images) = (Mirror::all_of(position), Vec::new());
    lines.iter().filter(move |line| {
        let is_new = !images.contains(&line.turn);
        images.extend(mirrors.iter().filter_map(|mirror| position.check(&mirror.turn(line.turn)).ok()));
        is_new
    })
}
