use super::{Item, score, tag};
use crate::files::names::stored;
use crate::files::one_line::steers;
use crate::files::{Ending, SavedGame};
use crate::record::{NodeId, Record, Stoppage};
use crate::rules::Side;

const LINE_WIDTH: usize = 78;

/// A game as text that opens again. It leaves out the Houses' names and colours, the dice to come, and any review.
pub fn as_posted(game: &SavedGame) -> String {
    let (record, mut page) = (&game.record, Page::default());
    page.line(record.start().to_string());
    for (part, text) in game.heading.parts() {
        let (initial, rest) = part.key().split_at(1);
        page.line(tagged(&(initial.to_ascii_uppercase() + rest), text));
    }
    if let Some(battlefield) = &game.battlefield {
        page.line(tagged(tag::BATTLEFIELD, &battlefield.name));
    }
    if let Some(seats) = game.seats {
        page.line(tagged(tag::PLAYERS, &Side::ALL.map(|side| stored(seats[side])).join(", ")));
    }
    if let Some(clock) = game.contest.as_ref().and_then(|contest| contest.clock) {
        page.line(tagged(tag::CLOCK, &format!("{}+{}", clock.seconds, clock.increment)));
    }
    page.line(String::new());
    page.remarks(record, NodeId::ROOT);
    let mut runs_on = false;
    for item in score(game) {
        match item {
            Item::Turn { node, number, opens_round } => {
                let number = match (opens_round, runs_on) {
                    (true, _) => format!("{number}. "),
                    (false, false) => format!("{number}... "),
                    (false, true) => String::new(),
                };
                let turn = record.turn(node).map(|turn| turn.to_string()).unwrap_or_default();
                page.word(&format!("{number}{turn}{}", record.notes(node).praise.map_or("", |it| it.symbol())));
                runs_on = !page.remarks(record, node);
                continue;
            }
            Item::OpenVariation => page.word("("),
            Item::CloseVariation => page.text.push(')'),
            Item::End => page.word(&format!("[{}]", tag::END)),
        }
        runs_on = false;
    }
    match Ending::at(record, game.end()) {
        Some(Ending::WhiteWins) => page.word("1-0"),
        Some(Ending::BlackWins) => page.word("0-1"),
        Some(Ending::Draw) => page.word("1/2-1/2"),
        Some(Ending::BothWin | Ending::BothLose) | None => {}
    }
    page.text.trim_end().to_owned() + "\n"
}

fn tagged(name: &str, text: &str) -> String {
    let escaped = |character| match character {
        '\\' | '"' => format!("\\{character}"),
        _ if steers(character) => coded(character),
        _ => character.to_string(),
    };
    format!("[{name} \"{}\"]", text.chars().map(escaped).collect::<String>())
}

/// Spaces and the characters that steer all have codes of four digits.
fn coded(character: char) -> String {
    format!("\\u{:04x}", u32::from(character))
}

#[derive(Default)]
struct Page {
    text: String,
}

impl Page {
    fn line(&mut self, line: String) {
        self.text.extend([&line, "\n"]);
    }

    /// Lines are broken only between words, and a comment is one word.
    fn word(&mut self, word: &str) {
        let column = self.text.bytes().rev().take(LINE_WIDTH).take_while(|&byte| byte != b'\n').count();
        if column > 0 && !self.text.ends_with('(') {
            self.text.push(if column + word.len() < LINE_WIDTH { ' ' } else { '\n' });
        }
        self.text.push_str(word);
    }

    /// Says whether the place has any.
    fn remarks(&mut self, record: &Record, node: NodeId) -> bool {
        let drawings: Vec<String> = record.notes(node).drawings.iter().map(ToString::to_string).collect();
        let remarks = [
            record.notes(node).time.map(|time| tagged(tag::SECONDS, &time.as_secs_f64().to_string())),
            (!drawings.is_empty()).then(|| tagged(tag::DRAWINGS, &drawings.join(" "))),
            Some(record.comment(node)).filter(|comment| !comment.is_empty()).map(braced),
            record.stoppage(node).map(|stoppage| match stoppage {
                Stoppage::Surrender(side) => tagged(tag::SURRENDER, &side.to_string()),
                Stoppage::OutOfTime(side) => tagged(tag::OUT_OF_TIME, &side.to_string()),
                Stoppage::Draw => format!("[{}]", tag::AGREED_DRAW),
            }),
        ];
        for remark in remarks.iter().flatten() {
            self.word(remark);
        }
        remarks.iter().any(Option::is_some)
    }
}

/// Escapes what would end the comment, be trimmed off it, steer a terminal, or pass for a fence or for quoting.
fn braced(comment: &str) -> String {
    let (mut text, inner) = (String::from("{"), comment.len() - comment.trim_start().len()..comment.trim_end().len());
    let mut opens_line = false;
    for (index, character) in comment.char_indices() {
        match character {
            _ if !inner.contains(&index) || (steers(character) && character != '\n') => {
                text.push_str(&coded(character))
            }
            '\\' | '}' => text.extend(['\\', character]),
            '`' | '~' | '>' if opens_line => text.extend(['\\', character]),
            _ => text.push(character),
        }
        opens_line = character == '\n' || (opens_line && character.is_whitespace());
    }
    text + "}"
}
