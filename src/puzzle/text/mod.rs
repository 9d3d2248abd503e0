//! Boards, labels and moves as plain text. The many other ways to write a board, such as tables and
//! source code, are read in `js/formats`.

mod board;
mod labels;
mod moves;

#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) use labels::{Labels, Numbering};
pub use moves::Notation;

use crate::error::{Fault, Result};

fn check_length(text: &str, most: usize) -> Result<()> {
    if text.len() > most { Err(Fault::TextTooLong { bytes: text.len(), most }.into()) } else { Ok(()) }
}

/// The start of `text`, short enough to quote in a message of one line.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
