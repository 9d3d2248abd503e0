//! Fits partitions to a goal, and finds the table that each group needs.

use std::sync::Arc;

use super::kernel::AdditiveIda;
use super::partitions::{self, Level};
use super::placements::{Grid, Placements, border};
use super::table::PatternId;
use super::{Cells, MAX_CELLS};
use crate::memory::{Cached, Key, Memory};
use crate::optimal::automaton::{Automaton, KEYS, Transition};
use crate::optimal::bits;
use crate::optimal::engine::Engine;
use crate::optimal::ladder::{Heuristic, Part, Tier};
use crate::optimal::staged::Staged;
use crate::optimal::symmetry::{Symmetry, upright};
use crate::puzzle::{Metric, Problem, Shape, inverse};

/// Some of a goal's tiles, and how to look them up.
#[derive(Clone)]
pub(super) struct Group {
    /// The index of the partition that it belongs to.
    pub partition: usize,
    /// The cells where the tiles belong.
    pub homes: Cells,
    pub table: PatternId,
    /// For each cell, that of the table's board.
    pub to_table: [u8; MAX_CELLS],
    /// For each [`Transition::key`], the border that the move crosses on the table's board.
    pub borders: [u8; KEYS],
}

/// For each partition that a search follows, the groups of each of its alternatives.
struct Partitions(Vec<Vec<Vec<Group>>>);

impl Partitions {
    /// A tile in a group of its own is seen in conflict with no other. That loses least where the
    /// tile has not far to go: half the nodes, on boards like the transposed 15-puzzle.
    fn choose(&self, problem: &Problem) -> Vec<Group> {
        let cell_of = inverse(&problem.homes);
        let lone_distance = |groups: &&Vec<Group>| -> usize {
            let lone = groups.iter().filter(|group| group.homes.is_power_of_two());
            lone.map(|group| group.homes.ilog2() as usize)
                .map(|home| problem.shape.distance(home, cell_of[home].into()))
                .sum()
        };
        let chosen = self.0.iter().filter_map(|alternatives| alternatives.iter().min_by_key(lone_distance));
        chosen.flatten().cloned().collect()
    }
}

impl Heuristic for Partitions {
    fn parts(&self) -> Vec<Part> {
        let parts =
            |group: &Group| [Placements::part(group.table.shape, group.table.tiles()), group.table.part()];
        self.0.iter().flatten().flatten().flat_map(parts).collect()
    }

    fn begin(&self, memory: &mut Memory, key: &Key) -> Option<Arc<dyn Cached>> {
        match *key {
            Key::Placements { shape, tiles } => Some(Placements::begin(memory, shape, tiles.into())?),
            Key::Pattern(id) => Some(id.begin(memory)?),
            _ => unreachable!(),
        }
    }

    fn engine(
        &self,
        memory: &mut Memory,
        problem: &Problem,
        automaton: Arc<Staged<Automaton>>,
    ) -> Option<Box<dyn Engine>> {
        Some(Box::new(AdditiveIda::new(memory, problem, self.choose(problem), automaton)?))
    }
}

/// Weakest first. Empty for shapes that these tables do not serve.
pub(in crate::optimal) fn tiers(problem: &Problem) -> Vec<Tier> {
    partitions::levels(upright(problem.shape)).iter().map(|level| tier(problem, level)).collect()
}

pub(in crate::optimal) fn tier(problem: &Problem, level: &Level) -> Tier {
    let (shape, blank_home) = (problem.shape, problem.blank_home());
    let symmetries = Symmetry::all(shape, upright(shape));
    let mut partitions = Vec::new();
    for layouts in level.partitions.split(',') {
        // A square board has two sets of flips, and so takes each partition and its mirror image.
        for flips in symmetries.chunk_by(|a, b| a.transposes == b.transposes) {
            // Partitions are drawn with the blank last, so turn the board to bring its blank near there.
            let turn = flips.iter().max_by_key(|turn| turn.image(blank_home)).expect("there are four flips");
            let partition = partitions.len();
            let groups = |layout| {
                let letters = fit(layout, upright(shape), turn.image(blank_home));
                let group_of = |letter| {
                    let homes = (0..shape.cells()).filter(|&cell| letters[turn.image(cell)] == letter);
                    group(partition, homes.map(|cell| 1 << cell).sum(), problem, &symmetries)
                };
                (b'a'..=letters.iter().copied().fold(0, u8::max)).map(group_of).collect()
            };
            partitions.push(layouts.split('|').map(groups).collect());
        }
    }
    Tier::new(problem, Box::new(Partitions(partitions)), level.automaton_size, level.speedup.into())
}

/// The layout's letters after sliding its blank to `blank_home`, which keeps every group's size.
fn fit(layout: &str, upright: Shape, blank_home: usize) -> Vec<u8> {
    let mut letters: Vec<u8> = layout.bytes().filter(u8::is_ascii_lowercase).chain([0]).collect();
    assert!(letters.len() == upright.cells(), "a partition names every tile");
    let (cols, mut blank) = (upright.cols(), upright.cells() - 1);
    while blank != blank_home {
        let next = blank - if blank % cols > blank_home % cols { 1 } else { cols };
        letters.swap(blank, next);
        blank = next;
    }
    letters
}

/// Groups that are mirror images share a table: the one whose cells come last.
fn group(partition: usize, homes: Cells, problem: &Problem, symmetries: &[Symmetry]) -> Group {
    let shape = problem.shape;
    let region = Grid::new(shape).region(homes, problem.blank_home());
    let images = symmetries.iter().map(|&symmetry| {
        let image = |cells: Cells| bits(cells.into()).map(|cell| 1 << symmetry.image(cell)).sum::<Cells>();
        (
            PatternId {
                shape: upright(shape),
                homes: image(homes),
                blank: image(region).trailing_zeros() as u8,
            },
            symmetry,
        )
    });
    let (table, symmetry) =
        images.max_by_key(|(table, _)| (table.homes, table.blank)).expect("there are four flips");
    let mut group = Group { partition, homes, table, to_table: [0; _], borders: [0; _] };
    for blank in 0..shape.cells() {
        group.to_table[blank] = symmetry.image(blank) as u8;
        for run in shape.runs(blank, Metric::SingleTile) {
            group.borders[Transition::key_of(run)] =
                border(table.shape, symmetry.image(run.end), symmetry.image(blank)) as u8;
        }
    }
    group
}
