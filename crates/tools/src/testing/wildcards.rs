//! Picks tests by name, with the wildcards of Python's `fnmatch`: `*`, `?`, `[0-9]` and `[!0-9]`.

use fancy_regex::Regex;

use super::python_regex::literal;

pub(super) fn is_match(pattern: &str, name: &str) -> bool {
    pattern == name || Regex::new(&as_regex(pattern)).is_ok_and(|regex| regex.is_match(name).unwrap_or(false))
}

fn as_regex(pattern: &str) -> String {
    let (mut rest, mut written) = (&pattern.chars().collect::<Vec<_>>()[..], String::new());
    while let [first, after @ ..] = rest {
        let is_negated = after.first() == Some(&'!');
        let set = &after[usize::from(is_negated)..];
        let length = set.iter().skip(1).position(|&letter| letter == ']').map(|at| at + 1);
        rest = after;
        match (first, length) {
            ('*', _) => written += ".*",
            ('?', _) => written += ".",
            ('[', Some(length)) => {
                written += &wildcard_set(&set[..length], is_negated);
                rest = &set[length + 1..];
            }
            _ => written += &literal(*first),
        }
    }
    format!("^{written}$")
}

fn wildcard_set(mut set: &[char], is_negated: bool) -> String {
    // No name holds a zero, and it keeps the set from being empty.
    let mut written = literal('\0');
    while let [least, '-', most, rest @ ..] | [least @ most, rest @ ..] = set {
        written.extend((least <= most).then(|| format!("{}-{}", literal(*least), literal(*most))));
        set = rest;
    }
    format!("[{}{written}]", if is_negated { "^" } else { "" })
}
