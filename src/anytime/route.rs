//! A path in the making, from which wasted moves are dropped.

use super::assignment::Assignment;
use super::zobrist::zobrist;
use crate::budget::Budget;
use crate::puzzle::{Direction, Metric, Problem};

/// Pushing the opposite of the last move takes that move back, so parts join without a seam.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route(Vec<Direction>);

impl Route {
    pub fn push(&mut self, direction: Direction) {
        if self.0.pop_if(|last| *last == direction.opposite()).is_none() {
            self.0.push(direction);
        }
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop()
    }

    /// The route that undoes this one.
    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().map(|direction| direction.opposite()).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn cost(&self, metric: Metric) -> usize {
        metric.cost(&self.0)
    }

    pub fn as_slice(&self) -> &[Direction] {
        &self.0
    }

    /// `path` must solve `problem`. Leaves out the stretches that end on a board like the one they began
    /// on, and all after the first solved board.
    pub fn without_loops(problem: &Problem, path: &[Direction]) -> Self {
        let mut board = Assignment::new(problem);
        let mut wrong = board.wrong_cells().count();
        // The hash of the board after each kept move, and an open-addressed index into that list.
        let (mut kept, mut hashes, mut hash) = (Vec::new(), vec![0], 0);
        let mut index = vec![u32::MAX; (2 * path.len() + 2).next_power_of_two()];
        index[0] = 0;
        for &direction in path {
            if wrong == 0 {
                break;
            }
            let to = board.blank;
            let from = board.shape.source(to, direction).expect("a move is legal");
            let right =
                |board: &Assignment| usize::from(board.is_right(from)) + usize::from(board.is_right(to));
            wrong += right(&board);
            board.slide_from(from);
            wrong -= right(&board);
            hash ^= zobrist(board.label_in(to), from) ^ zobrist(board.label_in(to), to);

            let mut slot = hash as usize % index.len();
            while index[slot] != u32::MAX && hashes.get(index[slot] as usize) != Some(&hash) {
                slot = (slot + 1) % index.len();
            }
            if index[slot] == u32::MAX {
                index[slot] = hashes.len() as u32;
                hashes.push(hash);
                kept.push(direction);
            } else {
                hashes.truncate(index[slot] as usize + 1);
                kept.truncate(index[slot] as usize);
            }
        }
        // Two boards with one hash would have made it wrong.
        let route: Self = kept.into_iter().collect();
        let mut board = Assignment::new(problem);
        let is_legal = route.0.iter().all(|&direction| {
            board.shape.source(board.blank, direction).map(|from| board.slide_from(from)).is_some()
        });
        if is_legal && board.is_solved() { route } else { path.iter().copied().collect() }
    }

    /// [`Route::without_loops`], unless the route is so long that this would be a pause.
    pub(super) fn tidied(self, problem: &Problem, budget: &mut Budget) -> Self {
        const LONGEST: usize = 1 << 16;
        const MOVE_WORK: usize = 50;
        if self.len() > LONGEST {
            return self;
        }
        budget.spend(MOVE_WORK * (self.len() + problem.shape.cells()));
        Self::without_loops(problem, &self.0)
    }
}

impl Extend<Direction> for Route {
    fn extend<I: IntoIterator<Item = Direction>>(&mut self, path: I) {
        path.into_iter().for_each(|direction| self.push(direction));
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(path: I) -> Self {
        let mut route = Self::default();
        route.extend(path);
        route
    }
}
