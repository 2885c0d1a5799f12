//! Finds the candidates for each item of a list, joining again what the parser cut inside a name.

use std::ops::Range;

use prithee_model::ThingId;
use prithee_parser::{NounPhrase, Object, Owner, Place, Quantity, Role, WordTypes};
use smallvec::SmallVec;

use super::fit::Wording;
use super::matching::Candidates;
use super::search::{Miss, PhraseFailure, Search};
use crate::outcome::Things;
use crate::scene::Facts;

/// The most items that one name may have been cut into.
pub(super) const MOST_JOINED: usize = 4;

pub(super) type Items = SmallVec<[Candidates; 1]>;

impl Search<'_> {
    /// The candidates for each item, and the things that the list excepts.
    pub fn list(&self, object: &Object) -> Result<(Items, Things), Miss> {
        if let ([only], []) = (&object.items[..], &object.except[..]) {
            return self.candidates(only, None).map(|item| (SmallVec::from_buf([item]), Things::new()));
        }
        if let (Some(first), Some(last)) = (object.items.first(), object.except.last())
            && let Some(name) = self.joined(first, last)
        {
            return Ok((SmallVec::from_buf([name]), Things::new()));
        }
        let mut items = self.items(&object.items)?;
        // "All but one of the nails" is about the nails alone.
        if let ([all], [counted]) = (&mut items[..], &object.except[..])
            && all.is_everything
            && all.holders.is_empty()
            && (counted.terms.start..counted.core.start).any(|at| self.line.is(at, &[Role::Of]))
            && matches!(counted.quantity, Quantity::Count(_) | Quantity::Roughly(_))
        {
            *all = Candidates { quantity: Quantity::All, ordinal: None, ..self.candidates(counted, None)? };
        }
        let exceptions = match (&items[..], &object.except[..]) {
            // "All the coins but one" and "but the last" count among the coins.
            ([sort], [bare])
                if bare.core.is_empty() && bare.pronoun.is_none() && bare.place.is_none() && bare.owner.is_none() =>
            {
                SmallVec::from_buf([Candidates {
                    quantity: bare.quantity,
                    ordinal: bare.ordinal,
                    is_other: bare.is_other,
                    ..sort.clone()
                }])
            }
            _ => self.items(&object.except)?,
        };
        exceptions.iter().try_for_each(Candidates::check_count)?;
        let excepted = exceptions.into_iter().flat_map(|item| self.excepted(item));
        Ok((items, excepted.collect()))
    }

    fn items(&self, phrases: &[NounPhrase]) -> Result<Items, Miss> {
        let (mut items, mut at) = (Items::new(), 0);
        while at < phrases.len() {
            let furthest = (at + MOST_JOINED).min(phrases.len());
            let joined = (at + 1..furthest).rev().find_map(|last| {
                let name = self.joined(&phrases[at], &phrases[last])?;
                (!self.are_better_apart(&phrases[at..=last], &name)).then_some((name, last))
            });
            let (mut item, last) = match joined {
                Some(joined) => joined,
                None => match self.like_earlier(&phrases[at], &phrases[..at]) {
                    Some(item) => (item, at),
                    None => (self.item(&phrases[at], &phrases[at + 1..])?, at),
                },
            };
            // In "both the bat and the bell", "both" counts the items.
            if item.quantity == Quantity::Both && at == 0 && last + 1 < phrases.len() {
                item.quantity = Quantity::Unstated;
            }
            if at > 0 {
                self.yield_to_command(&mut item)?;
            }
            items.push(item);
            at = last + 1;
        }
        Ok(items)
    }

    /// These items and those between them as one name: "black and white photo", "small, red ball".
    fn joined(&self, first: &NounPhrase, last: &NounPhrase) -> Option<Candidates> {
        let terms = &self.line.terms[first.terms.start..last.terms.end];
        let parts_nouns =
            terms.windows(2).any(|pair| !pair[1].is_word() && !pair[0].types.contains(WordTypes::ADJECTIVE));
        if parts_nouns || first.core.is_empty() {
            return None;
        }
        let (terms, core) = (first.terms.start..last.terms.end, first.core.start..last.core.end);
        let has_comma = self.line.terms[terms.clone()].iter().any(|term| !term.is_word());
        // In "key, key ring" the first item is a thing by itself.
        if has_comma && self.candidates(first, None).is_ok_and(|own| own.matches.iter().any(|(_, it)| it.fit.has_head))
        {
            return None;
        }
        self.candidates(&NounPhrase { terms, core, place: last.place.clone(), ..first.clone() }, None).ok()
    }

    /// Beside salt and pepper, "salt and pepper" is not the salt and pepper mill.
    fn are_better_apart(&self, phrases: &[NounPhrase], name: &Candidates) -> bool {
        let has_articles = phrases[1..].iter().all(|phrase| phrase.core.start > phrase.terms.start);
        if !has_articles && name.matches.iter().any(|(_, it)| it.fit.is_whole) {
            return false;
        }
        let heads = |phrase| {
            let matches = self.candidates(phrase, None).map(|it| it.matches).unwrap_or_default();
            matches.into_iter().filter(|(_, it)| it.fit.has_head).map(|(thing, _)| thing).collect::<Things>()
        };
        let things: Vec<_> = phrases.iter().map(heads).collect();
        let is_another = |thing: &ThingId| name.matches.iter().all(|(own, _)| own != thing);
        !things.iter().any(Things::is_empty) && things.iter().flatten().any(is_another)
    }

    /// An item that shares the start of an earlier one: "lockers 2 and *12*", "all from the shelf and *the tray*".
    fn like_earlier(&self, phrase: &NounPhrase, earlier: &[NounPhrase]) -> Option<Candidates> {
        let (line, terms) = (self.line, phrase.terms.clone());
        if line.number(terms.clone()).is_some() {
            let Range { start, end } = earlier.iter().rfind(|it| !it.core.is_empty())?.core.clone();
            line.number(end - 1..end).filter(|_| start + 1 < end)?;
            return self
                .candidates(&NounPhrase { core: terms.clone(), terms, ..Default::default() }, Some(end - 2))
                .ok();
        }
        let all = earlier.iter().rfind(|it| it.place.is_some()).filter(|it| it.quantity == Quantity::All)?;
        let is_holder = |&it: &ThingId| self.resolver.is(it, Facts::CONTAINER | Facts::SUPPORTER);
        let is_plain = all.core.is_empty() && phrase.place.is_none();
        self.candidates(phrase, None).ok().filter(|own| is_plain && own.best().iter().all(is_holder))?;
        let place = Some(Box::new(Place { relation: all.place.as_ref()?.relation, holder: phrase.clone() }));
        let held = self.candidates(&NounPhrase { place, ..all.clone() }, None).ok()?;
        (!self.pool(&held, true).is_empty()).then_some(held)
    }

    /// One item, which may share the head of a later one: "gold and silver coins".
    fn item(&self, phrase: &NounPhrase, later: &[NounPhrase]) -> Result<Candidates, Miss> {
        // "Bob's and Ann's hats" share all that follows the owner.
        if let Some(lender) = later
            .iter()
            .find(|later| later.owner.is_some())
            .filter(|_| self.line.terms[phrase.terms.end - 1].is_possessive)
        {
            let (terms, owner) = (lender.core.clone(), Some(Owner::Named(Box::new(phrase.clone()))));
            return self.candidates(&NounPhrase { core: terms.clone(), terms, owner, ..NounPhrase::default() }, None);
        }
        let own = self.candidates(phrase, None);
        let lender = later
            .iter()
            .find(|later| later.core.len() > 1)
            .filter(|_| !phrase.core.is_empty() && phrase.place.is_none());
        let Some(shared) = lender.and_then(|lender| self.candidates(phrase, Some(lender.core.end - 1)).ok()) else {
            return own;
        };
        let is_plural = shared.matches.iter().any(|(_, found)| found.is_plural);
        let is_a_thing = |own: &Candidates| {
            own.matches.iter().any(|(thing, it)| {
                it.fit.has_head && (!is_plural || shared.matches.iter().all(|(other, _)| other == thing))
            })
        };
        if own.as_ref().is_ok_and(is_a_thing) { own } else { Ok(shared) }
    }

    /// In "take lamp and open box", the item could be the next command. It is a thing only if it plainly names one.
    fn yield_to_command(&self, item: &mut Candidates) -> Result<(), Miss> {
        let first = &self.line.terms[item.terms.start];
        if first.types.contains(WordTypes::VERB) || first.direction.is_some() {
            item.matches.retain(|(_, it)| it.fit.has_head && it.is_one_name && it.fit.wording == Wording::Names);
        }
        if item.matches.is_empty() {
            Err(Miss { trouble: PhraseFailure::Absent, terms: item.terms.clone() })
        } else {
            Ok(())
        }
    }
}
