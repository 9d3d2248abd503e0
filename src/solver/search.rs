//! The search for any size: an answer at once, then shorter ones and a rising lower bound.

use super::cache::Solver;
use crate::anytime::{Improver, Reduction, Route};
use crate::budget::Budget;
use crate::error::{Fault, Result};
use crate::optimal::{Exact, Share};
use crate::puzzle::{Direction, Metric, Move, Problem, Puzzle};

/// What the exact engine may spend before the first answer: enough for a board that is nearly solved.
const GLANCE_WORK: u64 = 200_000;
/// Less might all go on asking whether any is left.
const LEAST_STEP_WORK: u64 = 1_000;
/// The percentage of the work that goes to the proof, by its prospects. The rest goes to the beams.
const ONLY_PROOF_PERCENT: u64 = 97;
const LIKELY_PROOF_PERCENT: u64 = 90;
const POSSIBLE_PROOF_PERCENT: u64 = 50;
const BOUND_ONLY_PERCENT: u64 = 3;
/// Up to this size a proof is nearly always quick, and its tables serve the next board too.
const QUICK_PROOF_CELLS: usize = 16;
/// With less left, the beams' share beside a likely proof would not finish one pass, so that goes first.
const HURRIED_WORK: u64 = 50_000_000;
/// Beams gain little from more than this on boards that have tables, which can still raise the bound.
const PATIENT_WORK: u64 = 4_000_000_000;
const LONGEST_LIKELY_PROOF: usize = 120;

/// A search that can be stopped at any time with the best solution so far.
///
/// It has no clock. Time is given as *work*, one unit being very roughly a nanosecond, so the same
/// calls give the same answers on every machine.
///
/// ```
/// use sliding_puzzle_wasm::{Goal, Puzzle, Search, Shape, Solver};
///
/// let board = Goal::BlankLast.board(Shape::new(6, 6)?).shuffled("example")?;
/// let puzzle = Puzzle::new(board, Goal::BlankLast);
/// let mut search = Search::new(&puzzle).expect("a shuffle is solvable");
/// let mut solver = Solver::new();
/// for steps_left in (1..=20).rev() {
///     search.step(&mut solver, 1_000_000, steps_left * 1_000_000);
/// }
/// let moves = search.moves().expect("the first answer comes at once");
/// assert!(search.lower_bound() <= moves.len());
/// assert_eq!(&puzzle.board().apply(&moves)?, puzzle.goal());
/// # Ok::<(), sliding_puzzle_wasm::Error>(())
/// ```
pub struct Search {
    puzzle: Puzzle,
    exact: Exact,
    wants_only_proof: bool,
    /// Works on the first answer, and is gone after it.
    opening: Option<Reduction>,
    improver: Improver,
    best: Option<Route>,
    /// The work spent so far on the lower bound, and on shorter routes.
    proving: u64,
    improving: u64,
}

