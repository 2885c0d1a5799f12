//! Goes through an action's code with only what holds in every game, to see how far the action could get.
//!
//! Whatever cannot be told is taken to be possible, so an action that cannot get somewhere surely cannot.

use prithee_model::{ActionId, ThingId};
use prithee_story::walk::{self, Node};
use prithee_story::{
    Access, Attempt, BinaryOp, Block, Builtin, Expr, ExprKind, Filter, Match, Phase, Place, Root, Statement,
    StatementKind, Story,
};
use prithee_world::{TraitId, Value};
use rustc_hash::FxHashMap;

use super::changes::{Change, Changes};
use super::rivals::has_statement;
use super::whereabouts::Whereabouts;

/// How many statements and values are looked at for one rule. Past that, anything is possible.
const MOST_STEPS: usize = 200_000;
/// Likewise for a whole story.
const MOST_STEPS_IN_ALL: usize = 20_000_000;
const DEEPEST: usize = 60;

/// A value, if it is the same in every game.
pub(super) type Known = Option<Value>;

/// That a thing has a trait, or lacks it, for good.
pub(super) type Fact = (ThingId, TraitId, bool);

/// How far an action gets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Stage {
    /// Through its `need` blocks, to the `instead` rules.
    Prepared,
    Checked,
    /// Through its `do` blocks, to the `report` and `after` rules.
    Done,
}

/// The ways in which some statements might end, other than by stopping the action.
#[derive(Default)]
struct Ends {
    runs_on: bool,
    returns: Vec<Known>,
}

pub(super) struct Forecast<'s> {
    pub story: &'s Story,
    pub changes: &'s Changes,
    /// The changes that are being asked about. They are taken not to happen, since none can be its own first cause.
    assumed: Vec<(ThingId, Change)>,
    /// The actions that code has attempted on the way here. One that attempts itself again might be done.
    attempted: Vec<ActionId>,
    existing: FxHashMap<TraitId, bool>,
    pub whereabouts: Whereabouts,
    actor: Known,
    /// The library might do the current action by way of another.
    is_handed_on: bool,
    /// The story's own code might make the current action another one.
    pub becomes_another: bool,
    /// It has met a subject that no topic could answer.
    pub lacks_topic: bool,
    /// It has met someone who never comes to hold what they would need to.
    pub lacks_holding: bool,
    /// The latest condition found that the actor is never in or on a thing.
    pub lacks_seat: bool,
    /// What decided the latest condition, and what decided the latest refusal.
    facts: Vec<Fact>,
    pub reasons: Vec<Fact>,
    steps_left: usize,
    steps_in_reserve: usize,
    depth: usize,
}

impl<'s> Forecast<'s> {
    pub fn new(story: &'s Story, changes: &'s Changes) -> Self {
        Self {
            story,
            changes,
            assumed: Vec::new(),
            attempted: Vec::new(),
            existing: FxHashMap::default(),
            whereabouts: Whereabouts::new(story),
            actor: None,
            is_handed_on: false,
            becomes_another: false,
            lacks_topic: false,
            lacks_holding: false,
            lacks_seat: false,
            facts: Vec::new(),
            reasons: Vec::new(),
            steps_left: 0,
            steps_in_reserve: MOST_STEPS_IN_ALL,
            depth: 0,
        }
    }

    /// Makes ready for another rule.
    pub fn start_afresh(&mut self) {
        let all = self.steps_in_reserve + self.steps_left;
        self.steps_left = all.min(MOST_STEPS);
        (self.steps_in_reserve, self.becomes_another) = (all - self.steps_left, false);
        (self.lacks_topic, self.lacks_holding, self.lacks_seat) = (false, false, false);
        self.reasons.clear();
    }

    /// Gives `unsure` if there are no steps or no depth left for the work.
    fn deeper<T>(&mut self, unsure: T, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.steps_left == 0 || self.depth == DEEPEST {
            return unsure;
        }
        (self.steps_left, self.depth) = (self.steps_left - 1, self.depth + 1);
        let result = work(self);
        self.depth -= 1;
        result
    }

