//! Reads the pieces of a picture: finds their grid, and places them by the finished picture or by their edges.

mod assemble;
mod jigsaw;
mod locate;
pub mod pieces;
mod reference;
pub mod seams;

use crate::geometry::{Grid, Rect};
use crate::hints::{Hints, MAX_SIDE, Unreadable};
use crate::image::{Image, Pixels};
use crate::placement::Placement;
use crate::ranking::best;
use locate::Found;
use pieces::Pieces;

/// A finished picture that explains less of the pieces than this is not theirs.
const LEAST_EXPLAINED: f32 = 0.25;
/// Fainter edges than this make no grid, unless a finished picture vouches for it.
const LEAST_CLARITY: f32 = 0.52;
/// Seams with lower mean log-odds than this do not make a picture, however far ahead of its rivals it is.
const LEAST_FIT: f32 = 1.0;

/// The part of an image round a grid, at the best resolution that it has.
fn close_up(pixels: &dyn Pixels, grid: &Grid) -> Image {
    Image::within(pixels, Rect::around(grid.with_margin(0.5)))
}

/// The grids to try, best first.
fn candidates(pixels: &dyn Pixels, image: &Image, hints: &Hints) -> Vec<Found> {
    if let Some(grid) = hints.grid() {
        return vec![Found { grid, score: 1.0, clarity: 1.0 }];
    }
    let mut found = locate::grids(image, hints, MAX_SIDE);
    // A board that is small in a large screen is seen only roughly at first, so look again from closer.
    if let Some(first) = found.first().filter(|_| hints.corners.is_none()) {
        let region = Rect::around(first.grid.with_margin(1.5));
        let [width, height] = image.size();
        if region.width * region.height < 0.5 * width * height {
            found = locate::grids(&Image::within(pixels, region), hints, MAX_SIDE);
        }
    }
    let highest = found.first().map_or(0.0, |first| first.score);
    found.retain(|other| other.score > 0.6 * highest);
    found
}

/// The grid whose pieces best match the finished picture, if there is one and any do.
pub(crate) fn read_by_reference(
    pixels: &dyn Pixels,
    image: &Image,
    hints: &Hints,
) -> Option<(Grid, Placement)> {
    let picture = hints.reference.as_ref()?;
    let corners = hints.reference_corners.unwrap_or(picture.corners());
    let mut readings = Vec::new();
    for Found { grid, score, .. } in candidates(pixels, image, hints) {
        let image = close_up(pixels, &grid);
        let pieces = Pieces::cut(&image, grid);
        let (placement, explained) = reference::place(&pieces, picture, corners);
        if explained > LEAST_EXPLAINED {
            readings.push((explained * score.sqrt(), pieces.unframed(), placement));
        }
    }
    best(&readings, 1, |reading| reading.0).pop().map(|(_, grid, placement)| (grid, placement))
}

/// The clearest grid, with its pieces put together by their edges.
pub(crate) fn read_alone(
    pixels: &dyn Pixels,
    image: &Image,
    hints: &Hints,
) -> Result<(Grid, Placement), Unreadable> {
    let found = candidates(pixels, image, hints);
    let grid = found.first().filter(|found| found.clarity > LEAST_CLARITY).ok_or(Unreadable::NoPuzzle)?.grid;
    // The largest grid that is allowed may be only part of the board.
    if grid.rows.max(grid.cols) == MAX_SIDE
        && hints.grid().is_none()
        && let Some(whole) = locate::grids(image, hints, 2 * MAX_SIDE).first()
        && whole.grid.rows.max(whole.grid.cols) > MAX_SIDE
    {
        return Err(Unreadable::TooManyCells { side: whole.grid.rows.max(whole.grid.cols) });
    }
    let image = close_up(pixels, &grid);
    let pieces = Pieces::cut(&image, grid);
    let (mut placement, fit) = assemble::place(&pieces);
    // Pieces that look the same fit in any order, which shows nothing.
    let looks = placement.looks.iter().fold(0u128, |set, look| set | 1 << look).count_ones() as usize;
    if fit < LEAST_FIT || 2 * looks <= grid.cells() {
        placement.margins.fill(0.0);
    }
    Ok((pieces.unframed(), placement))
}
