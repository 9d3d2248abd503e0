//! The plain forms of boards and moves, through the Rust API. The package reads many more, which
//! `tests/package/text.test.js` covers.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use sliding_puzzle_wasm::{Board, Direction, ErrorCode, Goal, Notation, Puzzle, Shape};

type Rows = Vec<Vec<String>>;

fn join(rows: &Rows, between: &str, within: &str) -> String {
    rows.iter().map(|row| row.join(within)).collect::<Vec<_>>().join(between)
}

const WRITERS: [fn(&Rows) -> String; 6] = [
    |rows| join(rows, "/", " "),
    |rows| join(rows, "; ", ","),
    |rows| format!("\u{feff}# a comment\r\n{}\r\n", join(rows, "\r\n", "\t")),
    |rows| format!("[[{}]]", join(rows, "], [", ", ")),
    |rows| format!("int board[][] = {{\n  {{{}}},\n}};", join(rows, "},\n  {", ", ")),
    |rows| format!("start:\n{}", join(rows, "\n\n", " ")),
];

fn boards() -> impl Strategy<Value = Board> {
    (2..7_usize, 2..7_usize).prop_flat_map(|(rows, cols)| {
        let tiles = Just((0..(rows * cols) as u16).collect::<Vec<_>>()).prop_shuffle();
        tiles.prop_map(move |tiles| Board::new(Shape::new(rows, cols).unwrap(), &tiles).unwrap())
    })
}

fn rows_of(board: &Board) -> Rows {
    board.tiles().chunks(board.shape().cols()).map(|row| row.iter().map(u16::to_string).collect()).collect()
}

fn for_any<T: Strategy>(values: T, check: impl Fn(T::Value)) {
    let mut runner = TestRunner::deterministic();
    for _ in 0..2_000 {
        check(values.new_tree(&mut runner).expect("no value is rejected").current());
    }
}

#[test]
fn a_board_reads_back_from_every_plain_form() {
    for_any(boards(), |board| {
        for text in WRITERS.map(|write| write(&rows_of(&board))) {
            assert_eq!(text.parse().as_ref(), Ok(&board), "{text:?}");
        }
    });
}

#[test]
fn one_cell_changed_added_or_removed_is_refused() {
    let slips = select(vec!["", "1", "2 3", "oops", "-4", "0.5", "99", "#"]);
    for_any((boards(), any::<Index>(), slips), |(board, cell, slip)| {
        let (row, col) = (cell.index(board.shape().rows()), cell.index(board.shape().cols()));
        let mut rows = rows_of(&board);
        if rows[row][col] != slip {
            rows[row][col] = slip.to_owned();
            for text in WRITERS.map(|write| write(&rows)) {
                let error = text.parse::<Board>().expect_err(&text);
                assert!(error.details().line.is_some() && !error.to_string().contains('\n'), "{text:?}");
            }
        }
    });
}

#[test]
fn cells_may_be_one_character_each() {
    let read = |text: &str| text.parse::<Board>().map(|board| board.to_string());
    assert_eq!(read("412503").as_deref(), Ok("4 1 2/5 0 3"));
    assert_eq!(read("41\n25\n_3").as_deref(), Ok("4 1/2 5/0 3"));
    assert_eq!(read("1234/5678/9aB_").as_deref(), Ok("1 2 3 4/5 6 7 8/9 10 11 0"));
}

#[test]
fn a_goal_is_read_or_refused() {
    let goal = |text: &str| text.parse::<Puzzle>().map(|puzzle| puzzle.goal().to_string()).ok();
    assert_eq!(goal("412503").as_deref(), Some("1 2 3/4 5 0"));
    assert_eq!(goal("Goal: blank-first\nStart: 412503").as_deref(), Some("0 1 2/3 4 5"));
    assert_eq!(goal("4 1\n2 5\n0 3\ngoal:\n0 1 2 3 4 5").as_deref(), Some("0 1/2 3/4 5"));
    for text in ["412503\ngoal: snial", "# goal: snail\n412503", "412503 -> 012345", "a: 412503\nb: 012345"] {
        assert_eq!(goal(text), None, "{text:?}");
    }
    for text in ["412503\ngoal: 012345", "int a[3][2] = {4,1,2,5,0,3};", "[[4,1,2],[5,0,3],"] {
        assert!(text.parse::<Board>().is_err(), "{text:?}");
    }
}

#[test]
fn moves_read_back_from_every_notation() {
    let directions = select(vec![Direction::Up, Direction::Down, Direction::Left, Direction::Right]);
    for_any((boards(), prop::collection::vec(directions, 0..40)), |(board, directions)| {
        let mut end = board.clone();
        let moves: Vec<_> = directions.into_iter().filter_map(|direction| end.push(direction)).collect();
        for notation in [Notation::Tile, Notation::Blank, Notation::Numbers] {
            let text = format!("Solution: {}", notation.format(&moves));
            assert_eq!(notation.parse(&board, &text).as_ref(), Ok(&moves), "{text:?}");
        }
    });
}

#[test]
fn a_stated_width_shapes_a_flat_list_and_checks_any_other() {
    let read = |text, cols| Board::parse_with_cols(text, cols).map_err(|error| error.code());
    assert_eq!(read("4 1 2 5 0 3", 2).map(|board| board.to_string()), Ok("4 1/2 5/0 3".to_owned()));
    assert_eq!(read("4 1 2/5 0 3", 2), Err(ErrorCode::InvalidOption));
    assert_eq!(read("4 1 2 5 0 3", 0), Err(ErrorCode::InvalidBoard));
}

#[test]
fn oversized_text_is_refused() {
    let board = Goal::Snail.board(Shape::new(2, 3).expect("a valid shape"));
    let spaces = " ".repeat((16 << 20) + 1);
    assert_eq!(spaces[..=1 << 20].parse::<Board>().map_err(|error| error.code()), Err(ErrorCode::TooLarge));
    assert_eq!(Notation::Tile.parse(&board, &spaces).map_err(|error| error.code()), Err(ErrorCode::TooLarge));
}
