//! A whole screenshot or photo of a puzzle, with the truth about it.

use crate::assets::Assets;
use crate::canvas::{Canvas, mix};
use crate::random::{between, chance, colour, grey, ink_for, pick, scale, sometimes, within};
use crate::text::{Lettering, clutter};
use crate::tiles::Finish;
use vision::geometry::{Grid, Homography, Point, Rect, distance, rectangle};
use vision::image::{Colour, mean_colour};

/// What to draw.
pub struct Plan {
    pub is_picture: bool,
    pub rows: usize,
    pub cols: usize,
    /// The height of a tile, in pixels.
    pub side: f32,
    /// The most that may surround the board on each side, as a share of its size.
    pub surround: f32,
    /// For training: tiles bear any numbers up to 99, and nothing else bears any.
    pub is_drill: bool,
}

pub struct Scene {
    pub canvas: Canvas,
    pub grid: Grid,
    /// For each cell, where its piece belongs. For the blank, the gap.
    pub homes: Vec<usize>,
    pub blank: usize,
    pub numbers: Vec<(usize, Rect)>,
    pub picture: Canvas,
}

fn backdrop(assets: &Assets, width: usize, height: usize, has_digits: bool) -> Canvas {
    let mut canvas =
        if chance(0.25) { assets.photo(width, height) } else { Canvas::new(width, height, colour()) };
    clutter(&mut canvas, assets.font(), has_digits);
    canvas
}

impl Scene {
    pub fn draw(assets: &Assets, plan: &Plan) -> Self {
        let &Plan { rows, cols, is_picture, .. } = plan;
        let size =
            [if chance(0.25) { plan.side * scale(0.75, 1.6) } else { plan.side }, plan.side].map(f32::round);
        let finish = if is_picture && chance(0.15) {
            Finish::default()
        } else {
            Finish::random(plan.side, is_picture)
        };
        let pitch = size.map(|side| side + finish.gap);
        let board = [pitch[0] * cols as f32 - finish.gap, pitch[1] * rows as f32 - finish.gap];
        let frame = finish.gap + (plan.side * sometimes(0.6, 0.02, 0.3)).round();
        let [left, top, right, bottom] = [0, 1, 0, 1]
            .map(|axis| (frame + board[axis] * plan.surround * between(0.0, 1.0).powi(2)).round());
        let (width, height) = (left + board[0] + right, top + board[1] + bottom);

        let mut homes: Vec<usize> = (0..rows * cols).collect();
        for _ in 0..if chance(0.15) { homes.len() / 3 } else { 4 * homes.len() } {
            let (a, b) = (fastrand::usize(..rows * cols), fastrand::usize(..rows * cols));
            homes.swap(a, b);
        }
        let gap =
            if is_picture && chance(0.3) { *pick(&[0, cols - 1, *pick(&homes)]) } else { homes.len() - 1 };
        let mut scene = Self {
            canvas: backdrop(assets, width as usize, height as usize, !plan.is_drill),
            grid: Grid { rows, cols, corners: rectangle(left, top, left + board[0], top + board[1]) },
            blank: homes.iter().position(|&home| home == gap).expect("the gap is a home"),
            homes,
            numbers: Vec::new(),
            picture: Canvas::new(1, 1, colour()),
        };
        let tray =
            Rect::from_sides([left - frame, top - frame, left + board[0] + frame, top + board[1] + frame]);
        if chance(0.15) {
            let (texture, tint) = (assets.photo(200, 200), colour());
            scene.canvas.shape(tray, 0.0, |point, _| (mix(tint, texture.at(point), 0.3), 1.0));
        } else {
            let ground = if chance(0.4) { scene.canvas.at([0.0; 2]) } else { colour() };
            scene.canvas.fill(tray, frame * between(0.0, 1.0), ground);
        }
        let rect = |cell: usize| {
            let (x, y) = (left + (cell % cols) as f32 * pitch[0], top + (cell / cols) as f32 * pitch[1]);
            Rect::from_sides([x, y, x + size[0], y + size[1]])
        };
        scene.draw_tiles(assets, plan, &finish, &(0..rows * cols).map(rect).collect::<Vec<_>>());
        scene.capture();
        scene
    }

    fn draw_tiles(&mut self, assets: &Assets, plan: &Plan, finish: &Finish, rects: &[Rect]) {
        let &Plan { rows, cols, is_picture, .. } = plan;
        let Rect { width, height, .. } = rects[0];
        // The gaps either hide strips of the picture, or push its pieces apart.
        let hidden = if chance(0.4) { finish.gap } else { 0.0 };
        let whole = [(width + hidden) * cols as f32 - hidden, (height + hidden) * rows as f32 - hidden];
        let texture = if is_picture || chance(0.12) { 1.0 } else { sometimes(0.25, 0.1, 0.5) };
        if texture > 0.0 {
            self.picture = assets.picture(whole[0] as usize, whole[1] as usize);
        }
        let palette: Vec<Colour> = (0..*pick(&[1, 1, 1, 2, 2, 5])).map(|_| colour()).collect();
        let tint = |home: usize| palette[home % palette.len()];
        let tiles = || (0..rects.len()).filter(|&cell| cell != self.blank);
        tiles().for_each(|cell| finish.cast_shadow(&mut self.canvas, rects[cell]));
        for cell in tiles() {
            let home = self.homes[cell];
            let origin = [(home % cols) as f32 * (width + hidden), (home / cols) as f32 * (height + hidden)];
            let source =
                |[x, y]: Point| [(origin[0] + x * width) / whole[0], (origin[1] + y * height) / whole[1]];
            finish.draw(&mut self.canvas, rects[cell], |point| {
                mix(tint(home), self.picture.at(source(point)), texture)
            });
        }
        let is_blank_a_tile = chance(0.3);
        if is_blank_a_tile {
            let face = *pick(&[colour(), grey(0.0), grey(255.0), palette[0]]);
            finish.draw(&mut self.canvas, rects[self.blank], |_| face);
        }
        if !is_picture || chance(0.12) {
            let faces: Vec<Colour> =
                palette.iter().map(|&tint| mix(tint, mean_colour(&self.picture.0.values), texture)).collect();
            self.draw_numbers(
                assets,
                plan,
                finish,
                rects,
                &faces,
                is_blank_a_tile && !is_picture && chance(0.3),
            );
        }
    }

