//! How a person enters a given turn. The test of turn entry and the window's tests share it.

use kings_and_valleys::rules::{Leg, Legs, Position, Square, Turn};
use kings_and_valleys::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    Square(Square),
    Button(String),
}

pub fn clicks(position: &Position, turn: &Turn) -> Vec<Click> {
    let (legs, slain) = (turn.legs(), turn.slain());
    let squares = match (position, legs) {
        (Position::Valleys(_), Legs::Two([first, second])) => {
            // The arrow is on the square ahead of whichever piece leads.
            let (files, ranks) = first.from.direction_to(first.to).unwrap().delta();
            let lead = |leg: &Leg| leg.to.file() as i8 * files + leg.to.rank() as i8 * ranks;
            vec![first.from, second.from, [first, second].into_iter().max_by_key(lead).unwrap().to]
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
        (Turn::Roll(roll), _) => clicks.push(Click::Button(format!("Roll {}", words::roll(*roll)))),
        (_, 0) if position.turns().iter().any(could_go_on) => clicks.push(Click::Button("End turn".to_owned())),
        (_, 0) => {}
        _ => {
            let victim = slain.iter().next().unwrap();
            let is_more = |other: &Turn| other.legs() == legs && other.slain().len() > slain.len();
            if position.turns().iter().any(|other| is_more(other) && other.slain().contains(victim)) {
                let kind = position.diagram().get(victim).piece().unwrap().kind;
                clicks.push(Click::Button(format!("Slay the {kind} on {victim}")));
            } else {
                clicks.extend(vec![Click::Square(victim); if legs.is_empty() { 2 } else { 1 }]);
            }
        }
    }
    clicks
}
