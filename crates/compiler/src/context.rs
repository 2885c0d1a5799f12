//! What every phase shares: the sources, which of them is being read, and the ways to complain of it.

use std::cell::{Cell, RefCell};

use prithee_language::Language;
use prithee_model::SmolStr;
use prithee_story::{Location, ModuleId, PACKAGE_JOINER, PackageId};
use prithee_syntax::tree::Name;
use prithee_syntax::{CURSOR, Span, closest};

use crate::diagnostic::Severity;
use crate::limits;
use crate::report::Report;
use crate::sources::{ChosenPack, Distance, Home, InModule, Sources, unqualified};
use crate::uses::{Target, Uses};

pub struct Context<'a> {
    pub sources: &'a Sources<'a>,
    pub report: &'a Report<'a>,
    pub pack: &'a ChosenPack<'a>,
    pub language: &'a Language,
    /// Kept only when an index is wanted.
    pub uses: Option<RefCell<Uses>>,
    /// The module whose tree is being read.
    module: Cell<ModuleId>,
    /// How much of [`limits::ENTRIES`] is spent.
    entries: Cell<usize>,
}

impl<'a> Context<'a> {
    pub fn new(sources: &'a Sources<'a>, report: &'a Report<'a>, pack: &'a ChosenPack<'a>, is_indexed: bool) -> Self {
        Self {
            sources,
            report,
            pack,
            language: &pack.language,
            uses: is_indexed.then(RefCell::default),
            module: Cell::default(),
            entries: Cell::default(),
        }
    }

    pub fn module(&self) -> ModuleId {
        self.module.get()
    }

    pub fn turn_to(&self, module: ModuleId) {
        self.module.set(module);
    }

