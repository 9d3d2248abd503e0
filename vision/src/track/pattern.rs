//! Describes part of an image by the directions of its edges, and matches such descriptions by
//! normalised cross-correlation. Edges stay the same when a tile changes colour or the light changes.

use crate::geometry::{Homography, Point};
use crate::image::{Colour, Image, Plane};
use std::f32::consts::FRAC_1_SQRT_2;
use wide::f32x4;

/// How much the colour changes along each of four directions, 45° apart.
pub type Edges = f32x4;

/// The variance that noise and compression give to the edges of a plain surface.
const NOISE: f32 = 0.02;
/// The weights with which five pixels in a line are pooled into one sample.
const POOLING: [f32; 5] = [1.0 / 12.0, 3.0 / 12.0, 4.0 / 12.0, 3.0 / 12.0, 1.0 / 12.0];

/// The edges at the point where four pixels meet.
#[inline]
fn edges_between(top_left: Colour, top_right: Colour, bottom_left: Colour, bottom_right: Colour) -> Edges {
    let falling = (bottom_right - top_left) * FRAC_1_SQRT_2;
    let rising = (top_right - bottom_left) * FRAC_1_SQRT_2;
    let (across, down) = ((falling + rising) * FRAC_1_SQRT_2, (falling - rising) * FRAC_1_SQRT_2);
    let [red, green, blue, _] =
        f32x4::transpose([across * across, falling * falling, down * down, rising * rising]);
    let changes = ((red + green + blue) * (1.0 / 3.0)).sqrt();
    // Any edge changes the colour along three of the directions. This keeps mostly the nearest one.
    (changes - 0.2 * changes.reduce_add()).fast_max(Edges::ZERO)
}

/// The edges of an image, at `width` by `height` samples. `map` takes the samples' points to the image's.
pub fn edge_map(image: &Image, map: &Homography, width: usize, height: usize) -> Plane<Edges> {
    // Each sample covers two pixels each way, and pooling reaches two more on every side.
    let pixels =
        image.warp(&map.after(&Homography::scaling([0.5; 2], [-1.0; 2])), 2 * width + 4, 2 * height + 4);
    let edges = Plane::from_fn(pixels.width - 1, pixels.height - 1, |x, y| {
        edges_between(pixels.at(x, y), pixels.at(x + 1, y), pixels.at(x, y + 1), pixels.at(x + 1, y + 1))
    });
    let narrowed = Plane::from_fn(width, edges.height, |x, y| pool(|step| edges.at(2 * x + step, y)));
    // The square root keeps one strong edge, such as a cursor's, from outweighing all the faint ones.
    Plane::from_fn(width, height, |x, y| (pool(|step| narrowed.at(x, 2 * y + step)) + 2.0).sqrt())
}

#[inline]
fn pool(edges: impl Fn(usize) -> Edges) -> Edges {
    (0..POOLING.len()).fold(Edges::ZERO, |sum, step| sum + edges(step) * POOLING[step])
}

/// The sums of every `side` by `side` square of a plane, each at its top left.
fn box_sums(plane: &Plane<f32>, side: usize) -> Plane<f32> {
    let row_sums = |plane: &Plane<f32>| {
        Plane::from_fn(plane.height, plane.width + 1 - side, |y, x| {
            plane.values[y * plane.width + x..][..side].iter().sum()
        })
    };
    // Each pass also transposes.
    row_sums(&row_sums(plane))
}

/// A square of edges to look for.
pub struct Pattern {
    side: usize,
    /// The edges less their mean.
    deviations: Vec<Edges>,
    variance: f32,
}

impl Pattern {
    /// How far it is from plain, from 0 to 1.
    pub fn texture(&self) -> f32 {
        self.variance / (self.variance + 2.0 * NOISE)
    }
}

/// Where a pattern fits best, and how well.
#[derive(Clone, Copy)]
pub struct Peak {
    /// The pattern's top left, in samples.
    pub at: Point,
    /// The measure of fit there, up to 1.
    pub height: f32,
}

/// An edge map that is ready to be searched for patterns of one size.
pub struct SearchArea {
    edges: Plane<Edges>,
    side: usize,
    /// The variance under a pattern, for each place that its top left can be.
    variances: Plane<f32>,
}

