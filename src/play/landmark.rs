//! What is built on a battlefield, such as a wall or a mill. It is drawn, and changes no rule.

use std::collections::BTreeMap;

use crate::rules::{Cell, Diagram, Square, SquareSet};

/// Something built on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Landmark {
    Wall,
    Mill,
    Beacon,
    Tower,
    Tent,
    Bridge,
    Sheepfold,
    Throne,
}

impl Landmark {
    pub const ALL: [Landmark; 8] = [
        Landmark::Wall,
        Landmark::Mill,
        Landmark::Beacon,
        Landmark::Tower,
        Landmark::Tent,
        Landmark::Bridge,
        Landmark::Sheepfold,
        Landmark::Throne,
    ];

    /// The key by which its picture and its messages are chosen.
    pub const fn id(self) -> &'static str {
        match self {
            Landmark::Wall => "wall",
            Landmark::Mill => "mill",
            Landmark::Beacon => "beacon",
            Landmark::Tower => "tower",
            Landmark::Tent => "tent",
            Landmark::Bridge => "bridge",
            Landmark::Sheepfold => "sheepfold",
            Landmark::Throne => "throne",
        }
    }

    /// A wall stands only on crags, so that no piece walks through it. The others stand on any square of the board.
    pub fn can_stand(self, diagram: &Diagram, square: Square) -> bool {
        let is_crags = diagram.get(square) == Cell::Blocked && diagram.land(square).is_none();
        diagram.contains(square) && (self != Landmark::Wall || is_crags)
    }
}

/// The landmarks of one battlefield. A square has at most one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Landmarks(BTreeMap<Square, Landmark>);

impl Landmarks {
    pub fn get(&self, square: Square) -> Option<Landmark> {
        self.0.get(&square).copied()
    }

    pub fn set(&mut self, square: Square, landmark: Option<Landmark>) {
        match landmark {
            Some(landmark) => self.0.insert(square, landmark),
            None => self.0.remove(&square),
        };
    }

    pub fn iter(&self) -> impl Iterator<Item = (Square, Landmark)> + '_ {
        self.0.iter().map(|(&square, &landmark)| (square, landmark))
    }

    /// The squares that have this landmark.
    pub fn find(&self, wanted: Landmark) -> SquareSet {
        self.iter().filter(|&(_, landmark)| landmark == wanted).map(|(square, _)| square).collect()
    }

    /// Those that can stand on a board, which may have changed since they were placed.
    #[must_use]
    pub fn standing_on(&self, diagram: &Diagram) -> Landmarks {
        self.iter().filter(|&(square, landmark)| landmark.can_stand(diagram, square)).collect()
    }
}

impl FromIterator<(Square, Landmark)> for Landmarks {
    fn from_iter<I: IntoIterator<Item = (Square, Landmark)>>(landmarks: I) -> Landmarks {
        Landmarks(landmarks.into_iter().collect())
    }
}