    pub fn may_reach(&mut self, stage: Stage, id: ActionId, actor: Known, args: &[Known]) -> bool {
        let action = &self.story.program.actions[id.index()];
        let outer = (std::mem::replace(&mut self.actor, actor), std::mem::take(&mut self.is_handed_on));
        let parts =
            [(Stage::Prepared, &action.needs), (Stage::Checked, &action.checks), (Stage::Done, &action.effects)];
        let mut blocks = parts.into_iter().filter(|&(own, _)| own <= stage).flat_map(|(_, blocks)| blocks);
        let gets_through = self.deeper(true, |it| blocks.all(|block| !it.results(block, args).is_empty()));
        let is_handed_on = self.is_handed_on;
        (self.actor, self.is_handed_on) = outer;
        gets_through || is_handed_on
    }

    /// Each value that a block might give. There is none if it always stops the action.
    fn results(&mut self, block: &Block, args: &[Known]) -> Vec<Known> {
        let mut frame: Vec<_> = args.iter().take(block.params as usize).cloned().collect();
        frame.resize(block.locals.max(block.params) as usize, None);
        let mut ends = self.run(&block.statements, &mut frame);
        ends.returns.extend(ends.runs_on.then_some(Some(Value::Nothing)));
        ends.returns
    }

    fn run(&mut self, statements: &[Statement], frame: &mut [Known]) -> Ends {
        let mut ends = Ends { runs_on: true, returns: Vec::new() };
        for statement in statements {
            let unsure = Ends { runs_on: true, returns: vec![None] };
            let own = self.deeper(unsure, |it| it.step(statement, frame));
            ends.returns.extend(own.returns);
            if !own.runs_on {
                return Ends { runs_on: false, ..ends };
            }
        }
        ends
    }

    fn step(&mut self, Statement { at, step }: &Statement, frame: &mut [Known]) -> Ends {
        let runs_on = match step {
            StatementKind::If(branches, otherwise) => return self.branch(branches, otherwise, frame),
            StatementKind::While(condition, _) if self.truth(condition, frame) == Some(false) => true,
            StatementKind::For(_, body) | StatementKind::While(_, body) => {
                if let StatementKind::For(selection, _) = step {
                    frame[selection.local as usize] = None;
                }
                // A later round starts from whatever an earlier one left.
                forget_set(body, frame);
                let ends = self.run(body, frame);
                forget_set(body, frame);
                return Ends { runs_on: true, ..ends };
            }
            StatementKind::Return(value) => {
                let value = value.as_ref().and_then(|value| self.value(value, frame));
                return Ends { runs_on: false, returns: vec![value] };
            }
            StatementKind::Break => false,
            StatementKind::Refuse(_) => {
                self.reasons.clone_from(&self.facts);
                false
            }
            StatementKind::First(attempt) => self.may_be_done(attempt, frame, true),
            StatementKind::Redirect(attempt) if self.story.program.is_library(*at) => {
                self.is_handed_on |= self.may_be_done(attempt, frame, false);
                false
            }
            StatementKind::Redirect(_) => {
                self.becomes_another = true;
                false
            }
            StatementKind::Set(Place { root: Root::Local(local), path }, value) if path.is_empty() => {
                frame[*local as usize] = self.value(value, frame);
                true
            }
            StatementKind::Set(place, _) | StatementKind::Update(place, ..) => {
                forget(place, frame);
                true
            }
            StatementKind::Run(Expr { kind: ExprKind::Call(function, args), .. }) => {
                let args: Vec<_> = args.iter().map(|arg| self.value(arg, frame)).collect();
                !self.results(&self.story.program.functions[function.index()].body, &args).is_empty()
            }
            StatementKind::Say(..)
            | StatementKind::Run(_)
            | StatementKind::Host(_)
            | StatementKind::Mark(..)
            | StatementKind::Continue
            | StatementKind::Ask(..)
            | StatementKind::Award(..)
            | StatementKind::End(..) => true,
            StatementKind::SetTrait(..)
            | StatementKind::SetRelation(..)
            | StatementKind::Move(..)
            | StatementKind::Rename(..) => true,
        };
        Ends { runs_on, returns: Vec::new() }
    }

