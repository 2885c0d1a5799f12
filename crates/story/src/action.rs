//! Actions, rules, topics and questions. `extend` and `replace` have been applied to them.

use prithee_model::{ActionId, DirectionId, QuerySource, QueryType, SmolStr, ThingId};
use prithee_parser::SlotKind;
use prithee_world::{FunctionId, NamedId, TraitId, Value, World};
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use crate::code::{Block, Formula};
use crate::mark::Mark;
use crate::routine::LoweredStages;
use crate::source::Location;
use crate::types::TypeId;

/// All the code in an action takes its slots as parameters.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Action {
    pub key: SmolStr,
    pub at: Location,
    pub slots: Vec<Slot>,
    /// Whether the pack's patterns for `key` apply: the library declared it, even if a story then replaced it.
    pub uses_pack: bool,
    /// The story has an action of this key. Only the library's own code still reaches this one, and no pattern does.
    pub is_superseded: bool,
    pub grammar: Vec<Grammar>,
    pub expects: Vec<Preference>,
    pub prefers: Vec<Preference>,
    pub all: Option<Preference>,
    /// When it is worth listing among the moves.
    pub offers: Vec<Preference>,
    pub needs: Vec<Block>,
    /// `check C else X` is the block `if not C: refuse X`.
    pub checks: Vec<Block>,
    /// The `do` blocks.
    pub effects: Vec<Block>,
    pub reports: Vec<Block>,
    pub marks: Vec<Mark>,
    #[serde(skip)]
    pub lowered: LoweredStages,
}

/// One of an action's lists of blocks.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Needs,
    Checks,
    Effects,
    Reports,
}

impl Action {
    pub fn is(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    pub(crate) fn blocks(&self, stage: Stage) -> &[Block] {
        match stage {
            Stage::Needs => &self.needs,
            Stage::Checks => &self.checks,
            Stage::Effects => &self.effects,
            Stage::Reports => &self.reports,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slot {
    pub name: SmolStr,
    pub at: Location,
    pub ty: TypeId,
    /// How the parser fills it. A decimal, an amount or a named value is typed as text, which must read as one.
    pub kind: SlotKind,
    pub distant: bool,
    /// A `known` slot need not be within reach either.
    pub known: bool,
    /// It is `known`, and takes even things that were never seen.
    pub anywhere: bool,
    /// A text slot takes no words that may be a thing's name, and a topic slot only words that name something.
    pub strict: bool,
    pub optional: bool,
    /// The story's function that makes a value of its words.
    pub reader: Option<FunctionId>,
    pub default: Option<Formula>,
    /// The positions of the slots that its default mentions.
    pub default_uses: Vec<usize>,
}

impl Slot {
    /// Whether its words must read as a decimal, an amount, a named value, or what its reader takes.
    pub fn is_value(&self) -> bool {
        self.kind == SlotKind::Text && (self.ty != TypeId::TEXT || self.reader.is_some())
    }
}

/// One of an action's own patterns.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grammar {
    pub at: Location,
    /// With the types taken out of its slots: `<n>`, not `<n: number>`.
    pub text: String,
    pub overrides: bool,
    pub when: Option<Preference>,
}

/// An `expect`, `prefer`, `offer` or `all`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preference {
    /// The positions of the slots that it mentions.
    pub slots: Vec<usize>,
    pub condition: Formula,
}

impl Preference {
    /// A condition says nothing of a slot that it does not mention, and nothing until all its slots are settled.
    #[inline]
    pub fn bears_on(&self, slot: usize, slots: &[Option<ThingId>]) -> bool {
        self.slots.contains(&slot) && self.slots.iter().all(|&own| slots[own].is_some())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    Before,
    Allow,
    Instead,
    Report,
    After,
    /// It runs once the action has been refused, in place of the refusal's words.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Match {
    Thing(ThingId),
    Direction(DirectionId),
    Named(NamedId),
    /// Anything with this trait, or of this kind.
    Trait(TraitId),
    /// Whoever is the player now, in a story where that changes.
    Player,
}

impl Match {
    pub fn thing(self) -> Option<ThingId> {
        if let Self::Thing(thing) = self { Some(thing) } else { None }
    }
}

/// Alternatives, of which one must fit. With none, anything passes. A thing with copies gives one for each.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Filter(pub SmallVec<[Match; 2]>);

impl Filter {
    pub fn of(only: Match) -> Self {
        Self(smallvec![only])
    }

    /// The things that it admits, if it admits nothing else.
    pub fn only_things(&self) -> Option<impl Iterator<Item = ThingId>> {
        let is_only_things = !self.0.is_empty() && self.0.iter().all(|it| it.thing().is_some());
        is_only_things.then(|| self.0.iter().filter_map(|it| it.thing()))
    }

    #[inline]
    pub fn admits(&self, world: &World, value: &Value) -> bool {
        match (&self.0[..], value) {
            ([], _) => true,
            ([Match::Thing(wanted)], Value::Thing(thing)) => wanted == thing,
            _ => self.has_fit(world, value),
        }
    }

    #[inline]
    pub fn admits_thing(&self, world: &World, thing: Option<ThingId>) -> bool {
        match self.0[..] {
            [] => true,
            [Match::Thing(wanted)] => thing == Some(wanted),
            _ => self.has_fit(world, &thing.into()),
        }
    }

    fn has_fit(&self, world: &World, value: &Value) -> bool {
        let thing = value.thing();
        let fits = |alternative: &Match| match *alternative {
            Match::Thing(wanted) => thing == Some(wanted),
            Match::Direction(wanted) => matches!(value, Value::Direction(way) if *way == wanted),
            Match::Named(wanted) => *value == Value::Named(wanted),
            Match::Player => thing == Some(world.player()),
            Match::Trait(id) => thing.is_some_and(|thing| world.has(thing, id)),
        };
        self.0.iter().any(fits)
    }
}

/// What `this` means in a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum This {
    #[default]
    Nothing,
    /// The argument at this position.
    Argument(usize),
    /// For `by this`.
    Actor,
    /// The actor's room.
    Room,
}

/// Its code takes the action's slots as parameters, by position. Where `take or put_in` name them differently, write a
/// rule for each. Rules may be in any order within the library and within the story: the index ranks them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rule {
    pub name: Option<SmolStr>,
    pub at: Location,
    pub phase: Phase,
    /// Every action that it covers, in order of id, with `any` and `except` worked out.
    pub actions: Vec<ActionId>,
    /// It names its actions, and does not say `any`.
    pub names_actions: bool,
    /// By slot position. Slots past the end are not tested.
    pub arguments: Vec<Filter>,
    /// Without `by`, the player.
    pub actor: Filter,
    /// For a rule nested in a room, or in a kind of room.
    pub room: Filter,
    pub this: This,
    pub when: Option<Formula>,
    pub body: Block,
}

impl Rule {
    #[inline]
    pub fn covers(&self, action: ActionId) -> bool {
        self.actions.binary_search(&action).is_ok()
    }

