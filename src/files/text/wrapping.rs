//! What mail and chat put round a text: a title above it, a Markdown fence, and `> ` quoting.

use super::is_space;

/// A text is looked for no further down than this.
const MOST_LINES_ABOVE: usize = 40;
/// In bytes. Without a bound, each unclosed quotation mark above would be followed to the very end.
const LONGEST_OPENING: usize = 64 << 10;
const FENCES: [&str; 2] = ["```", "~~~"];

/// A text without its wrapping. Its lines keep their numbers.
pub struct Unwrapped {
    pub text: String,
    /// The characters that were taken from the start of each line.
    pub margins: Vec<usize>,
}

/// The wanted text, if it is wrapped. `opens` is asked whether it begins at each line in turn.
pub fn unwrap(whole: &str, opens: &dyn Fn(&str) -> bool) -> Option<Unwrapped> {
    let is_margin = |character| is_space(character) || matches!(character, '>' | '`');
    let (mut rest, mut fence) = (whole, None);
    for (above, line) in whole.split_inclusive('\n').take(MOST_LINES_ABOVE).enumerate() {
        let margin = &line[..line.len() - line.trim_start_matches(is_margin).len()];
        let ahead = &rest[margin.len()..];
        if margin.len() < line.len() && opens(&ahead[..ahead.floor_char_boundary(LONGEST_OPENING)]) {
            return Some(take(rest, above, margin, fence));
        }
        if let Some(marks) = FENCES.into_iter().find(|marks| unquoted(line, usize::MAX).trim_start().starts_with(marks))
        {
            fence = fence.xor(Some(marks));
        }
        rest = &rest[line.len()..];
    }
    None
}

fn take(rest: &str, above: usize, margin: &str, fence: Option<&str>) -> Unwrapped {
    let depth = margin.matches('>').count();
    let (mut text, mut margins) = ("\n".repeat(above), vec![0; above]);
    for (index, line) in rest.split_inclusive('\n').enumerate() {
        let inside = if index == 0 { &line[margin.len()..] } else { unquoted(line, depth) };
        let leaves_quotation = depth > 0 && inside.len() == line.len() && !line.trim().is_empty();
        if leaves_quotation || fence.is_some_and(|marks| inside.trim_start().starts_with(marks)) {
            break;
        }
        if index == 0 || depth > 0 {
            margins.push(line[..line.len() - inside.len()].chars().count());
        }
        text.push_str(inside);
    }
    if margin.contains('`') {
        text.truncate(text.trim_end().trim_end_matches('`').len());
    }
    Unwrapped { text, margins }
}

/// A line without as many as `depth` marks of quoting.
fn unquoted(mut line: &str, depth: usize) -> &str {
    for _ in 0..depth {
        let Some(inner) = line.trim_start_matches(' ').strip_prefix('>') else { break };
        line = inner.strip_prefix(' ').unwrap_or(inner);
    }
    line
}
