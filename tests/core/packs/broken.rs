//! A broken item names itself, hides no others, and is not lost.

use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::Item;

use super::{EXAMPLE, PACK_1, changed, kinds, pack, refusal, text_of};

/// Slips in the example: the right text, the wrong one, and the index of the item that it spoils.
const SLIPS: [(&str, &str, usize); 16] = [
    ("side: Black", "side: Green", 0),
    ("level: 3", "level: 99", 0),
    ("level: 3,", "level: 3", 0),
    ("\"..s..\"", "\"..s.\"", 0),
    ("dusk.\"", "dusk.", 0),
    ("the far bank", "the \"far\" bank", 0),
    ("Outlast(24)", "Outlast(24", 0),
    ("Outlast(24)", "Outlast(24))", 0),
    ("[\"d1-d4\"]", "[\"d1-d2\"]", 1),
    ("[\"d1-d4\"]", "[]", 1),
    ("[\"d1-d4\"]", "[\"d1-d4\"", 1),
    ("[\"d1-d4\"]", "[\"d1-d4\"]]", 1),
    ("Puzzle(", "Riddle(", 1),
    ("\"c2-c3\"", "\"c2-c9\"", 2),
    ("\"c2-c3\"", "\"c2-c3", 2),
    ("\"c2-c3\"],", "\"c2-c3\"], version: 99,", 2),
];

#[test]
fn a_broken_item_names_itself_and_hides_no_others() {
    let sound = pack(EXAMPLE);
    for (old, new, spoilt) in SLIPS {
        let read = pack(&changed(EXAMPLE, old, new));
        assert_eq!(read.items.len(), 3, "{new}: {}", kinds(&read));
        for (index, item) in read.items.iter().enumerate() {
            if index == spoilt {
                let Item::Broken(broken) = item else { panic!("{new} was read") };
                assert_eq!(broken.name, sound.items[index].name(), "{new}");
                assert!(broken.text.contains(new), "{new}: {}", broken.text);
            } else {
                assert_eq!(*item, sound.items[index], "{new}");
            }
        }
    }
}

#[test]
fn a_broken_item_is_kept_when_its_pack_is_saved_again() {
    for (old, new, _) in SLIPS {
        let read = pack(&changed(EXAMPLE, old, new));
        assert_eq!(pack(&text_of(&read)), read, "{new}");
    }
}

#[test]
fn a_problem_gives_its_line_and_column_in_the_whole_file() {
    let text = changed(EXAMPLE, "d1-d4", "d1-d2");
    for (text, place) in
        [(text.clone(), "20, column 21"), (format!("Hi\n> {}", text.replace('\n', "\n> ")), "21, column 23")]
    {
        let Item::Broken(broken) = &pack(&text).items[1] else { panic!("not broken") };
        assert!(broken.problem.contains(place) && broken.problem.contains("d1-d2"), "{}", broken.problem);
    }
}

#[test]
fn an_item_that_could_not_be_played_says_why() {
    for (old, new, cause) in [
        ("rounds: 14", "rounds: 0", "rounds"),
        ("chance: 0.5", "chance: 5.0", "A chance must be"),
        ("rating: 700", "rating: 7", "A rating must be"),
        ("rating: 700", "theme: \"zugzwang\"", "The theme must be"),
        ("Win(moves: 1)", "Win(moves: 0)", "cannot prove"),
        ("Turns([\"a2-c4\"])", "Wins", "does this task"),
        ("feat: LoseAtMost(1)", "houses: (white: \"Nobody\", black: \"Tinden\")", "Nobody"),
    ] {
        let read = pack(&changed(PACK_1, old, new));
        let is_it = |item: &Item| matches!(item, Item::Broken(broken) if broken.problem.contains(cause));
        assert!(read.items.len() == 6 && read.items.iter().any(is_it), "{new}: {}", kinds(&read));
    }
}

#[test]
fn a_missing_comma_between_items_spoils_neither() {
    assert_eq!(pack(&changed(EXAMPLE, "),\n        Puzzle", ")\n        Puzzle")), pack(EXAMPLE));
}

#[test]
fn a_fault_in_the_packs_own_fields_is_refused_at_its_place() {
    assert_eq!(refusal(&changed(EXAMPLE, "name:", "nmae:")).place().unwrap().line, 3);
    assert_eq!(refusal(&changed(EXAMPLE, "\n    ],\n", "\n    ],\n    writer: \"Ann\",\n")).place().unwrap().line, 28);
}

#[test]
fn a_file_that_is_cut_short_is_never_taken_for_a_pack() {
    let whole = EXAMPLE.trim_end();
    for end in 0..whole.len() {
        let read = formats::read(&whole.as_bytes()[..end]);
        assert!(read.is_err(), "{:?} from {}", read.as_ref().map(Document::kind), &whole[..end]);
    }
}
