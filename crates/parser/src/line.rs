//! A typed line, with each token classified.

use std::ops::Range;

use prithee_model::{DirectionId, Sieve, SmolStr, Span};
use rustc_hash::FxHashSet;

use crate::affix;
use crate::morphology::{Inflection, Morphology};
use crate::role::{Pronoun, Role};
use crate::token::{Piece, Token, pieces, pieces_from};
use crate::vocabulary::{Vocabulary, WordId, WordTypes};

/// The most characters that a line may hold.
pub const MAX_LINE_LENGTH: usize = 10_000;

/// The marks that may open or close a quotation.
pub const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TermKind {
    #[default]
    Word,
    Comma,
    /// Ends a sentence.
    Stop,
}

/// A token that bears on the meaning. Hyphens, quotes and stray marks do not.
#[derive(Clone, Debug, Default)]
pub struct Term {
    /// Its position among the line's tokens.
    pub token: usize,
    pub word: Option<WordId>,
    /// The word that it stands for in a name, if another.
    pub as_name: Option<WordId>,
    /// The word that it stands for in a pattern, if another.
    pub as_literal: Option<WordId>,
    /// Every part of speech that it could be.
    pub types: WordTypes,
    pub direction: Option<DirectionId>,
    pub is_possessive: bool,
    pub(crate) kind: TermKind,
    pub is_quoted: bool,
    /// It is typed among the words that a name has around it, so it ends no command.
    pub(crate) is_in_name: bool,
    /// A job that its spelling alone gives it, as digits do.
    role: Option<Role>,
    /// Where the grammar phrases that start at it are among the line's.
    phrases: Range<u32>,
    /// Their jobs.
    roles: Sieve,
}

impl Term {
    /// Whether it is this word of a name, or stands for it.
    pub fn names(&self, word: WordId) -> bool {
        self.word == Some(word) || self.as_name == Some(word)
    }

    pub fn is_word(&self) -> bool {
        self.kind == TermKind::Word
    }

    /// Whether it is a word that starts no grammar phrase.
    pub(crate) fn is_plain(&self) -> bool {
        self.is_word() && self.roles == Sieve::EMPTY
    }

    pub fn is_unknown(&self) -> bool {
        self.types.contains(WordTypes::UNKNOWN)
    }
}

/// A line and its tokens, or those of a stretch of it. Phrases and readings point into `terms`.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub raw: &'a str,
    pub tokens: Vec<Token>,
    pub terms: Vec<Term>,
    pub vocabulary: &'a Vocabulary,
    /// Each term that stands for a preposition and its object, with the preposition's words.
    pub(crate) implied: Vec<(usize, Vec<WordId>)>,
    /// The job of each grammar phrase that was typed, and the term after it, by first term.
    phrases: Vec<(Role, usize)>,
    /// The byte at which the stretch starts.
    start: usize,
    /// The line goes on after the stretch.
    pub(crate) is_cut: bool,
}

impl<'a> Line<'a> {
    /// Reads from a byte on, as far as about `most` terms.
    pub(crate) fn new(
        raw: &'a str,
        from: usize,
        most: usize,
        vocabulary: &'a Vocabulary,
        language: &dyn Morphology,
    ) -> Self {
        let start = raw.get(..from).map_or(raw.len(), |before| before.trim_end_matches(QUOTES).len());
        let (tokens, terms) = (Vec::with_capacity(8), Vec::with_capacity(8));
        let (implied, phrases) = (Vec::new(), Vec::new());
        let mut line = Self { raw, tokens, terms, vocabulary, implied, phrases, start, is_cut: false };
        let mut is_quoted = false;
        for piece in pieces_from(raw, start, language) {
            if line.terms.len() >= most {
                line.is_cut = true;
                break;
            }
            let typed = &raw[piece.bytes.clone()];
            let previous = line.terms.last().map_or(WordTypes::empty(), |term| term.types);
            if let Some(cuts) = affix::cuts(typed, previous, vocabulary, language).filter(|_| !is_quoted) {
                line.push_pieces(&piece, &cuts, language);
                continue;
            }
            // Most words are typed just as the vocabulary has them.
            let known = vocabulary.id(typed);
            let normalized = known.map_or_else(|| language.normalize(typed), |id| vocabulary.text(id).clone());
            let kind = match typed {
                _ if piece.is_word || normalized.starts_with(char::is_alphabetic) => Some(TermKind::Word),
                _ if typed.starts_with(QUOTES) => {
                    is_quoted = !is_quoted;
                    None
                }
                "'" | "’" => {
                    line.note_closing_apostrophe(piece.bytes.start);
                    None
                }
                _ if is_quoted => None,
                "," | ":" => Some(TermKind::Comma),
                "." if opens_number(raw, piece.bytes.clone()) || is_in_unit(raw, piece.bytes.clone()) => None,
                "." if line.follows_abbreviation(&raw[piece.bytes.end..], language) => None,
                "." | ";" | "!" | "?" | "…" => Some(TermKind::Stop),
                _ => None,
            };
            if let Some(kind) = kind {
                let term = match kind {
                    TermKind::Word => {
                        classify_as(&normalized, known.or_else(|| vocabulary.id(&normalized)), vocabulary, language)
                    }
                    _ => Term { types: WordTypes::PUNCTUATION, ..Term::default() },
                };
                line.terms.push(Term { token: line.tokens.len(), kind, is_quoted, ..term });
            }
            line.tokens.push(Token { bytes: piece.bytes, span: piece.span, normalized });
        }
        line.classify_phrases();
        let may_imply = |term: &Term| !term.is_quoted && term.roles.may_share(Role::Pronoun(Pronoun::Implied).sieve());
        for at in (0..line.terms.len()).filter(|&at| may_imply(&line.terms[at])) {
            for words in language.implied_prepositions(&line.tokens[line.terms[at].token].normalized) {
                let ids: Option<_> = words.iter().map(|word| vocabulary.id(word)).collect();
                line.implied.extend(ids.map(|ids| (at, ids)));
            }
        }
        line
    }

