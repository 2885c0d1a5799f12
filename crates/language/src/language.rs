//! A loaded pack.

use std::sync::{Arc, OnceLock};

use prithee_model::{Event, Name, Narration, SmolStr, Text};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::input::{Dictionary, GrammarWords};
use crate::output::{Catalog, Form, Forms, Writer, narrate};
use crate::pack::{Pack, PackError};

/// A pack's `library.toml`: the words of the standard library, by id.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LibraryWords {
    patterns: FxHashMap<SmolStr, Vec<String>>,
    directions: FxHashMap<SmolStr, Vec<SmolStr>>,
    adjectives: FxHashMap<SmolStr, Vec<SmolStr>>,
}

/// One human language: what is typed in it, and what is read.
#[derive(Debug)]
pub struct Language {
    pub(crate) forms: Forms,
    pub(crate) grammar: GrammarWords,
    pub(crate) dictionary: Dictionary,
    catalog: Catalog,
    library: LibraryWords,
}

impl Language {
    /// The packs that ship with Prithee.
    pub const BUILT_IN: &[&str] = &["english"];

    /// One of the packs that ship with Prithee, loaded on first use.
    pub fn built_in(name: &str) -> Option<Arc<Self>> {
        static LOADED: [OnceLock<Arc<Language>>; Language::BUILT_IN.len()] =
            [const { OnceLock::new() }; Language::BUILT_IN.len()];
        let cell = &LOADED[Self::BUILT_IN.iter().position(|&own| own == name)?];
        let load = || Self::load(&Pack::built_in(name).unwrap_or_default()).expect("a shipped pack is valid");
        Some(cell.get_or_init(|| Arc::new(load())).clone())
    }

    pub fn load(pack: &Pack) -> Result<Self, PackError> {
        let forms = pack.toml("forms.toml")?;
        Ok(Self {
            catalog: Catalog::load(pack, &forms)?,
            library: pack.toml("library.toml")?,
            grammar: pack.toml("grammar.toml")?,
            dictionary: Dictionary(pack.text("words.txt")),
            forms,
        })
    }

    /// The BCP 47 tag, such as `en`.
    pub fn tag(&self) -> &str {
        &self.forms.tag
    }

    /// Finds a name's head, and guesses what its spelling allows.
    pub fn name(&self, text: &str) -> Name {
        self.forms.names.analyse(text)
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
        self.forms.verbs.in_prose.get(word).map(SmolStr::as_str)
    }

    /// Every word that [`form`](Self::form) or [`verb_word`](Self::verb_word) knows.
    pub fn prose_words(&self) -> impl Iterator<Item = &str> {
        self.forms.words().chain(self.forms.verbs.in_prose.keys().map(SmolStr::as_str))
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
        self.library.patterns.get(action).map_or(&[], Vec::as_slice)
    }

    /// The words for a library direction. The first is the printed one.
    pub fn direction_words(&self, id: &str) -> &[SmolStr] {
        self.library.directions.get(id).map_or(&[], Vec::as_slice)
    }

    /// The words for a library adjective. The first is the printed one.
    pub fn adjective_words(&self, id: &str) -> &[SmolStr] {
        self.library.adjectives.get(id).map_or(&[], Vec::as_slice)
    }

    pub fn writer(&self, narration: Narration) -> Writer<'_> {
        Writer::new(&self.forms, &self.catalog, narration)
    }

    /// The text of some events.
    pub fn narrate(&self, events: &[Event], narration: Narration) -> Text {
        narrate(self.writer(narration), events)
    }
}
