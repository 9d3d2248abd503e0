//! Why a board can or cannot reach its goal, and the likeliest slip.

use super::{Goal, Problem, Puzzle};

/// What [`Puzzle::diagnose`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Whether the goal can be reached.
    pub solvable: bool,
    /// One plain sentence.
    pub reason: String,
    /// For an unsolvable board, two tiles whose exchange makes it solvable, smaller first. Of all
    /// such pairs it leaves the tiles nearest their places. A single row or column may have none.
    pub swap: Option<[u16; 2]>,
    /// The named goals that the board can reach.
    pub solvable_for: Vec<Goal>,
}

impl Puzzle {
    /// Explains whether the goal can be reached. An unsolvable board is usually a typing slip, or
    /// is meant for another goal, so the answer offers both.
    pub fn diagnose(&self) -> Diagnosis {
        let board = self.board();
        let mut solvable_for = Goal::ALL.to_vec();
        solvable_for.retain(|&goal| self.with_goal(goal).is_solvable());
        let problem = Problem::new(self);
        if problem.is_solvable() {
            let reason = match problem.is_solved() {
                true => "The board is already solved.",
                false => "The board can reach the goal.",
            };
            return Diagnosis { solvable: true, reason: reason.to_owned(), swap: None, solvable_for };
        }

        let (cause, cells) = match board.shape().is_line() {
            true => ("tiles in a single row or column can never change order", swap_in_line(&problem)),
            false => ("sliding reaches only half of all arrangements", nearest_swap(&problem)),
        };
        let swap =
            cells.map(|cells| cells.map(|cell| board.tiles()[cell])).map(|[a, b]| [a.min(b), a.max(b)]);
        let mut reason = format!("The board cannot reach the goal, because {cause}");
        if let Some([a, b]) = swap {
            reason += &format!("; it could if tiles {} and {} were swapped", usize::from(a), usize::from(b));
        }
        for (index, goal) in solvable_for.iter().enumerate() {
            reason += if index == 0 { ", and as it stands it can reach \"" } else { " or \"" };
            reason += goal.as_str();
            reason += "\"";
        }
        reason += ".";
        Diagnosis { solvable: false, reason, swap, solvable_for }
    }
}

/// Any two tiles flip the parity. These two leave the least Manhattan distance, and among equals
/// lie closest together, as a slip of the hand would.
fn nearest_swap(problem: &Problem) -> Option<[usize; 2]> {
    let place = |cell: usize| {
        let (row, col) = problem.shape.row_col(cell);
        [row as i32, col as i32]
    };
    let apart = |a: [i32; 2], b: [i32; 2]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs();
    let mut earlier = Vec::new();
    let mut best = ((i32::MAX, 0), None);
    for (cell, &home) in problem.homes.iter().enumerate().filter(|&(cell, _)| cell != problem.blank) {
        let (here, home) = (place(cell), place(home.into()));
        for &(other, there, other_home) in &earlier {
            let before = apart(here, home) + apart(there, other_home);
            let cost = (apart(there, home) + apart(here, other_home) - before, apart(here, there));
            if cost < best.0 {
                best = (cost, Some([other, cell]));
            }
        }
        earlier.push((cell, here, home));
    }
    best.1
}

/// The first swap that makes a single row or column solvable.
fn swap_in_line(problem: &Problem) -> Option<[usize; 2]> {
    let (cells, mut trial) = (problem.homes.len(), problem.clone());
    (0..cells * cells).map(|pair| [pair / cells, pair % cells]).find(|&[a, b]| {
        trial.homes.swap(a, b);
        let helps = a < b && a != problem.blank && b != problem.blank && trial.is_solvable();
        trial.homes.swap(a, b);
        helps
    })
}
