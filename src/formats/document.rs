//! A user's file as a whole: a game, a battlefield, a House or a pack. This tells which of them a text holds, reads it,
//! and writes it as RON.

use std::sync::Arc;

use rayon::prelude::*;

use super::battlefield::{self, WrittenBattlefield};
use super::error::SIZE_LIMIT;
use super::game::{self, WrittenGame};
use super::house::{self, WrittenHouse};
use super::notation::read_position;
use super::shipped::KNOWN;
use super::text::writer::Writer;
use super::text::{OpeningTest, Source, SourcePart, opening_name};
use super::{FileError, FileOperation, line, pack, posted};
use crate::catalogue::{position_error, sentences};
use crate::play::{Battlefield, House, Item, Pack, PackId, SavedGame};
use crate::rules::{GameId, PositionError};

/// The most bytes of a document's text. The rest of the limit is room for an autosave to name the user's file.
pub(crate) const LONGEST_TEXT: usize = SIZE_LIMIT - (64 << 10);
/// No text grows by a larger factor when it is read and saved. The worst is a game as text that is all short variations.
const MOST_GROWTH: usize = 40;

/// The opening of the comment by which an autosave names the user's own file.
pub(crate) const SOURCE_NOTE: &str = "// Autosave of ";
/// The opening of the comment that follows it, with that file's checksum.
pub(crate) const FINGERPRINT_NOTE: &str = "// That file's checksum was ";

/// What a user's file holds.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
pub enum Document {
    Game(SavedGame),
    Battlefield(Battlefield),
    House(House),
    Pack(Arc<Pack>),
}

impl Document {
    /// The kind of document as the English messages of `kav` name it, such as "a saved game".
    pub const fn kind(&self) -> &'static str {
        match self {
            Document::Game(_) => "a saved game",
            Document::Battlefield(_) => "a battlefield",
            Document::House(_) => "a House",
            Document::Pack(_) => "a pack",
        }
    }

    /// The text of its file, in the newest version of its format.
    pub fn to_text(&self) -> String {
        let (opening, version) = match self {
            Document::Game(_) => ("Game(", game::NEWEST),
            Document::Battlefield(_) => ("Battlefield(", battlefield::NEWEST),
            Document::House(_) => ("House(", house::NEWEST),
            Document::Pack(_) => ("Pack(", pack::NEWEST),
        };
        let mut writer = Writer::default();
        writer.block(opening, |writer| {
            writer.field("version", version);
            match self {
                Document::Game(game) => game.write(writer),
                Document::Battlefield(battlefield) => battlefield.write(writer),
                Document::House(house) => house.write(writer),
                Document::Pack(pack) => pack.write(writer),
            }
        });
        writer.finish()
    }

    /// Its file as one line of letters and digits, which [`read`] finds in a message.
    pub fn to_line(&self) -> String {
        line::write(&self.to_text())
    }
}

/// Reads a file's content or pasted text. A position's one line is a game, with any turns that follow it.
///
/// Several games as text are a pack with no name.
pub fn read(bytes: &[u8]) -> Result<Document, FileError> {
    let whole = Source::decode(bytes)?;
    let read_line = |bytes: Vec<u8>| read_text(&Source::decode(&bytes)?);
    match read_text(&whole) {
        // The message round a pack's line may mention a position.
        Ok(Document::Game(game))
            if game == SavedGame::new(*game.record.start())
                && let Some(Ok(unpacked)) = line::find(whole.text()) =>
        {
            read_line(unpacked)
        }
        Err(_) if let Some(unpacked) = line::find(whole.text()) => read_line(unpacked?),
        outcome => outcome,
    }
}

fn read_text(whole: &Source) -> Result<Document, FileError> {
    if whole.list_start(None).is_some() && pack::holds_bare_items(whole) {
        return read_source(whole);
    }
    let source = unwrapped(whole.clone());
    if source.name().is_none()
        && let ranges = posted::game_ranges(whole.text(), Pack::MOST_ITEMS)
        && ranges.len() > 1
    {
        pack::check_count(ranges.len())?;
        let items = whole.parts(&ranges).par_iter().map(read_one_of_several).collect();
        let games = Pack { items, ..Pack::new(PackId::NONE) };
        return within_limit(whole, Document::Pack(Arc::new(games)));
    }
    read_one(source)
}

fn read_one_of_several(part: &SourcePart) -> Item {
    let source = unwrapped(part.source().clone());
    match refuse_second_document(&source).and_then(|()| read_posted(&source)) {
        Ok(game) => Item::Game(Arc::new(game.unlinked())),
        Err(error) => pack::broken(String::new(), part, error),
    }
}

