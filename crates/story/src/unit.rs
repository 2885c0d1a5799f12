//! Units, and how amounts of them are written and read.

use prithee_model::{Orderable, SmolStr};
use prithee_world::{Decimal, QUOTIENT_PLACES, UnitId, rounded};
use serde::{Deserialize, Serialize};

use crate::format::{Digits, Format, leading_number, without_sign, write_decimal};
use crate::source::Location;

const MINUTES_IN_A_DAY: u32 = 24 * 60;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Unit {
    pub key: SmolStr,
    pub at: Location,
    pub lines: Vec<Notation>,
    /// For a time of day, with any words for before and after noon, and then any for noon and midnight.
    pub clock: Option<Vec<SmolStr>>,
    /// For a time of day, the unit of the lengths of time that can be added to it.
    pub length: Option<UnitId>,
    /// What it was before a `replace`. Code may still write amounts in those ways, and players may not.
    pub replaced: Option<Box<Self>>,
}

/// One line of a unit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notation {
    /// There is at least one, and each has a number for each size.
    formats: Vec<Format>,
    /// Largest first, and all above zero.
    sizes: Vec<Decimal>,
    is_printed: bool,
}

/// What was read from the start of some words.
struct Term<'a> {
    size: Decimal,
    rest: &'a str,
    /// Its letters are in the format's case, which tells "mW" from "MW".
    is_exact: bool,
}

impl Notation {
    /// With no sizes, the size is 1. The error is a sentence for the author, and the position of the format at fault.
    pub fn new(formats: &[&str], sizes: &[Decimal], is_printed: bool) -> Result<Self, (usize, String)> {
        let sizes = if sizes.is_empty() { vec![Decimal::ONE] } else { sizes.to_vec() };
        let problem = |problem: &str| Err((0, problem.to_owned()));
        if formats.is_empty() {
            return problem("this line needs a format, such as \"0 kg\"");
        } else if sizes.iter().any(|size| *size <= Decimal::ZERO) {
            return problem("a size must be more than zero");
        } else if !sizes.is_sorted_by(|a, b| a > b) {
            return problem("the sizes must go from the largest to the smallest");
        }
        let checked = |(at, text): (usize, &&str)| {
            let format = Format::new(text, true);
            let Some(((_, last), inner)) = format.numbers.split_last() else {
                return Err((at, format!("this format needs a `0` where the number goes, as in \"0 {text}\"")));
            };
            let problem = if format.numbers.len() != sizes.len() {
                let (numbers, sizes) = (format.numbers.len(), sizes.len());
                format!("each number in a format needs one size after `=`, and this has {numbers} for {sizes}")
            } else if inner.is_empty() && format.before.trim().is_empty() && last.trim().is_empty() {
                "this format needs a word or sign to tell it from a plain number, as in \"0 kg\"".to_owned()
            } else if inner.iter().any(|(digits, after)| digits.point.is_some() || after.trim().is_empty()) {
                "each number but the last must be whole, with a word or sign after it".to_owned()
            } else {
                return Ok(format);
            };
            Err((at, problem))
        };
        Ok(Self { formats: formats.iter().enumerate().map(checked).collect::<Result<_, _>>()?, sizes, is_printed })
    }

    /// Every way in which this line reads the start of some words. "0 ft 0 in" also reads "5 ft" and "3 in".
    fn terms<'a>(&self, words: &'a str, mark: Option<char>) -> impl Iterator<Item = Term<'a>> {
        self.formats.iter().flat_map(move |format| {
            let numbers = || format.numbers.iter().zip(&self.sizes);
            let named =
                numbers().filter(|((_, after), _)| self.sizes.len() > 1 && !matches!(after.trim(), "" | ":" | "/"));
            let singly = named.map(move |number| term(words, "", [number].into_iter(), mark));
            singly.chain([term(words, &format.before, numbers(), mark)]).flatten()
        })
    }

    fn write(&self, size: Decimal, mark: char) -> Option<String> {
        let usual = self.formats.iter().position(|it| it.numbers.iter().all(|it| !it.0.is_one)).unwrap_or(0);
        let (&least, larger) = self.sizes.split_last()?;
        let last = self.formats[usual].numbers.last()?.0;
        let places = last.point.map_or(QUOTIENT_PLACES, |_| last.most_places as u32);
        // Rounding comes first, so that it carries: 5 ft 11.99 in is never "5 ft 12.0 in".
        let mut left = rounded(size.abs().checked_div(least)?, places);
        let mut out = String::from(if size < Decimal::ZERO && !left.is_zero() { "-" } else { "" });
        let mut counts = Vec::new();
        for size in larger {
            let count = rounded(left.checked_mul(least)?.checked_div(*size)?, 20).floor();
            left = rounded(left - count.checked_mul(*size)?.checked_div(least)?, places);
            counts.push(count);
        }
        counts.push(left);
        // A format with a `1` belongs with the one beside it.
        let ones = |format: &&Format| format.numbers.iter().filter(|it| it.0.is_one).count();
        let singular =
            self.formats[..usual].iter().chain(self.formats[usual + 1..].iter().take_while(|it| ones(it) > 0));
        let fits =
            |format: &&Format| format.numbers.iter().zip(&counts).all(|(it, n)| !it.0.is_one || *n == Decimal::ONE);
        let format = singular.filter(fits).max_by_key(ones).unwrap_or(&self.formats[usual]);
        out.push_str(&format.before);
        for ((digits, after), count) in format.numbers.iter().zip(counts) {
            digits.write(count, mark, &mut out);
            out.push_str(after);
        }
        Some(out)
    }
}

