//! The list of My games: which games it holds, and in what order.

use std::cmp::Ordering;

use super::{Collection, GameSearch, GameSummary, ListedMode, Rival};
use crate::rules::Side;

/// A search, with the conditions that only the user's own games can meet, and an order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameListing {
    pub search: GameSearch,
    pub mode: Option<ListedMode>,
    pub rival: Option<Rival>,
    /// The stored name of the House that the user fought for.
    pub house: Option<String>,
    pub order: SortOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortColumn {
    Game,
    Opponent,
    Result,
    Length,
    Date,
}

/// How a list is sorted. Games that tie stay newest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortOrder {
    pub column: SortColumn,
    pub is_descending: bool,
}

impl Default for SortOrder {
    fn default() -> SortOrder {
        SortOrder { column: SortColumn::Date, is_descending: true }
    }
}

impl SortOrder {
    /// The order after a click on a column's heading. A second click reverses it.
    #[must_use]
    pub fn after_choosing(self, column: SortColumn) -> SortOrder {
        if column == self.column {
            return SortOrder { column, is_descending: !self.is_descending };
        }
        // Wins, long games and new games come first.
        let is_descending = matches!(column, SortColumn::Result | SortColumn::Length | SortColumn::Date);
        SortOrder { column, is_descending }
    }

    fn sort(self, games: &mut Vec<usize>, collection: &Collection) {
        match self.column {
            SortColumn::Game => self.sort_by(games, collection, |entry| {
                Some((entry.game.id(), entry.mode, entry.set_up.as_ref().map(|name| name.to_lowercase())))
            }),
            SortColumn::Opponent => self.sort_by(games, collection, |entry| {
                Some(entry.rival().ok_or_else(|| Side::ALL.map(|side| entry.player(side).clone())))
            }),
            SortColumn::Result => self.sort_by(games, collection, GameSummary::own_result),
            SortColumn::Length => self.sort_by(games, collection, |entry| Some(entry.length)),
            SortColumn::Date => self.sort_by(games, collection, |entry| entry.date.earliest()),
        }
    }

    /// Games with no key come last, in either direction.
    fn sort_by<K: Ord>(self, games: &mut Vec<usize>, collection: &Collection, key: impl Fn(&GameSummary) -> Option<K>) {
        let mut keyed: Vec<(Option<K>, usize)> =
            games.iter().map(|&index| (key(&collection.games[index].entry), index)).collect();
        if self.column == SortColumn::Date && !self.is_descending {
            // The games of one day are in order too.
            keyed.reverse();
        }
        keyed.sort_by(|(one, _), (other, _)| match (one, other) {
            (Some(one), Some(other)) if self.is_descending => other.cmp(one),
            (Some(one), Some(other)) => one.cmp(other),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => Ordering::Equal,
        });
        *games = keyed.into_iter().map(|(_, index)| index).collect();
    }
}

impl GameListing {
    /// The same order, with no conditions.
    #[must_use]
    pub fn unfiltered(&self) -> GameListing {
        GameListing { order: self.order, ..GameListing::default() }
    }

    pub fn is_filtered(&self) -> bool {
        *self != self.unfiltered()
    }

    fn admits(&self, entry: &GameSummary) -> bool {
        self.mode.is_none_or(|mode| mode == entry.mode)
            && (self.rival.is_none() || self.rival == entry.rival())
            && self.house.as_deref().is_none_or(|house| entry.own_house() == Some(house))
    }
}

impl Collection {
    /// The indices in [`Collection::games`] of the games to list, in their order.
    pub fn list(&self, listing: &GameListing) -> Vec<usize> {
        let mut games = self.find(&listing.search);
        games.retain(|&index| listing.admits(&self.games[index].entry));
        listing.order.sort(&mut games, self);
        games
    }
}
