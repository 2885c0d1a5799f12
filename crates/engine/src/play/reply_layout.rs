//! Makes a reply say which things it is about, and lays out the replies for a list of them.

use prithee_model::{Arg, Event, Join, Message, Noun, Text, ThingId};
use prithee_resolver::{Plan, Scene};
use prithee_runtime::Runner;

use super::mention;
use crate::game::Game;
use crate::line_state::is_spoken;

/// What was said about one item of a list.
pub(super) struct ItemReply {
    text: Text,
    /// The position of the one event that names it, where copies that get the same reply can be counted.
    event: Option<usize>,
    thing: ThingId,
}

/// Makes the reply for one item of a list name it, and join the one before.
pub(super) fn lay_out_item(game: &mut Game, noun: Noun, start: usize, previous: Option<ItemReply>) -> ItemReply {
    let text = game.narrate(&game.line.events[start..]);
    let mut spoken = (start..game.line.events.len()).filter(|&at| is_spoken(&game.line.events[at]));
    let (first, is_single) = (spoken.next(), spoken.next().is_none());
    let is_named = mention::names(&text, &noun);
    let mut reply = ItemReply { event: first.filter(|_| is_single), thing: noun.thing, text };
    if let Some(previous) = previous.as_ref().filter(|previous| previous.text.as_str() == reply.text.as_str())
        && let Some(counted) = previous.event.and_then(|at| noun_in(&mut game.line.events[at], previous.thing))
        && counted.name.text == noun.name.text
        && counted.qualifier == noun.qualifier
    {
        counted.count += 1;
        game.line.events.extract_if(start.., |event| is_spoken(event)).for_each(drop);
        return ItemReply { text: reply.text, ..*previous };
    }
    let is_short = |reply: &ItemReply| !reply.text.as_str().contains('\n');
    let join = if previous.as_ref().is_some_and(is_short) && is_short(&reply) { Join::Line } else { Join::Paragraph };
    let own = first.and_then(|at| join_of(&mut game.line.events[at])).filter(|own| **own == Join::Paragraph);
    if let Some(own) = own {
        *own = if is_named { join } else { Join::Sentence };
    }
    if !is_named {
        say_at(game, start, Message::new("item_label").with("thing", noun), join);
        reply.event = Some(start);
    }
    reply
}

/// Where the resolver chose among differing things and the reply does not say which, a note does.
pub(super) fn name_choices(game: &mut Game, guesses: Vec<Noun>, start: usize) {
    if guesses.is_empty() {
        return;
    }
    let text = game.narrate(&game.line.events[start..]);
    let nouns = guesses.into_iter().map(|noun| without_old_states(game, noun));
    let unnamed: Vec<_> = nouns.filter(|noun| !mention::names(&text, noun)).collect();
    if !unnamed.is_empty() {
        say_at(game, start, Message::new("chosen").with("things", unnamed), Join::Note);
    }
}

fn say_at(game: &mut Game, at: usize, message: Message, join: Join) {
    let before = game.line.events.len();
    game.say(message, join);
    let added = game.line.events.len() - before;
    game.line.events[at..].rotate_right(added);
}

pub(super) fn item_noun(game: &Game, plan: &Plan, thing: ThingId) -> Noun {
    without_old_states(game, plan.qualify(game.view().noun(thing)))
}

pub(super) fn without_old_states(game: &Game, mut noun: Noun) -> Noun {
    if let Some(words) = &noun.qualifier {
        noun.qualifier = Runner::reading(&game.story, &game.world).still_true(noun.thing, words).unwrap_or_default();
    }
    noun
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
