//! Keeps how the computer's games against itself began and ended, in a file for each start.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::autosave::modified;
use super::collection::{PositionKey, Precedent};
use super::disk::{read_bytes, remove, ron_files};
use super::{Home, write_value};
use crate::formats::{FileError, Stored, WrittenVerdict, parse};
use crate::play::GameResult;
use crate::record::Record;
use crate::rules::{Position, Side};

/// So many turns of a game are kept.
const TURNS_KEPT: usize = 24;
/// The most games that are kept for one start, and the most starts. Beyond these limits the oldest are dropped.
const MOST_GAMES: usize = 2_000;
const MOST_STARTS: usize = 200;

/// One game of the computer's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ComputerGame {
    /// Where the computer began to play: the start, or a position that a game from there has reached.
    from: String,
    /// Its first turns, with spaces between them.
    turns: String,
    /// A checksum of all its turns, by which a game that is played again counts once.
    checksum: u32,
    /// `None` if it was broken off for its length.
    result: Option<WrittenVerdict>,
}

impl ComputerGame {
    pub fn of(record: &Record) -> ComputerGame {
        let turns: Vec<String> = record.main_line().filter_map(|node| Some(record.turn(node)?.to_string())).collect();
        ComputerGame {
            from: record.start().to_string(),
            turns: turns[..turns.len().min(TURNS_KEPT)].join(" "),
            checksum: crc32fast::hash(turns.join(" ").as_bytes()),
            result: WrittenVerdict::at(record, record.end()),
        }
    }
}

/// The computer's games that belong to one start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Openings {
    version: u32,
    games: Vec<ComputerGame>,
}

impl Default for Openings {
    fn default() -> Openings {
        Openings { version: Openings::NEWEST, games: Vec::new() }
    }
}

impl Stored for Openings {
    const NEWEST: u32 = 1;

    fn migrated(self) -> Openings {
        Openings { version: Self::NEWEST, ..self }
    }
}

impl Openings {
    /// A file that cannot be read counts as empty, since the games can be played again.
    pub fn load(home: &Home, start: &Position) -> Openings {
        read_bytes(&path(home, start)).and_then(|bytes| parse(&bytes)).unwrap_or_default()
    }

    /// Adds to a start's file those of the games that it lacks.
    pub fn add(home: &Home, start: &Position, games: Vec<ComputerGame>) -> Result<(), FileError> {
        let mut openings = Openings::load(home, start);
        for game in games {
            if !openings.games.contains(&game) {
                openings.games.push(game);
            }
        }
        openings.games.drain(..openings.games.len().saturating_sub(MOST_GAMES));
        write_value(&path(home, start), &openings)?;
        let mut files = ron_files(&home.openings_folder())?;
        files.sort_by_cached_key(|file| modified(file));
        files[..files.len().saturating_sub(MOST_STARTS)].iter().try_for_each(|oldest| remove(oldest))
    }

    /// Replays the games. If one reached a position twice, only its first turn there counts.
    pub fn index(&self) -> OpeningsIndex {
        let mut index = OpeningsIndex::default();
        for game in &self.games {
            let Ok(mut position) = game.from.parse::<Position>() else { continue };
            let result = game.result.map(|result| GameResult::for_side(result.verdict(), Side::White));
            let mut reached = Vec::new();
            for word in game.turns.split_whitespace() {
                let Ok(turn) = position.parse_turn(word) else { break };
                let key = PositionKey::of(&position);
                if !reached.contains(&key) {
                    reached.push(key);
                    Precedent::count(index.0.entry(key).or_default(), turn, result);
                }
                let Ok(next) = position.play(&turn) else { break };
                position = next;
            }
        }
        index.0.values_mut().for_each(|precedents| Precedent::sort(precedents));
        index
    }
}

/// Starts whose checksums agree share a file, which does no harm: each game names its own position.
fn path(home: &Home, start: &Position) -> PathBuf {
    home.openings_folder().join(format!("{:08x}.ron", crc32fast::hash(start.to_string().as_bytes())))
}

/// What the computer has played from each position.
#[derive(Debug, Default)]
pub struct OpeningsIndex(HashMap<PositionKey, Vec<Precedent>>);

impl OpeningsIndex {
    /// The commonest first.
    pub fn precedents(&self, position: &Position) -> &[Precedent] {
        self.0.get(&PositionKey::of(position)).map_or(&[], Vec::as_slice)
    }
}
