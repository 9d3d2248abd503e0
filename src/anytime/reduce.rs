//! Reduction: solve an edge line, then the smaller board that is left, down to the classic 2×3.
//!
//! It gives a search its first answer. It cannot fail, and its time is proportional to the length of
//! that answer, which is three to four times the shortest.

use super::assignment::Assignment;
use super::line::Line;
use super::line_solver::LineSolver;
use super::route::Route;
use crate::budget::Budget;
use crate::classic;
use crate::puzzle::{Direction, Problem, Shape};

const MOVE_WORK: usize = 100;
const LINE_WORK: usize = 5_000;
const CELL_WORK: usize = 20;

/// A first answer in the making.
pub(crate) struct Reduction {
    problem: Problem,
    /// What is left after `route`.
    rest: Assignment,
    route: Route,
}

impl Reduction {
    /// `problem` must be solvable.
    pub fn new(problem: Problem) -> Self {
        let rest = if problem.shape.is_line() {
            Assignment::new(&problem)
        } else {
            Assignment::solvable(&problem).cropped()
        };
        Self { problem, rest, route: Route::default() }
    }

    /// Solves one more line, and returns the route after the last.
    pub fn step(&mut self, budget: &mut Budget) -> Option<Route> {
        if self.problem.shape.is_line() {
            budget.spend(LINE_WORK);
            return Some(classic_path(&self.problem).into_iter().collect());
        }
        advance(&mut self.rest, &mut self.route, budget)
            .then(|| std::mem::take(&mut self.route).tidied(&self.problem, budget))
    }
}

/// A shortest path for a solvable problem that has no edge line left to solve.
pub(super) fn classic_path(problem: &Problem) -> Vec<Direction> {
    classic::shortest_path(problem).expect("the classic solver takes a single line or a 2×3")
}

/// About the work of solving a board of this shape in at most `most_moves` single-tile moves.
pub(super) fn work(shape: Shape, most_moves: usize) -> u64 {
    let sweeps = shape.cells() * (shape.rows() + shape.cols());
    (MOVE_WORK * most_moves.min(sweeps * 3 / 2) + CELL_WORK * sweeps) as u64
}

/// Solves one more line of `rest`. Returns true if nothing is left to do.
pub(super) fn advance(rest: &mut Assignment, route: &mut Route, budget: &mut Budget) -> bool {
    budget.spend(LINE_WORK);
    if rest.is_solved() {
        return true;
    }
    let Some(line) = Line::easiest(rest) else {
        route.extend(classic_path(&rest.to_problem()));
        return true;
    };
    *rest = solve_line(rest.clone(), line, route, budget);
    false
}

/// Adds the moves that solve `line` to `route`, and returns the rest of the board.
pub(super) fn solve_line(
    board: Assignment,
    line: Line,
    route: &mut Route,
    budget: &mut Budget,
) -> Assignment {
    let cells = board.shape.cells();
    let mut solver = LineSolver::new(board, line);
    for homes in line.groups() {
        let moves = solver.place_quickly(&homes);
        budget.spend(MOVE_WORK * moves.len());
        route.extend(moves.as_slice().iter().copied());
    }
    let scans = if solver.chooses_tiles() { 8 * line.length() } else { line.length() / 2 };
    budget.spend(LINE_WORK + (CELL_WORK + scans) * cells);
    solver.into_rest()
}
