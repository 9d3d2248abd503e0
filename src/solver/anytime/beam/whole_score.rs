//! Scores the moves of a beam on a board of up to 8×8, without a branch.
//!
//! A tile's label is its home row times eight plus its home column, and a board is a few SIMD
//! vectors of labels. A key holds, from the top: the score, the Manhattan distance, and the hash.
//! All three are sums, so one addition moves them together.

use wide::i8x16;

use super::frontier::{DEAD, FAN, hash_term, turn};
use super::guide::{Guide, Tuning, UNIT};
use crate::puzzle::{Direction, Problem, Shape};

pub(super) const MAX_SIDE: usize = 8;
/// The blank's label. No move crosses a line that holds it, so it never counts as a conflict.
pub(super) const BLANK: i8 = -1;
const SCORE_SHIFT: u32 = 48;
const MANHATTAN_SHIFT: u32 = 38;

const TUNING: Tuning = Tuning { remoteness: 0.3, wall: 0.47, standing: 0.4, exponent: 1.78, zigzag: 0.22 };
/// The cost of two tiles in the wrong order in their line, and its rise with the line's remoteness.
const CONFLICT: [f32; 2] = [5.3, 4.2];
/// The blank must sweep the box round all tiles that are astray. Each of its cells costs this.
const BOX_CELL: f32 = 0.8;
/// A blank that is far from home has less of that sweep ahead of it.
const BLANK_STEP: f32 = -0.4;

/// A board, apart from its tiles and key.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    /// One bit for each label that is not home, the blank's always included.
    astray: u64,
    /// The blank's cell times four, plus the direction of the last move.
    situation: u8,
}

impl Stance {
    pub fn blank(self) -> usize {
        usize::from(self.situation / 4)
    }
}

/// Where a tile's move can change its conflicts: in the row or column that it leaves or enters.
#[derive(Clone, Copy, Default)]
struct Crossing {
    /// The other cells of that line, and all cells that come later.
    line: u64,
    later: u64,
    /// What each conflict there adds to the key.
    weight: u64,
}

/// One candidate move in one situation.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub from: u8,
    situation: u8,
    /// The labels that belong in the two cells.
    ends: [i8; 2],
    /// The bits of a label that tell its line across this move.
    line_bits: i8,
    blank_term: u64,
    /// [`DEAD`] if the move leaves the board, else zero.
    off_board: u64,
    /// By the tile's home line; empty but for the two that the move joins.
    crossings: [Crossing; MAX_SIDE],
}

impl Step {
    /// The stance after this step moves `label`.
    #[inline(always)]
    pub fn after(&self, stance: Stance, label: i8) -> Stance {
        let leaves_or_arrives = (label == self.ends[0]) | (label == self.ends[1]);
        Stance {
            astray: stance.astray ^ u64::from(leaves_or_arrives) << (label & 63),
            situation: self.situation,
        }
    }
}

pub(super) struct WholeScore {
    steps: Vec<[Step; FAN]>,
    /// For each cell and label, the tile's part of the key.
    terms: Vec<[u64; 64]>,
    /// By [`extent`].
    boxes: [u64; 64],
}

fn label(shape: Shape, home: usize) -> usize {
    let (row, col) = shape.row_col(home);
    row * MAX_SIDE + col
}

fn score_term(moves: f32) -> u64 {
    (((UNIT * moves).round() as i64) << SCORE_SHIFT) as u64
}

pub(super) fn manhattan(key: u64) -> usize {
    (key << (64 - SCORE_SHIFT) >> (64 - SCORE_SHIFT + MANHATTAN_SHIFT)) as usize
}

/// The size of the box round some labels, as the label of its last cell would be if it began at 0.
#[inline(always)]
fn extent(labels: u64) -> usize {
    let rows = (labels | 1).ilog2() / 8 - labels.trailing_zeros() / 8;
    let folded = (labels | labels >> 32) as u32;
    let folded = folded | folded >> 16;
    let cols = (folded | folded >> 8) & 255;
    (rows * 8 + (cols | 1).ilog2() - cols.trailing_zeros()) as usize % 64
}

impl WholeScore {
    /// Variant 0 is the best on average. Others rank boards a little differently.
    pub fn new(problem: &Problem, variant: u32) -> Self {
        let exponent = TUNING.exponent + [0.0, -0.25, 0.15, -0.12, -0.4][variant as usize % 5];
        let (shape, guide) = (problem.shape, Guide::new(problem, Tuning { exponent, ..TUNING }));
        let cells = 0..shape.cells();
        let weights: Vec<[f32; 2]> = cells.clone().map(|cell| guide.weights(cell)).collect();
        let costs: [f32; 64] = std::array::from_fn(|offset| guide.cost(offset / 8, offset % 8));
        let mut terms = vec![[0; 64]; shape.cells()];
        for (cell, home) in cells.clone().flat_map(|cell| cells.clone().map(move |home| (cell, home))) {
            let (here, there) = (label(shape, cell), label(shape, home));
            let (rows, cols) = ((here / 8).abs_diff(there / 8), (here % 8).abs_diff(there % 8));
            terms[cell][there] = score_term((weights[home][0] + weights[cell][1]) * costs[8 * rows + cols])
                | ((rows + cols) as u64) << MANHATTAN_SHIFT
                | u64::from(hash_term(home, cell));
        }
        Self {
            steps: (0..4 * shape.cells()).map(|situation| steps(problem, &guide, situation)).collect(),
            terms,
            boxes: std::array::from_fn(|last| {
                score_term(BOX_CELL * ((last / 8 + 1) * (last % 8 + 1)) as f32)
            }),
        }
    }

