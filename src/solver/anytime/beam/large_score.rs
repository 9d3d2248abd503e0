//! Scores the moves of a beam on a board larger than 8×8.
//!
//! Every tile counts, so the blank first takes the cheap gains that a shuffled board offers
//! everywhere. Once those run out, a pull towards one unsolved tile of a line keeps it going.

use super::frontier::{DEAD, FAN, hash_term, turn};
use super::guide::{Guide, Tuning, UNIT};
use crate::puzzle::{Direction, Problem, Shape};
use crate::solver::anytime::line::Line;

/// A row times 128 plus a column, so that the difference of two tells both offsets.
pub(super) type Place = u16;
const ROW: Place = 128;
/// By [`Direction`], from the blank to the tile that slides.
const STEPS: [Place; 4] = [ROW, ROW.wrapping_neg(), 1, Place::MAX];

const ROAMING: Tuning = Tuning { remoteness: 0.15, wall: 0.5, standing: 0.35, exponent: 1.6, zigzag: 0.25 };
/// The cost of two sides between tiles that are home and tiles that are not. It keeps the latter together.
const OUTLINE: i32 = (1.4 * UNIT * UNIT) as i32;
/// Extra weight for the line's own tiles.
const FOCUS: f32 = 1.75;
/// The cost of two tiles in the wrong order in their row or column.
const CONFLICT: i32 = (5.5 * UNIT * UNIT) as i32;
/// On longer lines, counting conflicts costs more time than it saves moves.
const LONGEST_CONFLICT_LINE: usize = 32;
/// The extra cost of each step from the target tile to its home.
const PULL_ON_TILE: f32 = 1.75;
/// What is left of the urgency after each tile placed.
const EASING: f32 = 0.87;

/// A board, apart from its tiles.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    /// The score above the hash.
    pub key: u64,
    pub blank: Place,
    /// Where the tile that draws the blank stands.
    pub target: Place,
    pub last: Direction,
}

impl Stance {
    /// Where the tile of a move comes from. Off the board, its row or column is too large.
    pub fn source(self, direction: Direction) -> Place {
        self.blank.wrapping_add(STEPS[direction as usize])
    }
}

pub(super) struct LargeScore {
    pub shape: Shape,
    /// [`Guide::weights`] by place.
    weights: Vec<[u16; 2]>,
    /// [`Guide::cost`] by a tile's place less its home, counted from the middle of the list.
    costs: Vec<u16>,
    /// [`OUTLINE`], or 0 where that is not counted.
    outline: i32,
    pub urgency: f32,
    /// The cost of each step from the blank to the target tile, and from that tile to its home.
    pull: [i32; 2],
    /// The home of the tile that draws the blank.
    target: Place,
}

fn distance(a: Place, b: Place) -> i32 {
    i32::from((a / ROW).abs_diff(b / ROW) + (a % ROW).abs_diff(b % ROW))
}

fn add(key: u64, change: i32) -> u64 {
    key.wrapping_add_signed(i64::from(change) << 32)
}

impl LargeScore {
    /// `urgency` multiplies the pull, for a line on which a beam has stalled.
    pub fn for_line(problem: &Problem, line: Line, urgency: f32) -> Self {
        let shape = problem.shape;
        // Long distances need a gentler power, or nothing near the line would ever matter.
        let exponent = (1.0 + 16.0 / (shape.rows() + shape.cols()) as f32).min(1.75);
        let guide = Guide::new(
            problem,
            Tuning { remoteness: 1.3, wall: 0.2, standing: 0.35, exponent, zigzag: 0.36 },
        );
        let mut score = Self { urgency, ..Self::new(shape, &guide) };
        for cell in (0..line.length()).map(|index| line.cell(index, 0)) {
            let ([home, standing], place) = (guide.weights(cell), usize::from(score.place(cell)));
            score.weights[place][0] = (UNIT * ((home + standing) * FOCUS * urgency.sqrt() - standing)) as u16;
        }
        score
    }

    pub fn for_roaming(problem: &Problem) -> Self {
        Self { outline: OUTLINE, ..Self::new(problem.shape, &Guide::new(problem, ROAMING)) }
    }

    fn new(shape: Shape, guide: &Guide) -> Self {
        let places = shape.rows() * usize::from(ROW);
        let mut score = Self {
            shape,
            weights: vec![[0; 2]; places],
            costs: vec![0; 2 * places],
            outline: 0,
            urgency: 1.0,
            pull: [0; 2],
            target: 0,
        };
        for cell in 0..shape.cells() {
            let ((row, col), place) = (shape.row_col(cell), usize::from(score.place(cell)));
            score.weights[place] = guide.weights(cell).map(|weight| (UNIT * weight + 0.5) as u16);
            let cost = (UNIT * guide.cost(row, col) + 0.5) as u16;
            for index in [places + place, places + place - 2 * col] {
                (score.costs[index], score.costs[2 * places - index]) = (cost, cost);
            }
        }
        score
    }

