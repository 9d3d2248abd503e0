//! Chooses, for each tier, which tiles each labelled database treats as alike.
//!
//! A database knows most when each label is a compact area of the goal, and databases help each
//! other most when their areas cut across. So the tiles are sorted in several orders by where they
//! belong. Each order is cut into four stretches, in the way that gives the largest database that
//! the tier allows.

use std::sync::Arc;

use super::entries::{ANY, BLANK, LabelledId};
use super::kernel::{Abstraction, LabelledIda, MAX_ABSTRACTIONS};
use super::numbering::{Counts, arrangements};
use super::regions::{LABELS, MAX_CELLS};
use crate::memory::Memory;
use crate::optimal::automaton::Automaton;
use crate::optimal::engine::Engine;
use crate::optimal::stepwise::{Stepwise, TableId};
use crate::optimal::symmetry::{Symmetry, upright};
use crate::optimal::tier::{Databases, Tier};
use crate::puzzle::{FREE, Label, Problem};

/// Weakest first: the most sequences that a table may have, how many orders are used, and roughly
/// how many times quicker than the search without tables that is.
const SIZES: [(u64, usize, u64); 3] =
    [(60_000, 2, 10_000), (1_300_000, 3, 1_000_000), (16_000_000, 3, 100_000_000)];
const AUTOMATON_SIZE: u8 = 14;
/// For 4×4, each order's areas, row by row. Of the ways to cut it into four connected areas,
/// these needed the fewest lookups on seeded random boards and on the hardest.
const FIFTEEN_ORDERS: [&[u8; MAX_CELLS]; 3] = [b"aaaadbbbdbccdccd", b"daaaddabccbbccbd", b"bbaabccabccadddd"];

struct Abstractions(Vec<Abstraction>);

impl Databases for Abstractions {
    fn tables(&self) -> Vec<Box<dyn TableId>> {
        self.0.iter().map(|abstraction| Box::new(abstraction.table) as _).collect()
    }

    fn engine(
        &self,
        memory: &mut Memory,
        problem: &Problem,
        automaton: Arc<Stepwise<Automaton>>,
    ) -> Option<Box<dyn Engine>> {
        Some(Box::new(LabelledIda::new(memory, problem, &self.0, automaton)?))
    }
}

/// Weakest first. Empty for shapes that these tables do not serve.
pub(in crate::optimal) fn tiers(problem: &Problem) -> Vec<Tier> {
    let sizes = SIZES.into_iter().filter(|_| problem.shape.cells() <= MAX_CELLS);
    let mut tiers: Vec<Tier> =
        sizes.map(|(most, orders, speedup)| tier(problem, most, orders, speedup)).collect();
    tiers.dedup_by(|later, earlier| later.has_same_tables(earlier));
    tiers
}

pub(in crate::optimal) fn tier(problem: &Problem, most_sequences: u64, orders: usize, speedup: u64) -> Tier {
    let symmetries = Symmetry::all(problem.shape, upright(problem.shape));
    let mut merges: Vec<[u8; MAX_CELLS]> = Vec::new();
    for order in 0..orders {
        // A square board has two sets of flips, and so takes each order and its mirror image.
        for flips in symmetries.chunk_by(|a, b| a.transposes == b.transposes) {
            let turn = flips
                .iter()
                .max_by_key(|turn| turn.image(problem.blank_home()))
                .expect("there are four flips");
            let merge =
                merge(problem, |home| place_in_order(problem, order, turn.image(home)), most_sequences);
            if !merges.iter().any(|other| is_same_merge(problem, other, &merge)) {
                merges.push(merge);
            }
        }
    }
    assert!(merges.len() <= MAX_ABSTRACTIONS);
    let abstractions = merges.iter().map(|merge| abstraction(problem, merge, &symmetries)).collect();
    Tier::new(problem, Box::new(Abstractions(abstractions)), AUTOMATON_SIZE, speedup)
}

fn tiles(problem: &Problem) -> impl Iterator<Item = usize> + Clone {
    (0..problem.shape.cells()).filter(|&home| home != problem.blank_home())
}

