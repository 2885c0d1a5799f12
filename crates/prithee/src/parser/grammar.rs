//! A game's actions and directions, with the words for them.

use std::sync::Arc;

use prithee_language::Language;
use prithee_model::{ActionId, DirectionId, SmolStr};
use prithee_parser::{Claim, Layer, SlotKind, Source, Usage, Vocabulary, pattern_slots};
use prithee_resolver::{ActionInfo, SlotInfo};

/// What fills a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Slot {
    /// A thing in scope. An action's first such slot also takes lists and ALL.
    Thing,
    /// One of the grammar's directions.
    Direction,
    /// A whole number, in digits or words.
    Number,
    /// Any words.
    Text,
}

/// Something that a player can ask to do.
#[derive(Clone, Debug)]
#[must_use]
pub struct Action {
    info: ActionInfo,
    patterns: Vec<String>,
    borrowed: Vec<String>,
}

impl Action {
    /// An action with this id. One called `examine` starts with the mark [`examines`](Self::examines).
    pub fn new(id: &str) -> Self {
        let info = ActionInfo { name: id.into(), examines: id == "examine", ..ActionInfo::default() };
        Self { info, patterns: vec![], borrowed: vec![] }
    }

    /// An action with the id and the [borrowed](Self::borrow) patterns of one in the standard library.
    pub fn standard(id: &str) -> Self {
        Self::new(id).borrow(id)
    }

    /// Adds a slot. If the player leaves it out, the parser asks for it.
    pub fn slot(self, name: &str, slot: Slot) -> Self {
        self.with_slot(name, slot, false)
    }

    /// Adds a slot that may stay empty.
    pub fn optional_slot(self, name: &str, slot: Slot) -> Self {
        self.with_slot(name, slot, true)
    }

    /// Adds a pattern, written as in a story: `put|place <item> (in|inside of) <holder>`.
    pub fn pattern(mut self, pattern: &str) -> Self {
        self.patterns.push(pattern.into());
        self
    }

    /// Adds the language's patterns for a library action, but for those with a slot that this action lacks.
    pub fn borrow(mut self, library_action: &str) -> Self {
        self.borrowed.push(library_action.into());
        self
    }

    /// It is never done on a guess.
    pub fn risky(mut self) -> Self {
        self.info.is_risky = true;
        self
    }

    /// It is a mere look, so a wrong guess does no harm.
    pub fn glance(mut self) -> Self {
        self.info.is_glance = true;
        self
    }

    /// It is a glance that a noun typed alone runs. Of several, the last one added is run.
    pub fn examines(mut self) -> Self {
        self.info.examines = true;
        self.glance()
    }

    fn with_slot(mut self, name: &str, slot: Slot, is_optional: bool) -> Self {
        let kind = match slot {
            Slot::Thing => SlotKind::Thing,
            Slot::Direction => SlotKind::Direction,
            Slot::Number => SlotKind::Number,
            Slot::Text => SlotKind::Text,
        };
        self.info.slots.push(SlotInfo {
            name: name.into(),
            kind,
            is_known: false,
            is_anywhere: false,
            is_value: false,
            is_strict: false,
            is_optional,
            takes_person: false,
        });
        self
    }
}

/// A language, action or pattern that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GrammarError(String);

/// A language, with a game's actions and directions. Parsers can share one in an [`Arc`].
#[derive(Clone)]
pub struct Grammar {
    pub(super) language: Arc<Language>,
    pub(super) vocabulary: Vocabulary,
    pub(super) patterns: prithee_parser::Grammar,
    pub(super) actions: Vec<ActionInfo>,
    pub(super) directions: Vec<SmolStr>,
}

impl Grammar {
    /// English, with no actions yet.
    pub fn english() -> Self {
        Self::of(Language::english())
    }

    /// One of the languages that ship with Prithee, by its name in lower case, with no actions yet.
    pub fn new(language: &str) -> Result<Self, GrammarError> {
        let unknown = || format!("there is no language `{language}`; there are {}", Language::BUILT_IN.join(", "));
        Language::built_in(language).map(Self::of).ok_or_else(|| GrammarError(unknown()))
    }

    fn of(language: Arc<Language>) -> Self {
        let vocabulary = language.vocabulary();
        Self { language, vocabulary, patterns: Default::default(), actions: Vec::new(), directions: Vec::new() }
    }

    /// Adds a direction. Its words are these and the language's own for that id, or else the id itself.
    #[must_use]
    pub fn direction(mut self, id: &str, words: &[&str]) -> Self {
        let mut all = self.language.direction_words(id).to_vec();
        all.extend(words.iter().map(SmolStr::new));
        all.extend(all.is_empty().then(|| id.into()));
        let direction = DirectionId::at(self.directions.len());
        self.vocabulary.define_direction(&*self.language, direction, id, &all, Source::new(Layer::Module, id));
        self.directions.push(id.into());
        self
    }

    /// Adds an action. Its own patterns take the place of any that are the same in earlier actions.
    pub fn action(mut self, action: Action) -> Result<Self, GrammarError> {
        let Action { info, patterns, borrowed } = action;
        let fault = |reason: String| GrammarError(format!("the action `{}` {reason}", info.name));
        let slots: Vec<_> = info.slots.iter().map(|slot| (slot.name.as_str(), slot.kind)).collect();
        if self.actions.iter().any(|earlier| earlier.name == info.name) {
            return Err(fault("is declared twice".into()));
        }
        if let Some(at) = (0..slots.len()).find(|&at| slots[..at].iter().any(|earlier| earlier.0 == slots[at].0)) {
            return Err(fault(format!("has the slot `{}` twice", slots[at].0)));
        }
        let mut all: Vec<_> = patterns.iter().map(|pattern| (pattern.as_str(), Claim::Override)).collect();
        for id in &borrowed {
            all.extend(
                borrowed_patterns(&self.language, id, &info)
                    .map_err(fault)?
                    .into_iter()
                    .map(|pattern| (pattern, Claim::Library)),
            );
        }
        if all.is_empty() {
            return Err(fault("has no pattern".into()));
        }
        let (action, source) = (ActionId::at(self.actions.len()), Source::new(Layer::Module, info.name.clone()));
        for (pattern, claim) in all {
            let usage = Usage { action, name: &info.name, slots: &slots, source: &source, claim };
            let added = self.patterns.add(pattern, usage, &mut self.vocabulary, &*self.language);
            added.map_err(|error| fault(format!("cannot have \"{pattern}\": {error}")))?;
        }
        self.actions.push(info);
        Ok(self)
    }
}

/// A library action's patterns that this action has the slots for, which must include the first.
fn borrowed_patterns<'l>(language: &'l Language, id: &str, action: &ActionInfo) -> Result<Vec<&'l str>, String> {
    let lacked =
        |pattern: &'l str| pattern_slots(pattern).find(|name| action.slots.iter().all(|own| own.name != *name));
    let patterns = language.patterns(id).iter().map(String::as_str);
    let first = patterns.clone().next().ok_or_else(|| format!("cannot borrow from `{id}`, which the library lacks"))?;
    match lacked(first) {
        Some(slot) => Err(format!("needs the slot `{slot}` in order to borrow \"{first}\"")),
        None => Ok(patterns.filter(|pattern| lacked(pattern).is_none()).collect()),
    }
}

impl std::fmt::Debug for Grammar {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Grammar").field("language", &self.language.tag()).finish_non_exhaustive()
    }
}
