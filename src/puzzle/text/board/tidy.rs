//! Turns a table as it was written into the rows of tiles that were meant.

use super::table::{Breaks, Table};
use super::token::*;
use crate::puzzle::text::characters::{between, line_start};
use crate::puzzle::text::pattern::{byte, is_match};

/// No board that is written one character to a cell is longer than this.
const LONGEST_PACKED: usize = 32;

impl Table<'_> {
    #[inline(never)]
    pub fn tidied(&self) -> Self {
        let table = self.without_rules().without_padding();
        let table = table.unpacked().unwrap_or(table);
        table.with_hole().unwrap_or(table)
    }

    /// Without the rows that hold no tile. One that may stand for tiles stays: a row of `?`, or the
    /// only one, if it has a mark for each column.
    fn without_rules(&self) -> Self {
        let width = self.rows().filter(|row| count(row, SOLID) > 0).map(<[Token]>::len).max().unwrap_or(0);
        let is_wide = self.rows().any(|row| count(row, SOLID) > 1 || (row[0].is(SOLID) && row[0].len() > 2));
        let rules = self.rows().filter(|row| count(row, SOLID) == 0).count();
        if rules == 0 || !is_wide {
            return self.part(0, self.height());
        }
        let mut table = Self::new(self.text, self.breaks);
        for row in self.rows() {
            let line = between(self.text, row[0].start, row[row.len() - 1].end);
            let is_like_tiles = rules == 1 && width > 1 && row.len() == width && count(row, MARK) == width;
            let is_spaced = is_match(r#"([*#.-][*#.-]?([\s,;"']+|(?![^\n])))+"#, line);
            if count(row, SOLID) > 0 || matches!(line, [b'?', _, ..]) || (is_like_tiles && is_spaced) {
                table.add_row(row);
            }
        }
        // One row and a rule were not written as rows.
        table.breaks = if table.height() == 1 { Breaks::Lines } else { table.breaks };
        table
    }

    /// An empty cell gives way to any other blank, and a mark to any but an empty cell.
    #[inline(never)]
    pub fn without_padding(mut self) -> Self {
        for spare in [EMPTY, EMPTY | MARK] {
            if count(&self.cells, BLANK | MARK | EMPTY) < 2
                || count(&self.cells, spare) == 0
                || count(&self.cells, SOLID) == 0
            {
                continue;
            }
            let mut is_padding = vec![self.height() > 1; self.width()];
            for row in self.rows() {
                for (is_padding, cell) in is_padding.iter_mut().zip(row) {
                    *is_padding &= cell.is(spare) && byte(self.text, cell.start) != b'?';
                }
            }
            // Marks are decoration as bullets, punctuation or in several columns. One column of them may be tiles.
            let is_attached =
                |cell: &Token| cell.is(MARK) && byte(self.text, cell.start - 1).is_ascii_digit();
            let is_decoration = spare == EMPTY
                || self.cells.iter().any(is_attached)
                || is_padding.iter().filter(|&&is| is).count() > 1;
            self = self.filter(&|_, _, column| {
                !(is_padding[column] && (is_decoration || (column == 0 && self.gap(1) == b" ")))
            });
            if self.height() == 1 || (self.is_ragged() && count(&self.cells, BLANK) > 0) {
                let is_kept = |cell: &Token| !cell.is(spare) || byte(self.text, cell.start) == b'?';
                let mut table = Self::new(self.text, self.breaks);
                for row in self.rows() {
                    let end = row.iter().rposition(is_kept).map_or(0, |last| last + 1);
                    table.add_row(slice(row, row.iter().position(is_kept).unwrap_or(0), end));
                }
                self = table;
            }
        }
        self
    }

    /// With a cell for each character, if it is written as `412503` or `123/4_6/758`.
    fn unpacked(&self) -> Option<Self> {
        let (size, length) = (self.size(), at(&self.cells, 0).len());
        let may_be_packed = match self.height() {
            1 => self.cells.iter().all(|cell| cell.len() == length),
            // One row may have a space for its blank.
            height => size < height + self.width(),
        };
        if !may_be_packed || distinct(&self.cells, size + 1) + 1 >= size.max(2) {
            return None;
        }
        let has_digits = self.cells.iter().any(|cell| !is_match(r"[^\d]*", cell.of(self.text)));
        let mut table = Self::new(self.text, self.breaks);
        for row in self.rows() {
            for word in row {
                let is_literal = word.len() > 17 && is_match(r"0x\w*", word.of(self.text));
                for (start, &symbol) in (word.start..).zip(word.of(self.text)) {
                    let digit = char::from(symbol).to_digit(if has_digits { 16 } else { 25 });
                    let (kind, value) = match (symbol.to_ascii_lowercase(), digit) {
                        _ if word.len() > LONGEST_PACKED => return None,
                        _ if is_literal && (start < word.start + 2 || symbol == b'_') => continue,
                        (_, None) if is_literal => break,
                        // On a small board, B stands for "blank".
                        (b'b', _) if has_digits && size * length < 12 => (BLANK, 0),
                        (b'0' | b'x' | b'_', _) => (BLANK, 0),
                        (_, Some(digit)) => (NUMBER, digit as i16 - if has_digits { 0 } else { 9 }),
                        (b'.' | b'*' | b'#' | b'?' | b'-', _) => (MARK, 0),
                        _ => return None,
                    };
                    append(&mut table.cells, &[Token { kind, value, start, end: start + 1 }]);
                }
            }
            table.end_row();
        }
        // Short numbers side by side are tiles of a larger board, unless their digits are a board.
        let is_long =
            length > 4 || (self.height() > 1 && length > 2) || size == 1 || count(&self.cells, ODD) > 0;
        let is_packed = is_long || distinct(&table.cells, table.size()) + 1 == table.size();
        Some(table.without_padding()).filter(|table| is_packed && table.size() > size.max(3))
    }

    /// Finds rows on one line from a gap that differs at regular steps, as in `4 1, 2 5, 0 3`.
    #[inline(never)]
    pub fn break_at_gaps(&mut self) {
        let (size, inner) = (self.size(), self.gap(1));
        let width = (2..size).find(|&index| self.gap(index) != inner).unwrap_or(0);
        if width == 0 || self.height() > 1 || self.breaks != Breaks::Lines || !size.is_multiple_of(width) {
            return;
        }
        let outer = self.gap(width);
        if (width..size).all(|index| self.gap(index) == if index % width == 0 { outer } else { inner }) {
            if inner.is_empty() || inner.trim_ascii_end() != outer.trim_ascii_end() {
                self.reshape(width, Breaks::Lines);
            } else if outer.len() > inner.len() {
                self.reshape(width, Breaks::Layout);
            }
        }
    }

    /// With the blank that is written as spaces, found from how the short row lines up with a full
    /// one. At the very end of a square, the spaces may have been trimmed.
    fn with_hole(&self) -> Option<Self> {
        let (text, width) = (self.text, self.width());
        if self.size() + 1 != self.height() * width || count(&self.cells, NUMBER) < self.size() {
            return None;
        }
        let index = self.rows().position(|row| row.len() < width)?;
        // The first row may be a size, which need not line up with the tiles.
        let last = self.height() - 1;
        let (short, full) = (self.row(index), self.row(last - usize::from(index == last)));
        // Numbers line up on their first digits or on their last.
        let aligned = [0, 1].into_iter().find_map(|last| {
            let place = |row, column| {
                let cell = at(row, column);
                cell.start + last * cell.len().saturating_sub(1) - line_start(text, cell.start)
            };
            let hole = (0..width - 1).find(|&at| place(short, at) != place(full, at)).unwrap_or(width - 1);
            let is_aligned = (hole + 1..width).all(|at| place(short, at - 1) == place(full, at));
            let filler = byte(text, line_start(text, short[0].start) + place(full, hole));
            (is_aligned && matches!(filler, b' ' | b'-')).then_some(hole)
        });
        let before = self.size() - short.len();
        let is_trimmed = self.height() == width
            && index + 1 == width
            && is_match(r"[^\n\]})]*\n[ \n|>]?", self.gap(before))
            && (before + 1..self.size()).all(|index| self.gap(index).len() <= self.gap(1).len());
        let column = aligned.or(is_trimmed.then_some(width - 1))?;
        // Rows can line up by chance, so a blank at the end needs a row with no other room for it.
        let room = |row: &[Token], column: usize| match column {
            0 => row[0].start - line_start(text, row[0].start),
            _ => row[column].start - row[column - 1].end,
        };
        let has_room =
            |column| self.rows().all(|row| row.len() < width || room(short, column) > room(row, column));
        let is_padded =
            self.rows().any(|row| row.len() == width && (1..width).any(|column| room(row, column) > 1));
        if column + 1 == width && !is_padded && (0..column).any(has_room) {
            return None;
        }
        let hole = index * width + column;
        let start = at(&self.cells, hole.saturating_sub(1)).start;
        let mut table = self.part(0, self.height());
        table.cells.insert(hole, Token { kind: BLANK, value: 0, start, end: start + 1 });
        table.reshape(width, self.breaks);
        Some(table)
    }
}
