//! The story's side: the cues that it sends, and the functions that a host may answer for.

use std::collections::VecDeque;
use std::sync::Arc;

use prithee_model::Event;
use prithee_story::{FunctionId, HostRole, Story, Type, TypeId};
use prithee_world::Value;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::lookup::position;
use crate::limits;
use crate::run::machine::{Run, Runner};

/// A host's function. It is given the story's values in order, and gives a value or the reason why it cannot.
pub type HostFunction = Arc<dyn Fn(&[Json]) -> Result<Json, String> + Send + Sync>;

/// What one call of a host's function came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostCallResult {
    function: String,
    #[serde(default, skip_serializing_if = "Json::is_null")]
    value: Json,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    failure: Option<String>,
}

/// The functions that a game's host supplies.
#[derive(Clone, Default)]
pub struct HostFunctions {
    functions: Vec<(FunctionId, HostFunction)>,
    /// In a replay, what is to be returned, in order.
    pub recorded: VecDeque<HostCallResult>,
    /// What has been returned since this was last emptied.
    pub returned: Vec<HostCallResult>,
}

impl HostFunctions {
    pub fn add(&mut self, story: &Story, name: &str, function: HostFunction) -> Result<(), String> {
        let functions = &story.program.functions;
        let keys = functions.iter().map(|it| if it.host == Some(HostRole::Supplies) { &*it.key } else { "/" });
        let id = FunctionId::at(position(name, "a `host function`", keys.map(|it| it.trim_start_matches("story/")))?);
        self.functions.retain(|it| it.0 != id);
        self.functions.push((id, function));
        Ok(())
    }

    /// The same functions, for another game.
    #[must_use]
    pub fn fork(&self) -> Self {
        Self { functions: self.functions.clone(), ..Self::default() }
    }

    /// Nothing where the story's own code is to run.
    fn call(&mut self, id: FunctionId, name: &str, values: &[Json]) -> Option<HostCallResult> {
        let returned = if self.recorded.front().is_some_and(|next| next.function == name) {
            self.recorded.pop_front()?
        } else {
            let result = (self.functions.iter().find(|it| it.0 == id)?.1)(values);
            HostCallResult { function: name.into(), failure: result.clone().err(), value: result.unwrap_or_default() }
        };
        self.returned.push(returned.clone());
        Some(returned)
    }
}

impl std::fmt::Debug for HostFunctions {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Supplies").finish_non_exhaustive()
    }
}

impl Runner<'_> {
    /// Runs first in a cue or a host function. It gives what the function is to return, if the host has answered.
    #[inline(never)]
    pub(in crate::run) fn ask_host(&mut self, id: FunctionId, locals: &[Value]) -> Run<Option<Value>> {
        let function = &self.story.program.functions[id.index()];
        let (name, is_cue) = (function.key.trim_start_matches("story/"), function.host == Some(HostRole::Receives));
        if self.frozen || !is_cue && self.supplies.is_none() {
            return Ok(None);
        }
        self.spend(limits::HOST_STEPS)?;
        let args = &locals[..function.params.len()];
        if is_cue {
            let values = self.json_by_name(function.params.iter(), args)?;
            return self.emit(Event::Cue { name: name.into(), values }).map(|()| None);
        }
        let values = args.iter().map(|arg| self.json_of(arg)).collect::<Run<Vec<_>>>()?;
        let Some(returned) = self.supplies.as_mut().and_then(|it| it.call(id, name, &values)) else { return Ok(None) };
        let value = match (returned.failure, &self.types()[function.ty]) {
            (Some(reason), _) => Err(format!("the host's `{name}` failed: {reason:.500}")),
            (None, &Type::Function(_, gives)) if gives != TypeId::NO_VALUE => {
                let value = self.value_from(&returned.value, gives);
                value.map_err(|reason| format!("the host's `{name}` gave the wrong value: {reason}"))
            }
            _ => Ok(Value::Nothing),
        };
        value.map(Some).map_err(|reason| self.fault(reason))
    }
}
