//! No run of presses loses work: saving, leaving, and undoing in fields.

use std::fs;

use egui::{Event, Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::{self, Seat};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{GameId, Position};
use kings_and_valleys::store::{self, Library};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::loss::TEN;
use crate::play::STANDARD;

const TEN_FILE: &str = include_str!("../games/ten.ron");

impl Driver {
    /// Writes a file into the test's folder, and opens it.
    pub fn open_text(&mut self, name: &str, text: &str) {
        let path = self.path(name);
        fs::write(&path, text).unwrap();
        self.app_mut().shell.open(path);
        let title = self.title();
        self.wait_until("the file", |app| app.sees("An unfinished game") || app.title() != title);
    }

    /// Puts a file where the autosaves' folder should be, so that every autosave fails.
    pub fn break_the_disk(&self) {
        let folder = self.app().shell.home.autosave_folder();
        self.app().shell.jobs.finish_writing();
        fs::create_dir_all(&folder).unwrap();
        fs::rename(&folder, folder.with_extension("aside")).unwrap();
        fs::write(folder, "").unwrap();
    }

    pub fn mend_the_disk(&self) {
        let folder = self.app().shell.home.autosave_folder();
        fs::remove_file(&folder).unwrap();
        fs::rename(folder.with_extension("aside"), folder).unwrap();
    }

    /// Does `deed`, and says whether the app then lets the window close.
    pub fn closes_after(&mut self, deed: impl FnOnce(&mut Driver)) -> bool {
        deed(self);
        (0..8).any(|_| {
            self.harness.step();
            self.app().shell.jobs.finish_writing();
            self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::Close)
        })
    }

    pub fn ask_to_close(&mut self) {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    }
}

/// Has one more turn than its file, which someone else has since changed.
fn in_conflict() -> (Driver, String) {
    let mut app = Driver::new();
    app.open_text("ten.ron", TEN_FILE);
    app.click("Resume");
    app.squares("c5 e3");
    let theirs = TEN_FILE.replace(r#","a5-a2""#, "");
    fs::write(app.path("ten.ron"), &theirs).unwrap();
    app.press(Modifiers::COMMAND, Key::S);
    assert!(app.sees("The file has changed"));
    assert_eq!(fs::read_to_string(app.path("ten.ron")).unwrap(), theirs);
    (app, theirs)
}

#[test]
fn a_file_that_changed_is_kept_reloaded_or_replaced_as_the_user_says() {
    let (mut app, theirs) = in_conflict();
    app.click("Keep both");
    assert_eq!(fs::read_to_string(app.path("ten.ron")).unwrap(), theirs);
    assert_eq!(store::open(&app.path("ten 2.ron")), Ok(Document::Game(app.game())));
    assert!(app.app().shell.settings.recent[0].ends_with("ten 2.ron"));

    let (mut app, _) = in_conflict();
    app.click("Replace");
    app.squares("a2 a5");
    app.press(Modifiers::COMMAND, Key::S);
    assert_eq!(store::open(&app.path("ten.ron")), Ok(Document::Game(app.game())), "its own save is no conflict");

    let (mut app, _) = in_conflict();
    app.click("Reload");
    app.expect("An unfinished game");
    app.click("Resume");
    assert_eq!(app.main_line(), TEN.strip_suffix(" a5-a2").unwrap());
    app.click("Back");
    app.expect("Continue King's Valley");
    app.click("Continue King's Valley");
    assert_eq!(app.main_line(), format!("{TEN} c5-e3"));
}

#[test]
fn saving_to_the_library_does_not_overwrite_another_windows_version() {
    let mut app = Driver::new();
    for name in ["Design a battlefield", "Edit a copy", "Save to library"] {
        app.click(name);
    }
    app.settle();
    let shelf = &mut Library::load(&app.app().shell.home).battlefield_shelf;
    let theirs = play::Battlefield { author: "Theirs".to_owned(), ..shelf.items().last().unwrap().clone() };
    shelf.replace(&theirs.name, &theirs).unwrap();
    app.squares("a5");
    app.click("Save to library");
    app.expect("The file has changed");
    assert_eq!(Library::load(&app.app().shell.home).battlefields().last(), Some(&theirs));
}

#[test]
fn leaving_a_design_that_is_nowhere_on_disk_asks_first() {
    let mut app = Driver::new();
    app.break_the_disk();
    app.click("Design a battlefield");
    app.click("New battlefield");
    app.squares("d4");
    let design = app.app().screen().document();
    app.click("Back");
    assert!(app.sees("This work is not saved"));
    app.click("Stay");
    assert_eq!(app.app().screen().document(), design);
    app.click("Back");
    app.click("Save elsewhere…");
    app.choose(&app.path("rescued"));
    assert_eq!((store::open(&app.path("rescued.ron")).ok(), app.title().as_str()), (design, "Battlefields and Houses"));
}

#[test]
fn quitting_tries_a_failed_autosave_again_and_asks_if_it_still_fails() {
    let mut app = Driver::new();
    app.break_the_disk();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    app.click("Back");
    app.click("Leave anyway");
    assert!(!app.closes_after(Driver::ask_to_close) && app.sees("Quit anyway"));
    app.click("Stay");
    app.mend_the_disk();
    assert!(app.closes_after(Driver::ask_to_close));
    let mut app = app.restart();
    app.click("Continue King's Valley");
    assert_eq!(app.main_line(), "e1-b4");
}

#[test]
fn a_position_being_set_up_outlasts_the_window_valid_or_not() {
    let mut app = Driver::new();
    app.edit_start(GameId::KingsValley);
    app.squares("a1 b2");
    let edited = app.position();
    let mut app = app.restart();
    app.click("Continue King's Valley");
    assert_eq!(app.position(), edited);

    let mut app = Driver::new();
    app.edit_start(GameId::KingsValley);
    app.click("Clear");
    assert!(app.closes_after(Driver::ask_to_close));
    let mut app = app.restart();
    app.click("Continue King's Valley");
    assert_eq!(app.title(), "King's Valley · Position editor");
    assert_eq!(app.app().screen().position(), None, "the board is still empty");
    app.click("Reset");
    assert_eq!(app.position(), Position::start(GameId::KingsValley));
}

#[test]
fn undo_in_a_field_brings_back_only_its_own_text() {
    let mut app = Driver::new();
    let comments = |app: &Driver| {
        app.game().record.main_line().map(|node| app.game().record.comment(node).to_owned()).collect::<Vec<_>>()
    };
    app.open_text("two.ron", include_str!("../games/two-comments.ron"));
    for name in ["Comment", "Previous move", "Comment"] {
        app.click(name);
        app.harness.run_steps(15);
    }
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(comments(&app), ["", "First.", "Second."]);
    app.send(Event::Text("!".to_owned()));
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(comments(&app), ["", "First.", "Second."]);

    for (way, name) in [(["New battlefield", "Tab: Details"], "Mine"), (["Library: Houses", "New House"], "")] {
        app.run(Command::Home);
        app.click("Design a battlefield");
        way.into_iter().for_each(|step| app.click(step));
        app.fill("Name", name);
        app.harness.run_steps(15);
    }
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.title(), "Untitled · House");
}

