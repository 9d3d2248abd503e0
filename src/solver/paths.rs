//! Every shortest solution, one at a time.

use super::{STEP_WORK, Solver, out_of_time};
use crate::budget::Budget;
use crate::error::Result;
use crate::optimal::{Exact, Funds};
use crate::puzzle::{Direction, Move, Problem, Puzzle};

/// A place in the list of shortest paths. It is only the last path, since their order depends on
/// the problem alone. So no memory is held between calls, and any solver can go on from it.
pub(crate) struct Cursor {
    pub problem: Problem,
    /// `None` before the first.
    pub last: Option<Vec<Direction>>,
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
    pub(crate) fn next_paths(
        &mut self,
        cursor: &mut Cursor,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Vec<Direction>>> {
        let Cursor { problem, last } = cursor;
        let length = match last {
            Some(last) => problem.cost(last),
            None => match self.shortest(problem.clone(), Funds::Pooled, has_time)? {
                Some(path) => problem.cost(&path),
                None => return Ok(Vec::new()),
            },
        };
        if length == 0 {
            return Ok(last.replace(Vec::new()).is_none().then(Vec::new).into_iter().collect());
        }
        let mut exact = Exact::listing(problem.clone(), length, last.as_deref().unwrap_or_default());
        let mut batch = Vec::new();
        loop {
            let mut budget = Budget::new(STEP_WORK);
            while budget.remains() && exact.lower_bound() == length {
                batch.extend(exact.step(&mut self.memory, &mut budget));
            }
            if let Some(path) = batch.last() {
                *last = Some(path.clone());
            }
            if !batch.is_empty() || exact.lower_bound() > length {
                return Ok(batch);
            }
            if !has_time() {
                return Err(out_of_time(problem.shape));
            }
        }
    }
}
