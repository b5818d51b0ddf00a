//! Reads the lines that a match runner sends.

use std::num::{IntErrorKind, NonZeroUsize};
use std::time::Duration;

use crate::cli::analysis::milliseconds;
use crate::engine::{Level, Limits};
use crate::formats::shipped;
use crate::play::Battle;
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Position, Side};
use crate::tools::console::{read_game, read_position};

pub const MOST_THREADS: usize = 64;
/// The turns that a clock's time is spread over, unless the runner says.
const TURNS_AHEAD: u64 = 30;
/// A tenth of each turn's time is kept back for the answer to arrive in, within these bounds.
const LEAST_RESERVE: Duration = Duration::from_millis(5);
const MOST_RESERVE: Duration = Duration::from_millis(20);

pub enum UgiRequest {
    Ugi,
    IsReady,
    NewGame,
    Set(UgiOption),
    /// With no start, it is the `Start` option's.
    Position {
        start: Option<Record>,
        turns: Vec<String>,
    },
    Go(GoLimits),
    Stop,
    Query(UgiQuery),
    Quit,
    /// A bad line, and why.
    Refused(String),
}

pub enum UgiOption {
    Level(Level),
    Threads(NonZeroUsize),
    /// `None` stands for `random`.
    Seed(Option<u64>),
    Start(Box<Position>),
    Strict(bool),
    /// A battle of the campaign, or none.
    Battle(Option<&'static Battle>),
}

pub enum UgiQuery {
    P1Turn,
    GameOver,
    Result,
}

/// The terms of one search. Times are in milliseconds.
#[derive(Default)]
pub struct GoLimits {
    pub infinite: bool,
    move_time: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u64>,
    clocks: BySide<Option<u64>>,
    increments: BySide<Option<u64>>,
    turns_to_go: Option<u64>,
}

impl UgiRequest {
    /// `None` for a blank line.
    pub fn read(line: &str) -> Option<UgiRequest> {
        UgiRequest::try_read(line).unwrap_or_else(|cause| Some(UgiRequest::Refused(cause)))
    }

    fn try_read(line: &str) -> Result<Option<UgiRequest>, String> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        Ok(Some(match words[..] {
            [] => return Ok(None),
            ["ugi"] => UgiRequest::Ugi,
            ["isready"] => UgiRequest::IsReady,
            ["uginewgame"] => UgiRequest::NewGame,
            ["setoption", "name", name, "value", ref value @ ..] => UgiRequest::Set(setting(name, &value.join(" "))?),
            ["setoption", ..] => return Err("write setoption name NAME value VALUE".to_owned()),
            ["position", ref rest @ ..] => position(rest)?,
            ["go", ref terms @ ..] => UgiRequest::Go(GoLimits::read(terms)?),
            ["stop"] => UgiRequest::Stop,
            ["query", "p1turn"] => UgiRequest::Query(UgiQuery::P1Turn),
            ["query", "gameover"] => UgiRequest::Query(UgiQuery::GameOver),
            ["query", "result"] => UgiRequest::Query(UgiQuery::Result),
            ["query", ..] => return Err("the queries are p1turn, gameover and result".to_owned()),
            ["quit"] => UgiRequest::Quit,
            _ => return Err(format!("{:.40?} is not a command", words.join(" "))),
        }))
    }
}

