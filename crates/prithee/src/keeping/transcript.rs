//! Transcripts that play again to the same game.
//!
//! A transcript is what the player saw, with each command after `> `. A line that starts `#prithee` holds, as JSON, what
//! the commands do not say: how the game began, a click, a timeout, or how a save went.

use std::collections::{BTreeMap, VecDeque};
use std::error::Error;

use prithee_engine::{Contents, HostOutcome, Identity, Lasting, Order, Returned};
use prithee_model::{HostRequest, Query, Settings, Text};
use serde::{Deserialize, Serialize};

use super::places::Places;
use crate::game::Game;
use crate::story::Story;
use crate::turn::Turn;
use crate::wording::Param;

/// Far more than a player's whole game takes.
const MOST_MOVES: usize = 50_000;
const MARK: &str = "#prithee ";
const VERSION: u64 = 2;

/// What a player can do. None names a query by id, so that it can be done again after the story is edited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// Types a line.
    Input(String),
    /// Picks an option, by its words if it has moved.
    Choose {
        /// Its position.
        index: usize,
        /// Its words.
        label: String,
    },
    /// Gives up the active query.
    Cancel(bool),
    /// Lets it run out.
    Timeout(bool),
    /// Lets so many milliseconds pass.
    Elapse(u64),
    /// Writes to the story, calls it or tries an action, as only a host can. Only a transcript holds one.
    #[doc(hidden)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    Order(Order),
    /// Goes on from a save.
    Restore(String),
}

impl Move {
    /// Gives what the player is shown to have typed. Nothing if the move could not be made.
    pub fn play(&self, game: &mut Game) -> Option<Option<String>> {
        self.attempt(game).ok()
    }

    fn attempt(&self, game: &mut Game) -> Result<Option<String>, Box<dyn Error>> {
        let active = game.query().map(|query| query.id);
        let asked = |is_wanted: bool| active.filter(|_| is_wanted).ok_or("no question awaits an answer");
        match self {
            Self::Input(line) => drop(game.input(line)),
            Self::Choose { index, label } => match game.query().and_then(|query| position(query, *index, label)) {
                Some(index) => drop(game.choose(asked(true)?, index)?),
                None => drop(game.input(label)),
            },
            Self::Cancel(wanted) => drop(game.cancel(asked(*wanted)?)?),
            Self::Timeout(wanted) => drop(game.timeout(asked(*wanted)?)?),
            Self::Elapse(time) => drop(game.elapse(*time)),
            Self::Order(order) => drop(game.obey(order.clone())?),
            Self::Restore(save) => drop(game.restore(save)?),
        }
        Ok(self.typed().map(str::to_owned))
    }

    fn typed(&self) -> Option<&str> {
        match self {
            Self::Input(words) | Self::Choose { label: words, .. } => Some(words),
            Self::Cancel(_) | Self::Timeout(_) | Self::Elapse(_) | Self::Order(_) | Self::Restore(_) => None,
        }
    }
}

/// An edit may have moved the option, or reworded it.
fn position(query: &Query, index: usize, label: &str) -> Option<usize> {
    let is_in_place = query.options.get(index).is_some_and(|option| option == label);
    if is_in_place { Some(index) } else { query.options.iter().position(|option| option == label) }
}

/// What led to a game's latest turn.
#[derive(Clone, Debug, Default)]
pub(crate) enum Cause {
    /// With the lasting variables that it began from.
    Opening(Lasting),
    /// A line, or the option at a position, and the replies to what it asked of the host.
    Typed(Option<usize>, Vec<HostOutcome>),
    Cancel(Vec<HostOutcome>),
    Timeout(Vec<HostOutcome>),
    Elapse(u64, Vec<HostOutcome>),
    Order(Box<Order>, Vec<HostOutcome>),
    /// Something that a transcript cannot do again.
    #[default]
    Outside,
}

