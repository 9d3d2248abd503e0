//! Scores the moves of a beam on a board of up to 64 cells, without a branch.
//!
//! A tile is a byte that holds its home's row and column, and a board is a few SIMD vectors of them. A
//! key holds, from the top: the score, the Manhattan distance, and the hash. All three are sums, so one
//! addition moves them together.

use wide::i8x16;

use super::branching::Branching;
use super::costs::{Costs, rounded};
use super::frontier::DEAD;
use super::pairs::{self, Heading, PairCosts, heading};
use super::weights::Weights;
use crate::anytime::assignment::Assignment;
use crate::anytime::zobrist::zobrist;
use crate::puzzle::{Direction, Shape};

pub(super) const MAX_CELLS: usize = 64;
/// Rows and columns of up to [`MAX_CELLS`] cells never need more than seven bits, nor the top two codes.
const CODES: usize = 128;
/// Being negative, these two belong to no line and so are never in a conflict.
pub(super) const BLANK: i8 = -1;
const FREE: i8 = -2;
/// Stands for every cell beyond the edge.
const OUTSIDE: u8 = MAX_CELLS as u8;

/// Scores are whole numbers, with this many to a move.
const UNIT: f32 = 8.0;
const SCORE_SHIFT: u32 = 45;
const MANHATTAN_SHIFT: u32 = 34;
/// Leaves room for the sum of a whole board's terms below the Manhattan distance.
const HASH_BITS: u32 = MANHATTAN_SHIFT - MAX_CELLS.ilog2();
/// Some terms are negative, so scores are lifted clear of zero.
const EMPTY_KEY: u64 = 1 << 61;

/// The blank's cell times four, plus the direction of the last move.
pub(super) type Situation = u8;

pub(super) fn situation(blank: usize, last: Direction) -> Situation {
    (4 * blank + last as usize) as Situation
}

pub(super) fn manhattan(key: u64) -> usize {
    (key >> MANHATTAN_SHIFT) as usize % (1 << (SCORE_SHIFT - MANHATTAN_SHIFT))
}

fn score_term(score: i32) -> u64 {
    (i64::from(score) << SCORE_SHIFT) as u64
}

/// The row or the column through a cell.
#[derive(Clone, Copy, Default)]
struct LineMask {
    /// The line's other cells, and all cells after this one.
    others: u64,
    later: u64,
    /// The bits of a code that tell such a line, and their value for this one.
    mask: i8,
    code: i8,
    conflict: i32,
}

struct Cell {
    /// By code: a tile's own part of the key here, and its heading.
    terms: [u64; CODES],
    headings: [Heading; CODES],
    /// By [`Direction`].
    neighbours: [u8; 4],
    /// Its column and its row.
    lines: [LineMask; 2],
    blank_cost: i32,
}

/// The last tile's slide in one candidate move.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub from: u8,
    to: u8,
    pub direction: Direction,
    /// How many tiles the whole move slides, or 0 if it would leave the board.
    pub tiles: u8,
}

pub(super) struct WholeScore {
    shape: Shape,
    branching: Branching,
    /// With one more for [`OUTSIDE`].
    cells: Vec<Cell>,
    pairs: PairCosts,
    /// A fan of them for each situation.
    slides: Vec<Slide>,
    /// By code. Tiles of one class may trade homes; those without a partner have class 0.
    classes: [u8; CODES],
}

fn code(shape: Shape, home: usize) -> usize {
    let (row, col) = shape.row_col(home);
    row * shape.cols().next_power_of_two() + col
}

fn index(tile: i8) -> usize {
    tile as usize % CODES
}

impl Cell {
    const OUTSIDE: Self = Self {
        terms: [0; CODES],
        headings: [pairs::HOME; CODES],
        neighbours: [OUTSIDE; 4],
        lines: [LineMask { others: 0, later: 0, mask: 0, code: 1, conflict: 0 }; 2],
        blank_cost: 0,
    };

