//! Cuts a game as text into tokens: words, move numbers, marks, comments, tags, brackets and results.

use crate::formats::text::is_space;
use crate::record::notes::Glyph;
use crate::rules::{Side, Square, Turn};

/// The smallest part of a game as text.
#[derive(Clone, Debug, PartialEq)]
pub enum PostedToken<'a> {
    /// A turn or a part of one. Spaces and commas may separate turns or a pair's legs, so only the rules can tell.
    Word(&'a str),
    MoveNumber,
    Mark(Glyph),
    /// A comment's text, and the commands such as `[%clk 0:05:00]` that stood in it.
    Comment(String, Vec<Tag<'a>>),
    /// The `*` that ends an unfinished game.
    Unfinished,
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

/// PGN's numbers for the marks, from `$1` on.
const NUMBERED_MARKS: [Glyph; 6] =
    [Glyph::Good, Glyph::Poor, Glyph::Brilliant, Glyph::Terrible, Glyph::Interesting, Glyph::Dubious];
/// PGN's numbers for the signs that say who stands better.
const NUMBERED_SIGNS: [(u32, &str); 8] =
    [(10, "="), (13, "∞"), (14, "+="), (15, "=+"), (16, "+/-"), (17, "-/+"), (18, "+-"), (19, "-+")];
/// The other ways in which people write those signs.
const OTHER_SIGNS: [&str; 12] = ["+/=", "=/+", "±", "∓", "⩲", "⩱", "+−", "−+", "+–", "–+", "+/−", "−/+"];

/// Reads the tokens of a text one by one. A clone can look ahead.
#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    /// Up to this offset a semicolon is known to separate turns, and not to open a comment.
    turns_until: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { text, rest: text, turns_until: 0 }
    }

    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// The tokens, each with its offset, up to the end of the text or its first error.
    pub fn sound_tokens(mut self) -> impl Iterator<Item = (usize, PostedToken<'a>)> {
        std::iter::from_fn(move || self.token().ok()?)
    }

    /// What is left of the line, from the next token on.
    pub fn rest_of_line(&self) -> &'a str {
        self.rest.trim_start_matches(is_space).lines().next().unwrap_or_default()
    }

    /// Passes over what [`Scanner::rest_of_line`] gives.
    pub fn skip_line(&mut self) {
        self.take_while(is_space);
        self.take_while(|character| character != '\n');
    }

    /// Passes over the characters that only separate tokens. It gives a token if one of them turns out to open one.
    fn skip_filler(&mut self) -> Option<(usize, PostedToken<'a>)> {
        loop {
            if self.rest.starts_with(char::is_alphanumeric) {
                return None;
            }
            let start = self.offset();
            if let Some(token) = self.sign().or_else(|| self.line_comment()).or_else(|| self.star()) {
                return Some((start, token));
            }
            if self.is_at_signature() {
                self.rest = "";
            }
            self.rest = self.rest.strip_prefix(is_filler)?;
        }
    }

    /// Reads a sign such as `+-`, which is kept as a comment.
    fn sign(&mut self) -> Option<PostedToken<'a>> {
        if self.rest.starts_with([' ', '\n', '.', ',']) {
            return None;
        }
        let mut signs = NUMBERED_SIGNS.into_iter().map(|(_, sign)| sign).chain(OTHER_SIGNS);
        let stands_alone = |rest: &str| !rest.starts_with(|next| is_in_word(next) || next == '+');
        let sign = signs.find(|sign| self.rest.strip_prefix(sign).is_some_and(stands_alone))?;
        self.rest = &self.rest[sign.len()..];
        Some(PostedToken::Comment(sign.to_owned(), Vec::new()))
    }

    /// Reads the rest of the line after a semicolon, unless all of it reads as turns.
    fn line_comment(&mut self) -> Option<PostedToken<'a>> {
        let after = self.rest.strip_prefix(';').filter(|_| self.offset() >= self.turns_until)?;
        let line = after.split('\n').next().unwrap_or_default();
        if line.trim_matches(is_filler).is_empty() || is_all_turns(line) {
            self.turns_until = self.offset() + 1 + line.len();
            return None;
        }
        self.rest = &after[line.len()..];
        Some(PostedToken::Comment(line.trim().to_owned(), Vec::new()))
    }

    /// Reads a star that stands alone at the end of a line. Any other is Markdown's.
    fn star(&mut self) -> Option<PostedToken<'a>> {
        let after = self.rest.strip_prefix('*')?;
        let follows_a_word = self.text[..self.offset()].ends_with(|last| !is_space(last));
        if follows_a_word || !is_end_of_line(after) {
            return None;
        }
        self.rest = after;
        Some(PostedToken::Unfinished)
    }

    /// Whether the next line is the `--` above a mail's signature.
    fn is_at_signature(&self) -> bool {
        self.rest.strip_prefix("\n--").is_some_and(is_end_of_line)
    }

    /// Reads `$1` and its kin. One that is neither a mark nor a sign is an empty comment.
    fn numbered_mark(&mut self) -> Option<PostedToken<'a>> {
        self.rest = &self.rest[1..];
        let number: u32 = self.take_while(|digit| digit.is_ascii_digit()).parse().ok()?;
        if let Some(&mark) = (number as usize).checked_sub(1).and_then(|index| NUMBERED_MARKS.get(index)) {
            return Some(PostedToken::Mark(mark));
        }
        let sign = NUMBERED_SIGNS.into_iter().find(|&(own, _)| own == number).map_or("", |(_, sign)| sign);
        Some(PostedToken::Comment(sign.to_owned(), Vec::new()))
    }

    /// The next token, and where it begins.
    pub fn token(&mut self) -> Result<Option<(usize, PostedToken<'a>)>, TextError> {
        if let Some(token) = self.skip_filler() {
            return Ok(Some(token));
        }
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
            '{' => comment(self.enclosed('}', tr!(posted_unclosed_comment))?),
            '$' => self.numbered_mark().ok_or_else(|| TextError::at(start, tr!(format_bad_mark)))?,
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
        self.rest = self.rest[1..].trim_start().trim_start_matches('%');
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
    !is_filler(character) && !"(){}[]!?$±∓⩲⩱∞".contains(character)
}

