//! What is known while a story is compiled, and the ways to declare, look up and complain that every part uses.

use std::cell::RefCell;
use std::sync::Arc;

use prithee_language::Language;
use prithee_model::{ActionId, DirectionId, SmolStr, ThingId};
use prithee_story::{Filter, FunctionId, Location, ModuleId, Program};
use prithee_syntax::tree::{Name, TypeName};
use prithee_syntax::{Span, closest};
use prithee_world::{CounterId, TraitId, VariableId};
use rustc_hash::FxHashMap;

use crate::diagnostic::Severity;
use crate::limits;
use crate::names::{Definition, Layer, Names, Space, Symbol};
use crate::purity::Purity;
use crate::report::Report;
use crate::scope::Scope;
use crate::shape::Shapes;
use crate::source::{In, Source};
use crate::types::{ShapeId, Ty};
use crate::uses::{Target, Uses};

/// What a function or question takes and gives.
#[derive(Clone, Default)]
pub struct Signature<'a> {
    pub params: Vec<(&'a str, Ty)>,
    /// `None` until it has been inferred.
    pub gives: Option<Ty>,
}

pub struct Compiler<'a, 's> {
    pub sources: &'a [Source<'a>],
    pub report: &'a mut Report<'s>,
    pub language: Arc<Language>,
    pub program: Program,
    /// The module whose tree is being read.
    pub module: ModuleId,
    pub scope: Scope<'a>,
    pub names: Names<'a>,
    pub shapes: Shapes<'a>,
    pub variable_types: Vec<Ty>,
    pub functions: Vec<Signature<'a>>,
    pub questions: Vec<Signature<'a>>,
    /// Functions that were called before their type was inferred.
    pub awaited: Vec<FunctionId>,
    pub purity: Purity,
    /// The arguments that each message is sent with, anywhere.
    pub message_arguments: FxHashMap<&'a str, Vec<(SmolStr, Ty)>>,
    /// Each message that code sends, and whether any that does so is outside an action, and so may run within any.
    pub sent_messages: FxHashMap<&'a str, bool>,
    pub counters: FxHashMap<Location, CounterId>,
    /// How many counters have wanted each key.
    pub counter_keys: FxHashMap<String, u32>,
    /// How much of [`limits::ENTRIES`] is spent.
    entries: usize,
    /// Kept only when an index is wanted.
    pub uses: Option<RefCell<Uses>>,
}

