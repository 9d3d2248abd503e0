//! The [`Solver`], which owns the engines' tables and picks an engine for each board.

mod pace;
mod paths;
mod search;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use pace::Pace;
pub(crate) use paths::Cursor;
pub use search::Search;

use crate::budget::Budget;
use crate::classic;
use crate::error::{Error, Fault, Result};
use crate::limits::DEFAULT_MEMORY_LIMIT_MB;
use crate::memory::Memory;
use crate::optimal::{Exact, Funds};
use crate::puzzle::{Direction, Move, Problem, Puzzle, Shape};

/// The work between two questions to the caller: about half a millisecond.
pub(crate) const STEP_WORK: u64 = 500_000;

/// Finds shortest solutions, and keeps the tables that it builds on the way for later calls.
///
/// Make one for each thread and reuse it.
#[derive(Debug)]
pub struct Solver {
    pub(crate) memory: Memory,
    /// What the next call for a path may spend on tables before its answer.
    funds: Funds,
}

/// A quarter of a limit is kept for the gaps that freed blocks leave in the heap.
fn leasable(limit: usize) -> usize {
    limit - limit / 4
}

impl Default for Solver {
    fn default() -> Self {
        Self { memory: Memory::new(leasable(Self::DEFAULT_MEMORY_LIMIT)), funds: Funds::Own }
    }
}

impl Solver {
    /// 384 MiB.
    pub const DEFAULT_MEMORY_LIMIT: usize = DEFAULT_MEMORY_LIMIT_MB << 20;

    /// A solver with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the bytes held by tables and searches, evicting tables at once if need be.
    /// A smaller limit makes searches slower, never wrong.
    pub fn set_memory_limit(&mut self, bytes: usize) {
        self.memory.set_limit(leasable(bytes));
    }

    /// The fewest moves in the puzzle's metric, or `None` if the goal cannot be reached.
    ///
    /// A hard board of more than 16 cells can take for ever: see [`Solver::path_while`].
    pub fn solve(&mut self, puzzle: &Puzzle) -> Option<usize> {
        self.path(puzzle).map(|moves| puzzle.metric().count(&moves))
    }

    /// A shortest path, or `None` if the goal cannot be reached.
    pub fn path(&mut self, puzzle: &Puzzle) -> Option<Vec<Move>> {
        self.path_while(puzzle, || true).expect("only the time limit stops a search")
    }

    /// Like [`Solver::path`], but asks `has_time` about every millisecond, and gives up with
    /// [`ErrorCode::Limit`](crate::ErrorCode::Limit) when it says no. Work on tables is kept.
    pub fn path_while(
        &mut self,
        puzzle: &Puzzle,
        mut has_time: impl FnMut() -> bool,
    ) -> Result<Option<Vec<Move>>> {
        let funds = std::mem::replace(&mut self.funds, Funds::Own);
        let path = self.shortest(Problem::new(puzzle), funds, &mut has_time);
        // Tables may be what this board needs, or what kept it waiting, so retries take turns.
        if path.is_err() && funds == Funds::Own {
            self.funds = Funds::Pooled;
        }
        let path = path?;
        Ok(path.map(|path| puzzle.board().moves_along(path)))
    }

    fn shortest(
        &mut self,
        problem: Problem,
        funds: Funds,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Vec<Direction>>> {
        if !problem.is_solvable() {
            return Ok(None);
        }
        if let Some(path) = classic::shortest_path(&problem) {
            return Ok(Some(path));
        }
        let shape = problem.shape;
        let mut exact = Exact::new(problem, 0).with_funds(funds);
        loop {
            let mut budget = Budget::new(STEP_WORK);
            while budget.remains() {
                if let Some(path) = exact.step(&mut self.memory, &mut budget) {
                    // With the answer in hand, running out of time on tables loses nothing.
                    while funds == Funds::Own
                        && exact.build_ahead(&mut self.memory, &mut Budget::new(STEP_WORK))
                        && has_time()
                    {}
                    return Ok(Some(path));
                }
            }
            if !has_time() {
                return Err(out_of_time(shape));
            }
        }
    }
}

fn out_of_time(shape: Shape) -> Error {
    Fault::ProofTimedOut { size: shape.size() }.into()
}
