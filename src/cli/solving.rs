use std::io::Write;

use super::Finish;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _out: &mut dyn Write) -> Finish {
        match self {}
    }
}
