//! The Language Server Protocol: its messages, and their order.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::sync::mpsc;

use gen_lsp_types::{
    self as lsp, LogMessageNotification, LogMessageParams, LspNotificationMethod as Notice, LspRequestMethod as Method,
    MessageType, PublishDiagnosticsNotification, PublishDiagnosticsParams,
};
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde::Deserialize;
use serde_json::Value;

use crate::framing::{UNREADABLE, read};
use crate::requests::{answer, capabilities, written};
use crate::workspace::Workspace;

/// Messages that are read ahead while a story compiles.
const MOST_WAITING: usize = 64;

/// What the notices of opening, changing and closing have in common. The protocol's own types would refuse one that
/// lacks a version or a language, which the server has no use for.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DocumentNotice {
    text_document: NoticedDocument,
    #[serde(default)]
    content_changes: Vec<lsp::TextDocumentContentChangeWholeDocument>,
}

#[derive(Deserialize)]
struct NoticedDocument {
    uri: String,
    text: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum ServerPhase {
    Starting,
    Running,
    ShutDown,
}

struct Server {
    phase: ServerPhase,
    workspace: Workspace,
    /// Something has changed since diagnostics were last sent.
    is_stale: bool,
    /// What the editor was last told about each file.
    published: BTreeMap<String, Vec<lsp::Diagnostic>>,
}

/// Serves one editor until it says to exit. The library is written to `library_folder` when a definition leads there.
pub fn serve(
    mut input: impl BufRead + Send + 'static,
    mut output: impl Write,
    library_folder: PathBuf,
) -> io::Result<()> {
    let (sender, messages) = mpsc::sync_channel(MOST_WAITING);
    std::thread::spawn(move || {
        std::iter::from_fn(|| read(&mut input).transpose()).try_for_each(|it| sender.send(it).map_err(drop))
    });
    let workspace = Workspace::new(library_folder);
    let mut server = Server { phase: ServerPhase::Starting, workspace, is_stale: false, published: BTreeMap::new() };
    loop {
        // Keystrokes that came during one compilation are all taken in before the next.
        let waiting = messages.try_recv().ok();
        if waiting.as_ref().is_none_or(|next| matches!(next, Ok(Message::Request(_)))) {
            server.publish(&mut output)?;
        }
        match waiting.or_else(|| messages.recv().ok()).transpose()? {
            Some(Message::Request(request)) => Message::from(server.respond(request)).write(&mut output)?,
            Some(Message::Notification(notice)) if notice.method == UNREADABLE => {
                let message = format!("a message could not be read: {}", notice.params);
                notify::<LogMessageNotification>(LogMessageParams { kind: MessageType::Error, message }, &mut output)?;
            }
            Some(Message::Notification(notice)) if Notice::from(notice.method.as_str()) != Notice::Exit => {
                server.hear(notice)
            }
            Some(Message::Response(_)) => {}
            _ if server.phase == ServerPhase::ShutDown => return Ok(()),
            _ => return Err(io::Error::other("the editor left without asking the server to shut down")),
        }
    }
}

impl Server {
    fn hear(&mut self, Notification { method, params }: Notification) {
        let buffers = &mut self.workspace.buffers;
        match (Notice::from(method.as_str()), serde_json::from_value::<DocumentNotice>(params)) {
            _ if self.phase != ServerPhase::Running => return,
            (Notice::TextDocumentDidOpen | Notice::TextDocumentDidChange, Ok(mut edit)) => {
                let Some(text) = edit.content_changes.pop().map(|it| it.text).or(edit.text_document.text) else {
                    return;
                };
                buffers.insert(edit.text_document.uri, text);
            }
            (Notice::TextDocumentDidClose, Ok(edit)) => _ = buffers.remove(&edit.text_document.uri),
            (Notice::TextDocumentDidSave | Notice::WorkspaceDidChangeWatchedFiles, _) => {}
            _ => return,
        }
        self.is_stale = true;
    }

    /// Sends what is wrong in each file of each open story, where that has changed.
    fn publish(&mut self, output: &mut impl Write) -> io::Result<()> {
        if !std::mem::take(&mut self.is_stale) {
            return Ok(());
        }
        let mut found = BTreeMap::new();
        for uri in self.workspace.buffers.keys().cloned().collect::<Vec<_>>() {
            if !found.contains_key(&uri) && !self.workspace.is_library(&uri) {
                let (project, _) = self.workspace.project(&uri);
                found.extend(project.documents.iter().map(|it| (it.uri.clone(), project.diagnostics_in(it))));
            }
        }
        let none = Vec::new();
        let closed = self.published.keys().filter(|uri| !found.contains_key(*uri)).map(|uri| (uri, &none));
        for (uri, diagnostics) in closed.chain(found.iter().filter(|(uri, now)| self.published.get(*uri) != Some(now)))
        {
            let params =
                PublishDiagnosticsParams { uri: uri.as_str().into(), version: None, diagnostics: diagnostics.clone() };
            notify::<PublishDiagnosticsNotification>(params, output)?;
        }
        self.published = found;
        Ok(())
    }

    fn respond(&mut self, Request { id, method, params }: Request) -> Response {
        let result = match (self.phase, Method::from(method.as_str())) {
            (ServerPhase::Starting, Method::Initialize) => {
                self.phase = ServerPhase::Running;
                written(capabilities())
            }
            (ServerPhase::Starting, _) => Err((ErrorCode::ServerNotInitialized, "`initialize` must come first".into())),
            (ServerPhase::ShutDown, _) => Err((ErrorCode::InvalidRequest, "the server has shut down".into())),
            (_, Method::Shutdown) => {
                self.phase = ServerPhase::ShutDown;
                Ok(Value::Null)
            }
            _ => answer(&mut self.workspace, &method, params),
        };
        match result {
            Ok(result) => Response::new_ok(id, result),
            Err((code, message)) => Response::new_err(id, code as i32, message),
        }
    }
}

fn notify<N: lsp::Notification>(params: N::Params, output: &mut impl Write) -> io::Result<()> {
    Message::from(Notification::new(N::METHOD.to_string(), params)).write(output)
}
