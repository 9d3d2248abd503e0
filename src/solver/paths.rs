//! Lists every shortest solution, a few at a time, by one more iteration of IDA* at the proven length.

use std::sync::Mutex;

use super::cache::{STEP_WORK, Solver};
use crate::budget::Budget;
use crate::error::{Fault, Result};
use crate::memory::{Cached, Lease, Memory};
use crate::optimal::Exact;
use crate::puzzle::{Direction, Move, Problem, Puzzle};

/// About what a search holds beside its tables, for each cell of the board.
const SEARCH_BYTES_PER_CELL: usize = 400;

/// A place in the list of shortest paths. Their order depends on the problem alone, so the last
/// path is enough to go on from, and an iterator that is dropped leaves nothing to free.
#[derive(Clone, PartialEq)]
pub(crate) struct Cursor {
    pub problem: Problem,
    /// `None` before the first.
    pub last: Option<Vec<Direction>>,
}

/// The search for the paths that follow a cursor.
struct Listing {
    exact: Exact,
    /// The length of the shortest paths. While it is `None`, `exact` is proving it.
    length: Option<usize>,
}

/// A listing that ran out of time. It waits in the cache, under its cursor, for another try.
struct Paused {
    listing: Mutex<Listing>,
    _lease: Lease,
}

impl Cached for Paused {}

impl Listing {
    fn new(problem: &Problem, length: Option<usize>, last: &[Direction]) -> Self {
        let exact = match length {
            Some(length) => Exact::listing(problem.clone(), length, last),
            None => Exact::new(problem.clone(), 0),
        };
        Self { exact, length }
    }

    /// Takes up the search that was paused at `cursor`, or starts one.
    fn resume(memory: &mut Memory, cursor: &Cursor) -> Self {
        let paused = memory.take(cursor).and_then(|paused: Paused| paused.listing.into_inner().ok());
        paused.unwrap_or_else(|| {
            let last = cursor.last.as_deref();
            Self::new(&cursor.problem, last.map(|last| cursor.problem.cost(last)), last.unwrap_or_default())
        })
    }

    fn pause(self, memory: &mut Memory, cursor: &Cursor) {
        memory.get_or_insert(cursor.clone(), |memory| {
            let lease = memory.lease(SEARCH_BYTES_PER_CELL * cursor.problem.shape.cells())?;
            Some(Paused { listing: Mutex::new(self), _lease: lease })
        });
    }

    fn is_finished(&self) -> bool {
        self.length.is_some_and(|length| self.exact.lower_bound() > length)
    }

    /// The paths that turn up in one step of work.
    fn step(&mut self, memory: &mut Memory, problem: &Problem) -> Vec<Vec<Direction>> {
        let (mut budget, mut paths) = (Budget::new(STEP_WORK), Vec::new());
        while budget.remains() && !self.is_finished() {
            match self.exact.step(memory, &mut budget) {
                Some(path) if self.length.is_none() => {
                    *self = Self::new(problem, Some(problem.cost(&path)), &[])
                }
                found => paths.extend(found),
            }
        }
        paths
    }
}

impl Solver {
    /// Every shortest solution, each once: one empty list for a solved board, and nothing for an
    /// unsolvable one. Like [`Solver::path`], it has no time limit.
    ///
    /// ```
    /// use sliding_puzzle_wasm::{Board, Goal, Puzzle, Shape, Solver};
    ///
    /// let board = Board::new(Shape::new(3, 3)?, &[8, 6, 7, 2, 5, 4, 3, 0, 1])?;
    /// assert_eq!(Solver::new().paths(&Puzzle::new(board, Goal::BlankLast)).count(), 40);
    /// # Ok::<(), sliding_puzzle_wasm::Error>(())
    /// ```
    pub fn paths<'a>(&'a mut self, puzzle: &'a Puzzle) -> impl Iterator<Item = Vec<Move>> + 'a {
        let mut cursor = Cursor { problem: Problem::new(puzzle), last: None };
        let batches = std::iter::from_fn(move || {
            let batch =
                self.next_paths(&mut cursor, &mut || true).expect("only the time limit stops a search");
            (!batch.is_empty()).then_some(batch)
        });
        batches.flatten().map(|path| puzzle.board().moves_along(path))
    }

    /// The next path, with any more that turn up within one step. None are left if it is empty.
    /// After running out of time, another call with the same cursor carries on where this one stopped.
    pub(crate) fn next_paths(
        &mut self,
        cursor: &mut Cursor,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Vec<Direction>>> {
        if !cursor.problem.is_solvable() {
            return Ok(Vec::new());
        }
        if cursor.problem.is_solved() {
            let is_first = cursor.last.replace(Vec::new()).is_none();
            return Ok(if is_first { vec![Vec::new()] } else { Vec::new() });
        }
        let mut listing = Listing::resume(&mut self.memory, cursor);
        loop {
            let paths = listing.step(&mut self.memory, &cursor.problem);
            if let Some(path) = paths.last() {
                cursor.last = Some(path.clone());
            }
            if !paths.is_empty() || listing.is_finished() {
                return Ok(paths);
            }
            if !has_time() {
                listing.pause(&mut self.memory, cursor);
                return Err(Fault::ProofTimedOut { size: cursor.problem.shape.size() }.into());
            }
        }
    }
}
