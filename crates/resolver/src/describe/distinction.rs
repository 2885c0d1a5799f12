//! One way in which a thing may differ from others.

use prithee_model::{SmolStr, Text};
use prithee_parser::{NamePart, NameWord, Role, words_of};
use smallvec::SmallVec;

use crate::context::Resolver;

/// A phrase that picks a thing out, any word of which may be typed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Handle {
    /// Each way to type each word, with the word's position and what it does.
    pub words: Vec<(SmolStr, u8, NamePart)>,
    /// It is one of the thing's own names.
    pub is_name: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Distinction<'a> {
    /// Words that an answer may say, whether or not the question shows them.
    pub phrase: Option<Text>,
    /// Names and states that it may say too.
    pub names: SmallVec<[&'a [NameWord]; 2]>,
    /// Those are the thing's own names.
    pub is_name: bool,
    /// Grammar words that an answer may use, such as "mine".
    pub roles: Vec<Role>,
}

impl Handle {
    fn of_name(resolver: &Resolver, name: &[NameWord], is_name: bool) -> Self {
        let word = |own: &NameWord| (resolver.parser.vocabulary.text(own.word).clone(), own.position, own.part);
        Self { words: name.iter().map(word).collect(), is_name }
    }

    pub fn of_words(words: impl IntoIterator<Item = SmolStr>, is_name: bool) -> Self {
        let positions = (0..NameWord::LAST_POSITION).chain(std::iter::repeat(NameWord::LAST_POSITION));
        let words = words.into_iter().zip(positions);
        Self { words: words.map(|(word, position)| (word, position, NamePart::Modifier)).collect(), is_name }
    }
}

impl Distinction<'_> {
    /// Adds what an answer may say.
    pub fn add_handles(&self, resolver: &Resolver, handles: &mut Vec<Handle>) {
        if let Some(phrase) = &self.phrase {
            handles.push(Handle::of_words(words_of(resolver.parser.language, phrase.as_str()), false));
        }
        for name in self.names.iter().flat_map(|names| names.chunk_by(|a, b| a.name == b.name)) {
            handles.push(Handle::of_name(resolver, name, self.is_name));
        }
    }
}
