//! What a room or an inventory lists, in what order, and under what headings.

use std::sync::Arc;

use prithee_model::{Arg, Message, Noun, ThingId};
use prithee_story::FunctionId;
use prithee_world::{TraitId, Value};

use super::machine::{Run, Runner};
use super::selection::things_in;
use super::senses::is_among;

impl Runner<'_> {
    pub(super) fn listed_in(&mut self, holder: ThingId) -> Run<Value> {
        let player = self.world().player();
        let overlooked = self.senses(player)?.map(|senses| senses.overlooked).unwrap_or_default();
        let world = self.world();
        let is_listed = |it| {
            let has = world.trait_test(it);
            it != player
                && !has(TraitId::SCENERY)
                && !has(TraitId::PART)
                && !has(TraitId::HIDDEN)
                && !is_among(&overlooked, it)
        };
        let (tried, listed) = things_in(world, holder, is_listed);
        self.spend(tried)?;

        Ok(listed.into())
    }

    /// The list with each thing's aside, as the library words it.
    pub(super) fn annotated(&mut self, things: &Value) -> Run<Value> {
        let Some(aside_for) = self.story.hooks.aside_for else { return Ok(things.clone()) };
        let mut annotated = Vec::clone(self.list(things)?);
        for item in &mut annotated {
            let aside = self.call(aside_for, std::slice::from_ref(item))?;
            if !matches!(&aside, Value::Text(text) if text.is_blank()) {
                let aside = Some(self.text(&aside)?).filter(|text| !text.is_blank());
                *item = Noun { aside, ..self.named(self.thing(item)?)? }.into();
            }
        }
        match self.story.hooks.group_name {
            None => Ok(Value::List(Arc::new(annotated))),
            Some(hook) => self.under_group_names(hook, annotated),
        }
    }

    /// Things of one group take the place of the first of them: "two tools (a saw and a file)".
    fn under_group_names(&mut self, hook: FunctionId, things: Vec<Value>) -> Run<Value> {
        let mut groups: Vec<(String, Vec<Value>)> = Vec::new();
        for thing in things {
            let name =
                self.freeze(|runner| runner.call(hook, std::slice::from_ref(&thing)).and_then(|it| runner.plain(&it)))?;
            self.spend(groups.len() / 8)?;
            match groups.iter_mut().find(|group| !name.is_empty() && group.0 == name) {
                Some(group) => group.1.push(thing),
                None => groups.push((name, vec![thing])),
            }
        }
        let mut listed = Vec::with_capacity(groups.len());
        for (name, mut members) in groups {
            if members.len() == 1 {
                listed.append(&mut members);
                continue;
            }
            let message = Message::new("group_members").with("things", Arg::List(self.list_args(&members)?));
            let noun = Noun::new(self.thing(&members[0])?, self.analysed(&name)?);
            let count = if noun.is_plural { 1 } else { members.len() as u32 };
            listed.push(Noun { count, aside: Some(self.message_text(&message)?), ..noun }.into());
        }
        Ok(listed.into())
    }
}
