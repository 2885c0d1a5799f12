//! Which of a story's own rules have run, and which of its prose has been shown.

use std::sync::{Mutex, MutexGuard, PoisonError};

use prithee_model::ThingId;
use prithee_story::walk::{self, Job, Node};
use prithee_story::{Location, Note, Step, Story, Watcher};
use prithee_world::{TraitId, Value, World};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::passages::{self, Passage};
use crate::sources::{Sources, compiled, is_in, shortened};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// Rules, parts of actions, topics, timers, scenes and the handlers of questions.
    pub rules: Tally,
    /// Each text, and each choice within one.
    pub prose: Tally,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub total: usize,
    pub reached: usize,
    /// In the order of the source. A text of which nothing was shown is listed once, without its choices.
    pub unreached: Vec<Unreached>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreached {
    /// Such as `shop.story:12`.
    pub place: String,
    /// How it starts.
    pub words: String,
}

#[derive(Debug)]
struct Goal {
    /// Where it is, or for prose, a place shortly before it.
    at: Location,
    /// The code that must run in the turn that reaches it.
    code: Option<Location>,
    /// The words that must be shown in that turn, as written and as [`plain`] gives them.
    words: Vec<(String, String)>,
    /// For a description that others share, the thing that the player must have come across.
    owner: Option<ThingId>,
    /// The same for a text and all the choices within it.
    text: usize,
    is_reached: bool,
}

#[derive(Debug)]
struct Progress {
    rules: Vec<Goal>,
    prose: Vec<Goal>,
    /// What has run in this turn.
    ran: FxHashSet<Location>,
}

#[derive(Debug)]
pub(super) struct Tracker(Mutex<Progress>);

impl Watcher for Tracker {
    fn note(&self, _: &World, note: Note) {
        if let Note::Entered(at) | Note::Statement(at) = note {
            self.progress().ran.insert(at);
        }
    }
}

impl Tracker {
    /// It counts what is in a package, or with none, the story's own.
    pub fn new(story: &prithee::Story, package: Option<&str>) -> Self {
        let story = compiled(story);
        let own = |mut goals: Vec<Goal>| {
            goals.retain(|goal| is_in(&story.program, package, goal.at));
            // Copies share their prose, and some code is compiled once for each action that it covers.
            let mut seen = FxHashSet::default();
            goals.retain(|goal| seen.insert((goal.at, goal.code, goal.words.clone())));
            // Words that only one passage has show by themselves that it was printed.
            let mut counts: FxHashMap<_, usize> = FxHashMap::default();
            goals.iter().for_each(|goal| *counts.entry(goal.words.clone()).or_default() += 1);
            goals.iter_mut().for_each(|goal| goal.owner = goal.owner.filter(|_| counts[&goal.words] > 1));
            goals
        };
        Self(Mutex::new(Progress { rules: own(rules(story)), prose: own(prose(story)), ran: FxHashSet::default() }))
    }

