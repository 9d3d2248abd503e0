//! `solve` and `path`. Up to nine cells they run the breadth-first search in [`crate::classic`].

use wasm_bindgen::prelude::*;

use super::engines;
use super::request::{JsRequest, Request};
use super::values::{or_minus_one, pack_moves};
use crate::classic::{
    self,
    packed::{MAX_CELLS, Packed},
};
use crate::error::Result;
use crate::puzzle::{GoalId, Problem};
use crate::{Move, Shape};

/// The fewest moves to the blank-last goal, or -1 if it cannot be reached.
#[wasm_bindgen]
pub fn solve(board: &[i8], cols: Option<usize>) -> Result<i32> {
    let goal = GoalId::blank_last(Shape::of_flat(board.len(), cols)?);
    let distance = match Packed::of_blank_last(board) {
        Some(state) => classic::with_distances(goal, |distances| distances.distance(state)),
        // The board is larger than nine cells, or it is no board at all.
        None => fewest_moves(&Request::plain(board, cols))?,
    };
    Ok(or_minus_one(distance))
}

/// A shortest path to the blank-last goal, or undefined if it cannot be reached.
/// Each move is four numbers: tile, from, to, and direction (up, down, left, right as 0 to 3).
#[wasm_bindgen]
pub fn path(board: &[i8], cols: Option<usize>) -> Result<Option<Vec<u16>>> {
    Ok(shortest_path(&Request::plain(board, cols))?.as_deref().map(pack_moves))
}

/// `solve` for any board, goal, rules and limits.
#[wasm_bindgen(js_name = solveRequest)]
pub fn solve_request(request: JsRequest) -> Result<i32> {
    Ok(or_minus_one(fewest_moves(&request.read())?))
}

/// `path` for any board, goal, rules and limits.
#[wasm_bindgen(js_name = pathRequest)]
pub fn path_request(request: JsRequest) -> Result<Option<Vec<u16>>> {
    Ok(shortest_path(&request.read())?.as_deref().map(pack_moves))
}

fn fewest_moves(request: &Request) -> Result<Option<usize>> {
    Ok(shortest_path(request)?.map(|moves| request.metric.count(&moves)))
}

fn shortest_path(request: &Request) -> Result<Option<Vec<Move>>> {
    let puzzle = request.puzzle()?;
    if puzzle.board().shape().cells() > MAX_CELLS {
        return engines::shortest_path(&puzzle, request);
    }
    let problem = Some(Problem::new(&puzzle)).filter(Problem::is_solvable);
    Ok(problem.as_ref().and_then(classic::shortest_path).map(|path| puzzle.board().moves_along(path)))
}
