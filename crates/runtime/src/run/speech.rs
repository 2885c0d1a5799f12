//! Turning values, prose and messages into text and events.

use std::sync::Arc;

use prithee_language::Writer;
use prithee_model::{Arg, DirectionId, Event, Join, Message, SmolStr, Text, ThingId};
use prithee_story::routine::{Operand, Saying, Writing};
use prithee_story::{Location, Note, Variation};
use prithee_world::{ProseId, Value, draw_below};

use super::frame::Frame;
use super::machine::{Args, Invocation, Level, Run, Runner, Stop, settled};
use super::nouns::may_have_namesakes;
use crate::fault::Fault;
use crate::limits;

type MessageCall = prithee_story::MessageCall<Operand>;

impl<'a> Runner<'a> {
    /// Emits a message, or the story's replacement of it.
    pub fn say(&mut self, message: Message, join: Join) -> Result<(), Fault> {
        settled(self.message_event(message, join).and_then(|event| self.emit(event)))
    }

    /// The text of a message, or of the story's replacement of it.
    pub fn word(&mut self, message: &Message) -> Result<Text, Fault> {
        settled(self.message_text(message).map(Arc::unwrap_or_clone))
    }

    /// Any value as it prints, with its varying prose left as it is.
    pub fn peek(&mut self, value: &Value) -> Result<Arc<Text>, Fault> {
        settled(self.freeze(|runner| runner.text(value)))
    }

    /// Stops the action at once, unless its reason is going to be read.
    pub(super) fn begin_refusal(&mut self, at: Location) -> Run<()> {
        self.note(|| Note::Refused(at));
        self.varied.clear();
        if self.objection.is_some() || self.is_witnessed(self.actor)? {
            Ok(())
        } else {
            Stop::Refused { said: false }.result()
        }
    }

    #[inline(never)]
    pub(super) fn say_words(&mut self, words: &Value, saying: Saying) -> Run<()> {
        match saying {
            Saying::Plain(join) => self.say_value(words, join).map(drop),
            Saying::Refusal if self.objection.is_some() => {
                self.objection = Some(self.text(words)?);
                Stop::Refused { said: false }.result()
            }
            Saying::Refusal => Stop::Refused { said: self.say_value(words, Join::Paragraph)? }.result(),
        }
    }

    #[inline(never)]
    pub(super) fn say_message(&mut self, call: &MessageCall, frame: &Frame, saying: Saying) -> Run<()> {
        let join = match saying {
            Saying::Plain(join) => join,
            Saying::Refusal if self.objection.is_some() => {
                return self.eval_message(call, frame).and_then(|words| self.say_words(&words, saying));
            }
            Saying::Refusal => Join::Paragraph,
        };
        let (message, replaced) = self.message(call, frame)?;
        self.emit(event_of(message, replaced, join))?;
        if matches!(saying, Saying::Refusal) { Stop::Refused { said: true }.result() } else { Ok(()) }
    }

    /// Tells whether there was anything to say.
    pub(super) fn say_value(&mut self, value: &Value, join: Join) -> Run<bool> {
        let text = self.text(value)?;
        if text.is_blank() {
            return Ok(false);
        }
        self.spend(text.size() / limits::BYTES_PER_STEP)?;
        self.emit(Event::Prose { text, join, replaces: None }).map(|()| true)
    }

    pub(super) fn message_event(&mut self, message: Message, join: Join) -> Run<Event> {
        let replaced = self.replacement(&message, &[])?;
        Ok(event_of(message, replaced, join))
    }

    pub(super) fn message_text(&mut self, message: &Message) -> Run<Arc<Text>> {
        self.replacement(message, &[])?.map_or_else(|| self.original(message), Ok)
    }

    pub(super) fn original(&mut self, message: &Message) -> Run<Arc<Text>> {
        let mut writer = self.writer();
        writer.message(message);
        self.made(writer.finish())
    }

    #[inline(never)]
    pub(super) fn eval_message(&mut self, call: &MessageCall, frame: &Frame) -> Run<Value> {
        let (message, replaced) = self.message(call, frame)?;
        replaced.map_or_else(|| self.original(&message), Ok).map(Value::Text)
    }

    /// `exact` has the arguments that a message holds only the words of.
    fn replacement(&mut self, message: &Message, exact: &[(&SmolStr, Value)]) -> Run<Option<Arc<Text>>> {
        let Some(replacement) = self.story.program.messages.get(&message.id) else { return Ok(None) };
        let value = |name: &SmolStr| match exact.iter().find(|(own, _)| *own == name) {
            Some((_, value)) => value.clone(),
            None => message.arg(name).map(|arg| self.value_of(arg)).into(),
        };
        let args: Args = replacement.params.iter().map(value).collect();
        let value = self.formula(&replacement.text, &args)?;
        self.text(&value).map(Some)
    }

