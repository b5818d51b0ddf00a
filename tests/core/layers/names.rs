//! No two unrelated types share a name, so a name always tells a reader which type is meant.

use std::collections::BTreeMap;

use super::source::{Modules, is_within, read_crate, sample_crate, take_name, without_visibility};

/// The names that related types share, each with the modules in which those types lie.
const RELATED: &[(&str, &[&str])] = &[
    // These have the same role in each game.
    ("Position", &["rules"]),
    ("Fields", &["rules"]),
    ("Move", &["rules"]),
    // `clap` needs a type for each command's arguments, and one for each list of commands.
    ("Arguments", &["cli", "tools", "ui::app::launch"]),
    // The window's own list of commands has the same role.
    ("Command", &["cli", "tools", "ui::shell"]),
    // Only one of these is compiled on any system.
    ("Device", &["ui::kit::sound"]),
    ("Transport", &["link"]),
    ("Outbox", &["link"]),
];

/// The name of the type that a line declares. An indented `type` is an associated type, and does not count.
fn declared_type(line: &str) -> Option<&str> {
    let (keyword, mut rest) = without_visibility(line).split_once(' ')?;
    let is_declaration = match keyword {
        "struct" | "enum" | "trait" | "union" => true,
        "type" => !line.starts_with(' '),
        _ => false,
    };
    is_declaration.then(|| take_name(&mut rest))
}

/// Each name that unrelated types share, with the modules that declare them.
fn shared_names(modules: &Modules) -> BTreeMap<&str, Vec<&str>> {
    let mut owners: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (module, code) in modules {
        for name in code.lines().filter_map(declared_type) {
            owners.entry(name).or_default().push(module);
        }
    }
    owners.retain(|name, modules| modules.len() > 1 && !are_related(name, modules));
    owners
}

fn are_related(name: &str, modules: &[&str]) -> bool {
    let Some((_, homes)) = RELATED.iter().find(|(related, _)| *related == name) else { return false };
    modules.iter().all(|module| homes.iter().any(|home| is_within(module, home)))
}

#[test]
fn no_two_unrelated_types_share_a_name() {
    let modules = read_crate();
    let mut lines = Vec::new();
    for (name, owners) in shared_names(&modules) {
        lines.push(format!("{name}: {}", owners.join(", ")));
    }
    assert!(lines.is_empty(), "unrelated types share these names:\n{}", lines.join("\n"));
}

#[test]
fn a_shared_name_is_seen_unless_its_types_are_related() {
    let modules = sample_crate(&[
        ("engine::a", "pub(in crate::engine) struct Plan<'a>;\ntype Score = i32;\nimpl X {\n    type Err = ();\n}"),
        ("engine::b", "fn f() {\n    enum Plan {}\n}\nimpl Y {\n    type Err = ();\n}\npub struct Move;"),
        ("rules::a", "pub struct Position;\npub struct Move;\npub trait Score {}"),
        ("rules::b", "pub enum Position {}"),
    ]);
    let names: Vec<&str> = shared_names(&modules).into_keys().collect();
    assert_eq!(names, ["Move", "Plan", "Score"]);
}
