//! Games with a friend at another computer.

mod letters;
mod live;
mod pair;
mod picking;
#[cfg(all(feature = "online", target_os = "linux"))]
mod relays;

use std::sync::Arc;

use kings_and_valleys::engine::Rng;
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::link::{outgoing, setup};
use kings_and_valleys::play::{Action, Clock, Headline, Millis, Mode, Offer, PlayerAction, SavedGame, referee};
use kings_and_valleys::rules::Side;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::position;

const VALLEY: &str = "kings-valley sskss/5/5/5/SSKSS w first";
const CROSS: &str = "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r k1";
const VALLEYS: &str = "valleys ala/sss/3/SSS/ALA w unmatched miracle - 0";

/// A start that Ann is about to offer, with herself on `side`.
fn anns_start(start: &str, side: Side, clock: Option<Clock>, seed: u64) -> SavedGame {
    let mut game = SavedGame { clock, seed, ..SavedGame::new(position(start)) };
    "Ann".clone_into(&mut Arc::make_mut(&mut game.heading)[Headline::Name(side)]);
    game
}

fn played(game: &SavedGame) -> Vec<String> {
    game.record.path(game.played).into_iter().filter_map(|node| Some(game.record.turn(node)?.to_string())).collect()
}

fn turn(text: &str) -> Action {
    Action::Turn(text.parse().unwrap(), Millis(5))
}

/// The game as a restart would find it.
fn through_disk(game: &SavedGame) -> SavedGame {
    formats::read_linked(Document::Game(game.clone()).to_text().as_bytes()).unwrap()
}

/// Something that the player at this end may do now. Most often it is a turn.
fn any_action(game: &SavedGame, rng: &mut Rng) -> Option<PlayerAction> {
    let offer = *[Offer::Draw, Offer::Takeback, Offer::Takeback, Offer::Help].choose(rng).unwrap();
    let action = match rng.random_range(0..200) {
        0 => Action::Surrender,
        1..10 => Action::Offer(offer),
        10..40 => Action::Accept(offer),
        40..50 => Action::Decline(offer),
        _ => Action::Turn(*game.position().turns().choose(rng)?, Millis(rng.random_range(0..900))),
    };
    Some(PlayerAction(game.lone_person()?, action)).filter(|action| outgoing::check(game, action).is_ok())
}

#[test]
fn only_an_autosave_goes_on_with_the_friend() {
    let game = setup::as_host(&anns_start(VALLEY, Side::White, None, 1), Side::White);
    assert_eq!(through_disk(&game), game);
    let Ok(Document::Game(opened)) = formats::read(Document::Game(game).to_text().as_bytes()) else { panic!() };
    assert_eq!((&opened.mode, opened.lone_person(), opened.exchange.as_ref()), (&Mode::Casual, None, None));
}

#[test]
fn a_name_from_the_other_end_is_short_and_plain() {
    let name = setup::player_name(&format!("\u{202e}Bo\u{1b}[2J\nb{}", "x".repeat(9000)));
    assert!(name.starts_with("Bo[2J b") && name.chars().count() == setup::LONGEST_NAME, "{name:?}");
}

#[test]
fn version_2_of_a_match_opens_whole() {
    let game = formats::read_linked(include_bytes!("../../fixtures/game-2-match.ron")).unwrap();
    assert_eq!((&game.mode, game.lone_person()), (&Mode::Friendly, Some(Side::White)));
    assert_eq!(referee::time_left(&game, Side::White).map(|left| left.as_millis()), Some(54_500));
    assert_eq!(game.exchange.as_ref().map(|exchange| (exchange.count, exchange.confirmed())), Some((5, 4)));
    assert_eq!((game.offer.map(|open| open.offer), game.earlier_score.white), (Some(Offer::Draw), 2));
    assert_eq!(through_disk(&game), game);
}
