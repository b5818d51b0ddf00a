//! The parts of the shell that the home screen uses.

use crate::ui::shell::parts;

parts! {
    HomeParts { requests, settings, home, jobs, documents, library, achievements }
}
