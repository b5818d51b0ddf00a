//! Save writes over a file only if it keeps the file's whole content.

use std::fs;
use std::path::Path;

use kings_and_valleys::formats::Document;
use kings_and_valleys::play::House;
use kings_and_valleys::session::library::{IfTaken, OpenLibrary};
use kings_and_valleys::session::{HeldBack, OpenGame, Provenance, take_answer};
use kings_and_valleys::store::{self, Library, OwnFile};

use super::STANDARD;
use crate::support::Desk;

const PLAIN: &str = include_str!("../../fixtures/game-1.ron");
const ANNOTATED: &str = include_str!("../../fixtures/game-2-annotated.ron");

fn write_and_open(desk: &Desk, path: &Path, text: &str) -> OpenGame {
    fs::write(path, text).unwrap();
    let Ok((Document::Game(saved), file)) = OwnFile::open(path) else { panic!("this is no game:\n{text}") };
    OpenGame::open(&desk.documents, saved, Provenance::File(file))
}

fn save(desk: &Desk, game: &OpenGame) -> Option<HeldBack> {
    game.saver().save(game.document());
    desk.jobs.finish_writing();
    game.saver().take_held_back()
}

#[test]
fn a_file_that_holds_more_than_is_saved_stays_as_it_is() {
    let desk = Desk::new();
    let path = desk.folder.path().join("notes.md");
    for text in [
        format!("Club night\n{PLAIN}"),
        format!("```\n{PLAIN}```\nMy long essay."),
        format!("// My best game\n{PLAIN}"),
        format!("{PLAIN}/* line 1 is the best */"),
        PLAIN.replace("seed:", "/* lucky */ seed:"),
        ANNOTATED.replace("(Win(1), \"a5-c3\")", "(Win(1), \"a5-a2\")"),
        format!("[Site \"York\"]\n{STANDARD}\n1. e1-b4"),
        format!("A puzzle\n{STANDARD}"),
    ] {
        let game = write_and_open(&desk, &path, &text);
        assert_eq!(save(&desk, &game), Some(HeldBack::NeedsNewFile(path.with_extension("ron"))), "{text}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn plain_ron_is_written_over() {
    let desk = Desk::new();
    let path = desk.folder.path().join("game.ron");
    let slashes_in_text = format!("(version: 2, title: \"http://a /* b */\", start: “{STANDARD}”, review: [])");
    for text in [PLAIN, ANNOTATED, &slashes_in_text] {
        let game = write_and_open(&desk, &path, &format!("\n{text}"));
        assert_eq!(save(&desk, &game), None, "{text}");
        assert_eq!(fs::read_to_string(&path).unwrap(), game.document().to_text());
    }
}

#[test]
fn work_from_an_autosave_does_not_overwrite_its_commented_file() {
    let desk = Desk::new();
    let path = desk.folder.path().join("game.ron");
    let text = format!("// My best game\n{PLAIN}");
    fs::write(&path, &text).unwrap();
    let checksum = OwnFile::open(&path).unwrap().1.seen.unwrap();
    let autosave = format!("// Autosave of {path:?}\n// That file's checksum was {checksum}\n{PLAIN}");
    fs::create_dir_all(desk.home.autosave_folder()).unwrap();
    fs::write(desk.home.autosave_folder().join("2026-12-01-0123456789abcdef.ron"), autosave).unwrap();

    let work = desk.autosaves().remove(0);
    let Document::Game(saved) = work.document.clone() else { panic!("not a game") };
    let game = OpenGame::open(&desk.documents, saved, Provenance::Autosave(work.into()));
    assert_eq!(save(&desk, &game), Some(HeldBack::NeedsNewFile(path.with_file_name("game 2.ron"))));
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn replace_does_not_remove_notes_that_were_added_meanwhile() {
    let desk = Desk::new();
    let path = desk.folder.path().join("game.ron");
    let game = write_and_open(&desk, &path, PLAIN);
    let text = format!("// Added in an editor\n{PLAIN}");
    fs::write(&path, &text).unwrap();
    assert_eq!(save(&desk, &game), Some(HeldBack::FileChanged));
    game.saver().save_over_changes(game.document());
    desk.jobs.finish_writing();
    assert_eq!(game.saver().take_held_back(), Some(HeldBack::NeedsNewFile(path.with_file_name("game 2.ron"))));
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn the_library_never_writes_over_a_house_with_comments() {
    let desk = Desk::new();
    let path = desk.home.houses_folder().join("mine.ron");
    let text = "// For my sister\nHouse(version: 1, name: \"Mine\")";
    store::write_atomically(&path, text.as_bytes()).unwrap();

    let error = Library::load(&desk.home).house_shelf.rename("Mine", "Hers").unwrap_err();
    assert!(error.cause().contains("notes in it that saving would remove"), "{error}");
    assert_eq!(fs::read_to_string(&path).unwrap(), text);

    let library = OpenLibrary::load(&desk.jobs, &desk.home);
    for (name, source) in [("Mine", None), ("Mine", Some(path.clone())), ("Hers", Some(path.clone()))] {
        let mut job = Some(library.find_spot::<House>(name.to_owned(), source, IfTaken::Replace));
        desk.jobs.finish_writing();
        assert_ne!(take_answer(&mut job).unwrap().unwrap().path, path);
    }
}
