//! Reads a story's code, over and over, until nothing more is found to count.

use std::collections::BTreeSet;
use std::sync::Arc;

use prithee_engine::Game;
use prithee_model::{ActionId, ThingId};
use prithee_story::{Block, ExprKind, FunctionId, Hooks, Local, Mark, Program, StatementKind, Story};
use prithee_world::{Decimal, PropertyId, TraitId, Value, VariableId, World};
use rustc_hash::FxHashSet;

use super::cells::Cell;
use super::context::{BlockContext, RunsWhen, Sensitivities};
use super::gaps::gaps_everywhere;
use super::heuristics::Heuristics;
use super::history::{History, LookedUp};
use super::indirect::IndirectTargets;
use super::move_patterns::{FEW_ACTIONS, MovePattern};
use super::pass::StoryPass;
use super::program::{blocks_of, is_story_function, present_values};
use super::shortcuts::Shortcuts;
use super::slice::{Impact, Slice};
use crate::budget::Budget;
use crate::gap::Gap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// Leaves out what seldom matters and multiplies the states. It finds wins.
    #[default]
    Quick,
    /// Takes in whatever the story can react to. It proves that there are none.
    Thorough,
}

#[derive(Debug, Default)]
pub struct Analysis {
    pub depth: Depth,
    pub slice: Slice,
    pub sensitivities: Sensitivities,
    pub heuristics: Heuristics,
    pub patterns: Vec<MovePattern>,
    pub history: History,
    /// The actions that a search may type.
    pub actions: Vec<ActionId>,
    /// Whether it may also type lists.
    pub has_lists: bool,
    pub shortcuts: Shortcuts,
    pub(super) indirect: Arc<IndirectTargets>,
    /// The actions that the story declares, adds to or singles out in a rule.
    pub own_actions: FxHashSet<ActionId>,
    /// The slots that count in their action's own code.
    pub read_slots: FxHashSet<(ActionId, Local)>,
    /// The topics that can change something.
    pub topics: BTreeSet<ThingId>,
    /// Chance had a say in how the story starts.
    starts_by_chance: bool,
}

impl Analysis {
    /// It is `None` if the budget runs out. That can happen, since a chain of causes takes one pass for each link.
    pub fn new(game: &Game, depth: Depth, budget: &Budget) -> Option<Self> {
        let (story, mut analysis) = (&**game.story(), Self { depth, ..Self::default() });
        let values = present_values(story, game.world());
        analysis.indirect = Arc::new(IndirectTargets::of(&story.program, values.iter().map(|(_, value)| *value)));
        analysis.shortcuts = Shortcuts::of(story, &analysis);
        analysis.choose_actions(&story.program);
        analysis.take_in_hooks(story, game.world());
        loop {
            let before = analysis.slice.clone();
            analysis.read_once(story, &values);
            if before == analysis.slice && (depth == Depth::Quick || !analysis.widen(story)) {
                break;
            }
            budget.limit_reached().is_none().then_some(())?;
        }
        let gaps = gaps_everywhere(&mut analysis, story, &values);
        analysis.sensitivities.gaps.extend(gaps.into_iter().map(|gap| (RunsWhen::Always, gap)));
        let start_rules = story.program.start_rules.iter().map(|(_, block)| block);
        analysis.starts_by_chance = analysis.try_out(story, start_rules).1.has_chance;
        if analysis.slice.cells.values().any(|usage| usage.uses_clock() && !usage.is_deadline()) {
            analysis.slice.usage(Cell::Clock).is_read_freely = true;
        }
        analysis.slice.cells.entry(Cell::Clock).and_modify(|clock| clock.step(Decimal::ONE));
        analysis.complete_heuristics(story);
        analysis.history = History::of(story, &analysis.slice);
        let looked_up = analysis.history.looked_up.iter().map(LookedUp::pattern);
        analysis.patterns.extend(looked_up.filter(|pattern| analysis.actions.contains(&pattern.action)));
        // Of commands that do the same, the first is shown. That should be PUT, and not the USE that becomes it.
        let has_pattern: FxHashSet<_> = analysis.patterns.iter().map(|pattern| pattern.action).collect();
        analysis.actions.sort_by_key(|id| (analysis.shortcuts.actions.contains(id), !has_pattern.contains(id)));
        Some(analysis)
    }

