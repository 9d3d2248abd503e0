//! Decides when a search moves up to stronger tables, and builds them.
//!
//! Tables are bought with search: a tier is begun once searches for this goal have cost, or are
//! about to cost, a fixed part of building it. So the total stays within a small factor of the best
//! that hindsight could do. The quick start of each search does not count, and no search builds
//! out of proportion to its own work, so easy boards never wait, however many come.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::automaton::{Automaton, AutomatonId};
use super::engine::Engine;
use super::ida::PlainIda;
use super::staged::Staged;
use super::{additive, labelled};
use crate::budget::Budget;
use crate::memory::{Cached, Key, Memory};
use crate::puzzle::{Metric, Problem};

/// Less than the whole cost buys a tier, since whoever has solved hard boards tends to bring more.
const DEPOSIT_FRACTION: u64 = 4;
/// Earlier searches' work counts this many times again, as a run of hard boards is likelier still to go on.
const REPEAT_BONUS: u64 = 3;
/// A search's work counts towards a tier once it passes this fraction of the tier's cost.
const FREE_FRACTION: u64 = 128;
/// How much building each unit of a search's own work pays for.
const BUILD_PER_SEARCH: u64 = 32;
/// The automaton that keeps every shortest path gains little from more sequences.
const TIE_KEEPING_SIZE: u8 = 13;

/// One table of a tier.
pub(super) struct Part {
    pub key: Key,
    /// About what it takes to build, and the memory that it then holds.
    pub work: u64,
    pub bytes: usize,
}

/// A set of pattern databases, fitted to one goal.
pub(super) trait Heuristic: Send + Sync {
    /// Each after those that it is built from. Some may come twice.
    fn parts(&self) -> Vec<Part>;

    /// One of the parts, finished or not. `None` if memory is short.
    fn begin(&self, memory: &mut Memory, key: &Key) -> Option<Arc<dyn Cached>>;

    /// Every part must be built. `None` if memory is short.
    fn engine(
        &self,
        memory: &mut Memory,
        problem: &Problem,
        automaton: Arc<Staged<Automaton>>,
    ) -> Option<Box<dyn Engine>>;
}

pub(super) struct Tier {
    heuristic: Box<dyn Heuristic>,
    automaton: AutomatonId,
    parts: Vec<Part>,
    /// Roughly how many times quicker than the search without tables it proves a hard board.
    speedup: u64,
}

impl Tier {
    pub fn new(problem: &Problem, heuristic: Box<dyn Heuristic>, automaton_size: u8, speedup: u64) -> Self {
        let automaton = AutomatonId {
            shape: problem.shape,
            metric: problem.metric,
            size: automaton_size,
            keeps_ties: false,
        };
        let mut parts = vec![Part { key: Key::Automaton(automaton), work: automaton.work(), bytes: 0 }];
        for part in heuristic.parts() {
            if parts.iter().all(|other| other.key != part.key) {
                parts.push(part);
            }
        }
        Self { heuristic, automaton, parts, speedup }
    }

    pub fn has_same_parts(&self, other: &Self) -> bool {
        self.parts.iter().map(|part| &part.key).eq(other.parts.iter().map(|part| &part.key))
    }

    /// The work of building what is missing.
    fn cost(&self, memory: &Memory) -> u64 {
        self.parts.iter().filter(|part| !memory.is_built(&part.key)).map(|part| part.work.max(1)).sum()
    }

    /// Building a table takes its size again.
    pub fn fits(&self, memory: &Memory) -> bool {
        let sizes = self.parts.iter().map(|part| part.bytes);
        sizes.clone().sum::<usize>() + sizes.fold(0, usize::max) <= memory.limit()
    }

    /// Works on the first unfinished part, with `held` keeping the others from being evicted.
    /// Says whether all are finished, or `None` if memory is short.
    pub fn build(
        &self,
        memory: &mut Memory,
        held: &mut Vec<Arc<dyn Cached>>,
        budget: &mut Budget,
    ) -> Option<bool> {
        while held.last().is_none_or(|table| table.is_built()) {
            held.push(match self.parts.get(held.len()).map(|part| &part.key) {
                Some(Key::Automaton(id)) => id.begin(memory)?,
                Some(key) => self.heuristic.begin(memory, key)?,
                None => return Some(true),
            });
        }
        held[held.len() - 1].build(budget);
        Some(false)
    }

    /// The tier must be built. `None` if memory is short.
    pub fn engine(
        &self,
        memory: &mut Memory,
        problem: &Problem,
        keeps_ties: bool,
    ) -> Option<Box<dyn Engine>> {
        let _held: Vec<_> = self.parts.iter().map(|part| memory.touch(&part.key)).collect();
        let size = if keeps_ties { TIE_KEEPING_SIZE } else { self.automaton.size };
        let automaton = AutomatonId { size, keeps_ties, ..self.automaton }.begin(memory)?;
        automaton.build(&mut Budget::new(u64::MAX));
        self.heuristic.engine(memory, problem, automaton)
    }
}

/// The tiers for one goal and metric, weakest first. All searches for that goal share it.
struct Plan {
    tiers: Vec<Tier>,
    /// Search work that has not yet bought a tier.
    savings: AtomicU64,
}

impl Cached for Plan {}

/// Only where every tile has one home, and every step counts, do the tables' entries add up.
pub(super) fn tiers(problem: &Problem) -> Vec<Tier> {
    match problem.metric {
        _ if problem.shape.is_line() => Vec::new(),
        Metric::SingleTile if problem.is_strict() => additive::tiers(problem),
        _ => labelled::tiers(problem),
    }
}

