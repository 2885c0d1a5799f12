//! The store of words: a shared base, and a small overlay for what changes in play.

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::{DirectionId, Sieve, SmolStr, ThingId};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::entry::Entry;
use super::sense::{Meaning, Sense, Source, WordId, WordTypes};
use crate::role::Role;

/// What the parser needs of a word on every turn, gathered from its senses.
#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    pub text: SmolStr,
    /// How it was first written with accents, if it ever was.
    pub written: Option<SmolStr>,
    pub types: WordTypes,
    pub direction: Option<DirectionId>,
    /// The word that it is a synonym of, as a noun or adjective.
    pub as_name: Option<WordId>,
    /// The word that it is a synonym of, in a pattern.
    pub as_literal: Option<WordId>,
    /// A name puts a full stop after it, as with "Mr.".
    pub is_abbreviation: bool,
    /// The things that have had it in a name.
    pub named: Sieve,
    /// The grammar phrases that start with it, each by its remaining words.
    pub phrases: Vec<(Box<[SmolStr]>, Role)>,
}

impl Word {
    /// The number that it spells, unless it is an article too.
    pub fn number(&self) -> Option<u32> {
        let number = |(rest, role): &(Box<[_]>, Role)| match role {
            Role::Number(number) if rest.is_empty() && !self.types.contains(WordTypes::ARTICLE) => Some(*number),
            _ => None,
        };
        self.phrases.iter().find_map(number)
    }
}

/// Most words have one.
type WordSenses = SmallVec<[Sense; 1]>;

#[derive(Clone, Debug, Default)]
struct Base {
    ids: FxHashMap<SmolStr, WordId>,
    words: Vec<Word>,
    senses: Vec<WordSenses>,
    function_words: Vec<WordId>,
}

#[derive(Clone, Debug, Default)]
struct AddedWords {
    ids: FxHashMap<SmolStr, WordId>,
    /// New words, and changed copies of the base's, each with its added senses.
    words: FxHashMap<WordId, Box<(Word, WordSenses)>>,
    /// Those words, since few that are looked up are among them.
    sieve: Sieve,
    /// Things whose senses in the base no longer count.
    forgotten: FxHashSet<ThingId>,
}

/// Every word and all its senses. All words given to it must be normalized.
///
/// Cloning is cheap, and changing a clone costs only what is changed.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    base: Arc<Base>,
    overlay: Option<Arc<AddedWords>>,
}

impl Vocabulary {
    /// An empty one with room for so many words.
    pub fn with_capacity(words: usize) -> Self {
        let (ids, senses) = (FxHashMap::with_capacity_and_hasher(words, Default::default()), Vec::with_capacity(words));
        Self {
            base: Arc::new(Base { ids, words: Vec::with_capacity(words), senses, ..Base::default() }),
            overlay: None,
        }
    }

    /// Adds a sense. The word's other senses stay.
    pub fn define(&mut self, word: &str, sense: Sense) -> WordId {
        let id = self.intern(word);
        self.add_sense(id, sense);
        id
    }

    pub(crate) fn add_sense(&mut self, id: WordId, sense: Sense) {
        absorb(self.word_mut(id), &sense);
        match &mut self.overlay {
            None => {
                let base = Arc::make_mut(&mut self.base);
                if matches!(sense.meaning, Meaning::Grammar(_) | Meaning::Direction(_)) {
                    base.function_words.push(id);
                }
                base.senses[id.index()].push(sense);
            }
            Some(overlay) => Arc::make_mut(overlay).words.entry(id).or_default().1.push(sense),
        }
    }

    /// Adds a sense, and gives each of its synonyms that sense alone.
    pub fn define_with_synonyms(&mut self, word: &str, sense: Sense) -> WordId {
        let id = self.define(word, sense.clone());
        for synonym in sense.details.iter().flat_map(|details| &details.synonyms) {
            self.define(synonym, Sense { meaning: Meaning::Synonym(id), details: None, ..sense.clone() });
        }
        id
    }

    /// Adds a grammar word or phrase. The words of a longer phrase mean nothing by themselves.
    pub fn define_role(&mut self, phrase: &[SmolStr], role: Role, source: &Source) {
        let Some((first, rest)) = phrase.split_first() else { return };
        let id = self.intern(first);
        let (phrases, phrase) = (&mut self.word_mut(id).phrases, (rest.into(), role));
        if !phrases.contains(&phrase) {
            phrases.push(phrase);
        }
        let kind = WordTypes::of(role);
        if rest.is_empty() && !self.word(id).types.contains(kind) {
            self.define(first, Sense { meaning: Meaning::Grammar(role), ..Sense::new(kind, source.clone()) });
        }
    }

    /// Drops every sense that these words have for a thing.
    pub fn forget(&mut self, thing: ThingId, words: impl IntoIterator<Item = WordId>) {
        Arc::make_mut(self.overlay.get_or_insert_default()).forgotten.insert(thing);
        for id in words {
            self.word_mut(id);
            if let Some(changed) = self.overlay.as_mut().and_then(|overlay| Arc::make_mut(overlay).words.get_mut(&id)) {
                changed.1.retain(|sense| sense.meaning != Meaning::Thing(thing));
            }
            self.word_mut(id).types = self.senses(id).map(|sense| sense.kind).collect();
        }
    }

