//! Matches pieces to the finished picture. It alternates between placing the pieces and learning
//! from that placement how the picture was cropped, cut, lit and overlaid.

use super::pieces::{Pieces, THUMBNAIL, look_alikes};
use crate::geometry::{Grid, Quad, Rect, extent};
use crate::image::{Colour, Image, Plane, View, magnitude, mean_colour};
use crate::placement::{GAP_ELSEWHERE, Placement};
use crate::ranking::{best, mean, quantile};

const PIXELS: usize = THUMBNAIL * THUMBNAIL;
/// Neighbouring pixels err together, so each counts for this much of an observation.
const PIXEL_WEIGHT: f32 = 0.3;
const MEAN_WEIGHT: f32 = 2.5;
/// Any picture has some pieces of about the right colours, so those count for little, unless there is no pattern.
const COLOUR_SHARE: f32 = 0.15;
/// The least squared error to expect of a colour, from resampling and compression.
const NOISE: f32 = 25.0;
/// The log-odds that a cell which stands out from the finished picture is its gap.
const DRAWN_GAP: f32 = 9.0;

type Thumbnail = Vec<Colour>;

/// The left, top, right and bottom of the part of the picture that the cells cover, and then the
/// share of a cell's width and height that its piece shows.
type Cut = [f32; 6];

fn squared(colour: Colour) -> f32 {
    (colour * colour).reduce_add()
}

/// For each home, from 0 to 1, how clearly the finished picture breaks off round it, as where it shows its gap.
fn outlines(homes: &[Thumbnail], cols: usize) -> Vec<f32> {
    let (mut breaks, mut sides) = (vec![0.0; homes.len()], vec![0.0; homes.len()]);
    for after in 0..homes.len() {
        let left = (after % cols > 0).then(|| (after - 1, 1, THUMBNAIL));
        let above = (after >= cols).then(|| (after - cols, THUMBNAIL, 1));
        for (before, across, along) in left.into_iter().chain(above) {
            let is_break = |&at: &usize| {
                let pixel = |home: usize, depth: usize| homes[home][at * along + depth * across];
                // The outermost pixels may straddle the break.
                let [a, b] = [3, 2].map(|depth| pixel(before, THUMBNAIL - depth));
                let [c, d] = [1, 2].map(|depth| pixel(after, depth));
                magnitude(b - c) > 10.0 + 2.0 * (magnitude(a - b) + magnitude(c - d))
            };
            let share = (0..THUMBNAIL).filter(is_break).count() as f32 / THUMBNAIL as f32;
            for home in [before, after] {
                (breaks[home], sides[home]) = (breaks[home] + share, sides[home] + 1.0);
            }
        }
    }
    // The gap's neighbours share a third of their sides with it, and some of its own may not show.
    breaks.iter().zip(sides).map(|(breaks, sides)| (3.0 * breaks / sides - 1.0).clamp(0.0, 1.0)).collect()
}

/// How the pieces differ from the picture even where they are rightly placed.
struct Appearance {
    gain: Colour,
    /// For each pixel, what is added to it, such as a sheen.
    overlay: Vec<Colour>,
    /// For each pixel, the reciprocal of its usual squared error, which is low under a number.
    precision: Vec<f32>,
    mean_precision: f32,
}

impl Appearance {
    /// Learns from pairs of a piece and its home. Pairs that are arbitrary teach only the colours.
    fn learn(pairs: &[(&Thumbnail, &Thumbnail)], are_matched: bool) -> Self {
        let moments = |pixels: Vec<Colour>| {
            let centre = mean_colour(&pixels);
            let squares: Vec<Colour> =
                pixels.iter().map(|&pixel| (pixel - centre) * (pixel - centre)).collect();
            (centre, (mean_colour(&squares) + NOISE).sqrt())
        };
        let (seen, seen_spread) = moments(pairs.iter().flat_map(|pair| pair.0).copied().collect());
        let (known, known_spread) = moments(pairs.iter().flat_map(|pair| pair.1).copied().collect());
        let gain = seen_spread / known_spread;
        let mut learnt = Self {
            gain,
            overlay: vec![seen - known * gain; PIXELS],
            precision: vec![1.0 / 600.0; PIXELS],
            mean_precision: 1.0 / 600.0,
        };
        if !are_matched {
            return learnt;
        }
        for at in 0..PIXELS {
            let errors: Vec<[f32; 4]> =
                pairs.iter().map(|(piece, home)| (piece[at] - home[at] * gain).to_array()).collect();
            let median = |channel: usize| {
                quantile(&errors.iter().map(|error| error[channel]).collect::<Vec<_>>(), 0.5)
            };
            // With few pieces, an overlay could explain away a wrong placement.
            let trust = if pairs.len() < 8 { 0.0 } else { 1.0 };
            learnt.overlay[at] = learnt.overlay[at] * (1.0 - trust)
                + Colour::from([median(0), median(1), median(2), 0.0]) * trust;
        }
        let errors: Vec<_> = pairs.iter().map(|(piece, home)| learnt.errors(piece, home)).collect();
        let precision = |squares: Vec<f32>| 1.0 / (NOISE + 2.0 * quantile(&squares, 0.6));
        learnt.precision = (0..PIXELS)
            .map(|at| precision(errors.iter().map(|(each, mean)| squared(each[at] - *mean)).collect()))
            .collect();
        learnt.mean_precision = precision(errors.iter().map(|error| squared(error.1)).collect());
        learnt
    }

