//! The export for solving as people do.

use js_sys::Uint16Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use super::request::JsRequest;
use super::values::{pack_moves, to_js};
use crate::Stage;
use crate::error::Result;

#[derive(Serialize)]
struct JsStage {
    tiles: Vec<u16>,
    #[serde(with = "preserve")]
    moves: Uint16Array,
}

impl From<Stage> for JsStage {
    fn from(stage: Stage) -> Self {
        Self { tiles: stage.tiles, moves: pack_moves(&stage.moves).as_slice().into() }
    }
}

/// The stages of a solution, with their moves packed. Undefined if the board is unsolvable.
#[wasm_bindgen(unchecked_return_type = "{ tiles: number[]; moves: Uint16Array }[] | undefined")]
pub fn stages(request: JsRequest) -> Result<JsValue> {
    let stages = crate::stages(&request.read().puzzle()?)?;
    Ok(to_js(&stages.map(|stages| stages.into_iter().map(JsStage::from).collect::<Vec<_>>())))
}
