//! `prithee check`

use std::path::PathBuf;

use anyhow::ensure;
use clap::builder::PossibleValuesParser;
use prithee::internals::json_line;
use prithee::{Diagnostic, LoadError, Severity, Story};
use prithee_tools::WARNINGS;
use serde_json::{Value, json};

use crate::report::{self, counted, print, printable};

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
                print_json(&json!({ "diagnostics": [], "error": { "message": error.to_string() } }))?;
            }
            return Err(error.into());
        }
    };
    let is_error = |it: &Diagnostic| it.severity == Severity::Error;
    found.retain(|it| is_error(it) || args.silence.iter().all(|code| code != it.code));
    let (errors, warnings) = (found.iter().filter(|it| is_error(it)).count(), counted(found.len(), "warning"));
    if args.json {
        print_json(&json!({ "diagnostics": found }))?;
    } else {
        report::diagnostics(&found);
        print(&format!("{title}: no errors, {warnings}\n"))?;
    }
    ensure!(errors == 0, "the story has {}", counted(errors, "error"));
    ensure!(!args.strict || found.is_empty(), "the story has {warnings}");
    Ok(())
}

fn print_json(value: &Value) -> anyhow::Result<()> {
    print(&(json_line(value) + "\n"))
}
