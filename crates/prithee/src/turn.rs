//! A game's reply.

use std::collections::BTreeSet;

use prithee_engine::{Game as Engine, Map, map_of, real_time};
use prithee_model::{Ending, Event as EngineEvent, Query, Run, Tag, Text};
use serde::Serialize;

use crate::bridge::Bridge;
use crate::cause::Cause;
use crate::event::{Event, key};
use crate::speech::spoken_options;
use crate::wording::{Param, message, option_lines};

/// What a status line shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Status {
    /// Where the player is, worded.
    pub room: String,
    /// The score.
    pub score: i64,
    /// The most that can be scored, or 0 where the story does not say.
    pub max_score: i64,
    /// How many turns have passed.
    pub turns: u32,
    /// How the story ended, if it has.
    pub ending: Option<Ending>,
    /// The story's own status line, to show in place of the rest: the first item on the left, the others on the right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Vec<String>>,
    /// The file of music that should be playing, over and over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub music: Option<String>,
}

/// A game's latest reply. It borrows the game, and works out each part only when asked for it.
///
/// It displays as its plain [`text`](Self::text), without allocating.
#[derive(Clone, Copy)]
pub struct Turn<'g> {
    pub(crate) engine: &'g Engine,
    pub(crate) raw: &'g prithee_engine::Turn,
    pub(crate) cause: &'g Cause,
    pub(crate) bridge: Option<&'g Bridge>,
}

impl<'g> Turn<'g> {
    /// The reply as plain text, with no final line break and no control character but `\n`. It ends with the message
    /// of a query that has just been asked.
    pub fn text(self) -> String {
        self.raw.text.as_str().into()
    }

    /// The same text, cut wherever its styles change, with the ids of what it names.
    pub fn runs(self) -> Vec<Run<'g>> {
        self.raw.text.runs_with_ids(|tag| match tag {
            Tag::Exit(way) => Some(self.engine.story().program.directions[way.index()].key.to_string()),
            _ => tag.thing().map(|thing| key(self.engine, thing)),
        })
    }

    /// What happened, in order.
    pub fn events(self) -> impl Iterator<Item = Event> + 'g {
        self.raw.events.iter().filter_map(|raw| Event::from_engine(raw, self.engine))
    }

    /// What a [`call`](crate::Game::call) gave, or whether an action that the host [tried](crate::Game::try_action) was done.
    pub fn value(self) -> Option<&'g serde_json::Value> {
        self.bridge?.value.as_ref()
    }

    /// The query that awaits an answer, whether this turn asked it or an earlier one.
    pub fn query(self) -> Option<&'g Query> {
        self.engine.query()
    }

    /// For a platform without buttons, the lines to show after the text: the options of a query that has just been
    /// asked, unless its message lists them.
    pub fn option_lines(self) -> Vec<String> {
        let unlisted = self.new_query().filter(|query| !query.listed);
        unlisted.map_or_else(Vec::new, |query| option_lines(self.engine, query))
    }

    /// For a platform with buttons, the [`runs`](Self::runs) without any list of options at their end.
    pub fn runs_without_options(self) -> Vec<Run<'g>> {
        let mut runs = self.runs();
        runs.retain(|run| !run.lists_options);
        runs
    }

    /// The reply as it should be read aloud, with the options of a query that has just been asked.
    pub fn spoken(self) -> String {
        let text: String = self.runs_without_options().iter().map(|run| run.text).collect();
        let options = self.new_query().map_or_else(Vec::new, |query| spoken_options(self.engine, query));
        let prompt = self.prompt().filter(|prompt| !text.is_empty() && prompt.contains(char::is_alphanumeric));
        let prompt = prompt.filter(|_| !self.is_timed()).map(|prompt| prompt.trim_end_matches(['>', ' ']).to_owned());
        [text].into_iter().chain(options).chain(prompt).collect::<Vec<_>>().join("\n")
    }

    /// The turn as a transcript records it, ending in a blank line. `typed` is the line or the option that caused it.
    pub fn transcript(self, typed: Option<&str>) -> String {
        let typed = typed.map(|typed| format!("> {}", Text::plain(&typed.replace('\n', " "))));
        // Only a command may start with the prompt, so that a transcript can be played again.
        let text = format!("\n{self}").replace("\n>", "\n >").split_off(1);
        typed.into_iter().chain([text]).chain(self.option_lines()).collect::<Vec<_>>().join("\n") + "\n\n"
    }

    fn new_query(self) -> Option<&'g Query> {
        self.query().filter(|_| self.raw.events.iter().any(|raw| matches!(raw, EngineEvent::Query(_))))
    }

    /// What the story wants shown before the player's next line, if it has a prompt of its own. It is one line.
    pub fn prompt(self) -> Option<String> {
        Some(self.engine.prompt()?.as_str().trim().replace('\n', " "))
    }

    /// How many milliseconds there are until the story's next real-time event: see [`Game::elapse`](crate::Game::elapse).
    pub fn due_in(self) -> Option<u64> {
        real_time::due_in(self.engine)
    }

    /// Whether it came of time passing, so that the player may be in the middle of a line.
    pub fn is_timed(self) -> bool {
        self.cause.is_time_passing()
    }

    /// The room, the score and the turn count now.
    pub fn status(self) -> Status {
        let status = self.engine.status();
        Status {
            room: status.room.to_string(),
            score: status.score,
            max_score: self.engine.story().program.max_score,
            turns: status.turns,
            ending: self.engine.world().progress().ending,
            line: self
                .engine
                .status_line()
                .map(|items| items.iter().map(|it| it.as_str().replace('\n', " ")).collect()),
            music: self.engine.music(),
        }
    }

    /// The status line, worded: the story's own, or else the room, the score where the story keeps one, and the turn
    /// count. The first item goes on the left, and the others on the right.
    pub fn status_items(self) -> Vec<String> {
        let status = self.status();
        let score = [("score", Param::Number(status.score)), ("most", Param::Number(status.max_score))];
        status.line.unwrap_or_else(|| {
            let score = (status.score != 0 || status.max_score != 0).then(|| self.message("platform_score", &score));
            let turns = self.message("platform_turns", &[("turns", Param::Number(status.turns.into()))]);
            [status.room].into_iter().chain(score).chain([turns]).collect()
        })
    }

    /// The printed name of each thing that the reply named, whatever form it took there.
    pub fn names(self) -> BTreeSet<String> {
        let (story, world) = (self.engine.story(), self.engine.world());
        let things = self.raw.text.tags().filter_map(Tag::thing).filter(|thing| thing.index() < world.thing_count());
        things.map(|thing| story.name(world, thing).text.to_string()).collect()
    }

    /// The player's [map](crate::Game::map) now, to draw in place of the runs that list it.
    pub fn map(self) -> Option<Map> {
        map_of(self.engine)
    }

    /// Words one of the language pack's messages, or the story's replacement of it: for a platform's own labels.
    pub fn message(self, id: &str, params: &[(&str, Param)]) -> String {
        message(self.engine, id, params)
    }

    /// Whether the player asked to stop playing.
    pub fn is_quit(self) -> bool {
        self.raw.events.iter().any(|raw| matches!(raw, EngineEvent::Quit))
    }
}

impl std::fmt::Display for Turn<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.raw.text.fmt(out)
    }
}

impl std::fmt::Debug for Turn<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Turn").field("text", &self.text()).finish_non_exhaustive()
    }
}
