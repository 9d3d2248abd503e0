//! The terms of a beam's score. They are guesses, never bounds.
//!
//! Manhattan distance ranks badly, because it lets a beam strand tiles that are expensive to fetch
//! later. So a far tile costs more than its distance, and so does one that stands or belongs by a
//! wall or far from the blank's home. Linear conflicts add to that, and so do [pairs](super::pairs).

use super::weights::Weights;
use crate::anytime::assignment::Assignment;
use crate::puzzle::Shape;

/// The costs of single tiles on one board, in moves.
pub(crate) struct Costs<'a> {
    shape: Shape,
    blank_home: usize,
    weights: &'a Weights,
    blank_distance: f32,
}

impl<'a> Costs<'a> {
    pub fn new(start: &Assignment, weights: &'a Weights) -> Self {
        let blank_home = start.blank_home();
        let blank_distance = if start.is_wanted(blank_home) { weights.blank_distance } else { 0.0 };
        Self { shape: start.shape, blank_home, weights, blank_distance }
    }

    /// From 0 at the blank's home to 1 in the opposite corner.
    fn remoteness(&self, distance: usize) -> f32 {
        distance as f32 / (self.shape.rows() + self.shape.cols() - 2) as f32
    }

    /// A tile's factor is the first part for its home plus the second for the cell where it stands.
    pub fn factors(&self, cell: usize) -> [f32; 2] {
        let Weights { remoteness, wall, standing, .. } = *self.weights;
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
        self.blank_distance * self.shape.distance(cell, self.blank_home) as f32
    }
}

/// `base` to an `exponent` from 1 to 3, by square roots. Unlike `powf`, those round alike on every
/// platform, so a search gives the same answers everywhere.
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
