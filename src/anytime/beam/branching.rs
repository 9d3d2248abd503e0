//! The moves that a beam tries from a board, numbered alike for every board.

#[cfg(test)]
use crate::anytime::assignment::Assignment;
use crate::puzzle::{Direction, Metric, Shape};

/// The start stands in twice, as if reached by each of these, so that all its moves are open.
pub(super) const ROOTS: [Direction; 2] = [Direction::Up, Direction::Left];

/// A single-tile move is any that does not undo the last. A multi-tile move is any run across the last.
#[derive(Clone, Copy)]
pub(super) struct Branching {
    pub shape: Shape,
    pub metric: Metric,
}

impl Branching {
    /// How many moves each board has, counting those that would leave it.
    #[inline(always)]
    pub fn fan(self) -> usize {
        match self.metric {
            Metric::SingleTile => 3,
            Metric::MultiTile => self.longest_run(),
        }
    }

    #[inline(always)]
    pub fn longest_run(self) -> usize {
        match self.metric {
            Metric::SingleTile => 1,
            Metric::MultiTile => self.shape.rows().max(self.shape.cols()) - 1,
        }
    }

    /// The direction of move number `branch`, and how many tiles it slides. A move of several tiles
    /// comes straight after the one that is a tile shorter.
    #[inline(always)]
    pub fn run(self, (row, col): (usize, usize), last: Direction, branch: usize) -> (Direction, usize) {
        use Direction::{Down, Left, Right, Up};
        if self.metric == Metric::SingleTile {
            return (Direction::from_bits(last as usize ^ [0, 2, 3][branch]), 1);
        }
        let (before, onwards, back) = if last.is_vertical() { (col, Right, Left) } else { (row, Down, Up) };
        if branch < before { (onwards, branch + 1) } else { (back, branch + 1 - before) }
    }

    /// The board after move number `branch`, if that stays on the board.
    #[cfg(test)]
    pub fn child(self, board: &Assignment, last: Direction, branch: usize) -> Option<Assignment> {
        let (mut child, (direction, tiles)) =
            (board.clone(), self.run(self.shape.row_col(board.blank), last, branch));
        for _ in 0..tiles {
            child.slide_from(self.shape.source(child.blank, direction)?);
        }
        Some(child)
    }

    /// The single-tile moves that `branches` stand for.
    pub fn path(self, mut blank: usize, mut last: Direction, branches: &[u8]) -> Vec<Direction> {
        let mut path = Vec::new();
        for &branch in branches.iter().rev() {
            let (direction, tiles) = self.run(self.shape.row_col(blank), last, branch.into());
            for _ in 0..tiles {
                blank = self.shape.source(blank, direction).expect("a chosen move stays on the board");
                path.push(direction);
            }
            last = direction;
        }
        path
    }
}
