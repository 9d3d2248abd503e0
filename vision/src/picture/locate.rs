//! Finds a grid of tiles by their edges alone.

use super::pieces::ROUGHNESS;
use crate::edges::{straightened, vertical_edges};
use crate::geometry::{Grid, Homography};
use crate::hints::Hints;
use crate::image::{Colour, Image, Plane, View};
use crate::ranking::{best, mean, ranked};
use std::ops::RangeInclusive;

const VIEW_PIXELS: f32 = 4e5;
/// The smallest cell, in the view's pixels.
const LEAST_PITCH: f32 = 18.0;
const MOST_PEAKS: usize = 48;
const MOST_DIVISIONS: usize = 250;
/// A tile's side counts for a grid if more than this share of it is an edge.
const EDGE_SHARE: f32 = 0.45;
/// The share of the view, on each side, that lies outside corners that were given.
const MARGIN: f32 = 0.03;

/// Tiles of one size along an axis, with equal gaps between them.
#[derive(Clone, Copy)]
struct Division {
    start: f32,
    end: f32,
    gap: f32,
    count: usize,
}

impl Division {
    fn pitch(&self) -> f32 {
        (self.end - self.start + self.gap) / self.count as f32
    }

    /// The first and last side of each tile.
    fn tiles(&self) -> impl Iterator<Item = [usize; 2]> {
        let (Self { start, gap, .. }, pitch) = (*self, self.pitch());
        (0..self.count)
            .map(move |at| [0.0, pitch - gap].map(|side| (start + at as f32 * pitch + side + 0.5) as usize))
    }
}

/// The vertical edges of a view.
struct Lines {
    /// For each `x`, a row of running totals of edges down it, give or take a pixel.
    totals: Plane<f32>,
    /// For each `x`, the strength of its long edges.
    profile: Vec<f32>,
}

impl Lines {
    fn new(pixels: &Plane<Colour>) -> Self {
        const RUN: usize = 16;
        let edges = vertical_edges(pixels);
        let mut total = 0.0;
        let totals = Plane::from_fn(edges.height + 1, edges.width + 1, |y, x| {
            total = match (y, x) {
                (0, _) => 0.0,
                // A board may be cropped to its tiles.
                _ if x == 0 || x == edges.width => total + EDGE_SHARE + 0.1,
                _ => {
                    total
                        + edges.at(x, y - 1).max(
                            0.8 * edges.at(x - 1, y - 1).max(edges.at((x + 1).min(edges.width - 1), y - 1)),
                        )
                }
            };
            total
        });
        let strength = |line: &[f32]| {
            line.windows(RUN + 1).map(|run| ((run[RUN] - run[0]) / RUN as f32).powi(3)).sum::<f32>().sqrt()
        };
        Self { profile: totals.values.chunks_exact(totals.width).map(strength).collect(), totals }
    }

    /// The divisions whose sides all lie on strong lines.
    fn divisions(&self, counts: RangeInclusive<usize>, fills_view: bool) -> Vec<Division> {
        let (profile, last) = (&self.profile, self.profile.len() - 1);
        let prominence = |x: usize| {
            let is_peak = x > 0 && x < last && profile[x] > profile[x - 1] && profile[x] >= profile[x + 1];
            if is_peak { profile[x] } else { 0.0 }
        };
        let inset = if fills_view { MARGIN * last as f32 } else { 0.0 };
        let mut ends = vec![inset, last as f32 - inset];
        ends.extend(
            ranked(&(0..=last).map(prominence).collect::<Vec<_>>(), MOST_PEAKS).into_iter().map(|x| x as f32),
        );
        let usual = mean(profile);
        let merit = |division: &Division| {
            let (mut total, mut weakest) = (0.0, f32::MAX);
            for [first, second] in division.tiles() {
                let sides =
                    [first, second].map(|x| if x == 0 || x >= last { 2.0 * usual } else { profile[x] });
                (total, weakest) = (total + sides[0] + sides[1], weakest.min(sides[0]).min(sides[1]));
            }
            (total / (4 * division.count) as f32 + weakest / 2.0 - usual) * (division.count as f32).sqrt()
        };
        let mut found = Vec::new();
        for &start in &ends {
            for &end in ends.iter().filter(|&&end| !fills_view || start.max(last as f32 - end) < 2.0 * inset)
            {
                for count in counts.clone() {
                    let pitch = (end - start) / count as f32;
                    if pitch >= LEAST_PITCH {
                        let gaps = (0..(0.16 * pitch) as u16).map(|gap| Division {
                            start,
                            end,
                            gap: gap.into(),
                            count,
                        });
                        found.extend(best(&gaps.collect::<Vec<_>>(), 1, merit));
                    }
                }
            }
        }
        best(&found, MOST_DIVISIONS, merit)
    }

