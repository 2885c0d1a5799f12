//! The words of a text, and whether they fit a pattern.

use std::ops::Range;

use prithee_model::SmolStr;
use prithee_parser::Morphology;
use unicode_segmentation::UnicodeSegmentation;

use crate::run::machine::{Run, Runner};

enum Part {
    /// One of these phrases, the earliest for choice. An optional part ends with an empty one.
    Phrases(Vec<Vec<SmolStr>>),
    Slot,
}

/// Where the words are. "Don't", "well-known", "3.5" and "9:30" are one each.
pub(super) fn word_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut characters = text.grapheme_indices(true).peekable();
    let is_letter = |character: &str| character.starts_with(char::is_alphanumeric);
    std::iter::from_fn(move || {
        let (start, mut last) = characters.find(|it| is_letter(it.1))?;
        let mut end = start + last.len();
        while let Some((at, character)) = characters.next_if(|&(at, character)| {
            let next = &text[at + character.len()..];
            match character {
                "'" | "’" | "-" => is_letter(next),
                "." | "," | ":" => last.starts_with(char::is_numeric) && next.starts_with(char::is_numeric),
                _ => is_letter(character),
            }
        }) {
            (last, end) = (character, at + character.len());
        }
        Some(start..end)
    })
}

/// The words in the form in which they are compared. A hyphen counts as a space.
fn normalized(run: &Runner, text: &str) -> Vec<(Range<usize>, SmolStr)> {
    let mut words = Vec::new();
    for word in word_ranges(text) {
        let mut start = word.start;
        for piece in text[word].split('-') {
            words.push((start..start + piece.len(), run.story.language.normalize(piece)));
            start += piece.len() + 1;
        }
    }
    words
}

fn parse(run: &Runner, pattern: &str) -> Run<Vec<Part>> {
    let (mut parts, mut rest) = (Vec::new(), pattern.trim_start());
    let fault = |problem: &str| run.fault(format!("in the pattern \"{pattern:.60}\", {problem}"));
    while let Some(first) = rest.chars().next() {
        let (inner, after) = match [('<', '>'), ('(', ')'), ('[', ']')].into_iter().find(|pair| pair.0 == first) {
            Some((_, closer)) => {
                rest[1..].split_once(closer).ok_or_else(|| fault(&format!("a `{first}` is never closed")))?
            }
            None => rest.split_at(rest.find(|it: char| it.is_whitespace() || "<([".contains(it)).unwrap_or(rest.len())),
        };
        rest = after.trim_start();
        if inner.contains(['<', '>', '(', ')', '[', ']']) {
            return Err(fault("a slot or bracket is inside another, or is never opened"));
        }
        let phrase = |phrase| normalized(run, phrase).into_iter().map(|word| word.1).collect();
        let phrases = inner.split('|').map(phrase).chain((first == '[').then(Vec::new));
        parts.push(if first == '<' { Part::Slot } else { Part::Phrases(phrases.collect()) });
    }
    Ok(parts)
}

/// What each slot takes, if all the text fits. An earlier slot takes as few words as it can.
pub(super) fn captures<'t>(run: &mut Runner, text: &'t str, pattern: &str) -> Run<Option<Vec<&'t str>>> {
    run.spend((text.len() + pattern.len()) / 2)?;
    let (words, parts) = (normalized(run, text), parse(run, pattern)?);
    let size = |part: &Part| if let Part::Phrases(all) = part { all.iter().map(|it| it.len() + 1).sum() } else { 1 };
    run.spend(parts.iter().map(size).sum::<usize>().saturating_mul(words.len() + 1) / 4)?;
    let after = |phrases: &[Vec<SmolStr>], at: usize, rest_fits: &[bool]| {
        let is_here = |phrase: &&Vec<SmolStr>| words[at..].iter().map(|it| &it.1).take(phrase.len()).eq(*phrase);
        phrases.iter().filter(is_here).map(|phrase| at + phrase.len()).find(|&end| rest_fits[end])
    };
    // Whether the parts from each one on fit the words from each one on.
    let mut fits = vec![vec![false; words.len() + 1]; parts.len() + 1];
    fits[parts.len()][words.len()] = true;
    for (index, part) in parts.iter().enumerate().rev() {
        for at in (0..=words.len()).rev() {
            fits[index][at] = match part {
                Part::Phrases(phrases) => after(phrases, at, &fits[index + 1]).is_some(),
                Part::Slot => at < words.len() && (fits[index + 1][at + 1] || fits[index][at + 1]),
            };
        }
    }
    let (mut taken, mut at) = (Vec::new(), 0);
    for (part, rest_fits) in parts.iter().zip(&fits[1..]) {
        let end = match part {
            Part::Phrases(phrases) => after(phrases, at, rest_fits),
            Part::Slot => (at + 1..=words.len()).find(|&end| rest_fits[end]),
        };
        let Some(end) = end else { return Ok(None) };
        if matches!(part, Part::Slot) {
            taken.push(&text[words[at].0.start..words[end - 1].0.end]);
        }
        at = end;
    }
    Ok(fits[0][0].then_some(taken))
}
