//! Words after a thing or a command that say where or why, and which a loose reading may pass over.

use std::ops::Range;

use prithee_parser::{Line, Relation, Role, WordTypes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aside {
    /// "On the table", which may be true or false of the thing.
    Place(Relation),
    /// "Next to the clock".
    Landmark,
    /// "With the curved handle", which may also be true or false.
    Detail,
    /// "Over there".
    Whereabouts,
    /// "So that I can see".
    Reason,
}

/// The aside that opens these terms, and the term after its opening words.
pub(crate) fn aside_at(line: &Line, within: Range<usize>) -> Option<(Aside, usize)> {
    let mut at = within.start;
    loop {
        let opening = line.phrase(at..within.end, |role| match role {
            Role::Place(relation) => Some(Aside::Place(relation)),
            Role::Landmark | Role::Between => Some(Aside::Landmark),
            Role::Whereabouts => Some(Aside::Whereabouts),
            Role::Detail => Some(Aside::Detail),
            Role::Reason => Some(Aside::Reason),
            _ => None,
        });
        // In "over on the table", the first word only leads up to the place.
        let lead = line.after(at..within.end, &[Role::Relative]);
        let is_led_up_to = |&(_, after): &(Aside, usize)| {
            lead.is_some_and(|lead| lead >= after && aside_at(line, lead..within.end).is_some())
        };
        match (opening.filter(|it| !is_led_up_to(it)), lead) {
            (Some(opening), _) => return Some(opening),
            _ if opens_purpose(line, at..within.end) => return Some((Aside::Reason, at + 1)),
            (None, Some(after)) => at = after,
            (None, None) if at < within.end && !line.terms[at].is_word() => at += 1,
            (None, None) => return None,
        }
    }
}

/// "To light the way".
fn opens_purpose(line: &Line, terms: Range<usize>) -> bool {
    terms.len() > 2
        && line.is(terms.start, &[Role::OrderLink])
        && line.terms[terms.start + 1].types.contains(WordTypes::VERB)
}

/// The PUT of "take the plate from the counter put it in the sink", where nothing ends the first command.
fn opens_command(line: &Line, Range { start, end }: Range<usize>) -> bool {
    let (before, verb) = (&line.terms[start - 1], &line.terms[start]);
    start + 1 < end
        && before.types.intersects(WordTypes::NOUN | WordTypes::UNKNOWN)
        && !before.types.contains(WordTypes::PRONOUN)
        && verb.as_literal.is_none()
        && verb.types.contains(WordTypes::VERB)
        && !verb.types.intersects(WordTypes::NAMING)
        && !line.is(start, &[Role::Remark, Role::Relative])
        && line.terms[start + 1].types.intersects(WordTypes::ARTICLE | WordTypes::PRONOUN)
        && aside_at(line, start + 1..end).is_none()
}

/// Whether these terms, which an aside opens, hold nothing that could change what the command asks for.
pub(super) fn is_passable(line: &Line, terms: Range<usize>) -> bool {
    let mut at = terms.start;
    while at < terms.end {
        let binds = [Role::Negation, Role::Not, Role::Except, Role::Or, Role::Condition];
        match aside_at(line, at..terms.end) {
            Some((Aside::Reason, after)) => return after < terms.end || after > at + 1,
            Some((Aside::Place(_) | Aside::Landmark | Aside::Detail, after)) if after == terms.end => return false,
            // In "turn the tap off in the kitchen", the OFF is the verb's.
            Some((Aside::Place(_), after))
                if line.is(after - 1, &[Role::Particle])
                    && line.is(after, &[Role::Preposition])
                    && !line.is(after, &[Role::Of]) =>
            {
                return false;
            }
            Some((_, after)) => at = after,
            None if line.after(at..terms.end, &binds).is_some() => return false,
            None if at > terms.start && opens_command(line, at..terms.end) => return false,
            // "To the desk" is what a command is about.
            None if line.terms[at].types.contains(WordTypes::PREPOSITION) && !line.is(at, &[Role::Of]) => return false,
            None => at += 1,
        }
    }
    true
}
