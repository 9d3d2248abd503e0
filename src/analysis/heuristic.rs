//! The textbook heuristics, for searches that people watch.
//!
//! Each is consistent, in either metric and for any goal: one move changes it by at most one. So A*
//! never meets a board by a shorter path after visiting it.

use crate::puzzle::{Metric, Problem, Shape};

/// A guess at the moves left, which is never too high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Heuristic {
    /// The tiles that are out of place.
    Misplaced,
    /// The tiles' distances from their places, in rows plus columns.
    #[default]
    Manhattan,
    /// The Manhattan distance, and two more for each tile that must leave its line to let others pass.
    LinearConflict,
}

/// A set of cells, one bit each.
type Cells = u32;

/// Judges the boards of one problem. A board is the home of each cell's occupant.
pub(super) struct Estimator<'a> {
    problem: &'a Problem,
    /// For each label but the blank's, the homes that have it and the cells that want it.
    labels: Vec<(Cells, Cells)>,
    /// The homes of the tiles that must end there and nowhere else.
    unique: Cells,
}

impl<'a> Estimator<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let (mut labels, mut unique) = (vec![(Cells::MIN, 0); problem.shape.cells()], 0);
        for home in (0..labels.len()).filter(|&home| home != problem.blank_home()) {
            if let Some((homes, wanted)) = labels.get_mut(usize::from(problem.label(home))) {
                *homes |= 1 << home;
                *wanted |= Cells::from(problem.wanted(home).is_some()) << home;
            }
        }
        for &(homes, _) in labels.iter().filter(|(homes, _)| homes.is_power_of_two()) {
            unique |= homes;
        }
        Self { problem, labels, unique }
    }

    pub fn estimate(&self, heuristic: Heuristic, board: &[u16]) -> usize {
        let Problem { shape, metric, .. } = *self.problem;
        // The fewest moves that make this many steps along lines of this length.
        let moves = |steps: usize, line: usize| match metric {
            Metric::SingleTile => steps,
            Metric::MultiTile => steps.div_ceil((line - 1).max(1)),
        };
        if heuristic == Heuristic::Misplaced {
            let is_wrong = |&cell: &usize| {
                cell != self.problem.blank_home() && !self.problem.accepts(cell, board[cell].into())
            };
            return moves((0..board.len()).filter(is_wrong).count(), shape.rows().max(shape.cols()));
        }
        let mut total = 0;
        for (lines, is_rows) in [(shape.rows(), true), (shape.cols(), false)] {
            let (mut steps, mut before) = (0, 0);
            for line in (0..lines).map(|index| line(shape, is_rows, index)) {
                before |= line;
                steps += self.crossings(board, before);
                if heuristic == Heuristic::LinearConflict {
                    steps += 2 * self.leavers(board, line);
                }
            }
            total += moves(steps, lines);
        }
        total
    }

    /// The tiles that must cross the border of `side`, because one side has fewer than it wants.
    /// Over all borders between lines, a unique tile's crossings are its Manhattan distance.
    fn crossings(&self, board: &[u16], side: Cells) -> usize {
        let inside: Cells = members(side).map(|cell| 1 << board[cell]).sum();
        let lack = |wanted: Cells, there: Cells| wanted.count_ones().saturating_sub(there.count_ones());
        let both_ways = |&(homes, wanted): &(Cells, Cells)| {
            lack(wanted & side, homes & inside) + lack(wanted & !side, homes & !inside)
        };
        self.labels.iter().map(both_ways).sum::<u32>() as usize
    }

    /// Of the unique tiles that are in their own line, all but a longest run in the right order.
    fn leavers(&self, board: &[u16], line: Cells) -> usize {
        let (mut tops, mut count): (Cells, _) = (0, 0);
        for home in members(line).map(|cell| 1 << board[cell]).filter(|home| home & line & self.unique != 0) {
            // Patience sorting: a tile covers the next top above it, or begins a pile.
            let above = tops & Cells::wrapping_neg(home);
            count += usize::from(above != 0);
            tops ^= home | (above & above.wrapping_neg());
        }
        count
    }
}

fn line(shape: Shape, is_row: bool, index: usize) -> Cells {
    match is_row {
        true => ((1 << shape.cols()) - 1) << (index * shape.cols()),
        false => (0..shape.rows()).map(|row| 1 << (row * shape.cols() + index)).sum(),
    }
}

fn members(cells: Cells) -> impl Iterator<Item = usize> {
    (0..cells.ilog2() as usize + 1).filter(move |cell| cells >> cell & 1 == 1)
}
