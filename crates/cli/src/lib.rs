//! The `prithee` command.

mod browser;
mod commands;
mod folders;
mod json_text;
mod loading;
mod play;
mod report;
mod scripts;
mod whole_file;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Cli;

/// Runs the command with these arguments, of which the first is its own name.
pub fn run(given: &[OsString]) -> ExitCode {
    survive_file_size_limit();
    arguments(given).command.run().map_or_else(|error| report::failure(&error), |()| ExitCode::SUCCESS)
}

/// A refusal quotes the argument at fault, so it is worded from a copy that is safe to print.
fn arguments(given: &[OsString]) -> Cli {
    Cli::try_parse_from(given).unwrap_or_else(|refusal| {
        let printable = given.iter().map(|given| report::printable(&given.to_string_lossy()));
        Cli::try_parse_from(printable).err().unwrap_or(refusal).exit()
    })
}

/// A write past `ulimit -f` then fails as on a full disk, where it would have killed the game.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block();
}
