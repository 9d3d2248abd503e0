//! The states of a labelled puzzle, and what a move does to them.
//!
//! A state is the blank's region, and the sequence of the tiles' labels row by row. A horizontal
//! move leaves that sequence alone, and a vertical one reorders it.
//!
//! In the single-tile metric a region is one cell. In a shortest multi-tile solution the axes take
//! turns, and where the blank stands along the line of the next move makes no difference. There a
//! region is a whole row before a horizontal move, or a whole column before a vertical one.

use crate::puzzle::{Metric, Shape};

/// A sequence of this many labels, at two bits each, fits in a `u32`.
pub(super) const MAX_CELLS: usize = 16;
pub(super) const LABEL_BITS: usize = 2;
pub(super) const LABELS: usize = 1 << LABEL_BITS;

/// The bits of the first `length` labels of a sequence.
pub(super) fn mask(length: usize) -> u32 {
    (1 << (LABEL_BITS * length)) - 1
}

/// The regions of an upright board: each cell, or in the multi-tile metric each row and then each column.
#[derive(Clone, Copy)]
pub(super) struct Regions {
    pub shape: Shape,
    pub metric: Metric,
}

impl Regions {
    pub fn count(self) -> usize {
        match self.metric {
            Metric::SingleTile => self.shape.cells(),
            Metric::MultiTile => self.shape.rows() + self.shape.cols(),
        }
    }

    /// With the twins that follow them. A column's twin has the same states, with the blank just
    /// below the cut. A build uses it so that each state crosses the cut once, and not for each row.
    pub fn count_with_twins(self) -> usize {
        self.count() + if self.metric == Metric::MultiTile { self.shape.cols() } else { 0 }
    }

    /// A column's twin, and a twin's column.
    pub fn twin(self, region: usize) -> Option<usize> {
        let cols = self.shape.cols();
        let is_column = self.metric == Metric::MultiTile && region >= self.shape.rows();
        is_column.then(|| if region < self.count() { region + cols } else { region - cols })
    }

    /// The region of a board whose blank is in `cell`, before a move on this axis.
    pub fn of(self, cell: usize, is_vertical: bool) -> usize {
        let (row, col) = self.shape.row_col(cell);
        match self.metric {
            Metric::SingleTile => cell,
            Metric::MultiTile if is_vertical => self.shape.rows() + col,
            Metric::MultiTile => row,
        }
    }

    /// Where the blank stands in a region's sequences. In a column that is next to the cut.
    pub fn cell(self, region: usize) -> usize {
        match (self.metric, region.checked_sub(self.shape.rows())) {
            (Metric::SingleTile, _) => region,
            (Metric::MultiTile, None) => region * self.shape.cols(),
            (Metric::MultiTile, Some(col)) => top_cells(self.shape) - self.shape.cols() + col,
        }
    }

    /// 0 if the blank is in the top half, 1 if in the bottom.
    pub fn half(self, region: usize) -> usize {
        usize::from(self.cell(region) >= top_cells(self.shape))
    }

    /// The regions one move away.
    pub fn neighbours(self, region: usize) -> Vec<usize> {
        let rows = self.shape.rows();
        match self.metric {
            Metric::SingleTile => self.shape.sources(region).map(|(_, cell)| cell).collect(),
            Metric::MultiTile => if region < rows { rows..self.count() } else { 0..rows }.collect(),
        }
    }

    /// What the move between two neighbouring regions does to a sequence.
    pub fn reordering(self, from: usize, to: usize) -> Reordering {
        let col = self.cell(from.max(to)) % self.shape.cols();
        Reordering::new(self.shape, col, [from, to].map(|region| self.cell(region) / self.shape.cols()))
    }

    /// The sequence at `region` of a board whose blank is at `blank`, on that region's line.
    pub fn enter(self, sequence: u32, blank: usize, region: usize) -> u32 {
        let (row, col) = self.shape.row_col(blank);
        Reordering::new(self.shape, col, [row, self.cell(region) / self.shape.cols()]).apply(sequence)
    }
}

/// How many cells lie above the cut that divides the board into halves.
pub(super) fn top_cells(shape: Shape) -> usize {
    shape.rows() / 2 * shape.cols()
}

/// What a vertical move does to a sequence: each tile that moves passes a row's worth of others, which close up by one.
#[derive(Clone, Copy, Default)]
pub(super) struct Reordering {
    moved: u32,
    passed: u32,
    rotations: [u8; 2],
}

impl Reordering {
    /// The blank goes from one row to another.
    fn new(shape: Shape, col: usize, [from, to]: [usize; 2]) -> Self {
        let (cols, mut reordering) = (shape.cols(), Self::default());
        for first in (from.min(to)..from.max(to)).map(|row| row * cols + col) {
            let mover = if from < to { first + cols - 1 } else { first };
            reordering.moved |= mask(1) << (LABEL_BITS * mover);
            reordering.passed |= mask(cols) << (LABEL_BITS * first) & !reordering.moved;
        }
        let [far, near] = [cols - 1, 1].map(|places| (LABEL_BITS * places) as u8);
        reordering.rotations =
            if from < to { [u32::BITS as u8 - far, near] } else { [far, u32::BITS as u8 - near] };
        reordering
    }

    #[inline(always)]
    pub fn apply(self, sequence: u32) -> u32 {
        let (moved, passed) = (sequence & self.moved, sequence & self.passed);
        (sequence ^ moved ^ passed)
            | moved.rotate_left(self.rotations[0].into())
            | passed.rotate_left(self.rotations[1].into())
    }
}
