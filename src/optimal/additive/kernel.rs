//! The inner loop over additive databases.
//!
//! A node holds each group's index into its database. A move changes one group of each partition,
//! so a child costs one lookup for each partition, and is dropped at the first that exceeds the bound.

use std::sync::Arc;

use bytemuck::cast;
use wide::u32x4;

use super::cells::{Cells, MAX_CELLS, rank_in};
use super::database::AdditiveDatabase;
use super::group::Group;
use super::permutations::{Permutations, SHIFTS};
use super::placements::DISTANCE_BITS;
use crate::budget::Budget;
use crate::memory::Memory;
use crate::optimal::automaton::{Automaton, KEYS, MOST_PARENTS, Transition};
use crate::optimal::batches::{Batch, Batches, CHILDREN, Kernel, gather};
use crate::optimal::bits::bits;
use crate::optimal::engine::{Engine, Iteration, Outcome};
use crate::optimal::stepwise::Stepwise;
use crate::puzzle::{Problem, inverse};

const MAX_PARTITIONS: usize = 4;
/// In all partitions together.
const MAX_GROUPS: usize = 16;
/// Room for a tile in every cell that a transition can name, which spares bounds checks.
const TILES: usize = KEYS / 4;
const _: () = assert!(MAX_CELLS <= TILES - MAX_PARTITIONS && size_of::<Node>() == 96);

const DISTANCE_MASK: u32 = (1 << DISTANCE_BITS) - 1;
/// The work of one lookup, with its part in listing and storing the child.
const LOOKUP_WORK: usize = 16;

/// A group's entry. From the low end: two bits of its distance, its permutation, and its placement.
type State = u32;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Node {
    states: [State; MAX_GROUPS],
    /// For each cell, the home of its tile; the blank's cell holds a stale value. Then for each
    /// partition its slack: how many more moves may raise its estimate within the bound.
    bytes: [u8; TILES],
}

impl Node {
    /// An assignment of this size compiles to `memory.copy`, which leaves WebAssembly for a call.
    #[inline(always)]
    fn copy_from(&mut self, other: &Self) {
        let [a, b, c, d]: [u32x4; 4] = cast(other.states);
        let [e, f]: [u32x4; 2] = cast(other.bytes);
        (self.states, self.bytes) = (cast([a, b, c, d]), cast([e, f]));
    }
}

const SLACK: usize = TILES - MAX_PARTITIONS;

pub(super) struct AdditiveIda {
    batches: Batches,
    groups: Vec<Group>,
    tables: Vec<Arc<Stepwise<AdditiveDatabase>>>,
    /// The start's, by partition.
    estimates: Vec<usize>,
    root: Node,
    nodes: Vec<Node>,
}

impl AdditiveIda {
    /// The groups' tables must be built. `None` if memory is short.
    pub fn new(
        memory: &mut Memory,
        problem: &Problem,
        groups: Vec<Group>,
        automaton: Arc<Stepwise<Automaton>>,
    ) -> Option<Self> {
        let tables: Vec<_> = groups.iter().map(|group| group.table.cached(memory)).collect::<Option<_>>()?;
        let (mut root, mut estimates) = (Node::default(), vec![0; groups[groups.len() - 1].partition + 1]);
        assert!(estimates.len() <= MAX_PARTITIONS);
        root.bytes.iter_mut().zip(&problem.homes).for_each(|(byte, &home)| *byte = home as u8);
        let cell_of = inverse(&problem.homes);
        for (slot, (group, table)) in groups.iter().zip(&tables).enumerate() {
            let distance;
            (root.states[slot], distance) = locate(group, table.get(), &cell_of, problem.blank);
            estimates[group.partition] += distance;
        }
        let estimate = estimates.iter().copied().fold(0, usize::max);
        let batches = Batches::new(memory, problem, automaton, estimate, size_of::<Node>())?;
        Some(Self { batches, groups, tables, estimates, root, nodes: vec![root] })
    }
}

