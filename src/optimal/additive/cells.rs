//! Sets of cells, a bit for each, on a board small enough for additive tables.

use crate::puzzle::Shape;

pub(super) const MAX_CELLS: usize = 25;

pub(super) type Cells = u32;

/// How many cells of a set come before `cell`.
pub(super) fn rank_in(set: Cells, cell: usize) -> usize {
    (set & ((1 << cell) - 1)).count_ones() as usize
}

/// Spreads sets of cells to their neighbours.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    cols: usize,
    pub all: Cells,
    first_column: Cells,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let first_column = (0..shape.rows()).map(|row| 1 << (row * shape.cols())).sum();
        Self { cols: shape.cols(), all: (1 << shape.cells()) - 1, first_column }
    }

    pub fn neighbours(self, set: Cells) -> Cells {
        let sideways = (set << 1 & !self.first_column) | (set & !self.first_column) >> 1;
        (sideways | set << self.cols | set >> self.cols) & self.all
    }

    /// The free cells that connect to `start`.
    pub fn region(self, occupied: Cells, start: usize) -> Cells {
        let (mut region, mut edge) = (0, 1 << start);
        while edge != 0 {
            region |= edge;
            edge = self.neighbours(edge) & !occupied & !region;
        }
        region
    }
}
