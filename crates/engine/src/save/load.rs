//! A save to a game. Nothing is changed until all of it has been read.

use prithee_model::{Message, QueryType, SmolStr, ThingId};
use prithee_runtime::{Runner, Translation};
use prithee_story::{DIALOGUE_PREFIX, Function, FunctionId, QuestionId, Story};
use prithee_world::World;

use super::checksum::checksum;
use super::format::{MOST_LINES, SavedGame, SavedLine, read_envelope};
use super::identity::{Identity, SaveHeader};
use crate::game::Game;
use crate::queries::{Asker, Pending};
use crate::undo::Checkpoint;

/// Each step of history is a whole world for a moment, however little of the save it takes.
const HISTORY_BYTES: usize = 64 << 20;

fn damaged(reason: impl ToString) -> Message {
    Message::new("restore_damaged").with("reason", reason.to_string().as_str())
}

/// The game in a save, and the names of whatever could not be carried over. The save must belong to `owner`, if
/// there is one. The story and the lasting variables are those of `current`.
pub(crate) fn load(current: &Game, save: &str, owner: Option<&Identity>) -> Result<(Game, Vec<String>), Message> {
    let story = &*current.story;
    let SavedGame { seed, world: snapshot, things, mut dialogue, history, is_within_line, .. } =
        open(story, save, owner)?;
    let seed = u64::from_str_radix(&seed, 16).map_err(damaged)?;
    let translation = Translation::new(story, &snapshot).begun_with(seed);
    let mut now = story.start.fork();
    let mut lost = translation.apply(&mut now, &snapshot).map_err(damaged)?;
    let restorer = ConversationRestorer::new(story, &translation, &now, &things);
    dialogue.memory.map_things(&mut |position| restorer.thing(position));
    dialogue.recent.map_things(&mut |position| restorer.thing(position));
    let mut successors = Vec::new();
    for gone in dialogue.queries.pending.extract_if(.., |pending| !restorer.carry(pending)) {
        match successor(story, &gone) {
            Some(entry) => successors.push(entry),
            // A dialogue puts its choices again, as they now are.
            None if gone.query.message_id.starts_with(DIALOGUE_PREFIX) => {}
            None => lost.push(gone.query.message),
        }
    }

    // History that no longer fits the story costs the player only some UNDO.
    let (mut earlier, mut past) = (snapshot, Vec::new());
    let mut bytes = 0;
    for mut line in history.into_iter().take(MOST_LINES) {
        let mut world = story.start.fork();
        earlier.rewind(&line.back);
        if bytes > HISTORY_BYTES || translation.apply(&mut world, &earlier).is_err() {
            break;
        }
        bytes += world.kept_bytes();
        let restorer = ConversationRestorer::new(story, &translation, &world, &line.things);
        line.memory.map_things(&mut |position| restorer.thing(position));
        line.pending.retain_mut(|pending| restorer.carry(pending));
        past.push((world.fork(), line));
    }

    let first = past.last().map_or(&now, |(world, _)| world).fork();
    let mut game = Game::of(current.story.clone(), first, dialogue, seed);
    while let Some((_, SavedLine { line, is_idle, memory, pending, .. })) = past.pop() {
        let (mark, pending, has_asked) = (game.world.mark(), pending.into(), is_within_line && past.is_empty());
        game.undo.open(Checkpoint { mark, memory, pending, line, has_acted: !is_idle, has_asked }, &mut game.world);
        game.world.reset_to(past.last().map_or(&now, |(world, _)| world));
    }
    game.set_lasting(&current.lasting());
    game.is_partial = !lost.is_empty();
    game.refresh();
    for entry in successors {
        game.or_roll_back(|game| game.runner().call_hook(entry, &[]));
    }
    game.close_line();
    Ok((game, lost))
}

/// What begins the dialogue that a waiting question has been rewritten as, under the same name.
fn successor(story: &Story, gone: &Pending) -> Option<FunctionId> {
    let Asker::Story(asked) = &gone.asker else { return None };
    let begins = |it: &Function| it.key.strip_prefix(DIALOGUE_PREFIX) == Some(&asked.key) && it.body.params == 1;
    story.program.functions.iter().position(begins).map(FunctionId::at)
}

/// Checks that a save is whole, and is its owner's.
fn open(story: &Story, save: &str, owner: Option<&Identity>) -> Result<SavedGame<SavedLine>, Message> {
    let envelope = read_envelope(save)?;
    let (game, is_whole) = (envelope.game, checksum(envelope.game.get()).as_ref() == Some(&envelope.checksum));
    let SaveHeader { identity, .. } = SaveHeader::of(envelope, story);
    if owner.is_some_and(|owner| !owner.includes(&identity, story)) {
        return Err(Message::new("restore_foreign").with("title", identity.title.as_str()));
    } else if !is_whole {
        return Err(Message::new("restore_altered"));
    }
    let mut saved: SavedGame<SavedLine> = serde_json::from_str(game.get()).map_err(damaged)?;
    saved.migrate();
    Ok(saved)
}

/// Carries what a save holds of the conversation over to a restored world.
struct ConversationRestorer<'a> {
    story: &'a Story,
    translation: &'a Translation<'a>,
    world: &'a World,
    things: Vec<Option<ThingId>>,
}

impl<'a> ConversationRestorer<'a> {
    fn new(story: &'a Story, translation: &'a Translation<'a>, world: &'a World, keys: &[SmolStr]) -> Self {
        let things = keys.iter().map(|key| story.thing(world, &translation.thing(key))).collect();
        Self { story, translation, world, things }
    }

    fn thing(&self, position: ThingId) -> Option<ThingId> {
        *self.things.get(position.index())?
    }

    /// False if it can no longer be asked.
    fn carry(&self, pending: &mut Pending) -> bool {
        // A dialogue's question holds its local names by position.
        if pending.query.message_id.starts_with(DIALOGUE_PREFIX) && !self.translation.has_same_locals() {
            return false;
        }
        if let Asker::Story(asked) = &mut pending.asker {
            asked.key = self.translation.question(&asked.key);
            asked.args.iter_mut().for_each(|arg| *arg = self.translation.value(arg));
        }
        pending.query.candidates.iter_mut().for_each(|it| it.id = self.translation.thing(&it.id).into());
        pending.map_things(&mut |position| self.thing(position)) && is_still_askable(self.story, self.world, pending)
    }
}

/// Whether the story still has a pending question. If the author has moved its options about, they are found again.
fn is_still_askable(story: &Story, world: &World, pending: &mut Pending) -> bool {
    let Asker::Story(asked) = &mut pending.asker else { return true };
    let Some(at) = story.program.questions.iter().position(|own| own.key == asked.key) else { return false };
    let question = &story.program.questions[at];
    let args = asked.args.iter().zip(&question.params);
    let Some(args) = args.map(|(arg, &ty)| arg.value(story, world, ty)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    if question.kind != pending.query.kind
        || question.params.len() != asked.args.len()
        || asked.things.iter().any(Vec::is_empty)
    {
        return false;
    }
    if question.kind == QueryType::MultipleChoice && !question.is_of_dialogue() {
        let offered = Runner::reading(story, world).question_options(QuestionId::at(at), &args).unwrap_or_default();
        for (position, label) in asked.options.iter_mut().zip(&pending.query.options) {
            let mut alike = offered.iter().filter(|(_, own)| own.to_string() == *label).map(|&(own, _)| own);
            *position = alike.clone().find(|own| own == position).or(alike.next()).unwrap_or(*position);
        }
    }
    asked.options.iter().all(|&position| position < question.options.len())
}
