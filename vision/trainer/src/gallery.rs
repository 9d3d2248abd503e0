//! Writes scenes with their labels, as a folder that the benchmark can measure.

use crate::assets::Assets;
use crate::dice::{chance, pick, scale};
use crate::scene::{Plan, Scene};
use anyhow::Result;
use serde_json::json;
use std::path::Path;
use vision::image::View;

/// Groups of homes whose pieces are all one and the same colour.
fn plain_homes(scene: &Scene) -> Vec<Vec<usize>> {
    let (rows, cols) = (scene.grid.rows, scene.grid.cols);
    let plain = |home: usize| {
        let share =
            |cell: usize, at: usize, count: usize| (cell as f32 + (at as f32 + 0.5) / 24.0) / count as f32;
        let colour = |at: usize| {
            scene.picture.at([share(home % cols, at % 24, cols), share(home / cols, at / 24, rows)])
        };
        (0..24 * 24).all(|at| colour(at) == colour(0)).then(|| colour(0))
    };
    let colours: Vec<_> = (0..rows * cols).map(plain).collect();
    let group = |home: usize| {
        (0..rows * cols)
            .filter(|&other| colours[other].is_some() && colours[other] == colours[home])
            .collect()
    };
    (0..rows * cols)
        .map(group)
        .enumerate()
        .filter(|(home, group): &(_, Vec<_>)| group.len() > 1 && group[0] == *home)
        .map(|found| found.1)
        .collect()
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
            let (picture, file) = (scene.picture.to_image(), format!("{index:03}-ref.jpg"));
            let pixels = scale(120.0, 500.0).powi(2);
            let preview =
                crate::canvas::Canvas(View::fitting(&picture, picture.corners(), pixels, pixels).pixels());
            preview.to_rgb().save(folder.join(&file))?;
            label["kind"] = json!("picture");
            label["reference"] = json!({ "file": file, "corners": preview.to_image().corners() });
            (label["homes"], label["blank"]) = (json!(scene.homes), json!(scene.blank));
            label["alikeHomes"] = json!(plain_homes(&scene));
        } else {
            label["kind"] = json!("numbers");
            label["tiles"] = scene.homes.iter().map(|home| (home + 1) % (rows * cols)).collect();
        }
        labels.push(label);
    }
    Ok(std::fs::write(folder.join("labels.json"), serde_json::to_string(&labels)?)?)
}
