//! The interpreter's state: budgets, and access to the game.

use std::sync::Arc;

use prithee_model::{ActionId, Event, SmolStr, Text, ThingId};
use prithee_story::{Location, Note, Obstacles, Story, Types};
use prithee_world::{Counter, Value, World};
use smallvec::SmallVec;

use super::action::FinishedAction;
use super::host::HostFunctions;
use super::values::copies;
use super::work::Work;
use crate::budget::Budget;
use crate::fault::Fault;
use crate::limits;
use crate::request::Request;

pub(super) type Args = SmallVec<[Value; 3]>;
/// The reason is boxed so that a result is no larger than its value.
pub(super) type Run<T> = Result<T, Box<Stop>>;

/// Why code stopped short.
#[derive(Debug)]
pub(super) enum Stop {
    Fault(Fault),
    /// `said` is whether the last event is the reason.
    Refused {
        said: bool,
    },
    /// This implicit action failed.
    Unmet(Invocation),
    Redirected {
        done: bool,
    },
    Continued,
}

impl Stop {
    /// The result of code that stops for this reason.
    pub fn result<T>(self) -> Run<T> {
        Err(Box::new(self))
    }

    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Fault(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reporting {
    Plain,
    Quiet,
    Implicit,
}

/// An action with its actor and arguments.
#[derive(Debug)]
pub(super) struct Invocation {
    pub action: ActionId,
    pub actor: ThingId,
    pub args: Args,
    pub reporting: Reporting,
    /// The action that the library carries out by way of this one, as it does SIT ON by entering.
    pub origin: Option<Arc<Invocation>>,
    /// It has passed its checks.
    pub is_under_way: bool,
}

impl Clone for Invocation {
    #[inline]
    fn clone(&self) -> Self {
        Self { args: copies(self.args.iter()), origin: self.origin.clone(), ..*self }
    }
}

impl Invocation {
    pub fn new(action: ActionId, actor: ThingId, args: Args, reporting: Reporting) -> Self {
        Self { action, actor, args, reporting, origin: None, is_under_way: false }
    }

    /// Its origin, then that one's, and so on.
    pub fn origins(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(self.origin.as_deref(), |invocation| invocation.origin.as_deref())
    }
}

/// One level of nesting, weighted by the stack that it takes.
#[derive(Clone, Copy)]
pub(super) enum Level {
    Prose = 2,
    Builtin = 4,
    Frame = 5,
    Action = 6,
}

// These two layouts put the world in the same place for both kinds of access, so reading it takes no test.
#[repr(C)]
enum WorldAccess<'a> {
    Read(&'a World),
    Write(Effects<'a>),
}

impl WorldAccess<'_> {
    #[inline]
    fn world(&self) -> &World {
        match self {
            Self::Read(world) => world,
            Self::Write(effects) => effects.world,
        }
    }
}

/// All that running code can change.
#[repr(C)]
pub(super) struct Effects<'a> {
    pub world: &'a mut World,
    pub events: &'a mut Vec<Event>,
    pub requests: &'a mut Vec<Request>,
}

/// Runs a story's code against a world. It is cheap to make, and has one turn's budget of steps.
pub struct Runner<'a> {
    pub(super) story: &'a Story,
    access: WorldAccess<'a>,
    pub(super) work: Work<'a>,
    /// How many steps it had at first.
    allowance: usize,
    /// Below zero, it has used more than it had.
    steps_left: isize,
    budget: Option<&'a Budget>,
    pub(super) supplies: Option<&'a mut HostFunctions>,
    depth: u32,
    /// Where a fault is laid if no code is running.
    pub(super) at: Location,
    pub(super) actor: ThingId,
    pub(super) this: Option<ThingId>,
    pub(super) invocation: Option<Invocation>,
    pub(super) ordered: bool,
    /// In a `failed` rule, what was said of the failure.
    pub(super) refusal: Option<Box<Event>>,
    /// Such a rule has answered for an implicit action, and so for the action that needed it.
    pub(super) is_failure_answered: bool,
    pub(super) line: &'a str,
    /// A thing was out of reach, or one of the story's own rules stopped an action and might not another time.
    pub(super) is_obstructed: bool,
    /// Varying prose and the random numbers stay as they are.
    pub(super) frozen: bool,
    /// Varying prose stays as it is, but only until a statement runs: the text is wanted for a comparison.
    pub(super) testing: bool,
    /// Where the latest refusal left its varying prose.
    pub(super) varied: Vec<(Counter, u32)>,
    pub(super) qualifiers: Vec<(ThingId, SmolStr)>,
    /// What `doing` means outside any action.
    pub(super) turn_actions: &'a [ActionId],
    /// What `current_action` means there.
    pub(super) turn_invocation: Option<&'a FinishedAction>,
    /// The latest action to have ended.
    pub(super) last_invocation: Option<Invocation>,
    /// The generator that draws use while frozen, once one has.
    scratch: Option<u64>,
    /// The exits that were shut when a character's way was first asked for in this rule.
    pub(super) obstacles: Option<Obstacles>,
    /// The story is saying what can be perceived, and is meanwhile told only what the world itself shows.
    pub(super) is_sensing: bool,
    /// Likewise for what things are called.
    pub(super) is_naming: bool,
    /// The things of a command that names several.
    pub(super) command_items: Value,
    /// While a slot's function runs, what it has refused with.
    pub(super) objection: Option<Arc<Text>>,
}

