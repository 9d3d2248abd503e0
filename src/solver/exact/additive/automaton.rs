//! Prunes move sequences that only repeat the effect of another.
//!
//! Sequences are ordered by length, then alphabetically. From each cell, a breadth-first search
//! finds those whose effect an earlier one has too. Replacing such a stretch makes any path earlier
//! and no longer, so the earliest shortest path holds none, and all can be forbidden. An
//! Aho-Corasick automaton spots them (after Taylor and Korf, 1993).

use std::sync::Arc;

use wide::u32x4;

use crate::puzzle::Shape;
use crate::solver::memory::{Key, Lease, Memory, try_filled, try_with_capacity};

const FORBIDDEN: u32 = u32::MAX;

/// The most exits listed at once. A power of two spares bounds checks.
pub(super) const MOST_LISTED: usize = 256;
/// Exits are written four at a time, so there is room for four more.
pub(super) type ExitList = [Exit; MOST_LISTED + 4];

/// A permitted move. From the low end: the blank's cell, the cell that the tile leaves, a byte for
/// the caller's tag, and the next state.
#[derive(Clone, Copy, Default)]
pub(super) struct Exit(u32);

impl Exit {
    fn new(state: u32, from: usize, to: usize) -> Self {
        Self(state << 16 | (from << 4 | to) as u32)
    }

    /// Starts a search with the blank in this cell.
    pub fn start(blank: usize) -> Self {
        Self::new(blank as u32, blank, blank)
    }

    pub fn to(self) -> usize {
        self.0 as usize & 15
    }

    pub fn from(self) -> usize {
        self.0 as usize >> 4 & 15
    }

    /// Both cells in one byte.
    pub fn cells(self) -> usize {
        self.0 as usize & 255
    }

    pub fn tag(self) -> usize {
        self.0 as usize >> 8 & 255
    }
}

pub(super) struct Automaton {
    /// For each state, its exits and then zeros.
    exits: Vec<[Exit; 4]>,
    _lease: Lease,
}

/// A sequence of moves from some cell.
struct Sequence {
    /// Where the tiles that began in order now stand, four bits a cell. It also tells the start
    /// cell, which is the blank's label.
    effect: u64,
    blank: u8,
    /// Whether a forbidden sequence begins with this one.
    matters: bool,
    parent: u32,
    /// The same sequence without its first move.
    suffix: u32,
    next: [u32; 4],
}

impl Automaton {
    /// Learns from the first `2^size` sequences.
    pub fn cached(memory: &mut Memory, shape: Shape, size: u8) -> Option<Arc<Self>> {
        memory.get_or_build(Key::Automaton { shape, size }, |memory| {
            let count = 1 << size;
            let mut lease = memory.lease(count * (size_of::<Sequence>() + size_of::<[Exit; 4]>() + 12))?;
            let exits = condense(shape, &learn(shape, count)?)?;
            lease.shrink_to(size_of_val(exits.as_slice()));
            Some(Self { exits, _lease: lease })
        })
    }

    /// Lists the moves that may follow each of `last`, tagged with its index.
    #[inline(always)]
    pub fn list_exits(&self, last: impl Iterator<Item = Exit>, list: &mut ExitList) -> usize {
        let mut count = 0;
        for (tag, Exit(last)) in (0..).zip(last) {
            let exits = u32x4::new(self.exits[last as usize >> 16].map(|exit| exit.0));
            list[count % MOST_LISTED..][..4]
                .copy_from_slice(&(exits | u32x4::splat(tag << 8)).to_array().map(Exit));
            count += 4 - exits.simd_eq(u32x4::splat(0)).to_bitmask().count_ones() as usize;
        }
        count
    }
}

fn learn(shape: Shape, count: usize) -> Option<Vec<Sequence>> {
    let mut sequences: Vec<Sequence> = try_with_capacity(count)?;
    let mut by_effect = try_filled(FORBIDDEN, 2 * count)?;
    sequences.extend((0..shape.cells() as u32).map(|cell| Sequence {
        effect: 0xfedc_ba98_7654_3210,
        blank: cell as u8,
        matters: true,
        parent: cell,
        suffix: cell,
        next: [FORBIDDEN; 4],
    }));
    let mut index = 0;
    while let Some(&Sequence { effect, blank, parent, suffix, .. }) = sequences.get(index) {
        let is_empty = index < shape.cells();
        for (direction, from) in shape.sources(blank.into()) {
            let suffix =
                if is_empty { from as u32 } else { sequences[suffix as usize].next[direction as usize] };
            let mut next = suffix;
            if !is_empty && from == usize::from(sequences[parent as usize].blank) {
                next = FORBIDDEN;
            } else if suffix != FORBIDDEN && sequences.len() < count {
                let difference = (effect >> (4 * from) ^ effect >> (4 * blank)) & 15;
                let effect = effect ^ (difference << (4 * from) | difference << (4 * blank));
                let slot = find(&mut by_effect, &sequences, effect, from as u8);
                if *slot == FORBIDDEN {
                    next = sequences.len() as u32;
                    *slot = next;
                    let (blank, parent) = (from as u8, index as u32);
                    sequences.push(Sequence {
                        effect,
                        blank,
                        matters: is_empty,
                        parent,
                        suffix,
                        next: [FORBIDDEN; 4],
                    });
                } else {
                    next = FORBIDDEN;
                    let mut prefix = index;
                    while !std::mem::replace(&mut sequences[prefix].matters, true) {
                        prefix = sequences[prefix].parent as usize;
                    }
                }
            }
            sequences[index].next[direction as usize] = next;
        }
        index += 1;
    }
    Some(sequences)
}

/// The slot of an open-addressed table that holds this effect, or where it belongs.
fn find<'a>(slots: &'a mut [u32], sequences: &[Sequence], effect: u64, blank: u8) -> &'a mut u32 {
    let hash = (effect ^ effect >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
    let mut slot = hash as usize % slots.len();
    while sequences
        .get(slots[slot] as usize)
        .is_some_and(|other| (other.effect, other.blank) != (effect, blank))
    {
        slot = (slot + 1) % slots.len();
    }
    &mut slots[slot]
}

/// Makes a state of each sequence that matters. Any other behaves as its suffix does.
fn condense(shape: Shape, sequences: &[Sequence]) -> Option<Vec<[Exit; 4]>> {
    let mut states: Vec<u32> = try_with_capacity(sequences.len())?;
    let mut count = 0;
    for sequence in sequences {
        states.push(if sequence.matters { count } else { states[sequence.suffix as usize] });
        count += u32::from(sequence.matters);
    }
    let mut exits = try_with_capacity(count as usize)?;
    for sequence in sequences.iter().filter(|sequence| sequence.matters) {
        let permitted = shape.sources(sequence.blank.into()).filter_map(|(direction, from)| {
            let state = states.get(sequence.next[direction as usize] as usize)?;
            Some(Exit::new(*state, from, sequence.blank.into()))
        });
        let mut slots = [Exit::default(); 4];
        slots.iter_mut().zip(permitted).for_each(|(slot, exit)| *slot = exit);
        exits.push(slots);
    }
    Some(exits)
}
