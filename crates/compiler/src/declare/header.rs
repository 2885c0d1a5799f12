//! The `story` block.

use prithee_language::Language;
use prithee_model::{Person, Settings, Tense};
use prithee_syntax::Span;
use prithee_syntax::tree::{Name, Quoted, StoryLine};
use rustc_hash::FxHashSet;

use super::Declarer;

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

impl<'a> Declarer<'a> {
    pub fn read_header(&mut self) {
        if self.program.about.title.is_empty() {
            self.program.about.title = self.cx.sources[self.cx.sources.story_start()].module.to_owned();
        }
        let mut given = FxHashSet::default();
        for &line in &self.outline.header.clone() {
            let line = self.cx.enter(line);
            let topic = match &line.kind {
                StoryLine::Opening(_) => Some("the opening"),
                StoryLine::Setting(name, _) => Some(name.text),
                StoryLine::Omit(_) | StoryLine::Error => None,
                _ => self.cx.text(line.span).split(|letter: char| !letter.is_alphabetic() && letter != '_').next(),
            };
            if topic.is_some_and(|topic| !given.insert(topic)) {
                self.cx.repeated(line.span, "this");
            }
            self.header_line(&line.kind, line.span);
        }
    }

    fn header_line(&mut self, line: &StoryLine, span: Span) {
        match line {
            StoryLine::Error | StoryLine::Opening(_) | StoryLine::Start(_) | StoryLine::Player(_) => {}
            StoryLine::Detail(name, text) => self.detail(*name, text),
            StoryLine::MaxScore(score) => self.program.max_score = *score,
            StoryLine::Language(name) => self.check_pack(*name),
            StoryLine::Narration(words) => {
                for &word in words {
                    match self.cx.choice(word, "a person or tense", &TELLINGS) {
                        Some(Telling::Person(person)) => self.program.narration.person = person,
                        Some(Telling::Tense(tense)) => self.program.narration.tense = tense,
                        None => {}
                    }
                }
            }
            StoryLine::Setting(name, value) => {
                if let Err(error) = self.program.settings.set(name.text, value.text) {
                    let help = self.cx.did_you_mean(name.text, Settings::NAMES.iter().copied());
                    self.cx.error("bad-setting", span, error.to_string(), help.unwrap_or_default());
                }
            }
            StoryLine::Omit(names) => {
                let modules: Vec<&str> =
                    prithee_library::MODULES.iter().filter(|it| !it.is_required).map(|module| module.name).collect();
                for name in names.iter().filter(|name| !modules.contains(&name.text)) {
                    self.cx.not_among("unknown-word", *name, "a module that can be omitted", &modules);
                }
            }
        }
    }

    fn check_pack(&self, name: Name) {
        let pack = self.cx.pack;
        if !pack.exists {
            let what = "a language pack, nor a folder of one beside the story";
            return self.cx.not_among("unknown-word", name, what, Language::BUILT_IN);
        }
        let lacks = if pack.is_own() { pack.language.lacks() } else { Vec::new() };
        if !lacks.is_empty() {
            let lists: Vec<_> = lacks.iter().map(|(what, ids)| format!("{what}: {}", ids.join(", "))).collect();
            let message = format!("the pack `{}` lacks {}", name.text, lists.join("; and "));
            let help = "add them to the pack; until then English stands in".to_owned();
            self.cx.warn("incomplete-pack", name.span, message, help);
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
}
