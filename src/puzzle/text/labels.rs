//! Boards whose tiles carry labels, which may repeat or be left open.

use super::length::{check_length, excerpt};
use crate::error::{Fault, Result};
use crate::limits::MAX_BOARD_TEXT;
use crate::puzzle::{Board, Goal, Puzzle, Shape};

/// In a goal, a cell that does not matter. On a board, a tile that does not.
const ANY: &str = "?";
const BLANK: &str = "_";
/// The blank, unless there is a [`BLANK`].
const ZERO: &str = "0";

/// Labels row by row.
pub(crate) struct Labels<'a> {
    pub shape: Shape,
    pub cells: Vec<&'a str>,
}

/// A labelled board and goal, in numbers.
pub(crate) struct Numbering<'a> {
    pub board: Board,
    pub goal: Board,
    pub alike: Vec<Vec<u16>>,
    /// `None` if every cell of the goal matters.
    pub only: Option<Vec<u16>>,
    /// By tile.
    pub labels: Vec<&'a str>,
}

impl Puzzle {
    /// Reads a board and a goal whose tiles have labels, and returns the puzzle with the label of
    /// each tile. Equal labels are alike, `_` or else `0` is the blank, and `?` does not matter. Rows
    /// are on lines or between slashes, and cells between spaces or commas, or else one character each.
    ///
    /// ```
    /// use sliding_puzzle_wasm::{Puzzle, Solver};
    ///
    /// let (puzzle, labels) = Puzzle::from_labels("111/222/330", "332/221/110")?;
    /// assert_eq!(Solver::new().solve(&puzzle), Some(24));
    /// assert_eq!(labels[usize::from(puzzle.board().tiles()[0])], "1");
    /// # Ok::<(), sliding_puzzle_wasm::Error>(())
    /// ```
    pub fn from_labels<'a>(board: &'a str, goal: &str) -> Result<(Self, Vec<&'a str>)> {
        let found = Numbering::new(&Labels::parse(board, "board")?, &Labels::parse(goal, "goal")?)?;
        let puzzle = Self::between(found.board, found.goal)?.with_alike(&found.alike)?;
        let puzzle = match found.only {
            Some(tiles) => puzzle.with_only(&tiles)?,
            None => puzzle,
        };
        Ok((puzzle, found.labels))
    }
}

impl<'a> Labels<'a> {
    /// Reads rows on lines or between slashes. `subject` is "board" or "goal".
    pub fn parse(text: &'a str, subject: &'static str) -> Result<Self> {
        check_length(text, MAX_BOARD_TEXT)?;
        let is_gap = |c: char| c == ',' || c == '\u{feff}' || c.is_whitespace();
        let rows = || text.split(['\n', '\r', '/']).map(|row| row.trim_matches(is_gap));
        let has_gaps = rows().any(|row| row.contains(is_gap));
        let (mut cells, mut height, mut width) = (Vec::new(), 0, 0);
        for mut row in rows().filter(|row| !row.is_empty()) {
            let start = cells.len();
            while !row.is_empty() {
                let length =
                    if has_gaps { row.find(is_gap).unwrap_or(row.len()) } else { symbol_length(row) };
                let (label, rest) = row.split_at_checked(length).expect("a label ends between characters");
                cells.push(label);
                row = rest.trim_matches(is_gap);
                Shape::new(height + 1, cells.len() - start)?;
            }
            let length = cells.len() - start;
            height += 1;
            if height > 1 && length != width {
                return Err(Fault::RaggedRows { subject, row: height, cells: length, expected: width }.into());
            }
            width = length;
        }
        Ok(Self { shape: Shape::new(height, width)?, cells })
    }

    fn count(&self, label: &str) -> usize {
        self.cells.iter().filter(|&&cell| cell == label).count()
    }
}

/// The length of the first character, with the accents and emoji modifiers that belong to it.
fn symbol_length(text: &str) -> usize {
    const JOINER: char = '\u{200d}';
    let mut previous = JOINER;
    for (offset, c) in text.char_indices() {
        let is_modifier = matches!(c as u32, 0x300..=0x36f | 0x20e3 | 0xfe0e | 0xfe0f | 0x1f3fb..=0x1f3ff);
        if !(is_modifier || c == JOINER || previous == JOINER) {
            return offset;
        }
        previous = c;
    }
    text.len()
}

/// The cells of a board that share a label, of which the first `placed` have a cell in the goal.
struct Class<'a> {
    label: &'a str,
    cells: Vec<u16>,
    placed: usize,
    /// Its index among the groups of alike tiles.
    group: Option<usize>,
}

