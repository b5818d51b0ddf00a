use kings_and_valleys::formats::{self, Place, SIZE_LIMIT};
use kings_and_valleys::store;

use super::{BATTLEFIELD, BATTLEFIELD_2, GAME, HOUSE, changed};

/// `^` in the new text marks where the refusal must point.
#[track_caller]
fn assert_refused(clean: &str, old: &str, new: &str, cause: &str) {
    let marked = changed(clean, old, new);
    let before = marked.split_once('^').expect("a marked place").0;
    let place =
        Place { line: before.split('\n').count(), column: before.split('\n').next_back().unwrap().chars().count() + 1 };
    for text in [marked.replace('^', ""), marked.replace('^', "").replace('\n', "\r\n")] {
        let error = formats::read(text.as_bytes()).expect_err(new);
        assert!(error.cause().contains(cause), "{new}: {error}");
        assert_eq!(error.place(), Some(place), "{new}: {error}");
    }
}

#[test]
fn bad_ron_is_refused_at_its_place() {
    for (old, new, cause) in [
        ("assisted", "^asisted", "no field `asisted` here. The fields are version, title,"),
        ("side: Black", "^sid: Black", "no field `sid`"),
        ("seed:", "seed: 1, ^seed:", "`seed` is written twice"),
        ("\"b5-b4\", ", "\"b5-b4\" ^", "did not expect \"b3-b4\" here. A comma is needed."),
        ("\"b5-b4\", ", "“b5-b4” ^", "A comma is needed"),
        ("\"b5-b4\"", "^b5-b4", "Text in double quotes is needed"),
        ("assisted: true", "assisted ^= true", "A colon is needed"),
        ("assisted: true", "assisted: ^yes", "`true` or `false`"),
        ("18446744073709551615", "^18446744073709551616", "too large or too small"),
        ("Computer(3)", "Computer(^9)", "The computer's level must be from 1 to 8."),
        ("Person", "^Human", "`Human` cannot be used here. Write Person or Computer"),
        ("Small.\",", "Small.\", /* “é” */ ^size: 3,", "no field `size`"),
        ("\"Small.\",", "“a \"b\" c”, ^size: 3,", "no field `size`"),
        ("\"Small.\"", "^\"C:\\games\"", "backslash"),
        ("viewed:", "^/* viewed:", "never closed"),
        ("viewed: (line: 1, after: 3),\n)", "viewed: (line: 1, after: 3),\n)\n^Game()", "Nothing may come after"),
        ("viewed: (line: 1, after: 3),\n)", "viewed: (line: 1, after: 3),^", "ends too soon"),
        ("viewed: (line: 1, after: 3)", "viewed: (line: ^1)", "`after` is missing"),
        ("version: 1", "version: ^1.0", "1.0 is not a whole number"),
        ("(after: 3, side", "(after: ^3rd, side", "3rd is not a whole number"),
        ("version: 1", "r#version: ^9", "newer app. Update the app to open it. The file is version 9,"),
        ("Game(", "^Match(", "not a saved game"),
        ("Game(\n    version: 1,", "^Game(", "`version` is missing"),
    ] {
        assert_refused(GAME, old, new, cause);
    }
}

#[test]
fn a_game_that_makes_no_sense_is_refused_at_its_place() {
    for (old, new, cause) in [
        ("\"b5-b4\"", "^\"b5-b3\"", "Turn 2, \"b5-b3\", is not allowed. A piece moves only one square"),
        ("\"b5-b4\"", "^\"b5_b4\"", "Turn 2, \"b5_b4\", cannot be read"),
        ("\"a3-a4\"", "^\"c3-c4\"", "Turn 3, \"c3-c4\", is not allowed. There is no piece on c3"),
        ("\"b5-b4\", \"b3-b4\"", "^\"b5-b4 b3-b\"", "Turn 3, \"b3-b\", cannot be read. \"b\" is not a square"),
        ("\"valleys #sla", "^\"valleys #lla", "Black has 2 leaders"),
        ("WhiteWins", "^Draw", "`Draw`, but the game ended another way. Black surrendered."),
        ("line: 1, after: 2", "line: ^2, after: 2", "can only branch from a line that comes before it"),
        ("(line: 1, after: 3)", "(line: 1, after: ^7)", "on line 1 it must be from 1 to 3"),
        ("(line: 2, after: 3,", "(line: ^5, after: 3,", "has no line 5"),
        ("(line: 2, after: 3,", "^(after: 2,", "already has a comment"),
        (
            "(\n            after: 1,\n            turns: [\"d5-d4\", \"b3-c3\"]",
            "^(after: 3, turns: [\"d5-d4\"]",
            "starts after the last turn",
        ),
        ("\"SS.#\"", "^\"SS.\"", "Row 4 has 3 squares"),
        ("[\"#1d6b4f\", \"#f4e9c8\"]", "^[\"#1d6b4f\"]", "two colours"),
    ] {
        assert_refused(GAME, old, new, cause);
    }
}

#[test]
fn a_newer_version_is_named_before_its_new_fields() {
    for (clean, newer) in [(GAME, 4), (BATTLEFIELD, 4), (HOUSE, 3)] {
        let (new, cause) = (format!("weather: (version: 1), version: ^{newer},"), format!("is version {newer},"));
        assert_refused(clean, "version: 1,", &new, &cause);
    }
}

