//! Boards and moves as text. `docs/formats.md` lists the forms that are read.

mod board;
mod characters;
mod labels;
mod moves;
mod pattern;

pub use moves::Notation;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) use {
    board::{Stated, read_board, read_entries, read_puzzle},
    labels::{Labels, Numbering},
};