    /// Makes a token of each piece of one typed word, with no gap between them.
    fn push_pieces(&mut self, word: &Piece, cuts: &[usize], language: &dyn Morphology) {
        let (mut start, mut position) = (word.bytes.start, word.span.position);
        for end in cuts.iter().map(|cut| word.bytes.start + cut) {
            let typed = &self.raw[start..end];
            let (normalized, length) = (language.normalize(typed), typed.chars().count());
            self.terms.push(Term { token: self.tokens.len(), ..classify(&normalized, self.vocabulary, language) });
            self.tokens.push(Token { bytes: start..end, span: Span { position, length }, normalized });
            (start, position) = (end, position + length);
        }
    }

    /// A term's normalized form.
    pub fn word(&self, term: usize) -> &SmolStr {
        &self.tokens[self.terms[term].token].normalized
    }

    /// Whether the story has this word in the name of any thing or room, wherever that is.
    pub fn names_thing(&self, term: usize) -> bool {
        let Term { word, as_name, .. } = self.terms[term];
        [word, as_name].into_iter().flatten().any(|word| self.vocabulary.things(word).next().is_some())
    }

    /// Likewise, and it may be the noun of such a name.
    pub fn is_noun_of_thing(&self, term: usize) -> bool {
        self.terms[term].types.contains(WordTypes::NOUN) && self.names_thing(term)
    }

    /// Where some terms are in the line, in bytes. An empty range of terms is placed just before the next term.
    pub fn bytes(&self, terms: Range<usize>) -> Range<usize> {
        let token = |term: usize| self.terms.get(term).map(|term| &self.tokens[term.token].bytes);
        let start = token(terms.start).map_or(self.raw.len(), |bytes| bytes.start);
        start..terms.last().and_then(token).map_or(start, |bytes| bytes.end)
    }

