//! A solution that people can learn from: the steps of a reduction, each with the tiles that it places.

use super::assignment::Assignment;
use super::line::Line;
use super::line_solver::LineSolver;
use super::reduce::classic_path;
use crate::error::{Fault, Result};
use crate::puzzle::{Board, Direction, Move, Problem, Puzzle};

/// Stages are searched for once no more than this many cells are left. The search for a pair
/// takes time cubic in the cells, so until then tiles are carried straight home.
const MOST_SEARCHED_CELLS: usize = 100;

/// One small goal on the way to a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The tiles that it brings home, in the order of their homes. No later stage moves them.
    pub tiles: Vec<u16>,
    /// The moves that do it. There is at least one.
    pub moves: Vec<Move>,
}

/// Solves a puzzle as people do: row by row, then the last two rows by columns. `None` if the goal
/// cannot be reached.
///
/// A stage has one tile, or the two that end a line. The last has the tiles of the 2×3 or 3×2 around
/// the blank's home. Stages with nothing to do are left out. On up to 100 cells, each is as short
/// in the puzzle's metric as it can be without moving a finished tile.
///
/// Refuses a partial goal, from [`Puzzle::with_only`].
///
/// ```
/// use sliding_puzzle_wasm::{Board, Goal, Puzzle, Shape, stages};
///
/// let board = Board::new(Shape::new(3, 3)?, &[8, 6, 7, 2, 5, 4, 3, 0, 1])?;
/// let stages = stages(&Puzzle::new(board, Goal::BlankLast))?.expect("the board is solvable");
/// let tiles: Vec<_> = stages.into_iter().map(|stage| stage.tiles).collect();
/// assert_eq!(tiles, [vec![1], vec![2, 3], vec![4, 5, 6, 7, 8]]);
/// # Ok::<(), sliding_puzzle_wasm::Error>(())
/// ```
pub fn stages(puzzle: &Puzzle) -> Result<Option<Vec<Stage>>> {
    if puzzle.is_partial() {
        return Err(Fault::PartialStages.into());
    }
    let problem = Problem::new(puzzle);
    Ok(problem.is_solvable().then(|| {
        let mut recorder = Recorder { board: puzzle.board().clone(), stages: Vec::new() };
        if problem.shape.is_line() {
            recorder.solve_single_line(&problem);
        } else {
            recorder.reduce(Assignment::solvable(&problem));
        }
        recorder.stages
    }))
}

/// The stages so far, and the board after them.
struct Recorder {
    board: Board,
    stages: Vec<Stage>,
}

impl Recorder {
    /// On a single row or column, each move puts a tile home for good.
    fn solve_single_line(&mut self, problem: &Problem) {
        for direction in classic_path(problem) {
            self.record(&[direction], [self.board.blank()]);
        }
    }

    fn reduce(&mut self, mut rest: Assignment) {
        // For each cell of `rest`, the cell of the whole board.
        let mut cells: Vec<_> = (0..rest.shape.cells()).collect();
        while let Some(line) = Line::rows_first(&rest) {
            let shape = rest.shape;
            let mut solver = LineSolver::new(rest, line);
            for homes in line.groups() {
                let route = if shape.cells() <= MOST_SEARCHED_CELLS {
                    solver.place_optimally(&homes)
                } else {
                    solver.place_quickly(&homes)
                };
                self.record(route.as_slice(), homes.iter().map(|&home| cells[home]));
            }
            rest = solver.into_rest();
            cells =
                (0..shape.cells()).filter(|&cell| !line.contains(shape, cell)).map(|at| cells[at]).collect();
        }
        cells.remove(rest.blank_home());
        self.record(&classic_path(&rest.to_problem()), cells);
    }

    /// Adds the stage that fills `homes` by `path`, unless it has nothing to do.
    fn record(&mut self, path: &[Direction], homes: impl IntoIterator<Item = usize>) {
        let moves: Vec<_> =
            path.iter().map(|&direction| self.board.push(direction).expect("a move is legal")).collect();
        if !moves.is_empty() {
            let tiles = homes.into_iter().map(|home| self.board.tiles()[home]).collect();
            self.stages.push(Stage { tiles, moves });
        }
    }
}
