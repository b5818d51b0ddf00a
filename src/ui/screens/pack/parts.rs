//! The parts of the shell that a pack's page uses.

use crate::ui::shell::parts;

parts! {
    PackParts { requests, home, jobs, settings, documents, library, packs, achievements, engines }
}
