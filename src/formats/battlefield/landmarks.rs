//! Reads and writes the field `landmarks` of a battlefield.

use serde::{Deserialize, Serialize};

use super::aims::WrittenSquare;
use crate::formats::names::stored;
use crate::formats::text::Objection;
use crate::formats::text::writer::Writer;
use crate::play::{Landmark, Landmarks};
use crate::rules::Diagram;

#[derive(Serialize, Deserialize)]
pub enum WrittenLandmark {
    Wall(Vec<WrittenSquare>),
    Mill(Vec<WrittenSquare>),
    Beacon(Vec<WrittenSquare>),
    Tower(Vec<WrittenSquare>),
    Tent(Vec<WrittenSquare>),
    Bridge(Vec<WrittenSquare>),
    Sheepfold(Vec<WrittenSquare>),
    Throne(Vec<WrittenSquare>),
}

impl WrittenLandmark {
    fn new(landmark: Landmark, squares: Vec<WrittenSquare>) -> WrittenLandmark {
        match landmark {
            Landmark::Wall => WrittenLandmark::Wall(squares),
            Landmark::Mill => WrittenLandmark::Mill(squares),
            Landmark::Beacon => WrittenLandmark::Beacon(squares),
            Landmark::Tower => WrittenLandmark::Tower(squares),
            Landmark::Tent => WrittenLandmark::Tent(squares),
            Landmark::Bridge => WrittenLandmark::Bridge(squares),
            Landmark::Sheepfold => WrittenLandmark::Sheepfold(squares),
            Landmark::Throne => WrittenLandmark::Throne(squares),
        }
    }

    fn into_parts(self) -> (Landmark, Vec<WrittenSquare>) {
        match self {
            WrittenLandmark::Wall(squares) => (Landmark::Wall, squares),
            WrittenLandmark::Mill(squares) => (Landmark::Mill, squares),
            WrittenLandmark::Beacon(squares) => (Landmark::Beacon, squares),
            WrittenLandmark::Tower(squares) => (Landmark::Tower, squares),
            WrittenLandmark::Tent(squares) => (Landmark::Tent, squares),
            WrittenLandmark::Bridge(squares) => (Landmark::Bridge, squares),
            WrittenLandmark::Sheepfold(squares) => (Landmark::Sheepfold, squares),
            WrittenLandmark::Throne(squares) => (Landmark::Throne, squares),
        }
    }
}

/// Reads the field `landmarks`, and refuses one that cannot stand where it is put.
pub fn check(written: Vec<WrittenLandmark>, diagram: &Diagram) -> Result<Landmarks, Objection> {
    let mut landmarks = Landmarks::default();
    for (index, entry) in written.into_iter().enumerate() {
        let refuse = |cause: String| Err(Objection::to_item("landmarks", index, cause));
        let (landmark, squares) = entry.into_parts();
        for WrittenSquare(square) in squares {
            if !diagram.contains(square) {
                return refuse(tr!(format_landmark_outside, square = square));
            }
            if !landmark.can_stand(diagram, square) {
                return refuse(tr!(format_wall_without_crags, square = square));
            }
            if landmarks.get(square).is_some() {
                return refuse(tr!(format_second_landmark, square = square));
            }
            landmarks.set(square, Some(landmark));
        }
    }
    Ok(landmarks)
}

/// Writes the field `landmarks`, if there are any.
pub fn write(landmarks: &Landmarks, writer: &mut Writer) {
    let mut entries = Vec::new();
    for landmark in Landmark::ALL {
        let squares = landmarks.find(landmark);
        if !squares.is_empty() {
            entries.push(WrittenLandmark::new(landmark, squares.iter().map(WrittenSquare).collect()));
        }
    }
    if !entries.is_empty() {
        writer.field("landmarks", stored(entries));
    }
}
