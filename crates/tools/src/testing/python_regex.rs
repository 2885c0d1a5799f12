//! Translates Python's regular expressions, which RegTest scripts hold, for an engine with other syntax.
//!
//! Every construct is read as Python reads it and written out afresh, so nothing reaches the engine that only it knows.

use std::ops::RangeInclusive;

use super::input::as_typed;

const MOST_DEPTH: usize = 50;
/// Where case is ignored, Python takes these for one letter, though Unicode keeps the Turkish two apart.
const FORMS_OF_I: &str = "iIİı";

pub(super) struct Translation {
    pub exact: String,
    /// For text that has been through [`as_typed`]. A pattern that gives a character by its code means that very one,
    /// and has none.
    pub lenient: Option<String>,
}

pub(super) fn translate(pattern: &str) -> Result<Translation, String> {
    let write = |is_lenient| {
        let mut reader = Translator { rest: pattern, is_lenient, ..Translator::default() };
        let written = reader.whole()?;
        Ok::<_, String>((written, reader.has_codes))
    };
    let (exact, has_codes) = write(false)?;
    Ok(Translation { exact, lenient: (!has_codes).then(|| write(true)).transpose()?.map(|(written, _)| written) })
}

/// A character as it is written in a regular expression.
pub(super) fn literal(letter: char) -> String {
    if letter.is_ascii_alphabetic() { letter.into() } else { format!("\\x{{{:X}}}", u32::from(letter)) }
}

#[derive(Clone, Copy, Default)]
struct Flags {
    ignores_case: bool,
    is_ascii: bool,
    is_verbose: bool,
}

/// What a backslash stands for, inside a set or out.
enum Escaped {
    Letter(char),
    Set(String),
}

#[derive(Default)]
struct Translator<'p> {
    rest: &'p str,
    is_lenient: bool,
    flags: Flags,
    depth: usize,
    /// The name of each group so far, which may be empty, and whether it has been closed.
    groups: Vec<(&'p str, bool)>,
    has_codes: bool,
}

impl<'p> Translator<'p> {
    fn whole(&mut self) -> Result<String, String> {
        while let Some((letters, rest)) = self.rest.strip_prefix("(?").and_then(|it| it.split_once(')'))
            && !letters.is_empty()
            && letters.chars().all(|letter| letter.is_ascii_lowercase())
        {
            self.set_flags(letters, true)?;
            self.rest = rest;
        }
        let written = self.alternatives()?;
        if self.rest.is_empty() { Ok(self.with_case(&written)) } else { Err("a `)` has no `(`".into()) }
    }

    fn with_case(&self, written: &str) -> String {
        format!("(?{}i:{written})", if self.flags.ignores_case { "" } else { "-" })
    }

    /// A check sees one line at a time, so `m` and `s` change nothing.
    fn set_flags(&mut self, letters: &str, is_on: bool) -> Result<(), String> {
        for letter in letters.chars() {
            match letter {
                'i' => self.flags.ignores_case = is_on,
                'x' => self.flags.is_verbose = is_on,
                'a' | 'u' if is_on => self.flags.is_ascii = letter == 'a',
                'm' | 's' => {}
                _ => return Err(format!("`{letter}` is not a flag that Python takes here")),
            }
        }
        let is_sound = !(self.flags.is_ascii && self.flags.ignores_case);
        if is_sound { Ok(()) } else { Err("the flags `a` and `i` are not supported together".into()) }
    }

    fn alternatives(&mut self) -> Result<String, String> {
        let mut written = String::new();
        // Where the latest item starts, if it may be repeated.
        let mut latest = None;
        loop {
            if self.flags.is_verbose {
                self.rest = self.rest.trim_start_matches(|letter: char| letter.is_ascii_whitespace());
                self.rest = if self.rest.starts_with('#') { "" } else { self.rest };
            }
            if self.eat("(?#") {
                self.until(')')?;
            } else if let Some(repeat) = self.repeat()? {
                written.insert_str(latest.take().ok_or(format!("`{repeat}` has nothing before it to repeat"))?, "(?:");
                written += &format!("){repeat}");
            } else if self.rest.is_empty() || self.rest.starts_with(')') {
                return Ok(written);
            } else if let Some(anchor) = self.anchor() {
                (written, latest) = (written + &anchor, None);
            } else {
                latest = Some(written.len());
                written += &self.item()?;
            }
        }
    }

