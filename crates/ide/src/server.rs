//! The Language Server Protocol: its messages, and their order.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::sync::mpsc;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};

use crate::complete::complete;
use crate::document::Position;
use crate::explain::hover;
use crate::framing::{UNREADABLE, read};
use crate::outline::outline;
use crate::project::bytes;
use crate::rename::{rename, renameable};
use crate::workspace::Workspace;

const QUESTIONS: [&str; 7] =
    ["completion", "hover", "definition", "references", "prepareRename", "rename", "documentSymbol"];

/// Messages that are read ahead while a story compiles.
const MOST_WAITING: usize = 64;

type Failure = (ErrorCode, String);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

struct Server {
    phase: Phase,
    workspace: Workspace,
    /// Something has changed since diagnostics were last sent.
    is_stale: bool,
    /// What the editor was last told about each file.
    published: BTreeMap<String, Vec<Value>>,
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
    let mut server = Server { phase: Phase::Starting, workspace, is_stale: false, published: BTreeMap::new() };
    loop {
        // Keystrokes that came during one compilation are all taken in before the next.
        let waiting = messages.try_recv().ok();
        if waiting.as_ref().is_none_or(|next| matches!(next, Ok(Message::Request(_)))) {
            server.publish(&mut output)?;
        }
        match waiting.or_else(|| messages.recv().ok()).transpose()? {
            Some(Message::Request(request)) => Message::from(server.respond(request)).write(&mut output)?,
            Some(Message::Notification(notice)) if notice.method == UNREADABLE => {
                let params = json!({ "type": 1, "message": format!("a message could not be read: {}", notice.params) });
                Message::from(Notification::new("window/logMessage".into(), params)).write(&mut output)?;
            }
            Some(Message::Notification(notice)) if notice.method != "exit" => server.hear(&notice),
            Some(Message::Response(_)) => {}
            _ if server.phase == Phase::ShutDown => return Ok(()),
            _ => return Err(io::Error::other("the editor left without asking the server to shut down")),
        }
    }
}

impl Server {
    fn hear(&mut self, Notification { method, params }: &Notification) {
        let (document, buffers) = (&params["textDocument"], &mut self.workspace.buffers);
        let changed = params["contentChanges"].as_array().and_then(|changes| changes.last());
        match (method.as_str(), document["uri"].as_str(), changed.unwrap_or(document)["text"].as_str()) {
            _ if self.phase != Phase::Running => return,
            ("textDocument/didOpen" | "textDocument/didChange", Some(uri), Some(text)) => {
                _ = buffers.insert(uri.into(), text.into())
            }
            ("textDocument/didClose", Some(uri), _) => _ = buffers.remove(uri),
            ("textDocument/didSave" | "workspace/didChangeWatchedFiles", ..) => {}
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
            let params = json!({ "uri": uri, "diagnostics": diagnostics });
            Message::from(Notification::new("textDocument/publishDiagnostics".into(), params)).write(output)?;
        }
        self.published = found;
        Ok(())
    }

    fn respond(&mut self, Request { id, method, params }: Request) -> Response {
        let question = method.strip_prefix("textDocument/").filter(|question| QUESTIONS.contains(question));
        let result = match (self.phase, method.as_str(), question) {
            (Phase::Starting, "initialize", _) => {
                self.phase = Phase::Running;
                Ok(capabilities())
            }
            (Phase::Starting, ..) => Err((ErrorCode::ServerNotInitialized, "`initialize` must come first".into())),
            (Phase::ShutDown, ..) => Err((ErrorCode::InvalidRequest, "the server has shut down".into())),
            (_, "shutdown", _) => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (_, _, Some(question)) => self.answer(question, &params),
            _ => Err((ErrorCode::MethodNotFound, format!("`{method}` is not supported"))),
        };
        match result {
            Ok(result) => Response::new_ok(id, result),
            Err((code, message)) => Response::new_err(id, code as i32, message),
        }
    }

    fn answer(&mut self, question: &str, params: &Value) -> Result<Value, Failure> {
        let lacks = |field: &str| (ErrorCode::InvalidParams, format!("the request needs a valid `{field}`"));
        let failed = |message| (ErrorCode::RequestFailed, message);
        let uri = params["textDocument"]["uri"].as_str().ok_or_else(|| lacks("textDocument.uri"))?;
        let (project, name) = self.workspace.project(uri);
        let document = project.find(&name).ok_or_else(|| failed(format!("{name} is not open, and cannot be read")))?;
        if question == "documentSymbol" {
            return Ok(outline(document).into());
        }
        let position: Position = serde_json::from_value(params["position"].clone()).map_err(|_| lacks("position"))?;
        let offset = document.offset(position);
        let mentions = project.mentions_at(document, offset);
        let declared: Vec<_> =
            mentions.iter().filter_map(|mention| project.index.entities[mention.entity].at).collect();
        let mut places = match question {
            "completion" => return Ok(complete(&project, document, offset)),
            "hover" => return Ok(hover(&project, document, offset).into()),
            "prepareRename" => {
                return Ok(document.range(bytes(renameable(&project, document, offset).map_err(failed)?[0].at)));
            }
            "rename" => {
                let new = params["newName"].as_str().ok_or_else(|| lacks("newName"))?;
                return rename(&project, document, offset, new).map_err(failed);
            }
            "references" => project.places_of(&mentions),
            "definition" => declared.clone(),
            _ => return Err((ErrorCode::MethodNotFound, format!("`{question}` is not supported"))),
        };
        places.retain(|at| params["context"]["includeDeclaration"] != false || !declared.contains(at));
        if places.iter().any(|at| project.index.modules[at.module.index()].is_library()) {
            self.workspace.write_library().map_err(failed)?;
        }
        Ok(places.into_iter().filter_map(|at| project.location(at)).collect())
    }
}

fn capabilities() -> Value {
    const WHOLE_TEXT: u8 = 1;
    json!({
        "serverInfo": { "name": "prithee", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": { "openClose": true, "change": WHOLE_TEXT, "save": true },
            "completionProvider": { "triggerCharacters": [".", "{"] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
            "documentSymbolProvider": true,
        },
    })
}
