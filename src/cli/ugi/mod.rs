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
use crate::engine::{Analysis, Engine, Level, Limits, Situation, Stop, Value};
use crate::files::one_line_within;
use crate::record::Record;
use crate::rules::{GameId, Mover, Outcome, Position, Side, Turn, Verdict};
use crate::tools::console::{CommandResult, LONGEST_MESSAGE, say};
use request::{Go, MOST_THREADS, Query, Request, Setting};
use seeds::Seeds;

enum News {
    Line(String),
    EndOfInput,
    Progress(Analysis),
    Finished(Analysis),
    Crashed,
}

/// A `go` that has not had its `bestmove`.
struct Thinking {
    stop: Stop,
    started: Instant,
    /// Even a finished search must then wait for `stop`.
    infinite: bool,
    answer: Option<Option<Turn>>,
}

struct Server<'a> {
    out: &'a mut dyn Write,
    news: Sender<News>,
    /// Checking its table is slow, and UGI wants no slow work before `isready`.
    engine: LazyCell<Arc<Mutex<Engine>>>,
    level: Level,
    threads: NonZeroUsize,
    seeds: Seeds,
    /// Whether a bad line ends the program.
    is_strict: bool,
    start: Position,
    record: Record,
    thinking: Option<Thinking>,
    /// What has to wait for the search to end, in order.
    waiting: VecDeque<Request>,
    input_has_ended: bool,
}

pub fn run(out: &mut dyn Write) -> CommandResult {
    let (sender, news) = mpsc::channel();
    let mut server = Server::new(out, sender.clone());
    thread::Builder::new().spawn(move || {
        for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let _ = sender.send(News::Line(String::from_utf8_lossy(&line).into_owned()));
        }
        let _ = sender.send(News::EndOfInput);
    })?;
    while !server.input_has_ended || server.thinking.is_some() {
        server.hear(news.recv()?)?;
        while server.is_free()?
            && let Some(request) = server.waiting.pop_front()
        {
            if matches!(request, Request::Quit) {
                return Ok(());
            }
            server.serve(request)?;
        }
    }
    Ok(())
}

impl<'a> Server<'a> {
    fn new(out: &'a mut dyn Write, news: Sender<News>) -> Server<'a> {
        let start = Position::start(GameId::KingsValley);
        Server {
            out,
            news,
            engine: LazyCell::new(|| Arc::new(Mutex::new(with_table()))),
            level: Level::TOP,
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

    fn hear(&mut self, news: News) -> CommandResult {
        match news {
            News::Line(line) => match Request::read(&line) {
                Some(request @ Request::IsReady) => self.serve(request)?,
                Some(request @ (Request::Query(_) | Request::Refused(_))) if self.waiting.is_empty() => {
                    self.serve(request)?;
                }
                request => self.waiting.extend(request),
            },
            News::EndOfInput => self.input_has_ended = true,
            News::Progress(analysis) => self.inform(&analysis)?,
            News::Finished(analysis) => {
                self.inform(&analysis)?;
                if let Some(thinking) = &mut self.thinking {
                    thinking.answer = Some(analysis.lines.first().map(|line| line.turn));
                }
            }
            News::Crashed => return Err("the search failed".into()),
        }
        Ok(())
    }

    /// Stops the search if that was asked for, and answers it if it is done.
    fn is_free(&mut self) -> io::Result<bool> {
        let Some(thinking) = &self.thinking else { return Ok(true) };
        let is_asked = self.waiting.iter().any(|request| matches!(request, Request::Stop | Request::Quit));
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

    fn serve(&mut self, request: Request) -> CommandResult {
        match request {
            Request::Ugi => self.introduce()?,
            Request::IsReady => {
                LazyCell::force(&self.engine);
                writeln!(self.out, "readyok")?;
            }
            Request::NewGame => {
                self.seeds.begin_game();
                self.record = Record::new(self.start);
            }
            Request::Set(Setting::Strict(is_strict)) => self.is_strict = is_strict,
            Request::Set(Setting::Level(level)) => self.level = level,
            Request::Set(Setting::Threads(threads)) => self.threads = threads,
            Request::Set(Setting::Seed(seed)) => self.seeds = Seeds::starting_at(seed),
            Request::Set(Setting::Start(start)) => (self.start, self.record) = (*start, Record::new(*start)),
            Request::Position { start, turns } => {
                match replay(start.unwrap_or_else(|| Record::new(self.start)), &turns) {
                    Ok(record) => self.record = record,
                    Err(cause) => self.complain(&cause)?,
                }
            }
            Request::Go(go) => self.go(&go)?,
            Request::Query(query) => writeln!(self.out, "response {}", respond(&self.record, &query))?,
            Request::Refused(cause) => self.complain(&cause)?,
            Request::Stop | Request::Quit => {}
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

    fn go(&mut self, go: &Go) -> io::Result<()> {
        let situation = Situation::at(&self.record, self.record.end());
        let mut thinking =
            Thinking { stop: Stop::default(), started: Instant::now(), infinite: go.infinite, answer: None };
        if situation.position.mover() == Mover::Dice && !situation.is_over() {
            thinking.answer = Some(Some(Turn::Roll(self.seeds.roll())));
            writeln!(self.out, "info string the dice are rolled")?;
        } else {
            let (engine, news, stop) = (Arc::clone(&*self.engine), self.news.clone(), thinking.stop.clone());
            let (level, seed, infinite) = (self.level, self.seeds.current(), go.infinite);
            let limits = go.limits(seat(&situation.position), self.threads);
            thread::Builder::new().spawn(move || {
                let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
                let think = AssertUnwindSafe(|| match infinite {
                    true => {
                        let limits = Limits { threads: limits.threads, ..Limits::NONE };
                        engine.analyse(&situation, &limits, &stop, &mut |so_far| {
                            let _ = news.send(News::Progress(so_far.clone()));
                        })
                    }
                    false => engine.deliberate(&situation, level, &limits, seed, &stop),
                });
                let _ = news.send(catch_unwind(think).map_or(News::Crashed, News::Finished));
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

fn respond(record: &Record, query: &Query) -> String {
    let (position, outcome) = (record.position(record.end()), record.outcome(record.end()));
    match query {
        Query::P1Turn => (seat(position) == Side::White).to_string(),
        Query::GameOver => outcome.is_some().to_string(),
        Query::Result => String::from(match outcome.map(Outcome::verdict) {
            Some(Verdict::Win(Side::White) | Verdict::BothWin) => "p1win",
            Some(Verdict::Win(Side::Black) | Verdict::BothLose) => "p2win",
            Some(Verdict::Draw) => "draw",
            None => "none",
        }),
    }
}
