//! The player's ratings, the levels' own, and the rated game that suits the player next.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::engine::Level;
use crate::formats::pairings::{self, HousePairing};
use crate::formats::shipped;
use crate::play::{GameResult, House, HouseRules, Mode, SavedGame, Seat};
use crate::rules::kings_valley::Variant;
use crate::rules::{BySide, GameId, Side};
use crate::store::{Bout, Progress, Results, WINS_TO_STEP_UP};

pub const RATED_GAMES: [GameId; 2] = [GameId::KingsValley, GameId::Valleys];
/// A newcomer's rating is low, so that their first opponents and puzzles are gentle. A few wins move it far.
const FIRST_RATING: f64 = 900.0;
const LOWEST_LEVEL_RATING: f64 = 700.0;
/// How sure the ratings of levels and puzzles are taken to be.
const OPPONENTS_DEVIATION: f64 = 60.0;
/// While a rating is less sure than this, it is shown as provisional.
const SETTLED_DEVIATION: f64 = 120.0;
/// The share of the points that each level from 2 up took from the one below, in the matches of `docs/figures.md`.
const LABYRINTH_SCORES: [f64; 7] = [0.792, 0.638, 0.694, 0.657, 0.629, 0.646, 0.628];
const VALLEYS_SCORES: [f64; 7] = [0.738, 0.796, 0.792, 0.867, 0.671, 0.846, 0.944];
/// Fields with equal armies that measure fair, the shortest battle first.
const FAIR_FIELDS: [&str; 6] =
    ["Tourney Green", "Heron Island", "Gallows Cross", "Twin Meres", "Crowns' Crossing", "Bainbridge Valley"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Rating {
    const FIRST: Rating = Rating(Glicko2Rating { rating: FIRST_RATING, ..Glicko2Rating::new() });

    pub fn of(results: &Results, game: GameId) -> Rating {
        results.of(game).into_iter().fold(Rating::FIRST, |rating, (_, bout)| rating.after(bout))
    }

    /// Before the first result, and after each.
    pub fn history(results: &Results, game: GameId) -> Vec<Rating> {
        let mut history = vec![Rating::FIRST];
        for (_, bout) in results.of(game) {
            history.push(history[history.len() - 1].after(bout));
        }
        history
    }

    /// Before and after the result with this id.
    pub fn change(results: &Results, game: GameId, id: &str) -> Option<[Rating; 2]> {
        let index = results.of(game).iter().position(|(own, _)| *own == id)?;
        Rating::history(results, game)[index..].first_chunk().copied()
    }

    fn after(self, bout: Bout) -> Rating {
        let opponent =
            Glicko2Rating { rating: bout.against.into(), deviation: OPPONENTS_DEVIATION, ..Glicko2Rating::new() };
        let outcome = match bout.result {
            GameResult::Won => Outcomes::WIN,
            GameResult::Drawn => Outcomes::DRAW,
            GameResult::Lost => Outcomes::LOSS,
        };
        Rating(glicko2(&self.0, &opponent, &outcome, &Glicko2Config::new()).0)
    }

    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    pub fn distance_to(self, other: u16) -> u32 {
        self.points().abs_diff(other.into())
    }
}

/// A level's rating, from the share of the points that each level took from the one below.
pub fn of_level(game: GameId, level: Level) -> u16 {
    let scores = if game == GameId::Valleys { VALLEYS_SCORES } else { LABYRINTH_SCORES };
    let gain: f64 = scores[..level.index()].iter().map(|score| 400.0 * (score / (1.0 - score)).log10()).sum();
    (LOWEST_LEVEL_RATING + gain).round() as u16
}

/// The next rated game, against the level nearest to the player. Sides alternate, and each field is played from both.
///
/// With customs, Valleys is played only by Houses that measure even on their battlefield.
pub fn next_game(game: GameId, progress: &Progress, rules: HouseRules) -> SavedGame {
    let (rating, played) = (Rating::of(&progress.rated, game), progress.rated.of(game).len());
    let nearest = Level::ALL.into_iter().min_by_key(|&level| rating.distance_to(of_level(game, level)));
    let seat = |side| match side == Side::ALL[played % 2] {
        true => Seat::Person,
        false => Seat::Computer(nearest.unwrap_or(Level::LOWEST)),
    };
    let start = match game {
        GameId::Valleys if rules == HouseRules::Customs => battle_of_houses(played / 2),
        GameId::Valleys => fair_battle(played / 2),
        // White wins the 5×5 starts by force.
        GameId::KingsValley | GameId::KingsCross => SavedGame::new(Variant::Labyrinth.start().into()),
    };
    SavedGame { seats: Some(BySide::from_fn(seat)), mode: Mode::Rated, ..start }
}

/// One of the battles without customs, which come round in turn.
pub fn fair_battle(number: usize) -> SavedGame {
    let name = FAIR_FIELDS[number % FAIR_FIELDS.len()];
    let field = shipped::battlefield(name).expect("it is a shipped field");
    let houses = BySide::new(House::none(), House::none());
    super::new_game::game_on(&field, Some(houses), Some(Side::White), None)
        .expect("the shipped battlefields can be played")
}

/// One of the even pairings. They come round in turn, and so do their battlefields.
fn battle_of_houses(number: usize) -> SavedGame {
    let even: Vec<&HousePairing> = pairings::all().iter().filter(|pairing| pairing.is_even()).collect();
    let fields: Vec<_> = even.chunk_by(|one, other| one.battlefield == other.battlefield).collect();
    let on_field = fields[number % fields.len()];
    let pairing = on_field[number / fields.len() % on_field.len()];
    let houses = Some(pairing.houses.clone());
    super::new_game::game_on(&pairing.battlefield, houses, Some(Side::White), Some(HouseRules::Customs))
        .expect("the shipped battlefields can be played")
}

/// The points that a result against a level would take from the player's rating. A gain counts as none.
pub fn points_lost(progress: &Progress, game: GameId, level: Level, result: GameResult) -> u32 {
    let (before, after) = around_result(progress, game, level, result);
    u32::try_from(before.points() - after.points()).unwrap_or(0)
}

/// How many points a win against a level would bring.
pub fn points_won(progress: &Progress, game: GameId, level: Level) -> u32 {
    let (before, after) = around_result(progress, game, level, GameResult::Won);
    u32::try_from(after.points() - before.points()).unwrap_or(0)
}

/// The rating now, and as it would be after one more result.
fn around_result(progress: &Progress, game: GameId, level: Level, result: GameResult) -> (Rating, Rating) {
    let before = Rating::of(&progress.rated, game);
    (before, before.after(Bout { at: jiff::Timestamp::UNIX_EPOCH, against: of_level(game, level), result }))
}

/// The level above, once the last casual games have all been won against this one.
pub fn step_up(game: GameId, level: Level, progress: &Progress) -> Option<Level> {
    let is_win = |(_, bout): &&(&str, Bout)| bout.result == GameResult::Won && bout.against == of_level(game, level);
    let wins = progress.casual.of(game).iter().rev().take_while(is_win).count();
    Level::ALL.get(level.index() + 1).copied().filter(|_| wins >= WINS_TO_STEP_UP)
}
