//! A problem in which every tile has been assigned one home.
//!
//! Reduction and beams steer each tile to one cell. Look-alike tiles, and tiles that do not matter,
//! may trade their homes along the way.

use std::sync::Arc;

use crate::puzzle::{Direction, FREE, Label, Labels, Metric, Problem, Shape, inverse};

/// The blank is alike to nothing.
const BLANK: Label = FREE - 1;
/// Interchangeable homes this near the blank's are among the last to be filled.
const NEAR: usize = 3;
/// On a lightly shuffled board, the tiles that are not home are at most this far from it on average.
const LIGHT_DISTANCE: usize = 3;

/// Solving the permutation solves the problem, and so does any other arrangement of the same labels.
#[derive(Clone)]
pub(super) struct Assignment {
    pub shape: Shape,
    pub metric: Metric,
    pub blank: usize,
    /// For each cell, the home of its occupant.
    homes: Vec<u16>,
    /// For each home, its occupant's label, and whether it must get one of that label.
    labels: Vec<(Label, bool)>,
}

impl Assignment {
    /// With the homes of the goal, which may be out of reach.
    pub fn new(problem: &Problem) -> Self {
        let Problem { shape, metric, blank, .. } = *problem;
        let mut labels: Vec<_> =
            (0..shape.cells()).map(|home| (problem.label(home), problem.wanted(home).is_some())).collect();
        labels[problem.blank_home()].0 = BLANK;
        Self { shape, metric, blank, homes: problem.homes.clone(), labels }
    }

    /// With homes that can be reached. `problem` must be solvable, and not a single line.
    pub fn solvable(problem: &Problem) -> Self {
        let mut new = Self::new(problem);
        new.give_blank_room();
        // Whatever stands where it may stay, stays.
        let mut cells = inverse(&new.homes);
        for cell in 0..cells.len() {
            let (owner, home) = (usize::from(cells[cell]), new.home(cell));
            if new.can_trade(cell, owner) {
                new.trade(cell, owner);
                cells.swap(cell, home);
            }
        }
        new.restore_parity();
        new
    }

    /// If the blank may end in any free cell, its home becomes the one furthest from the wanted cells.
    fn give_blank_room(&mut self) {
        let (shape, cells) = (self.shape, 0..self.shape.cells());
        if self.is_wanted(self.blank_home()) {
            return;
        }
        let wanted = cells.clone().filter(|&cell| self.is_wanted(cell)).map(|cell| shape.row_col(cell));
        let (count, rows, cols) =
            wanted.fold((0, 0, 0), |sum, (row, col)| (sum.0 + 1, sum.1 + row, sum.2 + col));
        let furthest = cells.filter(|&cell| !self.is_wanted(self.home(cell))).max_by_key(|&cell| {
            let (row, col) = shape.row_col(self.home(cell));
            (count * row).abs_diff(rows) + (count * col).abs_diff(cols)
        });
        self.trade(self.blank, furthest.expect("the blank's own home is free"));
    }

    /// Makes the homes reachable, by one trade if they are not.
    pub fn restore_parity(&mut self) {
        if self.is_reachable() {
            return;
        }
        let [a, b] = self.spare_homes(&|_| true).unwrap_or_else(|| {
            // Then one tile has a free home. It trades with its like if it has one, or else with the blank.
            let mut homes = 0..self.shape.cells();
            let free = homes.clone().find(|&home| self.class(home) == FREE).expect("the problem is solvable");
            [
                free,
                homes
                    .find(|&home| home != free && self.labels[home].0 == self.labels[free].0)
                    .unwrap_or(self.blank_home()),
            ]
        });
        self.trade(self.find(a), self.find(b));
        assert!(self.is_reachable());
    }

    pub fn is_reachable(&self) -> bool {
        Problem::strict(self.shape, self.homes.clone(), self.blank).can_reach_homes()
    }

    pub fn home(&self, cell: usize) -> usize {
        self.homes[cell].into()
    }

    pub fn blank_home(&self) -> usize {
        self.home(self.blank)
    }

    /// The cell of the occupant with this home.
    pub fn find(&self, home: usize) -> usize {
        self.homes.iter().position(|&other| usize::from(other) == home).expect("homes are a permutation")
    }

    /// The label of a cell's occupant.
    pub fn label_in(&self, cell: usize) -> Label {
        self.labels[self.home(cell)].0
    }

    pub fn is_wanted(&self, home: usize) -> bool {
        self.labels[home].1
    }

