//! The numbers in the beams' scores. `fit.rs` fits them.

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
    /// On a large board, the cost of an even number of tiles that stand in each other's homes in a ring, and more for
    /// just two. No moves nearby can mend one: it must be carried to another, or to the blank's own.
    pub even_cycle: f32,
    pub swap: f32,
}

/// All the beams' numbers for one metric.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(Debug))]
pub(crate) struct Model {
    pub whole: Weights,
    pub roaming: Weights,
    /// What a roaming board's score rises by for each better one with the blank in the same cell.
    pub handicap: f32,
    /// What a move must lower that score by, or the rest is better left to later stages.
    pub move_price: f32,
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

/// For peeling while tiles are far from home. Neighbours and cycles then say too little to be worth their time.
pub(super) const FAR_PEELING: Weights = Weights {
    exponent: 1.75,
    zigzag: 0.36,
    remoteness: 1.3,
    wall: 0.2,
    standing: 0.35,
    conflict: 5.5,
    remote_conflict: 0.0,
    blank_distance: 0.0,
    pairs: [0.0; PAIRS],
    even_cycle: 0.0,
    swap: 0.0,
};

const SINGLE_TILE: Model = Model {
    whole: Weights {
        exponent: 2.0,
        zigzag: 0.29,
        remoteness: 0.87,
        wall: 0.85,
        standing: 0.19,
        conflict: 10.19,
        remote_conflict: 2.97,
        blank_distance: -0.66,
        pairs: [
            -0.35, 1.53, 2.65, 0.29, 1.15, 0.9, 1.7, 2.18, -0.21, 0.56, -1.9, 2.14, 2.56, -0.15, 0.45, 1.15,
            -0.43, -0.63, -0.48, 4.89, 4.03, 0.41, 2.75, 0.62, -0.09, 0.66, 1.09, 1.6, 2.89, 2.18, 7.24,
            1.74,
        ],
        even_cycle: 0.0,
        swap: 0.0,
    },
    roaming: Weights {
        exponent: 2.08,
        zigzag: 0.39,
        remoteness: 2.35,
        wall: 0.03,
        standing: 0.19,
        conflict: 6.84,
        remote_conflict: 5.04,
        blank_distance: -0.86,
        pairs: [
            4.53, 2.17, 4.27, 2.35, 4.66, 5.26, 3.03, 4.76, 6.8, 5.58, 0.72, 2.47, 1.84, 0.81, 2.33, 1.99,
            2.76, 4.23, 0.45, 5.55, 4.57, 2.79, 2.63, -3.33, 0.47, 3.32, 2.43, 5.36, 3.35, 4.59, 5.91, 1.94,
        ],
        even_cycle: 25.0,
        swap: 15.0,
    },
    handicap: 7.72,
    move_price: 1.5,
    peeling: Weights {
        exponent: 1.96,
        zigzag: 0.36,
        remoteness: 1.51,
        wall: 0.33,
        standing: 0.08,
        conflict: 9.5,
        remote_conflict: 2.12,
        blank_distance: -0.73,
        pairs: [
            -0.41, -0.86, 2.11, 1.59, 0.97, 2.21, -0.24, 1.39, 0.29, 2.95, -0.44, 1.79, 1.59, -0.3, 2.34,
            -0.12, -1.12, -0.59, 0.01, 4.12, 4.29, 1.6, 1.68, -1.21, -0.61, 0.31, 2.39, 0.65, 4.19, 0.26,
            8.34, 1.13,
        ],
        even_cycle: 10.0,
        swap: 21.32,
    },
    focus: 2.02,
    blank_pull: 3.42,
    tile_pull: 1.84,
};

const MULTI_TILE: Model = Model {
    whole: Weights {
        exponent: 2.1,
        zigzag: 0.23,
        remoteness: 0.99,
        wall: 0.78,
        standing: 0.34,
        conflict: 10.4,
        remote_conflict: -0.09,
        blank_distance: 0.05,
        pairs: [
            0.16, 2.95, 3.78, 0.15, 0.41, 1.81, -0.18, 0.36, 0.89, 2.03, -1.58, -0.13, 2.97, -0.66, 1.4,
            2.01, -0.37, -0.62, 2.16, 6.69, 5.07, 0.78, 3.47, -1.82, -1.33, 1.67, 4.44, 2.72, 2.7, -0.66,
            7.87, 2.48,
        ],
        even_cycle: 0.0,
        swap: 0.0,
    },
    roaming: Weights {
        exponent: 2.08,
        zigzag: 0.39,
        remoteness: 2.35,
        wall: 0.03,
        standing: 0.19,
        conflict: 6.84,
        remote_conflict: 5.04,
        blank_distance: -0.86,
        pairs: [
            4.53, 2.17, 4.27, 2.35, 4.66, 5.26, 3.03, 4.76, 6.8, 5.58, 0.72, 2.47, 1.84, 0.81, 2.33, 1.99,
            2.76, 4.23, 0.45, 5.55, 4.57, 2.79, 2.63, -3.33, 0.47, 3.32, 2.43, 5.36, 3.35, 4.59, 5.91, 1.94,
        ],
        even_cycle: 25.0,
        swap: 15.0,
    },
    handicap: 7.72,
    move_price: 1.5,
    peeling: Weights {
        exponent: 1.96,
        zigzag: 0.36,
        remoteness: 1.51,
        wall: 0.33,
        standing: 0.08,
        conflict: 9.5,
        remote_conflict: 2.12,
        blank_distance: -0.73,
        pairs: [
            -0.41, -0.86, 2.11, 1.59, 0.97, 2.21, -0.24, 1.39, 0.29, 2.95, -0.44, 1.79, 1.59, -0.3, 2.34,
            -0.12, -1.12, -0.59, 0.01, 4.12, 4.29, 1.6, 1.68, -1.21, -0.61, 0.31, 2.39, 0.65, 4.19, 0.26,
            8.34, 1.13,
        ],
        even_cycle: 10.0,
        swap: 21.32,
    },
    focus: 2.02,
    blank_pull: 3.42,
    tile_pull: 1.84,
};
