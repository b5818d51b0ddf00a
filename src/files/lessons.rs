//! The courses of lessons.
