//! Exports for playing and shuffling.

use wasm_bindgen::prelude::*;

use super::engines;
use super::request::{JsRequest, JsShufflePlan};
use super::values::{board_to_js, pack_moves, unpack_moves};
use crate::Direction;
use crate::analysis::shuffle::pick;
use crate::classic::packed::MAX_CELLS;
use crate::error::Result;

/// Whether the goal can be reached.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(request: JsRequest) -> Result<bool> {
    Ok(request.read().puzzle()?.is_solvable())
}

/// Whether every cell that matters holds a tile that it wants.
#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(request: JsRequest) -> Result<bool> {
    Ok(request.read().puzzle()?.is_solved())
}

/// The move of the tile that can go in a direction, numbered as in a move, if one can.
#[wasm_bindgen]
pub fn push(request: JsRequest, direction: usize) -> Result<Vec<u16>> {
    Ok(pack_moves(request.read().board()?.push(Direction::from_bits(direction)).as_slice()))
}

/// The moves that a click on `tile` makes.
#[wasm_bindgen]
pub fn slide(request: JsRequest, tile: f64) -> Result<Vec<u16>> {
    Ok(pack_moves(&request.read().board()?.slide(tile as i64)?))
}

/// The board after `moves`.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn apply(request: JsRequest, moves: &[u16]) -> Result<JsValue> {
    Ok(board_to_js(&request.read().board()?.apply(&unpack_moves(moves))?))
}

/// The length of `moves` in the request's metric.
#[wasm_bindgen(js_name = countMoves)]
pub fn count_moves(request: JsRequest, moves: &[u16]) -> usize {
    request.read().metric.count(&unpack_moves(moves))
}

/// The goal of a shuffle.
#[wasm_bindgen(js_name = goalBoard, unchecked_return_type = "Board")]
pub fn goal_board(request: JsRequest) -> Result<JsValue> {
    Ok(board_to_js(request.read().solved_puzzle()?.goal()))
}

/// A solvable board, at the plan's distance if it has one.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn shuffle(request: JsRequest, plan: JsShufflePlan) -> Result<JsValue> {
    let (request, plan) = (request.read(), plan.read());
    let puzzle = request.solved_puzzle()?;
    Ok(board_to_js(&match plan.distance {
        None => puzzle.shuffled(&plan.seed)?,
        Some(distance) if puzzle.goal().shape().cells() <= MAX_CELLS => pick(&puzzle, &plan.seed, distance)?,
        Some(_) => engines::shuffle(&puzzle, &request, &plan)?,
    }))
}
