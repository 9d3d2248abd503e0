//! The [`Solver`], which keeps tables from call to call and finds one shortest path.

use crate::budget::Budget;
use crate::error::{Fault, Result};
use crate::limits::DEFAULT_MEMORY_LIMIT_MB;
use crate::memory::Memory;
use crate::optimal::Exact;
use crate::puzzle::{Move, Problem, Puzzle};

/// The work between two questions to the caller: about half a millisecond.
pub(crate) const STEP_WORK: u64 = 500_000;

/// Finds shortest solutions, and keeps the tables that it builds on the way for later calls.
///
/// Make one for each thread and reuse it.
#[derive(Debug)]
pub struct Solver {
    pub(crate) memory: Memory,
}

impl Default for Solver {
    fn default() -> Self {
        Self { memory: Memory::new(Self::DEFAULT_MEMORY_LIMIT) }
    }
}

impl Solver {
    /// 384 MiB.
    pub const DEFAULT_MEMORY_LIMIT: usize = DEFAULT_MEMORY_LIMIT_MB << 20;

    /// A solver with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the bytes held by tables and searches, evicting idle tables at once if need be. A
    /// [`Search`](crate::Search) under way keeps what it holds. A smaller limit makes searches
    /// slower, never wrong.
    pub fn set_memory_limit(&mut self, bytes: usize) {
        self.memory.set_limits(bytes, bytes);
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
        let problem = Problem::new(puzzle);
        if !problem.is_solvable() {
            return Ok(None);
        }
        let mut exact = Exact::new(problem, 0);
        loop {
            let mut budget = Budget::new(STEP_WORK);
            while budget.remains() {
                if let Some(path) = exact.step(&mut self.memory, &mut budget) {
                    return Ok(Some(puzzle.board().moves_along(path)));
                }
            }
            if !has_time() {
                return Err(Fault::ProofTimedOut { size: puzzle.board().shape().size() }.into());
            }
        }
    }
}
