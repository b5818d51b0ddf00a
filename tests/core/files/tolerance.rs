use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::SavedGame;
use kings_and_valleys::record::NodeId;
use proptest::prelude::*;

use super::{BATTLEFIELD, FIXTURES, GAME, HOUSE, changed, document, game};
use crate::support::{position, seeded};

#[test]
fn encodings_and_line_endings_read_alike() {
    for clean in FIXTURES {
        for text in [clean.to_owned(), clean.replace('\n', "\r\n"), clean.replace('\n', "\r")] {
            let marked = format!("\u{feff}{text}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [little, big, marked.into_bytes(), text.into_bytes()] {
                assert_eq!(formats::read(&bytes), Ok(document(clean)));
            }
        }
    }
}

/// As a word processor does it: a quote that follows a space or a bracket opens.
fn curled(text: &str, opening: char, closing: char) -> String {
    let before = std::iter::once(' ').chain(text.chars());
    let curl = |(before, character)| match (before, character) {
        (' ' | '[' | '(', '"') => opening,
        (_, '"') => closing,
        _ => character,
    };
    before.zip(text.chars()).map(curl).collect()
}

#[test]
fn curly_quotes_read_as_straight_ones() {
    for clean in FIXTURES {
        for (opening, closing) in [('“', '”'), ('„', '“'), ('”', '”'), ('«', '»'), ('“', '"')] {
            assert_eq!(document(&curled(clean, opening, closing)), document(clean), "{opening}{closing}");
        }
    }
    assert_eq!(document(&changed(GAME, "\"b5-b4\"", "\"b5-b4”")), document(GAME));
    assert_eq!(document(&changed(GAME, "\"b5-b4\"", "‘b5-b4’")), document(GAME));
}

#[test]
fn quotes_inside_text_survive() {
    for (written, meant) in [
        (r#""a “b”, c""#, "a “b”, c"),
        (r#""ends with”""#, "ends with”"),
        ("“a “b”, c”", "a “b”, c"),
        ("“a \"b\", c”", "a \"b\", c"),
        ("““all of it””", "“all of it”"),
        ("‘King’s men’", "King’s men"),
        (r##"r#"raw "text", \n"#"##, r#"raw "text", \n"#),
        ("\"/* no comment */\"", "/* no comment */"),
    ] {
        let text = format!("Game(version: 1, start: \"{START}\", comments: [(text: {written}, after: 0)])");
        assert_eq!(game(&text).record.comment(NodeId::ROOT), meant);
    }
}

const START: &str = "kings-valley sskss/5/5/5/SSKSS w first";

#[test]
fn comments_spaces_capitals_and_order_are_forgiven() {
    for (clean, old, new) in [
        (GAME, "Game(", "// It's \"mine\n#![enable(implicit_some)] /* a /* nested */ “note */ Game ("),
        (GAME, "Game(", "("),
        (GAME, "Game(", "game("),
        (GAME, "version", "r#version"),
        (GAME, "\"b5-b4\", \"b3-b4\"", "\"b5-b4 b3-b4\""),
        (GAME, "b2-b3\", \"b5-b4", "b2-b3, b5-b4"),
        (HOUSE, "House(", "HOUSE ("),
        (GAME, "    seed:", "\u{a0}\t\u{200b}seed :"),
        (GAME, "a2-a3,b2-b3", " B2 – B3, A2-A3 "),
        (GAME, "#sla/4/4/", " #sla / 4 / 4 /"),
        (GAME, "miracle+captain", "Captain + miracle"),
        (GAME, "white: House(", "white: House(version: 1,"),
        (GAME, "WhiteWins", "Some(WhiteWins)"),
        (GAME, "    result: WhiteWins,\n", ""),
        (BATTLEFIELD, "SS.#", " S S . # "),
        (BATTLEFIELD, "....", "…."),
        (BATTLEFIELD, "Ultern's Corner", " Ultern's Corner "),
        (BATTLEFIELD, "Battlefield(", "("),
        (HOUSE, "Unmatched, Miracle", "Miracle, Unmatched"),
        (HOUSE, "#1d6b4f", "1D6B4F"),
    ] {
        assert_eq!(document(&changed(clean, old, new)), document(clean), "{new}");
    }
    let two_slain =
        |turn: &str| game(&format!("Game(version: 1, start: \"valleys Ss1sS/2S2 w - - - 0\", turns: [{turn:?}])"));
    assert_eq!(two_slain("c1-c2xd2xb2"), two_slain("c1-c2xb2xd2"));
}

#[test]
fn a_position_alone_is_a_game_with_no_turns() {
    for text in
        [START.to_owned(), format!("\u{feff} {START}\r\n"), format!("“{START}”"), format!("// A note\n{START} // too")]
    {
        assert_eq!(document(&text), Document::Game(SavedGame::new(position(START))));
    }
}

const SPLINTERS: [&str; 22] = [
    "",
    "\"",
    "“",
    "”",
    "‘",
    "\\",
    "(",
    ")",
    "[",
    "]",
    ",",
    ":",
    "/*",
    "//",
    "\n",
    "r#\"",
    "#",
    "99999999999999999999",
    "0",
    "-",
    "é",
    "\0",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_mangled_file_is_refused_at_a_place_in_it_or_reads_to_something_stable(
        fixture in 0..FIXTURES.len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, 0..SPLINTERS.len()), 1..4),
    ) {
        let mut characters: Vec<char> = FIXTURES[fixture].chars().collect();
        for (at, cut, splinter) in edits {
            let at = at.index(characters.len());
            characters.splice(at..(at + cut).min(characters.len()), SPLINTERS[splinter].chars());
        }
        let text: String = characters.into_iter().collect();
        match formats::read(text.as_bytes()) {
            Ok(read) => prop_assert_eq!(document(&read.to_text()), read),
            Err(error) => {
                let place = error.place().expect("a place");
                let line = text.split('\n').nth(place.line - 1).expect("a line of the text");
                prop_assert!(place.column <= line.chars().count() + 1, "{error}");
            }
        }
    }

    #[test]
    fn a_file_cut_short_is_always_refused(fixture in 0..FIXTURES.len(), cut: prop::sample::Index, is_wide: bool) {
        let text = FIXTURES[fixture].trim_end();
        let bytes: Vec<u8> = if is_wide { format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.into() };
        prop_assert!(formats::read(&bytes[..cut.index(bytes.len())]).is_err());
    }
}

#[test]
fn titles_fences_and_quoting_are_ignored() {
    let two_lines = changed(BATTLEFIELD, "\\nTry", "\nTry");
    let noted = format!("// A note\n{}", changed(HOUSE, "House(", "(\n"));
    for clean in FIXTURES.into_iter().chain([two_lines.as_str(), &noted, &format!("{START}\n")]) {
        let quoted = |text: &str, mark: &str| text.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
        for wrapped in [
            format!("```ron\n{clean}```"),
            format!("# Game (Tuesday's)\n\n~~~\n{clean}~~~\nWhat do you think?"),
            format!("Valleys, or \"something\n{clean}"),
            format!("`{}`", clean.trim()),
            quoted(clean, "> "),
            format!("Zoë wrote:\n{}\nThanks!", quoted(&format!("```\n{clean}```"), ">> ")),
        ] {
            assert_eq!(document(&wrapped), document(clean), "{wrapped}");
        }
    }
}
