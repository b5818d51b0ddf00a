//! Land and aims, as they are told beside the board.

use super::viewpoint::{Doer, Viewpoint};
use crate::catalogue::sentences;
use crate::play::{Landmark, attacker_moves};
use crate::rules::valleys::{Aim, AimKind, Land};
use crate::rules::{Cell, Diagram, Outcome, Position, Side, Square, SquareSet};

pub fn land_name(land: Land) -> &'static str {
    match land {
        Land::Forest => tr!(land_forest),
        Land::Hill => tr!(land_hill),
        Land::River => tr!(land_river),
        Land::Lake => tr!(land_lake),
    }
}

/// What a kind of land does.
pub fn land(land: Land) -> &'static str {
    match land {
        Land::Forest => tr!(land_forest_effect),
        Land::Hill => tr!(land_hill_effect),
        Land::River => tr!(land_river_effect),
        Land::Lake => tr!(land_lake_effect),
    }
}

/// What is special about a square of a battlefield.
pub fn square(diagram: &Diagram, square: Square, landmark: Option<Landmark>) -> Option<String> {
    let mut said = Vec::new();
    let is_blocked = diagram.get(square) == Cell::Blocked;
    said.extend(landmark.map(|landmark| tr!(landmark_here, landmark = landmark.id())));
    match diagram.land(square) {
        Some(kind) => said.push(land(kind).to_owned()),
        None if is_blocked && landmark.is_some() => said.push(tr!(landmark_blocked_effect).to_owned()),
        None if is_blocked => said.push(tr!(land_crags_effect).to_owned()),
        None => {}
    }
    let owners =
        |kind| Side::ALL.into_iter().filter(|&side| diagram.aims(side).squares(kind).contains(square)).collect();
    let (holders, escapers): (Vec<Side>, Vec<Side>) = (owners(AimKind::Hold), owners(AimKind::Escape));
    if let Some(side) = holders.first() {
        said.push(tr!(square_flag, side = side, owners = holders.len()));
    }
    if let Some(side) = escapers.first() {
        said.push(tr!(square_gate, side = side, owners = escapers.len()));
    }
    if landmark.is_some() && said.len() == 1 {
        said.push(tr!(landmark_open_effect).to_owned());
    }
    (!said.is_empty()).then(|| sentences(said))
}

/// How a game is won where no side has an aim of its own.
pub fn usual_way_to_win(position: &Position, viewpoint: &Viewpoint) -> String {
    match (position, viewpoint.you()) {
        (Position::KingsValley(_), Some(_)) => sentences([tr!(win_kings_valley_you), tr!(win_kings_valley_stuck)]),
        (Position::KingsValley(_), None) => sentences([tr!(win_kings_valley), tr!(win_kings_valley_stuck)]),
        (Position::KingsCross(_), _) => tr!(win_kings_cross).to_owned(),
        (Position::Valleys(_), _) => way_to_win_without_aims(viewpoint),
    }
}

/// How Valleys is won on a battlefield that has no aims.
pub fn way_to_win_without_aims(viewpoint: &Viewpoint) -> String {
    tr!(win_valleys, has_you = viewpoint.you().is_some())
}

/// "You win by slaying the enemy leader." With no aim, the side has to slay the whole army.
pub fn way_to_win(aim: Option<Aim>, side: Side, diagram: &Diagram, to_move: Side, viewpoint: &Viewpoint) -> String {
    let (actor, opponent) = (viewpoint.actor(side), viewpoint.name(side));
    let first = |squares: SquareSet| squares.iter().next().map(|square| square.to_string()).unwrap_or_default();
    match aim {
        None => tr!(win_by_army, actor = actor, side = side, opponent = opponent),
        Some(Aim::Leader) => tr!(win_by_leader, actor = actor, side = side, opponent = opponent),
        Some(Aim::Hold(flags)) if flags.len() == 1 => {
            tr!(win_by_flag, actor = actor, side = side, opponent = opponent, square = first(flags))
        }
        Some(Aim::Hold(_)) if has_flags_at_both_ends(diagram) => {
            tr!(win_by_far_flags, actor = actor, side = side, opponent = opponent)
        }
        Some(Aim::Hold(_)) => tr!(win_by_many_flags, actor = actor, side = side, opponent = opponent),
        Some(Aim::Escape(gates)) => {
            tr!(
                win_by_gate,
                actor = actor,
                side = side,
                opponent = opponent,
                count = gates.len(),
                square = first(gates)
            )
        }
        Some(Aim::Outlast(turns)) => match attacker_moves(turns, !side, to_move) {
            0 => tr!(win_by_lasting_now, actor = actor, side = side, opponent = opponent),
            moves => tr!(win_by_lasting, actor = actor, side = side, opponent = opponent, count = moves),
        },
    }
}

/// Whether White's flags are all in the last row, and Black's all in the first.
fn has_flags_at_both_ends(diagram: &Diagram) -> bool {
    [(Side::White, diagram.height() - 1), (Side::Black, 0)].into_iter().all(|(side, far_end)| {
        let flags = diagram.aims(side).squares(AimKind::Hold);
        !flags.is_empty() && flags.iter().all(|flag| flag.rank() == far_end)
    })
}

/// A warning of how the game ends, unless the side to move answers it. Nobody is warned of their own win.
pub fn threat(ending: Outcome, viewpoint: &Viewpoint) -> Option<String> {
    let side = ending.verdict().winner()?;
    let actor = viewpoint.actor(side);
    (actor != Doer::You).then(|| match ending {
        Outcome::KingInValley { .. } => tr!(threat_valley, actor = actor, side = side),
        Outcome::KingBoxedIn { .. } => tr!(threat_boxed_in, actor = actor, side = side),
        Outcome::Held { .. } => tr!(threat_flag, actor = actor, side = side),
        Outcome::Escaped { .. } => tr!(threat_gate, actor = actor, side = side),
        Outcome::LeaderSlain { .. } => tr!(threat_leader, actor = actor, side = side),
        Outcome::Outlasted { .. } => tr!(threat_deadline, actor = actor, side = side),
        _ => tr!(threat_army, actor = actor, side = side),
    })
}

/// How soon the game is drawn if nothing is slain, given the turns of both sides.
pub fn draw_in(turns: u8) -> String {
    tr!(draw_soon, moves = turns.div_ceil(2))
}
