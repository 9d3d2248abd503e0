//! The items that the crate's reference shows, with their types. People depend on them: if this
//! stops compiling, mend the crate.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use sliding_puzzle_wasm::{
    Board, Diagnosis, Direction, Error, ErrorCode, Exploration, Goal, Move, Notation, Order, Puzzle, Search,
    Shape, Solver, Visit, explore,
};

type Result<T> = std::result::Result<T, Error>;
type HasTime = fn() -> bool;

#[test]
fn functions_keep_their_signatures() {
    let _: fn(ErrorCode) -> &'static str = ErrorCode::as_str;
    let _: fn(&Error) -> ErrorCode = Error::code;

    let _: fn(usize, usize) -> Result<Shape> = Shape::new;
    let _: [fn(Shape) -> usize; 3] = [Shape::rows, Shape::cols, Shape::cells];
    let _: fn(Direction) -> Direction = Direction::opposite;
    let _: fn(Direction) -> &'static str = Direction::as_str;

    let _: fn(Shape, &[u8]) -> Result<Board> = Board::new;
    let _: fn(Shape, &[i64]) -> Result<Board> = Board::new;
    let _: fn(&str, usize) -> Result<Board> = Board::parse_with_cols;
    let _: fn(&str) -> Result<Board> = Board::from_str;
    let _: fn(&Board) -> Shape = Board::shape;
    let _: fn(&Board) -> &[u16] = Board::tiles;
    let _: fn(&Board) -> usize = Board::blank;
    let _: fn(&mut Board, Direction) -> Option<Move> = Board::push;
    let _: fn(&mut Board, i64) -> Result<Vec<Move>> = Board::slide;
    let _: fn(&Board, &[Move]) -> Result<Board> = Board::apply;
    let _: fn(&Board, &str) -> Result<Board> = Board::shuffled;

    let _: fn(Goal) -> &'static str = Goal::as_str;
    let _: fn(Goal, Shape) -> Board = Goal::board;
    let _: fn(Board, Goal) -> Puzzle = Puzzle::new;
    let _: fn(Board, Board) -> Result<Puzzle> = Puzzle::between;
    let _: [fn(&Puzzle) -> &Board; 2] = [Puzzle::board, Puzzle::goal];
    let _: fn(&Puzzle) -> bool = Puzzle::is_solvable;
    let _: fn(&Puzzle) -> Diagnosis = Puzzle::diagnose;
    let _: fn(&Puzzle, Order) -> Result<Exploration> = explore;

    let _: fn(Notation, &[Move]) -> String = Notation::format;
    let _: fn(Notation, &Board, &str) -> Result<Vec<Move>> = Notation::parse;

    type Path = Option<Vec<Move>>;
    let _: [fn() -> Solver; 2] = [Solver::new, Solver::default];
    let _: fn(&mut Solver, usize) = Solver::set_memory_limit;
    let _: fn(&mut Solver, &Puzzle) -> Option<usize> = Solver::solve;
    let _: fn(&mut Solver, &Puzzle) -> Path = Solver::path;
    let _: fn(&mut Solver, &Puzzle, HasTime) -> Result<Path> = Solver::path_while;
    let _: fn(&mut Solver, &Puzzle, &str, usize, HasTime) -> Result<Board> = Solver::shuffle_while;

    let _: fn(&Puzzle) -> Option<Search> = Search::new;
    let _: fn(&Puzzle, &[Move]) -> Result<Search> = Search::with_known;
    let _: fn(&mut Search, &mut Solver, u64, u64) -> u64 = Search::step;
    let _: fn(&Search) -> Path = Search::moves;
    let _: fn(&Search) -> usize = Search::lower_bound;
    let _: fn(&Search) -> bool = Search::is_optimal;
    let _: fn(&Search) -> u64 = Search::nodes;
}

#[test]
fn types_keep_their_fields_and_traits() {
    let _ = |tile: u16, from: u16, to: u16, direction: Direction| Move { tile, from, to, direction };
    let _ = |Diagnosis { solvable, reason, swap, solvable_for, .. }| {
        let _: (bool, String, Option<[u16; 2]>, Vec<Goal>) = (solvable, reason, swap, solvable_for);
    };
    let _ = |Visit { tiles, depth, parent, waiting, .. }| {
        let _: (Vec<u16>, usize, Option<usize>, usize) = (tiles, depth, parent, waiting);
    };
    let _ = |Exploration { visits, goal_index, .. }| {
        let _: (Vec<Visit>, Option<usize>) = (visits, goal_index);
    };

    fn is_value<T: Clone + Debug + Eq + Send + Sync>() {}
    fn is_key<T: Copy + Debug + Eq + Hash>() {}
    fn is_shown<T: Display + Hash>() {}
    fn is_error<T: std::error::Error>() {}
    is_value::<(Board, Puzzle, Diagnosis, Visit, Exploration, Order, Error)>();
    is_key::<(Shape, Direction, Move, Goal, Notation, ErrorCode)>();
    is_shown::<Board>();
    is_shown::<Shape>();
    is_error::<Error>();
}

#[test]
fn variants_and_constants_keep_their_meanings() {
    use ErrorCode::*;
    assert_eq!(
        [InvalidBoard, AmbiguousShape, InvalidMove, InvalidOption, TooLarge, Limit].map(ErrorCode::as_str),
        ["invalid-board", "ambiguous-shape", "invalid-move", "invalid-option", "too-large", "limit"]
    );
    let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    assert_eq!(directions.map(Direction::as_str), ["up", "down", "left", "right"]);
    let goals = [Goal::BlankLast, Goal::BlankFirst, Goal::Snail];
    assert_eq!(goals.map(Goal::as_str), ["blank-last", "blank-first", "snail"]);

    let moves = Solver::new().path(&Puzzle::new("4 1 2/5 0 3".parse().unwrap(), Goal::default())).unwrap();
    let notations = [Notation::Tile, Notation::Blank, Notation::Numbers];
    assert_eq!(notations.map(|notation| notation.format(&moves)), ["RDL2U", "LUR2D", "5 4 1 2 3"]);
    assert_eq!((Notation::default(), Order::default()), (Notation::Tile, Order::BreadthFirst));
    assert_ne!(Order::DepthFirst, Order::default());
    assert_eq!((Shape::MAX_SIDE, Solver::DEFAULT_MEMORY_LIMIT), (64, 384 << 20));
}
