//! Finds the runs of cells that no word or change of nesting breaks, and splits each into rows.

use super::table::{Breaks, Table};
use super::token::*;
use crate::puzzle::text::pattern::{byte, match_at};

/// Stands for a gap with no separator in it.
const SPACE: Kinds = WORD;

#[derive(Clone, Copy)]
pub(super) struct Run {
    /// The indices of its first and last cells.
    pub first: usize,
    pub last: usize,
    depth: usize,
    /// The innermost opening bracket and the one outside it, or 0.
    pub brackets: [u8; 2],
}

/// The runs, and the start of a bracket of cells that is never closed.
#[inline(never)]
pub(super) fn find(text: &[u8], tokens: &[Token]) -> (Vec<Run>, Option<usize>) {
    let (mut runs, mut open): (Vec<Run>, Vec<usize>) = (Vec::new(), Vec::new());
    let line_has_prose = |start| at(tokens, seek(tokens, start, PROSE | NEWLINE)).is(PROSE);
    let (mut is_broken, mut has_prose) = (true, line_has_prose(0));
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            OPEN => open.push(token.start),
            CLOSE => drop(open.pop()),
            WORD | LABEL => is_broken = true,
            // A line with prose on it is a run of its own, so "Puzzle 12" is no row of the grid below.
            NEWLINE => {
                let had_prose = std::mem::replace(&mut has_prose, line_has_prose(index + 1));
                is_broken |= open.is_empty() && (had_prose || has_prose);
            }
            // The bullet of a bracketed row.
            MARK if at(tokens, index + 1).is(OPEN) => {}
            _ if token.is(CELL) => {
                let depth = open.len();
                let bracket = |out| open.get(depth.wrapping_sub(out)).map_or(0, |&start| byte(text, start));
                let brackets = [bracket(1), bracket(2)];
                match runs.last_mut() {
                    Some(run) if !is_broken && (run.depth, run.brackets) == (depth, brackets) => {
                        run.last = index
                    }
                    _ => runs.push(Run { first: index, last: index, depth, brackets }),
                }
                is_broken = false;
            }
            _ => {}
        }
    }
    let holds_cells =
        |&start: &usize| match_at(r#"(<tr[^>]*>\s*<td>|[\[{(\s"']+)[\d_-]"#, text, start).is_some();
    (runs, open.iter().rev().take(3).copied().find(holds_cells))
}

impl Run {
    #[inline(never)]
    pub fn table<'a>(&self, text: &'a [u8], tokens: &[Token]) -> Table<'a> {
        let mut start = self.first;
        while at(tokens, start.wrapping_sub(1)).is(SEPARATOR) {
            start -= 1;
        }
        let end = seek(tokens, self.last + 1, !SEPARATOR);
        let inside = slice(tokens, self.first, self.last + 1);
        let (has_brackets, has_lines) = (count(inside, OPEN) > 0, count(inside, NEWLINE) > 0);

        // A separator that is in only some of the gaps of a line is between its rows.
        let (in_any, in_all) = separators(inside);
        let mut between_rows = in_any & !in_all & (SEMICOLON | SLASH | if has_lines { 0 } else { PIPE });
        if !has_lines && count(slice(tokens, self.first, end), SLASH) > 0 {
            // In a list of such boards, a comma is between two of them.
            between_rows = SLASH | if self.depth > 0 && in_any & SPACE != 0 { in_any & COMMA } else { 0 };
        }
        let row_end = if has_brackets { CLOSE } else { between_rows | NEWLINE };
        // The cells of a list or an HTML table may each have a line to themselves.
        let is_unparted = in_any & SEPARATOR == 0 && self.depth > 0 && (has_brackets || in_any == 0);
        let between_fields = if is_unparted { COMMA } else { in_any & SEPARATOR & !row_end };
        let field_end = between_fields & between_fields.wrapping_neg();
        // Beyond a separator at the edge of a row is an empty cell, unless it is a border or the
        // comma that code allows at the end of a line.
        let has_border = at(tokens, start).is(PIPE) && at(tokens, end - 1).is(PIPE);
        let edge = if self.depth > 0 || has_border { 0 } else { row_end };

        let doubled = if self.brackets[0] == self.brackets[1] && !has_lines { self.brackets[0] } else { 0 };
        let is_list = self.depth > 0 && !has_brackets && between_rows == 0;
        let breaks = if has_brackets || between_rows & SLASH != 0 || doubled == b'[' {
            Breaks::Rows
        } else if is_list && field_end == COMMA && (has_lines || doubled == b'{') {
            Breaks::Layout
        } else {
            Breaks::Lines
        };
        let (mut table, mut previous) = (Table::new(text, breaks), at(tokens, start.wrapping_sub(1)).kind);
        for token in (start..=end).map(|index| at(tokens, index)) {
            if (token.is(field_end) && previous & (field_end | edge) != 0)
                || (token.is(field_end & COMMA) && previous == OPEN)
                || (token.is(edge) && previous == field_end)
            {
                append(&mut table.cells, &[Token { kind: EMPTY, end: token.start, ..*token }]);
            }
            if token.is(CELL) && token.start <= at(tokens, self.last).start {
                append(&mut table.cells, &[*token]);
            } else if token.is(row_end) {
                table.end_row();
            }
            previous = if token.is(NEWLINE & !row_end) { previous } else { token.kind };
        }
        table.end_row();
        // Formatters wrap a list where they please, and often after every item.
        if is_list && (table.is_ragged() || table.width() == 1) {
            table.reshape(usize::MAX, Breaks::Lines);
        }
        table
    }
}

/// The separators that are in any, and in all, of the gaps between two cells on one line.
fn separators(tokens: &[Token]) -> (Kinds, Kinds) {
    let (mut in_any, mut in_all, mut gap) = (0, SEPARATOR, NEWLINE);
    for token in tokens {
        if token.is(CELL) && gap & NEWLINE == 0 {
            (in_any, in_all) = (in_any | if gap == 0 { SPACE } else { gap & SEPARATOR }, in_all & gap);
        }
        gap = if token.is(CELL) { 0 } else { gap | token.kind };
    }
    (in_any, in_all)
}
