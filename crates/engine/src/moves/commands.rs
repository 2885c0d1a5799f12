//! The moves that make sense now, each with a line that does it.
//!
//! The resolver is the judge of a line. Where each thing has a name of its own its verdict holds from one turn to the
//! next, so the story keeps it.

use prithee_model::{QueryType, ThingId};
use prithee_parser::{NamePart, Pronoun, Role};
use prithee_resolver::{Argument, Scene};
use prithee_runtime::Runner;
use prithee_story::{DIALOGUE_PREFIX, Piece};
use prithee_world::TraitId;
use rustc_hash::FxHashSet;
use smallvec::smallvec;

use super::candidates::{Candidate, Filler};
use super::meaning::Move;
use crate::game::Game;

/// The most verdicts that a story keeps.
const MOST_KEPT: usize = 100_000;

impl Game {
    /// The lines that make sense now: the answers that any active query offers, and then commands.
    pub fn commands(&self) -> Vec<String> {
        let count = self.query().filter(|query| query.kind != QueryType::FreeText).map_or(0, |it| it.options.len());
        let mut lines = self.worded(&|_, line| line);
        lines.splice(..0, (0..count).filter_map(|index| self.answer_for(index)));
        lines
    }

    /// The moves behind those commands.
    pub fn offered_moves(&self) -> Vec<(Move, String)> {
        self.worded(&|candidate, line| (self.move_of(candidate), line))
    }

    /// A dialogue's choices stay open until the player walks away from them, so there commands are listed too.
    /// So they are where a question has no answers to list.
    fn worded<T>(&self, pair: &dyn Fn(&Candidate, String) -> T) -> Vec<T> {
        match self.query() {
            _ if self.has_ended() => Vec::new(),
            None => self.worded_freely(pair),
            Some(query) if query.message_id.starts_with(DIALOGUE_PREFIX) || query.options.is_empty() => {
                let unless_answer = |it: &Candidate, line: String| self.interrupts(&line).then(|| pair(it, line));
                let free = self.interrupted().filter(|game| game.query().is_none() && !game.has_ended());
                free.into_iter().flat_map(|game| game.worded_freely(&unless_answer)).flatten().collect()
            }
            Some(_) => Vec::new(),
        }
    }

    fn worded_freely<T>(&self, pair: &dyn Fn(&Candidate, String) -> T) -> Vec<T> {
        let (candidates, wordings) = (self.candidates(), &self.story.repertoire().wordings);
        let (mut found, mut learnt) = (Vec::with_capacity(candidates.len()), Vec::new());
        // Nothing waits for the lock, so a process that was forked while it was held still plays.
        let kept = wordings.try_read().ok();
        let alike = self.alike();
        for candidate in &candidates {
            let judged = || self.line_to_show(&self.move_of(candidate));
            let is_clear = !candidate.things().chain(candidate.ordered).any(|thing| alike.contains(&thing));
            let line = match self.plainest(candidate).filter(|_| is_clear && self.story.repertoire().has_fixed_grammar)
            {
                None => judged(),
                Some(plain) => match kept.as_ref().and_then(|kept| kept.get(&plain)) {
                    Some(&(action, is_meant)) if action == candidate.action => is_meant.then_some(plain),
                    _ => {
                        let line = judged();
                        // Any other line may rest on how things stand now.
                        if line.as_ref().is_none_or(|line| *line == plain) {
                            learnt.push((plain, (candidate.action, line.is_some())));
                        }
                        line
                    }
                },
            };
            found.extend(line.map(|line| pair(candidate, line)));
        }
        drop(kept);
        if !learnt.is_empty()
            && let Ok(mut kept) = wordings.try_write()
            && kept.len() < MOST_KEPT
        {
            kept.extend(learnt);
        }
        found
    }

