//! Reads RON as people type it, and finds the line and column that a refusal is about.
//!
//! A [`Source`] is a file's text. It is split into tokens, tidied, and given to `ron`. A value that parses but makes no
//! sense is refused with an [`Objection`], whose path of fields and items is then followed through the tokens.

mod capitals;
mod encoding;
mod list;
mod tokens;
mod wording;
mod wrapping;
pub(super) mod writer;

use std::fmt;
use std::ops::Range;

use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::FileError;
use super::error::Place;
use capitals::Spellings;
pub(super) use list::item_ranges;
pub(super) use tokens::is_space;
use tokens::{RonToken, tokens};
use wording::{Blame, quotation, wording};
use wrapping::Surroundings;
pub(super) use wrapping::{OpeningTest, OuterLine, is_fence, without_margin};

/// One step of a path through a RON value: into a structure's field, or to a list's item.
#[derive(Clone, Copy, Debug)]
pub(super) enum PathStep {
    Field(&'static str),
    Item(usize),
}

/// A refusal of something that is good RON but makes no sense, with the path to it from the outermost value.
#[derive(Debug)]
pub(super) struct Objection {
    way: Vec<PathStep>,
    cause: String,
}

impl Objection {
    pub fn to(field: &'static str, cause: impl fmt::Display) -> Objection {
        Objection { way: vec![PathStep::Field(field)], cause: cause.to_string() }
    }

    pub fn to_item(field: &'static str, index: usize, cause: impl fmt::Display) -> Objection {
        Objection { way: vec![PathStep::Field(field), PathStep::Item(index)], cause: cause.to_string() }
    }

    /// The same objection, with `way` put at the start of its path.
    pub fn within(mut self, way: &[PathStep]) -> Objection {
        self.way.splice(..0, way.iter().copied());
        self
    }
}

/// Refuses a version that this app cannot read. `newest` is the latest version of the format.
pub(super) fn check_version(version: Option<u32>, newest: u32) -> Result<(), Objection> {
    let cause = match version {
        Some(0) => tr!(format_version_zero).to_owned(),
        Some(version) if version > newest => tr!(format_newer_version, version = version, newest = newest),
        Some(_) | None => return Ok(()),
    };
    Err(Objection::to("version", cause))
}

pub(crate) fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// The name of the RON structure that a text opens with, which is empty if it has none. `None` unless the text reads as
/// a structure as far as its first field's colon. Marks of quoting are passed over.
pub(super) fn opening_name(text: &str) -> Option<&str> {
    let opening: Vec<&str> = body(text).map(|token| token.text).take(40).filter(|&token| token != ">").collect();
    match opening[..] {
        ["(", _, ":", ..] => Some(""),
        [name, "(", _, ":", ..] => Some(name),
        _ => None,
    }
}

/// The tokens from the outermost value on, past any `#![enable(…)]`.
fn body(text: &str) -> impl Iterator<Item = RonToken<'_>> + Clone {
    let mut rest = tokens(text);
    while rest.clone().map(|token| token.text).take(2).eq(["#", "!"]) {
        rest.find(|token| token.text == "]");
    }
    rest
}

/// A file's text, with what is needed to name a place in it as the user sees it.
#[derive(Clone)]
pub(super) struct Source {
    text: String,
    /// The characters of wrapping that were taken from the start of each line.
    margins: Vec<usize>,
    surroundings: Surroundings,
}

/// A stretch of a [`Source`] that is read by itself.
pub(super) struct SourcePart {
    source: Source,
    lines_above: usize,
}

impl SourcePart {
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Turns an error about this part into one about the whole text.
    pub fn placed(&self, error: FileError) -> FileError {
        error.further_down(self.lines_above)
    }
}

impl OuterLine<'_> {
    /// A refusal of what begins so many bytes into this line.
    pub fn refuse(&self, offset: usize, cause: impl fmt::Display) -> FileError {
        let column = self.margin + self.text[..offset].chars().count() + 1;
        FileError::at(Place { line: self.index + 1, column }, cause)
    }
}

impl Source {
    pub fn decode(bytes: &[u8]) -> Result<Source, FileError> {
        Ok(Source { text: encoding::decode(bytes)?, margins: Vec::new(), surroundings: Surroundings::default() })
    }

