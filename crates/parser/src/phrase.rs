//! Noun phrases.
//!
//! Any grammar word may also be part of a name ("ship in a bottle", "first floor button"), which only the world can
//! tell. So a phrase is cut at every point that grammar allows and keeps its terms, and the resolver may join it again.
//! That keeps every reading in space linear in the line.

use std::ops::Range;

use smallvec::SmallVec;

use crate::error::{ParseError, Problem};
use crate::line::{Line, TermKind};
use crate::role::{Pronoun, Relation, Role};
use crate::vocabulary::WordTypes;

/// The most items in one list.
const MOST_ITEMS: usize = 256;
/// The most places and owners in one phrase.
const MOST_NESTING: usize = 16;

/// How many things a phrase asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quantity {
    /// One, or all if the head is plural.
    #[default]
    Unstated,
    /// "a ball": any one, unless the choice matters.
    Indefinite,
    Any,
    All,
    Both,
    Count(u32),
    /// This many, or as many as there are.
    Roughly(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ordinal {
    /// From 1.
    Nth(u32),
    Last,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Pronoun(Pronoun),
    Named(Box<NounPhrase>),
}

/// "on the table", in "the book on the table". "Of" is [`Relation::From`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub relation: Relation,
    pub holder: NounPhrase,
}

/// One item of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NounPhrase {
    pub terms: Range<usize>,
    /// The nouns and adjectives, after any determiners and owner and before any place. It may be empty.
    pub core: Range<usize>,
    pub quantity: Quantity,
    pub ordinal: Option<Ordinal>,
    pub is_other: bool,
    /// It asks for all the others.
    pub is_rest: bool,
    /// It ends in a word like "ones".
    pub is_plural: bool,
    pub pronoun: Option<Pronoun>,
    pub owner: Option<Owner>,
    pub place: Option<Box<Place>>,
}

/// What fills one slot: a list, less its exceptions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Object {
    pub terms: Range<usize>,
    pub items: SmallVec<[NounPhrase; 1]>,
    pub except: Vec<NounPhrase>,
}

