//! One pass over all of a story's code. Each declaration is destructured in full, so that a new field will not compile
//! until it has been considered here.

use std::ops::RangeInclusive;

use prithee_model::{ActionId, QueryType, ThingId};
use prithee_story::{
    Action, Block, Filter, Formula, Local, Location, Mark, Match, Phase, Program, Question, QuestionId, QuestionOption,
    Rule, SlotKind, Story, Topic, TurnRule,
};
use prithee_world::TraitId;

use super::context::{BlockContext, RunsWhen, TypedKind};
use super::fixed_point::{Analysis, Depth};
use super::heuristics::Heuristics;
use super::move_patterns::MovePattern;
use super::program::{blocks_of, first_values, is_about_play};
use super::slice::Impact;
use super::statements::BlockReader;
use super::typed::Callee;
use crate::gap::Gap;

/// The widest range of a numeric question in which each number is tried.
const MOST_NUMBERS: i64 = 10_000;

pub fn listed_range(question: &Question) -> Option<RangeInclusive<i64>> {
    question.range.filter(|(least, most)| most.saturating_sub(*least) <= MOST_NUMBERS).map(|(least, most)| least..=most)
}

pub struct StoryPass<'a> {
    story: &'a Story,
    found: &'a mut Analysis,
    spare: Heuristics,
}

impl<'a> StoryPass<'a> {
    pub fn new(story: &'a Story, found: &'a mut Analysis) -> Self {
        Self { story, found, spare: Heuristics::default() }
    }

    pub fn read_all(&mut self) {
        let Program {
            actions,
            rules,
            questions,
            turn_rules,
            topics,
            messages,
            prose,
            // These are read through what uses them.
            functions: _,
            things: _,
            traits: _,
            properties: _,
            variables: _,
            // Each of these that counts leaves a gap.
            lasting: _,
            real_timers: _,
            // It is among the questions.
            goals: _,
            // These have had their say by the time that a search begins, or only choose and word things.
            start_rules: _,
            opening: _,
            adjectives: _,
            // These hold no code.
            packages: _,
            modules: _,
            types: _,
            about: _,
            narration: _,
            settings: _,
            max_score: _,
            player: _,
            has_viewpoints: _,
            relations: _,
            relation_manners: _,
            counters: _,
            landmarks: _,
            renames: _,
            moved_by_name: _,
            directions: _,
            words: _,
        } = &self.story.program;
        for (at, action) in actions.iter().enumerate() {
            if self.found.slice.actions.contains(&ActionId::at(at)) {
                self.action(ActionId::at(at), action);
            }
        }
        rules.iter().for_each(|rule| self.rule(rule));
        questions.iter().enumerate().for_each(|(at, question)| self.question(QuestionId::at(at), question));
        turn_rules.iter().for_each(|rule| self.turn_rule(rule));
        topics.iter().for_each(|topic| self.topic(topic));
        self.exits();
        self.first_values();
        self.read_functions();
        for id in self.found.slice.messages.clone() {
            self.need(messages.get(&id).map(|replacement| &replacement.text), &BlockContext::default());
        }
        for id in self.found.slice.prose.clone() {
            self.need([&prose[id.index()].text], &BlockContext::default());
        }
    }

    pub fn read_functions(&mut self) {
        let functions = &self.story.program.functions;
        for id in self.found.slice.functions.keys().copied().collect::<Vec<_>>() {
            let (body, is_valued) = (&functions[id.index()].body, self.found.slice.valued.contains(&id));
            let context = BlockContext {
                typed: self.found.slice.typed.params_of(Callee::Function(id)),
                ..BlockContext::default()
            };
            let impact = self.reader(body.at, body.params, &context).block(&body.statements, is_valued);
            self.found.slice.functions.insert(id, impact);
        }
    }

