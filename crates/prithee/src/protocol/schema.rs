//! JSON Schemas, made from the types themselves. A test keeps the committed files the same as these.

use prithee_model::Prompts;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::VERSION;
use super::reply::Reply;
use super::request::{HostReply, Request};
use crate::parser::{Fit, Quality, Slot, Step};

/// A saved game. Its other fields are the engine's own.
#[derive(JsonSchema)]
#[schemars(extend("additionalProperties" = true))]
#[expect(dead_code)]
pub(super) struct Save {
    prithee_save: u64,
}

#[derive(JsonSchema)]
#[schemars(inline)]
#[expect(dead_code)]
pub(super) struct Changes {
    learning: Option<Switch>,
    prompts: Option<Prompts>,
    #[schemars(extend("type" = ["integer", "string", "null"], "pattern" = "^[0-9]+$"))]
    grouping: Option<u64>,
    interruption: Option<Switch>,
    repairs: Option<Switch>,
    guesses: Option<Switch>,
}

#[derive(JsonSchema)]
#[schemars(with = "Value", extend("enum" = [true, false, "on", "off"]))]
struct Switch;

/// `protocol/schema.json`
pub fn of_protocol() -> Value {
    let (mut read, mut written) = (generator(false), generator(true));
    let lines = [read.subschema_for::<Request>(), read.subschema_for::<HostReply>(), written.subschema_for::<Reply>()];
    let mut definitions = read.take_definitions(true);
    definitions.extend(written.take_definitions(true));
    let game =
        ("game", json!({ "description": "Which game, where there are several.", "type": "integer", "minimum": 0 }));
    for name in ["request", "reply", "Turn", "Answer", "Parse"] {
        add_field(&mut definitions[name], &game, false);
        if name != "request" {
            add_field(&mut definitions[name], &("version", json!({ "const": VERSION })), true);
        }
    }
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": format!("Prithee's JSON protocol, version {VERSION}"),
        "description": "A line of the protocol, exactly as this release has it. A later release may add fields and events.",
        "anyOf": lines,
        "$defs": definitions,
    })
}

/// `bindings/js/schema.json`: what the JavaScript package has that the protocol does not.
pub fn of_package() -> Value {
    let mut all = generator(true);
    let adders = [SchemaGenerator::subschema_for::<Step>, SchemaGenerator::subschema_for::<Slot>];
    adders.into_iter().for_each(|add| _ = add(&mut all));
    _ = (all.subschema_for::<Fit>(), all.subschema_for::<Quality>(), all.subschema_for::<crate::Diagnostic>());
    let protocol = of_protocol();
    let own = all.take_definitions(true).into_iter().filter(|(name, own)| protocol["$defs"].get(name) != Some(own));
    json!({ "$defs": own.collect::<Map<_, _>>() })
}

/// Fails unless the file at this path in the repository holds the schema. With `PRITHEE_BLESS` set, it is written first.
pub fn assert_current(path: &str, schema: &Value) {
    let (file, text) =
        (std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path), format!("{schema:#}\n"));
    if std::env::var_os("PRITHEE_BLESS").is_some() {
        std::fs::write(&file, &text).expect("the schema can be written");
    }
    let is_current = std::fs::read_to_string(file).is_ok_and(|committed| committed == text);
    assert!(is_current, "{path} is out of date; run this test again with PRITHEE_BLESS=1");
}

/// For types that the engine writes, or else for those that it reads.
pub fn generator(is_written: bool) -> SchemaGenerator {
    let settings = SchemaSettings::draft2020_12().with_transform(RecursiveTransform(|schema: &mut Schema| {
        // Rust's widths of number mean nothing to a client.
        schema.remove("format");
        if schema.get("properties").is_some() && schema.get("additionalProperties").is_none() {
            schema.insert("additionalProperties".into(), false.into());
        }
    }));
    if is_written { settings.for_serialize() } else { settings }.into_generator()
}

/// Adds a field to an object, or to each of its alternatives.
fn add_field(schema: &mut Value, field: &(&str, Value), is_required: bool) {
    for key in ["anyOf", "oneOf"] {
        let alternatives = schema.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten();
        alternatives.for_each(|alternative| add_field(alternative, field, is_required));
    }
    if schema.get("properties").is_some() {
        schema["properties"][field.0] = field.1.clone();
        schema["required"].as_array_mut().into_iter().for_each(|all| all.extend(is_required.then(|| field.0.into())));
    }
}
