//! A sliding-puzzle solver: the classic 2×3, the 15-puzzle, and any board up to 64×64 with any goal.
//!
//! ```
//! use sliding_puzzle_wasm::{Board, Goal, Puzzle, Shape, Solver};
//!
//! let board = Board::new(Shape::new(2, 3)?, &[4, 1, 2, 5, 0, 3])?;
//! let puzzle = Puzzle::new(board, Goal::BlankLast);
//! let mut solver = Solver::new();
//! assert_eq!(solver.solve(&puzzle), Some(5));
//!
//! let moves = solver.path(&puzzle).expect("the board is solvable");
//! assert_eq!(&puzzle.board().apply(&moves)?, puzzle.goal());
//! # Ok::<(), sliding_puzzle_wasm::Error>(())
//! ```
//!
//! A [`Board`] is checked once, when it is made. A [`Puzzle`] pairs it with a goal, and a [`Solver`]
//! finds shortest paths and keeps the tables that it builds. Where a proof is out of reach, a
//! [`Search`] gives a short solution and a proven lower bound.
//!
//! Built for `wasm32`, the crate also exports `solve(board: Int8Array)`, `path` and the rest of the
//! npm package's core through wasm-bindgen.

// To read the classic solver, start at the `solve` export in wasm/solve.rs. It packs the board into
// a `u32` (classic/packed.rs), and asks the breadth-first search (classic/bfs.rs) for its distance.

// Only the build with all of the JavaScript exports uses every private item, so it is the judge.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "js")), allow(dead_code, unused_imports))]

mod classic; // Breadth-first search, up to nine cells.
#[cfg(all(target_arch = "wasm32", feature = "js-small"))]
mod wasm; // The exports for JavaScript.

mod analysis; // Reviews, searches to watch, and shuffles by distance.
mod anytime; // Short solutions without a proof: reduction and beam search.
mod optimal; // Proven solutions of larger boards: IDA* and pattern databases.
mod puzzle; // Boards, goals, moves and their text.
mod solver; // Picks an engine for each board, and keeps its tables.

mod budget;
mod error;
#[cfg(all(target_arch = "wasm32", feature = "js-small"))]
mod heap;
mod limits;
mod memory;

pub use analysis::explore::{Exploration, Explorer, Order, Visit, explore};
pub use analysis::heuristic::Heuristic;
pub use analysis::review::{Mistake, Position, Review};
pub use anytime::{Stage, stages};
pub use error::{Details, Error, ErrorCode};
pub use puzzle::text::Notation;
pub use puzzle::{Board, Diagnosis, Direction, Goal, Metric, Move, Puzzle, Shape};
pub use solver::{Search, Solver};
