//! The names of fields and choices may be in any case. Users' texts keep theirs.

use kings_and_valleys::formats::Document;
use kings_and_valleys::play::Headline;

use super::{EXAMPLE, PACK_1, START, document, game, refusal};

/// A RON text with all that is outside its strings respelt.
fn respelt(text: &str, respell: fn(char) -> char) -> String {
    let (mut is_in_string, mut is_escaped) = (false, false);
    let each = |character| {
        is_in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        if is_in_string { character } else { respell(character) }
    };
    text.chars().map(each).collect()
}

#[test]
fn every_format_reads_the_same_in_capitals_and_in_small_letters() {
    for text in [
        EXAMPLE,
        PACK_1,
        include_str!("../../fixtures/game-1.ron"),
        include_str!("../../fixtures/game-2.ron"),
        include_str!("../../fixtures/game-2-annotated.ron"),
        include_str!("../../fixtures/game-2-match.ron"),
        include_str!("../../fixtures/game-3-abandoned.ron"),
        include_str!("../../fixtures/game-3-match.ron"),
        include_str!("../../fixtures/battlefield-2.ron"),
        include_str!("../../fixtures/battlefield-3.ron"),
        include_str!("../../fixtures/house-2.ron"),
    ] {
        assert_eq!(document(&respelt(text, |letter| letter.to_ascii_uppercase())), document(text));
        assert_eq!(document(&respelt(text, |letter| letter.to_ascii_lowercase())), document(text));
    }
}

#[test]
fn a_text_that_spells_a_name_is_left_as_it_was_typed() {
    let read = game(&format!(
        "game(VERSION: 3, Title: \"TITLE\", WHITE: “person”, Black: \"computer(3), START: TRUE\", START: \"{START}\",
        players: (White: person, BLACK: computer(3)))"
    ));
    assert!(read.heading.parts().map(|(_, text)| text).eq(["TITLE", "person", "computer(3), START: TRUE"]));
    assert!(Document::Game(read.clone()).to_text().contains("(white: Person, black: Computer(3))"));
    assert_eq!(read.heading[Headline::Title], "TITLE");
}

#[test]
fn a_field_that_is_given_in_two_spellings_is_refused() {
    let error = refusal(&format!("Game(version: 3, title: \"One\",\nTITLE: \"Two\", start: \"{START}\")"));
    assert_eq!(error.place().unwrap().line, 2, "{error}");
}
