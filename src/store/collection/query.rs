//! Searches the collection for games, and for the turns that were played from a position.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::{Collected, Collection, GameDate, GameSummary, ListedPlayer, PositionKey};
use crate::play::GameResult;
use crate::rules::{GameId, Position, Side, Turn};

/// The results that a game can have for one of its players, as they are listed. The last stands for an unfinished game.
pub const RESULTS: [Option<GameResult>; 4] =
    [Some(GameResult::Won), Some(GameResult::Drawn), Some(GameResult::Lost), None];

/// Which dates are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateFilter {
    /// The dates that are sure to lie from the first day to the last, however little else is known of them.
    Between {
        since: Date,
        until: Date,
    },
    Ambiguous,
    Unknown,
}

impl DateFilter {
    pub fn admits(self, date: GameDate) -> bool {
        match self {
            DateFilter::Between { since, until } => {
                date.earliest().is_some_and(|day| day >= since) && date.latest().is_some_and(|day| day <= until)
            }
            DateFilter::Ambiguous => matches!(date, GameDate::Ambiguous { .. }),
            DateFilter::Unknown => date == GameDate::Unknown,
        }
    }
}

/// What to look for in the collection. A game is found only if it meets every condition.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameSearch {
    pub game: Option<GameId>,
    pub set_up: Option<String>,
    /// The player whom `side` and `result` are about. If none is named, they are about the user, where the user played.
    pub player: Option<ListedPlayer>,
    pub side: Option<Side>,
    pub result: Option<Option<GameResult>>,
    pub dates: Option<DateFilter>,
    pub shortest: Option<usize>,
    pub longest: Option<usize>,
    /// Words that must each be somewhere in the heading, the set-up's name or the comments.
    pub words: String,
    pub position: Option<Position>,
}

impl GameSearch {
    /// Whether a game meets every condition but those on words and on a position.
    fn admits(&self, entry: &GameSummary) -> bool {
        let lengths = self.shortest.unwrap_or(0)..=self.longest.unwrap_or(usize::MAX);
        self.game.is_none_or(|game| game == entry.game)
            && self.dates.is_none_or(|dates| dates.admits(entry.date))
            && lengths.contains(&entry.length)
            && self.admits_set_up(entry)
            && Side::ALL.into_iter().any(|side| self.admits_side(entry, side))
    }

    fn admits_set_up(&self, entry: &GameSummary) -> bool {
        let Some(wanted) = &self.set_up else { return true };
        entry.set_up.as_ref().is_some_and(|name| name.to_lowercase() == wanted.to_lowercase())
    }

    /// Whether one side of a game meets the conditions on the player, the side and the result.
    fn admits_side(&self, entry: &GameSummary, side: Side) -> bool {
        let has_you = Side::ALL.into_iter().any(|seat| entry.is_played_by(&ListedPlayer::You, seat));
        let is_wanted_player = match &self.player {
            Some(player) => entry.is_played_by(player, side),
            None if has_you => entry.is_played_by(&ListedPlayer::You, side),
            None => true,
        };
        is_wanted_player
            && self.side.is_none_or(|wanted| wanted == side)
            && self.result.is_none_or(|wanted| wanted == entry.result_for(side))
    }
}

/// A turn that has been played from some position, and how those games went for White, or for both partners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Precedent {
    pub turn: Turn,
    /// The number of games with each result, in the order of [`RESULTS`].
    pub games: [usize; 4],
}

impl Precedent {
    /// Counts one more game in which `turn` was played, and which went so for White.
    pub(in crate::store) fn count(precedents: &mut Vec<Precedent>, turn: Turn, result: Option<GameResult>) {
        let index = precedents.iter().position(|known| known.turn == turn).unwrap_or_else(|| {
            precedents.push(Precedent { turn, games: [0; 4] });
            precedents.len() - 1
        });
        precedents[index].games[RESULTS.iter().position(|&listed| listed == result).unwrap_or_default()] += 1;
    }

    /// Puts the commonest first.
    pub(in crate::store) fn sort(precedents: &mut [Precedent]) {
        precedents.sort_by_key(|precedent| (Reverse(precedent.games.iter().sum::<usize>()), precedent.turn));
    }
}

impl Collection {
    /// The indices in [`Collection::games`] of the games that are wanted.
    pub fn find(&self, query: &GameSearch) -> Vec<usize> {
        let words = query.words.to_lowercase();
        let key = query.position.as_ref().map(PositionKey::of);
        let is_wanted = |Collected { entry, .. }: &Collected| {
            query.admits(entry)
                && words.split_whitespace().all(|word| entry.words.contains(word))
                && key.is_none_or(|key| entry.keys.contains(&key))
        };
        (0..self.games.len()).filter(|&index| is_wanted(&self.games[index])).collect()
    }

    /// The turns that were played from a position, the commonest first. If a game reached the position twice, only its
    /// first turn there counts.
    pub fn precedents(&self, position: &Position) -> Vec<Precedent> {
        let key = PositionKey::of(position);
        let mut precedents: Vec<Precedent> = Vec::new();
        for entry in self.distinct_games() {
            let Some(ply) = entry.keys.iter().position(|&reached| reached == key) else { continue };
            let Some(text) = entry.turns.split(' ').nth(ply) else { continue };
            let Ok(turn) = position.parse_turn(text) else { continue };
            Precedent::count(&mut precedents, turn, entry.result_for(Side::White));
        }
        Precedent::sort(&mut precedents);
        precedents
    }
}
