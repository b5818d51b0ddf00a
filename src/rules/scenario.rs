//! Land and aims in the notation, and what makes them invalid.

use std::fmt;

use super::aim::{AimKind, Aims, OUTLAST_LIMIT};
use super::diagram::{read_board, write_board};
use super::land::Land;
use super::{Cell, Diagram, Fault, PositionError, PositionPart, Side, SquareSet};

const AIMS: &str = "some of leader, hold:c5,c6, escape:a7 and outlast:40, each at most once, joined by +";

/// Reads the words that follow the counter into the diagram.
pub(super) fn read_scenario<'a>(
    words: impl Iterator<Item = &'a str>,
    diagram: &mut Diagram,
) -> Result<(), PositionError> {
    let mut seen = Vec::new();
    for word in words {
        let lower_case = word.to_ascii_lowercase();
        let (name, side, value) = match lower_case.split_once('=') {
            Some(("land", board)) => ("land=", None, board),
            Some(("white", aims)) => ("white=", Some(Side::White), aims),
            Some(("black", aims)) => ("black=", Some(Side::Black), aims),
            _ => return Err(PositionError::Surplus(word.to_owned())),
        };
        if seen.contains(&name) {
            return Err(PositionError::Repeated(name));
        }
        seen.push(name);
        match side {
            Some(side) => {
                let unreadable = || PositionPart::Aims(side).wrong(value, AIMS);
                diagram.set_aims(side, Aims::parse(value).ok_or_else(unreadable)?);
            }
            None if value.is_empty() => {}
            None => read_land(value, diagram)?,
        }
    }
    Ok(())
}

fn read_land(board: &str, diagram: &mut Diagram) -> Result<(), PositionError> {
    let land = |letter, rank| Land::from_letter(letter).map(Some).ok_or(PositionError::LandLetter { rank, letter });
    let (size, lands) = read_board(board, None, land).map_err(|error| PositionError::InLand(Box::new(error)))?;
    let expected = (diagram.width(), diagram.height());
    if size != expected {
        return Err(PositionError::LandSize { found: size, expected });
    }
    for (square, land) in diagram.squares().zip(lands) {
        diagram.set_land(square, land);
    }
    Ok(())
}

/// Writes the words that follow the counter, each after a space.
pub(super) fn write_scenario(f: &mut fmt::Formatter<'_>, diagram: &Diagram) -> fmt::Result {
    if diagram.has_land() {
        f.write_str(" land=")?;
        write_board(f, diagram, |square| diagram.land(square).map(Land::letter))?;
    }
    for (name, side) in [("white", Side::White), ("black", Side::Black)] {
        if !diagram.aims(side).is_empty() {
            write!(f, " {name}={}", diagram.aims(side))?;
        }
    }
    Ok(())
}

/// Everything that is wrong with a battlefield's land and aims.
pub(super) fn faults(diagram: &Diagram) -> Vec<Fault> {
    let some = |squares: SquareSet| (!squares.is_empty()).then_some(squares);
    let is_blocked = |square| diagram.get(square) == Cell::Blocked;
    let mut faults = Vec::new();
    for &land in Land::ALL {
        let misplaced = diagram.find_land(land).iter().filter(|&square| is_blocked(square) != land.is_blocked());
        faults.extend(some(misplaced.collect()).map(|squares| match land.is_blocked() {
            true => Fault::LakeOnGround(squares),
            false => Fault::LandOutsideField { land, squares },
        }));
    }
    for side in Side::ALL {
        for (aim, named) in diagram.aims(side).iter().filter_map(|aim| Some((aim.kind(), aim.squares()?))) {
            let (within, beyond) = named.iter().partition::<SquareSet, _>(|&square| diagram.contains(square));
            let blocked = within.iter().filter(|&square| is_blocked(square)).collect();
            faults.extend(named.is_empty().then_some(Fault::AimWithoutSquares { side, aim }));
            faults.extend(some(beyond).map(|squares| Fault::AimOffBoard { side, aim, squares }));
            faults.extend(some(blocked).map(|squares| Fault::AimOutsideField { side, aim, squares }));
        }
        let too_long = diagram.aims(side).turns_left().filter(|&turns| turns > OUTLAST_LIMIT);
        faults.extend(too_long.map(|turns| Fault::OutlastTooLong { side, turns }));
    }
    if Side::ALL.into_iter().all(|side| diagram.aims(side).get(AimKind::Outlast).is_some()) {
        faults.push(Fault::BothOutlast);
    }
    faults
}