impl<'a> Runner<'a> {
    #[inline]
    pub fn new(
        story: &'a Story,
        world: &'a mut World,
        events: &'a mut Vec<Event>,
        requests: &'a mut Vec<Request>,
    ) -> Self {
        Self::with(story, WorldAccess::Write(Effects { world, events, requests }))
    }

    /// A runner for asking only. Varying prose stays as it is, and any other change is a fault.
    #[inline]
    pub fn reading(story: &'a Story, world: &'a World) -> Self {
        Self::with(story, WorldAccess::Read(world))
    }

    /// Takes its steps out of a budget too, if there is one.
    #[inline]
    pub fn within(&mut self, budget: Option<&'a Budget>) -> &mut Self {
        self.allowance = budget.map_or(limits::STEPS, |budget| budget.left().min(limits::STEPS));
        (self.steps_left, self.budget) = (self.allowance as isize, budget);
        self
    }

    /// Says what the player typed, and lets a host answer for the functions that it supplies.
    #[inline]
    pub fn on_line(&mut self, line: &'a str, supplies: Option<&'a mut HostFunctions>) -> &mut Self {
        (self.line, self.supplies) = (line, supplies);
        self
    }

    /// For the end of a turn: the actions that its command came to, and the last of them in full.
    #[inline]
    pub fn after(&mut self, actions: &'a [ActionId], last: Option<&'a FinishedAction>) -> &mut Self {
        (self.turn_actions, self.turn_invocation) = (actions, last);
        self
    }

    #[inline]
    fn with(story: &'a Story, access: WorldAccess<'a>) -> Self {
        let actor = access.world().player();
        Self {
            story,
            frozen: matches!(access, WorldAccess::Read(_)),
            access,
            work: Work::default(),
            allowance: limits::STEPS,
            steps_left: limits::STEPS as isize,
            budget: None,
            supplies: None,
            depth: 0,
            at: story.program.about.at,
            actor,
            this: None,
            invocation: None,
            ordered: false,
            refusal: None,
            is_failure_answered: false,
            line: "",
            is_obstructed: false,
            testing: false,
            varied: Vec::new(),
            qualifiers: Vec::new(),
            turn_actions: &[],
            turn_invocation: None,
            last_invocation: None,
            scratch: None,
            obstacles: None,
            is_sensing: false,
            is_naming: false,
            command_items: Value::Nothing,
            objection: None,
        }
    }

    #[inline]
    pub fn world(&self) -> &World {
        self.access.world()
    }

    /// The world, and the work in hand, at once.
    #[inline]
    pub(super) fn world_and_work(&mut self) -> (&World, &mut Work<'a>) {
        (self.access.world(), &mut self.work)
    }

    pub(super) fn events(&self) -> &[Event] {
        if let WorldAccess::Write(effects) = &self.access { effects.events } else { &[] }
    }

