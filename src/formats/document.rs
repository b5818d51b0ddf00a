//! A user's file as a whole: a game, a battlefield or a House. This tells which of them a text holds, reads it, and
//! writes it as RON.

use super::battlefield::{self, WrittenBattlefield};
use super::error::SIZE_LIMIT;
use super::game::{self, WrittenGame};
use super::house::{self, WrittenHouse};
use super::notation::read_position;
use super::text::writer::Writer;
use super::text::{Source, opening_name};
use super::{FileError, FileOperation, posted};
use crate::catalogue::{position_error, sentences};
use crate::play::{Battlefield, House, SavedGame};
use crate::rules::{GameId, PositionError};

/// The most bytes of a document's text. The rest of the limit is room for an autosave to name the user's file.
pub(crate) const LONGEST_TEXT: usize = SIZE_LIMIT - (64 << 10);
/// No text grows by a larger factor when it is read and saved. The worst is a game as text that is all short variations.
const MOST_GROWTH: usize = 40;

/// What a user's file holds.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
pub enum Document {
    Game(SavedGame),
    Battlefield(Battlefield),
    House(House),
}

impl Document {
    /// The kind of document as the English messages of `kav` name it, such as "a saved game".
    pub const fn kind(&self) -> &'static str {
        match self {
            Document::Game(_) => "a saved game",
            Document::Battlefield(_) => "a battlefield",
            Document::House(_) => "a House",
        }
    }

    /// The text of its file, in the newest version of its format.
    pub fn to_text(&self) -> String {
        let (opening, version) = match self {
            Document::Game(_) => ("Game(", game::NEWEST),
            Document::Battlefield(_) => ("Battlefield(", battlefield::NEWEST),
            Document::House(_) => ("House(", house::NEWEST),
        };
        let mut writer = Writer::default();
        writer.block(opening, |writer| {
            writer.field("version", version);
            match self {
                Document::Game(game) => game.write(writer),
                Document::Battlefield(battlefield) => battlefield.write(writer),
                Document::House(house) => house.write(writer),
            }
        });
        writer.finish()
    }
}

/// Reads a file's content or pasted text. A position's one line is a game, with any turns that follow it.
pub fn read(bytes: &[u8]) -> Result<Document, FileError> {
    // A comment in a posted game may look like the opening of a structure.
    let opens_either = |text: &str| opens_structure(text) || posted::opening_position(text).is_some();
    let source = Source::decode(bytes)?.unwrapped(&[&opens_either, &is_position]);
    refuse_second_document(&source)?;
    Ok(match read_source(&source)? {
        // Only the autosave of a game with a friend goes on with them.
        Document::Game(game) => Document::Game(game.unlinked()),
        other => other,
    })
}

/// Refuses a text that has another game, battlefield or House above or below the one that was found.
fn refuse_second_document(source: &Source) -> Result<(), FileError> {
    let mut lines = source.surroundings().lines().peekable();
    while let Some(line) = lines.next() {
        // A tag or a comment may name a position.
        if line.text.starts_with(['[', '{']) || line.text.starts_with("//") {
            continue;
        }
        let next_line = lines.peek().map_or("", |next| next.text);
        let opening = format!("{}\n{next_line}", line.text);
        let is_structure = match opening_name(&opening) {
            None => false,
            Some("") => opening.contains("version"),
            Some(name) => is_document_name(name),
        };
        if is_structure && !line.text.is_empty() {
            return Err(line.refuse(0, tr!(format_second_document)));
        }
        if let Some(offset) = posted::position_offset(line.text) {
            return Err(line.refuse(offset, tr!(format_second_document)));
        }
    }
    Ok(())
}

/// Reads a game as the app writes it for its own use, with all that it says of a match.
pub fn read_linked(bytes: &[u8]) -> Option<SavedGame> {
    let source = Source::decode(bytes).ok()?;
    match read_source(&source).ok()? {
        Document::Game(game) => Some(game),
        Document::Battlefield(_) | Document::House(_) => None,
    }
}

/// Whether saving what a file holds would keep all of it, apart from its layout.
///
/// That is so only of plain RON: with nothing round it, no comments but the app's own, and no part that reading drops.
pub(crate) fn survives_saving(bytes: &[u8]) -> bool {
    let Ok(source) = Source::decode(bytes) else { return false };
    if source.text().trim().is_empty() {
        return true;
    }
    if source.name().is_none() || !source.comments().all(is_written_by_the_app) {
        return false;
    }
    match read_source(&source) {
        Ok(Document::Game(game)) => !source.has_item("review", game.reviewed().len()),
        Ok(Document::Battlefield(_) | Document::House(_)) => true,
        Err(_) => false,
    }
}

