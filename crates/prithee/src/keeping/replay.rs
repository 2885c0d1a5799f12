//! Plays moves and transcripts again.

use std::collections::{BTreeMap, VecDeque};
use std::error::Error;

use prithee_engine::{HostCommand, HostOutcome};
use prithee_model::{HostRequest, Query};

use super::places::SaveLocation;
use super::transcript::{MARK, RecordedMove, Start, VERSION, shown, transcript_start};
use crate::cause::{Cause, PlayerInput};
use crate::game::Game;
use crate::story::Story;
use crate::turn::Turn;
use crate::wording::Param;

/// Far more than a player's whole game takes.
const MOST_MOVES: usize = 50_000;

impl PlayerInput {
    /// Makes the move in a game, and gives what the player is shown to have typed for it. The outer value is `None` if
    /// the move could not be made.
    pub fn play(&self, game: &mut Game) -> Option<Option<String>> {
        self.attempt(game).ok()
    }

    fn attempt(&self, game: &mut Game) -> Result<Option<String>, Box<dyn Error>> {
        let active = game.query().map(|query| query.id);
        let asked = |is_wanted: bool| active.filter(|_| is_wanted).ok_or("no question awaits an answer");
        match self {
            Self::Input(line) => drop(game.input(line)),
            Self::Choose { index, label } => match game.query().and_then(|query| option_position(query, *index, label))
            {
                Some(index) => drop(game.choose(asked(true)?, index)?),
                None => drop(game.input(label)),
            },
            Self::Cancel(wanted) => drop(game.cancel(asked(*wanted)?)?),
            Self::Timeout(wanted) => drop(game.timeout(asked(*wanted)?)?),
            Self::Elapse(time) => drop(game.elapse(*time)),
            Self::Order(order) => drop(game.obey(HostCommand::clone(order))?),
            Self::Restore(save) => drop(game.restore(save)?),
        }
        Ok(self.typed().map(str::to_owned))
    }
}

/// Finds an option by its words, since an edit to the story may have moved it.
fn option_position(query: &Query, index: usize, label: &str) -> Option<usize> {
    let is_in_place = query.options.get(index).is_some_and(|option| option == label);
    if is_in_place { Some(index) } else { query.options.iter().position(|option| option == label) }
}

/// Stands in for the host in a replay, and stores nothing.
#[derive(Clone, Default)]
pub(crate) struct ReplayHost {
    replies: VecDeque<HostOutcome>,
    /// What was saved, for a transcript that does not say how its saves went.
    slots: BTreeMap<String, String>,
}

impl ReplayHost {
    pub fn serve(&mut self, request: &HostRequest) -> HostOutcome {
        match (self.replies.pop_front(), request) {
            (Some(HostOutcome::Done(_)), _) => HostOutcome::Skipped,
            (Some(HostOutcome::Held(reason)), _) => HostOutcome::Failed(reason),
            (Some(reply), _) => reply,
            (None, HostRequest::Save { slot, overwrite: false, .. }) if self.slots.contains_key(slot) => {
                HostOutcome::Exists
            }
            (None, HostRequest::Save { slot, data, .. }) => {
                self.slots.insert(slot.clone(), data.clone());
                HostOutcome::Skipped
            }
            (None, HostRequest::Restore { slot }) => self
                .slots
                .get(slot)
                .cloned()
                .map_or_else(|| HostOutcome::Missing(self.slots.keys().cloned().collect()), HostOutcome::Ours),
            (None, _) => HostOutcome::Skipped,
        }
    }
}

/// Why a text cannot be played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// It is no transcript.
    Unknown,
    /// It is one, and this is why, in the story's language.
    Refused(String),
}

/// A game that has been played again.
#[non_exhaustive]
pub struct Replay {
    /// It has no keeper.
    pub game: Game,
    /// The same moves, with what the story now says to them.
    pub transcript: String,
    /// False for a transcript of the first release, which did not hold its luck.
    pub is_exact: bool,
    /// The first move that could not be made, and why.
    pub(crate) first_skipped: Option<String>,
}

impl Replay {
    /// Plays a transcript, and shows `each` every turn with what was typed for it. It must be the story's, if there are
    /// `places` to say what that is.
    pub fn of(
        story: &Story,
        text: &str,
        places: Option<&SaveLocation>,
        each: &mut dyn FnMut(Turn, Option<&str>),
    ) -> Result<Self, Unplayable> {
        Self::up_to(MOST_MOVES, story, text, places, each)
    }

