//! Moves a grid that is nearly right onto the tiles. Each piece is sought round its cell, and a
//! perspective map is fitted to where they turn up.

use super::pattern::{Pattern, Peak, SearchArea, climb, edge_map};
use crate::geometry::{Grid, Homography, Point, distance, is_convex, rectangle};
use crate::image::Image;
use crate::ranking::quantile;

/// Samples to a cell's side.
pub const CELL: usize = 10;
/// Samples to the side of a piece's pattern, which leaves out the seams.
pub const SIDE: usize = 8;
/// How many samples from its cell a piece is sought.
const REACH: usize = 4;
/// A piece that lies this many cells from where the others put it counts half. It may be sliding.
const TOLERANCE: f32 = 0.05;
/// A correction of less than this many cells is not worth making.
const LEAST_CORRECTION: f32 = 0.025;
/// Nor is one that adds less than this to the agreement, as bending a grid of few cells can by chance.
const LEAST_GAIN: f32 = 0.25;

/// The pieces at the low resolution that serves to find them.
pub struct Landmarks(pub Vec<Pattern>);

/// The edges over a grid, and as far round it as pieces are sought.
fn search_area(image: &Image, grid: &Grid) -> SearchArea {
    let to_cells = Homography::scaling([1.0 / CELL as f32; 2], [-(REACH as f32) / CELL as f32; 2]);
    let [width, height] = [grid.cols, grid.rows].map(|cells| cells * CELL + 2 * REACH);
    SearchArea::new(edge_map(image, &grid.map().after(&to_cells), width, height), SIDE)
}

/// Where in the search area a piece is that lies exactly in its cell.
fn place_of(grid: &Grid, cell: usize) -> [usize; 2] {
    [cell % grid.cols, cell / grid.cols].map(|at| at * CELL + REACH + (CELL - SIDE) / 2)
}

/// The best match of any of the patterns near a place.
fn seek(area: &SearchArea, patterns: &[Pattern], [x, y]: [usize; 2]) -> Peak {
    let (mut found, mut highest) = ((&patterns[0], [x, y]), f32::MIN);
    for pattern in patterns {
        for place in (y - 3..=y + 3).flat_map(|y| (x - 3..=x + 3).map(move |x| [x, y])) {
            // Along a stripe all places match alike, and the nearest should win.
            let steps = place[0].abs_diff(x) + place[1].abs_diff(y);
            let merit = area.correlation(pattern, place) - 0.01 * steps as f32;
            if merit > highest {
                (found, highest) = ((pattern, place), merit);
            }
        }
    }
    climb(|place| area.correlation(found.0, place), found.1, REACH - 2)
}

/// The map that takes most of the pairs' first points to their second, by iteratively reweighted
/// least squares. Points are measured in cells.
fn fit(grid: &Grid, mut pairs: Vec<(Point, Point)>, trust: &[f32]) -> Option<Homography> {
    /// The weight with which each corner follows the median shift, for when few pieces are seen.
    const ANCHOR: f32 = 0.01;
    let median = |axis: usize| {
        quantile(&pairs.iter().map(|(from, to)| to[axis] - from[axis]).collect::<Vec<_>>(), 0.5)
    };
    let mut map = Homography::scaling([1.0; 2], [median(0), median(1)]);
    pairs.extend(
        rectangle(0.0, 0.0, grid.cols as f32, grid.rows as f32).map(|corner| (corner, map.apply(corner))),
    );
    for tolerance in [2.0 * TOLERANCE, TOLERANCE, TOLERANCE] {
        let weight = |(&(from, to), trust): (&(Point, Point), &f32)| {
            trust / (1.0 + (distance(map.apply(from), to) / tolerance).powi(4))
        };
        let weights: Vec<f32> = pairs.iter().zip(trust).map(weight).chain([ANCHOR; 4]).collect();
        map = Homography::fit_weighted(&pairs, &weights, 0.3)?;
    }
    Some(map)
}

impl Landmarks {
    pub fn learn(image: &Image, grid: &Grid) -> Self {
        let area = search_area(image, grid);
        Self((0..grid.cells()).map(|cell| area.pattern(place_of(grid, cell))).collect())
    }

    /// The patterns that may be in a cell.
    fn sought(&self, expected: Option<&[usize]>, cell: usize) -> &[Pattern] {
        expected.map_or(&self.0[..], |pieces| std::slice::from_ref(&self.0[pieces[cell]]))
    }

    /// How well the pieces match exactly where a grid puts them.
    fn agreement(&self, area: &SearchArea, grid: &Grid, expected: Option<&[usize]>) -> f32 {
        let in_cell = |cell: usize| {
            let patterns = self.sought(expected, cell).iter();
            patterns
                .map(|pattern| area.correlation(pattern, place_of(grid, cell)))
                .fold(0.0, f32::max)
                .powi(2)
        };
        (0..grid.cells()).map(in_cell).sum()
    }

    /// The grid that one look suggests, or `None` if too few pieces turn up or it has not moved.
    fn corrected(&self, area: &SearchArea, grid: &Grid, expected: Option<&[usize]>) -> Option<Grid> {
        let (mut pairs, mut trust) = (Vec::new(), Vec::new());
        for cell in 0..grid.cells() {
            let (place, centre) = (place_of(grid, cell), grid.centre(cell));
            let peak = seek(area, self.sought(expected, cell), place);
            if peak.height > 0.5 {
                let shifted = |axis: usize| centre[axis] + (peak.at[axis] - place[axis] as f32) / CELL as f32;
                pairs.push((centre, [shifted(0), shifted(1)]));
                trust.push(peak.height.powi(6));
            }
        }
        if pairs.len() < 2 {
            return None;
        }
        let correction = fit(grid, pairs, &trust)?;
        let outline = rectangle(0.0, 0.0, grid.cols as f32, grid.rows as f32);
        let moved = quantile(&outline.map(|corner| distance(corner, correction.apply(corner))), 1.0);
        let corners = outline.map(|corner| grid.map().apply(correction.apply(corner)));
        (is_convex(corners) && (LEAST_CORRECTION..1.0).contains(&moved)).then_some(Grid { corners, ..*grid })
    }

    /// Whether the pieces lie where `grid` puts them about as well as where `other` does.
    pub fn fit_as_well(&self, image: &Image, pieces: &[usize], grid: &Grid, other: &Grid) -> bool {
        let agreement = |grid| self.agreement(&search_area(image, grid), grid, Some(pieces));
        agreement(other) - agreement(grid) < LEAST_GAIN
    }

    /// The grid that lies on the tiles. `expected` has the piece in each cell, if that is roughly known.
    /// A correction is kept only if it makes the pieces match better, so a still board does not drift.
    pub fn align(&self, image: &Image, mut grid: Grid, expected: Option<&[usize]>) -> Grid {
        let mut area = search_area(image, &grid);
        for _ in 0..4 {
            let Some(next) = self.corrected(&area, &grid, expected) else { break };
            let next_area = search_area(image, &next);
            let gain = self.agreement(&next_area, &next, expected) - self.agreement(&area, &grid, expected);
            if gain < LEAST_GAIN {
                break;
            }
            (grid, area) = (next, next_area);
        }
        grid
    }
}
