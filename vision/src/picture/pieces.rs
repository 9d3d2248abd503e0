//! Cuts a board into pieces, leaving out the gaps, borders and bevels between them.

use crate::edges::{steps, straightened};
use crate::geometry::{Grid, Homography, Rect};
use crate::image::{Colour, Image, Plane, View, magnitude, mean_colour, opponents};
use crate::ranking::{mean, quantile};

/// Pixels to a cell's side, while its edges are sought.
const CELL: usize = 96;
/// How far a seam may reach from where equal division puts it.
const REACH: usize = 20;
/// The slope that may be left within corners that a finger has set.
pub(super) const ROUGHNESS: f32 = 0.08;
/// Pixels to a thumbnail's side.
pub(super) const THUMBNAIL: usize = 12;

/// Where the picture shows along one axis, in the view's pixels.
#[derive(Clone, Copy)]
struct Spans {
    start: f32,
    pitch: f32,
    length: f32,
}

impl Spans {
    /// Finds the vertical seams. What all of them have in common is not part of the picture.
    fn find(pixels: &Plane<Colour>, count: usize) -> Self {
        let steps = steps(pixels);
        let column = |x: usize| {
            let (mut strength, mut lean) = (0.0, 0.0);
            for y in (0..steps.height).step_by(2) {
                let brightening = opponents(pixels.at(x, y) - pixels.at(x.saturating_sub(1), y))[0];
                strength += steps.at(x, y) / (steps.at(x, y) + 8.0);
                lean += brightening / (brightening.abs() + 2.0);
            }
            [strength, lean].map(|total| 2.0 * total / steps.height as f32)
        };
        let profile: Vec<[f32; 2]> = (0..steps.width).map(column).collect();
        // The mean of the inner seams, each with half a cell on either side.
        let folded = |pitch: f32| {
            let mut sums = [[0.0f32; 2]; CELL];
            for seam in 1..count {
                let centre = steps.width as f32 / 2.0 + (seam as f32 - count as f32 / 2.0) * pitch;
                for (at, sum) in sums.iter_mut().enumerate() {
                    let x = (centre + at as f32 - CELL as f32 / 2.0).max(0.0);
                    let [left, right] = [0, 1].map(|next| profile[(x as usize + next).min(steps.width - 1)]);
                    (0..2).for_each(|k| {
                        sum[k] += (left[k] + (right[k] - left[k]) * x.fract()) / (count - 1) as f32
                    });
                }
            }
            sums
        };
        let near = CELL / 2 - REACH..=CELL / 2 + REACH;
        let (mut pitch, mut sharpest) = (CELL as f32, 0.0);
        // The corners may take in a frame, which makes the pitch shorter, and gaps make it longer.
        for step in -48..=32 {
            let trial = CELL as f32 + step as f32 * 0.7 / count as f32;
            let sums = folded(trial);
            let contrast = |at: usize| {
                (sums[at + 1][0] - sums[at - 1][0]).powi(2)
                    + (sums[at + 1][1] - sums[at - 1][1]).powi(2) / 4.0
            };
            let sharpness = near.clone().map(contrast).sum::<f32>() * (1.0 - 0.001 * (step as f32).abs());
            if sharpness > sharpest {
                (pitch, sharpest) = (trial, sharpness);
            }
        }

        let sums = folded(pitch);
        let ambient = quantile(&sums.map(|sum| sum[0]), 0.4);
        let peak = near.clone().map(|at| sums[at][0] - ambient).fold(0.0, f32::max);
        let is_seam = |&at: &usize| sums[at][0] - ambient > (0.3 * peak).max(0.05) || sums[at][1].abs() > 0.3;
        let first = near.clone().find(is_seam).unwrap_or(CELL / 2);
        let last = near.rev().find(is_seam).unwrap_or(CELL / 2);
        let width = (last - first) as f32;
        if count == 2 {
            pitch += width / 4.0;
        }
        let start = steps.width as f32 / 2.0 - count as f32 / 2.0 * pitch + last as f32 - CELL as f32 / 2.0;
        Self { start, pitch, length: pitch - width }
    }
}

/// The cells of a board, as pieces of a picture.
pub struct Pieces<'a> {
    pub(super) grid: Grid,
    view: View<'a>,
    spans: [Spans; 2],
    pub(super) thumbnails: Vec<Vec<Colour>>,
}