    fn action(&mut self, id: ActionId, action: &Action) {
        let program = &self.story.program;
        let context = BlockContext::of_actions(&[id], program);
        self.need(action.slots.iter().flat_map(|slot| &slot.default), &context);
        self.need_open(action.grammar.iter().flat_map(|it| &it.when).map(|it| &it.condition), &context);
        for slot in action.slots.iter().filter(|slot| slot.reader.is_some()) {
            self.reader(slot.at, 0, &context).note_gap(Gap::Words);
        }
        let (mut is_story, mut changes_slice) = (false, action.is(Mark::Waits));
        for block in blocks_of(action) {
            let ((impact, reads), is_own) = (self.block_and_reads(block, &context), !program.is_library(block.at));
            self.found.read_slots.extend(reads.into_iter().map(|local| (id, local)));
            is_story |= impact > Impact::Diverts && is_own;
            changes_slice |= impact == Impact::Changes;
            if is_own && impact > Impact::Prints && action.reports.iter().any(|report| std::ptr::eq(report, block)) {
                self.note_story_acts_in_report(&[id], block.at);
            }
        }
        if is_story {
            self.note_story_acts_on(&[id]);
        }
        if (is_story || changes_slice) && self.may_type(id) {
            let focus = if is_story { self.focus_of(action, &context) } else { Filter::default() };
            self.found.patterns.push(MovePattern { focus, ..MovePattern::of_action(id, is_story) });
        }
    }

    /// The things and sorts of thing that the story speaks of in one action.
    fn focus_of(&mut self, action: &Action, context: &BlockContext) -> Filter {
        let all = std::mem::take(&mut self.found.heuristics);
        blocks_of(action).for_each(|block| _ = self.block(block, context));
        let own = std::mem::replace(&mut self.found.heuristics, all);
        let is_handled = |&it: &ThingId| it != self.story.program.player && !self.story.start.has(it, TraitId::ROOM);
        let things = own.things.into_iter().filter(is_handled).map(Match::Thing);
        let by_property = !own.properties.is_empty();
        Filter(things.chain(own.traits.into_iter().map(Match::Trait)).filter(|_| !by_property).collect())
    }

    fn rule(&mut self, rule: &Rule) {
        let Rule { at, phase, actions, names_actions, arguments, actor, room, this: _, when, body, name: _ } = rule;
        let (program, is_story) = (&self.story.program, !self.story.program.is_library(*at));
        let owner = rule.this_filter();
        let slots = || actions.iter().flat_map(|id| program.actions[id.index()].slots.iter().enumerate());
        let is_at_hand = |at| slots().all(|(own, slot)| own != at || slot.kind == SlotKind::Thing && !slot.known);
        let at_hand = arguments.iter().enumerate().filter(|(at, _)| is_at_hand(*at)).map(|(_, filter)| filter.clone());
        let context = BlockContext {
            this: owner.map(|owner| self.admitted(owner)).unwrap_or_default(),
            runs_when: RunsWhen::Rule { room: room.clone(), arguments: at_hand.collect() },
            ..BlockContext::of_actions(actions, program)
        };
        let (impact, mut reads) = self.block_and_reads(body, &context);
        // Most rules take the place of something just by applying.
        let applying_counts = match phase {
            Phase::Allow | Phase::Instead | Phase::Report | Phase::Failed => true,
            Phase::After => *names_actions && self.found.slice.has_replies && self.found.depth == Depth::Thorough,
            Phase::Before => false,
        };
        if impact == Impact::Prints && !applying_counts {
            return;
        }
        if let Some(when) = when {
            let impact = if *phase == Phase::Allow { Impact::Changes } else { impact.max(Impact::Diverts) };
            let mut reader = self.reader(when.at, when.params, &context);
            reader.need(&when.expr);
            reader.favour_by_outcome(&when.expr, (Some(impact), &body.statements));
            reads.extend(reader.locals);
        }
        let is_worth_trying = impact > Impact::Diverts || *phase == Phase::Allow;
        for filter in arguments.iter().chain([actor, room]) {
            self.need_traits(filter);
            if is_worth_trying {
                self.filter(*at, filter);
            }
        }
        if is_story && *phase == Phase::Report && impact > Impact::Prints {
            self.note_story_acts_in_report(actions, *at);
        }
        if is_story && is_worth_trying {
            self.note_story_acts_on(actions);
            let is_thing = |it: &Match| it.thing().is_none_or(|thing| !self.story.start.has(thing, TraitId::TOPIC));
            let names_thing = |at: usize| arguments.get(at).is_some_and(|filter| filter.0.iter().any(is_thing));
            self.found.slice.has_sightings |=
                slots().any(|(at, slot)| (slot.known || slot.kind == SlotKind::Topic) && names_thing(at));
            let patterns: Vec<_> =
                MovePattern::of_rule(rule, &reads).filter(|pattern| self.may_type(pattern.action)).collect();
            self.found.patterns.extend(patterns);
        }
    }

