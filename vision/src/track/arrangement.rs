//! Which piece is in each cell, and the rules by which that can change.

use crate::board::is_reachable;
use crate::geometry::Grid;

/// A piece is named by the cell where it stood at the start. The blank counts as a piece.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    pub cols: usize,
    /// The piece in each cell.
    pub pieces: Vec<usize>,
    /// The cell that is empty.
    pub blank: usize,
}

impl Arrangement {
    pub fn start(grid: &Grid, blank: usize) -> Self {
        Self { cols: grid.cols, pieces: (0..grid.cells()).collect(), blank }
    }

    /// The number of steps from one cell to another.
    pub fn distance(&self, a: usize, b: usize) -> usize {
        (a / self.cols).abs_diff(b / self.cols) + (a % self.cols).abs_diff(b % self.cols)
    }

    /// The cells to the left of the blank, to its right, above it and below it.
    pub fn beside_blank(&self) -> [Option<usize>; 4] {
        let Self { cols, blank, .. } = *self;
        [
            (blank % cols > 0).then(|| blank - 1),
            (blank % cols + 1 < cols).then_some(blank + 1),
            blank.checked_sub(cols),
            (blank + cols < self.pieces.len()).then_some(blank + cols),
        ]
    }

    /// Exchanges the pieces in two cells. It is a move if they are the blank and its neighbour.
    pub fn swap(&mut self, a: usize, b: usize) {
        self.pieces.swap(a, b);
        if self.blank == a || self.blank == b {
            self.blank = a + b - self.blank;
        }
    }

    /// Whether `swap` would turn a reachable arrangement into an unreachable one, and the reverse.
    pub fn swap_flips_parity(&self, a: usize, b: usize) -> bool {
        (a != self.blank && b != self.blank) || self.distance(a, b).is_multiple_of(2)
    }

    /// Whether moves can lead here from the start.
    pub fn is_reachable(&self) -> bool {
        is_reachable(|cell| self.pieces[cell], self.pieces.len(), self.blank, self.cols)
    }
}