    /// The labels, key and stance of `problem`, as if reached by `last`.
    pub fn start(&self, problem: &Problem, last: Direction) -> ([i8x16; 4], u64, Stance) {
        let shape = problem.shape;
        // Conflicts and the box count from their values at the start, so lift the score clear of zero.
        let (mut labels, mut key, mut astray) =
            ([BLANK; 64], 1 << 62, 1 << label(shape, problem.blank_home()));
        for cell in (0..shape.cells()).filter(|&cell| cell != problem.blank) {
            let home = usize::from(problem.homes[cell]);
            labels[cell] = label(shape, home) as i8;
            key += self.terms[cell][label(shape, home)];
            astray |= u64::from(home != cell) << label(shape, home);
        }
        (bytemuck::cast(labels), key, Stance { astray, situation: (4 * problem.blank + last as usize) as u8 })
    }

    pub fn steps(&self, stance: Stance) -> &[Step; FAN] {
        &self.steps[usize::from(stance.situation)]
    }

    /// Gives the keys after each of a board's moves. Those that cannot finish in under `moves_left` are dead.
    #[inline(always)]
    pub fn candidates<const VECTORS: usize>(
        &self,
        board: &[i8x16; VECTORS],
        key: u64,
        stance: Stance,
        moves_left: usize,
        keys: &mut [u64; FAN],
    ) {
        let labels: &[i8] = bytemuck::cast_slice(board);
        let (key, arrival) =
            (key.wrapping_sub(self.boxes[extent(stance.astray)]), &self.terms[stance.blank()]);
        for (step, after) in self.steps(stance).iter().zip(keys) {
            let label = labels[usize::from(step.from)];
            let (tile, line_bits) = (i8x16::splat(label), i8x16::splat(step.line_bits));
            let (mut same_line, mut belongs_later) = (0, 0);
            for (index, &others) in board.iter().enumerate() {
                let shares_line = ((others ^ tile) & line_bits).simd_eq(i8x16::splat(0));
                same_line |= u64::from(shares_line.to_bitmask()) << (16 * index);
                belongs_later |= u64::from(others.simd_gt(tile).to_bitmask()) << (16 * index);
            }
            let (index, home_line) = (label as usize % 64, (label & step.line_bits) as usize);
            let crossing = &step.crossings[(home_line | home_line >> 3) % MAX_SIDE];
            let conflicts = (same_line & crossing.line & (belongs_later ^ crossing.later)).count_ones();

            let moved = (key.wrapping_sub(self.terms[usize::from(step.from)][index]))
                .wrapping_add(arrival[index])
                .wrapping_add(crossing.weight.wrapping_mul(conflicts.into()))
                .wrapping_add(self.boxes[extent(step.after(stance, label).astray)])
                .wrapping_add(step.blank_term);
            *after = moved | step.off_board | u64::from(manhattan(moved) + 1 >= moves_left).wrapping_neg();
        }
    }
}

fn steps(problem: &Problem, guide: &Guide, situation: usize) -> [Step; FAN] {
    let (shape, blank, blank_home) = (problem.shape, situation / 4, problem.blank_home());
    std::array::from_fn(|candidate| {
        let direction = turn(Direction::from_bits(situation), candidate);
        let Some(from) = shape.source(blank, direction) else {
            return Step { from: blank as u8, off_board: DEAD, ..Step::default() };
        };
        let mut crossings = [Crossing::default(); MAX_SIDE];
        for (cell, sign) in [(from, -1.0), (blank, 1.0)] {
            let ((row, col), (home_row, home_col)) = (shape.row_col(cell), shape.row_col(blank_home));
            let (index, first, stride, length, nearest) = match direction.is_vertical() {
                true => (row, cell - col, 1, shape.cols(), home_col),
                false => (col, col, shape.cols(), shape.rows(), home_row),
            };
            crossings[index] = Crossing {
                line: (0..length).map(|along| 1 << (first + along * stride)).sum::<u64>() ^ 1 << cell,
                later: u64::MAX << cell,
                weight: score_term(
                    sign * (CONFLICT[0] + CONFLICT[1] * guide.remoteness(first + nearest * stride)),
                ),
            };
        }
        Step {
            from: from as u8,
            situation: (4 * from + direction as usize) as u8,
            ends: [from, blank].map(|cell| label(shape, cell) as i8),
            line_bits: if direction.is_vertical() { 0b111_000 } else { 0b000_111 },
            blank_term: score_term(
                BLANK_STEP
                    * (shape.distance(from, blank_home) as f32 - shape.distance(blank, blank_home) as f32),
            ),
            off_board: 0,
            crossings,
        }
    })
}
