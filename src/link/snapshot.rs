//! How two computers find out whether they have the same game, and how one takes over the other's.
//!
//! They can differ when one of them starts again from an older disk.

use std::sync::Arc;

use super::referee::contest;
use super::terms;
use crate::files::contest::{Act, Way};
use crate::files::{self, Document, Headline, SavedGame, WrittenSide};
use crate::record::NodeId;
use crate::record::notes::Notes;
use crate::rules::Side;

/// The longest text of a game that is unpacked, in bytes.
const LONGEST_TEXT: usize = 1 << 20;

/// A checksum of all that both computers must agree on.
pub fn checksum(game: &SavedGame) -> u32 {
    let record = &game.record;
    let mut text = format!("{} {}", record.start(), game.seed);
    for node in record.path(game.played) {
        if let Some(turn) = record.turn(node) {
            let milliseconds = record.notes(node).time.map(|time| time.as_millis());
            text += &format!(" {turn} {milliseconds:?}");
        }
    }
    text += &format!(" {:?}", record.stoppage(game.played));
    if let Some(contest) = &game.contest {
        text += &format!(" {:?} {}", contest.offer, contest.help);
    }
    crc32fast::hash(text.as_bytes())
}

/// One computer's version of a live game: the played line, with no comments and no variations.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// How many actions have led to it.
    pub actions: u64,
    /// The game as seen from the side of the computer that receives it.
    pub game: SavedGame,
}

impl Snapshot {
    /// Compresses a game for the friend.
    pub(super) fn pack(game: &SavedGame) -> Vec<u8> {
        let bare = bare_copy(game, game.lone_person().map(|you| !you));
        zstd::bulk::compress(Document::Game(bare).to_text().as_bytes(), 9).expect("any bytes can be compressed")
    }

    /// `None` unless the bytes hold a game with a side for the reader.
    pub(super) fn unpack(actions: u64, bytes: &[u8]) -> Option<Snapshot> {
        let theirs = files::read_linked(&zstd::bulk::decompress(bytes, LONGEST_TEXT).ok()?)?;
        let you = theirs.lone_person()?;
        Some(Snapshot { actions, game: bare_copy(&theirs, Some(you)) })
    }

    /// Makes a game the same as this one. Turns that only the game had stay in it as a variation.
    ///
    /// If this is another game of the match altogether, the one that it replaces is given back.
    pub(super) fn replace(&self, game: &mut SavedGame) -> Option<SavedGame> {
        let mut link = contest(game).link.take();
        let is_same_game = game.seed == self.game.seed
            && game.record.start() == self.game.record.start()
            && game.lone_person() == self.game.lone_person();
        let mut replaced = None;
        if is_same_game {
            copy_play(&self.game, game);
        } else {
            replaced = Some(std::mem::replace(game, self.game.clone()));
        }
        if let Some(link) = &mut link {
            link.deeds = self.actions;
            link.unconfirmed.clear();
            if let Way::Guest { pending } = &mut link.way {
                let name = &game.heading[Headline::Name(game.lone_person().unwrap_or(Side::Black))];
                *pending = (self.actions == 0).then(|| Act::Join(name.clone()));
            }
        }
        contest(game).link = link;
        replaced
    }
}

fn bare_copy(game: &SavedGame, you: Option<Side>) -> SavedGame {
    let mut copy = terms::of(game);
    copy_play(game, &mut copy);
    contest(&mut copy).you = you.map(WrittenSide);
    copy
}

/// Gives `to` the played line of `from`, with its times, its end and what the players have agreed.
fn copy_play(from: &SavedGame, to: &mut SavedGame) {
    let mut here = NodeId::ROOT;
    for node in from.record.path(from.played) {
        if let Some(turn) = from.record.turn(node)
            && let Ok(next) = to.record.play(here, &turn)
        {
            here = next;
        }
        to.record.set_stoppage(here, None);
        to.record.set_notes(here, Notes { time: from.record.notes(node).time, ..to.record.notes(here).clone() });
    }
    to.record.set_stoppage(here, from.record.stoppage(from.played));
    to.record.promote(here);
    to.played = here;
    to.viewed = here;
    to.assisted = from.assisted;
    for part in Side::ALL.map(Headline::Name) {
        if to.heading[part].is_empty() {
            Arc::make_mut(&mut to.heading)[part] = terms::player_name(&from.heading[part]);
        }
    }
    if let Some(theirs) = &from.contest {
        let ours = contest(to);
        ours.offer = theirs.offer;
        ours.help = theirs.help;
        ours.thought = 0;
    }
}
