//! The places that `/show` and `/set` can name, as `fares[castle].price`, and the values that can be typed for them.

use prithee_engine::Game;
use prithee_model::DirectionId;
use prithee_story::{Type, TypeId, read_decimal};
use prithee_syntax::is_quote;
use prithee_world::{Amount, Edit, FunctionId, Home, Inward, Key, NamedId, PropertyId, RelationId, Value, VariableId};

use crate::debug::{position, thing, unknown};

/// A variable or a property, or one cell inside it.
pub(crate) struct Cell<'g> {
    pub home: Home,
    /// All that is at home.
    whole: &'g Value,
    path: Vec<Inward>,
    pub ty: TypeId,
    /// None for a key that a map lacks.
    pub value: Option<&'g Value>,
}

impl<'g> Cell<'g> {
    pub fn named(game: &'g Game, words: &str) -> Result<Self, String> {
        let (mut cell, mut rest) = Self::root(game, words)?;
        while !rest.is_empty() {
            let so_far = words[..words.len() - rest.len()].trim_end();
            let value = cell.value.filter(|it| **it != Value::Nothing).ok_or(format!("`{so_far}` holds nothing"))?;
            let step;
            (step, cell.ty, rest) = inward(game, (so_far, value, cell.ty), rest)?;
            cell.value = value.inner(&step);
            cell.path.push(step);
            rest = rest.trim_start();
        }
        Ok(cell)
    }

    /// With the words that follow its name.
    fn root<'w>(game: &'g Game, words: &'w str) -> Result<(Self, &'w str), String> {
        let (story, world, (first, rest)) = (&**game.story(), game.world(), split_name(words));
        let program = &story.program;
        let whole = |home, ty, whole| Self { home, whole, path: Vec::new(), ty, value: Some(whole) };
        let variable = position(first, "a variable", program.variables.iter().map(|it| it.key.as_str()));
        let Some(dotted) = rest.strip_prefix('.').filter(|_| variable.is_err()) else {
            let id = VariableId::at(variable?);
            let declared = &program.variables[id.index()];
            return Ok((whole(Home::Variable(id), declared.ty, world.variable(id).unwrap_or(&declared.initial)), rest));
        };
        let (mut owner, (mut name, mut rest)) = (thing(game, first)?, split_name(dotted));
        // A part or a topic has its owner's id in its own, as in `chest.lid`.
        while let Some((inner, dotted)) =
            story.thing(world, &format!("{}.{name}", story.key(world, owner))).zip(rest.strip_prefix('.'))
        {
            (owner, (name, rest)) = (inner, split_name(dotted));
        }
        let id = PropertyId::at(position(name, "a property", program.properties.iter().map(|it| it.key.as_str()))?);
        let ty = story.property_type(world, owner, id);
        Ok((whole(Home::Property(owner, id), ty, story.property(world, owner, id)), rest))
    }

    /// All that would be at home, with this in the cell.
    pub fn with(&self, value: Value) -> Value {
        let mut whole = self.whole.clone();
        match self.path.split_last() {
            Some((Inward::Entry(key), outer)) => whole.swap(outer, &mut Edit::Entry(key.clone(), Some(value))),
            _ => whole.swap(&self.path, &mut Edit::Replace(value)),
        }
        whole
    }
}

fn split_name(words: &str) -> (&str, &str) {
    let (name, rest) = words.split_at(words.find(['.', '[']).unwrap_or(words.len()));
    (name.trim(), rest)
}

/// The step that some words start with, the type that it comes to, and the words that are left.
fn inward<'w>(
    game: &Game,
    (name, value, ty): (&str, &Value, TypeId),
    words: &'w str,
) -> Result<(Inward, TypeId, &'w str), String> {
    let program = &game.story().program;
    let types = &program.types;
    let fields =
        |ty: TypeId| if let Type::Record(id) = types[ty] { Some(&types.records[id.index()].fields) } else { None };
    let lacks = |what| format!("`{name}` is {}, which has no {what}", program.type_described(ty));
    if let Some((field, rest)) = words.strip_prefix('.').map(split_name) {
        let fields = fields(ty).ok_or_else(|| lacks("fields"))?;
        let at = position(field, &format!("a field of `{name}`"), fields.iter().map(|it| it.name.as_str()))?;
        return Ok((Inward::At(at), fields[at].ty, rest));
    }
    let (key, rest) = (words.strip_prefix('[').and_then(|inner| split_unquoted(inner, ']')))
        .ok_or_else(|| format!("after `{name}`, write `.FIELD` or `[KEY]`"))?;
    let (step, ty) = match (&types[ty], value) {
        (&Type::Map(keys, values), _) => (Inward::Entry(Key(literal(game, keys, key)?)), values),
        (&Type::Table(row), Value::List(rows)) => {
            let wanted = literal(game, fields(row).and_then(|it| it.first()).ok_or_else(|| lacks("columns"))?.ty, key)?;
            let is_wanted = |row: &Value| row.inner(&Inward::At(0)).is_some_and(|own| own.order(&wanted).is_eq());
            (Inward::At(rows.iter().position(is_wanted).ok_or(format!("`{name}` has no row for `{key}`"))?), row)
        }
        (&Type::List(item), Value::List(items)) => {
            let at = key.parse::<usize>().ok().filter(|at| (1..=items.len()).contains(at));
            (Inward::At(at.ok_or(format!("there is no item {key} in a list of {}", items.len()))? - 1), item)
        }
        _ => return Err(lacks("items")),
    };
    Ok((step, ty, rest))
}

