//! Comments that silence warnings: `# silence unreachable-room, missing-key`.
//!
//! One covers the line that it ends or stands above, and all that is nested under that. On `story`, it covers every file.

use std::ops::RangeInclusive;

use prithee_compiler::{Diagnostic, Severity, SourceFile, warning};
use prithee_story::Location;

const MARK: &str = "# silence ";

/// The code of every warning.
pub const WARNINGS: [&str; 9] = [
    "indistinct-thing",
    "unexaminable-noun",
    "unreachable-room",
    "missing-key",
    "dead-rule",
    "shadowed-pattern",
    "hides-library",
    "incomplete-pack",
    "unknown-warning",
];

struct Comment<'f> {
    file: &'f SourceFile,
    at: Location,
    codes: Vec<&'f str>,
    /// None for the whole story.
    lines: Option<RangeInclusive<u32>>,
}

pub(super) fn apply(files: &[SourceFile], diagnostics: &mut Vec<Diagnostic>) {
    let comments: Vec<_> = files.iter().flat_map(comments).collect();
    let covers = |comment: &Comment, it: &Diagnostic| {
        let is_within = |lines: &RangeInclusive<u32>| comment.file.name == it.file && lines.contains(&it.line);
        comment.codes.contains(&it.code) && comment.lines.as_ref().is_none_or(is_within)
    };
    diagnostics.retain(|it| it.severity == Severity::Error || !comments.iter().any(|comment| covers(comment, it)));
}

/// A comment that only happens to start with the word is left alone: every code has a hyphen.
pub(super) fn unknown_codes(files: &[SourceFile]) -> Vec<Diagnostic> {
    let of_comment = |Comment { file, at, codes, .. }| {
        let code = codes.into_iter().find(|code| code.contains('-') && !WARNINGS.contains(code))?;
        let nearest = prithee_syntax::closest(code, WARNINGS).map(|it| format!("did you mean `{it}`?"));
        let help = nearest.unwrap_or_else(|| format!("they are: {}", WARNINGS.join(", ")));
        Some(warning(file, at, "unknown-warning", format!("there is no warning called `{code}`"), help))
    };
    files.iter().flat_map(comments).filter_map(of_comment).collect()
}

fn comments(file: &SourceFile) -> Vec<Comment<'_>> {
    let lines: Vec<&str> = file.text.split('\n').collect();
    let is_code = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut found, mut start) = (Vec::new(), 0);
    for (index, line) in lines.iter().enumerate() {
        if let Some(column) = line.find(MARK) {
            let head = (index..lines.len()).find(|&at| is_code(lines[at])).unwrap_or(index);
            let is_outside = |&at: &usize| is_code(lines[at]) && indent(lines[at]) <= indent(lines[head]);
            let end = (head + 1..lines.len()).find(is_outside).unwrap_or(lines.len());
            // A reason may follow a colon.
            let codes = line[column + MARK.len()..].split(':').next().unwrap_or_default();
            let [number, first, last] = [index + 1, start + column, start + line.len()].map(|it| it as u32);
            found.push(Comment {
                file,
                at: Location { line: number, start: first, end: last, ..Location::default() },
                codes: codes.split(',').map(str::trim).filter(|code| !code.contains(' ')).collect(),
                lines: (!lines[head].starts_with("story ")).then_some(number..=end as u32),
            });
        }
        start += line.len() + 1;
    }
    found
}
