//! Finds a board whose pieces are known but may be in any order. At each size, it marks every place
//! that looks like some piece, and then looks for a lattice of such places.

use super::align::{CELL, Landmarks, SIDE};
use super::pattern::{SearchArea, edge_map};
use crate::geometry::{Grid, Homography, Point, Rect, distance};
use crate::image::{Image, Plane};
use crate::ranking::best;

/// The ratio between one size that is tried and the next.
const SIZE_STEP: f32 = 1.2;
/// The turns that are tried at each size, in radians.
const TURNS: [f32; 7] = [0.0, -0.07, 0.07, -0.14, 0.14, -0.22, 0.22];
/// The fewest pixels to a cell's side.
const SMALLEST_CELL: f32 = 14.0;
/// Smaller sizes are tried until one needs this many correlations of a piece with a place.
const USUAL_CORRELATIONS: f32 = 2e6;
/// They are tried at least down to this share of the last size,
const LEAST_ZOOM: f32 = 0.6;
/// unless that needs more correlations than this.
const MOST_CORRELATIONS: f32 = 15e6;
/// The mean correlation that makes a lattice worth a closer look, as a share of that of a perfect one.
const PROMISING: f32 = 0.55;

/// For each place, the best correlation of any piece within one sample of it.
fn likeness(area: &SearchArea, landmarks: &Landmarks) -> Plane<f32> {
    let [width, height] = area.places();
    let exact = Plane::from_fn(width, height, |x, y| {
        if area.is_plain([x, y]) {
            return 0.0;
        }
        landmarks.0.iter().map(|pattern| area.correlation(pattern, [x, y])).fold(0.0, f32::max)
    });
    // Each pass also transposes.
    let spread = |plane: &Plane<f32>| {
        Plane::from_fn(plane.height, plane.width, |y, x| {
            let beside = plane.at(x.saturating_sub(1), y).max(plane.at((x + 1).min(plane.width - 1), y));
            plane.at(x, y).max(0.95 * beside)
        })
    };
    spread(&spread(&exact))
}

/// A place for the board.
#[derive(Clone, Copy)]
struct Candidate {
    /// Takes points that are measured in cells to the search area.
    map: Homography,
    centre: Point,
    /// The sum of the likeness at its cells.
    score: f32,
}

/// The best places for a lattice that is turned and scaled by `shape`.
fn lattices(likeness: &Plane<f32>, grid: &Grid, shape: Homography, least: f32) -> Vec<Candidate> {
    let centred =
        shape.after(&Homography::scaling([1.0; 2], [grid.cols, grid.rows].map(|cells| cells as f32 / -2.0)));
    let offsets: Vec<[isize; 2]> = (0..grid.cells())
        .map(|cell| centred.apply(grid.centre(cell)).map(|at| at.round() as isize))
        .collect();
    let [across, down] =
        [0, 1].map(|axis| offsets.iter().map(|at| at[axis].unsigned_abs()).max().unwrap_or(0));
    let mut found = Vec::new();
    for y in down..likeness.height.saturating_sub(down) {
        let mut scores = vec![0.0; likeness.width.saturating_sub(2 * across)];
        for &[right, below] in &offsets {
            let first = y.wrapping_add_signed(below) * likeness.width + across.wrapping_add_signed(right);
            scores
                .iter_mut()
                .zip(likeness.values.iter().skip(first))
                .for_each(|(score, value)| *score += value);
        }
        for (x, &score) in (across..).zip(&scores).filter(|&(_, &score)| score > least) {
            let centre = [x, y].map(|at| (at + SIDE / 2) as f32);
            found.push(Candidate {
                map: Homography::scaling([1.0; 2], centre).after(&centred),
                centre,
                score,
            });
        }
    }
    distinct(found)
}

/// The best few candidates that are in different places.
fn distinct(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut kept = Vec::new();
    while let Some(next) = best(&candidates, 1, |candidate| candidate.score).pop().filter(|_| kept.len() < 3)
    {
        candidates.retain(|other| distance(other.centre, next.centre) > 0.6 * CELL as f32);
        kept.push(next);
    }
    kept
}

/// Places for a board whose cells are about `cell` pixels wide and high, and turned by about `turn`.
pub fn candidates(image: &Image, landmarks: &Landmarks, like: &Grid, cell: [f32; 2], turn: f32) -> Vec<Grid> {
    let axes =
        Homography::rotation(turn).after(&Homography::scaling(cell.map(|side| side / CELL as f32), [0.0; 2]));
    let bounds = Rect::around(image.corners().map(|corner| axes.inverse().apply(corner)));
    // A board may fill the frame, or run a little off it.
    let [left, top, ..] = bounds.sides().map(|side| side - 3.0);
    let [width, height] = [bounds.width, bounds.height].map(|side| side as usize + 6);
    let is_too_small = width < like.cols * CELL * 9 / 10 || height < like.rows * CELL * 9 / 10;
    if is_too_small || (width * height * like.cells()) as f32 > MOST_CORRELATIONS {
        return Vec::new();
    }
    let to_image = axes.after(&Homography::scaling([1.0; 2], [left, top]));
    let likeness = likeness(&SearchArea::new(edge_map(image, &to_image, width, height), SIDE), landmarks);

    let perfect: f32 = landmarks.0.iter().map(|pattern| pattern.texture()).sum();
    let mut found = Vec::new();
    for turn in TURNS {
        for zoom in [1.0, 0.94, 1.06] {
            let shape =
                Homography::rotation(turn).after(&Homography::scaling([zoom * CELL as f32; 2], [0.0; 2]));
            found.extend(lattices(&likeness, like, shape, PROMISING * perfect));
        }
    }
    let in_image = |Candidate { map, .. }| {
        let corners = to_image.after(&map).quad(0.0, 0.0, like.cols as f32, like.rows as f32);
        Grid { corners, ..*like }
    };
    distinct(found).into_iter().map(in_image).collect()
}

/// The angle of a grid's rows.
pub fn turn_of(grid: &Grid) -> f32 {
    let [a, b, c, d] = grid.corners;
    (b[1] - a[1] + c[1] - d[1]).atan2(b[0] - a[0] + c[0] - d[0])
}

/// For each size in turn, the places in a whole frame for a board that was last seen on `last`. Large
/// sizes come first, because they are quickest to search and a preview is smaller than its board.
pub fn anywhere(image: &Image, landmarks: &Landmarks, last: &Grid) -> impl Iterator<Item = Vec<Grid>> {
    let (cell, [width, height]) = (last.cell_size(), image.size());
    let turn = turn_of(last);
    // A board that was filmed askew may be upright in the next picture.
    let turns = if turn.abs() < 0.12 { vec![0.0] } else { vec![turn, 0.0] };
    let correlations = width * height / (cell[0] * cell[1]) * (CELL * CELL * last.cells()) as f32;
    let affordable = (correlations / USUAL_CORRELATIONS).sqrt().min(LEAST_ZOOM);
    let smallest = affordable.max(SMALLEST_CELL / cell[0].min(cell[1]));
    let largest = (width / last.cols as f32 / cell[0]).max(height / last.rows as f32 / cell[1]) * SIZE_STEP;
    let [first, end] = [smallest, largest].map(|zoom| zoom.log(SIZE_STEP).round() as i32);
    (first..=end).rev().map(move |step| {
        let cell = cell.map(|side| side * SIZE_STEP.powi(step));
        turns.iter().flat_map(|&turn| candidates(image, landmarks, last, cell, turn)).collect()
    })
}
