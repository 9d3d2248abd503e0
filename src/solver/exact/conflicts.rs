//! Manhattan distance plus linear conflicts: a lower bound that needs no table.
//!
//! Tiles that stand in their home row but in the wrong order must pass each other, so all but a
//! longest increasing run of them leave the row and come back: two moves each that Manhattan
//! distance does not count. Counting pairs instead would overestimate. Columns work the same way,
//! and cost horizontal moves where rows cost vertical ones, so the two add up.

use crate::puzzle::{Direction, Problem, Shape};

/// Stands for the blank, which belongs to no line.
const NOWHERE: [u8; 2] = [u8::MAX; 2];

/// A board whose estimate is kept up to date move by move. Axis 0 is rows, axis 1 columns.
pub(crate) struct Estimated {
    shape: Shape,
    /// For each cell, the home row and column of its tile.
    homes: Vec<[u8; 2]>,
    /// The blank's row and column.
    blank: [u8; 2],
    /// For each row and each column, how many tiles must step out of it.
    leavers: [[u8; Shape::MAX_SIDE]; 2],
    estimate: usize,
}

impl Estimated {
    pub fn new(problem: &Problem) -> Self {
        let shape = problem.shape;
        let place = |cell| {
            let (row, col) = shape.row_col(cell);
            [row as u8, col as u8]
        };
        let mut homes: Vec<_> = problem.homes.iter().map(|&home| place(home.into())).collect();
        homes[problem.blank] = NOWHERE;
        let mut board = Self {
            shape,
            homes,
            blank: place(problem.blank),
            leavers: [[0; Shape::MAX_SIDE]; 2],
            estimate: problem.manhattan(),
        };
        for (axis, lines) in [shape.rows(), shape.cols()].into_iter().enumerate() {
            (0..lines).for_each(|line| board.recount(axis, line));
        }
        board
    }

    /// Never above the true distance, always of its parity, and 0 only at the goal.
    pub fn estimate(&self) -> usize {
        self.estimate
    }

    /// Slides a tile in `direction`. Returns false if none can go that way.
    pub fn push(&mut self, direction: Direction) -> bool {
        let axis = usize::from(!direction.is_vertical());
        let to = self.blank;
        let mut from = to;
        from[axis] = from[axis].wrapping_add_signed([1, -1][direction as usize & 1]);
        if usize::from(from[axis]) >= [self.shape.rows(), self.shape.cols()][axis] {
            return false;
        }
        let cell = |[row, col]: [u8; 2]| usize::from(row) * self.shape.cols() + usize::from(col);
        let home = std::mem::replace(&mut self.homes[cell(from)], NOWHERE);
        self.homes[cell(to)] = home;
        self.blank = from;

        let line = home[axis];
        self.estimate =
            self.estimate + usize::from(line.abs_diff(to[axis])) - usize::from(line.abs_diff(from[axis]));
        if line == from[axis] || line == to[axis] {
            self.recount(axis, line.into());
        }
        true
    }

    fn recount(&mut self, axis: usize, line: usize) {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let (first, stride, length) = if axis == 0 { (line * cols, 1, cols) } else { (line, cols, rows) };
        // Patience sorting with the piles' tops as bits: a tile covers the next top above it, and
        // each tile that covers one is left out of the longest increasing run.
        let (mut tops, mut leavers) = (0_u64, 0);
        for index in 0..length {
            let home = self.homes[first + index * stride];
            let bit = u64::from(usize::from(home[axis]) == line) << (home[1 - axis] & 63);
            let above = tops & bit.wrapping_neg();
            leavers += u8::from(above != 0);
            tops ^= bit | (above & above.wrapping_neg());
        }
        let before = std::mem::replace(&mut self.leavers[axis][line], leavers);
        self.estimate = self.estimate + 2 * usize::from(leavers) - 2 * usize::from(before);
    }
}
