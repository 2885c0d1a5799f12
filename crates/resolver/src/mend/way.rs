//! Ways that are no things: CLIMB THE STAIRS and FOLLOW THE PATH from the room's prose, and ENTER THE KITCHEN next door.

use std::ops::Range;

use prithee_model::{DirectionId, ThingId};
use prithee_parser::{Line, NamePart, Relation, Role, WordTypes};

use super::edit::{Edit, Trust};
use super::repair::Repair;
use crate::command::CommandChain;
use crate::context::Resolver;

/// The most terms in such a command.
const LONGEST: usize = 8;

impl Resolver<'_> {
    /// Reads a command that came to nothing as the direction in which the prose says that its noun leads.
    pub(crate) fn as_way(&self, line: &Line, command: &CommandChain) -> Option<Repair> {
        let (first, stop) = (line.past_separators(0), line.sentence_end(line.past_separators(0)));
        let opened = line.skip(first..stop, &[Role::Opening, Role::Filler, Role::Hail]);
        // "Proceed to" may open a command, or be its verb.
        let verb = (first..=opened).rfind(|&at| line.after(at..stop, &[Role::Travel, Role::Approach]).is_some());
        let start = verb.or(Some(opened).filter(|_| is_bare_name(line, opened..stop)))?;
        let end = (start..stop).find(|&at| line.may_join_commands(at)).unwrap_or(stop);
        let is_idle = |&at: &usize| line.skip(at..end, &[Role::Filler, Role::Tail]) == end;
        let words = start..(start + 1..end).find(is_idle).unwrap_or(end);
        (words.end > opened && words.len() <= LONGEST && self.settings.repairs).then_some(())?;
        let actor = command.addressee.unwrap_or(self.scene.player());
        let name = if verb.is_some() { line.after(words.clone(), &[Role::Approach]) } else { Some(start) };
        let way = (verb.and_then(|_| self.way_in_prose(line, words.clone(), actor)))
            .or_else(|| self.way_next_door(line, name?..words.end, actor))?;
        let exits = self.scene.exits(actor);
        let meant = exits.iter().find(|(own, _)| *own == way)?.1.to_string();
        let (command, correction) =
            Edit { terms: start..end, meant, cost: 0, trust: Trust::Always }.apply(command, line);
        let attempt = self.resolve_from_text(&command);
        attempt.plan().is_some().then(|| Repair::sure(command, vec![correction], attempt))
    }

    pub(super) fn names_thing_in_view(&self, line: &Line, at: usize, actor: ThingId) -> bool {
        let is_named = |&thing: &_| self.scene.names(thing).iter().any(|own| line.terms[at].names(own.word));
        self.scene.scope(actor).iter().any(is_named)
    }

    /// The exit to a room that these words name, if the player has been there or the prose says which way it lies.
    fn way_next_door(&self, line: &Line, Range { start, end }: Range<usize>, actor: ThingId) -> Option<DirectionId> {
        let leads_away = |at| line.after(at..end, &[Role::Place(Relation::From)]).is_some();
        let is_link = |&at: &usize| line.terms[at].types.intersects(WordTypes::ARTICLE | WordTypes::PREPOSITION);
        let words: Vec<_> = (start..end).filter(|at| !is_link(at)).collect();
        if (start..end).any(leads_away) || self.names_thing_in_view(line, *words.last()?, actor) {
            return None;
        }
        let prose = self.scene.prose(actor);
        let prose = self.parser.line(&prose);
        let mentions =
            || (0..prose.terms.len()).filter(|&own| words.iter().any(|&at| prose.word(own) == line.word(at)));
        let mut named = self.scene.neighbours(actor);
        named.retain(|&(way, room)| {
            let is_told_of = || mentions().any(|at| directions_near(&prose, at, &|own| *own == way).contains(&way));
            let names = self.scene.names(room);
            let parts = |at: usize| names.iter().filter(move |own| line.terms[at].names(own.word)).map(|own| own.part);
            words.iter().all(|&at| parts(at).next().is_some())
                && words.iter().any(|&at| parts(at).any(|part| part <= NamePart::Plural))
                && (self.scene.last_seen(room).is_some() || is_told_of())
        });
        let &(way, room) = named.first()?;
        named.iter().all(|&(_, own)| own == room).then_some(way)
    }

    fn way_in_prose(&self, line: &Line, Range { start, end }: Range<usize>, actor: ThingId) -> Option<DirectionId> {
        let noun = (start + 1..end).find(|&at| line.is(at, &[Role::Stairs, Role::Passage]))?;
        if self.names_thing_in_view(line, noun, actor) {
            return None;
        }
        let (exits, prose) = (self.scene.exits(actor), self.scene.prose(actor));
        let is_exit = |way: &DirectionId| exits.iter().any(|(own, _)| own == way);
        let (prose, mut ways) = (self.parser.line(&prose), Vec::new());
        let is_idle = |at: usize| {
            let types = WordTypes::ARTICLE | WordTypes::PREPOSITION | WordTypes::PARTICLE | WordTypes::FILLER;
            at == start || line.terms[at].direction.is_some() || line.terms[at].types.intersects(types)
        };
        let is_in_prose = |at: usize| (0..prose.terms.len()).any(|own| prose.word(own) == line.word(at));
        let is_stairs = line.is(noun, &[Role::Stairs]);
        let is_it = |&at: &usize| prose.word(at) == line.word(noun) || is_stairs && prose.is(at, &[Role::Stairs]);
        let mentions: Vec<_> = (0..prose.terms.len()).filter(is_it).collect();
        if mentions.is_empty() || !(start..end).all(|at| at == noun || is_idle(at) || is_in_prose(at)) {
            return None;
        }
        // "The narrow path" is the one that the prose calls narrow.
        let described = |&at: &usize| {
            let has = |word: usize| (at.saturating_sub(3)..at).any(|own| prose.word(own) == line.word(word));
            (start..noun).all(|word| is_idle(word) || has(word))
        };
        let is_same = |&at: &usize| prose.word(at) == line.word(noun) || !is_in_prose(noun);
        for at in mentions.into_iter().filter(is_same).filter(described) {
            ways.extend(directions_near(&prose, at, &is_exit));
        }
        let is_vertical = |word: &str| self.parser.line(word).is(0, &[Role::Vertical]);
        if is_stairs && ways.is_empty() {
            ways.extend(exits.iter().filter(|(_, word)| is_vertical(word)).map(|&(way, _)| way));
        }
        // One goes "down" a corridor that is level.
        let is_level = !is_stairs && !exits.iter().any(|(way, word)| ways.contains(way) && is_vertical(word));
        let typed = (start..end).filter(|&at| !(is_level && line.is(at, &[Role::Vertical])));
        let typed: Vec<_> = typed.filter_map(|at| line.terms[at].direction).filter(is_exit).collect();
        ways.retain(|way| typed.is_empty() || typed.contains(way));
        ways.first().copied().filter(|first| ways.iter().all(|way| way == first))
    }
}

