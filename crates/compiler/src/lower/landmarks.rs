//! Gives a key to each piece of code that has no name, and notes what surrounds it, so that a save can find it again
//! after the author has edited it.

use prithee_model::SmolStr;
use prithee_story::{DIALOGUE_PREFIX, Landmark, Program, mark, sketch, source_words};
use prithee_syntax::{TokenKind, tokens};
use rustc_hash::FxHashMap;

use crate::check::{UnnamedCode, UnnamedKind};
use crate::context::Context;
use crate::sources::span_of;

/// How far from the code anything is looked for.
const REACH_BYTES: usize = 2_000;
/// How many lines of its block count as beside it, each way.
const NEIGHBOURS: usize = 3;
const SKETCHED_WORDS: usize = 8;

/// A key comes from the declaration that the code is in and from how its own source starts, so that it outlives the
/// adding and moving of other lines.
pub fn give_keys(cx: &Context, unnamed: &[UnnamedCode], program: &mut Program) {
    let brief =
        |text: &str| text.split_whitespace().flat_map(|word| word.chars().chain([' '])).take(40).collect::<String>();
    let mut uses = FxHashMap::<String, u32>::default();
    for code in unnamed {
        cx.turn_to(code.at.module);
        // A save holds captured locals by position, so those are part of the key.
        let suffix =
            if let UnnamedKind::Prose(_, captures) = &code.kind { format!("{captures:?}") } else { String::new() };
        let ([owner, part], text) = (code.path, cx.text(span_of(code.at)));
        let key = cx.key(&format!("{owner}.{}/{}{suffix}", brief(part).trim_end(), brief(text).trim_end()));
        let count = uses.entry(key.to_string()).or_default();
        *count += 1;
        let (prefix, sort) = match code.kind {
            UnnamedKind::Choice => ("", "choice"),
            UnnamedKind::Choices(_) => (DIALOGUE_PREFIX, "choices"),
            UnnamedKind::Return(_) => (DIALOGUE_PREFIX, "return"),
            UnnamedKind::Counter | UnnamedKind::Prose(..) => {
                ("", if text.starts_with("award") { "award" } else { &suffix })
            }
        };
        let key = SmolStr::from(format!("{prefix}{key}/{count}"));
        match code.kind {
            UnnamedKind::Choices(id) | UnnamedKind::Return(id) => program.functions[id.index()].key = key.clone(),
            UnnamedKind::Counter | UnnamedKind::Choice => program.counters.push(key.clone()),
            UnnamedKind::Prose(id, _) => program.prose[id.index()].key = Some(key.clone()),
        }
        program.landmarks.push(landmark(cx, code, key, sort));
    }
}

fn landmark(cx: &Context, code: &UnnamedCode, key: SmolStr, sort: &str) -> Landmark {
    let span = span_of(code.at);
    let (source, range) = (cx.sources[code.at.module].text, span.range());
    let start = (range.start.saturating_sub(REACH_BYTES)..).find(|&at| source.is_char_boundary(at));
    let end = (0..=source.len().min(range.end + REACH_BYTES)).rfind(|&at| source.is_char_boundary(at));
    let mut above = source[start.unwrap_or(0)..range.start].rsplit('\n');
    let mut below = source[range.end..end.unwrap_or(range.end)].split('\n');
    let (before, after) = (above.next().unwrap_or_default(), below.next().unwrap_or_default());
    let (above, below) = (above.filter(is_code), below.filter(is_code));

    let depth = indentation(before);
    let mut guards = vec![before];
    let mut outer = depth;
    for line in above.clone() {
        if outer == 0 {
            break;
        } else if indentation(line) < outer {
            outer = indentation(line);
            guards.push(without_comment(line));
        }
    }
    let mut beside = vec![if sort == "award" { without_comment(after) } else { after }];
    if before.trim().is_empty() {
        let is_in_block = |line: &&str| indentation(line) >= depth;
        beside.extend(above.take_while(is_in_block).take(NEIGHBOURS).map(without_comment));
        beside.extend(below.take_while(is_in_block).take(NEIGHBOURS).map(without_comment));
    }

    let head = code.path.iter().flat_map(|part| source_words(part)).collect::<Vec<_>>();
    let parts = [guards, vec![cx.text(span)], beside];
    let words = parts.each_ref().map(|lines| lines.iter().flat_map(|line| source_words(line)).collect::<Vec<_>>());
    let whole = [&head, &words[0], &words[1], &words[2]].map(|words| words.join(" ")).join("/");
    let sketches =
        words.map(|words| sketch(words.into_iter().filter(|word| !head.contains(word)).map(mark), SKETCHED_WORDS));
    Landmark {
        key,
        sort: sort.into(),
        head: head.join(" ").into(),
        has_this: code.has_this,
        digest: sketch([mark(&whole)], 1),
        sketches,
    }
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_code(line: &&str) -> bool {
    line.trim_start().chars().next().is_some_and(|first| first != '#')
}

fn without_comment(line: &str) -> &str {
    let comment = line.contains('#').then(|| tokens(line).find(|token| token.kind == TokenKind::Comment)).flatten();
    comment.map_or(line, |comment| &line[..comment.span.range().start])
}
