//! Finds shapes that might be digits: connected regions that keep their bounds over several
//! thresholds of brightness or hue, in the manner of maximally stable extremal regions.

use crate::geometry::Rect;
use crate::image::{Colour, Plane, magnitude, mean_colour, opponents};
use crate::ranking::best;

const LEAST_HEIGHT: f32 = 7.0;
/// Width over height, of two wide digits.
const WIDEST: f32 = 2.4;
/// Bounds the time spent on a busy image.
const MOST_BLOBS: usize = 2000;
/// The offset and the gain that bring each opponent channel into a byte.
const CHANNELS: [(f32, f32); 3] = [(0.0, 1.0), (128.0, 0.5), (128.0, 0.5)];

/// A shape of one colour.
#[derive(Clone, Copy)]
pub struct Blob {
    /// Its bounds.
    pub bounds: Rect,
    /// Its colour.
    pub ink: Colour,
}

/// A row of pixels on one side of a threshold. The first run of a region gathers its totals.
#[derive(Clone, Copy)]
struct Run {
    start: u16,
    end: u16,
    is_high: bool,
    parent: u32,
    sides: [u16; 4],
    area: u32,
}

/// A region, followed from one threshold to the next.
#[derive(Clone, Copy)]
struct Track {
    first: Rect,
    last: Rect,
    is_high: bool,
    channel: usize,
    /// The threshold at which it is thinnest, and so purest in colour.
    tightest: u8,
    thresholds: u8,
}

fn root(runs: &mut [Run], mut at: usize) -> usize {
    while runs[at].parent as usize != at {
        runs[at].parent = runs[runs[at].parent as usize].parent;
        at = runs[at].parent as usize;
    }
    at
}

fn join(runs: &mut [Run], a: usize, b: usize) {
    let (a, b) = (root(runs, a), root(runs, b));
    if a != b {
        let (gone, kept) = (runs[a.max(b)], &mut runs[a.min(b)]);
        let (old, new) = (kept.sides, gone.sides);
        kept.sides = [old[0].min(new[0]), old[1], old[2].max(new[2]), old[3].max(new[3])];
        kept.area += gone.area;
        runs[a.max(b)].parent = a.min(b) as u32;
    }
}

/// Fills `runs` with the eight-connected regions on both sides of a threshold.
fn label(plane: &Plane<u8>, threshold: u8, runs: &mut Vec<Run>) {
    runs.clear();
    let mut above = 0..0;
    for (y, row) in (0..).zip(plane.values.chunks_exact(plane.width)) {
        let (first, mut x) = (runs.len(), 0);
        while x < row.len() {
            let is_high = row[x] >= threshold;
            let length = row[x..].iter().take_while(|&&value| (value >= threshold) == is_high).count();
            let (start, end, at) = (x as u16, (x + length) as u16, runs.len());
            runs.push(Run {
                start,
                end,
                is_high,
                parent: at as u32,
                sides: [start, y, end, y + 1],
                area: length as u32,
            });
            while !above.is_empty() && runs[above.start].end < start {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].start > end {
                    break;
                }
                if runs[other].is_high == is_high {
                    join(runs, other, at);
                }
            }
            x += length;
        }
        above = first..runs.len();
    }
}

fn could_be_digits(bounds: Rect, area: u32, plane: &Plane<u8>) -> bool {
    let fill = area as f32 / (bounds.width * bounds.height);
    (LEAST_HEIGHT..plane.height as f32 / 2.0).contains(&bounds.height)
        && (0.04..WIDEST).contains(&(bounds.width / bounds.height))
        && fill > 0.08
        && (fill < 0.9 || bounds.width < 0.45 * bounds.height)
}

/// Adds the regions of one channel to `tracks`.
fn follow(plane: &Plane<u8>, channel: usize, tracks: &mut Vec<Track>) {
    let (least, most) =
        plane.values.iter().fold((255, 0), |(least, most), &value| (value.min(least), value.max(most)));
    let mut runs = Vec::new();
    // The top and the track of each region at the last threshold, from the top down.
    let mut alive: Vec<(f32, usize)> = Vec::new();
    // A dim image has its thresholds closer together.
    let step = if channel == 0 { usize::from(most - least) / 28 } else { 14 };
    for threshold in (least.saturating_add(5)..most).step_by(step.max(4)) {
        label(plane, threshold, &mut runs);
        let mut next = Vec::new();
        for (_, run) in (0..).zip(&runs).filter(|(at, run)| run.parent == *at) {
            let bounds = Rect::from_sides(run.sides.map(f32::from));
            if !could_be_digits(bounds, run.area, plane) {
                continue;
            }
            let (top, slack, is_high) = (f32::from(run.sides[1]), 1.0 + 0.07 * bounds.height, run.is_high);
            let near = alive[alive.partition_point(|other| other.0 < top - slack)..].iter();
            let same = near.take_while(|other| other.0 <= top + slack).map(|other| other.1).find(|&at| {
                let track = &tracks[at];
                track.is_high == is_high
                    && track.last.misfit(&bounds) <= slack
                    && track.first.misfit(&bounds) <= 2.0 * slack
            });
            let at = same.unwrap_or(tracks.len());
            if same.is_none() {
                tracks.push(Track {
                    first: bounds,
                    last: bounds,
                    is_high,
                    channel,
                    tightest: threshold,
                    thresholds: 0,
                });
            }
            let track = &mut tracks[at];
            (track.last, track.thresholds) = (bounds, track.thresholds.saturating_add(1));
            if is_high {
                track.tightest = threshold;
            }
            next.push((top, at));
        }
        alive = next;
    }
}

