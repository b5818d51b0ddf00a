//! Where the player stands, and what there is to try next.

use std::cmp::Ordering;

use super::percent;
use crate::catalogue::sentences;
use crate::engine::Level;
use crate::engine::kings_cross::challenge::ChallengeStanding;
use crate::play::conquest::STEPS;
use crate::play::{Challenge, Permission};
use crate::rules::valleys::AimKind;
use crate::rules::{GameId, Position, Side};
use crate::session::agenda::{Selection, Suggestion};
use crate::session::new_game::Lineup;
use crate::session::rating::Rating;

pub fn copy_is_unrated() -> &'static str {
    tr!(rated_copy)
}

/// Why a position cannot be opened while its own game is being played.
pub fn analysis_is_barred(permission: Permission) -> &'static str {
    match permission {
        Permission::Costs(_) => tr!(agenda_analyse_in_game),
        Permission::Free | Permission::WithConsent | Permission::Never => tr!(agenda_analyse_later),
    }
}

/// How a game is won from a start, in one sentence.
pub fn how_to_win(start: &Position) -> &'static str {
    let diagram = start.diagram();
    let has_flags = Side::ALL.into_iter().all(|side| diagram.aims(side).get(AimKind::Hold).is_some());
    match start.game() {
        GameId::KingsValley => tr!(home_win_kings_valley),
        GameId::KingsCross => tr!(home_win_kings_cross),
        GameId::Valleys if has_flags => tr!(home_win_valleys_flags),
        GameId::Valleys => tr!(home_win_valleys),
    }
}

/// Whom the user would play against, or beside.
pub fn other_player(game: GameId, lineup: &Lineup) -> String {
    match (lineup.computer(), game.is_cooperative()) {
        (Some(level), false) => tr!(home_against_computer, opponent = level),
        (Some(level), true) => tr!(home_with_computer, opponent = level),
        (None, false) => tr!(home_against_friend).to_owned(),
        (None, true) => tr!(home_with_friend).to_owned(),
    }
}

/// What is suggested, and a line about it.
pub fn suggestion(suggestion: Suggestion) -> [String; 2] {
    match suggestion {
        Suggestion::Lessons(game) => {
            [tr!(home_suggest_lessons, game = game), tr!(home_suggest_lessons_about).to_owned()]
        }
        Suggestion::Mistakes(count) => {
            [tr!(home_suggest_mistakes, count = count), tr!(home_suggest_mistakes_about).to_owned()]
        }
        Suggestion::Battle(battle) => {
            [tr!(home_suggest_battle, name = battle.name()), tr!(home_suggest_battle_about).to_owned()]
        }
        Suggestion::FirstConquest => {
            [tr!(conquest_suggest_begin).to_owned(), tr!(conquest_suggest_begin_about).to_owned()]
        }
        Suggestion::Conquest(wins) => {
            [tr!(conquest_suggest_go_on).to_owned(), tr!(conquest_wins, wins = wins, all = STEPS)]
        }
        Suggestion::DailyChallenge => {
            [tr!(home_suggest_challenge).to_owned(), tr!(home_suggest_challenge_about).to_owned()]
        }
        Suggestion::Rated(game) => [tr!(rated_play_name, game = game), tr!(home_suggest_rated_about).to_owned()],
    }
}

pub fn selection(selection: Selection) -> &'static str {
    match selection {
        Selection::All => tr!(agenda_puzzles_for_me),
        Selection::Grade(grade) => super::puzzle::grade(grade),
        Selection::Theme(theme) => super::puzzle::theme(theme),
    }
}

/// "Your rating: about 1032" until enough games have been played to be sure of it.
pub fn rating(rating: Rating) -> String {
    tr!(rated_yours, unsure = rating.is_provisional(), points = rating.points())
}

pub fn rating_change([before, after]: [Rating; 2]) -> String {
    let change = after.points().abs_diff(before.points());
    match after.points().cmp(&before.points()) {
        Ordering::Greater => tr!(rated_went_up, change = change, points = after.points()),
        Ordering::Less => tr!(rated_went_down, change = change, points = after.points()),
        Ordering::Equal => tr!(rated_stayed, points = after.points()),
    }
}

pub fn step_up(level: Level) -> String {
    tr!(agenda_step_up, opponent = level)
}

pub fn challenge_terms(challenge: &Challenge) -> String {
    let chance = challenge.chance.map(best_chance).unwrap_or_default();
    sentences([tr!(agenda_challenge_terms, rounds = challenge.rounds), chance])
}

pub fn best_chance(chance: f32) -> String {
    tr!(agenda_challenge_chance, chance = percent(chance))
}

pub fn round(limit: u32, standing: ChallengeStanding) -> Option<String> {
    let ChallengeStanding::Going { round } = standing else { return None };
    if round == limit {
        Some(tr!(agenda_last_round, round = round, limit = limit))
    } else {
        Some(tr!(agenda_round, round = round, limit = limit))
    }
}