    /// The message, and the story's own wording of it if there is one.
    fn message(&mut self, call: &MessageCall, frame: &Frame) -> Run<(Message, Option<Arc<Text>>)> {
        let mut message = Message { id: call.id.clone(), args: Vec::with_capacity(call.args.len() + 3) };
        let mut exact = Vec::new();
        for (name, operand) in &call.args {
            let value = &frame[*operand];
            message.args.push((name.clone(), self.arg(value)?));
            if is_data(value) {
                exact.push((name, value.clone()));
            }
        }
        let invocation = self.invocation.clone();
        let may_be_replaced = !call.is_original && self.story.program.messages.contains_key(&call.id);
        if let Some(invocation) = invocation.as_ref().filter(|_| may_be_replaced) {
            let roles = self.definition(invocation).slots.iter().zip(&invocation.args);
            let roles = roles.filter(|(slot, value)| is_data(value) && message.arg(&slot.name).is_none());
            exact.extend(roles.map(|(slot, value)| (&slot.name, value.clone())));
        }
        self.add_roles(&mut message, invocation.as_ref())?;
        let replaced = if may_be_replaced { self.replacement(&message, &exact)? } else { None };
        Ok((message, replaced))
    }

    /// Gives a message `actor` and the slots of an action, where it has none of that name.
    pub(super) fn add_roles(&mut self, message: &mut Message, invocation: Option<&Invocation>) -> Run<()> {
        self.step(4)?;
        if message.arg("actor").is_none() {
            let actor = self.named(invocation.map_or(self.actor, |invocation| invocation.actor))?;
            message.args.push((SmolStr::new_static("actor"), actor.into()));
        }
        let Some(invocation) = invocation else { return Ok(()) };
        for (slot, value) in self.story.program.actions[invocation.action.index()].slots.iter().zip(&invocation.args) {
            if message.arg(&slot.name).is_none() {
                message.args.push((slot.name.clone(), self.arg(value)?));
            }
        }
        Ok(())
    }

    pub(super) fn arg(&mut self, value: &Value) -> Run<Arg> {
        Ok(match value {
            Value::Nothing => Arg::Nothing,
            Value::Truth(truth) => Arg::Truth(*truth),
            Value::Number(number) => Arg::Number(*number),
            Value::Thing(thing) => Arg::Noun(self.noun_now(*thing)?),
            Value::Noun(noun) => Arg::Noun((**noun).clone()),
            Value::Subject(subject) => Arg::Text(Arc::clone(&subject.words)),
            Value::Direction(way) => {
                let id = self.story.program.directions[way.index()].key.clone();
                Arg::Term { id, text: Arc::clone(self.story.direction_text(*way)) }
            }
            Value::Text(_) | Value::Prose(..) | Value::Assigned(_) => {
                let text = self.text(value)?;
                self.spend(text.size() / limits::BYTES_PER_STEP)?;
                Arg::Text(text)
            }
            Value::List(items) => Arg::List(self.list_args(items)?),
            _ => self.data_arg(value)?,
        })
    }

    pub(super) fn list_args(&mut self, items: &[Value]) -> Run<Vec<Arg>> {
        self.spend(items.len() + 1)?;
        if !items.iter().all(|item| matches!(item, Value::Thing(_) | Value::Noun(_))) {
            return items.iter().map(|item| self.arg(item)).collect();
        }
        let mut nouns = Vec::with_capacity(items.len());
        for item in items {
            nouns.push(Arg::Noun(if let Value::Noun(noun) = item {
                (**noun).clone()
            } else {
                self.named(self.thing(item)?)?
            }));
        }
        if !may_have_namesakes(nouns.iter().filter_map(Arg::noun)) {
            return Ok(nouns);
        }
        self.descend(Level::Action)?;
        let groups = self.grouped(nouns.iter().filter_map(Arg::noun).cloned().collect());
        self.ascend(Level::Action);
        Ok(groups?.into_iter().map(Arg::Noun).collect())
    }

    fn value_of(&self, arg: &Arg) -> Value {
        match arg {
            Arg::Nothing => Value::Nothing,
            Arg::Truth(truth) => Value::Truth(*truth),
            Arg::Number(number) => Value::Number(*number),
            Arg::Text(text) => Value::Text(Arc::clone(text)),
            Arg::Noun(noun) => noun.clone().into(),
            Arg::List(items) => items.iter().map(|item| self.value_of(item)).collect(),
            Arg::Term { id, text } => match self.story.program.directions.iter().position(|way| way.key == *id) {
                Some(way) => DirectionId::at(way).into(),
                None => Value::Text(Arc::clone(text)),
            },
        }
    }

