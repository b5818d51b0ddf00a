//! What is said of courses, beside their own text.

use crate::formats::lessons::Course;

pub fn course(course: Course) -> String {
    match course {
        Course::KingsValley | Course::KingsCross | Course::Valleys => course.game().to_string(),
        Course::LandAndAims => "Land and aims".to_owned(),
    }
}
