//! A random walk from the goal that prefers moves which lead further away, until it is far enough.

use super::ceiling;
use super::pick::Distance;
use crate::budget::Budget;
use crate::error::{Error, Fault, Result};
use crate::memory::Memory;
use crate::optimal::Exact;
use crate::puzzle::{Board, Direction, Metric, Problem, Puzzle, Rng, Run};

/// One move in this many is made blindly, so that the walk cannot circle a summit for ever.
const BLIND_MOVE_ODDS: usize = 16;
/// On larger boards the blank first tries where it has been least. That spreads the shuffle out,
/// and a thin shuffle's distance is far quicker to prove than that of a tangle in one corner.
const ROAMING_ABOVE_CELLS: usize = 16;
/// A walk that may fall short ends after this many moves for each cell and each move of distance.
const PATIENCE: usize = 8;
/// The work of setting up a search, and its rise with each cell.
const TRIAL_WORK: [usize; 2] = [1_000, 30];

pub(crate) struct Walk {
    goal: Board,
    rng: Rng,
    wanted: usize,
    moves_left: usize,
    here: Problem,
    /// The true distance of `here`.
    distance: usize,
    /// The first of the furthest boards so far, with its distance.
    furthest: (Problem, usize),
    last: Option<Direction>,
    /// How often the blank has left each cell.
    visits: Vec<u32>,
    /// Moves from `here` still to be tried. The final one is made wherever it leads.
    untried: Vec<Run>,
    trial: Option<(Run, Exact)>,
}

impl Walk {
    /// The puzzle's own board plays no part.
    pub fn new(puzzle: &Puzzle, seed: &str, wanted: Distance) -> Result<Self> {
        puzzle.check_can_shuffle()?;
        let start = Problem::new(puzzle).goal_id().solved();
        ceiling::check(&start, wanted.moves)?;
        let cells = start.shape.cells();
        Ok(Self {
            goal: puzzle.goal().clone(),
            rng: Rng::new(seed),
            wanted: wanted.moves,
            moves_left: if wanted.may_fall_short { PATIENCE * (cells + wanted.moves) } else { usize::MAX },
            furthest: (start.clone(), 0),
            here: start,
            distance: 0,
            last: None,
            visits: vec![0; cells],
            untried: Vec::new(),
            trial: None,
        })
    }

    /// The refusal for a caller whose time ran out.
    pub fn timed_out(&self) -> Error {
        let size = self.goal.shape().size();
        Fault::ShuffleTimedOut { size, distance: self.wanted, reached: self.distance }.into()
    }

    /// Returns the last board once the walk is over.
    pub fn step(&mut self, memory: &mut Memory, budget: &mut Budget) -> Option<Board> {
        while self.distance != self.wanted && (self.moves_left > 0 || self.furthest.1 == 0) {
            if !budget.remains() {
                return None;
            }
            // A move changes the distance by at most one, so a search up to this one's settles it.
            let (run, mut exact) = self.trial.take().unwrap_or_else(|| self.next_trial(budget));
            let is_further = exact.lower_bound() > self.distance;
            if is_further || exact.step(memory, budget).is_some() {
                self.judge(run, exact.lower_bound().min(self.distance + 1));
            } else {
                self.trial = Some((run, exact));
            }
        }
        Some(self.goal.rearranged(&self.furthest.0.homes))
    }

    fn judge(&mut self, run: Run, distance: usize) {
        if distance <= self.distance && !self.untried.is_empty() {
            return;
        }
        self.visits[self.here.blank] += 1;
        run.steps().for_each(|direction| self.here.push(direction));
        (self.distance, self.last) = (distance, Some(run.direction));
        self.moves_left = self.moves_left.saturating_sub(1);
        self.untried.clear();
        if distance > self.furthest.1 {
            self.furthest = (self.here.clone(), distance);
        }
    }

    fn next_trial(&mut self, budget: &mut Budget) -> (Run, Exact) {
        let Problem { shape, blank, metric, .. } = self.here;
        if self.untried.is_empty() {
            self.untried = shape.runs(blank, metric);
            self.untried.retain(|run| match metric {
                Metric::SingleTile => Some(run.direction.opposite()) != self.last,
                Metric::MultiTile => {
                    Some(run.direction.is_vertical()) != self.last.map(Direction::is_vertical)
                }
            });
            self.rng.shuffle(&mut self.untried);
            if self.rng.below(BLIND_MOVE_ODDS) == 0 {
                self.untried.truncate(1);
            }
            if shape.cells() > ROAMING_ABOVE_CELLS {
                let first = (0..self.untried.len()).min_by_key(|&index| self.visits[self.untried[index].end]);
                self.untried.swap(0, first.expect("the blank can always go on"));
            }
        }
        let run = self.untried.remove(0);
        let mut next = self.here.clone();
        run.steps().for_each(|direction| next.push(direction));
        budget.spend(TRIAL_WORK[0] + TRIAL_WORK[1] * shape.cells());
        (run, Exact::new(next, self.distance.saturating_sub(1)))
    }
}
