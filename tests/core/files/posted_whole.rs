//! Every part of a game as text is either read rightly or refused with its place and cause.

use kings_and_valleys::formats;
use kings_and_valleys::formats::posted::read_continuation;
use kings_and_valleys::play::Headline;
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{Outcome, Side};

use super::{GAME, HOUSE, game};
use crate::support::{position, record_of};

const START: &str = "kings-valley sskss/5/5/5/SSKSS w first";
const CROSS: &str = "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r k1";

#[track_caller]
fn outcome(text: &str) -> Option<Outcome> {
    let saved = game(text);
    saved.record.outcome(saved.end())
}

#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let Err(error) = formats::read(text.as_bytes()) else { panic!("this was read:\n{text}") };
    assert!(error.to_string().contains(expected), "{error}\n{text}");
}

#[test]
fn a_result_says_who_resigned() {
    for ending in ["resigns 1-0", "1-0 resigns", "resigns (1-0)", "1:0", "resigns [Result \"1-0\"]"] {
        let text = format!("{START}\n1. e1-b4 e5-b2 {ending}");
        assert_eq!(outcome(&text), Some(Outcome::Surrender { winner: Side::White }), "{ending}");
    }
    assert_eq!(outcome(&format!("{CROSS}\nresigns")), Some(Outcome::GaveUp));
}

#[test]
fn a_result_tag_ends_the_game() {
    let with_result = |result: &str| outcome(&format!("{START}\n[Result \"{result}\"]\n1. e1-b4 e5-b2"));
    assert_eq!(with_result("1-0"), Some(Outcome::Surrender { winner: Side::White }));
    assert_eq!(with_result("1/2-1/2"), Some(Outcome::Agreed));
    assert_eq!(with_result("*"), None);
}

#[test]
fn tags_and_comments_above_the_position_are_read() {
    let plain = format!("[Event \"Club night\"]\n[White \"Ann\"] [Site \"York\"]\n{{A long\nnight}}\n\n{START}\n");
    let quoted: String = plain.lines().map(|line| format!("> {line}\n")).collect();
    for text in [format!("{plain}\n1. e1-b4 1-0"), format!("[Our club]\n```\n{plain}```"), quoted, plain] {
        let saved = game(&text);
        assert_eq!(saved.heading[Headline::Event], "Club night", "{text}");
        assert_eq!(saved.heading[Headline::Name(Side::White)], "Ann");
        assert_eq!(saved.record.comment(NodeId::ROOT), "A long\nnight");
    }
}

#[test]
fn turns_below_a_quoted_or_fenced_game_go_on_with_it() {
    let expected = record_of(START, "e1-b4 e5-b2 d1-d4");
    for text in [
        format!("> {START}\n> 1. e1-b4 e5-b2\n\n2. d1-d4\n"),
        format!("> {START}\n> 1. e1-b4 e5-b2\nI liked e1-b4.\nd1 - d4\nYour go.\n-- \na1-a2"),
        format!("> {START}\n1. e1-b4\n> e5-b2\nd1d4"),
        format!("```\n{START}\n1. e1-b4 e5-b2\n```\n2. d1-d4\nWould a5-a2 be good now?\na1-a4 was the other start."),
    ] {
        assert_eq!(game(&text).record, expected, "{text}");
    }
    assert_eq!(read_continuation("> 1. e1-b4 e5-b2\n2. d1-d4", &position(START)), Some(Ok(expected)));
}

