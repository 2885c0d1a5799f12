//! Play by a program, as plain text or as JSON.

use std::fmt::Write as _;
use std::io::{self, BufRead, BufReader, BufWriter, Read, StdinLock, StdoutLock, Write};

use prithee::protocol::{self, MAX_REQUEST_BYTES};
use prithee::{Game, Turn};

use super::aids::Aids;
use crate::report::printable;

const BUFFER_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

pub fn play_text(mut game: Game, echo: bool, mut aids: Aids) -> io::Result<()> {
    let (mut pipe, mut line, mut text) = (Pipe::new(), Vec::new(), String::new());
    write_turn(game.last_turn(), &mut text, &mut pipe.output)?;
    while !game.last_turn().is_quit() {
        pipe.output.write_all(b"\n>")?;
        let typed = pipe.read_line(&mut line)?.map(String::from_utf8_lossy);
        if let Some(typed) = typed.as_ref().filter(|_| echo) {
            write!(pipe.output, " {}", printable(typed))?;
        }
        pipe.output.write_all(b"\n")?;
        let Some(typed) = typed else { break };
        if let Some(reply) = aids.intercept(&mut game, &typed)? {
            pipe.output.write_all(reply.as_bytes())?;
            continue;
        }
        write_turn(game.input(&typed), &mut text, &mut pipe.output)?;
        if let Some(why) = aids.played(&game, Some(&typed))? {
            write!(pipe.output, "\n{why}")?;
        }
    }
    pipe.output.flush()
}

/// Goes on after QUIT, since every request is owed a reply.
pub fn play_json(mut game: Game) -> io::Result<()> {
    let (mut pipe, mut line) = (Pipe::new(), Vec::new());
    writeln!(pipe.output, "{}", protocol::describe(game.last_turn()))?;
    while let Some(request) = pipe.read_line(&mut line)? {
        writeln!(pipe.output, "{}", protocol::respond(&mut game, request))?;
    }
    pipe.output.flush()
}

fn write_turn(turn: Turn, text: &mut String, output: &mut impl Write) -> io::Result<()> {
    text.clear();
    writeln!(text, "{turn}").map_err(io::Error::other)?;
    text.extend(turn.option_lines().into_iter().map(|line| line + "\n"));
    // Readers take a line that starts with ">" for the prompt.
    if text.contains('>') {
        *text = format!("\n{text}").replace("\n>", "\n >").split_off(1);
    }
    output.write_all(text.as_bytes())
}

/// Standard input and output. Output waits in a buffer until reading would block.
struct Pipe {
    input: BufReader<StdinLock<'static>>,
    output: BufWriter<StdoutLock<'static>>,
}

impl Pipe {
    fn new() -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, io::stdin().lock()),
            output: BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock()),
        }
    }

    /// The next line without its ending. One past the limit is cut short, but stays long enough to be refused.
    fn read_line<'l>(&mut self, line: &'l mut Vec<u8>) -> io::Result<Option<&'l [u8]>> {
        if !self.input.buffer().contains(&b'\n') {
            self.output.flush()?;
        }
        line.clear();
        let most = MAX_REQUEST_BYTES + BYTE_ORDER_MARK.len() + b"\r\n".len();
        let length = self.input.by_ref().take(most as u64).read_until(b'\n', line)?;
        if line.pop_if(|last| *last == b'\n').is_none() && length == most {
            self.input.skip_until(b'\n')?;
        }
        line.pop_if(|last| *last == b'\r');
        Ok((length > 0).then(|| line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line)))
    }
}
