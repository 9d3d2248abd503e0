//! Exports that read, write and explain.

use wasm_bindgen::prelude::*;

use super::input::{self, JsRequest};
use super::output;
use crate::error::Result;
use crate::puzzle::text::{Labels, Numbering, Stated, read_entries};
use crate::{Board, Metric, Notation, Shape};

/// The board that the request holds. Its caller would not see a second board that is its goal, so
/// such a text is refused.
fn board_alone(request: &JsRequest) -> Result<Board> {
    match request.text() {
        (Some(text), Some(cols)) => Board::parse_with_cols(&text, cols),
        (Some(text), None) => text.parse(),
        (None, _) => request.read_board(),
    }
}

/// The board that the request holds.
#[wasm_bindgen(unchecked_return_type = "import('../js/api/types.js').Board")]
pub fn parse(request: &JsRequest) -> Result<JsValue> {
    Ok(output::board(&board_alone(request)?))
}

/// Three values for each entry of the request's text: its line, its board or an error, and its goal.
#[wasm_bindgen(js_name = parseAll)]
pub fn parse_all(request: &JsRequest) -> Result<Vec<JsValue>> {
    let ((text, cols), mut values) = (request.text(), Vec::new());
    for entry in read_entries(&text.unwrap_or_default(), cols)? {
        let puzzle = entry.puzzle.and_then(|puzzle| puzzle.0.shape().check_cols(cols).map(|()| puzzle));
        let (board, goal) = match puzzle {
            Ok((board, goal)) => (output::board(&board), goal),
            Err(error) => (error.into(), None),
        };
        values.push(entry.line.into());
        values.push(board);
        values.push(match goal {
            Some(Stated::Board(goal)) => output::board(&goal),
            Some(Stated::Named(goal)) => goal.as_str().into(),
            None => JsValue::UNDEFINED,
        });
    }
    Ok(values)
}

/// The board on one line.
#[wasm_bindgen]
pub fn format(request: &JsRequest) -> Result<String> {
    Ok(board_alone(request)?.to_string())
}

/// Numbers a labelled board and goal. Each is its cells and their width, or one text and 0.
#[wasm_bindgen(js_name = fromLabels, unchecked_return_type = "import('../js/formats/labels.js').Numbering")]
pub fn from_labels(board: Vec<String>, cols: usize, goal: Vec<String>, goal_cols: usize) -> Result<JsValue> {
    #[inline(never)]
    fn read<'a>(cells: &'a [String], cols: usize, subject: &str) -> Result<Labels<'a>> {
        match (cells, cols) {
            ([text], 0) => Labels::parse(text, subject),
            _ => Ok(Labels {
                shape: Shape::of_flat(cells.len(), Some(cols))?,
                cells: cells.iter().map(String::as_str).collect(),
            }),
        }
    }
    let found = Numbering::new(&read(&board, cols, "board")?, &read(&goal, goal_cols, "goal")?)?;
    let numbering = output::new_record()
        .with("cols", &(found.board.shape().cols() as u16))
        .with("board", found.board.tiles())
        .with("goal", found.goal.tiles())
        .with("alike", &found.alike)
        .with("only", &found.only)
        .with("labels", &found.labels);
    Ok(numbering.into())
}

/// The moves in `text`. The notation is 0 for tile, 1 for blank and 2 for numbers.
#[wasm_bindgen(js_name = parseMoves)]
pub fn parse_moves(request: &JsRequest, text: &str, notation: usize) -> Result<Vec<u16>> {
    Ok(output::moves(&Notation::ALL[notation].parse(&request.read_board()?, text)?))
}

/// The moves as text, in a notation numbered as for `parseMoves`.
#[wasm_bindgen(js_name = formatMoves)]
pub fn format_moves(moves: &[u16], notation: usize, is_multi_tile: bool) -> String {
    let metric = if is_multi_tile { Metric::MultiTile } else { Metric::SingleTile };
    Notation::ALL[notation].format_in(metric, &input::moves(moves))
}

/// Why the goal can or cannot be reached.
#[wasm_bindgen(unchecked_return_type = "import('../js/api/types.js').Diagnosis")]
pub fn diagnose(request: &JsRequest) -> Result<JsValue> {
    let found = request.read_puzzle()?.diagnose();
    let goals: Vec<&str> = found.solvable_for.iter().map(|goal| goal.as_str()).collect();
    let diagnosis = output::new_record()
        .with("solvable", &found.solvable)
        .with("reason", &found.reason)
        .with("swap", &found.swap.as_ref().map(|pair| &pair[..]))
        .with("solvableFor", &goals);
    Ok(diagnosis.into())
}
