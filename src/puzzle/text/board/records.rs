//! Lists with a board on each line beside other fields: an index, a name, a length or a goal.
//! The fields that hold boards in most of the first lines are taken to hold them in all.

use super::asides::without_asides;
use super::goals::{Found, Role, Stated, role};
use super::{prose, strict};
use crate::error::{Result, refusal};
use crate::puzzle::Shape;
use crate::puzzle::text::characters::{between, digits, line_start, quote};
use crate::puzzle::text::pattern::{byte, has_word, is_match, match_at};

const SAMPLE_LINES: usize = 7;
/// Boards are sought no further than this many fields after the last one.
const MOST_BESIDE: usize = 12;
const MOST_BOARDS_IN_LINE: usize = 4;
const LONGEST_LINE: usize = 50_000;
/// A length of fields that takes the rest of a line, however long.
const REST: usize = 1 << 24;
const GOAL_COLUMN: &str = r"(goal|target|final|end(?![a-z])|solved|solution[ _]?state)";

/// The start and end of a line or a field.
type Span = (usize, usize);

struct Layout<'a> {
    text: &'a [u8],
    /// `text` without its comments.
    plain: &'a [u8],
    delimiter: u8,
    flat_cols: Option<usize>,
    /// What stands above the list, where it may give a size.
    preamble: &'a [u8],
    names: Vec<Span>,
    /// The first field of each board in a line, and how many it takes.
    columns: Vec<Span>,
}

/// The boards of every line, and whether a header names the fields. `None` if `text` is no such list.
#[inline(never)]
pub(super) fn find(text: &[u8], flat_cols: Option<usize>) -> Option<(Vec<Found>, bool)> {
    let plain = &without_asides(text, false).0[..];
    let lines = fields(text, (0, text.len()), b'\n');
    let digits_in =
        |(start, end): Span| between(plain, start, end).iter().filter(|byte| byte.is_ascii_digit()).count();
    let sample: Vec<Span> = lines
        .iter()
        .copied()
        .filter(|&line| digits_in(line) > 4 && line.1 - line.0 < LONGEST_LINE)
        .take(SAMPLE_LINES)
        .collect();
    // An assignment is code, whose names are for the reader of prose.
    let typical = *sample
        .get(sample.len() / 2)
        .filter(|line| match_at(r"[^=\n]*=(?!>)[^\d\n]*\d+[^\w\n]+\d+[^\w\n]+\d", plain, line.0).is_none())?;
    // A lone line needs a header.
    if sample.len() == 1 && typical.0 <= 1 {
        return None;
    }
    let layout = b"\t;,| ".iter().find_map(|&delimiter| {
        let width =
            Some(fields(plain, typical, delimiter).len()).filter(|&width| width > 1 || delimiter == b' ')?;
        let above = lines.iter().rev().filter(|line| line.0 < typical.0);
        let header = above.copied().find(|&line| is_header(text, line, delimiter, width));
        let top = header.unwrap_or(*sample.first()?).0;
        let preamble = between(text, line_start(text, top.saturating_sub(100)), top);
        let names = header.map_or(Vec::new(), |line| fields(text, line, delimiter));
        let mut layout = Layout { text, plain, delimiter, flat_cols, preamble, names, columns: Vec::new() };
        layout.find_columns(&sample[sample.partition_point(|&line| Some(line) <= header)..], width);
        (!layout.columns.is_empty()).then_some(layout)
    })?;

    let (mut found, width) = (Vec::new(), fields(plain, typical, layout.delimiter).len());
    let mut last_end = layout.names.last().map_or(0, |name| name.1);
    let goal_column = layout.column(r"(goal|target)[ _]?(state|board)?");
    for &line in &lines {
        let (row, written) = (fields(plain, line, layout.delimiter), between(plain, line.0, line.1));
        // Titles, counts and totals are passed over, but nothing that could be a board or a row of one.
        let is_full = row.len() == width && (width > 3 || !layout.names.is_empty()) && line.0 > last_end;
        let is_numbers =
            match_at(r"([^a-z\d]*\d+(?![a-z]))([^a-z\d]+\d+)([^a-z\d]+\d)", written, 0).is_some();
        let is_record = is_numbers
            || 2 * digits_in(line) > digits_in(typical)
            || (is_full && !has_word("total", written));
        if !is_record
            || is_match(r"[\s,;|:+=-]*", written)
            || layout.names.first().is_some_and(|name| name.1 >= line.0)
        {
            continue;
        }
        let named =
            goal_column.filter(|&at| layout.columns.iter().all(|column| column.0 != at)).map(|at| (at, 1));
        for &column in layout.columns.iter().chain(&named) {
            let ((start, end), name) = (span(&row, column, line), layout.name(column.0));
            let is_goal = has_word(GOAL_COLUMN, name) && (layout.columns.len() > 1 || named.is_some());
            if !is_goal || start < end {
                let role = if is_goal { Role::Goal } else { role(text, last_end, start, end) };
                found.push(Found { start, end, role, value: layout.read(&row, column, line) });
                last_end = end;
            }
        }
    }
    // A single board is a list only in a field of its own, below that field's name.
    let has_header = !layout.names.is_empty();
    let is_table = has_header && layout.delimiter != b' ' && layout.columns[0].1 == 1;
    (found.iter().filter(|one| one.value.is_ok()).count() > 1 || is_table).then_some((found, has_header))
}