#[test]
fn a_new_change_to_a_house_leaves_nothing_stale_to_redo() {
    let mut app = Driver::new();
    for name in ["Design a battlefield", "Library: Houses", "New House", "Emblem: Wave"] {
        app.click(name);
    }
    app.run(Command::Undo);
    app.click("Banner colour: red");
    let coloured = app.app().screen().document();
    app.run(Command::Redo);
    assert_eq!(app.app().screen().document(), coloured);
}

#[test]
fn a_designs_history_is_still_there_after_leaving_it() {
    let mut app = Driver::new();
    app.click("Design a battlefield");
    app.click("New battlefield");
    app.squares("a1");
    let first = app.app().screen().document();
    app.squares("b1");
    app.run(Command::Home);
    app.expect("Continue Untitled");
    app.click("Continue Untitled");
    app.click("Undo");
    assert_eq!(app.app().screen().document(), first);
}

#[test]
fn a_held_key_repeats_only_stepping() {
    let hold = |app: &mut Driver, key| {
        for (pressed, repeat) in [(true, false), (true, true), (true, true), (false, false)] {
            app.send(Event::Key { key, physical_key: None, pressed, repeat, modifiers: Modifiers::NONE });
        }
    };
    let mut app = Driver::new();
    app.open_text("study.ron", &TEN_FILE.replace("players:(white:Person,black:Person),", ""));
    let length = |app: &Driver| app.game().record.main_line().count() - 1;
    hold(&mut app, Key::Delete);
    assert_eq!(length(&app), 9);
    hold(&mut app, Key::ArrowLeft);
    assert_eq!(app.game().record.ply(app.game().viewed), 6);
    app.control("Delete").focus();
    app.step();
    hold(&mut app, Key::Enter);
    assert_eq!(length(&app), 5);
}

#[test]
fn looking_back_changes_nothing_until_the_player_asks_to_play_from_there() {
    let mut app = Driver::new();
    app.open_text("ten.ron", TEN_FILE);
    app.click("Resume");
    app.key(Key::Home);
    app.squares("e1 b4");
    assert!(app.sees("You are looking at an earlier move") && app.main_line() == TEN && !app.game().assisted);
    app.click("Return to the game");
    assert!(app.sees("White to move"));
    app.key(Key::Home);
    app.click("Go back to this move");
    app.squares("e1 b4");
    assert!(app.main_line() == "e1-b4" && app.game().assisted);
    assert_eq!(app.game().record.children(NodeId::ROOT).len(), 2);
}

#[test]
fn huge_texts_are_kept_whole_and_only_their_openings_are_shown() {
    let huge = "long text ".repeat(100_000);
    let is_brief = |app: &Driver| app.names().iter().all(|name| name.len() < 5000) && app.title().len() < 200;
    let mut app = Driver::new();
    app.open_text("huge.ron", &include_str!("../games/two-comments.ron").replace("Second.", &huge));
    assert!(is_brief(&app) && app.sees("too long to edit"));
    let comment = |app: &Driver| app.game().record.comment(app.game().viewed).to_owned();
    app.click("Comment: shorten it");
    app.click("Comment");
    app.send(Event::Text("more".to_owned()));
    assert_eq!(comment(&app), huge[..10_000]);
    app.run(Command::Undo);
    assert_eq!(comment(&app), huge);

    let field = include_str!("../examples/battlefield.ron").replace("Narrow Pass", &huge);
    for (text, edit) in [
        (field, "Edit this battlefield"),
        (include_str!("../examples/house.ron").replace("Warwick", &huge), "Edit this House"),
    ] {
        app.run(Command::Home);
        app.open_text("named.ron", &text);
        for step in ["Save to library", edit, "Play"] {
            app.click(step);
            assert!(is_brief(&app), "{step}");
        }
        for way_in in ["Design a battlefield", "Set up Valleys"] {
            app.run(Command::Home);
            app.click(way_in);
            assert!(is_brief(&app), "{way_in}");
        }
    }
}
