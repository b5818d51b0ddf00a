//! The parts of the shell that the table screen uses.

use crate::ui::shell::parts;

parts! {
    TableParts { requests, settings, jobs, documents, achievements, engines, network, now }
}