fn is_bare_name(line: &Line, mut terms: Range<usize>) -> bool {
    !terms.is_empty() && terms.all(|at| line.names_thing(at) || line.is(at, &[Role::Article]))
}

/// The exits named in the sentence that holds a term, or only in its clause if the sentence tells of another way too.
fn directions_near(prose: &Line, at: usize, is_exit: &dyn Fn(&DirectionId) -> bool) -> Vec<DirectionId> {
    let around = |ends: &dyn Fn(usize) -> bool| {
        let start = (0..at).rfind(|&own| ends(own)).map_or(0, |own| own + 1);
        start..(at + 1..prose.terms.len()).find(|&own| ends(own)).unwrap_or(prose.terms.len())
    };
    let named = |terms: std::ops::Range<usize>| -> Vec<_> {
        // "North-east" is one direction.
        let pair = |own: usize| (own + 2 <= prose.terms.len()).then(|| prose.direction(own..own + 2)).flatten();
        let is_second = |own: usize| own > 0 && prose.terms[own - 1].direction.is_some() && pair(own - 1).is_some();
        let way =
            |own: usize| prose.terms[own].direction.filter(|_| !is_second(own)).map(|way| pair(own).unwrap_or(way));
        terms.filter_map(way).filter(is_exit).collect()
    };
    let sentence = around(&|own| prose.ends_sentence(own));
    let is_alone = sentence.clone().all(|own| own == at || !prose.is(own, &[Role::Stairs, Role::Passage]));
    named(if is_alone { sentence } else { around(&|own| prose.ends_sentence(own) || prose.may_join_commands(own)) })
}
