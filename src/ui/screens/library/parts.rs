//! The parts of the shell that the library screen uses.

use crate::ui::shell::parts;

parts! {
    LibraryParts { requests, jobs, documents, library }
}
