//! Seeded properties of `stages`, checked against a plain search that shares no code with it.

use std::collections::HashSet;

use oorandom::Rand32;
use sliding_puzzle_wasm::Direction::{Down, Left, Right, Up};
use sliding_puzzle_wasm::Metric::{MultiTile, SingleTile};
use sliding_puzzle_wasm::{Board, ErrorCode, Goal, Metric, Puzzle, Shape, Stage, stages};

fn solved(rows: usize, cols: usize) -> Board {
    Goal::BlankLast.board(Shape::new(rows, cols).unwrap())
}

/// A puzzle, and for each tile a colour that it shares with its look-alikes. The blank's is 0.
struct Case {
    puzzle: Puzzle,
    colours: Vec<u16>,
}

impl Case {
    /// Any board, goal and metric, with from none to many tiles alike. It may be unsolvable.
    fn random(rows: usize, cols: usize, seed: u64) -> Self {
        let (mut rng, cells) = (Rand32::new(seed), rows * cols);
        let mut below = |count: usize| rng.rand_range(0..count as u32) as usize;
        let mut arrangement = || {
            let mut tiles: Vec<u16> = (0..cells as u16).collect();
            (1..cells).for_each(|cell| tiles.swap(cell, below(cell + 1)));
            Board::new(Shape::new(rows, cols).unwrap(), &tiles).unwrap()
        };
        let (mut board, goal) = (arrangement(), arrangement());
        // Hardly any random line could be solved.
        if rows == 1 || cols == 1 {
            board = goal.clone();
            (0..4 * cells).for_each(|_| _ = board.push([Up, Down, Left, Right][below(4)]));
        }
        let mut colours: Vec<u16> = (0..cells as u16).collect();
        for _ in 0..[0, 0, 1, 2, cells / 2][below(5)].min(cells - 1) {
            colours[1 + below(cells - 1)] = colours[1 + below(cells - 1)];
        }
        let groups: Vec<Vec<u16>> = (1..cells as u16)
            .map(|colour| (1..cells as u16).filter(|&tile| colours[usize::from(tile)] == colour).collect())
            .collect();
        let puzzle = Puzzle::between(board, goal).unwrap().with_metric([SingleTile, MultiTile][below(2)]);
        Self { puzzle: puzzle.with_alike(&groups).unwrap(), colours }
    }

    fn colour(&self, board: &Board, cell: usize) -> u16 {
        self.colours[usize::from(board.tiles()[cell])]
    }

    /// The groups of cells in the order that the docs give: rows, then columns, then what is left.
    fn order(&self) -> Vec<Vec<usize>> {
        let (shape, blank) = (self.puzzle.goal().shape(), self.puzzle.goal().blank());
        let cell = |row: usize, col: usize| row * shape.cols() + col;
        let (mut rows, mut cols): (Vec<_>, Vec<_>) =
            ((0..shape.rows()).collect(), (0..shape.cols()).collect());
        let take_furthest = |lines: &mut Vec<usize>, home: usize| {
            let last = lines.len() - 1;
            lines.remove(if home - lines[0] >= lines[last] - home { 0 } else { last })
        };
        let mut order = Vec::new();
        while rows.len() * cols.len() > 6 {
            let mut line: Vec<_> = if rows.len() > 2 {
                let row = take_furthest(&mut rows, blank / shape.cols());
                cols.iter().map(|&col| cell(row, col)).collect()
            } else {
                let col = take_furthest(&mut cols, blank % shape.cols());
                rows.iter().map(|&row| cell(row, col)).collect()
            };
            let pair = line.split_off(line.len() - 2);
            order.extend(line.into_iter().map(|home| vec![home]).chain([pair]));
        }
        let rest = rows.iter().flat_map(|&row| cols.iter().map(move |&col| cell(row, col)));
        order.push(rest.filter(|&home| home != blank).collect());
        order
    }

    /// Replays the stages, and returns each with the board before it and the cells that it fills.
    fn replay(&self, stages: Vec<Stage>) -> Vec<(Board, Stage, Vec<usize>)> {
        let (mut board, mut finished, mut steps) = (self.puzzle.board().clone(), HashSet::new(), Vec::new());
        for stage in stages {
            assert!(!stage.moves.is_empty());
            assert!(stage.moves.iter().all(|step| !finished.contains(&step.tile)), "a finished tile moves");
            finished.extend(stage.tiles.clone());
            let after = board.apply(&stage.moves).unwrap();
            let cell_of = |tile| after.tiles().iter().position(|other| other == tile).unwrap();
            let homes: Vec<_> = stage.tiles.iter().map(cell_of).collect();
            assert!(
                homes.iter().all(|&home| self.colour(&after, home) == self.colour(self.puzzle.goal(), home))
            );
            steps.push((std::mem::replace(&mut board, after), stage, homes));
        }
        let is_right = |cell| self.colour(&board, cell) == self.colour(self.puzzle.goal(), cell);
        assert!((0..board.tiles().len()).all(is_right), "the stages end short of the goal");
        steps
    }

    /// Whether look-alikes outside `cells` can mend any parity, so that it does not matter which go there.
    fn has_alike_outside(&self, cells: &[usize]) -> bool {
        let mut seen = HashSet::new();
        let mut others = (0..self.colours.len()).filter(|cell| !cells.contains(cell));
        others.any(|cell| !seen.insert(self.colour(self.puzzle.goal(), cell)))
    }
}

