//! Cuts what an editor sends into messages.

use std::io::{self, BufRead, Read};

use lsp_server::{Message, Notification};
use prithee_syntax::limits::SOURCE_BYTES;

const MOST_HEADER_BYTES: u64 = 8192;
/// Escapes make a file longer in JSON.
const MOST_BODY_BYTES: u64 = 4 * SOURCE_BYTES as u64;
/// What stands for a message that is not JSON of the protocol.
pub const UNREADABLE: &str = "$/unreadable";

/// The next message. `Message::read` would first allocate whatever length the header claims.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Message>> {
    let mut head = input.take(MOST_HEADER_BYTES);
    let lines = head.by_ref().lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
    let headers = lines.collect::<Result<Vec<_>, _>>()?;
    if head.limit() == 0 {
        return Err(io::Error::other(format!("a message has more than {MOST_HEADER_BYTES} bytes of headers")));
    }
    if headers.is_empty() {
        return Ok(None);
    }
    let length = headers.iter().find_map(|it| it.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok());
    let length = length.ok_or_else(|| io::Error::other("a message has no Content-Length"))?;
    // One message that makes no sense, such as text with half a surrogate pair, is no reason to stop serving.
    let unreadable = |reason: String| Notification::new(UNREADABLE.into(), reason).into();
    if length > MOST_BODY_BYTES {
        io::copy(&mut input.take(length), &mut io::sink())?;
        return Ok(Some(unreadable(format!("it is larger than {} MB", MOST_BODY_BYTES >> 20))));
    }
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body)?;
    Ok(Some(serde_json::from_slice(&body).unwrap_or_else(|error| unreadable(error.to_string()))))
}
