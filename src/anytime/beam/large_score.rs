//! Scores the moves of a beam on a board of more than 64 cells.
//!
//! Every tile counts, so the blank first takes the cheap gains that a shuffled board offers
//! everywhere. Once those run out, a pull towards one unsolved tile of a line keeps it going.

use super::branching::Branching;
use super::costs::{self, Costs, Heading, PairCosts, heading, rounded};
use super::frontier::DEAD;
use super::weights::{PAIRS, Weights};
use crate::anytime::assignment::Assignment;
use crate::anytime::zobrist;
use crate::puzzle::{Direction, Shape};

/// An index into a padded board. It has a row of walls above and below, and rows twice as long as
/// the real ones, so that the difference of two places tells both offsets. A tile is written as the
/// place of its home, and a wall as its own.
pub(super) type Place = u16;
/// A tile that no cell wants. The blank is written so too.
pub(super) const FREE: Place = Place::MAX;

/// Factors and distance costs are whole numbers with this many to 1, and scores are their products.
const HALF_UNIT: f32 = 8.0;
pub(super) const UNIT: f32 = HALF_UNIT * HALF_UNIT;
/// On longer lines, counting conflicts costs more time than it saves moves.
const LONGEST_CONFLICT_LINE: usize = 32;

/// Longer cycles take too long to follow, and cost nothing.
const LONGEST_CYCLE: i32 = 16;

/// A board, apart from its tiles.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// The score above the hash.
    pub key: u64,
    pub blank: Place,
    /// Where the tile that draws the blank stands.
    pub target: Place,
    /// How many wanted tiles are not home.
    pub astray: u16,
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
}

pub(super) struct LargeScore {
    branching: Branching,
    /// By [`Direction`], what a slide adds to a place.
    strides: [Place; 4],
    cells: Vec<Cell>,
    /// A tile's distance cost and heading, by its place less its home, counted from the middle of the
    /// list. The first entry is for [`FREE`].
    offsets: Vec<(u16, Heading)>,
    pairs: PairCosts,
    even_cycle: i32,
    /// Whether neighbours and cycles count. They take most of the time.
    has_local_terms: bool,
    swap: i32,
    pub pull: Pull,
}

#[inline(always)]
pub(super) fn add_score(key: u64, change: i32) -> u64 {
    key.wrapping_add_signed(i64::from(change) << 32)
}

