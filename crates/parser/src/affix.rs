//! Finds the words that were typed as one with a verb: "dá-se-lo", "auf-heben".

use smallvec::{SmallVec, smallvec};

use crate::morphology::Morphology;
use crate::role::Role;
use crate::vocabulary::{Vocabulary, WordTypes};

/// In bytes. No verb with its pronouns is longer.
const LONGEST_WORD: usize = 48;
const MOST_SUFFIXES: usize = 2;

/// Where each piece of a word that the story does not know ends, in bytes, if it is a verb with something attached.
/// `previous` is what the word before it may be.
pub(crate) fn cuts(
    typed: &str,
    previous: WordTypes,
    vocabulary: &Vocabulary,
    language: &dyn Morphology,
) -> Option<SmallVec<[usize; 3]>> {
    let syntax = language.verb_syntax();
    if syntax.prefixes.is_empty() && syntax.suffixes.is_empty() || typed.len() > LONGEST_WORD {
        return None;
    }
    let types = |word: &str| vocabulary.id(&language.normalize(word)).map(|id| vocabulary.types(id));
    let is_verb = |word: &str| types(word).is_some_and(|types| types.contains(WordTypes::VERB));
    if types(typed).is_some_and(|types| !types.is_empty()) {
        return None;
    }
    let inner = |end: usize| typed[..end].char_indices().skip(1).map(|(at, _)| at).collect::<SmallVec<[_; 16]>>();
    let points = inner(typed.len());
    let prefixes = points.iter().copied().filter(|&at| syntax.prefixes.contains(&language.normalize(&typed[..at])));
    if let Some(at) = prefixes.clone().find(|&at| is_verb(&typed[at..])) {
        return Some(smallvec![at, typed.len()]);
    }
    // "Auf-zu-heben".
    let is_mark = |word: &str| {
        vocabulary.id(&language.normalize(word)).is_some_and(|id| vocabulary.has_role(id, Role::Infinitive))
    };
    for at in prefixes {
        if let Some(&verb) =
            points.iter().find(|&&verb| verb > at && is_mark(&typed[at..verb]) && is_verb(&typed[verb..]))
        {
            return Some(smallvec![at, verb, typed.len()]);
        }
    }
    // After a verb, an article or a count, "vela" is a candle and not "ve" with "la".
    let leads_noun = WordTypes::VERB | WordTypes::ARTICLE | WordTypes::DETERMINER | WordTypes::NUMBER;
    let wants_noun = previous.intersects(leads_noun) && !previous.contains(WordTypes::PREPOSITION);
    let mut cuts: SmallVec<[usize; 3]> = smallvec![typed.len()];
    while cuts.len() <= MOST_SUFFIXES && !wants_noun {
        let end = cuts[0];
        let is_suffix = |&at: &usize| syntax.suffixes.contains(&language.normalize(&typed[at..end]));
        let at = inner(end).into_iter().rfind(is_suffix)?;
        cuts.insert(0, at);
        // Only an infinitive follows a preposition, so "de velas" is about candles too.
        let is_inflected = |id| vocabulary.word(id).as_literal.is_some();
        let is_out_of_place = previous.contains(WordTypes::PREPOSITION)
            && vocabulary.id(&language.normalize(&typed[..at])).is_some_and(is_inflected);
        if is_verb(&typed[..at]) && !is_out_of_place {
            return Some(cuts);
        }
    }
    None
}