#[test]
fn bad_rows_and_houses_are_refused_at_their_place() {
    let many = format!("^[{}", "\"....\",".repeat(12));
    for (clean, old, new, cause) in [
        (BATTLEFIELD, "\"SS.#\"", "^\"SS.#.\"", "Row 4 has 5 squares, but row 1 has 4"),
        (BATTLEFIELD, "\"#sla\"", "^\"sla\"", "Row 1 has 3 squares, but row 2 has 4"),
        (BATTLEFIELD, "\"SS.#\"", "^\"SK.#\"", "Row 4 has \"K\" in it"),
        (BATTLEFIELD, "\"SS.#\"", "^\" \"", "Row 4 is empty"),
        (BATTLEFIELD, "\"#sla\"", "^\".................\"", "17 squares, but a row can have only 16"),
        (BATTLEFIELD, "[", &many, "17 rows, but a battlefield can have only 16"),
        (HOUSE, "Miracle", "^Luck", "Write Unmatched, Miracle, Captain or Reaping"),
        (HOUSE, "\"#1d6b4f\"", "^\"green\"", "not a colour"),
    ] {
        assert_refused(clean, old, new, cause);
    }
}

#[test]
fn a_refusal_is_a_sentence_that_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    let message = |bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        store::open(&path).unwrap_err().to_string().replace(path.to_str().unwrap(), "FILE")
    };
    assert_eq!(message(b""), "The app could not read FILE. The problem is at line 1, column 1. It is empty.");
    assert_eq!(
        message(b"House(\n  name: \"Zo\xeb\""),
        "The app could not read FILE. The problem is at line 2, column 12. \
         It is not text that the app can read. If you wrote it yourself, save it as UTF-8."
    );
    assert!(
        message(b"\nvalleys S/s w - - -")
            .starts_with("The app could not read FILE. The problem is at line 2, column 1. The position is not valid.")
    );
    assert_eq!(
        message(&vec![b' '; SIZE_LIMIT + 1]),
        "The app could not read FILE. It is larger than the limit of 80 MB."
    );
    assert_eq!(
        store::open(&folder.path().join("none")).unwrap_err().cause(),
        "There is no such file. It may have been moved or deleted."
    );
    assert!(formats::read(&vec![b' '; SIZE_LIMIT + 1]).unwrap_err().cause().contains("80 MB"));
}

#[test]
fn malformed_or_unmarked_utf_16_is_refused_with_its_place() {
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let half_a_pair = [wide("\u{feff}House(\r\n  name"), vec![0x00, 0xd8], wide(": ")].concat();
    for (bytes, place) in [(half_a_pair, Place { line: 2, column: 7 }), (wide(HOUSE), Place { line: 1, column: 1 })] {
        let error = formats::read(&bytes).unwrap_err();
        assert!(error.cause().contains("save it as UTF-8"), "{error}");
        assert_eq!(error.place(), Some(place));
    }
}

/// Any of these would take hours if reading were quadratic, or overflow the stack if it recursed.
#[test]
fn long_nonsense_is_refused_in_a_short_message() {
    for piece in ["(", "[", "\"a”, ", "\\\"a”,", "“", "/*", "r#", "x", "\"\" ", "#"] {
        for opening in ["", "Game(version: 1, turns: ["] {
            let error = formats::read(format!("{opening}{}", piece.repeat(100_000)).as_bytes()).unwrap_err();
            assert!(error.to_string().len() < 600, "{piece}");
        }
    }
}

#[test]
fn a_refusal_points_into_the_text_as_it_was_wrapped() {
    let quoted: String = HOUSE.lines().map(|line| format!("> > {line}\n")).collect();
    assert_refused(&format!("Zoë wrote:\n\n{quoted}"), "Miracle", "^Luck", "`Luck` cannot be used here");
    assert_refused(&format!("My House\n```ron\n{HOUSE}```\n"), "Miracle", "^Luck", "`Luck` cannot be used here");
    assert_refused("(version:1,name:\"X\")", "(", "^(", "Write Game, Battlefield or House before");
}

#[test]
fn bad_land_and_aims_are_refused_at_their_place() {
    for (old, new, cause) in [
        ("\"f..h\"", "^\"f..x\"", "Row 2 of the land has \"x\" in it"),
        ("\"f..h\"", "^\"f.h\"", "Row 2 of the land has 3 squares, but the battlefield is 4 wide"),
        ("land: [", "land: ^[\"....\",", "The land has 6 rows, but `rows` has 5"),
        ("\"d4\"", "^\"z4\"", "\"z4\" is not a square"),
        ("Leader", "^King", "`King` cannot be used here. Write Leader, Hold, Escape or Outlast"),
        ("Outlast(30)", "Outlast(30), ^Outlast(9)", "Black already has an aim of this kind"),
        ("first: Black", "first: ^Red", "Write White or Black"),
        ("[\"#1d6b4f\", \"#f4e9c8\"]", "^[\"#1d6b4f\"]", "two colours"),
    ] {
        assert_refused(BATTLEFIELD_2, old, new, cause);
    }
}
