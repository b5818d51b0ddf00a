//! Imports point one way: down the layers, down the window's floors, and inside each folder.

mod circles;
mod names;
mod source;

use source::{is_within, paths_named, read_crate};

/// Each may use only itself and those after it.
const LAYERS: [&str; 19] = [
    "bin",
    "ui::app",
    "ui::screens",
    "ui::views",
    "ui::shell",
    "ui::board",
    "ui::kit",
    "cli",
    "tools",
    "words",
    "session",
    "link",
    "store",
    "formats",
    "play",
    "catalogue",
    "engine",
    "record",
    "rules",
];

/// What the board would need in order to know a game or a command.
const FOREIGN_TO_THE_BOARD: [&str; 6] = ["GameId", "Position", "Turn", "Command", "Record", "Entry"];

fn layer_of(path: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| is_within(path, layer))
}

/// What is wrong with the code of one module, such as `ui::screens::play`.
fn faults(module: &str, code: &str) -> Vec<String> {
    let own = layer_of(module).unwrap_or_else(|| panic!("{module} is in no layer"));
    let screen = |path: &str| Some(path.strip_prefix("ui::screens::")?.split("::").next()?.to_owned());
    let is_wrong = |path: &String| {
        // `ui` offers the top floors' items again under its own name.
        let is_upward = layer_of(path).map_or(path.starts_with("ui"), |other| other < own);
        let is_other_screen = screen(module).zip(screen(path)).is_some_and(|(ours, theirs)| ours != theirs);
        let is_foreign =
            LAYERS[own] == "ui::board" && path.split("::").any(|name| FOREIGN_TO_THE_BOARD.contains(&name));
        is_upward || is_other_screen || is_foreign
    };
    let mut wrong: Vec<String> = paths_named(module, code);
    wrong.retain(is_wrong);
    wrong.extend((!module.starts_with("ui") && code.contains("egui")).then(|| "egui".to_owned()));
    wrong.into_iter().map(|path| format!("{module} uses {path}")).collect()
}

#[test]
fn every_import_points_downward() {
    let mut found = Vec::new();
    for (module, code) in read_crate() {
        // The crate's root and `ui` only list what is under them.
        if !module.is_empty() && module != "ui" {
            found.extend(faults(&module, &code));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn each_kind_of_wrong_import_is_seen() {
    for (module, code) in [
        ("rules::turn", "use crate::{rules::Side, engine::{Level, Stop as S}};"),
        ("session::play", "let text = crate::words::name(it);"),
        ("ui::kit::art", "use super::super::board;"),
        ("ui::views", "use crate::ui::Shell;"),
        ("ui::screens::play", "use super::analysis::AnalysisScreen;"),
        ("ui::board::scene", "use crate::rules::{Cell, GameId};"),
        ("formats", "use egui::Ui;"),
    ] {
        assert!(!faults(module, code).is_empty(), "{module}: {code}");
    }
    assert_eq!(
        faults("ui::screens::play::status", "use super::PlayScreen; use crate::ui::{kit, shell::Shell};"),
        [""; 0]
    );
}
