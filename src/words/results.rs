//! How a game ended and why, from the player's side.

use super::games::your_side;
use super::{PlayerName, excerpt};
use crate::catalogue;
use crate::play::{MatchScore, SavedGame, Terms};
use crate::rules::{Outcome, Side};
use crate::session::achievements::Placing;

/// The most characters of a name in the running score.
const LONGEST_NAME: usize = 14;

/// Why the game ended. It speaks of the sides where there is no "you".
pub fn reason(game: &SavedGame, outcome: Outcome) -> String {
    let Some(you) = your_side(game) else { return catalogue::outcome(outcome) };
    let opponent = PlayerName::of(game, !you);
    match outcome {
        Outcome::KingInValley { winner } if winner == you => tr!(result_won_valley).to_owned(),
        Outcome::KingInValley { .. } => tr!(result_lost_valley, opponent = opponent),
        Outcome::KingBoxedIn { winner } if winner == you => tr!(result_won_boxed_in, opponent = opponent),
        Outcome::KingBoxedIn { .. } => tr!(result_lost_boxed_in).to_owned(),
        Outcome::ArmyDestroyed { winner } if winner == you => tr!(result_won_army).to_owned(),
        Outcome::ArmyDestroyed { .. } => tr!(result_lost_army, opponent = opponent),
        Outcome::LeaderSlain { winner } if winner == you => tr!(result_won_leader).to_owned(),
        Outcome::LeaderSlain { .. } => tr!(result_lost_leader, opponent = opponent),
        Outcome::Held { winner } if winner == you => tr!(result_won_flag).to_owned(),
        Outcome::Held { .. } => tr!(result_lost_flag, opponent = opponent),
        Outcome::Escaped { winner } if winner == you => tr!(result_won_gate).to_owned(),
        Outcome::Escaped { .. } => tr!(result_lost_gate, opponent = opponent),
        Outcome::Outlasted { winner } if winner == you => tr!(result_won_deadline, opponent = opponent),
        Outcome::Outlasted { .. } => tr!(result_lost_deadline).to_owned(),
        Outcome::Surrender { winner } if winner == you => tr!(result_won_surrender, opponent = opponent),
        Outcome::Surrender { .. } => tr!(result_lost_surrender).to_owned(),
        Outcome::OutOfTime { winner } if winner == you => tr!(result_won_time, opponent = opponent),
        Outcome::OutOfTime { .. } => tr!(result_lost_time).to_owned(),
        Outcome::Abandoned { winner } if winner == you => tr!(result_won_left, opponent = opponent),
        Outcome::Abandoned { .. } => tr!(result_lost_left, opponent = opponent),
        Outcome::KingTrapped => tr!(result_trapped).to_owned(),
        Outcome::PawnsEaten => tr!(result_eaten).to_owned(),
        Outcome::TimeRanOut => match Terms::of(game).rounds {
            Some(rounds) => tr!(result_out_of_rounds, rounds = rounds),
            None => tr!(result_lost_time).to_owned(),
        },
        Outcome::GaveUp | Outcome::Repetition | Outcome::NoDeaths | Outcome::Agreed | Outcome::DrawnOnTime { .. } => {
            catalogue::outcome(outcome)
        }
    }
}

/// How long the game took. It is `None` if no turn was played.
pub fn duration(game: &SavedGame) -> Option<String> {
    match game.record.move_number(game.played) {
        0 => None,
        rounds if game.id().has_dice() => Some(tr!(result_rounds, rounds = rounds)),
        moves => Some(tr!(result_moves, moves = moves)),
    }
}

/// How a won game of King's Cross compares with the player's others.
pub fn placing(placing: Placing) -> String {
    match placing {
        Placing::Best => tr!(result_best).to_owned(),
        Placing::Behind(best) => tr!(result_earlier_best, rounds = best.rounds, pawns = best.pawns),
        Placing::Assisted => tr!(result_assisted).to_owned(),
    }
}

/// The running score, with the user's wins first.
pub fn match_score(game: &SavedGame, score: MatchScore) -> String {
    let wins = |side| if side == Side::White { score.white } else { score.black };
    let name = |side| excerpt(&PlayerName::of(game, side).label(), LONGEST_NAME);
    let are_namesakes = name(Side::White) == name(Side::Black);
    let you = tr!(card_you).to_owned();
    let (first_side, first, second) = match game.lone_person() {
        _ if game.id().is_cooperative() => (Side::White, you, tr!(result_the_king).to_owned()),
        Some(side) => (side, you, name(!side)),
        None if are_namesakes => (
            Side::White,
            crate::catalogue::side_name(Side::White).to_owned(),
            crate::catalogue::side_name(Side::Black).to_owned(),
        ),
        None => (Side::White, name(Side::White), name(Side::Black)),
    };
    let mut labels = vec![
        tr!(result_score, player = first, wins = wins(first_side)),
        tr!(result_score, player = second, wins = wins(!first_side)),
    ];
    labels.extend((score.drawn > 0).then(|| tr!(result_draws, draws = score.drawn)));
    let labels = labels.join(" · ");
    let is_swapping = game.lone_person().is_none()
        && (are_namesakes || PlayerName::of(game, Side::White) == PlayerName::Side(Side::White));
    if is_swapping { format!("{labels}\n{}", tr!(result_colours_swap)) } else { labels }
}
