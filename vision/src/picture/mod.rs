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
        let (placement, explained) = reference::place(&Pieces::cut(image, grid), picture, corners);
        if explained > LEAST_EXPLAINED {
            readings.push((explained * score.sqrt(), grid, placement));
        }
    }
    best(&readings, 1, |reading| reading.0).pop().map(|(_, grid, placement)| (grid, placement))
}

/// The clearest grid, with its pieces put together by their edges.
pub(crate) fn read_alone(image: &Image, hints: &Hints) -> Option<(Grid, Placement)> {
    let Found { grid, clarity, .. } = *candidates(image, hints).first()?;
    let (mut placement, fit) = assemble::place(&Pieces::cut(image, grid));
    if fit < 1.0 {
        placement.margins.fill(0.0);
    }
    (clarity > 0.55).then_some((grid, placement))
}