    /// All but the terms and headings of wanted tiles.
    fn new(shape: Shape, costs: &Costs, cell: usize) -> Self {
        let ((row, col), cols) = (shape.row_col(cell), shape.cols());
        let col_mask = (cols.next_power_of_two() - 1) as i8;
        let [in_column, in_row] = costs.conflicts(cell);
        let line = |first: usize, stride: usize, length: usize, mask: i8, conflict: f32| LineMask {
            others: (0..length).map(|along| 1 << (first + along * stride)).sum::<u64>() ^ 1 << cell,
            later: u64::MAX << cell,
            mask: mask | i8::MIN,
            code: code(shape, cell) as i8 & mask,
            conflict: rounded(UNIT * conflict),
        };
        let mut new = Self {
            neighbours: Direction::ALL
                .map(|side| shape.source(cell, side.opposite()).map_or(OUTSIDE, |next| next as u8)),
            lines: [
                line(col, cols, shape.rows(), col_mask, in_column),
                line(row * cols, 1, cols, !col_mask, in_row),
            ],
            blank_cost: rounded(UNIT * costs.blank(cell)),
            ..Self::OUTSIDE
        };
        (new.headings[index(BLANK)], new.headings[index(FREE)]) = (pairs::BLANK, pairs::FREE);
        new.terms[index(FREE)] = zobrist(u16::MAX, cell) >> (u64::BITS - HASH_BITS);
        new
    }
}

impl WholeScore {
    pub fn new(start: &Assignment, weights: &Weights) -> Self {
        let (shape, costs) = (start.shape, Costs::new(start, weights));
        let count = shape.cells();
        let mut cells: Vec<_> = (0..count).map(|cell| Cell::new(shape, &costs, cell)).collect();
        cells.resize_with(MAX_CELLS + 1, || Cell::OUTSIDE);
        let facts: Vec<_> = (0..count)
            .map(|cell| {
                let (row, col) = shape.row_col(cell);
                (row, col, costs.factors(cell), costs.distance(row, col))
            })
            .collect();
        let mut classes = [0; CODES];
        for home in (0..count).filter(|&home| start.is_wanted(home)) {
            let ((home_row, home_col, [home_factor, _], _), code) = (facts[home], code(shape, home));
            let mut alike = (0..count).filter(|&other| start.class(other) == start.class(home));
            if let (Some(first), Some(_)) = (alike.next(), alike.next()) {
                classes[code] = first as u8 + 1;
            }
            for (cell, &(row, col, [_, cell_factor], _)) in facts.iter().enumerate() {
                let (rows, cols) = (row.abs_diff(home_row), col.abs_diff(home_col));
                let cost = (home_factor + cell_factor) * facts[rows * shape.cols() + cols].3;
                cells[cell].terms[code] = score_term(rounded(UNIT * cost))
                    | ((rows + cols) as u64) << MANHATTAN_SHIFT
                    | zobrist(start.class(home), cell) >> (u64::BITS - HASH_BITS);
                // On a small board, telling one step from two gains nothing.
                cells[cell].headings[code] =
                    heading(home_row.cmp(&row) as isize, home_col.cmp(&col) as isize);
            }
        }
        let branching = Branching::of(start);
        let mut slides = Vec::new();
        for situation in 0..4 * count {
            for branch in 0..branching.fan() {
                let (blank, last) = (situation / 4, Direction::from_bits(situation));
                let (direction, tiles) = branching.run(shape.row_col(blank), last, branch);
                let next = |cell: u8| cells[usize::from(cell)].neighbours[direction.opposite() as usize];
                let to = (1..tiles).fold(blank as u8, |cell, _| next(cell));
                slides.push(match next(to) {
                    OUTSIDE => Slide { from: 0, to: 0, direction, tiles: 0 },
                    from => Slide { from, to, direction, tiles: tiles as u8 },
                });
            }
        }
        Self { shape, branching, cells, pairs: PairCosts::new(weights.pairs, UNIT), slides, classes }
    }

    pub fn has_alike(&self) -> bool {
        self.classes != [0; CODES]
    }

    /// The codes of an assignment's tiles.
    pub fn tiles(&self, board: &Assignment) -> [i8; MAX_CELLS] {
        let mut tiles = [BLANK; MAX_CELLS];
        for cell in (0..self.shape.cells()).filter(|&cell| cell != board.blank) {
            let home = board.home(cell);
            tiles[cell] = if board.is_wanted(home) { code(self.shape, home) as i8 } else { FREE };
        }
        tiles
    }

