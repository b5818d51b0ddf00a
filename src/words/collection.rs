//! The games of the collection as My games shows them, from the user's own side where they had one.

use jiff::civil::Date;

use super::{name_or_untitled, seat_name};
use crate::formats::shipped;
use crate::play::GameResult;
use crate::rules::{GameId, Side, Verdict};
use crate::session::rating::Rating;
use crate::store::collection::{GameDate, GameListing, GameSummary, ListedMode, ListedPlayer, Rival};

/// What one row of the list says. The first two cells have a main line over a detail, which may be empty.
pub struct GameRow {
    pub game: [String; 2],
    pub opponent: [String; 2],
    pub result: String,
    pub length: String,
    pub date: String,
}

impl GameRow {
    pub fn of(entry: &GameSummary) -> GameRow {
        let length = super::length(entry.game, entry.length);
        GameRow { game: game(entry), opponent: opponent(entry), result: result(entry), length, date: date(entry.date) }
    }

    /// The whole row on one line.
    pub fn summary(&self) -> String {
        let [game, place] = &self.game;
        let [opponent, side] = &self.opponent;
        labels([game, place, opponent, side, &self.result, &self.length, &self.date].map(String::as_str))
    }
}

/// Whole labels on one line. Empty ones are left out.
fn labels<'a>(labels: impl IntoIterator<Item = &'a str>) -> String {
    labels.into_iter().filter(|label| !label.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn game(entry: &GameSummary) -> [String; 2] {
    let challenge = entry.challenge.as_deref().and_then(shipped::challenge);
    let start = match challenge {
        Some(challenge) => challenge.name().to_owned(),
        None => entry.set_up.as_deref().map(name_or_untitled).unwrap_or_default(),
    };
    let mode = if entry.mode == ListedMode::Casual { "" } else { mode(entry.mode) };
    let game = super::names::played_name(entry.game, entry.has_customs);
    if entry.title.is_empty() {
        [game.to_owned(), labels([mode, &start, &entry.event])]
    } else {
        [entry.title.clone(), labels([game, mode, &start, &entry.event])]
    }
}

fn opponent(entry: &GameSummary) -> [String; 2] {
    let (Some(side), Some(against)) = (entry.own_side(), entry.rival()) else {
        let [white, black] = Side::ALL.map(|side| match entry.player(side) {
            ListedPlayer::Unknown => seat_name(entry.game, side).to_owned(),
            known => player(known),
        });
        let both = if entry.game.is_cooperative() {
            tr!(games_partners, one = white, other = black)
        } else {
            tr!(games_two_players, white = white, black = black)
        };
        return [both, String::new()];
    };
    let detail = match (&against, entry.player(!side)) {
        (Rival::Player(_), _) => tr!(games_you_played, side = side),
        (Rival::King, ListedPlayer::Unknown) => String::new(),
        (Rival::King, partner) => tr!(games_partner, name = player(partner)),
    };
    [rival(&against), detail]
}

fn result(entry: &GameSummary) -> String {
    let text = match (entry.own_result(), entry.verdict()) {
        (Some(GameResult::Won), _) => tr!(game_you_won),
        (Some(GameResult::Lost), _) => tr!(game_you_lost),
        (_, Some(Verdict::Win(side))) => return tr!(games_side_won, side = side),
        (_, Some(Verdict::Draw)) => tr!(games_draw),
        (_, Some(Verdict::BothWin)) => tr!(games_king_trapped),
        (_, Some(Verdict::BothLose)) => tr!(games_king_won),
        (_, None) => tr!(game_unfinished),
    };
    text.to_owned()
}

/// As much of a date as is known.
pub fn date(known: GameDate) -> String {
    match known {
        GameDate::Day(whole) => day(whole),
        GameDate::Month(first) => {
            tr!(games_month, month = first.strftime("%m").to_string(), year = first.year().to_string())
        }
        GameDate::Year(first) => first.year().to_string(),
        GameDate::Ambiguous { day_first, .. } => {
            tr!(games_date_unclear, date = day_first.strftime("%d/%m/%Y").to_string())
        }
        GameDate::Unknown => tr!(games_no_date).to_owned(),
    }
}

fn day(date: Date) -> String {
    let [year, month, day] = ["%Y", "%m", "%d"].map(|part| date.strftime(part).to_string());
    tr!(games_day, year = year, month = month, day = day)
}

/// The two days that an unclear date may mean.
pub fn two_readings(date: GameDate) -> Option<String> {
    let GameDate::Ambiguous { day_first, month_first } = date else { return None };
    Some(tr!(games_date_two_readings, one = day(day_first), other = day(month_first)))
}

pub fn player(player: &ListedPlayer) -> String {
    match player {
        ListedPlayer::Named(name) => name.clone(),
        ListedPlayer::Computer(level) => tr!(opponent_start, opponent = level),
        ListedPlayer::You => tr!(games_you).to_owned(),
        ListedPlayer::Unknown => tr!(games_a_friend).to_owned(),
    }
}

pub fn rival(rival: &Rival) -> String {
    match rival {
        Rival::Player(known) => player(known),
        Rival::King => tr!(games_the_king).to_owned(),
    }
}

pub fn mode(mode: ListedMode) -> &'static str {
    match mode {
        ListedMode::Casual => tr!(games_mode_casual),
        ListedMode::Rated => tr!(games_mode_rated),
        ListedMode::Battle => tr!(games_mode_battle),
        ListedMode::Conquest => tr!(conquest),
        ListedMode::Challenge => tr!(games_mode_challenge),
        ListedMode::Friendly => tr!(games_mode_friendly),
    }
}

pub fn result_for_player(result: Option<GameResult>) -> &'static str {
    match result {
        Some(GameResult::Won) => tr!(games_won),
        Some(GameResult::Drawn) => tr!(games_drawn),
        Some(GameResult::Lost) => tr!(games_lost),
        None => tr!(game_unfinished),
    }
}

