//! The player's map, drawn in characters, a level at a time.

use std::collections::{BTreeMap, BTreeSet};

use prithee::{MapExit, MapRoom, Param, Turn};
use textwrap::core::display_width;

/// In characters: the widest that a room is drawn, the narrowest, and the gap to the next.
const WIDEST: usize = 20;
const NARROWEST: usize = 11;
const GAP: usize = 3;
/// In lines, from one row of rooms to the next.
const PITCH: i64 = 4;

/// By line and column. A room's name is one entry, whatever its width.
type Canvas = BTreeMap<(i64, i64), String>;

pub fn draw(turn: Turn, width: usize) -> String {
    let rooms = turn.map().map(|map| map.rooms).unwrap_or_default();
    let (levels, mut parts) = (BTreeSet::from_iter(rooms.iter().map(|room| room.level)), Vec::new());
    for &level in levels.iter().rev() {
        let heading = turn.message("map_level", &[("level", Param::Number(level.into()))]) + "\n";
        let level = Level::new(turn, &rooms, level, width);
        parts.push(if levels.len() > 1 { heading } else { String::new() } + &level.drawn() + &level.notes(width));
    }
    parts.join("\n") + "\n" + &turn.message("map_legend", &[])
}

struct Level<'a> {
    turn: Turn<'a>,
    all: &'a [MapRoom],
    own: Vec<&'a MapRoom>,
    /// The columns that there is room for, and the rows, each with its position among those that are drawn.
    columns: BTreeMap<i32, i64>,
    rows: BTreeMap<i32, i64>,
    size: usize,
}

impl<'a> Level<'a> {
    fn new(turn: Turn<'a>, all: &'a [MapRoom], level: i32, width: usize) -> Self {
        let own: Vec<_> = all.iter().filter(|room| room.level == level).collect();
        let mut columns = Vec::from_iter(BTreeSet::from_iter(own.iter().map(|room| room.column)));
        let (space, here) =
            (width.saturating_sub(GAP), own.iter().find(|room| room.is_here).map_or(0, |room| room.column));
        columns.sort_by_key(|column| column.abs_diff(here));
        columns.truncate((space / (NARROWEST + GAP)).max(1));
        columns.sort_unstable();
        let size = (space / columns.len()).saturating_sub(GAP).clamp(NARROWEST, WIDEST);
        let rows = BTreeSet::from_iter(own.iter().filter(|room| columns.contains(&room.column)).map(|room| room.row));
        Self {
            turn,
            all,
            own,
            columns: columns.into_iter().zip(0..).collect(),
            rows: rows.into_iter().zip(0..).collect(),
            size,
        }
    }

    fn name(&self, room: &MapRoom) -> String {
        room.name.clone().unwrap_or_else(|| self.turn.message("map_dark", &[]))
    }

    /// Its place among the rooms that are drawn.
    fn place(&self, room: &MapRoom) -> Option<(i64, i64)> {
        Some((*self.columns.get(&room.column)?, *self.rows.get(&room.row)?)).filter(|_| room.level == self.own[0].level)
    }

    /// How many places away an exit leads, if a straight line can show it. It is 0 for an exit that has not been tried.
    fn distance(&self, room: &MapRoom, exit: &MapExit) -> Option<i64> {
        let ((x, y), (dx, dy)) = (self.place(room)?, exit.heading.map(|(dx, dy)| (i64::from(dx), i64::from(dy)))?);
        let Some(to) = exit.to else { return Some(0) };
        let end = self.place(&self.all[to])?;
        let far = (end.0 - x).abs().max((end.1 - y).abs());
        let is_taken = |step| self.own.iter().any(|other| self.place(other) == Some((x + dx * step, y + dy * step)));
        (far > 0 && end == (x + dx * far, y + dy * far) && (far == 1 || dx * dy == 0 && !(1..far).any(is_taken)))
            .then_some(far)
    }

    fn drawn(&self) -> String {
        let mut canvas = Canvas::new();
        for (room, (column, row)) in self.own.iter().filter_map(|room| Some((room, self.place(room)?))) {
            let corner = (row * PITCH, GAP as i64 + column * (self.size + GAP) as i64);
            canvas.insert(corner, self.label(room));
            for (exit, far) in room.exits.iter().filter_map(|exit| Some((exit, self.distance(room, exit)?))) {
                self.draw_exit(&mut canvas, corner, exit, far);
            }
        }
        as_text(&canvas)
    }

    /// Draws a line from the room whose name starts at this line and column. `far` is the exit's [reach](Self::distance).
    fn draw_exit(&self, canvas: &mut Canvas, (line, left): (i64, i64), exit: &MapExit, far: i64) {
        let size = self.size as i64;
        let (dx, dy) = exit.heading.map_or((0, 0), |(dx, dy)| (i64::from(dx), i64::from(dy)));
        let (edge, stroke) = match (dx, dy) {
            (0, _) => (size / 2, "│"),
            (_, 0) => ((dx + 1) / 2 * (size - 1), "─"),
            _ => ((dx + 1) / 2 * (size - 1), if dx == dy { "╲" } else { "╱" }),
        };
        let length = match (far, dy) {
            (0, _) => 2,
            (_, 0) => far * (size + GAP as i64) - size,
            _ => far * PITCH - 1,
        };
        for step in 1..=length {
            let cell = canvas.entry((line + dy * step, left + edge + dx * step)).or_insert_with(|| stroke.into());
            if far == 0 && step == length {
                *cell = "?".into();
            } else if exit.has_door && step == (length + 1) / 2 {
                *cell = "+".into();
            }
        }
    }

    fn label(&self, room: &MapRoom) -> String {
        let (mut name, inside) = (format!("{}{}", if room.is_here { "*" } else { "" }, self.name(room)), self.size - 2);
        if display_width(&name) > inside {
            name = super::layout::fitting(name.chars(), inside - 1) + "…";
        }
        let spare = inside - display_width(&name);
        format!("[{}{name}{}]", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
    }

    /// The exits that no line shows, in words.
    fn notes(&self, width: usize) -> String {
        let message = |id, params: &[(&str, Param)]| self.turn.message(id, params);
        let exit = |exit: &MapExit| {
            let place = exit.to.map(|to| self.name(&self.all[to])).unwrap_or_default();
            let facts = [("is_tried", Param::Truth(exit.to.is_some())), ("has_door", Param::Truth(exit.has_door))];
            message(
                "map_exit",
                &[[("way", Param::Text(&exit.direction)), ("place", Param::Text(&place))], facts].concat(),
            )
        };
        let note = |room: &&MapRoom| {
            let exits =
                Vec::from_iter(room.exits.iter().filter(|it| self.distance(room, it).is_none()).map(exit)).join("; ");
            let facts = [("is_here", Param::Truth(false)), ("has_exits", Param::Truth(true))];
            let words = message(
                "map_room",
                &[[("place", Param::Text(&self.name(room))), ("exits", Param::Text(&exits))], facts].concat(),
            );
            (!exits.is_empty()).then(|| textwrap::fill(&words, width) + "\n")
        };
        self.own.iter().filter_map(note).collect()
    }
}

fn as_text(canvas: &Canvas) -> String {
    let (mut text, mut at) = (String::new(), (canvas.keys().next().map_or(0, |cell| cell.0), 0));
    for (&(line, column), mark) in canvas {
        text += &"\n".repeat((line - at.0) as usize);
        text += &(" ".repeat((column - if line == at.0 { at.1 } else { 0 }).max(0) as usize) + mark);
        at = (line, column + display_width(mark) as i64);
    }
    text + "\n"
}
