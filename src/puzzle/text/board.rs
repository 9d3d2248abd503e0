//! The plain forms of a board: rows on lines, between slashes or in nested brackets, with cells
//! between spaces or commas or else one character each. A label may stand before it.

use std::fmt;
use std::str::FromStr;

use super::length::{check_length, excerpt};
use crate::error::{Error, Fault, Result};
use crate::limits::MAX_BOARD_TEXT;
use crate::puzzle::{Board, Goal, Puzzle, Shape};

/// A board's text, from its label to the next label.
struct Section<'a> {
    label: &'a str,
    /// Each with its number in the whole text.
    lines: Vec<(usize, &'a str)>,
}

/// The number of a row's line, and its cells.
type Row<'a> = (usize, Vec<&'a str>);

/// Parts a text at its labels, such as `goal:` or `let board =`, and leaves out `#` and `//` comments.
fn sections(text: &str) -> Result<Vec<Section<'_>>> {
    check_length(text, MAX_BOARD_TEXT)?;
    let mut sections: Vec<Section> = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let is_comment = |rest: &str| rest.trim_start().starts_with(char::is_alphabetic);
        let (line, comment) = match line.split_once("//").or(line.split_once('#')) {
            Some((code, comment)) if is_comment(comment) => (code, comment),
            _ => (line, ""),
        };
        // A comment that names a goal or a size could change the answer.
        if mentions(comment, &["goal", "target", "final", "rows", "col", "width"]) {
            return Err(Error::from(Fault::UnreadableText { text: excerpt(comment.trim()) }).at_line(number));
        }
        match (line.rsplit_once([':', '=']), sections.last_mut()) {
            (Some((label, rest)), _) => sections.push(Section { label, lines: vec![(number, rest)] }),
            (None, _) if line.trim().is_empty() => {}
            (None, Some(section)) => section.lines.push((number, line)),
            (None, None) => sections.push(Section { label: "", lines: vec![(number, line)] }),
        }
    }
    Ok(sections)
}

fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_ascii_lowercase();
    words.iter().any(|word| text.contains(word))
}

fn tile(cell: &str, radix: u32) -> Result<i64> {
    match cell {
        "_" | "x" | "X" | "." | "-" | "*" => Ok(0),
        _ => i64::from_str_radix(cell, radix).map_err(|_| Fault::NotATile { cell: excerpt(cell) }.into()),
    }
}

impl Section<'_> {
    fn is_goal(&self) -> bool {
        mentions(self.label, &["goal", "target", "final"])
    }

    fn line(&self) -> usize {
        self.lines[0].0
    }

    /// The rows, and whether they are written as one flat list.
    fn rows(&self) -> Result<(Vec<Row<'_>>, bool)> {
        let count = |signs: [char; 3]| -> usize {
            self.lines.iter().map(|(_, line)| line.matches(signs).count()).sum()
        };
        let brackets = count(['[', '{', '(']);
        if brackets != count([']', '}', ')']) {
            return Err(Fault::UnclosedBracket.into());
        }
        let is_gap = |c: char| c.is_whitespace() || ",[{(".contains(c);
        let mut rows = Vec::new();
        for &(number, line) in &self.lines {
            for row in line.split(['/', ';', ']', '}', ')']) {
                let cells: Vec<&str> = row.split(is_gap).filter(|cell| !cell.is_empty()).collect();
                if !cells.is_empty() {
                    rows.push((number, cells));
                }
            }
        }
        let has_slash = self.lines.iter().any(|(_, line)| line.contains('/'));
        let is_flat = rows.len() == 1 && brackets < 2 && !has_slash;
        Ok((rows, is_flat))
    }

    fn board(&self, flat_cols: Option<usize>) -> Result<Board> {
        let (rows, is_flat) = self.rows()?;
        let is_packed = rows.iter().all(|(_, cells)| cells.len() == 1 && cells[0].len() > 1);
        let (mut tiles, mut width) = (Vec::new(), None);
        for (row, (line, cells)) in (1..).zip(&rows) {
            let read: Result<Vec<i64>> = if is_packed {
                cells[0].matches(|_| true).map(|cell| tile(cell, 16)).collect()
            } else {
                cells.iter().map(|cell| tile(cell, 10)).collect()
            };
            let read = read.map_err(|error| error.at_line(*line))?;
            let expected = *width.get_or_insert(read.len());
            if read.len() != expected {
                let fault = Fault::RaggedRows { subject: "board", row, cells: read.len(), expected };
                return Err(Error::from(fault).at_line(*line));
            }
            tiles.extend(read);
        }
        // A number in the label may be a size or a tile, as in `a[3][2] =` or `3x2:`.
        let has_number = self.label.contains(|c: char| c.is_ascii_digit());
        if (is_flat && has_number) || self.label.contains([':', '=']) && !self.label.starts_with("let ") {
            return Err(Fault::UnreadableText { text: excerpt(self.label.trim()) }.into());
        }
        Board::new(Shape::of_flat(tiles.len(), if is_flat { flat_cols } else { width })?, &tiles)
    }

    fn read(&self, flat_cols: Option<usize>) -> Result<Board> {
        self.board(flat_cols).map_err(|error| {
            let line = error.details().line.unwrap_or(self.line());
            error.at_line(line)
        })
    }

    fn read_goal(&self, shape: Shape) -> Result<Board> {
        let written: Vec<&str> = self.lines.iter().map(|(_, line)| line.trim()).collect();
        let name = written.concat();
        match Goal::ALL.into_iter().find(|goal| goal.as_str().eq_ignore_ascii_case(&name)) {
            Some(goal) => Ok(goal.board(shape)),
            None => self.read(Some(shape.cols())).map_err(Error::in_goal),
        }
    }
}

fn only<'a>(sections: &'a [Section<'a>]) -> Result<&'a Section<'a>> {
    match sections {
        [] => Err(Fault::NoCells.into()),
        [section] => Ok(section),
        [_, second, ..] => Err(Error::from(Fault::SeveralBoards).at_line(second.line())),
    }
}

impl Board {
    /// Reads a board as [`str::parse`] does, where it is known to be `cols` wide. That gives a flat
    /// list its shape, and a board of any other width is refused.
    pub fn parse_with_cols(text: &str, cols: usize) -> Result<Self> {
        let board = only(&sections(text)?)?.read(Some(cols))?;
        board.shape().check_cols(Some(cols))?;
        Ok(board)
    }
}

/// Reads rows on lines, between slashes or in nested brackets. Cells stand between spaces or commas,
/// or are one character each, and the blank is `0`, `_` or `x`. A text with a goal is refused:
/// [`Puzzle`] reads that.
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
        only(&sections(text)?)?.read(None)
    }
}

/// Reads a board, with the board or the name after a `goal:` label, or else [`Goal::BlankLast`].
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
        let (goals, starts): (Vec<_>, Vec<_>) = sections(text)?.into_iter().partition(Section::is_goal);
        let board = only(&starts)?.read(None)?;
        if goals.is_empty() {
            return Ok(Self::new(board, Goal::default()));
        }
        let goal = only(&goals)?.read_goal(board.shape())?;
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
            write!(f, "{gap}{tile}")?;
        }
        f.write_str(if self.shape().rows() == 1 { "/" } else { "" })
    }
}
