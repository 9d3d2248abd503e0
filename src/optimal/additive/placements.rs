//! Numbers the placements of a group, and lists the moves between them.
//!
//! A placement is the set of cells that the group's tiles occupy, together with the region of free
//! cells that holds the blank. It does not say which tile is where.

use std::sync::Arc;

use super::cells::{Cells, Grid, rank_in};
use super::permutations::{self, SHIFTS};
use crate::memory::{Cached, Lease, Memory, try_filled, try_with_capacity};
use crate::optimal::bits::bits;
use crate::optimal::stepwise::{Stepwise, TableId};
use crate::puzzle::Shape;

/// The low bits of a search state, which hold those of its distance. Transitions leave room for them.
pub(super) const DISTANCE_BITS: u32 = 2;
/// The work of listing one placement's transitions.
const PLACEMENT_WORK: usize = 250;
/// A set is ranked by looking up its low bits, and the rest, in a table each.
const LOW_BITS: usize = 13;

/// Numbers the border between two neighbouring cells, those between rows first.
pub(super) fn border(shape: Shape, a: usize, b: usize) -> usize {
    let (first, cols) = (a.min(b), shape.cols());
    if a.abs_diff(b) == cols { first } else { shape.cells() - cols + first - first / cols }
}

fn borders(shape: Shape) -> usize {
    2 * shape.cells() - shape.rows() - shape.cols()
}

/// How many sets of `tiles` cells there are.
pub(super) fn sets(shape: Shape, tiles: usize) -> usize {
    (0..tiles).fold(1, |sets, taken| sets * (shape.cells() - taken) / (taken + 1))
}

/// About how many placements there are. Narrow and crowded boards have more regions a set.
pub(super) fn about(shape: Shape, tiles: usize) -> usize {
    sets(shape, tiles) + sets(shape, tiles) * tiles * tiles * 4 / (shape.cells() * shape.cols())
}

#[derive(Clone, Copy)]
struct Placement {
    occupied: Cells,
    /// The free cells that the blank can reach without moving the group.
    region: Cells,
    /// The borders that a tile can cross.
    open: u64,
}

pub(super) struct Placements {
    /// In order of their occupied cells.
    all: Vec<Placement>,
    /// For each placement and border, the next placement shifted up by `index_shift`, plus the
    /// shift of the permutation.
    pub transitions: Vec<u32>,
    pub borders: usize,
    pub index_shift: u32,
    _lease: Lease,
}

/// Finds the first placement of a set.
struct Ranks {
    of_high: Vec<u32>,
    of_low: Vec<u32>,
    firsts: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PlacementsId {
    pub shape: Shape,
    pub tiles: usize,
}

impl TableId for PlacementsId {
    fn work(&self) -> u64 {
        (about(self.shape, self.tiles) * PLACEMENT_WORK) as u64
    }

    fn bytes(&self) -> usize {
        Placements::bytes(self.shape, about(self.shape, self.tiles))
    }

    fn begin(&self, memory: &mut Memory) -> Option<Arc<dyn Cached>> {
        Some(Placements::cached(memory, *self)?)
    }
}

impl Placements {
    fn bytes(shape: Shape, count: usize) -> usize {
        count * (size_of::<Placement>() + borders(shape) * size_of::<u32>())
    }

    /// The placements, finished or not. `None` if memory is short.
    pub fn cached(memory: &mut Memory, id: PlacementsId) -> Option<Arc<Stepwise<Self>>> {
        let PlacementsId { shape, tiles } = id;
        memory.get_or_insert(id, |memory| {
            // Only listing them tells how many there are, so this makes room by the estimate.
            drop(memory.lease(id.bytes())?);
            let (all, ranks) = list(shape, tiles)?;
            let index_shift = permutations::index_bits(tiles) + DISTANCE_BITS;
            assert!(all.len() as u64 <= 1 << (u32::BITS - index_shift) && SHIFTS <= 1 << index_shift);
            let mut unfinished = Some(Self {
                _lease: memory.lease(Self::bytes(shape, all.len()))?,
                transitions: try_with_capacity(all.len() * borders(shape))?,
                all,
                borders: borders(shape),
                index_shift,
            });
            Some(Stepwise::new(move |budget| {
                let this = unfinished.as_mut()?;
                while this.transitions.len() < this.all.len() * this.borders {
                    if !budget.remains() {
                        return None;
                    }
                    this.add_transitions(shape, tiles, &ranks);
                    budget.spend(PLACEMENT_WORK);
                }
                unfinished.take()
            }))
        })
    }

