//! Decides when a search moves up to stronger tables, and builds them.
//!
//! Tables are bought with search: a tier is begun once searches for this shape and goal have cost,
//! or are about to cost, a fixed part of building it. So the total stays within a small factor of
//! the best that hindsight could do. The quick start of each search does not count, and no
//! search builds out of proportion to its own work, so easy boards never wait, however many come.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::automaton::Automaton;
use super::descent::PatternIda;
use super::layouts::{self, Tier};
use super::plan::{self, Group};
use super::probe::View;
use super::table::{Table, TableId};
use crate::puzzle::Problem;
use crate::solver::budget::Budget;
use crate::solver::memory::{Key, Memory};

/// Less than the whole cost buys a tier, since whoever has solved hard boards tends to bring more.
const DEPOSIT_FRACTION: u64 = 4;
/// A search's work counts towards a tier once it passes this fraction of the tier's cost.
const FREE_FRACTION: u64 = 128;
/// How much building each unit of a search's own work pays for.
const BUILD_PER_SEARCH: u64 = 32;

/// A tier fitted to one goal.
pub(super) struct Rung {
    tier: &'static Tier,
    pub views: Vec<Vec<Group>>,
    pub tables: Vec<TableId>,
    cost: u64,
}

impl Rung {
    pub fn new(tier: &'static Tier, problem: &Problem) -> Self {
        let views = plan::views(tier, problem.shape, problem.blank_home());
        let mut tables: Vec<TableId> = Vec::new();
        for group in views.iter().flatten() {
            if !tables.contains(&group.table) {
                tables.push(group.table);
            }
        }
        Self { tier, views, cost: tables.iter().map(|table| table.work()).sum(), tables }
    }

    fn is_built(&self, memory: &mut Memory) -> bool {
        self.tables
            .iter()
            .all(|&id| memory.get::<Table>(&Key::Pattern(id)).is_some_and(|table| table.is_built()))
    }

    pub fn engine(&self, memory: &mut Memory, problem: &Problem) -> Option<PatternIda> {
        let mut view = |groups: &Vec<Group>| -> Option<_> {
            let members = groups.iter().map(|&group| Some((group, memory.get(&Key::Pattern(group.table))?)));
            Some(View::new(problem.shape, members.collect::<Option<_>>()?))
        };
        let views = self.views.iter().map(&mut view).collect::<Option<_>>()?;
        let automaton = Automaton::cached(memory, problem.shape, self.tier.automaton_size)?;
        PatternIda::new(memory, problem, views, automaton)
    }
}

/// One search's way up through the tiers.
pub(crate) struct Ladder {
    /// The tiers still above the search, strongest first.
    above: Vec<Rung>,
    /// Search work that has not yet bought a tier, shared by all searches for this shape and goal.
    savings: Arc<AtomicU64>,
    /// The next tier's tables so far, held so that building one cannot evict another.
    held: Vec<Arc<Table>>,
    searched: u64,
    built: u64,
}

impl Ladder {
    /// Also returns an engine on the strongest tables that are ready, if any are.
    pub fn new(memory: &mut Memory, problem: &Problem) -> (Self, Option<PatternIda>) {
        let (mut above, mut engine) = (Vec::new(), None);
        for tier in layouts::tiers(problem.shape)
            .iter()
            .rev()
            .filter(|_| problem.is_strict() && problem.length_step() == 2)
        {
            let rung = Rung::new(tier, problem);
            engine = rung.is_built(memory).then(|| rung.engine(memory, problem)).flatten();
            if engine.is_some() {
                break;
            }
            above.push(rung);
        }
        let key = Key::Savings { shape: problem.shape, blank_home: problem.blank_home() as u8 };
        let savings =
            (!above.is_empty()).then(|| memory.get_or_build(key, |_| Some(AtomicU64::new(0)))).flatten();
        (
            Self { above, savings: savings.unwrap_or_default(), held: Vec::new(), searched: 0, built: 0 },
            engine,
        )
    }

    /// Whether stronger tables are still to be had.
    pub fn can_climb(&self) -> bool {
        !self.above.is_empty()
    }

    pub fn record_search(&mut self, work: u64) {
        self.searched += work;
        self.savings.fetch_add(work.min(self.earned()), Relaxed);
    }

    /// The part of this search's work that counts towards the next tier.
    fn earned(&self) -> u64 {
        self.above.last().map_or(0, |rung| self.searched.saturating_sub(rung.cost / FREE_FRACTION))
    }

    /// Whether to build rather than search, given the work that the search sees ahead of it.
    pub fn should_build(&self, work_ahead: u64) -> bool {
        self.above.last().is_some_and(|rung| {
            let is_paid_for = !self.held.is_empty()
                || self.savings.load(Relaxed) + work_ahead >= rung.cost / DEPOSIT_FRACTION;
            is_paid_for && self.built < BUILD_PER_SEARCH * self.earned()
        })
    }

    /// Works on the next tier, and returns an engine on it when it is ready. If memory is too
    /// short for the tier, the search stays where it is.
    pub fn build(
        &mut self,
        memory: &mut Memory,
        problem: &Problem,
        budget: &mut Budget,
    ) -> Option<PatternIda> {
        let rung = self.above.last()?;
        if self.held.last().is_none_or(|table| table.is_built()) {
            let Some(&id) = rung.tables.get(self.held.len()) else {
                let engine = rung.engine(memory, problem);
                budget.spend(60 << rung.tier.automaton_size);
                self.savings.store(0, Relaxed);
                self.above.pop();
                self.held.clear();
                self.built = 0;
                return engine;
            };
            let Some(table) = Table::cached(memory, id) else { return self.give_up() };
            self.held.push(table);
        }
        let before = budget.spent();
        self.held.last()?.build(budget);
        self.built += budget.spent() - before;
        None
    }

    fn give_up(&mut self) -> Option<PatternIda> {
        self.above.clear();
        self.held.clear();
        None
    }
}
