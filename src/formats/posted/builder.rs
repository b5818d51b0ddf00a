//! Builds a game from the tokens of its text, playing each turn as it comes.

use super::clock_times::{ClockReadings, read_time};
use super::game_tags::GameTags;
use super::scanner::{PostedToken, Scanner, Tag, TextError, WrittenResult, is_all_turns, is_resignation, side_named};
use super::surroundings::opens_with_tag;
use super::{tag, turns};
use crate::catalogue::{self, sentences};
use crate::formats::notation::{read_drawing, read_seconds, refused_turn};
use crate::play::SavedGame;
use crate::record::notes::{Glyph, Notes};
use crate::record::{NodeId, Record, Stoppage};
use crate::rules::{Position, Side, Verdict};

/// The game that `text` plays from `start`. The text holds everything but the position.
pub fn build(start: Position, text: &str) -> Result<SavedGame, TextError> {
    let mut builder = GameBuilder::new(start);
    let mut scanner = Scanner::new(text);
    loop {
        if builder.is_over() && is_at_prose(&scanner) {
            scanner.skip_line();
            continue;
        }
        let Some((offset, token)) = scanner.token()? else { return builder.finish() };
        builder.add(offset, token, &mut scanner).map_err(|cause| TextError::at(offset, cause))?;
    }
}

/// Whether the rest of the line is only talk, supposing that the game is over.
fn is_at_prose(scanner: &Scanner) -> bool {
    let opens_prose = match scanner.clone().token() {
        Ok(None) => return false,
        Ok(Some((_, PostedToken::Word(word)))) => !is_resignation(word),
        Ok(Some((_, PostedToken::OpenVariation | PostedToken::CloseVariation))) | Err(_) => true,
        Ok(Some((_, PostedToken::Tag(_) | PostedToken::MoveNumber))) => true,
        Ok(Some(_)) => false,
    };
    let line = scanner.rest_of_line();
    opens_prose && !line.starts_with('{') && !opens_with_tag(line) && !line.starts_with("[End") && !is_all_turns(line)
}

/// A game as far as its text has been read.
struct GameBuilder {
    record: Record,
    /// The place that the next turn is played from.
    here: NodeId,
    /// The variations whose brackets are open, the innermost last.
    variations: Vec<OpenVariation>,
    /// The comment that opens a variation, which belongs to its first turn. It is `Some` until that turn is read.
    preface: Option<String>,
    /// The offset of the `End` tag, if there has been one.
    end_tag: Option<usize>,
    /// The place of the latest written result. No turn may follow it.
    result_at: Option<NodeId>,
    /// The places where "resigns" does not say who resigned. It is the side to move, unless a result says otherwise.
    unnamed_resignations: Vec<NodeId>,
    tags: GameTags,
    /// The place of the latest `*`.
    star_at: Option<NodeId>,
    readings: ClockReadings,
}

struct OpenVariation {
    /// The offset of its opening bracket.
    offset: usize,
    /// The place to come back to when it closes.
    left: NodeId,
}

impl GameBuilder {
    fn new(start: Position) -> GameBuilder {
        GameBuilder {
            record: Record::new(start),
            here: NodeId::ROOT,
            variations: Vec::new(),
            preface: None,
            end_tag: None,
            result_at: None,
            unnamed_resignations: Vec::new(),
            tags: GameTags::default(),
            star_at: None,
            readings: ClockReadings::default(),
        }
    }

    /// Whether the main line has ended: by the rules, with a result, or with a `*`.
    fn is_over(&self) -> bool {
        self.variations.is_empty() && (self.record.outcome(self.here).is_some() || self.star_at == Some(self.here))
    }

    fn add(&mut self, offset: usize, token: PostedToken, scanner: &mut Scanner) -> Result<(), String> {
        match token {
            PostedToken::Word(word) if is_resignation(word) => self.resign()?,
            PostedToken::Word(word) if let Some(side) = who_resigns(word, scanner) => self.resign_as(side)?,
            PostedToken::Word(word) => self.play(word, scanner)?,
            PostedToken::MoveNumber => {}
            PostedToken::Mark(mark) => self.mark(mark)?,
            PostedToken::Comment(text, commands) => {
                self.comment(&text);
                for command in &commands {
                    self.command(command)?;
                }
            }
            PostedToken::Unfinished => self.star_at = Some(self.here),
            PostedToken::Tag(tag) => self.tag(tag, offset)?,
            PostedToken::OpenVariation => self.open_variation(offset)?,
            PostedToken::CloseVariation => self.close_variation()?,
            PostedToken::Result(result) => self.end_with(result)?,
        }
        Ok(())
    }

    fn finish(mut self) -> Result<SavedGame, TextError> {
        if let Some(variation) = self.variations.last() {
            return Err(TextError::at(variation.offset, tr!(posted_unclosed_variation)));
        }
        if let Some((offset, result)) = self.tags.result()? {
            self.end_with(result).map_err(|cause| TextError::at(offset, cause))?;
        }
        self.readings.apply_to(&mut self.record, self.tags.time_control());
        let mut game = SavedGame::from(self.record);
        self.tags.apply_to(&mut game)?;
        if game.seats.is_some() {
            game.played = self.here;
            game.viewed = self.here;
            // A text does not say whether the players had help.
            game.assisted = true;
        } else if let Some(offset) = self.end_tag
            && game.end() != self.here
        {
            return Err(TextError::at(offset, tr!(posted_end_needs_players)));
        }
        Ok(game)
    }

