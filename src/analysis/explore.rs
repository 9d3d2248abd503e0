//! A search that records every step, for people who want to watch one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::heuristic::{Estimator, Heuristic};
use crate::classic::Neighbours;
use crate::classic::packed::{MAX_CELLS, Packed, factorial};
use crate::error::{Fault, Result};
use crate::puzzle::{Problem, Puzzle};

/// The most cells for a search that goes on past the goal.
const MAX_CELLS_IN_FULL: usize = 8;
const UNSEEN: u8 = u8::MAX;

/// Which waiting board a search visits next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Order {
    /// The one that has waited longest.
    #[default]
    BreadthFirst,
    /// The one found last.
    DepthFirst,
    /// The one with the least depth plus estimate. Of equals, the least estimate, then the longest wait.
    AStar,
    /// The one with the least estimate. Of equals, the one that has waited longest.
    Greedy,
}

/// One board taken from the queue or stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// The board, row by row.
    pub tiles: Vec<u16>,
    /// The moves, in the metric, that led the search here.
    pub depth: usize,
    /// The index of the visit that found this board; `None` for the start.
    pub parent: Option<usize>,
    /// How many boards are waiting after this visit.
    pub waiting: usize,
    /// The heuristic's guess at the moves left; `None` if the search has no heuristic.
    pub estimate: Option<usize>,
}

/// The boards that a search visited, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exploration {
    /// One for each reachable board, unless the search stopped at the goal.
    pub visits: Vec<Visit>,
    /// The visit at which a solver would stop; `None` if the goal is never met.
    pub goal_index: Option<usize>,
}

/// Visits every board reachable from the puzzle's, which may have up to 8 cells.
pub fn explore(puzzle: &Puzzle, order: Order) -> Result<Exploration> {
    Explorer::new(order).explore(puzzle)
}

/// [`explore`] with more settings.
///
/// ```
/// use sliding_puzzle_wasm::{Board, Explorer, Goal, Heuristic, Order, Puzzle, Shape};
///
/// let board = Board::new(Shape::new(3, 3)?, &[8, 6, 7, 2, 5, 4, 3, 0, 1])?;
/// let explorer = Explorer::new(Order::AStar).with_heuristic(Heuristic::LinearConflict).stop_at_goal();
/// let found = explorer.explore(&Puzzle::new(board, Goal::BlankLast))?;
/// assert_eq!(found.visits.last().map(|goal| goal.depth), Some(31));
/// # Ok::<(), sliding_puzzle_wasm::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explorer {
    order: Order,
    heuristic: Option<Heuristic>,
    stops_at_goal: bool,
}

/// A board that waits for its visit. Tiles go by their homes.
#[derive(Clone, Copy)]
struct Found {
    state: Packed,
    parent: Option<usize>,
    depth: usize,
    estimate: usize,
}

impl Explorer {
    /// A* and greedy search use the Manhattan distance unless told otherwise.
    pub fn new(order: Order) -> Self {
        let heuristic = matches!(order, Order::AStar | Order::Greedy).then(Heuristic::default);
        Self { order, heuristic, stops_at_goal: false }
    }

    /// Estimates every board by `heuristic`, whether or not the order heeds it.
    #[must_use]
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic: Some(heuristic), ..self }
    }

    /// Ends with the first solved board, which allows 9 cells.
    #[must_use]
    pub fn stop_at_goal(self) -> Self {
        Self { stops_at_goal: true, ..self }
    }

    /// Runs the search.
    pub fn explore(self, puzzle: &Puzzle) -> Result<Exploration> {
        let shape = puzzle.board().shape();
        let cells = shape.cells();
        let most = if self.stops_at_goal { MAX_CELLS } else { MAX_CELLS_IN_FULL };
        if cells > most {
            return Err(Fault::TooLargeToExplore { size: shape.size(), most }.into());
        }
        let problem = Problem::new(puzzle);
        let (estimator, neighbours) = (Estimator::new(&problem), Neighbours::new(&problem));
        let homes = |state: Packed| -> Vec<u16> { (0..cells).map(|cell| state.label(cell) as u16).collect() };

        // Only A* takes a board again when it finds a shorter way there. To the others all ways cost 0.
        let cost = |depth: usize| if self.order == Order::AStar { depth as u8 } else { 0 };
        let mut least_cost = vec![UNSEEN; factorial(cells)];
        let (mut found, mut queue, mut waiting) = (Vec::new(), BinaryHeap::new(), 0);
        let (mut visits, mut goal_index): (Vec<Visit>, _) = (Vec::new(), None);
        let mut next_states = vec![Packed::new(problem.homes.iter().copied())];
        loop {
            let parent = visits.len().checked_sub(1);
            let depth = visits.last().map_or(0, |visit| visit.depth + 1);
            for state in next_states.drain(..) {
                let least = &mut least_cost[state.rank(cells)];
                if cost(depth) < *least {
                    waiting += usize::from(std::mem::replace(least, cost(depth)) == UNSEEN);
                    let estimate = self.heuristic.map_or(0, |kind| estimator.estimate(kind, &homes(state)));
                    let board = Found { state, parent, depth, estimate };
                    queue.push(Reverse((self.priority(board), found.len())));
                    found.push(board);
                }
            }
            if let Some(visit) = visits.last_mut() {
                visit.waiting = waiting;
            }
            let mut in_turn = std::iter::from_fn(|| queue.pop()).map(|Reverse((_, index))| found[index]);
            let board = in_turn.find(|board| cost(board.depth) == least_cost[board.state.rank(cells)]);
            let (Some(board), false) = (board, self.stops_at_goal && goal_index.is_some()) else {
                return Ok(Exploration { visits, goal_index });
            };
            waiting -= 1;

            let mut tiles = homes(board.state);
            if (0..cells).all(|cell| problem.accepts(cell, tiles[cell].into())) {
                goal_index.get_or_insert(visits.len());
            }
            tiles.iter_mut().for_each(|home| *home = puzzle.goal().tiles()[usize::from(*home)]);
            let Found { state, parent, depth, estimate } = board;
            visits.push(Visit { tiles, depth, parent, waiting, estimate: self.heuristic.map(|_| estimate) });
            next_states.extend(neighbours.of(state).map(|(_, next)| next));
        }
    }

    /// The least goes first, and of equals the one found first.
    fn priority(self, Found { parent, depth, estimate, .. }: Found) -> usize {
        match self.order {
            Order::BreadthFirst => 0,
            Order::DepthFirst => usize::MAX - parent.unwrap_or(0),
            Order::AStar => (depth + estimate) << u8::BITS | estimate,
            Order::Greedy => estimate,
        }
    }
}
