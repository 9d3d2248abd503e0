//! Shortens a finished route by solving stretches of it afresh.
//!
//! Beams err where the goal is far. Between two boards some dozens of moves apart, even a narrow
//! beam is nearly exact, and the blank stays within a box that [`WholeBeam`] can handle.

use super::assignment::Assignment;
use super::beam::weights::{Model, Weights};
use super::beam::{WholeBeam, whole};
use super::pass::WorkPlan;
use super::progress::Progress;
use super::route::Route;
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::{Direction, Problem, Shape};

/// The single-tile moves solved afresh at a time, and how many stretches cover each.
const STRETCHES: [usize; 3] = [100, 70, 130];
const OVERLAP: usize = 3;
const NARROWEST: usize = 16;
const WIDEST: u64 = 1 << 18;
/// About the work of the narrowest sweep, for each move.
const LEAST_MOVE_WORK: u64 = 10_000;
/// The work of handing a route to the caller: once, and for each move.
const HANDOVER_WORK: u64 = 2_000_000;
const HANDOVER_MOVE_WORK: u64 = 70;

/// About the work that the narrowest sweep along this many moves takes.
pub(super) fn least_work(moves: usize) -> u64 {
    HANDOVER_WORK + LEAST_MOVE_WORK * moves as u64
}

/// A beam at work on the next `length` single-tile moves.
struct Attempt {
    beam: Box<WholeBeam>,
    width: usize,
    length: usize,
}

/// One sweep along a route.
pub(super) struct Polish {
    weights: Weights,
    stretch: usize,
    /// The moves behind the sweep, and the board after them.
    done: Route,
    board: Assignment,
    /// The moves ahead, last first.
    ahead: Vec<Direction>,
    attempt: Option<Attempt>,
}

impl Polish {
    /// Each variant takes stretches of another length, and ranks boards differently.
    pub fn new(problem: &Problem, route: &Route, variant: u32) -> Self {
        Self {
            weights: Model::new(problem.metric, variant).whole,
            stretch: STRETCHES[variant as usize % STRETCHES.len()],
            done: Route::default(),
            board: Assignment::new(problem),
            ahead: route.as_slice().iter().rev().copied().collect(),
            attempt: None,
        }
    }

    /// Returns the route at the end of the sweep, or when time has run out.
    pub fn step(
        &mut self,
        memory: &mut Memory,
        budget: &mut Budget,
        plan: WorkPlan,
        nodes: &mut u64,
    ) -> Option<Route> {
        let is_late =
            plan.left < HANDOVER_WORK + HANDOVER_MOVE_WORK * (self.done.len() + self.ahead.len()) as u64;
        if self.ahead.is_empty() || is_late {
            self.done.extend(self.ahead.drain(..).rev());
            return Some(std::mem::take(&mut self.done));
        }
        let Some(Attempt { beam, width, length }) = &mut self.attempt else {
            self.begin_attempt(memory, budget, plan.planned);
            return None;
        };
        let length = match (beam.step(*width, budget, nodes), *length) {
            (Progress::Running, _) => return None,
            (Progress::Failed, length) => length,
            (Progress::Done(backwards), length) => {
                self.ahead.truncate(self.ahead.len() - length);
                self.ahead.extend(backwards.iter().map(|direction| direction.opposite()));
                backwards.len()
            }
        };
        self.attempt = None;
        self.advance(length);
        None
    }

    fn begin_attempt(&mut self, memory: &mut Memory, budget: &mut Budget, work: u64) {
        let (end, length) = self.next_stretch();
        budget.spend(WholeBeam::set_up_work(end.shape));
        if end.is_solved() {
            self.ahead.truncate(self.ahead.len() - length);
            return;
        }
        let (end, cost) = (end.for_beam(), end.metric.cost(&self.ahead[self.ahead.len() - length..]));
        let levels = (OVERLAP * self.ahead.len()) as u64 * cost as u64 / length as u64;
        let width = ((work / levels / WholeBeam::node_work(&end) as u64).min(WIDEST) as usize).max(NARROWEST);
        let beam = WholeBeam::new(memory, &end, &self.weights, width + width / 2, cost);
        self.attempt = beam.map(|beam| Attempt { beam: Box::new(beam), width, length });
        if self.attempt.is_none() {
            self.advance(length);
        }
    }

    /// Whether a move of the metric ends after the next `count` single-tile moves.
    fn ends_move(&self, count: usize) -> bool {
        let rest = self.ahead.len() - count;
        rest == 0 || !self.board.metric.joins(self.ahead[rest], self.ahead[rest - 1])
    }

    /// Moves on by part of a stretch, so that stretches overlap.
    fn advance(&mut self, length: usize) {
        let mut count = if length == self.ahead.len() { length } else { length.div_ceil(OVERLAP) };
        while !self.ends_move(count) {
            count += 1;
        }
        for direction in self.ahead.drain(self.ahead.len() - count..).rev() {
            self.board.push(direction);
            self.done.push(direction);
        }
    }

    /// The longest stretch ahead that fits a whole beam, as the puzzle of undoing it on the box
    /// that it stays in. That is the opposite way to the pass that found it, most of the time.
    fn next_stretch(&self) -> (Assignment, usize) {
        let (shape, mut cell) = (self.board.shape, self.board.blank);
        let (mut low, mut high, mut best) = (shape.row_col(cell), shape.row_col(cell), None);
        for (length, &direction) in (1..).zip(self.ahead.iter().rev().take(self.stretch)) {
            cell = shape.source(cell, direction).expect("a move is legal");
            let (row, col) = shape.row_col(cell);
            (low, high) = ((low.0.min(row), low.1.min(col)), (high.0.max(row), high.1.max(col)));
            let part = Shape::new(high.0 - low.0 + 1, high.1 - low.1 + 1)
                .expect("a part is no larger than the board");
            if !whole::fits(part) {
                break;
            }
            if self.ends_move(length) {
                best = Some((low, part, length));
            }
        }
        let (corner, part, length) = best.expect("one move fits a whole beam");
        let mut end = self.board.snapshot(corner, part);
        self.ahead.iter().rev().take(length).for_each(|&direction| end.push(direction));
        (end, length)
    }
}