    /// Some terms as they were typed, with whatever lay between them.
    pub fn text(&self, terms: Range<usize>) -> &'a str {
        &self.raw[self.bytes(terms)]
    }

    /// Some terms as free text: with the marks that belong to them, and without enclosing quotes.
    pub fn free_text(&self, terms: Range<usize>) -> &'a str {
        let end = self.byte(terms.end);
        self.raw[self.gap_before(terms.start)..end].trim().trim_matches(QUOTES).trim()
    }

    /// Everything from this term on, as it was typed.
    pub fn rest(&self, from: usize) -> &'a str {
        if from < self.terms.len() { self.raw[self.gap_before(from)..].trim() } else { "" }
    }

    /// The byte at which a term starts, or the line ends.
    pub fn byte(&self, term: usize) -> usize {
        self.bytes(term..term).start
    }

    /// The byte at which the term before this one ends.
    fn gap_before(&self, term: usize) -> usize {
        term.checked_sub(1).map_or(self.start, |before| self.bytes(before..term).end)
    }

    pub fn span(&self, terms: Range<usize>) -> Span {
        let bytes = self.bytes(terms);
        Span { position: self.raw[..bytes.start].chars().count(), length: self.raw[bytes].chars().count() }
    }

    /// The longest grammar phrase that starts `within` and that `pick` accepts, and the term after it.
    #[inline]
    pub fn phrase<T>(&self, within: Range<usize>, pick: impl Fn(Role) -> Option<T>) -> Option<(T, usize)> {
        // Most words start none.
        self.terms.get(within.start).filter(|term| !term.phrases.is_empty())?;
        self.longest_phrase(within, pick)
    }

    #[inline(never)]
    fn longest_phrase<T>(&self, within: Range<usize>, pick: impl Fn(Role) -> Option<T>) -> Option<(T, usize)> {
        let mut best: Option<(T, usize)> = None;
        for &(role, end) in self.phrases_at(within.start) {
            if end <= within.end && best.as_ref().is_none_or(|best| end > best.1) {
                best = pick(role).map(|picked| (picked, end)).or(best);
            }
        }
        best
    }

    /// The term after the longest phrase that starts `within` and does one of these jobs.
    #[inline]
    pub fn after(&self, within: Range<usize>, roles: &[Role]) -> Option<usize> {
        let own = self.terms.get(within.start)?.roles;
        if own == Sieve::EMPTY || !own.may_share(roles.iter().map(|role| role.sieve()).collect()) {
            return None;
        }
        self.longest_phrase(within, |role| roles.contains(&role).then_some(())).map(|((), end)| end)
    }

    /// Whether the term does one of these jobs by itself.
    #[inline]
    pub fn is(&self, term: usize, roles: &[Role]) -> bool {
        self.after(term..term + 1, roles).is_some()
    }

    /// The first term `within` that is not a comma or part of a phrase that does one of these jobs.
    #[inline]
    pub fn skip(&self, within: Range<usize>, roles: &[Role]) -> usize {
        let is_comma = self.terms.get(within.start).is_some_and(|term| term.kind == TermKind::Comma);
        if is_comma || self.after(within.clone(), roles).is_some() {
            self.skip_several(within, roles)
        } else {
            within.start
        }
    }

    #[inline(never)]
    fn skip_several(&self, within: Range<usize>, roles: &[Role]) -> usize {
        let mut at = within.start;
        while at < within.end {
            match self.after(at..within.end, roles) {
                Some(end) => at = end,
                None if self.terms[at].kind == TermKind::Comma => at += 1,
                None => break,
            }
        }
        at
    }

    /// The direction that these terms name: "north", "the north" or "north-east".
    #[inline]
    pub fn direction(&self, terms: Range<usize>) -> Option<DirectionId> {
        self.terms.get(terms.clone())?.last()?.direction?;
        self.direction_named(terms)
    }

    fn direction_named(&self, terms: Range<usize>) -> Option<DirectionId> {
        let start = self.after(terms.clone(), &[Role::Article]).unwrap_or(terms.start);
        match &self.terms[start..terms.end] {
            [only] => only.direction,
            [first, second] if first.direction.is_some() && second.direction.is_some() => {
                let joined: SmolStr = [start, start + 1].into_iter().map(|term| self.word(term).as_str()).collect();
                self.vocabulary.word(self.vocabulary.id(&joined)?).direction
            }
            _ => None,
        }
    }

    #[inline]
    fn phrases_at(&self, term: usize) -> &[(Role, usize)] {
        self.terms.get(term).map_or(&[], |term| &self.phrases[term.phrases.start as usize..term.phrases.end as usize])
    }

    /// Finds the grammar phrases whenever the terms change, since each command asks for them dozens of times.
    pub(crate) fn find_phrases(&mut self) {
        let mut found = Vec::with_capacity(2 * self.terms.len());
        for at in 0..self.terms.len() {
            let (term, next, first) = (&self.terms[at], at + 1, found.len() as u32);
            let following = self.terms.get(next).map_or("", |_| self.word(next));
            for (rest, role) in term.word.map_or(&[][..], |word| &self.vocabulary.word(word).phrases) {
                let end = next + rest.len();
                // Its second word rules out nearly every phrase.
                let is_typed = rest.first().is_none_or(|second| second.as_str() == following)
                    && end <= self.terms.len()
                    && rest.iter().zip(next..).skip(1).all(|(word, at)| word == self.word(at));
                if is_typed {
                    found.push((*role, end));
                }
            }

            found.extend(term.role.map(|role| (role, next)));
            self.terms[at].phrases = first..found.len() as u32;
            self.terms[at].roles = found[first as usize..].iter().map(|(role, _)| role.sieve()).collect();
        }
        self.phrases = found;
    }

    /// Gives the words of each grammar phrase its part of speech, and marks any word that still has none as unknown.
    fn classify_phrases(&mut self) {
        self.find_phrases();
        for at in 0..self.terms.len() {
            for index in self.terms[at].phrases.clone() {
                let (role, end) = self.phrases[index as usize];
                for term in self.terms[at..end].iter_mut().filter(|_| end > at + 1) {
                    term.types |= WordTypes::of(role);
                    term.is_in_name |= role == Role::Name;
                }
            }
            if self.terms[at].types.is_empty() {
                self.terms[at].types = WordTypes::UNKNOWN;
            }
        }
    }

    /// The full stop of "Mr. Jones" ends nothing.
    fn follows_abbreviation(&self, rest: &str, language: &dyn Morphology) -> bool {
        let vocabulary = self.vocabulary;
        let last = self.terms.last().filter(|term| term.token + 1 == self.tokens.len());
        let Some((word, types)) = last.and_then(|term| Some((term.word?, term.types))) else { return false };
        let is_initial = types == WordTypes::ADJECTIVE && vocabulary.text(word).chars().count() == 1;
        let is_written_so = vocabulary.word(word).is_abbreviation;
        if !is_written_so && !is_initial && !vocabulary.has_role(word, Role::Title) {
            return false;
        }
        let Some(next) = pieces(rest, language).next() else { return false };
        let next = classify(&language.normalize(&rest[next.bytes]), vocabulary, language);
        let shares_name = || {
            let named: FxHashSet<_> = vocabulary.things(word).collect();
            let mut words = [next.word, next.as_name].into_iter().flatten();
            words.any(|next| vocabulary.things(next).any(|thing| named.contains(&thing)))
        };
        next.types.intersects(WordTypes::NAMING) && (is_written_so || shares_name())
    }

    /// An apostrophe that closes a word and no quotation marks an owner, as in "the guards' hats".
    fn note_closing_apostrophe(&mut self, at: usize) {
        let is_quoting = self.tokens.iter().rev().take(32).any(|token| matches!(&*token.normalized, "'" | "‘"));
        let last = self.terms.last_mut().filter(|term| self.tokens[term.token].bytes.end == at && !is_quoting);
        if let Some(term) = last {
            term.is_possessive = true;
        }
    }
}

