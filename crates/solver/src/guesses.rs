//! The numbers, amounts and words that a search types.

use std::collections::BTreeSet;

use prithee_engine::Game;
use prithee_story::{Story, TypeId};
use prithee_world::{Amount, VariableId};

use crate::analysis::{Analysis, Cell, Heuristics, MOST_FRAGMENTS, TypedValueUses, numbers_around, spellings};

pub struct Guesses {
    pub numbers: Vec<i64>,
    /// The plainest first, since that is the one that a walkthrough shows.
    pub words: Vec<String>,
    /// Words that the story has no use for. They stand for all others.
    pub nonsense: String,
    /// What decimals and amounts are held against, and then those together with all that the story mentions.
    quantities: [BTreeSet<Amount>; 2],
}

impl Guesses {
    /// One of each sort that the story is known to tell apart, and then whatever it mentions or holds now, in hope.
    pub fn new(analysis: &Analysis, game: &Game) -> Self {
        let (typed, mentioned) = (&analysis.slice.typed, mentioned(analysis, game));
        let quantities = [typed.quantities.clone(), &typed.quantities | &mentioned.quantities];
        let plain = quantities[1].iter().filter(|it| it.unit.is_none()).filter_map(|it| numbers_around(it.size));
        let around = plain.flat_map(|[below, _]| [-1, 0, 1].map(|by| below.saturating_add(by)));
        let numbers: BTreeSet<_> = around.chain([1]).collect();
        let nonsense = unused_letter(typed).to_string().repeat(3);
        let mixtures = mixtures(&typed.fragments);
        // Spaces might spell out another fragment, or the whole of some words that are compared.
        let apart = mixtures.iter().map(|mixture| format!("{nonsense}{}{nonsense}", mixture.join(&nonsense)));
        let cases = typed.words.iter().filter_map(|words| cases_of(words).find(|case| !typed.words.contains(case)));
        let together = Some(Vec::from_iter(mentioned.words.clone()).join(" ")).filter(|words| !words.is_empty());
        let topics = game.story().program.topics.iter().filter(|_| typed.is_looked_up);
        let topics = topics.map(|topic| game.story().name(game.world(), topic.thing).text.to_string());
        let plain = mentioned.words.into_iter().chain(typed.words.iter().cloned()).chain(topics);
        let all = plain.chain(mixtures.iter().map(|it| it.join(" "))).chain([nonsense.clone()]);
        let all = all.chain(cases).chain(apart).chain(together);
        let mut seen = BTreeSet::new();
        let words = all.filter(|words| seen.insert(words.clone())).collect();
        Self { numbers: numbers.into_iter().collect(), words, nonsense, quantities }
    }

    /// Decimals or amounts, as they are typed. If it does not count which is typed, one will do.
    pub fn sizes(&self, story: &Story, ty: TypeId, is_read: bool) -> Vec<String> {
        let mut seen = BTreeSet::new();
        let all = self.quantities.iter().flat_map(|constants| spellings(story, ty, constants)).flatten();
        all.filter(|words| seen.insert(words.clone())).take(if is_read { usize::MAX } else { 1 }).collect()
    }
}

/// The quantities and words that the story's deciding code mentions, or that its cells hold now.
fn mentioned(analysis: &Analysis, game: &Game) -> Heuristics {
    let (story, heuristics, world) = (game.story(), &analysis.heuristics, game.world());
    let mut mentioned = Heuristics {
        quantities: heuristics.quantities.clone(),
        words: heuristics.words.clone(),
        ..Heuristics::default()
    };
    for (&cell, _) in analysis.slice.cells.iter().filter(|(_, usage)| usage.is_read_freely) {
        match cell {
            Cell::Variable(id @ VariableId(at)) => {
                mentioned.guess(world.variable(id).unwrap_or(&story.program.variables[at as usize].initial));
            }
            Cell::Property(id) if !story.program.is_standard(id) => {
                game.scope().iter().for_each(|&thing| mentioned.guess(story.property(world, thing, id)));
            }
            Cell::Property(_) | Cell::Clock => {}
        }
    }
    mentioned
}

/// Each way to write some words in small letters and capitals.
fn cases_of(words: &str) -> impl Iterator<Item = String> {
    const MOST_VARIED: usize = 16;
    let small = words.to_lowercase();
    let letters = small.chars().filter(|letter| letter.is_lowercase()).count().min(MOST_VARIED);
    (0..1_u32 << letters).map(move |mut capitals| {
        let write = |letter: char| {
            let is_capital = letter.is_lowercase() && capitals & 1 == 1;
            capitals >>= u32::from(letter.is_lowercase());
            // The capitals of `ß` are other letters.
            let capital = letter.to_uppercase().next().filter(|it| is_capital && it.to_lowercase().eq([letter]));
            capital.unwrap_or(letter)
        };
        small.chars().map(write).collect()
    })
}

/// A letter that is in none of the fragments, and three of which are none of the words.
fn unused_letter(typed: &TypedValueUses) -> char {
    let is_unused = |letter: &char| {
        typed.fragments.iter().all(|fragment| !fragment.to_lowercase().contains(*letter))
            && typed.words.iter().all(|words| words.to_lowercase() != letter.to_string().repeat(3))
    };
    "qjzk".chars().chain('\u{4E00}'..).find(is_unused).unwrap_or('q')
}

/// Every choice of fragments, the shortest first. Of too many for that, each one, each pair and all together.
fn mixtures(fragments: &BTreeSet<String>) -> Vec<Vec<&str>> {
    const MOST_PAIRED: usize = 32;
    let longest = match fragments.len() {
        count if count <= MOST_FRAGMENTS => count,
        count if count <= MOST_PAIRED => 2,
        _ => 1,
    };
    let mut mixtures = vec![Vec::new()];
    for fragment in fragments {
        let shorter = mixtures.iter().filter(|mixture| mixture.len() < longest);
        mixtures.extend(shorter.map(|mixture| [&mixture[..], &[fragment.as_str()]].concat()).collect::<Vec<_>>());
    }
    mixtures.push(fragments.iter().map(String::as_str).collect());
    mixtures.retain(|mixture| !mixture.is_empty());
    mixtures.sort_by_key(Vec::len);
    mixtures
}
