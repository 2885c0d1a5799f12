//! The functions that the engine gives to every story. Those that only ask are lenient with `nothing`.

use std::sync::Arc;

use prithee_model::{Ending, ThingId};
use prithee_story::Builtin;
use prithee_world::{TraitId, Value};

use super::machine::{Run, Runner, direction};
use crate::limits;
use crate::request::Request;

impl Runner<'_> {
    /// Those that run more of the story's code are here, apart from the rest, to keep nested frames small.
    pub(super) fn builtin(&mut self, builtin: Builtin, a: &Value, b: &Value) -> Run<Value> {
        match builtin {
            Builtin::Passable => {
                self.exit(a, b).map_or(Ok(false), |it| self.is_passable(a.thing(), it)).map(Value::Truth)
            }
            Builtin::Obstacle => self.obstacle(a, b),
            Builtin::Route => self.route(a, b),
            Builtin::KnownRoute => self.known_route(a, b),
            Builtin::WayToward => self.way_toward(a, b),
            Builtin::Replies => self.story_replies().map(Value::Truth),
            Builtin::Topics => self
                .thing(a)
                .and_then(|person| self.available_topics(person))
                .map(|topics| topics.iter().map(|topic| topic.thing).collect()),
            Builtin::TopicFor => self.topic_for(a, b).map(|topic| topic.map(|topic| topic.thing).into()),
            Builtin::Discuss => self.discuss(a, b).map(|()| Value::Nothing),
            Builtin::Worded => self.text(a).map(Value::Text),
            Builtin::Capitalized => self.capitalized(a),
            Builtin::Annotated => self.annotated(a),
            Builtin::Typed | Builtin::Lowercase | Builtin::Contains | Builtin::SharesWord => {
                self.about_text(builtin, a, b)
            }
            Builtin::Save | Builtin::Restore | Builtin::Setting => self.request_with_text(builtin, a, b),
            _ => self.about_world(builtin, a, b).map_or_else(|| self.other(builtin, a, b), Ok),
        }
    }

    fn about_world(&self, builtin: Builtin, a: &Value, b: &Value) -> Option<Value> {
        let (world, program) = (self.world(), &self.story.program);
        let (one, both) = (a.thing(), a.thing().zip(b.thing()));
        let sighting = || world.recollection(one?);
        let text = |words: &Option<String>| Value::text(words.as_deref().unwrap_or_default());
        Some(match builtin {
            Builtin::Holder => one.and_then(|thing| world.holder(thing)).into(),
            Builtin::RoomOf => one.and_then(|thing| world.room_of(thing)).into(),
            Builtin::Sees => both.is_some_and(|(viewer, thing)| world.perceives(viewer, thing)).into(),
            Builtin::HasLight => one.is_some_and(|viewer| world.has_light(viewer)).into(),
            Builtin::Surroundings => one.map(|viewer| world.surroundings(viewer)).into(),
            Builtin::Barrier => both.and_then(|(actor, thing)| world.barrier(actor, thing)).into(),
            Builtin::Seen => (sighting().is_some() || one.is_some_and(|thing| self.player_sees(thing))).into(),
            Builtin::LastHolder => sighting().map(|seen| seen.holder).into(),
            Builtin::LastRoom => sighting().map(|seen| seen.room).into(),
            Builtin::Exits => self.exits(one).filter(|exit| exit.to.is_some()).map(|exit| exit.direction).collect(),
            Builtin::Destination => self.exit(a, b).and_then(|exit| exit.to).into(),
            Builtin::Door => self.exit(a, b).and_then(|exit| exit.door).into(),
            Builtin::Opposite => direction(a).and_then(|way| program.directions[way.index()].opposite).into(),
            Builtin::Turns => i64::from(world.progress().turn).into(),
            Builtin::MaxScore => program.max_score.into(),
            Builtin::Title => Value::text(&program.about.title),
            Builtin::Author => text(&program.about.author),
            Builtin::Headline => text(&program.about.headline),
            Builtin::Ended => self.has_ended().into(),
            Builtin::Won => (world.progress().ending == Some(Ending::Won)).into(),
            Builtin::HasRule => self.has_rule_for(a).into(),
            Builtin::Ordered => self.ordered.into(),
            _ => return None,
        })
    }

    fn other(&mut self, builtin: Builtin, a: &Value, b: &Value) -> Run<Value> {
        let request = match builtin {
            Builtin::InView => return self.in_view(self.thing(a)?),
            Builtin::Listed => return self.listed_in(self.thing(a)?),
            Builtin::Count => return Ok(Value::Number(self.list(a)?.len() as i64)),
            Builtin::ItemAt => return self.item_at(self.list(a)?, self.number(b)?),
            Builtin::Only => return Ok(if let [only] = &self.list(a)?[..] { only.clone() } else { Value::Nothing }),
            Builtin::Latest => return self.latest_of(self.list(a)?),
            Builtin::Pick => return self.pick(self.list(a)?),
            Builtin::Random => return self.random(self.number(a)?, self.number(b)?).map(Value::Number),
            Builtin::Min => return Ok(self.number(a)?.min(self.number(b)?).into()),
            Builtin::Max => return Ok(self.number(a)?.max(self.number(b)?).into()),
            Builtin::AskVerb => Request::AskVerb(self.thing(a)?),
            Builtin::Repeat => Request::Repeat(self.number(a)?),
            Builtin::Quit => Request::Quit,
            Builtin::Restart => Request::Restart,
            Builtin::Undo => Request::Undo,
            Builtin::Transcript => Request::Transcript(self.truth(a)?),
            Builtin::ListSaves => Request::ListSaves,
            Builtin::ShowSettings => Request::ShowSettings,
            _ => return Err(self.fault(format!("`{}` cannot be called here", builtin.signature().name))),
        };
        self.request(request).map(|()| Value::Nothing)
    }

    fn plain(&mut self, value: &Value) -> Run<String> {
        let text = self.text(value)?;
        self.spend(text.size() / limits::BYTES_PER_STEP)?;
        Ok(text.to_string())
    }

    fn capitalized(&mut self, words: &Value) -> Run<Value> {
        let mut text = Arc::unwrap_or_clone(self.text(words)?);
        text.capitalize_from(0);
        self.made(text).map(Value::Text)
    }

    fn about_text(&mut self, builtin: Builtin, a: &Value, b: &Value) -> Run<Value> {
        let words = self.plain(a)?;
        Ok(match builtin {
            Builtin::Contains => words.to_lowercase().contains(&self.plain(b)?.to_lowercase()).into(),
            Builtin::SharesWord => {
                let (words, others) = (words.to_lowercase(), self.plain(b)?.to_lowercase());
                let is_gap = |letter: char| !letter.is_alphanumeric();
                let others: std::collections::BTreeSet<_> = others.split(is_gap).collect();
                words.split(is_gap).any(|word| !word.is_empty() && others.contains(word)).into()
            }
            Builtin::Lowercase => Value::text(&words.to_lowercase()),
            _ => Value::text(&words),
        })
    }

    fn request_with_text(&mut self, builtin: Builtin, a: &Value, b: &Value) -> Run<Value> {
        let words = self.plain(a)?.trim().to_owned();
        let request = match builtin {
            Builtin::Setting => Request::Setting(words, self.plain(b)?),
            Builtin::Save => Request::Save(Some(words).filter(|slot| !slot.is_empty())),
            _ => Request::Restore(Some(words).filter(|slot| !slot.is_empty())),
        };
        self.request(request).map(|()| Value::Nothing)
    }

    fn in_view(&mut self, viewer: ThingId) -> Run<Value> {
        let mut found = Vec::new();
        self.world().scope(viewer, &mut found);
        self.spend(found.len())?;
        Ok(found.into_iter().collect())
    }

    fn listed_in(&mut self, holder: ThingId) -> Run<Value> {
        let (world, player) = (self.world(), self.story.program.player);
        let is_unlisted =
            |thing| [TraitId::SCENERY, TraitId::PART, TraitId::HIDDEN].iter().any(|&id| world.has(thing, id));
        let mut listed = Vec::with_capacity(world.contents(holder).len());
        listed.extend(world.present_in(holder).filter(|&it| it != player && !is_unlisted(it)).map(Value::Thing));
        self.spend(listed.capacity()).map(|()| Value::List(Arc::new(listed)))
    }

    fn item_at(&self, items: &[Value], position: i64) -> Run<Value> {
        let item = usize::try_from(position).ok().and_then(|position| items.get(position.checked_sub(1)?));
        item.cloned().ok_or_else(|| self.fault(format!("there is no item {position} in a list of {}", items.len())))
    }

    /// Two that were named in the same turn give `nothing`.
    fn latest_of(&mut self, items: &[Value]) -> Run<Value> {
        self.spend(items.len())?;
        let used = |item: &Value| self.world().last_used(item.thing()?);
        let last = items.iter().filter_map(used).max();
        let latest: Vec<_> = items.iter().filter(|item| last.is_some() && used(item) == last).collect();
        Ok(if let [only] = latest[..] { only.clone() } else { Value::Nothing })
    }

    fn pick(&mut self, items: &[Value]) -> Run<Value> {
        let index = self.world_mut()?.random_below(items.len() as u64);
        items.get(index as usize).cloned().ok_or_else(|| self.fault("there is nothing to pick from an empty list"))
    }

    fn random(&mut self, least: i64, most: i64) -> Run<i64> {
        if least > most {
            return Err(self.fault(format!("there is no number from {least} to {most}")));
        }
        let offset = self.world_mut()?.random_below(most.abs_diff(least).saturating_add(1));
        Ok(least.wrapping_add_unsigned(offset))
    }
}
