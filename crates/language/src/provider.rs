//! What the parser and the resolver ask of a language.

use prithee_model::{Gender, Message, Name, Narration, Noun, SmolStr, Text};
use prithee_parser::{
    Inflection, Layer, Meaning, Morphology, Role, Sense, Source, Spelling, VerbSyntax, Vocabulary, WordTypes, words_of,
};
use prithee_resolver::Wording;
use smallvec::SmallVec;

use crate::language::Language;
use crate::output::Class;
use crate::rewrite::first_fit;

/// A shorter stem makes too many nouns, such as "belly", look like adverbs.
const SHORTEST_ADVERB_STEM: usize = 4;
/// Room for the words of a pack, the library and a small story.
const USUAL_WORDS: usize = 3_500;

impl Language {
    /// A vocabulary that holds the pack's grammar words.
    pub fn vocabulary(&self) -> Vocabulary {
        let (numbers, source) = (&self.forms.numbers, Source::new(Layer::Language, self.forms.tag.clone()));
        let counts = numbers.small.iter().zip(0..).chain(numbers.tens.iter().zip((20..).step_by(10)));
        let counts = counts.map(|(word, number)| (word.as_str(), Role::Number(number)));
        let ordinals = numbers.ordinals.iter().zip(1..).map(|(word, nth)| (word.as_str(), Role::Ordinal(nth)));
        let mut vocabulary = Vocabulary::with_capacity(USUAL_WORDS);
        for (phrase, role) in self.grammar.phrases().chain(counts).chain(ordinals) {
            vocabulary.define_role(&words_of(self, phrase), role, &source);
        }
        // "L'" does whatever "le" and "la" do.
        for (short, wholes) in self.joined.elided.iter().filter(|(_, wholes)| wholes.len() > 1) {
            for (_, role) in self.grammar.phrases().filter(|(phrase, _)| wholes.contains(&self.normalize(phrase))) {
                vocabulary.define_role(std::slice::from_ref(short), role, &source);
            }
        }
        for (word, other) in &self.grammar.stands_for {
            let sense = Sense::new(WordTypes::PREPOSITION, source.clone());
            let meaning = Meaning::Synonym(vocabulary.define(&self.normalize(other), sense.clone()));
            vocabulary.define(&self.normalize(word), Sense { meaning, ..sense });
        }
        for (word, number) in numbers.joined() {
            vocabulary.define_role(&words_of(self, &word), Role::Number(number), &source);
        }
        for (ordinal, nth) in numbers.ordinals.iter().zip(1..) {
            let define = &mut |form: &str| vocabulary.define_role(&words_of(self, form), Role::Ordinal(nth), &source);
            self.adjective_forms(ordinal, define);
        }
        vocabulary
    }

    /// The words that this one may be a regular form of. The word list need hold only those.
    pub(crate) fn stems<'a>(&'a self, word: &'a str) -> impl Iterator<Item = SmolStr> + 'a {
        self.grammar.spelling.stems.iter().filter_map(move |rule| rule.apply(word))
    }

    fn is_listed(&self, word: &str) -> bool {
        self.dictionary.contains(word) || self.stems(word).any(|stem| self.dictionary.contains(&stem))
    }
}

impl Morphology for Language {
    fn normalize(&self, word: &str) -> SmolStr {
        self.grammar.normalize(word)
    }

    fn is_elided(&self, written: &str) -> bool {
        self.joined.is_elided(written, &self.grammar)
    }

    fn implied_prepositions(&self, word: &str) -> &[Vec<SmolStr>] {
        self.joined.prepositions(word)
    }

    fn bases(&self, word: &str, offer: &mut dyn FnMut(&str, Inflection)) {
        let rules = &self.grammar.inflections;
        if !rules.may_fit(word) {
            return;
        }
        for (rules, inflection) in rules.of_typed() {
            for rule in rules.iter() {
                if let Some(base) = rule.apply(word) {
                    offer(&base, inflection);
                }
            }
        }
        if !word.starts_with(char::is_numeric) {
            return;
        }
        // "1st folio" is the first folio, wherever that was declared.
        let digits = rules.ordinal.iter().filter_map(|rule| rule.apply(word));
        let spelt =
            digits.filter_map(|nth| self.forms.numbers.ordinals.get(nth.parse::<usize>().ok()?.checked_sub(1)?));
        spelt.for_each(|ordinal| offer(&self.normalize(ordinal), Inflection::Name));
    }

