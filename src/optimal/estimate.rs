//! An admissible heuristic that needs no table, for any size, goal and metric.
//!
//! **Crossings.** If a label has fewer tiles on one side of a border between two rows or columns
//! than that side wants, the difference must cross. For unique tiles these add up to the Manhattan
//! distance. A run takes at most one tile across each border, so in the multi-tile metric each
//! direction needs as many runs as its busiest border has crossings, and the axes take turns.
//!
//! **Linear conflicts.** Unique tiles that stand in their home row but in the wrong order must pass
//! each other, so all but a longest increasing run of them leave the row and come back: two moves
//! each that crossings do not count. Counting pairs instead would overestimate. Columns work the
//! same way, and cost horizontal moves where rows cost vertical ones, so the two add up.

use crate::puzzle::{Direction, FREE, Metric, Problem, Shape};

/// The home of the blank, and of any tile that is not unique.
const NOWHERE: [u8; 2] = [u8::MAX; 2];
const NO_CLASS: u16 = u16::MAX;

/// A number for each border, by axis. Axis 0 is rows, and border `n` lies after line `n`.
type ByBorder<T> = [[T; Shape::MAX_SIDE]; 2];

#[derive(Clone, Copy)]
struct Tile {
    /// The row and column that a unique tile must reach.
    home: [u8; 2],
    /// For a tile with look-alikes, an index into the classes.
    class: u16,
}

/// Several tiles with one label.
struct Class {
    /// How many more of them stand before each border than are wanted there.
    excess: ByBorder<i16>,
    /// How many of them no cell wants.
    spare: i16,
}

/// A board whose estimate is kept up to date move by move.
pub(crate) struct Estimated {
    problem: Problem,
    /// By home.
    tiles: Vec<Tile>,
    classes: Vec<Class>,
    /// The blank's row and column, and where it must end if that matters.
    blank: [u8; 2],
    blank_home: Option<[u8; 2]>,
    /// The crossings that each border needs, backwards and forwards.
    crossings: [ByBorder<i16>; 2],
    /// For each row and each column, how many tiles must step out of it.
    leavers: ByBorder<u8>,
    /// All crossings and conflicts, in single-tile moves.
    total: usize,
}

fn place(shape: Shape, cell: usize) -> [u8; 2] {
    let (row, col) = shape.row_col(cell);
    [row as u8, col as u8]
}

/// The crossings that an excess before a border asks for, backwards and forwards.
fn needs(excess: i16, spare: i16) -> [i16; 2] {
    [(-excess).max(0), (excess - spare).max(0)]
}

impl Estimated {
    pub fn new(problem: &Problem) -> Self {
        let (shape, blank_home) = (problem.shape, problem.blank_home());
        let mut board = Self {
            problem: problem.clone(),
            tiles: vec![Tile { home: NOWHERE, class: NO_CLASS }; shape.cells()],
            classes: Vec::new(),
            blank: place(shape, problem.blank),
            blank_home: problem.wanted(blank_home).map(|_| place(shape, blank_home)),
            crossings: [[[0; _]; _]; _],
            leavers: [[0; _]; _],
            total: 0,
        };
        board.classify();
        board.count_crossings();
        for (axis, lines) in [shape.rows(), shape.cols()].into_iter().enumerate() {
            (0..lines).for_each(|line| board.count_conflicts(axis, line));
        }
        board
    }

    fn classify(&mut self) {
        let Self { problem, tiles, classes, .. } = self;
        let labelled =
            (0..tiles.len()).filter(|&home| home != problem.blank_home() && problem.label(home) != FREE);
        for home in labelled.clone().filter(|&home| usize::from(problem.label(home)) != home) {
            let first = usize::from(problem.label(home));
            if tiles[first].class == NO_CLASS {
                tiles[first].class = classes.len() as u16;
                classes.push(Class { excess: [[0; _]; _], spare: 0 });
            }
            tiles[home].class = tiles[first].class;
        }
        for home in labelled {
            if tiles[home].class == NO_CLASS {
                tiles[home].home = place(problem.shape, home);
            }
        }
    }

    fn count_crossings(&mut self) {
        let Self { problem, tiles, classes, crossings, .. } = self;
        let shape = problem.shape;
        for (cell, &home) in problem.homes.iter().enumerate() {
            let (tile, here, there) =
                (tiles[usize::from(home)], place(shape, cell), place(shape, home.into()));
            let is_wanted = problem.wanted(home.into()).is_some();
            for axis in 0..2 {
                let (here, there) = (usize::from(here[axis]), usize::from(there[axis]));
                if let Some(class) = classes.get_mut(usize::from(tile.class)) {
                    class.excess[axis][here] += 1;
                    class.excess[axis][there] -= i16::from(is_wanted);
                    class.spare += i16::from(axis == 0 && !is_wanted);
                } else if tile.home != NOWHERE {
                    let borders =
                        &mut crossings[usize::from(here < there)][axis][here.min(there)..here.max(there)];
                    borders.iter_mut().for_each(|count| *count += 1);
                }
            }
        }
        for class in classes {
            for (axis, lines) in [shape.rows(), shape.cols()].into_iter().enumerate() {
                let mut before = 0;
                for (border, excess) in class.excess[axis][..lines - 1].iter_mut().enumerate() {
                    before += *excess;
                    *excess = before;
                    let [backwards, forwards] = needs(before, class.spare);
                    crossings[0][axis][border] += backwards;
                    crossings[1][axis][border] += forwards;
                }
            }
        }
        self.total = crossings.as_flattened().as_flattened().iter().map(|&count| count as usize).sum();
    }

