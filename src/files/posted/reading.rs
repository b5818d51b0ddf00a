use std::sync::Arc;

use super::scanner::{Flaw, Scanner, Token};
use super::tag;
use crate::files::contest::{Clock, Contest};
use crate::files::game::{read_drawing, read_seconds};
use crate::files::text::{Source, is_space};
use crate::files::{Battlefield, FileError, Heading, Headline, SavedGame, Seat, one_line_within, read_position};
use crate::record::notes::Notes;
use crate::record::{NodeId, Record, Stoppage};
use crate::rules::{BySide, GameId, Leg, Mover, Position, Side, Square, Turn, TurnError};

/// No position's line has more words, even with spaces round its punctuation.
const LONGEST_POSITION: usize = 80;
/// No turn is written in more parts, even with spaces round its dashes.
const MOST_PARTS: usize = 16;
/// In bytes. More than this is not taken to go on from the game on show.
const LONGEST_CONTINUATION: usize = 100_000;

/// The position that a text opens with, and where it ends.
pub(in crate::files) fn opening_position(text: &str) -> Option<(Position, usize)> {
    let text = &text[..text.floor_char_boundary(LONGEST_CONTINUATION)];
    let start = text.len() - text.trim_start_matches(is_space).len();
    GameId::from_id(text[start..].split(is_space).next()?)?;
    let words = text[start..].split_inclusive(is_space).scan(start, |end, word| {
        *end += word.len();
        Some((*end, word.trim_matches(is_space).is_empty()))
    });
    let ends: Vec<usize> =
        words.filter(|&(_, is_blank)| !is_blank).map(|(end, _)| end).take(LONGEST_POSITION).collect();
    ends.into_iter().rev().find_map(|end| Some((read_position(&text[start..end]).ok()?, end)))
}

/// Reads what follows the position, which ends at `offset`.
pub(in crate::files) fn read(source: &Source, start: Position, offset: usize) -> Result<SavedGame, FileError> {
    let mut reader = Reader::new(start);
    reader.read(Scanner::at(source.text(), offset)).map_err(|Flaw(at, cause)| source.refuse_from(at, cause))?;
    let Reader { record, heading, seats, battlefield, clock, end, .. } = reader;
    let played = end.filter(|_| seats.is_some()).unwrap_or_else(|| record.end());
    let battlefield =
        battlefield.filter(|_| start.game().has_battlefields()).map(|name| Battlefield::new(name, start.diagram()));
    // Nothing says how its turns were come by.
    let (assisted, heading) = (seats.is_some(), Arc::new(heading));
    let clock = clock.filter(|_| seats.is_some_and(|seats| seats.iter().all(|&seat| seat == Seat::Person)));
    let contest = clock.map(|clock| Box::new(Contest { clock: Some(clock), ..Contest::default() }));
    Ok(SavedGame { seats, battlefield, played, viewed: played, assisted, heading, contest, ..SavedGame::from(record) })
}

/// Reads turns that have no position above them as going on from `position`. `None` if the text is not turns.
pub fn read_continuation(text: &str, position: &Position) -> Option<Result<Record, FileError>> {
    let opens_with_a_turn = |text: &str| {
        let mut scanner = Scanner::at(text, 0);
        let mut tokens = std::iter::from_fn(|| scanner.token().ok()?).map(|(_, token)| token);
        let first = tokens.find(|token| !matches!(token, Token::Number | Token::Comment(_)));
        matches!(first, Some(Token::Word(word)) if spelled(&[word], position).is_ok() || word.parse::<Square>().is_ok())
    };
    if text.len() > LONGEST_CONTINUATION || GameId::ALL.iter().any(|game| has_position(text, *game)) {
        return None;
    }
    let source = Source::decode(text.as_bytes()).ok()?.unwrapped(&[&opens_with_a_turn]);
    let mut reader = opens_with_a_turn(source.text()).then(|| Reader::new(*position))?;
    let read = reader.read(Scanner::at(source.text(), 0)).map_err(|Flaw(at, cause)| source.refuse_from(at, cause));
    Some(read.map(|()| reader.record))
}

