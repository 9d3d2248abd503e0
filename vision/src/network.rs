//! Runs a tiny convolutional network. `vision/trainer` fits the weights.

use wide::f32x4;

/// Output channels come in blocks of this many, which stay in registers while they are summed.
const BLOCK: usize = 16;

/// The byte that stands for a weight of zero. Weights are rounded to this many steps on either side.
pub const ZERO: u8 = 43;

/// Width, height and channels of an array that is stored row by row, with channels innermost.
pub type Shape = [usize; 3];

/// A convolution without padding. A kernel as large as its input makes a dense layer.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Width and height.
    pub kernel: [usize; 2],
    /// The step on both axes.
    pub stride: usize,
    /// Output channels, a multiple of 16.
    pub channels: usize,
}

impl Layer {
    /// The shape of its output.
    pub fn output(&self, [width, height, _]: Shape) -> Shape {
        [
            (width - self.kernel[0]) / self.stride + 1,
            (height - self.kernel[1]) / self.stride + 1,
            self.channels,
        ]
    }

    /// How many inputs each output has. The biases follow the weights as one more row.
    pub fn fan_in(&self, input: Shape) -> usize {
        self.kernel[0] * self.kernel[1] * input[2]
    }

    /// Copies the inputs of the output at `position` into `window`.
    pub fn gather(&self, shape: Shape, input: &[f32], position: usize, window: &mut [f32]) {
        for (row, line) in window.chunks_exact_mut(self.kernel[0] * shape[2]).enumerate() {
            line.copy_from_slice(&input[self.start(shape, position, row)..][..line.len()]);
        }
    }

    /// Where one row of the inputs of the output at `position` starts.
    pub fn start(&self, shape: Shape, position: usize, row: usize) -> usize {
        let across = self.output(shape)[0];
        ((position / across * self.stride + row) * shape[0] + position % across * self.stride) * shape[2]
    }
}

/// The shape of a network. Every layer but the last is rectified.
pub struct Architecture {
    /// What it takes.
    pub input: Shape,
    /// Its layers.
    pub layers: &'static [Layer],
}

/// A network with its weights.
pub struct Network {
    architecture: &'static Architecture,
    weights: Vec<Vec<[f32x4; 4]>>,
}

impl Network {
    /// Each layer is stored as a little-endian `f32` step, and then its weights as `i8` multiples
    /// of that step, plus [`ZERO`]: for each input, and then for the bias, one for each output channel.
    pub fn new(architecture: &'static Architecture, mut stored: &[u8]) -> Self {
        let mut shape = architecture.input;
        let mut weights = Vec::new();
        for layer in architecture.layers {
            let (own, rest) = stored.split_at(4 + (layer.fan_in(shape) + 1) * layer.channels);
            let step = f32::from_le_bytes([own[0], own[1], own[2], own[3]]);
            let four = |bytes: &[u8]| {
                f32x4::from([0, 1, 2, 3].map(|at| f32::from(bytes[at].wrapping_sub(ZERO) as i8) * step))
            };
            weights.push(
                own[4..]
                    .chunks_exact(BLOCK)
                    .map(|block| [0, 4, 8, 12].map(|at| four(&block[at..])))
                    .collect(),
            );
            (stored, shape) = (rest, layer.output(shape));
        }
        assert!(stored.is_empty());
        Self { architecture, weights }
    }

    /// The last layer's output.
    pub fn run(&self, mut values: Vec<f32>) -> Vec<f32> {
        let mut shape = self.architecture.input;
        for (depth, (layer, weights)) in self.architecture.layers.iter().zip(&self.weights).enumerate() {
            let floor = f32x4::splat(if depth + 1 == self.weights.len() { f32::MIN } else { 0.0 });
            let [width, height, channels] = layer.output(shape);
            let (fan_in, blocks) = (layer.fan_in(shape), channels / BLOCK);
            let mut output = Vec::with_capacity(width * height * channels);
            let mut window = vec![0.0; fan_in];
            let mut active = vec![(0, 0.0); fan_in];
            for position in 0..width * height {
                layer.gather(shape, &values, position, &mut window);
                // Most rectified inputs are zero. Dropping them without a branch halves the work.
                let mut count = 0;
                for (at, &value) in window.iter().enumerate() {
                    active[count] = (at * blocks, value);
                    count += usize::from(value != 0.0);
                }
                for block in 0..blocks {
                    let [mut a, mut b, mut c, mut d] = weights[fan_in * blocks + block];
                    for &(row, value) in &active[..count] {
                        let (w, value) = (&weights[row + block], f32x4::splat(value));
                        (a, b, c, d) =
                            (a + w[0] * value, b + w[1] * value, c + w[2] * value, d + w[3] * value);
                    }
                    for sum in [a, b, c, d] {
                        output.extend_from_slice(&sum.fast_max(floor).to_array());
                    }
                }
            }
            (values, shape) = (output, [width, height, channels]);
        }
        values
    }
}

/// The chance that log-odds stand for.
pub fn sigmoid(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// The chances that ten log-odds stand for.
pub fn softmax(odds: &[f32]) -> [f32; 10] {
    let most = odds[..10].iter().fold(f32::MIN, |most, &value| most.max(value));
    let weights: [f32; 10] = std::array::from_fn(|at| (odds[at] - most).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
