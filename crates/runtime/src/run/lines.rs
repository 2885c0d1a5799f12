//! Calls the story's hooks that change how a typed line is read and carried out.

use std::sync::Arc;

use prithee_model::{ActionId, Text, ThingId};
use prithee_story::FunctionId;
use prithee_world::Value;

use super::machine::{Invocation, Reporting, Runner, Stop, settled};
use crate::fault::Fault;

impl Runner<'_> {
    /// Calls one of the engine's hooks. If it stops short, it gives `nothing`.
    pub fn call_hook(&mut self, hook: FunctionId, args: &[Value]) -> Result<Value, Fault> {
        let value = self.call(hook, args);
        settled(value.and_then(|value| if value.is_text() { self.text(&value).map(Value::Text) } else { Ok(value) }))
    }

    /// What a slot's function makes of some words, or else why it will not take them, which may be blank.
    pub fn read_slot(&mut self, reader: FunctionId, words: &str) -> Result<Result<Value, Arc<Text>>, Fault> {
        self.objection = Some(Arc::default());
        let value = self.call(reader, &[Value::text(words)]);
        let objection = self.objection.take().unwrap_or_default();
        match value.map_err(|stop| *stop) {
            Err(Stop::Fault(fault)) => Err(fault),
            Ok(Value::Nothing) | Err(_) => Ok(Err(objection)),
            Ok(value) => Ok(Ok(value)),
        }
    }

    /// The things that a command on several is still to be done to, in order.
    pub fn act_on_several(
        &mut self,
        action: ActionId,
        actor: ThingId,
        args: &[Value],
        things: &[ThingId],
    ) -> Result<Vec<ThingId>, Fault> {
        let Some(hook) = self.story.hooks.act_on_several else { return Ok(things.into()) };
        let invocation = self.action_value(Invocation::new(action, actor, args.into(), Reporting::Plain));
        let left = invocation.and_then(|invocation| {
            self.as_actor(actor, |runner| runner.call(hook, &[invocation, things.iter().copied().collect()]))
        });
        settled(left.and_then(|left| Ok(self.list(&left)?.iter().filter_map(Value::thing).collect())))
    }

    /// Says which things the command is on, if it names several.
    pub fn set_command_items(&mut self, things: Value) {
        self.command_items = things;
    }
}
