//! Answers each request about a document.

use std::rc::Rc;

use gen_lsp_types::{
    self as lsp, CompletionOptions, InitializeResult, LspRequestMethod as Method, PositionEncodingKind, RenameOptions,
    ServerCapabilities, ServerInfo, TextDocumentIdentifier, TextDocumentPositionParams, TextDocumentSyncKind,
    TextDocumentSyncOptions,
};
use lsp_server::ErrorCode;
use prithee_compiler::Mention;
use prithee_story::Location;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::complete::complete;
use crate::document::Document;
use crate::hover::hover;
use crate::outline::outline;
use crate::project::{Project, bytes};
use crate::rename::{rename, renameable};
use crate::workspace::Workspace;

pub type RequestError = (ErrorCode, String);

pub fn capabilities() -> InitializeResult {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::Full),
        save: Some(true.into()),
        ..TextDocumentSyncOptions::default()
    };
    let trigger_characters = Some(vec![".".into(), "{".into()]);
    let capabilities = ServerCapabilities {
        position_encoding: Some(PositionEncodingKind::UTF16),
        text_document_sync: Some(sync.into()),
        completion_provider: Some(CompletionOptions { trigger_characters, ..CompletionOptions::default() }),
        hover_provider: Some(true.into()),
        definition_provider: Some(true.into()),
        references_provider: Some(true.into()),
        rename_provider: Some(RenameOptions { prepare_provider: Some(true), ..RenameOptions::default() }.into()),
        document_symbol_provider: Some(true.into()),
        ..ServerCapabilities::default()
    };
    let server_info = Some(ServerInfo { name: "prithee".into(), version: Some(env!("CARGO_PKG_VERSION").into()) });
    InitializeResult { capabilities, server_info }
}

pub fn answer(workspace: &mut Workspace, method: &str, params: Value) -> Result<Value, RequestError> {
    match Method::from(method) {
        Method::TextDocumentDocumentSymbol => {
            let params: lsp::DocumentSymbolParams = read(params)?;
            written(outline(&open(workspace, &params.text_document)?.1))
        }
        Method::TextDocumentCompletion => {
            let RequestPlace { project, document, offset } = RequestPlace::at(workspace, &read(params)?)?;
            written(complete(&project, &document, offset))
        }
        Method::TextDocumentHover => {
            let RequestPlace { project, document, offset } = RequestPlace::at(workspace, &read(params)?)?;
            written(hover(&project, &document, offset))
        }
        Method::TextDocumentPrepareRename => {
            let RequestPlace { project, document, offset } = RequestPlace::at(workspace, &read(params)?)?;
            written(document.range(bytes(renameable(&project, &document, offset).map_err(failed)?[0].at)))
        }
        Method::TextDocumentRename => {
            let lsp::RenameParams { new_name, text_document_position_params: place, .. } = read(params)?;
            let RequestPlace { project, document, offset } = RequestPlace::at(workspace, &place)?;
            written(rename(&project, &document, offset, &new_name).map_err(failed)?)
        }
        Method::TextDocumentDefinition => {
            let cursor = RequestPlace::at(workspace, &read(params)?)?;
            written(locations(workspace, &cursor.project, cursor.declarations())?)
        }
        Method::TextDocumentReferences => {
            let References { context, place } = read(params)?;
            let cursor = RequestPlace::at(workspace, &place)?;
            let (mut places, declared) = (cursor.project.places_of(&cursor.mentions()), cursor.declarations());
            places.retain(|at| context.is_none_or(|it| it.include_declaration) || !declared.contains(at));
            written(locations(workspace, &cursor.project, places)?)
        }
        _ => Err((ErrorCode::MethodNotFound, format!("`{method}` is not supported"))),
    }
}

/// The protocol's `ReferenceParams`, but a client may leave the context out.
#[derive(serde::Deserialize)]
struct References {
    context: Option<lsp::ReferenceContext>,
    #[serde(flatten)]
    place: TextDocumentPositionParams,
}

/// The place that a request is about.
struct RequestPlace {
    project: Rc<Project>,
    document: Document,
    offset: usize,
}

impl RequestPlace {
    fn at(workspace: &mut Workspace, place: &TextDocumentPositionParams) -> Result<Self, RequestError> {
        let (project, document) = open(workspace, &place.text_document)?;
        Ok(Self { offset: document.offset(place.position), project, document })
    }

    fn mentions(&self) -> Vec<Mention> {
        self.project.mentions_at(&self.document, self.offset)
    }

    fn declarations(&self) -> Vec<Location> {
        self.mentions().iter().filter_map(|mention| self.project.index.entities[mention.entity].at).collect()
    }
}

fn open(workspace: &mut Workspace, file: &TextDocumentIdentifier) -> Result<(Rc<Project>, Document), RequestError> {
    let (project, name) = workspace.project(file.uri.as_ref());
    let document =
        project.find(&name).ok_or_else(|| failed(format!("{name} is not open, and cannot be read")))?.clone();
    Ok((project, document))
}

/// An editor can open a place in the library only once that is on disk.
fn locations(
    workspace: &Workspace,
    project: &Project,
    places: Vec<Location>,
) -> Result<Vec<lsp::Location>, RequestError> {
    if places.iter().any(|at| project.index.modules[at.module.index()].is_library()) {
        workspace.write_library().map_err(failed)?;
    }
    Ok(places.into_iter().filter_map(|at| project.location(at)).collect())
}

fn read<T: DeserializeOwned>(params: Value) -> Result<T, RequestError> {
    serde_json::from_value(params).map_err(|fault| (ErrorCode::InvalidParams, format!("bad request: {fault}")))
}

pub fn written(result: impl Serialize) -> Result<Value, RequestError> {
    serde_json::to_value(result).map_err(|fault| (ErrorCode::InternalError, fault.to_string()))
}

fn failed(message: String) -> RequestError {
    (ErrorCode::RequestFailed, message)
}
