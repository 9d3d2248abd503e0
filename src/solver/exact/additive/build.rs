//! Builds one table, in steps: a breadth-first search that handles 120 entries an instruction.
//!
//! Each row is a bit set of the orders reached so far. A move takes a tile to a cell of the other
//! colour, so rows alternate between odd and even distances, and a layer is simply each row of the
//! right kind taking in its neighbours' bits. No queue and no frontier are needed.

use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::u8x16;

use super::columns::{Columns, NO_SHIFT, RENAMINGS};
use super::rows::Rows;
use crate::solver::budget::Budget;
use crate::solver::memory::{try_filled, try_with_capacity};

const NONE: u8x16 = u8x16::new([0; 16]);
/// Memory is cleared this many vectors at a time, so that no step waits for all of it.
const CLEARED_AT_ONCE: usize = 1 << 13;

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The last distance at which the row gained an order, plus one.
    gained: u8,
    /// Whether a neighbour has gained since the row was last visited, for even and odd distances.
    is_due: [bool; 2],
    is_full: bool,
}

pub(super) struct Builder {
    goal_row: usize,
    reached: Vec<u8x16>,
    /// The second-lowest bit of each distance.
    entries: Vec<u8x16>,
    marks: Vec<Mark>,
    /// The union of a row's neighbours.
    offered: Vec<u8x16>,
    distance: u8,
    next_row: usize,
    has_gained: bool,
}

impl Builder {
    /// What a build holds at its peak.
    pub fn bytes(rows: usize, vectors: usize) -> usize {
        rows * (2 * vectors * size_of::<u8x16>() + size_of::<Mark>())
    }

    pub fn new(rows: usize, vectors: usize, goal_row: usize) -> Option<Self> {
        Some(Self {
            goal_row,
            entries: try_with_capacity(rows * vectors)?,
            reached: try_with_capacity(rows * vectors)?,
            marks: try_filled(Mark::default(), rows)?,
            offered: try_filled(NONE, vectors)?,
            distance: 0,
            next_row: 0,
            has_gained: false,
        })
    }

    /// Returns the table once it is whole.
    pub fn step(&mut self, rows: &Rows, columns: &Columns, budget: &mut Budget) -> Option<Vec<u8x16>> {
        let size = self.marks.len() * columns.vectors;
        while budget.remains() {
            if self.reached.len() < size {
                let cleared = size.min(self.reached.len() + CLEARED_AT_ONCE);
                self.reached.resize(cleared, NONE);
                self.entries.resize(cleared, NONE);
                budget.spend(16 * CLEARED_AT_ONCE);
            } else if self.distance == 0 {
                cast_slice_mut::<_, u8>(&mut self.reached[self.goal_row * columns.vectors..])[0] = 1;
                self.record_gain(self.goal_row, rows);
                self.distance = 1;
            } else if let Some(row) = self.next_due() {
                self.visit(row, rows, columns, budget);
            } else if std::mem::take(&mut self.has_gained) {
                (self.distance, self.next_row) = (self.distance + 1, 0);
            } else {
                return Some(std::mem::take(&mut self.entries));
            }
        }
        None
    }

    fn next_due(&mut self) -> Option<usize> {
        let parity = usize::from(self.distance % 2);
        let row = self.next_row
            + self.marks[self.next_row..].iter().position(|mark| mark.is_due[parity] & !mark.is_full)?;
        self.marks[row].is_due[parity] = false;
        self.next_row = row + 1;
        Some(row)
    }

    #[inline(never)]
    fn visit(&mut self, row: usize, rows: &Rows, columns: &Columns, budget: &mut Budget) {
        let Self { reached, entries, offered, marks, distance, .. } = self;
        let span = |row: usize| row * columns.vectors..(row + 1) * columns.vectors;
        let (mut sources, mut count) = ([(0, 0); 32], 0);
        for (next, shift) in rows.moves_from(row) {
            sources[count % 32] = (next, shift);
            count += usize::from(marks[next].gained == *distance);
        }
        let sources = &sources[..count];
        sources.iter().for_each(|&(next, _)| prefetch(&reached[span(next)]));
        prefetch(&reached[span(row)]);
        prefetch(&entries[span(row)]);

        for &(next, shift) in sources {
            let neighbour = &reached[span(next)];
            if shift == NO_SHIFT {
                offered.iter_mut().zip(neighbour).for_each(|(offered, &bits)| *offered |= bits);
            } else {
                for (offered, (vector, shuffle)) in offered.iter_mut().zip(columns.vectors_after(shift)) {
                    *offered |= shuffle.apply(neighbour[vector]);
                }
            }
            budget.spend(12 + 3 * columns.vectors);
        }

        let second_bit = u8x16::splat(if *distance & 2 == 0 { 0 } else { u8::MAX });
        let (mut gains, mut everywhere) = (NONE, !NONE);
        for ((reached, entry), offered) in
            reached[span(row)].iter_mut().zip(&mut entries[span(row)]).zip(offered)
        {
            let gain = std::mem::replace(offered, NONE) & !*reached;
            *reached |= gain;
            *entry |= gain & second_bit;
            gains |= gain;
            everywhere &= *reached;
        }
        budget.spend(40 + 3 * columns.vectors);
        marks[row].is_full = cast::<_, u128>(everywhere).count_ones() as usize == RENAMINGS;
        if gains != NONE {
            self.record_gain(row, rows);
        }
    }

    fn record_gain(&mut self, row: usize, rows: &Rows) {
        let next_distance = self.distance + 1;
        self.marks[row].gained = next_distance;
        rows.moves_from(row)
            .for_each(|(next, _)| self.marks[next].is_due[usize::from(next_distance % 2)] = true);
        self.has_gained = true;
    }
}

/// WebAssembly has no prefetch, but reading a byte of each cache line has all of them fetched at once.
#[inline(always)]
fn prefetch(vectors: &[u8x16]) {
    let lines = cast_slice::<_, u8>(vectors).chunks(64);
    std::hint::black_box(lines.fold(0, |sum, line| sum ^ line[0]));
}
