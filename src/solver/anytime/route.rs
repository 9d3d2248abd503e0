//! A path that cannot hold two moves that cancel.

use crate::puzzle::Direction;

/// Pushing the opposite of the last move takes that move back, so stages join without a seam.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route(Vec<Direction>);

impl Route {
    pub fn push(&mut self, direction: Direction) {
        if self.0.pop_if(|last| *last == direction.opposite()).is_none() {
            self.0.push(direction);
        }
    }

    /// The route that undoes this one.
    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().map(|direction| direction.opposite()).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn as_slice(&self) -> &[Direction] {
        &self.0
    }
}

impl Extend<Direction> for Route {
    fn extend<I: IntoIterator<Item = Direction>>(&mut self, path: I) {
        path.into_iter().for_each(|direction| self.push(direction));
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(path: I) -> Self {
        let mut route = Self::default();
        route.extend(path);
        route
    }
}
