//! A loaded pack.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use prithee_model::{Event, Name, Narration, Noun, Orderable, SmolStr, Text};

use crate::input::{Dictionary, GrammarWords, JoinedWords, OtherWords};
use crate::library_words::{LibraryWords, lacking};
use crate::output::{Catalog, Form, Forms, Outline, Writer, narrate};
use crate::pack::{Pack, PackError};
use crate::scenery::{self, Scenery};
use crate::tables::Tables;

const ENGLISH: &str = "english";

/// One human language: what is typed in it, and what is read.
pub struct Language {
    pub(crate) forms: Arc<Forms>,
    pub(crate) grammar: GrammarWords,
    pub(crate) joined: JoinedWords,
    pub(crate) dictionary: Dictionary,
    pub(crate) adjectives: Dictionary,
    pub(crate) others: OtherWords,
    catalog: Catalog,
    library: LibraryWords,
    /// Unread, since play never needs it.
    scenery: Cow<'static, str>,
    fallback: Option<Arc<Language>>,
}

/// The tables run to megabytes, and fill in as any game that shares them is played.
impl std::fmt::Debug for Language {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Language").finish_non_exhaustive()
    }
}

impl Language {
    /// The packs that ship with Prithee.
    pub const BUILT_IN: &[&str] = &[ENGLISH, "spanish", "german"];

    /// One of the packs that ship with Prithee, loaded on first use.
    pub fn built_in(name: &str) -> Option<Arc<Self>> {
        static LOADED: [OnceLock<Arc<Language>>; Language::BUILT_IN.len()] =
            [const { OnceLock::new() }; Language::BUILT_IN.len()];
        let cell = &LOADED[Self::BUILT_IN.iter().position(|&own| own == name)?];
        let load = || {
            let (pack, fallback) = (Pack::built_in(name).unwrap_or_default(), (name != ENGLISH).then(Self::english));
            Self::read(&pack, fallback).expect("a shipped pack is valid")
        };
        Some(cell.get_or_init(|| Arc::new(load())).clone())
    }

    /// The pack that every other is measured against, and that stands in for what another lacks.
    pub fn english() -> Arc<Self> {
        Self::built_in(ENGLISH).expect("the English pack ships")
    }

    /// Reads and checks a pack that came with a story.
    pub fn load(pack: &Pack) -> Result<Self, PackError> {
        let english = Self::english();
        pack.check_sizes()?;
        let language = Self::read(pack, Some(english.clone()))?;
        if let Some((words, reason)) = language.grammar.rewordings.fault() {
            return Err(pack.fault("grammar.toml", words, reason));
        }
        Outline::of(&language.catalog)?;
        LibraryWords::check(pack, &english.library, &language)?;
        pack.toml::<Scenery>(scenery::FILE)?;
        Ok(language)
    }

    fn read(pack: &Pack, fallback: Option<Arc<Self>>) -> Result<Self, PackError> {
        Ok(Self::assemble(Tables::read(pack)?, pack, fallback))
    }

    /// Of the pack, it reads only the messages and the lists of words.
    pub(crate) fn assemble(tables: Tables, pack: &Pack, fallback: Option<Arc<Self>>) -> Self {
        let Tables { mut forms, mut grammar, library } = tables;
        let elisions: Vec<_> = forms.elisions().map(|(whole, short)| (whole.into(), short.into())).collect();
        forms.names.note_elisions(&elisions);
        grammar.inflections.note_last_bytes();
        let forms = Arc::new(forms);
        Self {
            catalog: Catalog::new(pack, Arc::clone(&forms)),
            dictionary: Dictionary::new(pack.text("words.txt")),
            adjectives: Dictionary::new(pack.text("adjectives.txt")),
            others: OtherWords::new(pack.text(Pack::OTHER_WORDS)),
            joined: JoinedWords::new(&mut grammar, forms.elisions()),
            scenery: pack.text(scenery::FILE),
            forms,
            grammar,
            library,
            fallback,
        }
    }

    /// The English pack, unless this is it.
    pub fn fallback(&self) -> Option<&Self> {
        self.fallback.as_deref()
    }

    /// What the English pack has and this one lacks: each sort of entry, with its ids in order.
    pub fn lacks(&self) -> Vec<(&'static str, Vec<SmolStr>)> {
        let Some(english) = &self.fallback else { return Vec::new() };
        let mut messages: Vec<_> = english.message_ids().filter(|id| !self.has_message(id)).map(SmolStr::new).collect();
        messages.order();
        let (own, model) = (&self.library, &english.library);
        let lacks = [
            ("in `[names]`", self.forms.lacks_usual_gender().then(|| "usual_gender".into()).into_iter().collect()),
            ("patterns for", lacking(&own.patterns, &model.patterns)),
            ("directions", lacking(&own.directions, &model.directions)),
            ("adjectives", lacking(&own.adjectives, &model.adjectives)),
            ("messages", messages),
        ];
        lacks.into_iter().filter(|(_, ids)| !ids.is_empty()).collect()
    }

    /// Each use of a variable that its message is not sent with, in the order of the files.
    ///
    /// `sent` gives the variables that a story's code sends a message with, or none if it does not send it.
    pub fn unsent_variables(&self, sent: &dyn Fn(&str) -> Option<Vec<SmolStr>>) -> Vec<PackError> {
        let outline = |language: &Self| Outline::of(&language.catalog).unwrap_or_default();
        let model = outline(self.fallback.as_deref().unwrap_or(self));
        outline(self).unsent_variables(&|id| {
            let mut names = sent(id)?;
            names.extend(model.variables(id));
            Some(names)
        })
    }

