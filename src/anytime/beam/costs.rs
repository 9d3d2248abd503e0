//! The terms of a beam's score. They are guesses, never bounds.
//!
//! Manhattan distance ranks badly, because it lets a beam strand tiles that are expensive to fetch
//! later. So a far tile costs more than its distance, and so does one that stands or belongs by a
//! wall or far from the blank's home. Neighbours add a term for the ways that they must go.

use super::weights::Weights;
use crate::anytime::assignment::Assignment;
use crate::puzzle::{Direction, Shape};

/// The costs of single tiles on one board, in moves.
pub(super) struct Costs {
    shape: Shape,
    blank_home: usize,
    weights: Weights,
}

impl Costs {
    pub fn new(start: &Assignment, weights: Weights) -> Self {
        let blank_home = start.blank_home();
        let blank_distance = if start.is_wanted(blank_home) { weights.blank_distance } else { 0.0 };
        Self { shape: start.shape, blank_home, weights: Weights { blank_distance, ..weights } }
    }

    /// From 0 at the blank's home to 1 in the opposite corner.
    fn remoteness(&self, distance: usize) -> f32 {
        distance as f32 / (self.shape.rows() + self.shape.cols() - 2) as f32
    }

    /// A tile's factor is the first part for its home plus the second for the cell where it stands.
    pub fn factors(&self, cell: usize) -> [f32; 2] {
        let Weights { remoteness, wall, standing, .. } = self.weights;
        let walls = 4 - self.shape.sources(cell).count();
        let remote = self.remoteness(self.shape.distance(cell, self.blank_home));
        let factor = 1.0 + remoteness * remote + wall * walls as f32;
        [factor * (1.0 - standing), factor * standing]
    }

    /// The cost of a tile this many rows and columns from home, before its factor.
    pub fn distance(&self, rows: usize, cols: usize) -> f32 {
        power((rows + cols) as f32 - self.weights.zigzag * rows.min(cols) as f32, self.weights.exponent)
    }

    /// The cost of two tiles in the wrong order in the column of `cell`, and in its row.
    pub fn conflicts(&self, cell: usize) -> [f32; 2] {
        let ((row, col), (home_row, home_col)) =
            (self.shape.row_col(cell), self.shape.row_col(self.blank_home));
        [col.abs_diff(home_col), row.abs_diff(home_row)]
            .map(|distance| self.weights.conflict + self.weights.remote_conflict * self.remoteness(distance))
    }

    pub fn blank(&self, cell: usize) -> f32 {
        self.weights.blank_distance * self.shape.distance(cell, self.blank_home) as f32
    }
}

/// `base` to an `exponent` of at least 1. Square roots are single instructions that round alike
/// everywhere, where `powf` is a library of its own.
fn power(base: f32, exponent: f32) -> f32 {
    let (mut result, mut root, mut fraction) = (base, base, exponent - 1.0);
    for _ in 0..9 {
        if fraction >= 1.0 {
            (result, fraction) = (result * root, fraction - 1.0);
        }
        (root, fraction) = (root.sqrt(), 2.0 * fraction);
    }
    result
}

/// To the nearest whole number.
pub(super) fn rounded(value: f32) -> i32 {
    value.round_ties_even() as i32
}

/// Which of the eight ways a tile's home lies, or one of the three constants.
pub(super) type Heading = u8;
/// Also what lies beyond the edge.
pub(super) const HOME: Heading = 4;
pub(super) const BLANK: Heading = 9;
/// A tile that no cell wants. Its pairs cost nothing.
pub(super) const FREE: Heading = 10;
/// Rounded up, so that a mask stands in for a bounds check.
const HEADINGS: usize = 16;

/// For a tile whose home is `down` rows and `right` columns away.
pub(super) fn heading(down: isize, right: isize) -> Heading {
    (HOME as isize + 3 * down.signum() + right.signum()) as Heading
}

/// The cost of each two neighbours, by their headings.
///
/// An entry is what a tile adds by taking the blank's place: it is indexed by the side on which the
/// neighbour lies, the tile's heading, and the neighbour's.
pub(super) struct PairCosts([[[i16; HEADINGS]; HEADINGS]; 4]);

impl PairCosts {
    /// With `unit` to a move.
    pub fn new(weights: &Weights, unit: f32) -> Self {
        let mirrored = |heading: usize, image: [usize; 9]| *image.get(heading).unwrap_or(&heading);
        let upside_down = |heading| mirrored(heading, [6, 7, 8, 3, 4, 5, 0, 1, 2]);
        let backwards = |heading| mirrored(heading, [2, 1, 0, 5, 4, 3, 8, 7, 6]);
        let transposed = |heading| mirrored(heading, [0, 3, 6, 1, 4, 7, 2, 5, 8]);

        // Mirror images of a left and right neighbour share a weight.
        let mut across = [[None; HEADINGS]; HEADINGS];
        let mut unused = weights.pairs.iter();
        for (left, right) in (0..100).map(|pair| (pair / 10, pair % 10)) {
            if across[left][right].is_none() && (left != right || ![HOME, BLANK].contains(&(left as u8))) {
                let cost = unused.next().map(|weight| rounded(unit * weight) as i16);
                for (left, right) in [(left, right), (backwards(right), backwards(left))] {
                    across[left][right] = cost;
                    across[upside_down(left)][upside_down(right)] = cost;
                }
            }
        }
        let cost = |side: Direction, tile: usize, other: usize| {
            let (tile, other) =
                if side.is_vertical() { (transposed(tile), transposed(other)) } else { (tile, other) };
            let is_first = matches!(side, Direction::Down | Direction::Right);
            if is_first { across[tile][other] } else { across[other][tile] }.unwrap_or(0)
        };
        let mut table = [[[0; HEADINGS]; HEADINGS]; 4];
        for side in Direction::ALL {
            for (tile, other) in (0..121).map(|pair| (pair / 11, pair % 11)) {
                table[side as usize][tile][other] = cost(side, tile, other) - cost(side, BLANK.into(), other);
            }
        }
        Self(table)
    }

    /// What a tile adds beside `neighbour`, which lies on `side`.
    #[inline(always)]
    pub fn get(&self, side: usize, tile: Heading, neighbour: Heading) -> i32 {
        self.0[side % 4][usize::from(tile) % HEADINGS][usize::from(neighbour) % HEADINGS].into()
    }

    /// What a tile adds with the blank on `side`, and these opposite it and on its two flanks.
    #[inline(always)]
    pub fn beside_blank(&self, side: usize, tile: Heading, others: [Heading; 3]) -> i32 {
        self.get(side, tile, BLANK)
            + self.get(side ^ 1, tile, others[0])
            + self.get(side ^ 2, tile, others[1])
            + self.get(side ^ 3, tile, others[2])
    }
}
