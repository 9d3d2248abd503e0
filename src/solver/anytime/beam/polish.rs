//! Shortens a finished route by solving stretches of it afresh.
//!
//! Beams err where the goal is far. Between two boards some dozens of moves apart, even a narrow
//! beam is nearly exact, and the blank stays within a box that [`WholeBeam`] can handle.

use super::Pace;
use super::whole::{self, WholeBeam};
use crate::puzzle::{Direction, Problem, Shape};
use crate::solver::anytime::route::Route;
use crate::solver::budget::Budget;
use crate::solver::exact::engine::Outcome;
use crate::solver::memory::Memory;

/// The moves solved afresh at a time, and how many stretches cover each move.
const STRETCH: usize = 100;
const OVERLAP: usize = 3;
const NARROWEST: usize = 16;
const WIDEST: u64 = 1 << 18;

/// About the work that the narrowest sweep along this many moves takes.
pub(super) fn least_work(moves: usize) -> u64 {
    10_000 * moves as u64
}

/// One sweep along a route.
pub(super) struct Polish {
    shape: Shape,
    /// The moves behind the sweep, and the blank's cell after them.
    done: Route,
    blank: usize,
    /// The moves ahead, last first.
    ahead: Vec<Direction>,
    /// The beam at work on the next stretch, with that stretch's length and the beam's width.
    beam: Option<(Box<WholeBeam>, usize, usize)>,
}

impl Polish {
    pub fn new(problem: &Problem, route: &Route) -> Self {
        let ahead = route.as_slice().iter().rev().copied().collect();
        Self { shape: problem.shape, done: Route::default(), blank: problem.blank, ahead, beam: None }
    }

    /// Returns the route at the end of the sweep, or when time or memory has run out.
    pub fn step(
        &mut self,
        memory: &mut Memory,
        budget: &mut Budget,
        pace: Pace,
        nodes: &mut u64,
    ) -> Option<Route> {
        // The route must be handed over, and sent on, before the search ends.
        let is_late = pace.left < 2_000_000 + 20 * (self.done.len() + self.ahead.len()) as u64;
        if self.ahead.is_empty() || is_late || memory.is_over_limit() {
            self.done.extend(self.ahead.drain(..).rev());
            return Some(std::mem::take(&mut self.done));
        }
        let Some((beam, length, width)) = &mut self.beam else {
            let (problem, length) = self.next_stretch();
            if problem.homes.is_sorted() {
                self.ahead.truncate(self.ahead.len() - length);
                return None;
            }
            let work = pace.planned / (OVERLAP as u64 * self.ahead.len().max(length) as u64);
            let width =
                ((work / whole::board_work(problem.shape) as u64).min(WIDEST) as usize).max(NARROWEST);
            budget.spend(whole::set_up_work(problem.shape));
            let beam = (problem.manhattan() + 2 <= length)
                .then(|| WholeBeam::new(memory, &problem, width + width / 2, length - 1, 0))
                .flatten();
            match beam {
                Some(beam) => self.beam = Some((Box::new(beam), length, width)),
                None => self.advance(length),
            }
            return None;
        };
        let (outcome, mut length) = (beam.step(*width, budget, nodes)?, *length);
        if let Outcome::Found(backwards) = outcome {
            self.ahead.truncate(self.ahead.len() - length);
            length = backwards.len();
            self.ahead.extend(backwards.into_iter().map(Direction::opposite));
        }
        self.beam = None;
        self.advance(length);
        None
    }

    /// Moves on by part of a stretch, so that stretches overlap.
    fn advance(&mut self, length: usize) {
        let count = if length == self.ahead.len() { length } else { length.div_ceil(OVERLAP) };
        for direction in self.ahead.drain(self.ahead.len() - count..).rev() {
            self.blank = self.shape.source(self.blank, direction).unwrap_or(self.blank);
            self.done.push(direction);
        }
    }

    /// The longest stretch ahead that fits a whole beam, as the puzzle of undoing it on the box
    /// that it stays in. That is the opposite way to the pass that found it, most of the time.
    fn next_stretch(&self) -> (Problem, usize) {
        let start = self.shape.row_col(self.blank);
        let (mut cell, mut low, mut high, mut length) = (self.blank, start, start, 0);
        let mut shape = Shape::CLASSIC;
        for &direction in self.ahead.iter().rev().take(STRETCH) {
            cell = self.shape.source(cell, direction).unwrap_or(cell);
            let (row, col) = self.shape.row_col(cell);
            let (new_low, new_high) = ((low.0.min(row), low.1.min(col)), (high.0.max(row), high.1.max(col)));
            match Shape::new(new_high.0 - new_low.0 + 1, new_high.1 - new_low.1 + 1) {
                Ok(wider) if whole::fits(wider) => {
                    (shape, low, high, length) = (wider, new_low, new_high, length + 1)
                }
                _ => break,
            }
        }
        let blank = (start.0 - low.0) * shape.cols() + start.1 - low.1;
        let mut end = Problem::strict(shape, (0..shape.cells() as u16).collect(), blank);
        self.ahead.iter().rev().take(length).for_each(|&direction| end.push(direction));
        (end, length)
    }
}
