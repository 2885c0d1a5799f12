//! Runs an action's code on only the values that are the same in every game, to see how far the action could ever get.
//!
//! Whatever is unknown is taken to be possible. So if it finds that an action cannot get somewhere, that is certain.

mod traits;
mod values;
mod whereabouts;

use prithee_model::{ActionId, ThingId};
use prithee_story::walk::{self, Node};
use prithee_story::{
    Access, Attempt, Block, Expr, ExprKind, Filter, Phase, Place, Root, Statement, StatementKind, Story,
};
use prithee_world::{TraitId, Value};
use rustc_hash::FxHashMap;

use super::blocking_rules::has_statement;
use super::changes::{PossibleChanges, ThingChange};
use whereabouts::Whereabouts;

/// How many statements and values are looked at for one rule. Past that, anything is possible.
const MOST_STEPS: usize = 200_000;
/// Likewise for a whole story.
const MOST_STEPS_IN_ALL: usize = 20_000_000;
const DEEPEST: usize = 60;

/// A value, if it is the same in every game.
pub(super) type KnownValue = Option<Value>;

/// A thing, a trait, and whether the thing always has it or never does.
pub(super) type FixedTrait = (ThingId, TraitId, bool);

/// How far an action gets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum ActionStage {
    /// Through its `need` blocks, to the `instead` rules.
    Prepared,
    Checked,
    /// Through its `do` blocks, to the `report` and `after` rules.
    Done,
}

/// The ways in which some statements might end, other than by stopping the action.
#[derive(Default)]
struct BlockEndings {
    runs_on: bool,
    returns: Vec<KnownValue>,
}

pub(super) struct Forecast<'s> {
    pub story: &'s Story,
    pub changes: &'s PossibleChanges,
    /// The changes that are being asked about. They are taken not to happen, since none can be its own first cause.
    assumed: Vec<(ThingId, ThingChange)>,
    /// The actions that code has attempted on the way here. One that attempts itself again might be done.
    attempted: Vec<ActionId>,
    existing: FxHashMap<TraitId, bool>,
    whereabouts: Whereabouts,
    actor: KnownValue,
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
    deciding_traits: Vec<FixedTrait>,
    pub reasons: Vec<FixedTrait>,
    steps_left: usize,
    steps_in_reserve: usize,
    depth: usize,
}

