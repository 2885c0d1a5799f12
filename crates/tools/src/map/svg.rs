//! Draws rooms that have been laid out.

use prithee_model::{Text, ThingId};
use prithee_story::Story;
use prithee_story::map::{Chart, End, Grid, Link};
use prithee_world::TraitId;
use rustc_hash::FxHashMap;

use super::point::{Point, on_curve};

/// Half the size of a room, and the distance from one to the next.
const HALF: Point = Point(68.0, 29.0);
const PITCH: Point = Point(236.0, 128.0);
const ORIGIN: Point = Point(140.0, 130.0);
const INK: &str = "#26303b";
const LEGEND: [&str; 2] = [
    "North is at the top. Thick border: the start. Dark fill: a dark room. Arrow: one way.",
    "Bar: a door. Ring: an exit with a condition. Dashes: off the compass. Dots: made in play.",
];

/// Where a line leaves a room, and which way.
#[derive(Clone, Copy)]
struct Port {
    at: Point,
    out: Point,
}

struct Canvas<'a> {
    story: &'a Story,
    grid: &'a Grid,
    /// Lines go under rooms, and words over both.
    layers: [String; 3],
}

pub(super) fn draw(story: &Story, chart: &Chart, grid: &Grid) -> String {
    let mut canvas = Canvas { story, grid, layers: Default::default() };
    let mut drawn: FxHashMap<_, u32> = FxHashMap::default();
    let (on_compass, others): (Vec<&Link>, Vec<&Link>) = chart.links.iter().partition(|link| link.step().is_some());
    for link in on_compass.into_iter().chain(others) {
        let earlier = drawn.entry((link.from.room.min(link.to.room), link.from.room.max(link.to.room))).or_default();
        canvas.link(link, *earlier);
        *earlier += 1;
    }
    for (position, &room) in chart.rooms.iter().enumerate() {
        canvas.room(position, room);
    }
    let far = ORIGIN * 2.0 + PITCH.scaled(grid.bounds().1);
    let (width, height, title) = (far.0.max(620.0), far.1 + 10.0, escaped(&story.program.about.title));
    let key =
        |(row, line)| format!("<text x=\"24\" y=\"{}\" font-size=\"12\">{line}</text>\n", height - 38.0 + 18.0 * row);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" fill=\"{INK}\">\n<title>{title}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n\
         <text x=\"24\" y=\"40\" font-size=\"22\" font-weight=\"bold\">{title}</text>\n{}{}</svg>\n",
        canvas.layers.concat(),
        [0.0, 1.0].into_iter().zip(LEGEND).map(key).collect::<String>(),
    )
}

