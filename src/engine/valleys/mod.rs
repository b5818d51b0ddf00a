//! The computer's knowledge of Valleys.

pub mod fit;
mod judge;
mod moves;
mod plain;
mod prospects;
mod terms;
mod urge;
mod weights;

pub use judge::{Insight, ValleysJudge};
pub use plain::plain_turn;

use super::search::{Search, Style};
use super::{Analysis, Level, Request};
use crate::rules::valleys::{Bits, Position};
use crate::{narrowest, rules};

/// Each level's insight and style, with the node budgets of the smallest battlefields.
const LEVELS: [(Insight, Style); 8] = {
    const fn style(nodes: u64, depth: Option<u32>, unnoticed: u8, overlooked: u8, whim: i32) -> Style {
        Style { nodes, depth, unnoticed, overlooked, whim, contempt: judge::CONTEMPT }
    }
    [
        (Insight::Beginner, style(1_000, Some(1), 30, 40, 24)),
        (Insight::Beginner, style(2_000, Some(2), 10, 15, 12)),
        (Insight::Full, style(2_000, Some(2), 15, 20, 32)),
        (Insight::Full, style(3_000, Some(2), 0, 5, 20)),
        (Insight::Full, style(2_500, None, 0, 0, 12)),
        (Insight::Full, style(10_000, None, 0, 0, 10)),
        (Insight::Full, style(60_000, None, 0, 0, 8)),
        (Insight::Full, style(1_500_000, None, 0, 0, 6)),
    ]
};

/// The turn that a level plays, as the only line.
pub(super) fn choose(position: &Position, level: Level, seed: u64, request: Request) -> Analysis {
    let (Request { earlier, limits, stop, memory: table }, (insight, style)) = (request, LEVELS[level.index()]);
    narrowest!(position, position => {
        let style = Style { nodes: affordable(&position, style.nodes), ..style };
        let (judge, earlier) = (&ValleysJudge::player(&position, insight), &repeatable(&position, earlier));
        Search { judge, position, earlier, limits: style.limits(level, limits), stop, table }.choose(&style, seed)
    })
}

pub(super) fn analyse(position: &Position, request: Request, report: &mut dyn FnMut(&Analysis)) -> Analysis {
    let Request { earlier, limits, stop, memory: table } = request;
    narrowest!(position, position => {
        let (judge, earlier) = (&ValleysJudge::analyst(&position), &repeatable(&position, earlier));
        Search { judge, position, earlier, limits: *limits, stop, table }.analyse(report)
    })
}

/// A node costs more on wider bitboards, so the largest budgets shrink to take no longer.
fn affordable<B: Bits>(_: &Position<B>, nodes: u64) -> u64 {
    nodes.min(LEVELS[Level::TOP.index()].1.nodes * 64 / u64::from(B::CAPACITY))
}

/// The earlier positions since a piece last died.
fn repeatable<B: Bits>(position: &Position<B>, earlier: &[rules::Position]) -> Vec<Position<B>> {
    let recent = &earlier[earlier.len().saturating_sub(position.quiet_turns().into())..];
    recent.iter().filter_map(|earlier| earlier.as_valleys()?.repacked()).collect()
}
