//! Golden transcripts: all that was typed and shown, as `prithee play --echo` prints it.

use std::time::Duration;

use prithee_syntax::plain_spaces;
use similar::{DiffTag, TextDiff};

use super::input::{Input, ScriptError, Setup, as_typed, option};
use super::wildcards::is_match;

/// Unchanged lines that a diff shows around each change.
const CONTEXT: usize = 3;
/// After this, a diff settles for being longer than it need be. The verdict is the same.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub(super) setup: Setup,
    /// Each with the number of its line.
    pub(super) inputs: Vec<(usize, Input)>,
    /// As [`entry`] would write it.
    text: String,
}

/// What a transcript's inputs give now.
#[derive(Clone, Debug)]
pub struct TranscriptRun {
    /// The transcript as it would be written today.
    pub text: String,
    /// A unified diff from the old to the new, if they differ.
    pub diff: Option<String>,
}

impl Transcript {
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        let text = plain_spaces(text);
        let mut lines: Vec<_> = text.trim_end().lines().map(str::trim_end).collect();
        // Piped play ends at a prompt.
        lines.pop_if(|last| *last == ">");
        let mut transcript = Self { text: lines.join("\n").trim_end().to_owned() + "\n", ..Self::default() };
        let mut is_heading = true;
        for (line, written) in (1..).zip(lines) {
            let failed = |reason| ScriptError { line, reason };
            is_heading = is_heading
                && option(written)
                    .map_or(Ok(false), |(key, value)| transcript.setup.read(key, value))
                    .map_err(failed)?;
            if let Some(typed) = written.strip_prefix('>') {
                transcript.inputs.push((line, Input::parse(typed).map_err(failed)?));
            }
        }
        Ok(transcript)
    }

    /// Whether a pattern with `*`, `?` and `[…]` picks a transcript of this name.
    pub fn is_picked_by(name: &str, pattern: &str) -> bool {
        is_match(pattern, name)
    }

    /// Each change is headed by the input that it follows.
    pub(super) fn compare(&self, text: String) -> TranscriptRun {
        let text = text.trim_end().to_owned() + "\n";
        let [old, new] = [&self.text, &text].map(|text| text.lines().collect::<Vec<_>>());
        let [typed_old, typed_new] = [&self.text, &text].map(|text| as_typed(text));
        let [one, other] = [&typed_old, &typed_new].map(|text| text.lines().map(str::trim).collect::<Vec<_>>());
        let mut diff = String::new();
        for hunk in TextDiff::configure().timeout(PATIENCE).diff_slices(&one, &other).grouped_ops(CONTEXT) {
            let line = hunk.iter().find(|op| op.tag() != DiffTag::Equal).map_or(0, |op| op.old_range().start) + 1;
            let above = &self.inputs[..self.inputs.partition_point(|(own, _)| *own < line)];
            let place = above.last().map_or_else(|| "in the opening".to_owned(), |(_, input)| format!("after {input}"));
            diff += &format!("@@ line {line}, {place}\n");
            let changes = hunk.iter().flat_map(|op| op.iter_changes(&old, &new));
            diff.extend(changes.map(|change| format!("{} {}\n", change.tag(), change.value())));
        }
        TranscriptRun { diff: (!diff.is_empty()).then_some(diff), text }
    }
}

/// The part of a transcript for one reply. Only an input's line may start with `>`.
pub(super) fn entry(input: Option<&Input>, output: &str) -> String {
    let line = |line: &str| format!("{}{}\n", if line.starts_with('>') { " " } else { "" }, line.trim_end());
    // A bare prompt at the end would be taken for the end of piped play, but a reply always follows this one.
    input.map(|input| format!("\n{input}\n")).unwrap_or_default() + &output.split('\n').map(line).collect::<String>()
}
