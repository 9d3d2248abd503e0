//! A single row or column, where all that can change is the blank's cell.

use crate::puzzle::{Direction, Problem};

/// The steps that take the blank to `end`.
pub(crate) fn path_to(problem: &Problem, end: usize) -> Vec<Direction> {
    if end == problem.blank { Vec::new() } else { problem.shape.run(problem.blank, end).steps().collect() }
}

/// A shortest path, in either metric, for a solvable line.
pub(crate) fn shortest_path(problem: &Problem) -> Vec<Direction> {
    let ends = (0..problem.shape.cells()).filter(|&end| problem.is_line_solved_at(end));
    path_to(problem, ends.min_by_key(|end| end.abs_diff(problem.blank)).expect("the line is solvable"))
}
