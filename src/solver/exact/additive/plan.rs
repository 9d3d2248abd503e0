//! Fits a tier's layouts to a goal, and finds the table that each group needs.

use super::layouts::Tier;
use super::table::TableId;
use super::{MAX_CELLS, bits, rows};
use crate::puzzle::Shape;

/// Takes the cells of a board to those of the upright board, which is at least as tall as wide.
pub(super) type Symmetry = [u8; MAX_CELLS];

/// Some of a goal's tiles, and how to look them up.
#[derive(Clone, Copy)]
pub(super) struct Group {
    /// The cells where they belong.
    pub homes: u16,
    pub table: TableId,
    pub to_table: Symmetry,
}

/// One or two splits of the tiles into groups.
pub(super) fn views(tier: &Tier, shape: Shape, blank_home: usize) -> Vec<Vec<Group>> {
    let upright = if shape.rows() < shape.cols() { shape.transposed() } else { shape };
    let orientations = [false, true]
        .into_iter()
        .filter(|&transpose| upright == if transpose { shape.transposed() } else { shape });
    let flips: Vec<[Symmetry; 4]> = orientations.map(|transpose| flips(shape, upright, transpose)).collect();

    let mut views = Vec::new();
    for (index, layout) in tier.layouts.iter().cycle().take(flips.len().max(tier.layouts.len())).enumerate() {
        // Layouts are drawn with the blank last, so turn the board to bring its blank near there.
        let turns = flips[index % flips.len()].iter();
        let Some(turn) = turns.max_by_key(|turn| turn[blank_home]) else { continue };
        let letters = fit(layout, upright, turn[blank_home].into());
        let groups = (b'a'..=b'c').filter_map(|letter| {
            let cells = (0..shape.cells()).filter(|&cell| letters[usize::from(turn[cell])] == letter);
            let homes = cells.map(|cell| 1 << cell).sum();
            (homes != 0).then(|| group(homes, shape, upright, blank_home, flips.as_flattened()))?
        });
        views.push(groups.collect());
    }
    views
}

fn flips(shape: Shape, upright: Shape, transpose: bool) -> [Symmetry; 4] {
    std::array::from_fn(|flip| {
        let mut symmetry = [0; MAX_CELLS];
        for (cell, image) in symmetry.iter_mut().enumerate().take(shape.cells()) {
            let (row, col) = shape.row_col(cell);
            let (row, col) = if transpose { (col, row) } else { (row, col) };
            let row = if flip & 1 == 0 { row } else { upright.rows() - 1 - row };
            let col = if flip & 2 == 0 { col } else { upright.cols() - 1 - col };
            *image = (row * upright.cols() + col) as u8;
        }
        symmetry
    })
}

/// The layout's letters after sliding its blank to `blank_home`, which keeps every group's size.
fn fit(layout: &str, upright: Shape, blank_home: usize) -> [u8; MAX_CELLS] {
    let mut letters = [0; MAX_CELLS];
    letters
        .iter_mut()
        .zip(layout.bytes().filter(u8::is_ascii_lowercase))
        .for_each(|(slot, letter)| *slot = letter);
    let (cols, mut blank) = (upright.cols(), upright.cells() - 1);
    while blank != blank_home {
        let next = blank - if blank % cols > blank_home % cols { 1 } else { cols };
        letters.swap(blank, next);
        blank = next;
    }
    letters
}

/// Groups that are mirror images share a table: the one whose cells come last.
fn group(
    homes: u16,
    shape: Shape,
    upright: Shape,
    blank_home: usize,
    symmetries: &[Symmetry],
) -> Option<Group> {
    let region = rows::Adjacency::new(shape).region(homes, blank_home);
    let images = symmetries.iter().map(|&to_table| {
        let image = |cells: u16| bits(cells.into()).map(|cell| 1 << to_table[cell]).sum::<u16>();
        let table =
            TableId { shape: upright, homes: image(homes), blank: image(region).trailing_zeros() as u8 };
        Group { homes, table, to_table }
    });
    images.max_by_key(|group| (group.table.homes, group.table.blank))
}
