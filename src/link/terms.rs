//! What a game is played on and under: all that travels with an invitation or a first message.

use std::sync::Arc;

use super::referee::{self, contest};
use crate::files::contest::{Clock, Contest, Link, Way};
use crate::files::{self, Battlefield, Document, Heading, Headline, House, SavedGame, Seat, WrittenSide, steers};
use crate::rules::{BySide, Side};

/// In characters.
pub const LONGEST_NAME: usize = 40;
const LONGEST_DESCRIPTION: usize = 400;
/// In bytes: several times what the largest battlefield takes.
const LONGEST_TEXT: usize = 32 << 10;

/// Text from the other end, cut to a length and with nothing in it that could steer what shows it.
fn tamed(text: &str, most: usize) -> String {
    let plain = text.trim().chars().map(|it| if it.is_whitespace() { ' ' } else { it }).filter(|&it| !steers(it));
    plain.take(most).collect::<String>().trim().to_owned()
}

pub fn player_name(name: &str) -> String {
    tamed(name, LONGEST_NAME)
}

/// A game's start, names, clock, score and dice, and nothing else of it.
pub fn of(game: &SavedGame) -> SavedGame {
    let tamed_houses = |houses: &BySide<House>| {
        BySide::from_fn(|side| House { name: player_name(&houses[side].name), ..houses[side].clone() })
    };
    let battlefield = game.battlefield.as_ref().map(|field| Battlefield {
        name: player_name(&field.name),
        author: player_name(&field.author),
        description: tamed(&field.description, LONGEST_DESCRIPTION),
        diagram: field.diagram.clone(),
        first: field.first,
        houses: field.houses.as_ref().map(tamed_houses),
    });
    let mut heading = Heading::default();
    for part in Side::ALL.map(Headline::Name) {
        heading[part] = player_name(&game.heading[part]);
    }
    let contest = game.contest.as_ref().map(|old| Contest { clock: old.clock, score: old.score, ..Contest::default() });
    SavedGame {
        seats: Some(BySide::new(Seat::Person, Seat::Person)),
        houses: game.houses.as_ref().map(tamed_houses),
        battlefield,
        seed: game.seed,
        contest: Some(Box::new(contest.unwrap_or_default())),
        heading: Arc::new(heading),
        ..SavedGame::new(*game.record.start())
    }
}

/// A new match at one table, with fresh dice.
pub fn at_one_table(start: &SavedGame, names: BySide<&str>, clock: Option<Clock>) -> SavedGame {
    let mut game = SavedGame { seed: rand::random(), ..of(start) };
    for side in Side::ALL {
        Arc::make_mut(&mut game.heading)[Headline::Name(side)] = player_name(names[side]);
    }
    contest(&mut game).clock = clock;
    referee::settle(&mut game);
    game
}

pub(super) fn linked(mut game: SavedGame, you: Side, way: Way) -> SavedGame {
    let contest = contest(&mut game);
    (contest.you, contest.link) = (Some(WrittenSide(you)), Some(Link { deeds: 0, unconfirmed: Vec::new(), way }));
    referee::settle(&mut game);
    game
}

/// The match that a guest is yet to be invited to.
pub fn as_host(game: SavedGame, you: Side) -> SavedGame {
    linked(game, you, Way::Host {})
}

/// The match that a guest has accepted, given the terms as a [`Visit`](super::Visit) found them.
pub fn as_guest(terms: SavedGame, name: &str) -> SavedGame {
    let (you, pending) =
        (terms.lone_person().unwrap_or(Side::Black), Some(files::contest::Act::Join(player_name(name))));
    linked(terms, you, Way::Guest { pending })
}

pub fn by_message(mut game: SavedGame, you: Side) -> SavedGame {
    contest(&mut game).clock = None;
    linked(game, you, Way::Message { game: rand::random(), is_sent: false })
}

/// The terms as the friend is to have them: a saved game's text, compressed.
pub(super) fn packed(game: &SavedGame) -> Vec<u8> {
    let mut terms = of(game);
    contest(&mut terms).you = game.lone_person().map(|you| WrittenSide(!you));
    zstd::bulk::compress(Document::Game(terms).to_text().as_bytes(), 9).expect("any bytes can be compressed")
}

/// `None` unless it is a game that can be played, with a side for the reader.
pub(super) fn unpacked(bytes: &[u8]) -> Option<SavedGame> {
    let theirs = files::read_linked(&zstd::bulk::decompress(bytes, LONGEST_TEXT).ok()?)?;
    let mut terms = of(&theirs);
    contest(&mut terms).you = Some(WrittenSide(theirs.lone_person()?));
    (!terms.is_finished()).then_some(terms)
}
