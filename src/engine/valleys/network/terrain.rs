//! What never changes in a battle: the land, and the walk from each square to each aim.

use crate::rules::valleys::{Bits, Land, Position};
use crate::rules::{BySide, Direction, Side, Square};

/// Any longer walk counts as this long, as does one that cannot be made.
pub const FAR: u8 = 31;
/// A piece takes in the land up to this far from it.
pub const OUTLOOK: i8 = 2;
/// Blocked, forest, hill and river.
pub const SURFACES: usize = 4;

/// The way from a square to the nearest of some others.
#[derive(Clone, Copy)]
pub struct ShortestWalk {
    pub steps: u8,
    /// A bit for each direction in which a step shortens it.
    pub ways: u8,
}

/// One square of the battlefield.
#[derive(Clone, Copy)]
pub struct TerrainSquare {
    pub file: i8,
    pub rank: i8,
    /// To each side's squares to hold.
    pub hold: BySide<ShortestWalk>,
    /// To each side's squares to escape to.
    pub escape: BySide<ShortestWalk>,
}

const BORDERED: usize = (Square::LIMIT + 2 * OUTLOOK as u8) as usize;

pub struct Terrain {
    /// By each square's index.
    pub places: Vec<TerrainSquare>,
    /// By rank and file, with a blocked border. `None` is open ground.
    surfaces: [[Option<u8>; BORDERED]; BORDERED],
}

impl Terrain {
    pub fn of<B: Bits>(position: &Position<B>) -> Terrain {
        let (field, goals) = (position.field(), position.goals());
        let nowhere = BySide::from_fn(|_| ShortestWalk { steps: FAR, ways: 0 });
        let mut terrain = Terrain {
            places: vec![TerrainSquare { file: 0, rank: 0, hold: nowhere, escape: nowhere }; B::CAPACITY as usize],
            surfaces: [[Some(0); BORDERED]; BORDERED],
        };
        for index in field.ground.indices() {
            let (square, place) = (field.square(index), &mut terrain.places[index as usize]);
            (place.file, place.rank) = (square.file() as i8, square.rank() as i8);
            terrain.surfaces[(place.rank + OUTLOOK) as usize][(place.file + OUTLOOK) as usize] =
                field.land(square).map(|land| match land {
                    Land::Lake => 0,
                    Land::Forest => 1,
                    Land::Hill => 2,
                    Land::River => 3,
                });
        }
        for side in Side::ALL {
            terrain.measure(position, goals.hold[side], |place| &mut place.hold[side]);
            terrain.measure(position, goals.escape[side], |place| &mut place.escape[side]);
        }
        terrain
    }

    fn measure<B: Bits>(
        &mut self,
        position: &Position<B>,
        goal: B,
        walk: impl Fn(&mut TerrainSquare) -> &mut ShortestWalk,
    ) {
        let (field, mut nearer) = (position.field(), B::EMPTY);
        for (steps, ring) in (0..FAR).zip(field.rings(goal)) {
            for index in ring.indices() {
                let leads = |&direction: &Direction| field.behind(nearer, direction).has(index);
                let ways = Direction::ALL.into_iter().filter(leads).map(|direction| 1 << direction as u8).sum();
                *walk(&mut self.places[index as usize]) = ShortestWalk { steps, ways };
            }
            nearer = ring;
        }
    }

    /// Which of the [`SURFACES`] lies so many files and ranks from a place, within the [`OUTLOOK`].
    #[inline(always)]
    pub fn surface(&self, place: &TerrainSquare, files: i8, ranks: i8) -> Option<usize> {
        self.surfaces[(place.rank + ranks + OUTLOOK) as usize][(place.file + files + OUTLOOK) as usize].map(usize::from)
    }

    /// The shortest walk that any of `pieces` has.
    #[inline(always)]
    pub fn nearest<B: Bits>(&self, pieces: B, walk: impl Fn(&TerrainSquare) -> ShortestWalk) -> u8 {
        pieces.indices().map(|index| walk(&self.places[index as usize]).steps).min().unwrap_or(FAR)
    }
}

/// Which way a side looks. Offsets are turned by it, so that what is learned of one battlefield holds
/// for another that lies sideways.
#[derive(Clone, Copy, Debug)]
pub struct Perspective {
    /// One step forward and one to the right, in files and ranks.
    ahead: (i8, i8),
    right: (i8, i8),
}

impl Perspective {
    /// Each army faces the other's centre, as nearly as a rank or a file allows.
    pub fn of<B: Bits>(position: &Position<B>) -> BySide<Perspective> {
        let [white, black] = Side::ALL.map(|side| {
            (position.field().squares(position.army(side))).fold((0, 0, 0), |(count, files, ranks), square| {
                (count + 1, files + i32::from(square.file()), ranks + i32::from(square.rank()))
            })
        });
        let (files, ranks) = (black.1 * white.0 - white.1 * black.0, black.2 * white.0 - white.2 * black.0);
        let toward = match (files.abs() > ranks.abs(), files > 0, ranks >= 0) {
            (true, true, _) => Direction::East,
            (true, false, _) => Direction::West,
            (false, _, true) => Direction::North,
            (false, _, false) => Direction::South,
        };
        BySide::new(toward, toward.opposite())
            .map(|ahead| Perspective { ahead: ahead.delta(), right: ahead.turned(2).delta() })
    }

    /// With left and right exchanged, which changes no position's value.
    #[must_use]
    pub fn mirrored(self) -> Perspective {
        Perspective { right: (-self.right.0, -self.right.1), ..self }
    }

    /// What a file and a rank add to a square's number in a turned grid of this width.
    #[inline(always)]
    pub fn strides(self, width: i8) -> (i8, i8) {
        (self.right.0 + width * self.ahead.0, self.right.1 + width * self.ahead.1)
    }

    /// An offset's number in a turned square grid that reaches `radius` each way.
    #[inline(always)]
    pub fn cell(self, (files, ranks): (i8, i8), radius: i8) -> usize {
        let width = 2 * radius + 1;
        let (per_file, per_rank) = self.strides(width);
        (width * width / 2 + per_file * files + per_rank * ranks) as usize
    }

    /// A direction's number, from 0 to 7, as this side sees it.
    #[inline(always)]
    pub fn way(self, direction: Direction) -> usize {
        const STANDSTILL: usize = 4;
        let cell = self.cell(direction.delta(), 1);
        cell - usize::from(cell > STANDSTILL)
    }
}
