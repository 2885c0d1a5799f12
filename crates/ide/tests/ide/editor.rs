//! A small editor: it frames messages, and counts positions in UTF-16, without the server's help.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, PipeReader, PipeWriter, Read, Write, pipe};

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Editor {
    folder: TempDir,
    to_server: PipeWriter,
    from_server: BufReader<PipeReader>,
    pub texts: BTreeMap<String, String>,
    diagnostics: BTreeMap<String, Value>,
}

impl Editor {
    pub fn new() -> Self {
        let ((input, to_server), (from_server, output)) = (pipe().unwrap(), pipe().unwrap());
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("mon récit")).unwrap();
        let library = folder.path().join("library");
        std::thread::spawn(move || prithee_ide::serve(BufReader::new(input), output, library));
        let (texts, diagnostics) = Default::default();
        let mut editor = Self { folder, to_server, from_server: BufReader::new(from_server), texts, diagnostics };
        assert_eq!(editor.request("shutdown", Value::Null).unwrap_err()["code"], -32002);
        assert_eq!(editor.request("initialize", json!({})).unwrap()["capabilities"]["hoverProvider"], true);
        editor.notify("initialized", json!({}));
        editor
    }

    /// With `a.story` open.
    pub fn with(text: &str) -> Self {
        let mut editor = Self::new();
        editor.open("a.story", text);
        editor
    }

    pub fn uri(&self, name: &str) -> String {
        let is_whole = name.starts_with("file:");
        if is_whole { name.into() } else { format!("file://{}/mon%20r%C3%A9cit/{name}", self.folder.path().display()) }
    }

    pub fn save(&mut self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
        self.texts.insert(self.uri(name), text.into());
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.folder.path().join("mon récit").join(name)
    }

    pub fn open(&mut self, name: &str, text: &str) {
        self.texts.insert(self.uri(name), text.into());
        self.notify("textDocument/didOpen", json!({ "textDocument": { "uri": self.uri(name), "text": text } }));
    }

    pub fn change(&mut self, name: &str, text: &str) {
        self.texts.insert(self.uri(name), text.into());
        let params = json!({ "textDocument": { "uri": self.uri(name) }, "contentChanges": [{ "text": text }] });
        self.notify("textDocument/didChange", params);
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }));
    }

    fn send(&mut self, message: &Value) {
        self.send_text(&message.to_string());
    }

    pub fn send_text(&mut self, body: &str) {
        write!(self.to_server, "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        self.send(&json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }));
        loop {
            let mut header = String::new();
            (0..2).for_each(|_| _ = self.from_server.read_line(&mut header).unwrap());
            let mut body = vec![0; header.trim().trim_start_matches("Content-Length: ").parse().unwrap()];
            self.from_server.read_exact(&mut body).unwrap();
            let message: Value = serde_json::from_slice(&body).unwrap();
            match message["params"]["uri"].as_str() {
                Some(uri) => _ = self.diagnostics.insert(uri.into(), message["params"]["diagnostics"].clone()),
                None if message["method"] == "window/logMessage" => {}
                None => return message.get("error").cloned().map_or(Ok(message["result"].clone()), Err),
            }
        }
    }

    /// Asks about the place that `^` marks in `near`, which is some of the file's text.
    pub fn ask(&mut self, question: &str, name: &str, near: &str, mut params: Value) -> Result<Value, Value> {
        let text = &self.texts[&self.uri(name)];
        let before = &text[..text.find(&near.replace('^', "")).expect(near) + near.find('^').unwrap()];
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        params["position"] = json!({ "line": before.matches('\n').count(), "character": character });
        params["textDocument"] = json!({ "uri": self.uri(name) });
        self.request(&format!("textDocument/{question}"), params)
    }

    /// The code of each diagnostic, and the text that it marks. The server sends them before it answers anything.
    pub fn faults(&mut self, name: &str) -> Vec<String> {
        assert_eq!(self.request("nothing/much", Value::Null).unwrap_err()["code"], -32601);
        let uri = self.uri(name);
        let show = |it: &Value| {
            format!("{} {}", it["code"].as_str().unwrap(), &self.texts[&uri][self.bytes(&uri, &it["range"])])
        };
        self.diagnostics[&uri].as_array().unwrap().iter().map(show).collect()
    }

    pub fn bytes(&self, uri: &str, range: &Value) -> std::ops::Range<usize> {
        let offset = |position: &Value| {
            let [line, units] = ["line", "character"].map(|it| position[it].as_u64().unwrap() as usize);
            let start: usize = self.texts[uri].split_inclusive('\n').take(line).map(str::len).sum();
            let before: Vec<u16> = self.texts[uri][start..].encode_utf16().take(units).collect();
            start + String::from_utf16(&before).unwrap().len()
        };
        offset(&range["start"])..offset(&range["end"])
    }
}
