//! What a client can send.

use std::collections::BTreeMap;

use prithee_model::{QueryId, Settings};
use serde::de::{DeserializeOwned, Error as _, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Map, Number, Value};

use super::{Failure, MAX_REQUEST_BYTES};

/// As a tree of values, JSON can take a hundred times its size.
const MOST_BYTES_OF_VALUES: usize = 2 << 20;

/// One line that a client sends.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "request"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// Plays a typed line.
    Input(String),
    /// Answers the active query with one of its options, counted from 0.
    Choose {
        query: Whole,
        index: Whole,
    },
    /// Ends the active query without an answer.
    Cancel(Whole),
    /// Reports that the active query has run out of time.
    Timeout(Whole),
    /// Reports that so many milliseconds have passed.
    Elapse(Whole),
    Inspect(Subject),
    /// Shows how a line parses.
    Parse(#[cfg_attr(feature = "schema", schemars(length(max = 10_000)))] String),
    Save(Yes),
    Restore(#[cfg_attr(feature = "schema", schemars(with = "super::schema::Save"))] Box<RawValue>),
    /// Changes all of these settings, or none.
    Set(SettingChanges),
    /// Reads a variable, a property or the like.
    Get(String),
    /// Makes all of these changes, or none.
    Assign(Limited<Map<String, Value>>),
    /// Calls one of the story's functions.
    Call {
        function: String,
        #[serde(default)]
        values: Option<Limited<Value>>,
    },
    /// Attempts an action, with no parsing.
    Try {
        action: String,
        #[serde(default)]
        values: Option<Limited<Value>>,
        #[serde(default)]
        actor: Option<String>,
    },
    Watch(String),
    Unwatch(String),
    /// From now on, the client answers for this `host function`.
    Supply(String),
    /// Asks for a word's narration context.
    Context(String),
    Reseed(Whole),
    Record(Yes),
    /// Starts another game.
    New(Box<NewGame>),
    /// Starts another game, as a copy of this one.
    Fork(Yes),
    /// Starts another game, by playing a recording.
    Replay(String),
    /// Frees a game.
    Close(Yes),
}

/// What a client sends back for a `host_call`.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "host_reply"))]
#[serde(rename_all = "snake_case")]
pub enum HostReply {
    Return(Limited<Value>),
    Fail(String),
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    World,
    Vocabulary,
    Counters,
    Queries,
    Settings,
    Suggestions,
    Commands,
    Moves,
    Facts,
    StateHash,
    Spoken,
    Map,
    Bridge,
    Lasting,
    Recording,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct NewGame {
    pub seed: Option<Whole>,
    pub settings: Option<SettingChanges>,
    /// What `inspect` gave of an earlier game's lasting variables.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Value>"))]
    pub lasting: Option<Box<RawValue>>,
    /// The `host function`s that the client answers for.
    pub supply: Option<Limited<Vec<String>>>,
}

/// The settings that are to change.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "super::schema::Changes"))]
pub struct SettingChanges(Limited<BTreeMap<String, Value>>);

impl SettingChanges {
    pub fn applied_to(&self, mut settings: Settings) -> Result<Settings, Failure> {
        for (name, value) in &self.0.0 {
            let words = match value {
                Value::Null if Settings::NAMES.contains(&name.as_str()) => continue,
                Value::Bool(on) => if *on { "on" } else { "off" }.into(),
                Value::String(word) => word.clone(),
                other => Whole::deserialize(other).map_or_else(|_| other.to_string(), |whole| whole.0.to_string()),
            };
            settings.set(name, &words)?;
        }
        Ok(settings)
    }
}

// JSON does not tell `1.0` from `1`, and some languages write the one for the other.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "u64", inline))]
#[serde(try_from = "Number")]
pub struct Whole(pub u64);

impl TryFrom<Number> for Whole {
    type Error = String;

    fn try_from(number: Number) -> Result<Self, String> {
        let whole = number.as_u64().or_else(|| number.as_f64()?.to_string().parse().ok());
        whole.map(Self).ok_or_else(|| format!("expected a whole number from 0 up, not {number}"))
    }
}

impl From<Whole> for QueryId {
    fn from(id: Whole) -> Self {
        Self(id.0)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "bool", inline, extend("const" = true)))]
#[serde(try_from = "bool")]
pub struct Yes;

impl TryFrom<bool> for Yes {
    type Error = &'static str;

    fn try_from(is_meant: bool) -> Result<Self, Self::Error> {
        is_meant.then_some(Self).ok_or("expected `true`")
    }
}

// A value that is refused, before it is built, if its JSON is too long.
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(transparent, inline))]
pub struct Limited<T>(pub T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Limited<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        if text.len() > MOST_BYTES_OF_VALUES {
            return Err(D::Error::custom(format!("its values may have up to {} MB", MOST_BYTES_OF_VALUES >> 20)));
        }
        serde_json::from_str(text).map(Self).map_err(|fault| D::Error::custom(cause(&fault)))
    }
}

/// Reads a request, with the id of the game that it names, if any.
pub fn read(request: &[u8]) -> Result<(Option<u64>, Request), Failure> {
    if request.len() > MAX_REQUEST_BYTES {
        return Err(format!("a request may have up to {} MB", MAX_REQUEST_BYTES >> 20).into());
    }
    let text = str::from_utf8(request).map_err(|fault| format!("the request is not UTF-8: {fault}"))?;
    if let Ok(request) = serde_json::from_str(text) {
        return Ok((None, request));
    }
    let Fields(mut fields) =
        serde_json::from_str(text).map_err(|_| match serde_json::from_str::<IgnoredAny>(text) {
            Ok(_) => SHAPE.to_owned(),
            Err(fault) => format!("the request is not JSON: {fault}"),
        })?;
    let game = fields.iter().position(|field| field.0 == "game").map(|at| fields.remove(at).1);
    let game = game.map(|id| serde_json::from_str::<Whole>(id.get())).transpose();
    let game = game.map_err(|fault| format!("bad `game`: {}", cause(&fault)))?;
    let [(name, value)] = &fields[..] else { return Err(SHAPE.into()) };
    let request = serde_json::from_str(&format!("{{{}:{value}}}", Value::from(name.as_str())));
    Ok((game.map(|id| id.0), request.map_err(|fault| format!("bad request `{name:.100}`: {:.1000}", cause(&fault)))?))
}

const SHAPE: &str = r#"a request is an object with one field, such as {"input": "look"}, and perhaps a "game""#;

fn cause(fault: &serde_json::Error) -> String {
    let whole = fault.to_string();
    whole.rsplit_once(" at line ").map_or(&*whole, |(cause, _)| cause).into()
}

/// The fields of a JSON object. Reading stops at a third, since a request has at most two.
struct Fields<'r>(Vec<(String, &'r RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> serde::de::Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: serde::de::MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(field) = fields.next_entry()? {
            if self.0.len() == 2 {
                return Err(A::Error::custom(SHAPE));
            }
            self.0.push(field);
        }
        Ok(self)
    }
}
