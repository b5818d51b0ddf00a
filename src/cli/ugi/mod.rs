//! The Universal Game Interface. One thread reads, one thinks, and this one alone writes.

mod request;
mod seeds;

use std::cell::LazyCell;
use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use super::analysis::with_table;
use super::positions::read_turn;
use crate::engine::{Analysis, Commander, Engine, Level, Limits, Situation, Stop, Value};
use crate::formats::one_line_within;
use crate::play::Battle;
use crate::record::Record;
use crate::rules::{GameId, Mover, Outcome, Position, Side, Turn, Verdict};
use crate::tools::console::{CommandResult, LONGEST_MESSAGE, say};
use request::{GoLimits, MOST_THREADS, UgiOption, UgiQuery, UgiRequest};
use seeds::Seeds;

enum UgiEvent {
    Line(String),
    EndOfInput,
    Progress(Analysis),
    Finished(Analysis),
    Crashed,
}

/// A `go` that has not had its `bestmove`.
struct RunningSearch {
    stop: Stop,
    started: Instant,
    /// Even a finished search must then wait for `stop`.
    infinite: bool,
    answer: Option<Option<Turn>>,
}

struct UgiServer<'a> {
    out: &'a mut dyn Write,
    events: Sender<UgiEvent>,
    /// Checking its table is slow, and UGI wants no slow work before `isready`.
    engine: LazyCell<Arc<Mutex<Engine>>>,
    level: Level,
    /// The opponent of the battle that has been set. It plays in place of `level`.
    opponent: Option<Commander>,
    threads: NonZeroUsize,
    seeds: Seeds,
    /// Whether a bad line ends the program.
    is_strict: bool,
    start: Position,
    record: Record,
    thinking: Option<RunningSearch>,
    /// What has to wait for the search to end, in order.
    waiting: VecDeque<UgiRequest>,
    input_has_ended: bool,
}

pub fn run(out: &mut dyn Write) -> CommandResult {
    let (sender, events) = mpsc::channel();
    let mut server = UgiServer::new(out, sender.clone());
    thread::Builder::new().spawn(move || {
        for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let _ = sender.send(UgiEvent::Line(String::from_utf8_lossy(&line).into_owned()));
        }
        let _ = sender.send(UgiEvent::EndOfInput);
    })?;
    while !server.input_has_ended || server.thinking.is_some() {
        server.hear(events.recv()?)?;
        while server.is_free()?
            && let Some(request) = server.waiting.pop_front()
        {
            if matches!(request, UgiRequest::Quit) {
                return Ok(());
            }
            server.serve(request)?;
        }
    }
    Ok(())
}