fn is_end_of_line(rest: &str) -> bool {
    let rest = rest.trim_start_matches([' ', '\t']);
    rest.is_empty() || rest.starts_with('\n')
}

/// The token for what stands between braces.
fn comment(mut inside: &str) -> PostedToken<'_> {
    let mut text = String::new();
    let mut commands = Vec::new();
    while let Some((before, after)) = inside.split_once("[%")
        && let Some((command, rest)) = after.split_once(']')
    {
        let (name, value) = command.split_once(is_space).unwrap_or((command, ""));
        commands.push(Tag { name, value: value.trim().to_owned(), is_quoted: false });
        text.push_str(before);
        inside = rest.trim_start();
    }
    text.push_str(inside);
    PostedToken::Comment(unescaped(text.trim()), commands)
}

pub fn is_resignation(word: &str) -> bool {
    word.eq_ignore_ascii_case("resigns") || word.eq_ignore_ascii_case("resigned")
}

pub fn side_named(word: &str) -> Option<Side> {
    Side::ALL.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(word))
}

/// Whether a line holds a turn or an ending, and no word of any other kind. A mistyped turn counts as a turn.
pub fn is_all_turns(line: &str) -> bool {
    let mut has_turn = false;
    let mut squares = 0;
    let mut tokens = Scanner { turns_until: line.len(), ..Scanner::new(line) }.sound_tokens().peekable();
    while let Some((_, token)) = tokens.next() {
        let resignation_follows = matches!(tokens.peek(), Some((_, PostedToken::Word(next))) if is_resignation(next));
        match token {
            PostedToken::Result(_) => has_turn = true,
            PostedToken::Word(word) if is_resignation(word) || looks_like_a_turn(word) => has_turn = true,
            PostedToken::Word(word) if word.parse::<Square>().is_ok() => squares += 1,
            PostedToken::Word(word) if resignation_follows && side_named(word).is_some() => {}
            PostedToken::Word(word) if word.contains(char::is_alphabetic) => return false,
            _ => {}
        }
    }
    has_turn || squares >= 2
}

/// Whether a word is a turn, or opens with a square and a hyphen, as in "d1-".
pub fn looks_like_a_turn(word: &str) -> bool {
    word.parse::<Turn>().is_ok() || word.split_once('-').is_some_and(|(from, _)| from.parse::<Square>().is_ok())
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