fn has_position(text: &str, game: GameId) -> bool {
    let mut after_the_id = text.split(game.id()).skip(1);
    after_the_id.any(|rest| {
        rest.starts_with(is_space) && rest.split_whitespace().next().is_some_and(|board| board.contains('/'))
    })
}

struct Reader {
    record: Record,
    here: NodeId,
    /// For each open variation, where its bracket is and the place to come back to.
    forks: Vec<(usize, NodeId)>,
    /// `Some` until a variation has its first turn, to which an opening comment belongs.
    preface: Option<String>,
    end: Option<NodeId>,
    heading: Heading,
    seats: Option<BySide<Seat>>,
    battlefield: Option<String>,
    clock: Option<Clock>,
}

impl Reader {
    fn new(start: Position) -> Reader {
        Reader {
            record: Record::new(start),
            here: NodeId::ROOT,
            forks: Vec::new(),
            preface: None,
            end: None,
            heading: Heading::default(),
            seats: None,
            battlefield: None,
            clock: None,
        }
    }

    fn read(&mut self, mut scanner: Scanner) -> Result<(), Flaw> {
        while let Some((at, token)) = scanner.token()? {
            let flaw = |cause: &str| Flaw(at, cause.to_owned());
            match token {
                Token::Word(word) if word.eq_ignore_ascii_case("resigns") => {
                    self.record.set_surrendered(self.here, self.record.position(self.here).mover().side());
                }
                Token::Word(word) => self.play(word, &mut scanner).map_err(|cause| Flaw(at, cause))?,
                Token::Praise(praise) => self.note(|notes| notes.praise = Some(praise)),
                Token::Comment(text) => self.comment(text),
                Token::Tag(name, value) => self.tag(name, value).map_err(|cause| Flaw(at, cause))?,
                Token::Open => {
                    let fork = self.end.filter(|_| self.forks.is_empty()).or(self.record.parent(self.here));
                    let fork = fork.ok_or_else(|| flaw("a variation must follow the turn that it replaces"))?;
                    self.forks.push((at, std::mem::replace(&mut self.here, fork)));
                    self.preface.get_or_insert_default();
                }
                Token::Close => {
                    self.here = self.forks.pop().ok_or_else(|| flaw("this ) closes no variation"))?.1;
                    self.settle_preface();
                }
                Token::Result(loser) if self.forks.is_empty() && self.record.outcome(self.here).is_none() => {
                    self.record.set_stoppage(self.here, Some(loser.map_or(Stoppage::Draw, Stoppage::Surrender)));
                }
                Token::Result(_) | Token::Number => {}
            }
        }
        self.forks.pop().map_or(Ok(()), |(at, _)| Err(Flaw(at, "this variation is never closed: add )".to_owned())))
    }

    /// Plays the longest run of words that is a legal turn. No shorter one could be meant: what can lengthen a turn
    /// cannot begin the next.
    fn play(&mut self, first: &str, scanner: &mut Scanner) -> Result<(), String> {
        let (position, mut ahead) = (*self.record.position(self.here), scanner.clone());
        let (mut words, mut stops) = (vec![first], vec![scanner.clone()]);
        // Most words are whole turns, and trying every run from each would take far longer.
        let is_open = |words: &[&str]| words.iter().map(|word| squares_moved(word)).sum::<usize>() <= 4;
        while words.len() < MOST_PARTS
            && let Ok(Some((_, Token::Word(word)))) = ahead.token()
            && is_open(&[&words[..], &[word]].concat())
        {
            words.push(word);
            stops.push(ahead.clone());
        }
        let legal = |count: usize| Ok::<_, TurnError>(position.check(&spelled(&words[..count], &position)?)?);
        // A second leg by one of the mover's own pieces was meant as a pair's, even if that is illegal.
        let is_pair = |turn: Turn| {
            let is_own =
                |leg: &Leg| position.diagram().get(leg.from).piece().map(|piece| piece.side) == position.mover().side();
            position.game().moves_in_pairs() && turn.legs().get(1).is_some_and(is_own)
        };
        let fewest = if words.len() > 1 && spelled(&words[..2], &position).is_ok_and(is_pair) { 2 } else { 1 };
        let longest = (fewest..=words.len()).rev().find_map(|count| Some((count, legal(count).ok()?)));
        let number = self.record.ply(self.here) + 1;
        let refusal = |error: TurnError| {
            let what = if matches!(error, TurnError::Illegal(_)) { "is illegal" } else { "cannot be read" };
            format!("turn {number}, \"{}\", {what}: {error}", one_line_within(words[..fewest].join(","), 40))
        };
        let (count, turn) = longest.map_or_else(|| legal(fewest).map(|turn| (fewest, turn)), Ok).map_err(refusal)?;
        if self.end.is_some() && self.forks.is_empty() {
            return Err(format!("no turn can follow [{}] but in a variation", tag::END));
        }
        self.here = self.record.play(self.here, &turn).map_err(|refused| refusal(refused.into()))?;
        *scanner = stops.swap_remove(count - 1);
        self.settle_preface();
        Ok(())
    }

