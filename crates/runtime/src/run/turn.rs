//! The start of a story, the end of each turn, and the ending.

use std::sync::Arc;

use prithee_model::{Event, Join, Text, ThingId};
use prithee_story::{FunctionId, RealTimer};
use prithee_world::{Progress, TraitId, Value, VariableId};
use smallvec::SmallVec;

use super::machine::{Run, Runner, contained, settled};

use crate::fault::Fault;

type DueRules = SmallVec<[(usize, Option<ThingId>); 16]>;

/// What a status line shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub room: Arc<Text>,
    pub score: i64,
    pub turns: u32,
}

impl Runner<'_> {
    /// Prints the banner and the opening, runs `on start`, and describes the first room.
    pub fn start(&mut self) -> Result<(), Fault> {
        settled(self.open_story())?;
        self.announce_ending()
    }

    /// Runs the `every turn` rules, timers and scenes, counts the turn, and announces any ending.
    pub fn end_turn(&mut self) -> Result<(), Fault> {
        settled(self.close_turn())?;
        self.announce_ending()
    }

    /// Tells of any change in light or score, and any ending, after something that takes no turn.
    pub fn announce_changes(&mut self) -> Result<(), Fault> {
        settled(self.run_hook(self.story.hooks.notice_changes).and_then(|()| self.visit()))?;
        self.announce_ending()
    }

    /// Announces the ending, if there is one that has not been. It is for what takes no turn, such as an answer.
    pub fn announce_ending(&mut self) -> Result<(), Fault> {
        let progress = self.world().progress();
        let Some(ending) = progress.ending.filter(|_| !progress.ending_announced) else { return Ok(()) };
        settled(self.world_mut().map(|world| world.set_progress(Progress { ending_announced: true, ..progress })))?;
        settled(self.run_hook(self.story.hooks.announce_ending))?;
        // The story may have chosen to go on.
        if self.has_ended() { settled(self.emit(Event::Ended(ending))) } else { settled(self.visit()) }
    }

    /// Describes the player's room, as after an undo or a restore.
    pub fn describe_room(&mut self) -> Result<(), Fault> {
        settled(self.run_hook(self.story.hooks.describe_room))
    }

    pub fn status(&mut self) -> Result<Status, Fault> {
        let room = settled(self.freeze(Self::room_heading))?;
        let score = settled(self.number(self.variable(VariableId::SCORE)))?;
        Ok(Status { room, score, turns: self.world().progress().turn })
    }

    /// The story's own prompt, if it has one.
    pub fn prompt(&mut self) -> Result<Option<Arc<Text>>, Fault> {
        let Some(hook) = self.story.hooks.prompt else { return Ok(None) };
        settled(self.freeze(|runner| runner.call(hook, &[]).and_then(|prompt| runner.text(&prompt)).map(Some)))
    }

    /// The story's own status line, if it has one.
    pub fn status_line(&mut self) -> Result<Option<Vec<Arc<Text>>>, Fault> {
        let (line, note) = (self.story.hooks.status_line, self.story.hooks.status_note);
        settled(self.freeze(|runner| {
            let items = line.map(|hook| runner.call(hook, &[])).transpose()?;
            if let Some(items) = items.filter(|it| !matches!(it, Value::List(all) if all.is_empty())) {
                return runner.list(&items)?.iter().map(|item| runner.text(item)).collect::<Run<_>>().map(Some);
            }
            let Some(hook) = note else { return Ok(None) };
            let note = runner.call(hook, &[]).and_then(|note| runner.text(&note))?;
            Ok(if note.is_blank() { None } else { Some(vec![runner.room_heading()?, note]) })
        }))
    }

    /// Runs a timer whose seconds are up. It takes no turn.
    pub fn run_timer(&mut self, timer: RealTimer) -> Result<(), Fault> {
        // The first turn has always come.
        settled(self.world_mut().map(|world| world.set_variable(timer.due, Some(Value::Number(0)))))?;
        settled(contained(self.block(&self.story.program.turn_rules[timer.rule].body, &[])))?;
        self.announce_changes()
    }

    fn room_heading(&mut self) -> Run<Arc<Text>> {
        let heading = match self.story.hooks.room_heading {
            Some(hook) => self.call(hook, &[])?,
            None => self.player_room().into(),
        };
        self.text(&heading)
    }

    pub(super) fn run_hook(&mut self, hook: Option<FunctionId>) -> Run<()> {
        let Some(hook) = hook else { return Ok(()) };
        contained(self.run_function(hook, &[]))
    }

    fn player_room(&self) -> Option<ThingId> {
        self.world().room_of(self.world().player())
    }

    fn open_story(&mut self) -> Run<()> {
        let story = self.story;
        self.run_hook(story.hooks.show_banner)?;
        if let Some(opening) = &story.program.opening {
            let opening = self.formula(opening, &[])?;
            self.say_value(&opening, Join::Paragraph)?;
        }
        self.start_rules()?;
        if !self.has_ended() {
            self.run_hook(story.hooks.describe_room)?;
        }
        self.visit()
    }

    /// Runs `on start` alone.
    pub(crate) fn run_start_rules(&mut self) -> Result<(), Fault> {
        settled(self.start_rules())
    }

    fn start_rules(&mut self) -> Run<()> {
        for (this, rule) in &self.story.program.start_rules {
            contained(self.as_this(*this, |runner| runner.block(rule, &[])))?;
        }
        Ok(())
    }

    pub(super) fn close_turn(&mut self) -> Run<()> {
        let mut due = DueRules::new();
        self.find_due_rules(&mut due)?;
        for &(position, this) in &due {
            if self.has_ended() {
                break;
            }
            let rule = &self.story.program.turn_rules[position];
            self.obstacles = None;
            // An earlier rule may have taken the thing away.
            let is_at_hand = match this.filter(|&this| self.player_room() != Some(this)) {
                Some(this) => self.perceives(self.world().player(), this)?,
                None => true,
            };
            if is_at_hand {
                contained(self.as_this(this, |runner| runner.run_block(&rule.body, &[])))?;
            }
        }
        self.run_hook(self.story.hooks.notice_changes)?;
        let world = self.world_mut()?;
        world.set_progress(Progress { turn: world.progress().turn.saturating_add(1), ..world.progress() });
        self.visit()
    }

    /// The turn rules to run, in order, each with its `this`.
    fn find_due_rules(&mut self, due: &mut DueRules) -> Run<()> {
        let rules = &self.story.rules;
        due.extend(rules.global_turn_rules().iter().map(|&position| (position, None)));
        if rules.has_nested_turn_rules() {
            let mut at_hand = Vec::with_capacity(32);
            self.scope(self.world().player(), &mut at_hand)?;
            for thing in at_hand.into_iter().chain(self.player_room()) {
                due.extend(rules.turn_rules_of(self.world(), thing).map(|position| (position, Some(thing))));
            }
            due.sort_unstable();
        }
        Ok(())
    }

    fn visit(&mut self) -> Run<()> {
        let Some(room) = self.player_room() else { return Ok(()) };
        self.world_mut().map(|world| world.set_trait(room, TraitId::VISITED, true))
    }
}
