//! What each piece looks like, and how strongly each cell of a frame suggests each piece.
//!
//! A piece is named by the cell where it stood in the first frame. The blank counts as a piece.

use super::evidence::Evidence;
use super::pattern::{Edges, Pattern, SearchArea, climb, edge_map};
use crate::geometry::{Grid, Homography, Rect};
use crate::image::{Colour, Image, Plane, magnitude, mean_colour};
use crate::ranking::{quantile, ranked};

/// Samples to the side of a piece's pattern.
const SIDE: usize = 16;
/// How many samples a piece may lie from where the grid puts it.
const REACH: usize = 3;
/// The share of a cell's side that is compared at most. The rest may be seam, border or highlight.
const INNER: f32 = 0.75;
/// The share of a cell's side within which that part is chosen.
const OUTER: f32 = 0.82;
/// A difference of colour that counts as half a mismatch.
const COLOUR_TOLERANCE: f32 = 30.0;
/// How much colour counts where there is a pattern as well. Games recolour tiles that are at home.
const COLOUR_SHARE: f32 = 0.04;
/// The support that colour alone can give a piece.
const COLOUR_HINT: f32 = 1.5;
/// Colours with this mismatch give none.
const UNLIKE_COLOURS: f32 = 0.7;
/// A piece that differs from a cell by more than this is not seen there at all.
const UNSEEN: f32 = 0.55;
/// Mismatches below this tell nothing, even in a perfect frame.
const LEAST_MISMATCH: f32 = 0.02;
/// Pieces cannot be told apart if they differ by less than this share of a frame's noise.
const ALIKE: f32 = 0.7;

/// One cell of a frame.
struct CellView {
    area: SearchArea,
    /// Its colours, four across and four down.
    colours: Vec<Colour>,
}

impl CellView {
    /// `window` is the part of the cell to look at, measured in cells from its middle.
    fn new(image: &Image, grid: &Grid, cell: usize, window: Rect) -> Self {
        let ([x, y], [left, top, ..]) = (grid.centre(cell), window.sides());
        let to_image =
            grid.map().after(&Homography::scaling([window.width, window.height], [x + left, y + top]));
        let in_samples = Homography::scaling([1.0 / SIDE as f32; 2], [-(REACH as f32) / SIDE as f32; 2]);
        let edges = edge_map(image, &to_image.after(&in_samples), SIDE + 2 * REACH, SIDE + 2 * REACH);
        let colours = image.warp(&to_image.after(&Homography::scaling([0.25; 2], [0.0; 2])), 4, 4).values;
        Self { area: SearchArea::new(edges, SIDE), colours }
    }

    fn pattern_mismatch(&self, piece: &Piece) -> f32 {
        (1.0 - climb(|place| self.area.similarity(&piece.pattern, place), [REACH; 2], REACH).height).max(0.0)
    }

    /// From 0 to 1, how unlike a piece's its colours are, where the light has multiplied them by `gain`.
    /// No sample counts for more than its share, so a cursor does little harm.
    fn colour_mismatch(&self, piece: &Piece, gain: Colour) -> f32 {
        let mismatch = |(&now, &then): (&Colour, &Colour)| {
            let square = magnitude(now - then * gain).powi(2);
            square / (square + COLOUR_TOLERANCE.powi(2))
        };
        self.colours.iter().zip(&piece.colours).map(mismatch).sum::<f32>() / self.colours.len() as f32
    }
}

struct Piece {
    pattern: Pattern,
    colours: Vec<Colour>,
}

impl Piece {
    /// The plainer a piece is, the more its colour counts.
    fn mismatch(&self, of_pattern: f32, of_colour: f32) -> f32 {
        of_pattern + (COLOUR_SHARE + (1.0 - self.pattern.texture()).powi(2)) * of_colour
    }
}

/// The part of a cell in which the pieces differ. For small numbers, it is a close-up of them.
fn telling_window(image: &Image, grid: &Grid, blank: usize) -> Rect {
    const SAMPLES: usize = 24;
    const SMALLEST: f32 = 0.35;
    let step = OUTER / SAMPLES as f32;
    let inside = |cell: usize| {
        let corner = grid.centre(cell).map(|at| at - OUTER / 2.0);
        edge_map(image, &grid.map().after(&Homography::scaling([step; 2], corner)), SAMPLES, SAMPLES)
    };
    let tiles: Vec<Plane<Edges>> = (0..grid.cells()).filter(|&cell| cell != blank).map(inside).collect();
    // The median difference between one tile and the next takes no notice of a cursor.
    let differences = Plane::from_fn(SAMPLES, SAMPLES, |x, y| {
        let difference = |pair: &[Plane<Edges>]| (pair[0].at(x, y) - pair[1].at(x, y)).abs().reduce_add();
        quantile(&tiles.windows(2).map(difference).collect::<Vec<_>>(), 0.6).powi(2)
    });
    let span = |differences: &Plane<f32>| {
        let rows: Vec<f32> = differences.values.chunks_exact(SAMPLES).map(|row| row.iter().sum()).collect();
        let least = 0.1 * quantile(&rows, 1.0);
        let first = rows.iter().position(|&row| row >= least).unwrap_or(0);
        let last = rows.iter().rposition(|&row| row >= least).unwrap_or(SAMPLES - 1);
        let length = ((last + 4 - first) as f32 * step).clamp(SMALLEST, INNER);
        let (middle, slack) = ((first + last + 1) as f32 / 2.0 * step - OUTER / 2.0, (OUTER - length) / 2.0);
        (middle.clamp(-slack, slack), length)
    };
    let ((x, width), (y, height)) = (span(&differences.transposed()), span(&differences));
    Rect { centre: [x, y], width, height }
}

