//! Another program in a match, spoken to over UGI.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::{Level, Limits};
use crate::record::Record;
use crate::rules::Turn;

/// How long it may take over an answer, beyond the time that it was given to think.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Outsider {
    command: String,
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Outsider {
    /// `command` is a program and its arguments, quoted as in a shell.
    pub fn start(command: &str, level: Level, limits: &Limits) -> Result<Outsider, String> {
        let words = shlex::split(command).ok_or_else(|| format!("{command:?} has an unclosed quote"))?;
        let (program, arguments) = words.split_first().ok_or("an engine's command is empty")?;
        let mut process = (Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn())
            .map_err(|error| format!("cannot start {command:?}: {error}"))?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).expect("both were piped");
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || BufReader::new(output).lines().map_while(Result::ok).try_for_each(|it| sender.send(it)));
        let mut outsider = Outsider { command: command.to_owned(), process, input, lines };
        outsider.ask("ugi", "ugiok", PATIENCE)?;
        let options = format!("setoption name Level value {level}\nsetoption name Threads value {}", limits.threads);
        outsider.ask(&format!("{options}\nisready"), "readyok", PATIENCE)?;
        Ok(outsider)
    }

    pub fn begin_game(&mut self, seed: u64) -> Result<(), String> {
        self.ask(&format!("setoption name Seed value {seed}\nuginewgame\nisready"), "readyok", PATIENCE).map(drop)
    }

    /// Its turn at the end of a game's main line, checked.
    pub fn choose(&mut self, record: &Record, limits: &Limits) -> Result<Turn, String> {
        let turns: String =
            record.main_line().filter_map(|node| record.turn(node)).map(|it| format!(" {it}")).collect();
        let moves = if turns.is_empty() { "" } else { " moves" };
        let nodes = limits.nodes.map(|nodes| format!(" nodes {nodes}")).unwrap_or_default();
        let time = limits.time.map(|time| format!(" movetime {}", time.as_millis())).unwrap_or_default();
        let request = format!("position fen {}{moves}{turns}\ngo{nodes}{time}", record.start());
        let answer = self.ask(&request, "bestmove", PATIENCE.saturating_add(limits.time.unwrap_or_default()))?;
        let (turn, position) = (answer.split_whitespace().nth(1).unwrap_or_default(), record.position(record.end()));
        position
            .parse_turn(turn)
            .map_err(|error| format!("{:?} played {turn:.40?} in {position}: {error}", self.command))
    }

    /// Sends some lines, and returns the first line of the reply that starts with the word `awaited`.
    fn ask(&mut self, request: &str, awaited: &str, patience: Duration) -> Result<String, String> {
        let (command, asked) = (&self.command, Instant::now());
        let ended = || format!("{command:?} ended before it said {awaited}");
        self.input.write_all(format!("{request}\n").as_bytes()).map_err(|_| ended())?;
        loop {
            match self.lines.recv_timeout(patience.saturating_sub(asked.elapsed())) {
                Ok(line) if line.split_whitespace().next() == Some(awaited) => return Ok(line),
                Ok(line) if line.starts_with("info string error") => {
                    return Err(format!("{command:?} said {line:.200?}"));
                }
                Ok(_) if asked.elapsed() < patience => {}
                Err(RecvTimeoutError::Disconnected) => return Err(ended()),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {
                    return Err(format!("{command:?} did not say {awaited} within {} s", patience.as_secs()));
                }
            }
        }
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