/// The point of ".45 revolver" ends nothing.
fn opens_number(raw: &str, point: Range<usize>) -> bool {
    raw[..point.start].ends_with([' ', '$', '£', '€'])
        && raw[point.end..].starts_with(|letter: char| letter.is_ascii_digit())
}

/// The first full stop of "9 p.m." ends nothing. It lies between single letters, after a number.
fn is_in_unit(raw: &str, point: Range<usize>) -> bool {
    raw[..point.start].strip_suffix(char::is_alphabetic).is_some_and(|it| it.trim_end().ends_with(char::is_numeric))
        && raw[point.end..].strip_prefix(char::is_alphabetic).is_some_and(|it| !it.starts_with(char::is_alphanumeric))
}

pub(crate) fn classify(word: &str, vocabulary: &Vocabulary, language: &dyn Morphology) -> Term {
    classify_as(word, vocabulary.id(word), vocabulary, language)
}

fn classify_as(word: &str, id: Option<WordId>, vocabulary: &Vocabulary, language: &dyn Morphology) -> Term {
    let mut term = Term { word: id, ..Term::default() };
    if let Some(known) = term.word.map(|id| vocabulary.word(id)) {
        (term.types, term.direction) = (known.types, known.direction);
        (term.as_name, term.as_literal) = (known.as_name, known.as_literal);
        // "Locker two" is "locker 2".
        if let Some(number) = term.types.contains(WordTypes::NUMBER).then(|| known.number()).flatten() {
            term.as_name = term.as_name.or_else(|| vocabulary.id(&number.to_string()));
        }
    }
    language.bases(word, &mut |base, inflection| {
        let wanted = if inflection == Inflection::Verb { WordTypes::VERB } else { WordTypes::NAMING };
        let known = vocabulary.id(base).filter(|&id| vocabulary.types(id).intersects(wanted));
        match (inflection, known) {
            (Inflection::Ordinal, _) => term.role = term.role.or(base.parse().ok().map(Role::Ordinal)),
            (_, None) => {}
            (Inflection::Verb, Some(id)) => term.as_literal = term.as_literal.or(Some(id)),
            (_, Some(id)) => term.as_name = term.as_name.or(Some(id)),
        }
        // "Burning" in "the burning torch" must not be taken to start a command.
        if let Some(id) = known.filter(|_| inflection != Inflection::Verb || term.types.is_empty()) {
            term.types |= vocabulary.types(id) & wanted;
            term.is_possessive |= inflection == Inflection::Possessive;
        }
    });
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        term.role = Some(Role::Number(word.parse().unwrap_or(u32::MAX)));
    } else if term.types.is_empty() && term.role.is_none() && language.is_adverb(word) {
        (term.role, term.types) = (Some(Role::Filler), WordTypes::ADVERB);
    }
    term.types |= term.role.map_or(WordTypes::empty(), WordTypes::of);
    term
}
