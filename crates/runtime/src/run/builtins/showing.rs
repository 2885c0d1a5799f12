//! Styles, links, pictures, sounds and pauses.

use std::sync::Arc;

use prithee_model::{Event, Join, Message, Piece, Screen, Tag, Text};
use prithee_story::is_file_name;
use prithee_world::Value;

use crate::run::machine::{Run, Runner};

const LONGEST_STYLES: usize = 200;
const LONGEST_COMMAND: usize = 1_000;

pub(super) fn styled(run: &mut Runner, styles: String, words: Arc<Text>) -> Run<Value> {
    let is_plain = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_' | ' ' | ',');
    if styles.len() > LONGEST_STYLES || !styles.chars().all(is_plain) {
        return Err(run.fault("`styled` takes the names of styles first, as in `styled(\"red boxed\", \"Keep out.\")`"));
    }
    let names = styles.split([' ', ',']).filter(|name| !name.is_empty());
    let opening = names.map(|name| Piece::Open(Tag::Named(name.to_lowercase().into())));
    run.made(opening.chain(words.pieces()).collect()).map(Value::Text)
}

pub(super) fn link(run: &mut Runner, words: Arc<Text>, command: String) -> Run<Value> {
    let command = one_line(&command);
    if command.is_empty() || command.len() > LONGEST_COMMAND {
        return Err(run.fault(format!("a link needs a command, of up to {LONGEST_COMMAND} bytes")));
    }
    let is_explained = words.as_str().to_lowercase() == command.to_lowercase();
    let shown = Message::new("link_stand_in").with("command", command.to_uppercase().as_str());
    let link = words.within(Tag::Command(command.into()));
    if is_explained { run.made(link).map(Value::Text) } else { standing_in(run, &shown.with("words", link)) }
}

pub(super) fn picture(run: &mut Runner, file: String, description: String) -> Run<Value> {
    let (name, description) = (checked(run, file)?, one_line(&description));
    if description.is_empty() {
        return Err(run.fault("a picture needs a description, for those who cannot see it"));
    }
    standing_in(
        run,
        &Message::new("picture_stand_in").with("words", Text::tagged(Tag::Picture(name.into()), &description)),
    )
}

pub(super) fn media_file(run: &mut Runner, file: String) -> Run<Value> {
    checked(run, file).map(|name| Value::text(&name))
}

pub(super) fn request_sound(run: &mut Runner, file: String) -> Run<()> {
    let name = checked(run, file)?;
    mark(run, Tag::Sound(name.into()))
}

pub(super) fn pause(run: &mut Runner) -> Run<()> {
    mark(run, Tag::Screen(Screen::Pause))
}

pub(super) fn clear_screen(run: &mut Runner) -> Run<()> {
    mark(run, Tag::Screen(Screen::Clear))
}

fn one_line(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn checked(run: &Runner, file: String) -> Run<String> {
    if is_file_name(&file) {
        return Ok(file);
    }
    Err(run.fault("a picture or a sound must be a file within the story's folder, named like `art/door.png`"))
}

fn standing_in(run: &mut Runner, message: &Message) -> Run<Value> {
    let text = run.message_text(message)?.within(Tag::StandIn);
    run.made(text).map(Value::Text)
}

fn mark(run: &mut Runner, tag: Tag) -> Run<()> {
    let text = Arc::new([Piece::Open(tag)].into_iter().collect());
    run.emit(Event::Prose { text, join: Join::Paragraph, replaces: None })
}
