//! Values for JavaScript.

use js_sys::{Array, Object, Reflect, Uint16Array};
use wasm_bindgen::prelude::*;

use crate::{Board, Details, Error, Move};

/// An object under construction.
pub struct Record(Object);

pub fn new_record() -> Record {
    Record(Object::new())
}

impl Record {
    pub fn set(&self, name: &str, value: JsValue) {
        // Setting a property on a fresh object cannot fail.
        drop(Reflect::set(&self.0, &name.into(), &value));
    }

    /// Adds a field. Serializing a whole struct would add a hash map of its names to the download.
    #[cfg(feature = "js")]
    pub fn with(self, name: &str, value: &(impl serde::Serialize + ?Sized)) -> Self {
        self.set(name, serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from));
        self
    }
}

impl From<Record> for JsValue {
    fn from(record: Record) -> Self {
        record.0.into()
    }
}

/// A JavaScript `Error` with a `code` and the details, which the facade turns into a `PuzzleError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (thrown, details) = (Record(js_sys::Error::new(&error.to_string()).into()), new_record());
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

pub fn board(board: &Board) -> JsValue {
    let plain = new_record();
    plain.set("rows", board.shape().rows().into());
    plain.set("cols", board.shape().cols().into());
    plain.set("tiles", Array::from(&Uint16Array::from(board.tiles())).into());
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
