//! The exports: the only Rust that knows JavaScript. `src/js` wraps them in the package's API.

mod game;
mod input;
mod jobs;
mod learn;
mod output;
mod shared;
mod text;

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::classic::look_up::LookUp;
use crate::error::Result;
use crate::{Board, Goal, Move, Puzzle, Shape, Solver};
use input::{JsRequest, Limits};

/// Half the size of the default allocator.
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
    static LOOK_UP: RefCell<LookUp> = const { RefCell::new(LookUp::new()) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The fewest moves to the blank-last goal, or -1 if it cannot be reached.
#[wasm_bindgen]
pub fn solve(board: &[i8], cols: Option<usize>) -> Result<i32> {
    match LOOK_UP.with_borrow(|look_up| look_up.distance(board, cols)) {
        Some(distance) => Ok(count(distance)),
        None => solve_and_remember(board, cols),
    }
}

#[cold]
fn solve_and_remember(board: &[i8], cols: Option<usize>) -> Result<i32> {
    let shape = Shape::of_flat(board.len(), cols)?;
    let moves = shortest(&blank_last(shape, board)?, Limits::default())?;
    SOLVER.with_borrow_mut(|solver| LOOK_UP.with_borrow_mut(|look_up| look_up.remember(solver, shape)));
    Ok(count(moves.map(|moves| moves.len())))
}

/// A shortest path to the blank-last goal, or undefined if it cannot be reached.
/// Each move is four numbers: tile, from, to, and direction (up, down, left, right as 0 to 3).
#[wasm_bindgen]
pub fn path(board: &[i8], cols: Option<usize>) -> Result<Option<Vec<u16>>> {
    let puzzle = blank_last(Shape::of_flat(board.len(), cols)?, board)?;
    Ok(shortest(&puzzle, Limits::default())?.as_deref().map(output::moves))
}

/// `solve` for any board, goal and limits.
#[wasm_bindgen(js_name = solveRequest)]
pub fn solve_request(request: &JsRequest) -> Result<i32> {
    let puzzle = request.read_puzzle()?;
    Ok(count(shortest(&puzzle, request.limits())?.map(|moves| puzzle.metric().count(&moves))))
}

/// `path` for any board, goal and limits.
#[wasm_bindgen(js_name = pathRequest)]
pub fn path_request(request: &JsRequest) -> Result<Option<Vec<u16>>> {
    Ok(shortest(&request.read_puzzle()?, request.limits())?.as_deref().map(output::moves))
}

fn blank_last(shape: Shape, tiles: &[i8]) -> Result<Puzzle> {
    Ok(Puzzle::new(Board::new(shape, tiles)?, Goal::BlankLast))
}

fn count(distance: Option<usize>) -> i32 {
    distance.map_or(-1, |distance| distance as i32)
}

fn shortest(puzzle: &Puzzle, limits: Limits) -> Result<Option<Vec<Move>>> {
    with_solver(limits, |solver| solver.path_while(puzzle, limits.timer()))
}

fn with_solver<T>(limits: Limits, work: impl FnOnce(&mut Solver) -> T) -> T {
    SOLVER.with_borrow_mut(|solver| {
        solver.set_memory_limit(limits.memory_bytes);
        work(solver)
    })
}
