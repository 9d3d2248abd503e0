//! Reads the pieces of a picture.

mod assemble;
mod locate;
pub mod pieces;
mod reference;
pub mod seams;

use crate::geometry::Grid;
use crate::image::Image;
use crate::placement::Placement;
use crate::ranking::best;
use crate::read::Hints;
use locate::Found;
use pieces::Pieces;

/// A finished picture that explains less of the pieces than this is not theirs.
const LEAST_EXPLAINED: f32 = 0.25;
/// Fainter edges than this make no grid, unless a finished picture vouches for it.
const LEAST_CLARITY: f32 = 0.52;
/// Seams with lower mean log-odds than this do not make a picture, however far ahead of its rivals it is.
const LEAST_FIT: f32 = 1.0;

/// The grids to try, best first.
fn candidates(image: &Image, hints: &Hints) -> Vec<Found> {
    let mut found = match hints.grid() {
        Some(grid) => vec![Found { grid, score: 1.0, clarity: 1.0 }],
        None => locate::grids(image, hints),
    };
    let highest = found.first().map_or(0.0, |first| first.score);
    found.retain(|other| other.score > 0.6 * highest);
    found
}

/// The grid whose pieces best match the finished picture, if there is one and any do.
pub(crate) fn read_by_reference(image: &Image, hints: &Hints) -> Option<(Grid, Placement)> {
    let picture = hints.reference.as_ref()?;
    let corners = hints.reference_corners.unwrap_or(picture.corners());
    let mut readings = Vec::new();
    for Found { grid, score, .. } in candidates(image, hints) {
        let pieces = Pieces::cut(image, grid);
        let (placement, explained) = reference::place(&pieces, picture, corners);
        if explained > LEAST_EXPLAINED {
            readings.push((explained * score.sqrt(), pieces.unframed(), placement));
        }
    }
    best(&readings, 1, |reading| reading.0).pop().map(|(_, grid, placement)| (grid, placement))
}

/// The clearest grid, with its pieces put together by their edges.
pub(crate) fn read_alone(image: &Image, hints: &Hints) -> Option<(Grid, Placement)> {
    let Found { grid, .. } =
        *candidates(image, hints).first().filter(|found| found.clarity > LEAST_CLARITY)?;
    let pieces = Pieces::cut(image, grid);
    let (mut placement, fit) = assemble::place(&pieces);
    // Pieces that look the same fit in any order, which shows nothing.
    let looks = placement.looks.iter().fold(0u128, |set, look| set | 1 << look).count_ones() as usize;
    if fit < LEAST_FIT || 2 * looks <= grid.cells() {
        placement.margins.fill(0.0);
    }
    Some((pieces.unframed(), placement))
}
