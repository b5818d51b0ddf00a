use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use egui::accesskit::Toggled;
use egui::{Event, Key, Modifiers, OutputCommand};
use egui_kittest::kittest::NodeT;
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::Seat;
use kings_and_valleys::{store, ui};

use crate::driver::Driver;
use crate::play::STANDARD;

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Driver {
    fn drop_file(&mut self, text: &str) {
        fs::write(self.path("dropped.ron"), text).unwrap();
        let dropped = Arc::new(Dropped(self.path("dropped.ron")));
        self.harness.input_mut().dropped_files.push(dropped);
        self.step();
    }

    fn copy(&mut self, modifiers: Modifiers) -> String {
        self.harness.input_mut().events.extend([Event::ModifiersChanged(modifiers), Event::Copy]);
        self.harness.step();
        let text = |command: &OutputCommand| {
            if let OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None }
        };
        let copied =
            self.harness.output().platform_output.commands.iter().find_map(text).expect("text on the clipboard");
        self.send(Event::ModifiersChanged(Modifiers::NONE));
        copied
    }
}

#[test]
fn a_dropped_example_opens_in_analysis_and_a_bad_file_leaves_it_there() {
    let mut app = Driver::new();
    app.drop_file(include_str!("../examples/game.ron"));
    app.expect("Move 2: d1-d4");
    let before = app.game();
    app.drop_file(&include_str!("../examples/game.ron").replace("e5-b2", "e5-e4"));
    app.expect("line 4");
    assert!(app.sees("A piece must slide as far as it can"));
    assert_eq!(app.game(), before);
    app.click("Dismiss");
    assert!(!app.sees("line 4"));
}

#[test]
fn an_unfinished_game_offers_resume_and_analyse() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    app.menu("File", "Save as…");
    app.choose(&app.path("game.ron"));
    let mut app = app.restart();
    app.run(ui::Command::Open);
    app.choose(&app.path("missing.ron"));
    assert!(app.sees("There is no file"));
    app.choose(&app.path("game.ron"));
    app.expect("An unfinished game");
    app.click("Analyse it");
    assert!(app.title().ends_with("Analysis"));
    app.click("Resume");
    assert!(app.sees("Black to move") && app.main_line() == "e1-b4");
}

#[test]
fn saving_asks_before_replacing_and_a_failure_loses_nothing() {
    let mut app = Driver::new();
    fs::write(app.path("taken.ron"), "precious").unwrap();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    app.run(ui::Command::Share);
    for name in ["Share as: File", "What to share: Only this position", "Save it to share"] {
        app.click(name);
    }
    app.choose(&app.path("taken"));
    app.click("Choose another name");
    app.choose(&app.path("position"));
    app.expect("Saved position.ron");
    assert_eq!(fs::read_to_string(app.path("taken.ron")).unwrap(), "precious");
    let Ok(Document::Game(alone)) = store::open(&app.path("position.ron")) else { panic!("no game was saved") };
    assert_eq!((*alone.record.start(), alone.record.main_line().count()), (app.position(), 1));

    app.press(Modifiers::COMMAND, Key::S);
    app.choose(&app.path("taken.ron/under-a-file.ron"));
    app.expect("Dismiss");
    let mut app = app.restart();
    app.click("Continue King's Valley");
    assert_eq!(app.main_line(), "e1-b4");
}

#[test]
fn the_chooser_stands_still_whatever_a_folder_holds() {
    let mut app = Driver::new();
    fs::create_dir(app.path("empty")).unwrap();
    app.run(ui::Command::Open);
    app.settle();
    let place = app.control("File name").rect().left_top();
    app.click("empty");
    app.expect("There are no folders here, and no files that end in .ron, .txt");
    assert_eq!(app.control("File name").rect().left_top(), place);
}

#[test]
fn save_as_starts_from_the_works_own_file() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    // Not the test's own folder, where the chooser would begin anyway.
    fs::create_dir(app.path("games")).unwrap();
    let own_file = app.path("games").join("Tuesday's game.ron");
    app.press(Modifiers::COMMAND, Key::S);
    app.choose(&own_file);
    app.expect("Saved Tuesday's game.ron in the folder");
    app.app_mut().shell.settings.recent.clear();
    app.menu("File", "Save as…");
    app.click("Save file");
    app.expect(&format!("There is already a file called {}", own_file.display()));
}

