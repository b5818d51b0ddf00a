//! Splits typed RON into words, strings and punctuation, forgiving what word processors do to quotes and spaces.
//! The grammar is left to `ron`.

const DOUBLE_QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];
/// The characters that may follow a value.
const ENDS_OF_VALUE: [char; 5] = [',', ')', ']', '}', ':'];

/// A word, a string or a punctuation mark in a RON text.
#[derive(Clone, Copy, Debug)]
pub struct RonToken<'a> {
    /// Where it begins, in bytes from the start of the text.
    pub offset: usize,
    pub text: &'a str,
    /// Whether it is a whole string with a curly quote at either end.
    is_curly: bool,
}

impl RonToken<'_> {
    /// Appends the token as `ron` wants it, and then a space.
    pub fn write_tidy(&self, tidy: &mut String) {
        if self.is_curly {
            write_with_straight_quotes(self.text, tidy);
        } else {
            tidy.push_str(self.text);
        }
        tidy.push(' ');
    }
}

fn write_with_straight_quotes(string: &str, tidy: &mut String) {
    let mut inside = string.chars();
    inside.next();
    inside.next_back();
    tidy.push('"');
    while let Some(character) = inside.next() {
        match character {
            '"' => tidy.push_str("\\\""),
            '\\' => {
                tidy.push('\\');
                tidy.extend(inside.next().map(straightened));
            }
            _ => tidy.push(character),
        }
    }
    tidy.push('"');
}

fn straightened(character: char) -> char {
    match character {
        '‘' | '’' => '\'',
        quote if DOUBLE_QUOTES.contains(&quote) => '"',
        other => other,
    }
}

/// The tokens of a text, without its spaces and comments.
pub fn tokens(text: &str) -> impl Iterator<Item = RonToken<'_>> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = skip_spaces_and_comments(rest);
        let extent = next_token(rest)?;
        let offset = text.len() - rest.len();
        let token = RonToken { offset, text: &rest[..extent.length], is_curly: extent.is_curly };
        rest = &rest[extent.length..];
        Some(token)
    })
}

/// The comments of a text, each with its `//` or `/* */`.
pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_space);
            if let Some(length) = comment_length(rest) {
                let comment = &rest[..length];
                rest = &rest[length..];
                return Some(comment);
            }
            rest = &rest[next_token(rest)?.length..];
        }
    })
}

/// Whether a character is a space of any width, including the invisible ones of no width.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn skip_spaces_and_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_space);
        match comment_length(text) {
            Some(length) => text = &text[length..],
            None => return text,
        }
    }
}

/// The length of the comment that a text opens with, unless it is never closed. Block comments nest.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    if !text.starts_with("/*") {
        return None;
    }
    let mut depth = 1;
    let mut length = 2;
    while depth > 0 {
        match text.as_bytes().get(length..length + 2)? {
            b"/*" => {
                depth += 1;
                length += 2;
            }
            b"*/" => {
                depth -= 1;
                length += 2;
            }
            _ => length += 1,
        }
    }
    Some(length)
}

/// How far a token reaches, in bytes, and whether it is a string in curly quotes.
struct TokenExtent {
    length: usize,
    is_curly: bool,
}

impl TokenExtent {
    fn plain(length: usize) -> TokenExtent {
        TokenExtent { length, is_curly: false }
    }

    fn curly(length: usize) -> TokenExtent {
        TokenExtent { length, is_curly: true }
    }
}

/// The extent of the token that a text opens with. A string or comment that is never closed takes the whole text.
fn next_token(text: &str) -> Option<TokenExtent> {
    let first = text.chars().next()?;
    let unclosed = TokenExtent::plain(text.len());
    Some(match first {
        '"' => straight_string(text),
        '‘' => single_quoted_string_length(text).map_or(unclosed, TokenExtent::curly),
        _ if DOUBLE_QUOTES.contains(&first) => curly_string_length(text).map_or(unclosed, TokenExtent::curly),
        '/' if text.starts_with("/*") => unclosed,
        '\\' => TokenExtent::plain(text.chars().take(2).map(char::len_utf8).sum()),
        _ if is_in_word(first) => TokenExtent::plain(raw_string_length(text).unwrap_or_else(|| word_length(text))),
        _ => TokenExtent::plain(first.len_utf8()),
    })
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '+' | '-')
}

fn word_length(text: &str) -> usize {
    let name = text.strip_prefix("r#").unwrap_or(text);
    text.len() - name.trim_start_matches(is_in_word).len()
}

/// The characters after a string's opening quote that no backslash escapes. Each comes with the offset of its end.
fn unescaped_characters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut characters = text.char_indices().skip(1);
    std::iter::from_fn(move || {
        loop {
            let (index, character) = characters.next()?;
            if character != '\\' {
                return Some((index + character.len_utf8(), character));
            }
            characters.next();
        }
    })
}

/// The extent of a string that opens with a straight quote.
///
/// A curly quote can close it, but only if no straight quote does so properly. Otherwise it is part of the text.
fn straight_string(text: &str) -> TokenExtent {
    let straight_end = unescaped_characters(text).find(|&(_, character)| character == '"').map(|(end, _)| end);
    if let Some(end) = straight_end
        && skip_spaces_and_comments(&text[end..]).starts_with(ENDS_OF_VALUE)
    {
        return TokenExtent::plain(end);
    }
    let longest = straight_end.unwrap_or(text.len());
    match curly_string_length(&text[..longest]) {
        Some(end) if Some(end) != straight_end => TokenExtent::curly(end),
        _ => TokenExtent::plain(longest),
    }
}

/// The length of a string in any double quotes. Quotations inside it are passed over, pair by pair.
fn curly_string_length(text: &str) -> Option<usize> {
    let starts_a_word = |next| !is_space(next) && !ENDS_OF_VALUE.contains(&next) && !".;!?".contains(next);
    let mut depth = 0_usize;
    for (end, quote) in unescaped_characters(text) {
        if !DOUBLE_QUOTES.contains(&quote) {
            continue;
        }
        let follows_a_word = text[..end - quote.len_utf8()].ends_with(char::is_alphanumeric);
        let opens_quotation = quote != '”' && !follows_a_word && text[end..].starts_with(starts_a_word);
        if opens_quotation {
            depth += 1;
        } else if depth == 0 {
            return Some(end);
        } else {
            depth -= 1;
        }
    }
    None
}

/// The length of a string in curly single quotes. An apostrophe inside a word does not end it.
fn single_quoted_string_length(text: &str) -> Option<usize> {
    for (end, character) in unescaped_characters(text) {
        if character == '’' && !text[end..].starts_with(char::is_alphanumeric) {
            return Some(end);
        }
    }
    None
}

/// The length of the raw string, such as `r#"text"#`, that a text opens with.
fn raw_string_length(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r')?;
    let after_hashes = after_r.trim_start_matches('#');
    let hashes = &after_r[..after_r.len() - after_hashes.len()];
    let inside = after_hashes.strip_prefix('"')?;
    let closing = format!("\"{hashes}");
    match inside.find(&closing) {
        Some(index) => Some(text.len() - inside.len() + index + closing.len()),
        None => Some(text.len()),
    }
}
