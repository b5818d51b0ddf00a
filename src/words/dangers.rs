//! What could go wrong next turn, told to the player who is looking at the board.

use super::{PlayerName, Viewpoint, battle, customs, percent};
use crate::catalogue::{all_of, sentences};
use crate::rules::valleys::{Custom, Land};
use crate::rules::{Cause, Danger, Defeat, Kind, Outcome, PawnRisk, Piece, Position, Powers, Side};

/// Who could slay `victim` in `position`, and how. The enemy's custom is named if they would need it.
pub fn danger(danger: &Danger, victim: Piece, position: &Position) -> String {
    let blow = blow(danger, victim.kind, position);
    let Some(custom) = customs::of_enemy(position, !victim.side) else { return blow };
    if position.without_customs().dangers(victim.side).contains(danger) {
        return blow;
    }
    sentences([blow, custom])
}

fn blow(danger: &Danger, victim: Kind, position: &Position) -> String {
    let squares = all_of(danger.by.iter());
    let diagram = position.diagram();
    let slayer = danger.by.iter().find_map(|square| diagram.get(square).piece());
    let slayer = slayer.map_or(Kind::Swordsman, |piece| piece.kind);
    match danger.cause {
        Cause::Arrow => tr!(danger_arrow, square = squares, piece = victim),
        Cause::Flank if danger.by.len() == 1 => tr!(danger_alone, square = squares, other = slayer, piece = victim),
        Cause::Flank => tr!(danger_flank, squares = squares, piece = victim),
        Cause::Line => tr!(danger_line, squares = squares, piece = victim),
        Cause::Reaping => tr!(danger_reaping, square = squares, piece = victim),
        Cause::Occupation | Cause::Eaten => tr!(danger_step, square = squares, other = slayer, piece = victim),
    }
}

/// What one of the player's own pieces is, and how it slays.
pub fn own_piece(kind: Kind, custom: Option<Custom>) -> String {
    match (kind, custom) {
        (Kind::Archer, Some(Custom::Longbows)) => tr!(legend_own_longbow).to_owned(),
        _ => tr!(legend_own_piece, piece = kind),
    }
}

pub fn pawn_risk(risk: PawnRisk) -> String {
    tr!(danger_eaten, square = risk.pawn, chance = percent(risk.chance))
}

/// Why a move of `side` loses the game.
pub fn defeat(defeat: &Defeat, side: Side) -> String {
    if defeat.events.is_empty() && matches!(defeat.outcome, Outcome::KingBoxedIn { .. }) {
        return tr!(danger_own_king_boxed_in).to_owned();
    }
    let how = battle::threat(defeat.outcome, &Viewpoint::player(side, &PlayerName::Side(!side))).unwrap_or_default();
    sentences([tr!(danger_move_loses), &how])
}

/// What the land does to an enemy of the kind `enemy`, and what the marks round it mean.
/// Three sentences are too many to read above a board, so its steps give way to the other two.
pub fn powers(powers: &Powers, enemy: Kind, land: Option<Land>) -> String {
    match (land_effect(enemy, land), threat(powers)) {
        (Some(land), Some(threat)) => sentences([land, threat]),
        (land, threat) => sentences([land, Some(steps(powers, enemy)), threat].into_iter().flatten()),
    }
}

/// Only what matters most of that, to leave room for its custom.
pub fn chief_power(powers: &Powers, enemy: Kind, land: Option<Land>) -> String {
    threat(powers).or_else(|| land_effect(enemy, land)).unwrap_or_else(|| steps(powers, enemy))
}

fn steps(powers: &Powers, enemy: Kind) -> String {
    tr!(enemy_steps, piece = enemy, count = powers.steps.len())
}

/// Whom an enemy could slay, or else where it could shoot.
fn threat(powers: &Powers) -> Option<String> {
    let mut victims: Vec<_> = powers.dangers.iter().map(|danger| danger.victim).collect();
    victims.sort();
    victims.dedup();
    if victims.is_empty() {
        return (!powers.range.is_empty()).then(|| tr!(enemy_range).to_owned());
    }
    Some(tr!(enemy_victims, count = victims.len(), squares = all_of(&victims)))
}

/// What land does to an enemy that stands on it.
fn land_effect(enemy: Kind, land: Option<Land>) -> Option<String> {
    let effect = match land? {
        Land::Forest if enemy == Kind::Archer => tr!(enemy_archer_in_forest),
        Land::Forest => tr!(enemy_in_forest),
        Land::Hill => tr!(enemy_on_hill),
        Land::River => tr!(enemy_in_river),
        Land::Lake => return None,
    };
    Some(effect.to_owned())
}
