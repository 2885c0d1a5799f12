//! Puts a snapshot from any edition of a story into the names of this one. A name that has no meaning now is left as it
//! is, for [`apply`](super::apply) to report.

use std::sync::Arc;

use prithee_model::{Gather, SmolStr, Text};
use prithee_story::{LIBRARY_PREFIX, Landmark, PACKAGE_JOINER, Story, Variable, stem, unpackaged};
use prithee_world::TraitId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::data::{SavedThing, Snapshot};
use super::dialogues::{self, Locals};
use super::edition::{Declared, Edition};
use super::made::Made;
use super::opening::Opening;
use super::reading::Passages;
use super::value::SavedValue;
use super::{format_1, landmarks};

/// Made from one snapshot, it serves for that and for those of its undo history.
pub struct Translation<'s> {
    pub(super) story: &'s Story,
    pub(super) edition: Edition,
    is_format_1: bool,
    /// Those that came after the snapshot.
    renames: FxHashMap<&'s str, &'s str>,
    /// The things, variables and properties that it has. None of them is another that has moved between packages.
    own_keys: FxHashSet<SmolStr>,
    pub(super) passages: Passages,
    pub(super) landmarks: FxHashMap<SmolStr, &'s Landmark>,
    made: Made,
    /// What its edition declared for tables, maps and records, by `variable` or `thing.property`.
    pub(super) declared: FxHashMap<String, SavedValue>,
    locals: Locals,
    pub(super) opening: Option<Opening<'s>>,
}

impl<'s> Translation<'s> {
    pub fn new(story: &'s Story, snapshot: &Snapshot) -> Self {
        let mut edition = snapshot.edition.clone().unwrap_or_default();
        for (key, ..) in &snapshot.counters {
            edition.landmarks.entry(key.clone()).or_insert_with(|| landmarks::from_key(key));
        }
        let later =
            story.program.renames.iter().filter(|it| !edition.renames.contains(&(it.old.clone(), it.new.clone())));
        let renames = later.map(|it| (it.old.as_str(), it.new.as_str())).gather();
        let (landmarks, made, declared, locals, passages, opening) = Default::default();
        let is_format_1 = snapshot.edition.is_none();
        let properties = snapshot.things.values().flat_map(|thing| thing.properties.keys());
        let own_keys = snapshot.things.keys().chain(snapshot.variables.keys()).chain(properties).cloned().gather();
        let mut it = Self {
            story,
            edition,
            is_format_1,
            renames,
            own_keys,
            passages,
            landmarks,
            made,
            declared,
            locals,
            opening,
        };
        it.landmarks = landmarks::pair(story, &it.edition.landmarks, &|word| it.word(word));
        it.made = Made::of(&it, snapshot);
        it.declared = it.edition.declared.iter().filter_map(|first| it.first_value(first, snapshot)).collect();
        it.locals = it.edition.locals.iter().map(|(step, keys)| it.locals_at(step, keys)).collect();
        it
    }

    fn first_value(&self, first: &Declared, snapshot: &Snapshot) -> Option<(String, SavedValue)> {
        let label = match &first.0 {
            Some(thing) => format!("{}.{}", self.thing(thing), self.property(&first.1)),
            None => self.variable(&first.1).into(),
        };
        Some((label, self.value(&first.value(snapshot)?)))
    }

    fn locals_at(&self, step: &SmolStr, keys: &[SmolStr]) -> (SmolStr, Vec<SmolStr>) {
        let step = self.landmarks.get(step).map_or(step, |landmark| &landmark.key);
        (step.clone(), keys.iter().map(|key| self.variable(key)).collect())
    }

    /// For a game that began with this seed. It will be given whatever the story now does at its start.
    #[must_use]
    pub fn begun_with(self, seed: u64) -> Self {
        Self { opening: Some(Opening::new(self.story, seed)), ..self }
    }

    /// The first form of a key, newest name first, that the story has.
    fn find(&self, key: &str, exists: impl Fn(&str) -> bool) -> Option<SmolStr> {
        let mut form = SmolStr::from(key);
        for _ in 0..self.renames.len() {
            let next: SmolStr = form.split_inclusive(['.', '/', '#']).map(|part| self.renamed_part(part)).collect();
            if next == form {
                break;
            } else if let found @ Some(_) = self.in_any_package(&next, key, &exists) {
                return found;
            }
            form = next;
        }
        let found = [key, key.trim_start_matches(LIBRARY_PREFIX)].into_iter().find(|key| exists(key));
        found.map(SmolStr::from).or_else(|| self.in_any_package(key, key, &exists))
    }

