//! A puzzle: a board, its goal, and the rules by which it is judged.

use std::sync::Arc;

use super::{Board, Goal, Labels, Metric, Problem, inverse};
use crate::error::{Fault, Result};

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
        if goal.shape() != board.shape() {
            return Err(
                Fault::GoalOfOtherShape { size: board.shape().size(), goal: goal.shape().size() }.into()
            );
        }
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

    /// Whether some cell may hold anything.
    pub(crate) fn is_partial(&self) -> bool {
        self.labels.as_ref().is_some_and(|labels| labels.free_cells().next().is_some())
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

impl Problem {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (board, goal) = (puzzle.board(), puzzle.goal());
        let home_of = inverse(goal.tiles());
        let homes = board.tiles().iter().map(|&tile| home_of[usize::from(tile)]).collect();
        let (metric, labels) = (puzzle.metric(), puzzle.labels());
        Self { shape: board.shape(), homes, blank: board.blank(), metric, labels }
    }
}
