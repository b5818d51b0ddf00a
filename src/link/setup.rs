//! The start of a game with a friend: all that travels with an invitation or with a first message.
//!
//! Whatever comes from the other computer is cut to a length, and keeps no character that could steer a display.

use std::sync::Arc;

use crate::formats::{self, Document, steers};
use crate::play::{Action, Battlefield, Exchange, Heading, Headline, House, LinkKind, Mode, SavedGame, Seat, referee};
use crate::rules::{BySide, Side};

/// The longest name, in characters.
pub const LONGEST_NAME: usize = 40;
/// The longest description of a battlefield or story of a House, in characters.
const LONGEST_DESCRIPTION: usize = 400;
/// The longest text of a game that is unpacked, in bytes.
const LONGEST_TEXT: usize = 1 << 20;

fn sanitised(text: &str, most: usize) -> String {
    let spaced = text.trim().chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
    let plain: String = spaced.filter(|&letter| !steers(letter)).take(most).collect();
    plain.trim().to_owned()
}

/// A name that is safe to show.
pub fn player_name(name: &str) -> String {
    sanitised(name, LONGEST_NAME)
}

/// The same action, with any name in it made safe to show.
pub(super) fn sanitised_action(action: &Action) -> Action {
    match action {
        Action::Join(name) => Action::Join(player_name(name)),
        Action::JoinOtherSide(name) => Action::JoinOtherSide(player_name(name)),
        other => other.clone(),
    }
}

fn sanitised_houses(houses: &BySide<House>) -> BySide<House> {
    BySide::from_fn(|side| House {
        name: player_name(&houses[side].name),
        leader: player_name(&houses[side].leader),
        story: sanitised(&houses[side].story, LONGEST_DESCRIPTION),
        ..houses[side]
    })
}

/// A game's start, names, clock, score and dice, and nothing else of it. It is seen from the side `you`.
pub(super) fn bare_start(game: &SavedGame, you: Side) -> SavedGame {
    let battlefield = game.battlefield.as_ref().map(|field| Battlefield {
        name: player_name(&field.name),
        author: player_name(&field.author),
        description: sanitised(&field.description, LONGEST_DESCRIPTION),
        diagram: field.diagram.clone(),
        landmarks: field.landmarks.clone(),
        first: field.first,
        houses: field.houses.as_ref().map(sanitised_houses),
        rules: field.rules,
        side: None,
        level: None,
        orders: BySide::default(),
    });
    let mut heading = Heading::default();
    for part in Side::ALL.map(Headline::Name) {
        heading[part] = player_name(&game.heading[part]);
    }
    SavedGame {
        seats: Some(BySide::from_fn(|side| if side == you { Seat::Person } else { Seat::Remote })),
        mode: Mode::Friendly,
        houses: game.houses.as_ref().map(sanitised_houses),
        battlefield,
        seed: game.seed,
        clock: game.clock,
        earlier_score: game.earlier_score,
        picker: game.picker,
        heading: Arc::new(heading),
        ..SavedGame::new(*game.record.start())
    }
}

pub(super) fn linked(start: &SavedGame, you: Side, kind: LinkKind) -> SavedGame {
    let mut game = bare_start(start, you);
    game.exchange = Some(Exchange::new(kind));
    if game.is_by_message() {
        game.clock = None;
    }
    referee::settle(&mut game);
    game
}

/// The live game that a guest is yet to be invited to.
pub fn as_host(start: &SavedGame, you: Side) -> SavedGame {
    linked(start, you, LinkKind::Host)
}

/// The live game that a guest has accepted, given its start as a [`Visit`](super::Visit) found it.
pub fn as_guest(offered: &SavedGame, name: &str) -> SavedGame {
    as_guest_picking(offered, name, None)
}

/// The same for a guest who has picked a side. The pick counts only where the host has offered one.
pub fn as_guest_picking(offered: &SavedGame, name: &str, pick: Option<Side>) -> SavedGame {
    let you = offered.lone_person().unwrap_or(Side::Black);
    linked(offered, you, LinkKind::Guest { pending: vec![joining(offered, name, pick)] })
}

/// The action by which a friend joins a game. With no pick, they take the seat that was kept for them.
pub(super) fn joining(game: &SavedGame, name: &str, pick: Option<Side>) -> Action {
    match (game.picker, pick) {
        (Some(kept), Some(pick)) if pick != kept => Action::JoinOtherSide(player_name(name)),
        _ => Action::Join(player_name(name)),
    }
}

/// A game by message, which the friend joins by its first message.
pub fn by_message(start: &SavedGame, you: Side) -> SavedGame {
    linked(start, you, LinkKind::Message { game: rand::random(), is_sent: false })
}

/// A game's start as the friend is to have it, ready to send.
pub(super) fn pack_start(game: &SavedGame) -> Vec<u8> {
    compress(bare_start(game, !game.lone_person().unwrap_or(Side::White)))
}

/// `None` unless the bytes hold a game that can be played, with a side for the reader.
pub(super) fn unpack_start(bytes: &[u8]) -> Option<SavedGame> {
    let theirs = decompress(bytes)?;
    let start = bare_start(&theirs, theirs.lone_person()?);
    let is_pick_ours = start.picker.is_none() || start.picker == start.lone_person();
    (start.is_unfinished() && is_pick_ours).then_some(start)
}

/// A game travels as the text of its file, compressed.
pub(super) fn compress(game: SavedGame) -> Vec<u8> {
    zstd::bulk::compress(Document::Game(game).to_text().as_bytes(), 9).expect("any bytes can be compressed")
}

pub(super) fn decompress(bytes: &[u8]) -> Option<SavedGame> {
    formats::read_linked(&zstd::bulk::decompress(bytes, LONGEST_TEXT).ok()?)
}
