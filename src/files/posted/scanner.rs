//! Cuts a posted game into tokens.

use crate::files::text::is_space;
use crate::record::notes::Praise;
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    /// A turn or a part of one. Spaces and commas may part turns, or a pair's legs, so only the rules can tell.
    Word(&'a str),
    Number,
    Praise(Praise),
    Comment(String),
    Tag(&'a str, String),
    Open,
    Close,
    /// The result, as the loser if there is one.
    Result(Option<Side>),
}

/// Something wrong, and where in the text it begins.
pub struct Flaw(pub usize, pub String);

const DASHES: [char; 8] = ['-', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2015}', '\u{2212}'];
const RESULTS: [([&str; 2], Option<Side>); 4] =
    [(["1/2", "1/2"], None), (["½", "½"], None), (["1", "0"], Some(Side::Black)), (["0", "1"], Some(Side::White))];

#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn at(text: &'a str, offset: usize) -> Scanner<'a> {
        Scanner { text, rest: &text[offset..] }
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// The next token, and where it begins.
    pub fn token(&mut self) -> Result<Option<(usize, Token<'a>)>, Flaw> {
        let is_filler =
            |it| is_space(it) || matches!(it, ',' | ';' | '.' | '…' | '*' | '+' | '#' | '"' | '“' | '”' | '`');
        self.rest = self.rest.trim_start_matches(is_filler);
        let (start, Some(first)) = (self.offset(), self.rest.chars().next()) else { return Ok(None) };
        let token = match first {
            '(' | ')' => {
                self.rest = &self.rest[1..];
                if first == '(' { Token::Open } else { Token::Close }
            }
            '{' => Token::Comment(unescaped(self.enclosed('}', "this comment is never closed: add }")?.trim())),
            '[' => self.tag()?,
            '!' | '?' => {
                let marks = self.take(|it| matches!(it, '!' | '?'));
                Praise::from_symbol(&marks[..marks.len().min(2)]).map_or(Token::Number, Token::Praise)
            }
            '0'..='9' | '½' => self.result().unwrap_or_else(|| {
                self.take(|it| it.is_ascii_digit() || it == '½');
                self.rest = self.rest.strip_prefix([')', ':']).unwrap_or(self.rest);
                Token::Number
            }),
            '}' | ']' => return Err(Flaw(start, format!("this {first} closes nothing"))),
            _ => Token::Word(self.take(|it| !is_filler(it) && !"(){}[]!?".contains(it))),
        };
        Ok(Some((start, token)))
    }

    fn take(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(|it| !belongs(it)).unwrap_or(self.rest.len()));
        taken
    }

    fn result(&mut self) -> Option<Token<'a>> {
        let matching = |([white, black], loser): ([&str; 2], _)| {
            Some((self.rest.strip_prefix(white)?.strip_prefix(DASHES)?.strip_prefix(black)?, loser))
        };
        let loser;
        (self.rest, loser) = RESULTS.into_iter().find_map(matching)?;
        Some(Token::Result(loser))
    }

    /// What lies between the next character and the first `closing` that is not escaped.
    fn enclosed(&mut self, closing: char, unclosed: &str) -> Result<&'a str, Flaw> {
        let (inside, mut is_escaped) = (&self.rest[1..], false);
        let closes = |it| {
            !std::mem::replace(&mut is_escaped, false) && {
                is_escaped = it == '\\';
                it == closing
            }
        };
        let length = inside.find(closes).ok_or_else(|| Flaw(self.offset(), unclosed.to_owned()))?;
        self.rest = &inside[length + 1..];
        Ok(&inside[..length])
    }

    fn tag(&mut self) -> Result<Token<'a>, Flaw> {
        let unclosed = Flaw(self.offset(), "this tag is never closed: add ]".to_owned());
        self.rest = self.rest[1..].trim_start();
        let name = self.take(char::is_alphanumeric);
        self.take(is_space);
        let value = match self.rest.starts_with('"') {
            true => unescaped(self.enclosed('"', "this quotation mark is never closed")?),
            false => self.take(|it| !matches!(it, ']' | '\n')).trim().trim_matches(['“', '”']).to_owned(),
        };
        self.rest = self.rest.trim_start().strip_prefix(']').ok_or(unclosed)?;
        Ok(Token::Tag(name, value))
    }
}

/// A backslash that starts no escape of ours stands for itself, as whoever typed it meant.
fn unescaped(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once('\\') {
        let coded = || {
            let (code, rest) = after.strip_prefix('u')?.split_at_checked(4)?;
            Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, rest))
        };
        let character;
        (character, text) = match after.chars().next() {
            Some(literal @ ('\\' | '}' | '"' | '`' | '~' | '>')) => (literal, &after[1..]),
            _ => coded().unwrap_or(('\\', after)),
        };
        plain.push_str(before);
        plain.push(character);
    }
    plain + text
}
