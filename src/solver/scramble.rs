//! Shuffles that lie an exact number of moves from the goal.
//!
//! Users store seeds, so the result may depend only on the dice and on true distances: never on
//! an estimate, a chosen path or what is cached.

use super::budget::Budget;
use super::exact::Exact;
use super::memory::Memory;
use super::small::bfs::Distances;
use super::small::packed;
use crate::error::{Error, Result, refusal};
use crate::puzzle::{Board, Dice, Direction, Problem, Shape};

/// One step in this many is taken blindly, so that the walk cannot circle a summit for ever.
const BLIND_STEP_ODDS: usize = 16;
/// On larger boards the blank first tries where it has been least. That spreads the shuffle out,
/// and a thin shuffle's distance is far quicker to prove than that of a tangle in one corner.
const ROAMING_ABOVE_CELLS: usize = 16;

/// Up to nine cells, a uniform pick from the table. Beyond, a random walk from the goal that
/// prefers moves which lead further away, until it is far enough.
pub(crate) struct Scramble {
    goal: Board,
    wanted: usize,
    dice: Dice,
    here: Problem,
    /// The true distance of `here`.
    distance: usize,
    last: Option<Direction>,
    /// How often the blank has left each cell.
    visits: Vec<u32>,
    /// Moves from `here` still to be tried. The final one is taken wherever it leads.
    untried: Vec<Direction>,
    trial: Option<(Direction, Exact)>,
}

impl Scramble {
    pub fn new(goal: &Board, seed: &str, wanted: usize) -> Result<Self> {
        goal.check_can_shuffle()?;
        let shape = goal.shape();
        match ceiling(shape, goal.blank()) {
            Some(Ceiling::Reached(most)) if wanted > most => return Err(too_far(shape, wanted, most)),
            Some(Ceiling::Bound(most)) if wanted > most => {
                return Err(refusal!(
                    InvalidOption,
                    "distance is {wanted}, but no {shape} board needs more than {most} moves."
                ));
            }
            _ => {}
        }
        Ok(Self {
            goal: goal.clone(),
            wanted,
            dice: Dice::new(seed),
            here: Problem { shape, homes: (0..shape.cells() as u16).collect(), blank: goal.blank() },
            distance: 0,
            last: None,
            visits: vec![0; shape.cells()],
            untried: Vec::new(),
            trial: None,
        })
    }

    /// Returns the board once there is one.
    pub fn step(&mut self, memory: &mut Memory, budget: &mut Budget) -> Result<Option<Board>> {
        let shape = self.here.shape;
        if shape.is_line() {
            self.slide_along_line();
        } else if shape.cells() <= packed::MAX_CELLS {
            self.pick_from_table(memory)?;
        }
        while self.distance != self.wanted {
            if !budget.remains() {
                return Ok(None);
            }
            self.walk(memory, budget);
        }
        let tiles = self.here.homes.iter().map(|&home| self.goal.tiles()[usize::from(home)]);
        Ok(Some(Board::from_permutation(shape, tiles.collect())))
    }

    /// The refusal for a caller whose time ran out.
    pub fn out_of_time(&self) -> Error {
        let (shape, wanted, reached) = (self.here.shape, self.wanted, self.distance);
        refusal!(
            Limit,
            "No {shape} board at distance {wanted} was found within the time limit, which ran out at \
             distance {reached}. Allow more time, or ask for a smaller distance."
        )
    }

    fn slide_along_line(&mut self) {
        let Problem { shape, blank, .. } = self.here;
        let mut ends: Vec<usize> =
            (0..shape.cells()).filter(|end| end.abs_diff(blank) == self.wanted).collect();
        self.dice.mix(&mut ends);
        if let Some(direction) = shape.direction(ends[0], blank) {
            (0..self.wanted).for_each(|_| self.here.push(direction));
        }
        self.distance = self.wanted;
    }

