//! Plain text, with spans that say how some of its words look and what they stand for.
//!
//! Spans are kept beside the words, so nothing that an author writes or a player types can make one. Nor can either send
//! an escape to a terminal: [`Text::push`] replaces every control character.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::tag::{Run, Style, Tag};

/// Enough for most text that is built from pieces.
const USUAL_BYTES: usize = 56;
/// Enough for the spans of most replies.
const USUAL_EDGES: usize = 12;

/// Words with spans, which nest. It displays as its words alone, and text with no span is only a string.
///
/// Two texts are equal only if their spans are. To compare what they read as, use [`as_str`](Self::as_str).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text {
    words: String,
    /// In order: the byte at which a span starts, with its tag, or at which the innermost one ends.
    edges: Vec<(usize, Option<Tag>)>,
}

/// What a text is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    Open(Tag),
    Close,
}

impl Text {
    /// Empty text with room for this many bytes.
    pub fn with_capacity(bytes: usize) -> Self {
        Self { words: String::with_capacity(bytes), edges: Vec::new() }
    }

    /// Text with no span.
    pub fn plain(words: &str) -> Self {
        let mut text = Self::with_capacity(words.len());
        text.push(words);
        text
    }

    /// Words in one span.
    pub fn tagged(tag: Tag, words: &str) -> Self {
        [Piece::Open(tag), Piece::Words(words)].into_iter().collect()
    }

    /// A line that the player could type as it stands.
    pub fn command(line: &str) -> Self {
        Self::tagged(Tag::Command(Self::plain(line).words.into()), line)
    }

    /// This text in one more span.
    #[must_use]
    pub fn within(&self, tag: Tag) -> Self {
        [Piece::Open(tag)].into_iter().chain(self.pieces()).collect()
    }

    /// The words, at no cost. Line breaks are `\n`; no other control character occurs.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.words
    }

    /// Its bytes, and two for each span: what limits and budgets count.
    #[inline]
    pub fn size(&self) -> usize {
        self.words.len() + self.edges.len()
    }

    /// Roughly how much memory it holds.
    pub fn memory(&self) -> usize {
        self.words.len() + size_of_val(&self.edges[..])
    }

    pub fn has_spans(&self) -> bool {
        !self.edges.is_empty()
    }

    /// Whether there is nothing to read.
    pub fn is_blank(&self) -> bool {
        self.words.bytes().all(|byte| byte <= b' ')
    }

    /// Adds words from any source. A tab becomes a space and any other control character but `\n` becomes U+FFFD.
    pub fn push(&mut self, words: &str) {
        match *words.as_bytes() {
            [] => {}
            _ if self.words.capacity() == 0 => self.push_first(words),
            [only @ b' '..=b'~'] => self.words.push(only.into()),
            _ if is_clean(words) => self.words.push_str(words),
            _ => self.push_unclean(words),
        }
    }

    fn push_first(&mut self, words: &str) {
        self.words.reserve(words.len().max(USUAL_BYTES));
        self.push(words);
    }

    #[cold]
    fn push_unclean(&mut self, words: &str) {
        self.words.extend(words.chars().map(harmless));
    }

    /// Adds text with its spans.
    pub fn append(&mut self, other: &Text) {
        let start = self.words.len();
        if self.edges.is_empty() && other.has_spans() {
            self.edges.reserve(USUAL_EDGES);
        }
        self.edges.extend(other.edges.iter().map(|(at, tag)| (start + at, tag.clone())));
        self.words.push_str(&other.words);
    }

    /// Makes room for so many more spans.
    pub fn reserve_spans(&mut self, count: usize) {
        self.edges.reserve(2 * count);
    }

    /// Starts a span, which lasts until the matching [`close`](Self::close).
    #[inline]
    pub fn open(&mut self, tag: impl Into<Tag>) {
        if self.edges.is_empty() {
            self.edges.reserve(USUAL_EDGES);
        }
        self.edges.push((self.words.len(), Some(tag.into())));
    }

    /// Ends the span opened last.
    #[inline]
    pub fn close(&mut self) {
        self.edges.push((self.words.len(), None));
    }

    /// The words since a span last started or ended, which can be taken back without harm to any.
    #[inline]
    pub fn tail(&self) -> &str {
        &self.words[self.edges.last().map_or(0, |edge| edge.0)..]
    }

    /// Takes back all but this many bytes of the [`tail`](Self::tail), and gives the length that is left.
    pub fn shorten_tail(&mut self, kept: usize) -> usize {
        self.words.truncate(self.words.len() - self.tail().len() + kept);
        self.words.len()
    }

    /// Makes a capital of the first character seen at or after this byte.
    pub fn capitalize_from(&mut self, from: usize) {
        let first = self.words.get(from..).and_then(|rest| rest.char_indices().find(|&(_, letter)| letter > ' '));
        let Some((at, first)) = first.map(|(offset, first)| (from + offset, first)) else { return };
        if first.is_ascii() {
            return self.words[at..=at].make_ascii_uppercase();
        }
        let capital = first.to_uppercase().to_string();
        self.words.replace_range(at..at + first.len_utf8(), &capital);
        for (edge, _) in self.edges.iter_mut().rev().take_while(|edge| edge.0 > at) {
            *edge = *edge + capital.len() - first.len_utf8();
        }
    }

    /// The tag of each span, in the order that they start.
    pub fn tags(&self) -> impl Iterator<Item = &Tag> {
        self.edges.iter().filter_map(|(_, tag)| tag.as_ref())
    }

    /// Each span's bytes and tag, in the order that they end.
    pub fn spans(&self) -> impl Iterator<Item = (Range<usize>, &Tag)> {
        let mut open = Vec::new();
        self.edges.iter().filter_map(move |(at, tag)| {
            open.extend(tag.as_ref().map(|tag| (*at, tag)));
            open.pop_if(|_| tag.is_none()).map(|(start, tag)| (start..*at, tag))
        })
    }

    /// Its words and the edges of its spans, in order. They collect into the same text.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let edges = self.edges.iter().map(|(at, tag)| (*at, Some(tag.clone().map_or(Piece::Close, Piece::Open))));
        let mut done = 0;
        edges.chain([(self.words.len(), None)]).flat_map(move |(at, edge)| {
            let words = &self.words[std::mem::replace(&mut done, at)..at];
            (!words.is_empty()).then_some(Piece::Words(words)).into_iter().chain(edge)
        })
    }

    /// The text cut wherever a span starts or ends, with its styles but no id from the story's source.
    pub fn runs(&self) -> Vec<Run<'_>> {
        self.runs_with_ids(|_| None)
    }

    /// The same, where `id` gives what the source calls the thing, topic or exit of a tag.
    pub fn runs_with_ids(&self, id: impl Fn(&Tag) -> Option<String>) -> Vec<Run<'_>> {
        let (mut runs, mut open) = (Vec::new(), Vec::new());
        for piece in self.pieces() {
            match piece {
                Piece::Words(words) => runs.push(Run::new(words, &open, &id)),
                Piece::Open(tag) => {
                    open.push(tag);
                    runs.extend(
                        matches!(open.last(), Some(Tag::Screen(_) | Tag::Sound(_))).then(|| Run::new("", &open, &id)),
                    );
                }
                Piece::Close => drop(open.pop()),
            }
        }
        runs
    }
}

