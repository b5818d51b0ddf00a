//! What is said of courses, beside their own text.

use crate::catalogue::game_name;
use crate::formats::lessons::Course;

pub fn course(course: Course) -> String {
    let name = match course {
        Course::KingsValley | Course::KingsCross | Course::Valleys => game_name(course.game()),
        Course::LandAndAims => tr!(exercise_land_and_aims),
        Course::Customs => tr!(exercise_customs),
    };
    name.to_owned()
}
