//! The crate's source as text, and the paths that it names. This is no full parser: it relies on the
//! code being formatted by rustfmt, and it does not see a method that another module adds to a type.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The code of each module without its comment lines, by the module's path, such as `ui::screens::play`.
/// The crate's root has the empty path.
pub type Modules = BTreeMap<String, String>;

/// A path in some code.
pub struct NamedPath {
    /// The whole path, from the crate's root.
    pub path: String,
    /// The name that it brings in, if it is in a `use`.
    pub name: String,
}

/// Reads every module under `src`.
pub fn read_crate() -> Modules {
    let mut modules = Modules::new();
    read_folder(Path::new("src"), "", &mut modules);
    modules
}

fn read_folder(folder: &Path, module: &str, modules: &mut Modules) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            read_folder(&path, &join(module, name), modules);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let code: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let own_path = if name == "mod" || name == "lib" { module.to_owned() } else { join(module, name) };
        modules.insert(own_path, code.join("\n"));
    }
}

/// Makes up a crate from modules' paths and their code.
pub fn sample_crate(modules: &[(&str, &str)]) -> Modules {
    modules.iter().map(|&(path, code)| (path.to_owned(), code.to_owned())).collect()
}

pub fn join(module: &str, name: &str) -> String {
    if module.is_empty() { name.to_owned() } else { format!("{module}::{name}") }
}

/// Whether `path` is `module` or lies inside it.
pub fn is_within(path: &str, module: &str) -> bool {
    format!("{path}::").starts_with(&format!("{module}::"))
}

pub fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Each piece of the code that begins a path with `word::`, running on to the code's end.
pub fn paths_starting_with<'c>(word: &str, code: &'c str) -> Vec<&'c str> {
    let mut found = Vec::new();
    for (at, _) in code.match_indices(&format!("{word}::")) {
        let before = &code[..at];
        if !before.ends_with("::") && !before.ends_with(is_in_a_name) {
            found.push(&code[at..]);
        }
    }
    found
}

/// Every path that begins with `crate::` or `super::` in a module's code.
pub fn paths_named(module: &str, code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for word in ["crate", "super"] {
        for text in paths_starting_with(word, code) {
            paths.extend(read_paths(module, text).into_iter().map(|named| named.path));
        }
    }
    paths
}

/// Reads the path at the start of `text`, which is in `module`. A path that fans out in braces gives several.
pub fn read_paths(module: &str, mut text: &str) -> Vec<NamedPath> {
    let mut paths = Vec::new();
    read_tree(&mut text, module.to_owned(), &mut paths);
    paths
}

fn read_tree(text: &mut &str, mut path: String, paths: &mut Vec<NamedPath>) {
    loop {
        if let Some(inside) = text.strip_prefix('{') {
            *text = inside.trim_start();
            while !text.starts_with('}') {
                read_tree(text, path.clone(), paths);
                *text = text.trim_start_matches(|letter| letter != ',' && letter != '}');
                *text = text.trim_start_matches(',').trim_start();
            }
            *text = &text[1..];
            return;
        }
        path = match take_name(text) {
            "crate" => String::new(),
            "super" => path.rsplit_once("::").map_or("", |(parent, _)| parent).to_owned(),
            // A glob, or a list of generic arguments, has no name.
            "self" | "" => path,
            name => join(&path, name),
        };
        match text.strip_prefix("::") {
            Some(rest) => *text = rest,
            None => break,
        }
    }
    let name = match text.strip_prefix(" as ") {
        Some(mut alias) => take_name(&mut alias).to_owned(),
        None => path.rsplit("::").next().unwrap_or_default().to_owned(),
    };
    paths.push(NamedPath { path, name });
}

/// Takes a name off the start of the text.
pub fn take_name<'t>(text: &mut &'t str) -> &'t str {
    let length = text.find(|letter| !is_in_a_name(letter)).unwrap_or(text.len());
    let (name, rest) = text.split_at(length);
    *text = rest;
    name
}

/// A line of code without its indentation, and without `pub` or `pub(…)`.
pub fn without_visibility(line: &str) -> &str {
    let line = line.trim_start();
    match line.strip_prefix("pub(") {
        Some(rest) => rest.split_once(") ").map_or(line, |(_, item)| item),
        None => line.strip_prefix("pub ").unwrap_or(line),
    }
}