#[inline]
fn is_clean(words: &str) -> bool {
    // 0xC2 starts every C1 control in UTF-8.
    let is_harmless = |byte| matches!(byte, b'\n' | b' '..=b'~' | 0x80..=0xC1 | 0xC3..);
    is_printable_ascii(words.as_bytes()) || words.bytes().all(is_harmless)
}

/// Tests eight bytes at a time, and some of them twice.
#[inline]
fn is_printable_ascii(bytes: &[u8]) -> bool {
    // None reaches 0x80 when it has 1 added or 0x20 taken away.
    let passes = |eight: &[u8; 8]| {
        let (word, ones) = (u64::from_ne_bytes(*eight), u64::MAX / 0xFF);
        (word | word.wrapping_add(ones) | word.wrapping_sub(ones * 0x20)) & (ones * 0x80) == 0
    };
    if let Some(last) = bytes.last_chunk() {
        passes(last) && bytes.as_chunks().0.iter().all(passes)
    } else if let (Some(&[a, b, c, d]), Some(&[e, f, g, h])) = (bytes.first_chunk(), bytes.last_chunk()) {
        passes(&[a, b, c, d, e, f, g, h])
    } else {
        bytes.iter().all(|byte| matches!(byte, b' '..=b'~'))
    }
}

fn harmless(letter: char) -> char {
    match letter {
        '\n' => letter,
        '\t' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

/// As [`Text::plain`], but it keeps the string's own memory where it can.
impl From<String> for Text {
    fn from(words: String) -> Self {
        if is_clean(&words) { Self { words, edges: Vec::new() } } else { Self::plain(&words) }
    }
}

/// Its words alone.
impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.words
    }
}

/// A span that is left open ends with the text, and an end that has no start is dropped.
impl<'a> FromIterator<Piece<'a>> for Text {
    fn from_iter<I: IntoIterator<Item = Piece<'a>>>(pieces: I) -> Self {
        let (mut text, mut depth) = (Self::default(), 0_usize);
        for piece in pieces {
            match piece {
                Piece::Words(words) => text.push(words),
                Piece::Open(tag) => {
                    text.open(tag);
                    depth += 1;
                }
                Piece::Close if depth > 0 => {
                    text.close();
                    depth -= 1;
                }
                Piece::Close => {}
            }
        }
        (0..depth).for_each(|_| text.close());
        text
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.words)
    }
}