/// The fields of `line`, without spaces and quotes around them. Quotes and brackets keep theirs together.
#[inline(never)]
fn fields(text: &[u8], line: Span, delimiter: u8) -> Vec<Span> {
    let (mut all, mut start, mut depth, mut is_quoted) = (Vec::new(), line.0, 0_isize, false);
    for at in line.0..=line.1 {
        let here = byte(text, at);
        is_quoted ^= here == b'"';
        depth += isize::from(b"([{".contains(&here)) - isize::from(b")]}".contains(&here));
        if at == line.1 || (here == delimiter && (here == b'\n' || (!is_quoted && depth <= 0))) {
            let is_kept = |at: &usize| !matches!(byte(text, *at), b' ' | b'"') || delimiter == b'\n';
            let first = (start..at).find(is_kept).unwrap_or(at);
            if delimiter != b' ' || first < at {
                all.push((first, (first..at).rfind(is_kept).map_or(at, |last| last + 1)));
            }
            start = at + 1;
        }
    }
    all
}

/// The text that `length` fields of `row` cover from `first` on, as far as there are any.
#[inline(never)]
fn span(row: &[Span], (first, length): Span, line: Span) -> Span {
    let last = row.get(first..row.len().min(first + length)).and_then(<[Span]>::last);
    last.map_or((line.1, line.1), |last| (row[first].0, last.1))
}

/// Whether `line` has `width` names. A data frame numbers its columns, and leaves out its index's.
fn is_header(text: &[u8], line: Span, delimiter: u8, width: usize) -> bool {
    let (names, written) = (fields(text, line, delimiter), between(text, line.0, line.1));
    let is_name = |name: &Span| {
        is_match(r"(#? *[^\s\d?=:\[{_-][^\d=:\[]*\d?\d?[^\d=:\[]*)?", between(text, name.0, name.1))
    };
    names.len() == width
        && ((names.iter().all(is_name) && has_word("[a-z]", written))
            || match_at("[,;\t]0[,;\t]1[,;\t]2[,;\t]3", written, 0).is_some())
}

