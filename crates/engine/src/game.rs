//! A game's state, and the means by which the rest of the crate reads and changes it.

use std::sync::Arc;

use prithee_model::{Event, Join, Message, Query, QueryId, Settings, Text, ThingId};
use prithee_parser::Parser;
use prithee_resolver::{Counters, Memory, Plan, Recent, Resolver};
use prithee_runtime::host::Supplies;
use prithee_runtime::{Budget, Done, Fault, Lasting, Perception, Request, Runner, Status, Way};
use prithee_story::Story;
use prithee_world::{Progress, World};
use serde::{Deserialize, Serialize};

use crate::queries::{Queries, QueryRecord};
use crate::undo::Undo;
use crate::view::View;
use crate::words::Words;

/// What came of one line or answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Turn {
    pub events: Vec<Event>,
    pub text: Text,
}

/// The state of the conversation with the player, which is saved along with the world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ConversationState {
    pub memory: Memory,
    pub queries: Queries,
    pub counters: Counters,
    pub settings: Settings,
    #[serde(flatten)]
    pub recent: Recent,
}

impl ConversationState {
    /// Renumbers its things, all of which must have a new number.
    pub fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) {
        self.memory.map_things(map);
        self.recent.map_things(map);
        self.queries.pending.retain_mut(|pending| pending.map_things(map));
    }
}

/// What the host was asked to do.
#[derive(Clone, Debug)]
pub(crate) enum HostTask {
    Save(String),
    Restore(String),
    /// A RESTORE that names no save.
    Choose,
    List,
    Transcript(bool),
}

/// One playing of a story.
#[derive(Debug)]
pub struct Game {
    pub(crate) story: Arc<Story>,
    pub(crate) world: World,
    pub(crate) dialogue: ConversationState,
    pub(crate) undo: Undo,
    pub(crate) seed: u64,
    /// What the host has yet to reply to, and the commands that wait for that.
    pub(crate) host_task: Option<(HostTask, String)>,
    /// The query that the player was last shown.
    pub(crate) shown: Option<QueryId>,
    pub(crate) events: Vec<Event>,
    pub(crate) requests: Vec<Request>,
    /// What the latest action came to, until its turn has ended.
    pub(crate) done: Option<Done>,
    /// The steps left to the line that is being played, if one is.
    pub(crate) budget: Option<Budget>,
    /// The games that this line has replaced, in order.
    pub(crate) replaced: Vec<Game>,
    pub(crate) is_partial: bool,
    /// A fork has none, so that what is tried on one never reaches the host.
    pub supplies: Option<Box<Supplies>>,
    pub(crate) words: Words,
    /// What the player can perceive.
    scope: Vec<ThingId>,
}

impl Game {
    /// A game in which nothing has run yet.
    pub(crate) fn blank(story: Arc<Story>, seed: u64, settings: Settings) -> Self {
        let mut world = story.start.fork();
        world.set_progress(Progress { random: seed, ..world.progress() });
        Self::of(story, world, ConversationState { settings, ..ConversationState::default() }, seed)
    }

    pub(crate) fn of(story: Arc<Story>, mut world: World, dialogue: ConversationState, seed: u64) -> Self {
        let (words, mut scope) = (Words::new(&story, &mut world), Vec::new());
        Perception { story: &story, world: &world }.scope(world.player(), &mut scope);
        Self {
            story,
            world,
            dialogue,
            seed,
            words,
            scope,
            undo: Undo::default(),
            host_task: None,
            shown: None,
            events: Vec::new(),
            requests: Vec::new(),
            done: None,
            budget: None,
            replaced: Vec::new(),
            is_partial: false,
            supplies: None,
        }
    }

    /// A game that goes on from here by itself. It has no undo history.
    pub fn fork(&self) -> Self {
        Self {
            story: Arc::clone(&self.story),
            world: self.world.fork(),
            dialogue: self.dialogue.clone(),
            undo: Undo::default(),
            host_task: self.host_task.clone(),
            events: Vec::new(),
            requests: Vec::new(),
            done: None,
            budget: None,
            replaced: Vec::new(),
            supplies: None,
            words: self.words.clone(),
            scope: self.scope.clone(),
            ..*self
        }
    }

    /// A [`fork`](Self::fork) that has the undo history too.
    pub fn duplicate(&self) -> Self {
        Self { world: self.world.clone(), undo: self.undo.clone(), ..self.fork() }
    }

    /// Becomes another game in the middle of a line, as for RESTART and RESTORE.
    pub(crate) fn replace_with(&mut self, other: Self) {
        let mut old = std::mem::replace(self, other);
        (self.events, self.budget) = (std::mem::take(&mut old.events), old.budget.take());
        (self.replaced, self.supplies) = (std::mem::take(&mut old.replaced), old.supplies.take());
        old.host_task = None;
        old.drop_platform_queries();
        old.close_line();
        self.replaced.push(old);
    }

    /// The games that RESTART, RESTORE and the like have replaced, in order, since this was last asked.
    pub fn take_replaced(&mut self) -> Vec<Self> {
        std::mem::take(&mut self.replaced)
    }

    /// Whether the player has done anything in the story.
    pub fn has_begun(&self) -> bool {
        self.world.progress().turn > 0 || self.undo.has_any()
    }