    /// Turns to the module that a tree is from.
    pub fn enter<'t, T>(&self, part: InModule<'t, T>) -> &'t T {
        self.turn_to(part.module);
        part.tree
    }

    pub fn here<'t, T>(&self, tree: &'t T) -> InModule<'t, T> {
        InModule { module: self.module(), tree }
    }

    pub fn package(&self) -> PackageId {
        self.package_of(self.module())
    }

    pub fn package_of(&self, module: ModuleId) -> PackageId {
        self.sources[module].package
    }

    pub fn is_in_library(&self) -> bool {
        self.package() == PackageId::LIBRARY
    }

    /// Whether it is of a bundled package, whose English stands in for a language that it was not written in.
    pub fn stands_in(&self, module: ModuleId) -> bool {
        !Language::BUILT_IN.iter().any(|name| name.eq_ignore_ascii_case(&self.pack.name))
            && prithee_library::PACKAGES.iter().any(|it| it.file == self.sources[module].file)
    }

    pub fn language_of_prose(&self) -> &'a Language {
        self.language.fallback().filter(|_| self.stands_in(self.module())).unwrap_or(self.language)
    }

    pub fn is_in_story(&self) -> bool {
        self.package() == self.sources.story()
    }

    /// How far a module's public declarations are from the code that is being read, if it can see them.
    pub fn distance_to(&self, module: ModuleId) -> Option<Distance> {
        self.sources.distance(self.package(), Home { package: Some(self.package_of(module)), is_private: false }, None)
    }

    /// What saves know a declaration here by. A package's carries the package's name.
    pub fn key(&self, name: &str) -> SmolStr {
        if self.is_in_library() || self.is_in_story() {
            return name.into();
        }
        [self.sources.packages[self.package().index()].name, PACKAGE_JOINER, name].into_iter().collect()
    }

    pub fn at(&self, span: Span) -> Location {
        self.sources.locate(self.module(), span)
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.sources[self.module()].text[span.range()]
    }

    /// A place, as a diagnostic about the current module speaks of it.
    pub fn place(&self, at: Location) -> String {
        match &self.sources[at.module].file {
            _ if at.module == self.module() => format!("line {}", at.line),
            file => format!("line {} of {file}", at.line),
        }
    }

    pub fn error(&self, code: &'static str, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.report.add(Severity::Error, code, self.at(span), message.into(), help.into());
    }

    pub fn warn(&self, code: &'static str, span: Span, message: String, help: String) {
        self.report.add(Severity::Warning, code, self.at(span), message, help);
    }

    /// Reports the first of some items that is past their limit, and says whether there is one.
    pub fn is_too_many(&self, mut spans: impl Iterator<Item = Span>, limit: usize, what: &str, help: &str) -> bool {
        let extra = spans.nth(limit);
        extra
            .inspect(|&span| self.error("too-many", span, format!("there can be at most {limit} {what}"), help))
            .is_some()
    }

    /// Counts what a line stands for toward [`limits::ENTRIES`]. Once this is false, nothing more may be multiplied.
    pub fn affords(&self, entries: usize, span: Span) -> bool {
        let had_room = self.entries.replace(self.entries.get().saturating_add(entries)) <= limits::ENTRIES;
        let has_room = self.entries.get() <= limits::ENTRIES;
        if had_room && !has_room {
            let message = format!(
                "with its copies, kinds, backdrops and rules written out, this story has more than {} entries",
                limits::ENTRIES
            );
            let help = "use fewer copies, or cover many things with one rule on their kind";
            self.error("too-large", span, message, help);
        }
        has_room
    }

    /// The search is costly, so it is left out once no more errors are wanted. What could be suggested at an editor's
    /// cursor is what it can offer there.
    pub fn did_you_mean<'n>(&self, typed: &str, known: impl IntoIterator<Item = &'n str>) -> Option<String> {
        if self.has_cursor(typed) {
            self.offer(known);
            return None;
        }
        let near = (!self.report.is_full()).then(|| closest(unqualified(typed).1, known))??;
        Some(format!("did you mean `{near}`?"))
    }

    /// Whether an editor is asking what could stand somewhere in this text.
    pub fn has_cursor(&self, text: &str) -> bool {
        self.uses.is_some() && text.contains(CURSOR)
    }

    pub fn offer<'n>(&self, names: impl IntoIterator<Item = &'n str>) {
        let names: Vec<_> = names.into_iter().map(str::to_owned).collect();
        if let Some(uses) = &self.uses {
            uses.borrow_mut().offers.extend(names);
        }
    }

    /// Reports something that may be said only once.
    pub fn repeated(&self, span: Span, what: &str) {
        self.error("repeated", span, format!("{what} is given twice"), "keep only one of them");
    }

    /// Reports a word that is not one of a few.
    pub fn not_among(&self, code: &'static str, name: Name, what: &str, known: &[&str]) {
        let help = self.did_you_mean(name.text, known.iter().copied());
        let help = help.unwrap_or_else(|| format!("it can be: {}", known[..known.len().min(40)].join(", ")));
        self.error(code, name.span, format!("`{}` is not {what}", name.text), help);
    }

    /// The value that goes with a word, which must be one of these.
    pub fn choice<T: Copy>(&self, name: Name, what: &str, options: &[(&str, T)]) -> Option<T> {
        let found = options.iter().find(|option| option.0 == name.text).map(|option| option.1);
        if found.is_none() {
            self.not_among("unknown-word", name, what, &options.iter().map(|option| option.0).collect::<Vec<_>>());
        }
        found
    }

    /// Records what a name in the current module means, if an index is wanted.
    #[inline]
    pub fn note(&self, name: Name, target: impl FnOnce() -> Option<Target>) {
        // The span of `coin#2` is longer than its name, and a name that the compiler made up is not in the source.
        if let Some(uses) = &self.uses
            && self.sources[self.module()].text.get(name.span.range()).is_some_and(|it| it.starts_with(name.text))
            && let Some(target) = target()
        {
            let end = name.span.start + name.text.len() as u32;
            let span = Span { start: end - unqualified(name.text).1.len() as u32, end };
            uses.borrow_mut().add(self.at(span), target);
        }
    }
}
