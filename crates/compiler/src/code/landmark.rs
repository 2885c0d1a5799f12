//! Notes what surrounds a piece of code, so that a save can find it again after the author has edited it.

use prithee_model::SmolStr;
use prithee_story::{Landmark, mark, sketch, source_words};
use prithee_syntax::{Span, TokenKind, tokens};

use crate::compiler::Compiler;

/// How far from the code anything is looked for.
const REACH_BYTES: usize = 2_000;
/// How many lines of its block count as beside it, each way.
const NEIGHBOURS: usize = 3;
const SKETCHED_WORDS: usize = 8;

impl Compiler<'_, '_> {
    pub fn note_landmark(&mut self, key: SmolStr, sort: &str, span: Span) {
        let (source, range) = (self.sources[self.module.index()].text, span.range());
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

        let head = self.scope.path.iter().flat_map(|part| source_words(part)).collect::<Vec<_>>();
        let parts = [guards, vec![self.text(span)], beside];
        let words = parts.each_ref().map(|lines| lines.iter().flat_map(|line| source_words(line)).collect::<Vec<_>>());
        let whole = [&head, &words[0], &words[1], &words[2]].map(|words| words.join(" ")).join("/");
        let sketches =
            words.map(|words| sketch(words.into_iter().filter(|word| !head.contains(word)).map(mark), SKETCHED_WORDS));
        self.program.landmarks.push(Landmark {
            key,
            sort: sort.into(),
            head: head.join(" ").into(),
            has_this: self.scope.this.is_some(),
            digest: sketch([mark(&whole)], 1),
            sketches,
        });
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
