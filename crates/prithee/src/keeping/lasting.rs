//! Keeps the variables that outlast a game, in one text that all of a story's games share.
//!
//! A game reads it before each move, and writes only what that move has changed. So two games lose nothing of each other's.

use prithee_engine::{Game as Engine, Identity, Lasting};
use prithee_model::json_line;
use prithee_story::Story;
use serde::{Deserialize, Serialize};

use super::keeper::Keeper;

const NAME: &str = "lasting";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    prithee_lasting: u64,
    story: Identity,
    values: Lasting,
}

impl Keeper {
    /// The story's values, and their key. A text that is damaged, newer or another story's is left as it is.
    fn stored_lasting(&self, story: &Story) -> Option<(String, Lasting)> {
        let is_named = |key: &String| key.split_once('/').is_some_and(|(_, name)| name.starts_with(NAME));
        self.keys().into_iter().filter(is_named).find_map(|key| {
            let stored: Stored = serde_json::from_str(&self.store.read(&key).ok()?).ok()?;
            (stored.prithee_lasting == VERSION && self.places.includes(&stored.story, story))
                .then_some((key, stored.values))
        })
    }

    /// What a new game begins with.
    pub(super) fn recall_lasting(&mut self, story: &Story) -> Lasting {
        let stored = (!story.program.lasting.is_empty()).then(|| self.stored_lasting(story)).flatten();
        let mut world = story.start.fork();
        stored.iter().for_each(|(_, values)| values.apply(story, &mut world));
        self.lasting_as_stored = Lasting::of(story, &world);
        self.lasting_as_stored.clone()
    }

    /// Stores what the game has changed, and gives it what others have. True if there was any of that.
    pub(crate) fn share_lasting(&mut self, engine: &mut Engine) -> bool {
        if engine.story().program.lasting.is_empty() {
            return false;
        }
        let ours = engine.lasting();
        let (key, stored) = self.stored_lasting(engine.story()).unzip();
        let merged =
            stored.as_ref().map_or_else(|| ours.clone(), |stored| stored.with_changes(&self.lasting_as_stored, &ours));
        if merged != stored.unwrap_or_default() {
            let outcome = self.write_lasting(key, merged.clone());
            self.lasting_failure = outcome.err().map(|error| self.reason(engine, &error));
            if self.lasting_failure.is_some() {
                return false;
            }
        }
        engine.set_lasting(&merged);
        self.lasting_as_stored = engine.lasting();
        self.lasting_as_stored != ours
    }

    fn write_lasting(&self, key: Option<String>, values: Lasting) -> std::io::Result<()> {
        let (folder, keys) = (&self.places.folder, self.keys());
        let own = key.filter(|key| key.starts_with(&format!("{folder}/")));
        let numbered = (2..).map(|number| format!("{folder}/{NAME}-{number}.json"));
        let unused = || [format!("{folder}/{NAME}.json")].into_iter().chain(numbered).find(|key| !keys.contains(key));
        let text = json_line(&Stored { prithee_lasting: VERSION, story: self.places.identity.clone(), values });
        self.write(&own.clone().or_else(unused).unwrap_or_default(), &text, own.is_some())?;
        self.places.register(&*self.store);
        Ok(())
    }
}
