//! The patterns of all actions, merged.

mod syntax;
mod tree;

use std::sync::Arc;

use prithee_model::ActionId;
use smallvec::SmallVec;

use crate::morphology::Morphology;
use crate::role::Role;
use crate::token::written_words;
use crate::vocabulary::{Details, Meaning, Sense, Source, Vocabulary, WordId, WordTypes};
use syntax::Element;
pub use syntax::{PatternError, pattern_slots};
pub(crate) use tree::{Edge, Leaf, NodeId, Tree};
pub use tree::{Pattern, PatternId, SlotKind};

/// An action, as its patterns need to know it.
#[derive(Clone, Copy, Debug)]
pub struct Usage<'a> {
    pub action: ActionId,
    pub name: &'a str,
    pub slots: &'a [(&'a str, SlotKind)],
    pub source: &'a Source,
    pub claim: Claim,
}

/// Which of two actions gets a form that both have. The weakest comes first, and between equals the earlier keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// It gives way, so that adding a form to the library does not change a story that already has that form.
    Library,
    Own,
    /// It takes the form from any earlier action.
    Override,
}

/// A form that an earlier action has too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shadow {
    pub form: String,
    pub by: PatternId,
}

/// One word or slot of one form of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPart {
    Word(WordId),
    /// A slot, by its position among the action's.
    Slot(usize),
}

/// All patterns.
#[derive(Clone, Debug, Default)]
pub struct Grammar {
    pub(crate) tree: Tree,
    patterns: Vec<Pattern>,
    /// Where each action's first one is.
    first_patterns: rustc_hash::FxHashMap<ActionId, usize>,
    /// How many words and slots their sequences have, at most.
    size: usize,
    /// The end of each sequence that an author wrote, in order of definition. A later pattern may have overridden it.
    written: Vec<(NodeId, PatternId)>,
    /// Each word of any pattern, in order of first use, so that the commonest come first.
    literals: Vec<WordId>,
    is_literal: rustc_hash::FxHashSet<WordId>,
    /// Some command ends in its verb.
    pub(crate) has_verb_last: bool,
    pub(crate) objects_may_swap: bool,
    /// How many of the first patterns give way to any later one.
    yielding: usize,
    /// For each action whose text slots take only some words, which sorts of words.
    choosy: rustc_hash::FxHashMap<ActionId, Vec<u32>>,
}

/// An action's patterns come together, so a sense that they repeat is among the word's latest.
const RECENT_SENSES: usize = 32;

impl Grammar {
    /// Adds a pattern, and defines its words. Gives the first of its forms that an earlier action has, unless it overrides.
    pub fn add(
        &mut self,
        pattern: &str,
        usage: Usage,
        vocabulary: &mut Vocabulary,
        language: &dyn Morphology,
    ) -> Result<Option<Shadow>, PatternError> {
        self.add_as(pattern, false, usage, vocabulary, language)
    }

    /// Adds a pattern that applies only when the world allows, and so takes no form from any other.
    pub fn add_conditional(
        &mut self,
        pattern: &str,
        usage: Usage,
        vocabulary: &mut Vocabulary,
        language: &dyn Morphology,
    ) -> Result<PatternId, PatternError> {
        self.add_as(pattern, true, usage, vocabulary, language).map(|_| PatternId::at(self.patterns.len() - 1))
    }

