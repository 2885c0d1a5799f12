//! The declarations at the top level of a file.

use prithee_model::{ActionId, SmolStr};
use prithee_story::{Builtin, FunctionId, Location, PackageId, QuestionId, RelationManner, Trait, TypeId};
use prithee_syntax::tree::{self, ActionLine, FunctionClass, Item, Name, Node, Quoted, WordLine};
use prithee_syntax::{Span, is_word_letter};
use prithee_world::{RelationId, TraitId, VariableId};

use super::Declarer;
use super::outline::{ActionOutline, Replaceable, RuleOutline, SceneOutline, TimerOutline};
use super::shapes::{Role, Shape};
use crate::limits;
use crate::names::Definition;
use crate::sources::{Home, name_used};
use crate::symbol::{Space, Symbol, Word};
use crate::uses::Target;

const WORD_CLASSES: [&str; 9] =
    ["noun", "verb", "adjective", "adverb", "preposition", "article", "determiner", "pronoun", "conjunction"];

impl<'a> Declarer<'a> {
    pub fn declare_core(&mut self) {
        let traits = TraitId::CORE.iter().zip(0..).map(|(&name, id)| (Space::Trait, name, Symbol::Trait(TraitId(id))));
        let variables = VariableId::CORE.iter().zip(0..).map(|(&name, id)| (name, Symbol::Variable(VariableId(id))));
        let values = variables.chain(Word::ALL.map(|(name, word)| (name, Symbol::Word(word))));
        let builtins = Builtin::ALL.iter().map(|&it| (Space::Function, it.name(), Symbol::Builtin(it)));
        for (space, name, symbol) in traits.chain(builtins).chain(values.map(|(name, it)| (Space::Value, name, it))) {
            if !name.contains('/') {
                self.names.provide(space, name, symbol, Location::default());
            }
        }
        for (id, kind) in [("thing", TraitId::THING), ("room", TraitId::ROOM)] {
            self.add_shape(Shape { traits: vec![kind], ..Shape::new(id, self.cx.module(), None, Role::Kind(kind)) });
        }
    }

    /// `None` if the story is too large to go on with.
    pub fn declare_item(&mut self, item: &'a Item<'a>) -> Option<()> {
        match item {
            Item::Error => {}
            Item::Use(written, _) => self.check_use(written),
            Item::Private(inner) => {
                self.names.is_private = true;
                self.declare_item(inner)?;
                self.names.is_private = false;
            }
            Item::InLanguage(language, items) if language.text.eq_ignore_ascii_case(&self.cx.pack.name) => {
                items.iter().try_for_each(|it| self.declare_item(&it.kind))?;
            }
            Item::InLanguage(..) => {}
            Item::Values(name, values) => self.declare_values(*name, values),
            Item::Record(name, fields) => self.declare_record(*name, fields),
            Item::Table(table) => self.declare_table(table),
            Item::Unit(name, lines) => self.declare_unit(*name, lines),
            Item::Thing(thing) => self.declare_thing(thing, None)?,
            Item::Kind(kind) => {
                let id = self.declare_trait(kind.id);
                self.declare_kind(kind, id)?;
            }
            Item::Story(title, lines) => self.declare_story(title, lines),
            Item::Traits(names) => names.iter().for_each(|&name| _ = self.declare_trait(name)),
            Item::Renamed(old, new) => {
                let (at, old, new) = (self.cx.at(old.span.to(new.span)), old.text.into(), new.text.into());
                self.program.renames.push(prithee_story::Rename { at, old, new });
            }
            Item::Relations(names, words) => {
                let manner = self.relation_manner(words);
                names.iter().for_each(|&name| self.declare_relation(name, manner));
            }
            Item::Variable(variable) | Item::Lasting(variable) => {
                let id = self.add_variable(variable.name.text, variable.name.span, TypeId::UNKNOWN);
                self.program.lasting.extend(matches!(item, Item::Lasting(_)).then_some(id));
                self.names.define(Space::Value, variable.name, Symbol::Variable(id));
                self.outline.variables.push((id, self.cx.here(&**variable)));
            }
            Item::Property(property) => {
                let home = Home { package: Some(self.cx.package()), is_private: self.names.is_private };
                self.outline.properties.push((home, self.cx.here(&**property)));
            }
            Item::Function(function) => self.declare_function(function),
            Item::Direction(direction) => self.declare_direction(direction)?,
            Item::Word(word) => self.declare_word(word),
            Item::Timer(name, body) => {
                let due = self.hidden_variable(*name, "due", TypeId::NUMBER);
                self.names.define(Space::Timer, *name, Symbol::Timer(due));
                self.outline.timers.push(TimerOutline { name: *name, due, body: self.cx.here(body) });
            }
            Item::Scene(name, lines) => {
                let [during, happened] =
                    ["during", "happened"].map(|it| self.hidden_variable(*name, it, TypeId::TRUTH));
                self.names.define(Space::Scene, *name, Symbol::Scene { during, happened });
                self.outline.scenes.push(SceneOutline { name: *name, during, happened, lines: self.cx.here(lines) });
            }
            Item::Question(question) => {
                self.names.define(
                    Space::Question,
                    question.id,
                    Symbol::Question(QuestionId::at(self.outline.questions.len())),
                );
                self.outline.questions.push(Replaceable::new(self.cx.here(&**question)));
            }
            Item::Goal(goal) => self.outline.goals.push(self.cx.here(&**goal)),
            Item::Dialogue(dialogue) => self.declare_dialogue(dialogue, None),
            Item::Action(action) => self.declare_action(action),
            Item::Extend(action) => self.outline.extensions.push(self.cx.here(action)),
            Item::ExtendTable(name, rows) => self.outline.more_rows.push((*name, self.cx.here(rows))),
            Item::Rule(rule) => {
                self.outline.rules.push(RuleOutline { nest: None, rule: self.cx.here(&**rule), original: None })
            }
            Item::Message(message) => self.outline.messages.push(self.cx.here(&**message)),
            Item::Replace(whole) => self.outline.replaced_wholes.push(self.cx.here(&**whole)),
            Item::ReplacePart(part) => self.outline.replaced_parts.push(self.cx.here(&**part)),
        }
        Some(())
    }

