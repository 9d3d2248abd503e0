//! Duplicate pruning: a finite-state machine that lists the moves worth making, given those before.
//!
//! A depth-first search keeps no set of visited boards, so it reaches one board by many paths. This
//! forbids most of those (after Taylor and Korf, 1993). Order all move sequences by length, and then
//! as in a dictionary. A breadth-first search from each cell finds the sequences that have the same
//! effect as an earlier one. The earliest shortest path contains none of them, since replacing one
//! would make it earlier still. So all can be forbidden, and an Aho-Corasick automaton spots them.
//!
//! In the multi-tile metric, the machine only makes vertical and horizontal moves take turns.

use std::sync::Arc;

use wide::u32x4;

use super::stepwise::{Stepwise, TableId};
use crate::budget::Budget;
use crate::memory::{Cached, Lease, Memory, try_filled, try_with_capacity};
use crate::puzzle::{Direction, Metric, Run, Shape};

/// A cell fits in this many bits.
const CELL_BITS: usize = 5;
/// A cell and a direction.
const KEY_BITS: usize = CELL_BITS + 2;
pub(super) const KEYS: usize = 1 << KEY_BITS;
const PARENT_BITS: usize = 6;
pub(super) const MOST_PARENTS: usize = 1 << PARENT_BITS;
const STATE_SHIFT: usize = KEY_BITS + PARENT_BITS;
/// Transitions are copied this many at a time.
const LANES: usize = 4;
/// The most transitions listed at once. A power of two spares bounds checks.
pub(super) const MOST_LISTED: usize = LANES * MOST_PARENTS;
pub(super) type TransitionList = [Transition; MOST_LISTED + LANES];

const FORBIDDEN: u32 = u32::MAX;
/// The work of extending one sequence.
const SEQUENCE_WORK: usize = 70;

/// A permitted move. From the low end: its direction, the cell where the blank ends, the parent's
/// place in its batch, and the next state. No move is zero, since no tile slides up from cell 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Transition(u32);

impl Transition {
    fn new(state: usize, key: usize) -> Self {
        assert!(state < 1 << (u32::BITS as usize - STATE_SHIFT) && key < KEYS);
        Self((state << STATE_SHIFT | key) as u32)
    }

    pub fn key_of(run: Run) -> usize {
        run.end << 2 | run.direction as usize
    }

    /// The blank's new cell and the direction, which is all that a table needs to know of a move.
    pub fn key(self) -> usize {
        self.0 as usize % KEYS
    }

    pub fn blank(self) -> usize {
        self.key() >> 2
    }

    pub fn direction(self) -> Direction {
        Direction::from_bits(self.key())
    }