    /// The length of the tiles' vertical sides that is edge, beyond what chance would give.
    fn support(&self, across: &Division, down: &Division) -> f32 {
        let mut support = 0.0;
        for [top, bottom] in down.tiles() {
            let length = (bottom - top) as f32;
            for x in across.tiles().flatten() {
                let share = (self.totals.at(bottom, x) - self.totals.at(top, x)) / length;
                support += (share - EDGE_SHARE).min(0.45) * length;
            }
        }
        support
    }
}

/// A possible grid.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub grid: Grid,
    pub score: f32,
    /// The mean share of its tiles' sides that is edge, along the axis where that is less.
    pub clarity: f32,
}

fn search(view: &View, hints: &Hints, most: usize, found: &mut Vec<Found>) {
    let pixels = view.pixels();
    let (vertical, horizontal) = (Lines::new(&pixels), Lines::new(&pixels.transposed()));
    let counts = |given: Option<usize>| given.map_or(2..=most, |count| count..=count);
    let downs = horizontal.divisions(counts(hints.rows), hints.corners.is_some());
    for across in vertical.divisions(counts(hints.cols), hints.corners.is_some()) {
        let mut partners = Vec::new();
        for down in &downs {
            let oblong = (across.pitch() / down.pitch()).ln().abs();
            if oblong < 0.8 {
                let supports = [vertical.support(&across, down), horizontal.support(down, &across)];
                let sides = 2.0 * (across.count * down.count) as f32;
                let corners = view.map.quad(across.start, down.start, across.end, down.end);
                let likeness = 1.0 - 0.25 * oblong - 0.1 * f32::from(across.count != down.count);
                partners.push(Found {
                    grid: Grid {
                        rows: down.count,
                        cols: across.count,
                        corners: hints.corners.unwrap_or(corners),
                    },
                    score: (supports[0] + supports[1] + supports[0].min(supports[1])) * likeness,
                    clarity: EDGE_SHARE
                        + (supports[0] / down.pitch()).min(supports[1] / across.pitch()) / sides,
                });
            }
        }
        found.extend(best(&partners, 3, |partner| partner.score));
    }
}

/// The likeliest grids of up to `most` rows and columns, best first.
pub(super) fn grids(image: &Image, hints: &Hints, most: usize) -> Vec<Found> {
    let around =
        |corners| Homography::onto([1.0; 2], corners).quad(-MARGIN, -MARGIN, 1.0 + MARGIN, 1.0 + MARGIN);
    let view =
        View::fitting(image, hints.corners.map_or(image.corners(), around), VIEW_PIXELS / 3.0, VIEW_PIXELS);
    let mut found = Vec::new();
    search(&view, hints, most, &mut found);
    if let Some(view) = straightened(&view, if hints.corners.is_some() { ROUGHNESS } else { 0.36 }) {
        search(&view, hints, most, &mut found);
    }
    let mut distinct: Vec<Found> = Vec::new();
    for next in best(&found, 200, |found| found.score) {
        if distinct.len() < 4 && !distinct.iter().any(|other| other.grid.is_like(&next.grid)) {
            distinct.push(next);
        }
    }
    distinct
}
