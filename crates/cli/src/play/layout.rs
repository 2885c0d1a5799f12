//! Fits a turn to a terminal's window.

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style as Ansi};
use prithee::{Event, Run, Screen, Span, Turn};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::styles::{Frame, ansi_of};
use crate::report::printable;

const PROMPT: &str = "> ";
/// Stands where the player is to press a key. No story's text can hold it.
pub const PAUSE: char = '\x0C';
/// Moves the cursor to the top. To clear the screen, blank lines first scroll its text into the scrollback, where
/// erasing would lose it.
const TO_TOP: &str = "\x1b[H";

#[derive(Clone, Copy)]
pub struct Layout {
    width: usize,
    is_styled: bool,
}

impl Layout {
    /// For a screen reader, which pauses at each line break and makes nothing of carets.
    pub const UNBOUNDED: Self = Self { width: usize::MAX, is_styled: false };

    /// For the window as it is now. The last column stays empty, since terminals differ over a full line.
    pub fn of_window() -> Self {
        let columns = terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0));
        let is_styled = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
        Self { width: columns.saturating_sub(1).max(10), is_styled }
    }

    /// What stands before the line that the player types.
    pub fn prompt(turn: Turn) -> String {
        turn.prompt().map_or_else(|| PROMPT.into(), |own| if own.is_empty() { own } else { own + " " })
    }

    /// All that a turn shows, ending in a blank line. `typed` is what stands at the prompt just above.
    pub fn turn(self, turn: Turn, typed: Option<&str>) -> String {
        let mark = turn.events().find_map(|event| match event {
            Event::Rejected { line, span, .. } if span.length > 0 && self.width < Self::UNBOUNDED.width => {
                Some(self.mark(&line, span, typed.filter(|_| turn.prompt().is_none())))
            }
            _ => None,
        });
        let options: String = turn.option_lines().iter().map(|line| self.wrap(line)).collect();
        mark.unwrap_or_default() + &self.runs(turn) + &options + "\n"
    }

    fn runs(self, turn: Turn) -> String {
        if self.width == Self::UNBOUNDED.width {
            return self.wrap(&turn.text());
        }
        let (mut shown, mut runs) = (String::new(), turn.runs());
        let drawing =
            if runs.iter().any(|run| run.lists_map) { super::map::draw(turn, self.width) } else { String::new() };
        for run in runs.iter_mut().filter(|run| run.lists_map) {
            (run.text, run.named_styles) = (&drawing, vec!["fixed".into()]);
        }
        for part in runs.split_inclusive(|run| run.screen.is_some()) {
            shown += &self.framed(part);
            match part.last().and_then(|run| run.screen) {
                Some(Screen::Pause) if !turn.is_timed() => shown.push(PAUSE),
                Some(Screen::Clear) if self.is_styled => {
                    let rows = terminal_size::terminal_size().map_or(24, |(_, rows)| usize::from(rows.0));
                    shown += &("\n".repeat(rows) + TO_TOP);
                }
                _ => {}
            }
        }
        shown
    }

    /// Wraps each line, and sets those that are centred or boxed in their frame.
    fn framed(self, runs: &[Run]) -> String {
        let mut lines: Vec<(Option<Frame>, String)> = vec![Default::default()];
        for run in runs.iter().filter(|run| !run.text.is_empty()) {
            let (frame, ansi) = (Frame::of(run), ansi_of(run));
            let pieces = Vec::from_iter(run.text.split('\n'));
            for (at, words) in pieces.iter().enumerate() {
                lines.extend((at > 0).then(Default::default));
                // A blank line belongs to a frame only if it lies within one.
                if let Some((own, line)) =
                    lines.last_mut().filter(|_| !words.is_empty() || at > 0 && at + 1 < pieces.len())
                {
                    *own = Some(own.map_or(frame, |own| own.shared(frame)));
                    *line += &self.paint(words, ansi);
                }
            }
        }
        // After a pause, the first line is what is left of one that has been shown.
        let lines = &lines[usize::from(lines[0].1.is_empty())..];
        let block = |lines: &[(Option<Frame>, String)]| {
            let frame = lines[0].0.unwrap_or_default();
            let text: String = lines.iter().map(|(_, line)| line.clone() + "\n").collect();
            let inner = Self { width: frame.inside(self.width), ..self };
            frame.around(&if frame.is_fixed { text } else { inner.wrap(&text) }, self.width)
        };
        lines.chunk_by(|one, next| one.0 == next.0).map(block).collect()
    }

    /// Each line ends in a line break. An indented line is an item of a list, and its later lines hang.
    pub fn wrap(self, text: &str) -> String {
        let wrap_line = |line: &str| {
            let indent = line.len() - line.trim_start_matches(' ').len();
            let hanging = " ".repeat(if indent == 0 { 0 } else { (indent + 3).min(self.width / 2) });
            let options =
                Options::new(self.width).subsequent_indent(&hanging).word_splitter(WordSplitter::NoHyphenation);
            textwrap::fill(line, options) + "\n"
        };
        text.lines().map(wrap_line).collect()
    }

    /// A remark of the platform's own.
    pub fn note(self, text: &str) -> String {
        self.wrap(&self.paint(text, Ansi::new().dimmed()))
    }

    /// One line, with the room on the left and the figures on the right. A narrow window cuts the room short.
    pub fn status(self, room: &str, figures: &str) -> String {
        let figures = fitting(figures.chars(), self.width);
        let space = self.width - display_width(&figures);
        let room = fitting(printable(room).chars(), space.saturating_sub(2));
        self.paint(&format!("{room}{}{figures}", " ".repeat(space - display_width(&room))), Ansi::new().dimmed())
    }

    /// Carets under the words at fault. They go right under the prompt if they can, or else under an excerpt.
    fn mark(self, line: &str, span: Span, typed: Option<&str>) -> String {
        let shown = printable(line);
        let letters: Vec<char> = shown.chars().collect();
        let (before, rest) = letters.split_at(span.position.min(letters.len()));
        let space = self.width - PROMPT.len();
        let is_above = typed == Some(&shown) && display_width(&shown) <= space;
        let lead = fitting(before.iter().rev().copied(), if is_above { space } else { space / 2 });
        let lead: String = lead.chars().rev().collect();
        let rest = fitting(rest.iter().copied(), space - display_width(&lead));
        let fault: String = rest.chars().take(span.length).collect();
        let carets = self.paint(&"^".repeat(display_width(&fault).max(1)), AnsiColor::Red.on_default().bold());
        let margin = " ".repeat(PROMPT.len());
        let excerpt = if is_above { String::new() } else { format!("{margin}{lead}{rest}\n") };
        format!("{excerpt}{margin}{}{carets}\n", " ".repeat(display_width(&lead)))
    }

    fn paint(self, text: &str, ansi: Ansi) -> String {
        if self.is_styled && !text.is_empty() { format!("{ansi}{text}{ansi:#}") } else { text.to_owned() }
    }
}