impl<'a> Pieces<'a> {
    /// Cuts along the seams that it finds near the grid's lines, so the corners need not be exact.
    pub fn cut(image: &'a Image, grid: Grid) -> Self {
        let view = View::new(image, grid.corners, grid.cols * CELL, grid.rows * CELL);
        let view = straightened(&view, ROUGHNESS).unwrap_or(view);
        let pixels = view.pixels();
        let spans = [Spans::find(&pixels, grid.cols), Spans::find(&pixels.transposed(), grid.rows)];
        let mut pieces = Self { grid, view, spans, thumbnails: Vec::new() };
        pieces.thumbnails = (0..grid.cells()).map(|cell| pieces.pixels(cell, THUMBNAIL).values).collect();
        pieces
    }

    /// The grid, less any frame that its seams show it to have taken in.
    pub(super) fn unframed(&self) -> Grid {
        let sides = |Spans { start, pitch, length }: Spans, count: usize| {
            let first = start - (pitch - length) / 2.0;
            let (last, whole) = (first + count as f32 * pitch, (count * CELL) as f32);
            if first > 3.0 && last < whole - 3.0 { [first, last] } else { [0.0, whole] }
        };
        let ([left, right], [top, bottom]) =
            (sides(self.spans[0], self.grid.cols), sides(self.spans[1], self.grid.rows));
        Grid { corners: self.view.map.quad(left, top, right, bottom), ..self.grid }
    }

    /// One piece, as a square.
    pub fn pixels(&self, cell: usize, side: usize) -> Plane<Colour> {
        let [across, down] = self.spans;
        let left = across.start + (cell % self.grid.cols) as f32 * across.pitch;
        let top = down.start + (cell / self.grid.cols) as f32 * down.pitch;
        self.view.crop(Rect::from_sides([left, top, left + across.length, top + down.length]), side, side)
    }

    /// The share of a cell's width, and of its height, that was left out.
    pub fn trimmed(&self) -> [f32; 2] {
        self.spans.map(|spans| 1.0 - spans.length / spans.pitch)
    }

    /// For each cell, the logarithm of how much its colour changes from left to right.
    pub(super) fn detail(&self) -> Vec<f32> {
        let detail = |thumbnail: &Vec<Colour>| {
            let pairs = thumbnail.chunks_exact(THUMBNAIL).flat_map(|row| row[1..THUMBNAIL - 1].windows(2));
            (0.5 + mean(&pairs.map(|pair| magnitude(pair[0] - pair[1])).collect::<Vec<_>>())).ln()
        };
        self.thumbnails.iter().map(detail).collect()
    }

    /// For each cell, the log-odds that it is the blank, by its looks alone: a blank is plain, and
    /// often of the colour that shows between the tiles, or of one that no piece has.
    pub(super) fn blankness(&self) -> Vec<f32> {
        let Grid { rows, cols, .. } = self.grid;
        let [across, down] = self.spans;
        let middle = |spans: Spans| spans.start - (spans.pitch - spans.length) / 2.0;
        let crossings = Homography::scaling([across.pitch, down.pitch], [middle(across), middle(down)]);
        let ground: Vec<Colour> = (0..(rows + 1) * (cols + 1))
            .map(|at| crossings.apply([(at % (cols + 1)) as f32, (at / (cols + 1)) as f32]))
            .map(|centre| self.view.crop(Rect { centre, width: 1.0, height: 1.0 }, 1, 1).values[0])
            .collect();
        let odds = |cell: usize| {
            let colour = mean_colour(&self.thumbnails[cell]);
            let distances = |colours: &[Colour]| {
                colours.iter().map(|&other| magnitude(other - colour)).collect::<Vec<_>>()
            };
            let is_ground = quantile(&distances(&ground), 0.3) < 10.0;
            let has_colour = |other: usize| quantile(&distances(&self.thumbnails[other]), 0.1) < 12.0;
            let is_foreign = !(0..rows * cols).any(|other| other != cell && has_colour(other));
            let variation = mean(&distances(&self.thumbnails[cell]));
            2.0 * f32::from(is_ground) + 3.0 * f32::from(is_foreign) - 2.5 * (1.5 + variation).ln()
        };
        (0..rows * cols).map(odds).collect()
    }
}

/// For each thumbnail, the first of a group that all look the same as it.
pub(super) fn look_alikes(thumbnails: &[Vec<Colour>]) -> Vec<usize> {
    let is_same = |a: &[Colour], b: &[Colour]| {
        let differences: Vec<f32> = a.iter().zip(b).map(|(&a, &b)| magnitude(a - b)).collect();
        mean(&differences) < 1.5 && differences.iter().all(|&difference| difference < 7.0)
    };
    let mut firsts: Vec<usize> = Vec::new();
    for (at, thumbnail) in thumbnails.iter().enumerate() {
        let first = (0..at).find(|&other| firsts[other] == other && is_same(thumbnail, &thumbnails[other]));
        firsts.push(first.unwrap_or(at));
    }
    firsts
}
