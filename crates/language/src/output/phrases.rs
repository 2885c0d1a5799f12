//! Words one thing's name, with its article, count and states.

use std::borrow::Cow;

use prithee_model::{Noun, Orderable, SmolStr, Text};

use super::forms::{FormData, Forms, class};
use super::inflection::{Class, Paradigm};
use super::liaison::space_after;
use super::plurals::Category;

impl Forms {
    /// Writes a noun phrase after what `out` already holds, which may swallow its article: "de" and "el" make "del".
    pub(super) fn write_noun(&self, noun: &Noun, form: Option<&FormData>, out: &mut Text) {
        let for_people = form.filter(|_| noun.is_person).and_then(|form| self.named(form.for_people.of(class(noun))?));
        let form = for_people.or(form);
        let put = |word: &str, out: &mut Text| {
            self.lead_into(out, word);
            out.push(word);
            out.push(space_after(word));
        };
        if let Some(word) = form.and_then(|form| form.before_person.as_ref()).filter(|_| noun.is_person) {
            put(word, out);
        }
        let article = form.and_then(|form| self.article(noun, form));
        match article {
            Some(article) if self.contractions.is_empty() => put(article, out),
            Some(article) => put(&self.contract(article, out), out),
            None => {}
        }
        if noun.count > 1 {
            put(&self.numbers.before_noun(noun.count.into(), noun.gender), out);
        } else if article.is_none() {
            self.lead_into(out, self.opening(noun));
        }
        out.open(noun.tag());
        if (noun.count, &noun.qualifier, &noun.name.declension) == (1, &None, &None) {
            out.push(&noun.name.text);
        } else {
            self.write_name(noun, form, article.is_some(), out);
        }
        out.close();
        if let Some(aside) = &noun.aside {
            out.push(if aside.as_str().starts_with([',', ';', ':']) { "" } else { " " });
            out.append(aside);
        }
    }

    /// A name that has a count, a state or endings.
    #[inline(never)]
    fn write_name(&self, noun: &Noun, form: Option<&FormData>, has_article: bool, out: &mut Text) {
        let (noun, form) = self.counted(noun, form.or(self.citation()));
        match form {
            // English, standing in for another language, leaves its names as they are.
            Some(form) if noun.name.declension.is_some() && self.names.has_genders() => {
                // An author's own article, such as "etwas", shows no case, so the adjectives must.
                let is_usual = has_article && !(form.indefinite && noun.name.article.is_some());
                self.write_declined(&noun, form, if is_usual { &form.adjective } else { &form.bare }, out);
            }
            _ => self.write_fixed(&noun, out),
        }
    }

    /// The words of a state, standing apart from the thing that they are said of.
    pub fn predicate(&self, words: &str, noun: &Noun) -> String {
        self.agreed(words, &self.adjectives.predicate, class(noun))
    }

    fn agreed(&self, words: &str, endings: &Paradigm, class: Class) -> String {
        let (mut agreed, mut copied) = (String::new(), 0);
        for word in self.agreeing(words) {
            agreed.extend([&words[copied..word.start], &self.adjectives.inflect(&words[word.clone()], endings, class)]);
            copied = word.end;
        }
        agreed + &words[copied..]
    }