    fn repeat(&mut self) -> Result<Option<String>, String> {
        let is_number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
        let mut written = if let Some(sign) = ["*", "+", "?"].into_iter().find(|sign| self.eat(sign)) {
            sign.to_owned()
        } else {
            let Some(inside) = self.rest.strip_prefix('{') else { return Ok(None) };
            let (bounds, rest) =
                inside.split_at(inside.find(|it: char| !it.is_ascii_digit() && it != ',').unwrap_or(0));
            let (least, most) = bounds.split_once(',').unwrap_or((bounds, bounds));
            let Some(rest) = rest.strip_prefix('}').filter(|_| !bounds.is_empty() && is_number(most)) else {
                return Ok(None);
            };
            let number = |digits: &str| (!digits.is_empty()).then(|| digits.parse::<u32>()).transpose();
            let (least, most) = match (number(least).map(Option::unwrap_or_default), number(most)) {
                (Ok(least), Ok(most)) if most.is_none_or(|most| least <= most) => (least, most),
                _ => return Err(format!("`{{{bounds}}}` is no number of times")),
            };
            self.rest = rest;
            format!("{{{least},{}}}", most.map(|most| most.to_string()).unwrap_or_default())
        };
        written.extend(["?", "+"].into_iter().find(|manner| self.eat(manner)));
        Ok(Some(written))
    }

    /// Whatever matches no text and cannot be repeated.
    fn anchor(&mut self) -> Option<String> {
        let word = format!("(?-i:[{}])", self.word_letters());
        let anchors = ["|", "^", "$", r"\A", r"\Z", r"\z", r"\b", r"\B"];
        Some(match anchors.into_iter().find(|anchor| self.eat(anchor))? {
            r"\b" => format!("(?:(?<={word})(?!{word})|(?<!{word})(?={word}))"),
            r"\B" => format!("(?!^$)(?:(?<={word})(?={word})|(?<!{word})(?!{word}))"),
            r"\Z" => r"\z".into(),
            same => same.into(),
        })
    }

    fn item(&mut self) -> Result<String, String> {
        Ok(match self.next()? {
            '.' => ".".into(),
            '(' => self.group()?,
            '[' => self.set()?,
            '\\' => match self.group_number() {
                Some(number) => self.reference(number.checked_sub(1), &number.to_string())?,
                None => match self.escaped()? {
                    Escaped::Letter(letter) => self.letter(letter),
                    Escaped::Set(set) => set,
                },
            },
            letter => self.letter(letter),
        })
    }

    fn letter(&self, letter: char) -> String {
        match self.also_matched(letter..=letter) {
            "" if self.is_lenient => as_typed(&letter.to_string()).chars().map(literal).collect(),
            "" => literal(letter),
            forms => format!("[{forms}]"),
        }
    }

