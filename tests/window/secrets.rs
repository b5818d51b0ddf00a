//! A live match's key, secret and addresses are in one private file, and leave the app in nothing else.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Event, Key, Modifiers};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::friend::live::{expect, linked};

/// A live match as the release autosaved it.
const RELEASED: &str = include_str!("../fixtures/game-2-match.ron");

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    entries.filter(|path| path.is_file()).collect()
}

/// Whether a text holds an address, or a run of numbers as long as a secret.
fn holds_secrets(text: &str) -> bool {
    let bare: String = text.split_whitespace().collect();
    let mut runs = bare.split(|letter: char| !letter.is_ascii_digit() && letter != ',');
    let has_bytes = runs.any(|run| run.split(',').filter(|number| number.parse::<u8>().is_ok()).count() >= 16);
    has_bytes || bare.contains("127.0.0.1") || bare.contains("kavjoin1")
}

/// The files in a window's folder that hold secrets.
fn secret_files(app: &Driver) -> Vec<PathBuf> {
    let mut paths = files_under(&app.path(""));
    paths.retain(|path| holds_secrets(&String::from_utf8_lossy(&fs::read(path).unwrap())));
    paths
}

#[track_caller]
fn assert_one_private_file(app: &Driver) {
    let found = secret_files(app);
    assert_eq!(found.len(), 1, "{found:?}");
    assert_eq!(found[0].parent(), Some(app.path("home/private").as_path()));
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(fs::metadata(&found[0]).unwrap().permissions().mode() & 0o077, 0);
    }
}

/// Saves, copies and shares the match on show in every way that there is.
fn let_the_match_out(app: &mut Driver) {
    app.press(Modifiers::COMMAND, Key::S);
    app.choose(&app.path("saved"));
    assert_one_private_file(app);
    app.press(Modifiers::COMMAND, Key::S);
    app.run(Command::SaveAs);
    app.choose(&app.path("saved-as"));
    let (whole, position) = ("What to share: The whole game", "What to share: Only this position");
    let ways: [(&str, &[&str]); 8] = [
        ("picture.png", &["Share as: Picture", "Picture type: PNG"]),
        ("picture.svg", &["Share as: Picture", "Picture type: SVG"]),
        ("animation.gif", &["Share as: Animation"]),
        ("page.html", &["Share as: Web page"]),
        ("game.txt", &["Share as: Text", whole]),
        ("position.txt", &["Share as: Text", position]),
        ("game.ron", &["Share as: File", whole]),
        ("position.ron", &["Share as: File", position]),
    ];
    for (name, choices) in ways {
        app.share(choices, name);
    }
    let mut copies = Vec::from([whole, position].map(|what| app.share_text(&["Share as: Text", what])));
    copies.push(app.copied_by(|app| app.app_mut().shell.requests.run(Command::CopyPosition)));
    for copied in copies {
        assert!(!holds_secrets(&copied), "{copied}");
    }
    let own_files = files_under(&app.path("")).into_iter().filter(|path| !path.starts_with(app.path("home")));
    assert_eq!(own_files.count(), 2 + ways.len());
    assert_one_private_file(app);
}

#[test]
fn no_way_out_of_the_app_carries_a_secret_and_none_is_kept_after_the_end() {
    let (mut ann, mut bob) = linked(&[]);
    ann.squares("e1 b4");
    expect(&mut bob, &mut ann, "Your turn");
    let_the_match_out(&mut ann);
    let_the_match_out(&mut bob);

    bob.click("Surrender");
    bob.click("Yes, surrender");
    expect(&mut ann, &mut bob, "You won");
    expect(&mut bob, &mut ann, "You lost");
    for _ in 0..20 {
        ann.step();
        bob.step();
    }
    assert_eq!([secret_files(&ann), secret_files(&bob)].concat(), [""; 0].map(PathBuf::from));
}

#[test]
fn a_match_that_is_saved_elsewhere_from_a_full_disk_carries_no_secret() {
    let (mut ann, _bob) = linked(&[]);
    ann.break_the_disk();
    ann.squares("e1 b4");
    ann.click("Back");
    ann.click("Save elsewhere…");
    ann.choose(&ann.path("rescued"));
    assert!(ann.path("rescued.ron").exists());
    assert_one_private_file(&ann);
}

#[test]
fn secrets_that_the_release_wrote_move_to_a_private_file_or_go() {
    let ended = RELEASED
        .replace("offer: (by: White, wish: Draw),", "")
        .replace("[(White, Offer(Draw))]", "[]")
        .replace("notes:", "surrenders: [(after: 3, side: Black)], notes:");
    let mut app = Driver::new();
    for (name, text) in [("autosave/2026-12-24-01.ron", RELEASED), ("games/2026-12-23-02.ron", &ended)] {
        kings_and_valleys::store::write_atomically(&app.path("home").join(name), text.as_bytes()).unwrap();
    }
    app = app.restart();
    assert_one_private_file(&app);
    assert_eq!(files_under(&app.path("home/games")).len(), 1);

    app.click("Delete this");
    app.click("Delete");
    app.settle();
    assert_eq!(secret_files(&app), [""; 0].map(PathBuf::from));

    app.send(Event::Paste(RELEASED.to_owned()));
    app.expect("An unfinished game");
    app.click("Resume");
    app.click("Surrender");
    assert_eq!(secret_files(&app), [""; 0].map(PathBuf::from));
}
