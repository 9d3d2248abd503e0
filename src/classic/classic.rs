//! The solver behind `/small`: one goal board, single-tile moves, and no limits.
//!
//! [`super::bfs`] serves every metric and goal within a memory limit, which would double the
//! download. The two must agree on every path and every seed, and a test holds them to that.

use super::packed::{MAX_CELLS, Packed, factorial, unrank};
use crate::analysis::scramble::{board_of, ceiling::too_far};
use crate::error::{Result, refusal};
use crate::puzzle::{Board, Direction, Move, Problem, Rng, Shape, inverse};

const UNREACHED: u8 = u8::MAX;

/// The distance to the goal of every board of one shape, by permutation rank.
pub(crate) struct Table {
    pub shape: Shape,
    pub blank_home: usize,
    by_rank: Vec<u8>,
    greatest: u8,
}

impl Table {
    pub fn new(shape: Shape, blank_home: usize) -> Result<Self> {
        let cells = shape.cells();
        if cells > MAX_CELLS {
            let error = refusal!(
                TooLarge,
                "The board is {shape}, but /small finds distances only up to {MAX_CELLS} cells. \
                 Import \"sliding-puzzle-wasm\" for larger boards."
            );
            return Err(error.past_limit(cells, MAX_CELLS));
        }
        let mut table = Self { shape, blank_home, by_rank: vec![UNREACHED; factorial(cells)], greatest: 0 };
        let goal = Packed::new(0..cells as u16);
        table.by_rank[goal.rank(cells)] = 0;
        let mut level = table.expand(&[goal]);
        while !level.is_empty() {
            table.greatest += 1;
            level = table.expand(&level);
        }
        Ok(table)
    }

    /// The unvisited neighbours of the deepest level. It stays a function of its own because
    /// WebAssembly engines switch to optimised code only at a call.
    #[inline(never)]
    fn expand(&mut self, level: &[Packed]) -> Vec<Packed> {
        let mut deeper = Vec::new();
        for &state in level {
            for direction in Direction::ALL {
                let Some(next) = self.after(state, direction) else { continue };
                let distance = &mut self.by_rank[next.rank(self.shape.cells())];
                if *distance == UNREACHED {
                    *distance = self.greatest + 1;
                    deeper.push(next);
                }
            }
        }
        deeper
    }

    fn after(&self, state: Packed, direction: Direction) -> Option<Packed> {
        let blank = state.cell_of(self.blank_home as u32);
        Some(state.swap(blank, self.shape.source(blank, direction)?))
    }

    /// `None` if the goal cannot be reached.
    pub fn distance(&self, state: Packed) -> Option<usize> {
        let distance = self.by_rank[state.rank(self.shape.cells())];
        (distance != UNREACHED).then_some(distance.into())
    }

    /// A walk downhill, or `None` if the goal cannot be reached.
    pub fn path(&self, mut board: Board, goal: &Board) -> Option<Vec<Move>> {
        let mut state = Packed::new(homes(&board, goal));
        let mut moves = Vec::new();
        for remaining in (0..self.distance(state)?).rev() {
            let nearer = |&direction: &Direction| {
                let next =
                    self.after(state, direction).filter(|&next| self.distance(next) == Some(remaining));
                next.zip(Some(direction))
            };
            let (next, direction) = Direction::ALL.iter().find_map(nearer).expect("a neighbour is nearer");
            moves.push(board.push(direction).expect("a path is legal"));
            state = next;
        }
        Some(moves)
    }

    /// A uniform pick among the boards `distance` moves from `goal`.
    pub fn pick(&self, goal: &Board, mut rng: Rng, distance: usize) -> Result<Board> {
        let shape = self.shape;
        if distance > self.greatest.into() {
            return Err(too_far(shape, distance, self.greatest.into()));
        }
        let ranks = || (0..self.by_rank.len()).filter(|&rank| usize::from(self.by_rank[rank]) == distance);
        let count = ranks().count();
        let rank = ranks().nth(rng.below(count)).expect("the boards were just counted");
        Ok(board_of(goal, &unrank(rank, shape.cells())))
    }
}

/// For each cell, where its occupant stands in the goal.
fn homes(board: &Board, goal: &Board) -> Vec<u16> {
    let (mut homes, home_of) = (board.tiles().to_vec(), inverse(goal.tiles()));
    homes.iter_mut().for_each(|tile| *tile = home_of[usize::from(*tile)]);
    homes
}

pub(crate) fn is_solvable(board: &Board, goal: &Board) -> bool {
    let problem = Problem::strict(board.shape(), homes(board, goal), board.blank());
    if board.shape().is_line() { problem.is_line_solved_at(goal.blank()) } else { problem.can_reach_homes() }
}

/// The board that [`Board::shuffled`] gives. `goal` must have more than one cell.
pub(crate) fn shuffled(goal: &Board, mut rng: Rng) -> Board {
    let mut tiles = goal.tiles().to_vec();
    loop {
        rng.rearrange(goal.shape(), &mut tiles);
        let board = Board::from_permutation(goal.shape(), tiles.clone());
        if board != *goal && is_solvable(&board, goal) {
            return board;
        }
    }
}
