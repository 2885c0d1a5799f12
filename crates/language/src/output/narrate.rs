//! Lays a turn's events out as paragraphs.

use prithee_model::{Event, Join, Style, Text};

use super::writer::Writer;

/// Enough for the messages of most replies to be written without growing.
const USUAL_LENGTH: usize = 320;
const USUAL_SPANS: usize = 12;

pub(crate) fn narrate(mut writer: Writer, events: &[Event]) -> Text {
    let prose = |event: &Event| if let Event::Prose { text, .. } = event { text.as_str().len() } else { 0 };
    let bytes = USUAL_LENGTH / 2 + events.iter().map(prose).sum::<usize>();
    writer.out = Text::with_capacity(bytes.next_multiple_of(USUAL_LENGTH));
    writer.out.reserve_spans(USUAL_SPANS);
    let mut previous = None;
    for event in events {
        let join = match event {
            Event::Message { join, .. } => *join,
            Event::Prose { text, join, .. } if !text.is_blank() => *join,
            // A pause or a sound has no words, and leaves the layout as it is.
            Event::Prose { text, .. } if text.as_str().is_empty() => {
                writer.text(text);
                continue;
            }
            // A note that ends one command does not lead into the next.
            Event::NextCommand => {
                previous = previous.and(Some(Join::Paragraph));
                continue;
            }
            _ => continue,
        };
        writer.words(match (previous, join) {
            (None, _) => "",
            (_, Join::Heading) => "\n\n",
            (Some(Join::Note | Join::Heading), _) | (_, Join::Line) => "\n",
            (_, Join::Sentence) if opens_with_mark(event) => "",
            (_, Join::Sentence) => " ",
            _ => "\n\n",
        });
        let style = match join {
            Join::Note => Some(Style::Note),
            Join::Heading => Some(Style::Heading),
            _ => None,
        };
        if let Some(style) = style {
            writer.open(style);
        }
        match event {
            Event::Message { message, .. } => writer.message(message),
            Event::Prose { text, .. } => writer.text(text),
            _ => {}
        }
        if style.is_some() {
            writer.close();
        }
        previous = Some(join);
    }
    writer.finish()
}

fn opens_with_mark(event: &Event) -> bool {
    matches!(event, Event::Prose { text, .. } if text.as_str().starts_with([',', ';', ':']))
}