/// At the first of this mark that is outside quotes.
pub(crate) fn split_unquoted(words: &str, mark: char) -> Option<(&str, &str)> {
    let mut is_quoted = false;
    let mut letters = words.char_indices();
    let (at, _) = letters.find(|&(_, letter)| {
        is_quoted ^= is_quote(letter);
        letter == mark && !is_quoted
    })?;
    Some((words[..at].trim(), words[at + mark.len_utf8()..].trim()))
}

/// A value of this type, written as in a story.
pub(crate) fn literal(game: &Game, ty: TypeId, words: &str) -> Result<Value, String> {
    let program = &game.story().program;
    let (types, wanted) = (&program.types, program.type_described(ty));
    let misfit = || format!("`{words}` is not {wanted}");
    let value = match &types[ty] {
        _ if words == "nothing" && types.may_be_nothing(ty) => Value::Nothing,
        Type::Number => words.parse::<i64>().map_err(|_| misfit())?.into(),
        Type::Decimal => read_decimal(words, '.').ok_or_else(misfit)?.into(),
        &Type::Amount(id) => {
            let unit = &types.units[id.index()];
            let size = unit.read(words).or((words == "0").then(Default::default));
            let size = size.ok_or_else(|| format!("{}, such as {}", misfit(), unit.examples('.').join(" or ")))?;
            Amount { size, unit: Some(id) }.into()
        }
        Type::Truth => words.parse::<bool>().map_err(|_| misfit())?.into(),
        Type::Text => Value::text(words.trim_matches(is_quote)),
        Type::State(own) => {
            let word = Some(words.trim_matches(is_quote)).filter(|word| own.has(word));
            Value::text(word.ok_or_else(|| format!("`{words}` is none of its words: {}", own.in_order.join(", ")))?)
        }
        &Type::Named(set) => {
            let key = |id: NamedId| types.named_values[id.index()].key.as_str();
            let found = types.values(set).find(|&id| key(id) == words);
            Value::Named(found.ok_or_else(|| unknown(words, &wanted, types.values(set).map(key)))?)
        }
        Type::Direction => {
            DirectionId::at(position(words, &wanted, program.directions.iter().map(|it| it.key.as_str()))?).into()
        }
        Type::Thing | Type::Topic | Type::Kind(_) | Type::Declared(_) => thing(game, words)?.into(),
        Type::Function(..) => {
            function(game, ty, words).ok_or_else(|| format!("{} that the story uses as a value", misfit()))?
        }
        Type::List(_) | Type::Table(_) | Type::Map(..) | Type::Record(_) => {
            return Err(format!(
                "{wanted} cannot be set whole from here; name one cell, as in `NAME[KEY]` or `NAME.FIELD`"
            ));
        }
        Type::Action | Type::Unknown | Type::NoValue | Type::Nothing | Type::Generic(_) => {
            return Err(format!("{wanted} cannot be set from here"));
        }
    };
    types.admits(game.world(), ty, &value).then_some(value).ok_or_else(misfit)
}

/// The compiler has checked the story's calls against only the functions that it uses as values.
fn function(game: &Game, ty: TypeId, name: &str) -> Option<Value> {
    let program = &game.story().program;
    let is_link = matches!(&program.types[ty], Type::Function(params, TypeId::TRUTH)
        if params.len() == 2 && params.iter().all(|&param| program.types.is_thing(param)));
    let is_meant = |value: &&Value| match **value {
        Value::Function(FunctionId(at)) => {
            let function = &program.functions[at as usize];
            function.key == name && function.ty == ty
        }
        Value::Relation(RelationId(at)) => is_link && program.relations[at as usize] == name,
        _ => false,
    };
    prithee_story::walk::written_values(program).into_iter().find(is_meant).cloned()
}
