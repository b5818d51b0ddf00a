//! Finding games, and what was played from a position.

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
    /// Those that are sure to lie from the first day to the last, however little else is known of them.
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
    fn admits(&self, entry: &GameSummary) -> bool {
        let has_you = Side::ALL.into_iter().any(|side| entry.is_played_by(&ListedPlayer::You, side));
        let subject = self.player.as_ref().or(has_you.then_some(&ListedPlayer::You));
        let fits = |side| {
            subject.is_none_or(|player| entry.is_played_by(player, side))
                && self.side.is_none_or(|wanted| wanted == side)
                && self.result.is_none_or(|wanted| wanted == entry.result_for(side))
        };
        let is_on =
            |wanted: &String| entry.set_up.as_ref().is_some_and(|name| name.to_lowercase() == wanted.to_lowercase());
        self.game.is_none_or(|game| game == entry.game)
            && self.dates.is_none_or(|dates| dates.admits(entry.date))
            && (self.shortest.unwrap_or(0)..=self.longest.unwrap_or(usize::MAX)).contains(&entry.length)
            && self.set_up.as_ref().is_none_or(is_on)
            && Side::ALL.into_iter().any(fits)
    }
}

/// A turn that has been played from some position, and how those games went for White, or for both partners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Precedent {
    pub turn: Turn,
    /// The number of games with each result, in the order of [`RESULTS`].
    pub games: [usize; 4],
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
        for Collected { entry, .. } in &self.games {
            let Some(ply) = entry.keys.iter().position(|&reached| reached == key) else { continue };
            let Some(text) = entry.turns.split(' ').nth(ply) else { continue };
            let Ok(turn) = position.parse_turn(text) else { continue };
            let index = precedents.iter().position(|known| known.turn == turn).unwrap_or_else(|| {
                precedents.push(Precedent { turn, games: [0; 4] });
                precedents.len() - 1
            });
            let column = RESULTS.iter().position(|&result| result == entry.result_for(Side::White)).unwrap_or_default();
            precedents[index].games[column] += 1;
        }
        precedents.sort_by_key(|it| (Reverse(it.games.iter().sum::<usize>()), it.turn));
        precedents
    }
}
