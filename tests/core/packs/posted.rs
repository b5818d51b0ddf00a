//! Games as people post them, with the habits of PGN.

use std::time::Duration;

use kings_and_valleys::engine::Level;
use kings_and_valleys::play::{Headline, Item, SavedGame, Seat};
use kings_and_valleys::record::notes::{Glyph, Notes};
use kings_and_valleys::rules::{BySide, Side, Verdict};

use super::{START, TWO_GAMES, changed, game, games, kinds, pack, refusal, turns};

/// Something of each turn of the main line.
fn along<T>(game: &SavedGame, part: impl Fn(&Notes, &str) -> T) -> Vec<T> {
    game.record.main_line().skip(1).map(|node| part(game.record.notes(node), game.record.comment(node))).collect()
}

fn comments(game: &SavedGame) -> Vec<String> {
    along(game, |_, comment| comment.to_owned())
}

#[test]
fn several_games_open_as_a_pack_each_with_its_own_tags() {
    let tags_first = |position: &str| {
        let one = |white, black, play| format!("[White \"{white}\"]\n[Black \"{black}\"]\n{position}\n\n{play}\n");
        [one("Ann", "Bo", "1. e1-b4 e5-b2 1-0"), one("Cy", "Di", "1. a1-a4 e5-e2 0-1")].join("\n")
    };
    let fenced = format!("Round 1\n```\n{}```\n", changed(TWO_GAMES, "1-0\n\n", "1-0\n```\nRound 2\n```\n"));
    for text in [
        TWO_GAMES.to_owned(),
        TWO_GAMES.replace("\n\n", "\n"),
        TWO_GAMES.replace('\n', "\r\n"),
        format!("Ann wrote:\n> {}", TWO_GAMES.replace('\n', "\n> ")),
        format!("Our games (both short)\n\n{TWO_GAMES}\nWell played, all.\n\n-- \nAnn"),
        fenced,
        tags_first(START),
        tags_first(START).replace("\n\n", "\n"),
        tags_first(&format!("[SetUp \"1\"]\n[FEN \"{START}\"]")),
    ] {
        let told = |game: &SavedGame| {
            let [white, black] = Side::ALL.map(|side| game.heading[Headline::Name(side)].clone());
            (format!("{white} {black} {}", turns(game)), game.verdict())
        };
        let wanted = [("Ann Bo e1-b4 e5-b2", Side::White), ("Cy Di a1-a4 e5-e2", Side::Black)];
        let wanted = wanted.map(|(play, winner)| (play.to_owned(), Some(Verdict::Win(winner))));
        assert_eq!(games(&pack(&text)).iter().map(told).collect::<Vec<_>>(), wanted, "{text}");
    }
}

#[test]
fn one_bad_game_among_several_names_its_line_and_hides_no_other() {
    let read = pack(&changed(&[TWO_GAMES; 2].join("\n"), "a1-a4", "a1-a2"));
    assert_eq!(kinds(&read), "game broken game game");
    let Item::Broken(broken) = &read.items[1] else { panic!("not broken") };
    assert!(broken.problem.contains("11, column 4") && broken.text.contains("Cy"), "{broken:?}");
}

#[test]
fn a_position_may_stand_in_a_tag_or_after_prose() {
    for text in [
        format!("[Event \"Club\"]\n[FEN \"{START}\"]\n[Result \"*\"]\n\n1. e1-b4 e5-b2 *"),
        format!("{START}\n[FEN \"{START}\"]\n1. e1-b4 e5-b2"),
        format!("[FEN \"{START}\"] 1. e1-b4 e5-b2"),
        format!("Try this one: {START}\n1. e1-b4 e5-b2"),
        format!("Try this one:\n{START} e1-b4 e5-b2"),
    ] {
        assert_eq!(turns(&game(&text)), "e1-b4 e5-b2", "{text}");
    }
    assert_eq!(game(&format!("Try this one: {START}")), game(START));
}

#[test]
fn a_position_in_a_comment_starts_no_second_game() {
    assert_eq!(turns(&game(&format!("{START}\n1. e1-b4 {{Compare\n{START}\nwith this}} e5-b2"))), "e1-b4 e5-b2");
}

#[test]
fn numbered_marks_are_marks_and_signs_are_comments() {
    let read = game(include_str!("../../posted/nags.txt"));
    assert_eq!(along(&read, |notes, _| notes.glyph), [Some(Glyph::Good), Some(Glyph::Terrible), None]);
    assert_eq!(comments(&read), ["", "", "+-"]);
    assert_eq!(comments(&game(&format!("{START}\n1. e1-b4 = e5-b2?! += 2. d1-d4+- $146"))), ["=", "+=", "+-"]);
}

#[test]
fn a_semicolon_opens_a_comment_unless_only_turns_follow() {
    assert_eq!(comments(&game(include_str!("../../posted/semicolon.txt"))), ["the quick way", "", ""]);
    assert_eq!(turns(&game(&format!("{START}\ne1-b4; e5-b2; d1-d4"))), "e1-b4 e5-b2 d1-d4");
    assert_eq!(comments(&game(&format!("{START}\ne1-b4 ; now e5-b2 loses"))), ["now e5-b2 loses"]);
    assert_eq!(
        comments(&game(&format!("{START}\ne1-b4 ; as in {START}\ne5-b2"))),
        [format!("as in {START}"), String::new()]
    );
}

#[test]
fn clock_readings_become_times_and_not_comments() {
    let read = game(include_str!("../../posted/clk.txt"));
    assert_eq!(comments(&read), ["", "hmm", "second"]);
    assert_eq!(along(&read, |notes, _| notes.time), [Some(Duration::ZERO), Some(Duration::from_secs(8)), None]);
    assert_eq!(refusal(&format!("{START}\n1. e1-b4 {{[%clk soon]}}")).place().unwrap().line, 2);
}

#[test]
fn whoever_is_said_to_resign_loses() {
    for (ending, winner) in [
        ("Black resigns", Side::White),
        ("white resigned.", Side::Black),
        ("\nBlack resigns. 1-0", Side::White),
        ("1-0 (Black resigns)", Side::White),
        ("and Black resigns", Side::White),
    ] {
        assert_eq!(
            game(&format!("{START}\n1. e1-b4 e5-b2 {ending}")).verdict(),
            Some(Verdict::Win(winner)),
            "{ending}"
        );
    }
    assert!(refusal(&format!("{START}\n1. e1-b4 e5-b2 Black resigns 0-1")).place().is_some());
}

#[test]
fn a_signature_and_prose_after_a_result_are_no_turns() {
    let over = |prose| format!("{START}\n1. e1-b4 e5-b2 1-0{prose}");
    for text in [
        include_str!("../../posted/sig.txt").to_owned(),
        over(" What a game!"),
        over("\n\nI had missed d1-d4 :)"),
        over("\n\n2 more games to come (on Tuesday)."),
    ] {
        assert_eq!(turns(&game(&text)), "e1-b4 e5-b2", "{text}");
    }
    assert!(refusal(&over("\n2. d1-d4")).place().is_some());
}

#[test]
fn the_players_may_be_named_in_small_letters() {
    let read = game(&format!("{START}\n[Players \"person, computer(3)\"]\n1. e1-b4"));
    assert_eq!(read.seats, Some(BySide::new(Seat::Person, Seat::Computer(Level::ALL[2]))));
}
