//! What testers' transcripts show. Each is played again in the story as it is now, so what has been mended drops out.

use std::collections::{BTreeMap, BTreeSet};

use prithee::internals::engine_and_events;
use prithee::keeping::{Replay, Unplayable};
use prithee::{Story, Turn};
use prithee_engine::Game as Engine;
use prithee_model::{ActionId, Event, Span, ThingId};
use prithee_story::Mark;
use prithee_world::TraitId;

use crate::sources::{Sources, shortened};

/// So many lines without getting anywhere are a stall.
const STALL_LINES: usize = 12;
/// How many of the lines behind one remark are quoted.
const MOST_EXAMPLES: usize = 3;
/// The refusals in which the word at fault was meant as a name.
const UNKNOWN_NAME_REASONS: [&str; 2] = ["unknown_word", "only_scenery"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    Faults,
    Refusals,
    Words,
    StockReplies,
    Stalls,
    Comments,
}

impl Section {
    pub fn title(self) -> &'static str {
        match self {
            Self::Faults => "Where the story broke down",
            Self::Refusals => "Lines that were refused",
            Self::Words => "Words that things lack",
            Self::StockReplies => "Stock replies",
            Self::Stalls => "Where players stalled",
            Self::Comments => "Comments",
        }
    }
}

/// One thing that an author may want to mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewItem {
    pub section: Section,
    /// Such as `shop.story:12`.
    pub place: String,
    pub subject: String,
    pub count: usize,
    /// The transcripts that it is in.
    pub testers: BTreeSet<String>,
    /// A few of the lines that were typed, or of the replies.
    pub examples: Vec<String>,
}

pub struct Review<'s> {
    story: &'s Story,
    remarks: BTreeMap<(Section, String, String), ReviewItem>,
}

/// One transcript, as it is played.
struct TesterGame<'r, 's> {
    review: &'r mut Review<'s>,
    tester: &'r str,
    /// The player's room before the line, and the last thing that a command named there.
    room: Option<ThingId>,
    thing: Option<ThingId>,
    previous: String,
    best_score: i64,
    /// The rooms that they have been in and the things that they have met, each with whether they held it.
    met: BTreeSet<(ThingId, bool)>,
    /// The lines since they last got anywhere, each with its room.
    idle: Vec<(Option<ThingId>, String)>,
    is_won: bool,
}

impl<'s> Review<'s> {
    pub fn new(story: &'s Story) -> Self {
        Self { story, remarks: BTreeMap::new() }
    }

    /// Gives the number of lines that were typed, or the reason why it cannot be played.
    pub fn read(&mut self, tester: &str, transcript: &str) -> Result<usize, String> {
        let (story, mut lines) = (self.story, 0);
        // Only at its end is a text known to be a transcript of this story.
        let places = prithee::keeping::SaveLocation::new(story, None);
        let checked = Replay::of(story, transcript, story.ifid().map(|_| &places), &mut |_, _| {});
        checked.map_err(|reason| match reason {
            Unplayable::Refused(reason) => reason,
            Unplayable::Unknown => "it is no transcript of this story, with each command after `> `".into(),
        })?;

        let mut played = TesterGame {
            review: self,
            tester,
            room: None,
            thing: None,
            previous: String::new(),
            best_score: 0,
            met: BTreeSet::new(),
            idle: Vec::new(),
            is_won: false,
        };
        let _ = Replay::of(story, transcript, None, &mut |turn, typed| {
            lines += usize::from(typed.is_some());
            played.follow(turn, typed);
        });
        played.end_stall();
        if !played.is_won {
            let (room, last) = (played.room, played.previous.clone());
            let subject = format!("stopped playing in {}", played.key_of(room));
            played.note(Section::Stalls, played.place_of(room), subject, &last);
        }
        Ok(lines)
    }

    /// By section, and the commonest first.
    pub fn remarks(self) -> Vec<ReviewItem> {
        let mut remarks: Vec<_> = self.remarks.into_values().collect();
        remarks.sort_by_key(|it| (it.section, std::cmp::Reverse((it.count, it.testers.len()))));
        remarks
    }
}

fn words_at(line: &str, span: Span) -> String {
    line.chars().skip(span.position).take(span.length).collect::<String>().to_lowercase()
}

fn reply(engine: &Engine, events: &[Event]) -> String {
    engine.story().language.narrate(events, engine.story().telling.now(engine.world())).to_string()
}

fn plain(line: &str) -> String {
    shortened(&Vec::from_iter(line.split_whitespace()).join(" "))
}

impl TesterGame<'_, '_> {
    fn note(&mut self, section: Section, place: String, subject: String, example: &str) {
        let (count, testers, examples) = Default::default();
        let key = (section, place.clone(), subject.clone());
        let remark =
            self.review.remarks.entry(key).or_insert(ReviewItem { section, place, subject, count, testers, examples });
        remark.count += 1;
        remark.testers.insert(self.tester.into());
        if !example.is_empty() && remark.examples.len() < MOST_EXAMPLES && !remark.examples.contains(&plain(example)) {
            remark.examples.push(plain(example));
        }
    }

    fn declared(&self, thing: Option<ThingId>) -> Option<&prithee_story::Thing> {
        let program = Sources::of(self.review.story).program;
        program.things.get(thing?.index()).filter(|it| !program.is_library(it.at))
    }

    /// Where a thing is declared. One that was made in play goes by its room.
    fn place_of(&self, thing: Option<ThingId>) -> String {
        let sources = Sources::of(self.review.story);
        sources
            .program
            .place(self.declared(thing).or(self.declared(self.room)).map_or(sources.program.about.at, |it| it.at))
    }

    fn key_of(&self, thing: Option<ThingId>) -> String {
        self.declared(thing).map_or_else(|| "something made in play".into(), |it| format!("`{}`", it.key))
    }