impl Cause {
    pub fn note(&mut self, reply: &HostOutcome) {
        if let Self::Typed(_, served)
        | Self::Cancel(served)
        | Self::Timeout(served)
        | Self::Elapse(_, served)
        | Self::Order(_, served) = self
        {
            served.push(reply.clone());
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Start {
    transcript: u64,
    story: Identity,
    /// In hexadecimal, as in a save.
    seed: String,
    settings: Settings,
    /// Where it does not start at the opening.
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<String>,
    #[serde(default, skip_serializing_if = "Lasting::is_empty")]
    lasting: Lasting,
    /// What the host's functions returned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    returned: Vec<Returned>,
}

#[derive(Clone, Serialize, Deserialize)]
struct RecordedMove {
    #[serde(rename = "move")]
    made: Move,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    served: Vec<HostOutcome>,
    /// What the lasting variables have become, where no move can say how.
    #[serde(default, skip_serializing_if = "Lasting::is_empty")]
    lasting: Lasting,
    /// What the host's functions returned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    returned: Vec<Returned>,
}

fn marked(note: &impl Serialize) -> String {
    format!("{MARK}{}\n", prithee_model::json_line(note))
}

fn shown(turn: Turn, typed: Option<&str>) -> String {
    if typed.is_none() && turn.raw.text.is_blank() {
        return String::new();
    }
    let mark = MARK.trim_end();
    format!("\n{}", turn.transcript(typed)).replace(&format!("\n{mark}"), &format!("\n {mark}")).split_off(1)
}

fn returned_in(turn: Turn) -> Vec<Returned> {
    turn.bridge.map(|bridge| bridge.returned.clone()).unwrap_or_default()
}

fn whole(turn: Turn) -> String {
    Contents::with_history(turn.engine).sealed(&Identity::of(turn.engine.story()), None)
}

/// A transcript's first turn. `places` says whose it is, where the story's source does not.
pub fn transcript_start(turn: Turn, typed: Option<&str>, places: Option<&Places>) -> String {
    let story = places.map_or_else(|| Identity::of(turn.engine.story()), |places| places.identity.clone());
    let (seed, settings) = (format!("{:x}", turn.engine.seed()), turn.engine.settings());
    let (save, lasting) = match turn.cause {
        Cause::Opening(lasting) => (None, lasting.clone()),
        _ => (Some(whole(turn)), turn.engine.lasting()),
    };
    let returned = if save.is_none() { returned_in(turn) } else { Vec::new() };
    shown(turn, typed) + &marked(&Start { transcript: VERSION, story, seed, settings, save, lasting, returned }) + "\n"
}

/// Each later turn.
pub fn transcript_move(turn: Turn, typed: Option<&str>) -> String {
    let words = || typed.unwrap_or_default().to_owned();
    let (made, served) = match turn.cause {
        Cause::Typed(None, served) => (Move::Input(words()), served),
        Cause::Typed(Some(index), served) => (Move::Choose { index: *index, label: words() }, served),
        Cause::Cancel(served) => (Move::Cancel(true), served),
        Cause::Timeout(served) => (Move::Timeout(true), served),
        Cause::Elapse(time, served) => (Move::Elapse(*time), served),
        Cause::Order(order, served) => (Move::Order(Order::clone(order)), served),
        Cause::Opening(_) | Cause::Outside => {
            // The command, if there is one, is for the reader alone.
            let text = shown(turn, typed);
            let text = if typed.is_some() { format!(" {text}") } else { text };
            let step = RecordedMove { lasting: turn.engine.lasting(), ..RecordedMove::of(Move::Restore(whole(turn))) };
            return text + &marked(&step) + "\n";
        }
    };
    RecordedMove { served: served.clone(), returned: returned_in(turn), ..RecordedMove::of(made) }
        .written(&shown(turn, typed))
}

impl RecordedMove {
    fn of(made: Move) -> Self {
        Self { made, served: Vec::new(), lasting: Lasting::default(), returned: Vec::new() }
    }

    fn written(&self, text: &str) -> String {
        let is_plain =
            matches!(&self.made, Move::Input(line) if Text::plain(line).to_string() == *line && !line.contains('\n'));
        if is_plain && self.served.is_empty() && self.returned.is_empty() { text.into() } else { marked(self) + text }
    }
}

/// Stands in for the host in a replay, and stores nothing.
#[derive(Clone, Default)]
pub(crate) struct Script {
    replies: VecDeque<HostOutcome>,
    /// What was saved, for a transcript that does not say how its saves went.
    slots: BTreeMap<String, String>,
}

impl Script {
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
        places: Option<&Places>,
        each: &mut dyn FnMut(Turn, Option<&str>),
    ) -> Result<Self, Unplayable> {
        Self::up_to(MOST_MOVES, story, text, places, each)
    }

    /// The same, with another limit on its moves.
    pub(crate) fn up_to(
        most_moves: usize,
        story: &Story,
        text: &str,
        places: Option<&Places>,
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
        game.script = Some(Box::default());
        if let Some(save) = save {
            game.engine.set_lasting(&lasting);
            game.restore(&save).map_err(|refusal| Unplayable::Refused(refusal.to_string()))?;
        }
        Ok(Self::play(game, steps.into_iter().map(|(_, step)| step), places, each))
    }

    /// Plays some moves from the opening, where these saves already exist.
    pub fn of_moves(
        story: &Story,
        (seed, moves, slots): (u64, Vec<Move>, BTreeMap<String, String>),
        each: &mut dyn FnMut(Turn, Option<&str>),
    ) -> Self {
        let mut game = Game::new(story, seed);
        game.script = Some(Box::new(Script { slots, ..Script::default() }));
        Self::play(game, moves.into_iter().take(MOST_MOVES).map(RecordedMove::of), None, each)
    }

    /// Those have no mark, so one is known by the story's giving many of the replies that it has.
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
        places: Option<&Places>,
        each: &mut dyn FnMut(Turn, Option<&str>),
    ) -> Self {
        each(game.last_turn(), None);
        let mut transcript = transcript_start(game.last_turn(), None, places);
        let mut first_skipped = None;
        for (at, mut step) in steps.enumerate() {
            game.script.iter_mut().for_each(|script| script.replies = step.served.iter().cloned().collect());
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
            if let Cause::Typed(_, served) = &game.cause
                && step.served.is_empty()
            {
                step.served.clone_from(served);
            }
            if typed.is_some() || !game.last.text.is_blank() {
                each(game.last_turn(), typed.as_deref());
            }
            transcript += &step.written(&shown(game.last_turn(), typed.as_deref()));
        }
        (game.script, game.engine.supplies) = (None, None);
        Self { game, transcript, is_exact: true, first_skipped }
    }
}

/// The steps from a line on, each with the position of its last line. Fails with that of a line that is damaged.
fn steps(lines: &[&str], from: usize) -> Result<Vec<(usize, RecordedMove)>, usize> {
    let (mut steps, mut is_spoken_for) = (Vec::new(), false);
    for (at, line) in lines.iter().enumerate().skip(from) {
        let is_own = !std::mem::take(&mut is_spoken_for);
        if let Some(json) = line.strip_prefix(MARK) {
            let step: RecordedMove = serde_json::from_str(json).map_err(|_| at)?;
            is_spoken_for = step.made.typed().is_some();
            steps.push((at, step));
        } else if let Some(typed) = line.strip_prefix("> ").or((*line == ">").then_some("")).filter(|_| is_own) {
            steps.push((at, RecordedMove::of(Move::Input(typed.into()))));
        }
    }
    Ok(steps)
}
