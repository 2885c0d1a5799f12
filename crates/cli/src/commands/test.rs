//! `prithee test`

use std::path::{Path, PathBuf};

use anstyle::AnsiColor;
use anyhow::{Context, bail, ensure};
use prithee::Story;
use prithee_files::Package;
use prithee_tools::testing::{Format, RegTestScript, Tally, TestFailure, TestRunner, Transcript};

use crate::loading;
use crate::report::{counted, print, print_styled, printable, warn};
use crate::scripts::{self, format_of};
use crate::whole_file;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, a folder of them, or a package
    story: PathBuf,
    /// RegTest scripts, .transcript files, or folders of them [default: those kept with the story]
    #[arg(value_name = "SCRIPT")]
    scripts: Vec<PathBuf>,
    /// Run only the tests whose names match, where *, ? and [0-9] are wildcards
    #[arg(long, value_name = "PATTERN", default_value = "*")]
    only: Vec<String>,
    /// Rewrite each transcript that differs, with what the story shows now
    #[arg(long)]
    bless: bool,
    /// List each rule and passage of prose that no test reached
    #[arg(long)]
    coverage: bool,
    /// Name the tests, and run none
    #[arg(long, conflicts_with_all = ["bless", "coverage"])]
    list: bool,
}

enum Loaded {
    Script(RegTestScript),
    Transcript(Transcript),
}

struct Suite<'a> {
    args: &'a Args,
    runner: TestRunner,
    count: usize,
    failed: usize,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if let Some(package) = Package::at(&args.story) {
        return run_package(&args, &package);
    }
    let story = loading::load(&args.story)?;
    let mut suite = Suite { args: &args, runner: TestRunner::new(&story), count: 0, failed: 0 };
    suite.run(&args.story, &story)?;
    suite.conclude()
}

/// Runs the tests of each story in its `tests` folder, and counts what they reach of the package.
fn run_package(args: &Args, package: &Package) -> anyhow::Result<()> {
    let (name, tests) = (&package.name, package.folder.join("tests"));
    ensure!(args.scripts.is_empty(), "`{name}` is a package; to run some scripts alone, name their story in its place");
    let mut suite = Suite {
        args,
        runner: TestRunner::of_package(&Story::load_package(&package.folder)?, name, None),
        count: 0,
        failed: 0,
    };
    let paths = package.tests();
    ensure!(!paths.is_empty(), "the package `{name}` has no tests; put a story and its scripts in {}", tests.display());
    for path in &paths {
        let story = loading::load(path)?;
        suite.runner = TestRunner::of_package(&story, name, Some(&suite.runner));
        suite.run(path, &story)?;
    }
    suite.conclude()
}

fn load(path: &Path) -> anyhow::Result<Loaded> {
    let text = scripts::read(path)?;
    Ok(match format_of(path) {
        Some(Format::Transcript) => Loaded::Transcript(Transcript::parse(&text)?),
        _ => Loaded::Script(RegTestScript::parse(&text)?),
    })
}

