//! Replies for a player who does not yet know how a story is played.

use std::ops::Range;

use prithee_model::Message;
use prithee_parser::{Line, Pronoun, Role, WordTypes};

use crate::context::Resolver;

/// In terms: "take a few steps to my left".
const LONGEST_BEARING: usize = 8;

impl Resolver<'_> {
    /// The terms of the "left" or "forward" that ends a command about no thing.
    pub(crate) fn bearing(&self, line: &Line) -> Option<Range<usize>> {
        let (start, end) = (line.past_separators(0), line.sentence_end(line.past_separators(0)));
        let end = (start + 1..=end).find(|&at| line.skip(at..end, &[Role::Filler, Role::Tail]) == end)?;
        let start = line.skip(start..end, &[Role::Opening, Role::Filler]);
        let bearing =
            (start..end).take(LONGEST_BEARING).find(|&at| line.after(at..end, &[Role::Bearing]) == Some(end))?;
        let is_thing = |at: usize| {
            let term = &line.terms[at];
            // A name may hold such a word too, as "Nachricht" holds the "nach" of "nach links".
            let is_grammar = term.types.intersects(WordTypes::PREPOSITION | WordTypes::ARTICLE);
            term.types == WordTypes::PRONOUN || !is_grammar && line.names_thing(at)
        };
        (!(start..bearing).any(is_thing)).then_some(bearing..end)
    }

    /// What to say of a part of the player, or of their clothes, that the story does not model.
    pub(super) fn body_or_clothes_reply(&self, line: &Line, terms: Range<usize>) -> Option<Message> {
        let last = terms.clone().last().filter(|&at| line.is(at, &[Role::Body, Role::Clothes]))?;
        let is_anothers = |at: usize| {
            let others =
                [Pronoun::Masculine, Pronoun::Feminine, Pronoun::Neuter, Pronoun::Plural].map(Role::Possessive);
            line.terms[at].is_possessive && at < last || line.is(at, &others)
        };
        let id = if terms.clone().any(is_anothers) { "only_scenery" } else { "only_your_own" };
        let word = line.text(last..last + 1);
        Some(Message::new(id).with("words", word).with("plural", self.wording.name(word).is_plural))
    }

    /// Whether a command that came to nothing is a remark. `verb` is where a verb that is known stands, if one does.
    pub(super) fn is_remark(&self, line: &Line, end: usize, verb: Option<usize>) -> bool {
        let mut terms = line.past_separators(0)..verb.map_or(end, |verb| verb + 1);
        terms.any(|at| {
            line.after(at..end, &[Role::Remark, Role::Swearing])
                .is_some_and(|after| line.after(at..end, &[Role::Remark]) == Some(after) || verb.is_none())
        })
    }
}
