//! The user's wins, draws and losses: in all, by opponent and by House.

use std::collections::BTreeMap;

use super::{Collection, Rival};
use crate::play::GameResult;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultCounts {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl ResultCounts {
    pub const fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }

    const fn add(&mut self, result: GameResult) {
        match result {
            GameResult::Won => self.won += 1,
            GameResult::Drawn => self.drawn += 1,
            GameResult::Lost => self.lost += 1,
        }
    }
}

/// The results of the finished games in which the user had a side.
#[derive(Debug, Default)]
pub struct Standings {
    pub all: ResultCounts,
    pub by_rival: BTreeMap<Rival, ResultCounts>,
    /// By the stored name of the House that the user fought for.
    pub by_house: BTreeMap<String, ResultCounts>,
}

impl Standings {
    pub fn of(collection: &Collection) -> Standings {
        let mut standings = Standings::default();
        for entry in collection.distinct_games() {
            let Some(result) = entry.own_result() else { continue };
            standings.all.add(result);
            if let Some(rival) = entry.rival() {
                standings.by_rival.entry(rival).or_default().add(result);
            }
            if let Some(house) = entry.own_house() {
                standings.by_house.entry(house.to_owned()).or_default().add(result);
            }
        }
        standings
    }
}