impl Search {
    /// `None` if the goal cannot be reached.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let problem = Problem::new(puzzle);
        problem.is_solvable().then(|| Self::around(puzzle, Exact::new(problem, 0), false))
    }

    /// Takes over a proof under way, for a caller who has no use for an unproven answer.
    pub(crate) fn for_proof(puzzle: &Puzzle, exact: Exact) -> Self {
        Self::around(puzzle, exact, true)
    }

    fn around(puzzle: &Puzzle, exact: Exact, wants_only_proof: bool) -> Self {
        Self {
            puzzle: puzzle.clone(),
            opening: Some(Reduction::new(Problem::new(puzzle))),
            improver: Improver::new(Problem::new(puzzle), 0),
            exact,
            wants_only_proof,
            best: None,
            proving: 0,
            improving: 0,
        }
    }

    /// Like [`Search::new`], with a solution in hand that only a shorter one replaces.
    pub fn with_known(puzzle: &Puzzle, known: &[Move]) -> Result<Self> {
        let solves = puzzle.with_board(puzzle.board().apply(known)?).is_solved();
        let mut search =
            Self::new(puzzle).filter(|_| solves).ok_or(Fault::KnownFallsShort { moves: known.len() })?;
        let path: Vec<_> = known.iter().map(|step| step.direction).collect();
        search.offer(Route::without_loops(&Problem::new(puzzle), &path));
        Ok(search)
    }

    /// Makes this one of several searches that share out the proof and run differing beams. Its
    /// bound then speaks of its share alone. Call it before the first step.
    pub(crate) fn restrict_to(&mut self, share: Share) {
        self.exact.restrict_to(share);
        self.improver = Improver::new(Problem::new(&self.puzzle), share.index);
    }

    /// Does about `work`, stopping early at the first answer and at a proof. `work_left` is all that
    /// the caller expects to allow, this step included, so that the search can plan to use it.
    /// Returns the work done.
    pub fn step(&mut self, solver: &mut Solver, work: u64, work_left: u64) -> u64 {
        let mut budget = Budget::new(work.max(LEAST_STEP_WORK));
        if self.opening.is_some() {
            self.open(solver, &mut budget);
            return budget.spent();
        }
        while let Some(best) = self.best.as_ref().filter(|_| budget.remains() && !self.is_proven()) {
            let (before, percent) = (budget.spent(), self.proof_percent(self.cost(best), work_left));
            if self.proving * (100 - percent) < self.improving * percent {
                self.prove(solver, &mut budget);
                self.proving += budget.spent() - before;
            } else {
                let own_work_left = work_left.saturating_sub(before) / 100 * (100 - percent);
                if let Some(route) = self.improver.step(&mut solver.memory, &mut budget, best, own_work_left)
                {
                    self.offer(route);
                }
                self.improving += budget.spent() - before;
            }
        }
        budget.spent()
    }

    fn proof_percent(&self, best: usize, work_left: u64) -> u64 {
        if self.wants_only_proof {
            return ONLY_PROOF_PERCENT;
        }
        let shape = self.puzzle.board().shape();
        if shape.cells() <= QUICK_PROOF_CELLS && work_left < HURRIED_WORK && !self.improver.has_made_a_pass()
        {
            return BOUND_ONLY_PERCENT;
        }
        // Beams come within a few moves of the truth, and the last iteration is spared if they hit it.
        if shape.cells() <= QUICK_PROOF_CELLS || self.exact.work_to_reach(best - best / 32) < work_left {
            return LIKELY_PROOF_PERCENT;
        }
        // On a lightly shuffled board they can be far off, so the proof may be nearer than it looks.
        let random_manhattan = shape.cells() * (shape.rows() + shape.cols()) / 3;
        let length = match self.puzzle.metric() {
            Metric::SingleTile => self.lower_bound(),
            Metric::MultiTile => self.path().map_or(0, <[Direction]>::len),
        };
        let is_light = length < (random_manhattan * 2 / 3).min(LONGEST_LIKELY_PROOF);
        let is_patient = work_left.saturating_add(self.proving + self.improving) > PATIENT_WORK;
        if is_light || is_patient && self.exact.has_tables() {
            POSSIBLE_PROOF_PERCENT
        } else {
            BOUND_ONLY_PERCENT
        }
    }

    fn open(&mut self, solver: &mut Solver, budget: &mut Budget) {
        if self.exact.nodes() == 0 {
            let mut glance = Budget::new(GLANCE_WORK);
            while glance.remains() && !self.is_proven() {
                self.prove(solver, &mut glance);
            }
        }
        while budget.remains() && !self.is_proven() {
            if let Some(route) = self.opening.as_mut().and_then(|opening| opening.step(budget)) {
                self.offer(route);
                self.opening = None;
                return;
            }
        }
        if self.is_proven() {
            self.opening = None;
        }
    }

    fn prove(&mut self, solver: &mut Solver, budget: &mut Budget) {
        if let Some(path) = self.exact.step(&mut solver.memory, budget) {
            self.offer(path.into_iter().collect());
        }
    }

    fn offer(&mut self, route: Route) {
        if self.best.as_ref().is_none_or(|best| self.cost(&route) < self.cost(best)) {
            self.best = Some(route);
        }
    }

    fn cost(&self, route: &Route) -> usize {
        self.puzzle.metric().cost(route.as_slice())
    }

    /// The best solution's length in the puzzle's metric; `None` before the first answer.
    pub fn length(&self) -> Option<usize> {
        self.path().map(|path| self.puzzle.metric().cost(path))
    }

    fn is_proven(&self) -> bool {
        self.best.as_ref().is_some_and(|best| self.cost(best) <= self.lower_bound())
    }

    pub(crate) fn path(&self) -> Option<&[Direction]> {
        self.best.as_ref().filter(|_| self.opening.is_none()).map(Route::as_slice)
    }

    /// The best solution so far; `None` before the first answer.
    pub fn moves(&self) -> Option<Vec<Move>> {
        Some(self.puzzle.board().moves_along(self.path()?.iter().copied()))
    }

    /// Proven: no solution is shorter.
    pub fn lower_bound(&self) -> usize {
        self.exact.lower_bound()
    }

    /// Whether the best solution is proven shortest, so that further steps do nothing.
    pub fn is_optimal(&self) -> bool {
        self.opening.is_none() && self.is_proven()
    }

    /// How many boards have been looked at.
    pub fn nodes(&self) -> u64 {
        self.exact.nodes() + self.improver.nodes()
    }
}
