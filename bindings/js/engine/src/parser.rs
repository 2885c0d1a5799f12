//! The parser alone, over a world that JavaScript keeps.

use std::cell::{Cell, RefCell};
use std::error::Error;

use prithee::parser::{Action, Fit, Grammar, Id, Parser, Quality, Slot, Thing, World};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

thread_local! {
    static PARSER: RefCell<Option<Parser>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Create { language: String, directions: Vec<(String, Vec<String>)>, actions: Vec<GivenAction> },
    Input(String),
    Choose(usize),
    Cancel,
    Step,
    Stop,
    Forget(Id),
    Query,
    Save,
    Restore(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GivenAction {
    id: String,
    /// Each with whether it is optional.
    slots: Vec<(String, Slot, bool)>,
    #[serde(default)]
    patterns: Vec<String>,
    #[serde(default)]
    borrow: Vec<String>,
    #[serde(default)]
    marks: Vec<Mark>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mark {
    Risky,
    Glance,
    Examines,
}

impl From<GivenAction> for Action {
    fn from(given: GivenAction) -> Self {
        let mut action = Self::new(&given.id);
        for (name, slot, is_optional) in given.slots {
            action = if is_optional { action.optional_slot(&name, slot) } else { action.slot(&name, slot) };
        }
        action = given.patterns.iter().fold(action, |action, pattern| action.pattern(pattern));
        action = given.borrow.iter().fold(action, |action, id| action.borrow(id));
        given.marks.iter().fold(action, |action, mark| match mark {
            Mark::Risky => action.risky(),
            Mark::Glance => action.glance(),
            Mark::Examines => action.examines(),
        })
    }
}

#[derive(Default, Deserialize)]
struct GivenThing {
    name: String,
    #[serde(default)]
    also: Vec<String>,
    within: Option<Id>,
    #[serde(default)]
    states: Vec<String>,
    #[serde(default)]
    qualities: Vec<Quality>,
}

/// After its first bad answer, it is asked nothing more.
#[derive(Default)]
struct GivenWorld {
    failure: Cell<Option<String>>,
}

impl GivenWorld {
    fn ask<T: DeserializeOwned + Default>(&self, method: &str, values: Value) -> T {
        let answer = match self.failure.take() {
            Some(earlier) => Err(earlier),
            None => serde_json::from_slice(&crate::host::ask(&json!([method, values]).to_string()))
                .map_err(|fault| format!("the world's `{method}` gave a bad value for {values}: {fault}")),
        };
        answer.map_err(|failure| self.failure.set(Some(failure))).unwrap_or_default()
    }
}

impl World for GivenWorld {
    fn player(&self) -> Id {
        self.ask("player", json!([]))
    }

    fn scope(&self) -> Vec<Id> {
        self.ask("scope", json!([]))
    }

    fn describe(&self, thing: Id) -> Thing {
        let given: GivenThing = self.ask("describe", json!([thing]));
        let thing = given.also.into_iter().fold(Thing::new(given.name), Thing::also);
        given.states.into_iter().fold(thing, Thing::state).within(given.within).is(given.qualities)
    }

    fn fit(&self, action: &str, slot: &str, thing: Id) -> Fit {
        self.ask::<Option<Fit>>("fit", json!([action, slot, thing])).unwrap_or(Fit::Possible)
    }

    fn default_for(&self, action: &str, slot: &str) -> Option<Id> {
        self.ask("defaultFor", json!([action, slot]))
    }
}

pub fn respond(request: &[u8]) -> Result<Value, String> {
    PARSER.with_borrow_mut(|parser| carry_out(parser, request)).map_err(|failure| failure.to_string())
}

fn carry_out(kept: &mut Option<Parser>, request: &[u8]) -> Result<Value, Box<dyn Error>> {
    let request = serde_json::from_slice(request)?;
    if let Request::Create { language, directions, actions } = request {
        let mut grammar = Grammar::new(&language)?;
        for (id, words) in directions {
            grammar = grammar.direction(&id, &words.iter().map(String::as_str).collect::<Vec<_>>());
        }
        *kept = Some(Parser::new(actions.into_iter().try_fold(grammar, |all, it| all.action(it.into()))?));
        return Ok(Value::Null);
    }
    let parser = kept.as_mut().ok_or("there is no parser")?;
    let query = parser.query().map(|query| query.id).ok_or("no question awaits an answer");
    match request {
        Request::Create { .. } => {}
        Request::Input(line) => parser.input(&line),
        Request::Choose(index) => parser.choose(query?, index)?,
        Request::Cancel => parser.cancel(query?)?,
        Request::Stop => parser.stop(),
        Request::Forget(thing) => parser.forget(thing),
        Request::Restore(save) => parser.restore(&save)?,
        Request::Query => return Ok(json!(parser.query())),
        Request::Save => return Ok(parser.save().into()),
        Request::Step => {
            // If the world fails, the parser is left as it was.
            let (world, mut next) = (GivenWorld::default(), parser.clone());
            let step = next.step(&world);
            world.failure.take().map_or(Ok(()), Err)?;
            *parser = next;
            return Ok(json!(step));
        }
    }
    Ok(Value::Null)
}
