//! The places that can be named from outside, such as `gold`, `lamp.lit` and `fares[castle].price`.

use prithee_model::{DirectionId, ThingId};
use prithee_story::{Story, Type, TypeId};
use prithee_world::{Edit, Key, PathStep, PropertyId, Storage, TraitId, Value, VariableId, World};

use super::lookup::{literal, position, split_unquoted, thing_called, unknown};
use crate::run::machine::{Run, Runner};

const LONGEST_NAME: usize = 1_000;

pub struct Address {
    place: Place,
    pub ty: TypeId,
}

enum Place {
    /// A variable or a property, or one cell inside it.
    Kept(Storage, Vec<PathStep>),
    Trait(ThingId, TraitId),
    Exit(ThingId, DirectionId),
    Holder(ThingId),
    Room(ThingId),
}

impl Address {
    pub fn of(story: &Story, world: &World, words: &str) -> Result<Self, String> {
        if words.len() > LONGEST_NAME {
            return Err(format!("a name may have up to {LONGEST_NAME} bytes"));
        }
        let (mut address, mut rest) = Self::root(story, world, words)?;
        while !rest.is_empty() {
            let so_far = words[..words.len() - rest.len()].trim_end();
            let value = Runner::reading(story, world).value_at(&address).ok().flatten();
            let value = value.filter(|it| *it != Value::Nothing).ok_or_else(|| format!("`{so_far}` holds nothing"))?;
            if let Some((owner, dotted)) = value.thing().zip(rest.strip_prefix('.')) {
                (address, rest) = Self::member(story, world, owner, dotted)?;
            } else {
                let step;
                (step, address.ty, rest) = first_path_step(story, world, (so_far, &value, address.ty), rest)?;
                if let Place::Kept(_, path) = &mut address.place {
                    path.push(step);
                }
            }
            rest = rest.trim_start();
        }
        Ok(address)
    }

    pub fn holder_of(thing: ThingId) -> Self {
        Self { place: Place::Holder(thing), ty: TypeId::THING }
    }

    pub fn of_trait(story: &Story, thing: ThingId, name: &str) -> Result<Self, String> {
        let at = position(name, "a trait", story.program.traits.iter().map(|it| it.key.as_str()))?;
        Ok(Self { place: Place::Trait(thing, TraitId::at(at)), ty: TypeId::TRUTH })
    }

    /// With the words that follow its name.
    fn root<'w>(story: &Story, world: &World, words: &'w str) -> Result<(Self, &'w str), String> {
        let (variables, (first, rest)) = (&story.program.variables, split_name(words));
        let variable = match first {
            "player" => Ok(VariableId::PLAYER.index()),
            _ => position(first, "a variable", variables.iter().map(|it| it.key.as_str())),
        };
        match rest.strip_prefix('.').filter(|_| variable.is_err()) {
            Some(dotted) => Self::member(story, world, thing_called(story, world, first)?, dotted),
            None => variable.map(|at| (Self::kept(Storage::Variable(VariableId::at(at)), variables[at].ty), rest)),
        }
    }

    fn kept(home: Storage, ty: TypeId) -> Self {
        Self { place: Place::Kept(home, Vec::new()), ty }
    }

    /// A thing's property, trait or exit, or else its `holder` or `room`.
    fn member<'w>(story: &Story, world: &World, owner: ThingId, words: &'w str) -> Result<(Self, &'w str), String> {
        let (program, (name, rest)) = (&story.program, split_name(words));
        // A part or a topic has its owner's id in its own, as in `chest.lid`.
        let inner = story.thing(world, &format!("{}.{name}", story.key(world, owner)));
        if let Some((inner, dotted)) = inner.zip(rest.strip_prefix('.')) {
            return Self::member(story, world, inner, dotted);
        }
        let properties = program.properties.iter().map(|it| it.key.as_str());
        let traits = program.traits.iter().map(|it| it.key.as_str());
        let ways = program.directions.iter().map(|it| it.key.as_str());
        if let Ok(id) = position(name, "", properties.clone()).map(PropertyId::at) {
            return Ok((Self::kept(Storage::Property(owner, id), story.property_type(world, owner, id)), rest));
        }
        let (place, ty) = match name {
            "holder" => (Place::Holder(owner), TypeId::THING),
            "room" => (Place::Room(owner), TypeId::THING),
            _ => match (position(name, "", traits.clone()), position(name, "", ways.clone())) {
                (Ok(at), _) => (Place::Trait(owner, TraitId::at(at)), TypeId::TRUTH),
                (_, Ok(at)) => (Place::Exit(owner, DirectionId::at(at)), TypeId::THING),
                _ => {
                    let known = properties.chain(traits).chain(ways).chain(["holder"]).filter(|it| !it.contains('/'));
                    return Err(unknown(name, "a property, trait or direction", known));
                }
            },
        };
        Ok((Self { place, ty }, rest))
    }
}

fn split_name(words: &str) -> (&str, &str) {
    let (name, rest) = words.split_at(words.find(['.', '[']).unwrap_or(words.len()));
    (name.trim(), rest)
}

