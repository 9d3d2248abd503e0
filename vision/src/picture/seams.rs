//! Judges whether two pieces belong side by side, with the seam network.

use super::pieces::Pieces;
use crate::image::{Colour, Plane, mean_colour, opponents};
use crate::network::{Architecture, Layer, Network};

/// Pixels to a piece's side.
const SIDE: usize = 64;
/// Samples along a seam.
const ALONG: usize = 32;
/// The depths of the bands that are sampled behind an edge: fine at first, then coarse.
const BANDS: [usize; 6] = [0, 1, 2, 4, 8, 16];
const FEATURES: usize = 39;

/// It slides along a seam. The sum of its first output channel is the log of how much likelier the
/// seam is between true neighbours than between any two pieces of one picture.
pub const ARCHITECTURE: Architecture = Architecture {
    input: [ALONG, 1, FEATURES],
    layers: &[
        Layer { kernel: [4, 1], stride: 2, channels: 32 },
        Layer { kernel: [3, 1], stride: 1, channels: 32 },
        Layer { kernel: [3, 1], stride: 2, channels: 16 },
        Layer { kernel: [1, 1], stride: 1, channels: 16 },
    ],
};

/// The colours behind one edge of a piece: for each place along it, each band from the edge in.
pub type Margin = [[Colour; BANDS.len() - 1]; ALONG];

/// A piece's left and right margins, and then its top and bottom ones.
pub fn margins(pieces: &Pieces, cell: usize) -> [[Margin; 2]; 2] {
    let pixels = pieces.pixels(cell, SIDE);
    let margin = |pixels: &Plane<Colour>, is_far: bool| {
        let mut margin = [[Colour::ZERO; BANDS.len() - 1]; ALONG];
        for (along, bands) in margin.iter_mut().enumerate() {
            for (band, depths) in bands.iter_mut().zip(BANDS.windows(2)) {
                let start = if is_far { SIDE - depths[1] } else { depths[0] };
                let row = |y: usize| mean_colour(&pixels.values[y * SIDE + start..][..depths[1] - depths[0]]);
                *band = (row(2 * along) + row(2 * along + 1)) * 0.5;
            }
        }
        margin
    };
    [&pixels, &pixels.transposed()].map(|pixels| [margin(pixels, false), margin(pixels, true)])
}

/// The network's input for two margins that face each other, with `trimmed` of a cell left out between them.
pub fn features(before: &Margin, after: &Margin, trimmed: f32) -> Vec<f32> {
    let mut features = Vec::with_capacity(ALONG * FEATURES);
    for along in 0..ALONG {
        let middle = (before[along][0] + after[along][0]) * 0.5;
        // Small differences matter as much as large ones, so all are compressed.
        let mut add = |difference: Colour| {
            features.extend(opponents(difference).map(|value| value / (value.abs() + 1.0).sqrt() / 4.0));
        };
        add(before[along][0] - after[along][0]);
        for margin in [before, after] {
            margin[along][1..].iter().for_each(|&band| add(band - margin[along][0]));
            add(margin[(along + 1).min(ALONG - 1)][0] - margin[along.saturating_sub(1)][0]);
        }
        let [brightness, red, blue] = opponents(middle);
        let outwardness = (2.0 * along as f32 / (ALONG - 1) as f32 - 1.0).powi(4);
        features.extend([brightness / 128.0 - 1.0, red.abs() / 128.0, blue.abs() / 128.0]);
        features.extend([outwardness, 2.0 * trimmed.sqrt(), f32::from(trimmed < 0.03)]);
    }
    features
}

/// For seams between columns and then between rows: at `(a, b)`, the log-odds that `b` follows `a`.
pub(super) fn affinities(pieces: &Pieces) -> [Plane<f32>; 2] {
    let network = Network::new(&ARCHITECTURE, include_bytes!("../../weights/seams.bin"));
    let margins: Vec<_> = (0..pieces.grid.cells()).map(|cell| margins(pieces, cell)).collect();
    [0, 1].map(|axis| {
        Plane::from_fn(margins.len(), margins.len(), |a, b| {
            let input = features(&margins[a][axis][1], &margins[b][axis][0], pieces.trimmed()[axis]);
            network.run(input).iter().step_by(16).sum()
        })
    })
}
