//! Whole searches at fixed work, so that every run is alike.

use super::assignment::Assignment;
use super::samples::{goal, loosened, random, scrambled};
use super::{Improver, Reduction, Route};
use crate::budget::Budget;
use crate::memory::Memory;
use crate::puzzle::Direction::{Down, Left, Right, Up};
use crate::puzzle::Metric::{MultiTile, SingleTile};
use crate::puzzle::{Board, Goal, Problem, Puzzle};

const MILLISECOND: u64 = 1_000_000;

fn first_answer(problem: &Problem) -> Route {
    let mut reduction = Reduction::new(problem.clone());
    loop {
        let mut budget = Budget::new(MILLISECOND);
        let route = reduction.step(&mut budget);
        assert!(budget.spent() > 0);
        if let Some(route) = route {
            assert!(problem.after(route.as_slice()).is_solved());
            return route;
        }
    }
}

/// Checks every route on the way, and returns the best.
pub(super) fn improved(puzzle: &Puzzle, mut work: u64, variant: u32) -> Route {
    let (problem, mut memory) = (Problem::new(puzzle), Memory::new(256 << 20));
    let (mut best, mut improver) = (first_answer(&problem), Improver::new(problem.clone(), variant));
    while work > 0 && best.len() > 0 {
        let mut budget = Budget::new(MILLISECOND / 2);
        if let Some(route) = improver.step(&mut memory, &mut budget, &best, work) {
            assert!(problem.after(route.as_slice()).is_solved());
            if route.cost(problem.metric) < best.cost(problem.metric) {
                best = route;
            }
        }
        assert!(budget.spent() > 0, "every step spends budget");
        work = work.saturating_sub(budget.spent());
    }
    best
}

fn length(puzzle: &Puzzle, work: u64) -> usize {
    improved(puzzle, work, 0).cost(puzzle.metric())
}

#[test]
fn every_kind_of_problem_gets_a_first_answer() {
    let mut solvable = 0;
    for seed in 0..6000 {
        let (rows, cols) = (1 + seed % 7, 1 + seed / 7 % 6);
        let problem = Problem::new(&loosened(rows, cols, seed));
        if problem.is_solvable() {
            first_answer(&problem);
            solvable += 1;
        }
    }
    assert!(solvable > 3000);
}

#[test]
fn every_kind_of_problem_gets_shorter_answers() {
    let shapes = [(2, 2), (1, 5), (2, 3), (4, 4), (3, 7), (9, 2), (7, 9), (2, 40), (9, 9), (13, 6), (33, 3)];
    let mut totals = shapes.map(|_| [0, 0]);
    for (seed, &(rows, cols)) in shapes.iter().cycle().take(12 * shapes.len()).enumerate() {
        let puzzle = loosened(rows, cols, seed);
        if puzzle.is_solvable() {
            let first = first_answer(&Problem::new(&puzzle)).cost(puzzle.metric());
            let last = length(&puzzle, (rows * cols) as u64 * MILLISECOND / 3);
            let [firsts, lasts] = &mut totals[seed % shapes.len()];
            (*firsts, *lasts) = (*firsts + first, *lasts + last);
        }
    }
    for ((rows, cols), [first, last]) in shapes.into_iter().zip(totals) {
        assert!(last < first || rows * cols <= 6, "{rows}×{cols} stayed at {first}");
    }
}

#[test]
fn closed_loops_and_moves_past_the_goal_are_cut() {
    let problem = Problem::new(&scrambled(20, 20, 300, 1).0);
    let route = first_answer(&problem);
    // Going round a box of 2×3 five times puts its five tiles back.
    let (row, col) = problem.shape.row_col(problem.blank);
    let (across, along) = (if row == 0 { Up } else { Down }, if col < 2 { Left } else { Right });
    let round = [along, along, across, along.opposite(), along.opposite(), across.opposite()].repeat(5);
    let padded = [&round, &round, route.as_slice(), &[Down, Right]].concat();
    assert_eq!(Route::without_loops(&problem, &padded).as_slice(), route.as_slice());

    // With the three tiles of a 2×2 box alike, once round it is a loop.
    let board = Board::new(goal(2, 3).shape(), &[1, 2, 3, 4, 0, 5]).unwrap();
    let problem = Problem::new(&Puzzle::new(board, Goal::BlankLast).with_alike(&[[1, 2, 4]]).unwrap());
    assert_eq!(Route::without_loops(&problem, &[Down, Right, Up, Left, Left]).as_slice(), [Left]);
}

