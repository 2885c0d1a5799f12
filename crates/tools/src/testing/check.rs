//! One of RegTest's checks.

use fancy_regex::Regex;

use super::input::{as_typed, tagged};

#[derive(Clone, Debug)]
pub(super) struct Check {
    pub written: String,
    pub is_vital: bool,
    pub is_status: bool,
    is_inverted: bool,
    sought: Sought,
}

#[derive(Clone, Debug)]
enum Sought {
    /// At least this many times.
    Words(String, usize),
    Pattern(Box<Regex>),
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
        Ok(Self { written: written.into(), is_vital, is_status, is_inverted, sought: Sought::parse(rest)? })
    }

    /// The check that a line of output holds these very words.
    pub fn literally(words: &str) -> String {
        let is_special = words.starts_with(['#', '*', '>', '!', '/', '{']);
        if is_special { format!("{{count=1}} {words}") } else { words.into() }
    }

    /// Why some output fails the check, if it does.
    pub fn objection(&self, output: &str) -> Option<String> {
        let output = as_typed(output);
        let (count, wanted) = match &self.sought {
            Sought::Words(words, wanted) => (output.lines().map(|line| occurrences(line, words)).sum(), *wanted),
            Sought::Pattern(pattern) => {
                let mut results = output.lines().map(|line| pattern.is_match(line).map_err(|error| error.to_string()));
                match results.find(|result| *result != Ok(false)) {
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
            let regex = Regex::new(&as_typed(&pattern.trim().replace('…', r"\.\.\.")))
                .map_err(|error| format!("this is no regular expression: {error}"))?;
            return Ok(Self::Pattern(Box::new(regex)));
        }
        let (words, count) = match text.strip_prefix("{count=").and_then(|rest| rest.split_once('}')) {
            Some((count, words)) => (words.trim(), count.parse().map_err(|_| format!("`{count}` is not a count"))?),
            None => (text, 1),
        };
        if words.is_empty() {
            Err("this check has no text to look for".into())
        } else {
            Ok(Self::Words(as_typed(words), count))
        }
    }
}

/// They may overlap, as in the original runner.
fn occurrences(line: &str, words: &str) -> usize {
    line.char_indices().filter(|&(at, _)| line[at..].starts_with(words)).count()
}
