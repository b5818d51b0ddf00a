//! Where the player stands, and what there is to try next.

use super::{campaign, counted, lessons, level_name, percent};
use crate::engine::Level;
use crate::engine::kings_cross::challenge::Standing;
use crate::files::Crown;
use crate::files::campaign::Battle;
use crate::files::challenges::Challenge;
use crate::session::agenda::{Selection, Suggestion};
use crate::session::rating::Rating;

pub const UNRATED: &str = "This game was opened in analysis, so your rating stays as it was.";
pub const HELP_IS_BARRED: &str = "Hints and analysis wait until the game in play is over.";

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
    format!("Your rating is {} ({:+})", after.points(), after.points() - before.points()).replace("(-", "(−")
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

pub fn round(challenge: &Challenge, standing: Standing) -> Option<String> {
    let Standing::Going { round } = standing else { return None };
    let last = if round == challenge.rounds { ": the last" } else { "" };
    Some(format!("Round {round} of {}{last}", challenge.rounds))
}
