//! Which of a story's own rules have run, and which of its prose has been shown.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prithee_model::ThingId;
use prithee_story::walk::{self, BlockRole, Node};
use prithee_story::{Location, Note, StatementKind, Story, Watcher};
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
struct Target {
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
struct Targets {
    rules: Vec<Target>,
    prose: Vec<Target>,
    /// What has run in this turn.
    ran: FxHashSet<Location>,
}

#[derive(Debug)]
pub(super) struct Tracker(Mutex<Targets>);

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
        let own = |mut targets: Vec<Target>| {
            targets.retain(|target| is_in(&story.program, package, target.at));
            // Copies share their prose, and some code is compiled once for each action that it covers.
            let mut seen = FxHashSet::default();
            targets.retain(|target| seen.insert((target.at, target.code, target.words.clone())));
            // Words that only one passage has show by themselves that it was printed.
            let mut counts: FxHashMap<_, usize> = FxHashMap::default();
            targets.iter().for_each(|target| *counts.entry(target.words.clone()).or_default() += 1);
            targets.iter_mut().for_each(|target| target.owner = target.owner.filter(|_| counts[&target.words] > 1));
            targets
        };
        Self(Mutex::new(Targets { rules: own(rules(story)), prose: own(prose(story)), ran: FxHashSet::default() }))
    }

    fn progress(&self) -> MutexGuard<'_, Targets> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends a turn, in which this was shown.
    pub fn saw(&self, output: &str, world: &World) {
        let (Targets { rules, prose, ran }, output) = (&mut *self.progress(), plain(output));
        for target in rules.iter_mut().chain(prose).filter(|target| !target.is_reached) {
            target.is_reached = target.code.is_none_or(|at| ran.contains(&at))
                && target.owner.is_none_or(|it| world.last_seen(it).is_some() || world.has(it, TraitId::VISITED))
                && target.words.iter().all(|(_, words)| output.contains(words));
        }
        ran.clear();
    }
}

/// The count over some stories that share a package. In each language, other parts of it are compiled.
pub(super) fn coverage(all: &[(prithee::Story, Arc<Tracker>)]) -> Coverage {
    let all: Vec<_> = all.iter().map(|(story, tracker)| (Sources::of(story), tracker.progress())).collect();
    let tally_of = |targets: fn(&Targets) -> &[Target]| {
        let stories: Vec<_> = all.iter().map(|(sources, progress)| (*sources, targets(progress))).collect();
        tally(&stories)
    };
    Coverage { rules: tally_of(|it| &it.rules), prose: tally_of(|it| &it.prose) }
}

/// A target that several stories may have.
struct SharedTarget<'g> {
    /// The position of the first story that has it.
    story: usize,
    target: &'g Target,
    /// In any of them.
    is_reached: bool,
}

fn tally(stories: &[(Sources, &[Target])]) -> Tally {
    let (mut merged, mut positions) = (Vec::<SharedTarget>::new(), FxHashMap::default());
    for (story, &(sources, targets)) in stories.iter().enumerate() {
        for target in targets {
            let module = &sources.program.modules[target.at.module.index()].name;
            let key = (module, target.at.start, target.code.map(|at| at.start), &target.words);
            let position = *positions.entry(key).or_insert(merged.len());
            if position == merged.len() {
                merged.push(SharedTarget { story, target, is_reached: false });
            }
            merged[position].is_reached |= target.is_reached;
        }
    }
    let texts = merged.chunk_by(|one, other| (one.story, one.target.text) == (other.story, other.target.text));
    let listed = texts.flat_map(|text| if text.iter().any(|it| it.is_reached) { text } else { &text[..1] });
    let missed = listed.filter(|it| !it.is_reached).map(|it| it.target.unreached(&stories[it.story].0));
    let mut missed: Vec<_> = missed.collect();
    missed.sort_by_key(|(at, _)| (at.module, at.start));
    let reached = merged.iter().filter(|it| it.is_reached).count();
    Tally { total: merged.len(), reached, unreached: missed.into_iter().map(|it| it.1).collect() }
}

impl Target {
    fn unreached(&self, sources: &Sources) -> (Location, Unreached) {
        let (at, words) = match self.words.first() {
            Some((first, _)) => {
                let words: Vec<_> = self.words.iter().map(|(written, _)| written.as_str()).collect();
                let words = words.join(" … ").split_whitespace().collect::<Vec<_>>().join(" ");
                (sources.find_prose(self.at, first), shortened(&words))
            }
            None => (self.at, sources.quote(self.at)),
        };
        (at, Unreached { place: sources.program.place(at), words })
    }
}

/// Only the words, in small letters, since printing changes capitals and spacing.
fn plain(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

fn rules(story: &Story) -> Vec<Target> {
    let blocks = walk::blocks(&story.program).into_iter().filter_map(|(role, block)| match role {
        BlockRole::Function | BlockRole::Original => None,
        BlockRole::Timed => Some((block.at, walk::first_written(block)?)),
        _ => Some((block.at, block.at)),
    });
    let all = blocks.chain(story.program.functions.iter().flat_map(walk::rules_on)).enumerate();
    all.map(|(text, (at, code))| Target {
        at,
        code: Some(code),
        words: Vec::new(),
        owner: None,
        text,
        is_reached: false,
    })
    .collect()
}

fn prose(story: &Story) -> Vec<Target> {
    let (program, mut targets) = (&story.program, Vec::new());
    let mut add = |at, code, owner, passages: Vec<Passage>| {
        let is_state =
            |passage: &Passage| matches!(&passage[..], [word] if story.lexicon.states.contains_key(&word[..]));
        let text = targets.len();
        for passage in passages.into_iter().filter(|passage| !is_state(passage)) {
            let pieces = passage.iter().map(|piece| (piece.clone(), plain(piece)));
            let words: Vec<_> = pieces.filter(|(_, plain)| !plain.is_empty()).collect();
            targets.extend((!words.is_empty()).then_some(Target { at, code, words, owner, text, is_reached: false }));
        }
    };
    for (_, block) in walk::blocks(program) {
        walk::statements(&block.statements, &mut |at, node| match node {
            Node::Statement(
                StatementKind::Say(it, _)
                | StatementKind::Refuse(it)
                | StatementKind::End(_, it)
                | StatementKind::Return(Some(it)),
            ) => {
                add(at, Some(at), None, passages::of_expr(program, it));
            }
            // It may be shown in a later turn.
            Node::Statement(StatementKind::Set(_, it) | StatementKind::Update(_, _, it)) => {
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
    targets
}

/// Those of properties and variables, each with the thing that it is given to.
fn first_values(story: &Story) -> impl Iterator<Item = (Location, Option<ThingId>, &Value)> {
    let program = &story.program;
    let things = (0..).map(ThingId).zip(&program.things).map(|(id, thing)| (thing.at, Some(id), &*thing.template));
    let kinds = program.traits.iter().filter_map(|kind| Some((kind.at, None, kind.kind.as_deref()?)));
    let given = things.chain(kinds).flat_map(|(at, owner, it)| it.properties.iter().map(move |it| (at, owner, &it.1)));
    given.chain(program.variables.iter().chain(&program.properties).map(|it| (it.at, None, &it.initial)))
}
