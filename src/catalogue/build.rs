//! The build script. It lists the languages, and writes what lets the compiler check each use of the catalogue.
//!
//! Each English message becomes a struct with a field for each of its arguments, and `tr!` names that struct.
//! So a wrong id or argument is an error, and a message that nothing uses is a warning.
//! The crates that do a like job read one file for each language, or pass arguments by position.

mod references;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, PatternElement};
use walkdir::WalkDir;

use references::References;

/// It has a folder for each language, named by the language's tag.
const TEXT: &str = "assets/text";
const ENGLISH: &str = "assets/text/en";

/// The message in which each language gives its own name.
const NAME: &str = "language_name";

/// The folder of messages that are looked up by the id of a lesson, a battle and so on. Tests check those.
const CONTENT: &str = "content";

struct Definition {
    references: References,
    /// Its text up to the first placeable.
    opening: String,
    is_content: bool,
}

type Definitions = BTreeMap<String, Definition>;

fn main() {
    println!("cargo::rerun-if-changed={TEXT}");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let mut languages = String::new();
    for folder in listed(Path::new(TEXT), 1).filter(|path| path.is_dir()) {
        let mut messages = Definitions::new();
        let mut sources = String::new();
        for path in listed(&folder, usize::MAX).filter(|path| path.extension().is_some_and(|it| it == "ftl")) {
            read(&path, &mut messages);
            let path = path.display().to_string();
            writeln!(sources, "include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})),").unwrap();
        }
        let tag = folder.file_name().and_then(|name| name.to_str()).expect("a folder's name is a language's tag");
        let name = messages.get(NAME).map_or(tag, |message| &message.opening);
        writeln!(languages, "ShippedLanguage {{ tag: {tag:?}, name: {name:?}, sources: &[{sources}] }},").unwrap();
        if folder == Path::new(ENGLISH) {
            fs::write(output.join("ids.rs"), structs(&messages)).expect("OUT_DIR can be written");
        }
    }
    fs::write(output.join("languages.rs"), format!("&[{languages}]")).expect("OUT_DIR can be written");
}

/// What lies in a folder, down to some depth.
fn listed(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name().into_iter();
    entries.map(|entry| entry.expect("the catalogue can be listed").into_path())
}

fn read(path: &Path, messages: &mut Definitions) {
    let source = fs::read_to_string(path).expect("the catalogue can be read");
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(resource, errors)| {
        for error in errors {
            let line = source[..error.pos.start].matches('\n').count() + 1;
            println!("cargo::error={}:{line}: {error}", path.display());
        }
        resource
    });
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        if message.comment.is_none() && path.starts_with(ENGLISH) {
            println!("cargo::error={}: `{id}` has no note for translators", path.display());
        }
        let opening = match message.value.as_ref().and_then(|pattern| pattern.elements.first()) {
            Some(PatternElement::TextElement { value }) => (*value).to_owned(),
            _ => String::new(),
        };
        let is_content = path.starts_with(Path::new(ENGLISH).join(CONTENT));
        let definition = Definition { references: References::of(&message), opening, is_content };
        if messages.insert(id.to_owned(), definition).is_some() {
            println!("cargo::error={}: `{id}` is defined twice", path.display());
        }
    }
}

fn structs(messages: &Definitions) -> String {
    let quoted: BTreeSet<&String> = messages.values().flat_map(|message| &message.references.messages).collect();
    let mut code = String::new();
    for (id, message) in messages {
        let arguments = arguments(id, messages);
        if message.is_content || id == NAME {
            continue;
        }
        // A message that another one quotes need not be used by any code.
        if quoted.contains(id) {
            code += "#[allow(dead_code)] ";
        }
        write!(code, "pub struct {id} {{").unwrap();
        for argument in arguments {
            write!(code, "#[allow(dead_code)] pub {argument}: (),").unwrap();
        }
        code += "}\n";
    }
    code
}

/// A message's arguments, with those of the messages that it quotes.
fn arguments<'a>(id: &str, messages: &'a Definitions) -> BTreeSet<&'a String> {
    let Some(Definition { references, .. }) = messages.get(id) else {
        println!("cargo::error=`{id}` is quoted, but no such message is in {ENGLISH}");
        return BTreeSet::new();
    };
    let inherited = references.messages.iter().flat_map(|quoted| arguments(quoted, messages));
    references.arguments.iter().chain(inherited).collect()
}