impl Layout<'_> {
    /// The longest stretch of fields that is a board is taken, and then any that follow it.
    fn find_columns(&mut self, sample: &[Span], width: usize) {
        let (mut first, mut end) = (0, 0);
        while first < width.min(end + MOST_BESIDE) && self.columns.len() < MOST_BOARDS_IN_LINE {
            let has_shape = |&length: &usize| match self.flat_cols {
                Some(cols) => length.is_multiple_of(cols) && length / cols.max(1) <= Shape::MAX_SIDE,
                None => Shape::usual(length).is_some(),
            };
            let mut lengths = [REST].into_iter().chain((5..width - first).rev().filter(has_shape)).chain([1]);
            let misses = |column| {
                let misses = sample.iter().filter(|&&line| !self.has_board(line, column));
                misses.take(sample.len().div_ceil(2)).count()
            };
            match lengths.find(|&length| misses((first, length)) < sample.len().div_ceil(2)) {
                // An index may happen to equal the last tile.
                Some(length) if length > 1 && misses((first + 1, length)) <= misses((first, length)) => {
                    first += 1
                }
                Some(length) => {
                    let length = if first + 1 == width && self.delimiter != b' ' { 1 } else { length };
                    self.columns.push((first, length));
                    (first, end) = (first + length, first + length);
                }
                None => first += 1,
            }
        }
    }

    /// Whether these fields are a whole board and nothing else. Up to five digits are an id or a count.
    fn has_board(&self, line: Span, column: Span) -> bool {
        let row = fields(self.plain, line, self.delimiter);
        let (start, end) = span(&row, column, line);
        let is_mixed = |field: &Span| {
            !is_match(r"(\w\w?\w?\w?|[^\d]*|[\d/._-]*)", between(self.plain, field.0, field.1))
        };
        let inside = row.get(column.0..row.len().min(column.0 + column.1)).unwrap_or_default();
        let is_spread = inside.len() > 3
            && !inside.iter().any(is_mixed)
            && !has_word("(?!null|none)[a-z][a-z]", between(self.plain, start, end));
        let is_whole = |cells: usize| {
            // The next tile beside them would make these only part of a board.
            let is_next = |field: &Span| digits(between(self.plain, field.0, field.1)) == (cells, b"");
            cells > 3
                && (inside.len() == 1
                    || !row.iter().filter(|field| field.0 >= end || field.1 <= start).any(is_next))
        };
        end - start > 5
            && (inside.len() == 1 || is_spread)
            && matches!(self.read(&row, column, line), Ok(Stated::Board(board)) if is_whole(board.tiles().len()))
    }

    fn name(&self, column: usize) -> &[u8] {
        self.names.get(column).map_or(&[], |name| between(self.text, name.0, name.1))
    }

    #[inline(never)]
    fn column(&self, name: &'static str) -> Option<usize> {
        (0..self.names.len()).find(|&column| is_match(name, self.name(column)))
    }

    /// Reads some fields as a text of their own, below all that the list says about their size.
    #[inline(never)]
    fn read(&self, row: &[Span], column: Span, line: Span) -> Result<Stated> {
        let field = |column| {
            let (start, end) = span(row, column, line);
            between(self.plain, start, end)
        };
        let (mut text, written) = (b"\n".to_vec(), field(column));
        if self.preamble.iter().any(u8::is_ascii_digit) {
            text.extend_from_slice(self.preamble);
        }
        for (name, label) in [(r"((n_?)?rows|height)", "\nrows="), (r"((n_?)?col(umn)?s|width)", "\ncols=")] {
            if let Some(column) = self.column(name) {
                text.extend_from_slice(label.as_bytes());
                text.extend_from_slice(field((column, 1)));
            }
        }
        let quick = strict::read(written, self.flat_cols).filter(|_| text.len() == 1).map(Stated::Board);
        if let Some(stated) = quick.or_else(|| Stated::named(written)) {
            return Ok(stated);
        }
        for part in [b"\nboard:\n", written, b"\n"] {
            text.extend_from_slice(part);
        }
        let mut found = prose::find(&text, self.flat_cols);
        found.pop().filter(|one| found.is_empty() && one.start + written.len() + 1 >= text.len()).map_or_else(
            || {
                Err(refusal!(
                    InvalidBoard,
                    "Column {} must hold a board, but has {}.",
                    column.0 + 1,
                    quote(written)
                ))
            },
            |one| one.value,
        )
    }
}