    fn follow(&mut self, turn: Turn, typed: Option<&str>) {
        let (engine, events) = engine_and_events(turn);
        let is_comment =
            turn.events().any(|event| matches!(event, prithee::Event::Message { id, .. } if id == "comment_noted"));
        match typed {
            Some(line) if is_comment => {
                let after = if self.previous.is_empty() { String::new() } else { format!("after > {}", self.previous) };
                self.note(Section::Comments, self.place_of(self.thing), line.trim().into(), &after);
            }
            _ => {
                let line = typed.unwrap_or_default();
                events.split(|event| *event == Event::NextCommand).for_each(|part| self.command(engine, part, line));
                self.note_progress(turn, typed);
            }
        }
    }

    /// Takes note of one command of a line.
    fn command(&mut self, engine: &Engine, events: &[Event], line: &str) {
        let action = events.iter().find_map(|event| match event {
            Event::Action { action, things, done, implicit: false, .. } => Some((*action, &things[..], *done)),
            _ => None,
        });
        let things = action.map_or(&[][..], |it| it.1);
        self.thing = things.first().copied();
        for event in events {
            match event {
                Event::Fault { reason, file, line: number } => {
                    self.note(Section::Faults, format!("{file}:{number}"), reason.clone(), line)
                }
                Event::Rejected { reason, line, span } => {
                    self.note_refusal(line, reason, *span, &reply(engine, events))
                }
                Event::Correction { typed, meant, .. } if !meant.is_empty() => {
                    let name = |thing| engine.story().name(engine.world(), thing).text.to_lowercase();
                    if let Some(&named) = things.iter().find(|&&it| name(it).contains(&meant.to_lowercase())) {
                        self.note_guess(line, typed, named);
                    }
                }
                _ => {}
            }
        }
        if let Some((id, _, is_done)) = action {
            self.note_action(engine, events, id, is_done);
        }
    }

    fn note_refusal(&mut self, line: &str, reason: &str, span: Span, reply: &str) {
        self.note(Section::Refusals, self.place_of(None), format!("> {}", plain(line).to_lowercase()), reply);
        if UNKNOWN_NAME_REASONS.contains(&reason) && span.length > 0 {
            let subject = format!("nothing in {} is called “{}”", self.key_of(self.room), words_at(line, span));
            self.note(Section::Words, self.place_of(None), subject, &format!("> {line}"));
        }
    }

    fn note_guess(&mut self, line: &str, typed: &str, meant: ThingId) {
        let (key, place) = (self.key_of(Some(meant)), self.place_of(Some(meant)));
        let subject = format!("{key} was called “{}”, and had to be guessed", typed.to_lowercase());
        self.note(Section::Words, place, subject, &format!("> {line}"));
    }

    /// Takes note of a request for a hint, or of an action that got only a stock reply.
    fn note_action(&mut self, engine: &Engine, events: &[Event], id: ActionId, is_done: bool) {
        let (program, thing) = (&engine.story().program, self.thing);
        let declared = &program.actions[id.index()];
        if declared.is(Mark::Meta) && declared.is(Mark::Repeatable) && declared.effects.is_empty() {
            let subject = format!("asked for a hint in {}", self.key_of(self.room));
            self.note(Section::Stalls, self.place_of(None), subject, "");
        }
        // Its own reply comes before the action ends, and what the turn brings comes after.
        let own =
            events.split(|event| matches!(event, Event::Action { implicit: false, .. })).next().unwrap_or_default();
        let is_written =
            own.iter().any(|event| matches!(event, Event::Prose { replaces: None, text, .. } if !text.is_blank()));
        let came_to_nothing = !is_done || declared.effects.is_empty() && thing.is_some();
        if came_to_nothing && !is_written && !declared.is(Mark::Meta) && program.is_library(declared.at) {
            let link = if thing.is_some() { "on" } else { "in" };
            let subject = format!("{} {link} {}", declared.key, self.key_of(thing.or(self.room)));
            self.note(Section::StockReplies, self.place_of(thing), subject, &reply(engine, own));
        }
    }

    /// A player gets somewhere by scoring, by coming on a room or a thing, or by first holding one.
    fn note_progress(&mut self, turn: Turn, typed: Option<&str>) {
        let ((engine, _), status, before) = (engine_and_events(turn), turn.status(), self.met.len());
        let (world, player) = (engine.world(), engine.player());
        let things =
            engine.scope().iter().copied().filter(|&it| !world.has(it, TraitId::TOPIC)).chain(world.room_of(player));
        self.met.extend(things.map(|thing| (thing, world.holder(thing) == Some(player))));
        if self.met.len() > before || status.score > self.best_score || status.ending.is_some() {
            self.end_stall();
        } else {
            self.idle.extend(typed.map(|line| (self.room, plain(line))));
        }
        self.is_won |= status.ending == Some(prithee::Ending::Won);
        (self.best_score, self.room) = (self.best_score.max(status.score), world.room_of(player));
        typed.iter().for_each(|line| self.previous = plain(line));
    }

    fn end_stall(&mut self) {
        let (idle, mut counts) = (std::mem::take(&mut self.idle), BTreeMap::<_, usize>::new());
        idle.iter().for_each(|(room, _)| *counts.entry(*room).or_default() += 1);
        if let Some((room, _)) = counts.into_iter().max_by_key(|it| it.1).filter(|_| idle.len() >= STALL_LINES) {
            let example = format!("{} lines, from > {} to > {}", idle.len(), idle[0].1, idle[idle.len() - 1].1);
            self.note(Section::Stalls, self.place_of(room), format!("got nowhere in {}", self.key_of(room)), &example);
        }
    }
}