impl LargeScore {
    pub fn new(start: &Assignment, weights: Weights) -> Self {
        let (shape, costs) = (start.shape, Costs::new(start, weights));
        let (stride, places) = (Self::stride(shape), Self::places(shape));
        let mut score = Self {
            branching: Branching { shape, metric: start.metric },
            strides: [(stride as Place).wrapping_neg(), stride as Place, Place::MAX, 1],
            cells: vec![Cell::default(); places],
            offsets: vec![(0, costs::FREE); 2 * places],
            pairs: PairCosts::new(&weights, UNIT),
            has_local_terms: weights.even_cycle != 0.0 || weights.pairs != [0.0; PAIRS],
            even_cycle: rounded(UNIT * weights.even_cycle),
            swap: rounded(UNIT * weights.swap),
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
            };
            let cost = (HALF_UNIT * costs.distance(row, col) + 0.5) as u16;
            for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let (down, right) = (down * row as isize, right * col as isize);
                let offset = places.wrapping_add_signed(-down * stride as isize - right);
                score.offsets[offset] = (cost, heading(down, right));
            }
        }
        score
    }

    /// The length of a padded row.
    pub fn stride(shape: Shape) -> usize {
        2 * shape.cols()
    }

    /// The size of a padded board.
    pub fn places(shape: Shape) -> usize {
        (shape.rows() + 2) * Self::stride(shape)
    }

    pub fn place(&self, cell: usize) -> Place {
        let (row, col) = self.branching.shape.row_col(cell);
        ((row + 1) * Self::stride(self.branching.shape) + col) as Place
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
    pub fn candidates(&self, state: State, tiles: &mut [Place], keys: &mut Vec<u64>) {
        let (fan, blank) = (self.branching.fan(), self.row_col(state.blank));
        let pull = self.pull_cost(state.blank, state.target);
        let mut branch = 0;
        while branch < fan {
            // A run that is one tile longer than the last is scored from where that one ended.
            let (direction, _) = self.branching.run(blank, state.last, branch);
            let (mut key, mut to, mut target) = (state.key, state.blank, state.target);
            loop {
                let from = self.source(to, direction);
                let is_legal = self.cells[usize::from(from)].is_on_board;
                if is_legal {
                    key = self.slid(key, tiles, [from, to], direction);
                    target = if target == from { to } else { target };
                }
                keys.push(if is_legal { add_score(key, self.pull_cost(from, target) - pull) } else { DEAD });
                branch += 1;
                if branch == fan || self.branching.run(blank, state.last, branch).0 != direction {
                    break;
                }
                if is_legal {
                    tiles.swap(from.into(), to.into());
                    to = from;
                }
            }
            while to != state.blank {
                let back = self.source(to, direction.opposite());
                tiles.swap(to.into(), back.into());
                to = back;
            }
        }
    }

    /// The key after one tile slides, apart from the pull.
    #[inline(always)]
    fn slid(&self, key: u64, tiles: &[Place], [from, to]: [Place; 2], direction: Direction) -> u64 {
        let (tile, ahead) = (tiles[usize::from(from)], direction as usize);
        let (before, now) = (self.offset(tile, from), self.offset(tile, to));
        let (left, entered) = (&self.cells[usize::from(from)], &self.cells[usize::from(to)]);
        let mut change = i32::from(left.blank_cost - entered.blank_cost);
        if let Some(home) = self.cells.get(usize::from(tile)) {
            let cost = |cell: &Cell, distance: u16| {
                i32::from(home.factors[0] + cell.factors[1]) * i32::from(distance)
            };
            change += cost(entered, now.0) - cost(left, before.0);
            // Only the line that the tile leaves or enters can be its own.
            let line = |cell: &Cell| if direction.is_vertical() { cell.row } else { cell.col };
            if line(home) == line(left) || line(home) == line(entered) {
                let (place, sign) = if line(home) == line(left) { (from, -1) } else { (to, 1) };
                change += sign * self.conflicts(tiles, tile, place, direction.is_vertical());
            }
        }
        if self.has_local_terms {
            change += self.pairs.beside_blank(ahead ^ 1, now.1, self.around(tiles, to, ahead ^ 1))
                - self.pairs.beside_blank(ahead, before.1, self.around(tiles, from, ahead))
                + self.cycle_change(tiles, [from, to]);
        }
        let hash = zobrist(tile, from.into()) ^ zobrist(tile, to.into());
        add_score(key, change) ^ hash >> 32
    }

    /// The headings round `place`, in the order of [`PairCosts::beside_blank`].
    #[inline(always)]
    fn around(&self, tiles: &[Place], place: Place, blank_side: usize) -> [Heading; 3] {
        let (along, across) = (self.strides[blank_side % 4], self.strides[(blank_side ^ 2) % 4]);
        let [a, b, c] = [place.wrapping_sub(along), place.wrapping_add(across), place.wrapping_sub(across)];
        [
            self.offset(tiles[usize::from(a)], a).1,
            self.offset(tiles[usize::from(b)], b).1,
            self.offset(tiles[usize::from(c)], c).1,
        ]
    }

    /// A slide either cuts a cycle of the permutation out of the blank's, or joins one to it.
    #[inline(always)]
    fn cycle_change(&self, tiles: &[Place], [from, to]: [Place; 2]) -> i32 {
        let mut place = tiles[usize::from(from)];
        if place == from || place == to {
            return 0;
        }
        for length in 2..=LONGEST_CYCLE {
            let Some(&next) = tiles.get(usize::from(place)) else { break };
            if next == from || next == to {
                let cost = self.even_cycle * (1 - length % 2) + self.swap * i32::from(length == 2);
                return if next == to { cost } else { -cost };
            }
            place = next;
        }
        0
    }

    #[inline(always)]
    fn offset(&self, tile: Place, place: Place) -> (u16, Heading) {
        self.offsets[(self.cells.len() + usize::from(place)).saturating_sub(tile.into())]
    }

    /// What `tile` would owe at `place` for the conflicts in that row, or else in that column, which is its own.
    fn conflicts(&self, tiles: &[Place], tile: Place, place: Place, in_row: bool) -> i32 {
        let (shape, here) = (self.branching.shape, self.row_col(place));
        let (along, stride, length) =
            if in_row { (here.1, 1, shape.cols()) } else { (here.0, Self::stride(shape), shape.rows()) };
        if length > LONGEST_CONFLICT_LINE {
            return 0;
        }
        let (first, mut conflicts) = (usize::from(place) - along * stride, 0);
        for index in 0..length {
            let other = tiles[first + index * stride];
            // Few tiles are out of order with this one, so only those are asked for their line.
            if (other > tile) != (index > along) && index != along && other != FREE {
                let theirs = self.row_col(other);
                conflicts += i32::from(if in_row { theirs.0 == here.0 } else { theirs.1 == here.1 });
            }
        }
        conflicts * i32::from(self.cells[usize::from(place)].conflicts[usize::from(in_row)])
    }

    #[inline(always)]
    pub fn distance(&self, a: Place, b: Place) -> i32 {
        let (a, b) = (self.row_col(a), self.row_col(b));
        (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as i32
    }

    #[inline(always)]
    pub fn pull_cost(&self, blank: Place, target: Place) -> i32 {
        let Pull { tile, on_blank, on_tile } = self.pull;
        if on_blank == 0 {
            return 0;
        }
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
        let mut headings = vec![costs::HOME; tiles.len()];
        places().for_each(|place| headings[usize::from(place)] = costs::BLANK);
        let (mut total, mut hash) = (i32::from(score.cells[usize::from(blank)].blank_cost), 0);
        for place in places().filter(|&place| place != blank) {
            let (tile, cell) = (tiles[usize::from(place)], score.cells[usize::from(place)]);
            let (distance, heading) = score.offset(tile, place);
            hash ^= zobrist(tile, place.into()) >> 32;
            for (side, stride) in score.strides.into_iter().enumerate() {
                total += score.pairs.get(side, heading, headings[usize::from(place.wrapping_add(stride))]);
            }
            headings[usize::from(place)] = heading;
            let Some(home) = score.cells.get(usize::from(tile)) else { continue };
            total += i32::from(home.factors[0] + cell.factors[1]) * i32::from(distance);
            for later in places().filter(|&later| later > place && tiles[usize::from(later)] < tile) {
                let all = [place, tile, later, tiles[usize::from(later)]].map(|place| score.row_col(place));
                total += i32::from(cell.conflicts[0]) * i32::from(all.iter().all(|at| at.1 == all[0].1));
                total += i32::from(cell.conflicts[1]) * i32::from(all.iter().all(|at| at.0 == all[0].0));
            }
            let onwards = |&next: &Place| (next > place && next != FREE).then(|| tiles[usize::from(next)]);
            let cycle: Vec<_> = std::iter::successors(Some(tile), onwards).collect();
            if cycle.last() == Some(&place) && cycle.len() % 2 == 0 && cycle.len() <= LONGEST_CYCLE as usize {
                total += score.even_cycle + score.swap * i32::from(cycle.len() == 2);
            }
        }
        add_score(1 << 63, total) | hash
    }

    #[test]
    fn each_move_changes_the_key_as_a_fresh_count_does() {
        let mut rng = Rng::new("large score");
        for seed in 0..60 {
            let (rows, cols) = [(9, 9), (3, 12), (11, 2)][seed % 3];
            let light = || scrambled(rows, cols, 60, seed).with_metric(METRICS[seed / 2 % 2]);
            let mut board = Assignment::new(&Problem::new(&if seed % 2 == 0 {
                light()
            } else {
                loosened(rows, cols, seed)
            }));
            let score = LargeScore::new(&board, Model::new(board.metric, 0).roaming);
            for _ in 0..30 {
                let (key, blank, last) =
                    (fresh_key(&score, &board), score.place(board.blank), Direction::ALL[rng.below(4)]);
                let (mut tiles, mut keys, mut children) = (score.tiles(&board), Vec::new(), Vec::new());
                score.candidates(State { key, blank, target: 0, astray: 0, last }, &mut tiles, &mut keys);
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