impl Suite<'_> {
    fn run(&mut self, story_path: &Path, story: &Story) -> anyhow::Result<()> {
        let paths = scripts::find(story_path, story, &self.args.scripts)?;
        let loaded = paths.iter().map(|path| load(path).with_context(|| path.display().to_string()));
        let loaded = loaded.collect::<anyhow::Result<Vec<_>>>()?;
        paths.iter().zip(&loaded).try_for_each(|(path, file)| match file {
            Loaded::Script(script) => self.script(path, script),
            Loaded::Transcript(transcript) => self.transcript(path, transcript),
        })
    }

    fn script(&mut self, path: &Path, script: &RegTestScript) -> anyhow::Result<()> {
        for warning in &script.warnings {
            warn(&format!("{}: {warning}", path.display()));
        }
        for test in script.tests.iter().filter(|test| self.args.only.iter().any(|only| test.is_picked_by(only))) {
            let name = format!("{}: {}", path.display(), test.name);
            if self.is_to_run(&name)? {
                let other = test.game.as_ref().map(|game| loading::load(&path.with_file_name("").join(game)));
                let other = other.transpose()?.map(|story| TestRunner::new(&story));
                self.report(&name, path, &other.as_ref().unwrap_or(&self.runner).run(script, test))?;
            }
        }
        Ok(())
    }

    fn transcript(&mut self, path: &Path, transcript: &Transcript) -> anyhow::Result<()> {
        let (name, stem) = (path.display().to_string(), path.file_stem().unwrap_or_default().to_string_lossy());
        if !self.args.only.iter().any(|only| Transcript::is_picked_by(&stem, only)) || !self.is_to_run(&name)? {
            return Ok(());
        }
        match self.runner.replay(transcript).map(|replay| (replay.diff, replay.text)) {
            Err(failure) => self.report(&name, path, &[failure]),
            Ok((None, _)) => self.report(&name, path, &[]),
            Ok((Some(diff), text)) => {
                if self.args.bless {
                    whole_file::write_output(path, text.as_bytes())?;
                    verdict(AnsiColor::Yellow, "blessed", &name)?;
                } else {
                    self.failed += 1;
                    verdict(AnsiColor::Red, "FAILED", &format!("{name} (if the new text is right, use --bless)"))?;
                }
                show_diff(&diff)
            }
        }
    }

    fn is_to_run(&mut self, name: &str) -> anyhow::Result<bool> {
        self.count += 1;
        if self.args.list {
            say(name)?;
        }
        Ok(!self.args.list)
    }

    fn report(&mut self, name: &str, path: &Path, failures: &[TestFailure]) -> anyhow::Result<()> {
        if failures.is_empty() {
            return verdict(AnsiColor::Green, "ok", name);
        }
        self.failed += 1;
        verdict(AnsiColor::Red, "FAILED", name)?;
        for alike in failures.chunk_by(|a, b| (&a.input, &a.output) == (&b.input, &b.output)) {
            for TestFailure { line, reason, .. } in alike {
                let line = line.map(|line| format!(":{line}")).unwrap_or_default();
                say(&format!("  {}{line}: {reason}", path.display()))?;
            }
            let input = alike[0].input.as_ref().map_or_else(|| "(the opening)".to_owned(), ToString::to_string);
            for line in [input.as_str()].into_iter().chain(alike[0].output.lines()) {
                say(&format!("    | {line}"))?;
            }
        }
        Ok(())
    }

    fn conclude(self) -> anyhow::Result<()> {
        if self.count == 0 {
            bail!("no test matches `{}`", self.args.only.join("` or `"));
        }
        if !self.args.list {
            self.show_coverage()?;
        }
        if self.failed > 0 {
            bail!("{} of {} failed", self.failed, counted(self.count, "test"));
        }
        Ok(())
    }

    fn show_coverage(&self) -> anyhow::Result<()> {
        let coverage = self.runner.coverage();
        let tallies = [("Rules that never ran", &coverage.rules), ("Prose that was never shown", &coverage.prose)];
        let missed = || tallies.iter().filter(|(_, tally)| !tally.unreached.is_empty());
        for (heading, tally) in missed().filter(|_| self.args.coverage) {
            print(&format!("\n{heading}:\n"))?;
            tally.unreached.iter().try_for_each(|it| say(&format!("  {}: {}", it.place, it.words)))?;
        }
        let share = |it: &Tally, noun| format!("{} of {}", it.reached, counted(it.total, noun));
        let (rules, prose) = (share(&coverage.rules, "rule"), share(&coverage.prose, "passage"));
        let hint = if !self.args.coverage && missed().count() > 0 { "; --coverage lists the rest" } else { "" };
        print(&format!("\n{} passed, {} failed\n", self.count - self.failed, self.failed))?;
        say(&format!("Reached {rules} and {prose} of prose{hint}"))
    }
}

fn say(line: &str) -> anyhow::Result<()> {
    print(&(printable(line) + "\n"))
}

fn verdict(colour: AnsiColor, word: &str, name: &str) -> anyhow::Result<()> {
    let style = colour.on_default().bold();
    print_styled(&format!("{style}{word:<7}{style:#} {}\n", printable(name)))
}

fn show_diff(diff: &str) -> anyhow::Result<()> {
    diff.lines().try_for_each(|line| {
        let colours = [('-', AnsiColor::Red), ('+', AnsiColor::Green), ('@', AnsiColor::Cyan)];
        let style = colours.iter().find(|it| line.starts_with(it.0)).map(|it| it.1.on_default()).unwrap_or_default();
        print_styled(&format!("  {style}{}{style:#}\n", printable(line).trim_end()))
    })
}
