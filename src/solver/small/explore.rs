//! A search that records every step, for people who want to watch one.

use std::collections::VecDeque;

use super::packed::{Packed, factorial};
use crate::error::{Result, refusal};
use crate::puzzle::Puzzle;

const MAX_CELLS: usize = 8;

/// Which waiting board a search visits next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The one that has waited longest.
    #[default]
    BreadthFirst,
    /// The one found last.
    DepthFirst,
}

/// One board taken from the queue or stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// The board, row by row.
    pub tiles: Vec<u16>,
    /// The moves that led the search here.
    pub depth: usize,
    /// The index of the visit that found this board; `None` for the start.
    pub parent: Option<usize>,
    /// The size of the queue or stack after this visit.
    pub waiting: usize,
}

/// Every board reachable from the start, in the order visited.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exploration {
    /// One for each reachable board.
    pub visits: Vec<Visit>,
    /// The visit at which a solver would stop; `None` if the goal is never met.
    pub goal_index: Option<usize>,
}

/// Visits every board reachable from the puzzle's, which may have up to 8 cells.
pub fn explore(puzzle: &Puzzle, order: Order) -> Result<Exploration> {
    let shape = puzzle.board().shape();
    let cells = shape.cells();
    if cells > MAX_CELLS {
        return Err(refusal!(
            TooLarge,
            "explore takes up to {MAX_CELLS} cells, but this {shape} board has {cells}."
        ));
    }
    let start = Packed::new(puzzle.board().tiles().iter().copied());
    let mut found = vec![false; factorial(cells)];
    found[start.rank(cells)] = true;
    let mut waiting = VecDeque::from([(start, None::<usize>)]);
    let mut visits: Vec<Visit> = Vec::new();
    while let Some((state, parent)) = match order {
        Order::BreadthFirst => waiting.pop_front(),
        Order::DepthFirst => waiting.pop_back(),
    } {
        let blank = state.cell_of(0);
        let mut sources: Vec<usize> = shape.sources(blank).map(|(_, from)| from).collect();
        if order == Order::DepthFirst {
            // A stack hands them back reversed, and both orders should try the same move first.
            sources.reverse();
        }
        for from in sources {
            let next = state.swap(blank, from);
            if !std::mem::replace(&mut found[next.rank(cells)], true) {
                waiting.push_back((next, Some(visits.len())));
            }
        }
        visits.push(Visit {
            tiles: (0..cells).map(|cell| state.label(cell) as u16).collect(),
            depth: parent.map_or(0, |parent| visits[parent].depth + 1),
            parent,
            waiting: waiting.len(),
        });
    }
    let goal_index = visits.iter().position(|visit| visit.tiles == puzzle.goal().tiles());
    Ok(Exploration { visits, goal_index })
}
