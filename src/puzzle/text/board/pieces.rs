//! Finds the pieces of a text that are boards, or were meant to be.
//!
//! A board holds each tile once. So rows belong together where one has the tiles that the others
//! lack, and a new board starts where the tiles repeat.

use super::grid::Grid;
use super::runs::Run;
use super::table::{Breaks, Table};
use super::token::*;
use crate::puzzle::Shape;
use crate::puzzle::text::characters::between;
use crate::puzzle::text::pattern::{byte, has_word, is_match, match_at};

/// Fewer numbers than this turn up together in any prose.
const FEWEST_CELLS: usize = 4;
/// The cells of the smallest board that is unlikely to turn up by chance.
const SURE_CELLS: usize = 6;

pub(super) struct Piece<'a> {
    pub written: Table<'a>,
    pub grid: Grid<'a>,
    /// Whether it is one row, or was put together from such.
    is_rows: bool,
    /// Whether it is laid out like the board before it, and so cannot be passed over.
    is_listed: bool,
}

/// What ties a piece to the one before, apart from its tiles.
#[derive(Clone, Copy)]
enum Tie {
    None,
    /// They are items of one list.
    Item,
    /// They are on one line with just this word between them.
    Word(Token),
}

/// The boards among `runs`, in order, with those that are faulty.
#[inline(never)]
pub(super) fn find<'a>(text: &'a [u8], tokens: &[Token], runs: &[Run]) -> Vec<Piece<'a>> {
    let (mut pieces, mut last) = (Vec::new(), None);
    for run in runs {
        let cells = slice(tokens, run.first, run.last + 1);
        let is_listed = at(tokens, run.first.wrapping_sub(1)).is(OPEN | LABEL);
        let has_tiles =
            count(cells, NUMBER | ODD) > 0 || count(cells, if is_listed { CELL } else { BLANK }) > 1;
        if !has_tiles && match_at(r"(0|\?[^\n?]*\?)", text, at(cells, 0).start).is_none() {
            continue;
        }
        let gap = slice(tokens, last.replace(run.last).map_or(run.first, |last| last + 1), run.first);
        // A word between cells is a wrong tile, unless prose goes on after one number.
        let goes_on = at(tokens, seek(tokens, run.first + 1, !SEPARATOR)).is(WORD);
        let (table, word) = (run.table(text, tokens), *at(gap, seek(gap, 0, WORD)));
        // So is a line of as many words as there are columns.
        let is_row = pieces.last().is_some_and(|piece: &Piece| piece.size() > 1)
            && matches!(gap, [first, line @ .., last] if first.is(NEWLINE) && last.is(NEWLINE)
            && count(line, !(WORD | SEPARATOR)) == 0 && count(line, WORD) == table.width());
        let mut tie = match () {
            _ if word.is(WORD) && (is_row || (count(gap, !SEPARATOR) == 1 && !goes_on)) => Tie::Word(word),
            _ if run.brackets[0] == b'[' && at(tokens, run.first.wrapping_sub(1)).is(COMMA) => Tie::Item,
            _ if byte(text, at(cells, 0).start) == b'[' => Tie::Item,
            _ => Tie::None,
        };
        for piece in split(Piece::new(table)) {
            add(&mut pieces, piece, std::mem::replace(&mut tie, Tie::None));
        }
    }

    // Among equals the first, and a board or a list before a string of digits, which may be an id.
    let rank = |piece: &&Piece| {
        let is_sure = piece.grid.is_board && piece.size() >= SURE_CELLS;
        let is_list = piece.written.size() >= FEWEST_CELLS;
        (is_sure, is_list, if is_sure { usize::MAX - piece.size() } else { piece.size() })
    };
    let best = pieces.iter().rev().max_by_key(rank).filter(|best| best.is_more_than_a_number(pieces.len()));
    let (best, size) = best.map_or((0, 0), |best| (best.written.start(), best.size()));
    pieces.retain(|piece| size > 0 && (piece.written.start() == best || piece.counts_beside(size)));
    pieces
}

