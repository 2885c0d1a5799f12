//! Narrows one item's candidates: by fit of words, by sense, by being alike, and by what was learned.

use prithee_model::{Orderable, ThingId};
use prithee_parser::{Line, Ordinal, Quantity, Relation, Role};
use smallvec::SmallVec;

use super::matching::Candidates;
use super::search::{Miss, PhraseFailure, Search, prefer};
use crate::command::{Choice, HowMany};
use crate::outcome::Things;
use crate::scene::Facts;

#[derive(Clone, Debug)]
pub(super) enum Selection {
    Settled {
        things: Things,
        /// Differing things were passed over.
        is_choice: bool,
    },
    Open {
        /// The equals that remain, in groups of identical things.
        options: Vec<Vec<ThingId>>,
        /// What answers have given so far toward a count.
        kept: Vec<ThingId>,
    },
}

impl Selection {
    /// This selection, after the things that answers have already given.
    fn after(self, kept: Things) -> Self {
        match self {
            Self::Settled { things, .. } => Self::Settled { things: [kept, things].concat().into(), is_choice: false },
            Self::Open { options, .. } => Self::Open { options, kept: kept.to_vec() },
        }
    }
}

/// How many things an item wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Want {
    All,
    /// This many, asking if it matters which.
    Exactly(usize),
    /// Up to this many, whichever come first.
    Whichever(usize),
}

impl Candidates {
    /// The thing that is meant, if the words leave nothing to choose or to count.
    #[inline]
    pub fn only_thing(&self) -> Option<ThingId> {
        match (&self.matches[..], self.quantity, self.ordinal, self.is_everything) {
            (&[(thing, _)], Quantity::Unstated, None, false) => Some(thing),
            _ => None,
        }
    }

    /// Refuses a count below one. The parser gives every such count as 0.
    pub fn check_count(&self) -> Result<(), Miss> {
        let is_too_low = matches!(self.quantity, Quantity::Count(0) | Quantity::Roughly(0));
        if is_too_low { Err(Miss { trouble: PhraseFailure::CountTooLow, terms: self.terms.clone() }) } else { Ok(()) }
    }
}

