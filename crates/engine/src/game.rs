//! A game's state, and the means by which the rest of the crate reads and changes it.

use std::sync::Arc;

use prithee_model::{Event, Join, Message, Query, QuerySource, Settings, Text, ThingId};
use prithee_parser::Parser;
use prithee_resolver::{Counters, Plan, Resolver};
use prithee_runtime::host::HostFunctions;
use prithee_runtime::{CurrentExit, Fault, Lasting, Perception, Runner, Status};
use prithee_story::Story;
use prithee_world::{Progress, World};

use crate::conversation_state::ConversationState;
use crate::line_state::LineState;
use crate::queries::{Asker, Pending, QueryRecord};
use crate::undo::{Checkpoint, Undo};
use crate::view::View;
use crate::words::GameVocabulary;

/// What came of one line or answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Turn {
    pub events: Vec<Event>,
    pub text: Text,
}

/// One playing of a story.
#[derive(Debug)]
pub struct Game {
    pub(crate) story: Arc<Story>,
    pub(crate) world: World,
    pub(crate) conversation: ConversationState,
    pub(crate) undo: Undo,
    pub(crate) seed: u64,
    pub(crate) line: LineState,
    /// The games that this line has replaced, in order.
    pub(crate) replaced: Vec<Game>,
    pub(crate) is_partial: bool,
    /// A fork has none, so that what is tried on one never reaches the host.
    pub supplies: Option<Box<HostFunctions>>,
    pub(crate) words: GameVocabulary,
    /// What the player can perceive.
    pub(crate) scope: Vec<ThingId>,
}

impl Game {
    /// A game in which nothing has run yet.
    pub(crate) fn blank(story: Arc<Story>, seed: u64, settings: Settings) -> Self {
        let mut world = story.start.fork();
        world.set_progress(Progress { random: seed, ..world.progress() });
        Self::of(story, world, ConversationState { settings, ..ConversationState::default() }, seed)
    }

    pub(crate) fn of(story: Arc<Story>, mut world: World, conversation: ConversationState, seed: u64) -> Self {
        let (words, mut scope) = (GameVocabulary::new(&story, &mut world), Vec::new());
        Perception { story: &story, world: &world }.scope(world.player(), &mut scope);
        Self {
            story,
            world,
            conversation,
            seed,
            words,
            scope,
            undo: Undo::default(),
            line: LineState::default(),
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
            conversation: self.conversation.clone(),
            undo: Undo::default(),
            line: self.line.fork(),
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

    /// Becomes another game in the middle of a line, as for RESTART and RESTORE. It says nothing of that.
    pub fn replace_with(&mut self, other: Self) {
        let mut old = std::mem::replace(self, other);
        self.line.take_over(&mut old.line);
        (self.replaced, self.supplies) = (std::mem::take(&mut old.replaced), old.supplies.take());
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
        self.conversation.queries.active().map(|pending| &pending.query)
    }

    /// The latest queries to have ended, oldest first.
    pub fn query_history(&self) -> impl Iterator<Item = &QueryRecord> {
        self.conversation.queries.history.iter()
    }

    pub fn counters(&self) -> Counters {
        self.conversation.counters
    }

    pub fn settings(&self) -> Settings {
        self.conversation.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.conversation.settings = settings;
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
    pub fn ways_from(&self, room: Option<ThingId>) -> Vec<CurrentExit<'_>> {
        Runner::reading(&self.story, &self.world).ways_from(room).unwrap_or_default()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.world.progress().ending.is_some()
    }

    #[inline(always)]
    pub(crate) fn runner(&mut self) -> Runner<'_> {
        let line = self.undo.current().map_or("", |it| &it.line);
        let mut runner = Runner::new(&self.story, &mut self.world, &mut self.line.events, &mut self.line.requests);
        runner.within(self.line.budget.as_ref()).on_line(line, self.supplies.as_deref_mut());
        runner
    }

    pub(crate) fn view(&self) -> View<'_> {
        View::new(&self.story, &self.world, &self.words, &self.scope, self.line.budget.as_ref())
    }

    /// Asks something of the resolver, unless the story's code fails on the way.
    pub(crate) fn resolve<T>(&self, ask: impl FnOnce(&Resolver) -> T) -> Result<T, Fault> {
        let (view, ConversationState { memory, settings, .. }) = (self.view(), &self.conversation);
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
        if !self.is_scope_current() {
            Perception { story: &self.story, world: &self.world }.scope(self.world.player(), &mut self.scope);
        }
        self.words.work_out(&self.story, &self.world, &self.scope);
    }

