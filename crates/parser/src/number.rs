//! Numbers as they are typed. Whatever is not plainly one whole number is none, since a wrong number is worse.

use std::ops::Range;

use crate::line::Line;
use crate::role::Role;
use crate::vocabulary::WordTypes;

/// The most terms in a number: "minus nine hundred and ninety-nine thousand, nine hundred and ninety-nine".
pub(crate) const LONGEST_NUMBER: usize = 14;

const DASHES: [char; 8] = ['-', '−', '–', '—', '‐', '‑', '﹣', '－'];

impl Line<'_> {
    /// The whole number that these terms spell, in digits or in words.
    pub fn number(&self, terms: Range<usize>) -> Option<i64> {
        let after_minus = self.after(terms.clone(), &[Role::Minus]);
        let terms = after_minus.unwrap_or(terms.start)..terms.end;
        let size = self.size(terms.clone())?;
        let before = &self.raw[..self.byte(terms.start)];
        let opens = |rest: &str| !rest.ends_with(char::is_alphanumeric);
        // ".5" is a half.
        if before.strip_suffix(['.', ',']).is_some_and(opens) {
            return None;
        }
        // The dashes of "4-1" and "4 - 1" are no signs.
        let is_sign =
            |rest: &str| opens(rest) && !(before.ends_with(' ') && rest.trim_end().ends_with(char::is_numeric));
        let is_negative = after_minus.is_some() || before.trim_end().strip_suffix(DASHES).is_some_and(is_sign);
        (if is_negative { -size } else { size }).try_into().ok()
    }

    /// Like [`number`](Self::number), or a vague count where a unit follows: "a few" turns, "an" hour.
    pub fn amount(&self, terms: Range<usize>) -> Option<i64> {
        self.number(terms.clone()).or_else(|| {
            self.terms.get(terms.end).filter(|unit| unit.is_word() && !unit.types.contains(WordTypes::PREPOSITION))?;
            let (count, end) = self.phrase(terms.clone(), |role| match role {
                Role::Roughly(count) => Some(count),
                Role::IndefiniteArticle => Some(1),
                _ => None,
            })?;
            (self.after(end..terms.end, &[Role::Of]).unwrap_or(end) == terms.end).then_some(count.into())
        })
    }

    /// Like [`number`](Self::number), or a code that is given a digit at a time: "4 1 2", "four-one-two".
    pub fn dictated_number(&self, terms: Range<usize>) -> Option<i64> {
        self.number(terms.clone()).or_else(|| {
            let is_parting =
                |mark: char| mark.is_alphanumeric() || mark.is_whitespace() || mark == ',' || DASHES.contains(&mark);
            let digits: Vec<_> = terms.clone().filter(|&at| self.terms[at].is_word()).collect();
            let text = self.text(terms);
            // "1,5" is one and a half in many languages, and "2-3" may be either.
            let may_be_other =
                digits.len() == 2 && self.is_digits(digits[0]) && text.contains(|it| it == ',' || DASHES.contains(&it));
            let append = |number: i64, &at: &usize| {
                let digit = self.number(at..at + 1).filter(|digit| (0..10).contains(digit));
                let is_single = self.word(at).len() == 1 || !self.is_digits(at);
                number.checked_mul(10)?.checked_add(digit.filter(|_| is_single)?)
            };
            digits
                .iter()
                .try_fold(0, append)
                .filter(|_| digits.len() > 1 && !may_be_other && text.chars().all(is_parting))
        })
    }

    /// The first year, time or code `within` that is said in groups, and its digits: "nineteen thirty four", "9:14".
    pub fn spoken_number(&self, within: Range<usize>) -> Option<(Range<usize>, String)> {
        within.clone().find_map(|start| {
            if let Some((hours, minutes)) = self.word(start).split_once(':') {
                let is_time = hours.len() <= 2 && minutes.len() == 2;
                return is_time.then(|| (start..start + 1, [hours, minutes].concat()));
            }
            let group = |at: usize| self.count(at..within.end).filter(|&(count, _)| count < 100 && !self.is_digits(at));
            let groups: Vec<_> = std::iter::successors(group(start), |&(_, end)| group(end)).collect();
            let &(_, end) = groups.last().filter(|_| groups.len() > 1)?;
            Some((start..end, groups.iter().map(|(count, _)| count.to_string()).collect()))
        })
    }

    /// Whether these terms are plainly no name: they are in quotes, or each has a digit or is a number.
    pub fn is_code(&self, mut terms: Range<usize>) -> bool {
        terms.all(|at| {
            let term = &self.terms[at];
            term.is_quoted || term.types.contains(WordTypes::NUMBER) || self.word(at).contains(char::is_numeric)
        })
    }

    fn size(&self, terms: Range<usize>) -> Option<i128> {
        if terms.is_empty() || !terms.clone().all(|at| self.is_digits(at)) {
            let (count, end) = self.count(terms.clone())?;
            return (end == terms.end && count < u32::MAX).then_some(count.into());
        }
        // Spaces may part the digits into threes: "1 000".
        let is_grouped = || {
            self.word(terms.start).len() <= 3
                && terms.clone().skip(1).all(|at| self.word(at).len() == 3)
                && self.text(terms.clone()).chars().all(|letter| letter.is_ascii_digit() || letter.is_whitespace())
        };
        (terms.len() == 1 || is_grouped())
            .then(|| terms.clone().map(|at| self.word(at).as_str()).collect::<String>().parse().ok())?
    }

    fn is_digits(&self, term: usize) -> bool {
        self.word(term).bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The count that starts `within`, and the term after it. Words add up and multiply: "two hundred and twenty-one".
    pub(crate) fn count(&self, within: Range<usize>) -> Option<(u32, usize)> {
        let word = |from| self.phrase(from..within.end, |role| if let Role::Number(n) = role { Some(n) } else { None });
        // The thousands and millions that are done with, the rest, and the last word.
        let (mut group, mut end) = word(within.start)?;
        let (mut whole, mut last) = (0_u32, group);
        loop {
            let at = self.after(end..within.end, &[Role::And]).filter(|_| last >= 100).unwrap_or(end);
            let Some((next, after)) = word(at).filter(|_| !self.is_digits(at)) else { break };
            if at == end && after == at + 1 && [100, 1_000, 1_000_000].contains(&next) && (1..next).contains(&group) {
                group = group.saturating_mul(next);
            } else if next > 0 && !self.is_digits(end - 1) && next < room_after(last) {
                if last >= 1_000 {
                    (whole, group) = (whole.saturating_add(group), 0);
                }
                group = group.saturating_add(next);
            } else {
                break;
            }
            (last, end) = (next, after);
        }
        Some((whole.saturating_add(group), end))
    }
}

/// What a word that is added to this one must be less than.
fn room_after(word: u32) -> u32 {
    [1_000_000, 1_000, 100, 10].into_iter().find(|&unit| word >= 20 && word.is_multiple_of(unit)).unwrap_or(0)
}