    fn add_as(
        &mut self,
        pattern: &str,
        is_conditional: bool,
        usage: Usage,
        vocabulary: &mut Vocabulary,
        language: &dyn Morphology,
    ) -> Result<Option<Shadow>, PatternError> {
        let elements = syntax::parse(pattern, vocabulary, language)?;
        let slots = slot_positions(&elements, usage)?;
        let size = Some(self.size.saturating_add(syntax::steps(&elements))).filter(|&it| it <= syntax::MOST_STEPS);
        self.size = size.ok_or(PatternError::TooMany)?;
        let verbs = self.define_words(&elements, usage, vocabulary);
        self.define_forms(pattern, &verbs, usage, vocabulary, language);
        let leaf = Leaf { pattern: PatternId::at(self.patterns.len()), is_derived: false };
        self.first_patterns.entry(usage.action).or_insert(self.patterns.len());
        self.patterns.push(Pattern {
            text: pattern.into(),
            action: usage.action,
            claim: usage.claim,
            is_conditional,
            slots: slots.clone(),
        });
        self.objects_may_swap = language.verb_syntax().objects_may_swap;
        let mut shadow = None;
        let kinds: SmallVec<[_; 8]> = slots.iter().map(|&position| usage.slots[usize::from(position)].1).collect();
        let syntax = language.verb_syntax();
        for_each_sequence(&mut Vec::with_capacity(16), &elements, &kinds, &mut |path| {
            if let Some(by) = self.insert(path, leaf, usage) {
                shadow.get_or_insert_with(|| Shadow { form: show(path, &slots, usage, vocabulary), by });
            }
            if let [
                verb @ Edge::Word(_),
                particle @ Edge::Word(word),
                object @ Edge::Slot(SlotKind::Thing),
                ref rest @ ..,
            ] = path[..]
                && vocabulary.has_role(word, Role::Particle)
            {
                let mut moved = Path::from_slice(&[verb, object, particle]);
                moved.extend_from_slice(rest);
                self.insert(&moved, Leaf { is_derived: true, ..leaf }, usage);
            }
            if syntax.may_come_last {
                for moved in with_verb_moved(path, vocabulary, language) {
                    self.has_verb_last = true;
                    self.insert(&moved, Leaf { is_derived: true, ..leaf }, usage);
                }
            }
        });
        Ok(shadow)
    }

    /// Makes room for so many more patterns of the usual size.
    pub fn reserve(&mut self, patterns: usize) {
        const USUAL_FORMS: usize = 7;
        let forms = (patterns * USUAL_FORMS).min(syntax::MOST_STEPS);
        self.patterns.reserve(patterns);
        self.written.reserve(forms);
        self.tree.reserve(2 * forms);
    }

    /// Makes every pattern so far give way to later ones, as a library's do.
    pub fn yield_to_later(&mut self) {
        self.yielding = self.patterns.len();
    }

    /// Lets an action's patterns share their forms with those of actions whose text slots take other sorts of words.
    pub fn mark_choosy(&mut self, action: ActionId, sorts: Vec<u32>) {
        self.choosy.insert(action, sorts);
    }

    pub fn pattern(&self, id: PatternId) -> &Pattern {
        &self.patterns[id.index()]
    }

    /// Every word that any pattern holds. Those of earlier patterns come first.
    pub fn literals(&self) -> &[WordId] {
        &self.literals
    }

    /// Whether any command starts with this word.
    pub fn starts_with(&self, word: WordId) -> bool {
        self.tree.after(Tree::ROOT, word).is_some()
    }

    /// The forms that authors wrote, in order of definition, that pass a test of their action and first word.
    pub fn forms(
        &self,
        passes: impl Fn(ActionId, Option<WordId>) -> bool,
    ) -> impl Iterator<Item = (ActionId, Vec<FormPart>)> {
        let kept = self.written.iter().filter(move |&&(node, pattern)| self.leaf(node, pattern).is_some());
        let actions = kept.map(|&(node, pattern)| (node, pattern, self.pattern(pattern).action));
        let passing = actions.filter(move |&(node, _, action)| passes(action, self.tree.first_word(node)));
        passing.map(|(node, pattern, action)| (action, self.steps(node, pattern)))
    }

    /// The first of one action's [`forms`](Self::forms).
    pub fn first_form(&self, action: ActionId) -> Option<Vec<FormPart>> {
        let first = *self.first_patterns.get(&action)?;
        let later = &self.written[self.written.partition_point(|it| it.1.index() < first)..];
        let mut own = later.iter().filter(|it| self.pattern(it.1).action == action);
        own.find(|it| self.leaf(it.0, it.1).is_some()).map(|&(node, pattern)| self.steps(node, pattern))
    }

    fn leaf(&self, end: NodeId, pattern: PatternId) -> Option<&Leaf> {
        self.tree.node(end).leaf.iter().chain(self.tree.others(end)).find(|leaf| leaf.pattern == pattern)
    }

    pub(crate) fn steps(&self, end: NodeId, pattern: PatternId) -> Vec<FormPart> {
        let mut slots = self.leaf(end, pattern).into_iter().flat_map(|_| &self.pattern(pattern).slots);
        let step = |edge| match edge {
            Edge::Word(word) => FormPart::Word(word),
            Edge::Slot(_) => FormPart::Slot(slots.next().copied().unwrap_or_default().into()),
        };
        self.tree.path(end).into_iter().map(step).collect()
    }

