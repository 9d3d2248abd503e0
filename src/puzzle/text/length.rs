//! How long a text may be, and how much of one a message quotes.

use crate::error::{Fault, Result};

pub(super) fn check_length(text: &str, most: usize) -> Result<()> {
    if text.len() > most { Err(Fault::TextTooLong { bytes: text.len(), most }.into()) } else { Ok(()) }
}

/// The start of `text`, short enough to quote in a message of one line.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