/// With no mark, the words are an author's, and the mark is a point whatever the format says.
fn term<'a, 'f>(
    words: &'a str,
    before: &str,
    numbers: impl Iterator<Item = (&'f (Digits, SmolStr), &'f Decimal)>,
    mark: Option<char>,
) -> Option<Term<'a>> {
    let mut term = Term { size: Decimal::ZERO, rest: words, is_exact: true };
    term.skip(before)?;
    for ((digits, after), size) in numbers {
        let mark = mark.map_or('.', |mark| digits.point.unwrap_or(mark));
        let (count, rest) = leading_number(term.rest.trim_start(), mark, Some(digits))?;
        (term.size, term.rest) = (term.size.checked_add(count.checked_mul(*size)?)?, rest);
        term.skip(after)?;
    }
    Some(term)
}

impl Term<'_> {
    /// Passes over a format's own words. Their spaces and full stops may be left out.
    fn skip(&mut self, words: &str) -> Option<()> {
        let plain = |letter: char| match letter {
            '’' | '′' => '\'',
            '”' | '″' => '"',
            _ => letter.to_lowercase().next().unwrap_or(letter),
        };
        for wanted in words.chars().filter(|letter| !letter.is_whitespace()) {
            let mut rest = self.rest.trim_start().chars();
            match rest.next() {
                Some(letter) if plain(letter) == plain(wanted) => {
                    (self.rest, self.is_exact) = (rest.as_str(), self.is_exact && letter == wanted);
                }
                _ if wanted == '.' || wanted == '"' && self.rest.is_empty() => {}
                _ => return None,
            }
        }
        let splits_a_word = words.ends_with(char::is_alphabetic) && self.rest.starts_with(char::is_alphabetic);
        (!splits_a_word).then_some(())
    }
}

impl Unit {
    /// The amount that an author has written, if it is all an amount of this unit. A bare number is none.
    pub fn read(&self, words: &str) -> Option<Decimal> {
        self.read_time(words).or_else(|| self.read_sum(words, None)).or_else(|| self.replaced.as_ref()?.read(words))
    }

    /// Likewise for a player, whose language has this decimal mark. A bare number counts what the first printed line
    /// does, which for a clock is hours.
    pub fn read_typed(&self, words: &str, mark: char) -> Option<Decimal> {
        let bare = || {
            if self.clock.is_some() {
                return self.read_time(&format!("{words}:00")).or_else(|| self.read_time(&words.replace('.', ":")));
            }
            let line = self.printed_lines().next()?;
            let mark = line.formats[0].numbers[0].0.point.unwrap_or(mark);
            crate::format::read_decimal(words, mark)?.checked_mul(line.sizes[0])
        };
        self.read_time(words).or_else(|| self.read_sum(words, Some(mark))).or_else(bare)
    }

    fn read_sum(&self, words: &str, mark: Option<char>) -> Option<Decimal> {
        let (is_negative, mut rest) = without_sign(words.trim());
        // The sign may also follow a currency's, as in "$-5".
        let sign = rest.find(|letter: char| letter.is_ascii_digit()).and_then(|at| rest[..at].strip_suffix('-'));
        if let Some(before) = sign.filter(|_| !is_negative) {
            return self.read_sum(&format!("-{before}{}", &rest[before.len() + 1..]), mark);
        }
        let mut total = Decimal::ZERO;
        loop {
            let terms = self.lines.iter().flat_map(|line| line.terms(rest, mark));
            let term = terms.min_by_key(|term| (term.rest.len(), !term.is_exact))?;
            total = total.checked_add(term.size)?;
            rest = term.rest.trim_start_matches([' ', ',']);
            if rest.is_empty() {
                return Some(if is_negative { -total } else { total }.normalize());
            }
        }
    }