impl<'s> Forecast<'s> {
    pub fn new(story: &'s Story, changes: &'s PossibleChanges) -> Self {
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
            deciding_traits: Vec::new(),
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

    /// Does some work one level deeper, or gives `unsure` if the limit on steps or depth has been reached.
    fn deeper<T>(&mut self, unsure: T, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.steps_left == 0 || self.depth == DEEPEST {
            return unsure;
        }
        (self.steps_left, self.depth) = (self.steps_left - 1, self.depth + 1);
        let result = work(self);
        self.depth -= 1;
        result
    }

    pub fn may_reach(&mut self, stage: ActionStage, id: ActionId, actor: KnownValue, args: &[KnownValue]) -> bool {
        let action = &self.story.program.actions[id.index()];
        let outer = (std::mem::replace(&mut self.actor, actor), std::mem::take(&mut self.is_handed_on));
        let parts = [
            (ActionStage::Prepared, &action.needs),
            (ActionStage::Checked, &action.checks),
            (ActionStage::Done, &action.effects),
        ];
        let mut blocks = parts.into_iter().filter(|&(own, _)| own <= stage).flat_map(|(_, blocks)| blocks);
        let gets_through = self.deeper(true, |it| blocks.all(|block| !it.results(block, args).is_empty()));
        let is_handed_on = self.is_handed_on;
        (self.actor, self.is_handed_on) = outer;
        gets_through || is_handed_on
    }

    /// Each value that a block might give. There is none if it always stops the action.
    fn results(&mut self, block: &Block, args: &[KnownValue]) -> Vec<KnownValue> {
        let mut frame: Vec<_> = args.iter().take(block.params as usize).cloned().collect();
        frame.resize(block.locals.max(block.params) as usize, None);
        let mut ends = self.run(&block.statements, &mut frame);
        ends.returns.extend(ends.runs_on.then_some(Some(Value::Nothing)));
        ends.returns
    }

    fn run(&mut self, statements: &[Statement], frame: &mut [KnownValue]) -> BlockEndings {
        let mut ends = BlockEndings { runs_on: true, returns: Vec::new() };
        for statement in statements {
            let unsure = BlockEndings { runs_on: true, returns: vec![None] };
            let own = self.deeper(unsure, |it| it.step(statement, frame));
            ends.returns.extend(own.returns);
            if !own.runs_on {
                return BlockEndings { runs_on: false, ..ends };
            }
        }
        ends
    }

    fn step(&mut self, Statement { at, kind }: &Statement, frame: &mut [KnownValue]) -> BlockEndings {
        let runs_on = match kind {
            StatementKind::If(branches, otherwise) => return self.branch(branches, otherwise, frame),
            StatementKind::While(condition, _) if self.truth(condition, frame) == Some(false) => true,
            StatementKind::For(_, body) | StatementKind::While(_, body) => {
                if let StatementKind::For(selection, _) = kind {
                    frame[selection.local as usize] = None;
                }
                // A later round starts from whatever an earlier one left.
                forget_set(body, frame);
                let ends = self.run(body, frame);
                forget_set(body, frame);
                return BlockEndings { runs_on: true, ..ends };
            }
            StatementKind::Return(value) => {
                let value = value.as_ref().and_then(|value| self.value(value, frame));
                return BlockEndings { runs_on: false, returns: vec![value] };
            }
            StatementKind::Break => false,
            StatementKind::Refuse(_) => {
                self.reasons.clone_from(&self.deciding_traits);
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
        BlockEndings { runs_on, returns: Vec::new() }
    }

    fn branch(
        &mut self,
        branches: &[(Expr, Vec<Statement>)],
        otherwise: &[Statement],
        frame: &mut [KnownValue],
    ) -> BlockEndings {
        let (mut ends, before) = (BlockEndings::default(), frame.to_vec());
        let bodies =
            || branches.iter().map(|(condition, body)| (Some(condition), &body[..])).chain([(None, otherwise)]);
        for (condition, body) in bodies() {
            self.deciding_traits.clear();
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
    fn may_be_done(&mut self, attempt: &Attempt, frame: &[KnownValue], is_implicit: bool) -> bool {
        let (program, rules) = (&self.story.program, &self.story.rules);
        let Some(call) = attempt.written() else { return true };
        let actor =
            attempt.actor.as_ref().or(call.actor.as_ref()).map_or(self.actor.clone(), |actor| self.value(actor, frame));
        // A slot that is given `nothing` may have a default.
        let args: Vec<_> =
            call.args.iter().map(|arg| self.value(arg, frame).filter(|it| *it != Value::Nothing)).collect();
        let may_admit =
            |(filter, arg): (&Filter, &KnownValue)| match (filter.only_things(), arg.as_ref().and_then(Value::thing)) {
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
        let may_be_done = self.may_reach(ActionStage::Done, call.action, actor, &args);
        self.attempted.pop();
        may_be_done
    }
}

/// Whether a rule might let its action count as done, where the action's own code would not.
fn may_go_well(story: &Story, rule: &Block, phase: Phase) -> bool {
    phase == Phase::Instead || has_statement(story, rule, |step| matches!(step, StatementKind::Redirect(_)))
}

/// Forgets the locals that these statements may set.
fn forget_set(statements: &[Statement], frame: &mut [KnownValue]) {
    walk::statements(statements, &mut |_, node| {
        if let Node::Statement(StatementKind::Set(place, _) | StatementKind::Update(place, ..)) = node {
            forget(place, frame);
        }
    });
}

fn forget(place: &Place, frame: &mut [KnownValue]) {
    let items =
        place.path.iter().filter_map(|it| if let Access::Current { item, .. } = it.0 { Some(item) } else { None });
    let root = if let Root::Local(local) = place.root { Some(local) } else { None };
    items.chain(root).for_each(|local| frame[local as usize] = None);
}