/// Whether a comment is a variation's number, or one of the two notes at the top of an autosave.
fn is_written_by_the_app(comment: &str) -> bool {
    if let Some(rest) = comment.strip_prefix("/* line ") {
        return rest.strip_suffix(" */").is_some_and(|number| number.parse::<usize>().is_ok());
    }
    if let Some(path) = comment.strip_prefix("// Autosave of ") {
        return ron::from_str::<String>(path).is_ok();
    }
    comment.strip_prefix("// That file's checksum was ").is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Whether the start of a file has a position in it, as every game has.
pub(crate) fn holds_a_position(opening: &[u8]) -> bool {
    let (text, _, _) = encoding_rs::UTF_8.decode(opening);
    posted::position_offset(&text).is_some()
}

/// Reads one of the app's own autosaves, with all that it says of a friend. It gives the decoded text too.
pub(crate) fn read_autosave(bytes: &[u8]) -> Result<(Document, String), FileError> {
    let source = Source::decode(bytes)?;
    Ok((read_source(&source)?, source.text().to_owned()))
}

/// The names that the outermost structure of a document may have.
const NAMES: [&str; 3] = ["Game", "Battlefield", "House"];

fn is_document_name(name: &str) -> bool {
    NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Reads a document. One that would be too large to save is refused now, before anyone has put work into it.
fn read_source(source: &Source) -> Result<Document, FileError> {
    let document = read_structure(source)?;
    if source.text().len() > LONGEST_TEXT / MOST_GROWTH && document.to_text().len() > LONGEST_TEXT {
        let cause = tr!(file_too_large_once_saved, megabytes = SIZE_LIMIT >> 20);
        return Err(FileError::new(FileOperation::Read, cause));
    }
    Ok(document)
}

fn read_structure(source: &Source) -> Result<Document, FileError> {
    let has_any = |fields: &[&'static str]| fields.iter().any(|field| source.has(field));
    let name = match source.name() {
        None => return read_bare_position(source),
        // RON lets the name be left out.
        Some("") if has_any(&["start", "turns"]) => "Game",
        Some("") if has_any(&["rows"]) => "Battlefield",
        Some("") if has_any(&["boons", "custom", "colours", "sigil"]) => "House",
        Some("") => return Err(source.refuse_all(tr!(format_unnamed))),
        Some(name) => NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name),
    };
    let checked = match name {
        "Game" => source.parse_up_to::<WrittenGame>(game::NEWEST)?.check().map(Document::Game),
        "Battlefield" => {
            source.parse_up_to::<WrittenBattlefield>(battlefield::NEWEST)?.check().map(Document::Battlefield)
        }
        "House" => source.parse_up_to::<WrittenHouse>(house::NEWEST)?.check().map(Document::House),
        _ => return Err(source.refuse_all(tr!(format_not_ours))),
    };
    if !source.has("version") {
        return Err(source.refuse_all(tr!(format_no_version)));
    }
    let document = checked.map_err(|objection| source.refuse(objection))?;
    if let Document::Game(game) = &document {
        posted::refuse_turns_outside(source, game)?;
    }
    Ok(document)
}

/// Whether a text opens with a RON structure, rather than with a title that has a bracket in it.
fn opens_structure(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    let before_bracket = first_line.split_once('(').map(|(before, _)| before);
    if before_bracket.is_some_and(is_document_name) {
        return true;
    }
    let Some(name) = opening_name(text) else { return false };
    // Any other word that stands alone on the line above the bracket is a title.
    name.is_empty() || is_document_name(name) || before_bracket.is_some()
}

/// Whether a text's first line is meant as a position, though it may not be a valid one.
fn is_position(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default().trim_start_matches(QUOTES);
    line.contains('/') && line.split_whitespace().next().and_then(GameId::from_id).is_some()
}

const QUOTES: [char; 7] = ['"', '“', '”', '\'', '‘', '’', '`'];

/// Reads a text that is not RON: a position alone, or a game as text.
fn read_bare_position(source: &Source) -> Result<Document, FileError> {
    let error = match read_position(source.bare().trim().trim_matches(QUOTES)) {
        Ok(position) => return posted::read(source, position, source.text().len()).map(Document::Game),
        Err(error) => error,
    };
    if let Some((start, end)) = posted::opening_position(source.text())
        && goes_on_as_a_game(source.text(), end)
    {
        return posted::read(source, start, end).map(Document::Game);
    }
    Err(source.refuse_all(why_no_position(source.text().trim(), error)))
}

/// Whether what follows a position, from the byte `end` on, is meant as turns, tags or comments.
///
/// A last field of the position that is mistyped must not be taken for a first turn.
fn goes_on_as_a_game(text: &str, end: usize) -> bool {
    let (position, rest) = text.split_at(end);
    let next_word = rest.split_whitespace().next().unwrap_or_default();
    if next_word.contains('=') {
        return false;
    }
    let has_digit = next_word.contains(|character: char| character.is_ascii_digit());
    position.ends_with('\n') || has_digit || next_word.starts_with(['{', '['])
}

/// The cause to give for a text that is no position. `error` came of reading the whole text as one.
fn why_no_position(text: &str, error: PositionError) -> String {
    // If turns follow an invalid position, the fault in its line says more than the fault in the whole text.
    if let Some(first_line) = text.lines().next()
        && first_line.len() < text.len()
        && first_line.split_whitespace().count() > 2
        && let Err(invalid @ PositionError::Invalid(_)) = read_position(first_line)
    {
        return sentences([tr!(format_bad_position), &position_error(&invalid)]);
    }
    if text.contains('\0') {
        return tr!(format_not_text).to_owned();
    }
    match error {
        PositionError::Empty => tr!(format_empty).to_owned(),
        PositionError::UnknownGame(_) => tr!(format_not_ours).to_owned(),
        error => sentences([tr!(format_bad_position), &position_error(&error)]),
    }
}