    /// The key itself, or the one that it has come to have by moving into a package, out of one, or between two.
    /// `saved` is the key before any renaming.
    fn in_any_package(&self, key: &str, saved: &str, exists: &impl Fn(&str) -> bool) -> Option<SmolStr> {
        if exists(key) {
            return Some(key.into());
        }
        // Where a namesake has gone too, nothing says which of them has moved.
        let (namesakes, (own, rest)) = (&self.edition.legend.namesakes, saved.split_at(stem(saved).len()));
        let mut rivals = namesakes.iter().filter(|it| *it != own && unpackaged(it) == unpackaged(own));
        if rivals.any(|rival| !exists(&format!("{rival}{rest}"))) {
            return None;
        }
        let was_there = |key: &SmolStr| self.own_keys.contains(key) || namesakes.contains(stem(key));
        let bare = unpackaged(key);
        let packaged = self.packages().map(|package| format!("{package}{PACKAGE_JOINER}{bare}").into());
        let mut found = packaged.chain([bare.into()]).filter(|it: &SmolStr| exists(it) && !was_there(it));
        found.next().filter(|_| found.next().is_none())
    }

    fn packages(&self) -> impl Iterator<Item = &SmolStr> {
        self.story.program.packages.iter().skip(1).filter(|name| !name.is_empty())
    }

    fn renamed_part(&self, part: &str) -> String {
        let name = part.trim_end_matches(['.', '/', '#']);
        let new = self.renames.get(name).map(|new| new.to_string()).or_else(|| {
            let new = self.renames.get(unpackaged(name))?;
            Some(format!(
                "{}{new}",
                name.strip_suffix(unpackaged(name)).filter(|_| unpackaged(new) == *new).unwrap_or("")
            ))
        });
        format!("{}{}", new.as_deref().unwrap_or(name), &part[name.len()..])
    }

    pub(super) fn name(&self, key: &str, exists: impl Fn(&str) -> bool) -> SmolStr {
        let may_have_moved = key.starts_with(LIBRARY_PREFIX) || key.contains(':') || self.packages().next().is_some();
        if self.renames.is_empty() && !may_have_moved {
            return key.into();
        }
        self.find(key, exists).unwrap_or_else(|| key.into())
    }

    /// A name of any sort, in a rule's header.
    fn word(&self, word: &str) -> SmolStr {
        self.name(word, |name| !self.renames.contains_key(name) || self.has_thing(name))
    }

    fn has_thing(&self, key: &str) -> bool {
        self.story.thing(&self.story.start, key).is_some()
    }

    pub(super) fn kind(&self, key: &str) -> Option<TraitId> {
        let position = |key: &str| self.story.program.traits.iter().position(|it| it.key == key && it.kind.is_some());
        position(&self.find(key, |key| position(key).is_some())?).map(TraitId::at)
    }

    fn variable(&self, key: &str) -> SmolStr {
        self.name(key, |key| self.story.program.variables.iter().any(|it| it.key == key))
    }

    pub(super) fn property(&self, key: &str) -> SmolStr {
        self.name(key, |key| self.story.program.properties.iter().any(|it| it.key == key))
    }

    pub fn thing(&self, key: &str) -> SmolStr {
        if key.is_empty() || key.contains('@') {
            return self.made.keys.get(key).cloned().unwrap_or_else(|| key.into());
        }
        // A thing that has gained or lost its copies is the first of them.
        let other = || key.strip_suffix("#1").map_or_else(|| format!("{key}#1"), str::to_owned);
        let found = self.find(key, |key| self.has_thing(key));
        found.or_else(|| self.find(&other(), |key| self.has_thing(key))).unwrap_or_else(|| key.into())
    }

    pub fn question(&self, key: &str) -> SmolStr {
        self.name(key, |key| self.story.program.questions.iter().any(|it| it.key == key))
    }

    /// Whether the dialogues that wait have the local names that they had, in the same order.
    pub fn has_same_locals(&self) -> bool {
        self.locals.iter().all(|(step, keys)| *keys == dialogues::keys_at(&self.story.program, step))
    }

    /// The snapshot in this edition's names, and the kinds of any things made in play that it cannot have.
    pub(super) fn snapshot(&self, old: &Snapshot) -> (Snapshot, Vec<SmolStr>) {
        let program = &self.story.program;
        let variable = |(key, value): (&SmolStr, &SavedValue)| {
            let states =
                program.variables.iter().filter_map(|it| Some((&it.key, &program.types.words(it.ty)?.in_order)));
            self.setting(key, key, value, &program.variables, states)
        };
        let relation = |[key, from, to]: &[SmolStr; 3]| {
            [self.name(key, |key| program.relations.iter().any(|own| own == key)), self.thing(from), self.thing(to)]
        };
        let mut new = Snapshot {
            created: Vec::new(),
            things: old.things.iter().map(|(key, saved)| self.saved_thing(key, saved)).gather(),
            variables: old.variables.iter().map(variable).gather(),
            relations: old.relations.iter().map(relation).gather(),
            counters: old.counters.iter().flat_map(|counter| self.counters(counter)).collect(),
            random: old.random.clone(),
            edition: None,
            ..*old
        };
        if self.is_format_1 {
            format_1::complete(self.story, &mut new);
        }
        dialogues::drop_stale_locals(program, &mut new, &self.locals);
        let lost = self.made.add_to(program, &mut new, old.created.len());
        (new, lost)
    }

