//! Makes one HTML file of the JavaScript package's client, and the scripts in `page/` that start it.

use base64::prelude::*;
use include_dir::{Dir, include_dir};
use miniz_oxide::deflate::compress_to_vec_zlib;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::face::Face;
use crate::markup;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// What a `data:` address cannot hold as it is.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?').add(b'<');

/// What a page holds besides its scripts and styles.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Contents"))]
pub struct Page<'a> {
    pub face: &'a Face,
    /// Keeps the lines that were typed in this story apart from those of others.
    pub identity: &'a str,
    /// The IFID that the story was first published with, if its source had none.
    pub published_as: Option<&'a str>,
    /// Markup for the head.
    #[serde(skip)]
    pub metadata: &'a str,
    /// The engine and the story. Without them, the page asks its server.
    pub packed: Option<Packed>,
}

/// Each is as `packing.rs` makes it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Packed {
    pub engine: String,
    pub story: String,
}

impl Page<'_> {
    pub fn html(&self) -> String {
        // One pass over the template alone, so that a title such as "{{style}}" stays as it is.
        let fill = |piece: &str| match piece.split_once("}}") {
            Some((name, rest)) => self.field(name) + rest,
            None => piece.to_owned(),
        };
        prithee_client::MARKUP.split("{{").map(fill).collect()
    }

    fn field(&self, name: &str) -> String {
        let Self { face, metadata, packed, .. } = self;
        match name {
            "language" => markup::attribute(&face.language),
            "title" => markup::text(&face.title),
            "connect" => if packed.is_some() { "'none'" } else { "'self'" }.into(),
            "media" => match (packed, face.media.values().any(|address| !address.starts_with("data:"))) {
                (Some(_), false) => "data:",
                (Some(_), true) => "data: 'self' file:",
                (None, _) => "data: 'self'",
            }
            .into(),
            "metadata" => (*metadata).into(),
            "style" => prithee_client::STYLE.into(),
            "contents" => markup::json(&json!(self)),
            "modules" => {
                BASE64_STANDARD.encode(compress_to_vec_zlib(json!({ "imports": modules() }).to_string().as_bytes(), 9))
            }
            "start" => code_lines(include_str!("../page/start.js")),
            label => face.labels.get(label).map(|words| markup::text(words)).unwrap_or_default(),
        }
    }
}

/// An import map that holds each module. One at a `data:` address cannot import by a relative path.
fn modules() -> Map<String, Value> {
    let module = |folder: &str, file: &include_dir::File| {
        let name = file.path().to_str().filter(|name| name.ends_with(".js") && *name != "start.js")?;
        let code = code_lines(file.contents_utf8()?).replace("from \"./", &format!("from \"{folder}/"));
        let address = format!("data:text/javascript,{}", utf8_percent_encode(&code, ESCAPED));
        Some((format!("{folder}/{name}"), address.into()))
    };
    let folders = [("prithee/client", &prithee_client::FILES), ("page", &FILES)].into_iter();
    folders.flat_map(|(folder, files)| files.files().filter_map(move |file| module(folder, file))).collect()
}

/// A script without its indentation, and without the lines that hold only a comment. No string in one spans lines.
fn code_lines(script: &str) -> String {
    let is_comment = |line: &str| {
        let is_whole = line.split_once("*/").is_none_or(|(_, code)| code.is_empty());
        line.starts_with("//")
            || is_whole && (line.starts_with("/**") || line.starts_with("* "))
            || ["*", "*/"].contains(&line)
    };
    script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .flat_map(|it| [it, "\n"])
        .collect()
}