    fn article<'a>(&'a self, noun: &'a Noun, form: &'a FormData) -> Option<&'a str> {
        if noun.is_proper || form.indefinite && noun.count > 1 {
            return None;
        }
        let is_owner = |word: &str| self.names.is_owner(word) && form.article.of(class(noun)).is_some();
        let own = noun.name.article.as_deref().filter(|word| form.indefinite || is_owner(word));
        let usual = || form.article.of(class(noun)).map(|article| self.before(article, self.opening(noun)));
        own.or_else(usual).filter(|article| !article.is_empty())
    }

    /// The words whose first sound the word before a name must fit.
    #[inline]
    fn opening<'a>(&self, noun: &'a Noun) -> &'a str {
        match noun.qualifier.as_ref().filter(|_| !self.names.head_first) {
            Some(qualifier) => qualifier,
            None if noun.name.declension.is_some() && self.resists_elision(&noun.name) => "",
            None => &noun.name.text,
        }
    }

    /// The noun and the form that give a name's endings after its count: "два меча", but "пять мечей".
    fn counted<'a>(&'a self, noun: &'a Noun, form: Option<&'a FormData>) -> (Cow<'a, Noun>, Option<&'a FormData>) {
        let rules = form.map(|form| &form.counted).filter(|rules| noun.count > 1 && !rules.is_empty());
        let Some(rule) = rules.and_then(|rules| rules.get(&Category::of(noun.count.into(), false, &self.tag))) else {
            return (Cow::Borrowed(noun), form);
        };
        let noun = if rule.singular { Cow::Owned(Noun { count: 1, ..noun.clone() }) } else { Cow::Borrowed(noun) };
        (noun, rule.form.as_ref().and_then(|word| self.named(word)).or(form))
    }

    /// Takes back the word that ends `out` if it makes one with the article, and gives what to write.
    fn contract<'a>(&'a self, article: &'a str, out: &mut Text) -> Cow<'a, str> {
        let contraction = || {
            let written = out.tail().strip_suffix(' ')?;
            let start = written.trim_end_matches(char::is_alphabetic).len();
            let previous = &written[start..];
            let joined = self.contractions.get(format!("{} {article}", previous.to_lowercase()).as_str())?;
            Some((start, joined, previous.starts_with(char::is_uppercase)))
        };
        let Some((start, joined, is_capital)) = contraction() else {
            return article.into();
        };
        out.shorten_tail(start);
        let mut letters = joined.chars();
        let capital = is_capital.then(|| letters.next()).flatten();
        capital.into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
    }

    /// A name in a language whose adjectives never change.
    fn write_fixed(&self, noun: &Noun, out: &mut Text) {
        let name = &noun.name;
        self.qualified(noun.qualifier.as_deref().filter(|_| !noun.is_proper), out, |out| {
            match (&name.plural, name.text.get(name.head.clone())) {
                (Some(plural), _) if noun.count > 1 => out.push(plural),
                (None, Some(head)) if noun.count > 1 && !noun.is_plural => {
                    out.push(&name.text[..name.head.start]);
                    out.push(&self.names.plural(head, noun.gender));
                    out.push(&name.text[name.head.end..]);
                }
                _ => out.push(&name.text),
            }
        });
    }

    fn write_declined(&self, noun: &Noun, form: &FormData, endings: &Paradigm, out: &mut Text) {
        let (name, class) = (&noun.name, class(noun));
        let qualifier = noun.qualifier.as_ref().filter(|_| !noun.is_proper).map(|it| self.agreed(it, endings, class));
        self.qualified(qualifier.as_deref(), out, |out| {
            let Some(head) = self.declined_head(noun, form) else {
                return out.push(name.plural.as_ref().unwrap_or(&name.text));
            };
            let stems = name.declension.iter().flat_map(|declension| &declension.stems);
            let adjectives = stems.map(|(place, stem)| (place.clone(), self.adjectives.inflect(stem, endings, class)));
            let mut words: Vec<_> = adjectives.chain([(name.head.clone(), head)]).collect();
            words.order_by_key(|(place, _)| place.start);
            let mut copied = 0;
            for (place, word) in words {
                out.push(name.text.get(copied..place.start).unwrap_or_default());
                out.push(&word);
                copied = place.end;
            }
            out.push(&name.text[copied..]);
        });
    }

    /// The head in the form's case. There is none if the author's plural is a phrase of another shape than the name.
    fn declined_head(&self, noun: &Noun, form: &FormData) -> Option<SmolStr> {
        let (name, class) = (&noun.name, class(noun));
        let head = name.text.get(name.head.clone())?;
        let head = match &name.plural {
            _ if noun.count <= 1 || noun.is_plural => head.into(),
            None => self.names.plural(head, noun.gender),
            Some(plural) if !plural.contains(' ') => plural.clone(),
            Some(plural) if plural.split(' ').count() == name.text.split(' ').count() => {
                plural.split(' ').nth(name.text[..name.head.start].matches(' ').count())?.into()
            }
            Some(_) => return None,
        };
        let Some(at) = form.case.checked_sub(1).filter(|_| !noun.is_proper || self.names.proper_cases) else {
            return Some(head);
        };
        let is_as_written = class == Class { gender: name.gender, is_plural: name.is_plural };
        let known = name.declension.as_ref().and_then(|it| it.cases.get(at)).filter(|_| is_as_written);
        known.cloned().or_else(|| Some(self.cases.get(at)?.inflect(&head, class)))
    }

    /// Puts the state words on the side of the name where the language has its adjectives.
    fn qualified(&self, qualifier: Option<&str>, out: &mut Text, name: impl FnOnce(&mut Text)) {
        if let Some(words) = qualifier.filter(|_| !self.names.head_first) {
            out.push(words);
            out.push(" ");
        }
        name(out);
        if let Some(words) = qualifier.filter(|_| self.names.head_first) {
            out.push(" ");
            out.push(words);
        }
    }
}
