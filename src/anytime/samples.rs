//! Seeded puzzles for the tests and the fitter.

use super::route::Route;
use crate::puzzle::{Board, Direction, Goal, Metric, Puzzle, Rng, Shape};

pub(super) const METRICS: [Metric; 2] = [Metric::SingleTile, Metric::MultiTile];

pub(super) fn goal(rows: usize, cols: usize) -> Board {
    Goal::BlankLast.board(Shape::new(rows, cols).unwrap())
}

pub(super) fn random(rows: usize, cols: usize, seed: usize) -> Puzzle {
    Puzzle::new(goal(rows, cols).shuffled(&format!("sample {seed}")).unwrap(), Goal::BlankLast)
}

/// A board after random moves of which none undoes the last, and those moves.
pub(super) fn scrambled(rows: usize, cols: usize, moves: usize, seed: usize) -> (Puzzle, Route) {
    let (mut board, mut rng) = (goal(rows, cols), Rng::new(&format!("walk {seed}")));
    let mut made: Vec<Direction> = Vec::new();
    while made.len() < moves {
        let direction = Direction::ALL[rng.below(4)];
        if made.last() != Some(&direction.opposite()) && board.push(direction).is_some() {
            made.push(direction);
        }
    }
    (Puzzle::new(board, Goal::BlankLast), made.into_iter().collect())
}

/// Any arrangement, goal and metric, with anything from none to all of the tiles alike, or free.
/// It may be unsolvable.
pub(super) fn loosened(rows: usize, cols: usize, seed: usize) -> Puzzle {
    let (mut rng, cells) = (Rng::new(&format!("loose {seed}")), rows * cols);
    let mut mixed = |from: u16| {
        let mut tiles: Vec<u16> = (from..cells as u16).collect();
        rng.shuffle(&mut tiles);
        tiles
    };
    let (board, goal, alike, only) = (mixed(0), mixed(0), mixed(1), mixed(0));
    let [board, goal] =
        [board, goal].map(|tiles| Board::new(Shape::new(rows, cols).unwrap(), &tiles).unwrap());
    let mut some = || [0, 0, 1, 2, 3, cells / 4, cells / 2, cells - 1][rng.below(8)].min(cells - 1);
    let (alike, only, group) = (&alike[..some()], &only[some()..], some().max(2));
    let puzzle = Puzzle::between(board, goal).unwrap().with_metric(METRICS[rng.below(2)]);
    puzzle.with_alike(&alike.chunks(group).collect::<Vec<_>>()).unwrap().with_only(only).unwrap()
}
