//! Exports that read and write text.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::request::JsRequest;
use super::values::{JsBoard, JsRefusal, board_to_js, from_js, pack_moves, to_js, unpack_moves};
use crate::error::Result;
use crate::puzzle::text::{Labels, Numbering, Stated, read_board, read_entries, read_puzzle};
use crate::{Board, Notation, Shape};

/// The one board of a text. `flat_cols` is the width to use if it has none.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn parse(text: &str, flat_cols: Option<usize>) -> Result<JsValue> {
    Ok(board_to_js(&read_board(text, flat_cols)?))
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsGoal<'a> {
    Named(&'static str),
    Board(JsBoard<'a>),
}

#[derive(Serialize)]
struct JsEntry<'a> {
    board: JsBoard<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<JsGoal<'a>>,
}

fn entry((board, goal): &(Board, Option<Stated>)) -> JsEntry<'_> {
    let goal = goal.as_ref().map(|goal| match goal {
        Stated::Board(goal) => JsGoal::Board(goal.into()),
        Stated::Named(goal) => JsGoal::Named(goal.as_str()),
    });
    JsEntry { board: board.into(), goal }
}

/// The one board of a text, with the goal that it states.
#[wasm_bindgen(js_name = parsePuzzle, unchecked_return_type = "import('../js/formats/read.js').Entry")]
pub fn parse_puzzle(text: &str, flat_cols: Option<usize>) -> Result<JsValue> {
    Ok(to_js(&entry(&read_puzzle(text, flat_cols)?)))
}

/// For each entry of a text, its line, and the entry or its refusal.
#[wasm_bindgen(js_name = parseAll)]
pub fn parse_all(text: &str, cols: Option<usize>) -> Result<Vec<JsValue>> {
    let entries = read_entries(text, cols)?.into_iter().map(|found| {
        match found.puzzle.and_then(|puzzle| puzzle.0.shape().check_cols(cols).map(|()| puzzle)) {
            Ok(puzzle) => to_js(&(found.line, entry(&puzzle))),
            Err(error) => to_js(&(found.line, JsRefusal::from(&error))),
        }
    });
    Ok(entries.collect())
}

/// The board on one line.
#[wasm_bindgen]
pub fn format(request: JsRequest) -> Result<String> {
    Ok(request.read().board()?.to_string())
}

#[derive(Serialize)]
struct JsNumbering<'a> {
    board: JsBoard<'a>,
    goal: JsBoard<'a>,
    alike: &'a [Vec<u16>],
    only: Option<&'a [u16]>,
    labels: &'a [&'a str],
}

/// Numbers a labelled board and goal. Each is its cells and their width, or one text and 0.
#[wasm_bindgen(js_name = fromLabels, unchecked_return_type = "import('../js/formats/labels.js').Numbering")]
pub fn from_labels(board: Vec<String>, cols: usize, goal: Vec<String>, goal_cols: usize) -> Result<JsValue> {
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
    Ok(to_js(&JsNumbering {
        board: (&found.board).into(),
        goal: (&found.goal).into(),
        alike: &found.alike,
        only: found.only.as_deref(),
        labels: &found.labels,
    }))
}

/// The moves in `text`.
#[wasm_bindgen(js_name = parseMoves)]
pub fn parse_moves(
    request: JsRequest,
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Notation")] notation: JsValue,
) -> Result<Vec<u16>> {
    Ok(pack_moves(&from_js::<Notation>(notation).parse(&request.read().board()?, text)?))
}

/// The moves as text.
#[wasm_bindgen(js_name = formatMoves)]
pub fn format_moves(
    moves: &[u16],
    #[wasm_bindgen(unchecked_param_type = "Notation")] notation: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Metric")] metric: JsValue,
) -> String {
    from_js::<Notation>(notation).format_in(from_js(metric), &unpack_moves(moves))
}
