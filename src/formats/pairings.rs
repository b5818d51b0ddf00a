//! How the shipped Houses fare against each other with their customs, as `kav house-table` measured it.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::shipped;
use crate::engine::improve::has_like_sides;
use crate::play::{Battlefield, Gifts, House, HouseRules};
use crate::rules::{BySide, Side};

/// The scores, as percentages, that count as an even game.
const EVEN: RangeInclusive<f32> = 42.0..=58.0;

/// Two Houses on a battlefield, and how their games went.
#[derive(Clone, Debug, PartialEq)]
pub struct HousePairing {
    pub battlefield: Battlefield,
    pub houses: BySide<House>,
    /// White's House's percentage of the points, in games that it played as each side.
    pub score: f32,
}

impl HousePairing {
    pub fn is_even(&self) -> bool {
        EVEN.contains(&self.score)
    }

    fn read(line: &str) -> Option<HousePairing> {
        let columns: Vec<&str> = line.split('\t').collect();
        let [battlefield, white, black, score] = columns[..] else { return None };
        let house = |name| shipped::houses().into_iter().find(|house| house.name == name);
        Some(HousePairing {
            battlefield: shipped::battlefield(battlefield)?,
            houses: BySide::new(house(white)?, house(black)?),
            score: score.parse().ok()?,
        })
    }

    /// White's score between armies that have these gifts, if they are those of the two Houses.
    fn score_with(&self, gifts: BySide<Gifts>) -> Option<f32> {
        let own = BySide::from_fn(|side| self.houses[side].gifts(HouseRules::Customs));
        if own == gifts {
            Some(self.score)
        } else if own == BySide::from_fn(|side| gifts[!side]) {
            Some(100.0 - self.score)
        } else {
            None
        }
    }
}

/// A line of the table: the battlefield, the two Houses and the score, with tabs between.
impl fmt::Display for HousePairing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (white, black) = (&self.houses[Side::White].name, &self.houses[Side::Black].name);
        write!(f, "{}\t{white}\t{black}\t{:.1}", self.battlefield.name, self.score)
    }
}

/// Every pair of the shipped Houses, on each battlefield that was measured.
pub fn all() -> &'static [HousePairing] {
    static ALL: LazyLock<Vec<HousePairing>> = LazyLock::new(|| {
        let lines = include_str!("../../assets/valleys/pairings.tsv").lines();
        lines.map(|line| HousePairing::read(line).expect("the tests read the shipped table")).collect()
    });
    &ALL
}

/// The side that an uneven pairing favours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Favourite {
    pub side: Side,
    /// Its percentage of the points.
    pub score: f32,
    /// Whether that is of this battlefield. Otherwise it is the mean of those that were measured.
    pub is_measured_here: bool,
}

/// Who is favoured when armies with these gifts meet. `None` if they are even, or if the table cannot tell.
pub fn favourite(battlefield: &Battlefield, gifts: BySide<Gifts>) -> Option<Favourite> {
    if gifts.iter().any(|gifts| gifts.custom.is_none()) {
        return None;
    }
    let is_here = |pairing: &HousePairing| pairing.battlefield.diagram == battlefield.diagram;
    let is_measured_here = all().iter().any(is_here);
    if !is_measured_here && !has_like_sides(&battlefield.diagram) {
        return None;
    }
    let pairings = all().iter().filter(|pairing| is_here(pairing) || !is_measured_here);
    let scores: Vec<f32> = pairings.filter_map(|pairing| pairing.score_with(gifts)).collect();
    if scores.is_empty() {
        return None;
    }
    let white = scores.iter().sum::<f32>() / scores.len() as f32;
    if EVEN.contains(&white) {
        return None;
    }
    let (side, score) = if white > 50.0 { (Side::White, white) } else { (Side::Black, 100.0 - white) };
    Some(Favourite { side, score, is_measured_here })
}