    /// The text without any title, fence or quoting.
    ///
    /// It begins at the first line that passes the first of `tests`. If no line does, the next test is tried.
    pub fn unwrapped(self, tests: &[OpeningTest]) -> Source {
        match tests.iter().find_map(|opens| wrapping::unwrap(&self.text, *opens)) {
            Some(wrapping::Unwrapped { text, margins, surroundings }) => Source { text, margins, surroundings },
            None => self,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The stretches of the text in some ranges, which must be in order. Each keeps its columns.
    pub fn parts(&self, ranges: &[Range<usize>]) -> Vec<SourcePart> {
        let mut parts = Vec::new();
        let mut reached = 0;
        let mut lines_above = 0;
        let mut column = 0;
        for range in ranges {
            let passed = Place::after(&self.text[reached..range.start]);
            column = passed.column - 1 + if passed.line == 1 { column } else { 0 };
            lines_above += passed.line - 1;
            reached = range.start;
            let text = self.text[range.clone()].to_owned();
            let margin_of = |line| self.margins.get(lines_above + line).copied().unwrap_or(0);
            let mut margins: Vec<usize> = (0..=text.matches('\n').count()).map(margin_of).collect();
            margins[0] += column;
            let source = Source { text, margins, surroundings: Surroundings::default() };
            parts.push(SourcePart { source, lines_above });
        }
        parts
    }

    /// The text with a stretch of it blanked. What follows the stretch keeps its line and column.
    pub fn without(&self, range: Range<usize>) -> Source {
        let Place { line, column } = Place::after(&self.text[range.clone()]);
        let blank = "\n".repeat(line - 1) + &" ".repeat(column - 1);
        let text = [&self.text[..range.start], &blank, &self.text[range.end..]].concat();
        Source { text, margins: self.margins.clone(), surroundings: Surroundings::default() }
    }

    /// The offset just after the opening bracket of the list in a field. With no field, the list is the whole text.
    pub fn list_start(&self, field: Option<&'static str>) -> Option<usize> {
        let mut body = self.body();
        if let Some(field) = field {
            enter(&mut body, PathStep::Field(field))?;
        }
        body.next().filter(|token| token.text == "[").map(|token| token.offset + 1)
    }

    /// The string in a field of the outermost structure, whatever is wrong with the rest.
    pub fn string_in(&self, field: &'static str) -> Option<String> {
        let mut body = self.body();
        enter(&mut body, PathStep::Field(field))?;
        let mut tidy = String::new();
        body.next()?.write_tidy(&mut tidy);
        ron::from_str(&tidy).ok()
    }

    /// The lines that were left out by [`Source::unwrapped`].
    pub fn surroundings(&self) -> &Surroundings {
        &self.surroundings
    }

    /// The text with its first `skipped` bytes blanked, and with some of the lines round it put back.
    /// Every character keeps its line and column.
    pub fn rejoined(&self, skipped: usize, outer_lines: &[OuterLine]) -> Source {
        let blank = |character| if character == '\n' { '\n' } else { ' ' };
        let mut inner: String = self.text[..skipped].chars().map(blank).collect();
        inner.push_str(&self.text[skipped..]);
        let mut lines: Vec<&str> = inner.split('\n').collect();
        let mut margins = self.margins.clone();
        for line in outer_lines {
            lines.resize(lines.len().max(line.index + 1), "");
            margins.resize(margins.len().max(line.index + 1), 0);
            lines[line.index] = line.text;
            margins[line.index] = line.margin;
        }
        Source { text: lines.join("\n"), margins, surroundings: Surroundings::default() }
    }

    fn body(&self) -> impl Iterator<Item = RonToken<'_>> + Clone {
        body(&self.text)
    }

    /// The tokens that `ron` is given. The outermost name is left out, as `ron` would mind its capitals.
    fn parsed_tokens(&self) -> impl Iterator<Item = RonToken<'_>> {
        let has_name = self.name().is_some_and(|name| !name.is_empty());
        let name_offset = if has_name { self.body().next().map(|name| name.offset) } else { None };
        tokens(&self.text).filter(move |token| Some(token.offset) != name_offset)
    }

    /// The name before the outermost bracket, which may be empty; `None` if the text does not
    /// start like a RON structure.
    pub fn name(&self) -> Option<&str> {
        let mut body = self.body();
        match body.next()?.text {
            "(" => Some(""),
            "[" | "{" => None,
            name if body.next()?.text == "(" => Some(name),
            _ => None,
        }
    }

    /// The text from its first token on, as one line and without its `//` comments.
    pub fn bare(&self) -> String {
        let start = tokens(&self.text).next().map_or(self.text.len(), |token| token.offset);
        let mut kept = Vec::new();
        for line in self.text[start..].lines() {
            if line.trim_start().starts_with("//") {
                continue;
            }
            let before_comment = line.split_once(" //").map_or(line, |(before, _)| before);
            kept.push(before_comment);
        }
        kept.join(" ")
    }

    /// Whether the outermost structure has this field.
    pub fn has(&self, field: &'static str) -> bool {
        enter(&mut self.body(), PathStep::Field(field)).is_some()
    }

    /// Whether the list in a field has an item at this index.
    pub fn has_item(&self, field: &'static str, index: usize) -> bool {
        let mut body = self.body();
        let is_reached =
            enter(&mut body, PathStep::Field(field)).is_some() && enter(&mut body, PathStep::Item(index)).is_some();
        is_reached && body.next().is_some_and(|token| token.text != "]")
    }

