//! Carries out a plan, an item at a time, and sees that the reply says what it was about.

use prithee_model::{Arg, Event, Join, Message, Noun, Text, ThingId};
use prithee_resolver::{Argument, Plan, Scene};
use prithee_runtime::{Attempt, Fault, Runner};
use prithee_story::Mark;
use prithee_world::Value;
use smallvec::SmallVec;

use super::mention::names;
use crate::game::Game;

impl Game {
    /// Whether all of it was done, or needed no doing. A list takes one turn.
    pub(crate) fn act(&mut self, plan: &Plan) -> Result<bool, Fault> {
        self.act_with(plan, self.arguments(plan), plan.actor != self.player())
    }

    /// An actor who has been `ordered` may decline.
    pub(super) fn act_with(
        &mut self,
        plan: &Plan,
        mut args: SmallVec<[Value; 3]>,
        ordered: bool,
    ) -> Result<bool, Fault> {
        let is_meta = self.story.program.actions[plan.action.index()].is(Mark::Meta);
        let (start, room) = (self.events.len(), self.world.room_of(self.player()));
        // They are named as they were when they were chosen.
        let guesses: Vec<_> = plan.guesses().map(|thing| plan.qualify(self.view().noun(thing))).collect();
        let is_done = match plan.list_slot() {
            Some(slot) => self.act_on_each(plan, &mut args, slot)?,
            None => self.perform(plan, &args, Value::Nothing, ordered)?,
        };
        let is_as_wanted = is_done || is_needless(&self.events[start..]);
        if is_meta {
            self.runner().announce_ending()?;
            self.break_silence(start, room)?;
            self.name_choices(guesses, start);
            // Whatever it did, the player should be reminded of any question that is still open.
            self.shown = None;
        } else {
            let turn = self.world.progress().turn;
            for &thing in plan.arguments.iter().flat_map(Argument::things) {
                self.world.set_last_used(thing, Some(turn));
            }
            let is_silent = self.is_silent(start);
            self.name_choices(guesses, start);
            let end = self.events.len();
            self.pass_time(plan.action, start, is_done)?;
            if is_silent {
                self.break_silence(end, room)?;
            }
            self.note_acted();
        }
        self.remember(plan);
        self.dialogue.counters.resolved_alone += u64::from(!plan.chosen.is_empty());
        self.observe();
        Ok(is_as_wanted)
    }

    pub(super) fn is_silent(&self, start: usize) -> bool {
        // "(first taking the hat)" leads up to a reply, and is none.
        let says_something = |event: &Event| match event {
            Event::Message { message, .. } | Event::Prose { replaces: Some(message), .. }
                if message.id.starts_with("implicit") =>
            {
                false
            }
            Event::Prose { text, .. } => !text.is_blank(),
            _ => is_spoken(event),
        };
        self.requests.is_empty() && !self.events[start..].iter().any(says_something)
    }

    /// Gives some reply, if the story has given none since `start`, when the player was in `room`.
    pub(crate) fn break_silence(&mut self, start: usize, room: Option<ThingId>) -> Result<(), Fault> {
        if self.is_silent(start) && self.world.room_of(self.player()) != room {
            self.runner().describe_room()?;
        }
        if self.is_silent(start) {
            self.tell(Message::new("nothing_obvious"));
        }
        Ok(())
    }

    pub(crate) fn note_acted(&mut self) {
        if let Some(line) = self.undo.current_mut() {
            line.has_acted = true;
        }
    }

    /// Does the action, and no more of the turn.
    pub(crate) fn perform_alone(&mut self, plan: &Plan) -> Result<bool, Fault> {
        self.perform(plan, &self.arguments(plan), Value::Nothing, plan.actor != self.player())
    }

    fn arguments(&self, plan: &Plan) -> SmallVec<[Value; 3]> {
        self.view().values(&self.story.program.actions[plan.action.index()], &plan.arguments)
    }

    /// `items` is the list that the action is one of, or `nothing`.
    fn perform(&mut self, plan: &Plan, args: &[Value], items: Value, ordered: bool) -> Result<bool, Fault> {
        let attempt = Attempt { action: plan.action, actor: plan.actor, args, ordered, qualifiers: &plan.qualifiers };
        self.performing(|runner| {
            runner.set_command_items(items);
            runner.perform(attempt)
        })
    }

    /// Runs an action, and keeps what it came to for the end of the turn.
    pub(super) fn performing(&mut self, run: impl FnOnce(&mut Runner) -> Result<bool, Fault>) -> Result<bool, Fault> {
        let outcome;
        (outcome, self.done) = {
            let mut runner = self.runner();
            (run(&mut runner), runner.take_done())
        };
        outcome
    }

    /// Each item is judged again when its turn comes, since those before it may have changed things.
    fn act_on_each(&mut self, plan: &Plan, args: &mut [Value], slot: usize) -> Result<bool, Fault> {
        let items = self.runner().act_on_several(plan.action, plan.actor, args, plan.arguments[slot].things())?;
        let (listed, is_known): (Value, _) =
            (items.iter().copied().collect(), self.story.program.actions[plan.action.index()].slots[slot].known);
        let (mut is_done, mut previous) = (true, None);
        for (index, &item) in items.iter().enumerate() {
            if self.has_ended() {
                let rest: Vec<_> = items[index..].iter().map(|&thing| self.noun(plan, thing)).collect();
                self.tell(Message::new("items_left").with("things", rest));
                return Ok(false);
            }
            let (start, noun, room) = (self.events.len(), self.noun(plan, item), self.world.room_of(self.player()));
            args[slot] = item.into();
            self.assume_afresh(plan, args)?;
            let is_gone = |thing: &ThingId| {
                !is_known
                    && !self.perception().perceives(plan.actor, *thing)
                    && self.world.room_of(plan.actor) != Some(*thing)
            };
            if let Some(gone) = args
                .iter()
                .filter_map(|arg| if let Value::Thing(thing) = arg { Some(*thing) } else { None })
                .find(is_gone)
            {
                self.tell(Message::new("item_gone").with("thing", self.noun(plan, gone)));
                self.events.push(Event::Action {
                    action: plan.action,
                    actor: plan.actor,
                    things: args.iter().filter_map(Value::thing).collect(),
                    done: false,
                    implicit: false,
                });
                is_done = false;
            } else {
                is_done &= self.perform(plan, args, listed.clone(), plan.actor != self.player())?;
                self.break_silence(start, room)?;
            }
            let noun = self.without_old_states(noun);
            previous = Some(self.lay_out_item(noun, start, previous));
        }
        Ok(is_done)
    }

