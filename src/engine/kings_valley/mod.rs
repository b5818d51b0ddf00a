//! The computer's knowledge of King's Valley.

mod judge;

pub use judge::KingsValleyJudge;

use super::search::{PIECE, Search, Style};
use super::{Analysis, Level, Request, solver};
use crate::rules;
use crate::rules::kings_valley::Position;

const LEVELS: [Style; 8] = {
    const fn style(nodes: u64, depth: Option<u32>, unnoticed: u8, overlooked: u8, whim: i32) -> Style {
        Style { nodes, depth, unnoticed, overlooked, whim, contempt: PIECE / 8 }
    }
    [
        style(300, Some(1), 60, 70, 128),
        style(500, Some(1), 20, 30, 96),
        style(1_000, Some(2), 10, 15, 64),
        style(2_000, Some(3), 0, 8, 48),
        style(6_000, None, 0, 3, 32),
        style(30_000, None, 0, 0, 16),
        style(300_000, None, 0, 0, 8),
        style(4_000_000, None, 0, 0, 4),
    ]
};

/// The turn that a level plays, as the only line.
pub(super) fn choose(
    position: &Position,
    _solved: Option<&solver::Table>,
    level: Level,
    seed: u64,
    request: Request,
) -> Analysis {
    let (Request { earlier, limits, stop, memory: table }, style) = (request, LEVELS[level.index()]);
    let (earlier, limits) = (&positions_of(earlier), style.limits(level, limits));
    Search { judge: &KingsValleyJudge, position: *position, earlier, limits, stop, table }.choose(&style, seed)
}

pub(super) fn analyse(
    position: &Position,
    _solved: Option<&solver::Table>,
    request: Request,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let Request { earlier, limits, stop, memory: table } = request;
    let earlier = &positions_of(earlier);
    Search { judge: &KingsValleyJudge, position: *position, earlier, limits: *limits, stop, table }.analyse(report)
}

fn positions_of(earlier: &[rules::Position]) -> Vec<Position> {
    (earlier.iter())
        .filter_map(|earlier| match earlier {
            rules::Position::KingsValley(position) => Some(*position),
            _ => None,
        })
        .collect()
}