/// The fewest moves that bring a mark's wanted value to each of its cells, with the blank, which is
/// marked 0, kept out of `fixed`.
fn fewest_moves(
    shape: Shape,
    metric: Metric,
    marks: Vec<u16>,
    wanted: &[(usize, u16)],
    fixed: &[usize],
) -> usize {
    let (rows, cols) = (shape.rows() as isize, shape.cols() as isize);
    let (mut seen, mut level, mut moves) = (HashSet::from([marks.clone()]), vec![marks], 0);
    while !level.iter().any(|marks| wanted.iter().all(|&(cell, mark)| marks[cell] == mark)) {
        assert!(!level.is_empty());
        moves += 1;
        for marks in std::mem::take(&mut level) {
            for (down, right) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
                let (mut marks, mut blank) =
                    (marks.clone(), marks.iter().position(|&mark| mark == 0).unwrap());
                for _ in 0..if metric == MultiTile { rows.max(cols) } else { 1 } {
                    let (row, col) = (blank as isize / cols + down, blank as isize % cols + right);
                    let next = (row * cols + col) as usize;
                    if !(0..rows).contains(&row) || !(0..cols).contains(&col) || fixed.contains(&next) {
                        break;
                    }
                    marks.swap(std::mem::replace(&mut blank, next), next);
                    if seen.insert(marks.clone()) {
                        level.push(marks.clone());
                    }
                }
            }
        }
    }
    moves
}

#[test]
fn stages_reach_any_goal_and_never_move_a_finished_tile() {
    let small = (0..1000).map(|seed| (1 + seed % 7, 1 + seed / 7 % 6));
    let large =
        [(1, 64), (10, 10), (11, 12), (64, 2), (3, 40), (23, 9)].repeat(5).into_iter().chain([(64, 64)]);
    let mut solvable = 0;
    for (seed, (rows, cols)) in (0..).zip(small.chain(large)) {
        let case = Case::random(rows, cols, seed);
        let found = stages(&case.puzzle).unwrap();
        assert_eq!(found.is_some(), case.puzzle.is_solvable(), "seed {seed}");
        let Some(found) = found else { continue };
        solvable += 1;
        let mut filled = case.replay(found).into_iter().map(|(_, _, homes)| homes);
        if rows == 1 || cols == 1 {
            assert!(filled.all(|homes| homes.len() == 1), "seed {seed}");
        } else {
            let mut order = case.order().into_iter();
            assert!(filled.all(|homes| order.any(|group| group == homes)), "seed {seed}");
        }
    }
    assert!(solvable > 700);
}

#[test]
fn each_stage_is_as_short_as_a_plain_search_finds() {
    const OTHER: u16 = u16::MAX;
    let shapes = [(2, 2), (2, 3), (3, 2), (3, 3), (2, 5), (5, 2), (3, 4), (4, 3), (4, 4)];
    let mut compared = 0;
    for (seed, (rows, cols)) in (0..).zip(shapes.repeat(20)) {
        let case = Case::random(rows, cols, seed);
        let (goal, metric) = (case.puzzle.goal(), case.puzzle.metric());
        let Some(found) = stages(&case.puzzle).unwrap() else { continue };
        for (before, stage, homes) in case.replay(found) {
            let order = case.order();
            let fixed = order[..order.iter().position(|group| *group == homes).unwrap()].concat();
            // Any look-alike will do, unless the choice decides whether the rest can be solved.
            let is_last = order.last() == Some(&homes);
            let by_colour = is_last || case.has_alike_outside(&[&fixed[..], &homes].concat());
            let mark = |tile: u16| if by_colour { case.colours[usize::from(tile)] } else { tile };
            let wanted: Vec<_> =
                homes.iter().zip(&stage.tiles).map(|(&home, &tile)| (home, mark(tile))).collect();
            let matters = |mark: &u16| *mark == 0 || wanted.iter().any(|(_, other)| other == mark);
            let marks = before.tiles().iter().map(|&tile| Some(mark(tile)).filter(matters).unwrap_or(OTHER));
            let fewest = fewest_moves(goal.shape(), metric, marks.collect(), &wanted, &fixed);
            assert_eq!(metric.count(&stage.moves), fewest, "seed {seed}, tiles {:?}", stage.tiles);
            compared += 1;
        }
    }
    assert!(compared > 300);
}

#[test]
fn random_boards_take_few_moves() {
    for (side, most) in [(4, 98), (5, 215)] {
        let length = |seed: usize| {
            let puzzle =
                Puzzle::new(solved(side, side).shuffled(&seed.to_string()).unwrap(), Goal::BlankLast);
            stages(&puzzle).unwrap().unwrap().iter().map(|stage| stage.moves.len()).sum::<usize>()
        };
        let total: usize = (0..400).map(length).sum();
        assert!(total <= 400 * most, "{side}×{side}: {total} moves on 400 boards");
    }
}

#[test]
fn a_solved_board_has_no_stages() {
    for (rows, cols) in [(1, 1), (1, 4), (2, 2), (4, 4), (64, 64)] {
        assert_eq!(stages(&Puzzle::new(solved(rows, cols), Goal::BlankLast)), Ok(Some(Vec::new())));
    }
}

#[test]
fn a_partial_goal_is_refused() {
    for only in [&[1][..], &[1, 2, 3, 4, 5]] {
        let error = stages(&Puzzle::new(solved(2, 3), Goal::BlankLast).with_only(only).unwrap()).unwrap_err();
        assert_eq!((error.code(), error.details().option), (ErrorCode::InvalidOption, Some("only")));
    }
}