    /// Homes of one class are interchangeable.
    pub fn class(&self, home: usize) -> Label {
        let (label, is_wanted) = self.labels[home];
        if is_wanted || label == BLANK { label } else { FREE }
    }

    /// Whether a cell holds what it must.
    pub fn is_right(&self, cell: usize) -> bool {
        !self.is_wanted(cell) || self.labels[cell].0 == self.label_in(cell)
    }

    pub fn wrong_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.homes.len()).filter(|&cell| !self.is_right(cell))
    }

    pub fn is_solved(&self) -> bool {
        self.wrong_cells().next().is_none()
    }

    /// Whether the tiles in two cells would do as well in each other's homes.
    pub fn can_trade(&self, a: usize, b: usize) -> bool {
        self.label_in(a) == self.label_in(b) || self.class(self.home(a)) == self.class(self.home(b))
    }

    /// Exchanges the homes of the occupants of two cells. For two tiles, that flips the parity.
    pub fn trade(&mut self, a: usize, b: usize) {
        let (home_a, home_b) = (self.home(a), self.home(b));
        (self.labels[home_a].0, self.labels[home_b].0) = (self.labels[home_b].0, self.labels[home_a].0);
        self.homes.swap(a, b);
    }

    /// With the tiles in `cells` given `homes`, if they may have them. Should that put the goal out
    /// of reach, two other tiles must be able to make up for it by trading homes that are `is_open`.
    pub fn with_homes(
        &self,
        cells: &[usize],
        homes: &[usize],
        is_open: &dyn Fn(usize) -> bool,
    ) -> Option<Self> {
        let mut pairs = cells.iter().zip(homes);
        if pairs.any(|(&cell, &home)| self.class(self.home(cell)) != self.class(home)) {
            return None;
        }
        let mut new = self.clone();
        for (&cell, &home) in cells.iter().zip(homes) {
            new.trade(cell, new.find(home));
        }
        if !new.is_reachable() {
            let [a, b] = new.spare_homes(is_open)?;
            new.trade(new.find(a), new.find(b));
        }
        Some(new)
    }

    /// Calls `visit` with each allowed home and the previous one of its class, if there is one.
    fn each_repeat(&self, is_allowed: &dyn Fn(usize) -> bool, visit: &mut dyn FnMut([usize; 2])) {
        // Labels are cells of the first board, which may have been larger.
        let mut latest = vec![None; Shape::MAX_SIDE.pow(2) + 1];
        for home in (0..self.homes.len()).filter(|&home| self.class(home) != BLANK && is_allowed(home)) {
            if let Some(other) = latest[usize::from(self.class(home).wrapping_add(1))].replace(home as u16) {
                visit([other.into(), home]);
            }
        }
    }

    /// Two allowed homes of one class, close to the blank's. A trade between them mends the parity.
    pub fn spare_homes(&self, is_allowed: &dyn Fn(usize) -> bool) -> Option<[usize; 2]> {
        let mut best = None;
        self.each_repeat(is_allowed, &mut |pair| {
            let distance =
                pair.iter().map(|&home| self.shape.distance(home, self.blank_home())).sum::<usize>();
            if best.is_none_or(|(least, _)| distance < least) {
                best = Some((distance, pair));
            }
        });
        best.map(|(_, pair)| pair)
    }

    /// Whether any two wanted homes are interchangeable.
    pub fn has_alike(&self) -> bool {
        self.spare_homes(&|home| self.is_wanted(home)).is_some()
    }

    /// What a beam should solve. A beam that lets tiles trade homes ignores parity, so it could end
    /// with two other tiles swapped. That is harmless if it has tiles to trade near the end, which is so
    /// when a third of all tiles are interchangeable, or two belong near the blank's home. Otherwise
    /// every tile keeps its own home.
    pub fn for_beam(&self) -> Self {
        let mut repeats = 0;
        self.each_repeat(&|_| true, &mut |_| repeats += 1);
        let is_near = |home| self.shape.distance(home, self.blank_home()) <= NEAR;
        if 3 * repeats >= self.homes.len() || self.spare_homes(&is_near).is_some() {
            self.clone()
        } else {
            self.strict()
        }
    }

    /// With every tile bound to its home.
    pub fn strict(&self) -> Self {
        let mut labels: Vec<_> = (0..self.homes.len() as Label).map(|home| (home, true)).collect();
        labels[self.blank_home()].0 = BLANK;
        Self { labels, ..self.clone() }
    }

    /// The problem of bringing each tile to any home of its class. It takes time quadratic in the cells.
    pub fn to_problem(&self) -> Problem {
        let homes = 0..self.homes.len();
        let first_alike = |home| homes.clone().find(|&other| self.class(other) == self.class(home));
        let labels = Labels::alike(homes.clone().filter_map(first_alike).map(|home| home as Label).collect());
        Problem {
            metric: self.metric,
            labels: (!labels.is_strict()).then(|| Arc::new(labels)),
            ..Problem::strict(self.shape, self.homes.clone(), self.blank)
        }
    }

    /// The sum of the wanted tiles' distances from home.
    pub fn manhattan(&self) -> usize {
        let tiles =
            (0..self.homes.len()).filter(|&cell| cell != self.blank && self.is_wanted(self.home(cell)));
        tiles.map(|cell| self.shape.distance(cell, self.home(cell))).sum()
    }

    /// Whether the tiles that are not home are mostly close to it, as after a short scramble.
    pub fn is_lightly_shuffled(&self) -> bool {
        self.manhattan() <= LIGHT_DISTANCE * self.wrong_cells().count()
    }

    /// Slides a tile in `direction`. One must be able to go that way.
    pub fn push(&mut self, direction: Direction) {
        self.slide_from(self.shape.source(self.blank, direction).expect("a move is legal"));
    }

    /// Makes the moves of a legal path.
    pub fn follow(&mut self, path: &[Direction]) {
        path.iter().for_each(|&direction| self.push(direction));
    }

    /// Slides the tile in a neighbour of the blank.
    pub fn slide_from(&mut self, cell: usize) {
        self.homes.swap(cell, self.blank);
        self.blank = cell;
    }

    /// Makes a move on the board and in the goal alike. The blank must be home.
    pub fn shift(&mut self, direction: Direction) {
        let to = self.blank;
        self.push(direction);
        let (from, owner) = (self.blank, self.find(self.blank));
        self.homes.swap(from, owner);
        self.labels.swap(from, to);
    }

    /// The way back from the homes to this board.
    pub fn reversed(&self) -> Self {
        // On the way back it is tiles that matter, not cells, so a spare tile cannot stand in for its like.
        let labels =
            self.homes.iter().map(|&home| (self.class(home.into()), self.is_wanted(home.into()))).collect();
        Self { blank: self.blank_home(), homes: inverse(&self.homes), labels, ..*self }
    }

    /// The cells of a box, row by row.
    fn cells_in(&self, (top, left): (usize, usize), shape: Shape) -> impl Iterator<Item = usize> {
        let cols = self.shape.cols();
        (0..shape.cells()).map(move |cell| (top + cell / shape.cols()) * cols + left + cell % shape.cols())
    }

    fn cell_in(&self, (top, left): (usize, usize), shape: Shape, cell: usize) -> usize {
        let (row, col) = self.shape.row_col(cell);
        (row - top) * shape.cols() + col - left
    }

    /// A box, outside which every tile must be home. Paths carry over unchanged.
    pub fn part(&self, corner: (usize, usize), shape: Shape) -> Self {
        let (mut homes, mut labels) = (Vec::new(), Vec::new());
        for cell in self.cells_in(corner, shape) {
            homes.push(self.cell_in(corner, shape, self.home(cell)) as u16);
            labels.push(self.labels[cell]);
        }
        Self { shape, blank: self.cell_in(corner, shape, self.blank), homes, labels, ..*self }
    }

    /// A box that holds the blank, with its present arrangement as the goal.
    pub fn snapshot(&self, corner: (usize, usize), shape: Shape) -> Self {
        let labels =
            self.cells_in(corner, shape).map(|cell| (self.label_in(cell), self.label_in(cell) != FREE));
        let (blank, homes) = (self.cell_in(corner, shape, self.blank), (0..shape.cells() as u16).collect());
        Self { shape, blank, homes, labels: labels.collect(), ..*self }
    }

    /// The part that holds the blank and every tile that is not home, with a cell's room around it.
    pub fn cropped(&self) -> Self {
        let (mut low, mut high) = (self.shape.row_col(self.blank), self.shape.row_col(self.blank));
        for cell in (0..self.homes.len()).filter(|&cell| cell != self.home(cell)) {
            let (row, col) = self.shape.row_col(cell);
            (low, high) = ((low.0.min(row), low.1.min(col)), (high.0.max(row), high.1.max(col)));
        }
        let (top, left) = (low.0.saturating_sub(1), low.1.saturating_sub(1));
        let (bottom, right) = ((high.0 + 2).min(self.shape.rows()), (high.1 + 2).min(self.shape.cols()));
        self.part(
            (top, left),
            Shape::new(bottom - top, right - left).expect("a part is no larger than the board"),
        )
    }
}
