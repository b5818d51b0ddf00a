use std::fs;

use kings_and_valleys::formats::Document;
use kings_and_valleys::play::Action;
use kings_and_valleys::session::table::Table;
use kings_and_valleys::session::{HeldBack, OpenGame, Provenance};
use kings_and_valleys::store::{self, OwnFile};

use super::games::{TEN, read, turn};
use crate::support::Desk;

/// A game that was opened from `ten.ron`, and has had one more turn.
fn played_on(desk: &Desk) -> Table {
    let path = desk.folder.path().join("ten.ron");
    fs::write(&path, TEN).unwrap();
    let provenance = Provenance::File(OwnFile::open(&path).unwrap().1);
    let mut table = desk.table(OpenGame::open(&desk.documents, read(TEN), provenance));
    table.submit(turn("c5-e3"), None);
    table
}

#[test]
fn an_old_autosave_does_not_overwrite_a_file_that_was_saved_since() {
    let desk = Desk::new();
    drop(played_on(&desk));
    let (work, path) = (desk.autosaves().remove(0), desk.folder.path().join("ten.ron"));
    let Document::Game(saved) = work.document.clone() else { panic!("not a game") };
    let game = OpenGame::open(&desk.documents, saved, Provenance::Autosave(work.into()));
    for (text, is_newer) in [(TEN.replace("black:Person", "black:Computer(3)"), true), (TEN.to_owned(), false)] {
        fs::write(&path, &text).unwrap();
        game.saver().save(game.document());
        desk.jobs.finish_writing();
        assert_eq!(game.saver().take_held_back(), is_newer.then_some(HeldBack::FileChanged));
        assert_eq!(fs::read_to_string(&path).unwrap() == text, is_newer);
    }
    assert_eq!(store::open(&path), Ok(game.document()));
}

#[test]
fn a_turn_played_while_a_save_waits_stays_autosaved() {
    let desk = Desk::new();
    let mut table = played_on(&desk);
    let (go, wait) = std::sync::mpsc::channel::<()>();
    desk.jobs.write(move || _ = wait.recv());
    table.game().saver().save(table.game().document());
    table.choose(Action::Surrender);
    drop(go);
    let later = table.game().document();
    drop(table);
    desk.jobs.finish_writing();
    assert_eq!(desk.autosaves()[0].document, later);
}

#[test]
fn a_failed_autosave_is_tried_again_by_itself_even_once_its_game_is_closed() {
    let desk = Desk::new();
    let obstacle = desk.home.autosave_folder();
    fs::create_dir_all(obstacle.parent().unwrap()).unwrap();
    fs::write(&obstacle, "").unwrap();
    let table = played_on(&desk);
    let document = table.game().document();
    drop(table);
    desk.jobs.finish_writing();
    assert_eq!(desk.documents.unwritten().len(), 1);
    fs::remove_file(&obstacle).unwrap();
    let cleared = (0..2400).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        desk.documents.unwritten().is_empty()
    });
    assert!(cleared);
    assert_eq!(desk.autosaves()[0].document, document);
}
