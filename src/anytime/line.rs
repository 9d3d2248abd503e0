//! The rows and columns at a board's edges: which to solve next, and the smaller board that is left.

use super::assignment::Assignment;
use crate::puzzle::Shape;

/// A row or column on the edge of a board.
#[derive(Clone, Copy)]
pub(super) struct Line {
    first: usize,
    /// What a step along the line, and one into the board, adds to a cell's number.
    along: usize,
    inwards: isize,
    length: usize,
    /// The board without this line, and the row and column at which that starts.
    rest: Shape,
    rest_corner: (usize, usize),
}

impl Line {
    /// The line that people solve next: a row, or a column once two rows are left.
    /// `None` once the classic solver can finish.
    pub fn rows_first(board: &Assignment) -> Option<Self> {
        Self::candidates(board).next()
    }

    /// The line that looks least work: the one with fewer wrong cells, or else the nearer to the blank.
    /// A line with a cell that may hold anything comes last. `None` once the classic solver can finish.
    pub fn easiest(board: &Assignment) -> Option<Self> {
        Self::candidates(board).min_by_key(|line| {
            let wrong = || line.cells().filter(|&cell| !board.is_right(cell));
            let distance = wrong().next().map(|cell| board.shape.distance(cell, board.blank));
            (line.cells().any(|cell| !board.is_wanted(cell)), wrong().count(), distance)
        })
    }

    /// The row and then the column that are furthest from the blank's home, if they can be spared.
    fn candidates(board: &Assignment) -> impl Iterator<Item = Self> {
        let (rows, cols) = (board.shape.rows(), board.shape.cols());
        let (home_row, home_col) = board.shape.row_col(board.blank_home());
        let is_classic = board.shape.is_line() || board.shape.cells() <= Shape::CLASSIC.cells();
        let shape = |rows, cols| Shape::new(rows, cols).expect("a part is no larger than the board");
        let row = (rows > 2 && !is_classic).then(|| {
            let rest = shape(rows - 1, cols);
            let top =
                Self { first: 0, along: 1, inwards: cols as isize, length: cols, rest, rest_corner: (1, 0) };
            let bottom = Self { first: rest.cells(), inwards: -top.inwards, rest_corner: (0, 0), ..top };
            if 2 * home_row >= rows - 1 { top } else { bottom }
        });
        let column = (cols > 2 && !is_classic).then(|| {
            let rest = shape(rows, cols - 1);
            let left = Self { first: 0, along: cols, inwards: 1, length: rows, rest, rest_corner: (0, 1) };
            let right = Self { first: cols - 1, inwards: -1, rest_corner: (0, 0), ..left };
            if 2 * home_col >= cols - 1 { left } else { right }
        });
        row.into_iter().chain(column)
    }

    pub fn length(self) -> usize {
        self.length
    }

    /// The cell `depth` steps into the board from the line's `index`th.
    pub fn cell(self, index: usize, depth: usize) -> usize {
        (self.first + index * self.along).wrapping_add_signed(depth as isize * self.inwards)
    }

    pub fn cells(self) -> impl Iterator<Item = usize> {
        (0..self.length).map(move |index| self.cell(index, 0))
    }

    /// The cells in the order that they are filled: one at a time, and the last two together.
    pub fn groups(self) -> impl Iterator<Item = Vec<usize>> {
        let singles = self.length - 2;
        self.cells().take(singles).map(|cell| vec![cell]).chain([self.cells().skip(singles).collect()])
    }

    pub fn contains(self, shape: Shape, cell: usize) -> bool {
        let ((row, col), (first_row, first_col)) = (shape.row_col(cell), shape.row_col(self.first));
        if self.along == 1 { row == first_row } else { col == first_col }
    }

    /// What is left of `board`, on which this line's tiles must be home. Paths carry over unchanged.
    pub fn remove_from(self, board: &Assignment) -> Assignment {
        board.part(self.rest_corner, self.rest)
    }
}
