//! What surrounds the cursor. The line there is seldom whole, so this goes by tokens and indentation, not by the tree.

use std::ops::Range;

use prithee_syntax::{TokenKind, is_word_letter, tokens};

use crate::document::Document;

pub struct Context<'d> {
    /// The part of a word that is before the cursor.
    pub partial: Range<usize>,
    /// The tokens before that, on its line or within its `{`.
    pub before: Vec<&'d str>,
    pub is_in_prose: bool,
    /// The lines that it is nested under, innermost first.
    pub headers: Vec<usize>,
    /// The local names that those lines declare, and the earlier lines of the blocks that it is in.
    pub locals: Vec<&'d str>,
}

pub fn words(text: &str) -> Vec<&str> {
    let solid =
        tokens(text).filter(|token| !matches!(token.kind, TokenKind::Space | TokenKind::Newline | TokenKind::Comment));
    solid.map(|token| &text[token.span.range()]).collect()
}

impl<'d> Context<'d> {
    /// Nothing in a comment, or in prose outside its braces.
    pub fn at(document: &'d Document, offset: usize) -> Option<Self> {
        let (text, line) = (&document.text, document.line_of(offset));
        let mut code = document.line_range(line).start;
        let token =
            tokens(text).find(|token| token.span.end as usize >= offset).filter(|it| (it.span.start as usize) < offset);
        let is_in_prose = match token.map(|token| (token.kind, token.span.range())) {
            Some((TokenKind::Comment, _)) => return None,
            Some((TokenKind::String | TokenKind::OpenString | TokenKind::Bar, prose)) => {
                let brace = prose.start + text[prose.start..offset].rfind(['{', '}'])?;
                code = brace + 1;
                (text[brace..].starts_with('{') && !text[..brace].ends_with('\\')).then_some(true)?
            }
            _ => false,
        };
        let start = code + text[code..offset].trim_end_matches(is_word_letter).len();
        let mut indent =
            text[document.line_range(line).start..offset].chars().take_while(|it| it.is_whitespace()).count();
        let before = words(&text[code..start]);
        let (mut headers, mut locals) = (Vec::new(), declared(&before));
        for (above, own) in (0..line).rev().filter_map(|above| Some((above, document.indent(above)?))) {
            if indent == 0 {
                break;
            }
            let is_let = own == indent && words(document.line(above)).first() == Some(&"let");
            headers.extend((own < indent).then_some(above));
            if own < indent || is_let {
                locals.extend(declared(&words(document.line(above))));
            }
            indent = indent.min(own);
        }
        Some(Self { partial: start..offset, before, is_in_prose, headers, locals })
    }
}

/// The local names that a line declares.
fn declared<'d>(line: &[&'d str]) -> Vec<&'d str> {
    let has_parameters = line.iter().take(2).any(|it| ["function", "condition", "adjective", "question"].contains(it));
    let parameters_end = line.iter().position(|&word| word == ")").filter(|_| has_parameters).unwrap_or(0);
    let name = |(at, words): (usize, &[&'d str])| match *words {
        ["let", name, "="] | ["for" | "each" | "any" | "no" | "all", name, "in"] => Some(name),
        ["(" | ",", name, _] if at < parameters_end => Some(name),
        _ => None,
    };
    line.windows(3).enumerate().filter_map(name).collect()
}
