//! Reads a table as one board.

use super::size::{Size, Sizes};
use super::table::{Breaks, Table};
use super::token::*;
use crate::error::{Result, refusal};
use crate::puzzle::text::characters::{between, line_start, quote};
use crate::puzzle::text::pattern::{byte, has_word, is_match, match_at};
use crate::puzzle::{Board, Shape};

/// Tiles in rows, with nothing around them.
pub(super) struct Grid<'a> {
    pub table: Table<'a>,
    /// Whether it has equal rows and each tile once. It may still lack a shape.
    pub is_board: bool,
    /// The size that stood above it, and how that was written.
    header: Option<([usize; 2], &'a [u8])>,
}

impl<'a> Grid<'a> {
    /// Tries the table as it stands, then without indices, then without a size. Each tile must
    /// appear exactly once, so at most one of these is a board.
    #[inline(never)]
    pub fn new(written: &Table<'a>) -> Self {
        let plain = Self::checked(written);
        if plain.is_board {
            return plain;
        }
        let indexed = without_indices(&plain.table).filter(|grid| grid.is_board);
        indexed.or_else(|| without_header(&plain.table)).unwrap_or(plain)
    }

    #[inline(never)]
    fn checked(written: &Table<'a>) -> Self {
        let table = written.tidied();
        let (cells, size) = (&table.cells, table.size());
        // One cell is left for the blank, which may be written as -1 or as the highest tile.
        let has_tiles = distinct(cells, size) + 1 + usize::from(is_from_zero(&table)) == size;
        let has_blank = cells.iter().any(|cell| matches!(cell.value, -1 | 0) || cell.value as usize == size);
        let is_board = has_tiles && has_blank && count(cells, ODD) == 0 && !table.is_ragged();
        Self { table, is_board, header: None }
    }

    /// The board, in the shape that `sizes` allows.
    #[inline(never)]
    pub fn board(&self, mut sizes: Sizes) -> Result<Board> {
        let table = &self.table;
        let (cells, size) = (&table.cells, table.size());
        check_cells(table)?;
        if let Some((sides, written)) = self.header {
            if sides[0] * sides[1] != size {
                let written = quote(written);
                return Err(refusal!(
                    InvalidBoard,
                    "{written} in row 1 is neither a whole row nor the size of the board below it."
                ));
            }
            sizes.add(Size { sides, is_ordered: false, is_sure: true }, size);
        }
        let shape = sizes.shape(table)?;

        // With no other blank, -1 or the highest number stands for it.
        let highest = if may_be_partial(table, shape) { -1 } else { size as i64 };
        let (shift, mut needs_blank) = (i64::from(is_from_zero(table)), count(cells, NUMBER) == size);
        let mut tiles = Vec::new();
        for cell in cells {
            let tile = i64::from(cell.value) + shift;
            let is_blank = needs_blank && (tile == -1 || tile == highest);
            needs_blank &= !is_blank;
            tiles.push(if is_blank { 0 } else { tile });
        }
        Board::new(shape, &tiles)
    }
}

/// The grid without the numbered header or index column of a spreadsheet or data frame.
fn without_indices<'a>(table: &Table<'a>) -> Option<Grid<'a>> {
    let counts_from = |cells: &[Token], first: i32| {
        cells.iter().zip(first..).all(|(cell, index)| cell.is(SOLID) && i32::from(cell.value) == index)
    };
    let (top, width) = (table.row(0), table.row(1).len());
    let names = slice(top, (top.len() + 1).saturating_sub(width), usize::MAX);
    let has_header = counts_from(names, 0) || counts_from(names, 1) || counts_from(top, 1);
    if width < 3 {
        return None;
    }
    let has_heading = has_word("[a-z]", between(table.text, table.start().saturating_sub(24), table.start()));
    // Outside a spreadsheet, a first row of "1 2 3" is more likely meant as tiles.
    let is_header = counts_from(top, 0) || (counts_from(top, 1) && table.gap(1) != b" ");
    let skipped = usize::from(has_header);
    let indices = table.filter(&|row, _, column| row >= skipped && column == 0).cells;
    let has_index = (has_header || has_heading) && (counts_from(&indices, 0) || counts_from(&indices, 1));
    let is_plausible = has_index || (has_header && is_header && table.breaks == Breaks::Lines);
    let body = table.filter(&|row, _, column| row >= skipped && column >= usize::from(has_index));
    (is_plausible && body.height() > 1).then(|| Grid::checked(&body))
}

