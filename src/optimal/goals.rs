//! Splits a goal with few solved arrangements, such as one with two alike tiles, into strict goals.
//!
//! A strict goal gives each tile one home, so it can use the additive databases, which are far
//! stronger than the labelled ones. All of the goals together cost about one strict search, since
//! each is searched only as deep as the nearest.

use crate::puzzle::{Direction, Metric, Problem};

/// The most arrangements, of either parity, times the cells. Beyond, tables over labels are quicker.
const MOST_CELLS_IN_ALL: usize = 16 * 3_000;

pub(super) struct Goals {
    /// The cells whose occupant may vary: those that matter, then the others.
    cells: Vec<usize>,
    pub count: usize,
}

impl Goals {
    /// `None` if the problem is best searched as it is.
    pub fn new(problem: &Problem) -> Option<Self> {
        if problem.is_strict() || problem.metric == Metric::MultiTile || problem.shape.is_line() {
            return None;
        }
        let all = 0..problem.shape.cells();
        let mut unplaced = vec![0; all.len()];
        for home in all.clone() {
            if let Some(count) = unplaced.get_mut(usize::from(problem.label(home))) {
                *count += 1;
            }
        }
        let mut cells: Vec<usize> = all
            .clone()
            .filter(|&cell| problem.wanted(cell).is_some_and(|label| unplaced[usize::from(label)] > 1))
            .collect();
        cells.extend(all.filter(|&cell| problem.wanted(cell).is_none()));
        let mut count = 1;
        for (index, &cell) in cells.iter().enumerate() {
            count *= match problem.wanted(cell).map(usize::from) {
                Some(label) => {
                    unplaced[label] -= 1;
                    unplaced[label] + 1
                }
                None => cells.len() - index,
            };
            if count * problem.shape.cells() > MOST_CELLS_IN_ALL {
                return None;
            }
        }
        Some(Self { cells, count })
    }

    /// Lets `choose` pick each cell's occupant from those left for it, and returns their new homes.
    fn assign(&self, problem: &Problem, mut choose: impl FnMut(usize, &[usize]) -> usize) -> Vec<u16> {
        let mut new_homes: Vec<u16> = (0..problem.shape.cells() as u16).collect();
        let (mut unplaced, mut choices) = (self.cells.clone(), Vec::new());
        for &cell in &self.cells {
            choices.clear();
            choices.extend(unplaced.iter().filter(|&&home| problem.accepts(cell, home)));
            let home = choices[choose(cell, &choices)];
            unplaced.retain(|&other| other != home);
            new_homes[home] = cell as u16;
        }
        new_homes
    }

    /// The strict problem of reaching one arrangement, which may be unsolvable.
    pub fn nth(&self, problem: &Problem, mut index: usize) -> Problem {
        let new_homes = self.assign(problem, |_, choices| {
            let choice = index % choices.len();
            index /= choices.len();
            choice
        });
        let homes = problem.homes.iter().map(|&home| new_homes[usize::from(home)]).collect();
        Problem::strict(problem.shape, homes, problem.blank)
    }

    /// The arrangement that a solution ends in.
    pub fn index_of(&self, problem: &Problem, solution: &[Direction]) -> usize {
        let (end, mut index, mut weight) = (problem.after(solution), 0, 1);
        self.assign(problem, |cell, choices| {
            let choice = choices.iter().position(|&home| home == usize::from(end.homes[cell]));
            let choice = choice.expect("a solution ends in a solved arrangement");
            (index, weight) = (index + weight * choice, weight * choices.len());
            choice
        });
        index
    }
}
