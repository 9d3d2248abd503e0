//! One shortest path, with its proof.
//!
//! IDA* runs alone at first, which is all that most boards need. A long proof goes on as a
//! [`Search`], whose beams often find a shortest path early and so spare it the last iteration.

use super::cache::{STEP_WORK, Solver};
use super::search::Search;
use crate::budget::Budget;
use crate::error::{Fault, Result};
use crate::optimal::Exact;
use crate::puzzle::{Move, Problem, Puzzle};

/// How many steps IDA* takes alone.
const STEPS_ALONE: usize = 100;

impl Solver {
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
        let timed_out = || Err(Fault::ProofTimedOut { size: puzzle.board().shape().size() }.into());
        let mut exact = Exact::new(problem, 0);
        for _ in 0..STEPS_ALONE {
            let mut budget = Budget::new(STEP_WORK);
            while budget.remains() {
                if let Some(path) = exact.step(&mut self.memory, &mut budget) {
                    return Ok(Some(puzzle.board().moves_along(path)));
                }
            }
            if !has_time() {
                return timed_out();
            }
        }
        let mut search = Search::for_proof(puzzle, exact);
        loop {
            search.step(self, STEP_WORK, u64::MAX);
            if search.is_optimal() {
                return Ok(search.moves());
            }
            if !has_time() {
                return timed_out();
            }
        }
    }
}
