//! Additive pattern databases, for up to 25 cells in the single-tile metric, where each tile has one home.
//!
//! The tiles are split into groups. A group's table holds the fewest moves *of its own tiles* that
//! bring them home, from every placement of them and every region that the blank can be shut in.
//! No move counts in two groups, so the groups' entries add up to a lower bound (Korf and Felner,
//! 2002). The search takes the largest sum of several partitions.
//!
//! An entry's index is a [placement](placements), which is the occupied cells and the blank's
//! region, and a [permutation](permutations) of the tiles within those cells.

mod build;
mod cells;
mod database;
mod group;
mod kernel;
mod partitions;
mod permutations;
mod placements;
mod tiers;
mod transpose;

#[cfg(test)]
pub(super) use partitions::Layout;
#[cfg(test)]
pub(super) use tiers::tier;
pub(super) use tiers::tiers;
