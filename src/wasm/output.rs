//! Values for JavaScript.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Board, Details, Error, Move};

/// A JavaScript `Error` with a `code` and the details, which the facade turns into a `PuzzleError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (thrown, details) = (js_sys::Error::new(&error.to_string()), js_sys::Object::new());
        // Setting a property on a fresh object cannot fail.
        let set = |target: &JsValue, name: &str, value: JsValue| {
            drop(js_sys::Reflect::set(target, &name.into(), &value))
        };
        let Details { option, value, limit, entry, line, move_number } = *error.details();
        if let Some(option) = option {
            set(&details, "option", option.into());
        }
        let numbers =
            [("value", value), ("limit", limit), ("entry", entry), ("line", line), ("move", move_number)];
        for (name, number) in numbers {
            if let Some(number) = number {
                set(&details, name, number.into());
            }
        }
        set(&thrown, "code", error.code().as_str().into());
        set(&thrown, "details", details.into());
        thrown.into()
    }
}

/// A plain object. Its type is declared where it is returned.
pub fn object(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

pub fn board(board: &Board) -> JsValue {
    #[derive(Serialize)]
    struct PlainBoard<'a> {
        rows: u8,
        cols: u8,
        tiles: &'a [u16],
    }
    let shape = board.shape();
    object(&PlainBoard { rows: shape.rows() as u8, cols: shape.cols() as u8, tiles: board.tiles() })
}

/// Four numbers a move. JavaScript makes objects of them far faster than calls from here could.
pub fn moves(moves: &[Move]) -> Vec<u16> {
    let mut fields = Vec::with_capacity(4 * moves.len());
    for step in moves {
        fields.extend([step.tile, step.from, step.to, step.direction as u16]);
    }
    fields
}
