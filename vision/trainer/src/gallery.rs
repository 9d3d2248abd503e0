//! Writes scenes with their labels, as a folder that the benchmark can measure.

use crate::assets::Assets;
use crate::canvas::Canvas;
use crate::random::{chance, pick, scale};
use crate::scene::{Plan, Scene};
use anyhow::Result;
use serde_json::json;
use std::path::Path;
use vision::geometry::{Grid, Rect};
use vision::image::{View, magnitude};

/// Groups of homes whose pieces hardly differ anywhere.
fn alike_homes(scene: &Scene) -> Vec<Vec<usize>> {
    let picture = scene.picture.to_image();
    let Grid { rows, cols, .. } = scene.grid;
    let pixels = View::new(&picture, picture.corners(), 10 * cols, 10 * rows).pixels();
    let at = |home: usize, at: usize| pixels.at(home % cols * 10 + at % 10, home / cols * 10 + at / 10);
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for home in 0..rows * cols {
        let is_like =
            |other: usize| (0..100).all(|pixel| magnitude(at(home, pixel) - at(other, pixel)) < 8.0);
        match groups.iter_mut().find(|group| is_like(group[0])) {
            Some(group) => group.push(home),
            None => groups.push(vec![home]),
        }
    }
    groups.retain(|group| group.len() > 1);
    groups
}

/// The finished picture at another size, and at times with its gap.
fn preview(scene: &Scene) -> Canvas {
    let (picture, pixels) = (scene.picture.to_image(), scale(120.0, 500.0).powi(2));
    let mut preview = Canvas(View::fitting(&picture, picture.corners(), pixels, pixels).pixels());
    if chance(0.15) {
        let Grid { rows, cols, .. } = scene.grid;
        let middle = |cell: usize| [(cell % cols) as f32 + 0.5, (cell / cols) as f32 + 0.5];
        let [x, y] = scene.grid.map().apply(middle(scene.blank));
        let (width, height) = (preview.0.width as f32 / cols as f32, preview.0.height as f32 / rows as f32);
        let [col, row] = middle(scene.homes[scene.blank]);
        let gap = Rect { centre: [col * width, row * height], width, height };
        preview.fill(gap, 0.0, scene.canvas.0.at(x as usize, y as usize));
    }
    preview
}

pub fn write(assets: &Assets, count: usize, folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    let mut labels = Vec::new();
    for index in 0..count {
        let is_picture = index % 2 == 1;
        let rows = *pick(if is_picture {
            &[3, 3, 3, 4, 4, 4, 4, 5, 5, 6]
        } else {
            &[3, 3, 4, 4, 4, 4, 5, 6, 8, 10]
        });
        let cols = if chance(0.15) { fastrand::usize(rows.max(4) - 2..=rows.min(9) + 1) } else { rows };
        let side = (scale(220.0, 620.0) / rows as f32).max(36.0);
        let scene =
            Scene::draw(assets, &Plan { is_picture, rows, cols, side, surround: 0.7, is_drill: false });
        let file = format!("{index:03}.png");
        scene.canvas.to_rgb().save(folder.join(&file))?;
        let mut label =
            json!({ "file": file, "rows": rows, "cols": cols, "corners": scene.rough_grid().corners });
        if is_picture {
            let (preview, file) = (preview(&scene), format!("{index:03}-ref.jpg"));
            preview.to_rgb().save(folder.join(&file))?;
            label["kind"] = json!("picture");
            label["reference"] = json!({ "file": file, "corners": preview.to_image().corners() });
            (label["homes"], label["blank"]) = (json!(scene.homes), json!(scene.blank));
            label["alikeHomes"] = json!(alike_homes(&scene));
        } else {
            label["kind"] = json!("numbers");
            label["tiles"] = scene.homes.iter().map(|home| (home + 1) % (rows * cols)).collect();
        }
        labels.push(label);
    }
    Ok(std::fs::write(folder.join("labels.json"), serde_json::to_string(&labels)?)?)
}