/// A rating in a table. `None` is one that no result has moved yet.
pub fn rating(rating: Option<Rating>) -> String {
    match rating {
        Some(rating) if rating.is_provisional() => tr!(games_rating_about, points = rating.points()),
        Some(rating) => rating.points().to_string(),
        None => tr!(games_rating_none).to_owned(),
    }
}

/// How some games went, in the order of [`RESULTS`](crate::store::collection::RESULTS).
pub fn tally(game: GameId, games: [usize; 4]) -> String {
    let [won, drawn, lost, unfinished] = games;
    let [first, third] = if game.is_cooperative() {
        [tr!(games_tally_won, count = won), tr!(games_tally_lost, count = lost)]
    } else {
        [
            tr!(games_tally_won_by, count = won, side = Side::White),
            tr!(games_tally_won_by, count = lost, side = Side::Black),
        ]
    };
    let parts = [first, tr!(games_tally_drawn, count = drawn), third, tr!(games_tally_unfinished, count = unfinished)];
    labels(parts.iter().zip(games).filter(|&(_, count)| count > 0).map(|(part, _)| part.as_str()))
}

/// What is shown while the collection is read. `progress` is how many new files have been read, and of how many.
pub fn reading(progress: Option<(usize, usize)>) -> String {
    match progress {
        Some((done, all)) => tr!(games_reading_count, done = done, all = all),
        None => tr!(games_reading).to_owned(),
    }
}

/// How many games are listed, with the conditions that no filter shows.
pub fn count(found: usize, all: usize, listing: &GameListing) -> String {
    if !listing.is_filtered() {
        return tr!(games_count, count = all);
    }
    let mut parts = vec![tr!(games_count_found, found = found, count = all)];
    if listing.search.position.is_some() {
        parts.push(tr!(games_with_position).to_owned());
    }
    if let Some(against) = &listing.rival {
        parts.push(tr!(games_with_opponent, name = rival(against)));
    }
    if let Some(house) = &listing.house {
        parts.push(tr!(games_with_house, name = name_or_untitled(house)));
    }
    parts.join(" · ")
}
