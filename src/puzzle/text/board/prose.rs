//! Finds the boards in a text of any layout, each with the size and the label that its words give.

use super::asides::without_asides;
use super::goals::{Found, Role, Stated, bond, role};
use super::pieces::Piece;
use super::size::Sizes;
use super::table::Breaks;
use super::token::{BLANK, EMPTY, at, count};
use super::{lexer, pieces, runs, words};
use crate::error::{ErrorCode, Result, refusal};
use crate::puzzle::text::characters::{between, quote};
use crate::puzzle::text::pattern::{byte, has_word};
use crate::puzzle::{Board, Shape, inverse};

/// The boards outside comments, unless only the comments have any. `text` is folded.
#[inline(never)]
pub(super) fn find(text: &[u8], flat_cols: Option<usize>) -> Vec<Found> {
    let (plain, has_bare) = without_asides(text, false);
    let (found, has_blank) = read(text, &plain, flat_cols);
    if has_bare && !has_blank {
        let (framed, _) = read(text, &without_asides(text, true).0, flat_cols);
        let is_faulty =
            |one: &Found| one.value.as_ref().is_err_and(|error| error.code() == ErrorCode::InvalidBoard);
        if !framed.is_empty() && !framed.iter().any(is_faulty) {
            return framed;
        }
    }
    if found.is_empty() && !plain.iter().any(|byte| matches!(byte, b'1'..=b'9')) && plain != text {
        return read(text, text, flat_cols).0;
    }
    found
}

/// The boards in `source`, which is `text` with parts blanked out, and whether it has a clear blank.
#[inline(never)]
pub(super) fn read(text: &[u8], source: &[u8], flat_cols: Option<usize>) -> (Vec<Found>, bool) {
    let mut tokens = lexer::tokenize(source);
    words::find_cells(source, &mut tokens);
    let (runs, unclosed) = runs::find(source, &tokens);
    let mut pieces = pieces::find(source, &tokens, &runs);

    let (mut around, mut found, mut last_end) = (text.to_vec(), Vec::new(), 0);
    for piece in &pieces {
        let (start, end) = (piece.written.start(), piece.written.end());
        for digit in around.iter_mut().take(end).skip(start).filter(|byte| byte.is_ascii_digit()) {
            *digit = b'@';
        }
        let role = match (role(text, last_end, start, end), found.last()) {
            (Role::Start, Some(Found { role: Role::FirstOfTwo, .. })) => Role::LikelyGoal,
            (role, _) => role,
        };
        found.push(Found { start, end, role, value: Ok(Stated::Named(Default::default())) });
        last_end = end;
    }

    let is_list = found.iter().filter(|one| one.role.is_start()).count() > 1 || found.len() > 2;
    let is_by_position = has_word("positions for each tile", text);
    // A flat board takes the width of the start before it, so the goals have their turn last.
    let mut last: Option<Shape> = None;
    for is_goals_turn in [false, true] {
        for (index, piece) in pieces.iter_mut().enumerate() {
            let is_start = found[index].role.is_start();
            if is_start != is_goals_turn {
                let scope = if is_list { own_words(&around, &found, index) } else { &around };
                let cols = flat_cols.or(last.filter(|shape| shape.cells() == piece.size()).map(Shape::cols));
                let board = shaped(piece, scope, cols, is_list);
                found[index].value = board.map(|board| match is_by_position {
                    true => Stated::Board(Board::from_permutation(board.shape(), inverse(board.tiles()))),
                    false => Stated::Board(board),
                });
            }
            if let (Ok(Stated::Board(board)), true) = (&found[index].value, is_start) {
                last = Some(board.shape());
            }
        }
    }
    // The start of a large board can be a whole small one.
    if let (Some(start), Some(last)) = (unclosed, found.last_mut()) {
        let bracket = quote(between(text, start, start + 1));
        last.value =
            Err(refusal!(InvalidBoard, "The board's {bracket} is never closed; the text may be cut short."));
    }
    (found, count(&tokens, BLANK) > 0)
}

/// The part of a list that goes with the board at `index` rather than with its neighbours.
fn own_words<'a>(text: &'a [u8], found: &[Found], index: usize) -> &'a [u8] {
    let edge = |next: usize| {
        Some(bond(text, found.get(next.checked_sub(1)?)?.end, found.get(next)?.start, &mut 0).1)
    };
    between(text, edge(index).unwrap_or(0), edge(index + 1).unwrap_or(text.len()))
}

fn shaped(piece: &mut Piece, words: &[u8], flat_cols: Option<usize>, is_list: bool) -> Result<Board> {
    let table = &mut piece.grid.table;
    // The outer brackets of a list do not make each board a single row.
    if is_list && table.height() == 1 {
        table.breaks = if byte(table.text, table.end()) == b'/' { Breaks::Rows } else { Breaks::Lines };
    }
    table.break_at_gaps();
    piece.grid.board(Sizes::find(words, piece.size(), flat_cols)).map_err(|error| {
        // It was taken for padding, but may be where the missing tiles belong.
        let written = &piece.written;
        let is_empty = |&column: &usize| written.rows().all(|row| at(row, column).is(EMPTY));
        match (0..written.width()).find(is_empty).filter(|_| written.height() > 1) {
            Some(column) => error.prefixed(&format!("Column {} is empty. ", column + 1)),
            None => error,
        }
    })
}
