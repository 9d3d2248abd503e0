//! Exports for labels, moves as text, and a board on one line. Boards are read in `js/formats`.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::request::JsRequest;
use super::values::{JsBoard, from_js, pack_moves, to_js, unpack_moves};
use crate::error::Result;
use crate::puzzle::text::{Labels, Numbering};
use crate::{Notation, Shape};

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
    fn read<'a>(cells: &'a [String], cols: usize, subject: &'static str) -> Result<Labels<'a>> {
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
