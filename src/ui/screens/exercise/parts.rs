//! The parts of the shell that the exercise screen uses.

use crate::ui::shell::parts;

parts! {
    ExerciseParts { requests, settings, jobs, documents, library, achievements, engines }
}