    fn read_time(&self, words: &str) -> Option<Decimal> {
        let (clock, words) = (self.clock.as_ref()?, words.trim());
        let (halves, named) = clock.split_at(clock.len().min(2));
        if let Some(at) = named.iter().position(|own| own.to_lowercase() == words.to_lowercase()) {
            return Some(Decimal::from(if at == 0 { MINUTES_IN_A_DAY / 2 } else { 0 }));
        }
        let end = words.find(|letter: char| !letter.is_ascii_digit() && !matches!(letter, ':' | '.'));
        let (time, half) = words.split_at(end.unwrap_or(words.len()));
        let (hour, minute) = time.split_once([':', '.']).unwrap_or((time, "00"));
        let (hour, minute) = (hour.parse::<u32>().ok()?, Some(minute).filter(|it| it.len() == 2)?.parse::<u32>().ok()?);
        let bare = |words: &str| words.to_lowercase().replace([' ', '.'], "");
        let hour = if half.is_empty() {
            Some(hour).filter(|hour| *hour < 24 && time.contains(':'))?
        } else {
            let is_late = halves.iter().position(|own| bare(own) == bare(half))? > 0;
            Some(hour).filter(|hour| (1..=12).contains(hour))? % 12 + if is_late { 12 } else { 0 }
        };
        (minute < 60).then(|| Decimal::from(hour * 60 + minute))
    }

    /// The lines that print, or all of them if none says so.
    fn printed_lines(&self) -> impl Iterator<Item = &Notation> {
        let has_printed = self.lines.iter().any(|line| line.is_printed);
        self.lines.iter().filter(move |line| line.is_printed || !has_printed)
    }

    /// The size, brought within one day if this is a clock.
    pub fn wrapped(&self, size: Decimal) -> Decimal {
        let day = Decimal::from(MINUTES_IN_A_DAY);
        if self.clock.is_some() { (size % day + day) % day } else { size }
    }

    /// An amount, with a point for its decimal mark.
    pub fn write(&self, size: Decimal) -> String {
        self.write_with(size, '.')
    }

    /// An amount. The mark is for formats that have none of their own.
    pub fn write_with(&self, size: Decimal, mark: char) -> String {
        if let Some(halves) = &self.clock {
            let minutes = u32::try_from(self.wrapped(size).floor()).unwrap_or(0);
            let (hour, minute) = (minutes / 60, minutes % 60);
            return match halves.get(hour as usize / 12) {
                Some(half) => format!("{}:{minute:02} {half}", (hour + 11) % 12 + 1),
                None => format!("{hour:02}:{minute:02}"),
            };
        }
        let reached = self.printed_lines().filter(|line| line.sizes[0] <= size.abs()).min_by_key(|line| -line.sizes[0]);
        let smallest = || self.printed_lines().min_by_key(|line| if size.is_zero() { size } else { line.sizes[0] });
        if let Some((line, rest)) = reached.and_then(|line| Some((line, self.left_over(line, size)?)))
            && let Some(whole) = line.write(size - rest, mark)
        {
            return format!("{whole} {}", self.write_with(rest.abs(), mark));
        }
        reached.or_else(smallest).and_then(|line| line.write(size, mark)).unwrap_or_else(|| write_decimal(size, mark))
    }

    /// What is better counted by a smaller line than as a fraction of this one: the 40 of "1 hour 40 minutes". There is
    /// none where the lines are powers of ten apart, or the author has asked for decimal places.
    fn left_over(&self, line: &Notation, size: Decimal) -> Option<Decimal> {
        let [own] = line.sizes[..] else { return None };
        let smaller = self.printed_lines().map(|it| it.sizes[0]).filter(|&it| it < own).max()?;
        let is_decimal = own.checked_div(smaller)?.to_string().trim_end_matches(['0', '.']) == "1"
            || line.formats.iter().any(|format| format.numbers[0].0.point.is_some());
        size.checked_rem(own).filter(|rest| !is_decimal && !rest.is_zero())
    }

    /// One of each thing that it counts, as an author writes it, and its size. Those of size 1 come first.
    pub(crate) fn measures(&self) -> Vec<(String, Decimal)> {
        let measure = |format: &Format| {
            let mut words = format.before.to_string();
            for (at, (_, after)) in format.numbers.iter().enumerate() {
                words.push(if at == 0 { '1' } else { '0' });
                words.push_str(after);
            }
            self.read(&words).map(|size| (words, size))
        };
        let mut measures: Vec<_> = self.lines.iter().flat_map(|line| &line.formats).filter_map(measure).collect();
        measures.order_by_key(|(_, size)| *size != Decimal::ONE);
        measures
    }

    /// Amounts that show how to write one: at most three.
    pub fn examples(&self, mark: char) -> Vec<String> {
        let time = self.clock.is_some().then(|| self.write(Decimal::from(21 * 60 + 30)));
        let lines = self.lines.iter().filter_map(|line| line.write(line.sizes[0].checked_mul(Decimal::from(5))?, mark));
        time.into_iter().chain(lines).take(3).collect()
    }
}
