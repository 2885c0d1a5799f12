//! Play by a program, as plain text or as JSON.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use prithee::keeping::PlayerInput;
use prithee::protocol::Session;
use prithee::{Game, Story, Turn};
use prithee_tools::testing::Input;

use super::author_tools::AuthorTools;
use super::pipe::Pipe;
use crate::report::printable;

/// Far past the longest line that a game takes. The rest would only fill the memory, the echo and the transcript.
const MOST_TYPED_BYTES: usize = 256 << 10;

pub fn play_text(mut game: Game, echo: bool, mut tools: AuthorTools) -> io::Result<()> {
    let (mut pipe, mut line, mut text) = (Pipe::new(), Vec::new(), String::new());
    write_turn(game.last_turn(), &mut text, &mut pipe)?;
    while !game.last_turn().is_quit() {
        pipe.write("\n>")?;
        let typed = pipe.read_line(&mut line)?;
        let text_typed = typed.and_then(|bytes| str::from_utf8(bytes).ok()).filter(|it| it.len() <= MOST_TYPED_BYTES);
        let is_text = text_typed.is_some() || typed.is_none_or(|bytes| bytes.len() > MOST_TYPED_BYTES);
        let lossy = || typed.map(|bytes| String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_TYPED_BYTES)]));
        let typed = text_typed.map(Cow::Borrowed).or_else(lossy);

        if let Some(typed) = typed.as_ref().filter(|_| echo) {
            pipe.write(&format!(" {}", printable(typed)))?;
        }
        pipe.write("\n")?;
        let Some(typed) = typed else { break };
        if !is_text {
            pipe.write(&(game.last_turn().message("platform_not_text", &[]) + "\n"))?;
            continue;
        }
        if let Some(reply) = tools.intercept(&mut game, &typed)? {
            pipe.write(&reply)?;
            continue;
        }
        let made =
            wait_in(&typed, game.last_turn()).map_or_else(|| PlayerInput::Input(typed.into()), PlayerInput::Elapse);
        made.play(&mut game);
        write_turn(game.last_turn(), &mut text, &mut pipe)?;
        if let Some(why) = tools.played(&game, &made)? {
            pipe.write(&format!("\n{why}"))?;
        }
    }
    pipe.flush()
}

/// A pipe has no clock, so while a story counts seconds they pass as they do in a test script.
fn wait_in(line: &str, turn: Turn) -> Option<u64> {
    match (turn.due_in()?, Input::parse(line).ok()?) {
        (time, Input::Timer) | (_, Input::Elapse(time)) => Some(time),
        _ => None,
    }
}

/// Goes on after QUIT, since every request is owed a reply.
pub fn play_json(story: &Story, game: Game) -> io::Result<()> {
    let pipe = Arc::new(Mutex::new(Pipe::new()));
    // Sends a line, and gives the next one that comes.
    let exchange = move |line: &str| {
        let mut pipe = pipe.lock().unwrap_or_else(PoisonError::into_inner);
        pipe.write(line).and_then(|()| pipe.write("\n"))?;
        let next = pipe.read_line(&mut Vec::new())?.map(<[u8]>::to_vec);
        if next.is_none() { pipe.flush().map(|()| None) } else { Ok(next) }
    };
    let client = exchange.clone();
    let mut session = Session::new(story, move |call| client(call).ok().flatten().unwrap_or_default());
    let mut reply = session.add(game);
    while let Some(request) = exchange(&reply)? {
        reply = session.respond(&request);
    }
    Ok(())
}

fn write_turn(turn: Turn, text: &mut String, pipe: &mut Pipe) -> io::Result<()> {
    text.clear();
    writeln!(text, "{turn}").map_err(io::Error::other)?;
    text.extend(turn.option_lines().into_iter().map(|line| line + "\n"));
    text.extend(turn.prompt().filter(|_| !turn.is_timed()).map(|prompt| format!("\n{prompt}\n")));
    // Readers take a line that starts with ">" for the prompt.
    if text.contains('>') {
        *text = format!("\n{text}").replace("\n>", "\n >").split_off(1);
    }
    pipe.write(text)
}
