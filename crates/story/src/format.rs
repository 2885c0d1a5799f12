//! Number formats, such as `#,##0.00`, and numbers as people type them.

use prithee_model::SmolStr;
use prithee_world::{Decimal, rounded};
use serde::{Deserialize, Serialize};

/// The most places that a decimal has.
const MOST_PLACES: usize = Decimal::MAX_SCALE as usize;

/// How one number in a format is written.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Digits {
    least_whole: usize,
    grouped_by: Option<char>,
    pub point: Option<char>,
    least_places: usize,
    pub most_places: usize,
    /// It is written `1`.
    pub is_one: bool,
}

/// Text with numbers in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Format {
    pub before: SmolStr,
    /// Each with the text after it.
    pub numbers: Vec<(Digits, SmolStr)>,
}

impl Format {
    /// Only a unit's format can have several numbers, or a `1`.
    pub fn new(text: &str, is_unit: bool) -> Self {
        let (mut words, mut numbers, mut rest) = (vec![String::new()], Vec::new(), text);
        while let Some(letter) = rest.chars().next() {
            let so_far = &mut words[numbers.len()];
            let is_one = is_unit
                && letter == '1'
                && !so_far.ends_with(char::is_alphanumeric)
                && !rest[1..].starts_with(|next: char| next.is_ascii_digit());
            if is_one {
                numbers.push(Digits { least_whole: 1, is_one, ..Digits::default() });
                rest = &rest[1..];
            } else if matches!(letter, '0' | '#') && (is_unit || numbers.is_empty()) {
                numbers.push(Digits::take(&mut rest));
            } else {
                so_far.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
            words.resize(numbers.len() + 1, String::new());
        }
        let mut words = words.into_iter().map(SmolStr::from);
        Self { before: words.next().unwrap_or_default(), numbers: numbers.into_iter().zip(words).collect() }
    }
}

impl Digits {
    fn take(rest: &mut &str) -> Self {
        fn run(text: &str) -> (&str, &str) {
            text.split_at(text.find(|letter| !matches!(letter, '0' | '#')).unwrap_or(text.len()))
        }
        let mut digits = Self::default();
        let mut whole;
        (whole, *rest) = run(rest);
        digits.least_whole = whole.matches('0').count();
        while let Some(mark) = rest.chars().next() {
            let (next, after) = run(&rest[mark.len_utf8()..]);
            let is_group = matches!(mark, ',' | '.' | ' ' | '\'' | '’' | '\u{a0}' | '\u{202f}')
                && whole.ends_with('#')
                && next.len() == 3
                && next.starts_with('#')
                && (next.ends_with('0') || mark != '.');
            if is_group {
                digits.grouped_by = Some(mark);
                digits.least_whole += next.matches('0').count();
                (whole, *rest) = (next, after);
                continue;
            }
            if matches!(mark, ',' | '.') && !next.is_empty() {
                digits.point = Some(mark);
                digits.least_places = next.rfind('0').map_or(0, |last| last + 1);
                digits.most_places = next.len().min(MOST_PLACES);
                *rest = after;
            }
            break;
        }
        digits
    }

