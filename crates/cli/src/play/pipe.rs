//! Standard input and output, for a program at the other end.

use std::io::{self, BufRead, BufReader, BufWriter, Read, StdinLock, StdoutLock, Write};

use prithee::protocol::MAX_REQUEST_BYTES;

const BUFFER_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Output waits in a buffer until reading would block.
pub struct Pipe {
    input: BufReader<StdinLock<'static>>,
    output: BufWriter<StdoutLock<'static>>,
    /// The last line was cut short, and the rest of it is still to come.
    is_within_line: bool,
}

impl Pipe {
    pub fn new() -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, io::stdin().lock()),
            output: BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock()),
            is_within_line: false,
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
        line.clear();
        let most = MAX_REQUEST_BYTES + BYTE_ORDER_MARK.len() + b"\r\n".len();
        let length = self.input.by_ref().take(most as u64).read_until(b'\n', line).map_err(unread)?;
        self.is_within_line = line.pop_if(|last| *last == b'\n').is_none() && length == most;
        line.pop_if(|last| *last == b'\r');
        Ok((length > 0).then(|| line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line)))
    }
}

fn unwritten(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}

fn unread(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read standard input: {error}"))
}
