//! Things, rooms and kinds as they are declared.

use std::sync::Arc;

use prithee_model::{DirectionId, Name, SmolStr, ThingId};
use prithee_world::{PropertyId, TraitId, Value};
use serde::{Deserialize, Serialize};

use crate::code::Formula;
use crate::source::Location;
use crate::types::TypeId;

/// What a thing or a kind says about itself. Copies share one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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
    /// Its own properties whose values are words that a player can type: each a `state`, or of a `values` type.
    pub states: Vec<Declared>,
    /// Those that it declares with a narrower type than other things do. `now` must keep to the nearest.
    pub narrowed: Vec<Declared>,
    /// The things nested in a kind, which each thing of the kind has its own of. `create` makes them too.
    pub parts: Vec<Part>,
}

/// A property, as one thing or kind declares it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Declared {
    pub at: Location,
    pub property: PropertyId,
    pub ty: TypeId,
}

/// A thing nested in a kind. A nearer kind that has a part for the same property, or gives it a value, overrules it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    /// The owner's property that holds it, or the first of its copies.
    pub property: PropertyId,
    /// A kind of its own, whose traits say whether it is a `part` or only held.
    pub kind: TraitId,
    pub copies: u32,
}

/// A thing, a room or a topic.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Thing {
    /// Unique, and free of `@`: `lamp`, `coin#2`, for a topic `keeper.weather`, or for a kind's part `chest.lid`.
    pub key: SmolStr,
    pub at: Location,
    pub template: Arc<Template>,
    pub holder: Option<ThingId>,
    /// A backdrop's rooms. A door's are found from the exits that go through it.
    pub found_in: Vec<ThingId>,
    /// A room's exits, implied ones included.
    pub exits: Vec<Exit>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exit {
    pub at: Location,
    pub direction: DirectionId,
    /// `None` for `north "…"`.
    pub to: Option<ThingId>,
    pub door: Option<ThingId>,
    /// Here and in `refusal`, `this` is the room.
    pub when: Option<Box<Formula>>,
    pub refusal: Option<Box<Formula>>,
}

/// A trait or a kind.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Trait {
    pub key: SmolStr,
    pub at: Location,
    /// For a kind, what `create` makes.
    pub kind: Option<Arc<Template>>,
}
