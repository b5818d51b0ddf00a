//! The children of a folder do not import each other in a circle.
//!
//! A name that is imported through a re-export counts as an import of the child that defines it.
//! What the folder's own `mod.rs` defines belongs to no child, so any child may use it.

use std::collections::{BTreeMap, BTreeSet};

use super::source::{
    Modules, join, paths_named, paths_starting_with, read_crate, read_paths, sample_crate, without_visibility,
};

/// The imports that the released API forces, each as a folder, the child that imports, and the item.
/// They are left out when circles are looked for.
const FORCED_BY_THE_RELEASE: &[(&str, &str, &str)] = &[
    // Each game implements `Game`, whose method `setup` returns a `Setup`. That holds the enum `Fields`, whose
    // variants hold these three types of the games' own.
    ("rules", "setup", "kings_valley::setup::Fields"),
    ("rules", "setup", "kings_cross::setup::Phase"),
    ("rules", "setup", "valleys::setup::Fields"),
];

/// One child of a folder uses an item that another child defines.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Import {
    folder: String,
    from: String,
    to: String,
    /// The item's path within the folder.
    item: String,
}

/// For each module, the path behind each name that it imports.
type Scopes<'m> = BTreeMap<&'m str, BTreeMap<String, String>>;

/// The names that a module's `use` lines bring in from this crate.
fn scope_of(module: &str, modules: &Modules) -> BTreeMap<String, String> {
    let mut scope = BTreeMap::new();
    let mut rest = modules[module].as_str();
    while !rest.is_empty() {
        if let Some(tree) = without_visibility(rest).strip_prefix("use ") {
            let first = tree.split("::").next().unwrap_or_default();
            if matches!(first, "crate" | "super" | "self") || modules.contains_key(&join(module, first)) {
                scope.extend(read_paths(module, tree).into_iter().map(|named| (named.name, named.path)));
            }
        }
        rest = rest.split_once('\n').map_or("", |(_, later)| later);
    }
    scope
}

/// Follows a path through any re-exports. Returns the module that defines its item, and the item's name.
/// The name is empty if the path is that of a module.
fn resolve(path: &str, scopes: &Scopes) -> (String, String) {
    let mut module = String::new();
    for name in path.split("::") {
        let child = join(&module, name);
        if scopes.contains_key(child.as_str()) {
            module = child;
            continue;
        }
        let Some(imported) = scopes.get(module.as_str()).and_then(|scope| scope.get(name)) else {
            return (module, name.to_owned());
        };
        let (source, item) = resolve(imported, scopes);
        if !item.is_empty() {
            return (source, item);
        }
        module = source;
    }
    (module, String::new())
}

/// Every path into the crate that a module uses, including those that begin with a module that it imported.
fn paths_used(module: &str, code: &str, scopes: &Scopes) -> Vec<String> {
    let mut paths = paths_named(module, code);
    for (name, imported) in &scopes[module] {
        for text in paths_starting_with(name, code) {
            let rest = &text[name.len() + "::".len()..];
            paths.extend(read_paths(imported, rest).into_iter().map(|named| named.path));
        }
    }
    paths
}

/// The import between siblings that it makes when `user` uses an item of `source`. There is none if
/// either module is inside the other.
fn import_between(user: &str, source: &str, item: &str) -> Option<Import> {
    let mut folder = String::new();
    let source_names: Vec<&str> = source.split("::").collect();
    for (depth, (from, &to)) in user.split("::").zip(&source_names).enumerate() {
        if from.is_empty() || to.is_empty() {
            return None;
        }
        if from != to {
            let mut path = source_names[depth..].join("::");
            if !item.is_empty() {
                path = join(&path, item);
            }
            return Some(Import { folder, from: from.to_owned(), to: to.to_owned(), item: path });
        }
        folder = join(&folder, from);
    }
    None
}

fn imports(modules: &Modules) -> BTreeSet<Import> {
    let scopes: Scopes = modules.keys().map(|module| (module.as_str(), scope_of(module, modules))).collect();
    let mut imports = BTreeSet::new();
    for (module, code) in modules {
        for path in paths_used(module, code, &scopes) {
            let (source, item) = resolve(&path, &scopes);
            imports.extend(import_between(module, &source, &item));
        }
    }
    imports
}

/// Whether imports lead from one child of a folder to another.
fn leads(imports: &BTreeSet<Import>, folder: &str, from: &str, to: &str) -> bool {
    let in_folder: Vec<&Import> = imports.iter().filter(|import| import.folder == folder).collect();
    let mut reached = BTreeSet::from([from]);
    let mut pending = vec![from];
    while let Some(child) = pending.pop() {
        for import in &in_folder {
            if import.from == child && reached.insert(&import.to) {
                pending.push(&import.to);
            }
        }
    }
    reached.contains(to)
}

/// A line for each import that is part of a circle.
fn in_circles(imports: &BTreeSet<Import>) -> Vec<String> {
    let mut lines = Vec::new();
    for Import { folder, from, to, item } in imports {
        if leads(imports, folder, to, from) {
            lines.push(format!("{folder}: {from} uses {item}"));
        }
    }
    lines
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let mut imports = imports(&read_crate());
    for &(folder, from, item) in FORCED_BY_THE_RELEASE {
        let before = imports.len();
        imports.retain(|import| import.folder != folder || import.from != from || import.item != item);
        assert!(imports.len() < before, "{folder}: {from} no longer uses {item}, so take it off the list");
    }
    let lines = in_circles(&imports);
    assert!(lines.is_empty(), "these imports form circles:\n{}", lines.join("\n"));
}

/// The circles in a folder `a`, whose `mod.rs` defines `Own` and re-exports an item of each child.
fn circles_among(x: &str, y: &str, z: &str) -> Vec<String> {
    let parent = "pub use x::X;\npub(crate) use y::{\n    Y as Why,\n};\nuse z::Z;\npub struct Own;";
    let modules = [("", ""), ("a", parent), ("a::x", x), ("a::y", y), ("a::z", "pub use deep::Z;"), ("a::z::deep", z)];
    in_circles(&imports(&sample_crate(&modules)))
}

#[test]
fn a_circle_is_seen_however_it_is_written() {
    for import_of_x in [
        "use super::x::X;",
        "use super::X;",
        "use crate::a::{Own, X};",
        "fn f() -> crate::a::X {}",
        "use crate::a;\nfn f() -> a::X {}",
        "use crate::a::{self as b};\nfn f() -> b::X {}",
    ] {
        let lines = circles_among("use super::Why;", import_of_x, "");
        assert_eq!(lines, ["a: x uses y::Y", "a: y uses x::X"], "{import_of_x}");
    }
    let lines = circles_among("use super::Why;", "use super::Z;", "use super::super::X;");
    assert_eq!(lines, ["a: x uses y::Y", "a: y uses z::deep::Z", "a: z uses x::X"]);
}

#[test]
fn imports_that_point_one_way_or_at_the_parent_are_no_circle() {
    let lines = circles_among("use super::{Own, Why, Z};", "use super::{Own, Z};", "use crate::a::Own;");
    assert_eq!(lines, [""; 0]);
}
