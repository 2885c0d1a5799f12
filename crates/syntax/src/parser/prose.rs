//! Prose: words, emphasis and what stands in braces.

use std::borrow::Cow;
use std::ops::Range;

use super::cursor::Parser;
use super::words::{inside, tidy};
use crate::lexer::TokenKind;
use crate::limits;
use crate::quotes::placeholder_length;
use crate::span::Span;
use crate::tree::{Expr, ExprKind, Node, Part, Prose, Variation};

/// What is left to read of one piece of prose.
struct Reader {
    rest: Range<usize>,
    has_bars: bool,
    /// Where the last `{or}` and `{end}` are. With none to come, `{steps}` or `{first}` is a name.
    last_or: usize,
    last_end: usize,
    groups: usize,
    /// Each pair of braces counts its operators on from those of the value that the prose is in.
    outer_operators: usize,
}

/// What a pair of braces holds.
enum Tag<'a> {
    Part(Part<'a>),
    If(Expr<'a>),
    Vary(Variation),
    Stop(Stop<'a>),
}

/// What ends a stretch of prose.
enum Stop<'a> {
    Else(Option<Expr<'a>>),
    Or,
    End,
    Quote,
}

/// A stretch of prose in the making. Stars are plain words until others close them.
#[derive(Default)]
struct Stretch<'a> {
    parts: Prose<'a>,
    /// The position in `parts` of each open run of stars, and its length.
    open_stars: Vec<(usize, usize)>,
}

impl<'a> Parser<'a> {
    pub fn prose(&mut self) -> Prose<'a> {
        let has_bars = self.kind(0) == Some(TokenKind::Bar);
        let rest = inside(self.bump());
        let text = &self.source[rest.clone()];
        if !text.contains(['{', '*']) {
            return vec![Node { kind: Part::Words(tidy(text, has_bars)), span: Span::new(rest.start, rest.end) }];
        }
        let last = |tag| text.rfind(tag).map_or(0, |at| rest.start + at);
        let mut reader = Reader {
            last_or: last("{or}"),
            last_end: last("{end}"),
            rest,
            has_bars,
            groups: 0,
            outer_operators: self.operators,
        };
        self.stretch(&mut reader).0
    }

    fn stretch(&mut self, reader: &mut Reader) -> (Prose<'a>, Node<Stop<'a>>) {
        let mut stretch = Stretch::default();
        loop {
            let (start, text) = (reader.rest.start, &self.source[reader.rest.clone()]);
            let length = match text.bytes().next().filter(|_| self.fault.is_none()) {
                None => return (stretch.parts, Node { kind: Stop::Quote, span: Span::new(start, start) }),
                Some(b'*') => text.len() - text.trim_start_matches('*').len(),
                Some(b'{') => match placeholder_length(text) {
                    Some(length) => length,
                    None => {
                        self.unclosed_brace(start);
                        continue;
                    }
                },
                Some(_) => words_length(text),
            };
            let span = Span::new(start, start + length);
            reader.rest.start += length;
            let kind = match text.as_bytes()[0] {
                b'*' => {
                    let before = self.source[..start].chars().next_back();
                    stretch.stars(&text[..length], span, before, &text[length..]);
                    continue;
                }
                b'{' => match self.within(start + 1..start + length - 1, |parser| parser.tag(reader)) {
                    Tag::Stop(kind) => return (stretch.parts, Node { kind, span }),
                    Tag::Part(part) => part,
                    Tag::If(condition) => Part::If(self.group(reader, span, Some(condition), None)),
                    Tag::Vary(variation) => {
                        let branches = self.group(reader, span, None, Some(variation));
                        Part::Vary(variation, branches.into_iter().map(|(_, prose)| prose).collect())
                    }
                },
                _ => Part::Words(tidy(&text[..length], reader.has_bars)),
            };
            stretch.parts.push(Node { kind, span: Span::new(start, reader.rest.start) });
        }
    }

    fn unclosed_brace(&mut self, at: usize) {
        let help = "close it with `}`, or write `\\{` to print a brace";
        self.fail("unclosed-brace", Span::new(at, at + 1), "this `{` is never closed", help);
    }

    fn tag(&mut self, reader: &Reader) -> Tag<'a> {
        // Pairs of braces stand side by side, so only the one with the most operators adds to the depth.
        let most = std::mem::replace(&mut self.operators, reader.outer_operators);
        let tag = match self.bare_tag(reader) {
            Some(tag) => {
                self.bump();
                tag
            }
            None => {
                self.choice_depth += reader.groups;
                let tag = self.tag_with_value(reader);
                self.choice_depth -= reader.groups;
                tag
            }
        };
        self.operators = self.operators.max(most);
        tag
    }

    fn bare_tag(&self, reader: &Reader) -> Option<Tag<'a>> {
        let (is_in_group, at) = (reader.groups > 0, reader.rest.start);
        Some(match self.peek(0) {
            _ if self.kind(1).is_some() => return None,
            "end" if is_in_group => Tag::Stop(Stop::End),
            "or" if is_in_group => Tag::Stop(Stop::Or),
            "else" if is_in_group => Tag::Stop(Stop::Else(None)),
            "first" if reader.last_end >= at => Tag::Vary(Variation::First),
            "cycle" if reader.last_or >= at => Tag::Vary(Variation::Cycle),
            "steps" if reader.last_or >= at => Tag::Vary(Variation::Steps),
            "random" if reader.last_or >= at => Tag::Vary(Variation::Random),
            _ => return None,
        })
    }

    fn tag_with_value(&mut self, reader: &Reader) -> Tag<'a> {
        self.offer(&["first", "cycle", "steps", "random"]);
        if reader.groups > 0 {
            self.offer(&["else", "or", "end"]);
        }
        if self.eat_if("if", |parser| parser.starts_value(1)) {
            return Tag::If(self.expression());
        }
        if reader.groups > 0 && self.peek(1) == "if" && self.eat("else") {
            self.bump();
            return Tag::Stop(Stop::Else(Some(self.expression())));
        }
        if self.is_word(0)
            && (self.is_attached(1, "'") || self.is_attached(1, "’"))
            && self.touches(2)
            && self.kind(3).is_none()
        {
            let verb = self.bump_many(3);
            return Tag::Part(Part::Value(None, Box::new(Node { kind: ExprKind::Name(verb), span: verb.span })));
        }
        let has_form =
            self.is_word(0) && self.starts_value(1) && !self.at_call() && !self.at_index() && !self.is_prefix(0);
        let form = has_form.then(|| Box::new(self.bump()));
        Tag::Part(Part::Value(form, Box::new(self.expression())))
    }

    /// `{names[1]}` is an item of a list, and `{the[cat, dog]}` a form and a list.
    fn at_index(&self) -> bool {
        let mut inside = self.with_depths(1).take_while(|&(.., depth)| depth > 0);
        self.is_attached(1, "[") && !inside.any(|(_, text, depth)| text == "," && depth == 1)
    }

    /// The branches up to `{end}`.
    fn group(
        &mut self,
        reader: &mut Reader,
        opener: Span,
        mut condition: Option<Expr<'a>>,
        variation: Option<Variation>,
    ) -> Vec<(Option<Expr<'a>>, Prose<'a>)> {
        if self.choice_depth + reader.groups >= limits::VALUE_DEPTH {
            let message = format!("there are more than {} levels of choices here", limits::VALUE_DEPTH);
            self.fail("too-deep", opener, message, "split it into parts");
            return Vec::new();
        }
        reader.groups += 1;
        let mut branches = Vec::new();
        loop {
            let (prose, stop) = self.stretch(reader);
            let had_condition = condition.is_some();
            branches.push((condition.take(), prose));
            match (stop.kind, variation) {
                (Stop::End, _) => break,
                (Stop::Else(next), None) if had_condition => condition = next,
                (Stop::Else(None), Some(Variation::First)) if branches.len() == 1 => {}
                (Stop::Or, Some(Variation::Cycle | Variation::Steps | Variation::Random)) => {}
                (Stop::Quote, _) => {
                    self.fail("unclosed-choice", opener, "this has no `{end}`", "add `{end}` where it stops");
                    break;
                }
                _ => {
                    let help =
                        "`{if}` and `{first}` take one `{else}`; `{cycle}`, `{steps}` and `{random}` take `{or}`";
                    self.fail("misplaced-choice", stop.span, "this does not belong here", help);
                    break;
                }
            }
        }
        reader.groups -= 1;
        branches
    }
}

