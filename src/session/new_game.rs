//! Making a new game: who sits where, and on what.

use crate::engine::Level;
use crate::files::{Battlefield, House, SavedGame, Seat, Settings, Unplayable};
use crate::rules::{BySide, GameId, Position, Side};

/// A person in the seat that goes first, and the computer in the other.
pub fn default_seats(start: &Position, settings: &Settings) -> BySide<Seat> {
    let person = start.mover().side().unwrap_or(Side::White);
    BySide::from_fn(|side| if side == person { Seat::Person } else { default_computer(start.game(), settings) })
}

pub fn default_computer(game: GameId, settings: &Settings) -> Seat {
    // A weak opponent is a kindness, but a weak partner is not.
    Seat::Computer(if game.is_cooperative() { Level::TOP } else { settings.level })
}

/// A game with fresh dice; if nobody is seated, against the usual computer.
pub fn seated(saved: SavedGame, settings: &Settings) -> SavedGame {
    let seats = saved.seats.or_else(|| Some(default_seats(saved.record.start(), settings)));
    SavedGame { seats, seed: rand::random(), ..saved }
}

/// Tinden against Malaya.
pub fn traditional_houses() -> BySide<House> {
    let shipped = House::shipped();
    BySide::new(shipped[0].clone(), shipped[1].clone())
}

/// A game on a battlefield, with nobody seated yet.
pub fn game_on(battlefield: &Battlefield, houses: BySide<House>, first: Side) -> Result<SavedGame, Unplayable> {
    let start = battlefield.start(first, BySide::from_fn(|side| houses[side].boons))?;
    Ok(SavedGame { houses: Some(houses), battlefield: Some(battlefield.clone()), ..SavedGame::new(start) })
}

/// A new House, in colours that none of the four has.
pub fn new_house() -> House {
    let colours = [crate::files::Colour([0x1d, 0x6b, 0x4f]), crate::files::Colour([0xf4, 0xee, 0xdc])];
    House { name: String::new(), colours, sigil: crate::files::Sigil::Crown, ..House::none() }
}
