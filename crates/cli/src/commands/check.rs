//! `prithee check`

use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::builder::PossibleValuesParser;
use prithee::{Diagnostic, LoadError, Severity, Story};
use prithee_files::Package;
use prithee_model::json_line;
use prithee_tools::{WARNINGS, package_warnings, warnings, with_lints};
use serde_json::{Value, json};

use crate::report::{self, counted, print, printable};

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, a folder of them, or a package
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
    let checked = Package::at(&args.story).map_or_else(|| story(&args.story), |it| package(&it));
    let (title, mut found) = match checked {
        Ok((title, found)) => (printable(&title), found),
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

/// What to call it, and what is wrong with it.
type Checked = Result<(String, Vec<Diagnostic>), LoadError>;

fn story(path: &Path) -> Checked {
    let story = Story::load(path)?;
    let media = prithee_web::Media::of(&story, path);
    media.errors.iter().chain(&media.warnings).for_each(|problem| report::warn(problem));
    Ok((story.title().into(), warnings(&story)))
}

/// What can never happen depends on the story, so that is looked for only in a package that has tests.
fn package(package: &Package) -> Checked {
    let (alone, name) = (Story::load_package(&package.folder)?, &package.name);
    let stories = package.tests().iter().map(Story::load).collect::<Result<Vec<_>, _>>()?;
    let is_own = |it: &&Diagnostic| {
        it.code == "unread-file" || Path::new(&it.file).parent().is_some_and(|it| it.ends_with(name))
    };
    let mut found = with_lints(alone.warnings().iter().filter(is_own).cloned().collect(), None, alone.sources());
    for later in package_warnings(name, &stories).into_iter().chain(stories.iter().flat_map(warnings)) {
        found.extend((!found.contains(&later)).then_some(later));
    }
    let tests = match stories.len() {
        1 => "1 test story".into(),
        count => format!("{count} test stories"),
    };
    Ok((format!("The package {name}, with {tests}"), found))
}

fn print_json(value: &Value) -> anyhow::Result<()> {
    print(&(json_line(value) + "\n"))
}