    /// Whether the main line has been ended by the `End` tag, and no variation is open.
    fn is_at_end_tag(&self) -> bool {
        self.end_tag.is_some() && self.variations.is_empty()
    }

    fn play(&mut self, first_word: &str, scanner: &mut Scanner) -> Result<(), String> {
        if self.result_at == Some(self.here) && self.preface.is_none() {
            return Err(tr!(posted_after_result).to_owned());
        }
        let number = self.record.ply(self.here) + 1;
        let turn = turns::read_turn(first_word, scanner, self.record.position(self.here), number)?;
        if self.is_at_end_tag() {
            return Err(tr!(posted_after_end, tag = tag::END));
        }
        let played = self.record.play(self.here, &turn);
        self.here = played.map_err(|refused| refused_turn(number, &turn.to_string(), &refused.into()))?;
        self.place_preface();
        Ok(())
    }

    fn open_variation(&mut self, offset: usize) -> Result<(), String> {
        if self.preface.is_some() {
            return Err(tr!(posted_early_variation).to_owned());
        }
        let fork = if self.is_at_end_tag() { Some(self.here) } else { self.record.parent(self.here) };
        let fork = fork.ok_or(tr!(posted_early_variation))?;
        self.variations.push(OpenVariation { offset, left: self.here });
        self.here = fork;
        self.preface = Some(String::new());
        Ok(())
    }

    fn close_variation(&mut self) -> Result<(), String> {
        let variation = self.variations.pop().ok_or_else(|| tr!(posted_stray_bracket, bracket = ")"))?;
        self.here = variation.left;
        self.place_preface();
        Ok(())
    }

    /// The place that a mark or an ending is about. In brackets with no turn yet, as in "e1-b4 (1-0)", that is the
    /// place before the brackets.
    fn latest_place(&self) -> NodeId {
        match self.variations.last() {
            Some(variation) if self.preface.is_some() => variation.left,
            _ => self.here,
        }
    }

    fn resign(&mut self) -> Result<(), String> {
        let place = self.latest_place();
        match self.record.stoppage(place) {
            Some(Stoppage::Surrender(_)) => Ok(()),
            _ if self.record.outcome(place).is_some() => Err(self.already_ended(place)),
            _ => {
                // When the dice are to roll, the players are on one side and give up together.
                let side = self.record.position(place).mover().side().unwrap_or(Side::White);
                self.record.set_surrendered(place, Some(side));
                self.unnamed_resignations.push(place);
                Ok(())
            }
        }
    }

    fn resign_as(&mut self, side: Side) -> Result<(), String> {
        let place = self.latest_place();
        if self.record.stoppage(place).is_none() && self.record.outcome(place).is_some() {
            return Err(self.already_ended(place));
        }
        self.stop(Stoppage::Surrender(side))
    }

    /// Ends an unfinished line with a surrender or an agreed draw. In a finished line the result must be the true one.
    fn end_with(&mut self, result: WrittenResult) -> Result<(), String> {
        let place = self.latest_place();
        let game = self.record.start().game();
        if game.is_cooperative() {
            return Err(tr!(posted_shared_result, game = game));
        }
        let (stoppage, verdict) = match result {
            WrittenResult::Win(winner) => (Stoppage::Surrender(!winner), Verdict::Win(winner)),
            WrittenResult::Draw => (Stoppage::Draw, Verdict::Draw),
        };
        let names_who_resigned = result != WrittenResult::Draw && self.unnamed_resignations.contains(&place);
        match self.record.outcome(place) {
            Some(outcome) if outcome.verdict() == verdict => {}
            Some(_) if !names_who_resigned => return Err(self.already_ended(place)),
            _ => self.record.set_stoppage(place, Some(stoppage)),
        }
        self.unnamed_resignations.retain(|&resignation| resignation != place);
        self.result_at = Some(place);
        Ok(())
    }

    /// Ends the line as a tag says.
    fn stop(&mut self, stoppage: Stoppage) -> Result<(), String> {
        let place = self.latest_place();
        let is_guess = self.unnamed_resignations.contains(&place) && matches!(stoppage, Stoppage::Surrender(_));
        if !is_guess && self.record.stoppage(place).is_some_and(|earlier| earlier != stoppage) {
            return Err(self.already_ended(place));
        }
        self.unnamed_resignations.retain(|&resignation| resignation != place);
        self.record.set_stoppage(place, Some(stoppage));
        Ok(())
    }

    fn already_ended(&self, place: NodeId) -> String {
        let outcome = self.record.outcome(place).map(catalogue::outcome).unwrap_or_default();
        sentences([tr!(posted_already_ended), &outcome])
    }