    /// Any value, as it prints.
    pub(super) fn text(&mut self, value: &Value) -> Run<Arc<Text>> {
        match value {
            Value::Text(text) => Ok(Arc::clone(text)),
            Value::Prose(id, this) => self.worded(*id, *this, &[]),
            Value::Assigned(it) => self.as_actor(it.actor, |runner| runner.worded(it.prose, it.this, &it.locals)),
            _ => {
                let mut writer = self.writer();
                writer.arg(&self.arg(value)?, None);
                self.made(writer.finish())
            }
        }
    }

    fn worded(&mut self, prose: ProseId, this: Option<ThingId>, locals: &[Value]) -> Run<Arc<Text>> {
        // Kept prose that is only tested draws nothing.
        if self.testing && !self.frozen {
            return self.freeze(|runner| runner.worded(prose, this, locals));
        }
        let formula = &self.story.program.prose[prose.index()].text;
        let worded = self.as_this(this, |runner| runner.formula(formula, locals))?;
        self.descend(Level::Prose)?;
        let text = self.text(&worded);
        self.ascend(Level::Prose);
        text
    }

    pub(super) fn writer(&self) -> Writer<'a> {
        self.story.language.writer(self.story.telling.now(self.world()))
    }

    /// Accounts for new text.
    pub(super) fn made(&mut self, text: Text) -> Run<Arc<Text>> {
        self.check_length(text.size())?;
        self.spend(text.size() / limits::BYTES_PER_STEP)?;
        Ok(Arc::new(text))
    }

    pub(super) fn made_plain(&mut self, words: &str) -> Run<Value> {
        self.made(Text::plain(words)).map(Value::Text)
    }

    /// Any value as it prints, without styles.
    pub(super) fn plain(&mut self, value: &Value) -> Run<String> {
        let text = self.text(value)?;
        self.spend(text.size() / limits::BYTES_PER_STEP)?;
        Ok(text.to_string())
    }

    pub(super) fn check_length(&self, bytes: usize) -> Run<()> {
        if bytes > limits::TEXT_BYTES {
            return Err(self.fault(format!("a text cannot be longer than {} bytes", limits::TEXT_BYTES)));
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn write(&mut self, writing: &Writing, frame: &Frame) -> Run<()> {
        let arg = match *writing {
            Writing::Begin(bytes) => {
                self.work.writers.push(self.writer().with_capacity(bytes));
                return Ok(());
            }
            Writing::Value(value, _) => self.arg(&frame[value])?,
            Writing::NumberWords(number) => Arg::Number(self.number(&frame[number])?),
            _ => Arg::Nothing,
        };
        let Some(writer) = self.work.writers.last_mut() else { return Ok(()) };
        match (writing, arg) {
            (Writing::Words(words), _) => writer.words(words),
            (Writing::Verb(verb), _) => writer.verb(verb),
            (Writing::Value(_, form), arg) => writer.arg(&arg, *form),
            (Writing::NumberWords(_), Arg::Number(number)) => writer.number_words(number),
            (Writing::Open(style), _) => writer.open(*style),
            _ => writer.close(),
        }
        let size = writer.size();
        self.check_length(size)
    }

    #[inline(never)]
    pub(super) fn finish_writing(&mut self) -> Run<Value> {
        let text = self.work.writers.pop().map(Writer::finish).unwrap_or_default();
        self.made(text).map(Value::Text)
    }

    /// Which of so many pieces of varying prose is next.
    pub(super) fn vary(&mut self, variation: Variation, count: usize) -> Run<usize> {
        let Some(last) = count.checked_sub(1) else { return Ok(0) };
        let is_still = self.frozen || self.testing;
        Ok(match variation {
            Variation::Random if is_still => 0,
            Variation::Random => self.draw(|random| draw_below(random, count as u64))? as usize,
            Variation::Cycle(id) | Variation::Steps(id) => {
                let counter = (id, self.this);
                let index = last.min(self.world().counter(counter) as usize);
                let after_last = if variation == Variation::Cycle(id) { 0 } else { last };
                if !is_still {
                    let next = if index == last { after_last } else { index + 1 } as u32;
                    self.world_mut()?.set_counter(counter, next);
                    self.varied.push((counter, next));
                }
                index
            }
        })
    }
}

fn event_of(message: Message, replaced: Option<Arc<Text>>, join: Join) -> Event {
    match replaced {
        Some(text) => Event::Prose { text, join, replaces: Some(message) },
        None => Event::Message { message, join },
    }
}

/// Whether it is of a sort that a message's argument cannot hold.
fn is_data(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().find(|item| **item != Value::Nothing).is_some_and(is_data),
        Value::Amount(_) | Value::Named(_) | Value::Record(..) | Value::Map(_) => true,
        Value::Action(_) | Value::Function(_) | Value::Relation(_) => true,
        _ => false,
    }
}
