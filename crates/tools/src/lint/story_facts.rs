//! What a story's own code might do. Where that cannot be told, it is taken to be possible, so that warnings are sure.

use prithee_model::{ActionId, ThingId};
use prithee_story::walk::{self, Node};
use prithee_story::{
    BinaryOp, Builtin, Expr, ExprKind, FunctionId, Location, Place, Prose, QuestionId, Root, StatementKind, Story,
};
use prithee_world::{PropertyId, TraitId, Value, VariableId};
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) struct StoryFacts<'s> {
    pub story: &'s Story,
    /// The library's `key` property, unless locks are omitted.
    pub key: Option<PropertyId>,
    /// How often each thing is named, less the times that it is only tested or printed.
    uses: FxHashMap<ThingId, i64>,
    /// The traits and kinds that follow an `every`.
    listed: FxHashSet<TraitId>,
    /// The things with an `on start` rule.
    starters: FxHashSet<ThingId>,
    /// The things named in saying where the player, or what might hold the player, moves to.
    pub destinations: Vec<ThingId>,
    /// Such a move has a destination that is worked out in play.
    pub may_move_anywhere: bool,
    /// The kinds of the things that are nested in a kind.
    pub part_kinds: FxHashSet<TraitId>,
    /// The story changes who the player is, where exits lead or what is perceived. So little can be concluded from how
    /// it starts.
    pub is_unpredictable: bool,
    pub tried: FxHashSet<ActionId>,
    pub asked: FxHashSet<QuestionId>,
    /// The functions that are called or used as values, among which are those that begin dialogues.
    pub used_functions: FxHashSet<FunctionId>,
    /// The variables that are given a value that is worked out in play.
    pub computed: FxHashSet<VariableId>,
}

impl<'s> StoryFacts<'s> {
    pub fn new(story: &'s Story) -> Self {
        let program = &story.program;
        let mut facts = Self {
            story,
            key: program.library_property("key"),
            uses: FxHashMap::default(),
            listed: FxHashSet::default(),
            starters: program.start_rules.iter().filter_map(|(owner, _)| *owner).collect(),
            destinations: Vec::new(),
            may_move_anywhere: false,
            part_kinds: walk::templates(program).flat_map(|it| &it.parts).map(|part| part.kind).collect(),
            is_unpredictable: program.has_viewpoints || story.hooks.has_senses(),
            tried: FxHashSet::default(),
            asked: FxHashSet::default(),
            used_functions: FxHashSet::default(),
            computed: FxHashSet::default(),
        };
        for (_, block) in walk::blocks(program) {
            walk::statements(&block.statements, &mut |at, node| facts.visit(at, node));
        }
        for (_, [.., goal]) in walk::exits_made(program) {
            facts.is_unpredictable = true;
            facts.may_move_anywhere |= goal.is_none();
            facts.destinations.extend(goal.and_then(Value::thing));
        }
        let defaults = program.actions.iter().flat_map(|it| &it.slots).flat_map(|slot| &slot.default);
        for formula in defaults.chain(program.questions.iter().flat_map(|it| &it.among)) {
            walk::expression(formula.at, &formula.expr, &mut |at, node| facts.visit(at, node));
        }
        let given = walk::templates(program).flat_map(|it| &it.properties);
        let key = facts.key;
        let given = given.filter(|(id, _)| Some(*id) != key).map(|(_, value)| value);
        let initial = program.variables.iter().chain(&program.properties).map(|it| &it.initial);
        let usual = program.types.records.iter().flat_map(|it| &it.fields).flat_map(|field| &field.usual);
        given.chain(initial).chain(usual).for_each(|value| facts.count(value, 1));
        // An action that is a value may be tried later.
        let stored = walk::written_values(program).into_iter();
        facts.tried.extend(stored.filter_map(|it| if let Value::Action(it) = it { Some(it.action) } else { None }));
        facts
    }

    fn visit(&mut self, at: Location, node: Node) {
        if let Some(ExprKind::Call(id, _) | ExprKind::Constant(Value::Function(id))) = node.kind() {
            self.used_functions.insert(*id);
        }
        match (node, node.kind()) {
            (_, Some(ExprKind::Action(call))) => drop(self.tried.insert(call.action)),
            (Node::Statement(StatementKind::Ask(question, _)), _) => drop(self.asked.insert(*question)),
            _ if self.story.program.is_library(at) => {}
            (Node::Statement(step), _) => self.visit_step(at, step),
            (Node::Expr(expr), _) => self.visit_value(expr),
        }
    }

