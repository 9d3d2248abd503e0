//! Exports that need no solver.

use wasm_bindgen::prelude::*;

use super::input::{self, JsRequest};
use super::output;
use crate::Direction;
use crate::error::Result;

/// Whether the goal can be reached.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(request: &JsRequest) -> Result<bool> {
    Ok(request.read_puzzle()?.is_solvable())
}

/// Whether every cell that matters holds a tile that it wants.
#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(request: &JsRequest) -> Result<bool> {
    Ok(request.read_puzzle()?.is_solved())
}

/// The goal of a shuffle with this size: rows and columns, or nothing.
#[wasm_bindgen(js_name = goalBoard, unchecked_return_type = "import('../js/api/types.js').Board")]
pub fn goal_board(request: &JsRequest, size: &[u8]) -> Result<JsValue> {
    Ok(output::board(request.read_solved_puzzle(size)?.goal()))
}

/// The length of `moves` in the request's metric.
#[wasm_bindgen(js_name = countMoves)]
pub fn count_moves(request: &JsRequest, moves: &[u16]) -> usize {
    request.metric().count(&input::moves(moves))
}

/// The move of the tile that can go in a direction, numbered as in a move, if one can.
#[wasm_bindgen]
pub fn push(request: &JsRequest, direction: usize) -> Result<Vec<u16>> {
    Ok(output::moves(request.read_board()?.push(Direction::from_bits(direction)).as_slice()))
}

/// The moves that a click on `tile` makes.
#[wasm_bindgen]
pub fn slide(request: &JsRequest, tile: f64) -> Result<Vec<u16>> {
    Ok(output::moves(&request.read_board()?.slide(tile as i64)?))
}

/// The board after `moves`.
#[wasm_bindgen(unchecked_return_type = "import('../js/api/types.js').Board")]
pub fn apply(request: &JsRequest, moves: &[u16]) -> Result<JsValue> {
    Ok(output::board(&request.read_board()?.apply(&input::moves(moves))?))
}