/// A group's state and distance.
fn locate(group: &Group, table: &AdditiveDatabase, cell_of: &[u16], blank: usize) -> (State, usize) {
    let (mut tile_in, mut occupied): (_, Cells) = ([0; MAX_CELLS], 0);
    for home in bits(group.homes.into()) {
        let cell = group.to_table[usize::from(cell_of[home])];
        occupied |= 1 << cell;
        tile_in[usize::from(cell)] = rank_in(group.table.homes, group.to_table[home].into()) as u16;
    }
    let placements = table.placements.get();
    let placement = placements.index_of(occupied, group.to_table[blank].into());
    let permutation = table.permutations.index_of(bits(occupied.into()).map(|cell| tile_in[cell]));
    let distance = table.distance(placement, permutation);
    let state = (placement as u32) << placements.index_shift | (permutation as u32) << DISTANCE_BITS;
    (state | distance as u32 & DISTANCE_MASK, distance)
}

impl Engine for AdditiveIda {
    fn next_bound(&self) -> usize {
        self.batches.next_bound
    }

    fn begin(&mut self, iteration: &Iteration) {
        for (slack, estimate) in self.root.bytes[SLACK..].iter_mut().zip(&self.estimates) {
            *slack = ((iteration.bound - estimate) / 2).min(i8::MAX as usize) as u8;
        }
        self.nodes[0] = self.root;
        self.batches.begin(iteration);
    }

    fn step(&mut self, budget: &mut Budget, nodes: &mut u64) -> Option<Outcome> {
        let probe = |slot: usize| Probe::new(slot, &self.groups[slot], self.tables[slot].get());
        let mut probes = vec![[probe(0); TILES]; self.estimates.len()];
        for (slot, group) in self.groups.iter().enumerate() {
            let probe = probe(slot);
            bits(group.homes.into()).for_each(|home| probes[group.partition][home] = probe);
        }
        let idle = Lookup {
            probe: &probes[0][0],
            link: &0,
            entry: &0,
            bit: 0,
            loaded: 0,
            state: 0,
            child: 0,
            slack: 0,
        };
        let mut lookups = Lookups {
            pending: [idle; _],
            children: [Child::default(); _],
            parents: [Node::default(); _],
            probes: &probes,
            nodes: &mut self.nodes,
        };
        self.batches.step(&mut lookups, budget, nodes)
    }
}

/// A group's table, laid out for the inner loop.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Probe<'a> {
    slot: usize,
    border_of: &'a [u8; KEYS],
    transitions: &'a [u32],
    borders: usize,
    index_shift: u32,
    /// The bits of a state below its placement.
    low_mask: u32,
    permutations: &'a Permutations,
    row_bytes: usize,
    entries: &'a [u8],
}

impl<'a> Probe<'a> {
    fn new(slot: usize, group: &'a Group, table: &'a AdditiveDatabase) -> Self {
        let placements = table.placements.get();
        Self {
            slot,
            border_of: &group.borders,
            transitions: &placements.transitions,
            borders: placements.borders,
            index_shift: placements.index_shift,
            low_mask: (1 << placements.index_shift) - 1,
            permutations: &table.permutations,
            row_bytes: table.row_bytes(),
            entries: table.entries(),
        }
    }

    /// Where a group's next placement is listed, when one of its tiles moves.
    #[inline(always)]
    fn link(&self, before: State, transition: Transition) -> &'a u32 {
        let placement = (before >> self.index_shift) as usize;
        &self.transitions[placement * self.borders + usize::from(self.border_of[transition.key()])]
    }

    /// Where the group goes by that link, supposing that its distance rises, and the byte and bit
    /// of the table that tell whether it does.
    #[inline(always)]
    fn after(&self, before: State, next: u32) -> (State, &'a u8, u8) {
        let permutation = ((before & self.low_mask) >> DISTANCE_BITS) as usize;
        let permutation = self.permutations.shifted(permutation, next as usize % SHIFTS);
        let state = next & !self.low_mask
            | (permutation as u32) << DISTANCE_BITS
            | before.wrapping_add(1) & DISTANCE_MASK;
        let placement = (next >> self.index_shift) as usize;
        (state, &self.entries[permutation * self.row_bytes + placement / 8], placement as u8 % 8)
    }
}

