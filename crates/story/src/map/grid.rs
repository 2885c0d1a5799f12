//! Rooms on a grid, with the cells that the lines between them cross.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::links::{Cell, Link};

/// In cells. No room is kept clear of a longer line, or a maze would cost the square of its size.
pub(super) const LONGEST_LINE: i32 = 40;

#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// By position among the chart's rooms.
    pub cells: BTreeMap<usize, Cell>,
    /// The rooms at the ends of each line.
    lines: Vec<(usize, usize)>,
    rooms: FxHashSet<Cell>,
    crossed: FxHashSet<Cell>,
    bounds: Option<(Cell, Cell)>,
}

impl Grid {
    pub fn place(&mut self, room: usize, cell: Cell) {
        self.cells.insert(room, cell);
        self.rooms.insert(cell);
        let ((x, y), (low, high)) = (cell, self.bounds.unwrap_or((cell, cell)));
        self.bounds = Some(((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))));
    }

    /// Draws a link whose rooms are both placed.
    pub fn join(&mut self, link: &Link) {
        self.lines.push((link.from.room, link.to.room));
        self.crossed.extend(between(self.cells[&link.from.room], self.cells[&link.to.room]));
    }

    pub fn has_room(&self, cell: Cell) -> bool {
        self.rooms.contains(&cell)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        !self.has_room(cell) && !self.crossed.contains(&cell)
    }

    /// How many rooms share a cell with another.
    pub fn overlaps(&self) -> usize {
        self.cells.len() - self.rooms.len()
    }

    /// How many rooms have a line through them.
    pub fn obstructions(&self) -> usize {
        self.crossed.intersection(&self.rooms).count()
    }

    pub fn moved(&self, to: impl Fn(usize, Cell) -> Cell) -> Self {
        let mut moved = Self { lines: self.lines.clone(), ..Self::default() };
        self.cells.iter().for_each(|(&room, &cell)| moved.place(room, to(room, cell)));
        moved.crossed = self.lines.iter().flat_map(|(from, to)| between(moved.cells[from], moved.cells[to])).collect();
        moved
    }

    /// What it costs to move.
    pub fn size(&self) -> usize {
        self.cells.len() + self.lines.len() + self.crossed.len()
    }

    /// Whether another grid, moved by this much, would stay clear of this one's rooms and lines.
    pub fn has_space_for(&self, other: &Self, (dx, dy): Cell) -> bool {
        other.rooms.iter().all(|(x, y)| self.is_free((x + dx, y + dy)))
            && other.crossed.iter().all(|(x, y)| !self.has_room((x + dx, y + dy)))
    }

    pub fn add(&mut self, other: &Self, (dx, dy): Cell) {
        other.cells.iter().for_each(|(&room, (x, y))| self.place(room, (x + dx, y + dy)));
        self.crossed.extend(other.crossed.iter().map(|(x, y)| (x + dx, y + dy)));
        self.lines.extend(&other.lines);
    }

    /// The least and the greatest column and row.
    pub fn bounds(&self) -> (Cell, Cell) {
        self.bounds.unwrap_or_default()
    }
}

/// The cells that a straight line passes through, but for those at its ends.
pub(super) fn between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    (1..if steps > LONGEST_LINE { 0 } else { steps }).flat_map(move |step| {
        let along = |a: i32, b: i32| f64::from(a) + f64::from(b - a) * f64::from(step) / f64::from(steps);
        let (x, y) = (along(from.0, to.0), along(from.1, to.1));
        // A line that runs exactly between two cells touches neither.
        let is_near = (x - x.round()).abs() < 0.45 && (y - y.round()).abs() < 0.45;
        is_near.then_some((x.round() as i32, y.round() as i32))
    })
}
