//! Every slide that an army could make, each with what it needs of the enemy's pieces.

use super::army::{Army, ArmyIndexer, SQUARES, VALLEY};
use crate::rules::kings_valley::Board;
use crate::rules::{Direction, Square, ones};

/// Powers of two above the counts of rows and of conditions: tables this long need no bounds checks.
pub const ROW_LIMIT: usize = 1 << 18;
pub const CONDITION_LIMIT: usize = 1 << 10;
const LOOK_AHEAD: usize = 96;

/// What a slide needs of the enemy's pieces.
#[derive(Clone, Copy, Default)]
pub struct Condition {
    /// None may be on these squares.
    pub path: u64,
    /// One must be on this square, if there is one.
    pub backstop: u64,
}

impl Condition {
    #[inline]
    pub const fn holds(self, enemy: u64) -> bool {
        enemy & (self.path | self.backstop) == self.backstop
    }
}

/// A slide between two armies: the other army's row, and the number of its condition.
#[derive(Clone, Copy)]
pub struct ArmyLink(u32);

impl ArmyLink {
    #[inline(always)]
    pub const fn row(self) -> usize {
        self.0 as usize / CONDITION_LIMIT % ROW_LIMIT
    }

    #[inline(always)]
    pub const fn condition(self) -> usize {
        self.0 as usize % CONDITION_LIMIT
    }
}

/// The straight ways from one square to another.
pub struct SlidePaths {
    /// Two for each path: where no enemy is needed to stop the slide, then where one is.
    pub conditions: Vec<Condition>,
    /// The first of a path's conditions, by its two ends.
    numbers: [[u16; 64]; 64],
    in_line: [u64; 64],
}

impl SlidePaths {
    pub fn new() -> SlidePaths {
        let mut paths = SlidePaths { conditions: Vec::new(), numbers: [[0; 64]; 64], in_line: [0; 64] };
        for (from, direction) in ones(SQUARES).flat_map(|from| Direction::ALL.map(|direction| (from, direction))) {
            let next = |square: &Square| square.step(direction).filter(|&next| Board::Classic.contains(next));
            let mut path = 0;
            for to in std::iter::successors(next(&Square::from_bit(from)), next) {
                path |= 1 << to.bit();
                let backstop = next(&to).map_or(0, |beyond| 1 << beyond.bit());
                paths.in_line[usize::from(from)] |= 1 << to.bit();
                paths.numbers[usize::from(from)][usize::from(to.bit())] = paths.conditions.len() as u16;
                paths.conditions.extend([Condition { path, backstop: 0 }, Condition { path, backstop }]);
            }
        }
        paths
    }

    /// The number of a slide's condition, unless it is impossible wherever the enemy stands.
    /// `others` are the sliding piece's own fellows.
    #[inline]
    pub fn condition(&self, from: u8, to: u8, others: u64) -> Option<usize> {
        let number = usize::from(self.numbers[usize::from(from)][usize::from(to)]);
        let Condition { path, backstop } = self.conditions[number + 1];
        let possible = self.in_line[usize::from(from)] >> to & 1 == 1 && path & others == 0 && backstop != VALLEY;
        possible.then_some(number + usize::from(backstop & !others != 0))
    }
}

#[derive(Clone, Copy)]
pub enum TimeDirection {
    Forward,
    Backward,
}

/// For each army, the slides that it could make next or could have just made, leaving out the valley.
pub struct ArmyLinks {
    starts: Vec<u32>,
    links: Vec<ArmyLink>,
}

impl ArmyLinks {
    pub fn new(armies: &[Army], rows: &ArmyIndexer, paths: &SlidePaths, time: TimeDirection) -> ArmyLinks {
        let (mut starts, mut links) = (vec![0], Vec::new());
        for army in armies {
            for here in ones(army.squares()) {
                let others = army.squares() ^ 1 << here;
                for there in ones(paths.in_line[usize::from(here)] & SQUARES & !others) {
                    let condition = match time {
                        TimeDirection::Forward => paths.condition(here, there, others),
                        TimeDirection::Backward => paths.condition(there, here, others),
                    };
                    links.extend(condition.map(|condition| {
                        ArmyLink((rows.number(army.moved(here, there)) * CONDITION_LIMIT + condition) as u32)
                    }));
                }
            }
            starts.push(links.len() as u32);
        }
        links.extend([ArmyLink(0); LOOK_AHEAD]);
        ArmyLinks { starts, links }
    }

    /// The links that come a little after each of a row's.
    #[inline(always)]
    pub fn ahead_of(&self, row: usize) -> &[ArmyLink] {
        &self.links[self.starts[row] as usize + LOOK_AHEAD..]
    }

    #[inline(always)]
    pub fn of(&self, row: usize) -> &[ArmyLink] {
        &self.links[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}