    fn also_matched(&self, letters: RangeInclusive<char>) -> &'static str {
        if self.flags.ignores_case && FORMS_OF_I.contains(|form| letters.contains(&form)) { FORMS_OF_I } else { "" }
    }

    fn group(&mut self) -> Result<String, String> {
        if self.eat("?P=") {
            let name = self.until(')')?;
            return self.reference(self.groups.iter().position(|group| !name.is_empty() && group.0 == name), name);
        }
        let (outer, number) = (self.flags, self.groups.len());
        let opening = if let Some(kind) = ["?:", "?=", "?!", "?<=", "?<!", "?>"].into_iter().find(|it| self.eat(it)) {
            kind
        } else if self.eat("?P<") {
            let name = self.until('>')?;
            self.groups.push((name, false));
            ""
        } else if self.eat("?") {
            self.scoped_flags()?;
            "?:"
        } else {
            self.groups.push(("", false));
            ""
        };
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return Err(format!("it has more than {MOST_DEPTH} levels of brackets"));
        }
        let inside = self.alternatives()?;
        let inside = if self.flags.ignores_case == outer.ignores_case { inside } else { self.with_case(&inside) };
        self.until(')')?;
        (self.flags, self.depth) = (outer, self.depth - 1);
        if opening.is_empty() {
            self.groups[number].1 = true;
        }
        Ok(format!("({opening}{inside})"))
    }

    fn scoped_flags(&mut self) -> Result<(), String> {
        let length = self.rest.find(|it: char| !it.is_ascii_alphabetic() && it != '-').unwrap_or(self.rest.len());
        let (letters, rest) = self.rest.split_at(length);
        self.rest = match rest.split_at_checked(1) {
            Some((":", rest)) => rest,
            Some((")", _)) if length > 0 => return Err(format!("`(?{letters})` is a flag only at the very start")),
            Some(("(", _)) => return Err("a condition such as `(?(1)…)` is not supported".into()),
            _ => return Err("this `(?` starts no group that Python has; a named one is `(?P<name>…)`".into()),
        };
        let (on, off) = letters.split_once('-').unwrap_or((letters, ""));
        self.set_flags(off, false).and_then(|()| self.set_flags(on, true))
    }

    /// One or two digits, unless they start a character's code in octal.
    fn group_number(&mut self) -> Option<usize> {
        let is_octal = |digits: &str| digits.bytes().all(|digit| matches!(digit, b'0'..=b'7'));
        let is_code = self.rest.starts_with('0') || self.rest.get(..3).is_some_and(is_octal);
        if is_code { None } else { self.digits(2, 10).parse().ok() }
    }

    fn reference(&self, index: Option<usize>, name: &str) -> Result<String, String> {
        let closed = index.filter(|&index| self.groups.get(index).is_some_and(|group| group.1));
        Ok(format!("(?:\\{})", closed.ok_or(format!("no group `{name}` comes before its use"))? + 1))
    }

    fn set(&mut self) -> Result<String, String> {
        let (negation, mut members) = (if self.eat("^") { "^" } else { "" }, String::new());
        while members.is_empty() || !self.eat("]") {
            let first = self.member()?;
            let is_range = !self.rest.starts_with("-]") && self.eat("-");
            members += &match (first, is_range.then(|| self.member()).transpose()?) {
                (Escaped::Letter(letter), None) => literal(letter) + &self.letter(letter),
                (Escaped::Set(set), None) => set,
                (Escaped::Letter(least), Some(Escaped::Letter(most))) if least <= most => {
                    format!("{}-{}{}", literal(least), literal(most), self.also_matched(least..=most))
                }
                _ => return Err("a range in `[…]` must go from one character up to another".into()),
            };
        }
        Ok(format!("[{negation}{members}]"))
    }

    fn member(&mut self) -> Result<Escaped, String> {
        match self.next().map_err(|_| "a `[` has no `]`")? {
            '\\' => self.escaped(),
            letter => Ok(Escaped::Letter(letter)),
        }
    }

    fn escaped(&mut self) -> Result<Escaped, String> {
        if let octal @ [_, ..] = self.digits(3, 8).as_bytes() {
            let number = octal.iter().fold(0, |number, digit| number * 8 + u32::from(digit - b'0'));
            self.has_codes = true;
            return Ok(Escaped::Letter(u8::try_from(number).map_err(|_| "an octal code is at most `\\377`")?.into()));
        }
        let (letter, is_ascii) = (self.next()?, self.flags.is_ascii);
        let members = match letter {
            'w' | 'W' => self.word_letters(),
            'd' | 'D' if is_ascii => "0-9",
            'd' | 'D' => r"\p{Nd}",
            's' | 'S' if is_ascii => r"\x09-\x0D\x20",
            's' | 'S' => r"\s\x1C-\x1F",
            _ => return self.escaped_letter(letter).map(Escaped::Letter),
        };
        Ok(Escaped::Set(format!("[{}{members}]", if letter.is_uppercase() { "^" } else { "" })))
    }

    fn escaped_letter(&mut self, letter: char) -> Result<char, String> {
        self.has_codes |= letter.is_ascii_alphabetic();
        let length = match letter {
            'x' => 2,
            'u' => 4,
            'U' => 8,
            'N' => return Err("`\\N{…}` is not supported; write the character itself, or `\\u` and its code".into()),
            _ => {
                let control = "abtnvfr".find(letter).map(|at| char::from(7 + at as u8));
                let plain = Some(letter).filter(|letter| !letter.is_ascii_alphanumeric());
                return control.or(plain).ok_or(format!("`\\{letter}` means nothing in Python"));
            }
        };
        let digits = Some(self.digits(length, 16)).filter(|digits| digits.len() == length);
        let coded = digits.and_then(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
        coded.ok_or(format!("`\\{letter}` needs a character's code in {length} hexadecimal digits"))
    }

    fn word_letters(&self) -> &'static str {
        if self.flags.is_ascii { "0-9A-Za-z_" } else { r"\p{L}\p{N}_" }
    }

    fn digits(&mut self, most: usize, radix: u32) -> &'p str {
        let length = self.rest.chars().take(most).take_while(|letter| letter.is_digit(radix)).count();
        let (digits, rest) = self.rest.split_at(length);
        self.rest = rest;
        digits
    }

    fn until(&mut self, end: char) -> Result<&'p str, String> {
        let (before, rest) = self.rest.split_once(end).ok_or(format!("a `{end}` is missing"))?;
        self.rest = rest;
        Ok(before)
    }

    fn eat(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn next(&mut self) -> Result<char, String> {
        let mut letters = self.rest.chars();
        let letter = letters.next().ok_or("it ends with a `\\`")?;
        self.rest = letters.as_str();
        Ok(letter)
    }
}
