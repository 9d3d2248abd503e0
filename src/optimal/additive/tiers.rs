//! Turns a shape's partitions into tiers for one goal, wherever its blank belongs.

use std::sync::Arc;

use super::group::Group;
use super::kernel::AdditiveIda;
use super::partitions::{self, Layout};
use crate::memory::Memory;
use crate::optimal::automaton::Automaton;
use crate::optimal::engine::Engine;
use crate::optimal::stepwise::{Stepwise, TableId};
use crate::optimal::symmetry::{Symmetry, upright};
use crate::optimal::tier::{Databases, Tier};
use crate::puzzle::{Problem, Shape, inverse};

/// For each partition that a search follows, the groups of each of its alternatives.
struct Partitions(Vec<Vec<Vec<Group>>>);

impl Partitions {
    /// Takes the alternative whose lone tile is nearest its home. A tile in a group of its own counts
    /// only its Manhattan distance, and that loses least when it has not far to go.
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

impl Databases for Partitions {
    fn tables(&self) -> Vec<Box<dyn TableId>> {
        let tables = |group: &Group| -> [Box<dyn TableId>; 2] {
            [Box::new(group.table.placements()), Box::new(group.table)]
        };
        self.0.iter().flatten().flatten().flat_map(tables).collect()
    }

    fn engine(
        &self,
        memory: &mut Memory,
        problem: &Problem,
        automaton: Arc<Stepwise<Automaton>>,
    ) -> Option<Box<dyn Engine>> {
        Some(Box::new(AdditiveIda::new(memory, problem, self.choose(problem), automaton)?))
    }
}

/// Weakest first. Empty for shapes that these tables do not serve.
pub(in crate::optimal) fn tiers(problem: &Problem) -> Vec<Tier> {
    partitions::layouts(upright(problem.shape)).iter().map(|layout| tier(problem, layout)).collect()
}

pub(in crate::optimal) fn tier(problem: &Problem, layout: &Layout) -> Tier {
    let (shape, blank_home) = (problem.shape, problem.blank_home());
    let symmetries = Symmetry::all(shape, upright(shape));
    let mut partitions = Vec::new();
    for alternatives in layout.partitions.split(',') {
        // A square board has two sets of flips, and so takes each partition and its mirror image.
        for flips in symmetries.chunk_by(|a, b| a.transposes == b.transposes) {
            // Partitions are drawn with the blank last, so turn the board to bring its blank near there.
            let turn = flips.iter().max_by_key(|turn| turn.image(blank_home)).expect("there are four flips");
            let partition = partitions.len();
            let groups = |drawing| {
                let letters = fit(drawing, upright(shape), turn.image(blank_home));
                let group_of = |letter| {
                    let homes = (0..shape.cells()).filter(|&cell| letters[turn.image(cell)] == letter);
                    Group::new(partition, homes.map(|cell| 1 << cell).sum(), problem, &symmetries)
                };
                (b'a'..=letters.iter().copied().fold(0, u8::max)).map(group_of).collect()
            };
            partitions.push(alternatives.split('|').map(groups).collect());
        }
    }
    Tier::new(problem, Box::new(Partitions(partitions)), layout.automaton_size, layout.speedup.into())
}

/// A drawn partition's letters after sliding its blank to `blank_home`, which keeps every group's size.
fn fit(drawing: &str, upright: Shape, blank_home: usize) -> Vec<u8> {
    let mut letters: Vec<u8> = drawing.bytes().filter(u8::is_ascii_lowercase).chain([0]).collect();
    assert!(letters.len() == upright.cells(), "a partition names every tile");
    let (cols, mut blank) = (upright.cols(), upright.cells() - 1);
    while blank != blank_home {
        let next = blank - if blank % cols > blank_home % cols { 1 } else { cols };
        letters.swap(blank, next);
        blank = next;
    }
    letters
}