/// As many of the letters as fit in this many columns.
pub fn fitting(letters: impl Iterator<Item = char>, columns: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += display_width(letter.encode_utf8(&mut [0; 4]));
        used <= columns
    };
    letters.take_while(fits).collect()
}

#[cfg(test)]
mod tests {
    use prithee::{Game, Story};

    use super::*;

    const PLAIN: Layout = Layout { width: 24, is_styled: false };

    fn mark(line: &str, position: usize, length: usize, typed: &str) -> String {
        PLAIN.mark(line, Span { position, length }, Some(typed))
    }

    #[test]
    fn carets_count_columns_and_not_letters() {
        assert_eq!(mark("put 猫 in 帽子", 9, 2, "put 猫 in 帽子"), "            ^^^^\n");
        assert_eq!(mark("x cafe\u{301} zog", 8, 3, "x cafe\u{301} zog"), "         ^^^\n");
    }

    #[test]
    fn a_line_that_is_not_whole_above_the_carets_is_shown_again() {
        assert_eq!(mark("take zog", 5, 3, "again"), "  take zog\n       ^^^\n");
        let long = "take the very very very small zog from the large box";
        assert_eq!(mark(long, 30, 3, long), "  very small zog from th\n             ^^^\n");
    }

    #[test]
    fn the_status_line_never_outgrows_the_window() {
        assert_eq!(PLAIN.status("Hall", "Turns: 3"), "Hall            Turns: 3");
        assert_eq!(PLAIN.status("広い広い広い広い広い部屋", "Turns: 30"), "広い広い広い   Turns: 30");
    }

    #[test]
    fn whole_lines_are_centred_and_boxed_and_a_pause_falls_between_paragraphs() {
        let source = "room hall\n  instead wait\n    styled(\"centred\", \"One\")\n    pause()\n    \
            styled(\"boxed\", \"No fires, no dogs and no singing.\\n\\nBy order\")\n    \"A {styled(\"boxed\", \"word\")}.\"";
        let shown = PLAIN.turn(Game::new(&Story::from_source(source).unwrap(), 0).input("wait"), None);
        let wanted = "          One\n\x0C\n┌───────────────────┐\n│ No fires, no dogs │\n│ and no singing.   │\n\
            │                   │\n│ By order          │\n└───────────────────┘\n\nA word.\n\n";
        assert_eq!(shown, wanted);
    }

    #[test]
    fn styles_change_no_line_break() {
        let source =
            "story \"A Title of Several Long Words\"\nroom hall\n  \"Shelves of wax climb into the gloom above.\"";
        let game = Game::new(&Story::from_source(source).unwrap(), 0);
        let plain = PLAIN.turn(game.last_turn(), None);
        let styled = Layout { is_styled: true, ..PLAIN }.turn(game.last_turn(), None);
        assert!(styled.contains("\x1b[1m") && !plain.contains('\x1b'));
        assert_eq!(anstream::adapter::strip_str(&styled).to_string(), plain);
        assert!(plain.contains("Shelves of wax climb\ninto the gloom above.\n"), "{plain}");
    }
}
