//! Look-alike tiles and partial goals: which tiles may stand in which cells.

use super::{Board, inverse};
use crate::error::{Fault, Result};

/// Tiles with one label are interchangeable. It is the first cell that wants such a tile.
pub(crate) type Label = u16;

/// The label of every tile that no cell wants. The blank never has it.
pub(crate) const FREE: Label = Label::MAX;

/// How a goal is loosened. Tiles go by their cells in the goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Labels {
    /// For each tile, one tile of its group of look-alikes.
    groups: Vec<u16>,
    /// Whether each cell must hold its own tile or one alike to it.
    matters: Vec<bool>,
    labels: Vec<Label>,
}

impl Labels {
    /// Every tile is unique and every cell matters.
    pub fn strict(cells: usize) -> Self {
        Self::alike((0..cells as Label).collect())
    }

    /// Every cell matters, and wants any tile of its label.
    pub fn alike(labels: Vec<Label>) -> Self {
        Self { groups: labels.clone(), matters: vec![true; labels.len()], labels }
    }

    pub fn of(&self, home: usize) -> Label {
        self.labels[home]
    }

    pub fn wanted(&self, cell: usize) -> Option<Label> {
        self.matters[cell].then(|| self.labels[cell])
    }

    pub fn has_interchangeable_tiles(&self) -> bool {
        let mut free = 0;
        self.labels.iter().enumerate().any(|(home, &label)| {
            free += usize::from(label == FREE);
            free > 1 || (label != FREE && usize::from(label) != home)
        })
    }

    /// The cells that may hold anything.
    pub fn free_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.matters.len()).filter(|&cell| !self.matters[cell])
    }

    /// Whether only one arrangement is solved.
    pub fn is_strict(&self) -> bool {
        !self.has_interchangeable_tiles() && self.free_cells().count() <= 1
    }

    pub fn set_alike(&mut self, goal: &Board, groups: &[&[u16]]) -> Result<()> {
        let home_of = inverse(goal.tiles());
        let mut group_of = vec![None; home_of.len()];
        self.groups = (0..home_of.len() as u16).collect();
        for (index, group) in groups.iter().enumerate() {
            for &tile in *group {
                let home = find("alike", goal, &home_of, tile)?;
                if tile == 0 {
                    return Err(Fault::BlankAlike.into());
                }
                if group_of[home].replace(index).is_some_and(|other| other != index) {
                    return Err(Fault::TileInTwoGroups { tile }.into());
                }
                self.groups[home] = home_of[usize::from(group[0])];
            }
        }
        self.relabel(goal.blank());
        Ok(())
    }

    pub fn set_only(&mut self, goal: &Board, tiles: &[u16]) -> Result<()> {
        let home_of = inverse(goal.tiles());
        self.matters.fill(false);
        for &tile in tiles {
            self.matters[find("only", goal, &home_of, tile)?] = true;
        }
        self.relabel(goal.blank());
        Ok(())
    }

    /// The same tiles alike, and the same tiles mattering, in another goal.
    pub fn moved(&self, from: &Board, to: &Board) -> Self {
        let (old_home, new_home) = (inverse(from.tiles()), inverse(to.tiles()));
        let mut moved = self.clone();
        for (cell, &tile) in to.tiles().iter().enumerate() {
            let old = usize::from(old_home[usize::from(tile)]);
            moved.groups[cell] = new_home[usize::from(from.tiles()[usize::from(self.groups[old])])];
            moved.matters[cell] = self.matters[old];
        }
        moved.relabel(to.blank());
        moved
    }

    fn relabel(&mut self, blank_home: usize) {
        let mut by_group = vec![FREE; self.groups.len()];
        for cell in (0..self.groups.len()).rev().filter(|&cell| self.matters[cell] || cell == blank_home) {
            by_group[usize::from(self.groups[cell])] = cell as Label;
        }
        self.labels = self.groups.iter().map(|&group| by_group[usize::from(group)]).collect();
    }
}

fn find(option: &'static str, goal: &Board, home_of: &[u16], tile: u16) -> Result<usize> {
    let tile = usize::from(tile);
    match home_of.get(tile) {
        Some(&home) => Ok(home.into()),
        None => Err(Fault::UnknownTile { option, size: goal.shape().size(), tile }.into()),
    }
}
