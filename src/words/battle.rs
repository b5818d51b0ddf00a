//! Land, aims and boons, as they are told beside the board.

use super::counted;
use crate::rules::valleys::{Aim, AimKind, Boon, Land};
use crate::rules::{Cell, Diagram, Outcome, Side, Square, SquareSet};

pub const PLAIN_AIM: &str = "Either side wins by destroying the other's army.";
pub const CAN_BE_SHOT: &str = "Amber arrow: can be shot next turn.";

/// More squares than this are not named, since the board shows them.
const MOST_NAMED: usize = 3;

pub const fn land(land: Land) -> &'static str {
    match land {
        Land::Forest => "Forest: no arrow is shot into it or out of it.",
        Land::Hill => "Hill: an enemy here can be stepped on only from another hill.",
        Land::River => "River: a piece in it slays nothing.",
        Land::Lake => "Lake: no piece may enter, but arrows fly over.",
    }
}

/// What is special about a square of a battlefield.
pub fn square(diagram: &Diagram, square: Square) -> Option<String> {
    let whose = |kind| match Side::ALL.map(|side| diagram.aims(side).squares(kind).contains(square)) {
        [true, true] => Some("Either side"),
        [true, false] => Some("White"),
        [false, true] => Some("Black"),
        [false, false] => None,
    };
    let crag = (diagram.get(square) == Cell::Blocked).then_some("Crags: no piece may enter, but arrows fly over.");
    let sentences = [
        diagram.land(square).map(land).or(crag).map(str::to_owned),
        whose(AimKind::Hold).map(|who| format!("{who} wins by holding this square through the enemy's turn.")),
        whose(AimKind::Escape).map(|who| format!("{who} wins if its leader gets here.")),
    ];
    sentences.into_iter().flatten().reduce(|all, next| all + " " + &next)
}

pub fn reach(archers: Side) -> String {
    format!("Hatched: {archers}'s archers can shoot here.")
}

/// "White wins by holding c7, or slaying Black's leader."
pub fn way_to_win(diagram: &Diagram, side: Side) -> String {
    let any = |squares: SquareSet, many: &str| match squares.len() {
        ..=MOST_NAMED => squares.to_string().replace(" and ", " or "),
        _ => many.to_owned(),
    };
    let way = |aim| match aim {
        Aim::Leader => format!("slaying {}'s leader", !side),
        Aim::Hold(squares) => format!("holding {}", any(squares, "a square with its banner")),
        Aim::Escape(squares) => format!("getting its leader to {}", any(squares, "one of its gates")),
        Aim::Outlast(turns) => format!("lasting {}", counted(turns as usize, "more turn")),
    };
    let ways: Vec<String> = diagram.aims(side).iter().map(way).collect();
    let ways = if ways.is_empty() { format!("destroying {}'s army", !side) } else { ways.join(", or ") };
    format!("{side} wins by {ways}.")
}

/// A warning of how the game ends, unless the side to move answers it.
pub fn threat(ending: Outcome) -> Option<String> {
    let winner = ending.verdict().winner()?;
    let loser = !winner;
    Some(match ending {
        Outcome::Held { .. } => format!("{winner} wins next turn unless {loser} clears the banner's square."),
        Outcome::Escaped { .. } => format!("{winner} wins next turn unless {loser} stops its leader's escape."),
        Outcome::LeaderSlain { .. } => format!("{winner} wins next turn unless {loser} saves its leader."),
        Outcome::Outlasted { .. } => format!("Time is up: {winner} wins unless {loser} wins this turn."),
        _ => format!("{winner} wins next turn unless {loser} answers."),
    })
}

pub fn draw_in(turns: u8) -> String {
    format!("The game is drawn in {} unless a piece dies.", counted(turns, "turn"))
}

/// A boon beside its House's name: "miracle", or "miracle spent".
pub fn boon_state(boon: Boon, is_spent: bool) -> String {
    format!("{}{}", boon.id(), if is_spent { " spent" } else { "" })
}

pub const MIRACLE_SPENT: &str = "The miracle is spent: arrows now slay the leader.";
