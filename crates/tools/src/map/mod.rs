//! Draws a story's rooms and exits.

mod grid;
mod layout;
mod links;
mod point;
mod svg;

/// The rooms as they are at the start, laid out by compass direction, as an SVG document.
pub fn map(story: &prithee::Story) -> String {
    let story = crate::sources::compiled(story);
    let chart = links::Chart::of(story);
    svg::draw(story, &chart, &layout::arrange(&chart))
}
