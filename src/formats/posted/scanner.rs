//! Cuts a game as text into tokens: words, move numbers, marks, comments, tags, brackets and results.

use crate::formats::text::is_space;
use crate::record::notes::Glyph;
use crate::rules::Side;

/// The smallest part of a game as text.
#[derive(Clone, Debug, PartialEq)]
pub enum PostedToken<'a> {
    /// A turn or a part of one. Spaces and commas may separate turns or a pair's legs, so only the rules can tell.
    Word(&'a str),
    MoveNumber,
    Mark(Glyph),
    Comment(String),
    Tag(Tag<'a>),
    OpenVariation,
    CloseVariation,
    Result(WrittenResult),
}

/// A name and a value in square brackets, such as `[White "Ann"]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
    /// Whether the value stands in quotation marks.
    pub is_quoted: bool,
}

/// A result as it is written: `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenResult {
    Win(Side),
    Draw,
}

/// Something wrong in a game as text.
pub struct TextError {
    /// Where it begins, in bytes from the start of the text.
    pub offset: usize,
    pub cause: String,
}

impl TextError {
    pub fn at(offset: usize, cause: impl Into<String>) -> TextError {
        TextError { offset, cause: cause.into() }
    }
}

/// What may stand between the two scores of a result: any dash, or a colon.
const SCORE_SEPARATORS: [char; 9] =
    ['-', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2015}', '\u{2212}', ':'];
/// White's score, Black's score, and what they mean.
const RESULTS: [(&str, &str, WrittenResult); 4] = [
    ("1/2", "1/2", WrittenResult::Draw),
    ("½", "½", WrittenResult::Draw),
    ("1", "0", WrittenResult::Win(Side::White)),
    ("0", "1", WrittenResult::Win(Side::Black)),
];

/// Reads the tokens of a text one by one. A clone can look ahead.
#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { text, rest: text }
    }

    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// The tokens, each with its offset, up to the end of the text or its first error.
    pub fn sound_tokens(mut self) -> impl Iterator<Item = (usize, PostedToken<'a>)> {
        std::iter::from_fn(move || self.token().ok()?)
    }

    /// The next token, and where it begins.
    pub fn token(&mut self) -> Result<Option<(usize, PostedToken<'a>)>, TextError> {
        self.rest = self.rest.trim_start_matches(is_filler);
        let start = self.offset();
        let Some(first) = self.rest.chars().next() else { return Ok(None) };
        let token = match first {
            '(' => {
                self.rest = &self.rest[1..];
                PostedToken::OpenVariation
            }
            ')' => {
                self.rest = &self.rest[1..];
                PostedToken::CloseVariation
            }
            '{' => {
                let comment = self.enclosed('}', tr!(posted_unclosed_comment))?;
                PostedToken::Comment(unescaped(comment.trim()))
            }
            '[' => PostedToken::Tag(self.tag()?),
            '!' | '?' => {
                let marks = self.take_while(|character| matches!(character, '!' | '?'));
                let mark = Glyph::from_symbol(&marks[..marks.len().min(2)]);
                PostedToken::Mark(mark.ok_or_else(|| TextError::at(start, tr!(format_bad_mark)))?)
            }
            '0'..='9' | '½' => match self.result() {
                Some(result) => PostedToken::Result(result),
                None => self.move_number()?,
            },
            '}' | ']' => return Err(TextError::at(start, tr!(posted_stray_bracket, bracket = first.to_string()))),
            _ => PostedToken::Word(self.take_while(is_in_word)),
        };
        Ok(Some((start, token)))
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|character| !belongs(character)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn result(&mut self) -> Option<WrittenResult> {
        for (white, black, result) in RESULTS {
            let after_white = self.rest.strip_prefix(white);
            let after_separator = after_white.and_then(|rest| rest.strip_prefix(SCORE_SEPARATORS));
            if let Some(rest) = after_separator.and_then(|rest| rest.strip_prefix(black)) {
                self.rest = rest;
                return Some(result);
            }
        }
        None
    }

    /// Reads a move's number. No move is numbered 0 or ½, so those must be parts of a mistyped result.
    fn move_number(&mut self) -> Result<PostedToken<'a>, TextError> {
        let start = self.offset();
        let number = self.take_while(|character| character.is_ascii_digit() || character == '½');
        if number == "0" || number.contains('½') {
            return Err(TextError::at(start, tr!(posted_bad_result)));
        }
        self.rest = self.rest.strip_prefix([')', ':']).unwrap_or(self.rest);
        Ok(PostedToken::MoveNumber)
    }

    /// Takes what lies between the next character and the first `closing` that is not escaped.
    fn enclosed(&mut self, closing: char, if_unclosed: &str) -> Result<&'a str, TextError> {
        let inside = &self.rest[1..];
        let mut characters = inside.char_indices();
        while let Some((index, character)) = characters.next() {
            if character == '\\' {
                characters.next();
            } else if character == closing {
                self.rest = &inside[index + 1..];
                return Ok(&inside[..index]);
            }
        }
        Err(TextError::at(self.offset(), if_unclosed))
    }

    fn tag(&mut self) -> Result<Tag<'a>, TextError> {
        let start = self.offset();
        self.rest = self.rest[1..].trim_start();
        let name = self.take_while(|character| character.is_alphanumeric() || character == '_');
        self.take_while(is_space);
        let is_quoted = self.rest.starts_with(['"', '“', '”']);
        let value = if self.rest.starts_with('"') {
            unescaped(self.enclosed('"', tr!(format_unclosed_quote))?)
        } else {
            let typed = self.take_while(|character| !matches!(character, ']' | '\n'));
            typed.trim().trim_matches(['“', '”']).to_owned()
        };
        let Some(rest) = self.rest.trim_start().strip_prefix(']') else {
            return Err(TextError::at(start, tr!(posted_unclosed_tag)));
        };
        self.rest = rest;
        Ok(Tag { name, value, is_quoted })
    }
}

/// Whether a character only separates tokens, and means nothing by itself.
fn is_filler(character: char) -> bool {
    is_space(character) || matches!(character, ',' | ';' | '.' | '…' | '*' | '+' | '#' | '"' | '“' | '”' | '`')
}

fn is_in_word(character: char) -> bool {
    !is_filler(character) && !"(){}[]!?".contains(character)
}

/// A comment or a tag's value with its escapes resolved. A backslash that starts no known escape stands for itself.
fn unescaped(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once('\\') {
        let (character, rest) = match after.chars().next() {
            Some(literal @ ('\\' | '}' | '"' | '`' | '~' | '>')) => (literal, &after[1..]),
            _ => coded_character(after).unwrap_or(('\\', after)),
        };
        plain.push_str(before);
        plain.push(character);
        text = rest;
    }
    plain + text
}

/// The character that a text such as `u001b` opens with, and the rest of the text.
fn coded_character(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = text.strip_prefix('u')?.split_at_checked(4)?;
    let code = u32::from_str_radix(digits, 16).ok()?;
    Some((char::from_u32(code)?, rest))
}
