//! What a pack's TOML files say.

use serde::{Deserialize, Serialize};

use crate::input::GrammarWords;
use crate::library_words::LibraryWords;
use crate::output::Forms;
use crate::pack::{Pack, PackError};

#[derive(Serialize, Deserialize)]
pub(crate) struct Tables {
    pub forms: Forms,
    pub grammar: GrammarWords,
    pub library: LibraryWords,
}

impl Tables {
    pub fn read(pack: &Pack) -> Result<Self, PackError> {
        let forms: Forms = pack.toml("forms.toml")?;
        if let Some((words, reason)) = forms.fault() {
            return Err(pack.fault("forms.toml", &words, reason));
        }
        let grammar: GrammarWords = pack.toml("grammar.toml")?;
        if let Some((words, reason)) = grammar.fault() {
            return Err(pack.fault("grammar.toml", &words, reason));
        }
        Ok(Self { forms, grammar, library: LibraryWords::load(pack)? })
    }
}
