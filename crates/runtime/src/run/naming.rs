//! Names that the story works out in play.

use std::sync::Arc;

use prithee_model::{Name, Noun, ThingId};
use prithee_story::FunctionId;
use prithee_world::Value;

use super::machine::{Run, Runner, settled};
use crate::fault::Fault;
use crate::limits;

impl Runner<'_> {
    /// A thing as sentences show it.
    pub fn noun(&mut self, thing: ThingId) -> Result<Noun, Fault> {
        if self.story.hooks.printed_name.is_none() {
            return Ok(self.plain_noun(thing));
        }
        Ok(settled(self.named(thing).map(Some))?.unwrap_or_else(|| self.plain_noun(thing)))
    }

    #[inline]
    pub(super) fn named(&mut self, thing: ThingId) -> Run<Noun> {
        let Some(hook) = self.story.hooks.printed_name.filter(|_| !self.is_naming) else {
            return Ok(self.plain_noun(thing));
        };
        self.named_by(hook, thing)
    }

    #[inline(never)]
    fn named_by(&mut self, hook: FunctionId, thing: ThingId) -> Run<Noun> {
        let own = self.story.name(self.world(), thing).clone();
        let printed = self.while_naming(hook, thing, Value::text(own.written())).and_then(|it| self.plain(&it))?;
        Ok(if printed == *own.written() {
            self.plain_noun(thing)
        } else {
            self.qualified(self.story.noun_called(self.world(), thing, self.analysed(&printed)?))
        })
    }

    /// All that a player can call a thing, unless that is just what it was declared with or has been given.
    pub fn worked_out_names(&mut self, thing: ThingId) -> Result<Option<Vec<Name>>, Fault> {
        settled(self.typed_names(thing))
    }

    fn typed_names(&mut self, thing: ThingId) -> Run<Option<Vec<Name>>> {
        let own: Vec<Name> = self.story.names(self.world(), thing).into_iter().cloned().collect();
        let (mut names, printed) = (own.clone(), self.named(thing)?.name);
        if let Some(hook) = self.story.hooks.typed_names {
            let listed =
                self.while_naming(hook, thing, own.iter().map(|name| Value::text(name.written())).collect())?;
            names.clear();
            for text in self.list(&listed)?.iter().take(limits::NAMES) {
                let text = self.plain(text)?;
                let known = own.iter().find(|name| *name.written() == text).cloned();
                names.push(known.map_or_else(|| self.analysed(&text).map(Arc::unwrap_or_clone), Ok)?);
            }
        }
        // Whatever is printed can be typed.
        names.retain(|name| name.text != printed.text);
        names.insert(0, Name::clone(&printed));
        Ok((names != own).then_some(names))
    }

    fn while_naming(&mut self, hook: FunctionId, thing: ThingId, usual: Value) -> Run<Value> {
        let outer = std::mem::replace(&mut self.is_naming, true);
        let value = self.freeze(|runner| {
            let value = runner.call(hook, &[thing.into(), usual])?;
            if value.is_text() { runner.text(&value).map(Value::Text) } else { Ok(value) }
        });
        self.is_naming = outer;
        value
    }

    pub(super) fn analysed(&self, name: &str) -> Run<Arc<Name>> {
        if name.trim().is_empty() || name.len() > limits::NAME_BYTES {
            return Err(self.fault(format!("a name must be from 1 to {} bytes long", limits::NAME_BYTES)));
        }
        Ok(Arc::new(self.story.language.name(name.trim())))
    }
}
