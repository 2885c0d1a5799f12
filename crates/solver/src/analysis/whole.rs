//! Reads all of a story's code, over and over, until nothing more is found to count.

use std::collections::BTreeSet;

use prithee_model::{ActionId, ThingId};
use prithee_story::{Action, Block, Filter, Formula, Location, Match, Phase, Program, Question, Rule, Story, This};
use prithee_world::{PropertyId, TraitId, Value, VariableId};
use rustc_hash::FxHashSet;

use super::clues::Clues;
use super::code::Reader;
use super::gauge::Cell;
use super::leads::{FEW_ACTIONS, Lead};
use super::slice::{Slice, Weight};
use crate::budget::Budget;

/// The library's actions that do only what GO can, or only tell.
const SHORTCUTS: [&str; 3] = ["go_to", "go_back", "where_is"];

#[derive(Debug, Default)]
pub struct Analysis {
    pub slice: Slice,
    pub clues: Clues,
    pub leads: Vec<Lead>,
    /// The actions that a search may type.
    pub actions: Vec<ActionId>,
    /// The actions that the story declares, adds to or singles out in a rule.
    pub own_actions: FxHashSet<ActionId>,
    /// The topics that can change something.
    pub topics: BTreeSet<ThingId>,
}

impl Analysis {
    /// `None` if the budget runs out: a long chain of causes takes a reading for each link.
    pub fn new(story: &Story, budget: &Budget) -> Option<Self> {
        let mut analysis = Self::default();
        analysis.choose_actions(&story.program);
        let hooks = [story.hooks.reach, story.hooks.decline_order, story.hooks.notice_changes];
        analysis.slice.functions.extend(hooks.into_iter().flatten().map(|hook| (hook, Weight::Prints)));
        loop {
            let before = analysis.slice.clone();
            analysis.leads.clear();
            Round { story, found: &mut analysis, spare: Clues::default() }.read_all();
            if before == analysis.slice {
                break;
            }
            budget.shortage().is_none().then_some(())?;
        }
        if analysis.slice.cells.values().any(|gauge| gauge.uses_clock() && !gauge.is_deadline()) {
            analysis.slice.gauge(Cell::Clock).is_read_freely = true;
        }
        analysis.slice.cells.entry(Cell::Clock).and_modify(|clock| clock.step(1));
        analysis.follow_clues(story);
        // Of commands that do the same, the first is shown. That should be PUT, and not the USE that becomes it.
        let led: FxHashSet<_> = analysis.leads.iter().map(|lead| lead.action).collect();
        analysis.actions.sort_by_key(|id| !led.contains(id));
        Some(analysis)
    }

    fn choose_actions(&mut self, program: &Program) {
        let rules = program.rules.iter().filter(|it| !program.is_library(it.at) && it.actions.len() <= FEW_ACTIONS);
        self.own_actions.extend(rules.flat_map(|rule| &rule.actions));
        for (id, action) in program.actions.iter().enumerate().map(|(at, action)| (ActionId::at(at), action)) {
            if blocks_of(action).map(|block| block.at).chain([action.at]).any(|at| !program.is_library(at)) {
                self.own_actions.insert(id);
            }
            let is_own = self.own_actions.contains(&id);
            if is_own || !action.meta && !SHORTCUTS.contains(&action.key.as_str()) {
                self.actions.push(id);
            }
            self.slice.has_sightings |= is_own && action.slots.iter().any(|slot| slot.known);
        }
        self.slice.actions.extend(&self.actions);
    }

    /// Adds the things that count because of what the library does with them, or of how the story reads them.
    fn follow_clues(&mut self, story: &Story) {
        let (program, clues) = (&story.program, &mut self.clues);
        clues.traits.insert(TraitId::DOOR);
        let lights = program.library_trait("light_source");
        clues.traits.extend(lights.into_iter().chain([TraitId::LIT]));
        for thing in (0..program.things.len()).map(ThingId::at) {
            let mut given = story.templates(&story.start, thing).flat_map(|template| &template.properties);
            if given.any(|(id, _)| clues.properties.contains(id)) {
                clues.things.insert(thing);
            }
        }
    }
}

fn blocks_of(action: &Action) -> impl Iterator<Item = &Block> {
    [&action.needs, &action.checks, &action.effects, &action.reports].into_iter().flatten()
}

