//! Which things a story's code might move, or give or take a trait from.

use prithee_model::{ActionId, ThingId};
use prithee_story::walk::{self, BlockRole, Node};
use prithee_story::{
    Block, Expr, ExprKind, Filter, Local, Match, Phase, Rule, SlotKind, StatementKind, Story, This, TypeId,
};
use prithee_world::{TraitId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ThingChange {
    /// The trait is given, or taken away.
    Trait(TraitId, bool),
    Move,
    /// The story moves it into something that may be no room.
    Enclose,
    /// Something is moved into it.
    Receive,
    /// The story reveals it, or attempts an action on it, without its having been perceived first.
    Expose,
}

/// The things that some code makes one change to.
#[derive(Default)]
pub(super) struct Targets {
    pub is_any: bool,
    pub named: FxHashSet<ThingId>,
    /// Whatever has one of these traits.
    pub having: FxHashSet<TraitId>,
    /// Whatever is in this slot when the action passes its checks.
    pub slots: Vec<(ActionId, usize)>,
}

#[derive(Default)]
pub(super) struct PossibleChanges {
    pub targets: FxHashMap<ThingChange, Targets>,
    /// Things are made in play.
    pub creates: bool,
    /// Someone who takes no orders might still be made to act.
    pub directs_others: bool,
}

/// What is known of the names in one block.
#[derive(Default)]
struct BlockFacts<'p> {
    this: Option<&'p Filter>,
    arguments: &'p [Filter],
    /// The action whose `do` this is, and how many slots it has.
    effect_of: Option<(ActionId, usize)>,
    /// How many of the first locals are an action's slots.
    slots: usize,
    /// The things without which the rule does not run.
    required: Vec<ThingId>,
    is_this_a_slot: bool,
    /// The loops' names that go through a trait or kind.
    members: FxHashMap<Local, TraitId>,
}

impl BlockFacts<'_> {
    /// Whether an action must be about the thing already, for the block to be running.
    fn is_acted_on(&self, thing: &Expr) -> bool {
        match unnarrowed(thing).kind {
            ExprKind::Local(local) => (local as usize) < self.slots,
            ExprKind::This => self.is_this_a_slot,
            _ => thing.named_thing().is_some_and(|it| self.required.contains(&it)),
        }
    }
}

/// The engine itself gives these, and takes away those of [`LOST`].
const GAINED: [TraitId; 4] = [TraitId::MOVED, TraitId::VISITED, TraitId::DISCUSSED, TraitId::PROPER];
const LOST: [TraitId; 5] = [TraitId::WORN, TraitId::OPEN, TraitId::LOCKED, TraitId::PROPER, TraitId::PLURAL];

impl PossibleChanges {
    pub fn new(story: &Story) -> Self {
        let program = &story.program;
        let directs = |rule: &Rule| {
            matches!(rule.phase, Phase::Allow | Phase::Before | Phase::Instead)
                && rule.actor.0[..] != [Match::Thing(program.player)]
                && !program.is_library(rule.at)
        };
        let mut changes = Self { directs_others: program.rules.iter().any(directs), ..Self::default() };
        for (ids, is_given) in [(&GAINED[..], true), (&LOST[..], false)] {
            ids.iter()
                .for_each(|&id| changes.targets.entry(ThingChange::Trait(id, is_given)).or_default().is_any = true);
        }
        let mut known = FxHashMap::<*const Block, BlockFacts>::default();
        for rule in &program.rules {
            let this = rule.this_filter();
            let is_for_things = |at: usize| {
                let slot = |id: &ActionId| program.actions[id.index()].slots.get(at);
                rule.actions.iter().all(|id| slot(id).is_some_and(|slot| slot.kind == SlotKind::Thing))
            };
            let filters = rule.arguments.iter().enumerate().filter(|&(at, it)| it.0.len() == 1 && is_for_things(at));
            let block_facts = BlockFacts {
                this,
                arguments: &rule.arguments,
                slots: rule.body.params as usize,
                required: filters.filter_map(|(_, filter)| filter.0[0].thing()).collect(),
                is_this_a_slot: matches!(rule.this, This::Argument(at) if is_for_things(at)),
                ..BlockFacts::default()
            };
            known.insert(&rule.body, block_facts);
        }
        for (id, action) in (0..).map(ActionId).zip(&program.actions) {
            let slots = action.slots.len();
            let others = action.needs.iter().chain(&action.checks).chain(&action.reports);
            known
                .extend(others.map(|block| (std::ptr::from_ref(block), BlockFacts { slots, ..BlockFacts::default() })));
            let block_facts = || BlockFacts { effect_of: Some((id, slots)), slots, ..BlockFacts::default() };
            known.extend(action.effects.iter().map(|block| (std::ptr::from_ref(block), block_facts())));
        }
        let owned = program.turn_rules.iter().map(|it| (&it.body, &it.owner));
        for (body, owner) in owned.chain(program.topics.iter().map(|it| (&it.body, &it.owner))) {
            known.insert(body, BlockFacts { this: Some(owner), ..BlockFacts::default() });
        }
        for (role, block) in walk::blocks(program) {
            let block_facts = known.remove(&std::ptr::from_ref(block)).unwrap_or_default();
            changes.read(story, role, block, block_facts);
        }
        for value in walk::written_values(program) {
            if let Value::Action(action) = value {
                changes.directs_others |= action.actor != program.player;
                let exposed = changes.targets.entry(ThingChange::Expose).or_default();
                exposed.named.extend(action.args.iter().filter_map(Value::thing));
            }
        }
        changes
    }

