//! How a person enters a given turn. The test of turn entry and the window's tests share it.

use kings_and_valleys::rules::{Leg, Legs, Position, Square, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    Square(Square),
    Button(String),
}

pub fn clicks(position: &Position, turn: &Turn) -> Vec<Click> {
    let (legs, slain) = (turn.legs(), turn.slain());
    let squares = match (position, legs) {
        (Position::Valleys(_), Legs::Two([first, second])) => {
            vec![first.from, second.from, if second.to == first.from { first.to } else { second.to }]
        }
        _ => legs.iter().flat_map(|&Leg { from, to }| [from, to]).collect(),
    };
    let mut clicks: Vec<Click> = squares.into_iter().map(Click::Square).collect();
    let could_go_on = |other: &Turn| match position {
        Position::Valleys(_) => other.legs() == legs && other != turn,
        _ => other.legs().len() > legs.len() && other.legs().starts_with(&legs),
    };
    match (turn, slain.len()) {
        (Turn::Pass, _) => clicks.push(Click::Button("Pass".to_owned())),
        (Turn::Roll(roll), _) => clicks.push(Click::Button(format!("Roll {roll}"))),
        (_, 0) if position.turns().iter().any(could_go_on) => clicks.push(Click::Button("End turn".to_owned())),
        (_, 0 | 1) => clicks.extend(slain.iter().map(Click::Square)),
        (_, count) => clicks.push(Click::Button(format!("Slay all {count}"))),
    }
    if legs.is_empty() && !slain.is_empty() {
        clicks.push(Click::Button("Slay without moving".to_owned()));
    }
    clicks
}
