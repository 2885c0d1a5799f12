//! Finds the rules and topics that could apply, without reading the rest.

use std::cmp::Reverse;

use prithee_model::{ActionId, Orderable, Sieve, ThingId};
use prithee_world::{TraitId, World};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::action::{Filter, Match, Phase, Rule};
use crate::id::{PackageId, RuleId};
use crate::program::Program;

const PHASES: usize = Phase::Failed as usize + 1;

pub type Rules = SmallVec<[RuleId; 8]>;

#[derive(Debug, Default)]
pub struct RuleIndex {
    /// The rules in the order that they are tried.
    ranked: Vec<RuleId>,
    /// Each rule's position in that.
    ranks: Vec<u32>,
    by_action: Vec<[Bucket; PHASES]>,
    turn_rules: ByOwner,
    topics: ByOwner,
}

/// The rules of one action in one phase.
#[derive(Clone, Debug, Default)]
struct Bucket {
    general: Vec<RuleId>,
    /// Those of them that are not for the player alone. A crowd of characters need not try the rest.
    for_others: Vec<RuleId>,
    /// The rules that are only for certain things, in order of thing.
    particular: Vec<(ThingId, RuleId)>,
    things: Sieve,
}

/// Positions in a table, filed by what each entry is nested in.
#[derive(Debug, Default)]
struct ByOwner {
    unowned: Vec<usize>,
    by_thing: FxHashMap<ThingId, Vec<usize>>,
    by_trait: Vec<(TraitId, usize)>,
}

impl RuleIndex {
    pub(crate) fn new(program: &Program) -> Self {
        let mut ranked: Vec<RuleId> = (0..program.rules.len()).map(RuleId::at).collect();
        ranked.sort_by_cached_key(|id| rank(program, &program.rules[id.index()]));
        let mut index = Self {
            by_action: vec![Default::default(); program.actions.len()],
            ranks: vec![0; ranked.len()],
            turn_rules: ByOwner::new(program.turn_rules.iter().map(|rule| &rule.owner)),
            topics: ByOwner::new(program.topics.iter().map(|topic| &topic.owner)),
            ..Self::default()
        };
        for (position, &id) in (0..).zip(&ranked) {
            index.ranks[id.index()] = position;
            index.file(id, &program.rules[id.index()], program.player_match());
        }
        index.by_action.iter_mut().flatten().for_each(|bucket| bucket.particular.order_by_key(|&(thing, _)| thing));
        Self { ranked, ..index }
    }

    fn file(&mut self, id: RuleId, rule: &Rule, player: Match) {
        let actor = Some(&rule.actor).filter(|actor| actor.0[..] != [player]);
        let things = rule.arguments.iter().chain([&rule.room]).chain(actor).find_map(Filter::only_things);
        let things: Option<Vec<_>> = things.map(Iterator::collect);
        for action in &rule.actions {
            let bucket = &mut self.by_action[action.index()][rule.phase as usize];
            match &things {
                Some(things) => {
                    bucket.particular.extend(things.iter().map(|&thing| (thing, id)));
                    things.iter().for_each(|thing| bucket.things.add(thing.0));
                }
                None => {
                    bucket.general.push(id);
                    bucket.for_others.extend(actor.map(|_| id));
                }
            }
        }
    }

    /// Every rule, in the order that those of one phase are tried.
    pub fn ranked(&self) -> &[RuleId] {
        &self.ranked
    }

    #[inline]
    pub fn has_rules(&self, action: ActionId, phase: Phase) -> bool {
        let bucket = &self.by_action[action.index()][phase as usize];
        bucket.things != Sieve::EMPTY || !bucket.general.is_empty()
    }

    /// An action's rules of one phase that are worth testing, in order, given its things, actor and room. `spare` holds
    /// them if need be.
    #[inline]
    pub fn candidates<'r>(
        &'r self,
        (action, phase): (ActionId, Phase),
        is_player: bool,
        things: impl Iterator<Item = ThingId>,
        spare: &'r mut Rules,
    ) -> &'r [RuleId] {
        let bucket = &self.by_action[action.index()][phase as usize];
        let general = if is_player { &bucket.general } else { &bucket.for_others };
        spare.clear();
        if bucket.things != Sieve::EMPTY {
            let has_any = |thing: &ThingId| bucket.things.may_have(thing.0);
            things.filter(has_any).for_each(|thing| self.add_rules_of(thing, &bucket.particular, general, spare));
        }
        if spare.is_empty() { general } else { spare }
    }

    /// The first rule that is added brings the general ones with it.
    #[inline(never)]
    fn add_rules_of(&self, thing: ThingId, particular: &[(ThingId, RuleId)], general: &[RuleId], found: &mut Rules) {
        let rank = |id: RuleId| self.ranks[id.index()];
        let own = particular[particular.partition_point(|it| it.0 < thing)..].iter().take_while(|it| it.0 == thing);
        for &(_, id) in own {
            if found.is_empty() {
                general.iter().for_each(|&id| found.push(id));
            }
            let at = found.iter().rposition(|&other| rank(other) <= rank(id)).map_or(0, |before| before + 1);
            if found[..at].last() != Some(&id) {
                found.insert(at, id);
            }
        }
    }

    /// The turn rules that are not nested in anything, as positions in the program's table.
    pub fn global_turn_rules(&self) -> &[usize] {
        &self.turn_rules.unowned
    }

    pub fn has_nested_turn_rules(&self) -> bool {
        !self.turn_rules.by_thing.is_empty() || !self.turn_rules.by_trait.is_empty()
    }

    /// The turn rules nested in a thing or its kinds.
    pub fn turn_rules_of<'a>(&'a self, world: &'a World, thing: ThingId) -> impl Iterator<Item = usize> + 'a {
        self.turn_rules.of(world, thing)
    }

    /// Someone's topics: their own, then their kinds', then everyone's.
    pub fn topics_of<'a>(&'a self, world: &'a World, person: ThingId) -> impl Iterator<Item = usize> + 'a {
        self.topics.of(world, person).chain(self.topics.unowned.iter().copied())
    }
}

impl ByOwner {
    fn new<'a>(owners: impl Iterator<Item = &'a Filter>) -> Self {
        let mut index = Self::default();
        for (position, owner) in owners.enumerate() {
            if owner.0.is_empty() {
                index.unowned.push(position);
            }
            for alternative in &owner.0 {
                match *alternative {
                    Match::Thing(thing) => index.by_thing.entry(thing).or_default().push(position),
                    Match::Trait(id) => index.by_trait.push((id, position)),
                    Match::Direction(_) | Match::Named(_) | Match::Player => {}
                }
            }
        }
        index
    }

    fn of<'a>(&'a self, world: &'a World, thing: ThingId) -> impl Iterator<Item = usize> + 'a {
        let by_trait = self.by_trait.iter().filter(move |(id, _)| world.has(thing, *id)).map(|&(_, position)| position);
        self.by_thing.get(&thing).into_iter().flatten().copied().chain(by_trait)
    }
}

/// Lower goes first.
fn rank(program: &Program, rule: &Rule) -> (u8, bool, Reverse<PackageId>) {
    let breadth = |filter: &Filter| filter.0.iter().map(|it| u8::from(matches!(it, Match::Trait(_)))).max();
    let actor = Some(&rule.actor).filter(|actor| actor.0[..] != [program.player_match()]);
    let narrowest = rule.arguments.iter().chain(actor).filter_map(breadth).min().unwrap_or(2);
    (narrowest, rule.when.is_none() && rule.room.0.is_empty(), Reverse(program.package(rule.at)))
}
