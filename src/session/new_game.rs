//! Making a new game: who sits where, with what clock, and on what.

use std::sync::Arc;

use super::{Documents, OpenGame, Provenance, surroundings};
use crate::engine::Level;
use crate::formats::shipped;
use crate::link::{Credentials, setup};
use crate::play::{Battlefield, Headline, House, HouseRules, SavedGame, Seat, Unplayable};
use crate::rules::{BySide, GameId, Position, Side};
use crate::store::{Choices, Friendly, KnownAs, Library, Meeting, Seating, Settings};

/// Whom the user plays against, or beside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    Friend(Meeting),
}

/// Which seat the user takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideChoice {
    Side(Side),
    Random,
    /// Cut and choose: the user sets the game up, and the friend picks a side.
    FriendPicks,
    /// The user takes no seat, and two computers play.
    Watch,
}

/// All that is chosen about the players of a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub opponent: Opponent,
    pub side: SideChoice,
    /// The computer's level in each seat. The two differ only in a game that is watched.
    pub levels: BySide<Level>,
    /// The clock in a game with the computer. A friend's is in [`Friendly`].
    pub clock: Option<crate::play::Clock>,
}

impl Lineup {
    /// The user in the seat that is to move, against the usual computer.
    ///
    /// Where the King is to roll the user is player two, since a partner with the last word would win the game alone.
    pub fn usual(start: &Position, settings: &Settings) -> Lineup {
        let game = start.game();
        // A weak opponent is a kindness, but a weak partner is not.
        let unchosen = if game.is_cooperative() { Level::TOP } else { settings.level };
        let level = settings.choices.seating.get(game.id()).map_or(unchosen, |seating| seating.level);
        let side = SideChoice::Side(start.mover().side().unwrap_or(Side::Black));
        Lineup { opponent: Opponent::Computer, side, levels: BySide::new(level, level), clock: None }
    }

    /// The same players, with the side and the opponent that a battlefield is meant for, as far as it says.
    #[must_use]
    pub fn meant_for(mut self, field: Option<&Battlefield>) -> Lineup {
        if let Some(side) = field.and_then(|field| field.side) {
            self.side = SideChoice::Side(side);
        }
        if let Some(level) = field.and_then(|field| field.level) {
            self.levels = BySide::new(level, level);
        }
        self
    }

    /// The players as they were last chosen for a game.
    pub fn remembered(game: GameId, settings: &Settings) -> Lineup {
        let mut lineup = Lineup::usual(&Position::start(game), settings);
        let Some(seating) = settings.choices.seating.get(game.id()) else { return lineup };
        match (seating.white, seating.black) {
            (Seat::Computer(white), Seat::Computer(black)) => {
                lineup.side = SideChoice::Watch;
                lineup.levels = BySide::new(white, black);
            }
            (Seat::Computer(_), _) => lineup.side = SideChoice::Side(Side::Black),
            (_, Seat::Computer(_)) => lineup.side = SideChoice::Side(Side::White),
            _ => lineup.opponent = Opponent::Friend(Meeting::AtOneTable),
        }
        if seating.is_side_random {
            lineup.side = SideChoice::Random;
        }
        lineup.clock = seating.clock;
        lineup
    }

    /// Keeps the choice for the next game. One click on Play never calls another computer, so that choice is not kept.
    pub fn remember(&self, game: GameId, settings: &mut Settings) {
        if matches!(self.opponent, Opponent::Friend(Meeting::Live | Meeting::ByMessage)) {
            return;
        }
        let you = self.chosen_side();
        let seats = self.seats(you);
        let seating = Seating {
            white: seats[Side::White],
            black: seats[Side::Black],
            level: self.levels[!you],
            is_side_random: self.side == SideChoice::Random,
            clock: self.clock,
        };
        settings.choices.seating.insert(game.id().to_owned(), seating);
    }

    /// The level of the computer that the user plays against or beside, if there is one.
    pub fn computer(&self) -> Option<Level> {
        (self.opponent == Opponent::Computer).then(|| self.levels[!self.chosen_side()])
    }

    /// The side that the user has chosen. White stands in where they have chosen none.
    fn chosen_side(&self) -> Side {
        if let SideChoice::Side(side) = self.side { side } else { Side::White }
    }

    /// The seats, if the user takes the side `you`.
    pub fn seats(&self, you: Side) -> BySide<Seat> {
        BySide::from_fn(|side| match self.opponent {
            Opponent::Computer if side != you || self.side == SideChoice::Watch => Seat::Computer(self.levels[side]),
            Opponent::Computer | Opponent::Friend(_) => Seat::Person,
        })
    }