    /// The error at each pixel, and their weighted mean.
    fn errors(&self, piece: &[Colour], home: &[Colour]) -> (Vec<Colour>, Colour) {
        let errors: Vec<Colour> =
            (0..PIXELS).map(|at| piece[at] - home[at] * self.gain - self.overlay[at]).collect();
        let weighted = errors
            .iter()
            .zip(&self.precision)
            .fold(Colour::ZERO, |sum, (&error, &weight)| sum + error * weight);
        (errors, weighted * (1.0 / self.precision.iter().sum::<f32>()))
    }

    /// The negative log-likelihoods, with heavy tails, of a piece's pattern and of its mean colour.
    fn costs(&self, piece: &[Colour], home: &[Colour]) -> [f32; 2] {
        let (errors, mean) = self.errors(piece, home);
        let odds = |at: usize| 1.0 + squared(errors[at] - mean) * self.precision[at];
        let pattern: f32 =
            (0..PIXELS).step_by(6).map(|from| (from..from + 6).map(odds).product::<f32>().ln()).sum();
        [PIXEL_WEIGHT * pattern, MEAN_WEIGHT * (1.0 + squared(mean) * self.mean_precision).ln()]
    }

    fn cost(&self, piece: &[Colour], home: &[Colour]) -> f32 {
        self.costs(piece, home).iter().sum()
    }
}

struct Matcher<'a> {
    pieces: &'a Pieces<'a>,
    blankness: Vec<f32>,
    /// The picture, one unit wide and high.
    picture: View<'a>,
}

#[derive(Clone)]
struct Attempt {
    cut: Cut,
    placement: Placement,
    /// The share of the pieces' variation that the picture explains.
    explained: f32,
}

