//! The rules and the notation of Moon Labyrinth.

use std::collections::HashSet;

use kings_and_valleys::catalogue;
use kings_and_valleys::formats::{self, Document, posted};
use kings_and_valleys::play::{SavedGame, premove_position};
use kings_and_valleys::rules::kings_valley::Variant;
use kings_and_valleys::rules::{Cell, Event, Leg, Legs, Outcome, Peril, Position, Side, Turn};

use crate::support::{MOON_PERFT, MOON_PLAY, MOON_TURNS, position, random_game, record_of, rows};

const START: &str = "kings-valley sssksss/1#3#1/7/7/7/1#3#1/SSSKSSS w first moon=3,3";
/// Black has just stepped a pillar from c3 to c4, beside the valley and beside another pillar.
const CROWDED: &str = "kings-valley sssksss/5#1/7/1##4/7/5#1/SSSKSSS w - moon=1,0 stepped=c3-c4";

#[test]
fn moon_perft_vectors_hold() {
    for [text, counts] in rows(MOON_PERFT) {
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(position(text).perft(depth).to_string(), count, "{text} at depth {depth}");
        }
    }
    let starts = [Variant::MoonLabyrinth, Variant::MoonLabyrinthSwapped].map(|it| Position::from(it.start()));
    assert!(rows(MOON_PERFT).map(|[text, _]| position(text)).eq(starts));
}

#[test]
fn moon_turn_vectors_hold_and_the_checker_accepts_nothing_else() {
    for [text, expected] in rows(MOON_TURNS) {
        let position = position(text);
        assert_eq!(position.to_string(), text);
        let mut turns: Vec<String> = position.turns().iter().map(Turn::to_string).collect();
        turns.sort();
        assert_eq!(turns.join(" "), expected, "{text}");

        let legal: HashSet<Turn> = position.turns().into_iter().collect();
        let diagram = position.diagram();
        for from in diagram.squares() {
            for to in diagram.squares() {
                let turn = Turn::moving(Legs::One(Leg::new(from, to)));
                assert_eq!(position.check(&turn).is_ok(), legal.contains(&turn), "{turn} in {text}");
            }
        }
    }
}

#[test]
fn moon_play_vectors_hold_and_events_account_for_them() {
    for [before, turn, after] in rows(MOON_PLAY) {
        let turn: Turn = turn.parse().unwrap();
        let played = position(before).play(&turn).unwrap();
        assert_eq!(played.to_string(), after, "{turn} in {before}");
        assert_eq!(played, position(after));

        let mut diagram = position(before).diagram();
        let (from, to, mover) = match &position(before).events(&turn).unwrap()[..] {
            [Event::Moved { piece, path }] => (path[0], path[path.len() - 1], Cell::Piece(*piece)),
            [Event::PillarStepped { from, to }] => (*from, *to, Cell::Blocked),
            other => panic!("{other:?}"),
        };
        diagram.set(from, Cell::Empty);
        diagram.set(to, mover);
        assert_eq!(diagram, played.diagram(), "{turn} in {before}");
    }
}

#[test]
fn each_refusal_of_a_pillars_step_says_why() {
    let spent = CROWDED.replace("moon=1,0", "moon=0,0");
    for (start, turn, told) in [
        (spent.as_str(), "f2-f3", "You have no moon tokens left, so you cannot move a pillar."),
        (START, "b2-c3", "A pillar moves one square up, down, left or right."),
        (START, "b2-b4", "A pillar moves one square up, down, left or right."),
        (START, "b2-b1", "A pillar needs an empty square, and b1 is not empty."),
        (CROWDED, "c4-b4", "A pillar needs an empty square, and b4 is not empty."),
        (CROWDED, "c4-d4", "A pillar cannot move into the valley."),
        (CROWDED, "c4-c3", "That pillar has just been moved. You cannot move it straight back in this turn."),
    ] {
        assert_eq!(catalogue::turn_error(&position(start).parse_turn(turn).unwrap_err()), told);
    }
    let labyrinth = Position::from(Variant::Labyrinth.start());
    assert_eq!(labyrinth.parse_turn("b3-b4").unwrap_err().to_string(), "There is no piece on b3");
}