    fn is_on_board(&self, place: Place) -> bool {
        usize::from(place / ROW) < self.shape.rows() && usize::from(place % ROW) < self.shape.cols()
    }

    pub fn place(&self, cell: usize) -> Place {
        let (row, col) = self.shape.row_col(cell);
        row as Place * ROW + col as Place
    }

    pub fn cell(&self, place: Place) -> usize {
        usize::from(place / ROW) * self.shape.cols() + usize::from(place % ROW)
    }

    /// The keys after each of a board's moves. `tiles` holds each cell's tile as its home.
    pub fn candidates(&self, stance: Stance, tiles: &[Place]) -> [u64; FAN] {
        let Stance { key, blank, target, last } = stance;
        let pull = self.pull(blank, target);
        let mut keys = [DEAD; FAN];
        for (candidate, after) in keys.iter_mut().enumerate() {
            let direction = turn(last, candidate);
            let from = stance.source(direction);
            if self.is_on_board(from) {
                let tile = tiles[self.cell(from)];
                let cost = |place| self.cost(tile, place) + self.conflicts(tiles, tile, place, direction);
                let change = cost(blank) - cost(from)
                    + self.outline_change(tiles, tile, [from, blank])
                    + self.pull(from, if from == target { blank } else { target })
                    - pull;
                let hash = hash_term(tile.into(), from.into()) ^ hash_term(tile.into(), blank.into());
                *after = add(key, change) ^ u64::from(hash);
            }
        }
        keys
    }

    #[inline(always)]
    fn cost(&self, tile: Place, place: Place) -> i32 {
        let (home, here) = (usize::from(tile), usize::from(place));
        let weight = i32::from(self.weights[home][0]) + i32::from(self.weights[here][1]);
        weight * i32::from(self.costs[self.weights.len() + here - home])
    }

    /// What `tile` would owe at `place` in the row or column that a move in `direction` crosses.
    #[inline(always)]
    fn conflicts(&self, tiles: &[Place], tile: Place, place: Place, direction: Direction) -> i32 {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let (line, stride, length) =
            if direction.is_vertical() { (!(ROW - 1), 1, cols) } else { (ROW - 1, cols, rows) };
        if (tile ^ place) & line != 0 || length > LONGEST_CONFLICT_LINE {
            return 0;
        }
        let (first, here) = (self.cell(place & line), self.cell(place));
        let mut conflicts = 0;
        for index in 0..length {
            let cell = first + index * stride;
            let (shares_line, is_later) = ((tiles[cell] ^ tile) & line == 0, tiles[cell] > tile);
            conflicts += i32::from(shares_line & (cell != here) & (is_later != (cell > here)));
        }
        CONFLICT * conflicts
    }

    /// The outline changes only when `tile` leaves or reaches its home.
    fn outline_change(&self, tiles: &[Place], tile: Place, [from, to]: [Place; 2]) -> i32 {
        if self.outline == 0 || (tile != from && tile != to) {
            return 0;
        }
        let is_astray = |place: Place| {
            place == from || place == to || (self.is_on_board(place) && tiles[self.cell(place)] != place)
        };
        let astray = STEPS.into_iter().filter(|&step| is_astray(tile.wrapping_add(step))).count() as i32;
        self.outline * if tile == to { astray - 2 } else { 2 - astray }
    }

    #[inline(always)]
    fn pull(&self, blank: Place, target: Place) -> i32 {
        self.pull[0] * distance(blank, target) + self.pull[1] * distance(target, self.target)
    }

    /// Lets another tile draw the blank, and returns the one that did with its pull. Progress
    /// eases the urgency, since a strong pull leaves little room to tidy the rest.
    pub fn aim_at(&mut self, target: Place) -> (Place, i32) {
        let old = (std::mem::replace(&mut self.target, target), self.pull[0]);
        self.urgency = (self.urgency * EASING).max(1.0);
        // A larger board offers more to distract the blank.
        let on_blank = 2.5 + (self.shape.rows() + self.shape.cols()) as f32 / 16.0;
        self.pull = [on_blank, PULL_ON_TILE].map(|pull| (UNIT * UNIT * self.urgency * pull) as i32);
        old
    }

    /// Brings a board up to date after [`LargeScore::aim_at`]. If the `old` target is not yet home
    /// on it, it keeps that debt.
    pub fn follow_aim(&self, stance: &mut Stance, tiles: &[Place], (old, pull): (Place, i32)) {
        let paid = if stance.target == old { pull * distance(stance.blank, old) } else { 0 };
        stance.target = self.place(tiles.iter().position(|&tile| tile == self.target).unwrap_or_default());
        stance.key = add(stance.key, self.pull(stance.blank, stance.target) - paid);
    }
}