    fn read(&mut self, story: &Story, role: BlockRole, block: &Block, mut block_facts: BlockFacts) {
        let program = &story.program;
        let is_library = program.is_library(block.at);
        walk::statements(&block.statements, &mut |_, node| match node {
            Node::Statement(StatementKind::For(selection, _)) => {
                block_facts.members.extend(if let ExprKind::Every(id) = selection.source.kind {
                    Some((selection.local, id))
                } else {
                    None
                });
            }
            Node::Statement(StatementKind::SetTrait(thing, id, on)) => {
                self.add(ThingChange::Trait(*id, *on), thing, &block_facts);
                if (*id, *on) == (TraitId::HIDDEN, false) {
                    self.expose(thing, &block_facts);
                }
            }
            // Apart from what is in an action's slots, the library moves only people, their vehicles, and what
            // has just been taken.
            Node::Statement(StatementKind::Move(thing, holder)) if is_library => {
                if role != BlockRole::Function && matches!(unnarrowed(thing).kind, ExprKind::Local(_)) {
                    self.add(ThingChange::Move, thing, &block_facts);
                }
                if block_facts.is_acted_on(holder) {
                    self.add(ThingChange::Receive, holder, &block_facts);
                }
            }
            Node::Statement(StatementKind::Move(thing, holder)) => self.note_move(story, thing, holder, &block_facts),
            Node::Expr(Expr { kind: ExprKind::Create(_), .. }) => self.creates = true,
            _ if is_library => {}
            _ => self.note_acted_on(story, node, &block_facts),
        });
    }

    /// Takes note of what the story has acted on, at once or later, or hands to code that may be the library's.
    fn note_acted_on(&mut self, Story { program, .. }: &Story, node: Node, block_facts: &BlockFacts) {
        // A stored action has an actor of its own.
        self.directs_others |= node.attempt().is_some_and(|it| it.actor.is_some() || it.written().is_none());
        let args = match node.kind() {
            Some(ExprKind::Action(call)) => {
                self.directs_others |= call.actor.is_some();
                &call.args
            }
            Some(ExprKind::Call(id, args)) if program.is_library(program.functions[id.index()].body.at) => args,
            Some(ExprKind::Apply(_, args)) => args,
            _ => return,
        };
        args.iter().for_each(|arg| self.expose(arg, block_facts));
    }

    fn note_move(&mut self, story: &Story, thing: &Expr, holder: &Expr, block_facts: &BlockFacts) {
        self.add(ThingChange::Move, thing, block_facts);
        let is_room = holder.named_thing().is_some_and(|it| story.start.has(it, TraitId::ROOM));
        if is_room || matches!(holder.kind, ExprKind::Here | ExprKind::Constant(Value::Nothing)) {
            return;
        }
        self.add(ThingChange::Enclose, thing, block_facts);
        // Whoever acts can pick things up in any case.
        if !matches!(holder.kind, ExprKind::Actor) {
            self.add(ThingChange::Receive, holder, block_facts);
        }
    }

    fn expose(&mut self, thing: &Expr, block_facts: &BlockFacts) {
        let is_plain = [TypeId::NUMBER, TypeId::DECIMAL, TypeId::TEXT, TypeId::TRUTH].contains(&thing.ty);
        if !is_plain && !block_facts.is_acted_on(thing) && !matches!(thing.kind, ExprKind::Actor | ExprKind::Here) {
            self.add(ThingChange::Expose, thing, block_facts);
        }
    }

    fn add(&mut self, change: ThingChange, thing: &Expr, block_facts: &BlockFacts) {
        let targets = self.targets.entry(change).or_default();
        let filter = match (&unnarrowed(thing).kind, block_facts.effect_of) {
            (ExprKind::Constant(value), _) => {
                return targets.named.extend(walk::within(value).filter_map(Value::thing));
            }
            (&ExprKind::Local(local), Some((action, slots))) if (local as usize) < slots => {
                return targets.slots.push((action, local as usize));
            }
            (ExprKind::Local(local), _) if block_facts.members.contains_key(local) => {
                return targets.having.extend(block_facts.members.get(local));
            }
            (&ExprKind::Local(local), _) => block_facts.arguments.get(local as usize),
            (ExprKind::This, _) => block_facts.this,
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

/// The same value, without the check that it is of a kind.
pub(super) fn unnarrowed(expr: &Expr) -> &Expr {
    if let ExprKind::Narrow(inner) = &expr.kind { inner } else { expr }
}