impl Matcher<'_> {
    fn home(&self, [left, top, right, bottom, across, down]: Cut, home: usize) -> Thumbnail {
        let Grid { rows, cols, .. } = self.pieces.grid;
        let [width, height] = [(right - left) / cols as f32, (bottom - top) / rows as f32];
        let centre =
            [left + ((home % cols) as f32 + 0.5) * width, top + ((home / cols) as f32 + 0.5) * height];
        self.picture
            .crop(Rect { centre, width: width * across, height: height * down }, THUMBNAIL, THUMBNAIL)
            .values
    }

    /// Places the pieces, having learnt their appearance from an earlier placement if there is one.
    fn place(&self, cut: Cut, earlier: Option<&Placement>) -> (Attempt, Appearance) {
        let (pieces, count) = (&self.pieces.thumbnails, self.pieces.grid.cells());
        let homes: Vec<Thumbnail> = (0..count).map(|home| self.home(cut, home)).collect();
        let pairs = |placement: &Placement| {
            let tiles = (0..count).filter(|&cell| cell != placement.blank);
            tiles.map(|cell| (&pieces[cell], &homes[placement.homes[cell]])).collect::<Vec<_>>()
        };
        let appearance = match earlier {
            Some(placement) => Appearance::learn(&pairs(placement), true),
            None => {
                let plainest = best(&(0..count).collect::<Vec<_>>(), 1, |&cell| self.blankness[cell])[0];
                let tiles = (0..count).filter(|&cell| cell != plainest).map(|cell| &pieces[cell]);
                Appearance::learn(&tiles.zip(&homes).collect::<Vec<_>>(), false)
            }
        };
        // The blank is compared with plain colour, with or without the tiles' overlay.
        let (plain, bare) = (
            vec![Colour::ZERO; PIXELS],
            appearance.overlay.iter().map(|&added| -added / appearance.gain).collect::<Vec<_>>(),
        );
        let plainness = |cell: usize| {
            appearance.costs(&pieces[cell], &plain)[0].min(appearance.costs(&pieces[cell], &bare)[0])
        };
        // It is also compared with whatever may be the picture's own drawing of the gap.
        let outlines = outlines(&homes, self.pieces.grid.cols);
        let as_blank = |cell: usize| {
            let drawn = (0..count).filter(|&home| outlines[home] > 0.0);
            drawn.map(|gap| appearance.cost(&pieces[cell], &homes[gap])).fold(plainness(cell), f32::min)
        };
        let costs =
            Plane::from_fn(count + 1, count + 1, |home, cell| match (pieces.get(cell), homes.get(home)) {
                (Some(piece), Some(home)) => appearance.cost(piece, home),
                (Some(_), None) => as_blank(cell) - self.blankness[cell],
                (None, Some(_)) => GAP_ELSEWHERE * f32::from(home + 1 != count) - DRAWN_GAP * outlines[home],
                (None, None) => f32::MAX,
            });
        let placement = Placement::cheapest(&costs, look_alikes(&homes));

        let pairs = pairs(&placement);
        let misfit = |piece: &[Colour], home: &[Colour]| {
            let (errors, centre) = appearance.errors(piece, home);
            let pattern: f32 = errors.iter().map(|&error| squared(error - centre).sqrt()).sum();
            pattern + COLOUR_SHARE * PIXELS as f32 * squared(centre).sqrt()
        };
        let average = vec![mean_colour(&homes.concat()); PIXELS];
        let left = mean(&pairs.iter().map(|(piece, home)| misfit(piece, home)).collect::<Vec<_>>());
        let whole = mean(&pairs.iter().map(|(piece, _)| misfit(piece, &average)).collect::<Vec<_>>());
        (Attempt { cut, placement, explained: 1.0 - left / whole.max(1.0) }, appearance)
    }

    /// Adjusts the cut to suit the placement, then places the pieces again.
    fn improve(&self, attempt: &Attempt, steps: &[f32]) -> Attempt {
        const SAMPLE: usize = 16;
        let (Attempt { mut cut, placement, .. }, appearance) =
            self.place(attempt.cut, Some(&attempt.placement));
        let Grid { rows, cols, .. } = self.pieces.grid;
        let tiles =
            (0..rows * cols).step_by(1 + (rows * cols - 1) / SAMPLE).filter(|&cell| cell != placement.blank);
        let cost = |cut: Cut| {
            let cost = |cell: usize| {
                appearance.cost(&self.pieces.thumbnails[cell], &self.home(cut, placement.homes[cell]))
            };
            tiles.clone().map(cost).sum::<f32>()
        };
        let mut least = cost(cut);
        for step in steps {
            for (at, unit) in [cols, rows, cols, rows, 1, 1].into_iter().enumerate() {
                for sign in [1.0, -1.0] {
                    let mut trial = cut;
                    trial[at] += sign * step / unit as f32;
                    let cost = cost(trial);
                    if cost < least {
                        (cut, least) = (trial, cost);
                        break;
                    }
                }
            }
        }
        self.place(cut, Some(&placement)).0
    }
}

/// The ways in which games fit a picture to a board: stretched, or cropped in the middle or from a corner.
fn usual_cuts(pieces: &Pieces, corners: Quad) -> Vec<Cut> {
    let ([width, height], [wide, high]) = (extent(corners), extent(pieces.grid.corners));
    let excess = (width / height) / (wide / high);
    let [across, down] = [(1.0 / excess).min(1.0), excess.min(1.0)];
    let [x, y] = pieces.trimmed().map(|trimmed| 1.0 - 0.7 * trimmed);
    let mut cuts = vec![[0.0, 0.0, 1.0, 1.0, x, y], [0.05, 0.05, 0.95, 0.95, x, y]];
    if across * down < 0.95 {
        for share in [0.5, 0.0, 1.0] {
            let [left, top] = [(1.0 - across) * share, (1.0 - down) * share];
            cuts.push([left, top, left + across, top + down, x, y]);
        }
    }
    cuts
}

/// The placement, and the share of the pieces' variation that the picture explains.
pub(super) fn place(pieces: &Pieces, picture: &Image, corners: Quad) -> (Placement, f32) {
    let matcher =
        Matcher { pieces, blankness: pieces.blankness(), picture: View::new(picture, corners, 1, 1) };
    let rough = |cut| matcher.improve(&matcher.place(cut, None).0, &[0.12, 0.06]);
    let attempts: Vec<Attempt> = usual_cuts(pieces, corners).into_iter().map(rough).collect();
    let mut attempt = best(&attempts, 1, |attempt| attempt.explained).remove(0);
    for steps in [[0.12, 0.06, 0.06], [0.06, 0.03, 0.03], [0.03, 0.015, 0.008]] {
        attempt = matcher.improve(&attempt, &steps);
    }
    (attempt.placement, attempt.explained)
}
