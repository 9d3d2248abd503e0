//! A puzzle as the engines see it. It alone says what is solved and what a path costs.

use std::sync::Arc;

use super::{Direction, Label, Labels, Metric, Shape};

/// A board on which each tile, and the blank, is named after its cell in the goal: its home.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub shape: Shape,
    /// For each cell, the home of its occupant.
    pub homes: Vec<u16>,
    /// The cell that holds the blank now.
    pub blank: usize,
    pub metric: Metric,
    /// `None` if the problem is strict: solved only with every tile at home.
    pub labels: Option<Arc<Labels>>,
}

/// All of a problem but where its tiles stand. Problems that agree on it share their tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GoalId(Shape, usize, Metric, Option<Arc<Labels>>);

impl GoalId {
    /// The usual goal: tiles in order, the blank last, and single-tile moves.
    pub fn blank_last(shape: Shape) -> Self {
        Self(shape, shape.cells() - 1, Metric::SingleTile, None)
    }

    /// The problem with every tile at home.
    pub fn solved(self) -> Problem {
        let Self(shape, blank, metric, labels) = self;
        Problem { shape, homes: (0..shape.cells() as u16).collect(), blank, metric, labels }
    }
}

impl Problem {
    /// A strict problem in the single-tile metric.
    pub fn strict(shape: Shape, homes: Vec<u16>, blank: usize) -> Self {
        Self { shape, homes, blank, metric: Metric::SingleTile, labels: None }
    }

    pub fn goal_id(&self) -> GoalId {
        GoalId(self.shape, self.blank_home(), self.metric, self.labels.clone())
    }

    pub fn is_strict(&self) -> bool {
        self.labels.is_none()
    }

    /// The label of the tile, or blank, with this home.
    pub fn label(&self, home: usize) -> Label {
        self.labels.as_ref().map_or(home as Label, |labels| labels.of(home))
    }

    /// The label that `cell` must hold in the end, if it matters.
    pub fn wanted(&self, cell: usize) -> Option<Label> {
        self.labels.as_ref().map_or(Some(cell as Label), |labels| labels.wanted(cell))
    }

    /// Whether the occupant with this home may end in `cell`.
    pub fn accepts(&self, cell: usize, home: usize) -> bool {
        self.wanted(cell).is_none_or(|label| label == self.label(home))
    }

    pub fn is_solved(&self) -> bool {
        self.homes.iter().enumerate().all(|(cell, &home)| self.accepts(cell, home.into()))
    }

    /// The length of `path` in the metric.
    pub fn cost(&self, path: &[Direction]) -> usize {
        self.metric.cost(path)
    }

    /// What the lengths of any two solutions differ by a multiple of. A single-tile move changes
    /// the colour of the blank's cell, so where the blank must end, that is two.
    pub fn length_step(&self) -> usize {
        1 + usize::from(self.metric == Metric::SingleTile && self.wanted(self.blank_home()).is_some())
    }

    /// The least length that a solution can have, if none is shorter than `at_least`.
    pub fn possible_length(&self, at_least: usize) -> usize {
        at_least + (at_least + self.shape.distance(self.blank, self.blank_home())) % self.length_step()
    }

    pub fn blank_home(&self) -> usize {
        self.homes[self.blank].into()
    }

    /// The sum of the tiles' distances from their homes.
    pub fn manhattan(&self) -> usize {
        let tiles = self.homes.iter().enumerate().filter(|&(cell, _)| cell != self.blank);
        tiles.map(|(cell, &home)| self.shape.distance(cell, home.into())).sum()
    }

    /// Slides a tile in `direction`. One must be able to go that way.
    pub fn push(&mut self, direction: Direction) {
        let from = self.shape.source(self.blank, direction).expect("a move is legal");
        self.homes.swap(from, self.blank);
        self.blank = from;
    }

    /// The problem after a legal `path`.
    pub fn after(&self, path: &[Direction]) -> Self {
        let mut after = self.clone();
        path.iter().for_each(|&direction| after.push(direction));
        after
    }

    /// A move swaps two cells, which flips the permutation's parity, and takes the blank one step,
    /// which flips the parity of its distance from home. Both are even at the goal, so they agree
    /// on every solvable board. With both sides at least 2, every board where they agree is
    /// solvable (Johnson and Story, 1879). In a single row or column, tiles cannot pass each other.
    pub fn is_solvable(&self) -> bool {
        if self.shape.is_line() {
            return (0..self.shape.cells()).any(|end| self.is_line_solved_at(end));
        }
        // A second solved arrangement of the other parity makes every board solvable. Two
        // interchangeable tiles give one, and so does the blank in a free cell of its own colour.
        let has_both_parities = self.labels.as_ref().is_some_and(|labels| {
            let is_even = |cell| {
                cell != self.blank_home() && self.shape.distance(cell, self.blank_home()).is_multiple_of(2)
            };
            labels.has_interchangeable_tiles() || labels.free_cells().any(is_even)
        });
        has_both_parities || self.can_reach_homes()
    }

    /// Whether every tile can get to its own home, with both sides at least 2.
    pub fn can_reach_homes(&self) -> bool {
        self.is_odd_permutation() == (self.shape.distance(self.blank, self.blank_home()) % 2 == 1)
    }

    /// Whether a single row or column is solved once the blank has slid to `end`.
    pub fn is_line_solved_at(&self, end: usize) -> bool {
        (0..self.shape.cells()).all(|cell| {
            let rank = cell - usize::from(cell > end);
            let from = if cell == end { self.blank } else { rank + usize::from(rank >= self.blank) };
            self.accepts(cell, self.homes[from].into())
        })
    }

    fn is_odd_permutation(&self) -> bool {
        let mut homes = self.homes.clone();
        let mut odd = false;
        for cell in 0..homes.len() {
            while usize::from(homes[cell]) != cell {
                let home = usize::from(homes[cell]);
                homes.swap(cell, home);
                odd = !odd;
            }
        }
        odd
    }
}
