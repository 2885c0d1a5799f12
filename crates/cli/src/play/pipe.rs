//! Standard input and output, for a program at the other end.

use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Stdout, Write};

use prithee::protocol::MAX_REQUEST_BYTES;

const BUFFER_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
const UTF16_MARKS: [&[u8]; 2] = [b"\xFF\xFE", b"\xFE\xFF"];

/// Output waits in a buffer until reading would block.
pub struct Pipe {
    input: BufReader<Box<dyn Read + Send>>,
    output: BufWriter<Stdout>,
    /// The last line was cut short, and the rest of it is still to come.
    is_within_line: bool,
    is_after_return: bool,
    has_begun: bool,
}

impl Pipe {
    pub fn new() -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, Box::new(io::stdin())),
            output: BufWriter::with_capacity(BUFFER_BYTES, io::stdout()),
            is_within_line: false,
            is_after_return: false,
            has_begun: false,
        }
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes()).map_err(write_error)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush().map_err(write_error)
    }

    /// The next line without its LF, CR or CRLF. One past the limit is cut short, but stays long enough to be refused, and its
    /// refusal does not wait for an end that may never come.
    pub fn read_line<'l>(&mut self, line: &'l mut Vec<u8>) -> io::Result<Option<&'l [u8]>> {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.flush()?;
            self.decode_utf16().map_err(read_error)?;
        }
        while self.is_within_line {
            self.read_part(line)?;
        }
        Ok(self.read_part(line)?.then(|| line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line)))
    }

    /// Reads to the end of a line, or to the limit. False at the end of the input.
    fn read_part(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        const MOST: usize = MAX_REQUEST_BYTES + BYTE_ORDER_MARK.len() + 1;
        line.clear();
        self.is_within_line = true;
        while self.is_within_line && line.len() < MOST {
            if self.input.buffer().is_empty() {
                self.flush()?;
            }
            let bytes = self.input.fill_buf().map_err(read_error)?;
            if bytes.is_empty() {
                self.is_within_line = false;
                return Ok(!line.is_empty());
            }
            // A line ends at its CR, with no wait to see whether an LF follows.
            let start = usize::from(std::mem::take(&mut self.is_after_return) && bytes[0] == b'\n');
            let bytes = &bytes[start..bytes.len().min(start + MOST - line.len())];
            let end = bytes.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            line.extend(&bytes[..end.unwrap_or(bytes.len())]);
            (self.is_within_line, self.is_after_return) = (end.is_none(), end.is_some_and(|at| bytes[at] == b'\r'));
            let used = start + end.map_or(bytes.len(), |at| at + 1);
            self.input.consume(used);
        }
        Ok(true)
    }

    /// Input that starts as UTF-16 is a file that Notepad saved, so it can be read to its end first.
    fn decode_utf16(&mut self) -> io::Result<()> {
        let start = self.input.fill_buf()?;
        if UTF16_MARKS.iter().any(|mark| start.starts_with(mark)) {
            let mut bytes = Vec::new();
            if self.input.by_ref().take(MAX_REQUEST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_REQUEST_BYTES {
                return Err(io::Error::other(format!("in UTF-16 it may have up to {} MB", MAX_REQUEST_BYTES >> 20)));
            }
            let text = prithee_files::decode(&bytes).map_err(io::Error::other)?;
            self.input = BufReader::new(Box::new(Cursor::new(text)));
        }
        Ok(())
    }
}

fn write_error(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}

fn read_error(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read standard input: {error}"))
}