/// The grid below a first line such as `3`, `3 2` or `3 x 2`. A lone number may also count the
/// cells, the tiles or the boards.
fn without_header<'a>(table: &Table<'a>) -> Option<Grid<'a>> {
    let (cells, top, width) = (&table.cells, table.row(0).len(), table.width());
    let side = at(cells, 0).value.max(0) as usize;
    let is_list = (table.height() == 1 || width == 1) && side > 1 && side * side + 1 == cells.len();
    // The two sides may each have a line.
    let lines = 1 + usize::from(top == 1 && width > 1 && table.row(1).len() == 1);
    let header = slice(cells, 0, if is_list { 1 } else { top + lines - 1 });
    let last = header.iter().rfind(|cell| cell.is(SOLID))?;
    let written = between(table.text, table.start(), last.end);
    if !is_match(r"[1-9]\d*([^\w.-]+((x|by) *)?[1-9]\d*)?", written) {
        return None;
    }
    let mut body = table.part(lines, table.height());
    if is_list {
        body = table.filter(&|row, _, column| row + column > 0);
        body.reshape(usize::MAX, Breaks::Lines);
    }
    let mut grid = Grid::checked(&body);
    let (sides, size, numbers) =
        ([side, last.value.max(0) as usize], grid.table.size(), count(header, SOLID));
    let fits = sides[0] * sides[1] == size;
    let is_count = numbers == 1 && grid.table.width() > 1 && [size, size - 1, 1].contains(&side);
    grid.header = (fits || !is_count).then_some((sides, written));
    // Between brackets or slashes, a first row that is as long as the rest is tiles.
    let is_header = match numbers < grid.table.row(0).len() {
        true => fits || grid.is_board,
        false => fits && grid.is_board && table.breaks != Breaks::Rows,
    };
    is_header.then_some(grid)
}

/// Refuses cells that are not tiles in rows of one length.
fn check_cells(table: &Table) -> Result<()> {
    let Table { text, ref cells, .. } = *table;
    if cells.iter().filter(|cell| byte(text, cell.start) == b'?').count() > 1 {
        return Err(refusal!(
            InvalidBoard,
            "The board has unknown cells (?). For a puzzle in which only some tiles matter, use fromLabels."
        ));
    }
    if let Some(odd) = cells.get(seek(cells, 0, ODD)) {
        let written = quote(odd.of(text));
        return Err(refusal!(
            InvalidBoard,
            "{written} is not a tile: each cell must be a tile's number, or 0 or _ for the blank."
        ));
    }
    let first = table.row(0).len();
    let Some(index) = table.rows().position(|row| row.len() != first) else { return Ok(()) };
    // The words beside the shorter row may be its missing tiles.
    let (number, length) = (index + 1, table.row(index).len());
    let start = line_start(text, at(table.row(if length < first { index } else { 0 }), 0).start);
    let line = quote(between(text, start, match_at(r"[^\n]*", text, start).unwrap_or(start)));
    Err(refusal!(
        InvalidBoard,
        "The board's rows differ in length: row 1 has {first} cells and row {number} has {length}, at {line}."
    ))
}

/// Whether the tiles count from 0, with -1 for the blank. On a tiny board outside code, that is as
/// likely a slip.
#[inline(never)]
fn is_from_zero(table: &Table) -> bool {
    let (cells, size) = (&table.cells, table.size());
    is_match("0+", at(cells, seek(cells, 0, !NUMBER)).of(table.text))
        && cells.iter().any(|cell| cell.value == -1)
        && cells.iter().all(|cell| i32::from(cell.value) + 1 < size as i32)
        && (size > 6 || matches!(byte(table.text, table.start() - 1), b'[' | b'{' | b'('))
}

/// Whether cells with no blank may be only part of a board. A blank written as a space is lost in a
/// line or taken for the gap between two rows, and words just after them may be mistyped tiles.
fn may_be_partial(table: &Table, shape: Shape) -> bool {
    let tail = between(table.text, table.end(), table.text.len().min(table.end() + 24));
    let has_words_after = match_at(r"[^a-z)\]}]*[a-z]", tail, 0).is_some();
    let is_split_by_gaps = table.height() > 1 && is_match(r"[^\n\]})/;|]*", table.gap(shape.cols()));
    let is_unusual = shape.rows() != shape.cols() || shape.cells() == 4;
    shape.is_line() || (is_unusual && (is_split_by_gaps || has_words_after))
}
