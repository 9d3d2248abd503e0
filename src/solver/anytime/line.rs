//! Peeling a board: which edge row or column to solve next, and the smaller puzzle that is left.

use crate::puzzle::{Problem, Shape};

/// A row or column on the edge of a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    first: usize,
    along: usize,
    inwards: isize,
    length: usize,
    /// The board without this line, and the row and column at which that starts.
    rest: Shape,
    rest_origin: (usize, usize),
}

impl Line {
    /// Shortens the longer side, from the end further from the blank's home. `None` for 2×2.
    pub fn next(problem: &Problem) -> Option<Self> {
        let (rows, cols) = (problem.shape.rows(), problem.shape.cols());
        let (home_row, home_col) = problem.shape.row_col(problem.blank_home());
        if rows.max(cols) <= 2 {
            return None;
        }
        Some(if rows >= cols {
            let rest = Shape::new(rows - 1, cols).ok()?;
            let top =
                Self { first: 0, along: 1, inwards: cols as isize, length: cols, rest, rest_origin: (1, 0) };
            let bottom = Self { first: rest.cells(), inwards: -top.inwards, rest_origin: (0, 0), ..top };
            if 2 * home_row >= rows - 1 { top } else { bottom }
        } else {
            let rest = Shape::new(rows, cols - 1).ok()?;
            let left = Self { first: 0, along: cols, inwards: 1, length: rows, rest, rest_origin: (0, 1) };
            let right = Self { first: cols - 1, inwards: -1, rest_origin: (0, 0), ..left };
            if 2 * home_col >= cols - 1 { left } else { right }
        })
    }

    pub fn length(self) -> usize {
        self.length
    }

    /// The cell `depth` steps into the board from the line's `index`th.
    pub fn cell(self, index: usize, depth: usize) -> usize {
        (self.first + index * self.along).wrapping_add_signed(depth as isize * self.inwards)
    }

    pub fn is_solved(self, problem: &Problem) -> bool {
        (0..self.length).map(|index| self.cell(index, 0)).all(|cell| usize::from(problem.homes[cell]) == cell)
    }

    /// What is left of `problem`, in which this line must be solved. Paths carry over unchanged.
    pub fn remove_from(self, problem: &Problem) -> Problem {
        problem.part(self.rest_origin, self.rest)
    }
}
