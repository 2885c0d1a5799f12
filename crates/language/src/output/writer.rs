//! Writes sentences in one language, keeping track of what a verb must agree with.

use std::borrow::Cow;

use prithee_model::{Arg, Gender, Message, Narration, Noun, Person, SmolStr, Style, Tense, Text};

use super::catalog::{Catalog, MOST_REFERENCES};
use super::forms::{Form, FormData, Forms, subject};
use super::inflection::Class;
use super::liaison::space_after;
use super::parts::{Operand, Part, Reference, Selector, Verb};
use super::selection::{Variants, count};
use super::verbs::Subject;

/// How deeply choices and references may nest.
const DEEPEST: u32 = 48;

/// Builds one text.
pub struct Writer<'a> {
    forms: &'a Forms,
    catalog: &'a Catalog,
    narration: Narration,
    pub(super) out: Text,
    subject: Subject,
    /// The sentence of prose opened with a thing that is not the player.
    follows_other: bool,
    references_left: u32,
    depth: u32,
    /// Where a dropped subject left a capital to whatever is written next.
    capital_due: Option<usize>,
    dropped: Option<Dropped>,
    /// The language that words the messages which this one lacks.
    fallback: Option<(&'a Forms, &'a Catalog)>,
}

/// A subject that the language leaves out. The words after it lose their space, and may take its capital.
#[derive(Clone, Copy)]
struct Dropped {
    at: usize,
    capital: bool,
}

/// What a variable may be: an argument that a term was given, or else one of the message's.
#[derive(Clone, Copy, Default)]
struct Scope<'s> {
    given: &'s [(SmolStr, Arg)],
    sent: &'s [(SmolStr, Arg)],
}

impl<'s> Scope<'s> {
    fn arg(self, name: &str) -> &'s Arg {
        let find = |args: &'s [(SmolStr, Arg)]| args.iter().find(|(own, _)| own == name);
        find(self.given).or_else(|| find(self.sent)).map_or(&Arg::Nothing, |(_, arg)| arg)
    }
}

impl<'a> Writer<'a> {
    pub(crate) fn new(
        forms: &'a Forms,
        catalog: &'a Catalog,
        fallback: Option<(&'a Forms, &'a Catalog)>,
        narration: Narration,
    ) -> Self {
        let (out, subject) = (Text::default(), Subject::Third);
        Self {
            forms,
            catalog,
            narration,
            out,
            subject,
            follows_other: false,
            references_left: 0,
            depth: 0,
            capital_due: None,
            dropped: None,
            fallback,
        }
    }

    /// Starts with room for so many bytes.
    #[must_use]
    #[inline]
    pub fn with_capacity(self, bytes: usize) -> Self {
        Self { out: Text::with_capacity(bytes), ..self }
    }

    pub fn words(&mut self, words: &str) {
        self.settle_capital();
        self.follows_other = self.follows_other && !words.contains(['.', '!', '?', ';', ':']);
        let Some(dropped) = self.dropped.take().filter(|it| it.at == self.written()) else {
            return self.put(words);
        };
        let follows_word = self.out.as_str().ends_with(char::is_alphanumeric);
        self.out.push(words.strip_prefix(' ').filter(|_| !follows_word).unwrap_or(words));
        if dropped.capital {
            self.capital_due = Some(dropped.at);
        }
    }

    pub fn text(&mut self, text: &Text) {
        if text.as_str().starts_with(|first| first != ' ') {
            self.forms.lead_into(&mut self.out, text.as_str());
        }
        self.out.append(text);
    }

    fn put(&mut self, words: &str) {
        let words = self.forms.lead_into(&mut self.out, words);
        self.out.push(words);
    }

    pub fn open(&mut self, style: Style) {
        self.out.open(style);
    }

    pub fn close(&mut self) {
        self.out.close();
    }

    /// The [size](Text::size) of what has been written.
    pub fn size(&self) -> usize {
        self.out.size()
    }