#[test]
fn save_proposes_a_new_file_beside_one_that_holds_prose() {
    let mut app = Driver::new();
    let essay = format!("Club night\n```\n{STANDARD}\n1. e1-b4\n```\nMy long essay.\n");
    fs::write(app.path("essay.md"), &essay).unwrap();
    app.run(ui::Command::Open);
    app.choose(&app.path("essay.md"));
    app.expect("Move 1: e1-b4");
    app.squares("e5 b2");
    app.press(Modifiers::COMMAND, Key::S);
    app.expect("Save file");
    app.click("Save file");
    app.expect("Saved essay.ron");
    assert_eq!(fs::read_to_string(app.path("essay.md")).unwrap(), essay);
    assert_eq!(store::open(&app.path("essay.ron")), Ok(Document::Game(app.game())));
}

#[test]
fn positions_and_games_are_copied_and_pasted_as_text() {
    let mut app = Driver::new();
    app.analyse(STANDARD);
    app.squares("e1 b4");
    assert_eq!(app.copy(Modifiers::COMMAND), "kings-valley sskss/1S3/5/5/SSKS1 b -");
    let game = app.game();
    let text = app.share_text(&[]);
    app.click("Back");
    app.analyse(&text);
    assert_eq!(app.game(), game);
}

#[test]
fn starting_something_new_keeps_unsaved_work_until_it_is_deleted() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    app.press(Modifiers::COMMAND, Key::N);
    app.click("Play Valleys");
    app.squares("c2 c3");
    app.click("Back");
    app.expect("Continue Valleys");
    assert!(app.sees("Continue King's Valley"));
    app.click("Delete this");
    app.click("Delete");
    app.settle();
    assert!(app.sees("Continue Valleys") && !app.sees("Continue King's Valley"));
}

/// The test starts a second copy of itself to be the process that is killed.
#[test]
fn a_game_comes_back_after_its_process_is_killed() {
    const VICTIMS_FOLDER: &str = "KAV_TEST_VICTIMS_FOLDER";
    if let Some(folder) = std::env::var_os(VICTIMS_FOLDER) {
        let mut app = Driver::beside(Path::new(&folder));
        app.play_from(STANDARD, [Seat::Person; 2]);
        app.squares("e1 b4 e5 b2");
        app.settle();
        fs::write(Path::new(&folder).join("ready"), "").unwrap();

        std::thread::sleep(Duration::from_secs(300));
        panic!("this process should have been killed");
    }
    let mut app = Driver::new();

    let mut victim = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "files::a_game_comes_back_after_its_process_is_killed"])
        .env(VICTIMS_FOLDER, app.path(""))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    app.wait_until("the other process's game", |app| app.path("ready").exists());
    let app = app.restart();
    let offered_while_alive = app.sees("Continue King's Valley");
    victim.kill().unwrap();
    victim.wait().unwrap();
    assert!(!offered_while_alive, "a living window's game is its own");

    let mut app = app.restart();
    app.click("Continue King's Valley");
    assert!(app.main_line() == "e1-b4 e5-b2" && app.sees("White to move"));
}

#[test]
fn a_name_with_a_dot_gets_its_ending_and_a_long_one_keeps_it_in_the_title_bar() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    for (typed, saved) in [
        ("game 25.12", "game 25.12.ron"),
        ("GAME.RON", "GAME.RON"),
        ("the long game of last Tuesday", "the long game of last Tuesday.ron"),
    ] {
        app.menu("File", "Save as…");
        app.choose(Path::new(typed));
        assert!(app.path(saved).is_file(), "{saved}");
    }
    app.expect("the long game …st Tuesday.ron");
}

#[test]
fn a_tilde_in_the_chooser_is_the_home_folder() {
    let mut app = Driver::new();
    app.run(ui::Command::Open);
    app.choose(Path::new("~/no such game.ron"));
    assert!(app.sees(&format!(
        "There is no file called {}",
        std::env::home_dir().unwrap().join("no such game.ron").display()
    )));
}

#[test]
fn a_received_house_is_offered_as_a_battlefield_is() {
    let mut app = Driver::new();
    app.drop_file(include_str!("../examples/house.ron"));
    app.expect("Save to library");
    app.click("Save to library");
    app.expect("In the library");
    app.click("Play as this House");
    app.click("Start game");
    assert!(app.position().to_string().contains(" w miracle+captain miracle "));
    app.click("Back");
    app.click("Edit this House");
    assert_eq!(app.title(), "Warwick · House");
}

