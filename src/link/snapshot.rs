//! How two computers find out whether they have the same game, and how one takes over the other's.
//!
//! The two can differ when one starts again from an older disk, or has stopped waiting for the other.

use std::sync::Arc;
use std::time::Duration;

use super::setup;
use crate::play::{Action, Headline, LinkKind, SavedGame};
use crate::record::NodeId;
use crate::record::notes::Notes;
use crate::rules::{Outcome, Side};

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
    text += &format!(" {:?} {:?} {}", record.stoppage(game.played), game.offer, game.is_help_agreed);
    crc32fast::hash(text.as_bytes())
}

/// The friend's version of a live game: its played line, with no comments and no variations.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// How many actions have led to it.
    pub count: u64,
    /// The game, seen from the side that is played on this computer.
    pub game: SavedGame,
}

impl Snapshot {
    /// Makes a game ready to send to the friend.
    pub(super) fn pack(game: &SavedGame) -> Vec<u8> {
        setup::compress(bare_copy(game, !game.lone_person().unwrap_or(Side::White)))
    }

    /// `None` unless the bytes hold a game with a side for the reader.
    pub(super) fn unpack(count: u64, bytes: &[u8]) -> Option<Snapshot> {
        let theirs = setup::decompress(bytes)?;
        Some(Snapshot { count, game: bare_copy(&theirs, theirs.lone_person()?) })
    }

    fn is_same_game(&self, game: &SavedGame) -> bool {
        game.seed == self.game.seed && game.record.start() == self.game.record.start() && game.seats == self.game.seats
    }

    /// Whether this is an unfinished game of ours, in which the friend has claimed the win because we had left.
    pub(super) fn is_claim_against(&self, game: &SavedGame) -> bool {
        let Some(Outcome::Abandoned { winner }) = self.game.outcome() else { return false };
        game.lone_person() == Some(!winner) && game.is_unfinished() && self.is_same_game(game)
    }

    /// Makes a game the same as this one. Turns that only the game had stay in it as a variation.
    ///
    /// If this is another game of the match altogether, the one that it replaces is given back.
    pub(super) fn replace(&self, game: &mut SavedGame) -> Option<SavedGame> {
        let mut exchange = game.exchange.take();
        let mut replaced = None;
        if self.is_same_game(game) {
            copy_play(&self.game, game);
        } else {
            replaced = Some(std::mem::replace(game, self.game.clone()).unlinked());
        }
        if let Some(exchange) = &mut exchange {
            exchange.count = self.count;
            exchange.unconfirmed.clear();
            if let LinkKind::Guest { pending } = &mut exchange.kind {
                pending.clear();
                // The host has forgotten even that its guest joined.
                if self.count == 0 {
                    let you = game.lone_person().unwrap_or(Side::Black);
                    pending.push(Action::Join(game.heading[Headline::Name(you)].clone()));
                }
            }
        }
        game.exchange = exchange;
        replaced
    }
}

fn bare_copy(game: &SavedGame, you: Side) -> SavedGame {
    let mut copy = setup::bare_start(game, you);
    copy_play(game, &mut copy);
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
    to.is_help_agreed = from.is_help_agreed;
    to.offer = from.offer;
    to.picker = from.picker;
    to.thought = Duration::ZERO;
    for part in Side::ALL.map(Headline::Name) {
        if to.heading[part].is_empty() {
            Arc::make_mut(&mut to.heading)[part] = setup::player_name(&from.heading[part]);
        }
    }
}
