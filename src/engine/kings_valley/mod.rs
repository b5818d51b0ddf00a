//! The computer's knowledge of King's Valley.

mod judge;
mod proofs;
mod prospects;
mod repetition;
pub(super) mod rivals;
mod table_player;

pub use judge::KingsValleyJudge;
use proofs::Proofs;
use repetition::{positions_of, seen_twice};
use table_player::TablePlayer;

use super::search::{PIECE, Search, Style};
use super::trail::Trail;
use super::{Analysis, Level, Limits, SearchRequest, solver};
use crate::rules::kings_valley::Position;

const LEVELS: [Style; 8] = {
    const fn style(nodes: u64, depth: Option<u32>, unnoticed: u8, overlooked: u8, whim: i32) -> Style {
        Style { nodes, depth, unnoticed, shortlist: None, overlooked, whim, contempt: PIECE / 8 }
    }
    [
        style(300, Some(1), 60, 70, 128),
        style(500, Some(1), 20, 30, 96),
        style(1_000, Some(2), 10, 15, 64),
        style(2_000, Some(3), 0, 10, 48),
        style(3_500, None, 0, 6, 32),
        style(12_000, None, 0, 3, 16),
        style(60_000, None, 0, 1, 8),
        style(2_000_000, None, 0, 0, 4),
    ]
};

/// The first estimates of an analysis, which are shown while the prover works, take this many nodes.
const FIRST_LOOK: u64 = 20_000;

/// The turn that a level plays, as the only line. Only the top level has the table, the book and the prover.
pub(super) fn choose(
    position: &Position,
    solved: Option<&solver::SolvedTable>,
    level: Level,
    trail: &Trail,
    seed: u64,
    request: SearchRequest,
) -> Analysis {
    let (SearchRequest { earlier, limits, stop, memory: table }, style) = (request, LEVELS[level.index()]);
    let (earlier, limits) = (&positions_of(earlier), style.limits(level, &limits));
    let mut search = |limits| {
        let search = Search { judge: &KingsValleyJudge, position: *position, earlier, limits, stop, table };
        search.choose(&style, |turn, _| -trail.tedium(turn), seed)
    };
    if level < Level::TOP {
        return search(limits);
    }
    let drawn = seen_twice(earlier, position);
    let table_player =
        solved.and_then(|table| TablePlayer { table, position: *position, drawn: &drawn, stop }.choose(seed));
    table_player.unwrap_or_else(|| {
        // Best play never comes back to where it began, so this position's own history cannot matter.
        let elsewhere = drawn.into_iter().filter(|drawn| drawn != position).collect();
        let mut proofs = Proofs::new(position, elsewhere, limits, stop);
        proofs.best().unwrap_or_else(|| proofs.correct(&search(proofs.limits_left(0))))
    })
}

pub(super) fn analyse(
    position: &Position,
    solved: Option<&solver::SolvedTable>,
    request: SearchRequest,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let SearchRequest { earlier, limits, stop, memory: table } = request;
    let earlier = &positions_of(earlier);
    let drawn = seen_twice(earlier, position);
    let table_player = solved.map(|table| TablePlayer { table, position: *position, drawn: &drawn, stop });
    if let Some(analysis) = table_player.and_then(|table_player| table_player.analyse(report)) {
        return analysis;
    }
    let mut search = |limits, report: &mut dyn FnMut(&Analysis)| {
        Search { judge: &KingsValleyJudge, position: *position, earlier, limits, stop, table }.analyse(report)
    };
    let mut proofs = Proofs::new(position, drawn, limits, stop);
    proofs.consult_book();
    let nodes = Some(limits.nodes.map_or(FIRST_LOOK, |nodes| FIRST_LOOK.min(nodes / 10 + 1)));
    let first = search(Limits { nodes, threads: Limits::NONE.threads, ..limits }, &mut |_| {});
    report(&proofs.correct(&first));
    proofs.prove_turns();
    let mut best = proofs.correct(&first);
    report(&best);
    if !proofs.are_complete() {
        let corrected =
            |deeper: &Analysis| proofs.correct(&Analysis { nodes: first.nodes + deeper.nodes, ..deeper.clone() });
        let deeper = search(proofs.limits_left(first.nodes), &mut |deeper| {
            if deeper.depth > first.depth {
                report(&corrected(deeper));
            }
        });
        best = if deeper.depth >= first.depth { corrected(&deeper) } else { best };
    }
    best
}
