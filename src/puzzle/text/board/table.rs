//! Cells in rows.

use super::token::*;
use crate::puzzle::text::characters::between;
use crate::puzzle::text::pattern::byte;

/// What the split into rows says about the board's shape.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Breaks {
    /// They are its rows, even if there is only one.
    Rows,
    /// They are its rows if there are several.
    Lines,
    /// They are how a flat list was laid out, which may or may not be meant.
    Layout,
}

pub(super) struct Table<'a> {
    pub text: &'a [u8],
    pub cells: Vec<Token>,
    /// The index of the cell after each row. No row is empty.
    ends: Vec<usize>,
    pub breaks: Breaks,
}

impl<'a> Table<'a> {
    pub fn new(text: &'a [u8], breaks: Breaks) -> Self {
        Self { text, cells: Vec::new(), ends: Vec::new(), breaks }
    }

    /// Makes a row of the cells that have been added since the last one, if there are any.
    #[inline(never)]
    pub fn end_row(&mut self) {
        if self.cells.len() > self.ends.last().map_or(0, |&end| end) {
            self.ends.push(self.cells.len());
        }
    }

    #[inline(never)]
    pub fn add_row(&mut self, row: &[Token]) {
        append(&mut self.cells, row);
        self.end_row();
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn height(&self) -> usize {
        self.ends.len()
    }

    /// The length of the longest row.
    #[inline(never)]
    pub fn width(&self) -> usize {
        self.rows().map(<[Token]>::len).max().unwrap_or(0)
    }

    pub fn is_ragged(&self) -> bool {
        self.height() * self.width() != self.size()
    }

    /// The row at `index`, which is empty past the last.
    #[inline(never)]
    pub fn row(&self, index: usize) -> &[Token] {
        let end = |index: usize| self.ends.get(index).map_or(0, |&end| end);
        slice(&self.cells, end(index.wrapping_sub(1)), end(index))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Token]> {
        (0..self.height()).map(|index| self.row(index))
    }

    /// The table with only the cells that pass `keep`, which gets a row's index, the row and a column.
    #[inline(never)]
    pub fn filter(&self, keep: &dyn Fn(usize, &[Token], usize) -> bool) -> Self {
        let mut table = Self::new(self.text, self.breaks);
        for (index, row) in self.rows().enumerate() {
            for column in (0..row.len()).filter(|&column| keep(index, row, column)) {
                append(&mut table.cells, slice(row, column, column + 1));
            }
            table.end_row();
        }
        table
    }

    /// The rows from `start` up to `end`. A single one is a flat list, unless a slash ends it.
    #[inline(never)]
    pub fn part(&self, start: usize, end: usize) -> Self {
        let mut table = Self::new(self.text, self.breaks);
        (start..end).for_each(|index| table.add_row(self.row(index)));
        if table.height() == 1 && self.height() > 1 && byte(self.text, table.end()) != b'/' {
            table.breaks = Breaks::Lines;
        }
        table
    }

    /// Puts the cells in rows of `width`.
    #[inline(never)]
    pub fn reshape(&mut self, width: usize, breaks: Breaks) {
        let cells = std::mem::replace(self, Self::new(self.text, breaks)).cells;
        cells.chunks(width.max(1)).for_each(|row| self.add_row(row));
    }

    pub fn start(&self) -> usize {
        at(&self.cells, 0).start
    }

    pub fn end(&self) -> usize {
        at(&self.cells, self.size().wrapping_sub(1)).end
    }

    /// The text between the cell at `index` and the one before.
    #[inline(never)]
    pub fn gap(&self, index: usize) -> &'a [u8] {
        between(self.text, at(&self.cells, index.wrapping_sub(1)).end, at(&self.cells, index).start)
    }
}