    fn settle_preface(&mut self) {
        if let Some(preface) = self.preface.take() {
            self.comment(preface);
        }
    }

    fn comment(&mut self, text: String) {
        let joined = |old: &str| {
            if old.is_empty() || text.is_empty() { format!("{old}{text}") } else { format!("{old} {text}") }
        };
        match &mut self.preface {
            Some(preface) => *preface = joined(preface),
            None => self.record.set_comment(self.here, joined(self.record.comment(self.here))),
        }
    }

    fn note(&mut self, change: impl FnOnce(&mut Notes)) {
        let mut notes = self.record.notes(self.here).clone();
        change(&mut notes);
        self.record.set_notes(self.here, notes);
    }

    /// Tags that it does not know are passed over, as readers of chess games do.
    fn tag(&mut self, name: &str, value: String) -> Result<(), String> {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        let side = Side::ALL.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(&value));
        if let Some(part) = Headline::ALL.into_iter().find(|part| is(part.key())) {
            self.heading[part] = value;
        } else if is(tag::BATTLEFIELD) {
            self.battlefield = Some(value);
        } else if is(tag::PLAYERS) {
            let seats = ron::from_str(&format!("({value})"));
            let (white, black) = seats.map_err(|_| "write the players like this: \"Person, Computer(3)\"")?;
            self.seats = Some(BySide::new(white, black));
        } else if is(tag::DRAWINGS) {
            let drawings = value.split_whitespace().map(|text| read_drawing(text, self.record.start()));
            let drawings = drawings.collect::<Result<_, _>>()?;
            self.note(|notes| notes.drawings = drawings);
        } else if is(tag::SURRENDER) {
            self.record.set_surrendered(self.here, Some(side.ok_or("it is White or Black that surrenders")?));
        } else if is(tag::OUT_OF_TIME) {
            let side = side.ok_or("it is White or Black that runs out of time")?;
            self.record.set_stoppage(self.here, Some(Stoppage::OutOfTime(side)));
        } else if is(tag::AGREED_DRAW) {
            self.record.set_stoppage(self.here, Some(Stoppage::Draw));
        } else if is(tag::SECONDS) {
            let time = read_seconds(value.trim().parse().map_err(|_| "write a turn's seconds like this: \"4.5\"")?)?;
            self.note(|notes| notes.time = Some(time));
        } else if is(tag::CLOCK) {
            let number = |text: &str| text.trim().parse().ok();
            let read = |(seconds, added)| Some(Clock { seconds: number(seconds)?, increment: number(added)? });
            let clock = value.split_once('+').and_then(read);
            self.clock = Some(clock.ok_or("write the clock in seconds, like this: \"300+3\"")?);
        } else if is(tag::END) && self.forks.is_empty() {
            self.end = Some(self.here);
        }
        Ok(())
    }
}

/// How many squares a word names before any slaying.
fn squares_moved(word: &str) -> usize {
    word.split(['x', 'X', '×']).next().unwrap_or_default().matches(char::is_alphabetic).count()
}

/// Some words as one turn, with a comma again wherever a second leg begins.
fn spelled(words: &[&str], position: &Position) -> Result<Turn, TurnError> {
    let (mut text, mut squares) = (String::new(), 0);
    for word in words {
        let is_second_leg = squares == 2 && squares_moved(word) > 0 && position.mover() != Mover::Dice;
        text.extend([if is_second_leg { "," } else { "" }, word]);
        squares += squares_moved(word);
    }
    Ok(text.parse()?)
}