    /// Counts as reached what was so in another story that has the same package.
    pub fn carry_over(&self, story: &prithee::Story, (earlier, its_story): (&Self, &prithee::Story)) {
        let mark = |story: &prithee::Story, goal: &Goal| {
            let module = compiled(story).program.modules[goal.at.module.index()].name.clone();
            (module, goal.at.start, goal.code.map(|at| at.start), goal.words.clone())
        };
        let (earlier, Progress { rules, prose, .. }) = (earlier.progress(), &mut *self.progress());
        let reached = earlier.rules.iter().chain(&earlier.prose).filter(|goal| goal.is_reached);
        let reached: FxHashSet<_> = reached.map(|goal| mark(its_story, goal)).collect();
        rules.iter_mut().chain(prose).for_each(|goal| goal.is_reached |= reached.contains(&mark(story, goal)));
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends a turn, in which this was shown.
    pub fn saw(&self, output: &str, world: &World) {
        let (Progress { rules, prose, ran }, output) = (&mut *self.progress(), plain(output));
        for goal in rules.iter_mut().chain(prose).filter(|goal| !goal.is_reached) {
            goal.is_reached = goal.code.is_none_or(|at| ran.contains(&at))
                && goal.owner.is_none_or(|it| world.last_seen(it).is_some() || world.has(it, TraitId::VISITED))
                && goal.words.iter().all(|(_, words)| output.contains(words));
        }
        ran.clear();
    }

    pub fn coverage(&self, story: &prithee::Story) -> Coverage {
        let (sources, progress) = (Sources::of(story), self.progress());
        let locate = |goal: &Goal| match goal.words.first() {
            Some((first, _)) => {
                let words: Vec<_> = goal.words.iter().map(|(written, _)| written.as_str()).collect();
                let words = words.join(" … ").split_whitespace().collect::<Vec<_>>().join(" ");
                (sources.find_prose(goal.at, first), shortened(&words))
            }
            None => (goal.at, sources.quote(goal.at)),
        };
        let tally = |goals: &[Goal]| {
            let texts = goals.chunk_by(|one, other| one.text == other.text);
            let listed = texts.flat_map(|text| if text.iter().any(|it| it.is_reached) { text } else { &text[..1] });
            let mut missed: Vec<_> = listed.filter(|goal| !goal.is_reached).map(locate).collect();
            missed.sort_by_key(|(at, _)| (at.module, at.start));
            let unreached = missed.into_iter().map(|(at, words)| Unreached { place: sources.place(at), words });
            let reached = goals.iter().filter(|goal| goal.is_reached).count();
            Tally { total: goals.len(), reached, unreached: unreached.collect() }
        };
        Coverage { rules: tally(&progress.rules), prose: tally(&progress.prose) }
    }
}

/// Only the words, in small letters, since printing changes capitals and spacing.
fn plain(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

fn rules(story: &Story) -> Vec<Goal> {
    let goals = walk::blocks(&story.program).into_iter().enumerate().filter_map(|(text, (job, block))| {
        let code = match job {
            Job::Function | Job::Original => None,
            Job::Timed => walk::first_written(block),
            _ => Some(block.at),
        };
        code.map(|code| Goal {
            at: block.at,
            code: Some(code),
            words: Vec::new(),
            owner: None,
            text,
            is_reached: false,
        })
    });
    goals.collect()
}

fn prose(story: &Story) -> Vec<Goal> {
    let (program, mut goals) = (&story.program, Vec::new());
    let mut add = |at, code, owner, passages: Vec<Passage>| {
        let is_state =
            |passage: &Passage| matches!(&passage[..], [word] if story.lexicon.states.contains_key(&word[..]));
        let text = goals.len();
        for passage in passages.into_iter().filter(|passage| !is_state(passage)) {
            let pieces = passage.iter().map(|piece| (piece.clone(), plain(piece)));
            let words: Vec<_> = pieces.filter(|(_, plain)| !plain.is_empty()).collect();
            goals.extend((!words.is_empty()).then_some(Goal { at, code, words, owner, text, is_reached: false }));
        }
    };
    for (_, block) in walk::blocks(program) {
        walk::statements(&block.statements, &mut |at, node| match node {
            Node::Step(Step::Say(it, _) | Step::Refuse(it) | Step::End(_, it) | Step::Return(Some(it))) => {
                add(at, Some(at), None, passages::of_expr(program, it));
            }
            // It may be shown in a later turn.
            Node::Step(Step::Set(_, it) | Step::Update(_, _, it)) => {
                add(at, None, None, passages::of_expr(program, it))
            }
            _ => {}
        });
    }
    for formula in walk::wordings(program) {
        add(formula.at, Some(formula.at), None, passages::of_expr(program, &formula.expr));
    }
    for (at, owner, value) in first_values(story) {
        add(at, None, owner, passages::of_value(program, value));
    }
    goals
}

/// Those of properties and variables, each with the thing that it is given to.
fn first_values(story: &Story) -> impl Iterator<Item = (Location, Option<ThingId>, &Value)> {
    let program = &story.program;
    let things = (0..).map(ThingId).zip(&program.things).map(|(id, thing)| (thing.at, Some(id), &*thing.template));
    let kinds = program.traits.iter().filter_map(|kind| Some((kind.at, None, kind.kind.as_deref()?)));
    let given = things.chain(kinds).flat_map(|(at, owner, it)| it.properties.iter().map(move |it| (at, owner, &it.1)));
    given.chain(program.variables.iter().chain(&program.properties).map(|it| (it.at, None, &it.initial)))
}
