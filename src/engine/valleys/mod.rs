//! The computer's knowledge of Valleys.

mod bonus;
mod certainty;
mod distances;
mod exact;
pub(crate) mod judge;
pub(crate) mod moves;
pub(crate) mod network;
mod plan;
pub(super) mod quick;
mod scale;
mod threat;

pub use judge::{Insight, ValleysJudge, is_waiting_out};
pub use network::{Network, NetworkFileError};
pub use plan::Plan;
pub use scale::Scale;

use super::search::{Search, Style};
use super::trail::Trail;
use super::{Analysis, Commander, Level, Limits, Line, SearchRequest};
use crate::rules::valleys::{Bits, Position};
use crate::{narrowest, rules};
use certainty::Certainty;

/// Each level's insight and style, with the node budgets of the smallest battlefields.
const LEVELS: [(Insight, Style); 8] = {
    const fn style(nodes: u64, depth: Option<u32>, unnoticed: u8, overlooked: u8, whim: i32) -> Style {
        Style { nodes, depth, unnoticed, shortlist: None, overlooked, whim, contempt: judge::CONTEMPT }
    }
    [
        (Insight::Beginner, style(1_000, Some(1), 30, 40, 24)),
        (Insight::Beginner, style(2_000, Some(2), 7, 11, 12)),
        (Insight::Beginner, style(2_000, Some(3), 2, 4, 10)),
        (Insight::Full, style(3_000, Some(1), 24, 20, 40)),
        (Insight::Full, style(250, None, 0, 0, 12)),
        (Insight::Full, style(700, None, 0, 0, 10)),
        (Insight::Full, style(4_800, None, 0, 0, 8)),
        (Insight::Full, style(1_000_000, None, 0, 0, 6)),
    ]
};

/// A level that is well ahead, and has slain nobody for so many turns, looks harder until it has.
const STALLED: u8 = 16;
const NODES_TO_FINISH: u64 = 4_000;
/// Under a threat to win by an aim, a level looks at least so far, and may spend at least so much.
const DEPTH_TO_DEFEND: u32 = 2;
const NODES_TO_DEFEND: u64 = 3_000;

/// The turn that a level plays, as the only line.
pub(super) fn choose(
    position: &Position,
    network: &Network,
    commander: Commander,
    trail: &Trail,
    seed: u64,
    request: SearchRequest,
) -> Analysis {
    let level = commander.level;
    let (insight, mut style) = LEVELS[level.index()];
    if level > Level::LOWEST && level < Level::TOP && threat::is_under_threat(position) {
        let depth = style.depth.map(|depth| depth.max(DEPTH_TO_DEFEND));
        style = Style { nodes: style.nodes.max(NODES_TO_DEFEND), depth, unnoticed: 0, overlooked: 0, ..style };
    }
    if insight == Insight::Full && position.quiet_turns() >= STALLED && bonus::is_ahead(position, position.to_move()) {
        (style.depth, style.nodes) = (None, style.nodes.max(NODES_TO_FINISH));
    }
    let search = |SearchRequest { earlier, limits, stop, memory: table }: SearchRequest| {
        narrowest!(position, position => {
            let style = Style { nodes: affordable(&position, style.nodes), ..style };
            let limits = style.limits(level, &limits);
            let style = Style { shortlist: shortlist(&position, &limits).filter(|_| level == Level::TOP), ..style };
            let plan = Plan::of(&position, commander);
            let judge = &ValleysJudge::player(network, &position, insight, &plan);
            let search = Search { judge, position, earlier: &repacked(earlier), limits, stop, table };
            search.choose(&style, |turn, child| plan.appeal(&position, child) - trail.tedium(turn), seed)
        })
    };
    if level == Level::TOP { exact::choose(position, request, search) } else { search(request) }
}

pub(super) fn analyse(
    position: &Position,
    network: &Network,
    mut request: SearchRequest,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    if let Some(exact) = exact::analyse(position, &mut request) {
        report(&exact);
        return exact;
    }
    let SearchRequest { earlier, limits, stop, memory: table } = request;
    let certainty = Certainty::of(position);
    let report = &mut |analysis: &Analysis| report(&certainty.temper(analysis.clone()));
    certainty.temper(narrowest!(position, position => {
        let (judge, earlier) = (&ValleysJudge::analyst(network, &position), &repacked(earlier));
        Search { judge, position, earlier, limits, stop, table }.analyse(report)
    }))
}

/// Lines for a legal turn and for the best, at least.
pub(super) fn compare(
    position: &Position,
    network: &Network,
    turn: &rules::Turn,
    mut request: SearchRequest,
) -> Option<Vec<Line>> {
    if let Some(exact) = exact::analyse(position, &mut request) {
        return Some(exact.lines);
    }
    let SearchRequest { earlier, limits, stop, memory: table } = request;
    let lines = narrowest!(position, position => {
        let (judge, earlier) = (&ValleysJudge::analyst(network, &position), &repacked(earlier));
        Search { judge, position, earlier, limits, stop, table }.compare(turn)
    })?;
    Some(Certainty::of(position).temper(Analysis { lines, ..Analysis::default() }).lines)
}

/// A node costs more on wider bitboards, so the largest budgets shrink to take no longer.
fn affordable<B: Bits>(_: &Position<B>, nodes: u64) -> u64 {
    nodes.min(LEVELS[Level::TOP.index()].1.nodes * 64 / u64::from(B::CAPACITY))
}

/// The largest fields offer hundreds of turns. A short search that looks at them all gets no further than the
/// first reply, and then picks whichever it overrates most; it does far better to trust the network's order.
fn shortlist<B: Bits>(_: &Position<B>, limits: &Limits) -> Option<usize> {
    const NODES_A_MILLISECOND: u64 = 200;
    const SHORTEST: usize = 32;
    let timed = limits.time.map(|time| (time.as_millis() as u64).saturating_mul(NODES_A_MILLISECOND));
    let nodes = limits.nodes.into_iter().chain(timed).min().filter(|_| B::CAPACITY > u128::BITS)?;
    Some((nodes.isqrt() as usize * 2 / 3).max(SHORTEST))
}

fn repacked<B: Bits>(positions: &[rules::Position]) -> Vec<Position<B>> {
    positions.iter().filter_map(|position| position.as_valleys()?.repacked()).collect()
}
