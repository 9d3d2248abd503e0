//! What a call asks for. JavaScript has checked the types, and what the values mean is checked here.
//!
//! Every call reads a request, so it comes through getters, which copy the tiles in one go. Serde
//! would fetch them one by one, at up to four times the cost of a whole `slide` or `isSolved`.

use js_sys::Uint16Array;
use wasm_bindgen::prelude::*;

use crate::analysis::shuffle::Distance;
use crate::error::{Error, Fault, Result};
use crate::{Board, Goal, Metric, Puzzle, Shape};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Request")]
    pub type JsRequest;
    #[wasm_bindgen(method, getter)]
    fn board(this: &JsRequest) -> Option<JsCells>;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &JsRequest) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &JsRequest) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &JsRequest) -> Option<JsCells>;
    #[wasm_bindgen(method, getter = goalName)]
    fn goal_name(this: &JsRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn metric(this: &JsRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn alike(this: &JsRequest) -> Option<Vec<JsValue>>;
    #[wasm_bindgen(method, getter)]
    fn only(this: &JsRequest) -> Option<Vec<u16>>;
    #[wasm_bindgen(method, getter = timeLimitMs)]
    fn time_limit_ms(this: &JsRequest) -> Option<f64>;
    #[wasm_bindgen(method, getter = memoryLimitMb)]
    fn memory_limit_mb(this: &JsRequest) -> Option<f64>;

    type JsCells;
    #[wasm_bindgen(method, getter)]
    fn tiles(this: &JsCells) -> Vec<f64>;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &JsCells) -> Option<usize>;
}

impl JsRequest {
    pub(super) fn read(self) -> Request {
        let cells = |cells: JsCells| Cells {
            tiles: cells.tiles().into_iter().map(|tile| tile as i64).collect(),
            cols: cells.cols(),
        };
        let name = self.goal_name();
        let named_goal = Goal::ALL.into_iter().find(|goal| goal.as_str() == name);
        let groups =
            |groups: Vec<JsValue>| groups.iter().map(|group| Uint16Array::new(group).to_vec()).collect();
        Request {
            board: self.board().map(cells),
            rows: self.rows(),
            cols: self.cols(),
            goal: self.goal().map(cells),
            goal_name: named_goal.expect("JavaScript has checked the name"),
            metric: if self.metric() == "multi-tile" { Metric::MultiTile } else { Metric::SingleTile },
            alike: self.alike().map(groups),
            only: self.only(),
            time_limit_ms: self.time_limit_ms(),
            memory_limit_mb: self.memory_limit_mb(),
        }
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "ShufflePlan")]
    pub type JsShufflePlan;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &JsShufflePlan) -> String;
    #[wasm_bindgen(method, getter)]
    fn distance(this: &JsShufflePlan) -> Option<JsDistance>;

    type JsDistance;
    #[wasm_bindgen(method, getter)]
    fn moves(this: &JsDistance) -> usize;
    #[wasm_bindgen(method, getter = mayFallShort)]
    fn may_fall_short(this: &JsDistance) -> bool;
}

impl JsShufflePlan {
    pub(super) fn read(self) -> ShufflePlan {
        let distance =
            |wanted: JsDistance| Distance { moves: wanted.moves(), may_fall_short: wanted.may_fall_short() };
        ShufflePlan { seed: self.seed(), distance: self.distance().map(distance) }
    }
}

/// A board with its options, as in `js/input/request.ts`. A shuffle has no board.
#[derive(Default)]
pub(super) struct Request {
    board: Option<Cells>,
    rows: Option<usize>,
    cols: Option<usize>,
    /// Without it, the goal is the named one.
    goal: Option<Cells>,
    goal_name: Goal,
    pub metric: Metric,
    alike: Option<Vec<Vec<u16>>>,
    only: Option<Vec<u16>>,
    pub time_limit_ms: Option<f64>,
    pub memory_limit_mb: Option<f64>,
}

/// Tiles row by row, with the width that they came in, if any.
struct Cells {
    tiles: Vec<i64>,
    cols: Option<usize>,
}

pub(super) struct ShufflePlan {
    pub seed: String,
    /// Without it, the shuffle is uniform.
    pub distance: Option<Distance>,
}

impl Cells {
    fn to_board(&self, flat_cols: Option<usize>) -> Result<Board> {
        Board::new(Shape::of_flat(self.tiles.len(), self.cols.or(flat_cols))?, &self.tiles)
    }
}

impl Request {
    /// A board with no options.
    pub fn plain(tiles: &[i8], cols: Option<usize>) -> Self {
        let tiles = tiles.iter().map(|&tile| tile.into()).collect();
        Self { board: Some(Cells { tiles, cols }), ..Self::default() }
    }

    pub fn board(&self) -> Result<Board> {
        let board = self.board.as_ref().ok_or(Fault::NoCells)?.to_board(self.cols)?;
        board.shape().check_rows(self.rows)?;
        board.shape().check_cols(self.cols)?;
        Ok(board)
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        let board = self.board()?;
        let goal = self.goal(board.shape())?;
        self.with_rules(Puzzle::between(board, goal)?)
    }

    /// The puzzle that a shuffle starts from. One side alone makes a square, and with neither,
    /// a goal that is a board sets the shape.
    pub fn solved_puzzle(&self) -> Result<Puzzle> {
        let shape = match (self.rows.or(self.cols), &self.goal) {
            (Some(rows), _) => Shape::new(rows, self.cols.unwrap_or(rows))?,
            (None, Some(goal)) => goal.to_board(None).map_err(Error::in_goal)?.shape(),
            (None, None) => Shape::CLASSIC,
        };
        let goal = self.goal(shape)?;
        // Any board of the shape brings a goal of another shape to light.
        let puzzle = Puzzle::between(self.goal_name.board(shape), goal.clone())?;
        self.with_rules(puzzle.with_board(goal))
    }

    fn goal(&self, shape: Shape) -> Result<Board> {
        match &self.goal {
            Some(goal) => goal.to_board(Some(shape.cols())).map_err(Error::in_goal),
            None => Ok(self.goal_name.board(shape)),
        }
    }

    fn with_rules(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let mut puzzle = puzzle.with_metric(self.metric);
        if let Some(groups) = &self.alike {
            puzzle = puzzle.with_alike(groups)?;
        }
        if let Some(tiles) = &self.only {
            puzzle = puzzle.with_only(tiles)?;
        }
        Ok(puzzle)
    }
}
