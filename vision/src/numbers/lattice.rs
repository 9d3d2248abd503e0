//! Finds a board among all the numbers in an image: numbers of one size on a lattice, with a window
//! of it that holds each of 1 to n - 1 once.

use super::digits::Sighting;
use crate::geometry::{Grid, Homography, Point, Rect, distance};
use crate::ranking::best;
use crate::read::{Hints, MAX_SIDE};

const MOST_MARKS: usize = 250;
/// How far, in cells, a number may lie from its site.
const SLACK: f32 = 0.23;

#[derive(Clone, Copy)]
struct Mark {
    bounds: Rect,
    number: usize,
    weight: f32,
}

impl Mark {
    fn is_sized_like(&self, other: &Self) -> bool {
        (0.66..1.5).contains(&(self.bounds.height / other.bounds.height))
    }
}

/// A mark's index, and its column and row on the lattice.
type Member = (usize, [i32; 2]);

/// One mark for each number that was seen clearly.
fn marks(sightings: &[Sighting]) -> Vec<Mark> {
    let mark = |sighting: &Sighting| {
        let number = sighting.likeliest();
        Mark {
            bounds: sighting.blob.bounds,
            number,
            weight: (sighting.presence * sighting.chance(number)).sqrt(),
        }
    };
    let clear: Vec<Mark> = sightings.iter().map(mark).filter(|mark| mark.weight > 0.25).collect();
    let mut marks: Vec<Mark> = Vec::new();
    // A whole number goes before one of its digits.
    for mark in best(&clear, 4 * MOST_MARKS, |mark| mark.weight + 0.1 * f32::from(mark.number > 9)) {
        if !marks.iter().any(|other| other.bounds.overlaps(&mark.bounds) && other.is_sized_like(&mark)) {
            marks.push(mark);
        }
    }
    marks.truncate(MOST_MARKS);
    marks
}

/// The nearest marks that could be next to `seed` along an axis, each with the step towards higher sites.
fn neighbours(marks: &[Mark], seed: &Mark, axis: usize) -> Vec<(usize, Point)> {
    let mut found = Vec::new();
    for (at, mark) in marks.iter().enumerate().filter(|(_, mark)| mark.is_sized_like(seed)) {
        let step = [0, 1].map(|axis| mark.bounds.centre[axis] - seed.bounds.centre[axis]);
        let length = step[axis].abs();
        if (1.05..14.0).contains(&(length / seed.bounds.height)) && step[1 - axis].abs() < 0.75 * length {
            found.push((at, step.map(|part| part * step[axis].signum())));
        }
    }
    best(&found, 2, |(_, step)| -distance(*step, [0.0; 2]))
}

/// Gathers the marks on a lattice, from its origin outwards, refitting it on the way.
fn grow(marks: &[Mark], seed: &Mark, mut map: Homography) -> Option<(Homography, Vec<Member>)> {
    let mut members: Vec<Member> = Vec::new();
    for reach in [1.0, 2.0, 3.0, 5.0, 9.0, 9.0] {
        let inverse = map.inverse();
        members.clear();
        for (at, mark) in marks.iter().enumerate().filter(|(_, mark)| mark.is_sized_like(seed)) {
            let place = inverse.apply(mark.bounds.centre);
            let site = place.map(|part| part.round() as i32);
            let fits =
                place.iter().all(|part| part.abs() < reach + 0.5 && (part - part.round()).abs() < SLACK);
            if fits && members.iter().all(|member| member.1 != site) {
                members.push((at, site));
            }
        }
        let pair = |&(at, site): &Member| (site.map(|part| part as f32), marks[at].bounds.centre);
        map = Homography::fit(&members.iter().map(pair).collect::<Vec<_>>(), 0.5)?;
    }
    Some((map, members))
}

