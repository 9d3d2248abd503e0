//! Fits a network by back-propagation and AdamW.

use crate::random::within;
use ndarray::{Array2, Axis, Zip, s};
use vision::network::{Architecture, Layer, Shape, ZERO};

const PEAK_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.03;
/// Stored weights are multiples of their layer's root mean square over this. Coarser steps compress better.
const STEPS_TO_RMS: f32 = 6.0;

struct Fitted {
    layer: Layer,
    input: Shape,
    /// A row for each input and one for the bias, and a column for each output channel.
    weights: Array2<f32>,
    momentum: Array2<f32>,
    variance: Array2<f32>,
}

impl Fitted {
    fn positions(&self) -> usize {
        let [width, height, _] = self.layer.output(self.input);
        width * height
    }

    /// A row for each position of each sample: its inputs, and a 1 for the bias.
    fn windows(&self, inputs: &[f32]) -> Array2<f32> {
        let (size, fan_in) = (self.input.iter().product::<usize>(), self.layer.fan_in(self.input));
        let mut windows = Array2::ones((inputs.len() / size * self.positions(), fan_in + 1));
        let places = inputs
            .chunks_exact(size)
            .flat_map(|input| (0..self.positions()).map(move |position| (input, position)));
        for (window, (input, position)) in flat(&mut windows).chunks_exact_mut(fan_in + 1).zip(places) {
            self.layer.gather(self.input, input, position, &mut window[..fan_in]);
        }
        windows
    }

    /// Replaces rectified inputs by the gradient before their rectifier, given that of the outputs.
    fn propagate(&self, gradient: &Array2<f32>, inputs: &mut [f32]) {
        let (size, line) = (self.input.iter().product::<usize>(), self.layer.kernel[0] * self.input[2]);
        let windows = gradient.dot(&self.weights.slice(s![..-1, ..]).t());
        let windows = windows.as_standard_layout();
        let mut sums = vec![0.0; inputs.len()];
        for (at, window) in windows.axis_iter(Axis(0)).enumerate() {
            for (row, values) in window.as_slice().expect("is row-major").chunks_exact(line).enumerate() {
                let start =
                    at / self.positions() * size + self.layer.start(self.input, at % self.positions(), row);
                sums[start..].iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
            }
        }
        inputs.iter_mut().zip(sums).for_each(|(input, sum)| *input = if *input > 0.0 { sum } else { 0.0 });
    }

    fn descend(&mut self, gradient: &Array2<f32>, rate: f32, step: usize) {
        let warmth = 1.0 - 0.99f32.powi(step as i32 + 1);
        Zip::from(&mut self.weights).and(&mut self.momentum).and(&mut self.variance).and(gradient).for_each(
            |weight, momentum, variance, &slope| {
                // The tiny terms keep idle weights clear of denormal numbers, which are slow.
                *momentum += 0.1 * (slope + 1e-15 - *momentum);
                *variance += 0.01 * (slope * slope + 1e-12 - *variance);
                *weight -= rate * (*momentum / (*variance / warmth).sqrt() + WEIGHT_DECAY * *weight);
            },
        );
    }

    fn store(&self, bytes: &mut Vec<u8>) {
        let step =
            self.weights.mapv(|weight| weight * weight).mean().expect("has weights").sqrt() / STEPS_TO_RMS;
        bytes.extend(step.to_le_bytes());
        bytes.extend(
            self.weights.iter().map(|weight| ((weight / step).round() as i8 as u8).wrapping_add(ZERO)),
        );
    }
}

fn flat(array: &mut Array2<f32>) -> &mut [f32] {
    array.as_slice_mut().expect("is row-major")
}

/// Returns the weights as the library stores them. `batch` gives inputs with their labels. `judge` replaces
/// one sample's outputs by the gradient of its loss, and returns that loss.
pub fn fit<Label>(
    architecture: &Architecture,
    steps: usize,
    mut batch: impl FnMut() -> (Vec<f32>, Vec<Label>),
    judge: impl Fn(&mut [f32], &Label) -> f32,
) -> Vec<u8> {
    let mut layers: Vec<Fitted> = Vec::new();
    for &layer in architecture.layers {
        let input = layers.last().map_or(architecture.input, |last| last.layer.output(last.input));
        let size = (layer.fan_in(input) + 1, layer.channels);
        let weights = Array2::from_shape_simple_fn(size, || within((4.0 / size.0 as f32).sqrt()));
        layers.push(Fitted {
            layer,
            input,
            weights,
            momentum: Array2::zeros(size),
            variance: Array2::zeros(size),
        });
    }
    let mut loss = 0.0;
    for step in 0..steps {
        let (inputs, labels) = batch();
        let (mut windows, mut outputs): (Vec<_>, Vec<Array2<f32>>) = (Vec::new(), Vec::new());
        for (depth, layer) in layers.iter().enumerate() {
            windows.push(layer.windows(outputs.last_mut().map_or(&inputs, |last| flat(last))));
            outputs.push(windows[depth].dot(&layer.weights));
            if depth + 1 < layers.len() {
                outputs[depth].mapv_inplace(|value| value.max(0.0));
            }
        }
        let last = flat(outputs.last_mut().expect("has layers"));
        let samples = last.chunks_exact_mut(last.len() / labels.len()).zip(&labels);
        loss += samples.map(|(output, label)| judge(output, label)).sum::<f32>() / labels.len() as f32;

        let progress = (step + 1) as f32 / steps as f32;
        let rate = PEAK_RATE * (progress / 0.03).min(1.0 - progress);
        for (layer, windows) in layers.iter_mut().zip(windows).rev() {
            let gradient = outputs.pop().expect("one for each layer");
            if let Some(inputs) = outputs.last_mut() {
                layer.propagate(&gradient, flat(inputs));
            }
            layer.descend(&windows.t().dot(&gradient), rate, step);
        }
        if (step + 1) % 1000 == 0 {
            eprintln!("step {} of {steps}: loss {:.4}", step + 1, std::mem::take(&mut loss) / 1000.0);
        }
    }
    let mut bytes = Vec::new();
    layers.iter().for_each(|layer| layer.store(&mut bytes));
    bytes
}

/// The gradient and the loss of log-odds for something that is true or not.
pub fn logistic(odds: f32, is_true: bool) -> (f32, f32) {
    let chance = vision::network::sigmoid(odds.clamp(-15.0, 15.0));
    (chance - f32::from(is_true), -(if is_true { chance } else { 1.0 - chance }).max(1e-7).ln())
}
