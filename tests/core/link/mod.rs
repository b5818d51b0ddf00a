//! Matches between friends, with no network.

mod letters;
mod live;
mod referee;

use kings_and_valleys::engine::Rng;
use kings_and_valleys::files::contest::{Act, Clock, Deed, Wish};
use kings_and_valleys::files::{self, Document, SavedGame};
use kings_and_valleys::link::{End, terms};
use kings_and_valleys::rules::{BySide, Side};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::position;

const VALLEY: &str = "kings-valley sskss/5/5/5/SSKSS w first";
const CROSS: &str = "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r k1";
const VALLEYS: &str = "valleys ala/sss/3/SSS/ALA w unmatched miracle - 0";

fn table(start: &str, clock: Option<Clock>) -> SavedGame {
    terms::at_one_table(&SavedGame::new(position(start)), BySide::new("Ann", ""), clock)
}

fn played(game: &SavedGame) -> Vec<String> {
    game.record.path(game.played).into_iter().filter_map(|node| Some(game.record.turn(node)?.to_string())).collect()
}

/// As a restart would find it.
fn through_disk(game: &SavedGame) -> SavedGame {
    files::read_linked(Document::Game(game.clone()).to_text().as_bytes()).unwrap()
}

/// Something that `side` may do now: most often a turn.
fn any_deed(game: &SavedGame, side: Side, rng: &mut Rng) -> Option<Deed> {
    let wish = *[Wish::Draw, Wish::Takeback, Wish::Takeback, Wish::Help].choose(rng).unwrap();
    let act = match rng.random_range(0..200) {
        0 => Act::Surrender,
        1..10 => Act::Offer(wish),
        10..40 => Act::Accept(wish),
        40..50 => Act::Decline(wish),
        _ => Act::Turn(game.record.position(game.played).turns().choose(rng)?.to_string(), rng.random_range(0..900)),
    };
    Some(Deed::new(side, act)).filter(|deed| End::check(game, deed).is_ok())
}
