//! The inner loop over labelled databases.
//!
//! A node holds the board's sequence of labels and its distance for each database. A child is looked
//! up in one database after another, and is dropped at the first that exceeds the bound.

use std::sync::Arc;

use super::database::LabelledDatabase;
use super::entries::{LabelledId, Word, code_in, code_of};
use super::numbering::{Address, WORD_BITS};
use super::regions::{LABEL_BITS, MAX_CELLS, Reordering};
use crate::budget::Budget;
use crate::memory::Memory;
use crate::optimal::automaton::{Automaton, Transition};
use crate::optimal::batches::{Batch, Batches, CHILDREN, Kernel, gather};
use crate::optimal::engine::{Engine, Iteration, Outcome};
use crate::optimal::stepwise::Stepwise;
use crate::optimal::symmetry::Symmetry;
use crate::puzzle::{Metric, Problem};

pub(super) const MAX_ABSTRACTIONS: usize = 8;
/// A [`Transition::key`] on a board of this size is below this.
const KEYS: usize = 4 * MAX_CELLS;
/// The work of one lookup, with its part in listing and storing the child.
const LOOKUP_WORK: usize = 12;

/// By distance and the code of a neighbour, that neighbour's distance.
const NEXT_DISTANCE: [[u8; 4]; 256] = {
    let (mut table, mut distance) = ([[0; 4]; 256], 0);
    while distance < 256 {
        let here = distance as u8;
        table[distance][distance % 3 + 1] = here;
        table[distance][(distance + 1) % 3 + 1] = here.wrapping_add(1);
        table[distance][(distance + 2) % 3 + 1] = here.wrapping_sub(1);
        distance += 1;
    }
    table
};

/// One table, and how it sees the problem.
pub(super) struct Abstraction {
    pub table: LabelledId,
    /// From the problem's board to the table's.
    pub symmetry: Symmetry,
    /// By home, the table's label.
    pub labels: [u8; MAX_CELLS],
}

/// A board as each abstraction sees it.
#[derive(Clone, Copy, Default)]
struct Node {
    sequences: [u32; MAX_ABSTRACTIONS],
    distances: [u8; MAX_ABSTRACTIONS],
}

struct Lookup {
    table: Arc<Stepwise<LabelledDatabase>>,
    /// By key, what a move does to the sequence and where the result is found.
    moves: [(Reordering, Address); KEYS],
}

pub(super) struct LabelledIda {
    batches: Batches,
    lookups: Vec<Lookup>,
    /// A multi-tile region is one move from each of its boards, the solved one included.
    last_move: u8,
    roots: Vec<Node>,
    nodes: Vec<Node>,
}

impl LabelledIda {
    /// The tables must be built. `None` if memory is short.
    pub fn new(
        memory: &mut Memory,
        problem: &Problem,
        abstractions: &[Abstraction],
        automaton: Arc<Stepwise<Automaton>>,
    ) -> Option<Self> {
        let starts = Automaton::starts(problem.blank, problem.metric);
        let (mut roots, mut lookups) = (vec![Node::default(); starts.len()], Vec::new());
        for (index, abstraction) in abstractions.iter().enumerate() {
            let lookup = Lookup::new(abstraction, abstraction.table.cached(memory)?, problem);
            for (node, start) in roots.iter_mut().zip(&starts) {
                (node.sequences[index], node.distances[index]) =
                    locate(abstraction, lookup.table.get(), problem, *start);
            }
            lookups.push(lookup);
        }
        let last_move = u8::from(problem.metric == Metric::MultiTile);
        let nearest =
            roots.iter().map(|node| node.distances.into_iter().fold(0, u8::max)).fold(u8::MAX, u8::min);
        let batches =
            Batches::new(memory, problem, automaton, usize::from(nearest + last_move), size_of::<Node>())?;
        Some(Self { batches, lookups, last_move, roots, nodes: Vec::new() })
    }
}

/// The start's sequence and distance.
fn locate(
    abstraction: &Abstraction,
    table: &LabelledDatabase,
    problem: &Problem,
    start: Transition,
) -> (u32, u8) {
    let Abstraction { symmetry, labels, .. } = abstraction;
    let blank = symmetry.image(problem.blank);
    let tiles =
        problem.homes.iter().enumerate().filter(|&(cell, _)| cell != problem.blank).map(|(cell, &home)| {
            let cell = symmetry.image(cell);
            u32::from(labels[usize::from(home)]) << (LABEL_BITS * (cell - usize::from(cell > blank)))
        });
    let region = table.regions.of(blank, start.direction().is_vertical() == symmetry.transposes);
    let sequence = table.regions.enter(tiles.sum(), blank, region);
    (sequence, table.distance(region, sequence) as u8)
}

