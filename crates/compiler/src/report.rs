//! Gathers diagnostics, and holds back those that only follow from others.

use prithee_story::{Location, ModuleId, Problem};
use prithee_syntax::tree::Module;
use prithee_syntax::{is_word_letter, limits};
use rustc_hash::FxHashSet;

use crate::diagnostic::{Diagnostic, Excerpt, Severity};
use crate::source::{Source, SourceFile};

struct Entry {
    code: &'static str,
    severity: Severity,
    at: Location,
    message: String,
    suggestion: String,
}

pub struct Report<'s> {
    sources: &'s [Source<'s>],
    entries: Vec<Entry>,
    /// Errors in the language pack, whose files are not among the sources.
    in_pack: Vec<Diagnostic>,
    errors: usize,
    /// Code is being tried out, and will be compiled again.
    pub is_muted: bool,
    /// The words on lines that could not be read. Any of them may have been declared there.
    unread_words: FxHashSet<&'s str>,
}

impl<'s> Report<'s> {
    pub fn new(sources: &'s [Source<'s>], trees: &[Module]) -> Self {
        let mut report = Self {
            sources,
            entries: vec![],
            in_pack: vec![],
            errors: 0,
            is_muted: false,
            unread_words: FxHashSet::default(),
        };
        for (index, (source, tree)) in sources.iter().zip(trees).enumerate() {
            for error in &tree.errors {
                let at = source.locate(ModuleId::at(index), error.span);
                report.add(Severity::Error, error.code, at, error.message.clone(), error.help.clone());
            }
            let unread = tree.skipped.iter().filter_map(|span| source.text.get(span.range()));
            report.unread_words.extend(unread.flat_map(|text| text.split(|letter| !is_word_letter(letter))));
        }
        report
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether no more errors are wanted, so that none needs a suggestion.
    pub fn is_full(&self) -> bool {
        self.is_muted || self.errors >= limits::ERRORS
    }

    /// Whether part of the source could not be read, so that anything which seems to be missing may not be.
    pub fn has_gaps(&self) -> bool {
        !self.unread_words.is_empty()
    }

    pub fn may_be_unread(&self, name: &str) -> bool {
        self.unread_words.contains(name)
    }

    pub fn add(&mut self, severity: Severity, code: &'static str, at: Location, message: String, suggestion: String) {
        let is_error = severity == Severity::Error;
        let is_full = if is_error {
            self.is_full()
        } else {
            self.entries.len() + self.in_pack.len() - self.errors >= limits::ERRORS
        };
        // Some code is compiled more than once.
        if !is_full && !self.entries.iter().any(|entry| entry.at == at && entry.code == code) {
            self.errors += usize::from(is_error);
            self.entries.push(Entry { code, severity, at, message, suggestion });
        }
    }

    pub fn pack_error(&mut self, error: Diagnostic) {
        self.errors += 1;
        self.in_pack.push(error);
    }

    pub fn problem(&mut self, problem: Problem) {
        let is_error = problem.severity == prithee_story::Severity::Error;
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        self.add(severity, problem.code, problem.at, problem.message, problem.help);
    }

    pub fn error_count(&self) -> usize {
        self.errors
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        self.entries.sort_by_key(|entry| (entry.at.module, entry.at.start));
        let located = self.entries.into_iter().map(|entry| (&self.sources[entry.at.module.index()], entry));
        located.map(|(source, entry)| diagnostic(&source.file, source.text, entry)).chain(self.in_pack).collect()
    }
}

/// A warning about this place in this file, for checks that are no part of compiling.
pub fn warning(file: &SourceFile, at: Location, code: &'static str, message: String, suggestion: String) -> Diagnostic {
    diagnostic(&file.name, &file.text, Entry { code, severity: Severity::Warning, at, message, suggestion })
}

fn diagnostic(file: &str, text: &str, entry: Entry) -> Diagnostic {
    let span = entry.at.start as usize..entry.at.end as usize;
    let (above, below) = text.split_at_checked(span.start).unwrap_or_default();
    let before = above.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{FEFF}');
    Diagnostic {
        code: entry.code,
        severity: entry.severity,
        file: file.to_owned(),
        line: entry.at.line,
        column: before.chars().count() as u32 + 1,
        excerpt: Excerpt::new(before, below.lines().next().unwrap_or_default(), span.len()),
        span,
        message: entry.message,
        suggestion: Some(entry.suggestion).filter(|suggestion| !suggestion.is_empty()),
    }
}