#[test]
fn each_invalid_moon_position_says_why() {
    const BOARD: &str = "sssksss/1#3#1/7/7/7/1#3#1/SSSKSSS";
    let with = |fields: &str| format!("{BOARD} {fields}");
    for (text, told) in [
        ("sskss/5/5/5/SSKSS w - moon=3,3".to_owned(), "The board is 5×5. It must be 7×7."),
        ("sssksss/1#3#1/7/7/7/1#5/SSSKSSS w - moon=3,3".to_owned(), "The board has 3 pillars. Moon Labyrinth needs"),
        ("sssksss/1#3#1/7/#6/7/1#3#1/SSSKSSS w - moon=3,3".to_owned(), "The board has 5 pillars."),
        ("sssksss/1#3#1/7/3#3/7/1#5/SSSKSSS w - moon=3,3".to_owned(), "A pillar cannot stand in the valley. Clear d4."),
        ("sssksss/7/1#3#1/7/1#3#1/7/SSSKSSS w first moon=3,3".to_owned(), "This cannot be the first turn"),
        (with("w first moon=2,3"), "This cannot be the first turn"),
        (with("w first moon=3,3 stepped=b3-b2"), "This cannot be the first turn"),
        (with("w - moon=3,4"), "Black has 4 moon tokens, but can have only 3."),
        (with("w - moon=3,2 stepped=c3-b2"), "A pillar cannot have just moved from c3 to b2."),
        (with("w - moon=3,2 stepped=b4-b2"), "A pillar cannot have just moved from b4 to b2."),
        (with("w - moon=3,2 stepped=b1-b2"), "A pillar cannot have just moved from b1 to b2."),
        (with("w - moon=3,2 stepped=b2-b3"), "A pillar cannot have just moved from b2 to b3."),
        (with("w - moon=3,2 stepped=c3-c4"), "A pillar cannot have just moved from c3 to c4."),
        (with("w - moon=3,2 stepped=g4-h4"), "A pillar cannot have just moved from g4 to h4."),
        (with("w - moon=3,2 stepped=p15-p16"), "A pillar cannot have just moved from p15 to p16."),
        (with("w - moon=3"), "Write White's moon tokens and then Black's"),
        (with("w - moon=3,999"), "Write White's moon tokens and then Black's"),
        (with("w - moon=3,2 stepped=b3"), "Write the pillar's last move"),
        (with("w - moon=3,2 stepped="), "Write the pillar's last move"),
        (with("w - stepped=b3-b2"), "stepped=b3-b2"),
        (with("w - moon=3,3 moon=3,3"), "moon=3,3"),
        (with("w -"), "The 7×7 board has pillars on b3"),
    ] {
        let message = catalogue::position_error(&format!("kings-valley {text}").parse::<Position>().unwrap_err());
        assert!(message.contains(told), "{text}: {message}");
    }
    assert_eq!(position(&CROWDED.replace("moon", "MOON").replace("stepped=c3", "Stepped=C3")), position(CROWDED));
}

#[test]
fn a_pillar_can_box_a_king_in_and_no_token_frees_it() {
    let before = position("kings-valley ksssss1/s6/1#5/7/7/1#2##1/SSSKSSS w - moon=1,3");
    let boxed = before.play(&"b5-b6".parse().unwrap()).unwrap();
    assert_eq!(boxed.outcome(), Some(Outcome::KingBoxedIn { winner: Side::White }));
    assert!(boxed.turns().is_empty());
}

#[test]
fn a_step_that_is_barred_now_is_a_danger_once_another_turn_has_passed() {
    // White has just stepped the pillar away from its King's last free square.
    let text = "kings-valley sssksss/1#3#1/7/7/1#4#/S6/KSSSSS1 b - moon=2,1 stepped=b2-b3";
    let is_boxed = |position: &Position| {
        let events = position.defeat_of(Side::White).map(|defeat| defeat.events).unwrap_or_default();
        matches!(events[..], [Event::PillarStepped { .. }])
    };
    let barred = position(text);
    assert!(!is_boxed(&barred));
    let later = barred.play(&"g7-g4".parse().unwrap()).unwrap();
    assert!(is_boxed(&later));
    assert!(matches!(later.peril_after(&"f1-g1".parse().unwrap()), Some(Peril::Defeat(_))));
    // A premove is made as if the opponent had passed, so nothing is barred in it.
    assert!(premove_position(&barred, Side::White).unwrap().parse_turn("b3-b2").is_ok());
}

#[test]
fn a_position_repeats_only_with_the_same_tokens_and_last_step() {
    let shuffle = "a7-a2 g1-g6 a2-a7 g6-g1";
    let twice = record_of(START, &format!("b2-b3 {shuffle} {shuffle}"));
    assert_eq!(twice.outcome(twice.end()), None, "the first of the three had a last step");
    let thrice = record_of(START, &format!("b2-b3 {shuffle} {shuffle} a7-a2"));
    assert_eq!(thrice.outcome(thrice.end()), Some(Outcome::Repetition));
}

#[test]
fn moon_games_come_back_from_files_and_from_text() {
    for (seed, start) in (0..6).zip([START, CROWDED].into_iter().cycle()) {
        let record = random_game(position(start), seed, 30);
        let game = SavedGame { record, ..SavedGame::new(position(start)) };
        for text in [Document::Game(game.clone()).to_text(), posted::as_posted(&game)] {
            let Ok(Document::Game(read)) = formats::read(text.as_bytes()) else { panic!("{text}") };
            assert_eq!(read.record.start(), game.record.start());
            assert_eq!(read.record.position(read.record.end()), game.record.position(game.record.end()));
        }
    }
}
