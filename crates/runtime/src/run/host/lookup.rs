//! Finds what a name or a written value stands for. Each error is a sentence that names the nearest match.

use prithee_model::{DirectionId, ThingId};
use prithee_story::{PACKAGE_JOINER, Story, Type, TypeId, read_decimal, unpackaged};
use prithee_syntax::is_quote;
use prithee_world::{Amount, FunctionId, NamedId, RelationId, TraitId, Value, World};

/// By its id, or else by its printed name if nothing else has that.
pub fn thing_called(story: &Story, world: &World, words: &str) -> Result<ThingId, String> {
    let all = || (0..world.thing_count()).map(ThingId::at).filter(|&it| !world.has(it, TraitId::TOPIC));
    let key = |key: &str| story.thing(world, key).or_else(|| story.thing(world, &format!("{key}#1")));
    let id = words.replace(' ', "_");
    let mut in_packages = story.program.packages.iter().filter_map(|it| key(&format!("{it}{PACKAGE_JOINER}{id}")));
    let found = key(&id).or_else(|| in_packages.next().filter(|_| in_packages.next().is_none()));
    if let Some(thing) = found.or((id == "player").then(|| world.player())) {
        return Ok(thing);
    }
    let named: Vec<_> = all().filter(|&it| story.name(world, it).text.to_lowercase() == words.to_lowercase()).collect();
    let keys = |things: &mut dyn Iterator<Item = ThingId>| things.map(|it| story.key(world, it)).collect::<Vec<_>>();
    match named[..] {
        [thing] => Ok(thing),
        [] if words.is_empty() => Err("name a room or thing, by its id".into()),
        [] => Err(unknown(words, "a room or thing", keys(&mut all()).iter().map(|key| key.as_str()))),
        _ => Err(format!("`{words}` could be any of: {}", keys(&mut named.into_iter()).join(", "))),
    }
}

pub fn unknown<'k>(name: &str, sort: &str, known: impl Iterator<Item = &'k str>) -> String {
    let nearest = prithee_syntax::closest(name, known).map(|it| format!("; did you mean `{it}`?"));
    format!("`{name:.100}` is not {sort}{}", nearest.unwrap_or_default())
}

/// What a package declares can be named without the package, if nothing else has the name. What the compiler has made
/// for itself has a `/` in its key, and cannot be named.
pub fn position<'k>(name: &str, sort: &str, keys: impl Iterator<Item = &'k str> + Clone) -> Result<usize, String> {
    let keys = keys.enumerate().filter(|(_, key)| !key.contains('/'));
    if let Some((at, _)) = keys.clone().filter(|&(_, key)| key == name).last() {
        return Ok(at);
    }
    let (places, meant): (Vec<_>, Vec<_>) = keys.clone().filter(|(_, key)| unpackaged(key) == name).unzip();
    match places[..] {
        [at] => Ok(at),
        [] => Err(unknown(name, sort, keys.map(|it| it.1))),
        _ => Err(format!("`{name}` could be any of: {}", meant.join(", "))),
    }
}

/// A story's function comes before one of the library's that it hides.
pub fn function_called(story: &Story, name: &str) -> Result<FunctionId, String> {
    let keys = story.program.functions.iter().map(|it| it.key.trim_start_matches("story/"));
    position(name, "a function", keys).map(FunctionId::at)
}

/// At the first of this mark that is outside quotes.
pub fn split_unquoted(words: &str, mark: char) -> Option<(&str, &str)> {
    let mut is_quoted = false;
    let mut letters = words.char_indices();
    let (at, _) = letters.find(|&(_, letter)| {
        is_quoted ^= is_quote(letter);
        letter == mark && !is_quoted
    })?;
    Some((words[..at].trim(), words[at + mark.len_utf8()..].trim()))
}

/// A value of this type, written as in a story.
pub fn literal(story: &Story, world: &World, ty: TypeId, words: &str) -> Result<Value, String> {
    let (program, types) = (&story.program, &story.program.types);
    let wanted = || program.type_described(ty);
    let misfit = || format!("`{words:.100}` is not {}", wanted());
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
            let refusal = || format!("`{words:.100}` is none of its words: {}", own.in_order.join(", "));
            Value::text(word.ok_or_else(refusal)?)
        }
        &Type::Named(set) => {
            let key = |id: NamedId| types.named_values[id.index()].key.as_str();
            let found = types.values(set).find(|&id| key(id) == words);
            Value::Named(found.ok_or_else(|| unknown(words, &wanted(), types.values(set).map(key)))?)
        }
        Type::Direction => {
            DirectionId::at(position(words, &wanted(), program.directions.iter().map(|it| it.key.as_str()))?).into()
        }
        Type::Thing | Type::Topic | Type::Kind(_) | Type::Declared(_) => thing_called(story, world, words)?.into(),
        Type::Function(..) => {
            function_value(story, ty, words).ok_or_else(|| format!("{} that the story uses as a value", misfit()))?
        }
        Type::List(_) | Type::Table(_) | Type::Map(..) | Type::Record(_) => {
            let advice = "name one cell, as in `NAME[KEY]` or `NAME.FIELD`";
            return Err(format!("{} cannot be set whole from here; {advice}", wanted()));
        }
        Type::Action | Type::Unknown | Type::NoValue | Type::Nothing | Type::Generic(_) => {
            return Err(format!("{} cannot be set from here", wanted()));
        }
    };
    types.admits(world, ty, &value).then_some(value).ok_or_else(misfit)
}

/// The compiler has checked the story's calls against only the functions that it uses as values.
fn function_value(story: &Story, ty: TypeId, name: &str) -> Option<Value> {
    let program = &story.program;
    let is_link = matches!(&program.types[ty], Type::Function(params, TypeId::TRUTH)
        if params.len() == 2 && params.iter().all(|&param| program.types.is_thing(param)));
    let is_meant = |value: &&Value| match **value {
        Value::Function(FunctionId(at)) => {
            let function = &program.functions[at as usize];
            function.key.trim_start_matches("story/") == name && function.ty == ty
        }
        Value::Relation(RelationId(at)) => is_link && program.relations[at as usize] == name,
        _ => false,
    };
    prithee_story::walk::written_values(program).into_iter().find(is_meant).cloned()
}