impl<'a> UgiServer<'a> {
    fn new(out: &'a mut dyn Write, events: Sender<UgiEvent>) -> UgiServer<'a> {
        let start = Position::start(GameId::KingsValley);
        UgiServer {
            out,
            events,
            engine: LazyCell::new(|| Arc::new(Mutex::new(with_table()))),
            level: Level::TOP,
            opponent: None,
            threads: NonZeroUsize::MIN,
            seeds: Seeds::default(),
            is_strict: false,
            start,
            record: Record::new(start),
            thinking: None,
            waiting: VecDeque::new(),
            input_has_ended: false,
        }
    }

    fn hear(&mut self, event: UgiEvent) -> CommandResult {
        match event {
            UgiEvent::Line(line) => match UgiRequest::read(&line) {
                Some(request @ UgiRequest::IsReady) => self.serve(request)?,
                Some(request @ (UgiRequest::Query(_) | UgiRequest::Refused(_))) if self.waiting.is_empty() => {
                    self.serve(request)?;
                }
                request => self.waiting.extend(request),
            },
            UgiEvent::EndOfInput => self.input_has_ended = true,
            UgiEvent::Progress(analysis) => self.inform(&analysis)?,
            UgiEvent::Finished(analysis) => {
                self.inform(&analysis)?;
                if let Some(thinking) = &mut self.thinking {
                    thinking.answer = Some(analysis.lines.first().map(|line| line.turn));
                }
            }
            UgiEvent::Crashed => return Err("the search failed".into()),
        }
        Ok(())
    }

    /// Stops the search if that was asked for, and answers it if it is done.
    fn is_free(&mut self) -> io::Result<bool> {
        let Some(thinking) = &self.thinking else { return Ok(true) };
        let is_asked = self.waiting.iter().any(|request| matches!(request, UgiRequest::Stop | UgiRequest::Quit));
        // The end of a piped script lets its searches finish, if they ever would.
        if is_asked || (self.input_has_ended && thinking.infinite) {
            thinking.stop.raise();
        }
        match thinking.answer.filter(|_| !thinking.infinite || thinking.stop.is_raised()) {
            Some(Some(turn)) => writeln!(self.out, "bestmove {turn}")?,
            Some(None) => writeln!(self.out, "info string the game is over\nbestmove none")?,
            None => return Ok(false),
        }
        self.thinking = None;
        Ok(true)
    }

    fn serve(&mut self, request: UgiRequest) -> CommandResult {
        match request {
            UgiRequest::Ugi => self.introduce()?,
            UgiRequest::IsReady => {
                LazyCell::force(&self.engine);
                writeln!(self.out, "readyok")?;
            }
            UgiRequest::NewGame => {
                self.seeds.begin_game();
                self.record = Record::new(self.start);
            }
            UgiRequest::Set(UgiOption::Strict(is_strict)) => self.is_strict = is_strict,
            UgiRequest::Set(UgiOption::Level(level)) => self.level = level,
            UgiRequest::Set(UgiOption::Battle(battle)) => {
                self.opponent = battle.map(Battle::opponent);
                if let Some(start) = battle.map(Battle::start) {
                    (self.start, self.record) = (start, Record::new(start));
                }
            }
            UgiRequest::Set(UgiOption::Threads(threads)) => self.threads = threads,
            UgiRequest::Set(UgiOption::Seed(seed)) => self.seeds = Seeds::starting_at(seed),
            UgiRequest::Set(UgiOption::Start(start)) => (self.start, self.record) = (*start, Record::new(*start)),
            UgiRequest::Position { start, turns } => {
                match replay(start.unwrap_or_else(|| Record::new(self.start)), &turns) {
                    Ok(record) => self.record = record,
                    Err(cause) => self.complain(&cause)?,
                }
            }
            UgiRequest::Go(go) => self.go(&go)?,
            UgiRequest::Query(query) => writeln!(self.out, "response {}", respond(&self.record, &query))?,
            UgiRequest::Refused(cause) => self.complain(&cause)?,
            UgiRequest::Stop | UgiRequest::Quit => {}
        }
        Ok(())
    }

    fn introduce(&mut self) -> io::Result<()> {
        writeln!(self.out, "id name Kings & Valleys {}", env!("CARGO_PKG_VERSION"))?;
        writeln!(self.out, "id author the Kings & Valleys project")?;
        writeln!(self.out, "option name Level type spin default {0} min {1} max {0}", Level::TOP, Level::LOWEST)?;
        writeln!(self.out, "option name Threads type spin default 1 min 1 max {MOST_THREADS}")?;
        writeln!(self.out, "option name Seed type string default random")?;
        writeln!(self.out, "option name Start type string default {}", Position::start(GameId::KingsValley))?;
        writeln!(self.out, "option name Strict type check default false")?;
        writeln!(self.out, "option name Battle type string default none")?;
        writeln!(self.out, "ugiok")
    }

    /// Some runners ignore `info`, so the cause also goes to standard error.
    fn complain(&mut self, cause: &str) -> CommandResult {
        writeln!(self.out, "info string error: {}", one_line_within(cause, LONGEST_MESSAGE))?;
        if self.is_strict {
            return Err(cause.into());
        }
        say(format_args!("kav: {cause}"));
        Ok(())
    }

    fn go(&mut self, go: &GoLimits) -> io::Result<()> {
        let situation = Situation::at(&self.record, self.record.end());
        let mut thinking =
            RunningSearch { stop: Stop::default(), started: Instant::now(), infinite: go.infinite, answer: None };
        if situation.position.mover() == Mover::Dice && !situation.is_over() {
            thinking.answer = Some(Some(Turn::Roll(self.seeds.roll())));
            writeln!(self.out, "info string the dice are rolled")?;
        } else {
            let (engine, events, stop) = (Arc::clone(&*self.engine), self.events.clone(), thinking.stop.clone());
            let commander = self.opponent.unwrap_or(self.level.into());
            let (seed, infinite) = (self.seeds.current(), go.infinite);
            let limits = go.limits(seat(&situation.position), self.threads);
            thread::Builder::new().spawn(move || {
                let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
                let think = AssertUnwindSafe(|| match infinite {
                    true => {
                        let limits = Limits { threads: limits.threads, ..Limits::NONE };
                        engine.analyse(&situation, &limits, &stop, &mut |so_far| {
                            let _ = events.send(UgiEvent::Progress(so_far.clone()));
                        })
                    }
                    false => engine.deliberate(&situation, commander, &limits, seed, &stop),
                });
                let _ = events.send(catch_unwind(think).map_or(UgiEvent::Crashed, UgiEvent::Finished));
            })?;
        }
        self.thinking = Some(thinking);
        Ok(())
    }

    fn inform(&mut self, Analysis { lines, depth, nodes }: &Analysis) -> io::Result<()> {
        let (Some(line), Some(thinking)) = (lines.first(), &self.thinking) else { return Ok(()) };
        let score = match line.value {
            Value::Win(turns) => format!("mate {}", turns.div_ceil(2)),
            Value::Loss(turns) => format!("mate -{}", turns.div_ceil(2)),
            Value::Draw => "cp 0".to_owned(),
            Value::About(pieces) => format!("cp {}", (pieces * 100.0).round() as i32),
            Value::Chance { win, .. } => format!("cp {}", ((win * 2.0 - 1.0) * 100.0).round() as i32),
        };
        let time = thinking.started.elapsed().as_millis();
        let rest: String = line.continuation.iter().map(|turn| format!(" {turn}")).collect();
        writeln!(self.out, "info depth {depth} nodes {nodes} time {time} score {score} pv {}{rest}", line.turn)
    }
}

fn replay(mut record: Record, turns: &[String]) -> Result<Record, String> {
    let mut node = record.end();
    for (index, text) in turns.iter().enumerate() {
        let turn = read_turn(record.position(node), index, text)?;
        node = record.play(node, &turn).map_err(|error| format!("cannot play turn {}, {turn}: {error}", index + 1))?;
    }
    Ok(record)
}

/// Whose go it is, with White for p1 and Black for p2.
fn seat(position: &Position) -> Side {
    match position.mover() {
        Mover::Player(_) if position.game().is_cooperative() => Side::White,
        Mover::Player(side) => side,
        Mover::Dice => Side::Black,
    }
}

fn respond(record: &Record, query: &UgiQuery) -> String {
    let (position, outcome) = (record.position(record.end()), record.outcome(record.end()));
    match query {
        UgiQuery::P1Turn => (seat(position) == Side::White).to_string(),
        UgiQuery::GameOver => outcome.is_some().to_string(),
        UgiQuery::Result => String::from(match outcome.map(Outcome::verdict) {
            Some(Verdict::Win(Side::White) | Verdict::BothWin) => "p1win",
            Some(Verdict::Win(Side::Black) | Verdict::BothLose) => "p2win",
            Some(Verdict::Draw) => "draw",
            None => "none",
        }),
    }
}
