//! The numbers in the beams' scores. The programs in `anytime/fit` fit them.

use crate::puzzle::Metric;

/// One beam's score. Costs are in moves of a tile that is one cell from home.
#[derive(Clone, Copy, Debug)]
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
    /// The costs of neighbours, numbered by `pairs.rs`. Those past the end of the list cost nothing.
    pub pairs: &'static [f32],
}

/// A roaming beam's numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Roaming {
    pub weights: Weights,
    /// What a board's score rises by for each better one with the blank in the same cell.
    pub handicap: f32,
    /// What a move must lower the score by, or the rest is better left to peeling.
    pub move_price: f32,
    /// The beam has stalled after this many levels without a better board, plus two thirds of the sides.
    pub patience: usize,
}

/// All the beams' numbers for one metric.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    pub whole: Weights,
    /// For a lightly shuffled board, and for one whose tiles are far from home.
    pub near_roaming: Roaming,
    pub far_roaming: Roaming,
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
        for weights in [
            &mut model.whole,
            &mut model.near_roaming.weights,
            &mut model.far_roaming.weights,
            &mut model.peeling,
        ] {
            weights.exponent += change;
        }
        model
    }
}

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
        pairs: &[
            -0.35, 1.53, 2.65, 0.29, 1.15, 0.9, 1.7, 2.18, -0.21, 0.56, -1.9, 2.14, 2.56, -0.15, 0.45, 1.15,
            -0.43, -0.63, -0.48, 4.89, 4.03, 0.41, 2.75, 0.62, -0.09, 0.66, 1.09, 1.6, 2.89, 2.18, 7.24,
            1.74,
        ],
    },
    near_roaming: Roaming {
        weights: Weights {
            exponent: 2.42,
            zigzag: 0.47,
            remoteness: 2.68,
            wall: 0.23,
            standing: 0.28,
            conflict: 14.87,
            remote_conflict: 9.51,
            blank_distance: -0.86,
            pairs: &[
                10.1, 9.3, 13.9, 8.8, 10.6, 12.5, 8.8, 10.2, 15.3, 6.5, 0.7, 12.4, 3.7, 4.5, 8.2, 8.7, 6.7,
                4.5, 1.4, 12.7, 16.0, 7.3, 13.2, 3.2, 3.1, 8.8, 10.2, 6.5, 3.4, 5.1, 16.0, 1.2, 12.0, 11.4,
                18.0, 16.2, 11.0, 9.4, 11.2, 12.8, 17.6, 14.0, 9.2, 12.8, 13.4, 16.0, 17.7, 13.9, 12.0, 15.4,
                16.5, 20.9, 9.8, 11.0, 14.0, 17.4, 10.7, 13.3, 10.7, 9.5, 13.0, 19.5, 7.3, 10.7, 13.8, 14.3,
                19.8, 11.0, 10.9, 13.6, 15.5, 15.0, 10.4, 10.8, 12.0, 14.1, 16.3, 13.1, 12.8, 11.9, 15.2,
                9.4, 10.8, 9.1, 16.9, 6.2, 4.4, 11.5, 13.0, 15.2, 10.6, 8.4, 9.4, 11.2, 11.2, 10.3, 9.8, 8.7,
                14.8, 16.4, 13.2, 12.9, 10.3, 5.0, 7.8, 8.6, 7.6, 7.5, 13.3, 14.0, 12.6, 14.4, 12.0, 17.2,
                12.7, 14.0, 11.7, 10.8, 11.3, 12.9, 14.7, 14.1, 13.1, 6.5, 7.9, 12.2, 11.1, 13.8, 16.6, 11.2,
                17.3, 16.5, 16.6, 19.2, 14.8, 17.7, 14.4, 14.8, 16.0, 12.6, 10.1, 6.1, 6.7, 11.7, 11.7, 17.4,
                16.7, 8.9, 9.8, 12.1, 13.8, 13.7, 10.9, 8.4, 12.1, 14.7, 19.2, 8.5, 15.2, 9.1, 14.9, 8.3,
                11.9, 11.5, 11.0, 12.4, 8.2, 14.2, 7.9, 14.3, 13.1, 18.4, 19.1, 17.4, 14.8, 6.9, 15.0, 6.4,
                2.9, 8.4, 11.0, 12.9, 16.2, 8.3, 10.4, 8.7, 15.7, 19.4, 8.6,
            ],
        },
        handicap: 7.72,
        move_price: 1.5,
        patience: 20,
    },
    far_roaming: Roaming {
        weights: Weights {
            exponent: 1.9,
            zigzag: 0.3,
            remoteness: 0.3,
            wall: 0.4,
            standing: 0.3,
            conflict: 8.0,
            remote_conflict: 0.0,
            blank_distance: 0.0,
            // While tiles are far from home, pairs cost more time than they save moves.
            pairs: &[],
        },
        handicap: 14.0,
        move_price: 0.0,
        patience: 100,
    },
    peeling: Weights {
        exponent: 1.69,
        zigzag: 0.4,
        remoteness: 2.0,
        wall: 0.27,
        standing: 0.12,
        conflict: 5.5,
        remote_conflict: 0.0,
        blank_distance: -0.4,
        pairs: &[],
    },
    focus: 1.6,
    blank_pull: 4.5,
    tile_pull: 2.5,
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
        pairs: &[
            0.16, 2.95, 3.78, 0.15, 0.41, 1.81, -0.18, 0.36, 0.89, 2.03, -1.58, -0.13, 2.97, -0.66, 1.4,
            2.01, -0.37, -0.62, 2.16, 6.69, 5.07, 0.78, 3.47, -1.82, -1.33, 1.67, 4.44, 2.72, 2.7, -0.66,
            7.87, 2.48,
        ],
    },
    ..SINGLE_TILE
};
