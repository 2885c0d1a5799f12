//! Adds queries to those that are waiting for the player, and ends them.

use prithee_model::{Arg, Event, Message, Query, QuerySource, QueryType, ThingId};
use prithee_resolver::{Question, Resolver, Scene};
use prithee_runtime::{Fault, Runner, SavedValue};
use prithee_story::QuestionId;
use prithee_world::Value;

use crate::game::Game;
use crate::queries::{Asker, Pending, QueryEnd, StoryQuestion};

/// The engine's own questions suspend any other that a story is likely to ask.
pub(super) const SYSTEM_PRIORITY: i32 = 100;

/// The most queries that may wait at once.
const MOST_PENDING: usize = 100;

pub(super) fn ask(game: &mut Game, query: Query, asker: Asker) {
    game.conversation.counters.asked += u64::from(matches!(asker, Asker::Parser(_)));
    game.conversation.queries.add(query, asker);
    if let Some(line) = game.undo.current_mut() {
        line.has_asked = true;
    }
}

pub(super) fn ask_yes_or_no(game: &mut Game, message: &Message, asker: Asker) -> Result<(), Fault> {
    let mut query = game.resolve(|resolver| resolver.query(QueryType::YesNo, message))?;
    (query.source, query.priority, query.interruptible) = (QuerySource::System, SYSTEM_PRIORITY, true);
    ask(game, query, asker);
    Ok(())
}

/// Asks what to do with a thing. The answer is put before the words that name it.
pub(super) fn ask_for_verb(game: &mut Game, thing: ThingId) -> Result<(), Fault> {
    let noun = game.view().noun(thing);
    let question = Question::for_verb(thing, &noun.name.text);
    let query = game
        .resolve(|resolver| resolver.query(QueryType::FreeText, &Message::new("missing_verb").with("thing", noun)))?;
    ask(game, query, Asker::Parser(question));
    Ok(())
}

/// Asks one of the story's questions, unless it is already waiting or has nothing to offer.
pub(super) fn ask_story(game: &mut Game, id: QuestionId, args: &[Value]) -> Result<(), Fault> {
    let story = game.story.clone();
    let question = &story.program.questions[id.index()];
    let saved: Vec<_> = args.iter().map(|value| SavedValue::of(&story, &game.world, value)).collect();
    let is_same =
        |pending: &Pending| matches!(&pending.asker, Asker::Story(own) if own.key == question.key && own.args == saved);
    if game.conversation.queries.pending.iter().any(is_same) {
        return Ok(());
    }
    if game.conversation.queries.pending.len() >= MOST_PENDING {
        return Err(Fault {
            reason: format!("more than {MOST_PENDING} questions are waiting for an answer"),
            at: question.at,
        });
    }
    let mut runner = game.runner();
    let (prompt, offered, among) =
        (runner.question_prompt(id, args)?, runner.question_options(id, args)?, runner.question_candidates(id, args)?);
    drop(runner);
    let (query, things) = game.resolve(|resolver| {
        let mut query = resolver.query(question.kind, &Message::new("word_nothing"));
        (query.message_id, query.prompt) = (question.key.to_string(), prompt.as_str().into());
        query.message.clone_from(&query.prompt);
        (query.source, query.priority, query.timeout_ms) = (question.source, question.priority, question.timeout_ms);
        query.interruptible = !(question.insistent || question.is_of_dialogue() && args[1] == true.into());
        let params = question
            .param_names
            .iter()
            .zip(args)
            .filter(|_| !question.is_of_dialogue())
            .map(|(name, value)| (name.to_string(), in_words(game, resolver, value)));
        let range = question
            .range
            .into_iter()
            .flat_map(|(least, most)| [("least".into(), least.to_string()), ("most".into(), most.to_string())]);
        query.params = params.chain(range).collect();
        match question.kind {
            QueryType::Disambiguation => resolver.offer(query, &among),
            QueryType::MultipleChoice => (
                resolver.offer_labels(query, offered.iter().map(|(_, label)| label.as_str().into()).collect()),
                Vec::new(),
            ),
            _ => (query, Vec::new()),
        }
    })?;
    if !query.options.is_empty() || matches!(question.kind, QueryType::FreeText | QueryType::Numeric) {
        let options = offered.into_iter().map(|(position, _)| position).collect();
        ask(game, query, Asker::Story(StoryQuestion { key: question.key.clone(), args: saved, options, things }));
    }
    Ok(())
}

fn in_words(game: &Game, resolver: &Resolver, value: &Value) -> String {
    let arg = match value {
        Value::Number(number) => Arg::Number(*number),
        Value::Truth(truth) => Arg::Truth(*truth),
        Value::Text(text) => Arg::Text(text.clone()),
        Value::Subject(subject) => Arg::Text(subject.words.clone()),
        Value::Direction(way) => Arg::Text(game.story.direction_text(*way).clone()),
        Value::List(items) => {
            items.iter().map(|item| Arg::from(in_words(game, resolver, item).as_str())).collect::<Vec<_>>().into()
        }
        Value::Nothing | Value::Thing(_) => value.thing().map(|thing| resolver.scene.noun(thing)).into(),
        _ => Arg::Text(
            Runner::reading(&game.story, &game.world).within(game.line.budget.as_ref()).peek(value).unwrap_or_default(),
        ),
    };
    resolver.in_words(&arg).to_string()
}

/// Ends a query without an answer, and says so by event.
pub(super) fn drop_query(game: &mut Game, place: usize, end: QueryEnd) -> Pending {
    let pending = game.conversation.queries.end(place, end, &[]);
    let (id, counters) = (pending.query.id, &mut game.conversation.counters);
    let (event, counter) = match end {
        QueryEnd::Interrupted => (Event::QueryInterrupted(id), &mut counters.interrupted),
        QueryEnd::TimedOut => (Event::QueryTimeout(id), &mut counters.cancelled),
        _ => (Event::QueryCancelled(id), &mut counters.cancelled),
    };
    *counter += u64::from(matches!(pending.asker, Asker::Parser(_)));
    game.line.events.push(event);
    pending
}

/// Ends every query that passes a test.
pub(super) fn drop_queries(game: &mut Game, end: QueryEnd, passes: impl Fn(&Pending) -> bool) {
    while let Some(place) = game.conversation.queries.pending.iter().position(&passes) {
        drop_query(game, place, end);
    }
}
