//! Lays RON out for people: turns share a line, a battlefield's rows stand one above another, and
//! text is escaped only where it must be. `ron`'s own printer does none of these.

use std::fmt::{Display, Write};

const INDENT: &str = "    ";
const LINE_WIDTH: usize = 88;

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
        let _ = writeln!(self.text, "{}{line}", INDENT.repeat(self.depth));
    }

    pub fn item(&mut self, item: impl Display) {
        self.line(format_args!("{item},"));
    }

    pub fn field(&mut self, name: &str, value: impl Display) {
        self.item(format_args!("{name}: {value}"));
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

    /// A list with an item a line, or nothing if it is empty.
    pub fn list(&mut self, name: &str, items: &[String]) {
        if !items.is_empty() {
            self.block(&format!("{name}: ["), |writer| items.iter().for_each(|item| writer.item(item)));
        }
    }

    /// A list with as many items a line as fit.
    pub fn flowing(&mut self, name: &str, items: &[String]) {
        if items.iter().map(|item| item.len() + 2).sum::<usize>() <= LINE_WIDTH {
            return self.field(name, format_args!("[{}]", items.join(", ")));
        }
        self.block(&format!("{name}: ["), |writer| {
            let mut rest = items;
            while !rest.is_empty() {
                let mut width = 0;
                let fitting = rest.iter().take_while(|item| {
                    width += item.len() + 2;
                    width <= LINE_WIDTH
                });
                let (line, later) = rest.split_at(fitting.count().max(1));
                writer.item(line.join(", "));
                rest = later;
            }
        });
    }
}

/// Any text as a RON string on one line.
pub fn quoted(text: impl Display) -> String {
    let mut quoted = String::from('"');
    for character in text.to_string().chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => quoted.extend(character.escape_default()),
            _ if character.is_control() => quoted.extend(character.escape_unicode()),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
