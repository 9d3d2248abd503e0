//! The solver for boards past nine cells, with the clock and the limits that JavaScript gives it.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::request::{Request, ShufflePlan};
use crate::analysis::shuffle::Shuffler;
use crate::error::Result;
use crate::limits::DEFAULT_TIME_LIMIT_MS;
use crate::puzzle::Problem;
use crate::solver::{STEP_WORK, Stopwatch};
use crate::{Board, Metric, Move, Puzzle, Solver};

/// Up to this size, a proof in the single-tile metric with a strict goal takes seconds at the worst.
const ALWAYS_PROVEN_CELLS: usize = 16;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
    /// The bytes of each [`MemoryLimit`] that is alive.
    static MEMORY_LIMITS: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Starts the clock. The result is asked after each step of work, and says whether time remains.
pub(super) fn timer(time_limit_ms: f64) -> impl FnMut() -> bool {
    let mut stopwatch = Stopwatch::start(now);
    move || stopwatch.read_after(STEP_WORK) < time_limit_ms
}

/// The time limit of a proof. By default it has none where it is sure to end.
pub(super) fn proof_time_limit_ms(problem: &Problem, request: &Request) -> f64 {
    let always_ends = problem.shape.cells() <= ALWAYS_PROVEN_CELLS
        && problem.metric == Metric::SingleTile
        && problem.is_strict();
    request.time_limit_ms.unwrap_or(if always_ends { f64::INFINITY } else { DEFAULT_TIME_LIMIT_MS as f64 })
}

/// The memory limit of a call or a job, for as long as that runs.
pub(super) struct MemoryLimit(usize);

impl MemoryLimit {
    pub fn of(request: &Request) -> Self {
        let to_bytes = |mb: f64| (mb * f64::from(1 << 20)) as usize;
        let bytes = request.memory_limit_mb.map_or(Solver::DEFAULT_MEMORY_LIMIT, to_bytes);
        MEMORY_LIMITS.with_borrow_mut(|limits| limits.push(bytes));
        Self(bytes)
    }

    /// Lends this thread's solver, which keeps its tables from call to call. Jobs that run side by
    /// side share the highest of their limits, so a low one takes nothing from the others.
    pub fn with_solver<T>(&self, work: impl FnOnce(&mut Solver) -> T) -> T {
        let highest = MEMORY_LIMITS.with_borrow(|limits| limits.iter().copied().fold(0, usize::max));
        SOLVER.with_borrow_mut(|solver| {
            solver.memory.set_limits(self.0, highest);
            work(solver)
        })
    }
}

impl Drop for MemoryLimit {
    fn drop(&mut self) {
        MEMORY_LIMITS.with_borrow_mut(|limits| {
            if let Some(index) = limits.iter().position(|&bytes| bytes == self.0) {
                limits.swap_remove(index);
            }
        });
    }
}

pub(super) fn shortest_path(puzzle: &Puzzle, request: &Request) -> Result<Option<Vec<Move>>> {
    let has_time = timer(proof_time_limit_ms(&Problem::new(puzzle), request));
    MemoryLimit::of(request).with_solver(|solver| solver.path_while(puzzle, has_time))
}

/// A board at the plan's distance from the goal.
pub(super) fn shuffle(puzzle: &Puzzle, request: &Request, plan: &ShufflePlan) -> Result<Board> {
    let mut shuffler = Shuffler::new(puzzle, &plan.seed, plan.distance)?;
    let mut has_time = timer(request.time_limit_ms.unwrap_or(DEFAULT_TIME_LIMIT_MS as f64));
    MemoryLimit::of(request).with_solver(|solver| shuffler.run(solver, &mut has_time))
}
