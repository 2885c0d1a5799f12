//! Finds a word in a thing's own description.

use prithee_model::ThingId;
use prithee_parser::{Line, Role, WordTypes};

use super::naming::{Namer, Word};

impl Namer<'_, '_> {
    /// Whether the description says this of the thing, or of what it holds or is made of.
    pub(super) fn is_described(&self, thing: ThingId, word: &Word) -> bool {
        let (resolver, known) = (self.search.resolver, self.cache.known(thing));
        let (text, words) = self.cache.description(thing, &known);
        let is_it = |own: &str| {
            own.get(..2) == word.text.get(..2)
                && (word.is(own) || resolver.thesaurus.singular(own).is_some_and(|it| word.is(&it)))
        };
        if !words.iter().any(|own| is_it(own)) {
            return false;
        }
        let line = resolver.parser.line(text);
        // Until the player has dealt with a thing, only what a glance would show of it may be drawn on.
        let end = if resolver.scene.last_used(thing).is_some() { line.terms.len() } else { line.sentence_end(0) };
        (0..end).any(|at| is_it(line.word(at)) && is_own(&line, at))
    }
}

/// "Like humbugs", "to the cellar" and "no handle" are about something else.
fn is_own(line: &Line, at: usize) -> bool {
    let clause = (0..at).rev().take_while(|&before| line.terms[before].is_word());
    let turns_away = |before: usize| {
        let is_link = line.terms[before].types.contains(WordTypes::PREPOSITION) && !line.is(before, &[Role::Of]);
        is_link || line.is(before, &[Role::Negation, Role::No, Role::Cancel, Role::Condition, Role::Likeness])
    };
    !clause.into_iter().any(turns_away)
}
