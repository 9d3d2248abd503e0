//! How values cross between Rust and JavaScript.
//!
//! Records go through serde. Moves go as packed numbers, because a solution can have 850,000 of
//! them, and JavaScript makes objects of a typed array far faster than calls from here could.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::error::Fault;
use crate::{Board, Details, Direction, Error, Move};

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("a record holds only plain data")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("JavaScript has checked the types")
}

/// JavaScript's way to say that there is no such number.
pub fn or_minus_one(number: Option<usize>) -> i32 {
    number.map_or(-1, |number| number as i32)
}

/// A `Board` as JavaScript has it.
#[derive(Serialize)]
pub struct JsBoard<'a> {
    rows: usize,
    cols: usize,
    tiles: &'a [u16],
}

impl<'a> From<&'a Board> for JsBoard<'a> {
    fn from(board: &'a Board) -> Self {
        Self { rows: board.shape().rows(), cols: board.shape().cols(), tiles: board.tiles() }
    }
}

pub fn board_to_js(board: &Board) -> JsValue {
    to_js(&JsBoard::from(board))
}

/// What an export throws. `js/input/refusal.ts` makes a `PuzzleError` of it.
#[derive(Serialize)]
pub struct JsRefusal<'a> {
    code: &'static str,
    message: String,
    fault: &'a Fault,
    details: &'a Details,
}

impl<'a> From<&'a Error> for JsRefusal<'a> {
    fn from(error: &'a Error) -> Self {
        let (code, message) = (error.code().as_str(), error.to_string());
        Self { code, message, fault: error.fault(), details: error.details() }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&JsRefusal::from(&error))
    }
}

/// Four numbers a move: tile, from, to and direction.
pub fn pack_moves(moves: &[Move]) -> Vec<u16> {
    let mut fields = Vec::with_capacity(4 * moves.len());
    for step in moves {
        fields.extend([step.tile, step.from, step.to, step.direction as u16]);
    }
    fields
}

pub fn unpack_moves(fields: &[u16]) -> Vec<Move> {
    let read = |&[tile, from, to, direction]: &[u16; 4]| Move {
        tile,
        from,
        to,
        direction: Direction::from_bits(direction.into()),
    };
    fields.as_chunks().0.iter().map(read).collect()
}
