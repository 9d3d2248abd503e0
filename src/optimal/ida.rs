//! One iteration of IDA* as the textbook has it, with no tables.
//!
//! It suits any problem, starts at once, and is what remains when memory is short.

use super::engine::{Engine, Iteration, Outcome};
use super::estimate::Estimated;
use crate::budget::Budget;
use crate::puzzle::{Direction, Metric, Problem};

/// The work of a node, before the part that grows with the board's sides.
const NODE_WORK: usize = 24;

/// A depth-first search, one tile at a time, through every path whose cost plus estimate is within a bound.
pub(crate) struct PlainIda {
    board: Estimated,
    metric: Metric,
    iteration: Iteration,
    path: Vec<Direction>,
    cost: usize,
    /// The next direction to try from the end of `path`.
    next: usize,
    /// Whether the start is a solution that is still to be reported.
    starts_solved: bool,
    next_bound: usize,
    length_step: usize,
    node_work: usize,
}

impl PlainIda {
    pub fn new(problem: &Problem) -> Self {
        let board = Estimated::new(problem);
        let estimate = if board.is_solved() { 0 } else { board.estimate(None).max(1) };
        Self {
            board,
            metric: problem.metric,
            iteration: Iteration::default(),
            path: Vec::new(),
            cost: 0,
            next: 0,
            starts_solved: false,
            next_bound: problem.possible_length(estimate),
            length_step: problem.length_step(),
            node_work: NODE_WORK + problem.shape.rows() + problem.shape.cols(),
        }
    }

    fn continues_run(&self, direction: Direction) -> bool {
        self.path.last().is_some_and(|&last| self.metric.joins(last, direction))
    }

    fn push(&mut self, direction: Direction) -> bool {
        let is_legal = self.board.push(direction);
        if is_legal {
            self.cost += usize::from(!self.continues_run(direction));
            self.path.push(direction);
            self.next = 0;
        }
        is_legal
    }

    fn pop(&mut self) -> bool {
        let Some(last) = self.path.pop() else { return false };
        self.board.push(last.opposite());
        self.cost -= usize::from(!self.continues_run(last));
        self.next = last as usize + 1;
        true
    }

    /// Takes the next step that stays within the bound, if there is one.
    fn descend(&mut self) -> bool {
        let last = self.path.last().copied();
        let may_begin_move = self.cost + self.board.estimate(last).max(1) <= self.iteration.bound
            && (self.cost != self.iteration.split_depth() || self.iteration.owns(&self.path));
        (may_begin_move || self.metric == Metric::MultiTile)
            && Direction::ALL[self.next..].iter().any(|&direction| {
                let is_open = if may_begin_move {
                    last != Some(direction.opposite())
                } else {
                    self.continues_run(direction)
                };
                is_open && self.push(direction)
            })
    }
}

impl Engine for PlainIda {
    fn next_bound(&self) -> usize {
        self.next_bound
    }

    fn begin(&mut self, iteration: &Iteration) {
        while self.pop() {}
        (self.iteration, self.next) = (iteration.clone(), 0);
        self.starts_solved = iteration.after.is_none() && self.board.is_solved();
        for &direction in iteration.after.iter().flatten() {
            assert!(self.push(direction), "a solution is legal");
        }
    }

    fn step(&mut self, budget: &mut Budget, nodes: &mut u64) -> Option<Outcome> {
        if std::mem::take(&mut self.starts_solved) {
            return Some(Outcome::Found(Vec::new()));
        }
        while budget.remains() {
            if self.descend() {
                *nodes += 1;
                budget.spend(self.node_work);
                if self.board.is_solved() {
                    return Some(Outcome::Found(self.path.clone()));
                }
            } else if !self.pop() {
                self.next_bound = self.iteration.bound + self.length_step;
                return Some(Outcome::Exhausted);
            }
        }
        None
    }
}
