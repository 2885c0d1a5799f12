//! The forms that an answer takes: words, numbers, ordinals, lists, "both", "not the red one".

use std::ops::Range;

use prithee_model::SmolStr;
use prithee_parser::{Line, Pronoun, Role};

use super::words::{Answerable, described};

/// What whole words make of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pick {
    /// One thing of each of these options. An option comes as many times as things of it are wanted.
    Each(Vec<usize>),
    /// Everything in these options.
    All(Vec<usize>),
    /// One of these, and it does not say which.
    Among(Vec<usize>),
    OutOfRange,
    /// It asks for more of an option than this, which is all there are.
    TooFew(usize),
    Cancel,
}

pub(super) struct Picker<'a> {
    pub line: &'a Line<'a>,
    pub options: &'a [Answerable],
    /// A number means a position.
    pub is_numbered: bool,
}

const FILLERS: &[Role] = &[Role::AnswerFiller, Role::Filler];
const THEM: Role = Role::Pronoun(Pronoun::Plural);
const AFTER_SELECTOR: &[Role] =
    &[Role::Of, Role::Article, Role::Demonstrative, Role::One, Role::Ones, Role::AnswerFiller, Role::Filler, THEM];

impl Picker<'_> {
    /// The option whose label these terms are, as it was shown or without its article.
    pub fn label(&self, terms: Range<usize>) -> Option<usize> {
        let line = self.line;
        let typed = || terms.clone().filter(|&at| line.terms[at].is_word()).map(|at| line.word(at));
        let is_article =
            |word: &SmolStr| line.vocabulary.id(word).is_some_and(|word| line.vocabulary.has_role(word, Role::Article));
        let is_bare_label = |option: &Answerable| {
            option.label.split_first().is_some_and(|(first, rest)| is_article(first) && typed().eq(rest))
        };
        let mut exact = (0..self.options.len()).filter(|&at| typed().eq(&self.options[at].label));
        let (exact, None) = (exact.next(), exact.next()) else { return None };
        exact.or_else(|| self.options.iter().position(is_bare_label)).or_else(|| {
            // "2. the red ball".
            let number = line.number(terms.start..terms.start + 1).filter(|_| self.is_numbered && terms.len() > 2)?;
            let is_stopped = !line.terms[terms.start + 1].is_word();
            is_stopped.then(|| self.label(terms.start + 2..terms.end)).flatten().filter(|&at| at as i64 + 1 == number)
        })
    }

    pub fn pick(&self, terms: Range<usize>) -> Option<Pick> {
        let line = self.line;
        if let Some(at) = self.label(terms.clone()) {
            return Some(Pick::Each(vec![at]));
        }
        // "Which is the red one?" asks, and does not choose.
        let is_asking = line.terms.get(terms.end).is_some_and(|_| line.word(terms.end) == "?");
        if is_asking && line.after(terms.clone(), &[Role::AnswerFiller]).is_some() {
            return None;
        }
        if let Some(pick) = self.item(terms.clone()) {
            return Some(pick);
        }
        let start = line.skip(terms.clone(), FILLERS);
        let is_all = |role| {
            line.after(start..terms.end, &[role]).is_some_and(|end| line.skip(end..terms.end, FILLERS) == terms.end)
        };
        // Where "no" is not an option, "n" is north.
        let is_direction = line.terms.get(start).is_some_and(|term| term.direction.is_some());
        if is_all(Role::Cancel) || is_all(Role::No) && !is_direction {
            return Some(Pick::Cancel);
        }
        // "No, the red one" corrects; it does not negate.
        if let Some(after) = line
            .after(start..terms.end, &[Role::No, Role::Yes])
            .filter(|&after| after < terms.end && !line.terms[after].is_word() && !is_direction)
        {
            return self.list(after + 1..terms.end);
        }
        let negation =
            (start..terms.end).find_map(|at| Some((at, line.after(at..terms.end, &[Role::Not, Role::Except])?)));
        match negation {
            // "La roja no."
            Some((at, after)) if after == terms.end => self.without(start..start, start..at),
            Some((at, after)) => match self.turn(after..terms.end).filter(|_| at == start) {
                Some(turn) => self.without(turn.end..terms.end, after..turn.start),
                None => self.without(start..at, after..terms.end),
            },
            None => self.list(start..terms.end),
        }
    }

    /// Where "not the red one, the blue one" turns from what is not meant to what is. "Not red, blue or green" does not.
    fn turn(&self, terms: Range<usize>) -> Option<Range<usize>> {
        let line = self.line;
        let is_turn = |&at: &usize| !line.terms[at].is_word() || line.is(at, &[Role::Except]);
        let first = (terms.start + 1..terms.end - 1).find(is_turn)?;
        let last = (first..terms.end - 1).take_while(is_turn).last()?;
        (!(last..terms.end).any(|at| line.is(at, &[Role::Or, Role::And, Role::Not]))).then_some(first..last + 1)
    }

    /// "Not the red one", "all but the red one", "the small one, not the red one".
    fn without(&self, kept: Range<usize>, dropped: Range<usize>) -> Option<Pick> {
        let everything = || Pick::Among((0..self.options.len()).collect());
        let is_vague = self.line.skip(kept.clone(), &[Role::Article, Role::One, Role::AnswerFiller]) == kept.end;
        let is_any = self.line.after(kept.clone(), &[Role::Any]).is_some();
        let kept = if is_vague || is_any { everything() } else { self.list(kept)? };
        let dropped = match self.list(dropped)? {
            Pick::Each(options) | Pick::All(options) | Pick::Among(options) => options,
            other => return Some(other),
        };
        let rest = |options: Vec<usize>| {
            Some(options.into_iter().filter(|at| !dropped.contains(at)).collect::<Vec<_>>())
                .filter(|rest| !rest.is_empty())
        };
        Some(match kept {
            Pick::Among(options) => rest(options).map_or(Pick::Cancel, |rest| {
                if is_any || rest.len() == 1 { Pick::Each(vec![rest[0]]) } else { Pick::Among(rest) }
            }),
            Pick::Each(options) => rest(options).map_or(Pick::Cancel, Pick::Each),
            Pick::All(options) => rest(options).map_or(Pick::Cancel, Pick::All),
            other => other,
        })
    }

    /// One item or several: "red and blue", "1, 3", "1 3", "red or blue".
    fn list(&self, terms: Range<usize>) -> Option<Pick> {
        let line = self.line;
        if let Some(pick) = self.item(terms.clone()) {
            return Some(pick);
        }
        let range = line.text(terms.clone()).split_once(['-', '–']).filter(|_| self.is_numbered);
        if let Some((Ok(first @ 1..), Ok(last))) =
            range.map(|(first, last)| (first.trim().parse::<usize>(), last.trim().parse::<usize>()))
        {
            return Some(if first <= last && last <= self.options.len() {
                Pick::Each((first - 1..last).collect())
            } else {
                Pick::OutOfRange
            });
        }
        let is_number = |at: usize| line.number(at..at + 1).is_some() && !line.is(at, &[Role::One]);
        let is_break = |&at: &usize| {
            !line.terms[at].is_word() || line.is(at, &[Role::And, Role::Or]) || is_number(at) && is_number(at - 1)
        };
        let (mut picked, mut start, mut is_all) = (Vec::new(), line.skip(terms.clone(), &[Role::Both]), false);
        while start < terms.end {
            let end = (start + 1..terms.end).find(is_break).unwrap_or(terms.end);
            let options = match self.item(start..end)? {
                Pick::Each(options) | Pick::Among(options) => options,
                Pick::All(options) => {
                    is_all = true;
                    options
                }
                other => return Some(other),
            };
            picked.push(options);
            start = line.skip(end..terms.end, &[Role::And, Role::Or]);
        }
        let is_open = terms.clone().any(|at| line.is(at, &[Role::Or]))
            || !is_all && picked.iter().any(|options| options.iter().any(|&option| option != options[0]));
        let mut options = Vec::new();
        for mut item in picked {
            item.retain(|option| !options.contains(option));
            options.extend(item);
        }
        match options.len() {
            0 => None,
            2.. if is_open => Some(Pick::Among(options)),
            _ if is_all => Some(Pick::All(options)),
            _ => Some(Pick::Each(options)),
        }
    }

    /// Words come first, so that "second" picks the second floor button wherever it is listed.
    fn item(&self, terms: Range<usize>) -> Option<Pick> {
        let line = self.line;
        // But the 2 beside one option means that one, and not another that says "I'll take 2."
        let position = line.text(terms.clone()).parse::<usize>().ok().filter(|_| self.is_numbered);
        if let Some(position) = position.filter(|it| (1..=self.options.len()).contains(it)) {
            return Some(Pick::Each(vec![position - 1]));
        }
        if let Some(found) = described(line, terms.clone(), self.options) {
            return Some(match found.best.len() {
                _ if found.is_plural => Pick::All(found.all),
                1 => Pick::Each(found.best),
                _ => Pick::Among(found.best),
            });
        }
        self.selected(terms)
    }

    /// The word that selects among options, such as "both" or "second", and the term after it.
    fn selector(&self, terms: Range<usize>) -> Option<(Role, usize)> {
        let line = self.line;
        let start = line.skip(terms.clone(), &[Role::Article, Role::AnswerFiller, Role::Filler]);
        let start = line.after(start..terms.end, &[THEM]).unwrap_or(start);
        // "Las dos" is both, and not the second.
        let start =
            (terms.start..start).find(|&at| line.after(at..terms.end, &[Role::Both]).is_some()).unwrap_or(start);
        line.phrase(start..terms.end, |role| {
            use Role::{All, Any, Both, Last, Number, Ordinal, Other, Rest};
            matches!(role, All | Rest | Both | Any | Last | Other | Ordinal(_) | Number(_)).then_some(role)
        })
    }

    /// A selector, and perhaps words that say among which: "the last", "both red ones", "two silver".
    fn selected(&self, terms: Range<usize>) -> Option<Pick> {
        let (line, (role, after)) = (self.line, self.selector(terms.clone())?);
        let count = line.phrase(after..terms.end, |role| {
            if let Role::Number(count @ 2..) = role { Some(count as usize) } else { None }
        });
        let count = count.filter(|_| matches!(role, Role::All | Role::Last | Role::Ordinal(1)));
        let rest = line.skip(count.map_or(after, |(_, end)| end)..terms.end, AFTER_SELECTOR);
        let among = if rest == terms.end {
            (0..self.options.len()).collect()
        } else {
            described(line, rest..terms.end, self.options)?.all
        };
        let nth = |nth: u32| {
            (nth as usize)
                .checked_sub(1)
                .and_then(|at| among.get(at))
                .map_or(Pick::OutOfRange, |&at| Pick::Each(vec![at]))
        };
        Some(match role {
            Role::All | Role::Rest => Pick::All(among),
            // "The first two", "the last three".
            _ if count.is_some() => {
                let mut runs = among.windows(count?.0);
                if role == Role::Last { runs.next_back() } else { runs.next() }
                    .map_or(Pick::OutOfRange, |run| Pick::Each(run.into()))
            }
            Role::Both if among.len() == 2 => Pick::Each(among),
            Role::Both => Pick::Among(among),
            Role::Any => Pick::Each(vec![*among.iter().min_by_key(|&&at| self.options[at].things.first())?]),
            Role::Last => Pick::Each(vec![*among.last()?]),
            Role::Other => self.other(&among)?,
            Role::Ordinal(position) => nth(position),
            Role::Number(count) if rest < terms.end => self.counted(count as usize, among)?,
            Role::Number(number) if !self.is_numbered => self.numbered(number)?,
            Role::Number(position) => nth(position),
            _ => return None,
        })
    }

    /// So many of the one option that some words fit. If there are not so many, the number may be its position.
    fn counted(&self, count: usize, among: Vec<usize>) -> Option<Pick> {
        let [at] = among[..] else { return Some(Pick::Among(among)) };
        match self.options[at].things.len() {
            most if (1..=most).contains(&count) => Some(Pick::Each(vec![at; count])),
            _ if self.is_numbered && count == at + 1 => Some(Pick::Each(among)),
            most => (most > 0 && count > 0).then_some(Pick::TooFew(most)),
        }
    }

    /// "Two" for "box 2".
    fn numbered(&self, number: u32) -> Option<Pick> {
        let digits = number.to_string();
        let has = |&at: &usize| {
            self.options[at].handles.iter().flat_map(|handle| &handle.words).any(|(word, ..)| *word == digits)
        };
        (0..self.options.len()).find(has).map(|at| Pick::Each(vec![at]))
    }

    /// The one that was not used last.
    fn other(&self, among: &[usize]) -> Option<Pick> {
        let latest = among.iter().filter_map(|&at| self.options[at].last_used).max()?;
        let others: Vec<_> = among.iter().copied().filter(|&at| self.options[at].last_used != Some(latest)).collect();
        (!others.is_empty()).then_some(if others.len() == 1 { Pick::Each(others) } else { Pick::Among(others) })
    }
}