    /// A story's own say in the senses may depend on anything, and a story that is watched takes no short cut.
    pub(crate) fn is_scope_current(&self) -> bool {
        self.world.is_as_observed() && !self.story.hooks.has_senses() && self.story.watcher.is_none()
    }

    /// Lets the pronouns and preferences take note of a plan.
    pub(crate) fn remember(&mut self, plan: &Plan) {
        let view = View::new(&self.story, &self.world, &self.words, &self.scope, self.line.budget.as_ref());
        self.conversation.memory.note(plan, &view, self.words.vocabulary());
    }

    pub(crate) fn refer_to(&mut self, thing: ThingId) {
        let view = View::new(&self.story, &self.world, &self.words, &self.scope, self.line.budget.as_ref());
        self.conversation.memory.refer_to(thing, &view);
    }

    /// Says a message in the story's words if it has its own, and in the pack's if those fail.
    pub(crate) fn say(&mut self, message: Message, join: Join) {
        if self.runner().say(message.clone(), join).is_err() {
            self.line.events.push(Event::Message { message, join });
        }
    }

    pub(crate) fn tell(&mut self, message: Message) {
        self.say(message, Join::Paragraph);
    }

    pub(crate) fn narrate(&self, events: &[Event]) -> Text {
        self.story.language.narrate(events, self.story.telling.now(&self.world))
    }

    /// Makes ready for whatever the platform gives next: a line, a choice, a host's command or some time.
    pub(crate) fn prepare_for_input(&mut self) {
        self.line.begin();
        self.replaced.clear();
    }

    /// Starts a line that UNDO takes back by itself.
    pub(crate) fn begin_line(&mut self, line: &str) {
        let checkpoint = Checkpoint {
            mark: self.world.mark(),
            memory: self.conversation.memory.clone(),
            pending: self.conversation.queries.pending.as_slice().into(),
            line: line.trim().into(),
            has_acted: false,
            has_asked: false,
        };
        self.undo.open(checkpoint, &mut self.world);
    }

    /// An answer belongs to the line that asked for it. Anything else starts a line.
    pub(crate) fn continue_or_begin_line(&mut self, line: &str) {
        if self.undo.current().is_none() || self.query().is_none() {
            self.begin_line(line);
        }
    }

    /// Whether the latest line has asked a question that is still waiting.
    pub(crate) fn is_within_line(&self) -> bool {
        self.query().is_some() && self.undo.current().is_some_and(|line| line.has_asked)
    }

    pub(crate) fn close_line(&mut self) {
        if !self.is_within_line() {
            self.undo.close();
        }
    }

    pub(crate) fn note_acted(&mut self) {
        if let Some(line) = self.undo.current_mut() {
            line.has_acted = true;
        }
    }

    /// Runs some of the story's code. If it fails, all that it did is taken back, and the fault is reported.
    pub(crate) fn or_roll_back<T>(&mut self, run: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Option<T> {
        let (mark, events, requests) = (self.world.mark(), self.line.events.len(), self.line.requests.len());
        let fault = match run(self) {
            Ok(result) => return Some(result),
            Err(fault) => fault,
        };
        self.world.rollback(mark);
        self.line.events.truncate(events);
        self.line.requests.truncate(requests);
        self.refresh();
        let (file, line, reason) = (self.story.program.file(fault.at).to_string(), fault.at.line, fault.reason);
        self.tell(
            Message::new("fault")
                .with("file", file.as_str())
                .with("line", i64::from(line))
                .with("reason", reason.as_str()),
        );
        self.line.events.push(Event::Fault { reason, file, line });
        None
    }

    /// Drops questions about the game itself, such as "Really quit?", which a restored game should not ask again.
    pub(crate) fn drop_platform_queries(&mut self) {
        let program = &self.story.program;
        let is_librarys = |key| program.questions.iter().any(|own| own.key == key && program.is_library(own.at));
        let is_platforms = |pending: &Pending| match &pending.asker {
            Asker::Parser(_) => false,
            Asker::Story(asked) => pending.query.source == QuerySource::System && is_librarys(asked.key.clone()),
            Asker::Overwrite(_) | Asker::Resume(_) | Asker::Restore(_) => true,
        };
        self.conversation.queries.pending.retain(|pending| !is_platforms(pending));
    }
}