    /// Writes a size that is rounded already, without its sign. The mark is for a format that has no point.
    pub fn write(&self, size: Decimal, mark: char, out: &mut String) {
        let plain = size.abs().normalize().to_string();
        let (whole, places) = plain.split_once('.').unwrap_or((&plain, ""));
        let length = whole.len().max(self.least_whole);
        for (at, digit) in std::iter::repeat_n('0', length - whole.len()).chain(whole.chars()).enumerate() {
            out.extend(self.grouped_by.filter(|_| at > 0 && (length - at).is_multiple_of(3)));
            out.push(digit);
        }
        if !places.is_empty() || self.least_places > 0 {
            out.push(self.point.unwrap_or(mark));
            out.push_str(places);
            out.extend(std::iter::repeat_n('0', self.least_places.saturating_sub(places.len())));
        }
    }
}

/// A number in a format, if the format has a place for one.
pub fn formatted(size: Decimal, format: &str) -> Option<String> {
    let format = Format::new(format, false);
    let (digits, after) = format.numbers.first()?;
    let size = rounded(size, digits.most_places as u32);
    let mut out = format!("{}{}", if size < Decimal::ZERO { "-" } else { "" }, format.before);
    digits.write(size, '.', &mut out);
    Some(out + after)
}

/// A decimal with no more places than it needs.
pub fn write_decimal(size: Decimal, mark: char) -> String {
    size.normalize().to_string().replace('.', mark.encode_utf8(&mut [0; 4]))
}

/// The decimal that all of some words are, with any sign.
pub fn read_decimal(words: &str, mark: char) -> Option<Decimal> {
    let (is_negative, words) = without_sign(words.trim());
    let (size, rest) = leading_number(words, mark, None)?;
    rest.is_empty().then_some(if is_negative { -size } else { size })
}

/// Every number that some words have in digits. A `-` is a sign unless it joins the number to a word.
pub fn decimals_in(words: &str, mark: char) -> Vec<Decimal> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(offset) = words[at..].find(|letter: char| letter.is_ascii_digit()) {
        let (before, rest) = words.split_at(at + offset);
        let is_negative = before.strip_suffix(['-', '−']).is_some_and(|it| !it.ends_with(char::is_alphanumeric));
        let run = numeric_run(rest, None);
        match leading_number(run, mark, None) {
            Some((size, _)) => found.push(if is_negative { -size } else { size }),
            // As in "1,2,3", or a date.
            None => found.extend(run.split([',', '.']).filter_map(|part| Decimal::from_str_exact(part).ok())),
        }
        at = before.len() + run.len();
    }
    found
}

pub(crate) fn without_sign(words: &str) -> (bool, &str) {
    match words.strip_prefix(['-', '−']) {
        Some(rest) => (true, rest.trim_start()),
        None => (false, words.strip_prefix('+').unwrap_or(words)),
    }
}

/// The digits at the start, with the marks that lie between or before them.
fn numeric_run(text: &str, grouped_by: Option<char>) -> &str {
    let belongs = |at: usize, letter: char| {
        let digits_after = || text[at + letter.len_utf8()..].bytes().take(4).take_while(u8::is_ascii_digit).count();
        letter.is_ascii_digit()
            || matches!(letter, '.' | ',') && digits_after() > 0
            || Some(letter) == grouped_by && at > 0 && digits_after() == 3
    };
    &text[..text.char_indices().find(|&(at, letter)| !belongs(at, letter)).map_or(text.len(), |(at, _)| at)]
}

/// The number at the start, and the rest. Of `.` and `,`, the one that is not the mark groups thousands where it can,
/// and is otherwise taken for the mark too.
pub(crate) fn leading_number<'a>(text: &'a str, mark: char, digits: Option<&Digits>) -> Option<(Decimal, &'a str)> {
    let run = numeric_run(text, digits.and_then(|digits| digits.grouped_by));
    let ungrouped = |whole: &str| {
        let mut groups = whole.split(|letter: char| !letter.is_ascii_digit());
        let first = groups.next()?;
        let is_grouped = (1..=3).contains(&first.len()) && !first.starts_with('0') && groups.all(|it| it.len() == 3);
        (is_grouped || first == whole).then(|| whole.replace(|letter: char| !letter.is_ascii_digit(), ""))
    };
    let with_mark = |mark: char| {
        let (whole, places) = run.split_once(mark).unwrap_or((run, ""));
        let whole = ungrouped(whole).filter(|_| places.bytes().all(|byte| byte.is_ascii_digit()))?;
        Decimal::from_str_exact(format!("0{whole}.{places}").trim_end_matches('.')).ok()
    };
    let size = with_mark(mark).or_else(|| with_mark(if mark == '.' { ',' } else { '.' }))?;
    (!run.is_empty()).then_some((size, &text[run.len()..]))
}
