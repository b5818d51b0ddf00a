//! Splits typed RON into words, strings and marks, forgiving what word processors do to quotes
//! and spaces. The grammar is left to `ron`.

const DOUBLE_QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];
const ENDS_OF_VALUE: [char; 5] = [',', ')', ']', '}', ':'];

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// In bytes from the start of the text.
    pub offset: usize,
    pub text: &'a str,
    /// Whether it is a whole string with a curly quote at either end.
    curly: bool,
}

impl Token<'_> {
    /// Appends the token as `ron` wants it, and a space.
    pub fn write_tidy(&self, tidy: &mut String) {
        if self.curly {
            let mut inside = self.text.chars();
            inside.next();
            inside.next_back();
            tidy.push('"');
            while let Some(character) = inside.next() {
                match character {
                    '"' => tidy.push_str("\\\""),
                    '\\' => tidy.extend(['\\'].into_iter().chain(inside.next().map(straightened))),
                    _ => tidy.push(character),
                }
            }
            tidy.push('"');
        } else {
            tidy.push_str(self.text);
        }
        tidy.push(' ');
    }
}

fn straightened(character: char) -> char {
    match character {
        '‘' | '’' => '\'',
        quote if DOUBLE_QUOTES.contains(&quote) => '"',
        other => other,
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = skip_gap(rest);
        let (length, curly) = measure(rest)?;
        let token = Token { offset: text.len() - rest.len(), text: &rest[..length], curly };
        rest = &rest[length..];
        Some(token)
    })
}

/// The comments of a RON text, each with its marks.
pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_space);
            let comment_length =
                if rest.starts_with("//") { rest.lines().next().map(str::len) } else { block_comment(rest) };
            if let Some(length) = comment_length {
                let comment = &rest[..length];
                rest = &rest[length..];
                return Some(comment);
            }
            let (token_length, _) = measure(rest)?;
            rest = &rest[token_length..];
        }
    })
}

/// Spaces of every width, down to none.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// What follows any spaces and comments.
fn skip_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_space);
        if text.starts_with("//") {
            text = text.split_once('\n').map_or("", |(_, rest)| rest);
        } else if let Some(length) = block_comment(text) {
            text = &text[length..];
        } else {
            return text;
        }
    }
}

/// The length of the closed comment that starts here. Comments nest.
fn block_comment(text: &str) -> Option<usize> {
    text.starts_with("/*").then_some(())?;
    let (mut depth, mut length) = (1, 2);
    while depth > 0 {
        match text.as_bytes().get(length..length + 2)? {
            b"/*" => (depth, length) = (depth + 1, length + 2),
            b"*/" => (depth, length) = (depth - 1, length + 2),
            _ => length += 1,
        }
    }
    Some(length)
}

/// The length of the token that starts here, and whether it is a string in curly quotes.
/// Whatever is never closed takes the rest of the text.
fn measure(text: &str) -> Option<(usize, bool)> {
    let is_word = |character: char| character.is_alphanumeric() || matches!(character, '_' | '.' | '+' | '-');
    let curly = |length: Option<usize>| length.map_or((text.len(), false), |length| (length, true));
    let first = text.chars().next()?;
    Some(match first {
        '"' => straight_string(text),
        '‘' => curly(single_quoted_string(text)),
        _ if DOUBLE_QUOTES.contains(&first) => curly(curly_string(text)),
        '/' if text.starts_with("/*") => (text.len(), false),
        '\\' => (text.chars().take(2).map(char::len_utf8).sum(), false),
        _ if is_word(first) => {
            let word = text.strip_prefix("r#").unwrap_or(text);
            (raw_string(text).unwrap_or_else(|| text.len() - word.trim_start_matches(is_word).len()), false)
        }
        _ => (first.len_utf8(), false),
    })
}

/// The characters after a string's first that no backslash escapes, each with the length up to its end.
fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut characters = text.char_indices().skip(1);
    std::iter::from_fn(move || {
        loop {
            match characters.next()? {
                (_, '\\') => characters.next(),
                (index, character) => return Some((index + character.len_utf8(), character)),
            };
        }
    })
}

fn straight_string(text: &str) -> (usize, bool) {
    let ends_value = |length: usize| skip_gap(&text[length..]).starts_with(ENDS_OF_VALUE);
    let proper = unescaped(text).find(|&(_, character)| character == '"').map(|(length, _)| length);
    match proper {
        Some(length) if ends_value(length) => (length, false),
        // Only now can a curly quote be its end: within a sound string it is part of the text.
        _ => {
            let length = proper.unwrap_or(text.len());
            let curly = curly_string(&text[..length]).filter(|&curly| Some(curly) != proper);
            curly.map_or((length, false), |curly| (curly, true))
        }
    }
}

/// Quotations inside the string are passed over, pair by pair.
fn curly_string(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (length, quote) in unescaped(text).filter(|(_, character)| DOUBLE_QUOTES.contains(character)) {
        let leads_on = text[length..]
            .starts_with(|next| !is_space(next) && !ENDS_OF_VALUE.contains(&next) && !".;!?".contains(next));
        let follows_word = text[..length - quote.len_utf8()].ends_with(char::is_alphanumeric);
        if quote != '”' && leads_on && !follows_word {
            depth += 1;
        } else if depth == 0 {
            return Some(length);
        } else {
            depth -= 1;
        }
    }
    None
}

/// An apostrophe inside a word does not end it.
fn single_quoted_string(text: &str) -> Option<usize> {
    unescaped(text)
        .find(|&(length, character)| character == '’' && !text[length..].starts_with(char::is_alphanumeric))
        .map(|(length, _)| length)
}

fn raw_string(text: &str) -> Option<usize> {
    let marked = text.strip_prefix('r')?;
    let inside = marked.trim_start_matches('#').strip_prefix('"')?;
    let ending = format!("\"{}", &marked[..marked.len() - inside.len() - 1]);
    Some(inside.find(&ending).map_or(text.len(), |index| text.len() - inside.len() + index + ending.len()))
}
