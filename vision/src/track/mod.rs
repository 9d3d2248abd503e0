//! Follows a puzzle through the frames of a video.
//!
//! The first frame teaches what each piece looks like. For each later one, the tracker aligns the
//! grid with the tiles, weighs every piece against every cell, and lets the rules choose among the
//! arrangements. If that fails, it searches for the board nearby, and then in the whole frame.

mod align;
mod appearance;
mod arrangement;
mod evidence;
mod lattice;
mod pattern;
mod search;

use crate::board::{Board, Move};
use crate::geometry::{Grid, Quad, Rect};
use crate::image::{Colour, Image, Pixels, View, magnitude};
use crate::ranking::best;
use align::Landmarks;
use appearance::Appearance;
use arrangement::Arrangement;
use evidence::Explanation;
use serde::Serialize;

/// A frame is shrunk as it comes in, but a cell keeps at least this many pixels to its side.
const CELL_PIXELS: f32 = 64.0;

/// What a frame showed.
#[derive(Debug, Serialize)]
pub struct TrackedFrame {
    /// False if the puzzle is hidden or unclear. The tiles and corners are then as last seen.
    pub found: bool,
    /// Moves can always lead here from the start.
    pub board: Board,
    /// The moves since the last frame, unless a jump hid them.
    pub moves: Option<Vec<Move>>,
    /// The outer corners of the tiles.
    pub corners: Quad,
}

/// Where a search found the board.
#[derive(Clone)]
struct Place {
    grid: Grid,
    /// What it shows, if that is clear.
    explanation: Option<Explanation>,
    score: f32,
}

/// Follows one puzzle.
pub struct Tracker {
    /// The tile that each piece is.
    tiles: Vec<u8>,
    landmarks: Landmarks,
    appearance: Appearance,
    /// The corners that were given, measured in cells of `grid`.
    outline: Quad,
    /// Where the board was last located, even if it could not be read there.
    grid: Grid,
    arrangement: Arrangement,
    /// The corners when the board was last read.
    corners: Quad,
    /// The first frame, and where the board was in it.
    first: (Image, Grid),
    /// A thumbnail of the last frame that was searched in vain.
    searched: Vec<Colour>,
}

/// The part of a frame within `margin` cells of a grid.
fn surroundings(frame: &dyn Pixels, grid: &Grid, margin: f32) -> Image {
    let [width, height] = grid.cell_size();
    Image::part(frame, Rect::around(grid.with_margin(margin)), (width.min(height) / CELL_PIXELS) as usize)
}

impl Tracker {
    /// Learns the pieces from a frame that shows `tiles`, of which exactly one is 0, on `given`.
    pub fn new(first: &dyn Pixels, given: Grid, tiles: Vec<u8>) -> Self {
        let blank = tiles.iter().position(|&tile| tile == 0).expect("a board has a blank");
        let image = surroundings(first, &given, 1.0);
        let grid = lattice::refine(&image, given);
        Self {
            tiles,
            landmarks: Landmarks::learn(&image, &grid),
            appearance: Appearance::learn(&image, &grid, blank),
            outline: given.corners.map(|corner| grid.map().inverse().apply(corner)),
            grid,
            arrangement: Arrangement::start(&grid, blank),
            corners: given.corners,
            first: (Image::whole(first), grid),
            searched: Vec::new(),
        }
    }

    /// Reads the next frame, which may be of any size and from any time later.
    pub fn read(&mut self, frame: &dyn Pixels) -> TrackedFrame {
        let before = self.grid;
        let explanation = self.follow(frame);
        let found = explanation.is_some();
        let mut moves = Some(Vec::new());
        if let Some(Explanation { arrangement, path, .. }) = explanation {
            moves = path.map(|path| self.moves_along(&path));
            if arrangement != self.arrangement && self.grid.corners != before.corners {
                self.realign(frame, before, &arrangement.pieces);
            }
            self.arrangement = arrangement;
            self.corners = self.outline.map(|corner| self.grid.map().apply(corner));
        }
        let tiles = self.arrangement.pieces.iter().map(|&piece| self.tiles[piece]).collect();
        TrackedFrame {
            found,
            board: Board { rows: self.grid.rows, cols: self.grid.cols, tiles },
            moves,
            corners: self.corners,
        }
    }

