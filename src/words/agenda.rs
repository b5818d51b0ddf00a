//! Where the player stands, and what there is to try next.

use super::{campaign, counted, lessons, level_name, percent};
use crate::engine::Level;
use crate::engine::kings_cross::challenge::ChallengeStanding;
use crate::play::{Battle, Challenge, Crown, Permission};
use crate::session::agenda::{Selection, Suggestion};
use crate::session::rating::Rating;

pub const COPY_IS_UNRATED: &str = "This is a copy of a rated game of yours, so it is not rated.";

/// Why a position cannot be opened while its own game is being played.
pub const fn analysis_is_barred(permission: Permission) -> &'static str {
    match permission {
        Permission::Costs(_) => {
            "This position is from the game that you are playing. To study it, press Analyse there."
        }
        Permission::Free | Permission::WithConsent | Permission::Never => {
            "This position is from the game that you are playing. You can study it when that game is over."
        }
    }
}

pub fn suggestion(suggestion: Suggestion) -> String {
    match suggestion {
        Suggestion::Lessons(course) => format!("Lessons: {}", lessons::course(course)),
        Suggestion::Mistakes(1) => "Mend a mistake of yours".to_owned(),
        Suggestion::Mistakes(count) => format!("Mend {count} mistakes of yours"),
        Suggestion::DailyPuzzle => "Today's puzzle".to_owned(),
        Suggestion::Battle(battle) => format!("Battle: {}", battle.name()),
        Suggestion::DailyChallenge => "Today's challenge".to_owned(),
        Suggestion::Rated(game) => format!("A rated game of {game}"),
    }
}

pub const fn selection(selection: Selection) -> &'static str {
    match selection {
        Selection::All => "To suit my rating",
        Selection::Grade(grade) => super::puzzle::grade(grade),
        Selection::Theme(theme) => super::puzzle::theme(theme),
    }
}

/// "1032?" while it is provisional.
pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}

pub fn rating_change([before, after]: [Rating; 2]) -> String {
    format!("Your rating is {}", rating_figures(before, after))
}

/// The new rating and its change, as in "725 (−175)".
pub(super) fn rating_figures(before: Rating, after: Rating) -> String {
    format!("{} ({:+})", after.points(), after.points() - before.points()).replace("(-", "(−")
}

/// "Fox, level 5".
pub fn opponent(level: Level) -> String {
    format!("{}, level {level}", level_name(level))
}

pub fn step_up(level: Level) -> String {
    format!("Two wins in a row. Ready for the {}?", opponent(level))
}

pub fn crown(battle: &Battle, crown: Crown) -> String {
    match crown {
        Crown::Win => "Win the battle".to_owned(),
        Crown::Unaided => "Win with no hint or undo".to_owned(),
        Crown::Feat => campaign::feat(battle.feat()),
    }
}

pub fn challenge_terms(challenge: &Challenge) -> String {
    format!(
        "Trap the King within {}. Best play does it {} of the time.",
        counted(challenge.rounds, "round"),
        percent(challenge.chance)
    )
}

pub fn round(limit: u32, standing: ChallengeStanding) -> Option<String> {
    let ChallengeStanding::Going { round } = standing else { return None };
    let last = if round == limit { ": the last" } else { "" };
    Some(format!("Round {round} of {limit}{last}"))
}
