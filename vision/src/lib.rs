//! Reads a sliding puzzle from a screenshot or a photo, and follows it through video.
//! `docs/vision.md` describes the methods.
//!
//! The crate is not published. Its modules are public for the trainer, which must see tiles exactly
//! as the reader does.

mod board;
mod edges;
pub mod geometry;
mod hints;
pub mod image;
pub mod network;
pub mod numbers;
pub mod picture;
mod placement;
mod ranking;
mod read;
pub mod track;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::{Board, Move};
pub use hints::{Hints, Kind, MAX_SIDE, Unreadable};
pub use read::{Method, Reading, read};