    /// A board's key, from nothing.
    pub fn key(&self, tiles: &[i8]) -> u64 {
        let (mut placed, mut key) = ([BLANK; MAX_CELLS], EMPTY_KEY);
        for (cell, &tile) in tiles[..self.shape.cells()].iter().enumerate() {
            key = key.wrapping_add(match tile {
                BLANK => score_term(self.cells[cell].blank_cost),
                _ => self.put(&mut placed, cell, tile),
            });
        }
        key
    }

    /// Sets `tile` down in a cell that is empty, and returns what that adds to the key.
    fn put(&self, tiles: &mut [i8], cell: usize, tile: i8) -> u64 {
        let here = &self.cells[cell];
        let mut score = 0;
        for (side, &next) in here.neighbours.iter().enumerate() {
            score += self.pairs.get(side, here.headings[index(tile)], self.heading(tiles, next));
        }
        for line in here.lines.iter().filter(|line| tile & line.mask == line.code) {
            let mut others = line.others;
            while others != 0 {
                let other = others.trailing_zeros() as usize;
                let is_reversed = (tiles[other] > tile) != (other > cell);
                score += line.conflict * i32::from(tiles[other] & line.mask == line.code && is_reversed);
                others &= others - 1;
            }
        }
        tiles[cell] = tile;
        here.terms[index(tile)].wrapping_add(score_term(score))
    }

    /// The opposite of [`WholeScore::put`].
    fn lift(&self, tiles: &mut [i8], cell: usize) -> u64 {
        let added = self.put(tiles, cell, tiles[cell]);
        tiles[cell] = BLANK;
        added.wrapping_neg()
    }

    #[inline(always)]
    fn heading(&self, tiles: &[i8], cell: u8) -> Heading {
        let cell = usize::from(cell);
        self.cells[cell].headings[index(tiles[cell.min(tiles.len() - 1)])]
    }

    /// Lets the tile in `cell` trade homes with the alike one that gains most by it, if any does.
    /// Returns what that adds to the key.
    pub fn trade(&self, tiles: &mut [i8], cell: usize) -> u64 {
        let (tile, here) = (tiles[cell], &self.cells[cell].terms);
        let class = self.classes[index(tile)];
        if class == 0 {
            return 0;
        }
        let (mut best_gain, mut partner) = (0, cell);
        for (other, (&theirs, there)) in tiles[..self.shape.cells()].iter().zip(&self.cells).enumerate() {
            if self.classes[index(theirs)] == class {
                let saving = |terms: &[u64; CODES]| terms[index(tile)].wrapping_sub(terms[index(theirs)]);
                let gain = saving(here).wrapping_sub(saving(&there.terms)) as i64;
                if gain > best_gain {
                    (best_gain, partner) = (gain, other);
                }
            }
        }
        if partner == cell {
            return 0;
        }
        let theirs = tiles[partner];
        (self.lift(tiles, cell).wrapping_add(self.lift(tiles, partner)))
            .wrapping_add(self.put(tiles, cell, theirs))
            .wrapping_add(self.put(tiles, partner, tile))
    }

    #[inline(always)]
    pub fn slides(&self, situation: Situation, fan: usize) -> &[Slide] {
        &self.slides[usize::from(situation) * fan..][..fan]
    }

    /// The cell from which a tile slides into `cell` by moving in `direction`.
    #[inline(always)]
    pub fn source(&self, cell: usize, direction: Direction) -> usize {
        self.cells[cell].neighbours[direction.opposite() as usize].into()
    }

