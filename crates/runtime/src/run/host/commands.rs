//! Reads, writes and calls. Each error is a sentence, and whoever asked takes back any change that came before it.

use std::sync::Arc;

use prithee_story::Type;
use prithee_world::{ActionValue, Value};
use serde_json::{Map, Value as Json};

use super::Address;
use super::lookup::function_called;
use crate::run::machine::{Run, Runner, settled};

const NOWHERE: &str = "the player must be somewhere";

impl Runner<'_> {
    /// None for a key that a map lacks.
    pub fn read_at(&mut self, address: &Address) -> Result<Option<Value>, String> {
        settled(self.value_at(address)).map_err(|fault| fault.reason)
    }

    pub fn write_at(&mut self, address: &Address, value: Value) -> Result<(), String> {
        let was_placed = self.is_player_placed();
        settled(self.put_at(address, value)).map_err(|fault| fault.reason)?;
        if was_placed && !self.is_player_placed() { Err(NOWHERE.into()) } else { Ok(()) }
    }

    fn is_player_placed(&self) -> bool {
        self.world().room_of(self.world().player()).is_some()
    }

    pub fn read_json(&mut self, name: &str) -> Result<Json, String> {
        let value = self.read_at(&Address::of(self.story, self.world(), name)?)?;
        let json = self.json_of(&value.unwrap_or_default());
        self.placed(json)
    }

    /// One of the writes may leave the player in no room, so long as a later one mends that.
    pub fn write_json(&mut self, values: &Map<String, Json>) -> Result<(), String> {
        let (was_placed, mut stranding) = (self.is_player_placed(), None);
        for (name, json) in values {
            let address = Address::of(self.story, self.world(), name)?;
            let value = self.value_from(json, address.ty);
            let written = value.and_then(|value| settled(self.put_at(&address, value)).map_err(|fault| fault.reason));
            written.map_err(|reason| format!("cannot set `{name}`: {reason}"))?;
            stranding = stranding.or(Some(name)).filter(|_| was_placed && !self.is_player_placed());
        }
        stranding.map_or(Ok(()), |name| Err(format!("cannot set `{name}`: {NOWHERE}")))
    }

    /// One that refuses gives null.
    pub fn call_json(&mut self, name: &str, values: &Json) -> Result<Json, String> {
        let id = function_called(self.story, name)?;
        let function = &self.story.program.functions[id.index()];
        let Type::Function(types, _) = &self.types()[function.ty] else { return Ok(Json::Null) };
        let wanted = function.params.iter().zip(types.iter()).map(|(name, &ty)| (name, ty, None)).collect();
        let called = self.values_from(values, "a parameter", wanted).and_then(|args| {
            let json = self.call(id, &args).and_then(|value| self.json_of(&value));
            self.placed(json)
        });
        called.map_err(|reason| format!("cannot call `{name}`: {reason}"))
    }

    /// The action that a host has written, and its description.
    pub fn action_json(
        &mut self,
        name: &str,
        values: &Json,
        actor: Option<&str>,
    ) -> Result<(ActionValue, String), String> {
        let invocation =
            self.action_of(name, values, actor).map_err(|reason| format!("cannot try `{name:.100}`: {reason}"))?;
        let words = self.freeze(|runner| runner.plain(&Value::Action(Arc::new(invocation.clone()))));
        Ok((invocation, self.placed(words)?))
    }

    fn placed<T: Default>(&self, result: Run<T>) -> Result<T, String> {
        let file = |at| self.story.program.file(at);
        settled(result).map_err(|fault| format!("{} ({}:{})", fault.reason, file(fault.at), fault.at.line))
    }
}