    pub(super) fn move_of(&self, candidate: &Candidate) -> Move {
        let argument = |filler: &Filler| match *filler {
            Filler::Nothing => Argument::Nothing,
            Filler::Thing(thing) => Argument::Things(smallvec![thing]),
            Filler::Way(way) => Argument::Direction(way),
            Filler::Topic(topic) => self.subject(topic),
            Filler::Named(id) => Argument::Text(self.story.program.types.named_values[id.index()].words[0].to_string()),
        };
        let arguments = candidate.fillers.iter().map(argument).collect();
        Move { actor: candidate.ordered.unwrap_or(self.player()), action: candidate.action, arguments }
    }

    /// The action's first form, with each thing's printed name.
    fn plainest(&self, candidate: &Candidate) -> Option<String> {
        let (story, fillers) = (&*self.story, &candidate.fillers);
        let slots = (0..fillers.len()).filter(|&at| fillers[at] != Filler::Nothing).fold(0, |all, at| all | 1 << at);
        let family = story.repertoire().book.families(candidate.action).iter().find(|it| it.slots == slots)?;
        let (name, mut line) = (|thing| self.printed_name(thing), String::with_capacity(48));
        if let Some(actor) = candidate.ordered {
            line.extend([name(actor), ", "]);
        }
        for piece in family.forms.first()? {
            match piece {
                Piece::Words(words) => line.push_str(words),
                Piece::Slot(at) => match fillers[*at] {
                    Filler::Thing(thing) if thing == self.player() => {
                        line.push_str(&self.word_for(Role::Pronoun(Pronoun::Speaker))?);
                    }
                    Filler::Thing(thing) | Filler::Topic(thing) => line.push_str(name(thing)),
                    Filler::Way(way) => line.push_str(&story.direction_words(way)[0]),
                    Filler::Named(id) => line.push_str(&story.program.types.named_values[id.index()].words[0]),
                    Filler::Nothing => {}
                },
            }
            line.push(' ');
        }
        line.pop();
        Some(line)
    }

    /// The things whose name might just now mean another. Those named or made in play are compared as they come.
    fn alike(&self) -> FxHashSet<ThingId> {
        let (story, world) = (&*self.story, &self.world);
        let is_new = |thing| {
            world.made_as(thing).is_some() || world.naming(thing).is_some() || self.words.worked_out(thing).is_some()
        };
        let declared = &story.repertoire().namesakes;
        let is_any_new =
            world.created().len() > 0 || world.renamed().next().is_some() || story.hooks.names().next().is_some();
        let is_any_new = is_any_new && self.scope().iter().any(|&thing| is_new(thing));
        let rooms = world.members(TraitId::VISITED).take_while(|_| !declared.is_empty());
        let mut alike: FxHashSet<_> = rooms.filter(|room| declared.contains(room)).collect();
        let (view, vocabulary) = (self.view(), self.parser().vocabulary);
        let names = |thing| view.names(thing);
        for &thing in self.scope().iter().filter(|thing| is_any_new || declared.contains(thing)) {
            let printed = || names(thing).iter().filter(|word| word.name == 0);
            let has_all = |other| {
                printed().all(|own| {
                    matches!(own.part, NamePart::Plural | NamePart::Link)
                        || names(other).iter().any(|it| it.word == own.word)
                })
            };
            let is_rival = |other| {
                let may_be = declared.contains(&thing) || is_new(thing) || is_new(other);
                other != thing && may_be && self.scope().binary_search(&other).is_ok() && has_all(other)
            };
            if printed().next().is_some_and(|first| vocabulary.things(first.word).any(is_rival)) {
                alike.insert(thing);
            }
        }
        alike
    }

    /// No line means the second of two copies, so looking for one would be wasted.
    pub(super) fn one_of_each(&self, mut things: Vec<ThingId>) -> Vec<ThingId> {
        let (namesakes, world) = (&self.story.repertoire().namesakes, &self.world);
        if namesakes.is_empty() && world.created().len() == 0 {
            return things;
        }
        let looks = |thing| {
            let states = Runner::reading(&self.story, world).state_words(thing).unwrap_or_default();
            (self.printed_name(thing), world.holder(thing), states)
        };
        let mut seen = FxHashSet::default();
        things.retain(|&it| !namesakes.contains(&it) && world.made_as(it).is_none() || seen.insert(looks(it)));
        things
    }
}
