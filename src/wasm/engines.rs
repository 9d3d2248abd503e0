//! The solver for boards past nine cells, with the clock and the limits that JavaScript gives it.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::request::{Request, ShufflePlan};
use crate::analysis::shuffle::Shuffler;
use crate::error::Result;
use crate::limits::DEFAULT_TIME_LIMIT_MS;
use crate::{Board, Move, Puzzle, Solver};

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Starts the clock, and says from then on whether time remains.
pub(super) fn timer(time_limit_ms: Option<f64>) -> impl FnMut() -> bool {
    let deadline = now() + time_limit_ms.unwrap_or(DEFAULT_TIME_LIMIT_MS as f64);
    move || now() < deadline
}

/// Lends this thread's solver, which keeps its tables from call to call.
pub(super) fn with_solver<T>(memory_limit_mb: Option<f64>, work: impl FnOnce(&mut Solver) -> T) -> T {
    let bytes = memory_limit_mb.map_or(Solver::DEFAULT_MEMORY_LIMIT, |mb| (mb * f64::from(1 << 20)) as usize);
    SOLVER.with_borrow_mut(|solver| {
        solver.set_memory_limit(bytes);
        work(solver)
    })
}

pub(super) fn shortest_path(puzzle: &Puzzle, request: &Request) -> Result<Option<Vec<Move>>> {
    with_solver(request.memory_limit_mb, |solver| solver.path_while(puzzle, timer(request.time_limit_ms)))
}

/// A board at the plan's distance from the goal.
pub(super) fn shuffle(puzzle: &Puzzle, request: &Request, plan: &ShufflePlan) -> Result<Board> {
    let mut shuffler = Shuffler::new(puzzle, &plan.seed, plan.distance)?;
    let mut has_time = timer(request.time_limit_ms);
    with_solver(request.memory_limit_mb, |solver| shuffler.run(solver, &mut has_time))
}