    fn take_in_hooks(&mut self, story: &Story, world: &World) {
        let Hooks {
            reach,
            decline_order,
            notice_changes,
            describe_room,
            announce_ending,
            resume_dialogue,
            light_here,
            things_seen,
            things_heard,
            things_felt,
            printed_name,
            typed_names,
            act_on_several,
            takes_time,
            action_ended,
            // These only word things.
            show_banner: _,
            room_heading: _,
            aside_for: _,
            prompt: _,
            group_name: _,
            status_line: _,
            status_note: _,
            // These are not run by a search, and so leave gaps.
            read_line: _,
            reject_line: _,
            before_prompt: _,
        } = story.hooks;
        let is_own = |id: &FunctionId| is_story_function(&story.program, *id);
        let valued = [light_here, things_seen, things_heard, things_felt, printed_name, typed_names];
        let valued = valued.into_iter().chain([act_on_several, takes_time]).flatten();
        let run = [
            reach,
            decline_order,
            notice_changes,
            describe_room,
            announce_ending.filter(is_own),
            action_ended,
            resume_dialogue,
        ];
        let mut hooks = run.into_iter().flatten().chain(valued.clone());
        self.slice.valued.extend(valued);
        self.slice.functions.extend(hooks.clone().map(|hook| (hook, Impact::Prints)));
        self.sensitivities.notices_combined_moves =
            has_movers(&story.program, world) || hooks.any(|hook| is_own(&hook));
        // The engine itself reads these.
        let cells = [
            Cell::Variable(VariableId::PLAYER),
            Cell::Property(PropertyId::EXITS),
            Cell::Property(PropertyId::PRESENT),
        ];
        cells.into_iter().for_each(|cell| self.slice.usage(cell).is_read_freely = true);
    }

    /// Whether a search by this analysis tries all that one by the other would, and tells the same states apart.
    pub fn covers(&self, other: &Self) -> bool {
        self.slice == other.slice && self.has_lists == other.has_lists && self.actions.len() == other.actions.len()
    }

    /// What keeps a finding about the game from holding for the story.
    pub fn seed_gap(&self) -> Option<Gap> {
        self.starts_by_chance.then_some(Gap::Chance)
    }

    fn choose_actions(&mut self, program: &Program) {
        let rules = program.rules.iter().filter(|it| !program.is_library(it.at) && it.actions.len() <= FEW_ACTIONS);
        self.own_actions.extend(rules.flat_map(|rule| &rule.actions));
        for (id, action) in program.actions.iter().enumerate().map(|(at, action)| (ActionId::at(at), action)) {
            if blocks_of(action).map(|block| block.at).chain([action.at]).any(|at| !program.is_library(at)) {
                self.own_actions.insert(id);
            }
            let (is_own, is_shortcut) = (self.own_actions.contains(&id), self.shortcuts.actions.contains(&id));
            self.slice.shortcuts.extend((is_shortcut && !is_own).then_some(id));
            self.actions.extend((is_own || !action.is(Mark::Meta) && !is_shortcut).then_some(id));
            self.slice.has_sightings |= is_own && action.slots.iter().any(|slot| slot.known && !slot.optional);
        }
        self.slice.actions.extend(&self.actions);
    }

