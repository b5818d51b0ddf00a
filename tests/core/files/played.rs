//! The played line is kept apart from what was tried after it.

use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::SavedGame;
use kings_and_valleys::rules::{Outcome, Side};

use super::{GAME_2, changed, game};

fn text(saved: &SavedGame) -> String {
    Document::Game(saved.clone()).to_text()
}

#[test]
fn turns_tried_after_the_end_are_not_played() {
    let saved = game(GAME_2);
    let record = &saved.record;
    assert_eq!((record.ply(saved.played), saved.end(), saved.viewed), (2, saved.played, saved.played));
    assert_eq!(record.outcome(saved.played), Some(Outcome::Surrender { winner: Side::Black }));
    let tried = record.children(saved.played).iter().map(|&node| record.turn(node).unwrap().to_string());
    assert!(tried.eq(["d1-d4", "a1-a4"]));
    assert!(saved != SavedGame { played: record.end(), ..saved.clone() });
}

#[test]
fn a_game_is_written_in_the_newest_version_whatever_it_holds() {
    let saved = game(GAME_2);
    assert!(text(&SavedGame::new(*saved.record.start())).contains("version: 3,"));
    assert!(text(&saved).contains("version: 3,"));
}

#[test]
fn in_version_1_play_ends_at_the_first_surrender_whatever_the_result_says_of_later_turns() {
    let old = r#"Game(version: 1, start: "kings-valley 1s2s/2s2/1s2k/5/SSKSS w -",
        players: (white: Person, black: Person), turns: ["a1-a5", "e3-c3"], result: BlackWins,
        surrenders: [(after: 1, side: Black)])"#;
    let saved = game(old);
    assert_eq!([saved.played, saved.viewed].map(|node| saved.record.ply(node)), [1, 2]);
    assert!(text(&saved).contains("result: WhiteWins"));
    assert_eq!(game(&text(&saved)), saved);
}

#[test]
fn a_study_has_no_played_line_to_go_on_from() {
    let study = changed(GAME_2, "players: (white: Person, black: Computer(3)),", "");
    assert!(formats::read(study.as_bytes()).unwrap_err().cause().contains("needs `players`"));
}