    fn branch(&mut self, branches: &[(Expr, Vec<Statement>)], otherwise: &[Statement], frame: &mut [Known]) -> Ends {
        let (mut ends, before) = (Ends::default(), frame.to_vec());
        let bodies =
            || branches.iter().map(|(condition, body)| (Some(condition), &body[..])).chain([(None, otherwise)]);
        for (condition, body) in bodies() {
            self.facts.clear();
            self.lacks_seat = false;
            let holds = condition.map_or(Some(true), |condition| self.truth(condition, &before));
            if holds != Some(false) {
                let own = self.run(body, &mut before.clone());
                ends.runs_on |= own.runs_on;
                ends.returns.extend(own.returns);
                forget_set(body, frame);
            }
            if holds == Some(true) {
                break;
            }
        }
        ends
    }

    /// An `instead` rule may do for an implicit action, but an action that it replaces has no `after` rules.
    fn may_be_done(&mut self, attempt: &Attempt, frame: &[Known], is_implicit: bool) -> bool {
        let (program, rules) = (&self.story.program, &self.story.rules);
        let Some(call) = attempt.written() else { return true };
        let actor =
            attempt.actor.as_ref().or(call.actor.as_ref()).map_or(self.actor.clone(), |actor| self.value(actor, frame));
        // A slot that is given `nothing` may have a default.
        let args: Vec<_> =
            call.args.iter().map(|arg| self.value(arg, frame).filter(|it| *it != Value::Nothing)).collect();
        let may_admit =
            |(filter, arg): (&Filter, &Known)| match (filter.only_things(), arg.as_ref().and_then(Value::thing)) {
                (Some(mut things), Some(thing)) => things.any(|own| own == thing),
                _ => true,
            };
        let phases =
            [Phase::Before, Phase::Instead].into_iter().filter(|&it| is_implicit && rules.has_rules(call.action, it));
        let has_rule = phases.into_iter().any(|phase| {
            self.steps_left = self.steps_left.saturating_sub(program.rules.len() / 16);
            let mut own = program.rules.iter().filter(|it| it.phase == phase && it.actions.contains(&call.action));
            own.any(|rule| {
                rule.arguments.iter().zip(&args).all(may_admit) && may_go_well(self.story, &rule.body, phase)
            })
        });
        if has_rule || self.attempted.contains(&call.action) {
            return true;
        }
        self.attempted.push(call.action);
        let may_be_done = self.may_reach(Stage::Done, call.action, actor, &args);
        self.attempted.pop();
        may_be_done
    }

    fn truth(&mut self, condition: &Expr, frame: &[Known]) -> Option<bool> {
        if let Some(Value::Truth(truth)) = self.value(condition, frame) { Some(truth) } else { None }
    }

