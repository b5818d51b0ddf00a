//! Annotated games, in their files and as people post them.

use std::sync::Arc;

use kings_and_valleys::engine::review::TurnJudgement;
use kings_and_valleys::formats::posted::{as_posted, read_continuation};
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::{Headline, SavedGame};
use kings_and_valleys::record::notes::Glyph;
use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::{GameId, Outcome, Position, Side};
use proptest::prelude::*;

use super::{ANNOTATED, GAME, GAME_2, changed, game};
use crate::support::{position, random_game, record_of, seeded};

const STANDARD: &str = "kings-valley sskss/5/5/5/SSKSS w first";
const VALLEYS: &str = "valleys aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA w unmatched miracle - 0";

#[test]
fn an_annotated_file_gives_its_heading_notes_and_review() {
    let saved = game(ANNOTATED);
    let (record, first) = (&saved.record, saved.record.children(NodeId::ROOT));
    assert_eq!((saved.heading[Headline::Name(Side::Black)].as_str(), saved.heading.parts().count()), ("Bo", 5));
    assert_eq!([0, 1].map(|index| record.notes(first[index]).glyph), [Some(Glyph::Terrible), Some(Glyph::Good)]);
    assert!(record.notes(first[1]).is_folded && record.notes(NodeId::ROOT).drawings.len() == 2);
    assert_eq!(
        saved.reviewed().iter().map(|turn| turn.judgement).collect::<Vec<_>>(),
        [TurnJudgement::ThrewWinAway, TurnJudgement::Fine]
    );
    // A cost was counted in pieces, and is now a chance.
    let migrated = changed(&changed(ANNOTATED, "version: 2,", "version: 3,"), "cost: 8.0", "cost: 1.0");
    assert_eq!(Document::Game(saved).to_text(), migrated);
    assert_eq!(game(&changed(ANNOTATED, "(Win(1), \"a5-c3\")", "(Win(1), \"a5-a2\")")).reviewed().len(), 1);
    for (old, new, cause) in [("\"??\"", "\"???\"", "line 23"), ("\"c3\"]", "\"h8\"]", "on this board")] {
        let error = formats::read(changed(ANNOTATED, old, new).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_game_is_posted_as_a_book_would_print_it() {
    let expected = r#"kings-valley k1sss/3s1/5/3S1/KSS1S w -
[Title "The <b>final</b> & \"after\""]
[White "Ann"]
[Black "Bo"]
[Date "2026-11-03"]
[Event "Club night"]

[Drawings "a1-c3 c3"] 1. e1-e4??
{Hasty \} </script><img src=x onerror=alert(1)>
\> said Bo} (1. a1-c3! {At once.}) 1... a5-c3 0-1
"#;
    assert_eq!(as_posted(&game(ANNOTATED)), expected);
}

#[test]
fn what_is_posted_opens_again_however_it_was_quoted() {
    for saved in [GAME, GAME_2, &changed(ANNOTATED, ", folded: true", "")].map(game) {
        let text = as_posted(&saved);
        let quoted: String = text.lines().map(|line| format!("> {line}\r\n")).collect();
        for wrapped in [
            text.clone(),
            format!("Look at this:\n```\n{text}```\nThoughts?"),
            format!("Ann wrote:\r\n{quoted}\r\nNice!"),
        ] {
            let again = game(&wrapped);
            assert_eq!(
                (&again.record, &again.heading, again.seats),
                (&saved.record, &saved.heading, saved.seats),
                "{wrapped}"
            );
            assert_eq!(again.record.ply(again.end()), saved.record.ply(saved.end()));
        }
    }
}

#[test]
fn turns_are_read_however_people_write_them() {
    for (start, turns, writings) in [
        (
            STANDARD,
            "e1-b4 e5-b2 d1-d4",
            &[
                "1. e1-b4 e5-b2 2. d1-d4",
                "e1b4, e5b2, d1d4.",
                "1)E1–B4,e5-b2\n2) d1 - d4 *",
                "1.e1-b4\n1...e5-b2\n2.d1-d4",
            ][..],
        ),
        (
            VALLEYS,
            "b2-b3,c2-c3 c9-c8 c3-c4",
            &["b2-b3, c2-c3, c9-c8, c3-c4", "1. c2c3,b2b3 c9c8 2. c3c4", "b2-b3,c2-c3,c9-c8,c3-c4"],
        ),
        ("valleys a1s/3/S1A w - - - 0", "xa3 c3-c2", &["xa3 c3c2", "1. ×a3, c3-c2"]),
        ("valleys a1s/3/S1A w - - - 0", "a1-a2xa3 c3-c2", &["a1-a2 xa3 c3-c2"]),
        (
            "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r k1",
            "E2 a8-a5,b7-b6 h1-h4 N1",
            &["1. e2 a8-a5, b7-b6, h1-h4 2. n1"],
        ),
    ] {
        for writing in writings {
            assert_eq!(game(&format!("{start}\n{writing}")).record, record_of(start, turns), "{writing}");
            assert_eq!(game(&format!("{start} {writing}")).record, record_of(start, turns), "{writing}");
            assert_eq!(
                read_continuation(&format!("> {}", writing.replace('\n', "\n> ")), &position(start)),
                Some(Ok(record_of(start, turns)))
            );
        }
    }
    for ending in ["e1-b4 1-0", "e1-b4 resigns"] {
        let record = game(&format!("{STANDARD}\n{ending}")).record;
        assert_eq!(record.outcome(record.end()), Some(Outcome::Surrender { winner: Side::White }));
    }
    assert!([STANDARD, GAME, "hello", ""].iter().all(|text| read_continuation(text, &position(STANDARD)).is_none()));
}

#[test]
fn a_bad_posted_game_is_refused_with_its_place_and_cause() {
    for (turns, cause) in [
        ("1. e1-b4 a5-a4", "line 2, column 10. Turn 2, \"a5-a4\", is not allowed"),
        ("e1-b4\n  oops", "line 3, column 3. Turn 2, \"oops\", cannot be read"),
        ("e1-b4 {unfinished", "line 2, column 7. This comment is never closed"),
        ("e1-b4 (a1-a4", "line 2, column 7. This variation is never closed"),
        ("e1-b4 )", "This ) has no opening bracket"),
        ("(e1-b4)", "must come after the turn that it replaces"),
        ("[Players \"me\"]", "Person, Computer(3)"),
    ] {
        let error = formats::read(format!("{STANDARD}\n{turns}").as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_illegal_pair_is_refused_as_a_pair() {
    let error = formats::read(format!("{VALLEYS}\nb2-b3,c2-d3").as_bytes()).unwrap_err().to_string();
    assert!(error.contains("Turn 1, \"b2-b3,c2-d3\", is not allowed"), "{error}");
}

#[test]
fn variations_may_nest_deeper_than_calls() {
    let mut record = Record::new(Position::start(GameId::KingsCross));
    (0..3000).fold(NodeId::ROOT, |node, _| {
        let position = *record.position(node);
        let is_idle = |next: Position| next.outcome().is_none() && next.diagram().pieces().count() == 13;
        let mut idle = position.turns().into_iter().filter(|turn| position.play(turn).is_ok_and(is_idle));
        [(); 2].map(|()| record.play(node, &idle.next().unwrap()).unwrap())[1]
    });
    assert_eq!(game(&as_posted(&record.clone().into())).record, record);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_game_with_any_text_comes_back(id in 0..3_usize, seed: u64, text in "[a-z{}()\\[\\]\\\\\"`>~ \n\t\u{1b}\u{202e}é/:]{0,24}") {
        let mut saved = SavedGame::from(random_game(Position::start(GameId::ALL[id]), seed, 60));
        saved.record.set_comment(saved.record.end(), text.clone());
        Arc::make_mut(&mut saved.heading)[Headline::Event] = text;
        let posted = as_posted(&saved);
        prop_assert_eq!(posted.find(['\u{1b}', '\u{202e}']), None);
        prop_assert_eq!(game(&format!("```\n{posted}```")), saved);
    }

    #[test]
    fn no_text_after_a_position_panics(text in "[a-e1-5x{}()\\[\\]\\\\\"!?,.½–é \n-]{0,30}") {
        let read = formats::read(format!("{STANDARD}\n{text}").as_bytes());
        prop_assert!(read.err().is_none_or(|error| error.place().is_some()));
        let _ = read_continuation(&text, &position(STANDARD));
    }
}
