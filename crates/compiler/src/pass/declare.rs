//! Gives every declaration an id and a name.

use prithee_model::{ActionId, SmolStr};
use prithee_story::{Builtin, FunctionId, Location, ModuleId, QuestionId, Trait};
use prithee_syntax::tree::{self, ActionLine, FunctionClass, Item, Module, Name, Node, Quoted, WordLine};
use prithee_world::{RelationId, TraitId, VariableId};

use super::outline::{ActionOutline, Outline, Replaceable, Scene, Timer};
use crate::compiler::{Compiler, spaced};
use crate::names::{Definition, Layer, Space, Symbol, Word};
use crate::shape::{Role, Shape};
use crate::types::Ty;

const WORD_CLASSES: [&str; 9] =
    ["noun", "verb", "adjective", "adverb", "preposition", "article", "determiner", "pronoun", "conjunction"];

impl<'a> Compiler<'a, '_> {
    /// `None` if the story is too large to go on with.
    pub fn declare(&mut self, trees: &'a [Module<'a>]) -> Option<Outline<'a>> {
        self.declare_core();
        let mut outline = Outline::default();
        for (index, (source, tree)) in self.sources.iter().zip(trees).enumerate() {
            self.module = ModuleId::at(index);
            let (name, file) = (source.module.into(), source.file.clone());
            self.program.modules.push(prithee_story::Module { name, file, is_library: source.is_library });
            for item in &tree.items {
                self.declare_item(&item.kind, &mut outline)?;
            }
        }
        self.ensure_player()?;
        self.pair_directions(&outline);
        Some(outline)
    }

    fn declare_core(&mut self) {
        let traits = TraitId::CORE.iter().zip(0..).map(|(&name, id)| (Space::Trait, name, Symbol::Trait(TraitId(id))));
        let variables = VariableId::CORE.iter().zip(0..).map(|(&name, id)| (name, Symbol::Variable(VariableId(id))));
        let values = variables.chain(Word::ALL.map(|(name, word)| (name, Symbol::Word(word))));
        let builtins = Builtin::ALL.iter().map(|&it| (Space::Function, it.signature().name, Symbol::Builtin(it)));
        for (space, name, symbol) in traits.chain(builtins).chain(values.map(|(name, it)| (Space::Value, name, it))) {
            self.names.define(Layer::Engine, space, name, Definition { symbol, at: Location::default() });
        }
        self.variable_types.resize(VariableId::CORE.len(), Ty::Number);
        for (id, kind) in [("thing", TraitId::THING), ("room", TraitId::ROOM)] {
            self.shapes.add(Shape { traits: vec![kind], ..Shape::new(id, self.module, None, Role::Kind(kind)) });
        }
    }

    fn declare_item(&mut self, item: &'a Item<'a>, outline: &mut Outline<'a>) -> Option<()> {
        match item {
            Item::Thing(thing) => self.declare_thing(thing, None, outline)?,
            Item::Kind(kind) => {
                let id = self.declare_trait(kind.id);
                self.declare_kind(kind, id, outline)?;
            }
            Item::Story(title, lines) => self.declare_story(title, lines, outline),
            Item::Traits(names) => names.iter().for_each(|&name| _ = self.declare_trait(name)),
            Item::Renamed(old, new) => {
                let (at, old, new) = (self.at(old.span.to(new.span)), old.text.into(), new.text.into());
                self.program.renames.push(prithee_story::Rename { at, old, new });
            }
            Item::Relations(names) => names.iter().for_each(|&name| self.declare_relation(name)),
            Item::Variable(variable) => {
                let id = self.add_variable(variable.name.text.into(), variable.name.span, Ty::Any);
                self.define(Space::Value, variable.name, Symbol::Variable(id));
                outline.variables.push((id, self.here(&**variable)));
            }
            Item::Property(property) => outline.properties.push(self.here(&**property)),
            Item::Function(function) => self.declare_function(function, outline),
            Item::Direction(direction) => self.declare_direction(direction, outline)?,
            Item::Word(word) => self.declare_word(word),
            Item::Timer(name, body) => {
                let due = self.hidden_variable(*name, "due", Ty::Number);
                self.define(Space::Timer, *name, Symbol::Timer(due));
                outline.timers.push(Timer { name: *name, due, body: self.here(body) });
            }
            Item::Scene(name, lines) => {
                let [during, happened] = ["during", "happened"].map(|it| self.hidden_variable(*name, it, Ty::Truth));
                self.define(Space::Scene, *name, Symbol::Scene { during, happened });
                outline.scenes.push(Scene { name: *name, during, happened, lines: self.here(lines) });
            }
            Item::Question(question) => {
                self.define(Space::Question, question.id, Symbol::Question(QuestionId::at(outline.questions.len())));
                outline.questions.push(Replaceable::new(self.here(&**question)));
            }
            Item::Action(action) => self.declare_action(action, outline),
            Item::Extend(action) => outline.extensions.push(self.here(action)),
            Item::Rule(rule) => outline.rules.push((None, self.here(&**rule))),
            Item::Message(id, text) => outline.messages.push((*id, self.here(&**text))),
            Item::Replace(whole) => outline.replaced_wholes.push(self.here(&**whole)),
            Item::ReplacePart(part) => outline.replaced_parts.push(self.here(&**part)),
        }
        Some(())
    }

    fn declare_story(&mut self, title: &Quoted, lines: &'a [Node<tree::StoryLine<'a>>], outline: &mut Outline<'a>) {
        if !self.program.about.title.is_empty() {
            return self.repeated(title.span, "`story`");
        }
        (self.program.about.at, self.program.about.title) = (self.at(title.span), title.text.to_string());
        outline.header.extend(lines.iter().map(|line| self.here(line)));
    }

    fn hidden_variable(&mut self, name: Name, part: &str, ty: Ty) -> VariableId {
        self.add_variable(format!("{}/{part}", name.text).into(), name.span, ty)
    }

    fn declare_trait(&mut self, name: Name<'a>) -> TraitId {
        let id = TraitId::at(self.program.traits.len());
        if self.layer() == Layer::Story && self.hidden_by(Space::Trait, name.text).is_some() {
            let message = format!("the library has its own `{}`, and its actions will not notice this one", name.text);
            self.warn("hides-library", name.span, message, "use the library's, or choose another name".to_owned());
        }
        self.program.traits.push(Trait { key: name.text.into(), at: self.at(name.span), kind: None });
        self.define(Space::Trait, name, Symbol::Trait(id));
        id
    }

    fn declare_relation(&mut self, name: Name<'a>) {
        self.define(Space::Function, name, Symbol::Relation(RelationId::at(self.program.relations.len())));
        self.program.relations.push(name.text.into());
    }

    fn declare_function(&mut self, function: &'a tree::Function<'a>, outline: &mut Outline<'a>) {
        let name = function.name;
        if self.layer() == Layer::Story
            && matches!(self.hidden_by(Space::Function, name.text), Some(Symbol::Function(_)))
        {
            let message = format!("the library has its own `{}`, and will go on using that", name.text);
            let help = "to change the library's, start this line with `replace`; if not, choose another name";
            self.warn("hides-library", name.span, message, help.to_owned());
        }
        // An adjective may give words to a trait of its name, which is then what `is` tests.
        if function.class == FunctionClass::Condition && self.names.get(self.layer(), Space::Trait, name.text).is_some()
        {
            self.define(Space::Trait, name, Symbol::Function(FunctionId(0)));
        }
        self.define(Space::Function, name, Symbol::Function(FunctionId::at(outline.functions.len())));
        outline.functions.push(Replaceable::new(self.here(function)));
    }

    fn declare_action(&mut self, action: &'a tree::Action<'a>, outline: &mut Outline<'a>) {
        let id = action.id;
        if let Some(library) = self.hidden_by(Space::Action, id.text).and_then(Symbol::action) {
            outline.actions[library.index()].is_superseded = true;
            self.warn_of_superseding(action);
        }
        self.define(Space::Action, id, Symbol::Action(ActionId::at(outline.actions.len())));
        let declaration = Replaceable::new(self.here(action));
        outline.actions.push(ActionOutline {
            declaration,
            blocks: Vec::new(),
            steps: Vec::new(),
            is_superseded: false,
        });
    }

    /// This is no error, so that a library with more actions still compiles an older story.
    fn warn_of_superseding(&mut self, action: &tree::Action) {
        if action.lines.iter().any(|line| matches!(line.kind, ActionLine::Grammar { overrides: true, .. })) {
            return;
        }
        let name = action.id.text;
        let message = format!("this takes the place of the library's action `{name}`, whose patterns no longer apply");
        let help = format!(
            "if that is meant, start a pattern line here with `grammar override`; to keep the library's patterns and \
             slots, write `extend {name}` or `replace action {name}`"
        );
        self.warn("hides-library", action.id.span, message, help);
    }

    /// The words that were given, or for a story's own declaration its id. The library's come from the pack.
    pub fn words_or_id(&self, words: &[Quoted], id: Name) -> Vec<SmolStr> {
        let fallback = (words.is_empty() && self.layer() == Layer::Story).then(|| spaced(id.text).into());
        words.iter().map(|word| SmolStr::new(&word.text)).chain(fallback).collect()
    }

    fn declare_word(&mut self, word: &tree::Word) {
        if !WORD_CLASSES.contains(&word.class.text) {
            self.not_among("unknown-word", word.class, "a type of word", &WORD_CLASSES);
        }
        let (text, at, kind) = (SmolStr::new(&word.text.text), self.at(word.text.span), word.class.text.into());
        let mut entry = prithee_story::Word { text, at, kind, ..Default::default() };
        for line in &word.lines {
            let earlier = match &line.kind {
                WordLine::Also(words) => {
                    entry.also.extend(words.iter().map(|word| SmolStr::new(&word.text)));
                    None
                }
                WordLine::Value(value) => entry.value.replace(SmolStr::new(&value.text)),
                WordLine::Property(key, value) => entry.properties.insert(key.text.into(), SmolStr::new(&value.text)),
                WordLine::Context(key, value) => entry.context.insert(key.text.into(), SmolStr::new(&value.text)),
            };
            if earlier.is_some() {
                self.repeated(line.span, "this");
            }
        }
        self.program.words.push(entry);
    }
}
