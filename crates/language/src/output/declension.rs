//! Reads a name's gender, number and stems from the way its author wrote it: "der rote Ball", "las llaves".

use std::ops::Range;

use prithee_model::{Declension, Gender, Name, SmolStr};

use super::forms::Forms;
use super::inflection::{Class, Paradigm};
use super::liaison::split_elided;
use crate::input::APOSTROPHES;
use crate::rewrite::is_vowel;

const GENDERS: [Gender; 3] = [Gender::Masculine, Gender::Feminine, Gender::Neuter];

impl Forms {
    /// Finds a name's head, and guesses what its spelling allows.
    pub fn name(&self, written: &str) -> Name {
        let Some(citation) = self.citation().filter(|_| self.names.has_genders()) else {
            return self.names.analyse(written, &self.adjectives);
        };
        let (article, rest) = self.without_article(written, &citation.article);
        let (text, given) = self.without_cases(rest.trim_start());
        let plain = self.names.analyse(&text, &self.adjectives);
        // An article shows whether a word with a capital agrees: "der Große Saal", but "die Wiener Wurst".
        let is_lower = |word: &Range<usize>| text[word.clone()].starts_with(char::is_lowercase);
        let may_agree = |word: &Range<usize>| {
            let is_in_place = word.start < plain.head.start || !self.adjectives.are_known_by_endings();
            *word != plain.head && is_in_place && (is_lower(word) || !article.is_empty())
        };
        let words: Vec<_> = self.agreeing(&text).filter(may_agree).collect();
        let endings = if article.is_empty() { &citation.bare } else { &citation.adjective };
        let stem = |word: &Range<usize>, class| self.adjectives.stem(&text[word.clone()], endings, class);
        let fits = |class: Class| words.iter().any(|word| stem(word, class).is_some());

        let classes = self.classes(&plain, article, &citation.article);
        let class = classes.iter().copied().find(|&class| fits(class)).unwrap_or(classes[0]);
        // Beside an adjective with an ending, a word without one is an adverb. Where none has one, all are stems.
        let is_uninflected = !fits(class);
        let stems = words.iter().filter_map(|word| {
            Some((
                word.clone(),
                stem(word, class).or_else(|| (is_uninflected && is_lower(word)).then(|| text[word.clone()].into()))?,
            ))
        });
        let head = &text[plain.head.clone()];
        let case = |(at, case): (usize, &super::inflection::Case)| {
            given.get(at).or(given.last()).cloned().unwrap_or_else(|| case.inflect(head, class))
        };
        let declension = Declension {
            written: written.into(),
            stems: stems.collect(),
            cases: self.cases.iter().enumerate().map(case).collect(),
        };
        let name = Name { gender: class.gender, is_plural: class.is_plural, ..plain };
        self.in_bare_form(name, declension, &citation.bare)
    }

    /// Parts a name's article, whole or elided, from the rest. The article is empty if there is none.
    fn without_article<'a>(&'a self, written: &'a str, articles: &Paradigm) -> (&'a str, &'a str) {
        let is_article = |word: &str| articles.cells().any(|own| own == word);
        let elided = || {
            let (front, rest) = split_elided(written).filter(|(_, rest)| !rest.trim().is_empty())?;
            let is_typed = |short: &str| short.trim_end_matches(APOSTROPHES) == front;
            Some((self.elisions().find(|&(whole, short)| is_article(whole) && is_typed(short))?.1, rest))
        };
        written.split_once(' ').filter(|(first, _)| is_article(first)).or_else(elided).unwrap_or(("", written))
    }

    /// Whether the author wrote a whole article before a letter that only may be silent: "le hibou".
    pub(super) fn resists_elision(&self, name: &Name) -> bool {
        let is_whole = |article: &str| self.elisions().any(|(whole, _)| whole == article);
        let parts = name.declension.as_ref().and_then(|declension| declension.written.split_once(' '));
        parts.is_some_and(|(article, _)| is_whole(article) && !name.text.starts_with(is_vowel))
    }

    /// Parts "Name/Namen/Namen/Namens" into the name and its forms in the later cases.
    fn without_cases(&self, text: &str) -> (String, Vec<SmolStr>) {
        let Some((front, back)) = text.split_once('/').filter(|_| !self.cases.is_empty()) else {
            return (text.into(), Vec::new());
        };
        let (forms, rest) = back.split_at(back.find(' ').unwrap_or(back.len()));
        let start = front.rsplit(' ').next().and_then(|head| head.chars().next());
        // "Ein/Aus" is no paradigm.
        if start.is_none() || forms.split('/').any(|form| form.chars().next() != start) {
            return (text.into(), Vec::new());
        }
        ([front, rest].concat(), forms.split('/').map(SmolStr::new).collect())
    }

    /// The words of a name or a state that may take endings: those before any link such as "de".
    pub(super) fn agreeing<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let words = text.split(' ').scan(0, |at, word| {
            let start = std::mem::replace(at, *at + word.len() + 1);
            Some((start, word.trim_end_matches(',')))
        });
        let unlinked = words.take_while(|&(start, word)| start == 0 || !self.names.is_link(word));
        let varying = unlinked.filter(|(_, word)| self.adjectives.varies(word) && word.ends_with(char::is_alphabetic));
        varying.map(|(start, word)| start..start + word.len())
    }

    /// What the name could be, the likeliest first. There is always one.
    fn classes(&self, name: &Name, article: &str, articles: &Paradigm) -> Vec<Class> {
        let head = name.text[name.head.clone()].to_lowercase();
        let (listed, guess) = (self.names.listed_gender(&head), self.names.guess_gender(&head));
        let genders = || [listed.unwrap_or(guess)].into_iter().chain(GENDERS.into_iter().filter(|_| listed.is_none()));
        let in_number = |is_plural| genders().map(move |gender| Class { gender, is_plural });
        let likely = Class { gender: listed.unwrap_or(guess), is_plural: name.is_plural };
        let mut classes: Vec<_> = in_number(name.is_plural).collect();
        if !article.is_empty() {
            classes.extend(in_number(!name.is_plural));
            let is_elided = |own: &str| self.elisions().any(|pair| pair == (own, article));
            let fits = |own: &SmolStr| own == article || is_elided(own) || self.before(own, &name.text) == article;
            classes.retain(|&class| articles.of(class).is_some_and(fits));
        }
        classes.push(likely);
        classes.truncate((classes.len() - 1).max(1));
        classes
    }

    /// Gives the name's adjectives the endings that they have without an article.
    fn in_bare_form(&self, name: Name, mut declension: Declension, endings: &Paradigm) -> Name {
        let class = Class { gender: name.gender, is_plural: name.is_plural };
        let (mut text, mut copied, mut head) = (String::new(), 0, name.head.start);
        for (place, stem) in &mut declension.stems {
            let word = self.adjectives.inflect(stem, endings, class);
            text.extend([&name.text[copied..place.start], &word]);
            copied = place.end;
            if copied <= name.head.start {
                head = text.len() + name.head.start - copied;
            }
            *place = text.len() - word.len()..text.len();
        }
        text.push_str(&name.text[copied..]);
        Name { text: text.into(), head: head..head + name.head.len(), declension: Some(Box::new(declension)), ..name }
    }
}
