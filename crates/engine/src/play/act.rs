//! Carries out a plan, an item at a time.

use prithee_model::{Event, Message, ThingId};
use prithee_resolver::{Argument, Plan, Scene};
use prithee_runtime::{Fault, PlayerAction};
use prithee_story::Mark;
use prithee_world::Value;
use smallvec::SmallVec;

use super::{looking, reply_layout, time};
use crate::game::Game;
use crate::line_state::is_spoken;

/// Carries out a plan, and tells whether all of it was done or was already so. A list takes one turn.
pub(crate) fn act(game: &mut Game, plan: &Plan) -> Result<bool, Fault> {
    act_with(game, plan, arguments(game, plan), plan.actor != game.player())
}

/// An actor who has been `ordered` may decline.
pub(super) fn act_with(
    game: &mut Game,
    plan: &Plan,
    mut args: SmallVec<[Value; 3]>,
    ordered: bool,
) -> Result<bool, Fault> {
    let is_meta = game.story.program.actions[plan.action.index()].is(Mark::Meta);
    let (start, room) = (game.line.events.len(), game.world.room_of(game.player()));
    // They are named as they were when they were chosen.
    let guesses: Vec<_> = plan.guesses().map(|thing| plan.qualify(game.view().noun(thing))).collect();
    let is_done = match plan.list_slot() {
        Some(slot) => act_on_each(game, plan, &mut args, slot)?,
        None => perform(game, plan, &args, Value::Nothing, ordered)?,
    };
    let is_as_wanted = is_done || is_needless(&game.line.events[start..]);
    if is_meta {
        game.runner().announce_ending()?;
        looking::ensure_reply(game, start, room)?;
        reply_layout::name_choices(game, guesses, start);
        // Whatever it did, the player should be reminded of any question that is still open.
        game.line.shown_query = None;
    } else {
        let turn = game.world.progress().turn;
        for &thing in plan.arguments.iter().flat_map(Argument::things).chain(ordered.then_some(&plan.actor)) {
            game.world.set_last_used(thing, Some(turn));
        }
        let is_silent = game.line.is_silent(start);
        reply_layout::name_choices(game, guesses, start);
        let end = game.line.events.len();
        time::pass_time(game, plan.action, start, is_done)?;
        if is_silent {
            looking::ensure_reply(game, end, room)?;
        }
        game.note_acted();
    }
    game.remember(plan);
    game.conversation.counters.resolved_alone += u64::from(!plan.chosen.is_empty());
    looking::observe(game);
    Ok(is_as_wanted)
}

/// Does the action, and no more of the turn.
pub(crate) fn perform_alone(game: &mut Game, plan: &Plan) -> Result<bool, Fault> {
    perform(game, plan, &arguments(game, plan), Value::Nothing, plan.actor != game.player())
}

fn arguments(game: &Game, plan: &Plan) -> SmallVec<[Value; 3]> {
    game.view().values(&game.story.program.actions[plan.action.index()], &plan.arguments)
}

/// `items` is the list that the action is one of, or `nothing`.
fn perform(game: &mut Game, plan: &Plan, args: &[Value], items: Value, ordered: bool) -> Result<bool, Fault> {
    let attempt = PlayerAction { action: plan.action, actor: plan.actor, args, ordered, qualifiers: &plan.qualifiers };
    time::perform_with(game, |runner| {
        runner.set_command_items(items);
        runner.perform(attempt)
    })
}

/// Each item is judged again when its turn comes, since those before it may have changed things.
fn act_on_each(game: &mut Game, plan: &Plan, args: &mut [Value], slot: usize) -> Result<bool, Fault> {
    let items = game.runner().act_on_several(plan.action, plan.actor, args, plan.arguments[slot].things())?;
    let (listed, is_known): (Value, _) =
        (items.iter().copied().collect(), game.story.program.actions[plan.action.index()].slots[slot].known);
    let (mut is_done, mut previous) = (true, None);
    for (index, &item) in items.iter().enumerate() {
        if game.has_ended() {
            let rest: Vec<_> = items[index..].iter().map(|&thing| reply_layout::item_noun(game, plan, thing)).collect();
            game.tell(Message::new("items_left").with("things", rest));
            return Ok(false);
        }
        let (start, noun, room) =
            (game.line.events.len(), reply_layout::item_noun(game, plan, item), game.world.room_of(game.player()));
        args[slot] = item.into();
        refill_defaults(game, plan, args)?;
        let is_gone = |thing: &ThingId| {
            !is_known
                && !game.perception().perceives(plan.actor, *thing)
                && game.world.room_of(plan.actor) != Some(*thing)
        };
        if let Some(gone) =
            args.iter().filter_map(|arg| if let Value::Thing(thing) = arg { Some(*thing) } else { None }).find(is_gone)
        {
            game.tell(Message::new("item_gone").with("thing", reply_layout::item_noun(game, plan, gone)));
            game.line.events.push(Event::Action {
                action: plan.action,
                actor: plan.actor,
                things: args.iter().filter_map(Value::thing).collect(),
                done: false,
                implicit: false,
            });
            is_done = false;
        } else {
            is_done &= perform(game, plan, args, listed.clone(), plan.actor != game.player())?;
            looking::ensure_reply(game, start, room)?;
        }
        let noun = reply_layout::without_old_states(game, noun);
        previous = Some(reply_layout::lay_out_item(game, noun, start, previous));
    }
    Ok(is_done)
}

/// A default may differ from item to item, as each lock has its own key.
fn refill_defaults(game: &mut Game, plan: &Plan, args: &mut [Value]) -> Result<(), Fault> {
    for (slot, argument) in plan.arguments.iter().enumerate() {
        if let [assumed] = *argument.things()
            && plan.assumed.contains(&assumed)
        {
            let own = game.runner().default_for(plan.action, slot, plan.actor, args)?;
            args[slot] = own.thing().unwrap_or(assumed).into();
        }
    }
    Ok(())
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
