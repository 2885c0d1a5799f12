//! Comments that silence warnings: `# silence unreachable-room, missing-key`.
//!
//! One covers the line that it ends or stands above, and all that is nested under that. On `story`, it covers every file.

use std::ops::RangeInclusive;

use prithee_compiler::SourceFile;
use prithee_story::Location;
use prithee_syntax::{Token, TokenKind, closest, plain_spaces, tokens};
use rustc_hash::FxHashMap;

use super::warning::Warning;

const MARK: &str = "silence ";

/// The code of every warning.
pub const WARNINGS: [&str; 12] = [
    "indistinct-thing",
    "unexaminable-noun",
    "unreachable-room",
    "missing-key",
    "dead-rule",
    "unnamed-player",
    "inform-brackets",
    "shadowed-pattern",
    "hides-library",
    "incomplete-pack",
    "unread-file",
    "unknown-warning",
];

#[derive(Default)]
pub(super) struct Silences<'f> {
    everywhere: Vec<&'static str>,
    /// By file and code. They are in order, and none overlaps another.
    lines: FxHashMap<(&'f str, &'static str), Vec<RangeInclusive<u32>>>,
    /// The comments with a code that no warning has.
    pub misspelt: Vec<(&'f SourceFile, Warning)>,
}

/// A line of code that some comments cover, and whose block has yet to end.
struct CoveredBlock {
    first: u32,
    indent: usize,
    codes: Vec<&'static str>,
}

impl<'f> Silences<'f> {
    pub fn of(files: &'f [SourceFile]) -> Self {
        let mut silences = Self::default();
        files.iter().filter(|file| file.text.contains(MARK.trim_end())).for_each(|file| silences.read(file));
        silences
    }

    pub fn cover(&self, file: &str, line: u32, code: &'static str) -> bool {
        let holds = |all: &Vec<RangeInclusive<u32>>| {
            all.get(all.partition_point(|lines| *lines.end() < line)).is_some_and(|lines| lines.contains(&line))
        };
        self.everywhere.contains(&code) || self.lines.get(&(file, code)).is_some_and(holds)
    }

    fn read(&mut self, file: &'f SourceFile) {
        let (mut open, mut above) = (Vec::<CoveredBlock>::new(), None::<CoveredBlock>);
        for (number, line) in lines(&file.text) {
            let text = |token: &Token| &file.text[token.span.range()];
            let comment = line.last().filter(|last| last.kind == TokenKind::Comment);
            let codes = comment.map(|comment| self.codes(file, comment, number)).unwrap_or_default();
            if !codes.is_empty() {
                above.get_or_insert(CoveredBlock { first: number, indent: 0, codes: Vec::new() }).codes.extend(codes);
            }
            let is_code = |token: &&Token| !matches!(token.kind, TokenKind::Space | TokenKind::Comment);
            let Some(first) = line.iter().find(is_code) else { continue };
            let indent = line.first().filter(|it| it.kind == TokenKind::Space).map_or(0, |it| text(it).chars().count());
            while let Some(ended) = open.pop_if(|outer| outer.indent >= indent) {
                self.close(file, ended, number - 1);
            }
            match above.take() {
                Some(own) if indent == 0 && text(first) == "story" => self.everywhere.extend(own.codes),
                own => open.extend(own.map(|own| CoveredBlock { indent, ..own })),
            }
        }
        self.everywhere.sort_unstable();
        self.everywhere.dedup();
        open.into_iter().rev().chain(above).for_each(|own| self.close(file, own, u32::MAX));
    }

    fn close(&mut self, file: &'f SourceFile, CoveredBlock { first, codes, .. }: CoveredBlock, last: u32) {
        for code in codes {
            let all = self.lines.entry((&file.name, code)).or_default();
            let mut own = first;
            while let Some(inner) = all.pop_if(|inner| *inner.end() >= own) {
                own = own.min(*inner.start());
            }
            all.push(own..=last);
        }
    }

    /// A comment that only happens to start with the word is left alone: every code has a hyphen.
    fn codes(&mut self, file: &'f SourceFile, comment: &Token, line: u32) -> Vec<&'static str> {
        let text = plain_spaces(&file.text[comment.span.range()]);
        // It may follow another comment on its line, and a reason may follow a colon.
        let Some(listed) = text.split('#').find_map(|part| part.trim_start().strip_prefix(MARK)) else {
            return Vec::new();
        };
        let named = || listed.split(':').take(1).flat_map(|codes| codes.split(',')).map(str::trim);
        if let Some(code) = named().find(|it| it.contains('-') && !it.contains(' ') && !WARNINGS.contains(it)) {
            let nearest = closest(code, WARNINGS).map(|it| format!("did you mean `{it}`?"));
            let help = nearest.unwrap_or_else(|| format!("they are: {}", WARNINGS.join(", ")));
            let at = Location { line, start: comment.span.start, end: comment.span.end, ..Location::default() };
            let message = format!("there is no warning called `{code}`");
            self.misspelt.push((file, Warning { code: "unknown-warning", at, message, help }));
        }
        WARNINGS.into_iter().filter(|code| named().any(|own| own == *code)).collect()
    }
}

/// The tokens of each line, with its number. Prose that runs over several lines is part of its first.
fn lines(source: &str) -> impl Iterator<Item = (u32, Vec<Token>)> {
    let (mut rest, mut next) = (tokens(source).peekable(), 1);
    std::iter::from_fn(move || {
        rest.peek()?;
        let line: Vec<_> = rest.by_ref().take_while(|token| token.kind != TokenKind::Newline).collect();
        let breaks: usize = line.iter().map(|token| source[token.span.range()].matches('\n').count()).sum();
        next += breaks as u32 + 1;
        Some((next - breaks as u32 - 1, line))
    })
}
