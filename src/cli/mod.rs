//! `kav`: the library without a window.

mod analysis;
mod balance;
mod cross;
mod measuring;
mod positions;
mod solving;
mod ugi;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
    Balance(balance::Command),
    #[command(flatten)]
    Measuring(measuring::Command),
    #[command(flatten)]
    Cross(cross::Command),
}

pub fn main() -> ExitCode {
    let out = &mut io::stdout();
    let finish = match Arguments::parse().command {
        Command::Positions(command) => command.run(out),
        Command::Analysis(command) => command.run(out),
        Command::Solving(command) => command.run(out),
        Command::Balance(command) => command.run(out),
        Command::Measuring(command) => command.run(out),
        Command::Cross(command) => command.run(out),
    };
    match finish {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wanted.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "kav: {error}");
            ExitCode::FAILURE
        }
    }
}