impl Search<'_> {
    /// `takes_several` is whether the slot can hold a list.
    pub fn select(
        &self,
        item: &Candidates,
        excepted: &[ThingId],
        answer: Option<&Choice>,
        takes_several: bool,
    ) -> Result<Selection, Miss> {
        if let Some(thing) = item.only_thing().filter(|_| excepted.is_empty()) {
            return Ok(Selection::Settled { things: Things::from_elem(thing, 1), is_choice: false });
        }

        let miss = |trouble| Miss { trouble, terms: item.terms.clone() };
        item.check_count()?;
        let want = self.want(item, takes_several);
        let mut pool = self.pool(item, want != Want::Exactly(1));
        pool.retain(|thing| !excepted.contains(thing));
        if pool.is_empty() {
            return Err(miss(PhraseFailure::Nothing));
        }
        if let Some(ordinal) = item.ordinal {
            let things = by_ordinal(&pool, ordinal, want).ok_or_else(|| miss(PhraseFailure::TooFew(pool.len())))?;
            return Ok(Selection::Settled { is_choice: self.passes_over(item, &things), things });
        }
        if let Some(answer) = answer.filter(|answer| pool.iter().any(|thing| answer.things.contains(thing))) {
            return Ok(self.answered(item, pool, answer, want));
        }
        Ok(match want {
            Want::All => Selection::Settled { things: self.all_that_make_sense(item, pool), is_choice: false },
            Want::Exactly(count) if count > pool.len() => return Err(miss(PhraseFailure::TooFew(pool.len()))),
            Want::Exactly(count) => self.some(item, pool, count, false),
            Want::Whichever(count) => self.some(item, pool, count.max(1), true),
        })
    }

    /// What an answer leaves. Where it gives fewer than were counted, the rest are chosen among the others.
    fn answered(&self, item: &Candidates, mut pool: Things, answer: &Choice, want: Want) -> Selection {
        let named: Things = pool.iter().copied().filter(|thing| answer.things.contains(thing)).collect();
        let mut kept: Things =
            pool.iter().copied().filter(|it| answer.kept.contains(it) && !named.contains(it)).collect();
        let counted = if let Want::Exactly(count) = want { count } else { 0 };
        let lacking = counted.saturating_sub(kept.len()).max(1);
        match (answer.extent, want) {
            (HowMany::OneOfEach, _) => kept.extend(self.resolver.options(self.actor, &named).iter().map(|it| it[0])),
            (HowMany::Among, Want::All) => kept.extend(self.all_that_make_sense(item, named)),
            (HowMany::Among, Want::Whichever(count)) => return self.some(item, named, count.max(1), true).after(kept),
            (HowMany::Among, _) if named.len() >= lacking => return self.some(item, named, lacking, false).after(kept),
            (HowMany::Among | HowMany::All, _) => kept.extend(named),
        }
        if kept.len() >= counted || kept.len() == pool.len() {
            return Selection::Settled { things: kept, is_choice: false };
        }
        pool.retain(|thing| !kept.contains(thing));
        let lacking = (counted - kept.len()).min(pool.len());
        self.some(item, pool, lacking, false).after(kept)
    }

    /// The things that an exception names: all of its equals, unless it counts them.
    pub fn excepted(&self, item: Candidates) -> Things {
        let is_counted = item.ordinal.is_some() || matches!(item.quantity, Quantity::Count(_) | Quantity::Roughly(_));
        let free = Candidates {
            quantity: if let Quantity::Count(n) = item.quantity { Quantity::Roughly(n) } else { item.quantity },
            ..item
        };
        match is_counted.then(|| self.select(&free, &[], None, true)) {
            Some(Ok(Selection::Settled { things, .. })) => things,
            _ => self.pool(&free, is_plural(&free)),
        }
    }

    pub fn want(&self, item: &Candidates, takes_several: bool) -> Want {
        let is_risky = self.resolver.scene.action(self.action).is_risky;
        let want = match item.quantity {
            Quantity::All => Want::All,
            Quantity::Both => Want::Exactly(2),
            Quantity::Count(1) if !is_risky => Want::Whichever(1),
            Quantity::Count(count) => Want::Exactly(count as usize),
            Quantity::Roughly(count) => Want::Whichever(count as usize),
            Quantity::Any => Want::Whichever(1),
            _ if item.is_list || is_plural(item) => Want::All,
            Quantity::Indefinite if !is_risky => Want::Whichever(1),
            Quantity::Indefinite | Quantity::Unstated => Want::Exactly(1),
        };
        match want {
            Want::Whichever(_) if !takes_several => Want::Whichever(1),
            _ if !takes_several => Want::Exactly(1),
            _ => want,
        }
    }

    /// The candidates whose words fit best. A phrase about several of a sort does not favour a whole name.
    pub fn pool(&self, item: &Candidates, is_sort: bool) -> Things {
        let mut pool = if is_sort || item.ordinal.is_some() || item.is_other {
            let tier = |fit: super::fit::Fit| (fit.has_head, fit.wording);
            let best = item.matches.iter().map(|(_, found)| tier(found.fit)).max();
            item.matches.iter().filter(|(_, found)| Some(tier(found.fit)) == best).map(|&(thing, _)| thing).collect()
        } else {
            item.best()
        };
        self.yield_to_preposition(item, &mut pool);
        if item.is_everything {
            pool.retain(|thing| self.is_in_all(*thing, &item.holders));
        }
        if item.is_other {
            self.drop_for_other(&mut pool);
        }
        pool
    }

    /// A worse fit of words wins where only it could take the preposition: "on box" is on the box lid, not the tin box.
    fn yield_to_preposition(&self, item: &Candidates, pool: &mut Things) {
        let before = item.terms.start.checked_sub(1).filter(|_| pool.len() < item.matches.len());
        let Some(facts) = before.map(|at| holders_after(self.line, at)).filter(|facts| !facts.is_empty()) else {
            return;
        };
        let takes_it = |thing: &ThingId| self.resolver.is(*thing, facts);
        let others = item.matches.iter().map(|&(thing, _)| thing).filter(|it| takes_it(it) && self.is_expected(*it));
        let others: Things = others.collect();
        if !others.is_empty() && !pool.iter().any(|it| takes_it(it) || self.is_expected(*it)) {
            *pool = others;
        }
    }

    /// "The other" is not the one in another slot, or else the one last used, or else the one held.
    fn drop_for_other(&self, pool: &mut Things) {
        let (scene, count) = (self.resolver.scene, pool.len());
        prefer(pool, |&thing| self.others().all(|other| other != thing));
        let latest = pool.iter().filter_map(|&thing| scene.last_used(thing)).max();
        if pool.len() == count {
            prefer(pool, |&thing| latest.is_none() || scene.last_used(thing) != latest);
        }
        if pool.len() == count {
            prefer(pool, |&thing| !self.resolver.is_within(thing, self.actor));
        }
    }

    fn all_that_make_sense(&self, item: &Candidates, mut pool: Things) -> Things {
        if item.is_everything || item.is_list {
            return pool;
        }
        prefer(&mut pool, |&thing| !self.is_destination(thing));
        prefer(&mut pool, |&thing| self.is_expected(thing));
        if item.quantity == Quantity::All {
            prefer(&mut pool, |&thing| self.is_in_all(thing, &item.holders));
        } else if !self.resolver.scene.action(self.action).is_glance {
            prefer(&mut pool, |&thing| !self.is_held_by_another(thing) && !self.resolver.is(thing, Facts::WORN));
        }
        pool
    }

    /// The most sensible `count` things.
    fn some(&self, item: &Candidates, pool: Things, count: usize, is_free: bool) -> Selection {
        let resolver = self.resolver;
        let score = |thing| (self.others().all(|other| other != thing), self.suitability(thing));
        let mut ranked: SmallVec<[_; 4]> = pool.iter().map(|&thing| (score(thing), thing)).collect();
        ranked.order_by_key(|&(score, _)| std::cmp::Reverse(score));
        if is_free {
            prefer(&mut ranked, |((_, sense), _)| sense.is_expected);
        }
        let equals: Things =
            ranked.iter().take_while(|(score, _)| *score == ranked[0].0).map(|&(_, thing)| thing).collect();
        // That TAKE passed over the book in hand goes without saying, unless the other is in or on something.
        let is_tucked = !resolver.is_loose(equals[0]) && resolver.scene.holder(equals[0]) != Some(self.actor);
        let is_by_place = count == 1
            && ranked[equals.len()..].iter().any(|&((is_unused, sense), other)| {
                is_unused && (sense.is_expected || is_tucked) && resolver.are_apart(other, equals[0])
            });
        let settled =
            |things: Things| Selection::Settled { is_choice: is_by_place || self.passes_over(item, &things), things };
        if is_free || equals.len() <= count {
            return settled(ranked.iter().take(count).map(|&(_, thing)| thing).collect());
        }
        let options = resolver.options(self.actor, &equals);
        let action = resolver.scene.action(self.action);
        let steady = resolver.memory.preferences.steady(&action.name, &item.noun);
        let learned = steady.filter(|_| resolver.settings.learning && !action.is_risky && count == 1);
        match options.iter().find(|option| options.len() == 1 || learned.is_some_and(|thing| option.contains(&thing))) {
            Some(option) if options.len() > 1 => Selection::Settled { things: option[..count].into(), is_choice: true },
            Some(option) => settled(option[..count].into()),
            None => Selection::Open { options, kept: Vec::new() },
        }
    }

    /// Whether a candidate with other names or states is left out.
    fn passes_over(&self, item: &Candidates, things: &[ThingId]) -> bool {
        let scene = self.resolver.scene;
        let differs = |a, b| scene.names(a) != scene.names(b) || scene.states(a) != scene.states(b);
        item.matches.iter().any(|&(other, _)| differs(other, things[0]) && !things.contains(&other))
    }
}

