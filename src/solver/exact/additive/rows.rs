//! Numbers the ways that a group can occupy cells, with the region that holds the blank, and lists
//! the moves between them.

use std::sync::Arc;

use super::columns::{NO_SHIFT, shift};
use super::{MAX_CELLS, bits, place};
use crate::puzzle::Shape;
use crate::solver::memory::{Key, Lease, Memory, try_filled, try_with_capacity};

/// The most pairs of neighbouring cells that a board has.
const BORDERS: usize = 24;

/// What happens when one of the group's tiles crosses each border. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Moves {
    rows: [u16; BORDERS],
    /// Only vertical moves pass other tiles, so the last entry serves all later borders.
    shifts: [u8; 16],
}

impl Moves {
    /// The row after a legal move across `border`, and its change of order.
    #[inline(always)]
    pub fn across(&self, border: usize) -> (usize, usize) {
        (self.rows[border].into(), self.shifts[border.min(15)].into())
    }
}

/// Numbers the border between two neighbouring cells of an upright board, vertical moves first.
pub(super) fn border(shape: Shape, a: usize, b: usize) -> usize {
    let (first, cols) = (a.min(b), shape.cols());
    if a.abs_diff(b) == cols { first } else { shape.cells() - cols + first - first / cols }
}

/// How many sets of `tiles` cells there are.
pub(super) fn sets(shape: Shape, tiles: usize) -> usize {
    (0..tiles).fold(1, |sets, taken| sets * (shape.cells() - taken) / (taken + 1))
}

/// Each cell's neighbours. Sets of cells are bit masks.
pub(super) struct Adjacency([u16; MAX_CELLS]);

impl Adjacency {
    pub fn new(shape: Shape) -> Self {
        let mut masks = [0; MAX_CELLS];
        for (cell, mask) in masks.iter_mut().enumerate().take(shape.cells()) {
            *mask = shape.sources(cell).map(|(_, next)| 1 << next).sum();
        }
        Self(masks)
    }

    /// The free cells that connect to `start`.
    pub fn region(&self, occupied: u16, start: usize) -> u16 {
        let (mut region, mut edge) = (0, 1 << start);
        while edge != 0 {
            region |= edge;
            edge = bits(edge.into()).fold(0, |next, cell| next | self.0[cell]) & !occupied & !region;
        }
        region
    }
}

#[derive(Clone, Copy)]
struct Row {
    occupied: u16,
    /// The free cells that the blank can reach without moving the group.
    region: u16,
    /// The borders that a tile can cross.
    open: u32,
}

pub(super) struct Rows {
    /// In order of their occupied cells.
    all: Vec<Row>,
    pub moves: Vec<Moves>,
    _lease: Lease,
}

impl Rows {
    pub fn cached(memory: &mut Memory, shape: Shape, tiles: usize) -> Option<Arc<Self>> {
        memory.get_or_build(Key::Rows { shape, tiles: tiles as u8 }, |memory| Self::new(memory, shape, tiles))
    }

    fn new(memory: &mut Memory, shape: Shape, tiles: usize) -> Option<Self> {
        let adjacency = Adjacency::new(shape);
        let board = u16::MAX >> (MAX_CELLS - shape.cells());
        let mut first_rows = try_filled(0_u16, 1 << shape.cells())?;
        // The narrowest board averages under four regions a set.
        let mut all = try_with_capacity(4 * sets(shape, tiles))?;
        for occupied in (0..=board).filter(|occupied| occupied.count_ones() as usize == tiles) {
            first_rows[usize::from(occupied)] = all.len() as u16;
            let mut free = board & !occupied;
            while free != 0 {
                let region = adjacency.region(occupied, free.trailing_zeros() as usize);
                all.push(Row { occupied, region, open: 0 });
                free &= !region;
            }
        }

        let lease = memory.lease(all.capacity() * size_of::<Row>() + all.len() * size_of::<Moves>())?;
        let mut moves = try_filled(Moves { rows: [0; BORDERS], shifts: [NO_SHIFT as u8; 16] }, all.len())?;
        for (row, moves) in moves.iter_mut().enumerate() {
            let Row { occupied, region, .. } = all[row];
            for to in bits(region.into()) {
                for from in bits((adjacency.0[to] & occupied).into()) {
                    let (after, border) = (occupied ^ (1 << from | 1 << to), border(shape, from, to));
                    all[row].open |= 1 << border;
                    moves.rows[border] =
                        find_region(&all, first_rows[usize::from(after)].into(), from) as u16;
                    moves.shifts[border.min(15)] = shift(place(occupied, from), place(after, to)) as u8;
                }
            }
        }
        Some(Self { all, moves, _lease: lease })
    }

    pub fn of(&self, occupied: u16, blank: usize) -> usize {
        find_region(&self.all, self.all.partition_point(|row| row.occupied < occupied), blank)
    }

    /// Every legal move, as [`Moves::across`] gives it. Each can be undone.
    pub fn moves_from(&self, row: usize) -> impl Iterator<Item = (usize, usize)> {
        let moves = &self.moves[row];
        bits(self.all[row].open).map(|border| moves.across(border))
    }

    pub fn occupied(&self, row: usize) -> u16 {
        self.all[row].occupied
    }
}

/// Among the rows of one set, which start at `first`, the one whose region holds `blank`.
fn find_region(rows: &[Row], first: usize, blank: usize) -> usize {
    first + rows[first..].iter().take_while(|row| row.region >> blank & 1 == 0).count()
}