    /// The filter on whatever `this` means in it.
    pub fn this_filter(&self) -> Option<&Filter> {
        match self.this {
            This::Nothing => None,
            This::Argument(at) => self.arguments.get(at),
            This::Actor => Some(&self.actor),
            This::Room => Some(&self.room),
        }
    }
}

/// `every turn`, with any `when` as an `if` around the body. Timers and scenes become these too, placed last.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TurnRule {
    pub name: Option<SmolStr>,
    /// What it is nested in, if anything. It runs once for each such thing or room at hand, as `this`.
    pub owner: Filter,
    pub body: Block,
}

/// In its code, `this` is the person spoken to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Topic {
    /// The thing that stands for the topic, and holds its names and traits.
    pub thing: ThingId,
    /// Who can be asked.
    pub owner: Filter,
    pub about: Vec<ThingId>,
    pub when: Option<Formula>,
    pub body: Block,
}

/// All its code takes its parameters. `on answer` takes `answer` as one more.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub key: SmolStr,
    pub at: Location,
    pub kind: QueryType,
    pub params: Vec<TypeId>,
    pub param_names: Vec<SmolStr>,
    pub prompt: Formula,
    pub source: QuerySource,
    pub priority: i32,
    pub timeout_ms: Option<u64>,
    pub insistent: bool,
    pub options: Vec<QuestionOption>,
    pub range: Option<(i64, i64)>,
    pub among: Option<Formula>,
    pub on_yes: Option<Block>,
    pub on_no: Option<Block>,
    pub on_answer: Option<Block>,
    pub on_cancel: Option<Block>,
    pub on_interrupt: Option<Block>,
    pub on_timeout: Option<Block>,
}

/// What comes before the key of each function and question that is made from a dialogue.
pub const DIALOGUE_PREFIX: &str = "dialogue/";

impl Question {
    /// One with no parameters, options or handlers.
    pub fn new(key: SmolStr, at: Location, kind: QueryType, prompt: Formula) -> Self {
        Self {
            key,
            at,
            kind,
            params: Vec::new(),
            param_names: Vec::new(),
            prompt,
            source: QuerySource::default(),
            priority: 0,
            timeout_ms: None,
            insistent: false,
            options: Vec::new(),
            range: None,
            among: None,
            on_yes: None,
            on_no: None,
            on_answer: None,
            on_cancel: None,
            on_interrupt: None,
            on_timeout: None,
        }
    }

    /// Whether it is a dialogue's choices. Its first two parameters are then its `this`, and whether it is insistent.
    pub fn is_of_dialogue(&self) -> bool {
        self.key.starts_with(DIALOGUE_PREFIX)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct QuestionOption {
    pub label: Formula,
    pub when: Option<Formula>,
    pub body: Block,
}