    /// How many bytes have been written.
    fn written(&self) -> usize {
        self.out.as_str().len()
    }

    /// Writes a verb that agrees with the last thing or list written.
    pub fn verb(&mut self, verb: &str) {
        self.put(&self.forms.verbs.agree(verb, self.subject, self.narration.tense));
    }

    pub fn number_words(&mut self, number: i64) {
        self.put(&self.forms.numbers.spell(number));
    }

    /// Writes any value. Without a form, things go by their bare names.
    pub fn arg(&mut self, arg: &Arg, mut form: Option<Form>) {
        if let (Some(Form { stands_in: true, .. }), Some((forms, _))) = (form, self.fallback) {
            self.forms = forms;
        }
        let is_player = matches!(arg, Arg::Noun(noun) if noun.is_player);
        match form {
            Some(own) if own.capital => self.follows_other = !is_player,
            // "The thug hits you", and not "yourself".
            Some(own) if is_player && self.follows_other => {
                form = self.forms.data(own).and_then(|it| self.forms.find(it.after_other.as_ref()?)).or(form);
            }
            _ => {}
        }
        self.named(arg, form, "and");
    }

    /// Writes one of the pack's messages, or the fallback's if it lacks it.
    pub fn message(&mut self, message: &Message) {
        let Some(parts) = self.catalog.get(&message.id) else {
            let Some((forms, catalog)) = self.fallback else { return self.out.push(&message.id) };
            let mut writer = Writer::new(forms, catalog, None, self.narration);
            writer.message(message);
            return self.out.append(&writer.finish());
        };
        let start = self.written();
        self.references_left = MOST_REFERENCES;
        self.parts(parts, Scope { given: &[], sent: &message.args });
        // A message that ends like a sentence starts like one. Any other is a fragment.
        let unquoted = || self.out.as_str().trim_end_matches(['"', '”', '’', '»', '“']);
        let is_sentence = self.out.as_str().ends_with('.') || unquoted().ends_with(['.', '!', '?', ':', '…']);
        if is_sentence && !matches!(parts.first(), Some(Part::Words(_))) {
            self.out.capitalize_from(start);
        }
    }

    pub fn finish(mut self) -> Text {
        self.settle_capital();
        self.out
    }

    fn settle_capital(&mut self) {
        if let Some(at) = self.capital_due.take_if(|at| *at < self.out.as_str().len()) {
            self.out.capitalize_from(at);
        }
    }

    fn parts(&mut self, parts: &'a [Part], scope: Scope) {
        if self.depth == DEEPEST {
            return;
        }
        self.depth += 1;
        for part in parts {
            if let Part::Words(words) = part {
                self.words(words);
                continue;
            }
            let (opens_sentence, start) = (self.is_between_sentences(), self.written());
            self.placeable(part, scope);
            if opens_sentence {
                self.capitalize_from(start);
            }
        }
        self.depth -= 1;
    }

    fn is_between_sentences(&self) -> bool {
        match self.out.tail().as_bytes() {
            // "3. " numbers an item, but a name that ends in a digit may end a sentence.
            [.., last, b'.' | b'!' | b'?', b' ' | b'\n'] => !last.is_ascii_digit(),
            [b'.' | b'!' | b'?', b' ' | b'\n'] => self.out.has_spans(),
            _ => self.out.tail().ends_with(['¿', '¡']),
        }
    }

