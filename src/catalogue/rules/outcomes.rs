//! Why a game ended.

use crate::rules::Outcome;

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::KingInValley { winner } => tr!(outcome_king_in_valley, side = winner),
        Outcome::KingBoxedIn { winner } => tr!(outcome_king_boxed_in, side = !winner),
        Outcome::ArmyDestroyed { winner } => tr!(outcome_army_destroyed, side = !winner),
        Outcome::Surrender { winner } => tr!(outcome_surrender, side = !winner),
        Outcome::LeaderSlain { winner } => tr!(outcome_leader_slain, side = !winner),
        Outcome::Held { winner } => tr!(outcome_held, side = winner),
        Outcome::Escaped { winner } => tr!(outcome_escaped, side = winner),
        Outcome::Outlasted { winner } => tr!(outcome_outlasted, side = winner),
        Outcome::OutOfTime { winner } => tr!(outcome_out_of_time, side = !winner),
        Outcome::Abandoned { winner } => tr!(outcome_abandoned, side = !winner),
        Outcome::DrawnOnTime { late } => tr!(outcome_drawn_on_time, side = late),
        Outcome::Repetition => tr!(outcome_repetition).to_owned(),
        Outcome::NoDeaths => tr!(outcome_no_deaths).to_owned(),
        Outcome::Agreed => tr!(outcome_agreed).to_owned(),
        Outcome::KingTrapped => tr!(outcome_king_trapped).to_owned(),
        Outcome::PawnsEaten => tr!(outcome_pawns_eaten).to_owned(),
        Outcome::GaveUp => tr!(outcome_gave_up).to_owned(),
        Outcome::TimeRanOut => tr!(outcome_time_ran_out).to_owned(),
    }
}