    /// Gives the pattern of another action that had this sequence, unless it plainly gives way.
    fn insert(&mut self, path: &[Edge], leaf: Leaf, usage: Usage) -> Option<PatternId> {
        let end = self.tree.grow(path);
        let mut rival = None;
        if let Some(old) = &self.tree.node(end).leaf {
            let (earlier, is_override) = (self.pattern(old.pattern), usage.claim == Claim::Override);
            let sorts = [earlier.action, usage.action].map(|action| self.choosy.get(&action));
            let is_conditional = earlier.is_conditional || self.pattern(leaf.pattern).is_conditional;
            if is_conditional || sorts[0] != sorts[1] && path.contains(&Edge::Slot(SlotKind::Text)) {
                // The leaf is the one that always applies, and is tried last.
                let is_last =
                    if is_conditional { !self.pattern(leaf.pattern).is_conditional } else { sorts[1].is_none() };
                self.written.extend((!leaf.is_derived).then_some((end, leaf.pattern)));
                let sometimes = if is_last { self.tree.node_mut(end).leaf.replace(leaf) } else { Some(leaf) };
                sometimes.into_iter().for_each(|other| self.tree.add_other(end, other));
                return None;
            }
            let gives_way = if leaf.is_derived == old.is_derived { is_override } else { old.is_derived };
            rival = Some(old.pattern).filter(|_| !gives_way && !is_override && earlier.action != usage.action);
            if !gives_way
                && old.pattern.index() >= self.yielding
                && (earlier.claim != Claim::Library || usage.claim == Claim::Library)
            {
                return rival;
            }
        }
        if !leaf.is_derived {
            self.tree.offer_continuation(end);
            self.written.push((end, leaf.pattern));
        }
        self.tree.node_mut(end).leaf = Some(leaf);
        rival
    }

    /// Keeps the accents of a pattern's words, and makes each form of its verbs stand for the verb.
    fn define_forms(
        &mut self,
        pattern: &str,
        verbs: &[WordId],
        usage: Usage,
        vocabulary: &mut Vocabulary,
        language: &dyn Morphology,
    ) {
        for word in (!pattern.is_ascii()).then(|| written_words(pattern, language)).into_iter().flatten() {
            let id = vocabulary.intern(&language.normalize(word));
            vocabulary.note_spelling(id, word);
        }
        for &verb in verbs {
            language.verb_forms(&vocabulary.written(verb).clone(), &mut |form| {
                let (word, meaning) = (language.normalize(form), Meaning::Synonym(verb));
                let id = vocabulary.intern(&word);
                if id != verb && vocabulary.senses(id).all(|sense| sense.meaning != meaning) {
                    vocabulary.define(&word, Sense { meaning, ..Sense::new(WordTypes::VERB, usage.source.clone()) });
                    vocabulary.note_spelling(id, form);
                    self.literals.extend(self.is_literal.insert(id).then_some(id));
                }
            });
        }
    }