impl Lookup {
    fn new(abstraction: &Abstraction, table: Arc<Stepwise<LabelledDatabase>>, problem: &Problem) -> Self {
        let (LabelledDatabase { regions, numbering, .. }, symmetry) = (table.get(), abstraction.symmetry);
        let mut moves = [Default::default(); KEYS];
        for blank in 0..problem.shape.cells() {
            // A longer run has the key, and the regions, of its last step.
            for run in problem.shape.runs(blank, Metric::SingleTile) {
                let is_vertical = run.direction.is_vertical() != symmetry.transposes;
                let from = regions.of(symmetry.image(blank), is_vertical);
                let to = regions.of(symmetry.image(run.end), !is_vertical);
                moves[Transition::key_of(run)] =
                    (regions.reordering(from, to), numbering.address(*regions, to));
            }
        }
        Self { table, moves }
    }
}

impl Engine for LabelledIda {
    fn next_bound(&self) -> usize {
        self.batches.next_bound
    }

    fn begin(&mut self, iteration: &Iteration) {
        self.nodes.clone_from(&self.roots);
        self.batches.begin(iteration);
    }

    fn step(&mut self, budget: &mut Budget, nodes: &mut u64) -> Option<Outcome> {
        let mut sieve = Sieve {
            lookups: &self.lookups,
            last_move: self.last_move,
            nodes: &mut self.nodes,
            children: [Node::default(); _],
            pending: [Pending { word: &[0; 2], loaded: [0; 2], place: 0, distance: 0, most: 0, child: 0 }; _],
        };
        self.batches.step(&mut sieve, budget, nodes)
    }
}

/// A lookup on its way.
#[derive(Clone, Copy)]
struct Pending<'a> {
    /// The word with the entry, and the entry's place in that.
    word: &'a Word,
    loaded: Word,
    place: u8,
    /// The parent's.
    distance: u8,
    /// The most that the child's distance may be.
    most: u8,
    child: u8,
}

struct Sieve<'a> {
    lookups: &'a [Lookup],
    last_move: u8,
    nodes: &'a mut Vec<Node>,
    children: [Node; CHILDREN],
    pending: [Pending<'a>; CHILDREN],
}

impl Sieve<'_> {
    #[inline(never)]
    fn sift_by(&mut self, lookup: usize, batch: &mut Batch) {
        let (lookup, all) = (lookup % MAX_ABSTRACTIONS, &mut self.pending[..batch.alive().len()]);
        let Lookup { table, moves } = &self.lookups[lookup];
        let (terms, entries) = (&table.get().numbering.terms[..], &table.get().entries[..]);
        let parents = &self.nodes[batch.start..];
        for (pending, &child) in all.iter_mut().zip(&batch.alive) {
            let transition = batch.transitions[usize::from(child)];
            let (parent, (reordering, address)) =
                (&parents[transition.parent()], &moves[transition.key() % KEYS]);
            let sequence = reordering.apply(parent.sequences[lookup]);
            self.children[usize::from(child)].sequences[lookup] = sequence;
            (pending.child, pending.distance) = (child, parent.distances[lookup]);
            pending.most = batch.moves_left[transition.parent()] - self.last_move;
            let entry = address.index(terms, sequence);
            (pending.word, pending.place) = (&entries[entry / WORD_BITS], entry as u8);
        }
        gather(all, |pending| pending.loaded = *pending.word);
        let mut kept = 0;
        for &Pending { loaded, place, distance, most, child, .. } in &*all {
            let code = code_in(loaded, place.into());
            let distance = NEXT_DISTANCE[usize::from(distance)][code];
            debug_assert_eq!(code_of(distance.into()), code);
            self.children[usize::from(child)].distances[lookup] = distance;
            let slack = &mut batch.slack[usize::from(child)];
            *slack = slack.wrapping_add(most.wrapping_sub(distance));
            batch.alive[kept % CHILDREN] = child;
            kept += usize::from(distance <= most);
        }
        batch.count = kept;
    }
}

impl Kernel for Sieve<'_> {
    fn sift(&mut self, batch: &mut Batch) -> usize {
        let mut lookups = 0;
        for lookup in 0..self.lookups.len() {
            lookups += batch.count;
            self.sift_by(lookup, batch);
        }
        LOOKUP_WORK * lookups
    }

    fn store(&mut self, batch: &Batch) {
        self.nodes.truncate(batch.start);
        self.nodes.extend(batch.alive().iter().map(|&index| self.children[usize::from(index)]));
    }
}
