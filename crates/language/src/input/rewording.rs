//! A pack's `rewordings`: forms of plain speech, each with the command that it comes to.

use std::ops::Range;
use std::sync::OnceLock;

use prithee_model::{Orderable, SmolStr};
use prithee_resolver::{FormKind, Piece};
use serde::{Deserialize, Serialize};

/// Matching tries every way to share the words among the gaps.
const MOST_GAPS: usize = 3;
const MOST_FORMS: usize = 1_000;

/// A list of entries such as `["use * to *", "$2 with $1"]`, in which any number of forms come before the command.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Rewordings {
    written: Vec<Vec<SmolStr>>,
    /// A player who types only commands never needs them.
    #[serde(skip)]
    compiled: OnceLock<Vec<Rewording>>,
}

#[derive(Debug)]
struct Rewording {
    form: Vec<Part>,
    kind: FormKind,
    meant: Vec<Meant>,
}

#[derive(Debug)]
enum Part {
    /// `a|b`, or `[a|b]` if it may be left out, or `(a|b)` if the command may draw on it as on a gap.
    Word { choices: Vec<SmolStr>, is_optional: bool, is_kept: bool },
    /// `_` is any one word, and `*` any run of them.
    Gap { most: usize },
    /// `#` is a gap for one word that starts with a digit.
    Digits,
    /// `...` is any words or none, which are passed over.
    Idle,
}

#[derive(Debug)]
enum Meant {
    Word(SmolStr),
    Gap(usize),
}

impl Rewordings {
    /// Some words of the first entry that is malformed, and what is wrong with it.
    pub fn fault(&self) -> Option<(&str, String)> {
        self.compile().err()
    }

    fn compile(&self) -> Result<Vec<Rewording>, (&str, String)> {
        let mut all = Vec::new();
        for entry in &self.written {
            let (meant, forms) = (entry.split_last()).filter(|(_, forms)| !forms.is_empty()).ok_or_else(|| {
                (
                    entry.first().map_or("rewordings", SmolStr::as_str),
                    "a rewording is one or more forms, and then a command".into(),
                )
            })?;
            if all.len() + forms.len() > MOST_FORMS {
                return Err(("rewordings", format!("there may be {MOST_FORMS} forms at most")));
            }
            for form in forms {
                all.push(Rewording::new(form, meant).map_err(|reason| (form.as_str(), reason))?);
            }
        }
        // Of two gists, that with more words of its own says more.
        all.order_by_key(|it| std::cmp::Reverse(if it.kind == FormKind::Gist { it.form.len() } else { 0 }));
        Ok(all)
    }

    /// What the words come to by each form of this kind that they have. `is` says whether a typed word is a form's.
    pub fn apply(&self, words: &[&str], kind: FormKind, is: &dyn Fn(&str, &str) -> bool) -> Vec<Vec<Piece<'_>>> {
        let all = self.compiled.get_or_init(|| self.compile().unwrap_or_default());
        let fitting =
            all.iter().filter(|it| it.kind == kind).filter_map(|it| Some((it, gaps(&it.form, words, 0, is)?)));
        fitting.map(|(rewording, gaps)| rewording.meant.iter().map(|it| it.piece(&gaps)).collect()).collect()
    }
}

impl Meant {
    fn piece(&self, gaps: &[Range<usize>]) -> Piece<'_> {
        match self {
            Self::Word(word) => Piece::Word(word),
            Self::Gap(index) => Piece::Typed(gaps[*index].clone()),
        }
    }
}

impl Rewording {
    fn new(form: &str, meant: &str) -> Result<Self, String> {
        let part = |word: &str| match word {
            "_" => Part::Gap { most: 1 },
            "*" => Part::Gap { most: usize::MAX },
            "#" => Part::Digits,
            "..." => Part::Idle,
            _ => Part::Word {
                choices: word.trim_matches(['[', ']', '(', ')']).split('|').map(SmolStr::new).collect(),
                is_optional: word.starts_with('['),
                is_kept: word.starts_with('('),
            },
        };
        let parts: Vec<_> = form.split_whitespace().map(part).collect();
        let count = |is_so: fn(&Part) -> bool| parts.iter().filter(|part| is_so(part)).count();
        let (gaps, idle) =
            (count(|it| matches!(it, Part::Gap { .. } | Part::Digits)), count(|it| matches!(it, Part::Idle)));
        if (gaps + idle).max(count(|it| matches!(it, Part::Word { is_optional: true, .. }))) > MOST_GAPS {
            return Err(format!("`{form}` has more than {MOST_GAPS} gaps, or words that may be left out"));
        }
        let gaps = gaps + count(|it| matches!(it, Part::Word { is_kept: true, .. }));
        let commas = count(|it| matches!(it, Part::Word { choices, .. } if choices.iter().any(|word| word == ",")));
        let kind = match (idle, commas) {
            (0, 0) => FormKind::Command,
            (0, _) => FormKind::Sentence,
            _ => FormKind::Gist,
        };
        let piece = |word: &str| match word.strip_prefix('$').map(str::parse::<usize>) {
            None => Ok(Meant::Word(word.into())),
            Some(Ok(number)) if (1..=gaps).contains(&number) => Ok(Meant::Gap(number - 1)),
            Some(_) => Err(format!("`{word}` is none of the gaps of `{form}`")),
        };
        Ok(Self { form: parts, kind, meant: meant.split_whitespace().map(piece).collect::<Result<_, _>>()? })
    }
}

/// The words from `at` on that fall in each gap. An earlier gap takes as few as it can.
fn gaps(form: &[Part], words: &[&str], at: usize, is: &dyn Fn(&str, &str) -> bool) -> Option<Vec<Range<usize>>> {
    let Some((part, rest)) = form.split_first() else { return (at == words.len()).then(Vec::new) };
    let up_to = |end: usize| {
        let mut found = gaps(rest, words, end, is)?;
        found.insert(0, at..end);
        Some(found)
    };
    match part {
        Part::Word { choices, is_optional, is_kept } => {
            let is_typed = words.get(at).is_some_and(|word| choices.iter().any(|own| is(word, own)));
            let with = is_typed.then(|| if *is_kept { up_to(at + 1) } else { gaps(rest, words, at + 1, is) }).flatten();
            with.or_else(|| is_optional.then(|| gaps(rest, words, at, is)).flatten())
        }
        Part::Gap { most } => (at + 1..=words.len()).take(*most).find_map(up_to),
        Part::Digits => words.get(at).filter(|word| word.starts_with(char::is_numeric)).and_then(|_| up_to(at + 1)),
        Part::Idle => (at..=words.len()).find_map(|end| gaps(rest, words, end, is)),
    }
}
