//! A pack's `rewordings`: forms of plain speech, each with the command that it comes to.

use std::ops::Range;

use prithee_resolver::Piece;
use serde::Deserialize;

/// Matching tries every way to share the words among the gaps.
const MOST_GAPS: usize = 3;

/// `["use * to *", "$2 with $1"]`.
#[derive(Debug, Deserialize)]
#[serde(try_from = "(String, String)")]
pub(crate) struct Rewording {
    form: Vec<Part>,
    meant: Vec<Meant>,
}

#[derive(Debug)]
enum Part {
    /// `a|b`, or `[a|b]` if it may be left out.
    Word { choices: Vec<String>, is_optional: bool },
    /// `_` is any one word, and `*` any run of them.
    Gap { most: usize },
}

#[derive(Debug)]
enum Meant {
    Word(String),
    Gap(usize),
}

impl TryFrom<(String, String)> for Rewording {
    type Error = String;

    fn try_from((form, meant): (String, String)) -> Result<Self, String> {
        let part = |word: &str| match word {
            "_" => Part::Gap { most: 1 },
            "*" => Part::Gap { most: usize::MAX },
            _ => Part::Word {
                choices: word.trim_matches(['[', ']']).split('|').map(String::from).collect(),
                is_optional: word.starts_with('['),
            },
        };
        let parts: Vec<_> = form.split_whitespace().map(part).collect();
        let gaps = parts.iter().filter(|part| matches!(part, Part::Gap { .. })).count();
        let optional = parts.iter().filter(|part| matches!(part, Part::Word { is_optional: true, .. })).count();
        if gaps.max(optional) > MOST_GAPS {
            return Err(format!("`{form}` has more than {MOST_GAPS} gaps, or words that may be left out"));
        }
        let piece = |word: &str| match word.strip_prefix('$').map(str::parse::<usize>) {
            None => Ok(Meant::Word(word.into())),
            Some(Ok(number)) if (1..=gaps).contains(&number) => Ok(Meant::Gap(number - 1)),
            Some(_) => Err(format!("`{word}` is none of the gaps of `{form}`")),
        };
        Ok(Self { form: parts, meant: meant.split_whitespace().map(piece).collect::<Result<_, _>>()? })
    }
}

impl Rewording {
    /// What the words come to, if they have this form. `is` says whether a typed word is one of the form's.
    pub fn apply(&self, words: &[&str], is: &dyn Fn(&str, &str) -> bool) -> Option<Vec<Piece<'_>>> {
        let gaps = gaps(&self.form, words, 0, is)?;
        let pieces = self.meant.iter().map(|piece| match piece {
            Meant::Word(word) => Piece::Word(word),
            Meant::Gap(index) => Piece::Typed(gaps[*index].clone()),
        });
        Some(pieces.collect())
    }

    /// Whether it may take in more than one command of a chain.
    pub fn has_comma(&self) -> bool {
        self.form.iter().any(|part| matches!(part, Part::Word { choices, .. } if choices.iter().any(|it| it == ",")))
    }
}

/// The words from `at` on that fall in each gap. An earlier gap takes as few as it can.
fn gaps(form: &[Part], words: &[&str], at: usize, is: &dyn Fn(&str, &str) -> bool) -> Option<Vec<Range<usize>>> {
    let Some((part, rest)) = form.split_first() else { return (at == words.len()).then(Vec::new) };
    match part {
        Part::Word { choices, is_optional } => {
            let is_typed = words.get(at).is_some_and(|word| choices.iter().any(|own| is(word, own)));
            let with = is_typed.then(|| gaps(rest, words, at + 1, is)).flatten();
            with.or_else(|| is_optional.then(|| gaps(rest, words, at, is)).flatten())
        }
        Part::Gap { most } => (at + 1..=words.len()).take(*most).find_map(|end| {
            let mut found = gaps(rest, words, end, is)?;
            found.insert(0, at..end);
            Some(found)
        }),
    }
}