/// Where `label` is, or would be, in `classes`, which are sorted by label.
fn find(classes: &[Class], label: &str) -> std::result::Result<usize, usize> {
    classes.binary_search_by(|class| class.label.cmp(label))
}

impl<'a> Numbering<'a> {
    /// A label that is a tile's number and appears once keeps that number. The other tiles take
    /// the numbers that are left, in the order of the goal.
    pub fn new(board: &Labels<'a>, goal: &Labels) -> Result<Self> {
        let (shape, size) = (board.shape, board.cells.len());
        let blank = if board.count(BLANK) > 0 { BLANK } else { ZERO };
        let blanks = board.count(blank);
        if blanks != 1 {
            return Err(Fault::WrongBlankCount { blanks }.into());
        }
        Puzzle::between(Goal::BlankLast.board(shape), Goal::BlankLast.board(goal.shape))?;
        let mut classes: Vec<Class> = Vec::new();
        for (cell, &label) in board.cells.iter().enumerate() {
            let index = find(&classes, label).unwrap_or_else(|index| {
                classes.insert(index, Class { label, cells: Vec::new(), placed: 0, group: None });
                index
            });
            classes[index].cells.push(cell as u16);
        }
        let sources = sources(board, goal, blank, &mut classes)?;

        // The tile in each cell of the board, and the label of each tile.
        let (mut tiles, mut labels) = (vec![0; size], vec![""; size]);
        for class in classes.iter().filter(|class| class.cells.len() == 1) {
            let number = class.label.parse().ok().filter(|&number| number > 0);
            if let Some(tile) = if class.label == blank { Some(0_usize) } else { number }
                && labels.get(tile) == Some(&"")
            {
                (tiles[usize::from(class.cells[0])], labels[tile]) = (tile as u16, class.label);
            }
        }
        let (mut homes, mut only, mut next) = (Vec::new(), Vec::new(), 0);
        for (&source, &wanted) in sources.iter().zip(&goal.cells) {
            let (tile, label) = (&mut tiles[usize::from(source)], board.cells[usize::from(source)]);
            if *tile == 0 && label != blank {
                while !labels[next].is_empty() {
                    next += 1;
                }
                (*tile, labels[next]) = (next as u16, label);
            }
            homes.push(*tile);
            if wanted != ANY {
                only.push(*tile);
            }
        }

        let mut alike: Vec<Vec<u16>> = Vec::new();
        for (tile, &label) in labels.iter().enumerate().filter(|&(_, &label)| label != ANY) {
            let class = find(&classes, label).ok().map(|index| &mut classes[index]);
            if let Some(class) = class.filter(|class| class.cells.len() > 1) {
                let group = *class.group.get_or_insert(alike.len());
                if group == alike.len() {
                    alike.push(Vec::new());
                }
                alike[group].push(tile as u16);
            }
        }
        Ok(Self {
            board: Board::from_permutation(shape, tiles),
            goal: Board::from_permutation(shape, homes),
            alike,
            only: (only.len() < size).then_some(only),
            labels,
        })
    }
}

/// For each cell of the goal, the cell of the board whose tile belongs there.
fn sources(board: &Labels, goal: &Labels, blank: &str, classes: &mut [Class]) -> Result<Vec<u16>> {
    let size = board.cells.len();
    let zero_is_blank = goal.count(BLANK) == 0 && (blank == ZERO || board.count(ZERO) == 0);
    let (mut sources, mut is_placed) = (vec![0; size], vec![false; size]);
    for (source, &written) in sources.iter_mut().zip(&goal.cells).filter(|&(_, &label)| label != ANY) {
        let is_blank = written == BLANK || (written == ZERO && zero_is_blank);
        let label = if is_blank { blank } else { written };
        let class =
            find(classes, label).ok().filter(|_| is_blank || label != blank).map(|at| &mut classes[at]);
        let held = class.as_ref().map_or(0, |class| class.cells.len());
        let Some(class) = class.filter(|class| class.placed < held) else {
            let (label, wanted) = (excerpt(written), goal.count(written));
            return Err(Fault::TooFewOfLabel { label, wanted, held }.into());
        };
        *source = class.cells[class.placed];
        is_placed[usize::from(*source)] = true;
        class.placed += 1;
    }
    // The rest fill the open cells, with the blank last as in the usual goal.
    let is_spare = |cell: usize, is_blank: bool| !is_placed[cell] && (board.cells[cell] == blank) == is_blank;
    let spare = (0..2 * size).filter(|&turn| is_spare(turn % size, turn >= size));
    let open = sources.iter_mut().zip(&goal.cells).filter(|&(_, &label)| label == ANY);
    for ((source, _), turn) in open.zip(spare) {
        *source = (turn % size) as u16;
    }
    Ok(sources)
}
