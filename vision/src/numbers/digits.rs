//! Reads a number of one or two digits with the digit network.

use super::blobs::Blob;
use crate::geometry::Rect;
use crate::image::{View, magnitude, opponents};
use crate::network::{Architecture, Layer, Network, sigmoid, softmax};
use crate::ranking::ranked;

const WIDTH: usize = 33;
const HEIGHT: usize = 21;
/// The size of the number within the patch. The rest shows whether it is part of something longer.
const INNER: [f32; 2] = [28.0, 16.0];

/// Its outputs are ten for the tens digit (0 for none), ten for the units, and one for whether the
/// patch frames a whole number at all. The rest are padding.
pub const ARCHITECTURE: Architecture = Architecture {
    input: [WIDTH, HEIGHT, 1],
    layers: &[
        Layer { kernel: [5, 5], stride: 2, channels: 16 },
        Layer { kernel: [3, 3], stride: 2, channels: 48 },
        Layer { kernel: [3, 3], stride: 1, channels: 32 },
        Layer { kernel: [5, 2], stride: 1, channels: 80 },
        Layer { kernel: [1, 1], stride: 1, channels: 32 },
    ],
};

/// The network's input: how near each pixel round the blob is to its ink, so that colours drop out.
pub fn patch(view: &View, blob: &Blob) -> Vec<f32> {
    let Rect { centre, width, height } = blob.bounds;
    let down = height / INNER[1];
    let across = down.max(width / INNER[0]);
    let window = Rect { centre, width: across * WIDTH as f32, height: down * HEIGHT as f32 };
    let mut distances: Vec<f32> =
        view.crop(window, WIDTH, HEIGHT).values.iter().map(|&pixel| magnitude(pixel - blob.ink)).collect();
    // Weighting each distance by itself leaves out the ink, and so measures the background.
    let (mut squares, mut total) = (0.0, 1e-3);
    for distance in distances.chunks_exact(WIDTH).flat_map(|row| &row[WIDTH / 4..WIDTH - WIDTH / 4]) {
        (squares, total) = (squares + distance * distance, total + distance);
    }
    let background = (squares / total).max(8.0);
    distances.iter_mut().for_each(|distance| *distance = (1.0 - *distance / background).max(-0.5));
    distances
}

/// A rectangle as a blob of its lightest colour, and as one of its darkest.
pub fn either_ink(view: &View, bounds: Rect) -> [Blob; 2] {
    let pixels = view.crop(bounds, 16, 16).values;
    let order = ranked(&pixels.iter().map(|&pixel| opponents(pixel)[0]).collect::<Vec<_>>(), pixels.len());
    [10, 245].map(|rank| Blob { bounds, ink: pixels[order[rank]] })
}

/// What the network makes of a blob.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub blob: Blob,
    /// The chance that it is a number.
    pub presence: f32,
    tens: [f32; 10],
    units: [f32; 10],
}

impl Sighting {
    /// The chance that it is this number.
    pub fn chance(&self, number: usize) -> f32 {
        self.tens.get(number / 10).map_or(0.0, |tens| self.presence * tens * self.units[number % 10])
    }

    pub fn likeliest(&self) -> usize {
        10 * ranked(&self.tens, 1)[0] + ranked(&self.units, 1)[0]
    }
}

pub(super) struct DigitReader(Network);

impl DigitReader {
    pub fn new() -> Self {
        Self(Network::new(&ARCHITECTURE, include_bytes!("../../weights/digits.bin")))
    }

    /// Reads each blob, and keeps those that have any chance of being numbers.
    pub fn read(&self, view: &View, blobs: &[Blob]) -> Vec<Sighting> {
        let read = |&blob: &Blob| {
            let odds = self.0.run(patch(view, &blob));
            let presence = sigmoid(odds[20]);
            (presence > 0.005).then(|| Sighting {
                blob,
                presence,
                tens: softmax(&odds),
                units: softmax(&odds[10..]),
            })
        };
        blobs.iter().filter_map(read).collect()
    }
}
