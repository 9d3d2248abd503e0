//! Scores the moves of a beam on a board of more than 64 cells.
//!
//! A move changes the score only through the two cells that it touches, so each candidate's key
//! is found from its parent's.

use super::branching::{Branching, turns};
use super::costs::{Costs, rounded};
use super::frontier::DEAD;
use super::pairs::{self, Heading, PairCosts, heading};
use super::weights::Weights;
use crate::anytime::assignment::Assignment;
use crate::anytime::zobrist::zobrist;
use crate::puzzle::{Direction, Metric};

/// An index into a padded board. It has a row of walls above and below. Its rows are a power of two
/// long, and at least twice as long as the real ones, so the difference of two places tells both
/// offsets. A tile is written as the place of its home, and a wall as its own place.
pub(super) type Place = u16;
/// A tile that no cell wants. The blank is written so too.
pub(super) const FREE: Place = Place::MAX;

/// Factors and distance costs are whole numbers with this many to 1, and scores are their products.
const HALF_UNIT: f32 = 8.0;
pub(super) const UNIT: f32 = HALF_UNIT * HALF_UNIT;
/// On longer lines, counting conflicts costs more time than it saves moves.
const LONGEST_CONFLICT_LINE: usize = 32;

/// A board, apart from its tiles.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// The score in the high 32 bits, and the hash in the low 32.
    pub key: u64,
    pub blank: Place,
    /// Where the tile that pulls the blank stands.
    pub target: Place,
    /// How many wanted tiles are not home.
    pub misplaced: u16,
    pub last: Direction,
}

/// Draws the blank to one tile, and that tile to its home.
#[derive(Clone, Copy, Default)]
pub(super) struct Pull {
    pub tile: Place,
    /// The cost of each step from the blank to the tile, and from there to its home.
    pub on_blank: i32,
    pub on_tile: i32,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    row: u8,
    col: u8,
    is_on_board: bool,
    /// [`Costs::factors`], [`Costs::conflicts`] and [`Costs::blank`].
    factors: [u16; 2],
    conflicts: [i16; 2],
    blank_cost: i16,
    /// A board's hash is the sum, over its tiles, of this number times the [`tile_hash`].
    hash: u32,
}

/// What follows from the way between a tile and its home.
#[derive(Clone, Copy)]
struct Offset {
    /// [`Costs::distance`].
    cost: u16,
    heading: Heading,
    steps: u8,
}

#[derive(Clone)]
pub(super) struct LargeScore {
    branching: Branching,
    /// By [`Direction`], what a slide adds to a place.
    strides: [Place; 4],
    cells: Vec<Cell>,
    /// By a tile's place less its home, counted from the middle of the list. The first is for [`FREE`].
    offsets: Vec<Offset>,
    pairs: Option<PairCosts>,
    pub pull: Pull,
}

#[inline(always)]
pub(super) fn add_score(key: u64, change: i32) -> u64 {
    key.wrapping_add_signed(i64::from(change) << 32)
}

