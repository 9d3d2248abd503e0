//! Additive pattern databases, for strict single-tile problems of up to 25 cells.
//!
//! The tiles are split into groups. A group's table holds the fewest moves *of its own tiles* that
//! bring them home, from every placement of them and every region that the blank can be shut in.
//! No move counts in two groups, so the groups' entries add up to a lower bound (Korf and Felner,
//! 2002). The search takes the largest sum of several partitions.
//!
//! An entry's index is a [placement](placements), which is the occupied cells and the blank's
//! region, and a [permutation](permutations) of the tiles within those cells.

mod build;
mod kernel;
mod partitions;
mod permutations;
mod placements;
mod plan;
mod table;

#[cfg(test)]
pub(super) use partitions::Level;
#[cfg(test)]
pub(super) use plan::tier;
pub(super) use plan::tiers;
pub(crate) use table::PatternId;

const MAX_CELLS: usize = 25;

/// A set of cells, one bit each.
type Cells = u32;

/// How many cells of a set come before `cell`.
fn rank_in(set: Cells, cell: usize) -> usize {
    (set & ((1 << cell) - 1)).count_ones() as usize
}
