//! The `story` block.

use prithee_language::Language;
use prithee_model::{Person, Settings, Tense, ThingId};
use prithee_story::ModuleId;
use prithee_syntax::Span;
use prithee_syntax::tree::{Name, Quoted, StoryLine};
use prithee_world::TraitId;
use rustc_hash::FxHashSet;

use super::outline::Outline;
use crate::compiler::Compiler;
use crate::names::{Space, Symbol};
use crate::pack::Choice;
use crate::scope::Scope;
use crate::source::span_of;
use crate::types::{ShapeId, Ty};

#[derive(Clone, Copy)]
enum Telling {
    Person(Person),
    Tense(Tense),
}

const TELLINGS: [(&str, Telling); 5] = [
    ("first", Telling::Person(Person::First)),
    ("second", Telling::Person(Person::Second)),
    ("third", Telling::Person(Person::Third)),
    ("present", Telling::Tense(Tense::Present)),
    ("past", Telling::Tense(Tense::Past)),
];

impl<'a> Compiler<'a, '_> {
    pub fn read_header(&mut self, outline: &Outline<'a>, pack: &Choice) {
        if self.program.about.title.is_empty() {
            let first = self.sources.iter().find(|source| !source.is_library);
            self.program.about.title = first.map_or("", |source| source.module).to_owned();
        }
        let mut given = FxHashSet::default();
        for &line in &outline.header {
            let line = self.enter(line);
            let topic = match &line.kind {
                StoryLine::Opening(_) => Some("the opening"),
                StoryLine::Setting(name, _) => Some(name.text),
                StoryLine::Omit(_) => None,
                _ => self.text(line.span).split(|letter: char| !letter.is_alphabetic() && letter != '_').next(),
            };
            if topic.is_some_and(|topic| !given.insert(topic)) {
                self.repeated(line.span, "this");
            }
            self.header_line(&line.kind, line.span, pack);
        }
    }

    fn header_line(&mut self, line: &StoryLine, span: Span, pack: &Choice) {
        match line {
            StoryLine::Opening(_) | StoryLine::Start(_) => {}
            StoryLine::Detail(name, text) => self.detail(*name, text),
            StoryLine::MaxScore(score) => self.program.max_score = *score,
            StoryLine::Language(name) => self.check_pack(*name, pack),
            StoryLine::Narration(words) => {
                for &word in words {
                    match self.choice(word, "a person or tense", &TELLINGS) {
                        Some(Telling::Person(person)) => self.program.narration.person = person,
                        Some(Telling::Tense(tense)) => self.program.narration.tense = tense,
                        None => {}
                    }
                }
            }
            StoryLine::Setting(name, value) => {
                if let Err(error) = self.program.settings.set(name.text, value.text) {
                    let help = self.did_you_mean(name.text, Settings::NAMES.iter().copied());
                    self.error("bad-setting", span, error.to_string(), help.unwrap_or_default());
                }
            }
            StoryLine::Omit(names) => {
                let modules: Vec<&str> =
                    prithee_library::MODULES.iter().filter(|it| !it.is_required).map(|module| module.name).collect();
                for name in names.iter().filter(|name| !modules.contains(&name.text)) {
                    self.not_among("unknown-word", *name, "a module that can be omitted", &modules);
                }
            }
        }
    }

    fn check_pack(&mut self, name: Name, pack: &Choice) {
        if !pack.exists {
            let what = "a language pack, nor a folder of one beside the story";
            return self.not_among("unknown-word", name, what, Language::BUILT_IN);
        }
        let lacks = if pack.is_own() { pack.language.lacks() } else { Vec::new() };
        if !lacks.is_empty() {
            let lists: Vec<_> = lacks.iter().map(|(what, ids)| format!("{what}: {}", ids.join(", "))).collect();
            let message = format!("the pack `{}` lacks {}", name.text, lists.join("; and "));
            let help = "add them to the pack; until then English stands in".to_owned();
            self.warn("incomplete-pack", name.span, message, help);
        }
    }

    fn detail(&mut self, name: Name, text: &Quoted) {
        let about = &mut self.program.about;
        let field = match name.text {
            "author" => &mut about.author,
            "headline" => &mut about.headline,
            "genre" => &mut about.genre,
            "blurb" => &mut about.blurb,
            "published" => &mut about.published,
            _ => &mut about.ifid,
        };
        *field = Some(text.text.to_string()).filter(|text| !text.is_empty());
    }

    /// The opening prose, and where the player starts.
    pub fn compile_opening(&mut self, outline: &Outline<'a>) {
        let first_room =
            self.shapes.all.iter().filter(|shape| shape.has(TraitId::ROOM)).find_map(|it| it.things().next());
        let player = self.program.player;
        let mut start = self.program.things[player.index()].holder.or(first_room);
        for &line in &outline.header {
            match &self.enter(line).kind {
                StoryLine::Opening(text) => {
                    self.program.opening = Some(self.formula(Scope::new("story", "opening"), text, &Ty::Text));
                }
                StoryLine::Start(name) => start = self.starting_room(*name).or(start),
                _ => {}
            }
        }
        self.program.things[player.index()].holder = start;
        if first_room.is_none() && !self.report.has_gaps() {
            self.module = ModuleId::at(self.sources.iter().take_while(|it| it.is_library).count());
            self.error("no-rooms", Span::default(), "the story has no rooms", "add one, as in `room shop`");
        } else if first_room.is_some() && self.room_around(player).is_none() && !self.report.has_errors() {
            let at = self.program.things[player.index()].at;
            self.module = at.module;
            let help = "nest what holds the player in a room, or add `start ROOM` under `story`";
            self.error("not-a-room", span_of(at), "the player does not start in any room", help);
        }
    }

    fn room_around(&self, thing: ThingId) -> Option<ThingId> {
        let things = &self.program.things;
        let mut holders = std::iter::successors(Some(thing), |inner| things[inner.index()].holder);
        holders.find(|holder| things[holder.index()].template.traits.contains(&TraitId::ROOM))
    }

    /// A player nested in a bed in that room stays in the bed.
    fn starting_room(&mut self, name: Name) -> Option<ThingId> {
        let room = self.room_named(name).and_then(|room| self.shapes[room].things().next())?;
        (self.room_around(self.program.player) != Some(room)).then_some(room)
    }

    pub fn room_named(&mut self, name: Name) -> Option<ShapeId> {
        let shape = self.resolve(&[Space::Value], name, "a room", Symbol::thing)?;
        if !self.shapes[shape].has(TraitId::ROOM) {
            let help = format!("name a room, or declare this one with `room {}`", name.text);
            self.error("not-a-room", name.span, format!("`{}` is a thing, not a room", name.text), help);
            return None;
        }
        Some(shape)
    }
}
