//! The interface between the outer loop of IDA* and the engines that run one iteration of it.

use crate::budget::Budget;
use crate::puzzle::Direction;

/// What a step of an iteration came to.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// A solution as long as the bound. The iteration can go on to the next.
    Found(Vec<Direction>),
    /// No further solution lies within the bound.
    Exhausted,
}

/// Which paths an iteration searches.
#[derive(Clone, Debug, Default)]
pub(crate) struct Iteration {
    /// Their length, which the estimate must not exceed and a solution must be able to have.
    pub bound: usize,
    pub share: Share,
    /// By direction, whether symmetry lets an engine skip the paths that start that way.
    pub redundant_first_moves: [bool; 4],
    /// If set, every solution that comes after this one in dictionary order is found, in that
    /// order. Otherwise an engine may skip any but the first, and may find another before it.
    pub after: Option<Vec<Direction>>,
}

pub(crate) trait Engine: Send {
    /// The bound worth searching next: the start's estimate, and more after each exhausted iteration.
    fn next_bound(&self) -> usize;

    /// Starts an iteration, dropping any that is under way.
    fn begin(&mut self, iteration: &Iteration);

    /// Carries on until there is an outcome or the budget is spent.
    fn step(&mut self, budget: &mut Budget, nodes: &mut u64) -> Option<Outcome>;
}

/// One thread's part of a proof. Paths are dealt out by their first moves alone, and no engine
/// prunes the first shortest path in dictionary order. So whichever engines the threads use, the
/// one that owns that path cannot pass its length, and the least of their bounds is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    pub index: u32,
    pub count: u32,
}

impl Default for Share {
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

impl Iteration {
    /// The part of the depth that all threads search. Beyond it lie thousands of subtrees, which
    /// even out, and nearly all of the work.
    const COMMON_FRACTION: usize = 5;

    /// After how many moves the paths are dealt out.
    pub fn split_depth(&self) -> usize {
        if self.share.count > 1 { self.bound / Self::COMMON_FRACTION + 1 } else { usize::MAX }
    }

    /// Whether this share goes on from a path of [`Iteration::split_depth`] moves.
    pub fn owns(&self, path: &[Direction]) -> bool {
        let mix =
            |hash: u32, &step: &Direction| (hash.rotate_left(13) ^ step as u32).wrapping_mul(0x9e37_79b1);
        (path.iter().fold(1, mix) >> 16) % self.share.count == self.share.index
    }
}
