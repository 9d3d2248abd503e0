//! Boards as text.
//!
//! Reading goes through these stages, each linear in the text:
//!
//! 1. [`lexer`] and [`atom`] cut the text into tokens, and [`context`] corrects a few of them.
//! 2. [`runs`] finds the stretches of cells between the words.
//! 3. [`table`] splits each run into rows, and [`tidy`] takes away what is not a cell.
//! 4. [`grid`] reads each table as a board, in the shape that [`size`] allows.
//! 5. [`choose`] takes the one board, unless the other runs cast doubt on it.
//!
//! A board holds each tile exactly once, so a wrong reading of its cells is almost never a board.
//! What that cannot catch is a wrong shape, part of a larger board, or one board out of two, and
//! most refusals here guard against those.
//!
//! The crate is compiled for speed, but this code ships to every page and runs once, so helpers
//! with several callers are marked `#[inline(never)]` to keep it small.

mod atom;
mod choose;
mod context;
mod grid;
mod lexer;
mod runs;
mod size;
mod table;
mod tidy;
mod token;

use std::fmt;
use std::str::FromStr;

use super::characters::{check_length, folded};
use crate::error::{Error, ErrorCode, Result, refusal};
use crate::puzzle::{Board, Shape};
use size::Sizes;
use token::{BLANK, Comment, NUMBER, ODD, SOLID, Token, at, count};

/// Room for the largest board with its indices, and for the numbers in the words around it.
const MAX_NUMBERS: usize = 4 * Shape::MAX_SIDE * Shape::MAX_SIDE;

impl Board {
    /// Reads a board as [`str::parse`] does, where it is known to be `cols` wide. That gives a flat
    /// list its shape, and a board of any other width is refused.
    pub fn parse_with_cols(text: &str, cols: usize) -> Result<Self> {
        let board = read_board(text, Some(cols))?;
        board.shape().check_cols(Some(cols))?;
        Ok(board)
    }
}

/// Reads a grid, source code, a spreadsheet, a table or a game id, with or without words around it.
/// A text that does not have exactly one reading is refused.
///
/// ```
/// use sliding_puzzle_wasm::Board;
///
/// let board: Board = "int board[2][3] = {{4, 1, 2}, {5, 0, 3}};".parse()?;
/// assert_eq!(board.to_string(), "4 1 2/5 0 3");
/// # Ok::<(), sliding_puzzle_wasm::Error>(())
/// ```
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_board(text, None)
    }
}

/// Rows split by slashes. A single row ends with one, so that it does not read back as a flat list.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, &tile) in self.tiles().iter().enumerate() {
            let gap = match cell % self.shape().cols() {
                _ if cell == 0 => "",
                0 => "/",
                _ => " ",
            };
            write!(f, "{gap}{}", usize::from(tile))?;
        }
        f.write_str(if self.shape().rows() == 1 { "/" } else { "" })
    }
}

/// `flat_cols` is the width to use if the text has none of its own.
pub(crate) fn read_board(text: &str, flat_cols: Option<usize>) -> Result<Board> {
    check_length(text)?;
    let text = folded(text);
    let mut tokens = lexer::tokenize(&text);
    let numbers = count(&tokens, SOLID);
    if numbers > MAX_NUMBERS {
        return Err(refusal!(TooLarge, "The text has {numbers} cells, but a board may have at most 4096."));
    }
    if fills_columns_first(&tokens) {
        return Err(refusal!(
            InvalidBoard,
            "The text fills the board column by column; write it row by row."
        ));
    }
    // Comments may give the size.
    let sizes = Sizes::find(&tokens, flat_cols);
    // The kinds of token outside comments, and in those that may not be comments.
    let (mut outside, mut doubtful) = (0, 0);
    for token in &tokens {
        outside |= if token.comment == Comment::No { token.kind } else { 0 };
        doubtful |= if token.comment == Comment::Perhaps { token.kind } else { 0 };
    }
    if outside & (NUMBER | ODD) == 0 {
        return read_tokens(&mut tokens, Comment::Yes, &text, &sizes);
    }
    if outside & BLANK == 0 && doubtful != 0 {
        let reading = read_tokens(&mut tokens.clone(), Comment::Perhaps, &text, &sizes);
        if !reading.as_ref().is_err_and(|error| error.code() == ErrorCode::InvalidBoard) {
            return reading;
        }
    }
    read_tokens(&mut tokens, Comment::No, &text, &sizes)
}

/// Reads the tokens that are no more surely comments than `most`.
#[inline(never)]
fn read_tokens(tokens: &mut Vec<Token>, most: Comment, text: &[u8], sizes: &Sizes) -> Result<Board> {
    context::settle(tokens, most);
    choose::choose(tokens, text, *sizes)
}

/// R's `matrix` does unless it is told `byrow = TRUE`, and NumPy does with `order="F"`.
fn fills_columns_first(tokens: &[Token]) -> bool {
    let mut by_columns = false;
    for (index, token) in tokens.iter().enumerate() {
        let value = at(tokens, index + 2);
        by_columns |=
            (token.is_word("matrix") && value.is_word("c")) || (token.is_word("order") && value.is_word("f"));
        by_columns &= !(token.is_word("byrow") && value.is_word("t true"));
    }
    by_columns
}
