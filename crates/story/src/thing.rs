//! Things, rooms and kinds as they are declared.

use std::sync::Arc;

use prithee_model::{DirectionId, Name, SmolStr, ThingId};
use prithee_world::{PropertyId, TraitId, Value};

use crate::code::Formula;
use crate::source::Location;

/// What a thing or a kind says about itself. Copies share one.
#[derive(Clone, Debug, Default)]
pub struct Template {
    /// With `plural "…"` and `article "…"` applied, a kind's included. The traits `plural`, `proper`, `he`, `she` and
    /// `they` are applied in play.
    pub name: Arc<Name>,
    /// Its own `also` names. Those of its kinds are found through `kind`.
    pub also: Vec<Arc<Name>>,
    /// A thing's kind, or a kind's parent.
    pub kind: Option<TraitId>,
    /// All that it starts with: its kinds up to `thing` or `room`, what they give, and its own, less any `not`. A
    /// kind's list includes the kind itself. A topic has only `topic`, and perhaps `suggested`.
    pub traits: Vec<TraitId>,
    /// The first values that it gives, states and the description included. Any other comes from its nearest kind that
    /// gives one, or else from the property. Prose with `{…}` in it is a [`Value::Prose`].
    pub properties: Vec<(PropertyId, Value)>,
    /// Its own `state` lines.
    pub states: Vec<State>,
}

/// A property that holds one of a few words, as text.
#[derive(Clone, Debug)]
pub struct State {
    pub at: Location,
    pub property: PropertyId,
    pub words: Vec<SmolStr>,
}

/// A thing, a room or a topic.
#[derive(Clone, Debug, Default)]
pub struct Thing {
    /// Unique, and free of `@`: `lamp`, `coin#2`, or for a topic `keeper.weather`.
    pub key: SmolStr,
    pub at: Location,
    pub template: Arc<Template>,
    pub holder: Option<ThingId>,
    /// A backdrop's rooms. A door's are found from the exits that go through it.
    pub found_in: Vec<ThingId>,
    /// A room's exits, implied ones included.
    pub exits: Vec<Exit>,
}

#[derive(Clone, Debug)]
pub struct Exit {
    pub at: Location,
    pub direction: DirectionId,
    /// `None` for `north "…"`.
    pub to: Option<ThingId>,
    pub door: Option<ThingId>,
    /// Here and in `refusal`, `this` is the room.
    pub when: Option<Formula>,
    pub refusal: Option<Formula>,
}

/// A trait or a kind.
#[derive(Clone, Debug, Default)]
pub struct Trait {
    pub key: SmolStr,
    pub at: Location,
    /// For a kind, what `create` makes.
    pub kind: Option<Arc<Template>>,
}
