//! Gathers diagnostics, and holds back those that only follow from others.

use std::cell::{Cell, RefCell};

use prithee_story::{Location, ModuleId, Problem};
use prithee_syntax::tree::Module;
use prithee_syntax::{Span, is_word_letter, limits};
use rustc_hash::FxHashSet;

use crate::diagnostic::{Diagnostic, Excerpt, Severity};
use crate::habits::{Lesson, Teacher};
use crate::sources::{SourceFile, Sources, span_of};

struct Entry {
    code: &'static str,
    severity: Severity,
    at: Location,
    message: String,
    suggestion: String,
}

pub struct Report<'s> {
    sources: &'s Sources<'s>,
    entries: RefCell<Vec<Entry>>,
    /// Errors in the language pack, whose files are not among the sources.
    in_pack: RefCell<Vec<Diagnostic>>,
    errors: Cell<usize>,
    /// Code is being tried out, and will be compiled again.
    is_muted: Cell<bool>,
    /// The stretches that could not be read.
    broken: Vec<(ModuleId, Span)>,
    /// The words in those. Any of them may have been declared there.
    unread_words: FxHashSet<&'s str>,
}

impl<'s> Report<'s> {
    pub fn new(sources: &'s Sources<'s>, trees: &[Module]) -> Self {
        let (entries, in_pack, errors, is_muted, broken, unread_words) = Default::default();
        let mut report = Self { sources, entries, in_pack, errors, is_muted, broken, unread_words };
        for (module, tree) in (0..).map(ModuleId).zip(trees) {
            for error in &tree.errors {
                let (at, suggestion) = (sources.locate(module, error.span), error.help.clone());
                let (code, message) = (error.code, error.message.clone());
                report.push(Entry { code, severity: Severity::Error, at, message, suggestion });
            }
            report.broken.extend(tree.broken.iter().map(|&span| (module, span)).take(limits::ERRORS));
            let unread = tree.broken.iter().filter_map(|span| sources[module].text.get(span.range()));
            report.unread_words.extend(unread.flat_map(|text| text.split(|letter| !is_word_letter(letter))));
        }
        report
    }

    pub fn has_errors(&self) -> bool {
        self.error_count() > 0
    }

    pub fn error_count(&self) -> usize {
        self.errors.get()
    }

    /// Whether no more errors are wanted, so that none needs a suggestion.
    pub fn is_full(&self) -> bool {
        self.is_muted.get() || self.error_count() >= limits::ERRORS
    }

    /// Tries code out. Its faults are reported when it is compiled in earnest.
    pub fn muted<T>(&self, attempt: impl FnOnce() -> T) -> T {
        let outer = self.is_muted.replace(true);
        let result = attempt();
        self.is_muted.set(outer);
        result
    }

    /// Whether part of the source could not be read, so that anything which seems to be missing may not be.
    pub fn has_gaps(&self) -> bool {
        !self.broken.is_empty()
    }

    pub fn may_be_unread(&self, name: &str) -> bool {
        self.unread_words.contains(name)
    }

    /// Reports a fault, unless it may only follow from a line that could not be read.
    pub fn add(&self, severity: Severity, code: &'static str, at: Location, message: String, suggestion: String) {
        let is_within =
            |(module, span): &(ModuleId, Span)| *module == at.module && span.start <= at.start && at.start <= span.end;
        let words = self.sources[at.module].text.get(span_of(at).range()).unwrap_or_default();
        if !self.broken.iter().any(is_within) && !self.may_be_unread(words) {
            self.push(Entry { code, severity, at, message, suggestion });
        }
    }

    fn push(&self, entry: Entry) {
        let (is_error, mut entries) = (entry.severity == Severity::Error, self.entries.borrow_mut());
        let warnings = entries.len() + self.in_pack.borrow().len() - self.error_count();
        let is_full = if is_error { self.is_full() } else { warnings >= limits::ERRORS };
        // Some code is compiled more than once.
        if !is_full && !entries.iter().any(|earlier| earlier.at == entry.at && earlier.code == entry.code) {
            self.errors.set(self.error_count() + usize::from(is_error));
            entries.push(entry);
        }
    }

    pub fn pack_error(&self, error: Diagnostic) {
        self.errors.set(self.error_count() + 1);
        self.in_pack.borrow_mut().push(error);
    }

    pub fn problem(&self, problem: Problem) {
        let is_error = problem.severity == prithee_story::Severity::Error;
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        self.add(severity, problem.code, problem.at, problem.message, problem.help);
    }

    /// Puts one error that teaches in place of those on each line that is a known mistake.
    pub fn teach(&self, teacher: &Teacher) {
        let (mut entries, mut taught) = (self.entries.borrow_mut(), FxHashSet::default());
        entries.sort_by_key(|entry| (entry.at.module, entry.at.start));
        entries.retain_mut(|entry| {
            let line = (entry.at.module, entry.at.line);
            if entry.severity != Severity::Error || taught.contains(&line) {
                return entry.severity != Severity::Error;
            }
            if let Some(Lesson { message, help }) = teacher.lesson(self.sources[line.0].line(line.1)) {
                (entry.message, entry.suggestion) = (message, help);
                taught.insert(line);
            }
            true
        });
    }

    pub fn finish(self) -> Vec<Diagnostic> {
        let mut entries = self.entries.into_inner();
        entries.sort_by_key(|entry| (entry.at.module, entry.at.start));
        let located = entries.into_iter().map(|entry| (&self.sources[entry.at.module], entry));
        located.map(|(source, entry)| diagnostic(&source.file, source.text, entry)).chain(self.in_pack.take()).collect()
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