impl SearchArea {
    pub fn new(edges: Plane<Edges>, side: usize) -> Self {
        let means = |value: fn(Edges) -> Edges| {
            let share = 1.0 / (4 * side * side) as f32;
            let values = |x, y| value(edges.at(x, y)).reduce_add() * share;
            box_sums(&Plane::from_fn(edges.width, edges.height, values), side)
        };
        let (means, squares) = (means(|edges| edges), means(|edges| edges * edges));
        let variance = |x, y| (squares.at(x, y) - means.at(x, y).powi(2)).max(0.0);
        Self { variances: Plane::from_fn(means.width, means.height, variance), edges, side }
    }

    /// How many places a pattern can take, across and down.
    pub fn places(&self) -> [usize; 2] {
        [self.variances.width, self.variances.height]
    }

    /// Whether there is nothing to match at a place.
    pub fn is_plain(&self, [x, y]: [usize; 2]) -> bool {
        self.variances.at(x, y) < NOISE / 4.0
    }

    fn rows(&self, [x, y]: [usize; 2]) -> impl Iterator<Item = &[Edges]> {
        (y..y + self.side).map(move |y| &self.edges.values[y * self.edges.width + x..][..self.side])
    }

    /// The pattern that is at a place.
    pub fn pattern(&self, place: [usize; 2]) -> Pattern {
        let edges: Vec<Edges> = self.rows(place).flatten().copied().collect();
        let mean = edges.iter().map(|edges| edges.reduce_add()).sum::<f32>() / (4 * edges.len()) as f32;
        Pattern {
            side: self.side,
            deviations: edges.iter().map(|&edges| edges - mean).collect(),
            variance: self.variances.at(place[0], place[1]),
        }
    }

    /// The correlation of a pattern with a place. It is near 0 if either is plain.
    pub fn correlation(&self, pattern: &Pattern, place: [usize; 2]) -> f32 {
        // Four sums, so that each addition need not wait for the last.
        let mut sums = [Edges::ZERO; 4];
        for (row, known) in self.rows(place).zip(pattern.deviations.chunks_exact(pattern.side)) {
            for ([a, b, c, d], [e, f, g, h]) in row.as_chunks().0.iter().zip(known.as_chunks().0) {
                sums = [sums[0] + a * e, sums[1] + b * f, sums[2] + c * g, sums[3] + d * h];
            }
        }
        let total = (sums[0] + sums[1] + sums[2] + sums[3]).reduce_add();
        total / (4 * pattern.deviations.len()) as f32 / self.spread(pattern, place)
    }

    fn spread(&self, pattern: &Pattern, [x, y]: [usize; 2]) -> f32 {
        ((pattern.variance + NOISE) * (self.variances.at(x, y) + NOISE)).sqrt()
    }

    /// Like the correlation, but two plain surfaces are alike.
    pub fn similarity(&self, pattern: &Pattern, place: [usize; 2]) -> f32 {
        self.correlation(pattern, place) + NOISE / self.spread(pattern, place)
    }
}

/// Climbs from `start` to the nearest peak of `fit` within `reach` samples.
pub fn climb(fit: impl Fn([usize; 2]) -> f32, start: [usize; 2], reach: usize) -> Peak {
    let (mut place, mut height) = (start, fit(start));
    loop {
        let mut peak = Peak { at: place.map(|at| at as f32), height };
        let (mut next, mut highest) = (place, height);
        for axis in (0..2).filter(|&axis| place[axis].abs_diff(start[axis]) < reach) {
            let [before, after] = [place[axis] - 1, place[axis] + 1].map(|at| {
                let mut beside = place;
                beside[axis] = at;
                let height = fit(beside);
                if height > highest {
                    (next, highest) = (beside, height);
                }
                height
            });
            // The top of the parabola through the three lies between samples.
            let offset = 0.5 * (after - before) / (2.0 * height - before - after).max(1e-3);
            peak.at[axis] += offset;
            peak.height += 0.25 * (after - before) * offset;
        }
        if next == place {
            return peak;
        }
        (place, height) = (next, highest);
    }
}