    /// Takes note that the story does something on these actions.
    fn note_story_acts_on(&mut self, actions: &[ActionId]) {
        let Analysis { sensitivities, shortcuts, .. } = &mut *self.found;
        let mut slots = actions.iter().flat_map(|id| &self.story.program.actions[id.index()].slots);
        sensitivities.notices_remembered_things |= slots.any(|slot| slot.known || slot.kind == SlotKind::Topic);
        sensitivities.notices_combined_moves |=
            actions.iter().any(|id| shortcuts.actions.contains(id) || shortcuts.given_remembered_things.contains(id));
    }

    /// Takes note that it does something in their reports, which the steps of GO TO and the turns of a long WAIT skip.
    fn note_story_acts_in_report(&mut self, actions: &[ActionId], at: Location) {
        self.found.sensitivities.notices_combined_moves = true;
        if actions.iter().any(|id| self.story.program.actions[id.index()].is(Mark::Waits)) {
            self.reader(at, 0, &BlockContext::default()).note_gap(Gap::Number);
        }
    }

    /// The actions are in order of id until the reading is over.
    fn may_type(&self, action: ActionId) -> bool {
        self.found.actions.binary_search(&action).is_ok()
    }

    fn question(&mut self, id: QuestionId, question: &Question) {
        let Question {
            key,
            kind,
            params,
            options,
            among,
            on_yes,
            on_no,
            on_answer,
            on_cancel,
            on_interrupt,
            on_timeout,
            // The engine shows these in the query, which is where the choices come from.
            at: _,
            param_names: _,
            prompt: _,
            source: _,
            priority: _,
            timeout_ms: _,
            insistent: _,
            range: _,
        } = question;
        if is_about_play(&self.story.program, question) {
            return;
        }
        let mut context =
            BlockContext { typed: self.found.slice.typed.params_of(Callee::Question(id)), ..BlockContext::default() };
        let mut handlers: Vec<_> = [on_yes, on_no, on_cancel, on_interrupt, on_timeout].into_iter().flatten().collect();
        for QuestionOption { when, body, label: _ } in options {
            self.need_open(when, &context);
            handlers.push(body);
        }
        self.need_open(among, &context);
        context.runs_when = RunsWhen::Question(key.clone());
        handlers.into_iter().for_each(|block| _ = self.block(block, &context));
        let typed = match kind {
            QueryType::Numeric => listed_range(question).is_none().then_some(TypedKind::Number),
            QueryType::FreeText => Some(TypedKind::Words),
            QueryType::YesNo | QueryType::MultipleChoice | QueryType::Disambiguation => None,
            // The public API leaves room for more types, so the compiler cannot see to it that this list is whole.
            _ => return self.reader(question.at, 0, &context).note_gap(Gap::Words),
        };
        context.typed.extend(typed.map(|kind| (params.len() as u32, kind)));
        on_answer.iter().for_each(|block| _ = self.block(block, &context));
    }