/// The step that some words start with, the type that it comes to, and the words that are left.
fn first_path_step<'w>(
    story: &Story,
    world: &World,
    (name, value, ty): (&str, &Value, TypeId),
    words: &'w str,
) -> Result<(PathStep, TypeId, &'w str), String> {
    let (program, types) = (&story.program, &story.program.types);
    let fields =
        |ty: TypeId| if let Type::Record(id) = types[ty] { Some(&types.records[id.index()].fields) } else { None };
    let lacks = |what| format!("`{name}` is {}, which has no {what}", program.type_described(ty));
    if let Some((field, rest)) = words.strip_prefix('.').map(split_name) {
        let fields = fields(ty).ok_or_else(|| lacks("fields"))?;
        let at = position(field, &format!("a field of `{name}`"), fields.iter().map(|it| it.name.as_str()))?;
        return Ok((PathStep::At(at), fields[at].ty, rest));
    }
    let (key, rest) = (words.strip_prefix('[').and_then(|inner| split_unquoted(inner, ']')))
        .ok_or_else(|| format!("after `{name}`, write `.FIELD` or `[KEY]`"))?;
    let (step, ty) = match (&types[ty], value) {
        (&Type::Map(keys, values), _) => (PathStep::Entry(Key(literal(story, world, keys, key)?)), values),
        (&Type::Table(row), Value::List(rows)) => {
            let column = fields(row).and_then(|it| it.first()).ok_or_else(|| lacks("columns"))?;
            let wanted = literal(story, world, column.ty, key)?;
            let is_wanted = |row: &Value| row.inner(&PathStep::At(0)).is_some_and(|own| own.order(&wanted).is_eq());
            (PathStep::At(rows.iter().position(is_wanted).ok_or(format!("`{name}` has no row for `{key}`"))?), row)
        }
        (&Type::List(item), Value::List(items)) => {
            let at = key.parse::<usize>().ok().filter(|at| (1..=items.len()).contains(at));
            (PathStep::At(at.ok_or(format!("there is no item {key} in a list of {}", items.len()))? - 1), item)
        }
        _ => return Err(lacks("items")),
    };
    Ok((step, ty, rest))
}

impl Runner<'_> {
    /// None for a key that a map lacks.
    pub(super) fn value_at(&mut self, address: &Address) -> Run<Option<Value>> {
        Ok(Some(match address.place {
            Place::Kept(Storage::Variable(VariableId::PLAYER), _) => self.world().player().into(),
            Place::Kept(home, ref path) => {
                let whole = self.at_home(home);
                return Ok(path.iter().try_fold(&whole, Value::inner).cloned());
            }
            Place::Trait(thing, id) => self.world().has(thing, id).into(),
            Place::Exit(room, way) => self.exit(Some(room), Some(way))?.and_then(|exit| exit.to).into(),
            Place::Holder(thing) => self.world().holder(thing).into(),
            Place::Room(thing) => self.world().room_of(thing).into(),
        }))
    }

    fn at_home(&self, home: Storage) -> Value {
        match home {
            Storage::Variable(id) => self.variable(id).clone(),
            Storage::Property(thing, id) => self.property(thing, id),
        }
    }

    /// As the story's `now` or `move` would, with a value of the address's type.
    pub(super) fn put_at(&mut self, address: &Address, value: Value) -> Run<()> {
        if self.value_at(address)?.as_ref() == Some(&value) {
            return Ok(());
        }
        let (story, key) = (self.story, |runner: &Self, thing| runner.story.key(runner.world(), thing));
        match address.place {
            Place::Kept(home, ref path) => self.weigh(&value, path.len()).and_then(|()| self.put_in(home, path, value)),
            Place::Trait(_, id) if story.program.traits[id.index()].kind.is_some() || id == TraitId::TOPIC => {
                Err(self.fault(format!("`{}` is a kind, which cannot change", story.program.traits[id.index()].key)))
            }
            Place::Trait(thing, id) => {
                let story = self.story;
                self.world_mut().map(|world| story.set_trait(world, thing, id, value == true.into()))
            }
            Place::Exit(room, way) => self.set_exit(room, way, value.thing()),
            Place::Holder(thing) => self.move_to(thing, value.thing()),
            Place::Room(thing) => Err(self.fault(format!("to move it, set `{}.holder`", key(self, thing)))),
        }
    }

    fn put_in(&mut self, home: Storage, path: &[PathStep], value: Value) -> Run<()> {
        let (path, edit) = match path.split_last() {
            None => return self.keep(home, value),
            Some((PathStep::Entry(key), outer)) => (outer, Edit::Entry(key.clone(), Some(value))),
            Some(_) => (path, Edit::Replace(value)),
        };
        let is_first_value = match home {
            Storage::Variable(id) => self.world().variable(id).is_none(),
            Storage::Property(thing, id) => self.world().property(thing, id).is_none(),
        };
        if is_first_value {
            self.keep(home, self.at_home(home))?;
        }
        self.world_mut()?.edit(home, path.into(), edit);
        self.check_kept()
    }
}
