//! What a call asks for. JavaScript has checked the types, and what the values mean is checked here.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::values::from_js;
use crate::analysis::shuffle::Distance;
use crate::error::{Error, Fault, Result};
use crate::{Board, Goal, Metric, Puzzle, Shape};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Request")]
    pub type JsRequest;

    #[wasm_bindgen(typescript_type = "ShufflePlan")]
    pub type JsShufflePlan;
}

impl JsRequest {
    pub(super) fn read(self) -> Request {
        from_js(self.into())
    }
}

impl JsShufflePlan {
    pub(super) fn read(self) -> ShufflePlan {
        from_js(self.into())
    }
}

/// A board with its options, as in `js/input/request.ts`. A shuffle has no board.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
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
#[derive(Deserialize)]
struct Cells {
    tiles: Vec<i64>,
    cols: Option<usize>,
}

#[derive(Deserialize)]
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
