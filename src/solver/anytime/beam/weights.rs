//! The numbers in the beams' scores, as `fit.rs` found them.

use crate::puzzle::Metric;

/// How many pairs of neighbours differ by more than a mirror image.
pub(crate) const PAIRS: usize = 32;

/// One beam's score. Costs are in moves of a tile that is one cell from home.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(Debug))]
pub(crate) struct Weights {
    /// The power to which a tile's distance is raised.
    pub exponent: f32,
    /// How much shorter a step on both axes counts, since tiles zigzag more cheaply than they go straight.
    pub zigzag: f32,
    /// Extra weight for the cell furthest from the blank's home, and for each wall of a cell.
    pub remoteness: f32,
    pub wall: f32,
    /// How much of a tile's weight comes from where it stands rather than where it belongs.
    pub standing: f32,
    /// The cost of two tiles in the wrong order in their line, and its rise with the line's remoteness.
    pub conflict: f32,
    pub remote_conflict: f32,
    /// The cost of each step from the blank to its home.
    pub blank_distance: f32,
    /// The costs of neighbours, in the order that `PairCosts` takes them.
    pub pairs: [f32; PAIRS],
}

/// All the beams' numbers for one metric.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(Debug))]
pub(crate) struct Model {
    pub whole: Weights,
    pub roaming: Weights,
    /// What a roaming board's score rises by for each better one with the blank in the same cell.
    pub handicap: f32,
    pub peeling: Weights,
    /// The extra weight of the tiles of the line being peeled.
    pub focus: f32,
    /// The cost of each step from the blank to that line's next tile, and from that tile to its home.
    pub blank_pull: f32,
    pub tile_pull: f32,
}

impl Model {
    /// Variant 0 is the best on average. Each other ranks boards a little differently.
    pub fn new(metric: Metric, variant: u32) -> Self {
        const GOLDEN_RATIO: f32 = 0.618_034;
        const WIDEST_CHANGE: f32 = 0.2;
        let mut model = match metric {
            Metric::SingleTile => SINGLE_TILE,
            Metric::MultiTile => MULTI_TILE,
        };
        let change = WIDEST_CHANGE * (2.0 * ((variant % 1024) as f32 * GOLDEN_RATIO + 0.5).fract() - 1.0);
        for weights in [&mut model.whole, &mut model.roaming, &mut model.peeling] {
            weights.exponent += change;
        }
        model
    }
}

const SINGLE_TILE: Model = Model {
    whole: Weights {
        exponent: 1.78,
        zigzag: 0.22,
        remoteness: 0.3,
        wall: 0.47,
        standing: 0.4,
        conflict: 5.3,
        remote_conflict: 4.2,
        blank_distance: -0.4,
        pairs: [0.0; PAIRS],
    },
    roaming: Weights {
        exponent: 1.6,
        zigzag: 0.25,
        remoteness: 0.15,
        wall: 0.5,
        standing: 0.35,
        conflict: 5.5,
        remote_conflict: 0.0,
        blank_distance: 0.0,
        pairs: [0.0; PAIRS],
    },
    handicap: 5.5,
    peeling: Weights {
        exponent: 1.75,
        zigzag: 0.36,
        remoteness: 1.3,
        wall: 0.2,
        standing: 0.35,
        conflict: 5.5,
        remote_conflict: 0.0,
        blank_distance: 0.0,
        pairs: [0.0; PAIRS],
    },
    focus: 1.75,
    blank_pull: 2.5,
    tile_pull: 1.75,
};
const MULTI_TILE: Model = SINGLE_TILE;
