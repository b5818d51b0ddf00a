//! `kav`, which is the app without a window. Its commands for players are here, and those for maintainers are in
//! [`crate::tools`].

mod analysis;
mod balance;
mod campaign;
mod challenges;
mod changes;
mod columns;
mod conquest;
mod games;
mod improve;
mod library;
mod online;
mod pack;
mod positions;
mod puzzles;
mod solving;
mod ugi;

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ContextValue;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::formats::one_line;
use crate::tools;
use crate::tools::console::{CHOSEN_ITEM, say};

/// King's Valley, King's Cross and Valleys from the command line
#[derive(Parser)]
#[command(name = "kav", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Where a command takes a file: the item of a pack, or the game of a text, as `kav pack` numbers them
    #[arg(long, global = true, value_name = "N")]
    item: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Positions(positions::Command),
    #[command(flatten)]
    Analysis(analysis::Command),
    /// Speak the Universal Game Interface on standard input and output
    Ugi,
    /// Build the table of every 5×5 King's Valley position, unless it is there, and print its census
    Solve(solving::Arguments),
    /// List a game's puzzles, easiest first: the position, a right first turn, the rating, the theme and the task
    Puzzles(puzzles::Arguments),
    #[command(flatten)]
    Games(games::Command),
    /// List the items of a pack, or the games of a text: the number, the kind, the name and the start
    Pack { file: PathBuf },
    #[command(flatten)]
    Online(online::Command),
    #[command(flatten)]
    Balance(balance::Command),
    /// List the campaign's battles, or measure how hard they are
    Campaign(campaign::Arguments),
    /// List the battles on a map of Conquest, or measure how hard Conquest is
    Conquest(conquest::Arguments),
    #[command(flatten)]
    Improve(improve::Command),
    /// List the Houses that come with the app: the name, the boons and the custom
    Houses,
    /// List the King's Cross challenges, or measure them in seeded games
    Challenges(challenges::Arguments),
    #[command(flatten)]
    Tools(tools::Command),
}

/// The parser of `kav`'s arguments. `clap` has one heading for all commands, so the maintainers' tools are
/// hidden there, and listed after it under a heading of their own.
fn parser() -> clap::Command {
    let is_tool = |command: &clap::Command| tools::Command::has_subcommand(command.get_name());
    let parser = Arguments::command();
    let list_of_tools = clap::Command::new("kav")
        .disable_help_subcommand(true)
        .help_template("Tools for maintainers:\n{subcommands}")
        .subcommands(parser.get_subcommands().filter(|command| is_tool(command)).cloned())
        .render_help();
    let hide_tool = |command: clap::Command| if is_tool(&command) { command.hide(true) } else { command };
    parser.after_help(list_of_tools).mut_subcommands(hide_tool)
}

pub fn main() -> ExitCode {
    let out = &mut io::stdout();
    let Arguments { command, item } =
        match parser().try_get_matches().and_then(|matches| Arguments::from_arg_matches(&matches)) {
            Ok(arguments) => arguments,
            Err(error) => return refuse_arguments(error),
        };
    if let Some(item) = item {
        CHOSEN_ITEM.get_or_init(|| item);
    }
    let finish = match command {
        Command::Positions(command) => command.run(out),
        Command::Analysis(command) => command.run(out),
        Command::Ugi => ugi::run(out),
        Command::Solve(arguments) => arguments.run(out),
        Command::Pack { file } => pack::list(&file, out),
        Command::Online(command) => command.run(out),
        Command::Puzzles(arguments) => arguments.run(out),
        Command::Balance(command) => command.run(out),
        Command::Campaign(arguments) => arguments.run(out),
        Command::Conquest(arguments) => arguments.run(out),
        Command::Improve(command) => command.run(out),
        Command::Houses => library::list_houses(out),
        Command::Challenges(arguments) => arguments.run(out),
        Command::Games(command) => command.run(out),
        Command::Tools(command) => command.run(out),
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