    fn draw_numbers(
        &mut self,
        assets: &Assets,
        plan: &Plan,
        finish: &Finish,
        rects: &[Rect],
        faces: &[Colour],
        labels_blank: bool,
    ) {
        let lettering = Lettering::random(assets.font());
        let room = [rects[0].width, rects[0].height].map(|side| side - 2.0 * finish.rim() - 4.0);
        let in_corner = chance(if plan.is_picture { 0.8 } else { 0.15 });
        let share = if in_corner || plan.is_picture { scale(0.1, 0.28) } else { between(0.14, 0.72) };
        let height = (room[0].min(room[1]) * share).max(8.0);
        let lean = if in_corner {
            *pick(&[[-0.9, -0.9], [-0.9, -0.9], [0.9, 0.9], [0.9, -0.9], [-0.9, 0.9]])
        } else {
            [0.0; 2]
        };
        let lean = lean.map(|lean: f32| if lean == 0.0 && chance(0.3) { within(0.4) } else { lean });
        let badge = chance(0.1).then(colour);
        let inks: Vec<Colour> = faces.iter().map(|&face| ink_for(badge.unwrap_or(face))).collect();
        for (cell, rect) in rects.iter().enumerate() {
            let home = self.homes[cell];
            let number = match cell == self.blank {
                true if labels_blank => *pick(&[0, rects.len() % 100]),
                true => continue,
                false if plan.is_drill => fastrand::usize(..*pick(&[10, 26, 100, 100])),
                false => home + 1,
            };
            let text = if lettering.pads_with_zero { format!("{number:02}") } else { number.to_string() };
            let mask = lettering.mask(&text, height, room[0]);
            let spare = [room[0] - mask.width(), room[1] - height];
            let centre = [0, 1].map(|axis| rect.centre[axis] + lean[axis] * spare[axis] / 2.0);
            if let Some(badge) = badge {
                let side = (2.2 * height).min(room[0].min(room[1]));
                self.canvas.fill(
                    Rect { centre, width: side.max(mask.width()), height: side },
                    side * f32::from(!in_corner),
                    badge,
                );
            }
            self.numbers.push((
                number,
                lettering.paint(&mut self.canvas, &mask, &text, centre, inks[home % inks.len()]),
            ));
        }
    }

    /// Takes it as a screenshot, perhaps rescaled, or with a camera.
    fn capture(&mut self) {
        let size = [self.canvas.0.width as f32, self.canvas.0.height as f32];
        let is_photo = chance(0.25);
        if is_photo || chance(0.3) {
            let (zoom, turn) =
                (between(0.75, 1.3), if is_photo { within(0.45) * between(0.0, 1.0) } else { 0.0 });
            let (skew, room) = if is_photo { (0.07, 1.4) } else { (0.0, 1.0) };
            let out = size.map(|side| (side * zoom * room).round());
            let corner = |[x, y]: Point| {
                let [x, y] = [(x + within(skew)) * size[0] * zoom, (y + within(skew)) * size[1] * zoom];
                [
                    out[0] / 2.0 + x * turn.cos() - y * turn.sin(),
                    out[1] / 2.0 + x * turn.sin() + y * turn.cos(),
                ]
            };
            let map = Homography::onto(size, rectangle(-0.5, -0.5, 0.5, 0.5).map(corner));
            if is_photo {
                // The outermost pixels are repeated outwards, and stand for the table.
                let table = colour();
                self.canvas.shape(Rect::from_sides([0.0, 0.0, size[0], size[1]]), 0.0, |_, depth| {
                    (table, f32::from(depth < 1.0))
                });
            }
            self.canvas =
                Canvas(self.canvas.to_image().warp(&map.inverse(), out[0] as usize, out[1] as usize));
            self.grid.corners = self.grid.corners.map(|corner| map.apply(corner));
            for (_, bounds) in &mut self.numbers {
                let ([x, y], [left, top, right, bottom]) = (bounds.centre, bounds.sides());
                let length = |from, to| distance(map.apply(from), map.apply(to));
                *bounds = Rect {
                    centre: map.apply([x, y]),
                    width: length([left, y], [right, y]),
                    height: length([x, top], [x, bottom]),
                };
            }
        }
        if is_photo {
            self.canvas.light();
        }
        if chance(if is_photo { 0.7 } else { 0.25 }) {
            self.canvas.compress(fastrand::u8(40..95));
        }
    }

    /// The grid as a person might mark it.
    pub fn rough_grid(&self) -> Grid {
        let Grid { corners, cols, .. } = self.grid;
        let error = sometimes(0.6, 0.005, 0.04) * distance(corners[0], corners[1]) / cols as f32;
        Grid { corners: corners.map(|corner| corner.map(|at| at + within(error))), ..self.grid }
    }
}