/// A lookup on its way. One list of these, and not one for each field, keeps the loops in registers.
#[derive(Clone, Copy)]
struct Lookup<'a> {
    probe: &'a Probe<'a>,
    link: &'a u32,
    entry: &'a u8,
    bit: u8,
    /// What the link holds, and then the entry.
    loaded: u32,
    state: State,
    child: u8,
    slack: u8,
}

/// By partition, the state of the group that moved, and the slack.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Child {
    states: [State; MAX_PARTITIONS],
    slack: [u8; MAX_PARTITIONS],
}

struct Lookups<'a> {
    pending: [Lookup<'a>; CHILDREN],
    children: [Child; CHILDREN],
    /// A copy, since their children take their place among the nodes.
    parents: [Node; MOST_PARENTS],
    /// By partition and by the home of the tile that moves.
    probes: &'a [[Probe<'a>; TILES]],
    nodes: &'a mut Vec<Node>,
}

impl Lookups<'_> {
    #[inline(never)]
    fn sift_by(&mut self, partition: usize, batch: &mut Batch) {
        let (partition, pending) = (partition % MAX_PARTITIONS, &mut self.pending[..batch.alive().len()]);
        let (probes, parents) = (&self.probes[partition], &self.parents);
        for (lookup, &child) in pending.iter_mut().zip(&batch.alive) {
            let transition = batch.transitions[usize::from(child)];
            let parent = &parents[transition.parent()];
            (lookup.child, lookup.slack) = (child, parent.bytes[SLACK + partition]);
            lookup.probe = &probes[usize::from(parent.bytes[transition.blank()]) % TILES];
            lookup.state = parent.states[lookup.probe.slot % MAX_GROUPS];
            lookup.link = lookup.probe.link(lookup.state, transition);
        }
        gather(pending, |lookup| lookup.loaded = *lookup.link);
        for lookup in &mut *pending {
            (lookup.state, lookup.entry, lookup.bit) = lookup.probe.after(lookup.state, lookup.loaded);
        }
        gather(pending, |lookup| lookup.loaded = (*lookup.entry).into());
        let mut kept = 0;
        for &Lookup { loaded, bit, state, child, slack, .. } in &*pending {
            // One more and one less differ in their second bit alone.
            let fell = (loaded >> bit ^ state >> 1) & 1;
            let (slack, result) = (u32::from(slack) + fell, &mut self.children[usize::from(child)]);
            result.states[partition] = state ^ fell << 1;
            result.slack[partition] = (slack as u8).wrapping_sub(1);
            batch.alive[kept % CHILDREN] = child;
            kept += usize::from(slack != 0);
        }
        batch.count = kept;
    }
}

impl Kernel for Lookups<'_> {
    fn sift(&mut self, batch: &mut Batch) -> usize {
        let count = batch.parent_count;
        self.parents[..count].copy_from_slice(&self.nodes[batch.start..][..count]);
        let mut lookups = 0;
        for partition in 0..self.probes.len() {
            lookups += batch.count;
            self.sift_by(partition, batch);
        }
        for &child in &batch.alive[..batch.count] {
            // The product's top byte is the sum of the bytes.
            let slack = u32::from_le_bytes(self.children[usize::from(child)].slack);
            batch.slack[usize::from(child)] = (slack.wrapping_mul(0x0101_0101) >> 24) as u8;
        }
        LOOKUP_WORK * lookups
    }

    fn store(&mut self, batch: &Batch) {
        let start = batch.start;
        if self.nodes.len() < start + CHILDREN {
            self.nodes.resize(start + 2 * CHILDREN, Node::default());
        }
        let (parents, nodes) = (&self.parents, &mut self.nodes[start..]);
        for (&index, node) in batch.alive().iter().zip(nodes) {
            let (transition, child) =
                (batch.transitions[usize::from(index)], &self.children[usize::from(index)]);
            let parent = transition.parent();
            let tile = parents[parent].bytes[transition.blank()];
            node.copy_from(&parents[parent]);
            node.bytes[batch.last_moves[parent].blank()] = tile;
            node.bytes[SLACK..].copy_from_slice(&child.slack);
            for (probes, &state) in self.probes.iter().zip(&child.states) {
                node.states[probes[usize::from(tile) % TILES].slot % MAX_GROUPS] = state;
            }
        }
    }
}