    /// Lists those of the next placement.
    #[inline(never)]
    fn add_transitions(&mut self, shape: Shape, tiles: usize, ranks: &Ranks) {
        let start = self.transitions.len();
        self.transitions.resize(start + self.borders, 0);
        let index = start / self.borders;
        let (Placement { occupied, region, .. }, grid) = (self.all[index], Grid::new(shape));
        for from in bits(occupied.into()) {
            for to in bits((grid.neighbours(1 << from) & region).into()) {
                let (after, border) = (occupied ^ (1 << from | 1 << to), border(shape, from, to));
                let set = ranks.of_high[after as usize >> LOW_BITS]
                    + ranks.of_low[after as usize % (1 << LOW_BITS)];
                let next = self.find_region(ranks.firsts[set as usize] as usize, from);
                let shift = permutations::shift(tiles, rank_in(occupied, from), rank_in(after, to));
                assert!(shift < SHIFTS);
                self.transitions[start + border] = (next as u32) << self.index_shift | shift as u32;
                self.all[index].open |= 1 << border;
            }
        }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn index_of(&self, occupied: Cells, blank: usize) -> usize {
        self.find_region(self.all.partition_point(|placement| placement.occupied < occupied), blank)
    }

    /// Among the placements of one set, which start at `first`, the one whose region holds `blank`.
    fn find_region(&self, first: usize, blank: usize) -> usize {
        first + self.all[first..].iter().take_while(|placement| placement.region >> blank & 1 == 0).count()
    }

    /// The next placement and the permutation's shift, for every legal move. Each can be undone.
    #[inline(always)]
    pub fn moves_from(&self, index: usize) -> impl Iterator<Item = (usize, usize)> {
        let transitions = &self.transitions[index * self.borders..];
        bits(self.all[index].open).map(|border| {
            ((transitions[border] >> self.index_shift) as usize, transitions[border] as usize % SHIFTS)
        })
    }

    pub fn occupied(&self, index: usize) -> Cells {
        self.all[index].occupied
    }
}

fn list(shape: Shape, tiles: usize) -> Option<(Vec<Placement>, Ranks)> {
    let grid = Grid::new(shape);
    let mut all = try_with_capacity(about(shape, tiles))?;
    let mut ranks = Ranks {
        of_high: try_filled(u32::MAX, (grid.all as usize >> LOW_BITS) + 1)?,
        of_low: try_filled(0, 1 << LOW_BITS)?,
        firsts: try_with_capacity(sets(shape, tiles))?,
    };
    let mut occupied: Cells = (1 << tiles) - 1;
    while occupied <= grid.all {
        let (rank, high) = (ranks.firsts.len() as u32, &mut ranks.of_high[occupied as usize >> LOW_BITS]);
        *high = rank.min(*high);
        ranks.of_low[occupied as usize % (1 << LOW_BITS)] = rank - *high;
        ranks.firsts.push(all.len() as u32);
        let mut free = grid.all & !occupied;
        while free != 0 {
            let region = grid.region(occupied, free.trailing_zeros() as usize);
            all.try_reserve(1).ok()?;
            all.push(Placement { occupied, region, open: 0 });
            free &= !region;
        }
        // The next number with as many bits (Gosper's hack).
        let carried = occupied + (1 << occupied.trailing_zeros());
        occupied = carried | (occupied ^ carried) >> (2 + occupied.trailing_zeros());
    }
    all.shrink_to_fit();
    Some((all, ranks))
}
