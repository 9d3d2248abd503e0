//! The size of a board and the geometry of its cells.

use std::fmt;

use super::{Direction, Metric, Run};
use crate::error::{Fault, Result, Size};
use crate::limits::MAX_SIDE;

/// Rows × columns, each from 1 to [`Shape::MAX_SIDE`]. Cells count row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: u8,
    cols: u8,
}

impl Shape {
    /// The longest side that a board may have.
    pub const MAX_SIDE: usize = MAX_SIDE;

    pub(crate) const CLASSIC: Self = Self { rows: 2, cols: 3 };

    /// Refuses a side of 0 or over [`Shape::MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            return Err(Fault::NoCells.into());
        }
        if rows.max(cols) > Self::MAX_SIDE {
            return Err(Fault::SideTooLong { size: Size { rows, cols } }.into());
        }
        Ok(Self { rows: rows as u8, cols: cols as u8 })
    }

    /// The shape of a flat list: `cols` wide if given, else 2×3 for six cells and square for a
    /// square count.
    pub(crate) fn of_flat(cells: usize, cols: Option<usize>) -> Result<Self> {
        if cells > MAX_SIDE * MAX_SIDE {
            return Err(Fault::TooManyCells { cells }.into());
        }
        match cols {
            Some(cols) if cols > 0 && cells.is_multiple_of(cols) => Self::new(cells / cols, cols),
            Some(cols) => Err(Fault::UnfilledRows { cells, cols }.into()),
            None if cells == 0 => Err(Fault::NoCells.into()),
            None => Self::usual(cells).ok_or_else(|| Fault::AmbiguousShape { cells }.into()),
        }
    }

    /// The shape that a count of cells stands for when no width is given.
    pub(crate) fn usual(cells: usize) -> Option<Self> {
        if cells == Self::CLASSIC.cells() {
            return Some(Self::CLASSIC);
        }
        let side = cells.isqrt();
        (side * side == cells).then(|| Self::new(side, side).ok())?
    }

    /// Refuses a stated height that this shape contradicts.
    pub(crate) fn check_rows(self, rows: Option<usize>) -> Result<()> {
        self.check_side("rows", rows, self.rows())
    }

    /// Refuses a stated width that this shape contradicts.
    pub(crate) fn check_cols(self, cols: Option<usize>) -> Result<()> {
        self.check_side("cols", cols, self.cols())
    }

    fn check_side(self, option: &'static str, stated: Option<usize>, side: usize) -> Result<()> {
        match stated {
            Some(stated) if stated != side => {
                Err(Fault::WrongSide { option, stated, size: self.size() }.into())
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn size(self) -> Size {
        Size { rows: self.rows(), cols: self.cols() }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of cells, the blank's included.
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether this is a single row or column, where tiles can never change order.
    pub(crate) fn is_line(self) -> bool {
        self.rows == 1 || self.cols == 1
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    pub(crate) fn row_col(self, cell: usize) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    /// The Manhattan distance between two cells.
    pub(crate) fn distance(self, a: usize, b: usize) -> usize {
        let ((a_row, a_col), (b_row, b_col)) = (self.row_col(a), self.row_col(b));
        a_row.abs_diff(b_row) + a_col.abs_diff(b_col)
    }

    /// The cell whose tile slides into `blank` by moving in `direction`.
    #[inline(always)]
    pub(crate) fn source(self, blank: usize, direction: Direction) -> Option<usize> {
        let col = blank % self.cols();
        match direction {
            Direction::Up => Some(blank + self.cols()).filter(|&below| below < self.cells()),
            Direction::Down => blank.checked_sub(self.cols()),
            Direction::Left => (col + 1 < self.cols()).then(|| blank + 1),
            Direction::Right => (col > 0).then(|| blank - 1),
        }
    }

    /// Every legal move into `blank`, as its direction and the cell that the tile leaves.
    pub(crate) fn sources(self, blank: usize) -> impl Iterator<Item = (Direction, usize)> {
        use Direction::{Down, Left, Right, Up};
        let sources = [
            self.source(blank, Up),
            self.source(blank, Down),
            self.source(blank, Left),
            self.source(blank, Right),
        ];
        (0..sources.len()).filter_map(move |index| Some((Direction::ALL[index], sources[index]?)))
    }

    /// Every move of the metric into `blank`: by direction, then from short to long.
    pub(crate) fn runs(self, blank: usize, metric: Metric) -> Vec<Run> {
        let mut runs = Vec::new();
        for direction in Direction::ALL {
            let mut run = Run { direction, tiles: 0, end: blank };
            while let Some(end) = self.source(run.end, direction).filter(|_| run.tiles < metric.longest_run())
            {
                run = Run { direction, tiles: run.tiles + 1, end };
                runs.push(run);
            }
        }
        runs
    }

    /// The move that takes the blank from `blank` to `end`, another cell of its row or column.
    pub(crate) fn run(self, blank: usize, end: usize) -> Run {
        let direction = self.direction(end, blank).expect("a run stays in one line");
        Run { direction, tiles: self.distance(blank, end), end }
    }

    /// The way a tile in `from` slides towards `to`, if they share a row or a column.
    pub(crate) fn direction(self, from: usize, to: usize) -> Option<Direction> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let ((from_row, from_col), (to_row, to_col)) = (self.row_col(from), self.row_col(to));
        match (to_row.cmp(&from_row), to_col.cmp(&from_col)) {
            (Less, Equal) => Some(Direction::Up),
            (Greater, Equal) => Some(Direction::Down),
            (Equal, Less) => Some(Direction::Left),
            (Equal, Greater) => Some(Direction::Right),
            _ => None,
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().fmt(f)
    }
}
