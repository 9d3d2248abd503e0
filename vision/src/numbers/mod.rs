//! Reads numbered tiles: finds the grids that the numbers in an image suggest, reads each, and chooses one.

pub mod blobs;
mod cells;
pub mod digits;
mod lattice;
mod outline;

use crate::geometry::{Grid, Rect, extent};
use crate::hints::{Hints, Kind, MAX_SIDE, Unreadable};
use crate::image::{Image, View};
use crate::ranking::best;
pub(crate) use cells::Numbered;
use digits::DigitReader;

/// The grids that the numbers in the image suggest.
fn locate(reader: &DigitReader, image: &Image, hints: &Hints) -> Result<Vec<Grid>, Unreadable> {
    let view = View::fitting(image, hints.corners.unwrap_or(image.corners()), 3e5, 1.3e6);
    let boards = lattice::boards(&reader.read(&view, &blobs::candidates(&view.pixels())), hints)?;
    let in_image = |board: Grid| {
        let Some(corners) = hints.corners else {
            return Grid { corners: board.corners.map(|corner| view.map.apply(corner)), ..board };
        };
        let [width, height] = extent(board.corners);
        let count = |cells: usize, share: f32| ((cells as f32 / share).round() as usize).clamp(2, MAX_SIDE);
        let rows = hints.rows.unwrap_or(count(board.rows, height / view.height as f32));
        Grid { rows, cols: hints.cols.unwrap_or(count(board.cols, width / view.width as f32)), corners }
    };
    Ok(boards.into_iter().map(in_image).collect())
}

/// A few shapes in any picture pass for digits, so a small board must be read almost whole.
fn is_convincing(board: &Numbered) -> bool {
    board.legible > 0.45 * board.tiles() + 1.4
}

fn clarity(board: &Numbered) -> f32 {
    board.legible - 1.2 * (board.tiles() - board.legible)
}

/// The clearest board, unless it is a preview of the goal. The board that is being played then lies
/// elsewhere in the image with the same rows and columns, and is shuffled or larger.
fn choose(boards: &[Numbered]) -> Option<Numbered> {
    let clearest = best(boards, 1, clarity).pop()?;
    let is_twin = |other: &&Numbered| {
        (other.grid.rows, other.grid.cols) == (clearest.grid.rows, clearest.grid.cols)
            && !Rect::around(other.grid.with_margin(-0.5)).overlaps(&Rect::around(clearest.grid.corners))
    };
    let twins: Vec<Numbered> = boards.iter().filter(is_twin).cloned().collect();
    let Some(twin) = best(&twins, 1, clarity).pop() else { return Some(clearest) };
    let rank = |board: &Numbered| (!board.placement.is_solved(), board.grid.cell_size()[0]);
    Some(if rank(&twin) > rank(&clearest) { twin } else { clearest })
}

/// The best board of numbers, if enough of one is legible.
pub(crate) fn read(image: &Image, hints: &Hints) -> Result<Numbered, Unreadable> {
    let reader = DigitReader::new();
    let grids = match hints.grid() {
        Some(grid) => vec![grid],
        None => locate(&reader, image, hints)?,
    };
    let is_vouched_for = hints.kind == Some(Kind::Numbers) && hints.corners.is_some();
    let mut boards: Vec<_> = grids.into_iter().filter_map(|grid| cells::read(&reader, image, grid)).collect();
    boards.retain(
        |board| if is_vouched_for { board.legible > 0.2 * board.tiles() } else { is_convincing(board) },
    );
    let mut board = choose(&boards).ok_or(Unreadable::NoPuzzle)?;
    if hints.corners.is_none() {
        board.grid = outline::fit_to_tiles(image, board.grid);
    }
    Ok(board)
}

/// The numbers on a grid that lies on its side or upside down, if it has any.
pub(crate) fn read_turned(image: &Image, grid: Grid) -> Option<Numbered> {
    let reader = DigitReader::new();
    let turns = [grid.turned(), grid.turned().turned(), grid.turned().turned().turned()];
    let boards = turns.into_iter().filter_map(|grid| cells::read(&reader, image, grid));
    best(&boards.filter(is_convincing).collect::<Vec<_>>(), 1, clarity).pop()
}
