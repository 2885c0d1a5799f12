//! Stairs and passages that only the room's prose has: CLIMB THE STAIRS, FOLLOW THE PATH.

use prithee_model::DirectionId;
use prithee_parser::{Line, Role, WordTypes};

use super::edit::{Edit, Trust};
use super::repair::Repair;
use crate::command::Command;
use crate::context::Resolver;

/// The most terms in such a command.
const LONGEST: usize = 8;

impl Resolver<'_> {
    /// Reads a command that came to nothing as the direction in which the prose says that its noun leads.
    pub(crate) fn as_way(&self, line: &Line, command: &Command) -> Option<Repair> {
        let stop = line.sentence_end(line.past_separators(0));
        let start = line.skip(line.past_separators(0)..stop, &[Role::Opening, Role::Filler]);
        let end = (start..stop).find(|&at| line.may_join_commands(at)).unwrap_or(stop);
        line.after(start..end, &[Role::Travel]).filter(|_| end - start <= LONGEST && self.settings.repairs)?;
        let noun = (start + 1..end).find(|&at| line.is(at, &[Role::Stairs, Role::Passage]))?;
        let actor = command.addressee.unwrap_or(self.scene.player());
        let is_a_thing = |&thing: &_| self.scene.names(thing).iter().any(|own| line.terms[noun].names(own.word));
        if self.scene.scope(actor).iter().any(is_a_thing) {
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
        if is_stairs && ways.is_empty() {
            let is_vertical = |word: &str| self.parser.line(word).is(0, &[Role::Vertical]);
            ways.extend(exits.iter().filter(|(_, word)| is_vertical(word)).map(|&(way, _)| way));
        }
        let typed: Vec<_> = line.terms[start..end].iter().filter_map(|term| term.direction).filter(is_exit).collect();
        ways.retain(|way| typed.is_empty() || typed.contains(way));
        let way = *ways.first().filter(|&first| ways.iter().all(|way| way == first))?;
        let meant = exits.iter().find(|(own, _)| *own == way)?.1.to_string();
        let (command, correction) =
            Edit { terms: start..end, meant, cost: 0, trust: Trust::Always }.apply(command, line);
        let attempt = self.attempt_afresh(&command);
        attempt.plan().is_some().then(|| Repair { command, corrections: vec![correction], attempt, is_sure: true })
    }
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