    /// Moves the grid to where the board is, and returns what it shows there if that is clear.
    fn follow(&mut self, frame: &dyn Pixels) -> Option<Explanation> {
        let image = surroundings(frame, &self.grid, 0.5);
        let grid = self.landmarks.align(&image, self.grid, Some(&self.arrangement.pieces));
        let evidence = self.appearance.weigh(&image, &grid);
        let explanation = evidence.explain(&self.arrangement);
        // With half of the tiles in their places, the board is here, though tiles may be sliding or covered.
        if explanation.as_ref().is_some_and(|it| it.path.is_some())
            || evidence.confirmed(&self.arrangement) >= 0.5
        {
            self.grid = grid;
            return explanation;
        }
        let Place { grid, explanation, .. } =
            self.search_nearby(frame).or_else(|| self.search_everywhere(frame))?;
        self.grid = grid;
        explanation
    }

    /// The grid was moved before the pieces' new cells were known, which may have misled it.
    fn realign(&mut self, frame: &dyn Pixels, before: Grid, pieces: &[usize]) {
        let image = surroundings(frame, &self.grid, 0.5);
        let has_stayed =
            before.is_like(&self.grid) && self.landmarks.fit_as_well(&image, pieces, &before, &self.grid);
        self.grid = self.landmarks.align(&image, if has_stayed { before } else { self.grid }, Some(pieces));
    }

    fn search_nearby(&self, frame: &dyn Pixels) -> Option<Place> {
        let Self { grid, landmarks, .. } = self;
        let image = surroundings(frame, grid, 1.5);
        let found = search::candidates(&image, landmarks, grid, grid.cell_size(), search::turn_of(grid));
        self.clearest(frame, found.into_iter().chain([*grid]).collect())
    }

    fn search_everywhere(&mut self, frame: &dyn Pixels) -> Option<Place> {
        let image = Image::whole(frame);
        // A dialog may hide the board for minutes, and this search is slow.
        let thumbnail = View::fitting(&image, image.corners(), 0.0, 2e4).pixels().values;
        let is_same = |(&now, &then): (&Colour, &Colour)| magnitude(now - then) < 6.0;
        if thumbnail.len() == self.searched.len() && thumbnail.iter().zip(&self.searched).all(is_same) {
            return None;
        }
        let found = search::anywhere(&image, &self.landmarks, &self.grid)
            .find_map(|places| self.clearest(frame, places));
        self.searched = if found.is_some() { Vec::new() } else { thumbnail };
        found
    }

    /// Whether the first frame had the same pieces there, beside the board. They are then a preview.
    fn is_preview(&self, grid: &Grid, arrangement: &Arrangement) -> bool {
        let (first, board) = &self.first;
        !Rect::around(grid.with_margin(-0.5)).overlaps(&Rect::around(board.corners))
            && self.appearance.weigh(first, grid).confirmed(arrangement) > 0.8
    }

    /// Of some rough places for the board, the one where it is seen best.
    fn clearest(&self, frame: &dyn Pixels, rough: Vec<Grid>) -> Option<Place> {
        let examine = |rough: Grid| {
            let image = surroundings(frame, &rough, 0.8);
            let grid = self.landmarks.align(&image, rough, None);
            let evidence = self.appearance.weigh(&image, &grid);
            let explanation = evidence.explain(&self.arrangement);
            let score =
                evidence.of_whole_board(&self.arrangement).or(explanation.as_ref().map(|it| it.score))?;
            (!self.is_preview(&grid, &evidence.likeliest(&self.arrangement))).then_some(Place {
                grid,
                explanation,
                score,
            })
        };
        best(&rough.into_iter().filter_map(examine).collect::<Vec<_>>(), 1, |place| place.score).pop()
    }

    /// The moves that take the blank through these cells.
    fn moves_along(&self, path: &[usize]) -> Vec<Move> {
        let mut arrangement = self.arrangement.clone();
        let slide = |&from: &usize| {
            let (tile, to) = (self.tiles[arrangement.pieces[from]], arrangement.blank);
            arrangement.swap(from, to);
            Move::new(tile, from, to)
        };
        path.iter().map(slide).collect()
    }
}
