//! Tells the user what happened and what went wrong, without any control characters that a terminal would obey.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;
use anyhow::Context;
use prithee::{Diagnostic, LoadError, Severity};

/// Without anything that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{FFFD}")
}

/// Likewise, but with its line breaks.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// Such as "1 error" or "2 errors".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// To standard output. A reader that has seen enough and closed the pipe changes nothing about how a command ends.
pub fn print(text: &str) -> anyhow::Result<()> {
    print_styled(&printable_lines(text))
}

/// Likewise, for text whose only control characters are our own styles.
pub fn print_styled(text: &str) -> anyhow::Result<()> {
    let mut output = anstream::stdout();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}

/// If standard error cannot be written to, there is nobody left to tell.
pub fn complain(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn warn(message: &str) {
    complain(&format!("warning: {}", printable(message)));
}

pub fn diagnostics(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        complain(&(diagnostic.render(true) + "\n"));
    }
}

/// Reports why a command stopped. A game or a language server that stops because nobody is reading has not failed.
pub fn failure(error: &anyhow::Error) -> ExitCode {
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message = if let Some(LoadError::Invalid(found)) = error.downcast_ref() {
        diagnostics(found);
        let errors = found.iter().filter(|diagnostic| diagnostic.severity == Severity::Error).count();
        format!("the story has {}", counted(errors, "error"))
    } else {
        format!("{error:#}")
    };
    let style = AnsiColor::BrightRed.on_default().bold();
    complain(&format!("{style}error{style:#}: {}", printable(&message)));
    ExitCode::FAILURE
}

/// Lets [`failure`] find a story's diagnostics.
pub fn from_web(error: prithee_web::Error) -> anyhow::Error {
    match error {
        prithee_web::Error::Story(error) => error.into(),
        other => other.into(),
    }
}
