//! What a story's styles come to at a terminal.

use anstyle::{AnsiColor, Style as Ansi};
use prithee::{Run, Style};
use textwrap::core::display_width;

pub fn ansi_of(run: &Run) -> Ansi {
    let coloured = |ansi: Ansi, colour: AnsiColor| ansi.fg_color(Some(colour.into()));
    let ansi = run.styles.iter().fold(Ansi::new(), |ansi, style| match style {
        Style::Emphasis => ansi.italic(),
        Style::Strong | Style::Heading => ansi.bold(),
        Style::Note => ansi.dimmed(),
        Style::Exit => coloured(ansi, AnsiColor::Cyan),
        _ => ansi,
    });
    let ansi = if run.stands_in || run.picture.is_some() { ansi.dimmed() } else { ansi };
    run.named_styles.iter().fold(ansi, |ansi, name| match name.as_str() {
        "red" => coloured(ansi, AnsiColor::Red),
        "green" => coloured(ansi, AnsiColor::Green),
        "yellow" => coloured(ansi, AnsiColor::Yellow),
        "blue" => coloured(ansi, AnsiColor::Blue),
        "magenta" => coloured(ansi, AnsiColor::Magenta),
        "cyan" => coloured(ansi, AnsiColor::Cyan),
        "grey" | "gray" | "caption" => ansi.dimmed(),
        _ => ansi,
    })
}

/// The styles that lay out whole lines.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Frame {
    pub is_fixed: bool,
    is_centred: bool,
    is_boxed: bool,
}

impl Frame {
    pub fn of(run: &Run) -> Self {
        let has = |name: &str| run.named_styles.iter().any(|own| own == name);
        Self { is_fixed: has("fixed"), is_centred: has("centred") || has("centered"), is_boxed: has("boxed") }
    }

    /// What two runs of one line have in common.
    pub fn shared(self, other: Self) -> Self {
        Self {
            is_fixed: self.is_fixed && other.is_fixed,
            is_centred: self.is_centred && other.is_centred,
            is_boxed: self.is_boxed && other.is_boxed,
        }
    }

    /// The columns that are left for words.
    pub fn inside(self, width: usize) -> usize {
        if self.is_boxed { width - 4 } else { width }
    }

    /// Lays out lines that have been wrapped.
    pub fn around(self, text: &str, width: usize) -> String {
        let widest = text.lines().map(display_width).max().unwrap_or(0);
        let room = if self.is_boxed { widest } else { width };
        // Fixed lines move as one, so that their columns stay true.
        let indent = |line| {
            if self.is_centred {
                room.saturating_sub(if self.is_fixed { widest } else { display_width(line) }) / 2
            } else {
                0
            }
        };
        let lines = text.lines().map(|line| " ".repeat(if line.is_empty() { 0 } else { indent(line) }) + line);
        if !self.is_boxed {
            return lines.map(|line| line + "\n").collect();
        }
        let margin = " ".repeat(if self.is_centred { width.saturating_sub(widest + 4) / 2 } else { 0 });
        let walled = |line: String| format!("{margin}│ {line}{} │\n", " ".repeat(widest - display_width(&line)));
        let rule = "─".repeat(widest + 2);
        format!("{margin}┌{rule}┐\n{}{margin}└{rule}┘\n", lines.map(walled).collect::<String>())
    }
}
