//! Puts the two armies of a conquest on a field, with all that each has gained.

use super::gains::{EnemyEdge, EnemyGain, Gain, When};
use super::ground::{USUAL_ROWS, draw_up};
use super::map::{Encounter, Lot, Realm, STEPS};
use super::state::Conquest;
use super::troops::Troops;
use crate::engine::Level;
use crate::play::battle::Battle;
use crate::play::deadline::{attacker_moves, deadline_turns};
use crate::play::house::HouseRules;
use crate::rules::valleys::Aim;
use crate::rules::{BySide, Cell, Diagram, Kind, Side};

/// The opponent's level at each step of the first rank. Bargains make the later steps harder still.
const LEVELS: [u8; STEPS] = [1, 1, 2, 2, 2, 2, 3];
/// The enemy gathers one more swordsman for each so many troops that the player has gained since setting out.
const TROOPS_FOR_A_GUARD: u8 = 2;
/// The top level is left out, since it thinks by the clock and so would not play alike on every computer.
const STRONGEST: u8 = 7;
/// A weaker opponent does not press an attack home, so the player could win by standing still.
const WEAKEST_ATTACKER: u8 = 3;
/// The player's attacks have so many more moves than their battlefields were tested with.
const SPARE_MOVES: i32 = 10;

impl Conquest {
    /// An encounter of the next step as a battle, with the player's army in its usual formation.
    ///
    /// `None` only for a field on which no game can start.
    pub fn battle(&self, encounter: &Encounter, realm: &Realm) -> Option<Battle> {
        let mut level = *LEVELS.get(self.wins())?;
        let mut field = encounter.field.battlefield().clone();
        let mut enemy = realm.house(encounter.enemy).clone();
        let gained = self.troops().count().saturating_sub(self.house.first_troops().count());
        let gathered = Troops::swordsmen(gained / TROOPS_FOR_A_GUARD);
        let mut enemies = Troops::on(&field.diagram, Side::Black).plus(encounter.guard).plus(gathered);
        let mut extra_moves = SPARE_MOVES;
        if !encounter.mission.is_attack() {
            level = level.max(WEAKEST_ATTACKER);
        }
        for EnemyEdge(when, gain) in self.enemy_edges() {
            match gain {
                _ if when == When::AtThrone && self.wins() < STEPS - 1 => {}
                EnemyGain::Troops(troops) => enemies = enemies.plus(troops),
                EnemyGain::Boon(boon) => enemy.boons = enemy.boons.with(boon),
                EnemyGain::Haste(moves) => extra_moves -= i32::from(moves),
                EnemyGain::FirstMove => field.first = Some(Side::Black),
                EnemyGain::Cunning => level = STRONGEST.min(level + 1),
            }
        }
        for gain in self.gains() {
            match gain {
                Gain::Time(moves) => extra_moves += i32::from(moves),
                Gain::Deserter => enemies = enemies.minus(Troops::swordsmen(1)),
                _ => {}
            }
        }
        replace_troops(&mut field.diagram, Side::White, self.troops(), self.rows());
        replace_troops(&mut field.diagram, Side::Black, enemies, USUAL_ROWS);
        lengthen_attack(&mut field.diagram, field.first.unwrap_or(Side::White), extra_moves);
        field.houses = Some(BySide::new(self.own_house(realm), enemy));
        field.rules = HouseRules::Customs;
        Battle::new(encounter.field.item_id().clone(), field, Side::White, Level::try_from(level).ok()?).ok()
    }

    /// The seed of the next battle. On one map, the opponent gives the same answers to the same moves.
    pub fn battle_seed(&self) -> u64 {
        self.map.draw(Lot::Opponent, self.battles().len())
    }
}

/// Replaces a side's troops by others in the usual formation. The leader stays where the field has it.
fn replace_troops(diagram: &mut Diagram, side: Side, troops: Troops, rows: u8) {
    for square in diagram.army(side).iter() {
        if diagram.get(square).piece().is_some_and(|piece| piece.kind != Kind::Leader) {
            diagram.set(square, Cell::Empty);
        }
    }
    draw_up(diagram, side, troops, rows);
}

/// Moves the deadline, if it is the player who attacks.
fn lengthen_attack(diagram: &mut Diagram, first: Side, extra_moves: i32) {
    let aims = diagram.aims(Side::Black);
    if let Some(turns) = aims.turns_left() {
        let moves = attacker_moves(turns, Side::White, first).saturating_add_signed(extra_moves);
        diagram.set_aims(Side::Black, aims.with(Aim::Outlast(deadline_turns(moves))));
    }
}
