//! `prithee lsp`. The server's own crate tests what it answers.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn framed(messages: &[Value]) -> String {
    messages.iter().map(Value::to_string).map(|body| format!("Content-Length: {}\r\n\r\n{body}", body.len())).collect()
}

#[test]
fn a_session_runs_on_standard_input_and_output() {
    let document = json!({ "uri": "untitled:1", "text": "story \"É\"\nroom hall\n  north to yrad\n" });
    let messages = [
        json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": { "capabilities": {} } }),
        json!({ "jsonrpc": "2.0", "method": "textDocument/didOpen", "params": { "textDocument": document } }),
        json!({ "jsonrpc": "2.0", "id": 2, "method": "shutdown" }),
        json!({ "jsonrpc": "2.0", "method": "exit" }),
    ];
    let served = Sandbox::new().run(&["lsp"], framed(&messages));
    assert!(served.code == 0 && served.out.contains("unknown-name"), "{}{}", served.out, served.err);
}

#[test]
fn a_broken_stream_ends_it_with_an_error() {
    for input in ["", "hello\r\n\r\n", "Content-Length: 2\r\n\r\n{]", "Content-Length: 999999999999999\r\n\r\n"] {
        let served = Sandbox::new().run(&["lsp"], input);
        assert!(served.code == 1 && served.err.contains("the language server stopped"), "{input}: {}", served.err);
    }
}
