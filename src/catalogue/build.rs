//! The build script. It reads the English catalogue, and writes what lets the compiler check each use of it.
//!
//! Each message becomes a struct with a field for each of its arguments, and `tr!` names that struct.
//! So a wrong id or argument is an error, and a message that nothing uses is a warning.
//! The crates that do a like job read one file for each language, or pass arguments by position.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use walkdir::WalkDir;

const ENGLISH: &str = "assets/text/en";

/// The folder of messages that are looked up by the id of a lesson, a battle and so on. Tests check those.
const CONTENT: &str = "content";

/// What the text of one message refers to.
#[derive(Default)]
struct References {
    arguments: BTreeSet<String>,
    messages: BTreeSet<String>,
}

struct Definition {
    references: References,
    is_content: bool,
}

type Messages = BTreeMap<String, Definition>;

fn main() {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut messages = Messages::new();
    let mut sources = String::new();
    for entry in WalkDir::new(ENGLISH).sort_by_file_name() {
        let path = entry.expect("the catalogue can be listed").into_path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            read(&path, &mut messages);
            let path = path.display().to_string();
            writeln!(sources, "include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})),").unwrap();
        }
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("english.rs"), format!("&[{sources}]")).expect("OUT_DIR can be written");
    fs::write(folder.join("ids.rs"), structs(&messages)).expect("OUT_DIR can be written");
}

fn read(path: &Path, messages: &mut Messages) {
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
        if message.comment.is_none() {
            println!("cargo::error={}: `{id}` has no note for translators", path.display());
        }
        let mut references = References::default();
        if let Some(pattern) = &message.value {
            references.add_pattern(pattern);
        }
        let is_content = path.starts_with(Path::new(ENGLISH).join(CONTENT));
        if messages.insert(id.to_owned(), Definition { references, is_content }).is_some() {
            println!("cargo::error={}: `{id}` is defined twice", path.display());
        }
    }
}

fn structs(messages: &Messages) -> String {
    let quoted: BTreeSet<&String> = messages.values().flat_map(|message| &message.references.messages).collect();
    let mut code = String::new();
    for (id, message) in messages {
        let arguments = arguments(id, messages);
        if message.is_content {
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
fn arguments<'a>(id: &str, messages: &'a Messages) -> BTreeSet<&'a String> {
    let Some(Definition { references, .. }) = messages.get(id) else {
        println!("cargo::error=`{id}` is quoted, but no such message is in {ENGLISH}");
        return BTreeSet::new();
    };
    let inherited = references.messages.iter().flat_map(|quoted| arguments(quoted, messages));
    references.arguments.iter().chain(inherited).collect()
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name.to_owned()),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
