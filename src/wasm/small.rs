//! The exports of `sliding-puzzle-wasm/small`, which stand in place of the root's.

mod output;
mod shared;

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::classic::{
    classic::{self, Table},
    packed::Packed,
};
use crate::error::Result;
use crate::puzzle::{Rng, check_goal_shape};
use crate::{Board, Direction, Goal, Shape};

/// A sixth of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

thread_local! {
    /// One for each shape and goal cell of the blank that has been asked for.
    static TABLES: RefCell<Vec<Table>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../js/small/input.js').SmallRequest")]
    pub type JsRequest;

    #[wasm_bindgen(method, getter)]
    fn board(this: &JsRequest) -> JsBoard;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &JsRequest) -> Option<JsBoard>;
    /// An index into `Goal::ALL`, for when the goal is no board.
    #[wasm_bindgen(method, getter, js_name = goalName)]
    fn goal_name(this: &JsRequest) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &JsRequest) -> Option<usize>;

    type JsBoard;

    #[wasm_bindgen(method, getter)]
    fn cells(this: &JsBoard) -> Vec<f64>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &JsBoard) -> Option<usize>;
}

impl JsBoard {
    fn read(&self, flat_cols: Option<usize>) -> Result<Board> {
        let tiles: Vec<i64> = self.cells().into_iter().map(|cell| cell as i64).collect();
        Board::new(Shape::of_flat(tiles.len(), self.width().or(flat_cols))?, &tiles)
    }

    fn read_as_goal(&self, flat_cols: Option<usize>) -> Result<Board> {
        self.read(flat_cols).map_err(shared::in_goal)
    }
}

impl JsRequest {
    fn read_board(&self) -> Result<Board> {
        let board = self.board().read(self.cols())?;
        board.shape().check_cols(self.cols())?;
        Ok(board)
    }

    fn read_goal(&self, shape: Shape) -> Result<Board> {
        let Some(input) = self.goal() else {
            return Ok(Goal::ALL[self.goal_name()].board(shape));
        };
        let goal = input.read_as_goal(Some(shape.cols()))?;
        check_goal_shape(shape, &goal)?;
        Ok(goal)
    }
}

fn with_table<T>(shape: Shape, blank_home: usize, work: impl FnOnce(&Table) -> T) -> Result<T> {
    TABLES.with_borrow_mut(|tables| Ok(work(find_or_build(tables, shape, blank_home)?)))
}

fn find_or_build(tables: &mut Vec<Table>, shape: Shape, blank_home: usize) -> Result<&Table> {
    let found = tables.iter().position(|table| table.shape == shape && table.blank_home == blank_home);
    if found.is_none() {
        tables.push(Table::new(shape, blank_home)?);
    }
    Ok(&tables[found.unwrap_or(tables.len() - 1)])
}

fn shortest(board: Board, goal: &Board) -> Result<Option<Vec<u16>>> {
    let moves = with_table(goal.shape(), goal.blank(), |table| table.path(board, goal))?;
    Ok(moves.as_deref().map(output::moves))
}

/// The fewest moves to the blank-last goal, or -1 if it cannot be reached.
#[wasm_bindgen]
pub fn solve(board: &[i8], cols: Option<usize>) -> Result<i32> {
    let shape = Shape::of_flat(board.len(), cols)?;
    let distance = match Packed::of_blank_last(board) {
        Some(state) => with_table(shape, board.len() - 1, |table| table.distance(state))?,
        // The long way says what is wrong.
        None => path(board, cols)?.map(|fields| fields.len() / 4),
    };
    Ok(distance.map_or(-1, |distance| distance as i32))
}

/// A shortest path to the blank-last goal, or undefined if it cannot be reached.
/// Each move is four numbers: tile, from, to, and direction (up, down, left, right as 0 to 3).
#[wasm_bindgen]
pub fn path(board: &[i8], cols: Option<usize>) -> Result<Option<Vec<u16>>> {
    let shape = Shape::of_flat(board.len(), cols)?;
    shortest(Board::new(shape, board)?, &Goal::BlankLast.board(shape))
}

/// `path` for any goal.
#[wasm_bindgen(js_name = pathRequest)]
pub fn path_request(request: &JsRequest) -> Result<Option<Vec<u16>>> {
    let board = request.read_board()?;
    let goal = request.read_goal(board.shape())?;
    shortest(board, &goal)
}

/// Whether the goal can be reached.
#[wasm_bindgen(js_name = isSolvable)]
pub fn is_solvable(request: &JsRequest) -> Result<bool> {
    let board = request.read_board()?;
    Ok(classic::is_solvable(&board, &request.read_goal(board.shape())?))
}

/// Whether the board is the goal.
#[wasm_bindgen(js_name = isSolved)]
pub fn is_solved(request: &JsRequest) -> Result<bool> {
    let board = request.read_board()?;
    Ok(board == request.read_goal(board.shape())?)
}

/// The move in `direction`, numbered as in a move, or without one what a click on `tile` does.
#[wasm_bindgen]
pub fn slide(request: &JsRequest, tile: f64, direction: Option<usize>) -> Result<Vec<u16>> {
    let mut board = request.read_board()?;
    Ok(match direction {
        Some(direction) => output::moves(board.push(Direction::from_bits(direction)).as_slice()),
        None => output::moves(&board.slide(tile as i64)?),
    })
}

/// The board after `moves`.
#[wasm_bindgen(unchecked_return_type = "import('../js/api/types.js').Board")]
pub fn apply(request: &JsRequest, moves: &[u16]) -> Result<JsValue> {
    Ok(output::board(&request.read_board()?.apply(&shared::moves(moves))?))
}

fn goal_of_size(request: &JsRequest, size: &[u8]) -> Result<Board> {
    let shape = match (size, request.goal()) {
        (&[rows, cols], _) => Shape::new(rows.into(), cols.into())?,
        (_, Some(goal)) => goal.read_as_goal(None)?.shape(),
        _ => Shape::CLASSIC,
    };
    request.read_goal(shape)
}

/// The goal of a shuffle with this size: rows and columns, or nothing.
#[wasm_bindgen(js_name = goalBoard, unchecked_return_type = "import('../js/api/types.js').Board")]
pub fn goal_board(request: &JsRequest, size: &[u8]) -> Result<JsValue> {
    Ok(output::board(&goal_of_size(request, size)?))
}

/// A board at `distance` from the goal, or at any.
#[wasm_bindgen(unchecked_return_type = "import('../js/api/types.js').Board")]
pub fn shuffle(request: &JsRequest, size: &[u8], seed: &str, distance: Option<usize>) -> Result<JsValue> {
    let (goal, rng) = (goal_of_size(request, size)?, Rng::new(seed));
    goal.check_can_shuffle()?;
    Ok(output::board(&match distance {
        Some(distance) => with_table(goal.shape(), goal.blank(), |table| table.pick(&goal, rng, distance))??,
        None => classic::shuffled(&goal, rng),
    }))
}
