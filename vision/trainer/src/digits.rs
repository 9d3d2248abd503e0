//! Trains the digit network on the very blobs that the library finds in drawn scenes.

use crate::assets::Assets;
use crate::learn::{fit, logistic};
use crate::random::{between, chance, pick, scale, within};
use crate::scene::{Plan, Scene};
use vision::geometry::Rect;
use vision::image::View;
use vision::network::softmax;
use vision::numbers::blobs::{Blob, candidates};
use vision::numbers::digits::{ARCHITECTURE, either_ink, patch};

const BATCH: usize = 64;
/// Patches are kept as bytes, in these steps.
const LEVELS: f32 = 127.0;

/// A patch, and its number if it frames one.
type Sample = (Vec<i8>, Option<usize>);

fn shaken(bounds: Rect, reach: f32) -> Rect {
    let centre = bounds.centre.map(|at| at + within(reach) * bounds.height);
    Rect {
        centre,
        width: bounds.width * (1.0 + within(reach)),
        height: bounds.height * (1.0 + within(reach)),
    }
}

fn collect(scene: &Scene, samples: &mut Vec<Sample>) {
    let image = scene.canvas.to_image();
    let view = View::new(&image, image.corners(), scene.canvas.0.width, scene.canvas.0.height);
    let mut add = |blob: Blob, number| {
        samples
            .push((patch(&view, &blob).iter().map(|value| (value * LEVELS).round() as i8).collect(), number));
    };
    let mut blobs = candidates(&view.pixels());
    fastrand::shuffle(&mut blobs);
    let misfit = |blob: &Blob, truth: &Rect| (blob.bounds.misfit(truth) - 1.0) / truth.height;
    for &(number, truth) in &scene.numbers {
        let found: Vec<_> = blobs.iter().filter(|blob| misfit(blob, &truth) < 0.14).take(2).collect();
        for &&blob in &found {
            add(blob, Some(number));
            add(Blob { bounds: shaken(blob.bounds, 0.1), ..blob }, Some(number));
        }
        // As when the library looks where the other cells say that a number should be.
        if found.is_empty() || chance(0.15) {
            add(*pick(&either_ink(&view, shaken(truth, 0.08))), Some(number));
        }
    }
    let is_clear = |blob: &Blob| scene.numbers.iter().all(|(_, truth)| misfit(blob, truth) > 0.3);
    blobs.into_iter().filter(is_clear).take(2 * scene.numbers.len()).for_each(|blob| add(blob, None));
    for (_, truth) in scene.numbers.iter().take(3) {
        let centre = [between(0.0, view.width as f32), between(0.0, view.height as f32)];
        let blob = *pick(&either_ink(&view, Rect { centre, ..*truth }));
        if is_clear(&blob) {
            add(blob, None);
        }
    }
}

fn judge(outputs: &mut [f32], number: &Option<usize>) -> f32 {
    let mut gradient = [0.0; 32];
    let mut loss;
    (gradient[20], loss) = logistic(outputs[20], number.is_some());
    for (start, digit) in number.iter().flat_map(|number| [(0, number / 10), (10, number % 10)]) {
        let chances = softmax(&outputs[start..]);
        // A little smoothing keeps it from being certain of fonts that it has not seen.
        (0..10).for_each(|at| gradient[start + at] = chances[at] - if at == digit { 0.9955 } else { 0.0005 });
        loss -= chances[digit].max(1e-7).ln();
    }
    outputs.copy_from_slice(&gradient);
    loss
}

pub fn train(assets: &Assets, scenes: usize) -> Vec<u8> {
    let mut samples = Vec::new();
    for _ in 0..scenes {
        let plan = Plan {
            is_picture: false,
            rows: 3,
            cols: 3,
            side: scale(26.0, 84.0),
            surround: 0.3,
            is_drill: true,
        };
        collect(&Scene::draw(assets, &plan), &mut samples);
    }
    eprintln!(
        "{} patches, of which {} are numbers",
        samples.len(),
        samples.iter().filter(|sample| sample.1.is_some()).count()
    );
    let batch = || {
        let (mut inputs, mut labels) = (Vec::new(), Vec::new());
        for (patch, number) in (0..BATCH).map(|_| pick(&samples)) {
            let gain = between(0.8, 1.2) / LEVELS;
            inputs.extend(patch.iter().map(|&value| f32::from(value) * gain));
            labels.push(*number);
        }
        (inputs, labels)
    };
    fit(&ARCHITECTURE, 4 * scenes, batch, judge)
}