    fn pick_from_table(&mut self, memory: &mut Memory) -> Result<()> {
        let shape = self.here.shape;
        let table = Distances::cached(memory, shape, self.goal.blank()).ok_or_else(|| {
            refusal!(Limit, "A {shape} shuffle by distance needs more memory; a limit of 2 MB is enough.")
        })?;
        let count = table.ranks_at(self.wanted).count();
        let rank = (count > 0).then(|| table.ranks_at(self.wanted).nth(self.dice.below(count))).flatten();
        let rank = rank.ok_or_else(|| too_far(shape, self.wanted, table.greatest()))?;
        self.here.homes = packed::unrank(rank, shape.cells());
        self.distance = self.wanted;
        Ok(())
    }

    fn walk(&mut self, memory: &mut Memory, budget: &mut Budget) {
        let (direction, mut exact) = self.trial.take().unwrap_or_else(|| self.next_trial(budget));
        // A move changes the distance by exactly one, so one bounded search settles which way.
        let is_nearer = exact.lower_bound() < self.distance && exact.step(memory, budget).is_some();
        if !is_nearer && exact.lower_bound() < self.distance {
            self.trial = Some((direction, exact));
        } else if !is_nearer || self.untried.is_empty() {
            self.distance = if is_nearer { self.distance - 1 } else { self.distance + 1 };
            self.visits[self.here.blank] += 1;
            self.here.push(direction);
            self.last = Some(direction);
            self.untried.clear();
        }
    }

    fn next_trial(&mut self, budget: &mut Budget) -> (Direction, Exact) {
        if self.untried.is_empty() {
            let moves = self.here.shape.sources(self.here.blank).map(|(direction, _)| direction);
            self.untried.extend(moves.filter(|direction| Some(direction.opposite()) != self.last));
            self.dice.mix(&mut self.untried);
            if self.dice.below(BLIND_STEP_ODDS) == 0 {
                self.untried.truncate(1);
            }
            if self.here.shape.cells() > ROAMING_ABOVE_CELLS {
                let visits = |direction| {
                    self.here.shape.source(self.here.blank, direction).map(|cell| self.visits[cell])
                };
                let fewest = self.untried.iter().filter_map(|&direction| visits(direction)).min();
                let first = self.untried.iter().position(|&direction| visits(direction) == fewest);
                self.untried.swap(0, first.unwrap_or_default());
            }
        }
        let direction = self.untried.remove(0);
        let mut next = self.here.clone();
        next.push(direction);
        budget.spend(1_000 + 30 * next.shape.cells());
        (direction, Exact::new(next, self.distance.saturating_sub(1)))
    }
}

fn too_far(shape: Shape, wanted: usize, most: usize) -> Error {
    refusal!(
        InvalidOption,
        "distance is {wanted}, but the maximum on a {shape} board with this goal is {most}."
    )
}

enum Ceiling {
    /// The distance of the hardest board.
    Reached(usize),
    /// No board is further, though none need be this far.
    Bound(usize),
}

/// `None` where the breadth-first table will tell.
fn ceiling(shape: Shape, blank_home: usize) -> Option<Ceiling> {
    let (rows, cols, cells) = (shape.rows(), shape.cols(), shape.cells());
    if shape.is_line() {
        return Some(Ceiling::Reached(blank_home.max(cells - 1 - blank_home)));
    }
    // Published results of complete searches from a goal whose blank is in a corner.
    let from_corner = match (rows.min(cols), rows.max(cols)) {
        _ if cells <= packed::MAX_CELLS => return None,
        (2, 5) => 55,
        (2, 6) | (4, 4) => 80,
        (2, 7) => 108,
        (2, 8) => 140,
        (3, 4) => 53,
        (3, 5) => 84,
        // Solving line by line fetches each tile, and moves it at five moves a cell at worst.
        _ => return Some(Ceiling::Bound(cells * (6 * (rows + cols) + 20))),
    };
    let (row, col) = shape.row_col(blank_home);
    Some(match row.min(rows - 1 - row) + col.min(cols - 1 - col) {
        0 => Ceiling::Reached(from_corner),
        to_corner => Ceiling::Bound(from_corner + to_corner),
    })
}
