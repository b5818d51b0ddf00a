//! Where to take up a course.

use std::sync::Arc;

use crate::formats::lessons::Course;
use crate::play::PackPlace;
use crate::session::packs::first_undone;
use crate::store::Progress;

pub fn start_of_course(course: Course) -> PackPlace {
    PackPlace { pack: Arc::clone(course.pack()), index: 0 }
}

/// The first lesson that has not been finished, which may be in a course that follows this one.
/// Once all are finished, it is this course's first.
pub fn first_unfinished_lesson(wanted: Course, progress: &Progress) -> PackPlace {
    for course in std::iter::successors(Some(wanted), |course| course.next()) {
        if let Some(index) = first_undone(course.pack(), progress) {
            return PackPlace { index, ..start_of_course(course) };
        }
    }
    start_of_course(wanted)
}