    /// Gives the pattern's verbs.
    fn define_words(
        &mut self,
        elements: &[Element],
        usage: Usage,
        vocabulary: &mut Vocabulary,
    ) -> SmallVec<[WordId; 8]> {
        let mut verbs = SmallVec::new();
        let requires_object = Some(elements.iter().any(|element| matches!(element, Element::Slot(_))));
        let mut needs_verb = true;
        for (index, element) in elements.iter().enumerate() {
            let Element::Words(phrases) = element else { continue };
            // The "light" of "use <tool> to light <item>" is no particle.
            let previous = if let [.., Element::Words(before)] = &elements[..index] { before[0].last() } else { None };
            let follows_link = previous.is_some_and(|&id| vocabulary.has_role(id, Role::OrderLink));
            let is_required =
                |later: &Element| if let Element::Words(next) = later { Some(!next[0].is_empty()) } else { None };
            let details = |synonyms, is_phrasal| {
                let action = Some(usage.name.into());
                Arc::new(Details { synonyms, action, requires_object, is_phrasal, ..Details::default() })
            };
            let (mut of_word, mut of_phrase) = (None, None);
            for (phrase, (position, &id)) in
                phrases.iter().flat_map(|phrase| std::iter::repeat(phrase).zip(phrase.iter().enumerate()))
            {
                let is_grammar = !vocabulary.word(id).phrases.is_empty() && !vocabulary.types(id).is_empty();
                let is_verb = needs_verb && position == 0 && !(is_grammar && phrases[0].is_empty());
                let details = match (is_verb, phrase.len()) {
                    (false, _) => None,
                    (true, 1) => Some(of_word.get_or_insert_with(|| {
                        let single = phrases.iter().filter(|phrase| phrase.len() == 1);
                        let is_phrasal = elements[index + 1..].iter().map_while(is_required).any(|is_so| is_so);
                        details(single.map(|phrase| vocabulary.text(phrase[0]).clone()).collect(), is_phrasal)
                    })),
                    (true, _) => Some(of_phrase.get_or_insert_with(|| details(Vec::new(), true))),
                };
                let kind = if is_verb { WordTypes::VERB } else { WordTypes::PARTICLE };
                let sense = Sense { details: details.cloned(), ..Sense::new(kind, usage.source.clone()) };
                verbs.extend(is_verb.then_some(id));
                let stays_verb = follows_link && vocabulary.types(id).contains(WordTypes::VERB);
                let is_plain = is_verb || !is_grammar && !stays_verb && vocabulary.word(id).direction.is_none();
                if is_plain && !vocabulary.senses(id).rev().take(RECENT_SENSES).any(|own| *own == sense) {
                    vocabulary.add_sense(id, sense);
                }
                if self.is_literal.insert(id) {
                    self.literals.push(id);
                }
            }
            needs_verb &= phrases[0].is_empty();
        }
        verbs
    }
}

fn slot_positions(elements: &[Element], usage: Usage) -> Result<SmallVec<[u8; 8]>, PatternError> {
    let mut positions = SmallVec::new();
    for element in elements {
        let Element::Slot(name) = *element else { continue };
        let position = usage.slots.iter().position(|&(own, _)| own == name).and_then(|at| u8::try_from(at).ok());
        match position {
            None => return Err(PatternError::UnknownSlot(name.into())),
            Some(position) if positions.contains(&position) => return Err(PatternError::RepeatedSlot(name.into())),
            Some(position) => positions.push(position),
        }
    }
    Ok(positions)
}

type Path = SmallVec<[Edge; 6]>;

/// Visits every sequence that goes on from `path` through these elements, those with the first of each choice first.
/// `kinds` are those of their slots.
fn for_each_sequence(path: &mut Vec<Edge>, elements: &[Element], kinds: &[SlotKind], visit: &mut dyn FnMut(&[Edge])) {
    let length = path.len();
    match elements {
        [] => visit(path),
        [Element::Slot(_), later @ ..] => {
            path.push(Edge::Slot(kinds[0]));
            for_each_sequence(path, later, &kinds[1..], visit);
            path.truncate(length);
        }
        [Element::Words(phrases), later @ ..] => {
            for phrase in phrases {
                phrase.iter().for_each(|&word| path.push(Edge::Word(word)));
                for_each_sequence(path, later, kinds, visit);
                path.truncate(length);
            }
        }
    }
}

/// "Heben X auf" as "X auf heben", and as "auf heben X". The parser cuts "aufheben" in two.
fn with_verb_moved(path: &[Edge], vocabulary: &Vocabulary, language: &dyn Morphology) -> Vec<Path> {
    let [verb @ Edge::Word(_), rest @ .., last] = path else { return Vec::new() };
    // Any line at all would be the start of a command that opened with free text.
    let opens_freely = matches!(path[1], Edge::Slot(SlotKind::Text | SlotKind::Topic));
    let is_prefix =
        matches!(last, Edge::Word(word) if language.verb_syntax().prefixes.contains(vocabulary.text(*word)));
    let verb_last = (!opens_freely).then(|| rest.iter().chain([last, verb]).copied().collect());
    let prefixed = is_prefix.then(|| [last, verb].into_iter().chain(rest).copied().collect());
    verb_last.into_iter().chain(prefixed).collect()
}

fn show(path: &[Edge], slots: &[u8], usage: Usage, vocabulary: &Vocabulary) -> String {
    let mut names = slots.iter().map(|&position| usage.slots[usize::from(position)].0);
    let word = |edge: &Edge| match edge {
        Edge::Word(word) => vocabulary.text(*word).to_string(),
        Edge::Slot(_) => format!("<{}>", names.next().unwrap_or_default()),
    };
    path.iter().map(word).collect::<Vec<_>>().join(" ")
}
