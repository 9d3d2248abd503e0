//! Numbers the permutations of a group's tiles so that a move permutes whole SIMD vectors of bits.
//!
//! A permutation lists the tiles as their cells come, row by row. A move takes one entry to another
//! place in the list. Renaming tiles commutes with that, so the 120 copies of a list that differ
//! only in the names of five tiles can share a vector, one bit each. A move then sends each vector
//! to one other vector, with its bits permuted in one of 120 ways.
//!
//! The eight bits of a byte differ by a symmetry of a square. Those form a group, so bytes move
//! whole, and within a byte only nibbles, pairs and bits swap with their partners.

use std::sync::Arc;

use bytemuck::cast;
use wide::{u8x16, u16x8};

use crate::classic::packed::{Packed, factorial, unrank};
use crate::memory::{Cached, Lease, Memory, try_filled};

/// The largest group. A table for eight tiles would take over 400 MB to build.
const MAX_TILES: usize = 7;
const RENAMED_TILES: usize = 5;
pub(super) const RENAMINGS: usize = 120;
/// A permutation's index is its vector's index times this, plus its bit. Index 0 is the solved one.
pub(super) const VECTOR_BITS: usize = 128;

/// A power of two spares bounds checks.
const MAX_VECTORS: usize = 64;

pub(super) const SHIFTS: usize = 32;
pub(super) const NO_SHIFT: usize = 0;

/// A list of tiles, or a renaming of them, padded with the identity.
type Permutation = [u8; MAX_TILES + 1];
const IDENTITY: Permutation = [0, 1, 2, 3, 4, 5, 6, 7];

/// Numbers the move of a list's entry `from` to place `to`, by how many tiles it passes. Only a
/// move of seven tiles on a board five wide would not fit.
pub(super) fn shift(tiles: usize, from: usize, to: usize) -> usize {
    let (tiles, passed) = (tiles.max(RENAMED_TILES), from.abs_diff(to));
    match passed {
        0 => NO_SHIFT,
        _ => 1 + (passed - 1) * (2 * tiles - passed) + 2 * from.min(to) + usize::from(from > to),
    }
}

/// How many bits an index takes.
pub(super) fn index_bits(tiles: usize) -> u32 {
    (vectors(tiles) * VECTOR_BITS).next_power_of_two().ilog2()
}

/// How many vectors a placement of a table for this many tiles takes.
pub(super) fn vectors(tiles: usize) -> usize {
    factorial(tiles).div_ceil(RENAMINGS)
}

/// A permutation of a vector's bits.
#[derive(Clone, Copy)]
pub(super) struct Shuffle {
    bytes: u8x16,
    /// Which nibbles, then pairs, then bits trade places with their partners.
    swaps: [u16x8; 3],
}

impl Shuffle {
    /// Fills each bit from the one that `sources` names.
    fn new(sources: &[u8]) -> Self {
        let (mut bytes, mut swaps) = ([15; 16], [[0_u8; 16]; 3]);
        for (byte, sources) in sources.chunks(8).enumerate() {
            bytes[byte] = sources[0] / 8;
            let mut bound_for = [0; 8];
            (0..8).for_each(|bit| bound_for[usize::from(sources[bit] % 8)] = bit);
            for (swaps, span) in swaps.iter_mut().zip([4, 2, 1]) {
                for bit in (0..8).filter(|bit| bit & span == 0) {
                    if bound_for[bit] & span != 0 {
                        bound_for.swap(bit, bit + span);
                        swaps[byte] |= 1 << bit;
                    }
                }
            }
        }
        Self { bytes: u8x16::from(bytes), swaps: cast(swaps) }
    }

    #[inline(always)]
    pub fn apply(&self, vector: u8x16) -> u8x16 {
        let mut bits: u16x8 = cast(vector.shuffle(self.bytes));
        for (mask, span) in self.swaps.into_iter().zip([4_u32, 2, 1]) {
            let differing = ((bits >> span) ^ bits) & mask;
            bits ^= differing ^ (differing << span);
        }
        cast(bits)
    }
}

pub(super) struct Permutations {
    tiles: usize,
    by_rank: Vec<u16>,
    pub vectors: usize,
    /// Where a [`shift`] takes bit 0 of a vector, by vector and then by shift.
    first_bits: [[u16; SHIFTS]; MAX_VECTORS],
    /// Where each of a vector's bits goes when bit 0 goes to each bit, and the way back for all at once.
    products: [[u8; VECTOR_BITS]; VECTOR_BITS],
    shuffles: Vec<Shuffle>,
    _lease: Lease,
}

#[derive(PartialEq)]
struct PermutationsId {
    tiles: usize,
}

impl Cached for Permutations {}

