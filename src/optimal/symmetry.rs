//! Flips and turns of a board.
//!
//! They let goals share tables, and they halve the search of a board that is its own mirror image.

use crate::puzzle::{Direction, Problem, Shape};

#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    shape: Shape,
    /// Applied first.
    pub transposes: bool,
    flips: [bool; 2],
}

/// The shape, turned if need be to be at least as tall as wide. Tables are built for that.
pub(super) fn upright(shape: Shape) -> Shape {
    if shape.rows() < shape.cols() { shape.transposed() } else { shape }
}

impl Symmetry {
    /// Every way to lay `shape` on `target`, those that do not transpose first.
    pub fn all(shape: Shape, target: Shape) -> Vec<Self> {
        let all = (0..8).map(|bits| Self {
            shape,
            transposes: bits & 4 != 0,
            flips: [bits & 1 != 0, bits & 2 != 0],
        });
        all.filter(|symmetry| symmetry.target() == target).collect()
    }

    fn target(self) -> Shape {
        if self.transposes { self.shape.transposed() } else { self.shape }
    }

    pub fn image(self, cell: usize) -> usize {
        let ((row, col), target) = (self.shape.row_col(cell), self.target());
        let (row, col) = if self.transposes { (col, row) } else { (row, col) };
        let row = if self.flips[0] { target.rows() - 1 - row } else { row };
        let col = if self.flips[1] { target.cols() - 1 - col } else { col };
        row * target.cols() + col
    }
}

/// By direction, whether a symmetry of a strict problem turns every solution that starts that way
/// into one that starts in an earlier direction.
pub(super) fn redundant_first_moves(problem: &Problem) -> [bool; 4] {
    let (shape, mut redundant) = (problem.shape, [false; Direction::ALL.len()]);
    for symmetry in Symmetry::all(shape, shape).into_iter().skip(1) {
        let keeps = |(cell, &home): (usize, &u16)| {
            usize::from(problem.homes[symmetry.image(cell)]) == symmetry.image(home.into())
        };
        if problem.is_strict()
            && symmetry.image(problem.blank) == problem.blank
            && problem.homes.iter().enumerate().all(keeps)
        {
            for (direction, from) in shape.sources(problem.blank) {
                redundant[direction as usize] |=
                    shape.run(problem.blank, symmetry.image(from)).direction < direction;
            }
        }
    }
    redundant
}