/// What a thing must be in order to follow this term, if it is a word such as "in" or "onto".
pub(super) fn holders_after(line: &Line, at: usize) -> Facts {
    let roles = [
        ([Role::Place(Relation::In), Role::Into], Facts::CONTAINER),
        ([Role::Place(Relation::On), Role::Onto], Facts::SUPPORTER),
    ];
    roles.into_iter().filter(|(roles, _)| line.is(at, roles)).map(|(_, facts)| facts).collect()
}

/// Whether the words ask for several. A thing that is really called "keys" comes before all the keys.
fn is_plural(item: &Candidates) -> bool {
    let is_own_name = item.matches.iter().any(|(_, found)| found.fit.is_whole && !found.is_plural);
    item.is_plural || !is_own_name && item.matches.iter().any(|(_, found)| found.is_plural)
}

/// "The second", or "the first two" and "the last two".
fn by_ordinal(pool: &[ThingId], ordinal: Ordinal, want: Want) -> Option<Things> {
    let count = if let Want::Exactly(count) | Want::Whichever(count) = want { count.max(1) } else { 1 };
    let start = match ordinal {
        Ordinal::Nth(nth) => (nth as usize).checked_sub(1)?,
        Ordinal::Last => pool.len().checked_sub(count)?,
    };
    pool.get(start..start.checked_add(count)?).map(Things::from)
}
