//! Another program that plays in a match, and is spoken to over UGI.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::{Level, Limits};
use crate::record::Record;
use crate::rules::Turn;

/// How long the program may take over an answer, beyond the time that it was given to think.
const TIMEOUT: Duration = Duration::from_secs(120);

/// A running program that speaks UGI. Dropping this ends the program.
pub struct UgiEngine {
    command: String,
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl UgiEngine {
    /// Starts a program and sets its level. `command` is the program and its arguments, quoted as in a shell.
    pub fn start(command: &str, level: Level, limits: &Limits) -> Result<UgiEngine, String> {
        let words = shlex::split(command).ok_or_else(|| format!("{command:?} has an unclosed quote"))?;
        let (program, arguments) = words.split_first().ok_or("an engine's command is empty")?;
        let spawned = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.map_err(|error| format!("cannot start {command:?}: {error}"))?;
        let input = process.stdin.take().expect("the input was piped");
        let output = process.stdout.take().expect("the output was piped");
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            for line in BufReader::new(output).lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        let mut engine = UgiEngine { command: command.to_owned(), process, input, lines };
        engine.ask("ugi", "ugiok", TIMEOUT)?;
        let options = format!("setoption name Level value {level}\nsetoption name Threads value {}", limits.threads);
        engine.ask(&format!("{options}\nisready"), "readyok", TIMEOUT)?;
        Ok(engine)
    }

    pub fn begin_game(&mut self, seed: u64) -> Result<(), String> {
        self.ask(&format!("setoption name Seed value {seed}\nuginewgame\nisready"), "readyok", TIMEOUT)?;
        Ok(())
    }

    /// Asks for its turn at the end of a game's main line, and checks that the turn is legal.
    pub fn choose(&mut self, record: &Record, limits: &Limits) -> Result<Turn, String> {
        let mut request = format!("position fen {}", record.start());
        let turns: Vec<Turn> = record.main_line().filter_map(|node| record.turn(node)).collect();
        if !turns.is_empty() {
            request += " moves";
        }
        for turn in turns {
            request += &format!(" {turn}");
        }
        request += "\ngo";
        if let Some(nodes) = limits.nodes {
            request += &format!(" nodes {nodes}");
        }
        if let Some(time) = limits.time {
            request += &format!(" movetime {}", time.as_millis());
        }
        let timeout = TIMEOUT.saturating_add(limits.time.unwrap_or_default());
        let answer = self.ask(&request, "bestmove", timeout)?;
        let turn = answer.split_whitespace().nth(1).unwrap_or_default();
        let position = record.position(record.end());
        let command = &self.command;
        position.parse_turn(turn).map_err(|error| format!("{command:?} played {turn:.40?} in {position}: {error}"))
    }

    /// Sends some lines, and returns the first line of the reply that starts with the word `awaited`.
    fn ask(&mut self, request: &str, awaited: &str, timeout: Duration) -> Result<String, String> {
        let command = &self.command;
        let asked = Instant::now();
        let ended = || format!("{command:?} ended before it said {awaited}");
        self.input.write_all(format!("{request}\n").as_bytes()).map_err(|_| ended())?;
        loop {
            match self.lines.recv_timeout(timeout.saturating_sub(asked.elapsed())) {
                Ok(line) if line.split_whitespace().next() == Some(awaited) => return Ok(line),
                Ok(line) if line.starts_with("info string error") => {
                    return Err(format!("{command:?} said {line:.200?}"));
                }
                Ok(_) if asked.elapsed() < timeout => {}
                Err(RecvTimeoutError::Disconnected) => return Err(ended()),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {
                    return Err(format!("{command:?} did not say {awaited} within {} s", timeout.as_secs()));
                }
            }
        }
    }
}

impl Drop for UgiEngine {
    fn drop(&mut self) {
        // The program may have ended already, so errors are ignored.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