    fn placeable(&mut self, part: &'a Part, scope: Scope) {
        let arg = |name: &SmolStr| scope.arg(name);
        match part {
            Part::Words(words) => self.words(words),
            Part::Value(name) => self.arg(arg(name), None),
            Part::Named { arg: name, form, join, is_plain } => match arg(name) {
                Arg::Noun(noun) if *is_plain && noun.qualifier.is_some() => {
                    self.named(&Noun { qualifier: None, ..Noun::clone(noun) }.into(), Some(*form), join);
                }
                arg => self.named(arg, Some(*form), join),
            },
            Part::Reference(Reference { id, arguments }) => self.refer(id, Scope { given: arguments, ..scope }),
            Part::Verb { subject, verb } => {
                // "They are", but "Sam is": only the pronoun just written makes a singular "they" plural.
                let is_they = matches!(arg(subject), Arg::Noun(noun) if self.recast(noun).gender == Gender::Common);
                if !(is_they && self.subject == Subject::Plural) {
                    self.subject = self.subject_of(arg(subject));
                }
                match verb {
                    Verb::Written(forms) => self.put(forms.of(self.subject, self.narration.tense)),
                    Verb::Arg(name) => self.verb(words_of(arg(name))),
                }
            }
            Part::Gerund(Operand::Literal(verb)) => self.put(&self.forms.verbs.gerund(verb)),
            Part::Gerund(Operand::Arg(name)) => self.put(&self.forms.verbs.gerund(words_of(arg(name)))),
            Part::Spelt(name, None) => self.number_words(count(arg(name))),
            Part::Spelt(name, Some(gender)) => self.put(&self.forms.numbers.before_noun(count(arg(name)), *gender)),
            Part::Count(name) => self.out.push(&count(arg(name)).to_string()),
            Part::Select { on, variants, default } => {
                let chosen = self.choose(on, Variants { all: variants, tag: &self.forms.tag }, scope);
                self.parts(chosen.or(variants.get(*default).map(|(_, parts)| &parts[..])).unwrap_or_default(), scope);
            }
        }
    }