/// A second copy of the test runs with a stand-in for `zenity`, which answers when it is told to.
#[cfg(target_os = "linux")]
#[test]
fn the_window_waits_for_the_systems_dialog_and_saves_the_game_as_it_then_is() {
    use std::os::unix::fs::PermissionsExt;
    const FOLDER: &str = "KAV_TEST_DIALOG_FOLDER";
    const NAME: &str = "files::the_window_waits_for_the_systems_dialog_and_saves_the_game_as_it_then_is";
    let Some(folder) = std::env::var_os(FOLDER) else {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            "#!/bin/sh\nuntil [ -e \"${FOLDER}/answer\" ] || [ ! -d \"${FOLDER}\" ]; do /bin/sleep 0.05; done\necho \"${FOLDER}/game\"\n"
        );
        fs::write(folder.path().join("zenity"), script).unwrap();
        fs::set_permissions(folder.path().join("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
        let mut copy = Command::new(std::env::current_exe().unwrap());
        // With no session bus there is no portal, so no real dialog can open.
        copy.env_clear()
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("PATH", folder.path())
            .env(FOLDER, folder.path());
        let output = copy.args(["--exact", NAME]).output().unwrap();
        assert!(folder.path().join("game.ron").exists() && output.status.success(), "{output:?}");
        return;
    };
    let mut app = Driver::beside(Path::new(&folder));
    app.app_mut().shell.system_dialog = Some(rfd::AsyncFileDialog::new());
    app.play_from(STANDARD, [crate::play::NOVICE; 2]);
    app.press(Modifiers::COMMAND, Key::S);
    app.press(Modifiers::COMMAND, Key::N);
    assert!(app.sees("Choose in the other window") && app.title() == "King's Valley · Standard");
    app.wait_until("the end", |app| app.outcome().is_some());
    fs::write(app.path("answer"), "").unwrap();
    app.expect("Saved game.ron");
    assert_eq!(store::open(&app.path("game.ron")), Ok(Document::Game(app.game())));
}

#[test]
fn a_home_folder_as_the_release_left_it_opens_with_nothing_lost() {
    let folder = tempfile::tempdir().unwrap();
    for part in ["", "autosave", "battlefields", "houses"] {
        let copy = folder.path().join("home").join(part);
        fs::create_dir_all(&copy).unwrap();
        for entry in fs::read_dir(Path::new("tests/fixtures/home-1").join(part)).unwrap().flatten() {
            if entry.path().is_file() {
                fs::copy(entry.path(), copy.join(entry.file_name())).unwrap();
            }
        }
    }
    let mut app = Driver::beside(folder.path()).restart();
    assert!(!app.sees("Dismiss"), "{:#?}", app.names());
    let shell = &app.app().shell;
    assert_eq!((shell.settings.theme, shell.settings.recent.len()), (store::Theme::Dark, 1));
    assert_eq!((shell.progress().lessons.len(), shell.progress().puzzles.len()), (1, 1));
    app.click("Set up King's Cross");
    assert!(app.sees("Cross · With the Dragon · 4 rounds · 7 pawns left"));
    app.click("Back");
    app.click("Set up Valleys");
    assert!(app.sees("Narrow Pass") && app.sees("White's House: Warwick"));
    assert_eq!(app.control("Strength: The Fox").accesskit_node().toggled(), Some(Toggled::True));

    let mut continued = |title: &str| {
        app.press(Modifiers::COMMAND, Key::N);
        app.expect(title);
        app.click(title);
        app.app().screen().document().unwrap()
    };
    let Document::Battlefield(design) = continued("Continue Untitled") else { panic!("no design") };
    assert_eq!(design.diagram.pieces().count(), 20);
    let Document::Game(game) = continued("Continue King's Valley") else { panic!("no game") };
    let third = game.record.main_line().nth(3).unwrap();
    assert_eq!((game.record.ply(game.played), game.record.comment(third)), (9, "my note"));
    assert_eq!(game.record.children(game.record.path(third)[0]).len(), 2);
    assert!(app.sees("annotated.ron, edited"));
}