/// The boards of a run, or the run itself unless it has several.
fn split(whole: Piece) -> Vec<Piece> {
    if whole.grid.is_board {
        return vec![whole];
    }
    let (mut table, mut pieces) = (whole.written.tidied(), Vec::new());
    table.break_at_gaps();
    for index in 0..table.height() {
        add(&mut pieces, Piece::new(table.part(index, index + 1)), Tie::None);
    }
    for piece in &mut pieces {
        piece.is_listed = piece.size() > 2;
        if piece.written.height() > 1 {
            (piece.grid.table.breaks, piece.is_rows) = (table.breaks, false);
        }
    }
    let size = pieces.iter().fold(FEWEST_CELLS, |size, piece| size.max(piece.size()));
    let is_whole =
        |piece: &&Piece| piece.size() == size || (piece.grid.is_board && piece.size() >= FEWEST_CELLS);
    if pieces.iter().filter(is_whole).count() < 2 {
        pieces.clear();
        pieces.push(whole);
    }
    pieces
}

/// Joins `next` to the last piece if it is more of that, and otherwise starts a new one with it.
#[inline(never)]
fn add<'a>(pieces: &mut Vec<Piece<'a>>, mut next: Piece<'a>, tie: Tie) {
    // Lone numbers, such as those of rows, do not part one row from the next.
    let is_close = matches!(tie, Tie::Word(_)) || next.size() < 2;
    let lone = pieces.iter().rev().take(2).take_while(|piece| !is_close && piece.size() < 2).count();
    let index = pieces.len().wrapping_sub(lone + 1);
    if let Some(last) = pieces.get_mut(index) {
        if last.goes_on_in(&next, tie) {
            let mut written = last.written.part(0, last.written.height());
            let is_rows = last.is_rows && next.is_rows;
            if let Tie::Word(word) = tie {
                written.add_row(&[Token { kind: ODD, ..word }]);
            }
            next.written.rows().for_each(|row| written.add_row(row));
            written.breaks = if written.breaks == Breaks::Layout { Breaks::Lines } else { written.breaks };
            *last = Piece { is_rows, is_listed: last.is_listed, ..Piece::new(written) };
            return pieces.truncate(index + 1);
        }
        next.is_listed |= last.is_like(&next) && last.grid.table.height() > 1;
    }
    pieces.push(next);
}

impl<'a> Piece<'a> {
    #[inline(never)]
    fn new(written: Table<'a>) -> Self {
        let grid = Grid::new(&written);
        Self { is_rows: grid.table.height() == 1, is_listed: false, written, grid }
    }

    pub fn size(&self) -> usize {
        self.grid.table.size()
    }

    fn width(&self) -> usize {
        self.grid.table.width()
    }

    /// Its cells. A row such as `12 30` may be a board, but beside others it is two tiles.
    fn tiles(&self) -> &[Token] {
        let is_row = self.written.width() > 1 && at(&self.written.cells, 0).len() == 2;
        if is_row { &self.written.cells } else { &self.grid.table.cells }
    }

    /// Whether the two are rows of one length.
    fn is_like(&self, next: &Self) -> bool {
        self.is_rows
            && next.is_rows
            && (self.width() == next.width() || self.written.width() == next.written.width().max(2))
    }

    /// Whether this is a board, and `other` has just the tiles that would come next on a larger one.
    #[inline(never)]
    fn is_outgrown_by(&self, other: &Self) -> bool {
        let (cells, next) =
            (&other.grid.table.cells, self.size()..=self.size() + other.size() + self.width());
        self.grid.is_board
            && other.width() <= self.width().max(2)
            && count(cells, NUMBER) > 0
            && cells.iter().all(|cell| !cell.is(NUMBER) || next.contains(&(cell.value as usize)))
    }