#[inline(always)]
fn tile_hash(tile: Place) -> u32 {
    (u64::from(tile).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

impl LargeScore {
    pub fn new(start: &Assignment, weights: &Weights) -> Self {
        let (shape, costs) = (start.shape, Costs::new(start, weights));
        let stride = (2 * shape.cols()).next_power_of_two();
        let places = (shape.rows() + 2) * stride;
        let mut score = Self {
            branching: Branching::of(start),
            strides: [(stride as Place).wrapping_neg(), stride as Place, Place::MAX, 1],
            cells: vec![Cell::default(); places],
            offsets: vec![Offset { cost: 0, heading: pairs::FREE, steps: 0 }; 2 * places],
            pairs: (!weights.pairs.is_empty()).then(|| PairCosts::new(weights.pairs, UNIT)),
            pull: Pull::default(),
        };
        for cell in 0..shape.cells() {
            let ((row, col), place) = (shape.row_col(cell), usize::from(score.place(cell)));
            score.cells[place] = Cell {
                row: row as u8,
                col: col as u8,
                is_on_board: true,
                factors: costs.factors(cell).map(|factor| rounded(HALF_UNIT * factor) as u16),
                conflicts: costs.conflicts(cell).map(|cost| rounded(UNIT * cost) as i16),
                blank_cost: rounded(UNIT * costs.blank(cell)) as i16,
                hash: zobrist(0, cell) as u32,
            };
            // The cell's row and column also serve as an offset, in each of the four diagonal directions.
            let (cost, steps) = ((HALF_UNIT * costs.distance(row, col)).round() as u16, (row + col) as u8);
            for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let (down, right) = (down * row as isize, right * col as isize);
                let offset = places.wrapping_add_signed(-down * stride as isize - right);
                score.offsets[offset] = Offset { cost, heading: heading(down, right), steps };
            }
        }
        score
    }

    /// The length of a padded row.
    #[inline(always)]
    fn stride(&self) -> Place {
        self.strides[Direction::Down as usize]
    }

    pub fn place(&self, cell: usize) -> Place {
        let (row, col) = self.branching.shape.row_col(cell);
        (row as Place + 1) * self.stride() + col as Place
    }

    #[inline(always)]
    pub fn row_col(&self, place: Place) -> (usize, usize) {
        let cell = &self.cells[usize::from(place)];
        (cell.row.into(), cell.col.into())
    }

    /// The place from which a tile slides into `place` by moving in `direction`.
    #[inline(always)]
    pub fn source(&self, place: Place, direction: Direction) -> Place {
        place.wrapping_sub(self.strides[direction as usize])
    }

    /// Multiplies the weight of the tile that belongs at `home`.
    pub fn focus_on(&mut self, home: Place, times: f32) {
        let [own, standing] = &mut self.cells[usize::from(home)].factors;
        *own = (f32::from(*own + *standing) * times - f32::from(*standing)) as u16;
    }

    /// An assignment as a padded board.
    pub fn tiles(&self, board: &Assignment) -> Vec<Place> {
        let mut tiles: Vec<_> = (0..self.cells.len() as Place).collect();
        for cell in 0..board.shape.cells() {
            let is_wanted = cell != board.blank && board.is_wanted(board.home(cell));
            tiles[usize::from(self.place(cell))] =
                if is_wanted { self.place(board.home(cell)) } else { FREE };
        }
        tiles
    }

    /// Adds the key after each of a board's moves to `keys`. The tiles end as they were.
    #[inline(always)]
    pub fn candidates(&self, state: State, tiles: &mut [Place], keys: &mut Vec<u64>) {
        match self.branching.metric {
            Metric::SingleTile => self.single_tile_candidates(state, tiles, keys),
            Metric::MultiTile => self.multi_tile_candidates(state, tiles, keys),
        }
    }

    #[inline(always)]
    fn single_tile_candidates(&self, state: State, tiles: &[Place], keys: &mut Vec<u64>) {
        let (to, pull) = (state.blank, self.pull_cost(state.blank, state.target));
        for direction in turns(state.last) {
            let from = self.source(to, direction);
            keys.push(if self.cells[usize::from(from)].is_on_board {
                let target = if state.target == from { to } else { state.target };
                let key = self.after_slide(state.key, tiles, [from, to], direction);
                add_score(key, self.pull_cost(from, target) - pull)
            } else {
                DEAD
            });
        }
    }

    fn multi_tile_candidates(&self, state: State, tiles: &mut [Place], keys: &mut Vec<u64>) {
        let (end, pull) = (keys.len() + self.branching.fan(), self.pull_cost(state.blank, state.target));
        for direction in Branching::runs_across(state.last) {
            // A run that is one tile longer than the last is scored from where that one ended.
            let (mut key, mut to, mut target) = (state.key, state.blank, state.target);
            let mut from = self.source(to, direction);
            while self.cells[usize::from(from)].is_on_board {
                key = self.after_slide(key, tiles, [from, to], direction);
                target = if target == from { to } else { target };
                keys.push(add_score(key, self.pull_cost(from, target) - pull));
                tiles.swap(from.into(), to.into());
                (from, to) = (self.source(from, direction), from);
            }
            while to != state.blank {
                let back = self.source(to, direction.opposite());
                tiles.swap(to.into(), back.into());
                to = back;
            }
        }
        keys.resize(end, DEAD);
    }

    /// The key after one tile slides, apart from the pull.
    #[inline(always)]
    fn after_slide(&self, key: u64, tiles: &[Place], [from, to]: [Place; 2], direction: Direction) -> u64 {
        let (tile, ahead) = (tiles[usize::from(from)], direction as usize);
        let (before, now) = (self.offset(tile, from), self.offset(tile, to));
        let (left, entered) = (&self.cells[usize::from(from)], &self.cells[usize::from(to)]);
        let mut change = i32::from(left.blank_cost - entered.blank_cost);
        if let Some(home) = self.cells.get(usize::from(tile)) {
            let cost = |cell: &Cell, offset: Offset| {
                i32::from(home.factors[0] + cell.factors[1]) * i32::from(offset.cost)
            };
            change += cost(entered, now) - cost(left, before);
            // Only the line that the tile leaves or enters can be its own.
            let line = |cell: &Cell| if direction.is_vertical() { cell.row } else { cell.col };
            if line(home) == line(left) || line(home) == line(entered) {
                let (place, sign) = if line(home) == line(left) { (from, -1) } else { (to, 1) };
                change += sign * self.conflicts(tiles, tile, place, direction.is_vertical());
            }
        }
        if let Some(pairs) = &self.pairs {
            change += pairs.beside_blank(ahead ^ 1, now.heading, self.around(tiles, to, ahead ^ 1))
                - pairs.beside_blank(ahead, before.heading, self.around(tiles, from, ahead));
        }
        let hash_change = tile_hash(tile).wrapping_mul(entered.hash.wrapping_sub(left.hash));
        add_score(key, change) >> 32 << 32 | u64::from((key as u32).wrapping_add(hash_change))
    }

    /// The headings round `place`, in the order of [`PairCosts::beside_blank`].
    #[inline(always)]
    fn around(&self, tiles: &[Place], place: Place, blank_side: usize) -> [Heading; 3] {
        let (along, across) = (self.strides[blank_side % 4], self.strides[(blank_side ^ 2) % 4]);
        let heading = |place: Place| self.offset(tiles[usize::from(place)], place).heading;
        [
            heading(place.wrapping_sub(along)),
            heading(place.wrapping_add(across)),
            heading(place.wrapping_sub(across)),
        ]
    }

    #[inline(always)]
    fn offset(&self, tile: Place, place: Place) -> Offset {
        self.offsets[(self.cells.len() + usize::from(place)).saturating_sub(tile.into())]
    }

    /// The cost of the linear conflicts that `tile` would have at `place`, in its own row or else column.
    fn conflicts(&self, tiles: &[Place], tile: Place, place: Place, in_row: bool) -> i32 {
        let (shape, (row, col), column_bits) = (self.branching.shape, self.row_col(place), self.stride() - 1);
        let (along, step, length, line_bits) = if in_row {
            (col, 1, shape.cols(), !column_bits)
        } else {
            (row, usize::from(self.stride()), shape.rows(), column_bits)
        };
        if length > LONGEST_CONFLICT_LINE {
            return 0;
        }
        let (first, mut conflicts) = (usize::from(place) - along * step, 0);
        for index in 0..length {
            let other = tiles[first + index * step];
            let (shares_line, is_reversed) =
                ((other ^ tile) & line_bits == 0, (other > tile) != (index > along));
            conflicts += i32::from(shares_line & is_reversed & (index != along));
        }
        conflicts * i32::from(self.cells[usize::from(place)].conflicts[usize::from(in_row)])
    }

    #[inline(always)]
    pub fn distance(&self, a: Place, b: Place) -> i32 {
        self.offset(a, b).steps.into()
    }

    #[inline(always)]
    pub fn pull_cost(&self, blank: Place, target: Place) -> i32 {
        let Pull { tile, on_blank, on_tile } = self.pull;
        on_blank * self.distance(blank, target) + on_tile * self.distance(target, tile)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::anytime::beam::weights::Model;
    use crate::anytime::samples::{METRICS, loosened, scrambled};
    use crate::puzzle::{Problem, Rng};

    /// Adds up a board's terms one by one.
    fn fresh_key(score: &LargeScore, board: &Assignment) -> u64 {
        let (tiles, blank) = (score.tiles(board), score.place(board.blank));
        let places = || (0..board.shape.cells()).map(|cell| score.place(cell));
        let mut headings = vec![pairs::HOME; tiles.len()];
        places().for_each(|place| headings[usize::from(place)] = pairs::BLANK);
        let (mut total, mut hash) = (i32::from(score.cells[usize::from(blank)].blank_cost), 0u32);
        for place in places().filter(|&place| place != blank) {
            let (tile, cell) = (tiles[usize::from(place)], score.cells[usize::from(place)]);
            let Offset { cost: distance, heading, .. } = score.offset(tile, place);
            hash = hash.wrapping_add(tile_hash(tile).wrapping_mul(cell.hash));
            for (side, stride) in score.strides.into_iter().enumerate() {
                let neighbour = headings[usize::from(place.wrapping_add(stride))];
                total += score.pairs.as_ref().map_or(0, |pairs| pairs.get(side, heading, neighbour));
            }
            headings[usize::from(place)] = heading;
            let Some(home) = score.cells.get(usize::from(tile)) else { continue };
            total += i32::from(home.factors[0] + cell.factors[1]) * i32::from(distance);
            for later in places().filter(|&later| later > place && tiles[usize::from(later)] < tile) {
                let all = [place, tile, later, tiles[usize::from(later)]].map(|place| score.row_col(place));
                total += i32::from(cell.conflicts[0]) * i32::from(all.iter().all(|at| at.1 == all[0].1));
                total += i32::from(cell.conflicts[1]) * i32::from(all.iter().all(|at| at.0 == all[0].0));
            }
        }
        add_score(1 << 63, total) | u64::from(hash)
    }

    #[test]
    fn each_move_changes_the_key_as_a_fresh_count_does() {
        let mut rng = Rng::new("large score");
        for seed in 0..60 {
            let (rows, cols) = [(9, 9), (3, 12), (11, 2)][seed % 3];
            let light = || scrambled(rows, cols, 60, seed).0.with_metric(METRICS[seed / 2 % 2]);
            let mut board = Assignment::new(&Problem::new(&if seed % 2 == 0 {
                light()
            } else {
                loosened(rows, cols, seed)
            }));
            let score = LargeScore::new(&board, &Model::new(board.metric, 0).near_roaming.weights);
            for _ in 0..30 {
                let (key, blank, last) =
                    (fresh_key(&score, &board), score.place(board.blank), Direction::ALL[rng.below(4)]);
                let (mut tiles, mut keys, mut children) = (score.tiles(&board), Vec::new(), Vec::new());
                score.candidates(State { key, blank, target: 0, misplaced: 0, last }, &mut tiles, &mut keys);
                assert_eq!(tiles, score.tiles(&board));
                for (branch, key) in keys.into_iter().enumerate() {
                    let child = score.branching.child(&board, last, branch);
                    assert_eq!(
                        key,
                        child.as_ref().map_or(DEAD, |child| fresh_key(&score, child)),
                        "seed {seed}"
                    );
                    children.extend(child);
                }
                board = children.swap_remove(rng.below(children.len()));
            }
        }
    }
}