    fn turn_rule(&mut self, TurnRule { owner, body, name: _ }: &TurnRule) {
        let impact = self.block(body, &BlockContext { is_timed: true, ..BlockContext::of(self.admitted(owner)) });
        if impact > Impact::Diverts {
            self.need_traits(owner);
            self.filter(body.at, owner);
            self.found.sensitivities.notices_combined_moves |= !self.story.program.is_library(body.at);
        }
    }

    fn topic(&mut self, Topic { thing, owner, when, body, about: _ }: &Topic) {
        let context = BlockContext::of(self.admitted(owner));
        self.need_open(when, &context);
        self.need_traits(owner);
        let is_tested = self.found.slice.has_trait(TraitId::DISCUSSED, Some(*thing));
        if self.block(body, &context) > Impact::Diverts || is_tested {
            self.found.topics.insert(*thing);
            self.found.heuristics.filter(owner);
        }
    }

    fn exits(&mut self) {
        for (at, room) in self.story.program.things.iter().enumerate().filter(|(_, it)| !it.exits.is_empty()) {
            let context = BlockContext::of(vec![ThingId::at(at)]);
            self.need_open(room.exits.iter().flat_map(|exit| exit.when.as_deref()), &context);
            self.need(room.exits.iter().flat_map(|exit| exit.refusal.as_deref()), &context);
        }
    }

    /// A cell that counts may start with a thing, with something to guess, or with prose that reads other cells.
    fn first_values(&mut self) {
        for (cell, value) in first_values(&self.story.program) {
            if self.found.slice.cells.contains_key(&cell) {
                self.found.slice.take_prose(value);
                self.found.heuristics.mention(value);
            }
        }
    }

    fn admitted(&self, filter: &Filter) -> Vec<ThingId> {
        let things = |alternative: &Match| match *alternative {
            Match::Thing(thing) => vec![thing],
            Match::Trait(id) => self.story.start.members(id).collect(),
            Match::Direction(_) | Match::Named(_) | Match::Player => Vec::new(),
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
        self.reader(at, 0, &BlockContext::default()).heuristics.filter(filter);
    }

    pub fn block(&mut self, block: &Block, context: &BlockContext) -> Impact {
        self.block_and_reads(block, context).0
    }

    /// With the locals that count. The first locals are the parameters.
    fn block_and_reads(&mut self, block: &Block, context: &BlockContext) -> (Impact, Vec<Local>) {
        let mut reader = self.reader(block.at, block.params, context);
        (reader.block(&block.statements, false), reader.locals.into_iter().collect())
    }

    fn need<'f>(&mut self, formulas: impl IntoIterator<Item = &'f Formula>, context: &BlockContext) {
        formulas.into_iter().for_each(|formula| self.reader(formula.at, formula.params, context).need(&formula.expr));
    }

    /// Reads the conditions under which something is open to the player.
    fn need_open<'f>(&mut self, conditions: impl IntoIterator<Item = &'f Formula>, context: &BlockContext) {
        for condition in conditions {
            self.need([condition], context);
            self.reader(condition.at, 0, context).heuristics.favour(&condition.expr, true);
        }
    }

    fn reader<'r>(&'r mut self, at: Location, params: u32, context: &'r BlockContext) -> BlockReader<'r> {
        let (program, Analysis { slice, heuristics, sensitivities, depth, indirect, .. }) =
            (&self.story.program, &mut *self.found);
        let is_story = !program.is_library(at);
        BlockReader {
            printing_counts: slice.has_varying_prose && *depth == Depth::Thorough,
            heuristics: if is_story { heuristics } else { &mut self.spare },
            typed: context.typed.iter().copied().filter(|&(local, _)| is_story && local < params).collect(),
            locals: Default::default(),
            return_counts: false,
            story: self.story,
            program,
            indirect,
            slice,
            sensitivities,
            context,
            is_story,
            at,
        }
    }
}