    fn value(&mut self, expr: &Expr, frame: &[Known]) -> Known {
        self.deeper(None, |it| match &expr.kind {
            ExprKind::Constant(value) => Some(value.clone()).filter(is_simple),
            ExprKind::Narrow(inner) => it.value(inner, frame),
            ExprKind::Local(local) => frame.get(*local as usize)?.clone(),
            ExprKind::Actor => it.actor.clone(),
            ExprKind::Not(inner) => Some((!it.truth(inner, frame)?).into()),
            ExprKind::Has(thing, TraitId::THING) if is_actors_holder(thing) => it.is_seated().map(Value::Truth),
            ExprKind::Has(thing, id) => match it.value(thing, frame)?.thing() {
                Some(thing) => {
                    it.lasting_trait(thing, *id).inspect(|&has| it.facts.push((thing, *id, has))).map(Value::Truth)
                }
                None => Some(false.into()),
            },
            ExprKind::Binary(op, left, right) => it.binary(*op, left, right, frame).map(Value::Truth),
            ExprKind::If(parts) => {
                let holds = it.truth(&parts[0], frame)?;
                it.value(&parts[if holds { 1 } else { 2 }], frame)
            }
            ExprKind::Call(function, args) => {
                let args: Vec<_> = args.iter().map(|arg| it.value(arg, frame)).collect();
                let results = it.results(&it.story.program.functions[function.index()].body, &args);
                results.first().filter(|&first| results.iter().all(|own| own == first))?.clone()
            }
            ExprKind::Builtin(Builtin::Only, args) => {
                let ExprKind::Select(_, selection) = &args[0].kind else { return None };
                let mut frame = frame.to_vec();
                *frame.get_mut(selection.local as usize)? = None;
                (it.truth(selection.filter.as_ref()?, &frame) == Some(false)).then_some(Value::Nothing)
            }
            ExprKind::Builtin(Builtin::TopicFor, args) => {
                let [speaker, subject] = [0, 1].map(|at| it.value(&args[at], frame).and_then(|own| own.thing()));
                let is_lacking = !it.may_have_topic(speaker, subject);
                it.lacks_topic |= is_lacking;
                is_lacking.then_some(Value::Nothing)
            }
            _ => None,
        })
    }

    fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr, frame: &[Known]) -> Option<bool> {
        if let BinaryOp::And | BinaryOp::Or = op {
            let (deciding, start) = (op == BinaryOp::Or, self.facts.len());
            let first = self.truth(left, frame);
            if first == Some(deciding) {
                return first;
            }
            let (between, second) = (self.facts.len(), self.truth(right, frame));
            if second == Some(deciding) && start <= between && between <= self.facts.len() {
                self.facts.drain(start..between);
            }
            return second.filter(|&second| second == deciding || first.is_some());
        }
        if matches!(op, BinaryOp::In | BinaryOp::Within) && !matches!(right.kind, ExprKind::Actor) {
            let holder = self.value(right, frame)?.thing().filter(|&it| !self.story.start.has(it, TraitId::ROOM))?;
            if matches!(left.kind, ExprKind::Actor) {
                return self.is_seated();
            }
            let thing = self.value(left, frame).and_then(|it| it.thing());
            let may_hold = self.may_hold(holder, thing);
            self.lacks_holding |= !may_hold;
            return (!may_hold).then_some(false);
        }
        let first = self.value(left, frame)?;
        match op {
            BinaryOp::Equal | BinaryOp::NotEqual => {
                Some((first == self.value(right, frame)?) == (op == BinaryOp::Equal))
            }
            // What stays where it starts is carried by nobody who does not hold it then.
            BinaryOp::In | BinaryOp::Within => {
                let (start, thing) = (&self.story.start, first.thing()?);
                let mut chain = [thing].into_iter().chain(start.holders(thing)).take(if op == BinaryOp::In {
                    1
                } else {
                    usize::MAX
                });
                let stays = |it: ThingId| {
                    let is_held = start.holder(it).is_some_and(|holder| start.has(holder, TraitId::PERSON));
                    !is_held && !self.may_change(it, Change::Move)
                };
                chain.all(stays).then_some(false)
            }
            _ => None,
        }
    }

    /// Whether the actor is in or on a thing, if that is never so.
    fn is_seated(&mut self) -> Option<bool> {
        let actor = self.actor.as_ref()?.thing()?;
        self.lacks_seat = !self.may_be_enclosed(actor);
        self.lacks_seat.then_some(false)
    }

    fn may_have_topic(&mut self, speaker: Option<ThingId>, subject: Option<ThingId>) -> bool {
        let Story { program, start, .. } = self.story;
        self.steps_left = self.steps_left.saturating_sub(program.topics.len() / 16);
        program.topics.iter().any(|topic| {
            let is_owner = |speaker| topic.owner.0.is_empty() || topic.owner.admits(start, &Value::Thing(speaker));
            speaker.is_none_or(is_owner) && subject.is_none_or(|it| it == topic.thing || topic.about.contains(&it))
        })
    }

    /// Whether a thing has a trait, if that never changes.
    pub fn lasting_trait(&mut self, thing: ThingId, id: TraitId) -> Option<bool> {
        let has = self.story.start.has(thing, id);
        let ends_with_move = has && [TraitId::PART, TraitId::WIDESPREAD].contains(&id);
        let may_change =
            self.may_change(thing, Change::Trait(id, !has)) || ends_with_move && self.may_change(thing, Change::Move);
        (!may_change).then_some(has)
    }

    pub fn may_change(&mut self, thing: ThingId, change: Change) -> bool {
        let Some(targets) = self.changes.targets.get(&change) else { return false };
        if targets.is_any || targets.named.contains(&thing) {
            return true;
        }
        if self.assumed.contains(&(thing, change)) {
            return false;
        }
        self.assumed.push((thing, change));
        let kept = (std::mem::take(&mut self.facts), std::mem::take(&mut self.reasons), self.becomes_another);
        let may_change = self.deeper(true, |it| {
            targets.having.iter().any(|&id| it.lasting_trait(thing, id) != Some(false))
                || targets.slots.iter().any(|&(action, slot)| {
                    let mut args = vec![None; slot];
                    args.push(Some(thing.into()));
                    it.may_reach(Stage::Checked, action, None, &args)
                })
        });
        (self.facts, self.reasons, self.becomes_another) = kept;
        self.assumed.pop();
        may_change
    }

    /// Whether anything at all might have a trait or kind.
    pub fn may_exist(&mut self, id: TraitId) -> bool {
        if let Some(&known) = self.existing.get(&id) {
            return known;
        }
        let mut things = (0..self.story.program.things.len()).map(ThingId::at);
        let may_exist = self.changes.creates || things.any(|thing| self.lasting_trait(thing, id) != Some(false));
        *self.existing.entry(id).or_insert(may_exist)
    }

    /// Whether a filter might admit a thing.
    pub fn may_admit(&mut self, filter: &Filter, thing: ThingId) -> bool {
        filter.0.is_empty()
            || filter.0.iter().any(|alternative| match *alternative {
                Match::Thing(own) => own == thing,
                Match::Trait(id) => self.lasting_trait(thing, id) != Some(false),
                Match::Direction(_) | Match::Named(_) | Match::Player => false,
            })
    }
}

fn is_actors_holder(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Builtin(Builtin::Holder, args) if matches!(args[0].kind, ExprKind::Actor))
}

/// Whether it equals just the values that are the very same.
fn is_simple(value: &Value) -> bool {
    use Value::*;
    matches!(value, Nothing | Truth(_) | Number(_) | Thing(_) | Direction(_) | Named(_) | Function(_) | Relation(_))
}

/// Whether a rule might let its action count as done, where the action's own code would not.
fn may_go_well(story: &Story, rule: &Block, phase: Phase) -> bool {
    phase == Phase::Instead || has_statement(story, rule, |step| matches!(step, StatementKind::Redirect(_)))
}

/// Forgets the locals that these statements may set.
fn forget_set(statements: &[Statement], frame: &mut [Known]) {
    walk::statements(statements, &mut |_, node| {
        if let Node::Step(StatementKind::Set(place, _) | StatementKind::Update(place, ..)) = node {
            forget(place, frame);
        }
    });
}

fn forget(place: &Place, frame: &mut [Known]) {
    let items =
        place.path.iter().filter_map(|it| if let Access::Current { item, .. } = it.0 { Some(item) } else { None });
    let root = if let Root::Local(local) = place.root { Some(local) } else { None };
    items.chain(root).for_each(|local| frame[local as usize] = None);
}
