use crate::anytime::Reduction;
use crate::budget::Budget;
use crate::classic::packed::{factorial, unrank};
use crate::memory::Memory;
use crate::optimal::Exact;
use crate::puzzle::{Direction, Problem, Rng, Shape};
use crate::solver::{Cursor, Stopwatch};
use crate::{Board, Goal, Metric, Puzzle, Search, Solver};

pub(crate) fn solved(shape: Shape, blank_home: usize) -> Problem {
    Problem::strict(shape, (0..shape.cells() as u16).collect(), blank_home)
}

/// A solved board with the blank anywhere, in either metric, and often with look-alikes or a partial goal.
pub(crate) fn random_rules(shape: Shape, rng: &mut Rng) -> Problem {
    let cells = shape.cells();
    let mut tiles: Vec<u16> = (0..cells as u16).collect();
    rng.shuffle(&mut tiles);
    let goal = Board::new(shape, &tiles).unwrap();
    let mut groups = vec![Vec::new(); rng.below(4)];
    for tile in 1..cells as u16 {
        let group = rng.below(groups.len() + 2);
        groups.get_mut(group).into_iter().for_each(|group| group.push(tile));
    }
    rng.shuffle(&mut tiles);
    tiles.truncate(1 + rng.below(2 * cells));
    let metric = [Metric::SingleTile, Metric::MultiTile][rng.below(2)];
    let puzzle = Puzzle::between(goal.clone(), goal).unwrap().with_metric(metric);
    Problem::new(&puzzle.with_alike(&groups).unwrap().with_only(&tiles).unwrap())
}

/// Every solvable board.
pub(crate) fn every_board(shape: Shape, blank_home: usize) -> impl Iterator<Item = Problem> {
    let problems = (0..factorial(shape.cells())).map(move |rank| {
        let homes = unrank(rank, shape.cells());
        let blank = homes.iter().position(|&home| usize::from(home) == blank_home).unwrap();
        Problem::strict(shape, homes, blank)
    });
    problems.filter(Problem::is_solvable)
}

/// The board after random moves, none of which undoes the one before.
pub(crate) fn wander(start: &Problem, moves: usize, rng: &mut Rng) -> Problem {
    let (mut problem, mut back) = (start.clone(), None);
    for _ in 0..moves {
        let directions = problem.shape.sources(problem.blank).map(|(direction, _)| direction);
        let choices: Vec<Direction> = directions.filter(|&direction| Some(direction) != back).collect();
        let direction = choices[rng.below(choices.len())];
        problem.push(direction);
        back = Some(direction.opposite());
    }
    problem
}

pub(crate) fn assert_solves(start: &Problem, path: &[Direction]) {
    let mut problem = start.clone();
    for &direction in path {
        assert!(problem.shape.source(problem.blank, direction).is_some(), "illegal move for {start:?}");
        problem.push(direction);
    }
    assert!(problem.is_solved(), "{start:?} is left as {problem:?}");
}

fn assert_reduction_solves(problem: &Problem) {
    let mut reduction = Reduction::new(problem.clone());
    let route = std::iter::repeat_with(|| reduction.step(&mut Budget::new(0))).flatten().next().unwrap();
    assert_solves(problem, route.as_slice());
}

#[test]
fn reduction_solves_every_board_of_up_to_eight_cells_for_every_goal() {
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)] {
        let shape = Shape::new(rows, cols).unwrap();
        for blank_home in 0..shape.cells() {
            every_board(shape, blank_home).for_each(|problem| assert_reduction_solves(&problem));
        }
    }
}

#[test]
fn reduction_solves_a_sample_of_3x3_boards_for_every_goal() {
    for blank_home in 0..9 {
        let sample = every_board(Shape::new(3, 3).unwrap(), blank_home).step_by(23);
        sample.for_each(|problem| assert_reduction_solves(&problem));
    }
}

fn random_puzzle(rows: usize, cols: usize, seed: &str) -> Puzzle {
    Puzzle::new(
        Goal::BlankLast.board(Shape::new(rows, cols).unwrap()).shuffled(seed).unwrap(),
        Goal::BlankLast,
    )
}

#[test]
fn an_easy_board_builds_no_table() {
    let mut memory = Memory::new(usize::MAX);
    let mut rng = Rng::new("easy");
    for _ in 0..2000 {
        let mut exact = Exact::new(wander(&solved(Shape::new(4, 4).unwrap(), 15), 10, &mut rng), 0);
        while exact.step(&mut memory, &mut Budget::new(10_000)).is_none() {}
    }
    assert_eq!(memory.used(), 0);
}

