//! The moves that make sense now, each with a line that does it.
//!
//! The resolver is the judge of a line. Where each thing has a name of its own its verdict holds from one turn to the
//! next, so the story keeps it.

use prithee_model::QueryType;
use prithee_parser::{Pronoun, Role};
use prithee_story::{DIALOGUE_PREFIX, Piece};

use super::candidate::{Candidate, Filler, move_of};
use super::meaning::Move;
use super::wording::Phrasing;
use super::{finding, names, playing, wording};
use crate::game::Game;
use crate::play::classifying;

/// The most verdicts that a story keeps.
const MOST_KEPT: usize = 100_000;

/// The lines that make sense now: the answers that any active query offers, and then commands.
pub fn commands(game: &Game) -> Vec<String> {
    let count = game.query().filter(|query| query.kind != QueryType::FreeText).map_or(0, |it| it.options.len());
    let mut lines = list_lines(game, &|_, line| line);
    lines.splice(..0, (0..count).filter_map(|index| wording::answer_for(game, index)));
    lines
}

/// The moves behind those commands.
pub fn offered_moves(game: &Game) -> Vec<(Move, String)> {
    list_lines(game, &|candidate, line| (move_of(game, candidate), line))
}

/// A dialogue's choices stay open until the player walks away from them, so there commands are listed too.
/// Commands are also listed at a question that has no answers to list.
fn list_lines<T>(game: &Game, pair: &dyn Fn(&Candidate, String) -> T) -> Vec<T> {
    match game.query() {
        _ if game.has_ended() => Vec::new(),
        None => list_lines_without_query(game, pair),
        Some(query) if query.message_id.starts_with(DIALOGUE_PREFIX) || query.options.is_empty() => {
            let unless_answer =
                |it: &Candidate, line: String| classifying::interrupts(game, &line).then(|| pair(it, line));
            let free = playing::interrupted(game).filter(|game| game.query().is_none() && !game.has_ended());
            free.into_iter().flat_map(|game| list_lines_without_query(&game, &unless_answer)).flatten().collect()
        }
        Some(_) => Vec::new(),
    }
}

fn list_lines_without_query<T>(game: &Game, pair: &dyn Fn(&Candidate, String) -> T) -> Vec<T> {
    let (candidates, wordings) = (finding::candidates(game), &game.story.move_index().wordings);
    let (mut found, mut learnt) = (Vec::with_capacity(candidates.len()), Vec::new());
    // Nothing waits for the lock, so a process that was forked while it was held still plays.
    let kept = wordings.try_read().ok();
    let ambiguous = names::ambiguous_things(game);
    for candidate in &candidates {
        let judged = || Phrasing::of(game).line_with_printed_names(&move_of(game, candidate));
        let is_clear = !candidate.things().chain(candidate.ordered).any(|thing| ambiguous.contains(&thing));
        let line =
            match plainest_line(game, candidate).filter(|_| is_clear && game.story.move_index().has_fixed_grammar) {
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

/// The action's first form, with each thing's printed name.
fn plainest_line(game: &Game, candidate: &Candidate) -> Option<String> {
    let (story, fillers) = (&*game.story, &candidate.fillers);
    let slots = (0..fillers.len()).filter(|&at| fillers[at] != Filler::Nothing).fold(0, |all, at| all | 1 << at);
    let family = story.move_index().book.families(candidate.action).iter().find(|it| it.slots == slots)?;
    let (name, mut line) = (|thing| names::printed_name(game, thing), String::with_capacity(48));
    if let Some(actor) = candidate.ordered {
        line.extend([name(actor), ", "]);
    }
    for piece in family.forms.first()? {
        match piece {
            Piece::Words(words) => line.push_str(words),
            Piece::Slot(at) => match fillers[*at] {
                Filler::Thing(thing) if thing == game.player() => {
                    line.push_str(&wording::word_for(game, Role::Pronoun(Pronoun::Speaker))?);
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
