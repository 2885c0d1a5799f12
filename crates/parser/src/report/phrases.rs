//! Spells out the phrases of one reading.

use prithee_model::Orderable;

use super::shape::{NounPhraseView, Phrase, Structure};
use crate::grammar::SlotKind;
use crate::line::Line;
use crate::phrase::{NounPhrase, Object, Owner};
use crate::reading::{Filled, Gap, Reading};
use crate::role::Role;
use crate::vocabulary::WordTypes;

pub(super) fn structure(line: &Line, reading: &Reading, as_one_name: bool) -> Structure {
    let mut slots: Vec<&Filled> = reading.slots.iter().collect();
    let typed = |filled: &&Filled| !filled.terms.is_empty();
    // The words between two slots, or before a second that is yet to come, are the preposition.
    let link = match slots[..] {
        [first, second, ..] if typed(&second) || reading.gap == Gap::Dangling || !typed(&first) => {
            first.terms.end..second.terms.start
        }
        _ => 0..0,
    };
    let is_literal = |at: &usize| line.terms[*at].is_word() && !slots.iter().any(|filled| filled.terms.contains(at));
    let (preposition, verb): (Vec<_>, Vec<_>) =
        reading.body.clone().filter(is_literal).partition(|at| link.contains(at));
    let some_phrase = |terms: Vec<usize>| (!terms.is_empty()).then(|| phrase(line, terms));
    slots.order_by_key(|filled| filled.slot);
    let mut objects = slots.iter().map(|filled| typed(filled).then(|| slot(line, filled, as_one_name)));
    Structure {
        addressee: reading
            .addressee
            .clone()
            .map(|terms| slot(line, &Filled { slot: 0, kind: SlotKind::Thing, terms }, false)),
        verb: some_phrase(verb),
        direct_object: objects.next().flatten(),
        preposition: some_phrase(preposition),
        indirect_object: objects.next().flatten(),
        further_objects: objects.flatten().collect(),
    }
}

/// Terms that may lie apart, as "pick" and "up" do.
pub(super) fn phrase(line: &Line, terms: Vec<usize>) -> Phrase {
    let runs: Vec<_> = terms.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[run.len() - 1] + 1).collect();
    Phrase {
        tokens: runs.iter().flat_map(|run| line.terms[run.start].token..=line.terms[run.end - 1].token).collect(),
        text: runs.into_iter().map(|run| line.text(run)).collect::<Vec<_>>().join(" "),
    }
}

fn slot(line: &Line, filled: &Filled, as_one_name: bool) -> NounPhraseView {
    let terms = filled.terms.clone();
    let object = line.object(terms.clone()).ok().filter(|_| filled.kind == SlotKind::Thing);
    let Some(Object { items, except, .. }) = object.filter(|object| !as_one_name || object.items.len() == 1) else {
        let core = line.skip(terms.clone(), &[Role::Article]).min(terms.end - 1)..terms.end;
        return noun_phrase(line, &NounPhrase { terms, core, ..NounPhrase::default() });
    };
    let views = |phrases: &[NounPhrase]| phrases.iter().map(|item| noun_phrase(line, item)).collect::<Vec<_>>();
    NounPhraseView {
        phrase: phrase(line, terms.collect()),
        items: if items.len() > 1 { views(&items) } else { Vec::new() },
        except: views(&except),
        ..items.last().map(|last| noun_phrase(line, last)).unwrap_or_default()
    }
}

fn noun_phrase(line: &Line, from: &NounPhrase) -> NounPhraseView {
    let mut view = NounPhraseView { phrase: phrase(line, from.terms.clone().collect()), ..NounPhraseView::default() };
    let owner = if let Some(Owner::Named(owner)) = &from.owner { Some(owner) } else { None };
    let is_noun = |&at: &usize| line.terms[at].types.contains(WordTypes::NOUN) || line.terms[at].is_unknown();
    let head = from.core.clone().rfind(is_noun).or(from.core.clone().last());
    let head = head.or_else(|| from.pronoun.and(from.core.start.checked_sub(1)));
    for at in (from.terms.start..from.core.end).filter(|at| !owner.is_some_and(|owner| owner.terms.contains(at))) {
        let (word, types) = (line.word(at).to_string(), line.terms[at].types);
        if Some(at) == head {
            view.head = Some(word);
        } else if from.core.contains(&at)
            || types.contains(WordTypes::ADJECTIVE) && !types.contains(WordTypes::DETERMINER)
        {
            view.modifiers
                .extend(types.intersects(WordTypes::NAMING | WordTypes::UNKNOWN | WordTypes::NUMBER).then_some(word));
        } else if types.contains(WordTypes::ARTICLE) {
            view.articles.push(word);
        } else if !line.is(at, &[Role::Of, Role::Filler]) {
            view.determiners.push(word);
        }
    }
    view.owner = owner.map(|owner| Box::new(noun_phrase(line, owner)));
    view.place = from.place.as_ref().map(|place| Box::new(noun_phrase(line, &place.holder)));
    view
}