    /// Opens a new game from a start, with these players. `seed` gives its dice, and the side if that is left to chance.
    pub fn open(&self, start: SavedGame, friendly: &Friendly, seed: u64, documents: &Documents) -> OpenGame {
        let you = match self.side {
            SideChoice::Side(side) => side,
            SideChoice::FriendPicks => Side::White,
            SideChoice::Random | SideChoice::Watch => Side::ALL[(seed % 2) as usize],
        };
        let mut game = SavedGame { seats: Some(self.seats(you)), seed, clock: self.clock, ..start };
        if let Opponent::Friend(meeting) = self.opponent {
            game.clock = friendly.clock;
            // A friend at this computer has picked already.
            if self.side == SideChoice::FriendPicks && meeting != Meeting::AtOneTable {
                game.picker = Some(!you);
            }
            let heading = Arc::make_mut(&mut game.heading);
            heading[Headline::Name(you)] = setup::player_name(&friendly.name);
            match meeting {
                Meeting::AtOneTable => heading[Headline::Name(!you)] = setup::player_name(&friendly.friend),
                Meeting::Live => game = setup::as_host(&game, you),
                Meeting::ByMessage => game = setup::by_message(&game, you),
            }
        }
        let credentials = game.is_live().then(Credentials::for_host);
        let game = OpenGame::open(documents, game, Provenance::New);
        game.set_credentials(credentials.as_ref());
        game
    }

    /// The players of the game that one click on Play begins: as they were last chosen, but never two computers.
    pub fn quick(start: &Position, settings: &Settings) -> Lineup {
        let remembered = Lineup::remembered(start.game(), settings);
        if remembered.side == SideChoice::Watch { Lineup::usual(start, settings) } else { remembered }
    }
}

/// Remembers another level for the computer.
pub fn choose_level(game: GameId, settings: &mut Settings, level: Level) {
    let remembered = Lineup::quick(&Position::start(game), settings);
    Lineup { opponent: Opponent::Computer, levels: BySide::new(level, level), ..remembered }.remember(game, settings);
}

/// A game with fresh dice. If nobody is seated, it is against the usual computer.
pub fn seated(start: SavedGame, settings: &Settings) -> SavedGame {
    let usual = Lineup::usual(start.record.start(), settings);
    let you = usual.chosen_side();
    SavedGame { seats: start.seats.or(Some(usual.seats(you))), seed: surroundings::new_seed(), ..start }
}

/// Tinden against Malaya.
pub fn traditional_houses() -> BySide<House> {
    let shipped = shipped::houses();
    BySide::new(shipped[0].clone(), shipped[1].clone())
}

/// The Houses that a battlefield has once it is turned over to customs: its own with their customs, or the traditional ones.
pub fn houses_for_customs(field: &Battlefield) -> BySide<House> {
    match &field.houses {
        Some(houses) => houses.clone().map(shipped::brought_up_to_date),
        None => traditional_houses(),
    }
}

/// A game on a battlefield, with nobody seated yet. What is not given is as the battlefield has it, or else by tradition.
pub fn game_on(
    field: &Battlefield,
    houses: Option<BySide<House>>,
    first: Option<Side>,
    rules: Option<HouseRules>,
) -> Result<SavedGame, Unplayable> {
    let mut houses = houses.or_else(|| field.houses.clone()).unwrap_or_else(traditional_houses);
    if field.rules == HouseRules::Boons {
        houses = houses.map(shipped::brought_up_to_date);
    }
    let first = first.or(field.first).unwrap_or(Side::White);
    let rules = rules.unwrap_or(field.rules);
    let start = field.start(first, BySide::from_fn(|side| houses[side].gifts(rules)))?;
    Ok(SavedGame { houses: Some(houses), battlefield: Some(field.clone()), ..SavedGame::new(start) })
}

/// The choices once a battlefield is picked. One that brings its own Houses, starter or rules offers those.
pub fn choose_battlefield(field: &Battlefield, old: &Choices) -> Choices {
    let mut choices = Choices { battlefield: Some(KnownAs::of(field)), ..old.clone() };
    if field.houses.is_some() {
        choices.houses = None;
    }
    if field.first.is_some() {
        choices.first = None;
    }
    if field.rules == HouseRules::Customs || field.depends_on_its_rules() {
        choices.house_rules = None;
    }
    choices
}

/// Turns customs on or off. Two armies with no House would gain nothing by them, so those get the traditional Houses.
pub fn choose_rules(rules: HouseRules, houses: &BySide<House>, choices: &mut Choices) {
    choices.house_rules = Some(rules);
    if rules == HouseRules::Customs && houses.iter().all(|house| *house == House::none()) {
        let traditional = traditional_houses();
        choices.houses = Some(Side::ALL.map(|side| KnownAs::of(&traditional[side])));
    }
}

/// The battle that was last set up. If its battlefield has gone, or cannot be played, it is the traditional one.
pub fn chosen_battle(choices: &Choices, library: &Library) -> SavedGame {
    let chosen = choices.battlefield.as_ref().and_then(|name| name.among(library.battlefields()));
    let first = choices.first.map(|first| first.0);
    let battle_on = |field| game_on(field, chosen_houses(field, choices, library), first, choices.house_rules).ok();
    chosen
        .into_iter()
        .chain(library.battlefields())
        .find_map(battle_on)
        .expect("the shipped battlefields can be played")
}

/// A House is looked for on the battlefield first, and then in the library.
fn chosen_houses(field: &Battlefield, choices: &Choices, library: &Library) -> Option<BySide<House>> {
    let [white, black] = choices.houses.as_ref()?;
    let house = |side, name: &KnownAs| {
        let brought = field.houses.as_ref().map(|houses| &houses[side]).filter(|&house| KnownAs::of(house) == *name);
        brought.or_else(|| name.among(library.houses())).cloned().unwrap_or_else(House::none)
    };
    Some(BySide::new(house(Side::White, white), house(Side::Black, black)))
}