    /// The same, with another limit on its moves.
    pub(crate) fn up_to(
        most_moves: usize,
        story: &Story,
        text: &str,
        places: Option<&SaveLocation>,
        each: &mut dyn FnMut(Turn, Option<&str>),
    ) -> Result<Self, Unplayable> {
        let lines: Vec<_> = text.trim_start_matches('\u{FEFF}').lines().flat_map(|line| line.split('\r')).collect();
        let blank = Game::new(story, 0);
        let refuse = |id, params: &[_]| Unplayable::Refused(blank.last_turn().message(id, params));
        let damaged = |at: usize| refuse("replay_damaged", &[("line", Param::Number(at as i64 + 1))]);
        let first = lines.iter().position(|line| line.starts_with(MARK));
        let start = first.map(|at| serde_json::from_str::<Start>(&lines[at][MARK.len()..]).map_err(|_| damaged(at)));
        let start = start.transpose()?;
        let steps = steps(&lines, first.map_or(0, |at| at + 1)).map_err(damaged)?;
        if steps.len() > most_moves {
            return Err(refuse("replay_too_long", &[("limit", Param::Number(most_moves as i64))]));
        }
        let Some(Start { transcript, story: identity, seed, settings, save, lasting, returned }) = start else {
            return Self::of_first_release(story, &lines, steps, each);
        };
        if transcript > VERSION {
            return Err(refuse("restore_newer", &[("version", Param::Number(transcript as i64))]));
        } else if places.is_some_and(|places| !places.includes(&identity, &story.compiled)) {
            return Err(refuse("replay_foreign", &[("title", Param::Text(&identity.title))]));
        }
        let seed = u64::from_str_radix(&seed, 16).map_err(|_| damaged(first.unwrap_or(0)))?;
        let mut builder = Game::builder(story).seed(seed).settings(settings);
        (builder.lasting, builder.supplies.get_or_insert_default().recorded) = (lasting.clone(), returned.into());
        let mut game = builder.start();
        game.replay_host = Some(Box::default());
        if let Some(save) = save {
            game.engine.set_lasting(&lasting);
            game.restore(&save).map_err(|refusal| Unplayable::Refused(refusal.to_string()))?;
        }
        Ok(Self::play(game, steps.into_iter().map(|(_, step)| step), places, each))
    }

    /// Plays some moves from the opening, where these saves already exist.
    pub fn of_moves(
        story: &Story,
        (seed, moves, slots): (u64, Vec<PlayerInput>, BTreeMap<String, String>),
        each: &mut dyn FnMut(Turn, Option<&str>),
    ) -> Self {
        let mut game = Game::new(story, seed);
        game.replay_host = Some(Box::new(ReplayHost { slots, ..ReplayHost::default() }));
        Self::play(game, moves.into_iter().take(MOST_MOVES).map(RecordedMove::of), None, each)
    }

    /// A transcript from the first release has no marked lines. It is taken to be this story's if the story gives at
    /// least a quarter of its replies.
    fn of_first_release(
        story: &Story,
        lines: &[&str],
        steps: Vec<(usize, RecordedMove)>,
        each: &mut dyn FnMut(Turn, Option<&str>),
    ) -> Result<Self, Unplayable> {
        let (replies, moves): (Vec<_>, Vec<_>) =
            steps.into_iter().map(|(at, step)| (lines.get(at + 1), step.made)).unzip();
        let (mut expected, mut alike) = (replies.iter(), 0);
        let replay = Self::of_moves(story, (0, moves, BTreeMap::new()), &mut |turn, typed| {
            let reply = typed.and_then(|_| *expected.next()?).map(|line| line.trim()).filter(|line| !line.is_empty());
            alike += usize::from(reply.is_some_and(|reply| turn.text().lines().next() == Some(reply)));
            each(turn, typed);
        });
        if alike == 0 || alike * 4 < replies.len() {
            Err(Unplayable::Unknown)
        } else {
            Ok(Self { is_exact: false, ..replay })
        }
    }

    fn play(
        mut game: Game,
        steps: impl Iterator<Item = RecordedMove>,
        places: Option<&SaveLocation>,
        each: &mut dyn FnMut(Turn, Option<&str>),
    ) -> Self {
        each(game.last_turn(), None);
        let mut transcript = transcript_start(game.last_turn(), None, places);
        let mut first_skipped = None;
        for (at, mut step) in steps.enumerate() {
            game.replay_host
                .iter_mut()
                .for_each(|replay_host| replay_host.replies = step.served.iter().cloned().collect());
            game.engine.supplies.iter_mut().for_each(|supplies| supplies.recorded = step.returned.clone().into());
            if !step.lasting.is_empty() {
                game.engine.set_lasting(&step.lasting);
            }
            // A move that an edit has made pointless is still written, for the edit may be taken back.
            let typed = match step.made.attempt(&mut game) {
                Ok(typed) => typed,
                Err(reason) => {
                    first_skipped.get_or_insert_with(|| format!("move {} cannot be played again: {reason}", at + 1));
                    transcript += &step.written("");
                    continue;
                }
            };
            if let Cause::Move { host_replies, .. } = &game.cause
                && typed.is_some()
                && step.served.is_empty()
            {
                step.served.clone_from(host_replies);
            }
            if typed.is_some() || !game.last.text.is_blank() {
                each(game.last_turn(), typed.as_deref());
            }
            transcript += &step.written(&shown(game.last_turn(), typed.as_deref()));
        }
        (game.replay_host, game.engine.supplies) = (None, None);
        Self { game, transcript, is_exact: true, first_skipped }
    }
}

/// The steps from a line on, each with the position of its last line. Fails with that of a line that is damaged.
fn steps(lines: &[&str], from: usize) -> Result<Vec<(usize, RecordedMove)>, usize> {
    // A marked line that holds a typed move is followed by that move's `> ` line, which is only for the reader.
    let (mut steps, mut echo_is_next) = (Vec::new(), false);
    for (at, line) in lines.iter().enumerate().skip(from) {
        let is_own = !std::mem::take(&mut echo_is_next);
        if let Some(json) = line.strip_prefix(MARK) {
            let step: RecordedMove = serde_json::from_str(json).map_err(|_| at)?;
            echo_is_next = step.made.typed().is_some();
            steps.push((at, step));
        } else if let Some(typed) = line.strip_prefix("> ").or((*line == ">").then_some("")).filter(|_| is_own) {
            steps.push((at, RecordedMove::of(PlayerInput::Input(typed.into()))));
        }
    }
    Ok(steps)
}
