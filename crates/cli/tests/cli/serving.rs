//! What `serve` refuses. `crates/web/tests/browser` plays what it serves.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, ChildStdout, Stdio};

use crate::sandbox::{Sandbox, assert_has};

struct Server {
    child: Child,
    address: SocketAddr,
    _output: BufReader<ChildStdout>,
}

impl Server {
    fn start(sandbox: &Sandbox) -> Self {
        let mut child =
            sandbox.command(&["serve", "--port", "0", "hall.story"]).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        output.read_line(&mut line).unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().parse().unwrap(), _output: output }
    }

    /// In the request, `PORT` stands for the server's.
    fn status(&self, head: &str, body: &str) -> String {
        self.response(head, body).split(' ').nth(1).unwrap_or_default().to_owned()
    }

    fn response(&self, head: &str, body: &str) -> String {
        let request =
            format!("{head}\n\n{body}").replace('\n', "\r\n").replace("PORT", &self.address.port().to_string());
        let (mut stream, mut response) = (TcpStream::connect(self.address).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn only_its_own_page_on_this_machine_is_answered() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox);
    assert!(server.address.ip().is_loopback());
    for (headers, status) in [
        ("Host: 127.0.0.1:PORT", "200"),
        ("Host: localhost:PORT\nOrigin: http://localhost:PORT\nSec-Fetch-Site: same-origin", "200"),
        ("Host: localhost:PORT\nSec-Fetch-Site: cross-site\nSec-Fetch-Dest: document", "200"),
        ("Host: localhost:PORT\nSec-Fetch-Site: cross-site\nSec-Fetch-Dest: script", "403"),
        ("Accept: */*", "403"),
        ("Host: other.invalid:PORT", "403"),
        ("Host: localhost.other.invalid:PORT", "403"),
        ("Host: localhost:8080\nOrigin: http://localhost:8080", "200"),
        ("Host: LocalHost", "200"),
        ("Host: [::1]:8080\nOrigin: http://[::1]:8080", "200"),
        ("Host: localhost:8080\nOrigin: http://localhost:PORT", "403"),
        ("Host: localhost:PORT\nOrigin: http://other.invalid", "403"),
        ("Host: localhost:PORT\nOrigin: http://localhost:1", "403"),
        ("Host: localhost:PORT\nOrigin: null", "403"),
    ] {
        assert_eq!(server.status(&format!("GET / HTTP/1.1\n{headers}"), ""), status, "{headers}");
    }
}

#[test]
fn bad_requests_are_refused_and_the_server_goes_on() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox);
    let _silent = TcpStream::connect(server.address).unwrap();
    let post = |length: usize, body: &str| {
        server.status(&format!("POST /play/a HTTP/1.1\nHost: localhost:PORT\nContent-Length: {length}"), body)
    };
    let play = |body: &str| post(str::len(body), body);
    assert_eq!(server.status("nonsense", ""), "");
    assert_eq!(server.status("GET /hall.story HTTP/1.1\nHost: localhost:PORT", ""), "404");
    assert_eq!(post(1 << 30, ""), "413");
    assert_eq!(play("{"), "400");
    let request =
        |action| format!(r#"{{"action": {action}, "stored": {{}}, "is_whole": true, "now": 0, "refused": []}}"#);
    let (timeout, open) =
        (request(r#"{"play": {"timeout": true}}"#), request(r#"{"open": {"seed": 1, "entropy": 1, "released": {}}}"#));
    assert_eq!([play(&timeout), play(&open), play(&timeout)], ["409", "200", "200"]);

    let taken = sandbox.run(&["serve", "--port", &server.address.port().to_string(), "hall.story"], "");
    assert_has(&taken.err, "cannot use port");
}

#[test]
fn head_is_answered_as_get_is_but_for_the_body() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox);
    let ask =
        |method: &str, path: &str| server.response(&format!("{method} {path} HTTP/1.1\nHost: localhost:PORT"), "");
    for path in ["/", "/draft/", "/absent"] {
        let whole = ask("GET", path);
        assert_eq!(ask("HEAD", path), whole[..whole.find("\r\n\r\n").unwrap() + 4]);
    }
    assert_has(&ask("PUT", "/"), "HTTP/1.1 405");
    assert_has(&ask("PUT", "/"), "Allow: GET, HEAD");
}

#[test]
fn an_edit_to_a_package_is_followed() {
    let sandbox = Sandbox::new();
    sandbox.write("hall.story", "use weather\nroom hall\n");
    sandbox.write("packages/weather/rain.story", "var wetness = 0\n");
    let server = Server::start(&sandbox);
    let draft = || server.response("GET /draft/ HTTP/1.1\nHost: localhost:PORT", "");
    let before = draft();
    sandbox.write("packages/weather/rain.story", "var wetness = 1\n");
    assert_ne!(draft(), before);
    sandbox.write("packages/weather/rain.story", "var wetness = damp\n");
    assert_has(&draft(), "rain.story:1");
}
