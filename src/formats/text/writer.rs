//! Lays RON out for people: turns share a line, a battlefield's rows stand one above another, and
//! text is escaped only where it must be. `ron`'s own printer does none of these.

use std::fmt::{self, Display, Write};

use crate::formats::one_line::steers;

const INDENT: &str = "    ";
const SEPARATOR: &str = ", ";
const LINE_WIDTH: usize = 88;

/// A RON text that is being written, indented by the depth of its open brackets.
#[derive(Default)]
pub struct Writer {
    text: String,
    depth: usize,
}

impl Writer {
    pub fn finish(self) -> String {
        self.text
    }

    fn line(&mut self, line: impl Display) {
        self.text.extend(std::iter::repeat_n(INDENT, self.depth));
        writeln!(self.text, "{line}").expect("writing to a String cannot fail");
    }

    pub fn item(&mut self, item: impl Display) {
        self.line(format_args!("{item},"));
    }

    pub fn field(&mut self, name: &str, value: impl Display) {
        self.item(format_args!("{name}: {value}"));
    }

    /// Writes a field for each of some texts that is not empty.
    pub fn texts<const N: usize>(&mut self, texts: [(&str, impl AsRef<str>); N]) {
        for (name, text) in texts.iter().filter(|(_, text)| !text.as_ref().is_empty()) {
            self.field(name, quoted(text.as_ref()));
        }
    }

    /// Writes `opening`, which ends in a bracket, then what is inside, then the closing bracket.
    pub fn block(&mut self, opening: &str, inside: impl FnOnce(&mut Writer)) {
        self.line(opening);
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        let bracket = if opening.ends_with('[') { ']' } else { ')' };
        if self.depth == 0 { self.line(bracket) } else { self.item(bracket) }
    }

    /// Writes a field that is a list, with one item on each line. An empty list is left out.
    pub fn list(&mut self, name: &str, items: impl IntoIterator<Item: Display>) {
        let mut items = items.into_iter().peekable();
        if items.peek().is_some() {
            self.block(&format!("{name}: ["), |writer| {
                for item in items {
                    writer.item(item);
                }
            });
        }
    }

    /// Writes a field that is a list, with as many items on each line as fit.
    pub fn flowing(&mut self, name: &str, items: impl IntoIterator<Item: Display>) {
        let mut lines = Vec::new();
        let mut line = String::new();
        for item in items {
            let word = item.to_string();
            if !line.is_empty() && line.len() + word.len() + 2 * SEPARATOR.len() > LINE_WIDTH {
                lines.push(std::mem::take(&mut line));
            }
            if !line.is_empty() {
                line.push_str(SEPARATOR);
            }
            line.push_str(&word);
        }
        if lines.is_empty() {
            self.field(name, format_args!("[{line}]"));
        } else {
            self.list(name, lines.iter().chain([&line]));
        }
    }
}

/// Any text as a RON string on one line.
pub fn quoted(text: impl Display) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('"')?;
        write!(Escaping(&mut *f), "{text}")?;
        f.write_char('"')
    })
}

/// Passes text on with its quotes, backslashes and control characters escaped.
struct Escaping<W>(W);

fn needs_escape(character: char) -> bool {
    matches!(character, '"' | '\\') || steers(character)
}

impl<W: Write> Write for Escaping<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut written = 0;
        for (index, special) in text.match_indices(needs_escape) {
            write!(self.0, "{}{}", &text[written..index], special.escape_default())?;
            written = index + special.len();
        }
        self.0.write_str(&text[written..])
    }
}