/// In JSON only the words are written. A save holds spans apart, since they need the names in the story's source.
impl Serialize for Text {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&self.words)
        } else {
            (&self.words, &self.edges).serialize(serializer)
        }
    }
}

/// In earlier saves, U+0010 to U+0015 start a style within the string, and U+000F ends one.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const STYLES: [Style; 6] =
            [Style::Emphasis, Style::Strong, Style::Heading, Style::Note, Style::Thing, Style::Exit];
        if !deserializer.is_human_readable() {
            return Deserialize::deserialize(deserializer).map(|(words, edges)| Self { words, edges });
        }
        let (saved, is_mark) = (String::deserialize(deserializer)?, |letter| matches!(letter, '\u{0F}'..='\u{15}'));
        let edge = |mark: &str| match mark.as_bytes()[0].checked_sub(0x10) {
            Some(style) => Piece::Open(STYLES[usize::from(style)].into()),
            None => Piece::Close,
        };
        let mut edges = saved.matches(is_mark).map(edge);
        Ok(saved.split(is_mark).flat_map(|words| [Some(Piece::Words(words)), edges.next()]).flatten().collect())
    }
}

#[cfg(test)]
mod tests {
    use serde::de::IntoDeserializer;

    use super::*;
    use crate::ThingId;

    const LAMP: Tag = Tag::Thing { id: ThingId(3), is_qualified: false };

    fn spans(text: &Text) -> Vec<(&str, Tag)> {
        text.spans().map(|(bytes, tag)| (&text.as_str()[bytes], tag.clone())).collect()
    }

    #[test]
    fn spans_nest_and_keep_their_ids_when_joined() {
        let mut text = Text::plain("a ");
        text.open(Style::Note);
        text.append(&Text::tagged(LAMP, "lamp"));
        text.push("!");
        text.close();
        assert_eq!(text.as_str(), "a lamp!");
        assert_eq!(spans(&text), [("lamp", LAMP), ("lamp!", Style::Note.into())]);
        let runs = text.runs_with_ids(|_| Some("lamp".into()));
        let runs: Vec<_> = runs.iter().map(|run| (&run.styles[..], run.thing.as_deref())).collect();
        assert_eq!(runs, [(&[][..], None), (&[Style::Note, Style::Thing], Some("lamp")), (&[Style::Note], None)]);
        assert_eq!(text.pieces().collect::<Text>(), text);
    }

    #[test]
    fn a_capital_of_another_length_moves_the_spans_after_it() {
        for (word, capital) in [("ılık", "Ilık"), ("ŉa", "ʼNa"), ("ſ", "S"), ("él", "Él")] {
            let mut text = Text::tagged(LAMP, word);
            text.append(&Text::tagged(Style::Strong.into(), "ü"));
            text.capitalize_from(0);
            assert_eq!(spans(&text), [(capital, LAMP), ("ü", Style::Strong.into())]);
        }
    }

    #[test]
    fn control_characters_cannot_be_smuggled_in() {
        let typed = "\u{1b}[2J\u{10}x\u{9b}\n";
        for text in [Text::plain(typed), Text::from(typed.to_owned())] {
            assert_eq!(text.as_str(), "\u{fffd}[2J\u{fffd}x\u{fffd}\n");
            assert!(!text.has_spans());
        }
        assert_eq!(Text::command("a\u{1b}").runs()[0].command.as_deref(), Some("a\u{fffd}"));
    }

    #[test]
    fn a_control_character_is_found_wherever_it_is_in_words_of_any_length() {
        for (length, at) in (1..20).flat_map(|length| (0..length).map(move |at| (length, at))) {
            for control in ['\0', '\u{1f}', '\u{7f}', '\u{80}', '\u{9f}'] {
                let words = |odd| String::from_iter((0..length).map(|own| if own == at { odd } else { 'a' }));
                assert_eq!(Text::plain(&words(control)).as_str(), words('\u{fffd}'));
            }
        }
    }

    #[test]
    fn the_marks_of_an_earlier_save_become_spans_however_they_pair() {
        let read: Result<_, serde::de::value::Error> =
            Text::deserialize("\u{f}a \u{14}lamp\u{f}\u{1b} \u{10}now".into_deserializer());
        let text = read.unwrap();
        assert_eq!(text.as_str(), "a lamp\u{fffd} now");
        assert_eq!(spans(&text), [("lamp", Style::Thing.into()), ("now", Style::Emphasis.into())]);
    }
}
