//! Imports point one way: down the layers, and down the window's floors.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only itself and those after it.
const LAYERS: [&str; 16] = [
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
    "files",
    "engine",
    "record",
    "rules",
];

/// What the board would need in order to know a game or a command.
const FOREIGN_TO_THE_BOARD: [&str; 6] = ["GameId", "Position", "Turn", "Command", "Record", "Entry"];

/// Every path into the crate that some code names, from the crate's root. `module` is where the code is.
fn paths_named(code: &str, module: &[&str]) -> Vec<String> {
    let mut paths = Vec::new();
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if !code[..at].ends_with("::") {
            let mut rest = &code[at..];
            expand(&mut rest, module.iter().map(|name| (*name).to_owned()).collect(), &mut paths);
        }
    }
    paths
}

/// Reads one path, which may fan out in braces.
fn expand(rest: &mut &str, mut path: Vec<String>, paths: &mut Vec<String>) {
    loop {
        if let Some(inside) = rest.strip_prefix('{') {
            *rest = inside;
            while !rest.trim_start().starts_with('}') {
                *rest = rest.trim_start();
                expand(rest, path.clone(), paths);
                *rest = rest.trim_start_matches(|it| it != ',' && it != '}').trim_start_matches(',');
            }
            *rest = &rest.trim_start()[1..];
            return;
        }
        let (name, after) =
            rest.split_at(rest.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(rest.len()));
        match name {
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            _ => path.push(name.to_owned()),
        }
        *rest = after.strip_prefix("::").unwrap_or(after);
        if !after.starts_with("::") {
            return paths.push(path.join("::"));
        }
    }
}

fn layer_of(path: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| format!("{path}::").starts_with(&format!("{layer}::")))
}

/// What is wrong with the code of one module, such as `ui::screens::play`.
fn faults(module: &str, code: &str) -> Vec<String> {
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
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
    let mut wrong: Vec<String> = paths_named(&code, &module.split("::").collect::<Vec<_>>());
    wrong.retain(is_wrong);
    wrong.extend((!module.starts_with("ui") && code.contains("egui")).then(|| "egui".to_owned()));
    wrong.into_iter().map(|path| format!("{module} uses {path}")).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn every_import_points_downward() {
    let mut found = Vec::new();
    for file in sources(Path::new("src")) {
        let names = file.with_extension("");
        let names: Vec<&str> =
            names.iter().skip(1).map(|name| name.to_str().unwrap()).filter(|&it| it != "mod").collect();
        // These two only list what is under them.
        if names != ["lib"] && names != ["ui"] {
            found.extend(faults(&names.join("::"), &fs::read_to_string(&file).unwrap()));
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
        ("files", "use egui::Ui;"),
    ] {
        assert!(!faults(module, code).is_empty(), "{module}: {code}");
    }
    assert_eq!(
        faults("ui::screens::play::status", "use super::PlayScreen; use crate::ui::{kit, shell::Shell};"),
        [""; 0]
    );
}
