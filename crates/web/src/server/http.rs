//! One request and one response on each connection.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;

const MOST_HEAD_BYTES: u64 = 64 << 10;
const MOST_HEADERS: usize = 100;

/// A request, up to its body.
pub struct Request<'s> {
    pub method: String,
    /// Without any query.
    pub path: String,
    headers: Vec<(String, String)>,
    rest: BufReader<&'s TcpStream>,
}

impl<'s> Request<'s> {
    pub fn read(stream: &'s TcpStream) -> io::Result<Self> {
        let (mut rest, mut head) = (BufReader::new(stream), Vec::new());
        let mut limited = rest.by_ref().take(MOST_HEAD_BYTES);
        while limited.read_until(b'\n', &mut head)? > b"\r\n".len() {}
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut parsed = httparse::Request::new(&mut headers);
        if parsed.parse(&head).map_err(io::Error::other)?.is_partial() {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let own = |header: &httparse::Header| (header.name.into(), String::from_utf8_lossy(header.value).into());
        Ok(Self {
            method: parsed.method.unwrap_or_default().into(),
            path: parsed.path.and_then(|path| path.split('?').next()).unwrap_or_default().into(),
            headers: parsed.headers.iter().map(own).collect(),
            rest,
        })
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|header| header.0.eq_ignore_ascii_case(name)).map(|header| header.1.as_str())
    }

    pub fn length(&self) -> Option<u64> {
        self.header("Content-Length")?.parse().ok()
    }

    pub fn body(&mut self, most_bytes: usize) -> Result<Vec<u8>, Response> {
        let length = self.length().ok_or_else(|| Response::text(411, "a request must state its length"))?;
        if length > most_bytes as u64 {
            return Err(Response::text(413, format!("a request may have up to {} MB", most_bytes >> 20)));
        }
        let mut body = Vec::new();
        self.rest.by_ref().take(length).read_to_end(&mut body).map_err(|error| Response::text(400, error))?;
        Ok(body)
    }
}

pub struct Response {
    status: u16,
    media_type: &'static str,
    body: Vec<u8>,
    /// The methods that would have been answered.
    allowed: Option<&'static str>,
}

impl Response {
    pub fn html(body: String) -> Self {
        Self::file("text/html; charset=utf-8", body.into())
    }

    pub fn json(body: String) -> Self {
        Self::file("application/json; charset=utf-8", body.into())
    }

    pub fn file(media_type: &'static str, body: Vec<u8>) -> Self {
        Self { status: 200, media_type, body, allowed: None }
    }

    pub fn text(status: u16, body: impl ToString) -> Self {
        Self { status, media_type: "text/plain; charset=utf-8", body: body.to_string().into(), allowed: None }
    }

    pub fn wrong_method(allowed: &'static str) -> Self {
        Self { allowed: Some(allowed), ..Self::text(405, format!("this address answers only {allowed}")) }
    }

    /// The answer to HEAD is without its body.
    pub fn send(&self, mut stream: &TcpStream, with_body: bool) -> io::Result<()> {
        let Self { status, media_type, body, allowed } = self;
        let length = if *status == 204 { String::new() } else { format!("Content-Length: {}\r\n", body.len()) };
        let allow = allowed.map(|methods| format!("Allow: {methods}\r\n")).unwrap_or_default();
        // A picture that is opened by itself must not run a script as the page.
        let policy = if media_type.starts_with("image/") { "Content-Security-Policy: sandbox\r\n" } else { "" };
        let head = format!(
            "HTTP/1.1 {status} \r\nContent-Type: {media_type}\r\n{length}{allow}{policy}\
             Connection: close\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n\
             X-Frame-Options: DENY\r\nCross-Origin-Resource-Policy: same-origin\r\n\r\n"
        );
        stream.write_all(&[head.as_bytes(), if with_body { body } else { &[] }].concat())
    }
}