    fn visit_step(&mut self, at: Location, step: &StatementKind) {
        match step {
            StatementKind::Set(Place { root: Root::Variable(VariableId::PLAYER), .. }, _) => {
                let people = self.story.start.members(TraitId::PERSON);
                self.destinations.extend(people.chain(step.parts().into_iter().filter_map(Expr::named_thing)));
            }
            StatementKind::Set(Place { root: Root::Variable(id), .. }, value) if value.constant().is_none() => {
                self.computed.insert(*id);
            }
            StatementKind::Move(thing, holder) => self.note_move(at, thing, holder),
            StatementKind::SetTrait(thing, ..) => self.discount(thing),
            _ => {}
        }
    }

    fn visit_value(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Constant(value) => self.count(value, 1),
            ExprKind::Every(id) => drop(self.listed.insert(*id)),
            // A relation links only what code has got hold of, but a condition is asked about everything.
            ExprKind::Builtin(Builtin::PathBetween | Builtin::ReachableFrom, args) => {
                let is_relation = matches!(args.last().and_then(Expr::constant), Some(Value::Relation(_)));
                self.listed.extend([TraitId::THING, TraitId::ROOM].into_iter().filter(|_| !is_relation));
            }
            ExprKind::Has(thing, _) | ExprKind::Property(thing, _) => self.discount(thing),
            ExprKind::Binary(BinaryOp::Equal | BinaryOp::NotEqual | BinaryOp::In | BinaryOp::Within, a, b) => {
                [a, b].into_iter().for_each(|side| self.discount(side));
            }
            ExprKind::Prose(parts) => {
                let printed =
                    parts.iter().filter_map(|it| if let Prose::Value(value, _) = it { Some(value) } else { None });
                printed.for_each(|value| self.discount(value));
            }
            _ => {}
        }
    }

    fn note_move(&mut self, at: Location, thing: &Expr, holder: &Expr) {
        let Story { program, start, .. } = self.story;
        if thing.named_thing().is_some_and(|it| it != program.player && !start.has(it, TraitId::ENTERABLE)) {
            return self.discount(holder);
        }
        self.may_move_anywhere |= !matches!(holder.kind, ExprKind::Constant(_) | ExprKind::Here | ExprKind::Actor);
        walk::expression(at, holder, &mut |_, node| {
            self.destinations.extend(if let Node::Expr(inner) = node { inner.named_thing() } else { None });
        });
    }

    fn discount(&mut self, expr: &Expr) {
        if let Some(value) = expr.constant() {
            self.count(value, -1);
        }
    }

    fn count(&mut self, value: &Value, by: i64) {
        for inner in walk::within(value) {
            let thing = if let Value::Action(action) = inner { Some(action.actor) } else { inner.thing() };
            thing.into_iter().for_each(|thing| *self.uses.entry(thing).or_default() += by);
        }
    }

    pub fn things(&self) -> impl Iterator<Item = (ThingId, &'s prithee_story::Thing)> + use<'s> {
        (0..).map(ThingId).zip(&self.story.program.things)
    }

    /// Whether the story's code names the thing in such a way that it could go on to move it, or move into it.
    pub fn is_named(&self, thing: ThingId) -> bool {
        self.uses.get(&thing).is_some_and(|&count| count > 0)
    }

    /// Whether the player could carry it, as it starts.
    pub fn is_portable(&self, thing: ThingId) -> bool {
        let bars = [TraitId::FIXED, TraitId::SCENERY, TraitId::PART, TraitId::PERSON, TraitId::WIDESPREAD];
        self.story.start.has(thing, TraitId::THING) && !bars.iter().any(|&id| self.story.start.has(thing, id))
    }

    /// Whether an `every` could give it.
    pub fn is_listed(&self, thing: ThingId) -> bool {
        self.story.start.traits(thing).any(|id| self.listed.contains(&id))
    }

    /// Whether it starts off stage, and no code could bring it on. A thing's own rules can move it as `this`.
    pub fn stays_off_stage(&self, thing: ThingId) -> bool {
        let world = &self.story.start;
        let may_appear = |it: ThingId| {
            [TraitId::ROOM, TraitId::REGION, TraitId::TOPIC, TraitId::WIDESPREAD].iter().any(|&id| world.has(it, id))
                || self.is_named(it)
                || self.is_listed(it)
                || self.starters.contains(&it)
        };
        ![thing].into_iter().chain(world.holders(thing)).any(may_appear)
    }
}
