//! What the loose readings of one command share, so that nothing is looked up twice.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use prithee_model::{SmolStr, ThingId};
use prithee_parser::{NamePart, NameWord, Role, Vocabulary, WordId, words_of};

use crate::context::Resolver;
use crate::scene::{Facts, Scene};
use crate::thesaurus::{Closeness, Thesaurus};

/// The most words of a name that are looked up together.
const LONGEST_NAME: usize = 3;

pub(in crate::choose) struct LooseCache<'a> {
    resolver: &'a Resolver<'a>,
    things: RefCell<BTreeMap<ThingId, Rc<ThingWords<'a>>>>,
    singulars: RefCell<BTreeMap<WordId, Option<SmolStr>>>,
    prose: OnceCell<Vec<SmolStr>>,
}

/// A thing's words, beyond those of its names.
pub(super) struct ThingWords<'a> {
    pub others: Vec<(&'a str, Closeness)>,
    /// A bit for the first letter of each of those, and of each word of its names.
    initials: u64,
    description: OnceCell<(String, Vec<SmolStr>)>,
}

impl ThingWords<'_> {
    /// A quick test that rules out most words.
    pub fn may_start_with(&self, word: &str) -> bool {
        self.initials & initial(word) != 0
    }
}

fn initial(word: &str) -> u64 {
    1 << (word.bytes().next().filter(u8::is_ascii).unwrap_or_default() % 64)
}

impl<'a> LooseCache<'a> {
    pub(super) fn new(resolver: &'a Resolver<'a>) -> Self {
        Self { resolver, things: RefCell::default(), singulars: RefCell::default(), prose: OnceCell::new() }
    }

    pub(super) fn known(&self, thing: ThingId) -> Rc<ThingWords<'a>> {
        let Resolver { scene, parser, thesaurus, .. } = *self.resolver;
        let look_up = || {
            let others = other_words(scene, thing, parser.vocabulary, thesaurus);
            let own = scene.names(thing).iter().map(|own| parser.vocabulary.text(own.word).as_str());
            let initials = own.chain(others.iter().map(|it| it.0)).fold(0, |all, word| all | initial(word));
            Rc::new(ThingWords { others, initials, description: OnceCell::new() })
        };
        self.things.borrow_mut().entry(thing).or_insert_with(look_up).clone()
    }

    /// The singular of a word of a name, if that is in the plural.
    pub(super) fn singular(&self, word: WordId) -> Option<SmolStr> {
        let Resolver { parser, thesaurus, wording, .. } = *self.resolver;
        let text = parser.vocabulary.text(word);
        let look_up = || thesaurus.singular(text).filter(|_| wording.name(text).is_plural);
        self.singulars.borrow_mut().entry(word).or_insert_with(look_up).clone()
    }

    /// A thing's description, and its words.
    pub(super) fn description<'k>(&self, thing: ThingId, known: &'k ThingWords) -> &'k (String, Vec<SmolStr>) {
        known.description.get_or_init(|| {
            let text = self.resolver.scene.description(thing);
            let words = words_of(self.resolver.parser.language, &text);
            (text, words)
        })
    }

    pub(super) fn prose(&self) -> &[SmolStr] {
        self.prose.get_or_init(|| self.resolver.prose_words())
    }
}

/// The table's words for each of a thing's names. They are those of its head, and of the head with the words before it.
pub fn other_words<'t>(
    scene: &dyn Scene,
    thing: ThingId,
    vocabulary: &Vocabulary,
    thesaurus: &'t dyn Thesaurus,
) -> Vec<(&'t str, Closeness)> {
    let mut others = Vec::new();
    // Bob is no float, and Rose no flower. But if he is also called a boy, he is a kid.
    let (names, is_named) =
        (scene.names(thing), scene.facts(thing).contains(Facts::PERSON) && scene.noun(thing).is_proper);
    let is_personal = |word: &NameWord| is_named && names.iter().any(|own| own.name == 0 && own.word == word.word);
    for name in names.chunk_by(|a, b| a.name == b.name).filter(|name| !name.iter().any(is_personal)) {
        // The first form of each word is the one that the author wrote.
        let written: Vec<_> = name.chunk_by(|a, b| a.position == b.position).map(|forms| forms[0]).collect();
        let Some(head) = written.iter().position(|own| own.part == NamePart::Head) else { continue };
        let text = |at: usize| vocabulary.text(written[at].word).as_str();
        let singular = thesaurus.singular(text(head));
        for first in head.saturating_sub(LONGEST_NAME - 1)..=head {
            for last in [text(head)].into_iter().chain(singular.as_deref()) {
                others.extend(thesaurus.other_words(&(first..head).map(text).chain([last]).collect::<String>()));
            }
        }
        // A bar of soap is soap, and a pile of rubble is rubble.
        if head + 1 < written.len() && vocabulary.has_role(written[head].word, Role::Measure) {
            others.extend(thesaurus.other_words(text(written.len() - 1)));
        }
    }
    others
}
