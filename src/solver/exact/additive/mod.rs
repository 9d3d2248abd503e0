//! The exact engine for boards of up to 16 cells: IDA* over additive pattern tables.
//!
//! The tiles are split into groups. A group's table holds the fewest moves *of its own tiles* that
//! bring them home, from every placement of them and every region that the blank can be shut in.
//! No move counts in two groups, so the groups' entries add up to a lower bound.
//!
//! A table has a row for each set of occupied cells and blank region ([`rows`]), and a column for
//! each order of the tiles within those cells ([`columns`]).

mod automaton;
mod build;
mod columns;
mod descent;
mod ladder;
mod layouts;
mod plan;
mod probe;
mod rows;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use descent::PatternIda;
pub(crate) use ladder::Ladder;
pub(crate) use table::TableId;

/// A cell and a tile each fit in four bits.
const MAX_CELLS: usize = 16;

const MAX_GROUPS: usize = 3;

/// How many cells of a set come before `cell`.
fn place(set: u16, cell: usize) -> usize {
    (set & ((1 << cell) - 1)).count_ones() as usize
}

/// The indices of the set bits, lowest first.
fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