/// A text without what mail and chat put round it.
fn unwrapped(source: Source) -> Source {
    // One test takes both, since a comment in a posted game may look like the opening of a structure.
    let opens_either: OpeningTest =
        |text| (opens_structure(text) || posted::opening_position(text).is_some()).then_some(0);
    let opens_with_mistyped_position: OpeningTest = |text| is_position(text).then_some(0);
    source.unwrapped(&[opens_either, opens_with_mistyped_position, posted::fen_tag_offset, posted::position_in_prose])
}

fn read_one(source: Source) -> Result<Document, FileError> {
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
        Document::Battlefield(_) | Document::House(_) | Document::Pack(_) => None,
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
        Ok(Document::Battlefield(_) | Document::House(_) | Document::Pack(_)) => true,
        Err(_) => false,
    }
}

/// Whether a comment is a variation's number, or one of the two notes at the top of an autosave.
fn is_written_by_the_app(comment: &str) -> bool {
    if let Some(rest) = comment.strip_prefix("/* line ") {
        return rest.strip_suffix(" */").is_some_and(|number| number.parse::<usize>().is_ok());
    }
    if let Some(path) = comment.strip_prefix(SOURCE_NOTE) {
        return ron::from_str::<String>(path).is_ok();
    }
    comment.strip_prefix(FINGERPRINT_NOTE).is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Whether the start of a file has a position in it, as every game has, or a pack as a line.
pub(crate) fn holds_a_position(opening: &[u8]) -> bool {
    let (text, _, _) = encoding_rs::UTF_8.decode(opening);
    posted::position_offset(&text).is_some() || line::find(&text).is_some()
}

/// Reads one of the app's own autosaves, with all that it says of a friend. It gives the decoded text too.
pub(crate) fn read_autosave(bytes: &[u8]) -> Result<(Document, String), FileError> {
    let source = Source::decode(bytes)?;
    Ok((read_source(&source)?, source.text().to_owned()))
}

/// The names that the outermost structure of a document may have.
const NAMES: [&str; 4] = ["Game", "Battlefield", "House", "Pack"];

fn is_document_name(name: &str) -> bool {
    NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
}

fn read_source(source: &Source) -> Result<Document, FileError> {
    within_limit(source, read_structure(source)?)
}

/// Refuses a document that would be too large to save, before anyone has put work into it.
fn within_limit(source: &Source, document: Document) -> Result<Document, FileError> {
    if source.text().len() > LONGEST_TEXT / MOST_GROWTH && document.to_text().len() > LONGEST_TEXT {
        let cause = tr!(file_too_large_once_saved, megabytes = SIZE_LIMIT >> 20);
        return Err(FileError::new(FileOperation::Read, cause));
    }
    Ok(document)
}

fn read_structure(source: &Source) -> Result<Document, FileError> {
    let has_any = |fields: &[&'static str]| fields.iter().any(|field| source.has(field));
    let is_saved_game = source.name().is_some_and(|name| name.eq_ignore_ascii_case("Game"));
    if !is_saved_game && pack::holds_bare_items(source) {
        return pack::read_bare_items(source, KNOWN).map(Arc::new).map(Document::Pack);
    }
    let name = match source.name() {
        None => return read_posted(source).map(Document::Game),
        // RON lets the name be left out.
        Some("") if has_any(&["items"]) => "Pack",
        Some("") if has_any(&["start", "turns"]) => "Game",
        Some("") if has_any(&["rows"]) => "Battlefield",
        Some("") if has_any(&["boons", "custom", "colours", "sigil"]) => "House",
        Some("") => return Err(source.refuse_all(tr!(format_unnamed))),
        Some(name) => NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name),
    };
    let checked = match name {
        "Game" => source.parse_up_to::<WrittenGame>(game::NEWEST)?.check(KNOWN).map(Document::Game),
        "Battlefield" => {
            source.parse_up_to::<WrittenBattlefield>(battlefield::NEWEST)?.check().map(Document::Battlefield)
        }
        "House" => source.parse_up_to::<WrittenHouse>(house::NEWEST)?.check().map(Document::House),
        "Pack" => Ok(Document::Pack(Arc::new(pack::read(source, None, KNOWN)?))),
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
fn read_posted(source: &Source) -> Result<SavedGame, FileError> {
    if let Some(start) = posted::position_in_fen_tag(source) {
        return posted::read(source, start?, 0);
    }
    let error = match read_position(source.bare().trim().trim_matches(QUOTES)) {
        Ok(position) => return posted::read(source, position, source.text().len()),
        Err(error) => error,
    };
    if let Some((start, end)) = posted::opening_position(source.text())
        && goes_on_as_a_game(source.text(), end)
    {
        return posted::read(source, start, end);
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