    fn choose(&mut self, on: &Selector, variants: Variants<'a>, scope: Scope) -> Option<&'a [Part]> {
        match on {
            Selector::Arg(name) => variants.by_value(scope.arg(name)),
            Selector::Literal(value) => variants.by_value(value),
            Selector::Number { arg, is_ordinal } => variants.by_number(count(scope.arg(arg)), *is_ordinal),
            Selector::Gender(name) => variants.by_gender(scope.arg(name)),
            Selector::Tense => variants.by_key(if self.narration.tense == Tense::Past { "past" } else { "present" }),
            Selector::Attribute(Reference { id, arguments }) => {
                let mut apart = Writer::new(self.forms, self.catalog, self.fallback, self.narration);
                (apart.references_left, apart.depth) = (self.references_left, self.depth);
                apart.refer(id, Scope { given: arguments, ..scope });
                self.references_left = apart.references_left;
                variants.by_value(&apart.finish().into())
            }
        }
    }

    fn refer(&mut self, id: &str, scope: Scope) {
        match self.catalog.get(id) {
            Some(parts) if self.references_left > 0 => {
                self.references_left -= 1;
                self.parts(parts, scope);
            }
            _ => self.out.push(id),
        }
    }

    /// Writes a message that is one word, within another or by itself.
    fn word(&mut self, id: &'static str) {
        if self.depth == 0 || !self.catalog.contains(id) {
            self.message(&Message::new(id))
        } else {
            self.refer(id, Scope::default())
        }
    }

    fn subject_of(&self, arg: &Arg) -> Subject {
        match arg {
            Arg::Noun(noun) => subject(noun, self.narration),
            Arg::List(items) if items.len() == 1 => self.subject_of(&items[0]),
            Arg::List(items) if !items.is_empty() => Subject::Plural,
            Arg::Number(number) if *number != 1 => Subject::Plural,
            _ => Subject::Third,
        }
    }

    fn named(&mut self, arg: &Arg, form: Option<Form>, join: &str) {
        let start = self.written();
        let data = form.and_then(|form| self.forms.data(form));
        match arg {
            Arg::Number(number) => self.out.push(&number.to_string()),
            Arg::Truth(truth) => self.word(if *truth { "word_yes" } else { "word_no" }),
            Arg::Text(text) | Arg::Term { text, .. } => self.text(text),
            Arg::Noun(noun) if noun.is_player => self.noun(&self.recast(noun), data),
            Arg::Noun(noun) => self.noun(noun, data),
            Arg::List(items) if !items.is_empty() => {
                self.list(items, form.map(|form| form.without_capital()), join);
                if items.len() > 1 {
                    self.subject = Subject::Plural;
                }
            }
            Arg::List(_) | Arg::Nothing => {
                self.word("word_nothing");
                self.subject = Subject::Third;
            }
        }
        if form.is_some_and(|form| form.capital) {
            self.capitalize_from(start);
        }
    }

    fn list(&mut self, items: &[Arg], form: Option<Form>, join: &str) {
        let forms = self.forms;
        let pronouns = form.and_then(|form| forms.data(form)).map(|form| &form.pronoun);
        if let Some(pronouns) = pronouns.filter(|it| it.plural.is_some() && items.len() > 1) {
            let is_feminine = items.iter().all(|item| matches!(item, Arg::Noun(it) if it.gender == Gender::Feminine));
            let gender = if is_feminine { Gender::Feminine } else { Gender::Masculine };
            return self.pronoun(pronouns.of(Class { gender, is_plural: true }).map_or("", SmolStr::as_str));
        }
        let style = forms.lists.get(join).filter(|_| items.len() > 1);
        self.out.reserve_spans(items.len());
        for (index, item) in items.iter().enumerate() {
            let joint = match style {
                _ if index == 0 => "",
                Some(style) if items.len() == 2 => &style.two,
                Some(style) if index + 1 == items.len() => &style.last,
                Some(style) => &style.between,
                None => ", ",
            };
            let word = if joint == ", " { "" } else { joint.trim_matches([' ', ',']) };
            if !word.is_empty() && forms.has_liaison(word) {
                // "Y" is "e" before some sounds, so the item is worded first.
                let so_far = std::mem::take(&mut self.out);
                self.named(item, form, join);
                let next = std::mem::replace(&mut self.out, so_far);
                let fitted = forms.before(word, next.as_str());
                let joint = joint.replace(word, fitted);
                self.out.push(if space_after(fitted).is_empty() { joint.trim_end() } else { &joint });
                self.out.append(&next);
            } else {
                self.out.push(joint);
                self.named(item, form, join);
            }
        }
    }

    /// In the third person, a player with no name cannot be "yourself".
    fn recast<'n>(&self, noun: &'n Noun) -> Cow<'n, Noun> {
        let is_nameless =
            noun.is_player && self.narration.person == Person::Third && noun.name.text == self.forms.player;
        let Some(name) = self.forms.player_in_third_person.as_ref().filter(|_| is_nameless) else {
            return Cow::Borrowed(noun);
        };
        let gender = if noun.gender == Gender::Neuter { Gender::Common } else { noun.gender };
        Cow::Owned(Noun { name: self.forms.name(name).into(), is_proper: false, gender, ..noun.clone() })
    }

    fn noun(&mut self, noun: &Noun, form: Option<&FormData>) {
        self.subject = subject(noun, self.narration);
        let Some(pronoun) = form.and_then(|form| form.pronoun(noun, self.narration)) else {
            return self.forms.write_noun(noun, form, &mut self.out);
        };
        if noun.gender == Gender::Common && self.subject == Subject::Third && !self.forms.names.has_genders() {
            self.subject = Subject::Plural;
        }
        self.pronoun(pronoun);
    }

    fn pronoun(&mut self, word: &str) {
        self.put(word);
        self.dropped = word.is_empty().then(|| Dropped { at: self.written(), capital: false });
    }

    /// Gives a capital to what was written from here on, or to the next words if that was a dropped subject.
    fn capitalize_from(&mut self, start: usize) {
        match &mut self.dropped {
            Some(dropped) if dropped.at == start && self.out.as_str().len() == start => dropped.capital = true,
            _ => self.out.capitalize_from(start),
        }
    }
}

fn words_of(arg: &Arg) -> &str {
    if let Arg::Text(text) | Arg::Term { text, .. } = arg { text.as_str() } else { "" }
}