impl Line<'_> {
    /// Reads some terms as the things that fill a slot.
    pub fn object(&self, terms: Range<usize>) -> Result<Object, ParseError> {
        let mut object = Object { terms: terms.clone(), ..Object::default() };
        let (mut start, mut is_excepting) = (terms.start, false);
        while start < terms.end {
            let is_break =
                |&at: &usize| self.terms[at].kind == TermKind::Comma || self.list_word(at..terms.end).is_some();
            let end = (start + 1..terms.end).find(is_break).unwrap_or(terms.end);
            let item = self.noun_phrase(start..self.before_fillers(start..end), 0)?;
            if is_excepting {
                object.except.push(item)
            } else {
                object.items.push(item)
            }
            start = self.skip(end..terms.end, &[Role::And]);
            if let Some(after) = self.after(start..terms.end, &[Role::Except]) {
                (start, is_excepting) = (after, true);
            }
            start = self.after(start..terms.end, &[Role::Or]).unwrap_or(start);
            if start == terms.end && end < terms.end {
                return Err(ParseError { problem: Problem::Unfinished, terms: end..terms.end });
            }
            if object.items.len() + object.except.len() > MOST_ITEMS {
                return Err(ParseError { problem: Problem::TooLong, terms });
            }
        }
        Ok(object)
    }

    /// Reads only the determiners that open some terms, or a pronoun that is all of them. The rest is the core.
    pub fn opening(&self, terms: Range<usize>) -> NounPhrase {
        let mut phrase = NounPhrase { terms: terms.clone(), ..NounPhrase::default() };
        phrase.core = self.determiners(&mut phrase, terms.clone())..terms.end;
        let pronoun =
            self.phrase(phrase.core.clone(), |role| if let Role::Pronoun(it) = role { Some(it) } else { None });
        NounPhrase { pronoun: pronoun.filter(|&(_, after)| after == terms.end).map(|(pronoun, _)| pronoun), ..phrase }
    }

    /// Where an item ends, less any adverb or politeness after it: "the rope *quickly* and the pear".
    fn before_fillers(&self, item: Range<usize>) -> usize {
        let is_filler = |&at: &usize| self.terms[at].types.contains(WordTypes::FILLER);
        let idle = (item.start + 1..item.end).rev().take_while(is_filler).filter(|&at| {
            !self.terms[at].types.intersects(WordTypes::NAMING) && self.skip(at..item.end, &[Role::Filler]) == item.end
        });
        idle.last().unwrap_or(item.end)
    }

    fn list_word(&self, within: Range<usize>) -> Option<usize> {
        self.after(within, &[Role::And, Role::Except])
    }

    fn noun_phrase(&self, terms: Range<usize>, depth: usize) -> Result<NounPhrase, ParseError> {
        if depth > MOST_NESTING {
            return Err(ParseError { problem: Problem::TooLong, terms });
        }
        let mut phrase = NounPhrase { terms: terms.clone(), ..NounPhrase::default() };
        let mut start = self.determiners(&mut phrase, terms.clone());
        let mut end = terms.end;
        let first_link = if start > terms.start { start } else { start + 1 };
        let link = (first_link..end).find_map(|at| Some((at, self.place_word(at..end)?)));
        if let Some((at, (relation, after))) = link.filter(|&(_, (_, after))| after < end) {
            phrase.place = Some(Box::new(Place { relation, holder: self.noun_phrase(after..end, depth + 1)? }));
            end = at;
        }
        if let Some(owner) = (start..end.saturating_sub(1)).rfind(|&at| self.terms[at].is_possessive) {
            // In "all of my friend's coins", "all" counts the coins but "my" belongs to the friend.
            let mut named = self.noun_phrase(start..owner + 1, depth + 1)?;
            named.owner = named.owner.or(phrase.owner.take());
            phrase.owner = Some(Owner::Named(Box::new(named)));
            start = self.determiners(&mut phrase, owner + 1..end);
        }
        let pronoun =
            self.phrase(start..end, |role| if let Role::Pronoun(pronoun) = role { Some(pronoun) } else { None });
        if let Some((pronoun, after)) = pronoun {
            // "Them both".
            let quantity = [(Role::All, Quantity::All), (Role::Both, Quantity::Both)]
                .into_iter()
                .find_map(|(role, quantity)| (self.after(after..end, &[role]) == Some(end)).then_some(quantity));
            if after == end || quantity.is_some() {
                (phrase.pronoun, phrase.quantity, start) = (Some(pronoun), quantity.unwrap_or(phrase.quantity), end);
            }
        } else if start < end && self.is(end - 1, &[Role::One, Role::Ones]) {
            phrase.is_plural = self.is(end - 1, &[Role::Ones]);
            end -= 1;
        }
        phrase.core = start..end;
        Ok(phrase)
    }

    fn place_word(&self, within: Range<usize>) -> Option<(Relation, usize)> {
        self.phrase(within, |role| match role {
            Role::Place(relation) => Some(relation),
            Role::Of => Some(Relation::From),
            _ => None,
        })
    }

    /// Takes in the articles, quantities and the like that open a phrase, and gives the term after them.
    fn determiners(&self, phrase: &mut NounPhrase, terms: Range<usize>) -> usize {
        let mut at = terms.start;
        loop {
            let is_last = at + 1 == terms.end;
            let is_counted = phrase.quantity != Quantity::Unstated;
            let has_count = matches!(phrase.quantity, Quantity::Count(_));
            let pick = |role| match role {
                // "2-3 coins" is no count, and "two 10 cent coins" has only one.
                Role::Number(_)
                    if has_count && !(terms.start..at).any(|own| self.is(own, &[Role::Of, Role::Minus])) =>
                {
                    None
                }
                // By itself, "that" or "her" is the thing, and in "the other one" so is "one".
                Role::Article | Role::Demonstrative | Role::Possessive(_)
                    if is_last && self.terms[at].types.contains(WordTypes::PRONOUN) =>
                {
                    None
                }
                // The "A" of "A-frame" is part of a name.
                Role::IndefiniteArticle
                    if !is_last && &self.raw[self.bytes(at..at + 1).end..self.byte(at + 1)] == "-" =>
                {
                    None
                }
                Role::IndefiniteArticle if is_last && self.is(at, &[Role::Number(1)]) => None,
                Role::Number(_) if is_last && at > terms.start && self.is(at, &[Role::One]) => None,
                Role::Of if !is_counted && phrase.ordinal.is_none() => None,
                Role::Filler if !self.leads_thing(at..terms.end) => None,
                Role::Minus if !is_counted && self.count(at + 1..terms.end).is_some() => Some(role),
                Role::Article | Role::IndefiniteArticle | Role::Demonstrative | Role::Of | Role::Filler => Some(role),
                Role::All | Role::Rest | Role::Both | Role::Any | Role::Number(_) | Role::Roughly(_) => Some(role),
                Role::Other | Role::Last | Role::Ordinal(_) | Role::Possessive(_) => Some(role),
                _ => None,
            };
            let Some((role, mut after)) = self.phrase(at..terms.end, pick) else { return at };
            match role {
                Role::IndefiniteArticle if !is_counted => phrase.quantity = Quantity::Indefinite,
                Role::All => phrase.quantity = Quantity::All,
                Role::Rest => (phrase.quantity, phrase.is_rest) = (Quantity::All, true),
                Role::Both => phrase.quantity = Quantity::Both,
                Role::Any => phrase.quantity = Quantity::Any,
                Role::Roughly(count) => phrase.quantity = Quantity::Roughly(count),
                // "One of the three coins".
                Role::Number(_) if has_count => after = self.count(at..terms.end).map_or(after, |(_, end)| end),
                Role::Number(first) => {
                    let count;
                    (count, after) = self.count(at..terms.end).unwrap_or((first, after));
                    // A negative count is read as zero.
                    let count = if self.number(at..after).is_some_and(|it| it < 0) { 0 } else { count };
                    // "Any two" leaves the choice to the parser, as a rough count does.
                    let is_free = phrase.quantity == Quantity::Any;
                    phrase.quantity = if is_free { Quantity::Roughly(count) } else { Quantity::Count(count) };
                }
                Role::Minus => phrase.quantity = Quantity::Count(0),
                Role::Other => phrase.is_other = true,
                Role::Last => phrase.ordinal = Some(Ordinal::Last),
                Role::Ordinal(nth) => phrase.ordinal = Some(Ordinal::Nth(nth)),
                Role::Possessive(pronoun) => phrase.owner = Some(Owner::Pronoun(pronoun)),
                _ => {}
            }
            at = after;
        }
    }

    /// Whether these terms are fillers and then a thing. A word that merely looks like an adverb, as in "ugly vase", is
    /// one only before an article.
    fn leads_thing(&self, terms: Range<usize>) -> bool {
        let thing = self.skip(terms.clone(), &[Role::Filler]);
        let is_listed = self.terms[terms.start..thing].iter().all(|term| term.word.is_some());
        thing < terms.end && (is_listed || self.is(thing, &[Role::Article]))
    }

    /// Whether a term means nothing as a thing but for the preposition that it holds, and none is typed before it.
    pub(crate) fn is_only_implied(&self, at: usize) -> bool {
        let follows_preposition = || at > 0 && self.terms[at - 1].types.contains(WordTypes::PREPOSITION);
        self.implied.iter().any(|&(term, _)| term == at)
            && !self.terms[at].types.intersects(WordTypes::NAMING)
            && !follows_preposition()
    }

    /// How many of these terms could not be part of any noun phrase where they stand.
    pub(crate) fn strays(&self, terms: Range<usize>) -> usize {
        const NOMINAL: WordTypes = WordTypes::NAMING
            .union(WordTypes::ARTICLE)
            .union(WordTypes::DETERMINER)
            .union(WordTypes::PRONOUN)
            .union(WordTypes::NUMBER);
        const LINKING: WordTypes = WordTypes::PREPOSITION.union(WordTypes::CONJUNCTION).union(WordTypes::PUNCTUATION);
        let fits = |at: usize| {
            let types = self.terms[at].types;
            let is_inside = at > terms.start && at + 1 < terms.end;
            let is_dangling = at + 1 == terms.end && at > terms.start && is_only_article(types);
            types.intersects(NOMINAL) && !is_dangling || is_inside && types.intersects(LINKING)
        };
        terms.clone().filter(|&at| !fits(at)).count()
    }

    /// How many of these terms are articles straight after a noun or pronoun.
    pub(crate) fn seams(&self, terms: Range<usize>) -> usize {
        let ends_phrase = |types: WordTypes| {
            types.contains(WordTypes::PRONOUN)
                || types.contains(WordTypes::NOUN) && !types.contains(WordTypes::DETERMINER)
        };
        self.terms[terms].windows(2).filter(|pair| is_only_article(pair[1].types) && ends_phrase(pair[0].types)).count()
    }
}

fn is_only_article(types: WordTypes) -> bool {
    types.contains(WordTypes::ARTICLE) && !types.intersects(WordTypes::NAMING | WordTypes::PRONOUN | WordTypes::NUMBER)
}