    /// The text's `//` and `/* */` comments, each with its marks.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        tokens::comments(&self.text)
    }

    /// Refuses a newer version before its new fields can be taken for misspellings.
    pub fn check_version(&self, newest: u32) -> Result<(), FileError> {
        check_version(self.version(), newest).map_err(|objection| self.refuse(objection))
    }

    /// The number in the field `version`, if there is one.
    fn version(&self) -> Option<u32> {
        let mut body = self.body();
        enter(&mut body, PathStep::Field("version"))?;
        body.next()?.text.parse().ok()
    }

    /// Parses a format whose latest version is `newest`.
    pub fn parse_up_to<T: DeserializeOwned>(&self, newest: u32) -> Result<T, FileError> {
        self.check_version(newest)?;
        self.parse()
    }

    /// Parses the text. Names may be in any capitals: whenever `ron` refuses one for that, it is respelt.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let mut spellings = Spellings::default();
        loop {
            let mut tidy = String::with_capacity(self.text.len());
            let mut tokens = self.parsed_tokens().peekable();
            while let Some(token) = tokens.next() {
                let is_field = tokens.peek().is_some_and(|next| next.text == ":");
                spellings.respelt(token, is_field).write_tidy(&mut tidy);
            }
            match options().from_str(&tidy) {
                Ok(value) => return Ok(value),
                Err(error) if spellings.learn(&error.code) => {}
                Err(error) => return Err(self.explain(&tidy, &error)),
            }
        }
    }

    /// Turns an objection into an error at the place that its path leads to.
    pub fn refuse(&self, objection: Objection) -> FileError {
        let mut body = self.body();
        let mut found = body.clone().next();
        for step in objection.way {
            if enter(&mut body, step).is_none() {
                break;
            }
            found = body.clone().next();
        }
        self.refuse_at(found, objection.cause)
    }

    /// A refusal of the text as a whole.
    pub fn refuse_all(&self, cause: impl fmt::Display) -> FileError {
        self.refuse_at(tokens(&self.text).next(), cause)
    }

    fn refuse_at(&self, token: Option<RonToken>, cause: impl fmt::Display) -> FileError {
        self.refuse_from(token.map_or(self.text.trim_end().len(), |token| token.offset), cause)
    }

    /// A refusal of what begins so many bytes into the text.
    pub fn refuse_from(&self, offset: usize, cause: impl fmt::Display) -> FileError {
        let Place { line, column } = Place::after(&self.text[..offset]);
        FileError::at(Place { line, column: column + self.margins.get(line - 1).unwrap_or(&0) }, cause)
    }

    /// Turns an error about the tidied text into one about what was typed.
    fn explain(&self, tidy: &str, error: &SpannedError) -> FileError {
        let end = error.span.end;
        let line_start: usize = tidy.split_inclusive('\n').take(end.line - 1).map(str::len).sum();
        let stopped = line_start + tidy[line_start..].chars().take(end.col - 1).map(char::len_utf8).sum::<usize>();
        // Tidying the tokens again, up to where `ron` stopped, finds the two on either side of that place.
        let mut retraced = String::new();
        let mut behind = None;
        let mut ahead = None;
        for token in self.parsed_tokens() {
            if retraced.len() >= stopped {
                ahead = Some(token);
                break;
            }
            behind = Some(token);
            token.write_tidy(&mut retraced);
        }
        // `ron` takes the start of `1.0` for a whole number, and then misses its comma.
        let stopped_inside_token = stopped + 1 < retraced.len() && error.code == ron::Error::ExpectedComma;
        if stopped_inside_token && let Some(RonToken { text, .. }) = behind {
            let is_number = text.starts_with(|first: char| first.is_ascii_digit() || first == '+');
            let text = quotation(text);
            let cause =
                if is_number { tr!(format_not_whole, text = text) } else { tr!(format_unreadable_word, text = text) };
            return self.refuse_at(behind, cause);
        }
        match wording(&error.code, ahead.map(|token| token.text)) {
            Blame::Behind(cause) => self.refuse_at(behind, cause),
            Blame::Ahead(cause) => self.refuse_at(ahead, cause),
        }
    }
}

/// Moves `tokens` from the start of a value to the start of one of its parts. `None` if it has no such part.
fn enter<'a>(tokens: &mut (impl Iterator<Item = RonToken<'a>> + Clone), step: PathStep) -> Option<()> {
    // The opening bracket is the value's first token, or its second if the value has a name.
    tokens.by_ref().take(2).find(|token| matches!(token.text, "(" | "["))?;
    let mut depth = 0_usize;
    let mut item = 0;
    let mut previous = "";
    loop {
        if matches!(step, PathStep::Item(wanted) if wanted == item) {
            return Some(());
        }
        let text = tokens.next()?.text;
        match (text, step) {
            ("(" | "[" | "{", _) => depth += 1,
            (")" | "]" | "}", _) => depth = depth.checked_sub(1)?,
            (",", _) if depth == 0 => item += 1,
            (":", PathStep::Field(wanted))
                if depth == 0 && previous.trim_start_matches("r#").eq_ignore_ascii_case(wanted) =>
            {
                return Some(());
            }
            _ => {}
        }
        previous = text;
    }
}