    fn saved_thing(&self, old_key: &str, saved: &SavedThing) -> (SmolStr, SavedThing) {
        let (program, key) = (&self.story.program, self.thing(old_key));
        let kind = || program.traits.iter().find(|it| key.split('@').next() == Some(&it.key))?.kind.as_deref();
        let own = || Some(&*program.things[self.story.thing(&self.story.start, &key)?.index()].template);
        let property = |(name, value): (&SmolStr, &SavedValue)| {
            let kinds =
                std::iter::successors(own().or_else(kind), |it| program.traits[it.kind?.index()].kind.as_deref());
            let states = kinds.flat_map(|template| &template.states);
            let states = states.filter_map(|it| {
                Some((&program.properties[it.property.index()].key, &program.types.words(it.ty)?.in_order))
            });
            self.setting(name, &format!("{old_key}.{name}"), value, &program.properties, states)
        };
        let name_of_trait = |name: &str| self.name(name, |name| program.traits.iter().any(|it| it.key == name));
        let saved = SavedThing {
            holder: saved.holder.as_deref().map(|holder| self.thing(holder)),
            traits: saved.traits.iter().map(|(name, &on)| (name_of_trait(name), on)).gather(),
            properties: saved.properties.iter().map(property).gather(),
            seen: saved.seen.as_ref().map(|seen| seen.each_ref().map(|key| self.thing(key))),
            names: saved.names.clone(),
            oddities: saved.oddities.clone(),
            used: saved.used,
        };
        (key, saved)
    }

    /// A variable or property and its value. A state is also known by its words, and a word by its place among them.
    fn setting<'w>(
        &self,
        key: &str,
        label: &str,
        value: &SavedValue,
        declared: &[Variable],
        states: impl Iterator<Item = (&'w SmolStr, &'w Vec<SmolStr>)>,
    ) -> (SmolStr, SavedValue) {
        let key = self.name(key, |key| declared.iter().any(|it| it.key == key));
        let SavedValue::Text(text) = value else { return (key, self.value(value)) };
        let before = self.edition.states.get(label).map_or(&[][..], Vec::as_slice);
        let states: Vec<_> = states.collect();
        let by_words = || states.iter().find(|(name, words)| **words == before && self.is_new_state(label, name));
        let found = states.iter().find(|(name, _)| **name == key).or_else(by_words);
        let Some(&(key, now)) = found else { return (key, value.clone()) };
        let declared = self.find(text.as_str(), |word| now.iter().any(|own| own == word));
        let word = declared.or_else(|| successor(text.as_str(), before, now).cloned());
        (key.clone(), word.map_or_else(|| value.clone(), |word| SavedValue::Text(Arc::new(Text::plain(&word)))))
    }

    /// Whether the snapshot has nothing of its own for this state, of the thing or story that `label` is of.
    fn is_new_state(&self, label: &str, name: &str) -> bool {
        let owner = label.rfind('.').map_or("", |dot| &label[..=dot]);
        !self.edition.states.contains_key(&format!("{owner}{name}"))
    }

    /// A count is kept for each thing that `this` can mean, so one whose code has moved into a thing, or out, follows.
    fn counters(&self, (key, this, count): &(SmolStr, Option<SmolStr>, u32)) -> Vec<(SmolStr, Option<SmolStr>, u32)> {
        let this = this.as_deref().map(|this| self.thing(this));
        let Some(landmark) = self.landmarks.get(key) else {
            // It is in the undo history alone, unless its code is gone and other code has its key.
            return Vec::from_iter((!self.edition.landmarks.contains_key(key)).then(|| (key.clone(), this, *count)));
        };
        let things = match this {
            _ if landmark.key == *key => vec![this],
            _ if !landmark.has_this => vec![None],
            Some(_) => vec![this],
            None => {
                let head = format!("{} {}", self.edition.landmarks[key].1, landmark.head);
                let named = landmarks::subject(&head, &|word| self.thing(word));
                named.into_iter().filter(|key| self.has_thing(key)).map(Some).chain([None]).collect()
            }
        };
        things.into_iter().map(|this| (landmark.key.clone(), this, *count)).collect()
    }
}

/// The word that has taken the place of one that a state no longer has, if that is plain.
fn successor<'w>(word: &str, before: &[SmolStr], now: &'w [SmolStr]) -> Option<&'w SmolStr> {
    let gone: Vec<_> = before.iter().filter(|word| !now.contains(word)).collect();
    let new: Vec<_> = now.iter().filter(|word| !before.contains(word)).collect();
    let in_order = gone.iter().position(|own| *own == word).filter(|_| gone.len() == new.len()).map(|at| new[at]);
    in_order.or_else(|| {
        let mut respelt = new.into_iter().filter(|own| strsim::osa_distance(own, word) * 3 <= word.len());
        respelt.next().filter(|_| respelt.next().is_none())
    })
}
