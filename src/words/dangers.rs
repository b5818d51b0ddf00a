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
    tr!(danger_eaten, chance = percent(risk.chance))
}

/// Why a move of `side` loses the game.
pub fn defeat(defeat: &Defeat, side: Side) -> String {
    if defeat.events.is_empty() && matches!(defeat.outcome, Outcome::KingBoxedIn { .. }) {
        return tr!(danger_own_king_boxed_in).to_owned();
    }
    let how = battle::threat(defeat.outcome, &Viewpoint::player(side, &PlayerName::Side(!side))).unwrap_or_default();
    sentences([tr!(danger_move_loses), &how])
}

/// What the marks round an enemy of the kind `enemy` mean, and what the land that it stands on does.
pub fn powers(powers: &Powers, enemy: Kind, land: Option<Land>) -> String {
    sentences(each_power(powers, enemy, land))
}

/// Only what matters most of that, to leave room for its custom.
pub fn chief_power(powers: &Powers, enemy: Kind, land: Option<Land>) -> String {
    each_power(powers, enemy, land).pop().unwrap_or_default()
}

/// From the least pressing to the most.
fn each_power(powers: &Powers, enemy: Kind, land: Option<Land>) -> Vec<String> {
    let mut victims: Vec<_> = powers.dangers.iter().map(|danger| danger.victim).collect();
    victims.sort();
    victims.dedup();
    let mut said = vec![tr!(enemy_steps, piece = enemy, count = powers.steps.len())];
    said.extend(land.and_then(|land| land_effect(enemy, land)).map(str::to_owned));
    if !victims.is_empty() {
        said.push(tr!(enemy_victims, count = victims.len(), squares = all_of(&victims)));
    } else if !powers.range.is_empty() {
        said.push(tr!(enemy_range).to_owned());
    }
    said
}

/// What land does to an enemy that stands on it.
fn land_effect(enemy: Kind, land: Land) -> Option<&'static str> {
    match land {
        Land::Forest if enemy == Kind::Archer => Some(tr!(enemy_archer_in_forest)),
        Land::Forest => Some(tr!(enemy_in_forest)),
        Land::Hill => Some(tr!(enemy_on_hill)),
        Land::River => Some(tr!(enemy_in_river)),
        Land::Lake => None,
    }
}