    /// The id of a word, even of one that has no sense by itself.
    pub fn id(&self, word: &str) -> Option<WordId> {
        self.base.ids.get(word).or_else(|| self.overlay.as_ref()?.ids.get(word)).copied()
    }

    pub fn text(&self, id: WordId) -> &SmolStr {
        &self.word(id).text
    }

    /// The word as it should be shown.
    pub fn written(&self, id: WordId) -> &SmolStr {
        let word = self.word(id);
        word.written.as_ref().unwrap_or(&word.text)
    }

    /// Keeps the accents that normalizing took from a word.
    pub(crate) fn note_spelling(&mut self, id: WordId, written: &str) {
        if !written.is_ascii() && self.word(id).written.is_none() {
            self.word_mut(id).written = Some(written.into());
        }
    }

    pub fn types(&self, id: WordId) -> WordTypes {
        self.word(id).types
    }

    /// The grammar words and directions.
    pub fn function_words(&self) -> &[WordId] {
        &self.base.function_words
    }

    /// Whether the word does this job by itself.
    pub fn has_role(&self, id: WordId, role: Role) -> bool {
        self.word(id).phrases.iter().any(|(rest, own)| rest.is_empty() && *own == role)
    }

    /// The word's senses, in the order they were defined.
    pub fn senses(&self, id: WordId) -> impl DoubleEndedIterator<Item = &Sense> {
        let overlay = self.overlay.as_deref();
        let is_kept = move |sense: &&Sense| match (sense.meaning, overlay) {
            (Meaning::Thing(thing), Some(overlay)) => !overlay.forgotten.contains(&thing),
            _ => true,
        };
        let added = overlay.and_then(|overlay| overlay.words.get(&id)).into_iter().flat_map(|changed| &changed.1);
        self.base.senses.get(id.index()).into_iter().flatten().filter(is_kept).chain(added)
    }

    /// A quick way to rule out most of the things that do not have this word in a name.
    pub fn sieve_of_things(&self, id: WordId) -> Sieve {
        self.word(id).named
    }

    /// The things that have this word in a name.
    pub fn things(&self, id: WordId) -> impl Iterator<Item = ThingId> {
        self.senses(id).filter_map(|sense| if let Meaning::Thing(thing) = sense.meaning { Some(thing) } else { None })
    }

    /// The merged entry of a word that has any sense.
    pub fn entry(&self, word: &str) -> Option<Entry> {
        let senses: Vec<Sense> = self.senses(self.id(word)?).cloned().collect();
        (!senses.is_empty()).then(|| Entry::merge(word, senses))
    }

    /// Every merged entry, by word.
    pub fn entries(&self) -> BTreeMap<SmolStr, Entry> {
        let words = (0..self.len()).map(|index| self.text(WordId::at(index)));
        words.filter_map(|word| Some((word.clone(), self.entry(word)?))).collect()
    }

    #[inline]
    pub(crate) fn word(&self, id: WordId) -> &Word {
        let changed = self.overlay.as_ref().filter(|it| it.sieve.may_have(id.0)).and_then(|it| it.words.get(&id));
        changed.map_or_else(|| &self.base.words[id.index()], |changed| &changed.0)
    }

    pub(crate) fn word_mut(&mut self, id: WordId) -> &mut Word {
        self.detach();
        let Some(overlay) = &mut self.overlay else { return &mut Arc::make_mut(&mut self.base).words[id.index()] };
        let copy = || Box::new((self.base.words.get(id.index()).cloned().unwrap_or_default(), WordSenses::new()));
        let overlay = Arc::make_mut(overlay);
        overlay.sieve.add(id.0);
        &mut overlay.words.entry(id).or_insert_with(copy).0
    }

    pub(crate) fn intern(&mut self, text: &str) -> WordId {
        if let Some(id) = self.id(text) {
            return id;
        }
        self.detach();
        let (id, text) = (WordId::at(self.len()), SmolStr::new(text));
        if let Some(overlay) = &mut self.overlay {
            Arc::make_mut(overlay).ids.insert(text.clone(), id);
            self.word_mut(id).text = text;
        } else {
            let base = Arc::make_mut(&mut self.base);
            base.ids.insert(text.clone(), id);
            base.words.push(Word { text, ..Word::default() });
            base.senses.push(SmallVec::new());
        }
        id
    }

    fn len(&self) -> usize {
        self.base.words.len() + self.overlay.as_ref().map_or(0, |overlay| overlay.ids.len())
    }

    /// Sends changes to the overlay once the base is shared.
    fn detach(&mut self) {
        if Arc::strong_count(&self.base) > 1 {
            self.overlay.get_or_insert_default();
        }
    }
}

fn absorb(word: &mut Word, sense: &Sense) {
    word.types |= sense.kind;
    match sense.meaning {
        Meaning::Direction(direction) => word.direction = word.direction.or(Some(direction)),
        Meaning::Synonym(of) if WordTypes::NAMING.contains(sense.kind) => word.as_name = word.as_name.or(Some(of)),
        Meaning::Synonym(of) => word.as_literal = word.as_literal.or(Some(of)),
        _ => {}
    }
}