    /// Gives the keys after each of a board's moves. Those that cannot finish in under `moves_left` are dead.
    #[inline(always)]
    pub fn candidates<const VECTORS: usize>(
        &self,
        board: &[i8x16; VECTORS],
        key: u64,
        situation: Situation,
        moves_left: usize,
        keys: &mut [u64],
    ) {
        let tiles: &[i8] = bytemuck::cast_slice(board);
        let most_manhattan = moves_left.saturating_sub(2) * self.branching.longest_run();
        // The key after the previous candidate, and the heading of the tile that it slid last.
        let (mut moved, mut slid) = (key, pairs::BLANK);
        for (slide, after) in self.slides(situation, keys.len()).iter().zip(keys) {
            let (from, to) = (&self.cells[usize::from(slide.from)], &self.cells[usize::from(slide.to)]);
            let (tile, ahead) = (tiles[usize::from(slide.from) % tiles.len()], slide.direction as usize);

            // Only the line that the tile leaves or enters can be its own.
            let axis = usize::from(slide.direction.is_vertical());
            let (left, entered) = (&from.lines[axis], &to.lines[axis]);
            let (own, splat, mask) = (tile & left.mask, i8x16::splat(tile), i8x16::splat(left.mask));
            let (mut same_line, mut belongs_later) = (0, 0);
            for (vector, &others) in board.iter().enumerate() {
                let shares_line = ((others ^ splat) & mask).simd_eq(i8x16::splat(0));
                same_line |= u64::from(shares_line.to_bitmask()) << (16 * vector);
                belongs_later |= u64::from(others.simd_gt(splat).to_bitmask()) << (16 * vector);
            }
            let line = std::hint::select_unpredictable(own == left.code, left, entered);
            let sign = i32::from(own == entered.code) - i32::from(own == left.code);
            let conflicts = (same_line & line.others & (belongs_later ^ line.later)).count_ones() as i32;

            let (before, now) = (from.headings[index(tile)], to.headings[index(tile)]);
            let continues = slide.tiles > 1;
            let beyond = if continues { slid } else { self.heading(tiles, to.neighbours[ahead]) };
            let around_to = [
                beyond,
                self.heading(tiles, to.neighbours[ahead ^ 3]),
                self.heading(tiles, to.neighbours[ahead ^ 2]),
            ];
            let around_from = [
                self.heading(tiles, from.neighbours[ahead ^ 1]),
                self.heading(tiles, from.neighbours[ahead ^ 2]),
                self.heading(tiles, from.neighbours[ahead ^ 3]),
            ];
            let score = sign * conflicts * line.conflict + from.blank_cost - to.blank_cost
                + self.pairs.beside_blank(ahead ^ 1, now, around_to)
                - self.pairs.beside_blank(ahead, before, around_from);

            moved = (if continues { moved } else { key })
                .wrapping_add(to.terms[index(tile)].wrapping_sub(from.terms[index(tile)]))
                .wrapping_add(score_term(score));
            slid = now;
            let is_dead = (slide.tiles == 0) | (manhattan(moved) > most_manhattan);
            *after = moved | (u64::from(is_dead) * DEAD);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::anytime::beam::weights::Model;
    use crate::anytime::samples::loosened;
    use crate::puzzle::{Problem, Rng};

    #[test]
    fn each_move_and_trade_changes_the_key_as_a_fresh_count_does() {
        let (mut rng, mut trades) = (Rng::new("whole score"), 0);
        for seed in 0..120 {
            let (rows, cols) = [(5, 5), (8, 8), (2, 32), (21, 3), (3, 17), (2, 2)][seed % 6];
            let mut board = Assignment::new(&Problem::new(&loosened(rows, cols, seed)));
            let score = WholeScore::new(&board, &Model::new(board.metric, 0).whole);
            for _ in 0..20 {
                let (mut tiles, last) = (score.tiles(&board), Direction::ALL[rng.below(4)]);
                let (key, mut keys, mut children) =
                    (score.key(&tiles), vec![0; score.branching.fan()], Vec::new());
                assert_eq!(manhattan(key), board.manhattan());
                score.candidates::<4>(
                    &bytemuck::cast(tiles),
                    key,
                    situation(board.blank, last),
                    1 << 16,
                    &mut keys,
                );
                for (branch, key) in keys.into_iter().enumerate() {
                    let child = score.branching.child(&board, last, branch);
                    assert_eq!(
                        key,
                        child.as_ref().map_or(DEAD, |child| score.key(&score.tiles(child))),
                        "seed {seed}"
                    );
                    children.extend(child);
                }
                let change = score.trade(&mut tiles, rng.below(rows * cols));
                assert_eq!(key.wrapping_add(change), score.key(&tiles), "seed {seed}");
                trades += usize::from(change != 0);
                board = children.swap_remove(rng.below(children.len()));
            }
        }
        assert!(trades > 50);
    }
}
