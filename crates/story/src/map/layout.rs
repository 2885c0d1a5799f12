//! Decides where each room goes.
//!
//! Rooms that are joined by compass directions make a region, whose shape those directions fix. Regions are then set
//! side by side, near the stairs and other ways that join them.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::grid::{Grid, LONGEST_LINE, between};
use super::links::{Cell, Chart, Link};

/// Moves of rooms and lines that one region may spend on making space. Straightening gets a share of it. A maze could take for ever.
const EFFORT: usize = 2_000_000;
/// How far from its stairs a region is first tried.
const REACH: i32 = 6;

/// For each room, its links, each with the room at its other end and whether it is followed backwards.
type Ways<'c> = Vec<Vec<(&'c Link, usize, bool)>>;

pub fn arrange(chart: &Chart) -> Grid {
    let mut ways: Ways = vec![Vec::new(); chart.rooms.len()];
    for link in &chart.links {
        ways[link.from.room].push((link, link.to.room, false));
        ways[link.to.room].push((link, link.from.room, true));
    }
    let mut islands: Vec<Grid> = Vec::new();
    let mut placed = FxHashSet::default();
    for room in 0..chart.rooms.len() {
        if !placed.contains(&room) {
            let island = island(&ways, room);
            placed.extend(island.cells.keys().copied());
            islands.push(island);
        }
    }
    shelve(&islands)
}

fn turned((x, y): Cell, is_backwards: bool) -> Cell {
    if is_backwards { (-x, -y) } else { (x, y) }
}

/// Sets islands out in rows, with a gap between them.
fn shelve(islands: &[Grid]) -> Grid {
    let widest = islands.iter().map(Grid::bounds).map(|(low, high)| high.0 - low.0 + 1).max().unwrap_or(0);
    let width = widest.max(islands.len().isqrt() as i32).max(4);
    let (mut all, mut x, mut y, mut below) = (Grid::default(), 0, 0, 0);
    for island in islands {
        let (low, high) = island.bounds();
        if x + high.0 - low.0 >= width {
            (x, y) = (0, below);
        }
        all.add(island, (x - low.0, y - low.1));
        (x, below) = (x + high.0 - low.0 + 1, below.max(y + high.1 - low.1 + 1));
    }
    all
}

/// All the rooms that any links join to this one.
fn island(ways: &Ways, first: usize) -> Grid {
    let mut grid = region(ways, first);
    let mut waiting: VecDeque<_> = grid.cells.keys().copied().collect();
    while let Some(room) = waiting.pop_front() {
        for &(link, other, is_backwards) in &ways[room] {
            if !grid.cells.contains_key(&other) {
                let next = region(ways, other);
                grid.add(&next, berth(&grid, &next, grid.cells[&room], other, turned(link.leaning, is_backwards)));
                grid.join(link);
                waiting.extend(next.cells.keys());
            }
        }
    }
    grid
}

/// How far to move a region so that its `entrance` is close to `anchor`, with a clear line between them.
fn berth(grid: &Grid, region: &Grid, anchor: Cell, entrance: usize, leaning: Cell) -> Cell {
    let own = region.cells[&entrance];
    let shift = |(x, y): Cell| (anchor.0 + x - own.0, anchor.1 + y - own.1);
    let cost = |&(x, y): &Cell| {
        let (dx, dy) = shift((x, y));
        let hindrance = |grid: &Grid, cell| if grid.has_room(cell) { 60 } else { 6 * i32::from(!grid.is_free(cell)) };
        let line = between(anchor, (anchor.0 + x, anchor.1 + y));
        let blocked: i32 = line.map(|cell| hindrance(grid, cell) + hindrance(region, (cell.0 - dx, cell.1 - dy))).sum();
        let against = i32::from(y.signum() != leaning.1) + 2 * i32::from(y.signum() == -leaning.1);
        blocked + (x.abs() + y.abs()) * 4 + against * 6 + i32::from(x.signum() != leaning.0)
    };
    let near = (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (x, y)));
    let best = near.filter(|&step| grid.has_space_for(region, shift(step))).min_by_key(cost);
    best.map_or_else(|| (grid.bounds().1.0 + 1 - region.bounds().0.0, anchor.1 - own.1), shift)
}

