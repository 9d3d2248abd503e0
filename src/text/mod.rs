//! Boards and moves as text. `docs/formats.md` lists the forms that are read.

mod board;
mod characters;
#[cfg(target_arch = "wasm32")]
mod labels;
mod moves;

#[cfg(target_arch = "wasm32")]
pub(crate) use board::read_board;
#[cfg(target_arch = "wasm32")]
pub(crate) use characters::{has_digit, quote};
#[cfg(target_arch = "wasm32")]
pub(crate) use labels::{Labels, Numbering};
pub use moves::Notation;
