//! Boards as text.
//!
//! [`strict`] reads what `Display` writes. For any other text, [`prose`] runs these stages:
//!
//! 1. [`asides`] blanks out comments.
//! 2. [`lexer`] cuts the rest into tokens, and [`words`] finds the words that stand for tiles.
//! 3. [`runs`] splits each stretch of cells into a [`table`] of rows.
//! 4. [`pieces`] cuts and joins those into boards. To judge one, [`tidy`] takes away its dressing
//!    and [`grid`] checks its tiles.
//! 5. [`size`] gives each its shape.
//!
//! In a list with other fields beside its boards, [`records`] first picks out the boards' fields.
//! Last, [`goals`] pairs the boards with their goals.
//!
//! Two rules run through them all. A board holds each tile exactly once, so a wrong reading of its
//! cells is almost never a board. And whatever could be a row, a board or a goal is never dropped:
//! it is read, or it is the cause of a refusal.
//!
//! The crate is compiled for speed, but this code ships to every page, so helpers with several
//! callers are marked `#[inline(never)]` to keep it small.

mod asides;
mod goals;
mod grid;
mod lexer;
mod pieces;
mod prose;
mod records;
mod runs;
mod size;
mod strict;
mod table;
mod tidy;
mod token;
mod words;

use std::fmt;
use std::str::FromStr;

use super::characters::{after, between, check_length, folded};
use super::pattern::has_word;
use crate::error::{Error, Result, refusal};
use crate::puzzle::{Board, Goal, Puzzle};
pub(crate) use goals::{Entry, Stated};
use goals::{Found, Role};

/// What makes a text mean something that its boards do not show, and what is said then.
const UNREADABLE: [(&str, &str); 2] = [
    // R's `matrix` does unless it is told `byrow = TRUE`, and NumPy does with `order="F"`.
    (
        r#"(matrix\( *c\([^()]*\)(?!([^b()]|b(?!yrow))*byrow *= *t)|order *= *["']?f(?!\w))"#,
        "The text fills the board column by column; write it row by row.",
    ),
    (
        r#"(goal=with-rules|(alike|only)(=\d|" *: *\[ *[\[\d])|metric(=|" *: *")multi-tile)"#,
        "The text sets the metric, look-alike tiles or a partial goal. Give its board alone, and those as options.",
    ),
];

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
/// A text that does not have exactly one reading is refused. So is one that has a second board as
/// its goal, which [`Puzzle`] reads.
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

/// Reads a board with the goal that the text states, or else [`Goal::BlankLast`].
///
/// ```
/// use sliding_puzzle_wasm::{Puzzle, Solver};
///
/// let puzzle: Puzzle = "start: 2 8 3/1 6 4/7 0 5\ngoal: 1 2 3/8 0 4/7 6 5".parse()?;
/// assert_eq!(Solver::new().solve(&puzzle), Some(5));
/// # Ok::<(), sliding_puzzle_wasm::Error>(())
/// ```
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (board, goal) = read_puzzle(text, None)?;
        let goal = goal.unwrap_or(Stated::Named(Goal::default())).board(board.shape());
        Self::between(board, goal)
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

/// The one board of a text, which may be a goal. `flat_cols` is the width to use if it has none.
#[inline(never)]
pub(crate) fn read_board(text: &str, flat_cols: Option<usize>) -> Result<Board> {
    if let Some(board) = strict::read(text.as_bytes(), flat_cols) {
        return Ok(board);
    }
    let (text, mut found) = find(text, flat_cols)?;
    // A goal is not read in the place of a start that is written some other way.
    let around = between(&text, 0, found[0].start).iter().chain(after(&text, found[0].end));
    if found.len() > 1 || !around.into_iter().any(u8::is_ascii_digit) {
        found.iter_mut().for_each(|one| one.role = Role::Start);
    }
    Ok(only_puzzle(&goals::pair(&text, &found))?.0)
}

/// The one board of a text, with the goal that it states.
#[inline(never)]
pub(crate) fn read_puzzle(text: &str, flat_cols: Option<usize>) -> Result<(Board, Option<Stated>)> {
    only_puzzle(&read_entries(text, flat_cols)?)
}

/// Every puzzle of a text, which has at least one.
#[inline(never)]
pub(crate) fn read_entries(text: &str, flat_cols: Option<usize>) -> Result<Vec<Entry>> {
    check_length(text)?;
    if let Some(entries) = strict::read_lines(text.as_bytes(), flat_cols) {
        return Ok(entries);
    }
    let (text, mut found) = find(text, flat_cols)?;
    goals::add_others(&text, &mut found);
    Ok(goals::pair(&text, &found))
}

/// The folded text and its boards, of which there is at least one.
#[inline(never)]
fn find(text: &str, flat_cols: Option<usize>) -> Result<(Vec<u8>, Vec<Found>)> {
    check_length(text)?;
    let text = folded(text);
    if let Some((_, message)) = UNREADABLE.iter().find(|(pattern, _)| has_word(pattern, &text)) {
        return Err(refusal!(InvalidBoard, "{message}"));
    }
    // Records can mend faults, and a header says more than prose does, but they must lose no board.
    let mut found = prose::find(&text, flat_cols);
    let boards = |found: &[Found]| found.iter().filter(|one| one.value.is_ok()).count();
    let is_clean = !found.is_empty() && boards(&found) == found.len();
    if (!is_clean || has_word("[a-z]", &text))
        && let Some((records, has_header)) = records::find(&text, flat_cols)
        && (has_header || !is_clean)
        && boards(&records) >= boards(&found)
    {
        found = records;
    }
    if found.is_empty() {
        return Err(refusal!(
            InvalidBoard,
            "The text has no board. Write its tiles row by row with 0 for the blank, as in \"4 1 2/5 0 3\"."
        ));
    }
    Ok((text, found))
}

/// The puzzle that all of `entries` are, or why there is no such one.
#[inline(never)]
fn only_puzzle(entries: &[Entry]) -> Result<(Board, Option<Stated>)> {
    let first = &entries[0].puzzle;
    let fault = entries.iter().find(|entry| entry.puzzle.is_err());
    let Some(Entry { line, puzzle }) = fault.or(entries.iter().find(|entry| entry.puzzle != *first)) else {
        return first.clone();
    };
    let error = match puzzle.clone() {
        Err(fault) if entries.len() == 1 => fault,
        Err(fault) => fault
            .prefixed(&format!("The text seems to have more than one board, with a fault on line {line}. ")),
        Ok(_) => refusal!(
            InvalidBoard,
            "The text has more than one board, with another on line {line}. parseAll reads a list, or a start with its goal."
        ),
    };
    Err(error.at_line(*line))
}
