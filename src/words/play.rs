//! What is said beside a game that is being played.

use super::review::score;
use super::{counted, excerpt, friend, length, level_name, result};
use crate::play::{Action, Aid, Cost, GameResult, Headline, Leaving, MatchScore, SavedGame, Seat};
use crate::rules::{Mover, Outcome, Side, Turn};
use crate::session::achievements::Placing;
use crate::session::help::Advice;
use crate::session::outline::move_number;
use crate::session::table::{Price, Table, TableStatus};

/// What is happening at a table, in a few words.
pub fn headline(table: &Table) -> String {
    let game = table.saved();
    match table.status() {
        TableStatus::Inviting => friend::inviting(game).to_owned(),
        TableStatus::Own(side) => to_move(game, side),
        TableStatus::Thinking(level) => format!("The {} is thinking…", level_name(level)),
        TableStatus::Waiting => friend::waiting(game),
        TableStatus::Differing => "Your boards are not the same".to_owned(),
        TableStatus::CatchingUp => catching_up(table),
        TableStatus::Paused => "Paused".to_owned(),
        TableStatus::LookingBack if table.is_awaited() => "Looking back. It is your turn".to_owned(),
        TableStatus::LookingBack if table.game().was_played(game.viewed) => "Looking back".to_owned(),
        TableStatus::LookingBack => "Looking at a variation".to_owned(),
        TableStatus::Over(Outcome::TimeRanOut) if table.terms().rounds.is_some() => "Out of rounds".to_owned(),
        TableStatus::Over(outcome) => result(game, outcome),
    }
}

fn to_move(game: &SavedGame, side: Side) -> String {
    if game.lone_person().is_some() { "Your turn".to_owned() } else { format!("{} to move", friend::name(game, side)) }
}

/// What is about to be shown on a board that is behind the game.
fn catching_up(table: &Table) -> String {
    let position = table.game().position();
    let Mover::Player(side) = position.mover() else { return "The King rolls the dice…".to_owned() };
    if position.check(&Turn::Pass).is_ok() {
        return format!("{side} has no legal turn, and passes");
    }
    match table.saved().seat(side) {
        Seat::Computer(level) => format!("The {} is thinking…", level_name(level)),
        Seat::Remote => friend::waiting(table.saved()),
        Seat::Person => "One moment…".to_owned(),
    }
}

/// The title of the banner at a game's end.
pub fn banner(game: &SavedGame, outcome: Outcome, for_you: GameResult) -> String {
    let is_yours = game.lone_person().is_some() || game.id().is_cooperative();
    match for_you {
        GameResult::Won if is_yours => "Victory".to_owned(),
        GameResult::Lost => "Defeat".to_owned(),
        GameResult::Won | GameResult::Drawn => result(game, outcome),
    }
}

/// How long a game took, as in "In 43 moves, with 6 of 10 left".
pub fn summary(game: &SavedGame, outcome: Outcome, for_you: GameResult) -> String {
    let length = length(game.id(), move_number(&game.record, game.played));
    if for_you != GameResult::Won {
        return format!("After {length}");
    }
    let Some(winner) = outcome.verdict().winner().filter(|_| game.id().has_slayings()) else {
        return format!("In {length}");
    };
    let before = game.record.start().diagram().army(winner).len();
    let after = game.position().diagram().army(winner).len();
    format!("In {length}, with {after} of {before} left")
}

/// The running score, as in "Match: Ann 2 – 1 Bob".
pub fn match_score(game: &SavedGame, MatchScore { white, black, drawn }: MatchScore) -> String {
    let player = |side| match game.seat(side) {
        Seat::Computer(level) => level_name(level).to_owned(),
        _ if game.lone_person() == Some(side) && game.heading[Headline::Name(side)].is_empty() => "You".to_owned(),
        _ => excerpt(&friend::name(game, side), 14),
    };
    let [one, other] =
        if game.id().is_cooperative() { ["You".to_owned(), "the King".to_owned()] } else { Side::ALL.map(player) };
    let drawn = if drawn > 0 { format!(", and {}", counted(drawn, "draw")) } else { String::new() };
    let score = format!("Match: {one} {white} – {black} {other}{drawn}");
    if one == Side::White.to_string() { format!("{score}. You swap colours after each game.") } else { score }
}

/// The title of the question about an action's price, and the label of the answer that goes ahead.
pub const fn question(action: &Action) -> (&'static str, &'static str) {
    match action {
        Action::Use(Aid::Hint) => ("Take a hint?", "Take the hint"),
        Action::Use(Aid::Analysis) => ("Study this game now?", "Study it"),
        Action::Use(Aid::Undo | Aid::Hurry) => ("Undo your turn?", "Undo it"),
        Action::Offer(_) => ("Offer a draw?", "Take the draw"),
        _ => ("Surrender?", "Give up"),
    }
}

pub fn price(price: Price) -> String {
    match price {
        Price::Rating(GameResult::Lost, points) => {
            format!("You will lose this game. Your rating will fall by {}.", counted(points, "point"))
        }
        Price::Rating(_, points) => {
            format!("The computer will take the draw. Your rating will fall by {}.", counted(points, "point"))
        }
        Price::Help(Cost::Crown) => {
            "One crown is for winning with no help. This is help, so it costs you that crown in this game.".to_owned()
        }
        Price::Help(Cost::Stars) => "With help, you can win only one star of three in this game.".to_owned(),
    }
}

pub fn price_of_deleting(points: u32) -> String {
    format!(
        "This is a rated game. If you delete it, you lose it, and your rating falls by {}.",
        counted(points, "point")
    )
}

/// What a player should know on leaving a game unfinished, if leaving can lose it.
pub fn on_leaving(leaving: Leaving) -> Option<String> {
    match leaving {
        Leaving::Free => None,
        Leaving::Loss => Some("Your rated game is kept. Finish it when you like.".to_owned()),
        Leaving::LossAfter(wait) => Some(format!(
            "Your friend is waiting. If you stay away for {} on your turn, your friend can claim the win.",
            counted(wait.as_secs() / 60, "minute")
        )),
    }
}

pub const CALLED_OFF: &str = "The game is called off. Your rating has not changed.";

/// What a rated game can win and lose.
pub fn stakes(gain: u32, loss: u32) -> String {
    format!("A win gains {}. A loss costs {loss}.", counted(gain, "point"))
}

pub fn advice(Advice { turn, side, merit }: &Advice) -> String {
    match merit {
        Some(merit) => format!("Try {turn}. {}", super::reasons::merit(merit, *side)),
        None => format!("Try {turn}."),
    }
}

pub fn placing(placing: Placing) -> String {
    match placing {
        Placing::Best => "A personal best.".to_owned(),
        Placing::Behind(best) => format!("Your best: {}.", score(best)),
        Placing::Assisted => "A game with undo, hints or analysis sets no personal best.".to_owned(),
    }
}

/// What the list of turns says at the played line's end, above whatever was tried from there.
pub fn end_of_play(outcome: Option<Outcome>) -> String {
    outcome.map_or_else(|| "The game stands here.".to_owned(), super::sentence)
}
