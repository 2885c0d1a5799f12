//! Standard input and output, for a program at the other end.

use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, StdoutLock, Write};

use prithee::protocol::MAX_REQUEST_BYTES;

const BUFFER_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
const UTF16_MARKS: [&[u8]; 2] = [b"\xFF\xFE", b"\xFE\xFF"];

/// Output waits in a buffer until reading would block.
pub struct Pipe {
    input: BufReader<Box<dyn Read>>,
    output: BufWriter<StdoutLock<'static>>,
    /// The last line was cut short, and the rest of it is still to come.
    is_within_line: bool,
    has_begun: bool,
}

impl Pipe {
    pub fn new() -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, Box::new(io::stdin().lock())),
            output: BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock()),
            is_within_line: false,
            has_begun: false,
        }
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes()).map_err(unwritten)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush().map_err(unwritten)
    }

    /// The next line without its ending. One past the limit is cut short, but stays long enough to be refused, and its
    /// refusal does not wait for an end that may never come.
    pub fn read_line<'l>(&mut self, line: &'l mut Vec<u8>) -> io::Result<Option<&'l [u8]>> {
        if std::mem::take(&mut self.is_within_line) {
            self.flush()?;
            self.input.skip_until(b'\n').map_err(unread)?;
        }
        if !self.input.buffer().contains(&b'\n') {
            self.flush()?;
        }
        if !std::mem::replace(&mut self.has_begun, true) {
            self.decode_utf16().map_err(unread)?;
        }
        line.clear();
        let most = MAX_REQUEST_BYTES + BYTE_ORDER_MARK.len() + b"\r\n".len();
        let length = self.input.by_ref().take(most as u64).read_until(b'\n', line).map_err(unread)?;
        self.is_within_line = line.pop_if(|last| *last == b'\n').is_none() && length == most;
        line.pop_if(|last| *last == b'\r');
        Ok((length > 0).then(|| line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line)))
    }

    /// Input that starts as UTF-16 is a file that Notepad saved, so it can be read to its end first.
    fn decode_utf16(&mut self) -> io::Result<()> {
        let start = self.input.fill_buf()?;
        if UTF16_MARKS.iter().any(|mark| start.starts_with(mark)) {
            let mut bytes = Vec::new();
            if self.input.by_ref().take(MAX_REQUEST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_REQUEST_BYTES {
                return Err(io::Error::other(format!("in UTF-16 it may have up to {} MB", MAX_REQUEST_BYTES >> 20)));
            }
            let text = prithee_syntax::decode(&bytes).map_err(io::Error::other)?;
            self.input = BufReader::new(Box::new(Cursor::new(text)));
        }
        Ok(())
    }
}

fn unwritten(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}

fn unread(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read standard input: {error}"))
}