    pub fn is_solved(&self) -> bool {
        self.total == 0 && self.problem.is_solved()
    }

    /// Never above the moves that an unsolved board needs, if none of them continues or undoes `last`.
    #[inline(always)]
    pub fn estimate(&self, last: Option<Direction>) -> usize {
        match (self.problem.metric, self.blank_home) {
            (Metric::MultiTile, _) => self.runs(last),
            (_, Some([row, col])) => {
                self.total.max(usize::from(row.abs_diff(self.blank[0]) + col.abs_diff(self.blank[1])))
            }
            _ => self.total,
        }
    }

    fn runs(&self, last: Option<Direction>) -> usize {
        let shape = self.problem.shape;
        let [vertical, horizontal] = [(0, shape.rows()), (1, shape.cols())].map(|(axis, lines)| {
            let busiest = |way: &ByBorder<i16>| way[axis][..lines].iter().copied().fold(0, i16::max) as usize;
            busiest(&self.crossings[0]) + busiest(&self.crossings[1])
        });
        let taking_turns = |first: usize, second: usize| (2 * first).saturating_sub(1).max(2 * second);
        match last.map(Direction::is_vertical) {
            Some(true) => taking_turns(horizontal, vertical),
            Some(false) => taking_turns(vertical, horizontal),
            None => taking_turns(horizontal, vertical).min(taking_turns(vertical, horizontal)),
        }
    }

    /// Slides a tile in `direction`. Returns false if none can go that way.
    pub fn push(&mut self, direction: Direction) -> bool {
        let shape = self.problem.shape;
        let (axis, is_forwards) = (usize::from(!direction.is_vertical()), direction as usize & 1 == 1);
        let to = self.blank;
        let mut from = to;
        from[axis] = from[axis].wrapping_add_signed(if is_forwards { -1 } else { 1 });
        if usize::from(from[axis]) >= [shape.rows(), shape.cols()][axis] {
            return false;
        }
        let cell = usize::from(from[0]) * shape.cols() + usize::from(from[1]);
        let tile = self.tiles[usize::from(self.problem.homes[cell])];
        self.problem.homes.swap(cell, self.problem.blank);
        (self.blank, self.problem.blank) = (from, cell);

        let (border, change) = (from[axis].min(to[axis]), if is_forwards { -1 } else { 1 });
        let (excess, spare) = match self.classes.get_mut(usize::from(tile.class)) {
            Some(Class { excess, spare }) => {
                let excess = &mut excess[axis][usize::from(border) % Shape::MAX_SIDE];
                (std::mem::replace(excess, *excess + change), *spare)
            }
            None if tile.home == NOWHERE => return true,
            None => (i16::from(is_forwards) - i16::from(tile.home[axis] <= border), 0),
        };
        let (before, after) = (needs(excess, spare), needs(excess + change, spare));
        for (way, crossings) in self.crossings.iter_mut().enumerate() {
            crossings[axis][usize::from(border) % Shape::MAX_SIDE] += after[way] - before[way];
            self.total = self.total.wrapping_add_signed((after[way] - before[way]).into());
        }
        let line = tile.home[axis];
        if line == from[axis] || line == to[axis] {
            self.count_conflicts(axis, line.into());
        }
        true
    }

    fn count_conflicts(&mut self, axis: usize, line: usize) {
        let (rows, cols) = (self.problem.shape.rows(), self.problem.shape.cols());
        let (first, stride, length) = if axis == 0 { (line * cols, 1, cols) } else { (line, cols, rows) };
        // Patience sorting with the piles' tops as bits: a tile covers the next top above it, and
        // each tile that covers one is left out of the longest increasing run.
        let (mut tops, mut leavers) = (0_u64, 0);
        for index in 0..length {
            let home = self.tiles[usize::from(self.problem.homes[first + index * stride])].home;
            let bit = u64::from(usize::from(home[axis]) == line) << (home[1 - axis] & 63);
            let above = tops & bit.wrapping_neg();
            leavers += u8::from(above != 0);
            tops ^= bit | (above & above.wrapping_neg());
        }
        let before = std::mem::replace(&mut self.leavers[axis][line], leavers);
        self.total = self.total + 2 * usize::from(leavers) - 2 * usize::from(before);
    }
}