/// All the rooms that compass directions join to this one.
fn region(ways: &Ways, first: usize) -> Grid {
    let (mut grid, mut links, mut effort) = (Grid::default(), Vec::new(), EFFORT);
    grid.place(first, (0, 0));
    // A one-way exit may lead anywhere, so it places a room only when no other does.
    let (mut waiting, mut latest) = ([VecDeque::new(), VecDeque::new()], Some(first));
    loop {
        for (room, way) in latest.take().into_iter().flat_map(|room| ways[room].iter().map(move |way| (room, way))) {
            waiting[usize::from(way.0.to.way.is_none())].push_back((room, *way));
        }
        let Some((room, (link, other, is_backwards))) = waiting.iter_mut().find_map(VecDeque::pop_front) else { break };
        let Some(step) = link.step().map(|step| turned(step, is_backwards)) else { continue };
        if !grid.cells.contains_key(&other) {
            let cell = make_space(&mut grid, room, step, &mut effort);
            grid.place(other, cell);
            latest = Some(other);
        }
        if !is_backwards {
            grid.join(link);
            links.push(link);
        }
    }
    straighten(ways, &links, grid)
}

/// A free cell one step from a room. If that is taken, all that lies from there on moves a step further off.
fn make_space(grid: &mut Grid, room: usize, (dx, dy): Cell, effort: &mut usize) -> Cell {
    let (x, y) = grid.cells[&room];
    let wanted = (x + dx, y + dy);
    if !grid.is_free(wanted) && *effort > 0 {
        *effort = effort.saturating_sub(grid.size());
        let (sx, sy) = if dx == 0 { (0, dy) } else { (dx, 0) };
        *grid = grid.moved(|_, (a, b)| if (a - x) * sx + (b - y) * sy > 0 { (a + sx, b + sy) } else { (a, b) });
    }
    let near = (1..=LONGEST_LINE).map(|far| (x + dx * far, y + dy * far)).find(|&cell| !grid.has_room(cell));
    let (low, high) = grid.bounds();
    let beyond = |own: i32, step: i32, low: i32, high: i32| [low - 1, own, high + 1][(step + 1) as usize];
    near.unwrap_or((beyond(x, dx, low.0, high.0), beyond(y, dy, low.1, high.1)))
}

/// Where a loop of rooms has sides of unequal length, slides rows and columns until its links run true.
fn straighten(ways: &Ways, links: &[&Link], mut grid: Grid) -> Grid {
    let (mut best, mut effort) = (badness(links, &grid), EFFORT / 50);
    while let Some((score, better)) = {
        let slides = links.iter().filter(|link| is_crooked(link, &grid)).flat_map(|link| slides(link, &grid));
        let affordable =
            slides.take_while(|_| effort.checked_sub(grid.cells.len()).map(|left| effort = left).is_some());
        let tried = affordable.map(|(room, by)| slid(ways, &grid, room, by)).map(|it| (badness(links, &it), it));
        tried.into_iter().find(|(score, _)| *score < best)
    } {
        (best, grid) = (score, better);
    }
    grid
}

fn span(link: &Link, grid: &Grid) -> Cell {
    let (from, to) = (grid.cells[&link.from.room], grid.cells[&link.to.room]);
    (to.0 - from.0, to.1 - from.1)
}

fn is_crooked(link: &Link, grid: &Grid) -> bool {
    let (x, y) = span(link, grid);
    link.from.room != link.to.room && link.step() != Some((x.signum(), y.signum()))
}

/// Lower is better.
fn badness(links: &[&Link], grid: &Grid) -> (usize, usize, usize) {
    let wrong_axes = |link: &&Link| {
        let ((x, y), step) = (span(link, grid), link.step().unwrap_or_default());
        (x.signum().abs_diff(step.0) + y.signum().abs_diff(step.1)) as usize
    };
    (grid.overlaps(), links.iter().map(wrong_axes).sum::<usize>() + grid.obstructions(), grid.obstructions())
}

/// The moves of either end along one axis that would set a link true on that axis.
fn slides(link: &Link, grid: &Grid) -> Vec<(usize, Cell)> {
    let ((x, y), step) = (span(link, grid), link.step().unwrap_or_default());
    let moves = [(x.signum() != step.0).then_some((step.0 - x, 0)), (y.signum() != step.1).then_some((0, step.1 - y))];
    moves.into_iter().flatten().flat_map(|by| [(link.to.room, by), (link.from.room, turned(by, true))]).collect()
}

/// Moves a room, and with it every room whose true link to a moved one would otherwise go crooked.
fn slid(ways: &Ways, grid: &Grid, room: usize, (dx, dy): Cell) -> Grid {
    let (mut moving, mut waiting) = (FxHashSet::from_iter([room]), vec![room]);
    while let Some(room) = waiting.pop() {
        for &(link, other, is_backwards) in ways[room].iter().filter(|(link, ..)| link.step().is_some()) {
            let (x, y) = turned(span(link, grid), is_backwards);
            let would_bend = ((x - dx).signum(), (y - dy).signum()) != (x.signum(), y.signum());
            if would_bend && !is_crooked(link, grid) && moving.insert(other) {
                waiting.push(other);
            }
        }
    }
    grid.moved(|room, (x, y)| if moving.contains(&room) { (x + dx, y + dy) } else { (x, y) })
}
