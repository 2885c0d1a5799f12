//! A program with its language, indexed for play.

use std::sync::{Arc, OnceLock};

use prithee_language::Language;
use prithee_model::{ActionId, DirectionId, Gender, Name, Noun, SmolStr, Tag, Text, ThingId};
use prithee_world::{PropertyId, TraitId, Value, World};
use rustc_hash::FxHashMap;

use crate::action::{Action, Stage};
use crate::code::{Block, Formula};
use crate::digest::Digest;
use crate::edition::{Fingerprint, SaveContext};
use crate::hooks::Hooks;
use crate::lexicon::Lexicon;
use crate::mark::{Mark, pass_on_roles};
use crate::move_index::MoveIndex;
use crate::program::Program;
use crate::routes::RouteFinder;
use crate::routine::{Routine, lower_block, lower_formula, lower_stage};
use crate::rule_index::RuleIndex;
use crate::source::Problem;
use crate::start::starting_world;
use crate::telling::Telling;
use crate::thing::{Declared, Template};
use crate::types::TypeId;
use crate::watch::{Note, Watcher};

#[derive(Debug)]
pub struct Story {
    pub program: Program,
    pub language: Arc<Language>,
    /// The world before the first turn. Each game forks it.
    pub start: World,
    pub rules: RuleIndex,
    pub hooks: Hooks,
    pub telling: Telling,
    /// The library's property of that name.
    pub capacity: Option<PropertyId>,
    /// The library's trait of that name.
    light_source: Option<TraitId>,
    /// The library's `current_music`.
    pub music: Option<prithee_world::VariableId>,
    pub charting: Option<crate::map::Charting>,
    pub lexicon: Lexicon,
    /// Only an author's tool sets one.
    pub watcher: Option<Arc<dyn Watcher>>,
    /// For each declared thing.
    digests: Vec<Digest>,
    direction_texts: OnceLock<Vec<Arc<Text>>>,
    route_finder: OnceLock<RouteFinder>,
    cast: OnceLock<Fingerprint>,
    legend: OnceLock<SaveContext>,
    move_index: OnceLock<MoveIndex>,
    things_by_key: OnceLock<FxHashMap<SmolStr, ThingId>>,
}

impl Story {
    /// `build_lexicon` is `prithee_lexicon::build`, which this crate lies beneath.
    pub fn new(
        mut program: Program,
        language: Arc<Language>,
        build_lexicon: fn(&Program, &Language, &mut Vec<Problem>) -> Lexicon,
    ) -> (Self, Vec<Problem>) {
        pass_on_roles(&mut program.actions);
        let mut problems = Vec::new();
        let (hooks, telling) = (Hooks::of(&program), Telling::of(&mut program));
        let is_capacity = |key: &str| key.trim_start_matches(crate::LIBRARY_PREFIX) == "capacity";
        let capacity = program.properties.iter().position(|it| is_capacity(&it.key)).map(PropertyId::at);
        let (start, rules) = (starting_world(&program, &mut problems), RuleIndex::new(&program));
        let music = program.library_variable("current_music");
        let light_source = program.library_trait("light_source");
        let charting = crate::map::Charting::of(&program);
        let lexicon = build_lexicon(&program, &language, &mut problems);
        (
            Self {
                lexicon,
                digests: Digest::of_things(&program),
                program,
                language,
                start,
                rules,
                hooks,
                telling,
                capacity,
                light_source,
                charting,
                music,
                watcher: None,
                direction_texts: OnceLock::new(),
                things_by_key: OnceLock::new(),
                route_finder: OnceLock::new(),
                cast: OnceLock::new(),
                legend: OnceLock::new(),
                move_index: OnceLock::new(),
            },
            problems,
        )
    }

