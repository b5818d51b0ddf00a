//! A course as a series of exercises.

use crate::formats::lessons::{Course, Lesson, course};
use crate::store::Progress;

/// One lesson's place among the courses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CoursePlace {
    pub course: Course,
    /// Counted from 0.
    pub index: usize,
}

impl CoursePlace {
    pub fn start_of(course: Course) -> CoursePlace {
        CoursePlace { course, index: 0 }
    }

    /// The first lesson that has not been finished, which may be in a course that follows this one.
    /// Once all are finished, it is this course's first.
    pub fn first_unfinished(wanted: Course, progress: &Progress) -> CoursePlace {
        for subject in std::iter::successors(Some(wanted), |subject| subject.next()) {
            if let Some(index) = course(subject).iter().position(|lesson| !progress.lessons.contains(&lesson.id)) {
                return CoursePlace { course: subject, index };
            }
        }
        CoursePlace::start_of(wanted)
    }

    pub fn lesson(&self) -> &Lesson {
        &course(self.course)[self.index]
    }

    /// The number of lessons in the course.
    pub fn count(self) -> usize {
        course(self.course).len()
    }
}
