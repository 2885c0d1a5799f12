//! Measures speed and memory: `cargo bench -p prithee -- [--small] [ROW]...`
//!
//! Times are CPU time with all text worded, and the median of three runs. `--small` does a hundredth of the work, to
//! check the benchmark itself.

mod features;
mod keeping;
mod meter;
mod peer;
mod plain;
mod report;
mod rows;
mod town;
mod walk;
mod world;

use std::process::Command;

use anyhow::{Result, bail, ensure};
use prithee::{Game, Story};

use rows::{OPEN, Scale};

type Measure = fn(Scale) -> Result<()>;

const ROWS: [(&str, Measure); 12] = [
    ("turns", rows::turns),
    ("walkthrough", rows::walkthrough),
    ("large", rows::large),
    ("features", features::features),
    ("town", rows::town),
    ("start", rows::start),
    ("fork", rows::fork),
    ("games", rows::games),
    ("crowd", rows::crowd),
    ("loose", rows::loose),
    ("long", rows::long),
    ("keeping", keeping::keeping),
];

/// Has a process measure the one row that follows. No row then inherits another's peak memory.
const ALONE: &str = "--alone";
const SMALL: &str = "--small";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let is_small = arguments.contains(&SMALL);
    match arguments[..] {
        [OPEN, path] => {
            let game = Game::new(&Story::load(path)?, 0);
            println!("{}", game.last_turn());
            // Taking the story apart is no part of starting.
            std::process::exit(0)
        }
        [ALONE, name, ..] => measure(name)?(Scale(if is_small { 100 } else { 1 })),
        // `cargo bench` passes this flag, and `cargo test --all-targets` does not.
        _ if arguments.contains(&"--bench") => {
            table(arguments.into_iter().filter(|word| !["--bench", SMALL].contains(word)).collect(), is_small)
        }
        _ => Ok(()),
    }
}

fn measure(name: &str) -> Result<Measure> {
    match ROWS.iter().find(|(own, _)| *own == name) {
        Some(&(_, measure)) => Ok(measure),
        None => bail!("there is no row `{name}`: choose from {}", ROWS.map(|(name, _)| name).join(", ")),
    }
}

fn table(mut names: Vec<&str>, is_small: bool) -> Result<()> {
    names.iter().try_for_each(|name| measure(name).map(drop))?;
    if names.is_empty() {
        names.extend(ROWS.map(|(name, _)| name));
    }
    report::heading();
    for name in names {
        let status =
            Command::new(std::env::current_exe()?).args([ALONE, name]).args(is_small.then_some(SMALL)).status()?;
        ensure!(status.success(), "the row `{name}` failed");
    }
    Ok(())
}