    /// Whether `next` is more of the same board.
    fn goes_on_in(&self, next: &Self, tie: Tie) -> bool {
        // Far past the size of any board, nothing more is learnt by joining.
        if self.written.height() > Shape::MAX_SIDE + 2
            || self.size() > Shape::MAX_SIDE * (Shape::MAX_SIDE + 4)
        {
            return false;
        }
        let is_part = self.is_outgrown_by(next) || next.is_outgrown_by(self);
        let has_board = [self, next].iter().any(|piece| piece.grid.is_board && piece.size() > 2);
        if self.size().min(next.size()) < 2 {
            // A lone number is a note, unless something ties it to the rest.
            return match tie {
                Tie::None => false,
                Tie::Item => is_part,
                Tie::Word(_) => !has_board || (is_part && self.size() <= FEWEST_CELLS),
            };
        }
        let (own, new) = (self.tiles(), next.tiles());
        let (a, b, height) = (self.width(), next.width(), self.grid.table.height());
        let mut both = Vec::new();
        append(&mut both, own);
        append(&mut both, new);
        let end = both.len().max(a * a).min(Shape::MAX_SIDE * Shape::MAX_SIDE) * 2;
        let repeats = distinct(own, end) + distinct(new, end) - distinct(&both, end);
        let is_another = 2 * repeats > count(new, NUMBER) && (has_board || repeats > 3 || height >= a);
        // An empty line parts two boards, unless there is one between all the rows.
        let is_spaced = |gap| match_at(r"[^\n]*\n[ \t,;]*\n", gap, 0).is_some();
        let gap = between(self.written.text, self.written.end(), next.written.start());
        let is_apart = height > 1 && is_spaced(gap) && !is_spaced(self.grid.table.gap(a));
        let are_parts = !has_board && (matches!(tie, Tie::Word(_)) || 2 * a.min(b) > a.max(b));
        !is_another && (is_part || (!is_apart && (are_parts || self.is_like(next))))
    }

    /// In a sentence, 0 is not a 1×1 board, nor is 2013 a 2×2.
    fn is_more_than_a_number(&self, pieces: usize) -> bool {
        let (text, start, end) = (self.written.text, self.written.start(), self.written.end());
        let is_bare = !has_word("[a-z]", between(text, start.saturating_sub(40), text.len().min(end + 40)));
        let is_set_off = is_bare || matches!(byte(text, end), b'/' | b']' | b'}' | b')');
        (self.grid.is_board || !is_match(r"[^\d]*", between(text, start, end)))
            && match self.size() {
                1 => at(&self.written.cells, 0).is(BLANK) && is_set_off && pieces == 1,
                size => size > FEWEST_CELLS || self.written.size() > 1 || is_set_off,
            }
    }

    /// Whether this could be a board, perhaps mistyped, in a text whose boards have `size` cells.
    fn counts_beside(&self, size: usize) -> bool {
        let (Table { text, cells, .. }, own) = (&self.grid.table, self.size());
        let (start, has_blank) = (self.written.start(), count(cells, NUMBER) < own);
        let is_one_word = count(&self.written.cells, SOLID) == 1 && match_at("0x", text, start).is_none();
        let is_board =
            self.grid.is_board && (own >= SURE_CELLS || (own == FEWEST_CELLS && has_blank && !is_one_word));
        let is_moves = has_word(
            r"(moves|solution|path)[^a-z]*(?![^\n])",
            between(text, start.saturating_sub(16), start),
        );
        let tiles = distinct(cells, own.max(size) + 1) + usize::from(has_blank);
        match is_one_word {
            _ if self.is_listed || is_board => true,
            // A string of digits is an id, unless it is about as long as a board.
            true => own > FEWEST_CELLS && own.abs_diff(size) < 2,
            false => {
                !is_moves && own >= FEWEST_CELLS && (own == size || tiles >= SURE_CELLS || 2 * tiles > size)
            }
        }
    }
}
