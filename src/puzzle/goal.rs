//! Goals, and a board paired with one.

use std::sync::Arc;

use super::{Board, Direction, Labels, Metric, Problem, Shape};
use crate::error::{Result, refusal};

/// A goal that has a name and exists at every shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// `1 2 3/4 5 6/7 8 0`
    #[default]
    BlankLast,
    /// `0 1 2/3 4 5/6 7 8`
    BlankFirst,
    /// `1 2 3/8 0 4/7 6 5`: clockwise and inwards from the top left, blank last.
    Snail,
}

impl Goal {
    pub(crate) const ALL: [Self; 3] = [Self::BlankLast, Self::BlankFirst, Self::Snail];

    /// The goal's name in JavaScript, such as `"blank-last"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::BlankLast => "blank-last",
            Self::BlankFirst => "blank-first",
            Self::Snail => "snail",
        }
    }

    /// The solved board of this shape.
    pub fn board(self, shape: Shape) -> Board {
        let cells = shape.cells() as u16;
        let tiles = match self {
            Self::BlankLast => (1..cells).chain([0]).collect(),
            Self::BlankFirst => (0..cells).collect(),
            Self::Snail => snail(shape),
        };
        Board::from_permutation(shape, tiles)
    }
}

fn snail(shape: Shape) -> Vec<u16> {
    const CLOCKWISE: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut tiles = vec![0; shape.cells()];
    let (mut cell, mut turns) = (0, 0);
    for tile in 1..shape.cells() as u16 {
        tiles[cell] = tile;
        cell = loop {
            match shape.source(cell, CLOCKWISE[turns % 4].opposite()) {
                Some(ahead) if tiles[ahead] == 0 => break ahead,
                _ => turns += 1,
            }
        };
    }
    tiles
}

/// A board, the board that it should become, and the rules by which that is judged.
///
/// ```
/// use sliding_puzzle_wasm::{Board, Goal, Metric, Puzzle, Shape, Solver};
///
/// let board = Board::new(Shape::new(3, 3)?, &[8, 6, 7, 2, 5, 4, 3, 0, 1])?;
/// let puzzle = Puzzle::new(board, Goal::BlankLast);
/// let mut solver = Solver::new();
/// assert_eq!(solver.solve(&puzzle.clone().with_metric(Metric::MultiTile)), Some(20));
/// assert!(solver.solve(&puzzle.with_only(&[1, 2, 3])?) < Some(31));
/// # Ok::<(), sliding_puzzle_wasm::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    goal: Board,
    metric: Metric,
    /// `None` until the goal is loosened.
    labels: Option<Arc<Labels>>,
}

impl Puzzle {
    /// A puzzle with a named goal.
    pub fn new(board: Board, goal: Goal) -> Self {
        Self { goal: goal.board(board.shape()), board, metric: Metric::default(), labels: None }
    }

    /// A puzzle with any goal of the board's shape.
    pub fn between(board: Board, goal: Board) -> Result<Self> {
        check_goal_shape(board.shape(), &goal)?;
        Ok(Self { board, goal, metric: Metric::default(), labels: None })
    }

    /// Counts lengths in `metric`.
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Lets the tiles of each group take each other's places. Refuses the blank, a tile in two
    /// groups, and one that is not on the board.
    pub fn with_alike<Group: AsRef<[u16]>>(mut self, groups: &[Group]) -> Result<Self> {
        let mut labels = self.take_labels();
        labels.set_alike(&self.goal, &groups.iter().map(AsRef::as_ref).collect::<Vec<_>>())?;
        Ok(Self { labels: Some(Arc::new(labels)), ..self })
    }

    /// Makes only the goal cells of these tiles matter, 0 standing for the blank.
    pub fn with_only(mut self, tiles: &[u16]) -> Result<Self> {
        let mut labels = self.take_labels();
        labels.set_only(&self.goal, tiles)?;
        Ok(Self { labels: Some(Arc::new(labels)), ..self })
    }

    fn take_labels(&mut self) -> Labels {
        self.labels.take().map_or_else(|| Labels::strict(self.goal.shape().cells()), Arc::unwrap_or_clone)
    }

    /// The same goal and rules for another board of the same shape.
    pub(crate) fn with_board(&self, board: Board) -> Self {
        assert!(board.shape() == self.goal.shape());
        Self { board, goal: self.goal.clone(), metric: self.metric, labels: self.labels.clone() }
    }

    /// The same board and rules for a named goal.
    pub(super) fn with_goal(&self, goal: Goal) -> Self {
        let goal = goal.board(self.goal.shape());
        let labels = self.labels.as_ref().map(|labels| Arc::new(labels.moved(&self.goal, &goal)));
        Self { board: self.board.clone(), goal, metric: self.metric, labels }
    }

    /// `None` if only the goal itself is solved.
    pub(super) fn labels(&self) -> Option<Arc<Labels>> {
        self.labels.clone().filter(|labels| !labels.is_strict())
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// Whether every cell that matters holds its goal tile, or one alike to it.
    pub fn is_solved(&self) -> bool {
        Problem::new(self).is_solved()
    }

    /// The starting board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// Whether any sequence of moves reaches the goal. Takes time linear in the cells.
    pub fn is_solvable(&self) -> bool {
        Problem::new(self).is_solvable()
    }
}

pub(crate) fn check_goal_shape(shape: Shape, goal: &Board) -> Result<()> {
    if goal.shape() == shape {
        return Ok(());
    }
    Err(refusal!(
        InvalidBoard,
        "The goal is {}, but the board is {shape}; they must have the same shape.",
        goal.shape()
    ))
}
