//! What strokes work on: a board together with its landmarks.

use crate::play::Landmarks;
use crate::rules::{Diagram, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plot {
    pub diagram: Diagram,
    pub landmarks: Landmarks,
}

impl Plot {
    /// A board with those of the landmarks that can stand on it.
    pub fn new(diagram: Diagram, landmarks: &Landmarks) -> Plot {
        Plot { landmarks: landmarks.standing_on(&diagram), diagram }
    }

    pub fn without_landmarks(diagram: Diagram) -> Plot {
        Plot { diagram, landmarks: Landmarks::default() }
    }

    /// As [`Diagram::rearranged`], with each landmark following its square.
    #[must_use]
    pub(super) fn rearranged(&self, width: u8, height: u8, source: impl Fn(Square) -> Option<Square>) -> Plot {
        let diagram = self.diagram.rearranged(width, height, &source);
        let landmarks = diagram.squares().filter_map(|square| Some((square, self.landmarks.get(source(square)?)?)));
        Plot { landmarks: landmarks.collect(), diagram }
    }
}
