//! Values for JavaScript.

use wasm_bindgen::prelude::*;

use crate::{Board, Details, Error, Move};

// These few are declared here, because js-sys and serde would add to the download.
#[wasm_bindgen]
extern "C" {
    pub type Record;

    #[wasm_bindgen(js_name = Object)]
    pub fn new_record() -> Record;
    #[wasm_bindgen(js_name = Error)]
    fn new_error(message: &str) -> Record;
    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Record, name: &str, value: JsValue);
    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    pub fn new_array(numbers: &[u16]) -> JsValue;
    #[wasm_bindgen(js_name = Array)]
    fn new_list() -> Record;
    #[wasm_bindgen(method)]
    fn push(this: &Record, item: JsValue);
}

/// A JavaScript `Error` with a `code` and the details, which the facade turns into a `PuzzleError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (thrown, details) = (new_error(&error.to_string()), new_record());
        let Details { option, value, limit, entry, line, move_number } = *error.details();
        if let Some(option) = option {
            details.set("option", option.into());
        }
        let numbers =
            [("value", value), ("limit", limit), ("entry", entry), ("line", line), ("move", move_number)];
        for (name, number) in numbers {
            if let Some(number) = number {
                details.set(name, number.into());
            }
        }
        thrown.set("code", error.code().as_str().into());
        thrown.set("details", details.into());
        thrown.into()
    }
}

pub fn list(items: impl IntoIterator<Item = JsValue>) -> JsValue {
    let list = new_list();
    items.into_iter().for_each(|item| list.push(item));
    list.into()
}

pub fn board(board: &Board) -> JsValue {
    let plain = new_record();
    plain.set("rows", board.shape().rows().into());
    plain.set("cols", board.shape().cols().into());
    plain.set("tiles", new_array(board.tiles()));
    plain.into()
}

/// Four numbers a move. JavaScript makes objects of them far faster than calls from here could.
pub fn moves(moves: &[Move]) -> Vec<u16> {
    let mut fields = Vec::with_capacity(4 * moves.len());
    for step in moves {
        fields.extend([step.tile, step.from, step.to, step.direction as u16]);
    }
    fields
}
