//! Reads scripts in Andrew Plotkin's RegTest format.

use prithee_syntax::plain_spaces;
use rustc_hash::FxHashMap;

use super::check::Check;
use super::input::{Input, ScriptError, Setup, option, tagged};
use super::wildcards::is_match;

/// The most lines that a script's tests may come to, with all that each includes.
const MOST_STEPS: usize = 5_000_000;
/// The most tests that may include one another in turn.
const MOST_DEPTH: usize = 1_000;
const OPTIONS: [&str; 8] = ["game", "interpreter", "pre", "precommand", "remformat", "checkclass", "seed", "set"];

#[derive(Clone, Debug)]
pub(super) enum ScriptLine {
    Input(Input),
    Check(Check),
    Include(String),
}

/// A line of a test, after its number in the script.
pub(super) type Numbered = (usize, ScriptLine);

#[derive(Clone, Debug, Default)]
pub struct Test {
    pub name: String,
    /// The story that a `** game:` line inside the test names.
    pub game: Option<String>,
    pub(super) setup: Setup,
    steps: Vec<Numbered>,
    /// How many of its steps check the opening.
    opening: usize,
}

#[derive(Clone, Debug, Default)]
pub struct RegTestScript {
    pub tests: Vec<Test>,
    /// Lines that were read, but cannot be honoured.
    pub warnings: Vec<ScriptError>,
    /// The line of a `** checkclass:`. Its Python could give any check another meaning.
    pub(super) check_class: Option<usize>,
    setup: Setup,
    precommands: Vec<Numbered>,
    positions: FxHashMap<String, usize>,
}

impl Test {
    /// Whether a pattern with `*`, `?` and `[…]` picks the test. A bare `*` passes over those that are there to be included.
    pub fn is_picked_by(&self, pattern: &str) -> bool {
        let is_helper = self.name.starts_with(['-', '_']);
        !(is_helper && pattern == "*") && is_match(pattern, &self.name)
    }
}

impl RegTestScript {
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        for (line, written) in (1..).zip(plain_spaces(text).lines()) {
            script.read(line, written.trim()).map_err(|reason| ScriptError { line, reason })?;
        }
        let mut count = 0;
        script.tests.iter().try_for_each(|test| script.expand(test, &mut count).map(drop))?;
        Ok(script)
    }

    fn read(&mut self, line: usize, written: &str) -> Result<(), String> {
        if written.is_empty() || written.starts_with('#') {
            Ok(())
        } else if written.starts_with("**") {
            match option(written) {
                Some((key, value)) => self.read_option(line, key, value)?,
                None => self.skip_stars(line, written),
            }
            Ok(())
        } else if let Some(name) = written.strip_prefix('*') {
            self.begin_test(name.trim())
        } else {
            let test = self.tests.last_mut().ok_or("this line is in no test; start one with `* name`")?;
            let step =
                written.strip_prefix('>').map_or_else(|| Check::parse(written).map(ScriptLine::Check), command)?;
            if matches!((test.steps.last(), &step), (Some((_, ScriptLine::Include(_))), ScriptLine::Check(_))) {
                let reason = "a check directly after `>{include}` is ignored; move it to the end of that test".into();
                self.warnings.push(ScriptError { line, reason });
                return Ok(());
            }
            test.opening += usize::from(test.opening == test.steps.len() && matches!(step, ScriptLine::Check(_)));
            test.steps.push((line, step));
            Ok(())
        }
    }

    /// Scripts use such lines as headings, so only one that looks like something else gets a warning.
    fn skip_stars(&mut self, line: usize, written: &str) {
        let words = written.trim_matches(['*', ' ']);
        let is_in_reply = self.tests.last().is_some_and(|test| !test.steps.is_empty());
        let advice = match words.split([' ', '=']).next().filter(|key| OPTIONS.contains(key)) {
            Some(key) => format!("an option is written `** {key}: …`"),
            None if is_in_reply && written.starts_with("***") && !words.is_empty() => {
                format!("to check for it, write `{}`", Check::literally(written))
            }
            None => return,
        };
        self.warnings.push(ScriptError { line, reason: format!("a `**` line with no colon is skipped; {advice}") });
    }

    fn read_option(&mut self, line: usize, key: &str, value: &str) -> Result<(), String> {
        match (key, self.tests.last_mut()) {
            ("pre" | "precommand", _) => self.precommands.push((line, command(value)?)),
            ("game", Some(test)) => test.game = Some(value.into()),
            // The story on the command line is the game, and this program its interpreter.
            ("game" | "interpreter" | "remformat", _) => {}
            ("checkclass", _) => {
                let reason =
                    "checks written in Python are not run, so each is taken as plain text, and a negated one fails";
                self.check_class = Some(line);
                self.warnings.push(ScriptError { line, reason: reason.into() });
            }
            (_, test) => {
                if !test.map_or(&mut self.setup, |test| &mut test.setup).read(key, value)? {
                    return Err(format!("`{key}` is not an option; they are {}", OPTIONS.join(", ")));
                }
            }
        }
        Ok(())
    }

    fn begin_test(&mut self, name: &str) -> Result<(), String> {
        if name.is_empty() {
            return Err("a test needs a name, as in `* opening`".into());
        }
        if self.positions.insert(name.into(), self.tests.len()).is_some() {
            return Err(format!("there is already a test called `{name}`"));
        }
        self.tests.push(Test { name: name.into(), setup: self.setup.clone(), ..Test::default() });
        Ok(())
    }

    /// A test's inputs and checks, with the precommands and what it includes.
    pub(super) fn steps<'s>(&'s self, test: &'s Test) -> Result<Vec<&'s Numbered>, ScriptError> {
        self.expand(test, &mut 0)
    }

    /// Adds the lines that it goes through to `count`.
    fn expand<'s>(&'s self, test: &'s Test, count: &mut usize) -> Result<Vec<&'s Numbered>, ScriptError> {
        let (opening, rest) = test.steps.split_at(test.opening);
        let mut steps = Vec::new();
        let mut open: Vec<_> =
            [(&test.name[..], rest), ("", &self.precommands), ("", opening)].map(|(name, it)| (name, it.iter())).into();
        while let Some((_, current)) = open.last_mut() {
            let Some(numbered @ (line, step)) = current.next() else {
                open.pop();
                continue;
            };
            let fail = |reason| Err(ScriptError { line: *line, reason });
            *count += 1;
            if *count > MOST_STEPS {
                return fail(format!("with `{}`, the script comes to more than {MOST_STEPS} lines", test.name));
            }
            let ScriptLine::Include(name) = step else {
                steps.push(numbered);
                continue;
            };
            let Some(included) = self.positions.get(name).map(|&at| &self.tests[at]) else {
                return fail(format!("there is no test called `{name}` to include"));
            };
            // While the precommands run, the test itself has yet to begin.
            let is_preamble = open.get(1).is_some_and(|(name, _)| name.is_empty());
            if open.iter().skip(usize::from(is_preamble)).any(|(outer, _)| outer == name) {
                return fail(format!("`{name}` includes itself"));
            }
            if open.len() > MOST_DEPTH {
                return fail(format!("there are more than {MOST_DEPTH} levels of `{{include}}` here"));
            }
            open.push((name, included.steps[included.opening..].iter()));
        }
        Ok(steps)
    }
}

fn command(written: &str) -> Result<ScriptLine, String> {
    match tagged(written.trim()) {
        Some(("include", name)) => Ok(ScriptLine::Include(name.into())),
        _ => Input::parse(written).map(ScriptLine::Input),
    }
}
