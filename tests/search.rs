//! Seeded properties of the public Rust interface. Work stands in for time, so every run is alike.

use sliding_puzzle_wasm::Direction::{Down, Left, Right, Up};
use sliding_puzzle_wasm::{Board, ErrorCode, Goal, Puzzle, Search, Shape, Solver};

/// A random board and a random goal, whose blank may be anywhere.
fn random_puzzle(rows: usize, cols: usize, seed: usize) -> Puzzle {
    let goal =
        Goal::BlankLast.board(Shape::new(rows, cols).unwrap()).shuffled(&format!("goal {seed}")).unwrap();
    Puzzle::between(goal.shuffled(&format!("board {seed}")).unwrap(), goal).unwrap()
}

/// A random goal, and the board after some random moves of which none undoes the last.
fn scrambled_puzzle(rows: usize, cols: usize, moves: usize, seed: usize) -> Puzzle {
    let goal = random_puzzle(rows, cols, seed).goal().clone();
    let (mut board, mut rng, mut made) = (goal.clone(), oorandom::Rand32::new(seed as u64), Vec::new());
    while made.len() < moves {
        let direction = [Up, Down, Left, Right][rng.rand_range(0..4) as usize];
        if made.last() != Some(&direction.opposite()) && board.push(direction).is_some() {
            made.push(direction);
        }
    }
    Puzzle::between(board, goal).unwrap()
}

/// Checks every answer on the way, and returns the first and last lengths with the last bound.
fn run(solver: &mut Solver, puzzle: &Puzzle, steps: u64) -> (usize, usize, usize) {
    const WORK: u64 = 1_000_000;
    let mut search = Search::new(puzzle).unwrap();
    while search.moves().is_none() {
        search.step(solver, WORK, steps * WORK);
    }
    let (first, mut length, mut bound) = (search.moves().unwrap().len(), usize::MAX, 0);
    for steps_left in (0..=steps).rev() {
        assert!(search.lower_bound() >= bound);
        bound = search.lower_bound();
        if steps_left % (steps / 8) == 0 {
            let moves = search.moves().unwrap();
            assert!(bound <= moves.len() && moves.len() <= length);
            assert_eq!(&puzzle.board().apply(&moves).unwrap(), puzzle.goal());
            assert!(moves.windows(2).all(|pair| pair[0].tile != pair[1].tile), "two moves cancel");
            length = moves.len();
        }
        search.step(solver, WORK, steps_left * WORK);
    }
    (first, length, bound)
}

#[test]
fn every_shape_and_goal_gets_valid_answers_that_only_improve() {
    let sides = [2, 3, 4, 5, 7, 8, 9, 13];
    let small = sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols)));
    let mut solver = Solver::new();
    for (seed, (rows, cols)) in small.chain([(2, 64), (64, 2), (3, 33), (1, 9), (21, 17)]).enumerate() {
        // A long strip's route has ten thousand moves, so even the narrowest beam needs more work.
        let steps = if rows.max(cols) > 32 { 96 } else { 32 };
        let (first, last, _) = run(&mut solver, &random_puzzle(rows, cols, seed), steps);
        assert!(last < first || rows * cols < 20, "{rows}×{cols} stayed at {first}");
    }
}

#[test]
fn the_largest_board_improves_too() {
    let (first, last, _) = run(&mut Solver::new(), &random_puzzle(64, 64, 0), 800);
    assert!(last < first * 9 / 10, "from {first} to {last}");
}

#[test]
fn beams_come_close_on_five_by_five() {
    // Optimal solutions of random 5×5 boards average about 102 moves.
    let mut solver = Solver::new();
    let total: usize = (0..20).map(|seed| run(&mut solver, &random_puzzle(5, 5, seed), 48).1).sum();
    assert!(total < 20 * 110, "mean {}", total / 20);
}

#[test]
fn a_scramble_on_a_large_board_is_undone_in_about_as_many_moves() {
    let shapes = [(10, 10), (12, 9), (20, 20), (64, 64), (3, 40), (40, 2), (30, 64), (64, 11)];
    let mut solver = Solver::new();
    for (seed, (rows, cols)) in shapes.into_iter().enumerate() {
        let (_, length, _) = run(&mut solver, &scrambled_puzzle(rows, cols, 250, seed), 240);
        assert!(length <= 300, "{rows}×{cols} took {length}");
    }
}

#[test]
fn the_bound_never_passes_the_optimum_and_ends_on_it() {
    let mut solver = Solver::new();
    for (seed, (rows, cols)) in [(3, 3), (2, 5), (3, 4), (6, 2), (4, 3), (2, 4)].into_iter().enumerate() {
        let puzzle = random_puzzle(rows, cols, seed);
        let optimum = Solver::new().solve(&puzzle).unwrap();
        let (_, length, bound) = run(&mut solver, &puzzle, 400);
        assert_eq!((length, bound), (optimum, optimum));
    }
}

#[test]
fn a_tiny_memory_limit_is_slower_but_never_wrong() {
    let solved = Puzzle::new(Goal::Snail.board(Shape::new(4, 4).unwrap()), Goal::Snail);
    let board = Solver::new().shuffle_while(&solved, "tiny", 42, || true).unwrap();
    for limit in [0, 1 << 16, 1 << 20, 3 << 20] {
        let mut solver = Solver::new();
        solver.set_memory_limit(limit);
        assert_eq!(solver.shuffle_while(&solved, "tiny", 42, || true).as_ref(), Ok(&board));
        assert_eq!(solver.solve(&Puzzle::new(board.clone(), Goal::Snail)), Some(42));
        let hardest = Board::new(Shape::new(3, 3).unwrap(), &[8, 6, 7, 2, 5, 4, 3, 0, 1]).unwrap();
        assert_eq!(solver.solve(&Puzzle::new(hardest, Goal::BlankLast)), Some(31));
        run(&mut solver, &random_puzzle(10, 10, limit), 16);
    }
}

#[test]
fn running_out_of_time_is_an_error_and_never_an_estimate() {
    let error = Solver::new().path_while(&random_puzzle(6, 6, 0), || false).unwrap_err();
    assert_eq!(error.code(), ErrorCode::Limit);
}
