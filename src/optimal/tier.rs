//! A tier: one heuristic for one goal, with every table that a search by it needs.

use std::sync::Arc;

use super::automaton::{Automaton, AutomatonId};
use super::engine::Engine;
use super::stepwise::{Stepwise, TableId};
use crate::budget::Budget;
use crate::memory::{Cached, Memory};
use crate::puzzle::Problem;

/// The automaton that keeps every shortest path gains little from more sequences.
const TIE_KEEPING_SIZE: u8 = 13;

/// The pattern databases of a tier, which are either additive or labelled.
pub(super) trait Databases: Send + Sync {
    /// Each table comes after those that it is built from. Some may come twice.
    fn tables(&self) -> Vec<Box<dyn TableId>>;

    /// Every table must be built. `None` if memory is short.
    fn engine(
        &self,
        memory: &mut Memory,
        problem: &Problem,
        automaton: Arc<Stepwise<Automaton>>,
    ) -> Option<Box<dyn Engine>>;
}

pub(super) struct Tier {
    databases: Box<dyn Databases>,
    automaton: AutomatonId,
    tables: Vec<Box<dyn TableId>>,
    /// Roughly how many times quicker than the search without tables it proves a hard board.
    pub speedup: u64,
}

impl Tier {
    pub fn new(problem: &Problem, databases: Box<dyn Databases>, automaton_size: u8, speedup: u64) -> Self {
        let automaton = AutomatonId {
            shape: problem.shape,
            metric: problem.metric,
            size: automaton_size,
            keeps_ties: false,
        };
        let mut tables: Vec<Box<dyn TableId>> = vec![Box::new(automaton)];
        for table in databases.tables() {
            if !tables.iter().any(|other| other.equals(&*table)) {
                tables.push(table);
            }
        }
        Self { databases, automaton, tables, speedup }
    }

    pub fn has_same_tables(&self, other: &Self) -> bool {
        self.tables.len() == other.tables.len()
            && self.tables.iter().zip(&other.tables).all(|(one, other)| one.equals(&**other))
    }

    /// The work of building all of its tables.
    pub fn whole_cost(&self) -> u64 {
        self.tables.iter().map(|table| table.work()).sum()
    }

    /// The work of building the tables that are missing. It is 0 only if none is.
    pub fn cost(&self, memory: &Memory) -> u64 {
        let missing = self.tables.iter().filter(|&table| !memory.is_built(&**table));
        missing.map(|table| table.work().max(1)).sum()
    }

    /// Whether the call's memory limit allows it. A table takes twice its size while it is built.
    pub fn fits(&self, memory: &Memory) -> bool {
        let sizes = self.tables.iter().map(|table| table.bytes());
        sizes.clone().sum::<usize>() + sizes.fold(0, usize::max) <= memory.limit()
    }

    /// Works on the first unfinished table, while `held` keeps the others from being evicted.
    /// Says whether all are finished, or `None` if memory is short.
    pub fn build(
        &self,
        memory: &mut Memory,
        held: &mut Vec<Arc<dyn Cached>>,
        budget: &mut Budget,
    ) -> Option<bool> {
        while held.last().is_none_or(|table| table.is_built()) {
            let Some(next) = self.tables.get(held.len()) else { return Some(true) };
            held.push(next.begin(memory)?);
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
        let _held: Vec<_> = self.tables.iter().map(|table| memory.get(&**table)).collect();
        let size = if keeps_ties { TIE_KEEPING_SIZE } else { self.automaton.size };
        let automaton = AutomatonId { size, keeps_ties, ..self.automaton }.cached(memory)?;
        automaton.build(&mut Budget::new(u64::MAX));
        self.databases.engine(memory, problem, automaton)
    }
}
