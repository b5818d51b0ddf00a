//! Making a new game: who sits where, and on what.

use crate::engine::Level;
use crate::files::{Battlefield, Choices, House, KnownAs, Library, SavedGame, Seat, Seating, Settings, Unplayable};
use crate::rules::{BySide, GameId, Position, Side};

/// The computer as the user last had it in this game.
pub fn usual_computer(game: GameId, settings: &Settings) -> Seat {
    // A weak opponent is a kindness, but a weak partner is not.
    let unchosen = if game.is_cooperative() { Level::TOP } else { settings.level };
    Seat::Computer(settings.choices.seating.get(game.id()).map_or(unchosen, |seating| seating.level))
}

/// A person in the seat that is to move, and the computer in the other. Where the King is to roll the
/// person is player two: a partner with the last word in each round would win the game alone.
pub fn default_seats(start: &Position, settings: &Settings) -> BySide<Seat> {
    let person = start.mover().side().unwrap_or(Side::Black);
    BySide::from_fn(|side| if side == person { Seat::Person } else { usual_computer(start.game(), settings) })
}

/// The seats as they were last set up for this game.
pub fn chosen_seats(game: GameId, settings: &Settings) -> BySide<Seat> {
    let unchosen = || default_seats(&Position::start(game), settings);
    settings.choices.seating.get(game.id()).map_or_else(unchosen, |seating| BySide::new(seating.white, seating.black))
}

/// Remembers a game's seats, of which `changed` has just been chosen.
pub fn choose_seats(game: GameId, settings: &mut Settings, seats: BySide<Seat>, changed: Side) {
    let computers = [seats[changed], seats[!changed], usual_computer(game, settings)];
    let level =
        computers.into_iter().find_map(|seat| if let Seat::Computer(level) = seat { Some(level) } else { None });
    let seating = Seating { white: seats[Side::White], black: seats[Side::Black], level: level.unwrap_or(Level::TOP) };
    settings.choices.seating.insert(game.id().to_owned(), seating);
}

/// Remembers another level for whichever seat the computer has.
pub fn choose_level(game: GameId, settings: &mut Settings, level: Level) {
    let mut seats = chosen_seats(game, settings);
    let side = Side::ALL.into_iter().find(|&side| seats[side] != Seat::Person).unwrap_or(Side::Black);
    seats[side] = Seat::Computer(level);
    choose_seats(game, settings, seats, side);
}

/// The game that one click on Play begins: as it was last set up, but never one to be only watched.
pub fn quick_game(start: SavedGame, settings: &Settings) -> SavedGame {
    let seats = chosen_seats(start.record.start().game(), settings);
    SavedGame { seats: seats.iter().any(|&seat| seat == Seat::Person).then_some(seats), ..start }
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

/// A game on a battlefield, with nobody seated yet. What is not given is as the battlefield has it, or else by tradition.
pub fn game_on(
    field: &Battlefield,
    houses: Option<BySide<House>>,
    first: Option<Side>,
) -> Result<SavedGame, Unplayable> {
    let houses = houses.or_else(|| field.houses.clone()).unwrap_or_else(traditional_houses);
    let start =
        field.start(first.or(field.first).unwrap_or(Side::White), BySide::from_fn(|side| houses[side].boons))?;
    Ok(SavedGame { houses: Some(houses), battlefield: Some(field.clone()), ..SavedGame::new(start) })
}

/// The choices once a battlefield is picked. One that brings its own Houses or starter offers those.
pub fn choose_battlefield(field: &Battlefield, old: &Choices) -> Choices {
    Choices {
        battlefield: Some(KnownAs::of(field)),
        houses: old.houses.clone().filter(|_| field.houses.is_none()),
        first: old.first.filter(|_| field.first.is_none()),
        ..old.clone()
    }
}

/// The battle that was last set up. If its battlefield has gone, or cannot be played, it is the traditional one.
pub fn chosen_battle(choices: &Choices, library: &Library) -> SavedGame {
    let battle = |field: &Battlefield| {
        let house = |side, name: &KnownAs| {
            let brought =
                field.houses.as_ref().map(|houses| &houses[side]).filter(|&house| KnownAs::of(house) == *name);
            brought.or_else(|| name.among(library.houses())).cloned().unwrap_or_else(House::none)
        };
        let houses = choices
            .houses
            .as_ref()
            .map(|[white, black]| BySide::new(house(Side::White, white), house(Side::Black, black)));
        game_on(field, houses, choices.first.map(|first| first.0)).ok()
    };
    let chosen = choices.battlefield.as_ref().and_then(|name| name.among(library.battlefields()));
    (chosen.into_iter().chain(library.battlefields()).find_map(battle)).expect("the shipped battlefields can be played")
}
