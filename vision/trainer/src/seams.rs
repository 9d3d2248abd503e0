//! Trains the seam network on pieces as the library cuts them from drawn scenes.

use crate::assets::Assets;
use crate::learn::{fit, logistic};
use crate::random::{chance, pick, scale};
use crate::scene::{Plan, Scene};
use vision::image::Colour;
use vision::picture::pieces::Pieces;
use vision::picture::seams::{ARCHITECTURE, Margin, features, margins};

const BATCH: usize = 96;
/// False seams for each true one.
const DECOYS: usize = 3;

struct Puzzle {
    cols: usize,
    /// By home, with none for the gap.
    margins: Vec<Option<[[Margin; 2]; 2]>>,
    trimmed: [f32; 2],
}

impl Puzzle {
    fn draw(assets: &Assets) -> Self {
        let side = *pick(&[3, 3, 4, 4, 5]);
        let plan = Plan {
            is_picture: true,
            rows: side,
            cols: side,
            side: scale(44.0, 110.0),
            surround: 0.03,
            is_drill: true,
        };
        let scene = Scene::draw(assets, &plan);
        let image = scene.canvas.to_image();
        let pieces = Pieces::cut(&image, scene.rough_grid());
        let mut by_home = vec![None; side * side];
        for cell in (0..side * side).filter(|&cell| cell != scene.blank) {
            by_home[scene.homes[cell]] = Some(margins(&pieces, cell));
        }
        Self { cols: side, margins: by_home, trimmed: pieces.trimmed() }
    }

    /// A seam, mirrored and recoloured at random to make more of few photos.
    fn seam(&self, is_true: bool) -> Vec<f32> {
        loop {
            let (axis, a) = (fastrand::usize(..2), fastrand::usize(..self.margins.len()));
            let next = if axis == 1 {
                Some(a + self.cols)
            } else {
                Some(a + 1).filter(|next| next % self.cols != 0)
            };
            let b = if is_true { next.unwrap_or(a) } else { fastrand::usize(..self.margins.len()) };
            let (Some(first), Some(Some(second))) = (&self.margins[a], self.margins.get(b)) else { continue };
            if a == b || is_true != (next == Some(b)) {
                continue;
            }
            let mut pair = [first[axis][1], second[axis][0]];
            if chance(0.5) {
                pair.reverse();
            }
            if chance(0.5) {
                pair.iter_mut().for_each(|margin| margin.reverse());
            }
            let mut order = [0, 1, 2];
            fastrand::shuffle(&mut order);
            for colour in pair.as_flattened_mut().as_flattened_mut() {
                let old = colour.to_array();
                *colour = Colour::from([old[order[0]], old[order[1]], old[order[2]], 0.0]);
            }
            return features(&pair[0], &pair[1], self.trimmed[axis]);
        }
    }
}

fn judge(outputs: &mut [f32], &is_true: &bool) -> f32 {
    // With the odds of the sampling taken out, what the network learns is a likelihood ratio.
    let (slope, loss) = logistic(outputs.iter().step_by(16).sum::<f32>() - (DECOYS as f32).ln(), is_true);
    outputs.iter_mut().enumerate().for_each(|(at, output)| *output = if at % 16 == 0 { slope } else { 0.0 });
    loss
}

pub fn train(assets: &Assets, scenes: usize) -> Vec<u8> {
    let puzzles: Vec<Puzzle> = (0..scenes).map(|_| Puzzle::draw(assets)).collect();
    let batch = || {
        let labels: Vec<bool> = (0..BATCH).map(|at| at % (DECOYS + 1) == 0).collect();
        (labels.iter().map(|&is_true| pick(&puzzles).seam(is_true)).collect::<Vec<_>>().concat(), labels)
    };
    fit(&ARCHITECTURE, 12 * scenes, batch, judge)
}
