//! A save to a game. Nothing is changed until all of it has been read.

use prithee_model::{Message, QueryType, ThingId};
use prithee_runtime::{Runner, apply};
use prithee_story::{QuestionId, Story};
use prithee_world::World;

use super::checksum::checksum;
use super::format::{Envelope, LARGEST, SavedGame, Stamp, VERSION};
use crate::game::Game;
use crate::queries::{Asker, Pending};
use crate::undo::Checkpoint;

fn damaged(reason: impl ToString) -> Message {
    Message::new("restore_damaged").with("reason", reason.to_string().as_str())
}

impl Game {
    /// Gives the names of whatever could not be carried over.
    pub(crate) fn load(&mut self, save: &str) -> Result<Vec<String>, Message> {
        let story = self.story.clone();
        let mut saved = open(&story, save)?;
        let seed = u64::from_str_radix(&saved.seed, 16).map_err(damaged)?;
        let mut world = story.start.fork();
        if let Some(before) = &saved.before {
            apply(&story, &mut world, &before.world).map_err(damaged)?;
        }
        let mark = world.mark();
        let mut lost = apply(&story, &mut world, &saved.world).map_err(damaged)?;
        let things: Vec<_> = saved.things.iter().map(|key| story.thing(&world, key)).collect();
        lost.extend(saved.map_things(&mut |position| *things.get(position.index())?));
        let gone = saved.dialogue.queries.pending.extract_if(.., |pending| !is_still_askable(&story, &world, pending));
        lost.extend(gone.map(|pending| pending.query.message));

        let mut game = Self::of(story, world, saved.dialogue, seed);
        if let Some(mut before) = saved.before.filter(|_| game.query().is_some()) {
            // Undoing may unmake things that were made in play, and nothing may then still point at them.
            let count = game.world.fork_at(mark).thing_count();
            let exists = &mut |thing: ThingId| (thing.index() < count).then_some(thing);
            before.memory.map_things(exists);
            before.pending.retain_mut(|pending| {
                pending.map_things(exists) && is_still_askable(&game.story, &game.world, pending)
            });
            let (memory, pending, line, has_acted) =
                (before.memory, before.pending.into(), before.line, before.has_acted);
            game.undo.open(Checkpoint { mark, memory, pending, line, has_acted, has_asked: true }, &mut game.world);
        }
        self.replace_with(game);
        Ok(lost)
    }
}

/// Checks that a save is whole, and is this story's.
fn open(story: &Story, save: &str) -> Result<SavedGame, Message> {
    if save.len() > LARGEST {
        return Err(Message::new("restore_too_large").with("limit", LARGEST >> 20));
    }
    let save = save.trim_start_matches('\u{feff}').trim_start();
    let is_meant_as_one = save.starts_with('{') && save.contains("prithee_save");
    match serde_json::from_str(save) {
        Err(error) if error.is_eof() => return Err(Message::new("restore_truncated")),
        Err(_) if is_meant_as_one => return Err(Message::new("restore_altered")),
        Ok(Stamp { prithee_save: VERSION }) if is_meant_as_one => {}
        Ok(Stamp { prithee_save: newer @ 2.. }) if is_meant_as_one => {
            return Err(Message::new("restore_newer").with("version", i64::try_from(newer).unwrap_or(i64::MAX)));
        }
        _ => return Err(Message::new("restore_unknown")),
    }
    let Envelope { title, ifid, checksum: expected, game, .. } =
        serde_json::from_str(save).map_err(|_| Message::new("restore_altered"))?;
    let about = &story.program.about;
    let is_ours = ifid
        .as_ref()
        .zip(about.ifid.as_ref())
        .map_or(title == about.title, |(saved, own)| saved.eq_ignore_ascii_case(own));
    if !is_ours {
        return Err(Message::new("restore_foreign").with("title", title.as_str()));
    }
    if checksum(game.get()) != Some(expected) {
        return Err(Message::new("restore_altered"));
    }
    serde_json::from_str(game.get()).map_err(damaged)
}

/// Whether the story still has a pending question. If the author has moved its options about, they are found again.
fn is_still_askable(story: &Story, world: &World, pending: &mut Pending) -> bool {
    let Asker::Story(asked) = &mut pending.asker else { return true };
    let Some(at) = story.program.questions.iter().position(|own| own.key == asked.key) else { return false };
    let question = &story.program.questions[at];
    let Some(args) = asked.args.iter().map(|arg| arg.value(story, world)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    if question.kind != pending.query.kind
        || question.params.len() != args.len()
        || asked.things.iter().any(Vec::is_empty)
    {
        return false;
    }
    if question.kind == QueryType::MultipleChoice {
        let offered = Runner::reading(story, world).question_options(QuestionId::at(at), &args).unwrap_or_default();
        for (position, label) in asked.options.iter_mut().zip(&pending.query.options) {
            let mut alike = offered.iter().filter(|(_, own)| own.to_string() == *label).map(|&(own, _)| own);
            *position = alike.clone().find(|own| own == position).or(alike.next()).unwrap_or(*position);
        }
    }
    asked.options.iter().all(|&position| position < question.options.len())
}