/// One reading of everything.
struct Round<'a> {
    story: &'a Story,
    found: &'a mut Analysis,
    spare: Clues,
}

impl Round<'_> {
    fn read_all(&mut self) {
        let program = &self.story.program;
        for (at, action) in program.actions.iter().enumerate() {
            if self.found.slice.actions.contains(&ActionId::at(at)) {
                self.action(ActionId::at(at), action);
            }
        }
        program.rules.iter().for_each(|rule| self.rule(rule));
        program.questions.iter().for_each(|question| self.question(question));
        for rule in &program.turn_rules {
            let this = self.admitted(&rule.owner);
            let reader = self.reader(rule.body.at, &this);
            if (Reader { is_timed: true, ..reader }).block(&rule.body.statements, false) > Weight::Steers {
                self.filter(rule.body.at, &rule.owner);
            }
        }
        self.topics();
        self.exits();
        self.first_values();
        for id in self.found.slice.functions.keys().copied().collect::<Vec<_>>() {
            let (body, is_valued) = (&program.functions[id.index()].body, self.found.slice.valued.contains(&id));
            let weight = self.reader(body.at, &[]).block(&body.statements, is_valued);
            self.found.slice.functions.insert(id, weight);
        }
        for id in self.found.slice.messages.clone() {
            self.need(program.messages.get(&id).map(|replacement| &replacement.text), &[]);
        }
    }

    fn action(&mut self, id: ActionId, action: &Action) {
        self.need(action.slots.iter().flat_map(|slot| &slot.default), &[]);
        let (mut is_story, mut is_potent) = (false, action.key == "wait");
        for block in blocks_of(action) {
            let weight = self.block(block, &[]);
            is_story |= weight > Weight::Steers && !self.story.program.is_library(block.at);
            is_potent |= weight == Weight::Changes;
        }
        if (is_story || is_potent) && self.may_type(id) {
            let focus = if is_story { self.focus_of(action) } else { Filter::default() };
            self.found.leads.push(Lead { focus, ..Lead::of_action(id, is_story) });
        }
    }

    /// The things and sorts of thing that the story speaks of in one action.
    fn focus_of(&mut self, action: &Action) -> Filter {
        let all = std::mem::take(&mut self.found.clues);
        blocks_of(action).for_each(|block| _ = self.block(block, &[]));
        let own = std::mem::replace(&mut self.found.clues, all);
        let is_handled = |&it: &ThingId| it != self.story.program.player && !self.story.start.has(it, TraitId::ROOM);
        let things = own.things.into_iter().filter(is_handled).map(Match::Thing);
        let by_property = !own.properties.is_empty();
        Filter(things.chain(own.traits.into_iter().map(Match::Trait)).filter(|_| !by_property).collect())
    }

    fn rule(&mut self, rule: &Rule) {
        let owner = match rule.this {
            This::Nothing => None,
            This::Argument(at) => rule.arguments.get(at),
            This::Actor => Some(&rule.actor),
            This::Room => Some(&rule.room),
        };
        let this = owner.map(|owner| self.admitted(owner)).unwrap_or_default();
        let weight = self.block(&rule.body, &this);
        // The other rules take the place of something just by applying.
        if weight == Weight::Prints && matches!(rule.phase, Phase::Before | Phase::After) {
            return;
        }
        self.need(&rule.when, &this);
        if let Some(when) = &rule.when {
            let weight = if rule.phase == Phase::Allow { Weight::Changes } else { weight.max(Weight::Steers) };
            self.reader(when.at, &this).weigh_up(&when.expr, (Some(weight), &rule.body.statements));
        }
        let is_lead = weight > Weight::Steers || rule.phase == Phase::Allow;
        for filter in rule.arguments.iter().chain([&rule.actor, &rule.room]) {
            self.need_traits(filter);
            if is_lead {
                self.filter(rule.at, filter);
            }
        }
        if is_lead && !self.story.program.is_library(rule.at) {
            let leads: Vec<_> = Lead::of_rule(rule).filter(|lead| self.may_type(lead.action)).collect();
            self.found.leads.extend(leads);
        }
    }

    /// The actions are in order of id until the reading is over.
    fn may_type(&self, action: ActionId) -> bool {
        self.found.actions.binary_search(&action).is_ok()
    }

    fn question(&mut self, question: &Question) {
        let Question { on_yes, on_no, on_answer, on_cancel, on_interrupt, options, among, .. } = question;
        let handlers = [on_yes, on_no, on_answer, on_cancel, on_interrupt].into_iter().flatten();
        handlers.chain(options.iter().map(|option| &option.body)).for_each(|block| _ = self.block(block, &[]));
        self.need_open(options.iter().flat_map(|option| &option.when).chain(among), &[]);
    }

    fn topics(&mut self) {
        for topic in &self.story.program.topics {
            let this = self.admitted(&topic.owner);
            self.need_open(&topic.when, &this);
            let is_heeded = self.found.slice.has_trait(TraitId::DISCUSSED, Some(topic.thing));
            if self.block(&topic.body, &this) > Weight::Steers || is_heeded {
                self.found.topics.insert(topic.thing);
                self.found.clues.filter(&topic.owner);
            }
        }
    }

    fn exits(&mut self) {
        for (at, room) in self.story.program.things.iter().enumerate() {
            self.need_open(room.exits.iter().flat_map(|exit| &exit.when), &[ThingId::at(at)]);
            self.need(room.exits.iter().flat_map(|exit| &exit.refusal), &[ThingId::at(at)]);
        }
    }

    /// A cell that counts may start with a thing, with something to guess, or with prose that reads other cells.
    fn first_values(&mut self) {
        let program = &self.story.program;
        let kinds = program.traits.iter().filter_map(|kind| kind.kind.as_ref());
        let templates = program.things.iter().map(|thing| &thing.template).chain(kinds);
        let given = templates.flat_map(|it| &it.properties).map(|(id, value)| (Cell::Property(*id), value));
        let properties =
            program.properties.iter().zip(0..).map(|(it, id)| (Cell::Property(PropertyId(id)), &it.initial));
        let variables = program.variables.iter().zip(0..).map(|(it, id)| (Cell::Variable(VariableId(id)), &it.initial));
        for (cell, value) in given.chain(properties).chain(variables) {
            match value {
                _ if !self.found.slice.cells.contains_key(&cell) => {}
                Value::Prose(id, _) => self.need(program.prose.get(id.index()), &[]),
                _ => self.found.clues.mention(value),
            }
        }
    }

    fn admitted(&self, filter: &Filter) -> Vec<ThingId> {
        let things = |alternative: &Match| match *alternative {
            Match::Thing(thing) => vec![thing],
            Match::Trait(id) => self.story.start.members(id).collect(),
            Match::Direction(_) => Vec::new(),
        };
        filter.0.iter().flat_map(things).collect()
    }

    fn need_traits(&mut self, filter: &Filter) {
        for alternative in &filter.0 {
            if let Match::Trait(id) = alternative {
                self.found.slice.traits.entry(*id).or_default().insert(None);
            }
        }
    }

    fn filter(&mut self, at: Location, filter: &Filter) {
        self.reader(at, &[]).clues.filter(filter);
    }

    fn block(&mut self, block: &Block, this: &[ThingId]) -> Weight {
        self.reader(block.at, this).block(&block.statements, false)
    }

    fn need<'f>(&mut self, formulas: impl IntoIterator<Item = &'f Formula>, this: &[ThingId]) {
        formulas.into_iter().for_each(|formula| self.reader(formula.at, this).need(&formula.expr));
    }

    /// Reads the conditions under which something is open to the player.
    fn need_open<'f>(&mut self, conditions: impl IntoIterator<Item = &'f Formula>, this: &[ThingId]) {
        for condition in conditions {
            self.need([condition], this);
            self.reader(condition.at, this).clues.favour(&condition.expr, true);
        }
    }

    fn reader<'r>(&'r mut self, at: Location, this: &'r [ThingId]) -> Reader<'r> {
        let program = &self.story.program;
        Reader {
            slice: &mut self.found.slice,
            clues: if program.is_library(at) { &mut self.spare } else { &mut self.found.clues },
            player: program.player,
            this,
            is_timed: false,
            heeds_return: false,
            locals: FxHashSet::default(),
        }
    }
}
