//! Serves the page from the native engine, to this machine alone.

pub(crate) mod draft;
mod http;
mod site;

use std::net::{IpAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use prithee::protocol::MAX_REQUEST_BYTES;

use crate::dressing::Dressing;
use crate::error::Error;
use draft::{Draft, Lint};
use http::{Request, Response};
use site::Site;

/// How long a connection may be silent.
const PATIENCE: Duration = Duration::from_secs(30);
/// As much as a main thread has, which the limits on a story's nesting allow for.
const STACK_BYTES: usize = 8 << 20;
const USUAL_BODY_BYTES: u64 = 256 << 10;

pub struct Server {
    site: Mutex<Site>,
    /// Held while a large body is in memory, so that many at once take no more than one does.
    large_body: Mutex<()>,
}

impl Server {
    /// Fails if the story has errors. Those that come later are shown in the page.
    pub fn new(story: &Path, dressing: Dressing, lint: Lint) -> Result<Self, Error> {
        Ok(Self { site: Mutex::new(Site::new(Draft::open(story, dressing, lint)?)), large_body: Mutex::default() })
    }

    /// Answers connections to a listener on the loopback address, for ever.
    pub fn run(&self, listener: &TcpListener) {
        thread::scope(|scope| {
            for stream in listener.incoming().flatten() {
                // A connection that fails, or that there is no thread for, is dropped. The page tries again.
                let _ =
                    thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || self.attend(&stream));
            }
        });
    }

    fn attend(&self, stream: &TcpStream) -> std::io::Result<()> {
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let mut request = Request::read(stream)?;
        let response = match is_from_own_page(&request) {
            true => self.route(&mut request),
            false => Response::text(403, "this server answers only its own page, on this machine"),
        };
        response.send(stream, request.method != "HEAD")
    }

    fn route(&self, request: &mut Request) -> Response {
        let site = || self.site.lock().unwrap_or_else(PoisonError::into_inner);
        let (method, path) = (request.method.clone(), request.path.clone());
        match (method.as_str(), &path.split('/').collect::<Vec<_>>()[..]) {
            ("GET" | "HEAD", ["", ""]) => site().page(),
            ("GET" | "HEAD", ["", "draft", seen]) => site().draft(seen),
            ("GET" | "HEAD", ["", "media", name @ ..]) => site().media(&name.join("/")),
            ("POST", ["", "play", name]) => {
                let is_large = request.length().is_some_and(|length| length > USUAL_BODY_BYTES);
                let _alone = is_large.then(|| self.large_body.lock());
                request.body(MAX_REQUEST_BYTES).map_or_else(|refusal| refusal, |body| site().play(name, &body))
            }
            (_, ["", ""] | ["", "draft", _]) => Response::wrong_method("GET, HEAD"),
            (_, ["", "play", _]) => Response::wrong_method("POST"),
            _ => Response::text(404, "there is nothing here"),
        }
    }
}

/// Another site can reach the loopback address through a browser, by a request or by a name that it points there.
/// The port may be any, since a tunnel or a container forwards one port to another.
fn is_from_own_page(request: &Request) -> bool {
    let Some(host) = request.header("Host").map(str::to_ascii_lowercase) else { return false };
    let is_own =
        |origin: &str| ["http", "https"].iter().any(|it| origin.eq_ignore_ascii_case(&format!("{it}://{host}")));
    let is_link =
        request.method == "GET" && request.path == "/" && request.header("Sec-Fetch-Dest") == Some("document");
    is_loopback(&host)
        && request.header("Origin").is_none_or(is_own)
        && (is_link || request.header("Sec-Fetch-Site").is_none_or(|site| matches!(site, "same-origin" | "none")))
}

fn is_loopback(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    let address = name.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>();
    name == "localhost" || address.is_ok_and(|address| address.is_loopback())
}