    /// A default may differ from item to item, as each lock has its own key.
    fn assume_afresh(&mut self, plan: &Plan, args: &mut [Value]) -> Result<(), Fault> {
        for (slot, argument) in plan.arguments.iter().enumerate() {
            if let [assumed] = *argument.things()
                && plan.assumed.contains(&assumed)
            {
                let own = self.runner().default_for(plan.action, slot, plan.actor, args)?;
                args[slot] = own.thing().unwrap_or(assumed).into();
            }
        }
        Ok(())
    }

    /// Makes the reply for one item of a list name it, and join the one before.
    fn lay_out_item(&mut self, noun: Noun, start: usize, previous: Option<ItemReply>) -> ItemReply {
        let text = self.narrate(&self.events[start..]);
        let mut spoken = (start..self.events.len()).filter(|&at| is_spoken(&self.events[at]));
        let (first, is_single) = (spoken.next(), spoken.next().is_none());
        let is_named = names(&text, &noun);
        let mut reply = ItemReply { event: first.filter(|_| is_single), thing: noun.thing, text };
        if let Some(previous) = previous.as_ref().filter(|previous| previous.text.as_str() == reply.text.as_str())
            && let Some(counted) = previous.event.and_then(|at| noun_in(&mut self.events[at], previous.thing))
            && counted.name.text == noun.name.text
            && counted.qualifier == noun.qualifier
        {
            counted.count += 1;
            self.events.extract_if(start.., |event| is_spoken(event)).for_each(drop);
            return ItemReply { text: reply.text, ..*previous };
        }
        let is_short = |reply: &ItemReply| !reply.text.as_str().contains('\n');
        let join =
            if previous.as_ref().is_some_and(is_short) && is_short(&reply) { Join::Line } else { Join::Paragraph };
        let own = first.and_then(|at| join_of(&mut self.events[at])).filter(|own| **own == Join::Paragraph);
        if let Some(own) = own {
            *own = if is_named { join } else { Join::Sentence };
        }
        if !is_named {
            self.say_at(start, Message::new("item_label").with("thing", noun), join);
            reply.event = Some(start);
        }
        reply
    }

    /// Where the resolver chose among differing things and the reply does not say which, a note does.
    fn name_choices(&mut self, guesses: Vec<Noun>, start: usize) {
        if guesses.is_empty() {
            return;
        }
        let text = self.narrate(&self.events[start..]);
        let nouns = guesses.into_iter().map(|noun| self.without_old_states(noun));
        let unnamed: Vec<_> = nouns.filter(|noun| !names(&text, noun)).collect();
        if !unnamed.is_empty() {
            self.say_at(start, Message::new("chosen").with("things", unnamed), Join::Note);
        }
    }

    fn say_at(&mut self, at: usize, message: Message, join: Join) {
        let before = self.events.len();
        self.say(message, join);
        let added = self.events.len() - before;
        self.events[at..].rotate_right(added);
    }

    fn noun(&self, plan: &Plan, thing: ThingId) -> Noun {
        self.without_old_states(plan.qualify(self.view().noun(thing)))
    }

    fn without_old_states(&self, mut noun: Noun) -> Noun {
        if let Some(words) = &noun.qualifier {
            noun.qualifier =
                Runner::reading(&self.story, &self.world).still_true(noun.thing, words).unwrap_or_default();
        }
        noun
    }
}

/// What was said about one item of a list.
struct ItemReply {
    text: Text,
    /// The position of the one event that names it, where copies that get the same reply can be counted.
    event: Option<usize>,
    thing: ThingId,
}

/// Whether the whole reply is that things are already as the player wants them.
fn is_needless(reply: &[Event]) -> bool {
    let says_so = |event: &Event| match event {
        Event::Message { message, .. } | Event::Prose { replaces: Some(message), .. } => {
            message.id.ends_with("_already")
                || ["already_there", "go_to_here", "take_held"].contains(&message.id.as_str())
        }
        _ => false,
    };
    reply.iter().any(says_so) && reply.iter().filter(|event| is_spoken(event)).all(says_so)
}

fn is_spoken(event: &Event) -> bool {
    matches!(event, Event::Message { .. } | Event::Prose { .. })
}

fn join_of(event: &mut Event) -> Option<&mut Join> {
    match event {
        Event::Message { join, .. } | Event::Prose { join, .. } => Some(join),
        _ => None,
    }
}

fn noun_in(event: &mut Event, thing: ThingId) -> Option<&mut Noun> {
    let Event::Message { message, .. } = event else { return None };
    message.args.iter_mut().find_map(|(_, arg)| {
        if let Arg::Noun(noun) = arg { (noun.thing == thing && !noun.is_proper).then_some(noun) } else { None }
    })
}