    /// Tells the watcher, if there is one.
    #[inline]
    pub fn note<'a>(&self, world: &World, note: impl FnOnce() -> Note<'a>) {
        if let Some(watcher) = &self.watcher {
            watcher.note(world, note());
        }
    }

    #[inline]
    pub fn block_routine<'b>(&self, block: &'b Block) -> &'b Routine {
        block.lowered.routine.get_or_init(|| Box::new(lower_block(self, block)))
    }

    #[inline]
    pub fn formula_routine<'f>(&self, formula: &'f Formula) -> &'f Routine {
        formula.lowered.routine.get_or_init(|| Box::new(lower_formula(self, formula)))
    }

    #[inline]
    pub fn stage_routines<'r>(&self, action: &'r Action, stage: Stage) -> &'r [Routine] {
        action.lowered.0[stage as usize].get_or_init(|| lower_stage(self, action.blocks(stage)))
    }

    pub fn route_finder(&self) -> &RouteFinder {
        self.route_finder.get_or_init(|| RouteFinder::new(&self.program))
    }

    pub fn cast(&self) -> &Fingerprint {
        self.cast.get_or_init(|| Fingerprint::of(&self.program))
    }

    pub fn legend(&self) -> &SaveContext {
        self.legend.get_or_init(|| SaveContext::of(&self.program))
    }

    pub fn move_index(&self) -> &MoveIndex {
        self.move_index.get_or_init(|| MoveIndex::of(self))
    }

    pub fn action(&self, key: &str) -> Option<ActionId> {
        self.program.actions.iter().rposition(|action| action.key == key).map(ActionId::at)
    }

    /// The actions with a mark that a player can reach, the last declared first.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = ActionId> {
        let actions = self.program.actions.iter().enumerate().rev();
        actions.filter(move |(_, action)| action.is(mark) && !action.is_superseded).map(|(at, _)| ActionId::at(at))
    }

    /// A thing's id in the source. The third thing made in play, if it is a candle, is `candle@3`.
    pub fn key(&self, world: &World, thing: ThingId) -> SmolStr {
        match world.made_as(thing) {
            Some(kind) => {
                let ordinal = thing.index() + 1 - self.program.things.len();
                format!("{}@{ordinal}", self.program.traits[kind.index()].key).into()
            }
            None => self.program.things[thing.index()].key.clone(),
        }
    }

    /// The thing with this [`key`](Self::key).
    pub fn thing(&self, world: &World, key: &str) -> Option<ThingId> {
        if let Some((_, ordinal)) = key.split_once('@') {
            let made = world.created().nth(ordinal.parse::<usize>().ok()?.checked_sub(1)?)?;
            return (self.key(world, made) == key).then_some(made);
        }
        let keys = || self.program.things.iter().zip(0..).map(|(thing, id)| (thing.key.clone(), ThingId(id))).collect();
        self.things_by_key.get_or_init(keys).get(key).copied()
    }

    /// What a thing was made from: its own declaration, then each of its kinds, nearest first.
    #[inline]
    pub fn templates(&self, world: &World, thing: ThingId) -> impl Iterator<Item = &Template> + use<'_> {
        std::iter::successors(self.template(world, thing), |inner| self.template_of_kind(inner.kind))
    }

    #[inline]
    fn template(&self, world: &World, thing: ThingId) -> Option<&Template> {
        match self.program.things.get(thing.index()) {
            Some(declared) => Some(&declared.template),
            None => self.template_of_kind(world.made_as(thing)),
        }
    }

    #[inline]
    fn template_of_kind(&self, kind: Option<TraitId>) -> Option<&Template> {
        self.program.traits[kind?.index()].kind.as_deref()
    }

    /// A thing's printed name now.
    #[inline]
    pub fn name<'a>(&'a self, world: &'a World, thing: ThingId) -> &'a Arc<Name> {
        static NAMELESS: OnceLock<Arc<Name>> = OnceLock::new();
        match (world.naming(thing), self.digests.get(thing.index())) {
            (Some(naming), _) => &naming.name,
            (None, Some(digest)) => &digest.name,
            _ => self.template(world, thing).map_or_else(|| NAMELESS.get_or_init(Arc::default), |it| &it.name),
        }
    }

    /// A thing as sentences show it, with that name.
    #[inline]
    pub fn noun(&self, world: &World, thing: ThingId) -> Noun {
        let is_proper = world.has(thing, TraitId::PROPER);
        noun_of(world, thing, Arc::clone(self.name(world, thing)), is_proper)
    }

    /// The same with a name that is worked out in play, which says for itself whether it is someone's own.
    pub fn noun_called(&self, world: &World, thing: ThingId, name: Arc<Name>) -> Noun {
        let may_be_proper = world.has(thing, TraitId::PERSON) || world.has(thing, TraitId::PROPER);
        let is_proper = may_be_proper && self.language.is_personal_name(&name.text);
        noun_of(world, thing, name, is_proper)
    }

    /// The names that a thing was declared with or has been given, the printed one first.
    pub fn names<'a>(&'a self, world: &'a World, thing: ThingId) -> Vec<&'a Name> {
        match world.naming(thing) {
            Some(naming) => [&naming.name].into_iter().chain(&naming.also).map(|name| &**name).collect(),
            None => self.template(world, thing).map_or_else(Vec::new, |own| self.program.names(own)),
        }
    }

    /// A thing's properties whose values are words, its kinds' included. The nearest come first.
    pub fn states(&self, world: &World, thing: ThingId) -> impl Iterator<Item = &Declared> + use<'_> {
        self.templates(world, thing).flat_map(|template| &template.states)
    }

    /// The first of a thing's [`templates`](Self::templates), unless none of them has anything to say of the property.
    #[inline]
    fn template_for(&self, world: &World, thing: ThingId, id: PropertyId) -> Option<&Template> {
        let may_mention = self.digests.get(thing.index()).is_none_or(|digest| digest.may_mention(id));
        may_mention.then(|| self.template(world, thing))?
    }

    /// The type that one thing's property keeps to.
    #[inline]
    pub fn property_type(&self, world: &World, thing: ThingId, id: PropertyId) -> TypeId {
        for template in std::iter::successors(self.template_for(world, thing, id), |it| self.template_of_kind(it.kind))
        {
            let find = |declared: &[Declared]| declared.iter().find(|it| it.property == id).map(|it| it.ty);
            if let Some(ty) = find(&template.states).or_else(|| find(&template.narrowed)) {
                return ty;
            }
        }
        self.program.properties[id.index()].ty
    }

    /// A property's value now.
    #[inline(never)]
    pub fn property<'a>(&'a self, world: &'a World, thing: ThingId, id: PropertyId) -> &'a Value {
        if let Some(value) = world.property(thing, id) {
            return value;
        }
        let mut next = self.template_for(world, thing, id);
        while let Some(template) = next {
            if let Some((_, value)) = template.properties.iter().find(|entry| entry.0 == id) {
                return value;
            }
            next = self.template_of_kind(template.kind);
        }
        &self.program.properties[id.index()].initial
    }

    /// Gives or takes a trait, as `now` does. Switching a light source on or off lights it or puts it out.
    pub fn set_trait(&self, world: &mut World, thing: ThingId, id: TraitId, on: bool) {
        if id == TraitId::ON && world.has(thing, id) != on && self.light_source.is_some_and(|it| world.has(thing, it)) {
            world.set_trait(thing, TraitId::LIT, on);
        }
        world.set_trait(thing, id, on);
    }

    /// The words for a direction, the printed one first.
    pub fn direction_words(&self, id: DirectionId) -> &[SmolStr] {
        self.program.directions[id.index()].words_in(&self.language)
    }

    /// A direction as it prints.
    pub fn direction_text(&self, id: DirectionId) -> &Arc<Text> {
        let text = |index| {
            let way = DirectionId::at(index);
            Arc::new(Text::tagged(Tag::Exit(way), &self.direction_words(way)[0]))
        };
        &self.direction_texts.get_or_init(|| (0..self.program.directions.len()).map(text).collect())[id.index()]
    }
}

#[inline(always)]
fn noun_of(world: &World, thing: ThingId, name: Arc<Name>, is_proper: bool) -> Noun {
    let (mut noun, has) = (Noun::new(thing, name), world.trait_test(thing));
    let gender = match () {
        _ if has(TraitId::HE) => Some(Gender::Masculine),
        _ if has(TraitId::SHE) => Some(Gender::Feminine),
        _ => has(TraitId::THEY).then_some(Gender::Common),
    };
    noun.declare(gender, has(TraitId::PERSON), is_proper, has(TraitId::PLURAL));
    (noun.is_topic, noun.is_player) = (has(TraitId::TOPIC), thing == world.player());
    noun
}
