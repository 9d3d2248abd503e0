//! What has been proven about each position of a game, and the findings that follow from it.

use super::plan::{Plan, Slide};
use crate::puzzle::{Board, Move};

/// What has been proven about a game. Lengths are in the puzzle's metric.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The shortest known solution from the start. Its length is the first position's `at_most`.
    pub best: Vec<Move>,
    /// The start, and the board after each move of the metric.
    pub positions: Vec<Position>,
    /// The proven ones, in the order played.
    pub mistakes: Vec<Mistake>,
}

/// Bounds on the moves that a board of the game still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// How many of the game's [`Move`]s lead here.
    pub index: usize,
    /// No solution is shorter.
    pub at_least: usize,
    /// A solution is this short.
    pub at_most: usize,
}

/// A move that begins no shortest solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many of the game's [`Move`]s come before it.
    pub index: usize,
    /// How much longer it makes the game, at best: 1 or 2.
    pub lost: usize,
    /// A best move in its place. It is empty if the board was already solved.
    pub better: Vec<Move>,
}

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub at_least: u32,
    pub at_most: u32,
    /// Begins a solution of `at_most` moves.
    first: Slide,
}

impl Bounds {
    const UNKNOWN: Self = Self { at_least: 0, at_most: u32::MAX, first: Slide::NONE };

    pub fn is_exact(self) -> bool {
        self.at_least == self.at_most
    }

    pub fn raise(&mut self, at_least: usize) {
        self.at_least = self.at_least.max(at_least as u32);
    }

    pub fn lower(&mut self, plan: &Plan) {
        if (plan.len() as u32) < self.at_most {
            (self.at_most, self.first) = (plan.len() as u32, plan.first());
        }
    }

    /// One move changes the distance by at most one.
    pub fn learn_from(&mut self, neighbour: Self, way_there: Slide) {
        self.at_least = self.at_least.max(neighbour.at_least.saturating_sub(1));
        if neighbour.at_most.saturating_add(1) < self.at_most {
            (self.at_most, self.first) = (neighbour.at_most + 1, way_there);
        }
    }
}

/// A solution from the start: the game's first moves, then a plan.
pub(super) struct Shortcut {
    pub after: usize,
    pub plan: Plan,
}

/// Position `n` lies between slides `n - 1` and `n`.
pub(super) struct Record {
    pub slides: Vec<Slide>,
    pub bounds: Vec<Bounds>,
    /// Kept in two parts, since joining them takes time in proportion to the game.
    best: Option<Shortcut>,
}

impl Record {
    pub fn new(slides: Vec<Slide>, is_won: bool) -> Self {
        let mut bounds = vec![Bounds::UNKNOWN; slides.len() + 1];
        if is_won {
            bounds[slides.len()].at_most = 0;
        }
        Self { slides, bounds, best: None }
    }

    pub fn bytes(&self) -> usize {
        // A sweep's plan and the best one can each be as long as the game.
        self.bounds.len() * (size_of::<Bounds>() + 3 * size_of::<Slide>())
    }

    /// Notes a solution from position `at`.
    pub fn offer(&mut self, at: usize, plan: &Plan) {
        self.bounds[at].lower(plan);
        if self.best.as_ref().is_none_or(|best| at + plan.len() < best.after + best.plan.len()) {
            self.best = Some(Shortcut { after: at, plan: plan.clone() });
        }
    }

    /// The shortest solution that has been offered, from the start.
    pub fn best(&self) -> Option<Plan> {
        self.best.as_ref().map(|best| self.join(best))
    }

    fn join(&self, shortcut: &Shortcut) -> Plan {
        let mut plan = shortcut.plan.clone();
        plan.prepend(&self.slides[..shortcut.after]);
        plan
    }

    /// `carried` is a solution that may have lowered bounds without being offered.
    pub fn findings(&self, start: &Board, carried: &Shortcut) -> Option<Review> {
        let (offered, carried) = (self.best()?, self.join(carried));
        let best = if carried.len() < offered.len() { carried } else { offered };
        let mut bounds = self.bounds.clone();
        bounds[0].lower(&best);
        for (at, slide) in self.slides.iter().enumerate() {
            let before = bounds[at];
            bounds[at + 1].learn_from(before, slide.inverse());
        }
        for (at, &slide) in self.slides.iter().enumerate().rev() {
            let after = bounds[at + 1];
            bounds[at].learn_from(after, slide);
        }

        let (mut positions, mut mistakes) = (Vec::with_capacity(bounds.len()), Vec::new());
        let (mut board, mut index) = (start.clone(), 0);
        for (at, here) in bounds.iter().enumerate() {
            positions.push(Position {
                index,
                at_least: here.at_least as usize,
                at_most: here.at_most as usize,
            });
            let (Some(&slide), Some(next)) = (self.slides.get(at), bounds.get(at + 1)) else { break };
            if here.is_exact() && next.is_exact() && next.at_most >= here.at_most {
                let better = play(&mut board, here.first);
                play(&mut board, here.first.inverse());
                mistakes.push(Mistake { index, lost: (1 + next.at_most - here.at_most) as usize, better });
            }
            index += play(&mut board, slide).len();
        }
        Some(Review { best: start.moves_along(best.path()), positions, mistakes })
    }
}

fn play(board: &mut Board, slide: Slide) -> Vec<Move> {
    slide.steps().map(|direction| board.push(direction).expect("a recorded move is legal")).collect()
}
