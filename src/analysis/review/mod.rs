//! The review of a game: the moves left after each of its moves, and its proven mistakes.

mod plan;
mod record;
mod sweep;

use crate::budget::Budget;
use crate::error::Result;
use crate::memory::Lease;
use crate::puzzle::{Direction, Move, Puzzle};
use crate::solver::{STEP_WORK, Search, Solver};
use plan::{Plan, Slide};
use record::Record;
pub use record::{Mistake, Position, Review};
use sweep::Sweep;

/// Until the start is proven, its search gets one part in this many of the work.
const START_FRACTION: u64 = 3;
/// The work that one search does before another may have a turn.
const TURN_WORK: u64 = 100_000;
/// With no word on how long it may go on, a review plans for as long again, and for at least this.
const LEAST_PLANNED_WORK: u64 = 1_000_000_000;

/// A review that can be stopped at any time with what it has proven. Like a [`Search`], it has no clock.
pub(crate) struct Reviewer {
    puzzle: Puzzle,
    record: Record,
    /// Counts the record against the memory limit, if it fits.
    lease: Option<Lease>,
    start: Search,
    /// Sets out with the first solution.
    sweep: Option<Sweep>,
    /// The work spent so far on the start, and on the sweep.
    starting: u64,
    sweeping: u64,
}

impl Reviewer {
    /// `None` if the goal cannot be reached. The moves must be legal, but need not reach it.
    pub fn new(puzzle: &Puzzle, moves: &[Move]) -> Result<Option<Self>> {
        let is_won = puzzle.with_board(puzzle.board().apply(moves)?).is_solved();
        let start = if is_won { Some(Search::with_known(puzzle, moves)?) } else { Search::new(puzzle) };
        let path: Vec<Direction> = moves.iter().map(|step| step.direction).collect();
        Ok(start.map(|start| Self {
            puzzle: puzzle.clone(),
            record: Record::new(Slide::split(&path, puzzle.metric()), is_won),
            lease: None,
            start,
            sweep: None,
            starting: 0,
            sweeping: 0,
        }))
    }

    /// Does about `work` of the `work_left`, as [`Search::step`] does. Returns the work done.
    pub fn step(&mut self, solver: &mut Solver, work: u64, work_left: u64) -> u64 {
        if self.sweep.is_none() && self.lease.is_none() {
            self.lease = solver.memory.lease(self.record.bytes());
        }
        let mut budget = Budget::new(work.max(1));
        while budget.remains() && !self.is_complete() {
            let before = budget.spent();
            let is_start_due =
                !self.record.bounds[0].is_exact() && self.starting * (START_FRACTION - 1) <= self.sweeping;
            match self.sweep.as_mut().filter(|sweep| !(is_start_due && sweep.has_seen_all())) {
                Some(sweep) => {
                    sweep.step(&mut self.record, solver, &mut budget, TURN_WORK);
                    self.sweeping += budget.spent() - before + 1;
                }
                None => budget.spend(self.search_start(solver, TURN_WORK, work_left) as usize),
            }
        }
        budget.spent()
    }

    fn search_start(&mut self, solver: &mut Solver, work: u64, work_left: u64) -> u64 {
        let length = self.start.length();
        // With no moves to sweep, there is nothing else to do.
        let fraction = if self.record.slides.is_empty() { 1 } else { START_FRACTION };
        let spent = self.start.step(solver, work, work_left / fraction);
        self.starting += spent * u64::from(fraction > 1);
        self.record.bounds[0].raise(self.start.lower_bound());
        if let Some(path) = self.start.path().filter(|_| self.start.length() != length) {
            let plan = Plan::new(path, self.puzzle.metric());
            self.record.offer(0, &plan);
            self.sweep.get_or_insert_with(|| Sweep::new(&self.puzzle, plan));
        }
        spent
    }

    /// Whether every position is proven, so that further steps do nothing.
    pub fn is_complete(&self) -> bool {
        self.sweep.as_ref().is_some_and(Sweep::is_complete)
    }

    /// What is proven so far; `None` before the first solution. It takes time in proportion to the game.
    pub fn findings(&self) -> Option<Review> {
        self.record.findings(self.puzzle.board(), self.sweep.as_ref()?.carried())
    }

    /// How many boards have been generated or looked up.
    pub fn nodes(&self) -> u64 {
        self.start.nodes() + self.sweep.as_ref().map_or(0, Sweep::nodes)
    }
}

impl Solver {
    /// Reviews `moves` until all is proven or `has_time`, which is asked about every millisecond,
    /// says no. `None` if the goal cannot be reached.
    ///
    /// ```
    /// use sliding_puzzle_wasm::{Board, Goal, Puzzle, Shape, Solver};
    ///
    /// let mut board = Board::new(Shape::new(2, 3)?, &[1, 2, 3, 4, 0, 5])?;
    /// let puzzle = Puzzle::new(board.clone(), Goal::BlankLast);
    /// let moves = [board.slide(2)?, board.slide(2)?, board.slide(5)?].concat();
    /// let review = Solver::new().review_while(&puzzle, &moves, || true)?.expect("it is solvable");
    /// let mistake = &review.mistakes[0];
    /// assert_eq!((mistake.index, mistake.lost, mistake.better[0].tile), (0, 2, 5));
    /// # Ok::<(), sliding_puzzle_wasm::Error>(())
    /// ```
    pub fn review_while(
        &mut self,
        puzzle: &Puzzle,
        moves: &[Move],
        mut has_time: impl FnMut() -> bool,
    ) -> Result<Option<Review>> {
        let Some(mut review) = Reviewer::new(puzzle, moves)? else { return Ok(None) };
        let mut spent = 0;
        while review.sweep.is_none() || (!review.is_complete() && has_time()) {
            spent += review.step(self, STEP_WORK, spent.max(LEAST_PLANNED_WORK));
        }
        Ok(review.findings())
    }
}
