//! Writes a game as text, in a form that people can post and that the app opens again.

use super::score::{Excerpt, ScoreItem};
use super::tag;
use crate::formats::names::stored;
use crate::formats::one_line::steers;
use crate::formats::shipped;
use crate::formats::text::writer::Writer;
use crate::play::{House, SavedGame};
use crate::record::{NodeId, Record, Stoppage};
use crate::rules::{Side, Verdict};

const LINE_WIDTH: usize = 78;

/// A game as text that opens again. It leaves out the dice to come, and any review.
pub fn as_posted(game: &SavedGame) -> String {
    excerpt_as_posted(game, &Excerpt::whole(game))
}

/// Several games in a row. The text opens as a pack.
pub fn games_as_posted(games: impl Iterator<Item = SavedGame>) -> String {
    games.map(|game| as_posted(&game)).collect::<Vec<_>>().join("\n")
}

/// Some of a game's moves as text. The text opens as a game from the position before them.
pub fn excerpt_as_posted(game: &SavedGame, excerpt: &Excerpt) -> String {
    let record = &game.record;
    let mut posted = PostedText::default();
    posted.line(record.position(excerpt.start).to_string());
    for (part, text) in game.heading.parts() {
        let (initial, rest) = part.key().split_at(1);
        posted.line(tagged(&(initial.to_ascii_uppercase() + rest), text));
    }
    if let Some(battlefield) = &game.battlefield {
        posted.line(tagged(tag::BATTLEFIELD, &battlefield.name));
    }
    if let Some(houses) = &game.houses {
        for side in Side::ALL {
            posted.line(tagged(tag::HOUSES[side], &house_in_tag(&houses[side])));
        }
    }
    // With players, a part of a game would open as a game that is still to be finished.
    let is_whole = excerpt.start == NodeId::ROOT && excerpt.end == game.end();
    if let Some(seats) = game.seats.filter(|_| is_whole) {
        posted.line(tagged(tag::PLAYERS, &Side::ALL.map(|side| stored(seats[side])).join(", ")));
    }
    if let Some(clock) = game.clock.filter(|_| is_whole) {
        posted.line(tagged(tag::CLOCK, &format!("{}+{}", clock.seconds, clock.increment)));
    }
    posted.line(String::new());
    if excerpt.start == NodeId::ROOT {
        posted.remarks(record, NodeId::ROOT);
    }
    // A turn needs no number if it directly follows the one before it in the same move.
    let mut runs_on = false;
    for &item in &excerpt.items {
        match item {
            ScoreItem::Turn { node, number, opens_round } => {
                let number = match (opens_round, runs_on) {
                    (true, _) => format!("{number}. "),
                    (false, false) => format!("{number}... "),
                    (false, true) => String::new(),
                };
                let turn = record.turn(node).map(|turn| turn.to_string()).unwrap_or_default();
                let mark = record.notes(node).glyph.map_or("", |glyph| glyph.symbol());
                posted.word(&format!("{number}{turn}{mark}"));
                runs_on = !posted.remarks(record, node);
                continue;
            }
            ScoreItem::OpenVariation => posted.word("("),
            ScoreItem::CloseVariation => posted.text.push(')'),
            ScoreItem::End => posted.word(&format!("[{}]", tag::END)),
        }
        runs_on = false;
    }
    // A draw by repetition needs the moves that were left out.
    let is_shown = excerpt.start == NodeId::ROOT
        || record.stoppage(excerpt.end).is_some()
        || record.position(excerpt.end).outcome().is_some();
    match game.verdict().filter(|_| excerpt.end == game.end() && is_shown) {
        Some(Verdict::Win(Side::White)) => posted.word("1-0"),
        Some(Verdict::Win(Side::Black)) => posted.word("0-1"),
        Some(Verdict::Draw) => posted.word("1/2-1/2"),
        Some(Verdict::BothWin | Verdict::BothLose) | None => {}
    }
    posted.text.trim_end().to_owned() + "\n"
}

