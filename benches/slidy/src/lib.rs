//! The peer in the 15-puzzle benchmarks: slidy's optimal solvers behind two plain exports.

use slidy::puzzle::{puzzle::Puzzle, size::Size};
use slidy::solver::{Solver4x4Mtm, Solver4x4Stm, solver::Solver};

thread_local! {
    static SINGLE_TILE: Solver4x4Stm = Solver4x4Stm::new();
    static MULTI_TILE: Solver4x4Mtm = Solver4x4Mtm::new();
}

/// Builds the tables for a metric.
#[unsafe(no_mangle)]
pub extern "C" fn set_up(is_multi_tile: bool) {
    if is_multi_tile { MULTI_TILE.with(|_| ()) } else { SINGLE_TILE.with(|_| ()) }
}

/// The fewest moves for a board given as four bits a cell, first cell lowest.
#[unsafe(no_mangle)]
pub extern "C" fn solve(board: u64, is_multi_tile: bool) -> u32 {
    const SOLVABLE: &str = "the benchmark passes solvable boards";
    let tiles = (0..16).map(|cell| board >> (4 * cell) & 15).collect();
    let size = Size::new(4, 4).expect("4×4 is a size");
    let puzzle = Puzzle::with_pieces(tiles, size).expect("the benchmark passes valid boards");
    if is_multi_tile {
        MULTI_TILE.with(|solver| solver.solve(&puzzle)).expect(SOLVABLE).len_mtm()
    } else {
        SINGLE_TILE.with(|solver| solver.solve(&puzzle)).expect(SOLVABLE).len_stm()
    }
}
