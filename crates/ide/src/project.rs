//! One story, compiled as it stands in the editor.

use std::ops::Range;

use gen_lsp_types::{self as lsp, DiagnosticSeverity};
use prithee_compiler::{Compiled, Diagnostic, Entity, Index, Mention, Severity, SourceFile, compile_with_index};
use prithee_story::Location;

use crate::document::Document;

pub struct Project {
    /// The story's files, then those of its own language pack.
    pub documents: Vec<Document>,
    library: Vec<Document>,
    pub index: Index,
    pub diagnostics: Vec<Diagnostic>,
    /// The warnings of files that are left out, before any is silenced.
    pub unread: Vec<Diagnostic>,
}

pub fn bytes(at: Location) -> Range<usize> {
    at.start as usize..at.end as usize
}

pub fn sources(documents: &[Document]) -> Vec<SourceFile> {
    documents.iter().map(|it| SourceFile { name: it.name.clone(), text: it.text.clone() }).collect()
}

impl Project {
    pub fn new(documents: Vec<Document>, library: Vec<Document>, unread: Vec<Diagnostic>) -> Self {
        let files = sources(&documents);
        let (Compiled { story, mut diagnostics }, index) = compile_with_index(&files);
        // Why a package could not be read says more than that it is missing.
        diagnostics.retain(|it| !unread.iter().any(|cause| (&cause.file, cause.line) == (&it.file, it.line)));
        // What could never happen in a package's stand-in may well happen in a real story.
        let story = story.filter(|_| !files.first().is_some_and(|first| prithee_files::is_stand_in(&first.name)));
        let diagnostics = prithee_tools::with_lints([&unread[..], &diagnostics].concat(), story.as_ref(), &files);
        Self { diagnostics, documents, library, index, unread }
    }

    pub fn find(&self, name: &str) -> Option<&Document> {
        self.documents.iter().chain(&self.library).find(|document| document.name == name)
    }

    pub fn document(&self, at: Location) -> Option<&Document> {
        self.find(&self.index.modules.get(at.module.index())?.file)
    }

    pub fn is_in(&self, at: Location, document: &Document) -> bool {
        self.index.modules[at.module.index()].file == document.name
    }

    /// Whether the story declares it, and not the library or the engine.
    pub fn is_own(&self, entity: &Entity) -> bool {
        entity.at.is_some_and(|at| !self.index.modules[at.module.index()].is_library())
    }

    pub fn location(&self, at: Location) -> Option<lsp::Location> {
        let document = self.document(at)?;
        Some(lsp::Location { uri: document.uri.as_str().into(), range: document.range(bytes(at)) })
    }

    /// What the name at an offset, or just before it, means.
    pub fn mentions_at(&self, document: &Document, offset: usize) -> Vec<Mention> {
        let touches = |it: &&Mention| (it.at.start as usize..=it.at.end as usize).contains(&offset);
        self.index.mentions.iter().filter(touches).filter(|it| self.is_in(it.at, document)).copied().collect()
    }

    /// Every place that means any of the same entities.
    pub fn places_of(&self, mentions: &[Mention]) -> Vec<Location> {
        let same = self.index.mentions.iter().filter(|it| mentions.iter().any(|own| own.entity == it.entity));
        let mut places: Vec<_> = same.map(|mention| mention.at).collect();
        places.dedup();
        places
    }

    /// One that is in none of the story's files, such as a fault in the library, is shown at the start of the first.
    pub fn diagnostics_in(&self, document: &Document) -> Vec<lsp::Diagnostic> {
        let show = |found: &Diagnostic| {
            let is_stray = self.documents.iter().all(|own| own.name != found.file);
            let (bytes, place) = match is_stray {
                false if found.file == document.name => (found.span.clone(), String::new()),
                true if document.name == self.documents[0].name => (0..0, format!("{}:{}: ", found.file, found.line)),
                _ => return None,
            };
            let help = found.suggestion.iter().map(|help| format!("\nhelp: {help}")).collect::<String>();
            Some(shown(document.range(bytes), found.severity, found.code, format!("{place}{}{help}", found.message)))
        };
        let fault = document.fault.iter().map(|fault| {
            let line = document.line_range(fault.line.clamp(1, document.line_count()) - 1);
            shown(document.range(line), Severity::Error, "bad-encoding", fault.to_string())
        });
        fault.chain(self.diagnostics.iter().filter_map(show)).collect()
    }
}

fn shown(range: lsp::Range, severity: Severity, code: &str, message: String) -> lsp::Diagnostic {
    let severity = if severity == Severity::Error { DiagnosticSeverity::Error } else { DiagnosticSeverity::Warning };
    lsp::Diagnostic {
        range,
        severity: Some(severity),
        code: Some(lsp::Code::String(code.into())),
        source: Some("prithee".into()),
        message: lsp::Message::String(message),
        ..lsp::Diagnostic::default()
    }
}