/// How like a board a window of the lattice is.
fn merit(marks: &[Mark], members: &[Member], [left, top]: [i32; 2], [cols, rows]: [i32; 2]) -> f32 {
    let cells = (rows * cols) as usize;
    let (mut seen, mut filled, mut merit) = (0u128, 1, 0.0);
    for &(at, [col, row]) in members {
        if (left..left + cols).contains(&col) && (top..top + rows).contains(&row) {
            let Mark { number, weight, .. } = marks[at];
            // Some games write 0 or n on the blank.
            let is_new = number <= cells && seen >> (number % cells) & 1 == 0;
            merit += if is_new { weight } else { -0.5 * weight };
            (seen, filled) =
                (seen | u128::from(is_new) << (number % cells), filled + usize::from(number % cells != 0));
        }
    }
    merit - 0.35 * cells.abs_diff(filled) as f32
}

/// The best windows of a lattice.
fn windows(marks: &[Mark], members: &[Member], map: &Homography, hints: &Hints) -> Vec<(f32, Grid)> {
    // The first site and the length of each run of sites along an axis. A whole outer line may have been missed.
    let runs = |axis: usize, given: Option<usize>| {
        let sites = members.iter().map(|member| member.1[axis]);
        let (first, last) = sites.fold((0, 0), |(first, last), site| (site.min(first), site.max(last)));
        let lengths = given.map_or(2..=MAX_SIDE as i32, |given| given as i32..=given as i32);
        lengths
            .flat_map(|length| (first - 1..=last + 2 - length).map(move |start| (start, length)))
            .collect::<Vec<_>>()
    };
    let mut found = Vec::new();
    let downs = runs(1, hints.rows);
    for (left, cols) in runs(0, hints.cols) {
        for &(top, rows) in downs.iter().filter(|down| ((down.1 * cols) as usize) < 3 * members.len()) {
            let merit = merit(marks, members, [left, top], [cols, rows]);
            if merit > 1.5 {
                let [left, top, right, bottom] =
                    [left, top, left + cols, top + rows].map(|site| site as f32 - 0.5);
                let corners = map.quad(left, top, right, bottom);
                found.push((merit, Grid { rows: rows as usize, cols: cols as usize, corners }));
            }
        }
    }
    best(&found, 3, |window| window.0)
}

/// The likeliest boards, best first. Their cells are centred on the numbers, not on the tiles.
pub(super) fn boards(sightings: &[Sighting], hints: &Hints) -> Vec<Grid> {
    let marks = marks(sightings);
    let mut lattices: Vec<Vec<Member>> = Vec::new();
    let mut found: Vec<(f32, Grid)> = Vec::new();
    for (at, seed) in marks.iter().enumerate() {
        let below = neighbours(&marks, seed, 1);
        for (beside, across) in neighbours(&marks, seed, 0) {
            for &(under, down) in &below {
                let lengths = [across, down].map(|step| distance(step, [0.0; 2]));
                let cosine = (across[0] * down[0] + across[1] * down[1]) / (lengths[0] * lengths[1]);
                let is_known = |members: &Vec<Member>| {
                    let site =
                        |mark: usize| members.iter().find(|member| member.0 == mark).map(|member| member.1);
                    let step = |to: usize| {
                        site(at).zip(site(to)).map(|(a, b)| [a[0].abs_diff(b[0]), a[1].abs_diff(b[1])])
                    };
                    step(beside) == Some([1, 0]) && step(under) == Some([0, 1])
                };
                if cosine.abs() > 0.45
                    || !(0.35..3.5).contains(&(lengths[0] / lengths[1]))
                    || lattices.iter().any(is_known)
                {
                    continue;
                }
                let [x, y] = seed.bounds.centre;
                let map = Homography([[across[0], down[0], x], [across[1], down[1], y], [0.0, 0.0, 1.0]]);
                if let Some((map, members)) = grow(&marks, seed, map) {
                    found.extend(windows(&marks, &members, &map, hints));
                    lattices.push(members);
                }
            }
        }
    }
    let found = best(&found, 12, |window| window.0);
    let mut boards: Vec<Grid> = Vec::new();
    for (_, grid) in found.iter().filter(|window| window.0 > 0.7 * found[0].0) {
        if boards.len() < 3 && !boards.iter().any(|other| other.is_like(grid)) {
            boards.push(*grid);
        }
    }
    boards
}
