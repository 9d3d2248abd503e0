//! IDA* with no tables, for any size: quick on easy boards, and the last resort when memory is short.

use super::conflicts::Estimated;
use crate::puzzle::{Direction, Problem};
use crate::solver::budget::Budget;

/// How one iteration of IDA* ended.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found(Vec<Direction>),
    /// No solution lies within the bound.
    Exhausted,
}

/// A depth-first search through every path whose length plus estimate is within a bound.
pub(crate) struct PlainIda {
    board: Estimated,
    path: Vec<Direction>,
    /// The next direction to try from the end of `path`.
    next: usize,
    node_work: usize,
}

impl PlainIda {
    pub fn new(problem: &Problem) -> Self {
        let node_work = 24 + problem.shape.rows() + problem.shape.cols();
        Self { board: Estimated::new(problem), path: Vec::new(), next: 0, node_work }
    }

    pub fn estimate(&self) -> usize {
        self.board.estimate()
    }

    /// Carries on with the iteration for `bound`. After [`Outcome::Exhausted`] it is ready for the next.
    pub fn step(&mut self, bound: usize, budget: &mut Budget, nodes: &mut u64) -> Option<Outcome> {
        while budget.remains() {
            if self.board.estimate() == 0 {
                return Some(Outcome::Found(self.path.clone()));
            }
            if self.next == Direction::ALL.len() || self.path.len() + self.board.estimate() > bound {
                let Some(last) = self.path.pop() else {
                    self.next = 0;
                    return Some(Outcome::Exhausted);
                };
                self.board.push(last.opposite());
                self.next = last as usize + 1;
                continue;
            }
            let direction = Direction::ALL[self.next];
            self.next += 1;
            if self.path.last() != Some(&direction.opposite()) && self.board.push(direction) {
                self.path.push(direction);
                self.next = 0;
                *nodes += 1;
                budget.spend(self.node_work);
            }
        }
        None
    }
}
