//! The `prithee` command.

mod browser;
mod commands;
mod play;
mod report;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::Cli::parse().command.run().map_or_else(|error| report::failure(&error), |()| ExitCode::SUCCESS)
}