#[test]
fn calls_that_run_out_keep_their_table_work() {
    let puzzle = random_puzzle(4, 4, "hard");
    let count_steps = |solver: &mut Solver, most: usize| {
        let mut steps = 0;
        let has_time = || {
            steps += 1;
            steps < most
        };
        solver.path_while(&puzzle, has_time).ok().map(|_| steps)
    };
    let cold_steps = count_steps(&mut Solver::new(), usize::MAX).unwrap();
    let mut solver = Solver::new();
    let failures = (0..30).position(|_| count_steps(&mut solver, cold_steps / 2).is_some());
    assert!(failures.is_some_and(|failures| failures > 0), "{failures:?}");
}

#[test]
fn a_listing_that_runs_out_at_every_step_still_gives_every_path() {
    let puzzle = random_puzzle(4, 4, "hard");
    let (mut solver, mut cursor) = (Solver::new(), Cursor { problem: Problem::new(&puzzle), last: None });
    let (mut paths, mut time_outs) = (Vec::new(), 0);
    loop {
        match solver.next_paths(&mut cursor, &mut || false) {
            Ok(batch) if batch.is_empty() => break,
            Ok(batch) => paths.extend(batch.into_iter().map(|path| puzzle.board().moves_along(path))),
            Err(_) => time_outs += 1,
        }
        assert!(time_outs < 100_000, "it makes no progress");
    }
    assert!(time_outs > 10);
    assert_eq!(paths, solver.paths(&puzzle).collect::<Vec<_>>());
}

#[test]
fn a_stopwatch_counts_work_only_while_the_clock_stands_still() {
    let now = std::cell::Cell::new(50.0);
    let mut stopwatch = Stopwatch::start(|| now.get());
    assert_eq!([stopwatch.read_after(2_000_000), stopwatch.read_after(1_000_000)], [2.0, 3.0]);
    now.set(54.0);
    assert_eq!([stopwatch.read_after(9_000_000), stopwatch.read_after(1_000_000)], [4.0, 5.0]);
}

#[test]
fn a_hurried_search_improves_on_its_first_answer() {
    for seed in 0..20 {
        let mut search = Search::new(&random_puzzle(4, 4, &format!("hurried {seed}"))).unwrap();
        let (mut solver, mut work_left) = (Solver::new(), 8_000_000_u64);
        while work_left > 0 && !search.is_optimal() {
            work_left = work_left.saturating_sub(search.step(&mut solver, 500_000, work_left));
        }
        // No 4×4 needs more, and a first answer is about half as long again.
        assert!(search.length().unwrap() <= 80, "seed {seed}: {:?}", search.length());
    }
}

#[test]
fn a_search_stays_within_the_memory_limit() {
    for (rows, cols) in [(8, 2), (6, 6), (12, 12)] {
        let puzzle = random_puzzle(rows, cols, "memory");
        let (mut solver, mut search) = (Solver::new(), Search::new(&puzzle).unwrap());
        let (limit, mut peak) = (400_000, 0);
        solver.set_memory_limit(limit);
        for _ in 0..100 {
            search.step(&mut solver, 500_000, 1 << 30);
            peak = peak.max(solver.memory.used());
        }
        assert!(0 < peak && peak <= limit, "{rows}×{cols} held {peak}");
        assert_eq!(&puzzle.board().apply(&search.moves().unwrap()).unwrap(), puzzle.goal());
    }
}

#[test]
fn a_call_with_a_low_limit_leaves_a_running_search_as_it_was() {
    let (puzzle, other) = (random_puzzle(4, 4, "hard"), random_puzzle(5, 5, "other"));
    let nodes_to_prove = |is_disturbed: bool| {
        let (mut solver, mut search) = (Solver::new(), Search::new(&puzzle).unwrap());
        let (high, mut beside) = (Solver::DEFAULT_MEMORY_LIMIT, Search::new(&other).unwrap());
        while !search.is_optimal() {
            solver.memory.set_limits(high, high);
            search.step(&mut solver, 500_000, 1 << 30);
            if is_disturbed {
                solver.memory.set_limits(100_000, high);
                beside.step(&mut solver, 100_000, 1 << 30);
            }
        }
        search.nodes()
    };
    assert_eq!(nodes_to_prove(true), nodes_to_prove(false));
}
