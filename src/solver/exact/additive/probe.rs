//! Follows a board's groups through their tables, move by move.

use std::sync::Arc;

use super::automaton::Exit;
use super::columns::{SHIFTS, VECTOR_BITS};
use super::plan::Group;
use super::rows::{Moves, border};
use super::table::Table;
use super::{MAX_CELLS, MAX_GROUPS, bits, place};
use crate::puzzle::{Problem, Shape, inverse};

/// A group's entry: its row in the low 16 bits, then 14 bits of column, then the two lowest bits of
/// its distance.
#[derive(Clone, Copy, Default)]
pub(super) struct State(u32);

struct Member {
    group: Group,
    table: Arc<Table>,
    /// For each [`Exit::cells`], the border that the move crosses on the table's board.
    borders: [u8; 256],
}

/// One split of the tiles into groups, with their built tables.
pub(super) struct View(Vec<Member>);

impl View {
    pub fn new(shape: Shape, groups: Vec<(Group, Arc<Table>)>) -> Self {
        let member = |(group, table): (Group, Arc<Table>)| {
            let mut borders = [0; 256];
            for to in 0..shape.cells() {
                for (_, from) in shape.sources(to) {
                    let [a, b] = [from, to].map(|cell| usize::from(group.to_table[cell]));
                    borders[from << 4 | to] = border(group.table.shape, a, b) as u8;
                }
            }
            Member { group, table, borders }
        };
        Self(groups.into_iter().map(member).collect())
    }

    /// The groups' states on this board, and the sum of their distances.
    pub fn locate(&self, problem: &Problem) -> ([State; MAX_GROUPS], usize) {
        let cell_of = inverse(&problem.homes);
        let (mut states, mut estimate) = ([State::default(); MAX_GROUPS], 0);
        for (Member { group, table, .. }, state) in self.0.iter().zip(&mut states) {
            let (mut tile_in, mut occupied) = ([0; MAX_CELLS], 0_u16);
            for home in bits(group.homes.into()) {
                let cell = group.to_table[usize::from(cell_of[home])];
                occupied |= 1 << cell;
                tile_in[usize::from(cell)] = place(group.table.homes, group.to_table[home].into()) as u16;
            }
            let row = table.rows.of(occupied, group.to_table[problem.blank].into());
            let column =
                table.columns.of(&bits(occupied.into()).map(|cell| tile_in[cell]).collect::<Vec<_>>());
            let distance = table.distance(row, column);
            *state = State(row as u32 | (column as u32) << 16 | (distance as u32) << 30);
            estimate += distance;
        }
        (states, estimate)
    }

    pub fn prober(&self) -> Prober<'_> {
        Prober(std::array::from_fn(|tile| {
            let slot =
                self.0.iter().position(|member| member.group.homes >> tile & 1 == 1).unwrap_or_default();
            let Member { table, borders, .. } = &self.0[slot];
            Probe {
                slot,
                borders,
                moves: &table.rows.moves,
                shifted: &table.columns.shifted,
                row_bytes: table.columns.vectors * VECTOR_BITS / 8,
                entries: table.entries(),
            }
        }))
    }
}

/// A view's tables laid out for the search's inner loop, by tile.
pub(super) struct Prober<'a>([Probe<'a>; MAX_CELLS]);

impl<'a> Prober<'a> {
    #[inline(always)]
    pub fn of(&self, tile: u8) -> &Probe<'a> {
        &self.0[usize::from(tile) % MAX_CELLS]
    }
}

#[repr(align(64))]
pub(super) struct Probe<'a> {
    slot: usize,
    borders: &'a [u8; 256],
    moves: &'a [Moves],
    shifted: &'a [[u16; SHIFTS]],
    row_bytes: usize,
    entries: &'a [u8],
}

impl<'a> Probe<'a> {
    /// Which of the view's groups the tile is in.
    #[inline(always)]
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// Where a group goes when one of its tiles moves, supposing that its distance rises, and the
    /// byte of the table that tells whether it does. Reading that byte is left to the caller.
    #[inline(always)]
    pub fn after(&self, State(before): State, exit: Exit) -> (State, &'a u8) {
        let (row, column) = (before as usize & 0xffff, before as usize >> 16 & 0x3fff);
        let border = usize::from(self.borders[exit.cells()]);
        let (row, shift) = self.moves[row].across(border);
        let column = usize::from(self.shifted[column][shift % SHIFTS]);
        let state = row as u32 | (column as u32) << 16 | (before & 3 << 30).wrapping_add(1 << 30);
        (State(state), &self.entries[row * self.row_bytes + column / 8])
    }
}

impl State {
    /// Corrects a supposed rise by the table's byte, and says whether it held.
    #[inline(always)]
    pub fn settle(self, byte: u8) -> (Self, bool) {
        // One more and one less differ in their second bit alone.
        let difference = (u32::from(byte) >> (self.0 >> 16 & 7) << 31 ^ self.0) & 1 << 31;
        (Self(self.0 ^ difference), difference == 0)
    }
}
