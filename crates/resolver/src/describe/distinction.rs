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
    /// One handle for each name among these words.
    fn of_names(resolver: &Resolver, names: &[NameWord], is_name: bool) -> Vec<Self> {
        let word = |own: &NameWord| (resolver.parser.vocabulary.text(own.word).clone(), own.position, own.part);
        names
            .chunk_by(|a, b| a.name == b.name)
            .map(|name| Self { words: name.iter().map(word).collect(), is_name })
            .collect()
    }

    pub fn of_text(resolver: &Resolver, text: &str) -> Self {
        let positions = (0..NameWord::LAST_POSITION).chain(std::iter::repeat(NameWord::LAST_POSITION));
        let words = words_of(resolver.parser.language, text).into_iter().zip(positions);
        Self { words: words.map(|(word, position)| (word, position, NamePart::Modifier)).collect(), is_name: false }
    }
}

impl Distinction<'_> {
    /// What an answer may say.
    pub fn handles(&self, resolver: &Resolver) -> impl Iterator<Item = Handle> {
        let names = self.names.iter().flat_map(|names| Handle::of_names(resolver, names, self.is_name));
        self.phrase.iter().map(|it| Handle::of_text(resolver, it.as_str())).chain(names)
    }
}
