//! `prithee solve`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::bail;
use clap::value_parser;
use prithee::{Game, internals};
use prithee_solver::{Limits, Outcome, SearchProgress, Task, solve};

use crate::loading;
use crate::report::print;

const MEGABYTE: usize = 1 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Stop after this many seconds
    #[arg(long, value_name = "SECONDS", default_value_t = 45, value_parser = value_parser!(u32).range(1..))]
    time: u32,
    /// Stop on reaching this many megabytes
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// Seed the story's randomness
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    seed: u64,
    /// Stop at the walkthrough, and look for no dead ends
    #[arg(long)]
    win_only: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = Game::new(&loading::load(&args.story)?, args.seed);
    let memory = (args.memory as usize).saturating_mul(MEGABYTE);
    let limits = Limits { time: Duration::from_secs(args.time.into()), memory };
    if args.seed != 0 {
        print(&format!("** seed: {}\n", args.seed))?;
    }
    let progress_line = ProgressLine { is_terminal: io::stderr().is_terminal(), shown_at: Mutex::default() };
    let (mut written, mut failure) = (Ok(()), None);
    let report = solve(internals::engine(&game), limits, &|progress| progress_line.show(progress), |outcome| {
        progress_line.clear();
        written = print(&outcome.to_string());
        failure = match outcome {
            Outcome::Won(_) => None,
            Outcome::Unwinnable { .. } => Some("the story cannot be won"),
            Outcome::Unproven { .. } => Some("no win was found, though there may be one"),
            Outcome::Unknown { .. } => Some("no win was found, though there may be one; try more --time or --memory"),
        };
        written.is_ok() && !args.win_only
    });
    progress_line.clear();
    written?;
    if let Some(failure) = failure {
        bail!(failure);
    }
    report.iter().try_for_each(|report| print(&format!("\n{report}")))
}

/// Shows progress on standard error: in place on a terminal, and otherwise as a line now and then.
struct ProgressLine {
    is_terminal: bool,
    shown_at: Mutex<Duration>,
}

impl ProgressLine {
    fn show(&self, SearchProgress { task, elapsed, commands, memory }: SearchProgress) {
        let (pause, end) =
            if self.is_terminal { (Duration::from_millis(200), "\r") } else { (Duration::from_secs(5), "\n") };
        let Some(mut shown_at) = self.shown_at.try_lock().ok().filter(|at| elapsed >= **at + pause) else { return };
        *shown_at = elapsed;
        let doing = match task {
            Task::Winning => "looking for a win",
            Task::Shortening => "shortening the way",
            Task::Listing => "listing every state",
            Task::FindingDeadEnds => "looking for dead ends",
        };
        self.clear();
        let _ = write!(
            io::stderr(),
            "{doing}: {} s, {commands} commands, {} MB{end}",
            elapsed.as_secs(),
            memory / MEGABYTE
        );
    }

    fn clear(&self) {
        if self.is_terminal {
            let _ = write!(io::stderr(), "{:70}\r", "");
        }
    }
}
