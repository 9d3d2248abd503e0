//! A beam search straight to the goal, for boards of up to 8×8.

use wide::i8x16;

use super::frontier::{Chosen, DEAD, FAN, Frontier, ROOTS, Spot};
use super::whole_score::{BLANK, MAX_SIDE, Stance, WholeScore, manhattan};
use crate::puzzle::{Problem, Shape};
use crate::solver::budget::Budget;
use crate::solver::exact::engine::Outcome;
use crate::solver::memory::{Memory, try_with_capacity};

pub(super) fn fits(shape: Shape) -> bool {
    shape.rows().max(shape.cols()) <= MAX_SIDE
}

fn vectors(shape: Shape) -> usize {
    shape.cells().div_ceil(16).max(2)
}

/// The work for each board of a level.
pub(super) fn board_work(shape: Shape) -> usize {
    50 + 10 * vectors(shape)
}

/// The work of making a beam.
pub(super) fn set_up_work(shape: Shape) -> usize {
    2_000 * shape.cells()
}

pub(super) struct WholeBeam {
    shape: Shape,
    frontier: Frontier,
    score: WholeScore,
    /// The boards whose candidates are being chosen from, and those chosen so far.
    boards: [Vec<i8x16>; 2],
    stances: [Vec<Stance>; 2],
    bound: usize,
}

impl WholeBeam {
    /// Looks for a path shorter than `bound`. `None` if memory is too short for `most_boards`.
    pub fn new(
        memory: &mut Memory,
        problem: &Problem,
        most_boards: usize,
        bound: usize,
        variant: u32,
    ) -> Option<Self> {
        let vectors = vectors(problem.shape);
        let board_bytes = 2 * (vectors * size_of::<i8x16>() + size_of::<Stance>());
        let mut beam = Self {
            shape: problem.shape,
            frontier: Frontier::new(memory, most_boards, bound, board_bytes)?,
            score: WholeScore::new(problem, variant),
            boards: [try_with_capacity(most_boards * vectors)?, try_with_capacity(most_boards * vectors)?],
            stances: [try_with_capacity(most_boards)?, try_with_capacity(most_boards)?],
            bound,
        };
        for last in ROOTS {
            let (board, key, stance) = beam.score.start(problem, last);
            beam.boards[1].extend(&board[..vectors]);
            beam.stances[1].push(stance);
            let mut keys = [DEAD; FAN];
            beam.score.candidates(&board, key, stance, bound, &mut keys);
            beam.frontier.next.extend(keys);
        }
        Some(beam)
    }

    pub fn depth(&self) -> usize {
        self.frontier.depth()
    }

    /// [`Outcome::Exhausted`] proves nothing here: it only means that the beam died out.
    pub fn step(&mut self, width: usize, budget: &mut Budget, nodes: &mut u64) -> Option<Outcome> {
        let mut chosen = Chosen::new();
        while budget.remains() {
            if !self.frontier.choose(&mut chosen) {
                self.boards.swap(0, 1);
                self.stances.swap(0, 1);
                self.boards[1].clear();
                self.stances[1].clear();
                if !self.frontier.begin_level(width, budget) {
                    return Some(Outcome::Exhausted);
                }
                continue;
            }
            let chosen = chosen.as_slice();
            *nodes += chosen.len() as u64;
            budget.spend(200 + board_work(self.shape) * chosen.len());
            let solved = match vectors(self.shape) {
                2 => self.expand::<2>(chosen),
                3 => self.expand::<3>(chosen),
                _ => self.expand::<4>(chosen),
            };
            if let Some(index) = solved {
                return Some(Outcome::Found(self.frontier.path_to(Spot { depth: self.depth(), index })));
            }
        }
        None
    }

    /// Makes the chosen boards and scores their candidates. Returns any that is the goal.
    #[inline(never)]
    fn expand<const VECTORS: usize>(&mut self, chosen: &[u32]) -> Option<usize> {
        let moves_left = self.bound.saturating_sub(self.depth());
        let Self { frontier, score, boards: [parents, boards], stances: [parent_stances, stances], .. } =
            self;
        let (parents, first) = (parents.as_chunks::<VECTORS>().0, stances.len());
        for index in chosen.iter().map(|&index| index as usize) {
            let (parent, stance) = (&parents[index / FAN], parent_stances[index / FAN]);
            let step = &score.steps(stance)[index % FAN];
            let label = bytemuck::cast_slice::<_, i8>(parent)[usize::from(step.from)];
            boards.extend_from_slice(parent);
            let labels: &mut [i8] = bytemuck::cast_slice_mut(&mut boards[stances.len() * VECTORS..]);
            (labels[stance.blank()], labels[usize::from(step.from)]) = (label, BLANK);
            stances.push(step.after(stance, label));
        }
        // Scoring waits until the boards are written, since reading a vector back straight after
        // writing two of its bytes would stall.
        let made = boards.as_chunks::<VECTORS>().0[first..].iter().zip(&stances[first..]);
        frontier.next.resize(FAN * stances.len(), DEAD);
        let slots = &mut frontier.next.as_chunks_mut::<FAN>().0[first..];
        for ((&index, slot), (board, &stance)) in chosen.iter().zip(slots).zip(made) {
            let key = frontier.keys[index as usize];
            if manhattan(key) == 0 {
                return Some(index as usize);
            }
            score.candidates(board, key, stance, moves_left, slot);
        }
        None
    }
}
