//! Gathers the tags that are about a whole game, such as its players and its result, and says what they mean.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::scanner::{PostedToken, Scanner, TextError, WrittenResult};
use super::tag;
use crate::formats::house::WrittenHouse;
use crate::formats::notation::read_position;
use crate::formats::shipped;
use crate::formats::text::Source;
use crate::play::{Battlefield, Clock, Headline, House, SavedGame, Seat};
use crate::rules::{BySide, Side};

/// The tags about a whole game, by their usual names.
#[derive(Default)]
pub struct GameTags(BTreeMap<&'static str, TagValue>);

struct TagValue {
    /// Where the tag begins in the text.
    offset: usize,
    text: String,
}

impl TagValue {
    fn refuse(&self, cause: impl Into<String>) -> TextError {
        TextError::at(self.offset, cause)
    }

    /// The House that the tag gives: whole in RON, or by its name.
    fn house(&self) -> Result<House, TextError> {
        let source = Source::decode(self.text.as_bytes()).map_err(|error| self.refuse(error.cause()))?;
        if !source.has("name") {
            return Ok(shipped::house(&self.text).unwrap_or_else(|| House { name: self.text.clone(), ..House::none() }));
        }
        let house = source.parse::<WrittenHouse>().and_then(|it| it.check().map_err(|fault| source.refuse(fault)));
        house.map_err(|error| self.refuse(error.cause()))
    }
}

impl GameTags {
    /// Adds a tag. It may be repeated, but not with another value.
    pub fn add(&mut self, name: &'static str, text: String, offset: usize) -> Result<(), String> {
        if self.0.get(name).is_some_and(|earlier| earlier.text != text) {
            return Err(tr!(posted_repeated_tag).to_owned());
        }
        self.0.insert(name, TagValue { offset, text });
        Ok(())
    }

    /// The result that the `Result` tag gives, and the tag's offset. An unfinished game has `*` there.
    pub fn result(&self) -> Result<Option<(usize, WrittenResult)>, TextError> {
        let Some(value) = self.0.get(tag::RESULT) else { return Ok(None) };
        if matches!(value.text.trim(), "" | "*" | "?") {
            return Ok(None);
        }
        let mut scanner = Scanner::new(&value.text);
        if let Ok(Some((_, PostedToken::Result(result)))) = scanner.token()
            && matches!(scanner.token(), Ok(None))
        {
            return Ok(Some((value.offset, result)));
        }
        Err(value.refuse(tr!(posted_bad_result_tag)))
    }

    /// The clock that the readings in the text are of.
    pub fn time_control(&self) -> Option<Clock> {
        let text = &self.0.get(tag::CLOCK).or_else(|| self.0.get(tag::TIME_CONTROL))?.text;
        read_clock(text).or_else(|| read_clock(&format!("{text}+0")))
    }

    /// Gives a game its heading, battlefield, Houses, players and clock.
    pub fn apply_to(&self, game: &mut SavedGame) -> Result<(), TextError> {
        let start = *game.record.start();
        for part in Headline::ALL {
            // PGN writes question marks for what is not known.
            let is_known = |value: &&TagValue| !matches!(value.text.as_str(), "?" | "????.??.??");
            if let Some(value) = self.0.get(part.key()).filter(is_known) {
                Arc::make_mut(&mut game.heading)[part].clone_from(&value.text);
            }
        }
        if let Some(value) = self.0.get(tag::FEN)
            && read_position(&value.text) != Ok(start)
        {
            return Err(value.refuse(tr!(posted_other_start)));
        }
        if let Some(value) = self.0.get(tag::BATTLEFIELD) {
            if !start.game().has_battlefields() {
                return Err(value.refuse(tr!(format_no_battlefield, game = start.game())));
            }
            game.battlefield = Some(Battlefield::new(value.text.clone(), start.diagram()));
        }
        for side in Side::ALL {
            let Some(value) = self.0.get(tag::HOUSES[side]) else { continue };
            if !start.game().has_battlefields() {
                return Err(value.refuse(tr!(format_no_houses, game = start.game())));
            }
            game.houses.get_or_insert_with(|| BySide::from_fn(|_| House::none()))[side] = value.house()?;
        }
        if let Some(value) = self.0.get(tag::PLAYERS) {
            let seats = Source::decode(format!("({})", value.text).as_bytes()).and_then(|source| source.parse());
            let Ok((white, black)) = seats else {
                return Err(value.refuse(tr!(posted_bad_players)));
            };
            game.seats = Some(BySide::new(white, black));
        }
        if let Some(value) = self.0.get(tag::CLOCK) {
            let Some(clock) = read_clock(&value.text) else {
                return Err(value.refuse(tr!(posted_bad_clock)));
            };
            game.seats.get_or_insert(BySide::new(Seat::Person, Seat::Person));
            game.clock = Some(clock);
        }
        Ok(())
    }
}

fn read_clock(text: &str) -> Option<Clock> {
    let (seconds, increment) = text.split_once('+')?;
    Some(Clock { seconds: seconds.trim().parse().ok()?, increment: increment.trim().parse().ok()? })
}