    pub fn parent(self) -> usize {
        (self.0 as usize >> KEY_BITS) % MOST_PARENTS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AutomatonId {
    pub shape: Shape,
    pub metric: Metric,
    /// It learns from two to this power of sequences.
    pub size: u8,
    /// Whether sequences of equal length all stay, and with them every shortest path.
    pub keeps_ties: bool,
}

impl TableId for AutomatonId {
    fn work(&self) -> u64 {
        (SEQUENCE_WORK as u64) << self.size
    }

    /// It is small beside the pattern databases that it serves.
    fn bytes(&self) -> usize {
        0
    }

    fn begin(&self, memory: &mut Memory) -> Option<Arc<dyn Cached>> {
        Some(self.cached(memory)?)
    }
}

impl AutomatonId {
    /// The automaton, finished or not. `None` if memory is short.
    pub fn cached(self, memory: &mut Memory) -> Option<Arc<Stepwise<Automaton>>> {
        memory.get_or_insert(self, |memory| {
            let sequence_bytes =
                size_of::<Sequence>() + size_of::<[Transition; LANES]>() + 3 * size_of::<u32>();
            let mut lease = Some(memory.lease(sequence_bytes << self.size)?);
            let mut learner = Learner::new(self)?;
            Some(Stepwise::new(move |budget| {
                let (mut transitions, vectors) = match self.metric {
                    Metric::SingleTile => (learner.step(budget)?, 1),
                    Metric::MultiTile => alternation(self.shape),
                };
                transitions.reserve_exact(vectors);
                transitions.resize(transitions.len() + vectors, [Transition::default(); LANES]);
                let mut lease = lease.take()?;
                lease.shrink_to(size_of_val(transitions.as_slice()));
                Some(Automaton { transitions, vectors, _lease: lease })
            }))
        })
    }
}

pub(super) struct Automaton {
    /// For each state, its transitions and then zeros. They are in reverse dictionary order, so that
    /// the earliest ends up on top of a stack. The last state has none.
    transitions: Vec<[Transition; LANES]>,
    /// How many of those a state takes.
    vectors: usize,
    _lease: Lease,
}

impl Automaton {
    /// The ways to start with the blank in this cell. In the multi-tile metric there are two: with
    /// a horizontal move, as if after a vertical one, and the other way round.
    pub fn starts(blank: usize, metric: Metric) -> Vec<Transition> {
        let start = |state, direction| {
            Transition::new(state, Transition::key_of(Run { direction, tiles: 0, end: blank }))
        };
        match metric {
            Metric::SingleTile => vec![start(blank, Direction::Left)],
            Metric::MultiTile => vec![start(2 * blank + 1, Direction::Up), start(2 * blank, Direction::Left)],
        }
    }

    /// A move that no other may follow.
    pub fn dead_end(&self) -> Transition {
        Transition::new(self.transitions.len() / self.vectors - 1, 0)
    }

    /// The most parents whose transitions fit in a list.
    pub fn batch(&self) -> usize {
        MOST_PARENTS / self.vectors
    }

    /// Lists the moves that may follow each of `last`, and returns their count.
    #[inline(always)]
    pub fn list(&self, last: &[Transition], list: &mut TransitionList) -> usize {
        let mut count = 0;
        for (parent, &Transition(last)) in (0..).zip(last) {
            let first = (last as usize >> STATE_SHIFT) * self.vectors;
            for vector in &self.transitions[first..first + self.vectors] {
                let vector = u32x4::from(vector.map(|transition| transition.0));
                let tagged = vector | u32x4::splat(parent << KEY_BITS);
                list[count % MOST_LISTED..][..LANES].copy_from_slice(&tagged.to_array().map(Transition));
                count += LANES - vector.simd_eq(u32x4::splat(0)).to_bitmask().count_ones() as usize;
            }
        }
        count
    }
}

/// A state is twice the blank's cell, plus one if the next run is horizontal.
fn alternation(shape: Shape) -> (Vec<[Transition; LANES]>, usize) {
    let vectors = (shape.rows().max(shape.cols()) - 1).div_ceil(LANES);
    let mut transitions = vec![[Transition::default(); LANES]; 2 * shape.cells() * vectors];
    for (state, slots) in transitions.chunks_mut(vectors).enumerate() {
        let is_vertical = state % 2 == 0;
        let mut runs = shape.runs(state / 2, Metric::MultiTile);
        runs.retain(|run| run.direction.is_vertical() == is_vertical);
        if is_vertical {
            // Another vertical step comes before a horizontal one in the dictionary.
            runs.chunk_by_mut(|a, b| a.direction == b.direction).for_each(<[Run]>::reverse);
        }
        for (slot, run) in slots.as_flattened_mut().iter_mut().zip(runs.into_iter().rev()) {
            *slot = Transition::new(2 * run.end + usize::from(is_vertical), Transition::key_of(run));
        }
    }
    (transitions, vectors)
}

/// Where the tiles that began in order now stand: each bit of their numbers, for all cells. It
/// also tells the start cell, which is the blank's number.
type Effect = [u32; CELL_BITS];

/// A sequence of moves from some cell.
struct Sequence {
    effect: Effect,
    blank: u8,
    length: u8,
    /// Whether a forbidden sequence begins with this one.
    matters: bool,
    parent: u32,
    /// The same sequence without its first move.
    suffix: u32,
    next: [u32; 4],
}

struct Learner {
    id: AutomatonId,
    sequences: Vec<Sequence>,
    /// An open-addressed hash table of indices.
    by_effect: Vec<u32>,
    extended: usize,
}

impl Learner {
    fn new(id: AutomatonId) -> Option<Self> {
        let mut sequences = try_with_capacity(1 << id.size)?;
        sequences.extend((0..id.shape.cells() as u32).map(|cell| Sequence {
            effect: [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000],
            blank: cell as u8,
            length: 0,
            matters: true,
            parent: cell,
            suffix: cell,
            next: [FORBIDDEN; 4],
        }));
        Some(Self { id, sequences, by_effect: try_filled(FORBIDDEN, 2 << id.size)?, extended: 0 })
    }

    fn step(&mut self, budget: &mut Budget) -> Option<Vec<[Transition; LANES]>> {
        while let Some(sequence) = self.sequences.get(self.extended) {
            if !budget.remains() {
                return None;
            }
            for (direction, from) in self.id.shape.sources(sequence.blank.into()) {
                self.sequences[self.extended].next[direction as usize] = self.extend(direction, from);
            }
            self.extended += 1;
            budget.spend(SEQUENCE_WORK);
        }
        Some(self.condense())
    }

    /// The longest known suffix of the next sequence after one more move, unless that is forbidden.
    fn extend(&mut self, direction: Direction, from: usize) -> u32 {
        let Self { id, sequences, by_effect, extended } = self;
        let Sequence { effect, blank, length, parent, suffix, .. } = sequences[*extended];
        if length > 0 && from == usize::from(sequences[parent as usize].blank) {
            return FORBIDDEN;
        }
        let suffix =
            if length == 0 { from as u32 } else { sequences[suffix as usize].next[direction as usize] };
        if suffix == FORBIDDEN || sequences.len() == 1 << id.size || length == u8::MAX {
            return suffix;
        }
        let effect =
            effect.map(|bits| bits ^ (((bits >> from ^ bits >> blank) & 1) * (1 << from | 1 << blank)));
        let hash =
            effect.iter().fold(0, |hash: u32, bits| (hash.rotate_left(15) ^ bits).wrapping_mul(0x9e37_79b1));
        let mut slot = (hash >> (u32::BITS - 1 - u32::from(id.size))) as usize;
        while let Some(other) = sequences.get(by_effect[slot] as usize) {
            if other.effect == effect && usize::from(other.blank) == from {
                if id.keeps_ties && other.length > length {
                    return suffix;
                }
                let mut prefix = *extended;
                while !std::mem::replace(&mut sequences[prefix].matters, true) {
                    prefix = sequences[prefix].parent as usize;
                }
                return FORBIDDEN;
            }
            slot = (slot + 1) & (by_effect.len() - 1);
        }
        by_effect[slot] = sequences.len() as u32;
        let (blank, parent, matters) = (from as u8, *extended as u32, length == 0);
        sequences.push(Sequence {
            effect,
            blank,
            length: length + 1,
            matters,
            parent,
            suffix,
            next: [FORBIDDEN; 4],
        });
        by_effect[slot]
    }

    /// Makes a state of each sequence that matters. Any other behaves as its suffix does.
    fn condense(&mut self) -> Vec<[Transition; LANES]> {
        let (states, mut count) = (&mut self.by_effect, 0);
        for (index, sequence) in self.sequences.iter().enumerate() {
            states[index] = if sequence.matters { count } else { states[sequence.suffix as usize] };
            count += u32::from(sequence.matters);
        }
        let mut transitions = vec![[Transition::default(); LANES]; count as usize];
        for (sequence, slots) in
            self.sequences.iter().filter(|sequence| sequence.matters).zip(&mut transitions)
        {
            let permitted = self.id.shape.sources(sequence.blank.into()).filter_map(|(direction, end)| {
                let state = states.get(sequence.next[direction as usize] as usize)?;
                Some(Transition::new(*state as usize, Transition::key_of(Run { direction, tiles: 1, end })))
            });
            let count = slots.iter_mut().zip(permitted).map(|(slot, transition)| *slot = transition).count();
            slots[..count].reverse();
        }
        transitions
    }
}
