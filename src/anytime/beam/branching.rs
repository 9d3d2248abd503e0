//! The moves that a beam tries from a board, numbered alike for every board.

use crate::anytime::assignment::Assignment;
use crate::puzzle::{Direction, Metric, Shape};

/// A beam begins with two copies of the start, as if reached by each of these, so that every first move is tried.
pub(super) const ROOTS: [Direction; 2] = [Direction::Up, Direction::Left];

/// The directions that do not undo `last`.
#[inline(always)]
pub(super) fn turns(last: Direction) -> [Direction; 3] {
    [0, 2, 3].map(|turn| Direction::from_bits(last as usize ^ turn))
}

/// A single-tile move is any that does not undo the last. A multi-tile move is any run across the last.
#[derive(Clone, Copy)]
pub(super) struct Branching {
    pub shape: Shape,
    pub metric: Metric,
}

impl Branching {
    pub fn of(board: &Assignment) -> Self {
        Self { shape: board.shape, metric: board.metric }
    }

    /// The directions of the multi-tile moves after `last`, in the order that they are numbered.
    #[inline(always)]
    pub fn runs_across(last: Direction) -> [Direction; 2] {
        if last.is_vertical() {
            [Direction::Right, Direction::Left]
        } else {
            [Direction::Down, Direction::Up]
        }
    }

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
        if self.metric == Metric::SingleTile {
            return (turns(last)[branch], 1);
        }
        let (before, [onwards, back]) = (if last.is_vertical() { col } else { row }, Self::runs_across(last));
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