fn setting(name: &str, value: &str) -> Result<UgiOption, String> {
    match name.to_ascii_lowercase().as_str() {
        "level" => value.parse().map(UgiOption::Level).map_err(|error| error.to_string()),
        "threads" => (value.parse().ok())
            .filter(|threads: &NonZeroUsize| threads.get() <= MOST_THREADS)
            .map(UgiOption::Threads)
            .ok_or_else(|| format!("Threads is {value:.24?}, but must be 1 to {MOST_THREADS}")),
        "seed" if value.eq_ignore_ascii_case("random") => Ok(UgiOption::Seed(None)),
        "seed" => match value.parse() {
            Ok(seed) => Ok(UgiOption::Seed(Some(seed))),
            Err(_) => {
                Err(format!("Seed is {value:.24?}, but must be a whole number from 0 to {}, or random", u64::MAX))
            }
        },
        "start" => read_position(value).map(|start| UgiOption::Start(start.into())).map_err(|error| error.to_string()),
        "strict" => (value.to_ascii_lowercase().parse().map(UgiOption::Strict))
            .map_err(|_| format!("Strict is {value:.24?}, but must be true or false")),
        "battle" if value.eq_ignore_ascii_case("none") => Ok(UgiOption::Battle(None)),
        "battle" => shipped::battle(value)
            .map(|battle| UgiOption::Battle(Some(battle)))
            .ok_or_else(|| format!("Battle is {value:.24?}, but must be an id that `kav campaign` lists, or none")),
        _ => Err(format!("{name:.24?} is not an option: they are Level, Threads, Seed, Start, Strict and Battle")),
    }
}

fn position(words: &[&str]) -> Result<UgiRequest, String> {
    let (start, turns) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] => None,
        ["fen", fields @ ..] => Some(history(&fields.join(" "))?),
        _ => return Err("write position startpos or position fen POSITION, then any moves".to_owned()),
    };
    // A runner appends its own `moves` to an opening that has some already.
    let turns = turns.iter().filter(|&&word| word != "moves").map(|&turn| turn.to_owned()).collect();
    Ok(UgiRequest::Position { start, turns })
}

/// A POSITION with the turns that led to it, which count toward repetition, and with nothing else.
fn history(position: &str) -> Result<Record, String> {
    let game = read_game(position.as_ref()).map_err(|error| error.to_string())?;
    let mut record = Record::new(*game.record.start());
    let mut turns = game.record.path(game.end()).into_iter().filter_map(|node| game.record.turn(node));
    turns.try_fold(NodeId::ROOT, |node, turn| record.play(node, &turn)).map_err(|error| error.to_string())?;
    Ok(record)
}

impl GoLimits {
    fn read(terms: &[&str]) -> Result<GoLimits, String> {
        let (mut go, mut terms) = (GoLimits::default(), terms.iter());
        while let Some(&name) = terms.next() {
            let field = match name {
                "infinite" => {
                    go.infinite = true;
                    continue;
                }
                "movetime" => &mut go.move_time,
                "nodes" => &mut go.nodes,
                "depth" => &mut go.depth,
                "p1time" => &mut go.clocks[Side::White],
                "p2time" => &mut go.clocks[Side::Black],
                "p1inc" => &mut go.increments[Side::White],
                "p2inc" => &mut go.increments[Side::Black],
                "movestogo" => &mut go.turns_to_go,
                _ => return Err(format!("{name:.24?} is not a term of go")),
            };
            let number = terms.next().and_then(|word| number(word));
            *field = Some(number.ok_or_else(|| format!("a whole number must follow {name}"))?);
        }
        Ok(go)
    }

    /// The limits for the side whose clock is running.
    pub fn limits(&self, side: Side, threads: NonZeroUsize) -> Limits {
        let share = self.clocks[side].map(|left| {
            let share = left / self.turns_to_go.unwrap_or(TURNS_AHEAD).max(1);
            share.saturating_add(self.increments[side].unwrap_or(0)).min(left / 2)
        });
        let time = self.move_time.into_iter().chain(share).min().map(milliseconds);
        Limits {
            nodes: self.nodes,
            depth: self.depth.map(|depth| depth.try_into().unwrap_or(u32::MAX)),
            time: time.map(|time| time.saturating_sub((time / 10).clamp(LEAST_RESERVE, MOST_RESERVE))),
            threads,
        }
    }
}

/// A clock that has run out may read below zero, and a huge number means no limit.
fn number(word: &str) -> Option<u64> {
    match word.parse::<i64>() {
        Ok(number) => Some(number.max(0) as u64),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(u64::MAX),
    }
}