/// A shipped House's name, or any other House whole.
fn house_in_tag(house: &House) -> String {
    if shipped::house(&house.name).as_ref() == Some(house) {
        return house.name.clone();
    }
    let mut writer = Writer::default();
    writer.block("House(", |writer| house.write(writer));
    writer.finish().lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

/// A tag with its value, such as `[White "Ann"]`.
fn tagged(name: &str, text: &str) -> String {
    let escaped = |character| match character {
        '\\' | '"' => format!("\\{character}"),
        _ if steers(character) => coded(character),
        _ => character.to_string(),
    };
    format!("[{name} \"{}\"]", text.chars().map(escaped).collect::<String>())
}

fn stoppage_tag(stoppage: Stoppage) -> String {
    match stoppage {
        Stoppage::Surrender(side) => tagged(tag::SURRENDER, &side.to_string()),
        Stoppage::OutOfTime(side) => tagged(tag::OUT_OF_TIME, &side.to_string()),
        Stoppage::DrawnOnTime(side) => tagged(tag::DRAWN_ON_TIME, &side.to_string()),
        Stoppage::Abandoned(side) => tagged(tag::ABANDONED, &side.to_string()),
        Stoppage::Draw => format!("[{}]", tag::AGREED_DRAW),
    }
}

/// A character as its code, such as `\u001b`. Four digits are enough for every space and control character.
fn coded(character: char) -> String {
    format!("\\u{:04x}", u32::from(character))
}

/// The text so far, which breaks its own lines.
#[derive(Default)]
struct PostedText {
    text: String,
}

impl PostedText {
    fn line(&mut self, line: String) {
        self.text.extend([&line, "\n"]);
    }

    /// Adds a word, on a new line if it does not fit. A whole comment counts as one word.
    fn word(&mut self, word: &str) {
        let column = self.text.bytes().rev().take(LINE_WIDTH).take_while(|&byte| byte != b'\n').count();
        if column > 0 && !self.text.ends_with('(') {
            self.text.push(if column + word.len() < LINE_WIDTH { ' ' } else { '\n' });
        }
        self.text.push_str(word);
    }

    /// Adds a place's time, drawings, comment and ending. Returns whether it has any of them.
    fn remarks(&mut self, record: &Record, node: NodeId) -> bool {
        let notes = record.notes(node);
        let mut remarks = Vec::new();
        if let Some(time) = notes.time {
            remarks.push(tagged(tag::SECONDS, &time.as_secs_f64().to_string()));
        }
        if !notes.drawings.is_empty() {
            let drawings: Vec<String> = notes.drawings.iter().map(ToString::to_string).collect();
            remarks.push(tagged(tag::DRAWINGS, &drawings.join(" ")));
        }
        if !record.comment(node).is_empty() {
            remarks.push(braced(record.comment(node)));
        }
        if let Some(stoppage) = record.stoppage(node) {
            remarks.push(stoppage_tag(stoppage));
        }
        for remark in &remarks {
            self.word(remark);
        }
        !remarks.is_empty()
    }
}

/// A comment in braces. Whatever would end it early, be trimmed off it, control a terminal, or be taken for a fence,
/// for quoting or for a command is escaped.
fn braced(comment: &str) -> String {
    let untrimmed = comment.len() - comment.trim_start().len()..comment.trim_end().len();
    let mut text = String::from("{");
    let mut opens_line = false;
    for (index, character) in comment.char_indices() {
        let opens_command = character == '%' && comment[..index].ends_with('[');
        let needs_code = !untrimmed.contains(&index) || opens_command || (steers(character) && character != '\n');
        match character {
            _ if needs_code => text.push_str(&coded(character)),
            '\\' | '}' => text.extend(['\\', character]),
            '`' | '~' | '>' if opens_line => text.extend(['\\', character]),
            _ => text.push(character),
        }
        opens_line = character == '\n' || (opens_line && character.is_whitespace());
    }
    text + "}"
}