impl Canvas<'_> {
    fn centre(&self, room: usize) -> Point {
        ORIGIN + PITCH.scaled(self.grid.cells[&room])
    }

    fn room(&mut self, position: usize, id: ThingId) {
        let (centre, world) = (self.centre(position), &self.story.start);
        let (Point(x, y), Point(width, height)) = (centre - HALF, HALF * 2.0);
        let (fill, ink) = if world.has(id, TraitId::DARK) { ("#46505c", "white") } else { ("#f6f1e4", INK) };
        let (key, border) = (escaped(&self.story.key(world, id)), if position == 0 { 4.0 } else { 1.3 });
        self.layers[1] += &format!(
            "<rect class=\"room\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"5\" fill=\"{fill}\" \
             stroke=\"{INK}\" stroke-width=\"{border}\"><title>{key}</title></rect>\n"
        );
        let style = format!("font-size=\"13\" fill=\"{ink}\"");
        let mut name = Text::plain(&self.story.name(world, id).text);
        name.capitalize_from(0);
        self.words(centre, &wrapped(&name.to_string(), 17, 3), &style);
    }

    /// Centres some lines on a point.
    fn words(&mut self, Point(x, y): Point, lines: &[String], style: &str) {
        for (row, line) in (0..).zip(lines) {
            let y = y + 4.0 + 14.0 * (f64::from(row) - (lines.len() - 1) as f64 / 2.0);
            self.layers[2] +=
                &format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"middle\" {style}>{}</text>\n", escaped(line));
        }
    }

    /// Small words that stay legible over a line.
    fn label(&mut self, at: Point, lines: &[String]) {
        let halo = "stroke=\"white\" stroke-width=\"4\" stroke-linejoin=\"round\" paint-order=\"stroke\"";
        self.words(at, lines, &format!("font-size=\"11\" font-style=\"italic\" {halo}"));
    }

    /// An end that is off the compass faces the other room, `aside` of the straight line if that is taken.
    fn port(&self, end: End, other: End, aside: Point) -> Port {
        let centre = self.centre(end.room);
        let facing = other.heading.filter(|_| end.way.is_none()).map(|(x, y)| (-x, -y));
        if let Some(heading) = end.heading.or(facing.filter(|_| end.room != other.room)) {
            return Port { at: centre + HALF.scaled(heading), out: (PITCH - HALF * 2.0).scaled(heading).unit() };
        }
        let out = match other.heading {
            _ if end.room != other.room => (self.centre(other.room) - centre).unit(),
            // A loop comes back in beside where it left.
            Some((x, y)) => (HALF.scaled((x, y)) + HALF.scaled((y, -x)) * 0.45).unit(),
            None => Point(if end.way.is_some() { 1.0 } else { 1.8 }, -1.0).unit(),
        };
        let to_edge = |own: f64, half: f64, aside: f64| {
            if own == 0.0 { f64::MAX } else { (half - aside * own.signum()) / own.abs() }
        };
        Port { at: centre + aside + out * to_edge(out.0, HALF.0, aside.0).min(to_edge(out.1, HALF.1, aside.1)), out }
    }

    /// `earlier` is how many lines join the same two rooms already.
    fn link(&mut self, link: &Link, earlier: u32) {
        let across = (self.centre(link.to.room) - self.centre(link.from.room)).unit().across();
        let side = if earlier % 2 == 1 { 20.0 } else { -20.0 };
        let aside = across * if earlier == 0 || link.from.room == link.to.room { 0.0 } else { side };
        let (from, to) = (self.port(link.from, link.to, aside), self.port(link.to, link.from, aside));
        let chord = to.at - from.at;
        // A line that sets off away from its goal needs a wide turn to get round its own room.
        let pull = |port: Port, goal: Point| match port.out.0 * goal.0 + port.out.1 * goal.1 {
            _ if link.from.room == link.to.room => 44.0,
            ..0.0 => 120.0,
            _ => (chord.length() / 3.0).min(70.0),
        };
        let (first, second) = (from.at + from.out * pull(from, chord), to.at + to.out * pull(to, chord * -1.0));
        let dashes = match link.step() {
            _ if link.from.is_made_in_play => " stroke-dasharray=\"2 4\"",
            None => " stroke-dasharray=\"6 4\"",
            Some(_) => "",
        };
        self.layers[0] += &format!(
            "<path class=\"exit\" d=\"M{} C{first} {second} {}\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"1.6\"{dashes}/>\n",
            from.at, to.at
        );
        self.end(link.from, from);
        self.end(link.to, to);
        if let Some(door) = link.door {
            self.door(door, [from.at, first, second, to.at]);
        }
    }

    fn end(&mut self, end: End, Port { at, out }: Port) {
        let Some(way) = end.way else {
            let (base, wing) = (at + out * 13.0, out.across() * 6.0);
            self.layers[2] += &format!("<path class=\"one-way\" d=\"M{at} L{} L{}Z\"/>\n", base + wing, base - wing);
            return;
        };
        if end.is_conditional {
            let Point(x, y) = at + out * 7.0;
            self.layers[2] += &format!(
                "<circle class=\"condition\" cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"5\" fill=\"white\" stroke=\"{INK}\" stroke-width=\"1.6\"/>\n"
            );
        }
        if end.heading.is_none() {
            let distance = 12.0 + 12.0 * out.0.abs() + if end.is_conditional { 10.0 } else { 0.0 };
            self.label(at + out * distance, &wrapped(&self.story.direction_words(way)[0], 14, 1));
        }
    }

    /// It goes as near the middle of its curve as leaves its name clear of the rooms.
    fn door(&mut self, door: ThingId, curve: [Point; 4]) {
        let mut lines = wrapped(&self.story.name(&self.story.start, door).text, 16, 2);
        let states = [(TraitId::LOCKED, "(locked)"), (TraitId::HIDDEN, "(hidden)")];
        lines.extend(
            states.iter().filter(|(id, _)| self.story.start.has(door, *id)).map(|(_, word)| (*word).to_owned()),
        );
        let columns = lines.iter().map(|line| textwrap::core::display_width(line)).max().unwrap_or(0);
        let half = Point(3.0 * columns as f64, 7.0 * lines.len() as f64);
        let spot = |(share, side): (f64, i32)| {
            let (at, along) = (on_curve(curve, share), (on_curve(curve, share + 0.01) - on_curve(curve, share)).unit());
            let beside = if along.0.abs() > 0.8 { (0, -side) } else { (side, 0) };
            (at, along.across() * 8.0, at + (half + Point(16.0, 12.0 + half.0 * along.1.abs() / 2.0)).scaled(beside))
        };
        let mut spots = [0.5, 0.3, 0.7, 0.2, 0.8].into_iter().flat_map(|share| [(share, 1), (share, -1)]).map(spot);
        let (at, bar, name) = spots.find(|&(.., name)| !self.touches_a_room(name, half)).unwrap_or(spot((0.5, 1)));
        self.layers[2] += &format!(
            "<path class=\"door\" d=\"M{} L{}\" stroke=\"#9a4a12\" stroke-width=\"6\"/>\n",
            at - bar,
            at + bar
        );
        self.label(name, &lines);
    }

    fn touches_a_room(&self, centre: Point, half: Point) -> bool {
        let Point(x, y) = centre - ORIGIN;
        let cell = ((x / PITCH.0).round() as i32, (y / PITCH.1).round() as i32);
        let apart = Point(x, y) - PITCH.scaled(cell);
        self.grid.has_room(cell) && apart.0.abs() < HALF.0 + half.0 && apart.1.abs() < HALF.1 + half.1
    }
}

fn wrapped(text: &str, columns: usize, most: usize) -> Vec<String> {
    let mut lines: Vec<_> = textwrap::wrap(text, columns).into_iter().map(String::from).collect();
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push('…');
    }
    lines
}

/// As the text of an element. XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let is_barred = |letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}');
    text.replace(is_barred, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