/// How far plain words go.
fn words_length(text: &str) -> usize {
    let mut is_escaped = false;
    let ends_words = |letter| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        is_escaped = letter == '\\' && !was_escaped;
        !was_escaped && matches!(letter, '{' | '*')
    };
    text.find(ends_words).unwrap_or(text.len())
}

impl<'a> Stretch<'a> {
    fn stars(&mut self, mut stars: &'a str, span: Span, before: Option<char>, after: &str) {
        let may_close = before.is_some_and(|letter| !letter.is_whitespace());
        let ends_phrase = |letter: char| letter.is_whitespace() || ".,;:!?)".contains(letter);
        let may_open = after.starts_with(|letter| !ends_phrase(letter)) || after.starts_with("...");
        while may_close && stars.len() <= 3 {
            let Some((at, length)) = self.open_stars.pop_if(|(_, length)| *length <= stars.len()) else { break };
            let inner = self.parts.split_off(at + 1);
            let span = self.parts[at].span.to(span);
            let kind = match length {
                1 => Part::Emphasis(inner),
                2 => Part::Strong(inner),
                _ => Part::Strong(vec![Node { kind: Part::Emphasis(inner), span }]),
            };
            self.parts[at] = Node { kind, span };
            stars = &stars[length..];
            if stars.is_empty() {
                return;
            }
        }
        let is_open = self.open_stars.iter().any(|&(_, length)| length == stars.len());
        if may_open && stars.len() <= 3 && !is_open {
            self.open_stars.push((self.parts.len(), stars.len()));
        }
        self.parts.push(Node { kind: Part::Words(Cow::Borrowed(stars)), span });
    }
}