    fn is_adverb(&self, word: &str) -> bool {
        let mut stems = self.grammar.inflections.adverb.iter().filter_map(|rule| rule.apply(word));
        stems.any(|stem| stem.len() >= SHORTEST_ADVERB_STEM && self.is_word(&stem))
    }

    fn plurals(&self, noun: &str, offer: &mut dyn FnMut(&str)) {
        let (names, noun) = (&self.forms.names, noun.to_lowercase());
        let genders = names.gender_plurals.keys().copied().chain([Gender::Common]);
        let usual = genders.map(|gender| names.plural(&noun, gender));
        let mut plurals: SmallVec<[_; 4]> = usual.chain([first_fit(&names.plurals, &noun)]).collect();
        let class = Class { gender: Gender::Common, is_plural: true };
        for at in 0..plurals.len() {
            let plural = plurals[at].clone();
            plurals.extend(self.forms.cases.iter().map(|case| case.inflect(&plural, class)));
        }
        for (at, plural) in plurals.iter().enumerate() {
            if !plurals[..at].contains(plural) {
                offer(&self.normalize(plural));
            }
        }
    }

    fn adjective_forms(&self, stem: &str, offer: &mut dyn FnMut(&str)) {
        if self.forms.adjectives.varies(stem) && !self.forms.names.is_link(stem) {
            self.forms.adjectives.forms(stem).for_each(|form| offer(&form));
        }
    }

    fn verb_forms(&self, verb: &str, offer: &mut dyn FnMut(&str)) {
        self.grammar.verb_forms(verb, offer);
    }

    fn compounds(&self, noun: &str, offer: &mut dyn FnMut(&str, &str)) {
        if self.grammar.compounds.exist() {
            let noun = noun.to_lowercase();
            for at in self.grammar.compounds.cuts(&noun, |word| self.is_listed(&self.normalize(word))) {
                offer(&noun[..at], &noun[at..]);
            }
        }
    }

    fn verb_syntax(&self) -> &VerbSyntax {
        &self.grammar.verbs
    }

    fn variants(&self, word: &str, offer: &mut dyn FnMut(&str)) {
        let word = self.normalize(word);
        self.grammar
            .inflections
            .variants
            .iter()
            .filter_map(|rule| rule.apply(&word))
            .filter(|variant| self.normalize(variant) == **variant)
            .for_each(|variant| offer(&variant));
    }
}

impl Spelling for Language {
    fn is_word(&self, word: &str) -> bool {
        let is_plural = || self.forms.names.irregular_plurals.values().any(|plural| plural == word);
        self.is_listed(word) || is_plural() || self.grammar.compounds.is_one(word, |part| self.is_listed(part))
    }

    fn is_common(&self, word: &str) -> bool {
        self.grammar.spelling.common.contains(word)
    }

    fn sound(&self, word: &str) -> SmolStr {
        self.grammar.spelling.key(word)
    }

    fn are_neighbours(&self, a: char, b: char) -> bool {
        self.grammar.spelling.are_neighbours(a, b)
    }

    fn are_confused(&self, a: char, b: char) -> bool {
        self.grammar.spelling.are_confused(a, b)
    }
}

/// The pack's own wording, in the second person and the present tense.
impl Wording for Language {
    fn word(&self, message: &Message) -> Text {
        let mut writer = self.writer(Narration::default());
        writer.message(message);
        writer.finish()
    }

    fn has_message(&self, id: &str) -> bool {
        Language::has_message(self, id)
    }

    fn agreeing(&self, words: &str, thing: &Noun) -> Text {
        Language::agreeing(self, words, thing)
    }

    fn name(&self, words: &str) -> Name {
        Language::name(self, words)
    }
}
