//! `prithee check`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use clap::builder::PossibleValuesParser;
use prithee::{Diagnostic, LoadError, Severity, Story};
use prithee_tools::WARNINGS;
use serde_json::json;

use crate::report::{self, counted, printable};

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Print the errors and warnings as one line of JSON
    #[arg(long)]
    json: bool,
    /// Leave out the warnings that have this code
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = PossibleValuesParser::new(WARNINGS))]
    silence: Vec<String>,
    /// Exit with 1 on warnings too
    #[arg(long)]
    strict: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (title, mut found) = match Story::load(&args.story) {
        Ok(story) => (printable(story.title()), prithee_tools::warnings(&story)),
        Err(LoadError::Invalid(found)) if args.json => (String::new(), found),
        Err(error) => {
            if args.json {
                writeln!(io::stdout(), "{}", json!({ "diagnostics": [], "error": { "message": error.to_string() } }))?;
            }
            return Err(error.into());
        }
    };
    let is_error = |it: &Diagnostic| it.severity == Severity::Error;
    found.retain(|it| is_error(it) || args.silence.iter().all(|code| code != it.code));
    let (errors, warnings) = (found.iter().filter(|it| is_error(it)).count(), counted(found.len(), "warning"));
    let written = if args.json {
        writeln!(io::stdout(), "{}", json!({ "diagnostics": found }))
    } else {
        report::diagnostics(&found);
        writeln!(io::stdout(), "{title}: no errors, {warnings}")
    };
    ensure!(errors == 0, "the story has {}", counted(errors, "error"));
    ensure!(!args.strict || found.is_empty(), "the story has {warnings}");
    Ok(written?)
}
