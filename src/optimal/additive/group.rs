//! A group of a goal's tiles, and how it maps onto a database that its mirror images share.

use super::cells::{Cells, Grid, MAX_CELLS};
use super::database::AdditiveId;
use super::placements::border;
use crate::optimal::automaton::{KEYS, Transition};
use crate::optimal::bits::bits;
use crate::optimal::symmetry::{Symmetry, upright};
use crate::puzzle::{Metric, Problem};

#[derive(Clone)]
pub(super) struct Group {
    /// The index of the partition that it belongs to.
    pub partition: usize,
    /// The cells where the tiles belong.
    pub homes: Cells,
    pub table: AdditiveId,
    /// For each cell, that of the table's board.
    pub to_table: [u8; MAX_CELLS],
    /// For each [`Transition::key`], the border that the move crosses on the table's board.
    pub borders: [u8; KEYS],
}

impl Group {
    /// Groups that are mirror images share a table: the one whose cells come last.
    pub fn new(partition: usize, homes: Cells, problem: &Problem, symmetries: &[Symmetry]) -> Self {
        let shape = problem.shape;
        let region = Grid::new(shape).region(homes, problem.blank_home());
        let images = symmetries.iter().map(|&symmetry| {
            let image =
                |cells: Cells| bits(cells.into()).map(|cell| 1 << symmetry.image(cell)).sum::<Cells>();
            (
                AdditiveId {
                    shape: upright(shape),
                    homes: image(homes),
                    blank: image(region).trailing_zeros() as u8,
                },
                symmetry,
            )
        });
        let (table, symmetry) =
            images.max_by_key(|(table, _)| (table.homes, table.blank)).expect("there are four flips");
        let mut group = Self { partition, homes, table, to_table: [0; _], borders: [0; _] };
        for blank in 0..shape.cells() {
            group.to_table[blank] = symmetry.image(blank) as u8;
            for run in shape.runs(blank, Metric::SingleTile) {
                group.borders[Transition::key_of(run)] =
                    border(table.shape, symmetry.image(run.end), symmetry.image(blank)) as u8;
            }
        }
        group
    }
}
