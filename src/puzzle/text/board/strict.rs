//! The grammar that `Display` writes and links hold. It runs first and guesses nothing, so no change
//! to the other rules can alter what a link means.

use super::Entry;
use crate::puzzle::text::characters::digits;
use crate::puzzle::{Board, Shape};

/// Reads rows split by `/`, whose tiles are split by one space or by one comma throughout. A single
/// row ends with its slash, and is a flat list without. `None` for anything else, faults included.
pub(super) fn read(mut text: &[u8], flat_cols: Option<usize>) -> Option<Board> {
    let (mut tiles, mut width, mut in_row, mut separator) = (Vec::new(), None, 0, None);
    while let [b'0'..=b'9', ..] = text
        && tiles.len() < Shape::MAX_SIDE * Shape::MAX_SIDE
    {
        let (tile, rest) = digits(text);
        tiles.push(tile as i64);
        in_row += 1;
        text = match rest {
            [b'/', next @ ..] if *width.get_or_insert(in_row) == in_row => {
                in_row = 0;
                next
            }
            [gap @ (b' ' | b','), next @ ..] if *separator.get_or_insert(gap) == gap && !next.is_empty() => {
                next
            }
            _ => rest,
        };
    }
    if !text.is_empty() || width.is_some_and(|width| in_row != 0 && in_row != width) {
        return None;
    }
    Board::new(Shape::of_flat(tiles.len(), width.or(flat_cols)).ok()?, &tiles).ok()
}

/// Reads such a board on each line. Beside others, one of under four cells is more likely a row.
pub(super) fn read_lines(text: &[u8], flat_cols: Option<usize>) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    for (line, written) in (1..).zip(text.split(|&byte| byte == b'\n')) {
        if !written.trim_ascii().is_empty() {
            let board = read(written.trim_ascii(), flat_cols)
                .filter(|board| board.tiles().len() > 3 || written.len() == text.len())?;
            entries.push(Entry { line, puzzle: Ok((board, None)) });
        }
    }
    (!entries.is_empty()).then_some(entries)
}