    /// The files have been sorted by these lines already, so this only says why one came to nothing.
    fn check_use(&self, written: &Quoted) {
        let (name, packages) = (name_used(&written.text), &self.cx.sources.packages);
        let (code, message, help) = match packages.iter().position(|it| it.name == name).map(PackageId::at) {
            _ if name.is_empty() || !name.chars().all(is_word_letter) => {
                let help = "end the path with the package's folder, named with only letters, digits and `_`";
                ("bad-name", format!("`{name}` cannot be a package's name"), help.to_owned())
            }
            Some(id) if id < self.cx.package() => {
                return self.cx.note(Name { text: name, span: written.span }, || Some(Target::Package(id)));
            }
            Some(_) => {
                let help = "move what both need into a package of its own";
                ("nested-in-itself", format!("this makes the package `{name}` use itself"), help.to_owned())
            }
            None if packages.len() > limits::PACKAGES + 1 => {
                ("too-many", format!("a story can use at most {} packages", limits::PACKAGES), "join some".to_owned())
            }
            None => {
                let help = format!("put its `.story` files in `packages/{name}` beside the story, or give its path");
                ("unknown-package", format!("there is no package `{name}`"), help)
            }
        };
        self.cx.error(code, written.span, message, help);
    }

    fn declare_story(&mut self, title: &Quoted, lines: &'a [Node<tree::StoryLine<'a>>]) {
        if !self.cx.is_in_story() {
            let help = "take this out; a story that tests the package goes in its `tests` folder";
            return self.cx.error("misplaced-line", title.span, "a package cannot have a `story` line", help);
        } else if !self.program.about.title.is_empty() {
            return self.cx.repeated(title.span, "`story`");
        }
        (self.program.about.at, self.program.about.title) = (self.cx.at(title.span), title.text.to_string());
        self.outline.header.extend(lines.iter().map(|line| self.cx.here(line)));
    }

    pub fn add_variable(&mut self, name: &str, span: Span, ty: TypeId) -> VariableId {
        let (key, at, initial) = (self.cx.key(name), self.cx.at(span), self.program.types.blank(ty));
        self.program.variables.push(prithee_story::Variable { key, at, ty, initial });
        VariableId::at(self.program.variables.len() - 1)
    }

    fn hidden_variable(&mut self, name: Name, part: &str, ty: TypeId) -> VariableId {
        self.add_variable(&format!("{}/{part}", name.text), name.span, ty)
    }

    /// The declaration in the library or another package that this one would hide, and what to call that package.
    pub fn hidden(&self, space: Space, name: Name) -> Option<(Symbol, String)> {
        let found: Definition = self.names.hidden_by(space, name.text).filter(|_| !self.cx.is_in_library())?;
        let is_standard = found.home.package.is_none_or(|it| it == PackageId::LIBRARY);
        Some((found.symbol, if is_standard { "the library".into() } else { format!("`{}`", self.names.owner(&found)) }))
    }

    pub fn declare_trait(&mut self, name: Name<'a>) -> TraitId {
        let id = TraitId::at(self.program.traits.len());
        if let Some((_, owner)) = self.hidden(Space::Trait, name) {
            let message = format!("{owner} has its own `{}`, and its actions will not notice this one", name.text);
            self.cx.warn("hides-library", name.span, message, format!("use {owner}'s, or choose another name"));
        }
        self.program.traits.push(Trait { key: self.cx.key(name.text), at: self.cx.at(name.span), kind: None });
        self.names.define(Space::Trait, name, Symbol::Trait(id));
        id
    }

    fn relation_manner(&self, words: &[Name]) -> RelationManner {
        const WORDS: [&str; 3] = ["mutual", "single", "grouped"];
        for &word in words.iter().filter(|word| !WORDS.contains(&word.text)) {
            self.cx.not_among("unknown-word", word, "something that a relation can be", &WORDS);
        }
        let [mutual, single, grouped] = WORDS.map(|own| words.iter().find(|word| word.text == own));
        if let Some(word) = single.and(grouped) {
            let help = "for pairs, write `is mutual, single`";
            self.cx.error("unknown-word", word.span, "a relation cannot be both `single` and `grouped`", help);
        }
        RelationManner {
            is_mutual: mutual.or(grouped).is_some(),
            is_single: single.is_some(),
            is_grouped: grouped.is_some(),
        }
    }

    fn declare_relation(&mut self, name: Name<'a>, manner: RelationManner) {
        self.program.relation_manners.push(manner);
        self.names.define(Space::Function, name, Symbol::Relation(RelationId::at(self.program.relations.len())));
        self.program.relations.push(self.cx.key(name.text));
    }

    fn declare_function(&mut self, function: &'a tree::Function<'a>) {
        let name = function.name;
        if let Some((Symbol::Function(_), owner)) = self.hidden(Space::Function, name) {
            let message = format!("{owner} has its own `{}`, and will go on using that", name.text);
            let help = format!("to change {owner}'s, start this line with `replace`; if not, choose another name");
            self.cx.warn("hides-library", name.span, message, help);
        }
        // An adjective may give words to a trait of its name, which is then what `is` tests.
        if function.class == FunctionClass::Condition && self.names.own(Space::Trait, name.text).is_some() {
            self.names.define(Space::Trait, name, Symbol::Function(FunctionId(0)));
        }
        self.names.define(Space::Function, name, Symbol::Function(FunctionId::at(self.outline.functions.len())));
        self.outline.functions.push(Replaceable::new(self.cx.here(function)));
    }

    fn declare_action(&mut self, action: &'a tree::Action<'a>) {
        let id = action.id;
        if let Some((Symbol::Action(earlier), owner)) = self.hidden(Space::Action, id) {
            self.outline.actions[earlier.index()].is_superseded = true;
            self.warn_of_superseding(action, &owner);
        }
        self.names.define(Space::Action, id, Symbol::Action(ActionId::at(self.outline.actions.len())));
        let declaration = Replaceable::new(self.cx.here(action));
        self.outline.actions.push(ActionOutline {
            declaration,
            blocks: Vec::new(),
            steps: Vec::new(),
            is_superseded: false,
        });
    }

    /// This is no error, so that a library with more actions still compiles an older story.
    fn warn_of_superseding(&mut self, action: &tree::Action, owner: &str) {
        if action.lines.iter().any(|line| matches!(line.kind, ActionLine::Grammar { overrides: true, .. })) {
            return;
        }
        let name = action.id.text;
        let message = format!("this takes the place of {owner}'s action `{name}`, whose patterns no longer apply");
        let help = format!(
            "if that is meant, start a pattern line here with `grammar override`; to keep {owner}'s patterns and \
             slots, write `extend {name}` or `replace action {name}`"
        );
        self.cx.warn("hides-library", action.id.span, message, help);
    }

    fn declare_word(&mut self, word: &tree::Word) {
        if !WORD_CLASSES.contains(&word.class.text) {
            self.cx.not_among("unknown-word", word.class, "a type of word", &WORD_CLASSES);
        }
        let (text, at, kind) = (SmolStr::new(&word.text.text), self.cx.at(word.text.span), word.class.text.into());
        let mut entry = prithee_story::Word { text, at, kind, ..Default::default() };
        for line in &word.lines {
            let earlier = match &line.kind {
                WordLine::Error => None,
                WordLine::Also(words) => {
                    entry.also.extend(words.iter().map(|word| SmolStr::new(&word.text)));
                    None
                }
                WordLine::Value(value) => entry.value.replace(SmolStr::new(&value.text)),
                WordLine::Property(key, value) => entry.properties.insert(key.text.into(), SmolStr::new(&value.text)),
                WordLine::Context(key, value) => entry.context.insert(key.text.into(), SmolStr::new(&value.text)),
            };
            if earlier.is_some() {
                self.cx.repeated(line.span, "this");
            }
        }
        self.program.words.push(entry);
    }
}