    /// Reads the words by which a room's prose is checked.
    pub fn scenery(&self) -> Scenery {
        toml::from_str(&self.scenery).unwrap_or_default()
    }

    /// The BCP 47 tag, such as `en`.
    pub fn tag(&self) -> &str {
        &self.forms.tag
    }

    /// Finds a name's head, and guesses what its spelling allows.
    pub fn name(&self, text: &str) -> Name {
        self.forms.name(text)
    }

    /// Whether a person with this name is called by it with no article: "Mrs Quill", but not "French maid".
    pub fn is_personal_name(&self, text: &str) -> bool {
        let is_capital = |from: usize| text[from..].starts_with(char::is_uppercase);
        let names = &self.forms.names;
        is_capital(0)
            && (names.opens_personally(text) || !names.capital_nouns && is_capital(self.name(text).head.start))
    }

    /// The words of a state, as they are said of this thing: "(llena)".
    pub fn agreeing(&self, words: &str, thing: &Noun) -> Text {
        Text::plain(&self.forms.predicate(words, thing))
    }

    /// The player's name, where the story gives none.
    pub fn player_name(&self) -> Name {
        Name { is_proper: true, ..self.name(&self.forms.player) }
    }

    /// The way of naming a thing that a word in prose asks for, such as "the".
    pub fn form(&self, word: &str) -> Option<Form> {
        self.forms.find(word)
    }

    /// The verb that a bare word in prose stands for: "be" for "is".
    pub fn verb_word(&self, word: &str) -> Option<&str> {
        self.forms.verbs.in_prose.get(word.replace('’', "'").as_str()).map(SmolStr::as_str)
    }

    /// Every word that [`form`](Self::form) or [`verb_word`](Self::verb_word) knows.
    pub fn prose_words(&self) -> impl Iterator<Item = &str> {
        self.forms.words().chain(self.forms.verbs.in_prose.keys().map(SmolStr::as_str))
    }

    /// What comes before the places of a decimal.
    pub fn decimal_mark(&self) -> char {
        self.forms.numbers.decimal_mark.unwrap_or('.')
    }

    /// The phrases that move an hour, such as "half past", each with its minutes.
    pub fn times(&self) -> impl Iterator<Item = (&str, i32)> {
        self.grammar.times.iter().map(|(phrase, &minutes)| (phrase.as_str(), minutes))
    }

    pub fn has_message(&self, id: &str) -> bool {
        self.catalog.contains(id)
    }

    /// The id of every message, in no order.
    pub fn message_ids(&self) -> impl Iterator<Item = &str> {
        self.catalog.ids()
    }

    /// The patterns of a library action.
    pub fn patterns(&self, action: &str) -> &[String] {
        let own = self.library.patterns.get(action).map(Vec::as_slice);
        own.or_else(|| Some(self.fallback.as_ref()?.patterns(action))).unwrap_or_default()
    }

    /// The words for a library direction. The first is the printed one.
    pub fn direction_words(&self, id: &str) -> &[SmolStr] {
        let own = self.library.directions.get(id).map(Vec::as_slice);
        own.or_else(|| Some(self.fallback.as_ref()?.direction_words(id))).unwrap_or_default()
    }

    /// The words for a library adjective. The first is the printed one.
    pub fn adjective_words(&self, id: &str) -> &[SmolStr] {
        let own = self.library.adjectives.get(id).map(Vec::as_slice);
        own.or_else(|| Some(self.fallback.as_ref()?.adjective_words(id))).unwrap_or_default()
    }

    pub fn writer(&self, narration: Narration) -> Writer<'_> {
        Writer::new(&self.forms, &self.catalog, self.fallback.as_ref().map(|it| (&*it.forms, &it.catalog)), narration)
    }

    /// The text of some events.
    pub fn narrate(&self, events: &[Event], narration: Narration) -> Text {
        narrate(self.writer(narration), events)
    }
}

#[cfg(test)]
mod tests {
    use prithee_model::Message;
    use prithee_resolver::Wording;

    use super::*;

    /// Play takes them on trust.
    #[test]
    fn the_shipped_packs_pass_every_check() {
        for name in Language::BUILT_IN {
            let language = Language::load(&Pack::built_in(name).unwrap()).unwrap();
            let (mut found, mut parsed) = (Vec::from_iter(language.message_ids()), Vec::new());
            let pack = Pack::built_in(name).unwrap();
            for entry in pack.files_of("ftl").flat_map(|file| fluent_syntax::parser::parse(file.1).unwrap().body) {
                if let fluent_syntax::ast::Entry::Message(message) = entry {
                    parsed.push(message.id.name);
                }
            }
            found.sort_unstable();
            parsed.sort_unstable();
            assert_eq!(found, parsed, "{name}");
        }
    }

    #[test]
    fn a_message_is_found_however_its_lines_are_laid_out() {
        let mut pack = Pack::built_in(ENGLISH).unwrap();
        let laid_out = "one={\ntwo\n}, { bare.half }\n# two = no\nbare =\n  .half = y\n\ntwo   =\n  x\n  .end = z";
        pack.insert("messages/own.ftl", laid_out);
        pack.insert(Pack::REWORDED, "two = w { two.end }\n");
        let language = Language::load(&pack).unwrap();
        assert_eq!(language.word(&Message::new("one")).as_str(), "w z, y");
        assert!(language.has_message("two") && !language.has_message("bare"));
    }
}
