//! Straight edges, and the perspective that makes them upright.

use crate::geometry::{Homography, Point};
use crate::image::{Colour, Plane, View, magnitude};

/// How much the colour changes from each pixel's left neighbour to itself.
pub fn steps(pixels: &Plane<Colour>) -> Plane<f32> {
    Plane::from_fn(pixels.width, pixels.height, |x, y| {
        magnitude(pixels.at(x, y) - pixels.at(x.saturating_sub(1), y))
    })
}

/// How surely, from 0 to 1, a near-vertical edge runs down the left side of each pixel. A faint
/// edge on a plain ground counts as much as a strong one in a texture.
pub fn vertical_edges(pixels: &Plane<Colour>) -> Plane<f32> {
    let (width, height) = (pixels.width, pixels.height);
    let steps = steps(pixels);
    let smooth = Plane::from_fn(width, height, |x, y| {
        (steps.at(x, y.saturating_sub(1)) + steps.at(x, y) + steps.at(x, (y + 1).min(height - 1))) / 3.0
    });
    Plane::from_fn(width, height, |x, y| {
        let beside = |offset: isize| smooth.at(x.saturating_add_signed(offset).min(width - 1), y);
        let step = beside(0).min(1.5 * steps.at(x, y));
        if step < 1.5 || step < beside(-1) || step < beside(1) {
            return 0.0;
        }
        // The quieter side, because a gap's other edge may lie on one of them.
        let ambient = (beside(-2) + beside(-3) + beside(-4)).min(beside(2) + beside(3) + beside(4)) / 3.0;
        ((step / (ambient + 1.5) - 1.0) / 1.5).clamp(0.0, 1.0)
    })
}

/// The slope at the middle, and the convergence, of the family of near-vertical lines that most
/// edges lie on. Each is sought up to `reach`, in units of half the longer side.
fn vanishing(pixels: &Plane<Colour>, reach: f32) -> [f32; 2] {
    const MOST_POINTS: usize = 6000;
    const STEPS: i32 = 12;
    let edges = vertical_edges(pixels);
    let unit = edges.width.max(edges.height) as f32 / 2.0;
    let strong: Vec<usize> = (0..edges.values.len()).filter(|&at| edges.values[at] > 0.8).collect();
    let centred = |at: usize, side: usize| (at as f32 - side as f32 / 2.0) / unit;
    let point =
        |&at: &usize| [centred(at % edges.width, edges.width), centred(at / edges.width, edges.height)];
    let points: Vec<Point> = strong.iter().step_by(1 + strong.len() / MOST_POINTS).map(point).collect();

    let sharpness = |[slope, convergence]: [f32; 2], bin: f32| {
        let mut counts = vec![0.0; (4.0 / bin) as usize];
        for &[x, y] in &points {
            let at = ((x - slope * y) / (1.0 + convergence * y) + 2.0) / bin;
            if let Some([left, right, ..]) = counts.get_mut(at as usize..) {
                let share = at - (at as usize) as f32;
                (*left, *right) = (*left + 1.0 - share, *right + share);
            }
        }
        // Summing neighbours keeps a line that falls between two bins from counting less.
        counts
            .windows(6)
            .map(|bins| (bins[0] + 2.0 * bins[1] + bins[2] - bins[3] - 2.0 * bins[4] - bins[5]).powi(2))
            .sum::<f32>()
    };
    let (mut found, mut step, mut steps) = ([0.0; 2], reach / STEPS as f32, STEPS);
    while step * unit > 0.2 {
        let (centre, bin) = (found, (step / 3.0).max(0.7 / unit));
        let mut sharpest = sharpness(centre, bin);
        for slope in -steps..=steps {
            for convergence in -steps..=steps {
                let trial = [centre[0] + slope as f32 * step, centre[1] + convergence as f32 * step];
                let score = sharpness(trial, bin);
                if score > sharpest {
                    (found, sharpest) = (trial, score);
                }
            }
        }
        (step, steps) = (step / 2.0, 2);
    }
    // A screenshot is exactly upright, and resampling would only blur it.
    if sharpness(found, 0.7 / unit) > 1.1 * sharpness([0.0; 2], 0.7 / unit) { found } else { [0.0; 2] }
}

/// The view, tilted so that its main lines are upright, or `None` if they already are.
pub fn straightened<'a>(view: &View<'a>, reach: f32) -> Option<View<'a>> {
    let pixels = view.pixels();
    let (down, across) = (vanishing(&pixels, reach), vanishing(&pixels.transposed(), reach));
    let half = [view.width as f32 / 2.0, view.height as f32 / 2.0];
    let uncentre = Homography::scaling([half[0].max(half[1]); 2], half);
    let tilt = Homography([[1.0, down[0], 0.0], [across[0], 1.0, 0.0], [-across[1], -down[1], 1.0]]);
    let map = view.map.after(&uncentre).after(&tilt).after(&uncentre.inverse());
    ([down, across] != [[0.0; 2]; 2]).then_some(View { map, ..*view })
}