/// Whose work may pay for tables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Funds {
    /// This search's alone, so that it never waits for tables that mainly serve later boards.
    Own,
    /// That of all searches for the goal.
    Pooled,
}

/// One search's way up through the tiers.
pub(super) struct Ladder {
    pub blank_home: usize,
    plan: Arc<Plan>,
    /// How many tiers are at or below the search's engine.
    height: usize,
    /// The work of building the next tier, unless there is none or it does not fit.
    next_cost: Option<u64>,
    /// The next tier's tables so far.
    held: Vec<Arc<dyn Cached>>,
    /// The plan's savings when this search began, until they have bought a tier.
    inherited: u64,
    searched: u64,
    built: u64,
}

impl Ladder {
    pub fn new(memory: &mut Memory, problem: &Problem) -> Self {
        let plan = memory.get_or_build(Key::Plan(problem.goal_id()), |_| {
            Some(Plan { tiers: tiers(problem), savings: AtomicU64::new(0) })
        });
        let (plan, blank_home) = (plan.expect("a plan takes no lease"), problem.blank_home());
        let inherited = plan.savings.load(Relaxed);
        Self {
            blank_home,
            plan,
            height: 0,
            next_cost: None,
            held: Vec::new(),
            inherited,
            searched: 0,
            built: 0,
        }
    }

    /// An engine on the strongest tables that are ready.
    pub fn engine(&mut self, memory: &mut Memory, problem: &Problem, keeps_ties: bool) -> Box<dyn Engine> {
        let ready = self.plan.tiers.iter().enumerate().rev().filter(|_| !problem.is_solved()).find_map(
            |(index, tier)| {
                Some((
                    index + 1,
                    (tier.cost(memory) == 0).then(|| tier.engine(memory, problem, keeps_ties))??,
                ))
            },
        );
        let (height, engine) = ready.unwrap_or_else(|| (0, Box::new(PlainIda::new(problem))));
        if height != std::mem::replace(&mut self.height, height) {
            self.held.clear();
        }
        // A stronger tier that is built had no room for its engine, and must not be tried in a loop.
        self.reconsider(memory);
        self.next_cost.take_if(|cost| *cost == 0);
        engine
    }

    /// Prices the next tier afresh, as other searches and the memory limit may have changed it.
    pub fn reconsider(&mut self, memory: &Memory) {
        let next = self.plan.tiers.get(self.height).filter(|tier| tier.fits(memory));
        self.next_cost = next.map(|tier| tier.cost(memory));
    }

    pub fn has_tiers(&self) -> bool {
        !self.plan.tiers.is_empty()
    }

    /// Whether the search has tables in hand, which a lower memory limit may want back.
    pub fn holds_tables(&self) -> bool {
        self.height > 0 || !self.held.is_empty()
    }

    /// Whether another search has finished a stronger tier.
    pub fn is_overtaken(&self, memory: &Memory) -> bool {
        self.next_cost.is_some() && self.plan.tiers[self.height].cost(memory) == 0
    }

    /// The least that a search of `work` on the present engine may come to, building included.
    pub fn least_work(&self, work: u64) -> u64 {
        let tiers = &self.plan.tiers;
        let speedup = self.height.checked_sub(1).map_or(1, |index| tiers[index].speedup);
        let above = tiers[self.height..].iter().filter(|_| self.next_cost.is_some());
        let totals = above.map(|tier| {
            let building: u64 = tier.parts.iter().map(|part| part.work).sum();
            building.saturating_sub(self.built).saturating_add((work / tier.speedup).saturating_mul(speedup))
        });
        totals.fold(work, u64::min)
    }

    pub fn record_search(&mut self, work: u64) {
        self.searched += work;
        self.plan.savings.fetch_add(work.min(self.earned()), Relaxed);
    }

    /// The part of this search's work that counts towards the next tier.
    fn earned(&self) -> u64 {
        self.next_cost.map_or(0, |cost| self.searched.saturating_sub(cost / FREE_FRACTION))
    }

    /// Whether to build rather than search, given the work that the search sees ahead of it.
    pub fn should_build(&self, work_ahead: u64, funds: Funds) -> bool {
        self.next_cost.is_some_and(|cost| {
            let savings = self.plan.savings.load(Relaxed);
            let deposit = match funds {
                Funds::Own => savings.saturating_sub(self.inherited),
                Funds::Pooled => savings + REPEAT_BONUS * self.inherited,
            };
            let is_paid_for = deposit.saturating_add(work_ahead) >= cost / DEPOSIT_FRACTION;
            (is_paid_for || !self.held.is_empty()) && self.built < BUILD_PER_SEARCH * self.earned()
        })
    }

    /// Works on the next tier, and says whether it is ready. If memory is too short for it, the
    /// search stays where it is until the next [`Ladder::reconsider`].
    pub fn build(&mut self, memory: &mut Memory, budget: &mut Budget) -> bool {
        let before = budget.spent();
        let progress = self.plan.tiers[self.height].build(memory, &mut self.held, budget);
        self.built += budget.spent() - before;
        match progress {
            Some(false) => return false,
            Some(true) => self.plan.savings.store(0, Relaxed),
            None => self.next_cost = None,
        }
        self.held.clear();
        (self.inherited, self.built) = (0, 0);
        progress.is_some()
    }
}