    fn mark(&mut self, mark: Glyph) -> Result<(), String> {
        let place = self.latest_place();
        if self.record.notes(place).glyph.is_some_and(|earlier| earlier != mark) {
            return Err(tr!(posted_second_mark).to_owned());
        }
        self.change_notes(place, |notes| notes.glyph = Some(mark));
        Ok(())
    }

    fn change_notes(&mut self, place: NodeId, change: impl FnOnce(&mut Notes)) {
        let mut notes = self.record.notes(place).clone();
        change(&mut notes);
        self.record.set_notes(place, notes);
    }

    fn place_preface(&mut self) {
        if let Some(preface) = self.preface.take() {
            self.comment(&preface);
        }
    }

    fn comment(&mut self, text: &str) {
        match &mut self.preface {
            Some(preface) => *preface = joined_comments(preface, text),
            None => self.record.set_comment(self.here, joined_comments(self.record.comment(self.here), text)),
        }
    }

    /// Reads a tag. A well-formed tag of another program's is passed over, as readers of chess games do.
    fn tag(&mut self, tag: Tag, offset: usize) -> Result<(), String> {
        if let Some(name) = tag::of_the_game(tag.name) {
            return self.tags.add(name, tag.value, offset);
        }
        if tag::COMMANDS.contains(&tag.name) {
            return self.command(&tag);
        }
        let side = side_named(&tag.value).ok_or(tr!(posted_needs_side));
        match tag::of_a_place(tag.name) {
            Some(tag::DRAWINGS) => self.draw(&tag.value),
            Some(tag::SECONDS) => self.set_time(&tag.value),
            Some(tag::SURRENDER) => self.stop(Stoppage::Surrender(side?)),
            Some(tag::OUT_OF_TIME) => self.stop(Stoppage::OutOfTime(side?)),
            Some(tag::DRAWN_ON_TIME) => self.stop(Stoppage::DrawnOnTime(side?)),
            Some(tag::ABANDONED) => self.stop(Stoppage::Abandoned(side?)),
            Some(tag::AGREED_DRAW) => self.stop(Stoppage::Draw),
            Some(tag::END) if self.variations.is_empty() => {
                self.end_tag = Some(offset);
                Ok(())
            }
            Some(tag::END) => Err(tr!(posted_end_in_variation).to_owned()),
            _ if tag.is_quoted && !tag.name.is_empty() => Ok(()),
            _ => Err(tr!(posted_bad_tag).to_owned()),
        }
    }

    /// Reads a command of PGN's, such as `[%clk 0:05:00]`. One that means nothing here is passed over.
    fn command(&mut self, Tag { name, value, .. }: &Tag) -> Result<(), String> {
        let place = self.latest_place();
        let time = || read_time(value).ok_or(tr!(posted_bad_clock_time));
        match *name {
            tag::CLOCK_READING => _ = self.readings.0.insert(place, time()?),
            tag::TIME_SPENT => {
                let time = time()?;
                self.change_notes(place, |notes| notes.time = Some(time));
            }
            tag::ARROWS | tag::RINGS => {
                self.draw(&value.split(',').map(drawing_of_pgn).collect::<Vec<_>>().join(" "))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self, drawings: &str) -> Result<(), String> {
        let mut added = Vec::new();
        for text in drawings.split_whitespace() {
            added.push(read_drawing(text, self.record.start())?);
        }
        // A variation that repeats a turn may repeat its drawings.
        added.retain(|drawing| !self.record.notes(self.here).drawings.contains(drawing));
        self.change_notes(self.here, |notes| notes.drawings.extend(added));
        Ok(())
    }

    fn set_time(&mut self, seconds: &str) -> Result<(), String> {
        let seconds = seconds.trim().parse().map_err(|_| tr!(posted_bad_seconds))?;
        let time = read_seconds(seconds)?;
        let place = self.latest_place();
        if self.record.notes(place).time.is_some_and(|earlier| earlier != time) {
            return Err(tr!(posted_second_time).to_owned());
        }
        self.change_notes(place, |notes| notes.time = Some(time));
        Ok(())
    }
}

fn joined_comments(first: &str, second: &str) -> String {
    let gap = if first.is_empty() || second.is_empty() { "" } else { " " };
    format!("{first}{gap}{second}")
}

/// The side in "Black resigns" or "and Black resigns", where `word` is the first. It moves the scanner past the last.
fn who_resigns(word: &str, scanner: &mut Scanner) -> Option<Side> {
    let mut ahead = scanner.clone();
    let side = if word.eq_ignore_ascii_case("and") {
        let Ok(Some((_, PostedToken::Word(next)))) = ahead.token() else { return None };
        side_named(next)?
    } else {
        side_named(word)?
    };
    if !matches!(ahead.token(), Ok(Some((_, PostedToken::Word(next)))) if is_resignation(next)) {
        return None;
    }
    *scanner = ahead;
    Some(side)
}

/// A drawing in our notation. PGN writes a letter for its colour and then its squares, as in `Ga1a4`.
fn drawing_of_pgn(text: &str) -> String {
    let mut drawing = String::new();
    for character in text.trim().chars().skip(1) {
        if character.is_alphabetic() && !drawing.is_empty() {
            drawing.push('-');
        }
        drawing.push(character);
    }
    drawing
}
