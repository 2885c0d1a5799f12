//! Matches a line against a mistake's pattern.

use prithee_syntax::keywords::PHASES;
use prithee_syntax::{TokenKind, is_word_letter, tokens};
use rustc_hash::FxHashSet;

use super::Glossary;

/// Plain text, and then a hole's name and sort if one follows.
pub type Piece<'p> = (&'p str, Option<(&'p str, &'p str)>);

pub fn pieces(pattern: &str) -> Vec<Piece<'_>> {
    let piece = |text| match str::split_once(text, '«') {
        Some((plain, hole)) => (plain, Some(hole.split_once(':').unwrap_or((hole, "")))),
        None => (text, None),
    };
    pattern.split('»').map(piece).collect()
}

/// What each hole takes, if the whole line fits.
pub fn fit<'p, 'l>(pattern: &'p str, line: &'l str, glossary: &Glossary) -> Option<Vec<(&'p str, &'l str)>> {
    // What is in quotes is the author's own words, unless the mistake is one that is made there.
    let is_of_prose = pattern.contains('|') && pattern.contains('{');
    let strings = tokens(line).filter(|it| it.kind == TokenKind::String && !is_of_prose && !pattern.starts_with('"'));
    let quoted = strings.map(|it| it.span.range()).collect();
    let mut search = Search { line, quoted, glossary, taken: Vec::new(), failed: FxHashSet::default() };
    search.goes_on(&pieces(pattern), 0).then_some(search.taken)
}

struct Search<'p, 'l, 'g> {
    line: &'l str,
    quoted: Vec<std::ops::Range<usize>>,
    glossary: &'g Glossary,
    taken: Vec<(&'p str, &'l str)>,
    /// How many pieces were left, and from where. Without these the search could take a time that is a power of the line.
    failed: FxHashSet<(usize, usize)>,
}

impl<'p> Search<'p, '_, '_> {
    fn goes_on(&mut self, pieces: &[Piece<'p>], at: usize) -> bool {
        let Some((&(plain, hole), later)) = pieces.split_first() else { return at == self.line.len() };
        let start = at + plain.len();
        let is_next = self.line.get(at..start).is_some_and(|next| next.eq_ignore_ascii_case(plain));
        if !is_next
            || self.quoted.iter().any(|it| it.start < at && at < it.end)
            || !self.failed.insert((pieces.len(), at))
        {
            return false;
        }
        let Some((name, sort)) = hole else { return start == self.line.len() };
        let may_be_empty = ["rest", "q"].contains(&name);
        // A hole takes no part of a word, but for the stem of one that ends in -ing.
        let is_in_word = |at| self.line[..at].ends_with(is_word_letter) && self.line[at..].starts_with(is_word_letter);
        let is_stem = later.first().is_some_and(|next| next.0.starts_with("ing"));
        let is_whole = |&end: &usize| self.line.is_char_boundary(end) && (is_stem || !is_in_word(end));
        let mut ends: Vec<_> = (start + usize::from(!may_be_empty)..=self.line.len()).filter(is_whole).collect();
        ends.retain(|&end| !is_in_word(start) && self.is_of_sort(&self.line[start..end], sort));
        if sort == "words" {
            ends.reverse();
        }
        ends.into_iter().any(|end| {
            self.taken.push((name, &self.line[start..end]));
            self.goes_on(later, end) || self.taken.pop().is_none()
        })
    }

    fn is_of_sort(&self, text: &str, sort: &str) -> bool {
        let is_word = |text: &str| !text.is_empty() && text.chars().all(is_word_letter);
        match sort {
            "word" => is_word(text),
            "words" => text
                .split(' ')
                .all(|word| is_word(word) && !["when", "by", "is", "and", "or", "if", "while"].contains(&word)),
            "path" => text.split('.').all(is_word),
            "sign" => ["=", "!=", "<", "<=", ">", ">="].contains(&text),
            "link" => ["to", "with", "at"].contains(&text),
            "holds" => ["has", "holds", "carries"].contains(&text),
            "number" => text.parse::<i64>().is_ok(),
            "quoted" => text.starts_with('"'),
            "phase" => PHASES.contains(&&*text.to_lowercase()),
            "direction" => self.glossary.directions.contains(&text.to_lowercase()),
            _ => true,
        }
    }
}
