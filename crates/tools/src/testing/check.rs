//! One of RegTest's checks.

use fancy_regex::{Error, Regex};

use super::input::{as_typed, tagged};
use super::python_regex::{Translation, translate};

#[derive(Clone, Debug)]
pub(super) struct Check {
    pub written: String,
    pub is_vital: bool,
    pub is_status: bool,
    pub is_inverted: bool,
    sought: Sought,
}

#[derive(Clone, Debug)]
enum Sought {
    /// At least this many times.
    Words(String, usize),
    /// A regular expression. `exact` is tried on the output as it is, and `lenient` on the output with plain quotes and
    /// spaces.
    Pattern { exact: Box<Regex>, lenient: Option<Box<Regex>> },
}

impl Check {
    pub fn parse(written: &str) -> Result<Self, String> {
        let (mut is_vital, mut is_status, mut is_inverted, mut rest) = (false, false, false, written);
        while let Some((tag, after)) = rest.strip_prefix('!').map(|after| ("invert", after)).or_else(|| tagged(rest)) {
            match tag {
                "invert" => is_inverted = true,
                "vital" => is_vital = true,
                "status" => is_status = true,
                _ => {
                    return Err(format!(
                        "`{{{tag}}}` is none of `{{invert}}`, `{{vital}}`, `{{status}}` and `{{count=N}}`"
                    ));
                }
            }
            rest = after.trim_start();
        }
        // An unknown tag would be taken as plain text and never found, so a negated check with one would always pass.
        if let Some((tag, _)) = rest.strip_prefix('{').and_then(|it| it.split_once('}'))
            && is_inverted
            && !tag.starts_with("count=")
        {
            return Err(format!(
                "`{{{tag}}}` is no check that can be made; for those very words, write `!{{count=1}} {rest}`"
            ));
        }
        Ok(Self { written: written.into(), is_vital, is_status, is_inverted, sought: Sought::parse(rest)? })
    }

    /// The check that a line of output holds these very words.
    pub fn literally(words: &str) -> String {
        let is_special = words.starts_with(['#', '*', '>', '!', '/', '{']);
        if is_special { format!("{{count=1}} {words}") } else { words.into() }
    }

    /// Why some output fails the check, if it does.
    pub fn objection(&self, output: &str) -> Option<String> {
        let typed = as_typed(output);
        let (count, wanted) = match &self.sought {
            Sought::Words(words, wanted) => (typed.lines().map(|line| occurrences(line, words)).sum(), *wanted),
            Sought::Pattern { exact, lenient } => {
                let searches = [(exact, output)].into_iter().chain(lenient.iter().map(|it| (it, typed.as_str())));
                let mut results = searches.flat_map(|(pattern, text)| {
                    text.split('\n').map(|line| pattern.is_match(line).map_err(|error| error.to_string()))
                });
                match results.find(|it| *it != Ok(false)) {
                    Some(Err(error)) => return Some(format!("the pattern could not be matched ({error})")),
                    found => (usize::from(found.is_some()), 1),
                }
            }
        };
        match (count >= wanted, self.is_inverted) {
            (true, false) | (false, true) => None,
            (true, true) => Some("found, but should not be".into()),
            (false, false) if count == 0 => Some("not found".into()),
            (false, false) => Some(format!("found only {count} of {wanted} times")),
        }
    }
}

impl Sought {
    fn parse(text: &str) -> Result<Self, String> {
        if let Some(pattern) = text.strip_prefix('/') {
            let Translation { exact, lenient } = translate(pattern.trim())
                .map_err(|reason| format!("this is no regular expression as Python has them: {reason}"))?;
            let exact = compiled(&exact)?;
            // Where `…` becomes three dots, a look behind may no longer have one length.
            let is_same = |lenient: &String| lenient == exact.as_str();
            let lenient = lenient.and_then(|it| if is_same(&it) { Some(exact.clone()) } else { compiled(&it).ok() });
            return Ok(Self::Pattern { exact, lenient });
        }
        let (words, count) = match text.strip_prefix("{count=").and_then(|rest| rest.split_once('}')) {
            Some((count, words)) => (words.trim(), count.parse().map_err(|_| format!("`{count}` is not a count"))?),
            None => (text, 1),
        };
        if words.is_empty() {
            Err("this check has no text to look for".into())
        } else {
            // The original runner wants the words at least once, even where the count is 0.
            Ok(Self::Words(as_typed(words), usize::max(count, 1)))
        }
    }
}

fn compiled(pattern: &str) -> Result<Box<Regex>, String> {
    Regex::new(pattern).map(Box::new).map_err(|error| match error {
        // Its position is in the translation.
        Error::ParseError(_, reason) => format!("this regular expression is not supported: {reason}"),
        other => format!("this regular expression is not supported: {other}"),
    })
}

/// They may overlap, as in the original runner.
fn occurrences(line: &str, words: &str) -> usize {
    line.char_indices().filter(|&(at, _)| line[at..].starts_with(words)).count()
}