impl<'a, 's> Compiler<'a, 's> {
    pub fn new(sources: &'a [Source<'a>], report: &'a mut Report<'s>, language: Arc<Language>) -> Self {
        Self {
            sources,
            report,
            language,
            program: Program::new(ThingId(0)),
            module: ModuleId::default(),
            scope: Scope::new("", ""),
            names: Names::default(),
            shapes: Shapes::default(),
            variable_types: Vec::new(),
            functions: Vec::new(),
            questions: Vec::new(),
            awaited: Vec::new(),
            purity: Purity::default(),
            sent_messages: FxHashMap::default(),
            message_arguments: FxHashMap::default(),
            counters: FxHashMap::default(),
            counter_keys: FxHashMap::default(),
            entries: 0,
            uses: None,
        }
    }

    /// Turns to the module that a tree is from.
    pub fn enter<T>(&mut self, part: In<'a, T>) -> &'a T {
        self.module = part.module;
        part.tree
    }

    pub fn here<T>(&self, tree: &'a T) -> In<'a, T> {
        In { module: self.module, tree }
    }

    pub fn layer(&self) -> Layer {
        self.layer_of(self.module)
    }

    pub fn layer_of(&self, module: ModuleId) -> Layer {
        if self.sources[module.index()].is_library { Layer::Library } else { Layer::Story }
    }

    pub fn at(&self, span: Span) -> Location {
        self.sources[self.module.index()].locate(self.module, span)
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.sources[self.module.index()].text[span.range()]
    }

    /// A place, as a diagnostic about the current module speaks of it.
    pub fn place(&self, at: Location) -> String {
        match &self.sources[at.module.index()].file {
            _ if at.module == self.module => format!("line {}", at.line),
            file => format!("line {} of {file}", at.line),
        }
    }

    pub fn error(&mut self, code: &'static str, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.report.add(Severity::Error, code, self.at(span), message.into(), help.into());
    }

    pub fn warn(&mut self, code: &'static str, span: Span, message: String, help: String) {
        self.report.add(Severity::Warning, code, self.at(span), message, help);
    }

    /// Reports the first of some items that is past their limit, and says whether there is one.
    pub fn is_too_many(&mut self, mut spans: impl Iterator<Item = Span>, limit: usize, what: &str, help: &str) -> bool {
        let extra = spans.nth(limit);
        extra
            .inspect(|&span| self.error("too-many", span, format!("there can be at most {limit} {what}"), help))
            .is_some()
    }

    /// Counts what a line stands for toward [`limits::ENTRIES`]. Once this is false, nothing more may be multiplied.
    pub fn affords(&mut self, entries: usize, span: Span) -> bool {
        let had_room = self.entries <= limits::ENTRIES;
        self.entries = self.entries.saturating_add(entries);
        if had_room && self.entries > limits::ENTRIES {
            let message = format!(
                "with its copies, kinds, backdrops and rules written out, this story has more than {} entries",
                limits::ENTRIES
            );
            self.error(
                "too-large",
                span,
                message,
                "use fewer copies, or cover many things with one rule on their kind",
            );
        }
        self.entries <= limits::ENTRIES
    }

    /// What admits a thing and its copies, or everything of a kind.
    pub fn filter_of(&mut self, shape: ShapeId, span: Span) -> Filter {
        if self.affords(self.shapes[shape].count(), span) { self.shapes[shape].filter() } else { Filter::default() }
    }

    /// The search is costly, so it is left out once no more errors are wanted.
    pub fn did_you_mean<'n>(&self, typed: &str, known: impl IntoIterator<Item = &'n str>) -> Option<String> {
        let near = (!self.report.is_full()).then(|| closest(typed, known))??;
        Some(format!("did you mean `{near}`?"))
    }

    /// Reports something that may be said only once.
    pub fn repeated(&mut self, span: Span, what: &str) {
        self.error("repeated", span, format!("{what} is given twice"), "keep only one of them");
    }

    /// Reports a word that is not one of a few.
    pub fn not_among(&mut self, code: &'static str, name: Name, what: &str, known: &[&str]) {
        let help = self.did_you_mean(name.text, known.iter().copied());
        let help = help.unwrap_or_else(|| format!("it can be: {}", known[..known.len().min(40)].join(", ")));
        self.error(code, name.span, format!("`{}` is not {what}", name.text), help);
    }

    /// The value that goes with a word, which must be one of these.
    pub fn choice<T: Copy>(&mut self, name: Name, what: &str, options: &[(&str, T)]) -> Option<T> {
        let found = options.iter().find(|option| option.0 == name.text).map(|option| option.1);
        if found.is_none() {
            self.not_among("unknown-word", name, what, &options.iter().map(|option| option.0).collect::<Vec<_>>());
        }
        found
    }

    /// Gives a name its meaning in the current layer, unless it has one there.
    pub fn define(&mut self, space: Space, name: Name<'a>, symbol: Symbol) -> bool {
        let definition = Definition { symbol, at: self.at(name.span) };
        let Some(earlier) = self.names.define(self.layer(), space, name.text, definition) else { return true };
        let message =
            format!("`{}` is already {}, on {}", name.text, earlier.symbol.described(), self.place(earlier.at));
        let help = match symbol {
            Symbol::Thing(_) => {
                format!("give it an id of its own, as in `{0}_2 \"{1}\"`", name.text, spaced(name.text))
            }
            _ => "give one of them another name".to_owned(),
        };
        self.error("duplicate-name", name.span, message, help);
        false
    }

    /// What the name means beneath the current layer.
    pub fn hidden_by(&self, space: Space, name: &str) -> Option<Symbol> {
        self.names.meanings(&self.layer().visible()[1..], &[space], name).next()
    }

    pub fn add_variable(&mut self, key: SmolStr, span: Span, ty: Ty) -> VariableId {
        let variable = prithee_story::Variable { key, at: self.at(span), kind: ty.lowered(), initial: ty.blank() };
        self.program.variables.push(variable);
        self.variable_types.push(ty);
        VariableId::at(self.variable_types.len() - 1)
    }

    /// The nearest meaning of a name that `wanted` takes. Every use of a declared name is looked up here, or by
    /// `meanings` where it may also be local.
    pub fn find<T>(&self, spaces: &[Space], name: Name, mut wanted: impl FnMut(Symbol) -> Option<T>) -> Option<T> {
        let mut meanings = self.names.meanings(self.layer().visible(), spaces, name.text);
        meanings.find_map(|symbol| wanted(symbol).inspect(|_| self.note(name, || Some(Target::Symbol(symbol)))))
    }

    /// Records what a name in the current module means, if an index is wanted.
    #[inline]
    pub fn note(&self, name: Name, target: impl FnOnce() -> Option<Target>) {
        // The span of `coin#2` is longer than its name, and a name that the compiler made up is not in the source.
        if let Some(uses) = &self.uses
            && self.text(name.span).starts_with(name.text)
            && let Some(target) = target()
        {
            let span = Span { end: name.span.start + name.text.len() as u32, ..name.span };
            uses.borrow_mut().add(self.at(span), target);
        }
    }

    /// Records the declaration of a local name, and gives what its uses should point to.
    pub fn note_local(&self, name: Name, ty: &Ty) -> Option<Target> {
        let target = self.uses.as_ref().map(|_| Target::Local(self.at(name.span), ty.written().into()));
        self.note(name, || target.clone());
        target
    }

    /// Like [`find`](Self::find), but reports a name with no such meaning. `what` is "a room" or the like.
    pub fn resolve<T>(
        &mut self,
        spaces: &[Space],
        name: Name,
        what: &str,
        wanted: impl FnMut(Symbol) -> Option<T>,
    ) -> Option<T> {
        let found = self.find(spaces, name, wanted);
        if found.is_none() {
            self.unknown(spaces, name, what, &[]);
        }
        found
    }

    pub fn unknown(&mut self, spaces: &[Space], name: Name, what: &str, also: &[&str]) {
        if self.report.is_full() || self.report.may_be_unread(name.text) {
            return;
        }
        let near = self.did_you_mean(
            name.text,
            also.iter().copied().chain(self.names.all(self.layer(), spaces).map(|it| it as &str)),
        );
        let message = match self.find(&Space::ALL, name, Some) {
            Some(other) => format!("`{}` is {}, but {what} is needed here", name.text, other.described()),
            None => format!("`{}` is not the name of {what}", name.text),
        };
        let declaration = match spaces.first() {
            _ if what == "a room" => "room",
            Some(Space::Trait) if what.contains("trait") => "trait",
            Some(Space::Trait) => "kind",
            Some(Space::Direction) => "direction",
            Some(Space::Function) => "function",
            Some(Space::Action) => "action",
            Some(Space::Question) => "question",
            Some(Space::Timer) => "timer",
            Some(Space::Scene) => "scene",
            _ => "thing",
        };
        let help = near.unwrap_or_else(|| format!("check the spelling, or declare it: `{declaration} {}`", name.text));
        self.error("unknown-name", name.span, message, help);
    }

    pub fn thing_named(&mut self, name: Name, what: &str) -> Option<ShapeId> {
        self.resolve(&[Space::Value], name, what, Symbol::thing)
    }

    pub fn direction_named(&mut self, name: Name) -> Option<DirectionId> {
        self.resolve(&[Space::Direction], name, "a direction", Symbol::direction)
    }

    pub fn trait_named(&mut self, name: Name) -> Option<TraitId> {
        self.resolve(&[Space::Trait], name, "a trait or kind", Symbol::as_trait)
    }

    /// The library may speak of an action that the story has omitted, which then never happens.
    pub fn action_named(&mut self, name: Name) -> Option<ActionId> {
        if self.layer() == Layer::Library && self.is_library_cut() {
            return self.find(&[Space::Action], name, Symbol::action);
        }
        self.resolve(&[Space::Action], name, "an action", Symbol::action)
    }

    fn is_library_cut(&self) -> bool {
        self.sources.iter().take_while(|source| source.is_library).count() < prithee_library::MODULES.len()
    }

    pub fn type_named(&mut self, written: TypeName) -> Ty {
        const PLAIN: [(&str, Ty); 6] = [
            ("number", Ty::Number),
            ("text", Ty::Text),
            ("truth", Ty::Truth),
            ("direction", Ty::Direction),
            ("thing", Ty::THING),
            ("topic", Ty::Topic),
        ];
        let plain = PLAIN.into_iter().find(|plain| plain.0 == written.name.text).map(|plain| plain.1);
        let kind = |symbol: Symbol| self.shapes.of_kind.get(&symbol.as_trait()?).copied();
        let found = plain.or_else(|| self.find(&[Space::Trait], written.name, kind).map(|kind| Ty::Thing(Some(kind))));
        if found.is_none() && !self.report.may_be_unread(written.name.text) && !self.report.is_full() {
            let kinds = self.shapes.all.iter().skip(1).filter(|shape| shape.is_kind()).map(|shape| shape.id);
            let known: Vec<&str> = PLAIN.map(|plain| plain.0).into_iter().chain(kinds).collect();
            self.not_among("unknown-type", written.name, "a type", &known);
        }
        (0..written.lists).fold(found.unwrap_or_default(), |item, _| item.list())
    }
}

/// The name that an id stands for.
pub fn spaced(id: &str) -> String {
    let words = id.split('_').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if words.is_empty() { id.to_owned() } else { words }
}