/// The mean length on the first few random boards, once `loosen` has changed their rules.
fn mean(side: usize, count: usize, work: u64, loosen: impl Fn(Puzzle) -> Puzzle) -> f32 {
    (0..count).map(|seed| length(&loosen(random(side, side, seed)), work)).sum::<usize>() as f32
        / count as f32
}

#[test]
fn random_boards_get_short_answers() {
    for (side, count, metric, most) in [
        (5, 12, SingleTile, 104.5),
        (5, 12, MultiTile, 56.0),
        (7, 6, SingleTile, 328.0),
        (10, 3, SingleTile, 1150.0),
        (10, 3, MultiTile, 560.0),
    ] {
        let mean = mean(side, count, (side * side) as u64 * MILLISECOND, |puzzle| puzzle.with_metric(metric));
        assert!(mean <= most, "{side}×{side}, {metric:?}: {mean}");
    }
}

#[test]
fn freedom_shortens_answers_on_large_boards() {
    let tiles: Vec<u16> = (1..100).collect();
    let (rows, colours): (Vec<_>, [Vec<_>; 2]) = (
        tiles.chunks(10).collect(),
        [0, 1].map(|colour| {
            tiles.iter().copied().filter(|tile| ((tile - 1) / 10 + (tile - 1) % 10) % 2 == colour).collect()
        }),
    );
    let mean = |loosen: &dyn Fn(Puzzle) -> crate::error::Result<Puzzle>| {
        mean(10, 2, 100 * MILLISECOND, |puzzle| loosen(puzzle).unwrap())
    };
    let strict = mean(&Ok);
    assert!(mean(&|puzzle| puzzle.with_alike(&rows)) < 0.8 * strict);
    assert!(mean(&|puzzle| puzzle.with_alike(&colours)) < 0.3 * strict);
    assert!(mean(&|puzzle| puzzle.with_only(rows[0])) < 0.3 * strict);
}

#[test]
fn large_random_boards_get_short_answers() {
    for (side, work, most) in [(20, 700, 1.95), (64, 1000, 2.9)] {
        let puzzle = random(side, side, 0);
        let manhattan = Assignment::new(&Problem::new(&puzzle)).manhattan();
        let ratio = length(&puzzle, work * MILLISECOND) as f32 / manhattan as f32;
        assert!(ratio <= most, "{side}×{side}: {ratio} times the Manhattan distance");
    }
}

#[test]
fn scrambles_are_undone_in_fewer_moves_than_made_them() {
    for (moves, work) in [(200, 50), (500, 400)] {
        let lengths = [0, 1, 2, 3].map(|seed| length(&scrambled(20, 20, moves, seed).0, work * MILLISECOND));
        assert!(lengths.iter().sum::<usize>() <= lengths.len() * moves, "{lengths:?} for {moves}");
    }
}

#[test]
fn two_far_swaps_on_a_large_board_take_few_moves() {
    // Any change to the beams moves these lengths by a fifth or so. Going to and fro takes over 3,000.
    for (side, cells) in [(64, [0, 63 * 64]), (60, [58, 59 * 60])] {
        let mut tiles = goal(side, side).tiles().to_vec();
        cells.into_iter().for_each(|cell| tiles.swap(cell, cell + 1));
        let puzzle = Puzzle::new(Board::new(goal(side, side).shape(), &tiles).unwrap(), Goal::BlankLast);
        let length = length(&puzzle, 1000 * MILLISECOND);
        assert!(length < 1500, "{side}×{side}: {length}");
    }
}

#[test]
fn variants_find_different_routes() {
    for side in [6, 9] {
        let mut routes =
            [0, 1, 2, 3].map(|variant| improved(&random(side, side, 0), 20 * MILLISECOND, variant));
        routes.sort_by_key(|route| {
            route.as_slice().iter().map(|&direction| direction as u8).collect::<Vec<_>>()
        });
        assert!(routes.windows(2).all(|pair| pair[0].as_slice() != pair[1].as_slice()));
    }
}
