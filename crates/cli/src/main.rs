//! The `prithee` command.

mod browser;
mod commands;
mod play;
mod report;

use std::process::ExitCode;

use clap::Parser;

/// Plays and checks parser interactive fiction.
#[derive(Parser)]
#[command(name = "prithee", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    Cli::parse().command.run().map_or_else(|error| report::failure(&error), |()| ExitCode::SUCCESS)
}
