//! Working through a lesson.