/// Where a cell of the upright board comes in an order.
fn place_in_order(problem: &Problem, order: usize, cell: usize) -> usize {
    let shape = upright(problem.shape);
    let (row, col) = shape.row_col(cell);
    let stretch = match order {
        _ if (shape.rows(), shape.cols()) == (4, 4) => usize::from(FIFTEEN_ORDERS[order][cell] - b'a'),
        0 => 0,
        1 => 2 * (2 * row / shape.rows()) + 2 * col / shape.cols(),
        _ => col,
    };
    stretch * shape.cells() + cell
}

/// By home, the stretch of the order that its label falls in.
fn merge(problem: &Problem, place: impl Fn(usize) -> usize, most_sequences: u64) -> [u8; MAX_CELLS] {
    // Each label with its count and mean place. Tiles that no cell wants come last.
    let mut classes: Vec<(Label, u8, usize)> = Vec::new();
    for label in tiles(problem).map(|home| problem.label(home)) {
        if classes.iter().all(|class| class.0 != label) {
            let homes = tiles(problem).filter(|&home| problem.label(home) == label);
            let count = homes.clone().count();
            let mean =
                if label == FREE { usize::MAX } else { MAX_CELLS * homes.map(&place).sum::<usize>() / count };
            classes.insert(classes.partition_point(|class| class.2 <= mean), (label, count as u8, mean));
        }
    }
    // Each set of cuts is a bit mask. Of equals the last wins, which makes the first stretches longest.
    let stretch = |cuts: u32, class: usize| (cuts & ((1 << class) - 1)).count_ones() as usize;
    let mut best = (0, 0);
    for cuts in (0..1_u32 << (classes.len() - 1)).filter(|cuts| (cuts.count_ones() as usize) < LABELS) {
        let mut counts = Counts::default();
        classes.iter().enumerate().for_each(|(index, class)| counts[stretch(cuts, index)] += class.1);
        if arrangements(counts) <= most_sequences {
            best = best.max((arrangements(counts), cuts));
        }
    }
    let mut merge = [0; MAX_CELLS];
    for home in tiles(problem) {
        merge[home] =
            stretch(best.1, classes.iter().take_while(|class| class.0 != problem.label(home)).count()) as u8;
    }
    merge
}

fn is_same_merge(problem: &Problem, a: &[u8; MAX_CELLS], b: &[u8; MAX_CELLS]) -> bool {
    tiles(problem).all(|one| tiles(problem).all(|other| (a[one] == a[other]) == (b[one] == b[other])))
}

/// Merges that are mirror images, or differ only in the names of their labels, share a table.
fn abstraction(problem: &Problem, merge: &[u8; MAX_CELLS], symmetries: &[Symmetry]) -> Abstraction {
    let images = symmetries.iter().map(|&symmetry| {
        // The commonest label comes first, and of equals the one whose first cell does.
        let rank = |label: u8| {
            let homes = tiles(problem).filter(|&home| merge[home] == label);
            (MAX_CELLS - homes.clone().count(), homes.map(|home| symmetry.image(home)).min())
        };
        let ranks: [_; LABELS] = std::array::from_fn(|label| rank(label as u8));
        let labels =
            merge.map(|label| ranks.iter().filter(|&&other| other < ranks[usize::from(label)]).count() as u8);
        let mut table = LabelledId {
            shape: upright(problem.shape),
            metric: problem.metric,
            counts: [0; _],
            wanted: [ANY; _],
        };
        tiles(problem).for_each(|home| table.counts[usize::from(labels[home])] += 1);
        for cell in (0..problem.shape.cells()).filter(|&cell| problem.wanted(cell).is_some()) {
            table.wanted[symmetry.image(cell)] =
                if cell == problem.blank_home() { BLANK } else { labels[cell] };
        }
        Abstraction { table, symmetry, labels }
    });
    images.min_by_key(|abstraction| abstraction.table.wanted).expect("there are four flips")
}
