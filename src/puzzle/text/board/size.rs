//! What a text says about a board's size, and the shape that follows.

use super::table::{Breaks, Table};
use crate::error::{Error, Result, refusal};
use crate::puzzle::Shape;
use crate::puzzle::text::characters::{after, digits};
use crate::puzzle::text::pattern::{byte, match_at, starts_word};

/// What the last two numbers of a statement are.
#[derive(Clone, Copy)]
enum Sides {
    RowsCols,
    ColsRows,
    /// Programs disagree on which comes first.
    Either,
    Rows,
    Cols,
    /// One side, if it fits the board.
    Perhaps,
    /// Both sides, if they fit the board.
    PerhapsBoth,
}

/// In these, `@` is a digit of the board itself.
const STATEMENTS: [(&str, Sides); 10] = [
    // The game ids of Simon Tatham's puzzles.
    (r"\d+x\d+:(?=@+,)", Sides::ColsRows),
    (r"[1-9]\d?[x*][1-9]\d?(?!\w)", Sides::Either),
    (r"\w+ ?\[\d*\]\[\d+\] *=\s*[{(\[]\s*(?=@)", Sides::RowsCols),
    (r#"((re)?shape|view)["' :=]*[(\[]+(-|\d+), *(-|\d+)"#, Sides::RowsCols),
    (r"(re)?shape\(+-1, *\d+", Sides::Cols),
    (r#"(\d+ rows|(n?rows|nrow|height)["' \t,:=(]*(is )?\d+(?! \d))"#, Sides::Rows),
    (r#"(\d+ col(umn)?s|(n?cols|ncol|columns|width|w(?!\w))["' \t,:=(]*(is )?\d+(?! \d))"#, Sides::Cols),
    (r"(chunk(s|ed)?|each_slice|grouped|batched)\((\[[^\[\]]*\], *)?\d+\)", Sides::Cols),
    (r"[a-z]\w*\((\d+, *[\[{]@|[\[{]@[^\[\]{}]*[\]}], *\d+\))", Sides::Perhaps),
    (r"\d+(?=[^\d@]+\d)", Sides::PerhapsBoth),
];

/// Two sides, of which 0 stands for whatever fits.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub sides: [usize; 2],
    /// Whether the rows are known to come first.
    pub is_ordered: bool,
    /// Whether it is surely a size. Any other is one only if it fits the board.
    pub is_sure: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Sizes {
    /// The best of those that fit the board.
    fitting: Option<Size>,
    /// One that is sure and does not.
    unfit: Option<Size>,
    /// The caller's width for a flat board.
    flat_cols: Option<usize>,
}

impl Sizes {
    /// Finds what the words `around` a board of `cells` cells say.
    #[inline(never)]
    pub fn find(around: &[u8], cells: usize, flat_cols: Option<usize>) -> Self {
        let (mut sizes, mut named, mut at) = (Self { fitting: None, unfit: None, flat_cols }, [0; 2], 0);
        while at < around.len() {
            let start = at;
            at += 1;
            for &(pattern, meaning) in STATEMENTS.iter().filter(|_| starts_word(around, start)) {
                let Some(end) = match_at(pattern, around, start) else { continue };
                let [a, b] = last_two(around.get(start..end).unwrap_or_default());
                let (sides, is_ordered, is_sure) = match meaning {
                    Sides::Rows | Sides::Cols if b > Shape::MAX_SIDE => break,
                    Sides::Rows | Sides::Cols => {
                        (named[usize::from(matches!(meaning, Sides::Cols))], at) = (b, end);
                        break;
                    }
                    Sides::RowsCols => ([a, b], true, true),
                    Sides::ColsRows => ([b, a], true, true),
                    Sides::Either => ([a, b], false, true),
                    Sides::Perhaps => ([0, b], false, false),
                    Sides::PerhapsBoth => {
                        let next = match_at(r"[^\d]*", around, end).unwrap_or(end);
                        ([b, digits(after(around, next)).0.max(1)], false, false)
                    }
                };
                sizes.add(Size { sides, is_ordered, is_sure }, cells);
                break;
            }
        }
        if named != [0; 2] {
            (sizes.fitting, sizes.unfit) = (None, None);
            sizes.add(Size { sides: named, is_ordered: true, is_sure: true }, cells);
        }
        sizes
    }

    #[inline(never)]
    pub fn add(&mut self, size: Size, cells: usize) {
        let [a, b] = size.sides;
        let sides = [if a == 0 { cells / b.max(1) } else { a }, if b == 0 { cells / a.max(1) } else { b }];
        if sides[0].checked_mul(sides[1]) != Some(cells) {
            self.unfit = self.unfit.or(Some(size).filter(|size| size.is_sure));
        } else if self.fitting.is_none_or(|old| size.is_sure && !old.is_sure)
            && (size.is_sure || (a + b > 0 && !sides.contains(&1)))
        {
            self.fitting = Some(Size { sides, ..size });
        }
    }

    /// The shape of `table`, which must agree with all that the text says.
    pub fn shape(&self, table: &Table) -> Result<Shape> {
        let (cells, length) = (table.size(), table.width());
        if let (Some(unfit), None) = (self.unfit, self.fitting) {
            return Err(unfit.contradiction(&format!("has {cells} cells")));
        }
        // One number a line is as likely a flat list as a column.
        let has_lines = table.breaks == Breaks::Lines && table.height() > 1;
        let is_suggested = table.breaks == Breaks::Layout || (has_lines && length == 1);
        let cols = match (self.fitting, self.flat_cols) {
            _ if table.breaks == Breaks::Rows || (has_lines && length > 1) => Some(length),
            (Some(Size { sides: [rows, cols], is_ordered, .. }), _) if is_ordered || rows == cols => {
                Some(cols)
            }
            (_, Some(cols)) => Some(cols),
            (Some(size), _) if is_suggested && size.sides.contains(&length) => Some(length),
            // Six cells are 2×3 unless something says otherwise, and this does not.
            (Some(Size { sides: [2, 3], .. }), _) => None,
            (Some(Size { sides: [a, b], .. }), _) => return Err(ambiguous(cells, b, a)),
            _ => match Shape::usual(cells) {
                Some(usual) if is_suggested && usual.cols() != length => {
                    return Err(ambiguous(cells, length, usual.cols()));
                }
                _ => is_suggested.then_some(length),
            },
        };
        let shape = Shape::of_flat(cells, cols)?;
        match self.fitting {
            Some(size @ Size { sides: [rows, cols], is_sure: true, .. })
                if shape.cols() != cols && (size.is_ordered || shape.cols() != rows) =>
            {
                Err(size.contradiction(&format!("is {shape}")))
            }
            _ => Ok(shape),
        }
    }
}

/// The last two numbers of `statement`. A pair of empty brackets or a dash counts as 0.
fn last_two(statement: &[u8]) -> [usize; 2] {
    let mut last = [0; 2];
    for at in 0..statement.len() {
        if byte(statement, at) == b'-'
            || (byte(statement, at).is_ascii_digit() && !byte(statement, at.wrapping_sub(1)).is_ascii_digit())
        {
            last = [last[1], digits(after(statement, at)).0];
        }
    }
    last
}

impl Size {
    #[inline(never)]
    fn contradiction(&self, found: &str) -> Error {
        let stated = match self.sides {
            [rows, 0] => format!("{rows} rows"),
            [0, cols] => format!("{cols} columns"),
            [a, b] => format!("the size {a}×{b}"),
        };
        refusal!(InvalidBoard, "The text gives {stated}, but the board {found}.")
    }
}

#[inline(never)]
fn ambiguous(cells: usize, cols: usize, other_cols: usize) -> Error {
    let (rows, other_rows) = (cells / cols.max(1), cells / other_cols.max(1));
    refusal!(
        AmbiguousShape,
        "The board could be {rows}×{cols} or {other_rows}×{other_cols} (rows × columns); \
         split its rows with \"/\" or give its width (cols)."
    )
    .for_option("cols")
}