/// The looks of all the pieces.
pub struct Appearance {
    window: Rect,
    pieces: Vec<Piece>,
    /// For each two pieces, their mismatch in the first frame.
    differences: Plane<f32>,
}

impl Appearance {
    pub fn learn(image: &Image, grid: &Grid, blank: usize) -> Self {
        let window = telling_window(image, grid, blank);
        let cells: Vec<_> = (0..grid.cells()).map(|cell| CellView::new(image, grid, cell, window)).collect();
        let piece =
            |cell: &CellView| Piece { pattern: cell.area.pattern([REACH; 2]), colours: cell.colours.clone() };
        let pieces: Vec<Piece> = cells.iter().map(piece).collect();
        let mismatches = Plane::from_fn(cells.len(), cells.len(), |piece, cell| {
            let (piece, cell) = (&pieces[piece], &cells[cell]);
            piece.mismatch(cell.pattern_mismatch(piece), cell.colour_mismatch(piece, Colour::ONE))
        });
        let difference = |a, b| (mismatches.at(a, b) + mismatches.at(b, a)) / 2.0;
        Self { window, differences: Plane::from_fn(cells.len(), cells.len(), difference), pieces }
    }

    /// What the light has multiplied each channel by, judged from the cells whose patterns are recognised.
    fn gain(&self, cells: &[CellView], mismatches: &Plane<f32>) -> Colour {
        let mut ratios = Vec::new();
        for (cell, row) in cells.iter().zip(mismatches.values.chunks_exact(cells.len())) {
            let likeliest = ranked(&row.iter().map(|mismatch| -mismatch).collect::<Vec<_>>(), 1)[0];
            let piece = &self.pieces[likeliest];
            if row[likeliest] < UNSEEN / 2.0 && piece.pattern.texture() > 0.5 {
                ratios.push(
                    ((mean_colour(&cell.colours) + 8.0) / (mean_colour(&piece.colours) + 8.0)).to_array(),
                );
            }
        }
        if ratios.is_empty() {
            return Colour::ONE;
        }
        let median =
            |channel: usize| quantile(&ratios.iter().map(|ratio| ratio[channel]).collect::<Vec<_>>(), 0.5);
        Colour::from([0, 1, 2, 3].map(median))
    }

    /// Compares every cell of a frame with every piece.
    pub fn weigh(&self, image: &Image, grid: &Grid) -> Evidence {
        let count = grid.cells();
        let cells: Vec<_> = (0..count).map(|cell| CellView::new(image, grid, cell, self.window)).collect();
        let patterns =
            Plane::from_fn(count, count, |piece, cell| cells[cell].pattern_mismatch(&self.pieces[piece]));
        let gain = self.gain(&cells, &patterns);
        let colours = Plane::from_fn(count, count, |piece, cell| {
            // If most tiles have changed colour, the gain is theirs and not the light's.
            let [lit, unlit] =
                [gain, Colour::ONE].map(|gain| cells[cell].colour_mismatch(&self.pieces[piece], gain));
            lit.min(unlit)
        });
        let mismatches = Plane::from_fn(count, count, |piece, cell| {
            self.pieces[piece].mismatch(patterns.at(piece, cell), colours.at(piece, cell))
        });
        // With noise of unknown strength, the log-likelihood goes as the logarithm of the error. So a
        // clear cell tells similar pieces apart, and a covered one favours none.
        let least: Vec<f32> = mismatches.values.chunks_exact(count).map(|row| quantile(row, 0.0)).collect();
        let floor = LEAST_MISMATCH + 0.3 * quantile(&least, 0.5);
        let support = |piece, cell| ((UNSEEN + floor) / (mismatches.at(piece, cell) + floor)).ln().max(0.0);
        let recognition = Plane::from_fn(count, count, support);
        // Where no piece is recognised, as under a cursor, colours that few pieces have still count.
        let usual: Vec<f32> = colours.values.chunks_exact(count).map(|row| quantile(row, 0.7)).collect();
        let hint = |piece, cell: usize| {
            let obscurity = (least[cell] / UNSEEN).min(1.0);
            let likeness = usual[cell].min(UNLIKE_COLOURS) - colours.at(piece, cell);
            COLOUR_HINT * obscurity * likeness.max(0.0) / UNLIKE_COLOURS
        };
        let support =
            Plane::from_fn(count, count, |piece, cell| recognition.at(piece, cell) + hint(piece, cell));
        let alike = Plane::from_fn(count, count, |a, b| a == b || self.differences.at(a, b) < ALIKE * floor);
        Evidence { recognition, support, alike }
    }
}