    fn read_once(&mut self, story: &Story, values: &[(Cell, &Value)]) {
        self.patterns.clear();
        self.sensitivities.gaps.clear();
        StoryPass::new(story, self).read_all();
        // What others knew as the player counts just when what the player knows does.
        let knowledge = [
            (PropertyId::SIGHTINGS, self.slice.has_sightings),
            (PropertyId::VISITS, self.slice.has_trait(TraitId::VISITED, None)),
        ];
        for (id, _) in knowledge.into_iter().filter(|it| it.1) {
            self.slice.usage(Cell::Property(id)).is_read_freely = true;
        }
        for (cell, value) in values {
            if self.slice.cells.contains_key(cell) {
                self.slice.take_prose(value);
            }
        }
    }

    /// Takes in the commands that the story has turned out to react to. False if there are no more.
    fn widen(&mut self, story: &Story) -> bool {
        let before = self.slice.clone();
        let reads_clock = self.slice.cells.iter().any(|(cell, usage)| *cell == Cell::Clock || usage.uses_clock());
        // A function that only a shortcut calls has not been read, and the story may have replaced it.
        let is_own = |id: &FunctionId| is_story_function(&story.program, *id);
        self.sensitivities.notices_combined_moves |=
            self.shortcuts.functions.iter().any(|id| is_own(id) && !self.slice.functions.contains_key(id));
        self.has_lists = self.sensitivities.notices_combined_moves || reads_clock || self.slice.has_chance;
        self.slice.has_sightings |= self.sensitivities.notices_remembered_things;
        let mut more: Vec<_> = if self.has_lists { self.slice.shortcuts.drain().collect() } else { Vec::new() };
        for (at, action) in story.program.actions.iter().enumerate() {
            let is_left_out = action.is(Mark::Meta) && self.actions.binary_search(&ActionId::at(at)).is_err();
            more.extend(
                (is_left_out && self.try_out(story, blocks_of(action)).0 > Impact::Diverts).then(|| ActionId::at(at)),
            );
        }
        self.slice.actions.extend(&more);
        self.actions.extend(more);
        self.actions.sort();
        self.actions.dedup();
        before != self.slice
    }

    /// The most that some code can do to what counts, and what would count if it were part of the search.
    pub(super) fn try_out<'b>(
        &self,
        story: &Story,
        blocks: impl Iterator<Item = &'b Block> + Clone,
    ) -> (Impact, Slice) {
        let mut trial = Self { slice: self.slice.clone(), indirect: self.indirect.clone(), ..Self::default() };
        loop {
            let before = trial.slice.clone();
            let mut pass = StoryPass::new(story, &mut trial);
            let impact = blocks.clone().map(|block| pass.block(block, &BlockContext::default())).max();
            pass.read_functions();
            if before == trial.slice {
                return (impact.unwrap_or_default(), before);
            }
        }
    }

    /// Adds the things that count because of what the library does with them, or of how the story reads them.
    fn complete_heuristics(&mut self, story: &Story) {
        let (program, heuristics) = (&story.program, &mut self.heuristics);
        heuristics.traits.insert(TraitId::DOOR);
        let lights = program.library_trait("light_source");
        heuristics.traits.extend(lights.into_iter().chain([TraitId::LIT]));
        for thing in (0..program.things.len()).map(ThingId::at) {
            let mut given = story.templates(&story.start, thing).flat_map(|template| &template.properties);
            if given.any(|(id, _)| heuristics.properties.contains(id)) {
                heuristics.things.insert(thing);
            }
        }
    }
}

/// Whether the library's `every turn` rules may have anything to do. Each goes through the things that have some trait,
/// which only the story or an order can give.
fn has_movers(program: &Program, world: &World) -> bool {
    let rules = program.turn_rules.iter().filter(|rule| program.is_library(rule.body.at));
    let is_idle = |step: &StatementKind| matches!(step, StatementKind::For(all, _) if matches!(all.source.kind, ExprKind::Every(id) if world.members(id).len() == 0));
    world.members(TraitId::PERSON).len() > 1
        || !rules.flat_map(|rule| &rule.body.statements).all(|it| is_idle(&it.kind))
}
