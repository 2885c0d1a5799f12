//! Which things a story's code might move, or give or take a trait from.

use prithee_model::ActionId;
use prithee_story::{Block, Expr, Filter, Local, Match, Program, Step, This};
use prithee_world::TraitId;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::code::{self, Job, Node};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Change {
    /// The trait is given, or taken away.
    Trait(TraitId, bool),
    Move,
}

/// The things that some code makes one change to.
#[derive(Default)]
pub(super) struct Targets {
    pub is_any: bool,
    pub named: FxHashSet<prithee_model::ThingId>,
    /// Whatever has one of these traits.
    pub having: FxHashSet<TraitId>,
    /// Whatever is in this slot when the action passes its checks.
    pub slots: Vec<(ActionId, usize)>,
}

#[derive(Default)]
pub(super) struct Changes {
    pub targets: FxHashMap<Change, Targets>,
    /// Things are made in play.
    pub creates: bool,
    /// The story's own code has someone other than the current actor attempt an action.
    pub directs_others: bool,
}

/// What is known of the names in one block.
#[derive(Default)]
struct Names<'p> {
    this: Option<&'p Filter>,
    arguments: &'p [Filter],
    /// The action whose `do` this is, and how many slots it has.
    effect_of: Option<(ActionId, usize)>,
    /// The loops' names that go through a trait or kind.
    members: FxHashMap<Local, TraitId>,
}

/// The engine itself gives these, and takes away those of [`LOST`].
const GAINED: [TraitId; 4] = [TraitId::MOVED, TraitId::VISITED, TraitId::DISCUSSED, TraitId::PROPER];
const LOST: [TraitId; 5] = [TraitId::WORN, TraitId::OPEN, TraitId::LOCKED, TraitId::PROPER, TraitId::PLURAL];

impl Changes {
    pub fn new(program: &Program) -> Self {
        let mut changes = Self::default();
        for (ids, is_given) in [(&GAINED[..], true), (&LOST[..], false)] {
            ids.iter().for_each(|&id| changes.targets.entry(Change::Trait(id, is_given)).or_default().is_any = true);
        }
        let mut known = FxHashMap::<*const Block, Names>::default();
        for rule in &program.rules {
            let this = match rule.this {
                This::Argument(at) => rule.arguments.get(at),
                This::Actor => Some(&rule.actor),
                This::Room => Some(&rule.room),
                This::Nothing => None,
            };
            known.insert(&rule.body, Names { this, arguments: &rule.arguments, ..Names::default() });
        }
        for (id, action) in (0..).map(ActionId).zip(&program.actions) {
            let names = || Names { effect_of: Some((id, action.slots.len())), ..Names::default() };
            known.extend(action.effects.iter().map(|block| (std::ptr::from_ref(block), names())));
        }
        let owned = program.turn_rules.iter().map(|it| (&it.body, &it.owner));
        for (body, owner) in owned.chain(program.topics.iter().map(|it| (&it.body, &it.owner))) {
            known.insert(body, Names { this: Some(owner), ..Names::default() });
        }
        for (job, block) in code::blocks(program) {
            let names = known.remove(&std::ptr::from_ref(block)).unwrap_or_default();
            changes.read(program, job, block, names);
        }
        changes
    }

    fn read(&mut self, program: &Program, job: Job, block: &Block, mut names: Names) {
        let is_library = program.is_library(block.at);
        code::statements(&block.statements, &mut |_, node| match node {
            Node::Step(Step::For(selection, _)) => {
                names.members.extend(if let Expr::Every(id) = selection.source {
                    Some((selection.local, id))
                } else {
                    None
                });
            }
            Node::Step(Step::SetTrait(thing, id, on)) => self.add(Change::Trait(*id, *on), thing, &names),
            // But for an action's slot, the library moves only people, their vehicles, and what has just been taken.
            Node::Step(Step::Move(thing, _))
                if is_library && (job == Job::Function || !matches!(thing, Expr::Local(_))) => {}
            Node::Step(Step::Move(thing, _)) => self.add(Change::Move, thing, &names),
            Node::Step(Step::First(attempt) | Step::Redirect(attempt)) => {
                self.directs_others |= !is_library && attempt.actor.is_some();
            }
            Node::Expr(Expr::Try(attempt)) => self.directs_others |= !is_library && attempt.actor.is_some(),
            Node::Expr(Expr::Create(_)) => self.creates = true,
            _ => {}
        });
    }

    fn add(&mut self, change: Change, thing: &Expr, names: &Names) {
        let targets = self.targets.entry(change).or_default();
        let filter = match (thing, names.effect_of) {
            (Expr::Constant(value), _) => return targets.named.extend(value.thing()),
            (&Expr::Local(local), Some((action, slots))) if (local as usize) < slots => {
                return targets.slots.push((action, local as usize));
            }
            (Expr::Local(local), _) if names.members.contains_key(local) => {
                return targets.having.extend(names.members.get(local));
            }
            (&Expr::Local(local), _) => names.arguments.get(local as usize),
            (Expr::This, _) => names.this,
            _ => None,
        };
        let alternatives = filter.map_or(&[][..], |filter| &filter.0);
        targets.is_any |= alternatives.is_empty();
        targets.named.extend(alternatives.iter().filter_map(|it| it.thing()));
        targets
            .having
            .extend(alternatives.iter().filter_map(|it| if let Match::Trait(id) = it { Some(id) } else { None }));
    }
}
