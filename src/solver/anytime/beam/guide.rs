//! How a beam ranks boards. These scores are guesses, never bounds.
//!
//! Manhattan distance ranks badly, because it lets a beam strand tiles that are expensive to fetch
//! later. So a far tile costs more than its distance, and so does one that stands or belongs by a
//! wall or far from the blank's home. The numbers were fitted by evolution strategies to the length
//! of solutions on seeded random boards.

use crate::puzzle::{Problem, Shape};

/// Scores are whole numbers, with this many to a plain move.
pub(super) const UNIT: f32 = 8.0;

pub(super) struct Tuning {
    /// Extra weight for the cell furthest from the blank's home, and for each wall of a cell.
    pub remoteness: f32,
    pub wall: f32,
    /// How much of a tile's weight comes from where it stands rather than where it belongs.
    pub standing: f32,
    /// The power to which a tile's distance is raised.
    pub exponent: f32,
    /// How much shorter a step on both axes counts, since tiles zigzag more cheaply than they go straight.
    pub zigzag: f32,
}

pub(super) struct Guide {
    shape: Shape,
    blank_home: usize,
    tuning: Tuning,
}

impl Guide {
    pub fn new(problem: &Problem, tuning: Tuning) -> Self {
        Self { shape: problem.shape, blank_home: problem.blank_home(), tuning }
    }

    /// From 0 at the blank's home to 1 in the opposite corner.
    pub fn remoteness(&self, cell: usize) -> f32 {
        self.shape.distance(cell, self.blank_home) as f32 / (self.shape.rows() + self.shape.cols() - 2) as f32
    }

    /// A tile's weight is the first part for its home plus the second for the cell where it stands.
    pub fn weights(&self, cell: usize) -> [f32; 2] {
        let Tuning { remoteness, wall, standing, .. } = self.tuning;
        let walls = 4 - self.shape.sources(cell).count();
        let weight = 1.0 + remoteness * self.remoteness(cell) + wall * walls as f32;
        [weight * (1.0 - standing), weight * standing]
    }

    /// The unweighted cost of a tile this many rows and columns from home.
    pub fn cost(&self, rows: usize, cols: usize) -> f32 {
        power((rows + cols) as f32 - self.tuning.zigzag * rows.min(cols) as f32, self.tuning.exponent)
    }
}

/// `base` to an `exponent` from 1 to 2. Square roots are single instructions that round alike
/// everywhere, where `powf` is a library of its own.
fn power(base: f32, exponent: f32) -> f32 {
    let (mut result, mut root, mut fraction) = (base, base, exponent - 1.0);
    for _ in 0..8 {
        (root, fraction) = (root.sqrt(), 2.0 * fraction);
        if fraction >= 1.0 {
            (result, fraction) = (result * root, fraction - 1.0);
        }
    }
    result
}