#[test]
fn a_turn_that_may_not_belong_to_the_game_is_refused() {
    let quoted = format!("> {START}\n> 1. e1-b4 e5-b2\n");
    assert_refused(
        &format!("{quoted}My move: d1-d4"),
        "line 3, column 10. The app cannot tell whether \"d1-d4\" was played",
    );
    assert_refused(&format!("{quoted}2. d1-d3"), "line 3, column 4. Turn 3, \"d1-d3\", is not allowed");
    assert_refused(&format!("2. d1-d4\n{quoted}"), "line 1, column 1. These turns are above the game");
    assert_refused(
        &format!("```\n{START}\n```\n1. e1-b4 and your go"),
        "line 4, column 4. The app cannot tell whether \"e1-b4\" was played",
    );
    assert_refused(
        &format!("{quoted}Well played, 0-1"),
        "line 3, column 14. The app cannot tell whether \"0-1\" was played",
    );
    assert_refused(&format!("{quoted}2. d1-d44"), "line 3, column 4. Turn 3, \"d1-d44\", cannot be read");
    assert_refused(
        &format!("> Game(version: 1, start: \"{START}\")\nI play e1-b4"),
        "line 2, column 8. The app cannot tell whether \"e1-b4\" was played",
    );
    let saved = format!("> Game(version: 1, start: \"{START}\")\n1. e1-b4");
    assert_refused(&saved, "line 2, column 1. This is outside Game( )");
}

#[test]
fn a_second_document_that_is_no_posted_game_is_refused_at_its_place() {
    let saved = format!("Game(version: 1, start: \"{START}\")\n");
    for (text, line) in [
        (format!("Notes\n```\n{saved}```\nMy essay.\n```\n{saved}```"), 7),
        (format!("```\n{saved}```\n{HOUSE}"), 4),
        (format!("> {START}\n{GAME}"), 2),
    ] {
        let error = formats::read(text.as_bytes()).expect_err(&text);
        assert!(error.cause().contains("A second game"), "{error}");
        assert_eq!(error.place().map(|place| place.line), Some(line), "{text}");
    }
}

#[test]
fn a_second_posted_game_is_kept_wherever_it_stands() {
    let first = format!("{START}\n[White \"Ann\"]\n1. e1-b4 1-0\n");
    for text in [
        format!("{first}\n{first}"),
        format!("{first}[White \"Cy\"]\n{START}"),
        format!("```\n{first}```\nAnd:\n```\n{first}```"),
        format!("Try this one: {START}\n{first}"),
    ] {
        let Ok(formats::Document::Pack(pack)) = formats::read(text.as_bytes()) else { panic!("{text}") };
        assert_eq!(pack.items.iter().filter_map(|item| item.start()).count(), 2, "{text}");
    }
}

#[test]
fn what_contradicts_the_game_or_would_be_lost_is_refused() {
    for (turns, cause) in [
        ("e1-b4 1-0 0-1", "column 11. The game has already ended"),
        ("[Result \"0-1\"] e1-b4 1-0", "column 1. The game has already ended"),
        ("e1-b4 resigns 1/2-1/2", "already ended in another way"),
        ("e1-b4 [Surrender \"White\"] [AgreedDraw]", "already ended in another way"),
        ("[Result \"White won\"]", "Write a result as"),
        ("e1-b4 1 0", "Write a result as"),
        ("e1-b4 1-0 e5-b2", "column 11. This comes after the result"),
        ("e1-b4 [a1-a4 a5-a2]", "This is not a tag"),
        ("[White \"Ann\"] [White \"Cy\"]", "written twice"),
        ("[FEN \"kings-valley k1sss/3s1/5/3S1/KSS1S w -\"]", "not the position that the game starts from"),
        ("[Battlefield \"Ford\"]", "has no battlefield"),
        ("e1-b4 [End] (e5-b2)", "Add a Players tag"),
        ("e1-b4! ?", "another mark"),
    ] {
        assert_refused(&format!("{START}\n{turns}"), cause);
    }
    assert_refused("kings-valley k1sss/3s1/5/3S1/KSS1S w -\na1-c3 0-1", "already ended in another way");
    assert_refused(&format!("{CROSS}\nE2 1-0"), "win or lose together");
}

#[test]
fn a_game_against_the_computer_may_have_a_clock() {
    let saved = game(&format!("{START}\n[Players \"Person, Computer(3)\"] [Clock \"60+0\"]"));
    assert!(saved.computer().is_some() && saved.clock.is_some());
}

#[test]
fn a_clock_alone_makes_it_a_game_between_two_people() {
    let saved = game(&format!("{START}\n[Clock \"300+5\"]\ne1-b4"));
    assert_eq!(saved.clock.map(|clock| clock.seconds), Some(300));
}
