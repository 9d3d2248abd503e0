//! Decides when a search stops to build the next tier of pattern databases.
//!
//! Nobody knows beforehand whether larger tables will pay, so this follows the ski-rental rule:
//!
//! 1. Build the next tier once searching without it has cost half as much as building it. The total
//!    then stays within a small factor of the best that hindsight could do. Earlier searches for
//!    the goal count too, and several times over, since hard boards tend to come in numbers.
//! 2. A search builds for only so many times as long as it has searched, and its first moments do
//!    not count. So easy boards stay quick and small, however many come.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::engine::Engine;
use super::ida::PlainIda;
use super::tier::Tier;
use super::{additive, labelled};
use crate::budget::Budget;
use crate::memory::{Cached, Memory};
use crate::puzzle::{Metric, Problem};

/// How many times over the work of earlier searches counts.
const EARLIER_WEIGHT: u64 = 16;
/// How much building each unit of a search's work allows.
const BUILD_PER_SEARCH: u64 = 32;
/// A search's first moments last for one part in this many of the build.
const FIRST_MOMENTS_PART: u64 = 128;

/// A problem's tiers, weakest first. Entries add up only where each tile has one home and each step counts.
pub(super) fn tiers(problem: &Problem) -> Vec<Tier> {
    match problem.metric {
        _ if problem.shape.is_line() => Vec::new(),
        Metric::SingleTile if problem.is_strict() => additive::tiers(problem),
        _ => labelled::tiers(problem),
    }
}

/// What all searches for one goal share.
struct GoalHistory {
    tiers: Vec<Tier>,
    /// The work of its searches so far, apart from their first moments.
    searched: AtomicU64,
}

impl Cached for GoalHistory {}

/// One search's way up through the tiers of a goal.
pub(super) struct Schedule {
    goal: Arc<GoalHistory>,
    /// The index of the tier above the one in use. The search starts without tables, at 0.
    next: usize,
    /// The work of building that tier, unless there is none or it does not fit in memory.
    next_cost: Option<u64>,
    /// That tier's tables so far.
    held: Vec<Arc<dyn Cached>>,
    /// The goal's history when this search began.
    earlier: u64,
    /// This search's own work, on searching and on that tier.
    searched: u64,
    built: u64,
}

impl Schedule {
    pub fn new(memory: &mut Memory, problem: &Problem) -> Self {
        let goal = memory.get_or_insert(problem.goal_id(), |_| {
            Some(GoalHistory { tiers: tiers(problem), searched: AtomicU64::new(0) })
        });
        let goal = goal.expect("a history takes no lease");
        let earlier = goal.searched.load(Relaxed);
        Self { goal, next: 0, next_cost: None, held: Vec::new(), earlier, searched: 0, built: 0 }
    }

    /// Whether to build rather than search, given the work that the search expects of its iteration.
    pub fn should_build(&self, iteration_work: u64) -> bool {
        let searched = EARLIER_WEIGHT * self.earlier + self.searched + iteration_work;
        self.next_cost.is_some_and(|cost| searched >= cost / 2)
            && self.built < BUILD_PER_SEARCH * self.counted_work()
    }

    pub fn record_search(&mut self, work: u64) {
        self.searched += work;
        self.goal.searched.fetch_add(work.min(self.counted_work()), Relaxed);
    }

    /// This search's work after its first moments.
    fn counted_work(&self) -> u64 {
        self.next_cost.map_or(0, |cost| self.searched.saturating_sub(cost / FIRST_MOMENTS_PART))
    }

    /// Works on the next tier, and says whether it is ready. If memory is too short for it, the
    /// search stays where it is until the next [`Schedule::update_cost`].
    pub fn build(&mut self, memory: &mut Memory, budget: &mut Budget) -> bool {
        let before = budget.spent();
        let is_ready = self.goal.tiers[self.next].build(memory, &mut self.held, budget);
        self.built += budget.spent() - before;
        if is_ready.is_none() {
            self.held.clear();
            self.next_cost = None;
        }
        is_ready == Some(true)
    }

    /// Looks again at what the next tier costs, since other searches may have built or evicted tables.
    pub fn update_cost(&mut self, memory: &Memory) {
        let next = self.goal.tiers.get(self.next).filter(|tier| tier.fits(memory));
        self.next_cost = next.map(|tier| tier.cost(memory));
    }

    /// An engine on the strongest tier that is built, or else the one without tables.
    pub fn engine(&mut self, memory: &mut Memory, problem: &Problem, keeps_ties: bool) -> Box<dyn Engine> {
        let strongest = self.goal.tiers.iter().enumerate().rev().find_map(|(index, tier)| {
            let is_ready = !problem.is_solved() && tier.fits(memory) && tier.cost(memory) == 0;
            Some((index + 1, is_ready.then(|| tier.engine(memory, problem, keeps_ties))??))
        });
        let (next, engine) = strongest.unwrap_or_else(|| (0, Box::new(PlainIda::new(problem))));
        if next != self.next {
            (self.next, self.built) = (next, 0);
            self.held.clear();
        }
        self.update_cost(memory);
        // A stronger tier that is built had no room for its engine, and must not be tried in a loop.
        self.next_cost.take_if(|cost| *cost == 0);
        engine
    }

    pub fn has_tiers(&self) -> bool {
        !self.goal.tiers.is_empty()
    }

    /// The least that a search of `work` on the present tier may cost on any tier, building included.
    pub fn least_work(&self, work: u64) -> u64 {
        let (below, above) = self.goal.tiers.split_at(self.next);
        let speedup = below.last().map_or(1, |tier| tier.speedup);
        let totals = above.iter().filter(|_| self.next_cost.is_some()).map(|tier| {
            let building = tier.whole_cost().saturating_sub(self.built);
            building.saturating_add((work / tier.speedup).saturating_mul(speedup))
        });
        totals.fold(work, u64::min)
    }
}
