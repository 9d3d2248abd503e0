//! The classic solver: a breadth-first search over boards that are packed into a `u32`.
//!
//! [`packed`] is the state, and [`bfs`] is the search. One search from the goal gives the distance
//! of every board of up to nine cells, so this file keeps its result for later calls.

mod bfs;
pub(crate) mod line;
pub(crate) mod packed;

use std::cell::RefCell;

use crate::puzzle::{Direction, GoalId, Problem, Shape};
pub(crate) use bfs::{Distances, Neighbours};

/// Enough for a 3×3 with the blank's home in each of its cells. A table has at most 363 kB.
const MOST_TABLES: usize = 10;

thread_local! {
    /// The most recently used table is first.
    static TABLES: RefCell<Vec<Distances>> = const { RefCell::new(Vec::new()) };
}

/// Whether every board of this shape can be listed: it has up to nine cells, or is a single line.
pub(crate) fn covers(shape: Shape) -> bool {
    shape.cells() <= packed::MAX_CELLS || shape.is_line()
}

/// A shortest path for a solvable problem, or `None` if its shape is not [covered](covers).
pub(crate) fn shortest_path(problem: &Problem) -> Option<Vec<Direction>> {
    if problem.shape.is_line() {
        return Some(line::shortest_path(problem));
    }
    covers(problem.shape).then(|| with_distances(problem.goal_id(), |distances| distances.path(problem)))
}

/// Lends the distances to a goal of up to nine cells, running the search if they are not at hand.
#[inline]
pub(crate) fn with_distances<T>(goal: GoalId, read: impl FnOnce(&Distances) -> T) -> T {
    TABLES.with_borrow_mut(|tables| {
        match tables.iter().position(|table| table.goal == goal) {
            Some(0) => {}
            Some(index) => tables[..=index].rotate_right(1),
            None => {
                tables.truncate(MOST_TABLES - 1);
                tables.insert(0, Distances::new(&goal.solved()));
            }
        }
        read(&tables[0])
    })
}
