//! Values from JavaScript. The facade has checked their types; what they mean is checked here.

use wasm_bindgen::prelude::*;

use super::now;
use super::shared::in_goal;
pub use super::shared::moves;
use crate::error::{Result, refusal};
use crate::limits::limit;
use crate::puzzle::check_goal_shape;
use crate::puzzle::text::{Stated, has_digit, quote, read_board, read_puzzle};
use crate::{Board, Goal, Metric, Puzzle, Shape, Solver};

const DEFAULT_TIME_LIMIT_MS: f64 = limit("timeLimitMs") as f64;
/// Ends each group of `alike`.
const GROUP_END: u16 = u16::MAX;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../js/input/request.js').Request")]
    pub type JsRequest;

    #[wasm_bindgen(method, getter)]
    fn board(this: &JsRequest) -> Option<JsBoard>;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &JsRequest) -> Option<JsBoard>;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &JsRequest) -> Option<usize>;
    #[wasm_bindgen(method, getter, js_name = isMultiTile)]
    fn is_multi_tile(this: &JsRequest) -> bool;
    #[wasm_bindgen(method, getter)]
    fn alike(this: &JsRequest) -> Option<Vec<u16>>;
    #[wasm_bindgen(method, getter)]
    fn only(this: &JsRequest) -> Option<Vec<u16>>;
    #[wasm_bindgen(method, getter, js_name = timeLimitMs)]
    fn time_limit_ms(this: &JsRequest) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = memoryLimitMb)]
    fn memory_limit_mb(this: &JsRequest) -> Option<f64>;

    /// Either text, or cells with the width that they came in, if any.
    type JsBoard;

    #[wasm_bindgen(method, getter)]
    fn text(this: &JsBoard) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn cells(this: &JsBoard) -> Vec<f64>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &JsBoard) -> Option<usize>;
}

#[derive(Clone, Copy)]
pub struct Limits {
    time_ms: f64,
    pub memory_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time_ms: DEFAULT_TIME_LIMIT_MS, memory_bytes: Solver::DEFAULT_MEMORY_LIMIT }
    }
}

impl Limits {
    pub fn new(time_ms: Option<f64>, memory_mb: Option<f64>) -> Self {
        let default = Self::default();
        Self {
            time_ms: time_ms.unwrap_or(default.time_ms),
            memory_bytes: memory_mb.map_or(default.memory_bytes, |mb| (mb * f64::from(1 << 20)) as usize),
        }
    }

    /// Starts the clock, and says from then on whether time remains.
    pub fn timer(self) -> impl FnMut() -> bool {
        let deadline = now() + self.time_ms;
        move || now() < deadline
    }
}

impl JsRequest {
    pub fn read_board(&self) -> Result<Board> {
        Ok(self.read_start()?.0)
    }

    /// The board, with the goal that its text states.
    fn read_start(&self) -> Result<(Board, Option<Stated>)> {
        let (input, cols) =
            (self.board().ok_or_else(|| refusal!(InvalidBoard, "No board was given."))?, self.cols());
        let start = match input.text() {
            Some(text) => read_puzzle(&text, cols)?,
            None => (input.read(cols)?, None),
        };
        start.0.shape().check_cols(cols)?;
        Ok(start)
    }

    pub fn read_puzzle(&self) -> Result<Puzzle> {
        let (board, stated) = self.read_start()?;
        let goal = match stated.filter(|_| self.goal().is_none()) {
            Some(stated) => stated.board(board.shape()),
            None => self.read_goal(board.shape())?,
        };
        self.with_rules(Puzzle::between(board, goal)?)
    }

    /// The board as text, if it is given so, and the width of a flat one.
    pub fn text(&self) -> (Option<String>, Option<usize>) {
        (self.board().and_then(|input| input.text()), self.cols())
    }

    /// The solved puzzle of a shuffle. Without a `size`, a goal that is a board sets the shape.
    pub fn read_solved_puzzle(&self, size: &[u8]) -> Result<Puzzle> {
        let shape = match *size {
            [rows, cols] => Shape::new(rows.into(), cols.into())?,
            _ => match self.goal().filter(|goal| goal.text().is_none_or(|text| has_digit(&text))) {
                Some(goal) => goal.read(None).map_err(in_goal)?.shape(),
                None => Shape::CLASSIC,
            },
        };
        let goal = self.read_goal(shape)?;
        self.with_rules(Puzzle::between(goal.clone(), goal)?)
    }

    pub fn metric(&self) -> Metric {
        if self.is_multi_tile() { Metric::MultiTile } else { Metric::SingleTile }
    }

    fn with_rules(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let mut puzzle = puzzle.with_metric(self.metric());
        if let Some(tiles) = self.alike() {
            puzzle = puzzle.with_alike(&tiles.split(|&tile| tile == GROUP_END).collect::<Vec<_>>())?;
        }
        match self.only() {
            Some(tiles) => puzzle.with_only(&tiles),
            None => Ok(puzzle),
        }
    }

    fn read_goal(&self, shape: Shape) -> Result<Board> {
        let Some(input) = self.goal() else {
            return Ok(Goal::default().board(shape));
        };
        let text = input.text();
        if let Some(goal) = Goal::ALL.into_iter().find(|goal| text.as_deref() == Some(goal.as_str())) {
            return Ok(goal.board(shape));
        }
        if let Some(text) = text.filter(|text| !has_digit(text)) {
            let name = quote(text.as_bytes());
            return Err(refusal!(
                InvalidOption,
                "goal is {name}, but must be \"blank-last\", \"blank-first\", \"snail\" or a board."
            )
            .for_option("goal"));
        }
        // A flat goal takes the board's width, and a goal in rows keeps its own.
        let goal = input.read(Some(shape.cols())).map_err(in_goal)?;
        check_goal_shape(shape, &goal)?;
        Ok(goal)
    }

    pub fn limits(&self) -> Limits {
        Limits::new(self.time_limit_ms(), self.memory_limit_mb())
    }
}

impl JsBoard {
    /// `flat_cols` is the width to use if the input has none of its own.
    fn read(&self, flat_cols: Option<usize>) -> Result<Board> {
        if let Some(text) = self.text() {
            return read_board(&text, flat_cols);
        }
        let tiles: Vec<i64> = self.cells().into_iter().map(|cell| cell as i64).collect();
        Board::new(Shape::of_flat(tiles.len(), self.width().or(flat_cols))?, &tiles)
    }
}
