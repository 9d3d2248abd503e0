//! Finds a board among all the numbers in an image: numbers of one size on a lattice, with a window
//! of it that holds each of 1 to n - 1 once.

use super::digits::Sighting;
use crate::geometry::{Grid, Homography, Point, Rect, distance};
use crate::hints::{Hints, MAX_SIDE, Unreadable};
use crate::ranking::best;
use std::collections::{BTreeMap, BTreeSet};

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

/// The map from the members' sites to their marks.
fn fit<'a>(marks: &[Mark], members: impl Iterator<Item = &'a Member>) -> Option<Homography> {
    let pair = |&(at, site): &Member| (site.map(|part| part as f32), marks[at].bounds.centre);
    Homography::fit(&members.map(pair).collect::<Vec<_>>(), 0.5)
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
        map = fit(marks, members.iter())?;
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

/// The most rows or columns of a lattice that are well filled, if its numbers differ as a board's do.
fn longest_side(marks: &[Mark], members: &[Member]) -> usize {
    let numbers: BTreeSet<usize> = members.iter().map(|&(at, _)| marks[at].number).collect();
    // Numbers over 99 are misread as smaller ones.
    if numbers.len() <= (members.len() * 6 / 10).min(60) {
        return 0;
    }
    let well_filled = |axis: usize| {
        let mut counts = BTreeMap::new();
        members.iter().for_each(|(_, site)| *counts.entry(site[axis]).or_insert(0) += 1);
        let fullest = counts.values().copied().max().unwrap_or(0);
        counts.values().filter(|&&count| count > 1 && 5 * count >= 2 * fullest).count()
    };
    well_filled(0).max(well_filled(1))
}

/// A part of a lattice that may be a board.
#[derive(Clone, Copy)]
struct Window {
    grid: Grid,
    merit: f32,
    /// That of the whole lattice.
    longest_side: usize,
}

/// The best windows of a lattice.
fn windows(marks: &[Mark], members: &[Member], map: &Homography, hints: &Hints) -> Vec<Window> {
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
                found.push((merit, [left, top], [cols, rows]));
            }
        }
    }
    let longest_side = longest_side(marks, members);
    let window = |(merit, [left, top], [cols, rows]): (f32, [i32; 2], [i32; 2])| {
        // Marks outside the window, such as the words on buttons, may have bent the lattice.
        let inside = members
            .iter()
            .filter(|(_, [col, row])| (left..left + cols).contains(col) && (top..top + rows).contains(row));
        let map = fit(marks, inside).unwrap_or(*map);
        let [left, top, right, bottom] = [left, top, left + cols, top + rows].map(|site| site as f32 - 0.5);
        let grid =
            Grid { rows: rows as usize, cols: cols as usize, corners: map.quad(left, top, right, bottom) };
        Window { grid, merit, longest_side }
    };
    best(&found, 3, |window| window.0).into_iter().map(window).collect()
}

/// The best few windows, with room for other sizes in the same place and for boards elsewhere.
fn varied(windows: &[Window]) -> Vec<Grid> {
    let mut kept: Vec<Grid> = Vec::new();
    for &Window { grid, merit, .. } in windows {
        let inner = Rect::around(grid.with_margin(-0.5));
        let here: Vec<&Grid> =
            kept.iter().filter(|other| Rect::around(other.corners).overlaps(&inner)).collect();
        let of_its_size = here.iter().filter(|other| (other.rows, other.cols) == (grid.rows, grid.cols));
        let has_room = here.len() < 4 && of_its_size.count() < 2 && kept.len() < 6;
        let least = windows[0].merit * if here.is_empty() { 0.4 } else { 0.7 };
        if has_room && merit > least && !here.iter().any(|other| other.is_like(&grid)) {
            kept.push(grid);
        }
    }
    kept
}

/// The likeliest boards, best first. Their cells are centred on the numbers, not on the tiles.
pub(super) fn boards(sightings: &[Sighting], hints: &Hints) -> Result<Vec<Grid>, Unreadable> {
    let marks = marks(sightings);
    let mut lattices: Vec<Vec<Member>> = Vec::new();
    let mut found: Vec<Window> = Vec::new();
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
    let found = best(&found, found.len(), |window| window.merit);
    match found.first() {
        Some(&Window { longest_side: side, .. })
            if side > MAX_SIDE && hints.rows.or(hints.cols).is_none() =>
        {
            Err(Unreadable::TooManyCells { side })
        }
        _ => Ok(varied(&found)),
    }
}