    #[inline]
    pub(super) fn types(&self) -> &'a Types {
        &self.story.program.types
    }

    #[inline]
    pub(super) fn effects(&mut self) -> Run<&mut Effects<'a>> {
        match &mut self.access {
            WorldAccess::Write(effects) => Ok(effects),
            WorldAccess::Read(_) => Err(fault_at(self.at, "nothing may change here")),
        }
    }

    #[inline]
    pub(super) fn world_mut(&mut self) -> Run<&mut World> {
        Ok(self.effects()?.world)
    }

    #[inline]
    pub(super) fn note<'n>(&self, note: impl FnOnce() -> Note<'n>) {
        self.story.note(self.world(), note);
    }

    #[inline]
    pub(super) fn emit(&mut self, event: Event) -> Run<()> {
        self.effects()?.events.push(event);
        Ok(())
    }

    pub(super) fn request(&mut self, request: Request) -> Run<()> {
        if self.effects()?.requests.len() >= limits::REQUESTS {
            return Err(self.fault(format!("one command asks for more than {} questions or saves", limits::REQUESTS)));
        }
        self.effects()?.requests.push(request);
        Ok(())
    }

    #[cold]
    pub(super) fn fault(&self, reason: impl Into<String>) -> Box<Stop> {
        fault_at(self.at, reason)
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Run<()> {
        let left = self.steps_left.checked_sub_unsigned(steps).filter(|&left| left >= 0);
        self.steps_left = left.ok_or_else(|| self.out_of_steps())?;
        Ok(())
    }

    /// As [`spend`](Self::spend), for a few steps.
    #[inline(always)]
    pub(super) fn step(&mut self, steps: u32) -> Run<()> {
        self.charge(steps);
        if self.steps_left < 0 { Err(self.out_of_steps()) } else { Ok(()) }
    }

    /// Takes steps that have been used already. If they were the last, the next to be spent is refused.
    #[inline]
    pub(super) fn charge(&mut self, steps: u32) {
        self.steps_left -= steps as isize;
    }

    #[cold]
    fn out_of_steps(&self) -> Box<Stop> {
        if self.allowance < limits::STEPS {
            return self.fault(format!("the line took more than {} steps in all", limits::LINE_STEPS));
        }
        self.fault(format!("the turn took more than {} steps, perhaps in an endless loop", limits::STEPS))
    }

    /// Goes deeper, until the matching [`ascend`](Self::ascend).
    #[inline]
    pub(super) fn descend(&mut self, level: Level) -> Run<()> {
        if self.depth >= limits::DEPTH {
            return Err(self.fault("rules or functions are nested too deeply, perhaps because one sets itself off"));
        }
        self.depth += level as u32;
        Ok(())
    }

    #[inline]
    pub(super) fn ascend(&mut self, level: Level) {
        self.depth -= level as u32;
    }

    /// Runs something with another meaning of `this`.
    #[inline]
    pub(super) fn as_this<T>(&mut self, this: Option<ThingId>, run: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.this, this);
        let result = run(self);
        self.this = outer;
        result
    }

    #[inline]
    pub(super) fn freeze<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::replace(&mut self.frozen, true), self.scratch);
        let result = run(self);
        (self.frozen, self.scratch) = outer;
        result
    }

    /// Uses the game's random numbers, or while frozen a copy of them.
    pub(super) fn draw<T>(&mut self, draw: impl FnOnce(&mut u64) -> T) -> Run<T> {
        let mut progress = self.world().progress();
        if self.frozen {
            return Ok(draw(self.scratch.get_or_insert(progress.random)));
        }
        let drawn = draw(&mut progress.random);
        self.world_mut()?.set_progress(progress);
        Ok(drawn)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.world().progress().ending.is_some()
    }
}

impl Drop for Runner<'_> {
    #[inline]
    fn drop(&mut self) {
        self.budget.inspect(|budget| budget.spend(self.allowance - self.steps_left.max(0) as usize));
    }
}

#[cold]
fn fault_at(at: Location, reason: impl Into<String>) -> Box<Stop> {
    Box::new(Stop::Fault(Fault { reason: reason.into(), at }))
}

/// What the engine sees of a run: code that stopped short for any reason but a fault gives the default.
#[inline]
pub(super) fn settled<T: Default>(result: Run<T>) -> Result<T, Fault> {
    result.or_else(|stop| if let Stop::Fault(fault) = *stop { Err(fault) } else { Ok(T::default()) })
}

/// Lets a rule outside any action stop short without stopping what comes after it.
#[inline]
pub(super) fn contained<T>(result: Run<T>) -> Run<()> {
    match result {
        Err(stop) if stop.is_fault() => Err(stop),
        _ => Ok(()),
    }
}