impl Permutations {
    /// Smaller groups use the numbering for five tiles, and leave most of it empty.
    pub fn cached(memory: &mut Memory, tiles: usize) -> Option<Arc<Self>> {
        let tiles = tiles.max(RENAMED_TILES);
        memory.get_or_insert(PermutationsId { tiles }, |memory| {
            let bytes =
                size_of::<Self>() + factorial(tiles) * size_of::<u16>() + RENAMINGS * size_of::<Shuffle>();
            Self::new(tiles, memory.lease(bytes)?)
        })
    }

    fn new(tiles: usize, lease: Lease) -> Option<Self> {
        let renamings = renamings();
        // The first order of each vector, and the index of every order.
        let mut firsts = Vec::new();
        let mut by_rank = try_filled(u16::MAX, factorial(tiles))?;
        for index in 0..by_rank.len() {
            if by_rank[index] == u16::MAX {
                let first = nth(index, tiles);
                for (bit, renaming) in renamings.iter().enumerate() {
                    by_rank[rank(&rename(renaming, &first), tiles)] =
                        (firsts.len() * VECTOR_BITS + bit) as u16;
                }
                firsts.push(first);
            }
        }
        // The first vector holds the renamings themselves, so its indices multiply them.
        let index = |order: &Permutation| by_rank[rank(order, tiles)];
        let mut products = [[0; _]; _];
        for (row, first) in products.iter_mut().zip(&renamings) {
            row.iter_mut()
                .zip(&renamings)
                .for_each(|(product, next)| *product = index(&rename(next, first)) as u8);
        }

        let mut first_bits = [[0; _]; _];
        let pairs = (0..tiles * tiles).map(|pair| (pair / tiles, pair % tiles));
        for (from, to) in pairs.filter(|&(from, to)| shift(tiles, from, to) < SHIFTS) {
            for (by_shift, mut order) in first_bits.iter_mut().zip(firsts.iter().copied()) {
                (from..to).chain((to..from).rev()).for_each(|place| order.swap(place, place + 1));
                by_shift[shift(tiles, from, to)] = index(&order);
            }
        }
        let shuffles = products[..RENAMINGS].iter().map(|row| Shuffle::new(&row[..RENAMINGS])).collect();
        Some(Self { tiles, by_rank, vectors: firsts.len(), first_bits, products, shuffles, _lease: lease })
    }

    /// Where a [`shift`] takes an index. Two small tables stay in the nearest cache, where one would not.
    #[inline(always)]
    pub fn shifted(&self, index: usize, shift: usize) -> usize {
        let first = usize::from(self.first_bits[index / VECTOR_BITS % MAX_VECTORS][shift % SHIFTS]);
        first - first % VECTOR_BITS + usize::from(self.products[first % VECTOR_BITS][index % VECTOR_BITS])
    }

    /// The index of a list of a group's tiles.
    pub fn index_of(&self, list: impl Iterator<Item = u16>) -> usize {
        let mut padded = IDENTITY;
        padded.iter_mut().zip(list).for_each(|(entry, tile)| *entry = tile as u8);
        self.by_rank[rank(&padded, self.tiles)].into()
    }

    /// For each vector of a placement, the vector that `shift` takes it to and the way back to its bits.
    #[inline(always)]
    pub fn vectors_after(&self, shift: usize) -> impl Iterator<Item = (usize, &Shuffle)> {
        let firsts = self.first_bits.iter().map(move |by_shift| usize::from(by_shift[shift % SHIFTS]));
        firsts.map(|first| (first / VECTOR_BITS, &self.shuffles[first % VECTOR_BITS]))
    }
}

fn nth(rank: usize, tiles: usize) -> Permutation {
    let mut order = IDENTITY;
    order.iter_mut().zip(unrank(rank, tiles)).for_each(|(entry, tile)| *entry = tile as u8);
    order
}

fn rank(order: &Permutation, tiles: usize) -> usize {
    Packed::new(order.map(u16::from)).rank(tiles)
}

fn rename(renaming: &Permutation, order: &Permutation) -> Permutation {
    order.map(|tile| renaming[usize::from(tile & 7)])
}

/// Every renaming of the first five tiles, in the order of a vector's bits.
fn renamings() -> Vec<Permutation> {
    const SQUARE: [Permutation; 3] =
        [[2, 3, 0, 1, 4, 5, 6, 7], [0, 1, 3, 2, 4, 5, 6, 7], [1, 0, 2, 3, 4, 5, 6, 7]];
    let mut all = Vec::new();
    for first in (0..RENAMINGS).map(|rank| nth(rank, RENAMED_TILES)) {
        if !all.contains(&first) {
            all.extend((0..8).map(|bit| {
                let factors = SQUARE.iter().zip([4, 2, 1]).filter(|(_, span)| bit & span != 0);
                factors.fold(first, |renaming, (factor, _)| rename(factor, &renaming))
            }));
        }
    }
    all
}
