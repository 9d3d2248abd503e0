//! Boards, labels and moves as plain text. The many other ways to write a board, such as tables and
//! source code, are read in `js/formats`.

mod board;
mod labels;
mod length;
mod moves;

#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) use labels::{Labels, Numbering};
pub use moves::Notation;
