//! Writes sentences in one language, keeping track of what a verb must agree with.

use prithee_model::{Arg, Gender, Message, Narration, Noun, SmolStr, Style, Tense, Text};

use super::catalog::{Catalog, Operand, Part, Selector};
use super::forms::{Form, FormData, Forms, subject};
use super::verbs::Subject;

/// How many references to other messages one message may follow. It ends a cycle of them.
const MOST_REFERENCES: u32 = 64;

/// Builds one text.
pub struct Writer<'a> {
    forms: &'a Forms,
    catalog: &'a Catalog,
    narration: Narration,
    pub(super) out: Text,
    subject: Subject,
    references_left: u32,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(forms: &'a Forms, catalog: &'a Catalog, narration: Narration) -> Self {
        Self { forms, catalog, narration, out: Text::default(), subject: Subject::Third, references_left: 0 }
    }

    pub fn words(&mut self, words: &str) {
        self.out.push(words);
    }

    pub fn text(&mut self, text: &Text) {
        self.out.append(text);
    }

    pub fn open(&mut self, style: Style) {
        self.out.open(style);
    }

    pub fn close(&mut self) {
        self.out.close();
    }

    /// How many bytes have been written.
    pub fn written(&self) -> usize {
        self.out.marked().len()
    }

    /// Writes a verb that agrees with the last thing or list written.
    pub fn verb(&mut self, verb: &str) {
        self.out.push(&self.forms.verbs.agree(verb, self.subject, self.narration.tense));
    }

    pub fn number_words(&mut self, number: i64) {
        self.out.push(&self.forms.numbers.spell(number));
    }

    /// Writes any value. Without a form, things go by their bare names.
    pub fn arg(&mut self, arg: &Arg, form: Option<Form>) {
        self.named(arg, form, "and");
    }

    /// Writes one of the pack's messages, or its id if the pack lacks it.
    pub fn message(&mut self, message: &Message) {
        let Some(parts) = self.catalog.get(&message.id) else { return self.out.push(&message.id) };
        let start = self.written();
        self.references_left = MOST_REFERENCES;
        self.parts(parts, message);
        // A message that ends like a sentence starts like one. Any other is a fragment.
        let mut ending = self.out.visible().rev().skip_while(|last| matches!(last, '"' | '”' | '’' | '»' | '“'));
        let is_sentence = ending.next().is_some_and(|last| matches!(last, '.' | '!' | '?' | ':' | '…'));
        drop(ending);
        if is_sentence && !matches!(parts.first(), Some(Part::Words(_))) {
            self.out.capitalize_from(start);
        }
    }

    pub fn finish(self) -> Text {
        self.out
    }

    fn parts(&mut self, parts: &'a [Part], message: &Message) {
        for part in parts {
            if let Part::Words(words) = part {
                self.out.push(words);
                continue;
            }
            let opens_sentence = matches!(self.out.marked().as_bytes(), [.., last, b'.' | b'!' | b'?', b' ' | b'\n'] if !last.is_ascii_digit());
            let start = self.written();
            self.placeable(part, message);
            if opens_sentence {
                self.out.capitalize_from(start);
            }
        }
    }

    fn placeable(&mut self, part: &'a Part, message: &Message) {
        let arg = |name: &SmolStr| message.arg(name).unwrap_or(&Arg::Nothing);
        match part {
            Part::Words(words) => self.out.push(words),
            Part::Value(name) => self.arg(arg(name), None),
            Part::Named { arg: name, form, join } => self.named(arg(name), Some(*form), join),
            Part::Message(id) => match self.catalog.get(id) {
                Some(parts) if self.references_left > 0 => {
                    self.references_left -= 1;
                    self.parts(parts, message);
                }
                _ => self.out.push(id),
            },
            Part::Verb { subject, verb } => {
                // "They are", but "Sam is": only the pronoun just written makes a singular "they" plural.
                let is_they = matches!(arg(subject), Arg::Noun(noun) if noun.gender == Gender::Common);
                if !(is_they && self.subject == Subject::Plural) {
                    self.subject = self.subject_of(arg(subject));
                }
                self.verb(&operand(verb, message));
            }
            Part::Gerund(verb) => self.out.push(&self.forms.verbs.gerund(&operand(verb, message))),
            Part::Spelt(name) => self.number_words(count(arg(name))),
            Part::Count(name) => self.out.push(&count(arg(name)).to_string()),
            Part::Select { on, variants, default } => {
                let (exact, class) = match on {
                    Selector::Arg(name) => self.keys(arg(name)),
                    Selector::Tense if self.narration.tense == Tense::Past => ("past".into(), ""),
                    Selector::Tense => ("present".into(), ""),
                };
                let find = |key: &str| variants.iter().find(|(own, _)| own == key);
                if let Some((_, parts)) = find(&exact).or_else(|| find(class)).or(variants.get(*default)) {
                    self.parts(parts, message);
                }
            }
        }
    }

    /// The variants that a value selects: an exact one, and failing that a wider one.
    fn keys(&self, arg: &Arg) -> (SmolStr, &'static str) {
        let number = |noun: &Noun| if noun.is_plural || noun.count > 1 { "plural" } else { "singular" };
        match arg {
            Arg::Number(_) | Arg::List(_) => {
                let count = count(arg);
                (
                    count.to_string().into(),
                    usize::try_from(count).ok().and_then(|n| ["zero", "one"].get(n)).unwrap_or(&""),
                )
            }
            Arg::Truth(truth) => (if *truth { "true" } else { "false" }.into(), ""),
            Arg::Text(text) => (text.marked().into(), if text.is_blank() { "nothing" } else { "" }),
            Arg::Term { id, .. } => (id.clone(), ""),
            Arg::Noun(noun) if noun.is_player => ("player".into(), number(noun)),
            Arg::Noun(noun) => (number(noun).into(), ""),
            Arg::Nothing => ("nothing".into(), ""),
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
            Arg::Truth(truth) => self.message(&Message::new(if *truth { "word_yes" } else { "word_no" })),
            Arg::Text(text) | Arg::Term { text, .. } => self.out.append(text),
            Arg::Noun(noun) => self.noun(noun, data),
            Arg::List(items) if !items.is_empty() => {
                self.list(items, form.map(|form| form.without_capital()), join);
                if items.len() > 1 {
                    self.subject = Subject::Plural;
                }
            }
            Arg::List(_) | Arg::Nothing => {
                self.message(&Message::new("word_nothing"));
                self.subject = Subject::Third;
            }
        }
        if form.is_some_and(|form| form.capital) {
            self.out.capitalize_from(start);
        }
    }

    fn list(&mut self, items: &[Arg], form: Option<Form>, join: &str) {
        let forms = self.forms;
        let pronoun = form.and_then(|form| forms.data(form)?.pronoun.plural());
        if let Some(pronoun) = pronoun.filter(|_| items.len() > 1) {
            return self.out.push(pronoun);
        }
        let style = forms.lists.get(join);
        for (index, item) in items.iter().enumerate() {
            self.out.push(match style {
                _ if index == 0 => "",
                Some(style) if items.len() == 2 => &style.two,
                Some(style) if index + 1 == items.len() => &style.last,
                Some(style) => &style.between,
                None => ", ",
            });
            self.named(item, form, join);
        }
    }

    fn noun(&mut self, noun: &Noun, form: Option<&FormData>) {
        self.subject = subject(noun, self.narration);
        if let Some(pronoun) = form.and_then(|form| form.pronoun.of(noun, self.narration)) {
            if noun.gender == Gender::Common && self.subject == Subject::Third {
                self.subject = Subject::Plural;
            }
            return self.out.push(pronoun);
        }
        if let Some(form) = form {
            self.article(noun, form);
        }
        if noun.count > 1 {
            self.number_words(noun.count.into());
            self.out.push(" ");
        }
        self.out.open(Style::Thing);
        self.name(noun);
        self.out.close();
        if let Some(aside) = &noun.aside {
            self.out.push(" ");
            self.out.append(aside);
        }
    }

    fn article(&mut self, noun: &Noun, form: &FormData) {
        if noun.is_proper || form.indefinite && noun.count > 1 {
            return;
        }
        let own = noun.name.article.as_deref().filter(|_| form.indefinite);
        let next = noun.qualifier.as_ref().unwrap_or(&noun.name.text);
        let usual = || form.article.of(noun, self.narration).map(|article| self.forms.before(article, next));
        if let Some(article) = own.or_else(usual).filter(|article| !article.is_empty()) {
            self.out.push(article);
            self.out.push(" ");
        }
    }

    fn name(&mut self, noun: &Noun) {
        let name = &noun.name;
        if let Some(qualifier) = noun.qualifier.as_ref().filter(|_| !noun.is_proper) {
            self.out.push(qualifier);
            self.out.push(" ");
        }
        match (&name.plural, name.text.get(name.head.clone())) {
            (Some(plural), _) if noun.count > 1 => self.out.push(plural),
            (None, Some(head)) if noun.count > 1 && !noun.is_plural => {
                self.out.push(&name.text[..name.head.start]);
                self.out.push(&self.forms.names.plural(head));
                self.out.push(&name.text[name.head.end..]);
            }
            _ => self.out.push(&name.text),
        }
    }
}

fn operand(operand: &Operand, message: &Message) -> SmolStr {
    match operand {
        Operand::Literal(words) => words.clone(),
        Operand::Arg(name) => match message.arg(name) {
            Some(Arg::Text(text) | Arg::Term { text, .. }) => text.pieces().collect(),
            _ => SmolStr::default(),
        },
    }
}

fn count(arg: &Arg) -> i64 {
    match arg {
        Arg::Number(number) => *number,
        Arg::List(items) => i64::try_from(items.len()).unwrap_or(i64::MAX),
        Arg::Noun(noun) => noun.count.into(),
        Arg::Nothing => 0,
        _ => 1,
    }
}