fn ink_of(track: &Track, plane: &Plane<u8>, pixels: &Plane<Colour>) -> Colour {
    let [left, top, right, bottom] =
        if track.is_high { track.last } else { track.first }.sides().map(|side| side as usize);
    let inside =
        (top..bottom).step_by(1 + (bottom - top) / 16).flat_map(|y| (left..right).map(move |x| (x, y)));
    let inked = inside.filter(|&(x, y)| (plane.at(x, y) >= track.tightest) == track.is_high);
    mean_colour(&inked.map(|(x, y)| pixels.at(x, y)).collect::<Vec<_>>())
}

fn could_follow(left: &Blob, right: &Blob) -> bool {
    let (a, b) = (left.bounds, right.bounds);
    let height = a.height.max(b.height);
    let gap = b.centre[0] - a.centre[0] - (a.width + b.width) / 2.0;
    (-0.25 * height..0.75 * height).contains(&gap)
        && b.centre[0] - a.centre[0] > 0.2 * height
        && (a.centre[1] - b.centre[1]).abs() < 0.35 * height
        && a.height.min(b.height) > 0.62 * height
        && a.width.max(b.width) < 1.25 * height
        && magnitude(left.ink - right.ink) < 50.0
}

/// Shapes that might be a whole number: single blobs, and pairs side by side.
pub fn candidates(pixels: &Plane<Colour>) -> Vec<Blob> {
    let mut tracks = Vec::new();
    let mut planes = Vec::new();
    for (channel, (offset, gain)) in CHANNELS.into_iter().enumerate() {
        let level = |x, y| (offset + gain * opponents(pixels.at(x, y))[channel]) as u8;
        planes.push(Plane::from_fn(pixels.width, pixels.height, level));
        follow(&planes[channel], channel, &mut tracks);
    }
    tracks.retain(|track| track.thresholds >= 2);

    let mut blobs: Vec<Blob> = Vec::new();
    let merit = |track: &Track| {
        f32::from(track.thresholds.min(8)) * track.last.height.sqrt() + f32::from(track.thresholds) / 8.0
    };
    for track in best(&tracks, MOST_BLOBS, merit) {
        let (first, last) = (track.first.sides(), track.last.sides());
        let bounds = Rect::from_sides([0, 1, 2, 3].map(|side| (first[side] + last[side]) / 2.0));
        let ink = ink_of(&track, &planes[track.channel], pixels);
        let is_same = |blob: &Blob| {
            blob.bounds.overlaps(&bounds)
                && blob.bounds.misfit(&bounds) < 0.12 * bounds.height
                && magnitude(blob.ink - ink) < 40.0
        };
        if !blobs.iter().any(is_same) {
            blobs.push(Blob { bounds, ink });
        }
    }

    let singles = blobs.len();
    for later in 0..singles {
        for earlier in 0..later {
            let (a, b) = (blobs[earlier], blobs[later]);
            let is_near = (a.bounds.centre[1] - b.bounds.centre[1]).abs() < a.bounds.height;
            if is_near && blobs.len() < 2 * MOST_BLOBS && (could_follow(&a, &b) || could_follow(&b, &a)) {
                blobs.push(Blob { bounds: a.bounds.union(&b.bounds), ink: (a.ink + b.ink) * 0.5 });
            }
        }
    }
    blobs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::image::colour_of;

    #[test]
    fn two_strokes_give_themselves_and_their_pair_even_at_equal_brightness() {
        let (ink, paper) = (colour_of([220, 40, 60]), colour_of([20, 150, 60]));
        let is_inked = |x, y| (20..40).contains(&y) && ((20..24).contains(&x) || (30..34).contains(&x));
        let blobs = candidates(&Plane::from_fn(64, 64, |x, y| if is_inked(x, y) { ink } else { paper }));
        let sides: Vec<_> = blobs.iter().map(|blob| blob.bounds.sides()).collect();
        assert_eq!(sides, [[20.0, 20.0, 24.0, 40.0], [30.0, 20.0, 34.0, 40.0], [20.0, 20.0, 34.0, 40.0]]);
        assert!(blobs.iter().all(|blob| magnitude(blob.ink - ink) < 1.0));
    }
}
