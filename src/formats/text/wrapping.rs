//! Finds a text inside what mail and chat put round it: a title above, a Markdown fence, and `> ` quoting.
//!
//! The lines round the text are kept, since they may hold tags, turns or a second game.

use super::tokens::is_space;

/// A text is looked for no further down than this.
const MOST_LINES_ABOVE: usize = 40;
/// The most bytes that are shown to the test for an opening. Without a limit, each unclosed quotation mark above the
/// text would be followed to the very end.
const LONGEST_OPENING: usize = 64 << 10;
const FENCES: [&str; 2] = ["```", "~~~"];

/// A text without its wrapping. Its lines keep their numbers.
pub struct Unwrapped {
    pub text: String,
    /// The number of characters that were taken from the start of each line.
    pub margins: Vec<usize>,
    pub surroundings: Surroundings,
}

/// The lines above and below a wrapped text.
#[derive(Clone, Default)]
pub struct Surroundings {
    above: String,
    below: String,
    /// The index of the first line below the text.
    first_below: usize,
    /// Whether the text is quoted with `>`, so that the lines round it are a reply.
    pub is_reply: bool,
}

/// A line above or below a wrapped text, without its own marks of quoting.
#[derive(Clone, Copy)]
pub struct OuterLine<'a> {
    /// The line's place in the whole text, counted from 0.
    pub index: usize,
    /// The number of characters that were taken from its start.
    pub margin: usize,
    pub text: &'a str,
}

impl Surroundings {
    pub fn above(&self) -> impl Iterator<Item = OuterLine<'_>> {
        outer_lines(&self.above, 0)
    }

    pub fn below(&self) -> impl Iterator<Item = OuterLine<'_>> {
        outer_lines(&self.below, self.first_below)
    }

    /// The lines above the text, and then those below it.
    pub fn lines(&self) -> impl Iterator<Item = OuterLine<'_>> {
        self.above().chain(self.below())
    }
}

fn outer_lines(text: &str, first_index: usize) -> impl Iterator<Item = OuterLine<'_>> {
    text.lines().enumerate().map(move |(count, line)| {
        let text = line.trim_start_matches(|character| is_margin(character) || character == '~');
        let margin = line[..line.len() - text.len()].chars().count();
        OuterLine { index: first_index + count, margin, text }
    })
}

fn is_margin(character: char) -> bool {
    is_space(character) || matches!(character, '>' | '`')
}

/// A line without its marks of quoting.
pub fn without_margin(line: &str) -> &str {
    line.trim_start_matches(is_margin)
}

/// Whether a line opens or closes a fence.
pub fn is_fence(line: &str) -> bool {
    fence_of(line).is_some()
}

fn fence_of(line: &str) -> Option<&'static str> {
    let unquoted_line = unquoted(line, usize::MAX).trim_start();
    FENCES.into_iter().find(|fence| unquoted_line.starts_with(fence))
}

/// Is shown the text from the start of a line on, and says how many bytes into that line the wanted text begins.
pub type OpeningTest = fn(&str) -> Option<usize>;

/// The wanted text within `whole`. `opens` is asked of each line in turn.
pub fn unwrap(whole: &str, opens: OpeningTest) -> Option<Unwrapped> {
    let mut offset = 0;
    let mut open_fence = None;
    for line in whole.split_inclusive('\n').take(MOST_LINES_ABOVE) {
        let content = line.trim_start_matches(is_margin);
        let margin = &line[..line.len() - content.len()];
        let ahead = &whole[offset + margin.len()..];
        if !content.is_empty()
            && let Some(lead) = opens(&ahead[..ahead.floor_char_boundary(LONGEST_OPENING)])
        {
            return Some(cut_out(whole, offset, margin, lead, open_fence));
        }
        if let Some(fence) = fence_of(line) {
            open_fence = if open_fence.is_some() { None } else { Some(fence) };
        }
        offset += line.len();
    }
    None
}

/// Takes the text from the line at `start` to the end of its fence or quotation.
///
/// `margin` opens that first line, and `lead` bytes of prose follow it.
fn cut_out(whole: &str, start: usize, margin: &str, lead: usize, fence: Option<&str>) -> Unwrapped {
    let depth = margin.matches('>').count();
    let lines_above = whole[..start].matches('\n').count();
    let mut text = "\n".repeat(lines_above);
    let mut margins = vec![0; lines_above];
    let mut end = start;
    for (index, line) in whole[start..].split_inclusive('\n').enumerate() {
        let inside = if index == 0 { &line[margin.len() + lead..] } else { unquoted(line, depth) };
        let leaves_quotation = depth > 0 && inside.len() == line.len() && !line.trim().is_empty();
        let closes_fence = fence.is_some_and(|fence| inside.trim_start().starts_with(fence));
        if leaves_quotation || closes_fence {
            break;
        }
        if index == 0 || depth > 0 {
            margins.push(line[..line.len() - inside.len()].chars().count());
        }
        text.push_str(inside);
        end += line.len();
    }
    if margin.contains('`') {
        text.truncate(text.trim_end().trim_end_matches('`').len());
    }
    let surroundings = Surroundings {
        above: whole[..start].to_owned(),
        below: whole[end..].to_owned(),
        first_below: whole[..end].matches('\n').count(),
        is_reply: depth > 0,
    };
    Unwrapped { text, margins, surroundings }
}

/// A line without its marks of quoting, of which at most `depth` are removed.
fn unquoted(mut line: &str, depth: usize) -> &str {
    for _ in 0..depth {
        let Some(inner) = line.trim_start_matches(' ').strip_prefix('>') else { break };
        line = inner.strip_prefix(' ').unwrap_or(inner);
    }
    line
}