    /// Whether it comes from a save of which something could not be carried over.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Starts the random generator afresh.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.world.set_progress(Progress { random: seed, ..self.world.progress() });
    }

    pub fn story(&self) -> &Arc<Story> {
        &self.story
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// What the player can perceive, in order of declaration.
    pub fn scope(&self) -> &[ThingId] {
        &self.scope
    }

    /// The parser, with the words that the game has now.
    pub fn parser(&self) -> Parser<'_> {
        Parser {
            vocabulary: self.words.vocabulary(),
            grammar: &self.story.lexicon.grammar,
            language: &*self.story.language,
        }
    }

    /// The active query.
    pub fn query(&self) -> Option<&Query> {
        self.dialogue.queries.active().map(|pending| &pending.query)
    }

    /// The latest queries to have ended, oldest first.
    pub fn query_history(&self) -> impl Iterator<Item = &QueryRecord> {
        self.dialogue.queries.history.iter()
    }

    pub fn counters(&self) -> Counters {
        self.dialogue.counters
    }

    pub fn settings(&self) -> Settings {
        self.dialogue.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.dialogue.settings = settings;
    }

    pub fn status(&self) -> Status {
        Runner::reading(&self.story, &self.world).status().unwrap_or_default()
    }

    /// The story's own prompt, if it has one.
    pub fn prompt(&self) -> Option<Arc<Text>> {
        self.story.hooks.prompt.and_then(|_| Runner::reading(&self.story, &self.world).prompt().ok()?)
    }

    /// The story's own status line, if it has one.
    pub fn status_line(&self) -> Option<Vec<Arc<Text>>> {
        Runner::reading(&self.story, &self.world).status_line().ok()?
    }

    /// The file of music that should be playing.
    pub fn music(&self) -> Option<String> {
        let name = Runner::reading(&self.story, &self.world).peek(self.world.variable(self.story.music?)?).ok()?;
        prithee_story::is_file_name(name.as_str()).then(|| name.to_string())
    }

    /// The values of the variables that outlast the game.
    pub fn lasting(&self) -> Lasting {
        Lasting::of(&self.story, &self.world)
    }

    pub fn set_lasting(&mut self, lasting: &Lasting) {
        lasting.apply(&self.story, &mut self.world);
    }

    /// One of the pack's messages, or the story's replacement of it.
    pub fn word(&self, message: &Message) -> Text {
        let packs = || self.narrate(&[Event::Message { message: message.clone(), join: Join::Paragraph }]);
        Runner::reading(&self.story, &self.world).word(message).unwrap_or_else(|_| packs())
    }

    pub fn player(&self) -> ThingId {
        self.world.player()
    }

    pub fn perception(&self) -> Perception<'_> {
        Perception { story: &self.story, world: &self.world }
    }

    /// A room's exits as they are now.
    pub fn ways_from(&self, room: Option<ThingId>) -> Vec<Way<'_>> {
        Runner::reading(&self.story, &self.world).ways_from(room).unwrap_or_default()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.world.progress().ending.is_some()
    }

    #[inline(always)]
    pub(crate) fn runner(&mut self) -> Runner<'_> {
        let line = self.undo.current().map_or("", |it| &it.line);
        let mut runner = Runner::new(&self.story, &mut self.world, &mut self.events, &mut self.requests);
        runner.within(self.budget.as_ref()).on_line(line, self.supplies.as_deref_mut());
        runner
    }

    pub(crate) fn view(&self) -> View<'_> {
        View::new(&self.story, &self.world, &self.words, &self.scope, self.budget.as_ref())
    }

    /// Asks something of the resolver, unless the story's code fails on the way.
    pub(crate) fn resolve<T>(&self, ask: impl FnOnce(&Resolver) -> T) -> Result<T, Fault> {
        let (view, ConversationState { memory, settings, .. }) = (self.view(), &self.dialogue);
        let resolver = Resolver {
            parser: self.parser(),
            spelling: &*self.story.language,
            thesaurus: &*self.story.language,
            wording: &view,
            scene: &view,
            memory,
            settings: *settings,
            tracer: None,
        };
        let result = ask(&resolver);
        view.into_fault().map_or(Ok(result), Err)
    }

    /// Brings what is derived from the world up to date with it.
    pub(crate) fn refresh(&mut self) {
        self.words.refresh(&self.story, &mut self.world);
        Perception { story: &self.story, world: &self.world }.scope(self.world.player(), &mut self.scope);
        self.words.work_out(&self.story, &self.world, &self.scope);
    }

    /// Like [`refresh`](Self::refresh), and remembers what the player now sees.
    pub(crate) fn observe(&mut self) {
        self.refresh();
        let placed = self.perception().placed(self.player());
        self.world.note_seen(self.player(), placed.as_ref().unwrap_or(&self.scope));
        crate::map::chart_room(self);
    }

    /// Lets the pronouns and preferences take note of a plan.
    pub(crate) fn remember(&mut self, plan: &Plan) {
        let view = View::new(&self.story, &self.world, &self.words, &self.scope, self.budget.as_ref());
        self.dialogue.memory.note(plan, &view, self.words.vocabulary());
    }

    pub(crate) fn refer_to(&mut self, thing: ThingId) {
        let view = View::new(&self.story, &self.world, &self.words, &self.scope, self.budget.as_ref());
        self.dialogue.memory.refer_to(thing, &view);
    }

    /// Says a message in the story's words if it has its own, and in the pack's if those fail.
    pub(crate) fn say(&mut self, message: Message, join: Join) {
        if self.runner().say(message.clone(), join).is_err() {
            self.events.push(Event::Message { message, join });
        }
    }

    pub(crate) fn tell(&mut self, message: Message) {
        self.say(message, Join::Paragraph);
    }

    pub(crate) fn narrate(&self, events: &[Event]) -> Text {
        self.story.language.narrate(events, self.story.telling.now(&self.world))
    }
}
