//! `kav`: the library without a window.

mod analysis;
mod balance;
mod campaign;
mod challenges;
mod cross;
mod games;
mod improve;
mod measuring;
mod online;
mod positions;
mod puzzles;
mod review_check;
mod solving;
mod ugi;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ContextValue;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::files::{one_line, one_line_within};

/// Room for two of the largest positions.
const LONGEST_MESSAGE: usize = 3000;

/// The commands that serve only those who work on the project.
const TOOLS: [&str; 10] = [
    "perft",
    "make-book",
    "make-puzzles",
    "rate-puzzles",
    "match",
    "bench",
    "fit",
    "cross-check",
    "cross-table",
    "review-check",
];

/// How a command ends. Its error is printed as it stands, so it must name the cause.
type Finish = Result<(), Box<dyn Error>>;

/// King's Valley, King's Cross and Valleys from the command line
#[derive(Parser)]
#[command(name = "kav", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Positions(positions::Command),
    #[command(flatten)]
    Analysis(analysis::Command),
    #[command(flatten)]
    Solving(solving::Command),
    #[command(flatten)]
    Puzzles(puzzles::Command),
    #[command(flatten)]
    Games(games::Command),
    #[command(flatten)]
    Online(online::Command),
    #[command(flatten)]
    Balance(balance::Command),
    /// List the campaign's battles, or measure how hard they are
    Campaign(campaign::Arguments),
    #[command(flatten)]
    Improve(improve::Command),
    #[command(flatten)]
    Measuring(measuring::Command),
    #[command(flatten)]
    Cross(cross::Command),
    /// List the King's Cross challenges, or measure them in seeded games
    Challenges(challenges::Arguments),
    /// Set the review's marks beside a far deeper search, in seeded games of Valleys
    ReviewCheck(review_check::Arguments),
}

/// `clap` has one heading for all commands, so the tools are left out there and listed after it.
fn parser() -> clap::Command {
    let (parser, is_tool) = (Arguments::command(), |command: &clap::Command| TOOLS.contains(&command.get_name()));
    let tools = (clap::Command::new("kav").disable_help_subcommand(true))
        .help_template("Tools for maintainers:\n{subcommands}")
        .subcommands(parser.get_subcommands().filter(|command| is_tool(command)).cloned())
        .render_help();
    parser.after_help(tools).mut_subcommands(|command| if is_tool(&command) { command.hide(true) } else { command })
}

pub fn main() -> ExitCode {
    let out = &mut io::stdout();
    let command = match parser().try_get_matches().and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => arguments.command,
        Err(error) => return refuse_arguments(error),
    };
    let finish = match command {
        Command::Positions(command) => command.run(out),
        Command::Analysis(command) => command.run(out),
        Command::Solving(command) => command.run(out),
        Command::Online(command) => command.run(out),
        Command::Puzzles(command) => command.run(out),
        Command::Balance(command) => command.run(out),
        Command::Campaign(arguments) => arguments.run(out),
        Command::Improve(command) => command.run(out),
        Command::Measuring(command) => command.run(out),
        Command::Cross(command) => command.run(out),
        Command::Challenges(arguments) => arguments.run(out),
        Command::Games(command) => command.run(out),
        Command::ReviewCheck(arguments) => arguments.run(out),
    };
    match finish {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wanted.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            say(format_args!("kav: {error}"));
            ExitCode::FAILURE
        }
    }
}

/// One line on standard error, which may be closed.
fn say(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", one_line_within(message.to_string(), LONGEST_MESSAGE));
}

/// `clap` quotes a bad argument as it stands.
fn refuse_arguments(mut error: clap::Error) -> ExitCode {
    if !error.use_stderr() {
        error.exit();
    }
    let quoted = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) => Some((kind, one_line(text))),
        _ => None,
    });
    for (kind, text) in quoted.collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(text));
    }
    for line in error.to_string().lines() {
        say(line);
    }
    ExitCode::from(error.exit_code() as u8)
}
