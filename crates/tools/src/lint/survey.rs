//! What a story's own code might do. Where that cannot be told, it is taken to be possible, so that warnings are sure.

use prithee_model::{ActionId, ThingId};
use prithee_story::{BinaryOp, Expr, Location, Place, Prose, QuestionId, Step, Story};
use prithee_world::{PropertyId, TraitId, Value, VariableId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::code::{self, Node};

/// A warning, before it is fitted to its line of source.
pub(super) struct Finding {
    pub code: &'static str,
    pub at: Location,
    pub message: String,
    pub help: String,
}

pub(super) struct Survey<'s> {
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
    pub tried: FxHashSet<ActionId>,
    pub asked: FxHashSet<QuestionId>,
    /// The variables that are given a value that is worked out in play.
    pub computed: FxHashSet<VariableId>,
}

impl<'s> Survey<'s> {
    pub fn new(story: &'s Story) -> Self {
        let program = &story.program;
        let mut survey = Self {
            story,
            key: program.library_property("key"),
            uses: FxHashMap::default(),
            listed: FxHashSet::default(),
            starters: program.start_rules.iter().filter_map(|(owner, _)| *owner).collect(),
            destinations: Vec::new(),
            may_move_anywhere: false,
            tried: FxHashSet::default(),
            asked: FxHashSet::default(),
            computed: FxHashSet::default(),
        };
        for (_, block) in code::blocks(program) {
            code::statements(&block.statements, &mut |at, node| survey.visit(at, node));
        }
        let defaults = program.actions.iter().flat_map(|it| &it.slots).flat_map(|slot| &slot.default);
        for formula in defaults.chain(program.questions.iter().flat_map(|it| &it.among)) {
            code::expression(formula.at, &formula.expr, &mut |at, node| survey.visit(at, node));
        }
        let kinds = program.traits.iter().filter_map(|kind| kind.kind.as_ref());
        let given = program.things.iter().map(|thing| &thing.template).chain(kinds).flat_map(|it| &it.properties);
        let key = survey.key;
        let given = given.filter(|(id, _)| Some(*id) != key).map(|(_, value)| value);
        let initial = program.variables.iter().chain(&program.properties).map(|it| &it.initial);
        given.chain(initial).for_each(|value| survey.count(value, 1));
        survey
    }

    fn visit(&mut self, at: Location, node: Node) {
        match node {
            Node::Step(Step::First(attempt) | Step::Redirect(attempt)) => drop(self.tried.insert(attempt.action)),
            Node::Expr(Expr::Try(attempt)) => drop(self.tried.insert(attempt.action)),
            Node::Step(Step::Ask(question, _)) => drop(self.asked.insert(*question)),
            _ if self.story.program.is_library(at) => {}
            Node::Step(Step::Set(Place::Variable(id), value)) if !matches!(value, Expr::Constant(_)) => {
                self.computed.insert(*id);
            }
            Node::Step(Step::Move(thing, holder)) => self.note_move(at, thing, holder),
            Node::Step(Step::SetTrait(thing, ..)) => self.discount(thing),
            Node::Expr(Expr::Constant(value)) => self.count(value, 1),
            Node::Expr(Expr::Every(id)) => drop(self.listed.insert(*id)),
            Node::Expr(Expr::Has(thing, _) | Expr::Property(thing, _)) => self.discount(thing),
            Node::Expr(Expr::Binary(BinaryOp::Equal | BinaryOp::NotEqual | BinaryOp::In | BinaryOp::Within, a, b)) => {
                [a, b].into_iter().for_each(|side| self.discount(side));
            }
            Node::Expr(Expr::Prose(parts)) => {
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
        self.may_move_anywhere |= !matches!(holder, Expr::Constant(_) | Expr::Here | Expr::Actor);
        code::expression(at, holder, &mut |_, node| {
            self.destinations.extend(if let Node::Expr(inner) = node { inner.named_thing() } else { None });
        });
    }

    fn discount(&mut self, expr: &Expr) {
        if let Expr::Constant(value) = expr {
            self.count(value, -1);
        }
    }

    fn count(&mut self, value: &Value, by: i64) {
        match value {
            Value::List(items) => items.iter().for_each(|item| self.count(item, by)),
            _ => value.thing().into_iter().for_each(|thing| *self.uses.entry(thing).or_default() += by),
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
            [TraitId::ROOM, TraitId::TOPIC, TraitId::WIDESPREAD].iter().any(|&id| world.has(it, id))
                || self.is_named(it)
                || self.is_listed(it)
                || self.starters.contains(&it)
        };
        ![thing].into_iter().chain(world.holders(thing)).any(may_appear)
    }
}
