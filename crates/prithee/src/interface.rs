//! The cues and host functions that a story declares.

use std::collections::BTreeMap;

use prithee_story::{Function, HostRole, Type};
use serde::Serialize;

/// What a story declares for its host. Each has the type of each of its parameters, by name.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Interface {
    pub(crate) cues: BTreeMap<String, BTreeMap<String, String>>,
    /// Its `host function`s.
    functions: BTreeMap<String, BTreeMap<String, String>>,
}

pub(crate) fn interface(story: &prithee_story::Story) -> Interface {
    let program = &story.program;
    let signature = |function: &Function| {
        let types = if let Type::Function(types, _) = &program.types[function.ty] { &types[..] } else { &[] };
        let params = function.params.iter().zip(types).map(|(name, &ty)| (name.to_string(), program.type_written(ty)));
        (function.key.trim_start_matches("story/").to_owned(), params.collect())
    };
    let all = |role| program.functions.iter().filter(|it| it.host == Some(role)).map(signature).collect();
    Interface { cues: all(HostRole::Receives), functions: all(HostRole::Supplies) }
}
